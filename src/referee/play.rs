//! Plays a record's rolls in order. A clean game is played once and leaves no history; a faulty one is played
//! again to be explained.

use super::advice::causes::CauseSearch;
use super::advice::certainty::{self, Certainty};
use super::advice::other_rules::{self, RulesFit};
use super::advice::reproduction::{self, LastTurn};
use super::advice::unknown::UnknownRolls;
use super::advice::{circumstances, explain, marks};
use super::judge;
use super::marks::TableEvent;
use super::options::{Detail, Options};
use super::recovery::{self, Depth, Diagnosis, RepairKind};
use super::replay::{PlayOutcome, PlayedEvent, PlayedRoll};
use super::script::{ReplayPoint, ReplayStop, Script};
use super::set_up::players;
use crate::diagnostic::{Breach, Code, Finding, Hint};
use crate::engine::RulesText;
use crate::language::message;
use crate::limits;

/// With this many errors that other rules would avoid, only the first is reported.
const MIN_ERRORS_FOR_OTHER_RULES: usize = 3;

/// How many errors of a program's game are looked for, so that a frequent cause does not hide a rare one.
const MAX_PROGRAM_ERRORS: usize = 200;

pub(super) fn play(script: Script<'_>, text: &str, options: &Options, findings: &mut Vec<Finding>) -> PlayOutcome {
    let mut end = script.start();
    if options.detail == Detail::Diagnostics && !script.record.has_marks() {
        let unmarked = script.run(&mut end, script.len());
        if unmarked == 0 && end.next == script.len() {
            return PlayOutcome { end: end.state, played: Vec::new(), events: Vec::new(), is_cut_short: false };
        }
    }
    let played = Vec::with_capacity(script.len());
    let mut replay = ExplainedReplay {
        script,
        text,
        cursor: script.start(),
        played,
        events: Vec::new(),
        findings: Vec::new(),
        warnings: 0,
        is_guessing: false,
    };
    replay.advance(script.len());
    let is_cut_short = if replay.cursor.next == script.len() {
        replay.confirm_edits(&[], &[], findings);
        false
    } else {
        replay.recover(options, findings)
    };
    findings.append(&mut replay.findings);
    PlayOutcome { end: replay.cursor.state, played: replay.played, events: replay.events, is_cut_short }
}

/// Which errors of a faulty game are reported.
#[derive(Clone, Copy, PartialEq, Eq)]
enum ErrorScope {
    AllErrors,
    /// Only the first, since other rules would avoid them all.
    OtherRules,
    /// Only the first, since someone unknown rolls all through the game.
    UnknownPlayer,
}

impl ErrorScope {
    fn choose(script: Script<'_>, first: &ReplayPoint, fits_other_rules: bool) -> ErrorScope {
        if fits_other_rules
            && recovery::diagnose(script, first, MIN_ERRORS_FOR_OTHER_RULES, Depth::Simple).len()
                >= MIN_ERRORS_FOR_OTHER_RULES
        {
            ErrorScope::OtherRules
        } else if players::has_unknown_player(script.record, &script.set_up.seats) {
            ErrorScope::UnknownPlayer
        } else {
            ErrorScope::AllErrors
        }
    }
}

struct ExplainedReplay<'a> {
    script: Script<'a>,
    text: &'a str,
    cursor: ReplayPoint,
    played: Vec<PlayedRoll>,
    events: Vec<PlayedEvent>,
    findings: Vec<Finding>,
    warnings: usize,
    /// The position rests on a guess, so a capture in it gets no warning.
    is_guessing: bool,
}

