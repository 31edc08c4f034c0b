//! Plays a record's rolls in order. A clean game is played once and leaves no history; a faulty one is played
//! again to be explained.

use super::judge;
use super::other_rules::{self, Fit};
use super::recovery::{self, Depth, Kind, Mishap};
use super::script::{Cursor, Script, Stop};
use super::{Detail, Options, PlayedRoll, explain, players};
use crate::diagnostic::{Finding, Hint, Mend, Problem, Scene};
use crate::engine::{Die, GameState, Move, RulesText};
use crate::limits;
use crate::record::{Origin, RollClaim, Spelling};
use crate::span::Span;
use crate::text;

/// With this many errors that other rules would spare, the first stands for all.
const MANY_ERRORS: usize = 3;

/// A player who is unknown in more turns than this leaves too much open for the rest to be checked.
const MOST_UNKNOWN_TURNS: usize = 3;

/// What came of a record's rolls.
pub(super) struct Outcome {
    pub end: GameState,
    /// It may be empty unless a replay was asked for.
    pub played: Vec<PlayedRoll>,
    /// Whether the referee gave up before the last roll.
    pub is_cut_short: bool,
}

pub(super) fn play(script: Script<'_>, text: &str, options: &Options, findings: &mut Vec<Finding>) -> Outcome {
    let mut end: Cursor = script.start();
    if options.detail == Detail::Diagnostics {
        let unmarked: usize = script.run(&mut end, script.len());
        if unmarked == 0 && end.next == script.len() {
            return Outcome { end: end.state, played: Vec::new(), is_cut_short: false };
        }
    }
    let played: Vec<PlayedRoll> = Vec::with_capacity(script.len());
    let mut walk: Walk<'_> = Walk { script, text, cursor: script.start(), played, findings: Vec::new(), warnings: 0 };
    walk.advance(script.len());
    let is_cut_short: bool = if walk.cursor.next == script.len() {
        walk.confirm_fixes(0);
        false
    } else {
        walk.recover(options, findings)
    };
    findings.append(&mut walk.findings);
    Outcome { end: walk.cursor.state, played: walk.played, is_cut_short }
}

struct Walk<'a> {
    script: Script<'a>,
    text: &'a str,
    cursor: Cursor,
    played: Vec<PlayedRoll>,
    findings: Vec<Finding>,
    warnings: usize,
}

