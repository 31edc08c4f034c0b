//! The causes of a run's diagnostics, in words and as JSON.

use serde::Serialize;

use crate::describe;
use crate::engine::{Rules, RulesText};
use crate::language::{Language, say};
use crate::referee::{ByCause, CauseGroup};
use crate::text;

/// A heading and a line for each cause. A single diagnostic gets none, unless it is in a log and other rules explain it.
pub(super) fn lines(causes: &ByCause, language: Language) -> Vec<String> {
    let groups = causes.groups();
    match groups[..] {
        [] => return Vec::new(),
        [only] if only.count == 1 && !(only.first().diagnostic.is_log && causes.has_changes()) => return Vec::new(),
        _ => {}
    }
    let line = |group: &CauseGroup| {
        let first = group.first();
        let situation = first.diagnostic.situation.iter().map(String::as_str);
        let cause = [first.diagnostic.code.name()].into_iter().chain(situation).collect::<Vec<_>>().join(" ");
        let place = format!("{}:{}", text::printable(first.file), first.diagnostic.line());
        let mut parts = vec![say!(language, "cause-counts", cause, place, count = group.count, games = group.games)];
        parts.extend(details(group, language).reduce(|all, next| format!("{all}, {next}")));
        parts.extend(
            causes.change_for(group).map(|(change, _)| say!(language, "cause-change", change = change.to_string())),
        );
        format!("  {}", parts.join("; "))
    };
    [say!(language, "by-cause")].into_iter().chain(groups.into_iter().map(line)).collect()
}

/// A note on what the diagnostics of a cause have in common, if that is anything.
pub(super) fn in_common(group: &CauseGroup, language: Language) -> Option<String> {
    let details: Vec<_> = group.first().diagnostic.situation.iter().cloned().chain(details(group, language)).collect();
    (group.count > 1 && !details.is_empty())
        .then(|| say!(language, "in-common", count = group.count, details = details.join(", ")))
}

fn details(group: &CauseGroup, language: Language) -> impl Iterator<Item = String> {
    group.common_details().map(move |(detail, count)| match count == group.count {
        true => detail.to_owned(),
        false => say!(language, "detail-of-most", detail, count),
    })
}

/// Tells a program's author which rules it seems to play.
pub(super) fn advice(change: &RulesText, rules: &Rules, language: Language) -> Option<String> {
    let played = change.apply_to(rules).ok()?;
    let due = rules.changes_from(&played);
    let mut lines = Vec::new();
    if change.preset().is_some() {
        lines.push(say!(language, "plays-other-rules", change = change.to_string(), rules = rules.to_string()));
    } else {
        let settings = due.iter().copied().collect::<RulesText>().to_string();
        lines.push(say!(language, "plays-other-rules", change = change.to_string(), rules = settings));
        let [played, due] = [&played, rules].map(|rules| {
            due.iter().map(|choice| describe::setting(choice.setting(), rules, language)).collect::<Vec<_>>().join(" ")
        });
        lines.extend([say!(language, "in-the-program", played), say!(language, "by-the-rules", due)]);
    }
    lines.push(say!(language, "mend-or-adopt"));
    Some(lines.join("\n"))
}

#[derive(Serialize)]
pub(super) struct JsonCause<'a> {
    code: &'static str,
    situation: Option<&'a str>,
    count: u64,
    games: u64,
    file: &'a str,
    game: u64,
    line: u64,
    details: Vec<&'a str>,
    change: Option<String>,
}

impl<'a> JsonCause<'a> {
    pub fn new(causes: &ByCause, group: &'a CauseGroup) -> JsonCause<'a> {
        let first = group.first();
        JsonCause {
            code: first.diagnostic.code.name(),
            situation: first.diagnostic.situation.as_deref(),
            count: group.count,
            games: group.games,
            file: first.file,
            game: first.game,
            line: first.diagnostic.line(),
            details: group.common_details().map(|(detail, _)| detail).collect(),
            change: causes.change_for(group).map(|(change, _)| change.to_string()),
        }
    }
}