impl ExplainedReplay<'_> {
    /// Plays on until the roll `until` or one that cannot be played.
    fn advance(&mut self, until: usize) {
        let record = self.script.record;
        while record.has_marks()
            && let Some(index) =
                (self.cursor.next..until).find(|&at| record.mark_at(at).is_some() || record.marks_on(at).is_some())
        {
            self.play_until(index);
            let before = self.cursor.clone();
            self.play_until(index + 1);
            if self.cursor.next <= index {
                return;
            }
            self.note_marks(&before);
        }
        self.play_until(until);
    }

    /// Keeps what the marks of the entry at `before` say, now that it is played.
    fn note_marks(&mut self, before: &ReplayPoint) {
        let finding = match self.script.event(&before.state, before.next) {
            Some(event) => {
                let finding = marks::on_event(self.script, before, &event);
                self.events.push(PlayedEvent { event, rolls_before: self.played.len(), entries_before: before.next });
                finding
            }
            None => self.played.last_mut().and_then(|roll| marks::on_roll(self.script, self.text, before, roll)),
        };
        // A mark may seem needless only because the position is a guess.
        let is_wanted = |finding: &Finding| !self.is_guessing || finding.problem.code() != Code::NeedlessMark;
        let has_room = |finding: &Finding| {
            self.findings.len() <= 2 * limits::WARNINGS_SHOWN
                || (finding.is_error() && self.findings.last().is_none_or(|last| !last.is_error()))
        };
        let finding = finding.filter(is_wanted).filter(has_room);
        self.findings.extend(finding);
    }

    fn play_until(&mut self, until: usize) {
        let ExplainedReplay { script, text, cursor, played, findings, warnings, is_guessing, .. } = self;
        script.run_watched(cursor, until, |before, roll, play| {
            played.push(PlayedRoll::new(&before.state, play, before.next));
            if let Some(made) = play.made
                && judge::is_unmarked_capture(roll.action, play)
                && !*is_guessing
                && *warnings <= limits::WARNINGS_SHOWN
            {
                *warnings += 1;
                findings.push(marks::unmarked_capture(*script, text, before, roll, made));
            }
        });
    }

    /// Explains the roll at the cursor and goes on. Returns whether it gave up before the last roll.
    fn recover(&mut self, options: &Options, earlier_findings: &mut [Finding]) -> bool {
        let (script, first) = (self.script, self.cursor.clone());
        let is_well_formed = !earlier_findings.iter().any(Finding::is_error);
        let fit = is_well_formed.then(|| other_rules::whole_game_fit(script, options, first.next)).flatten();
        let scope = ErrorScope::choose(script, &first, fit.is_some());
        let is_program = script.record.is_from_a_program;
        // Other rules explain one or two errors by chance. The report looks for them over all of a program's games.
        let fit = fit.filter(|_| !is_program || scope == ErrorScope::OtherRules);
        let diagnoses = match scope {
            ErrorScope::AllErrors if is_program => {
                recovery::diagnose(script, &first, MAX_PROGRAM_ERRORS, Depth::Simple)
            }
            ErrorScope::AllErrors => recovery::diagnose(script, &first, limits::ERRORS_SHOWN, Depth::Deep),
            _ => recovery::diagnose(script, &first, 1, Depth::Simple).into_iter().take(1).collect(),
        };
        let first_error = self.findings.len();
        let certainties = match is_program {
            true => vec![Certainty::Guess; diagnoses.len()],
            false => certainty::assess(script, self.text, &diagnoses),
        };
        self.follow(&diagnoses, &certainties, scope);
        match fit.zip(self.findings[first_error..].iter_mut().find(|finding| finding.is_error())) {
            Some((fit, error)) => advise(error, fit, options, scope, script, diagnoses.len()),
            None => self.confirm_edits(&diagnoses, &certainties, earlier_findings),
        }
        let stops_at_a_gap = diagnoses.last().is_some_and(|last| script.is_gap(last.at.next));
        (self.cursor.next < script.len() || stops_at_a_gap) && scope != ErrorScope::OtherRules
    }

    /// An edit is certain if the game replays to its end, and every later diagnosis has a certain edit too.
    fn confirm_edits(&mut self, diagnoses: &[Diagnosis], certainties: &[Certainty], earlier_findings: &mut [Finding]) {
        if self.cursor.next < self.script.len() || diagnoses.last().is_some_and(|last| !last.reaches_end) {
            return;
        }
        let uncertain = certainties.iter().rposition(|certainty| !certainty.is_certain());
        let from = uncertain.map_or(0, |index| diagnoses[index].at.next + 1);
        let waiting = diagnoses.iter().zip(certainties).take(uncertain.unwrap_or(0));
        for (diagnosis, _) in waiting.filter(|(_, certainty)| certainty.is_certain()) {
            let mut all = self.findings.iter_mut().chain(earlier_findings.iter_mut());
            if let Some(finding) =
                all.find(|finding| finding.entries_before == diagnosis.at.next && finding.suggestion.is_some())
            {
                finding.note(message!("awaits-later-errors"));
            }
        }
        let later = self.findings.iter_mut().filter(|finding| finding.entries_before >= from);
        for suggestion in later.flat_map(|finding| &mut finding.suggestion) {
            suggestion.is_certain = true;
        }
        for diagnosis in &diagnoses[uncertain.map_or(0, |index| index + 1)..] {
            confirm_spelling(self.script, diagnosis, earlier_findings);
        }
    }

    /// Reports each diagnosis, and plays its repair.
    fn follow(&mut self, diagnoses: &[Diagnosis], certainties: &[Certainty], scope: ErrorScope) {
        let mut resumed_at = None;
        let mut last_turn = LastTurn::new(&self.script.set_up.start);
        let (mut causes, mut unknown) = (CauseSearch::new(self.script, self.text), UnknownRolls::new(self.script));
        for (index, (diagnosis, &certainty)) in diagnoses.iter().zip(certainties).enumerate() {
            let mut finding = match diagnosis.stop {
                // Straight after unreadable text, a refused roll says only that the text hid more than was guessed.
                ReplayStop::Refused(seat, breach)
                    if resumed_at != Some(diagnosis.at.next) || breach == Breach::UnknownRoll =>
                {
                    explain::finding(self.script, self.text, diagnosis, seat, breach, certainty)
                }
                // What is said about a roll that has just been refused is false for the same reason.
                ReplayStop::Contradicted
                    if index == 0 || self.script.rolls(diagnosis.since.next..diagnosis.at.next).next().is_some() =>
                {
                    explain::contradicted(self.script, &diagnosis.at)
                }
                ReplayStop::Contradicted => None,
                _ => {
                    resumed_at = Some(diagnosis.repair.after.next);
                    None
                }
            };
            let is_unknown = unknown.advise(diagnosis, finding.as_mut());
            last_turn.replay(self.script, &diagnosis.since, diagnosis.at.next);
            if let Some(mut finding) = finding {
                finding.reproduction = reproduction::of(self.script, self.text, &finding, &diagnosis.at, &last_turn);
                if self.script.record.is_from_a_program {
                    circumstances::add(&mut finding, self.script, &self.played);
                }
                if scope == ErrorScope::AllErrors && !is_unknown && !certainty.is_certain() {
                    causes.advise(&mut finding, diagnosis, diagnoses.get(index + 1));
                }
                self.findings.push(finding);
            }
            if scope != ErrorScope::AllErrors {
                return;
            }
            self.play_repair(diagnosis, &mut last_turn);
            self.is_guessing |= !certainty.is_certain();
            self.advance(diagnoses.get(index + 1).map_or(self.script.len(), |next| next.at.next));
        }
    }

    fn play_repair(&mut self, diagnosis: &Diagnosis, last_turn: &mut LastTurn) {
        let step = usize::from(diagnosis.repair.kind != RepairKind::Lost);
        let mut state = diagnosis.at.state.clone();
        for (count, &play) in diagnosis.repair.plays.iter().enumerate() {
            self.played.push(PlayedRoll::new(&state, play, diagnosis.at.next + count * step));
            last_turn.add(&state, play);
            state.play_in_any_turn(play);
        }
        if let RepairKind::Left(seat) = diagnosis.repair.kind {
            let (rolls_before, entries_before) = (self.played.len(), diagnosis.at.next);
            self.events.push(PlayedEvent { event: TableEvent::Left(seat), rolls_before, entries_before });
        }
        self.cursor = diagnosis.repair.after.clone();
    }
}