impl Walk<'_> {
    /// Plays on until the roll `until` or one that cannot be played.
    fn advance(&mut self, until: usize) {
        let Walk { script, text, cursor, played, findings, warnings } = self;
        script.run_watched(cursor, until, |before, roll, play| {
            played.push(PlayedRoll::new(&before.state, play, before.next));
            if let Some(made) = play.made.filter(|_| judge::is_unmarked_capture(roll.action, play))
                && *warnings <= limits::WARNINGS_SHOWN
            {
                *warnings += 1;
                findings.push(unmarked_capture(*script, text, before, roll, made));
            }
        });
    }

    /// Explains the roll at the cursor and goes on. Returns whether it gave up before the last roll.
    fn recover(&mut self, options: &Options, earlier_findings: &mut [Finding]) -> bool {
        let script: Script<'_> = self.script;
        let first: Cursor = self.cursor.clone();
        let is_well_formed: bool = !earlier_findings.iter().any(Finding::is_error);
        let fit: Option<Fit> =
            is_well_formed.then(|| other_rules::whole_game_fit(script, options, first.next)).flatten();
        let hasty: Vec<Mishap> =
            recovery::explain(script, &first, if fit.is_some() { MANY_ERRORS } else { 0 }, Depth::Simple);
        let stands_for_all: bool = fit.is_some() && hasty.len() >= MANY_ERRORS;
        let mishaps: Vec<Mishap> = match stands_for_all {
            true => hasty.into_iter().take(1).collect(),
            false if has_a_stranger(script) => {
                recovery::explain(script, &first, 1, Depth::Simple).into_iter().take(1).collect()
            }
            false => recovery::explain(script, &first, limits::ERRORS_SHOWN, Depth::Thorough),
        };
        let first_error: usize = self.findings.len();
        let goes_on: bool = !stands_for_all && !has_a_stranger(script);
        self.follow(&mishaps, goes_on);
        let is_through: bool = self.cursor.next == script.len() && mishaps.last().is_some_and(|last| last.is_through);
        // Of a short game with one error, "legal with the setting" says all that there is to say.
        let adds_nothing = |error: &&mut Finding| -> bool {
            let names_a_setting: bool = matches!(error.hints.first(), Some(Hint::LegalWith(_)));
            names_a_setting && mishaps.len() == 1 && !stands_for_all && script.len() < other_rules::TELLING_LENGTH
        };
        let error: Option<&mut Finding> = self.findings.get_mut(first_error).filter(|error| !adds_nothing(error));
        if let Some((Fit { rules, seats }, error)) = fit.zip(error) {
            if stands_for_all {
                error.hints.retain(|hint| matches!(hint, Hint::LegalWith(_)));
                error.suggestion = None;
            }
            let is_overridden: bool = options.rules_override != RulesText::default();
            error.hints.insert(0, Hint::WholeGameFits { rules, seats, stands_for_all, is_overridden });
        } else if is_through {
            // An edit is certain only if every later mishap has a certain one too.
            let uncertain: Option<&Mishap> = mishaps.iter().rfind(|mishap| !explain::is_certain(script, mishap));
            self.confirm_fixes(uncertain.map_or(0, |mishap| mishap.at.next + 1));
            for mishap in mishaps.iter().filter(|mishap| uncertain.is_none_or(|last| mishap.at.next > last.at.next)) {
                confirm_spelling(script, mishap, earlier_findings);
            }
        }
        self.cursor.next < script.len() && !stands_for_all
    }

    /// Reports each mishap, and plays its repair.
    fn follow(&mut self, mishaps: &[Mishap], goes_on: bool) {
        let mut bridged_to: Option<usize> = None;
        for (index, mishap) in mishaps.iter().enumerate() {
            match mishap.stop {
                // Straight after illegible text, a refused roll says only that the text hid more than was guessed.
                Stop::Refused(seat, breach) if bridged_to != Some(mishap.at.next) => {
                    self.findings.push(explain::finding(self.script, mishap, seat, breach, &self.played));
                }
                _ => bridged_to = Some(mishap.repair.after.next),
            }
            if !goes_on {
                return;
            }
            self.play_repair(mishap);
            if !explain::is_certain(self.script, mishap) {
                // A capture in a guessed position is no ground for a warning.
                self.warnings = usize::MAX;
            }
            self.advance(mishaps.get(index + 1).map_or(self.script.len(), |next| next.at.next));
        }
    }

    fn play_repair(&mut self, mishap: &Mishap) {
        let step: usize = usize::from(mishap.repair.kind != Kind::Lost);
        let mut state: GameState = mishap.at.state.clone();
        for (count, &play) in mishap.repair.plays.iter().enumerate() {
            self.played.push(PlayedRoll::new(&state, play, mishap.at.next + count * step));
            play.apply(&mut state);
        }
        self.cursor = mishap.repair.after.clone();
    }

    /// Marks as certain the edits of the rolls from the index `from` on.
    fn confirm_fixes(&mut self, from: usize) {
        let later = self.findings.iter_mut().filter(|finding| finding.rolls_before >= from);
        later.flat_map(|finding| &mut finding.suggestion).for_each(|suggestion| suggestion.is_certain = true);
    }
}

fn unmarked_capture(script: Script<'_>, text: &str, before: &Cursor, roll: &RollClaim, made: Move) -> Finding {
    let span: Span = script.record.value_spans.get(before.next).and_then(|spans| spans.capture).unwrap_or(roll.span);
    let finding: Finding = Finding {
        scene: Some(Box::new(Scene::new(&before.state, made.seat, roll.pips.and_then(Die::new)))),
        ..Finding::new(span, Problem::UnmarkedCapture(made), before.next)
    };
    let is_dash = |character: char| -> bool { text::DASHES.contains(&character) || matches!(character, '-' | '→') };
    match span.of(text).split_once(is_dash).filter(|_| script.record.origin == Origin::Notation) {
        Some((from, to)) => {
            finding.suggesting(span, format!("{from}x{}", to.trim_start_matches('>')), Mend::MarkCapture)
        }
        None => finding,
    }
}

/// Whether someone who is no known player rolls all through the game.
fn has_a_stranger(script: Script<'_>) -> bool {
    let turns = script.record.rolls.chunk_by(|one, other| one.player.spelling == other.player.spelling);
    let mut unknown: Vec<usize> = turns
        .map(|turn| turn[0].player)
        .filter(|&player| script.table.seats.get(player).is_none() && player.spelling != Spelling::NOBODY)
        .map(|player| player.spelling.index())
        .collect();
    unknown.sort_unstable();
    unknown.chunk_by(usize::eq).any(|turns| turns.len() > MOST_UNKNOWN_TURNS)
}

/// Makes the suggestion for a misspelt player certain, if the rolls under it are those of the player suggested.
fn confirm_spelling(script: Script<'_>, mishap: &Mishap, findings: &mut [Finding]) {
    let (Stop::Illegible, Kind::MadeBy(seat)) = (mishap.stop, mishap.repair.kind) else {
        return;
    };
    let seating = &script.table.seating;
    for suggestion in findings.iter_mut().flat_map(|finding| &mut finding.suggestion) {
        suggestion.is_certain |= suggestion.span == script.roll(mishap.at.next).player.span
            && players::seats_fitting(&suggestion.text, seating, seating.players).single() == Some(seat);
    }
}
