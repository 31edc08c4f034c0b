//! The diagnostics of a run, grouped by cause, each group with the changes of rules that would explain it.

use super::advice::other_rules;
use super::options::Options;
use super::recovery::refused::RefusedEntries;
use crate::diagnostic::{Code, Diagnostic, FileDiagnostic};
use crate::engine::{Rules, RulesText};
use crate::record::Record;

/// How many diagnostics of a cause are kept.
pub(crate) const MAX_EXAMPLES: usize = 5;

const MAX_DETAILS: usize = 64;

/// A game is compared under other rules up to this many refused rolls, and only if it is no longer than this.
const MAX_REFUSALS: usize = 100;
const MAX_ENTRIES: usize = 50_000;

/// The diagnostics of one code in one situation.
#[derive(Default)]
pub(crate) struct CauseGroup {
    pub count: u64,
    pub games: u64,
    /// The first few, each with its file and its game's number.
    examples: Vec<(String, u64, Diagnostic)>,
    /// The first details that came up, each with how many have it.
    details: Vec<(String, u64)>,
    /// The search for changes begins with the first game that stops at one of these errors.
    search: Option<ChangeSearch>,
}

struct ChangeSearch {
    /// The rules of that game.
    rules: Rules,
    /// The changes under which every game since then has none of these errors, and no new one.
    changes: Vec<RulesText>,
}

impl CauseGroup {
    pub fn examples(&self) -> impl Iterator<Item = FileDiagnostic<'_>> {
        self.examples.iter().map(|(file, game, diagnostic)| FileDiagnostic { file, game: *game, diagnostic })
    }

    pub fn first(&self) -> FileDiagnostic<'_> {
        self.examples().next().expect("a group is made for a diagnostic")
    }

    /// The details that most of them have, each with how many do. In a small group, details are shared by chance.
    pub fn common_details(&self) -> impl Iterator<Item = (&str, u64)> {
        let is_common = |count: u64| (count >= 3 && count == self.count) || (count >= 8 && 3 * count >= 2 * self.count);
        self.details.iter().map(|(detail, count)| (detail.as_str(), *count)).filter(move |&(_, count)| is_common(count))
    }

    fn add(&mut self, file: &str, game: u64, diagnostic: &Diagnostic) {
        self.count += 1;
        if self.examples.len() < MAX_EXAMPLES {
            self.examples.push((file.to_owned(), game, diagnostic.clone()));
        }
        for detail in &diagnostic.details {
            match self.details.iter().position(|(known, _)| known == detail) {
                Some(index) => self.details[index].1 += 1,
                None if self.details.len() < MAX_DETAILS => self.details.push((detail.clone(), 1)),
                None => {}
            }
        }
    }

    fn includes(&self, diagnostic: &Diagnostic) -> bool {
        let first = self.first().diagnostic;
        (first.code, first.is_log, &first.situation) == (diagnostic.code, diagnostic.is_log, &diagnostic.situation)
    }

    fn changes(&self) -> &[RulesText] {
        self.search.as_ref().map_or(&[], |search| &search.changes)
    }
}

/// The groups of a run. Their size is bounded, however many games it has.
pub(crate) struct ByCause {
    /// What the referee was told.
    options: Options,
    /// In the order of their first diagnostics.
    groups: Vec<CauseGroup>,
}

impl ByCause {
    pub fn new(options: &Options) -> ByCause {
        ByCause { options: options.clone(), groups: Vec::new() }
    }

    /// The errors, and then the warnings.
    pub fn groups(&self) -> Vec<&CauseGroup> {
        let mut groups: Vec<_> = self.groups.iter().collect();
        groups.sort_by_key(|group| !group.first().diagnostic.is_error());
        groups
    }

    pub fn add_game(&mut self, file: &str, game: u64, diagnostics: &[Diagnostic], record: Option<&Record>) {
        for (index, diagnostic) in diagnostics.iter().enumerate() {
            let known = self.groups.iter().position(|group| group.includes(diagnostic));
            let at = known.unwrap_or(self.groups.len());
            self.groups.extend(known.is_none().then(CauseGroup::default));
            let group = &mut self.groups[at];
            group.add(file, game, diagnostic);
            group.games += u64::from(!diagnostics[..index].iter().any(|earlier| group.includes(earlier)));
        }
        if let Some(record) = record {
            self.try_changes(record, diagnostics);
        }
    }

    /// Whether some change of rules still explains a cause.
    pub fn has_changes(&self) -> bool {
        self.groups.iter().any(|group| !group.changes().is_empty())
    }

    /// Drops the changes under which a game keeps an error of their cause, or gets a new one.
    pub fn try_changes(&mut self, record: &Record, diagnostics: &[Diagnostic]) {
        let entries_of = |group: &CauseGroup| -> Vec<usize> {
            let own = diagnostics.iter().filter(|found| is_about_play(found) && group.includes(found));
            own.map(|found| found.entries_before).collect()
        };
        let begins_search = |group: &CauseGroup| group.search.is_none() && !entries_of(group).is_empty();
        if !self.has_changes() && !self.groups.iter().any(begins_search) {
            return;
        }
        let options = &self.options;
        let Some(mut own) = RefusedEntries::new(record, options) else {
            return;
        };
        let refused: Vec<usize> = own.by_ref().take(MAX_REFUSALS).collect();
        let end = refused.get(MAX_REFUSALS - 1).map_or(usize::MAX, |last| last + 1);
        for group in &mut self.groups {
            let entries = entries_of(group);
            if group.search.is_none() && entries.iter().any(|entry| refused.contains(entry)) {
                let is_short = record.entries.len() <= MAX_ENTRIES;
                let changes =
                    if is_short { other_rules::changes(own.script(), options, refused[0]) } else { Vec::new() };
                group.search = Some(ChangeSearch { rules: own.rules().clone(), changes });
            }
            let is_sole_cause = diagnostics.iter().any(|found| found.stands_for_all && group.includes(found));
            let is_another_cause =
                |entry: usize| !is_sole_cause && refused.contains(&entry) && !entries.contains(&entry);
            let explains = |change: &RulesText| {
                let rules_override = options.rules_override.clone().followed_by(change);
                RefusedEntries::new(record, &Options { rules_override, ..options.clone() })
                    .is_some_and(|still_refused| still_refused.take_while(|&entry| entry < end).all(is_another_cause))
            };
            if let Some(search) = &mut group.search {
                search.changes.retain(explains);
            }
        }
    }

    /// Of the changes that explain a group, the one that explains the most errors in all, with the rules that it changes.
    pub fn change_for<'a>(&self, group: &'a CauseGroup) -> Option<(&'a RulesText, &'a Rules)> {
        let explained = |change: &&RulesText| -> u64 {
            self.groups.iter().filter(|other| other.changes().contains(change)).map(|other| other.count).sum()
        };
        // The likeliest change is listed first. `max_by_key` takes the last of a tie, so the list is reversed.
        Some((group.changes().iter().rev().max_by_key(explained)?, &group.search.as_ref()?.rules))
    }
}

/// Whether the error might not occur under other rules.
fn is_about_play(diagnostic: &Diagnostic) -> bool {
    diagnostic.scene.is_some() || matches!(diagnostic.code, Code::WrongResult | Code::WrongCapture | Code::NoCapture)
}