/// Says on a game's first error that the whole game fits other rules.
fn advise(error: &mut Finding, fit: RulesFit, options: &Options, scope: ErrorScope, script: Script<'_>, errors: usize) {
    let stands_for_all = scope == ErrorScope::OtherRules;
    if stands_for_all && !script.record.is_from_a_program {
        error.hints.retain(|hint| matches!(hint, Hint::LegalWith(_)));
        error.suggestion = None;
    }
    // Of a short game with one error, "legal with the setting" says all that there is to say.
    let is_said = matches!(error.hints.first(), Some(Hint::LegalWith(_)))
        && errors == 1
        && script.len() < other_rules::MIN_LONG_GAME;
    if stands_for_all || !is_said {
        let is_overridden = options.rules_override != RulesText::default();
        let RulesFit { rules, seats } = fit;
        error.hints.insert(0, Hint::WholeGameFits { rules, seats, stands_for_all, is_overridden });
    }
}

/// Makes the suggestion for a misspelt player certain, if the rolls under it are those of the player suggested.
fn confirm_spelling(script: Script<'_>, diagnosis: &Diagnosis, findings: &mut [Finding]) {
    let (ReplayStop::Unreadable, RepairKind::MadeBy(seat)) = (diagnosis.stop, diagnosis.repair.kind) else {
        return;
    };
    let seating = &script.set_up.seating;
    for suggestion in findings.iter_mut().flat_map(|finding| &mut finding.suggestion) {
        suggestion.is_certain |= script.roll(diagnosis.at.next).is_some_and(|roll| roll.player.span == suggestion.span)
            && seating.seats_called(&suggestion.text, seating.players).single() == Some(seat);
    }
}
