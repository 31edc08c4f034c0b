//! Makes the edits that the referee is certain of, and keeps what was written beside them.

use std::ops::Range;

use super::round_trip::{RoundTripError, judge_again};
use crate::diagnostic::{Code, Diagnostic, Fix};
use crate::language::{Language, say};
use crate::notation::{self, Item, Vocabulary};
use crate::referee::{JudgedGame, Options, Verdict};
use crate::span::{LineColumn, Span, apply_edits};
use crate::text;

/// Fixing one slip can reveal the next. A game that needs more rounds than this has other faults than slips.
const MAX_ROUNDS: usize = 20;

/// A slip of the pen that was fixed.
#[derive(Clone)]
pub(crate) struct Correction {
    pub code: Code,
    pub line: u64,
    pub was: String,
    pub now: String,
}

#[derive(Clone)]
pub(crate) struct Fixed {
    pub text: String,
    pub corrections: Vec<Correction>,
}

/// The game with its slips fixed, if it has any that are certain and whose code `is_wanted`.
pub(crate) fn fix(
    game: JudgedGame<'_>,
    options: &Options,
    is_wanted: impl Fn(Code) -> bool,
) -> Result<Option<Fixed>, RoundTripError> {
    let mut fixed: Option<Fixed> = None;
    let mut latest = None;
    for _ in 0..MAX_ROUNDS {
        let old = fixed.as_ref().map_or(game.text, |fixed| &fixed.text);
        let fixes = certain_fixes(latest.as_ref().unwrap_or(game.verdict), &is_wanted);
        if fixes.is_empty() {
            break;
        }
        let (text, replaced) = edited(old, &fixes.iter().map(|&(_, fix)| fix).collect::<Vec<_>>());
        let verdict = judge_again(&text, options, start_of(game))?;
        let is_at_an_edit = |error: &Diagnostic| replaced.iter().any(|range| range.contains(&error.at.span.start()));
        if verdict.rolls_written != game.verdict.rolls_written
            || verdict.is_game != game.verdict.is_game
            || (game.verdict.is_valid && !verdict.is_valid)
            || verdict.diagnostics.iter().any(|found| found.is_error() && is_at_an_edit(found))
        {
            return Err(RoundTripError);
        }
        let mut corrections = fixed.as_ref().map_or_else(Vec::new, |fixed| fixed.corrections.clone());
        for (code, Fix { at, text, .. }) in fixes {
            corrections.push(Correction {
                code,
                line: at.start.line,
                was: at.span.of(old).to_owned(),
                now: text.clone(),
            });
        }
        fixed = Some(Fixed { text, corrections });
        latest = Some(verdict);
    }
    Ok(fixed)
}

/// Where the text of a game begins in its file, if that can be derived from one of its diagnostics.
pub(crate) fn start_of(game: JudgedGame<'_>) -> LineColumn {
    game.verdict.diagnostics.first().map_or(LineColumn::FIRST, |Diagnostic { at, .. }| {
        let lines_before = text::count_line_ends(game.text.get(..at.span.start()).unwrap_or_default()) as u64;
        LineColumn { line: at.start.line.saturating_sub(lines_before), column: 1 }
    })
}

/// In the order of the text. Of two that overlap, the second waits for the next round.
fn certain_fixes<'a>(verdict: &'a Verdict, is_wanted: &impl Fn(Code) -> bool) -> Vec<(Code, &'a Fix)> {
    let suggested = verdict.diagnostics.iter().filter_map(|found| Some((found.code, found.fix.as_ref()?)));
    let mut fixes: Vec<(Code, &Fix)> = suggested.filter(|&(code, fix)| fix.is_certain && is_wanted(code)).collect();
    fixes.sort_by_key(|(_, fix)| fix.at.span);
    fixes.dedup_by(|(_, later), (_, earlier)| later.at.span.start() < earlier.at.span.end());
    fixes
}

/// The text with one edit, which a person has chosen.
pub(crate) fn with_edit(old: &str, edit: &Fix) -> String {
    edited(old, &[edit]).0
}

/// The text with the edits and their comments, and where each replacement is in it.
fn edited(old: &str, fixes: &[&Fix]) -> (String, Vec<Range<usize>>) {
    let (mut edits, language) = (Vec::new(), Vocabulary::of(old, Language::English).words);
    for fix in fixes {
        edits.push((fix.at.span, fix.text.clone()));
        edits.extend(fix.replaces_a_claim.then(|| comment_on(fix.at.span, old, language)));
    }
    edits.sort_by_key(|(span, _)| *span);
    let (mut added, mut removed) = (0, 0);
    let place = |(span, text): &(Span, String)| {
        let start = (span.start() + added).saturating_sub(removed);
        added += text.len();
        removed += span.len();
        start..start + text.len()
    };
    (apply_edits(old, &edits), edits.iter().map(place).collect())
}

/// The comment that keeps the text at `span`, and the empty span where it goes.
fn comment_on(span: Span, text: &str, language: Language) -> (Span, String) {
    let was = say!(language, "was", old = span.of(text));
    let (at, comment) = if was.contains('}') {
        (text::line_end(text, span.end()), format!(" # {was}"))
    } else {
        let at = place_for_comment(span, text);
        let space = if text[at..].starts_with(char::is_alphanumeric) { " " } else { "" };
        (at, format!(" {{{was}}}{space}"))
    };
    (Span::new(at, at), comment)
}

/// The place for a comment on a roll or a player's name: after it, and after its opinion or its colon.
fn place_for_comment(span: Span, text: &str) -> usize {
    let mut place = span.end();
    if text[place..].trim_start().starts_with(|next| matches!(next, '!' | '?') || text::is_dash(next)) {
        notation::for_each_item(text, |next, item| {
            if matches!(item, Item::Opinion(_) | Item::DashForColon) && next.start() == span.end() {
                place = next.end();
            }
        });
    }
    let rest = text[place..].trim_start_matches(|blank| text::is_blank(blank) && !matches!(blank, '\n' | '\r'));
    rest.strip_prefix(':').map_or(place, |after_colon| text.len() - after_colon.len())
}
