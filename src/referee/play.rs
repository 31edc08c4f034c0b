//! Plays a record's rolls in order. A clean game is played once and leaves no history; a faulty one is played
//! again to be explained.

use super::advice::causes::CauseSearch;
use super::advice::certainty::{self, Certainty};
use super::advice::explain;
use super::advice::other_rules::{self, RulesFit};
use super::advice::unknown::UnknownRolls;
use super::marks::TableEvent;
use super::options::{Detail, Options};
use super::recovery::{self, Depth, Diagnosis, RepairKind};
use super::replay::{PlayedEvent, PlayedRoll};
use super::script::{ReplayPoint, ReplayStop, Script};
use super::set_up::players;
use super::{judge, marked};
use crate::diagnostic::{Breach, Code, EditReason, Finding, Hint, Problem, RollScene};
use crate::engine::{Die, GameState, PawnMove, RulesText};
use crate::limits;
use crate::record::{RollClaim, SourceKind};
use crate::text;

/// With this many errors that other rules would spare, the first stands for all.
const MANY_ERRORS: usize = 3;

/// What came of a record's rolls.
pub(super) struct PlayOutcome {
    pub end: GameState,
    /// It may be empty unless a replay was asked for.
    pub played: Vec<PlayedRoll>,
    pub events: Vec<PlayedEvent>,
    /// Whether the referee gave up before the last roll.
    pub is_cut_short: bool,
}

pub(super) fn play(script: Script<'_>, text: &str, options: &Options, findings: &mut Vec<Finding>) -> PlayOutcome {
    let mut end = script.start();
    if options.detail == Detail::Diagnostics && !script.record.has_marks() {
        let unmarked = script.run(&mut end, script.len());
        if unmarked == 0 && end.next == script.len() {
            return PlayOutcome { end: end.state, played: Vec::new(), events: Vec::new(), is_cut_short: false };
        }
    }
    let played = Vec::with_capacity(script.len());
    let mut walk = ExplainedReplay {
        script,
        text,
        cursor: script.start(),
        played,
        events: Vec::new(),
        findings: Vec::new(),
        warnings: 0,
        is_guessing: false,
    };
    walk.advance(script.len());
    let is_cut_short = if walk.cursor.next == script.len() {
        walk.confirm_edits(&[], &[], findings);
        false
    } else {
        walk.recover(options, findings)
    };
    findings.append(&mut walk.findings);
    PlayOutcome { end: walk.cursor.state, played: walk.played, events: walk.events, is_cut_short }
}

/// How far a faulty game is followed.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Course {
    ToTheEnd,
    /// Other rules would spare many errors, so the first stands for all.
    OneForAll,
    /// Someone unknown rolls all through the game.
    FirstErrorOnly,
}

impl Course {
    fn choose(script: Script<'_>, first: &ReplayPoint, fits_other_rules: bool) -> Course {
        if fits_other_rules && recovery::explain(script, first, MANY_ERRORS, Depth::Simple).len() >= MANY_ERRORS {
            Course::OneForAll
        } else if players::has_a_stranger(script.record, &script.set_up.seats) {
            Course::FirstErrorOnly
        } else {
            Course::ToTheEnd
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
    /// The position rests on a guess, so a capture in it is no ground for a warning.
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
                let finding = marked::on_event(self.script, before, &event);
                self.events.push(PlayedEvent { event, rolls_before: self.played.len(), entries_before: before.next });
                finding
            }
            None => self.played.last_mut().and_then(|roll| marked::on_roll(self.script, self.text, before, roll)),
        };
        // That a mark is needless is no news where the position is only a guess.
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
            if let Some(made) = play.made.filter(|_| judge::is_unmarked_capture(roll.action, play))
                && !*is_guessing
                && *warnings <= limits::WARNINGS_SHOWN
            {
                *warnings += 1;
                findings.push(unmarked_capture(*script, text, before, roll, made));
            }
        });
    }

    /// Explains the roll at the cursor and goes on. Returns whether it gave up before the last roll.
    fn recover(&mut self, options: &Options, earlier_findings: &mut [Finding]) -> bool {
        let (script, first) = (self.script, self.cursor.clone());
        let is_well_formed = !earlier_findings.iter().any(Finding::is_error);
        let fit = is_well_formed.then(|| other_rules::whole_game_fit(script, options, first.next)).flatten();
        let course = Course::choose(script, &first, fit.is_some());
        let diagnoses = match course {
            Course::ToTheEnd => recovery::explain(script, &first, limits::ERRORS_SHOWN, Depth::Thorough),
            _ => recovery::explain(script, &first, 1, Depth::Simple).into_iter().take(1).collect(),
        };
        let first_error = self.findings.len();
        let certainties = certainty::assess(script, self.text, &diagnoses);
        self.follow(&diagnoses, &certainties, course);
        match fit.zip(self.findings[first_error..].iter_mut().find(|finding| finding.is_error())) {
            Some((fit, error)) => advise(error, fit, options, course, script.len(), diagnoses.len()),
            None => self.confirm_edits(&diagnoses, &certainties, earlier_findings),
        }
        let is_lost_in_a_gap = diagnoses.last().is_some_and(|last| script.is_gap(last.at.next));
        (self.cursor.next < script.len() || is_lost_in_a_gap) && course != Course::OneForAll
    }

    /// An edit is certain if the game replays to its end, and every later diagnosis has a certain edit too.
    fn confirm_edits(&mut self, diagnoses: &[Diagnosis], certainties: &[Certainty], earlier_findings: &mut [Finding]) {
        if self.cursor.next < self.script.len() || diagnoses.last().is_some_and(|last| !last.is_through) {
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
                finding.hints.push(Hint::AwaitsLaterErrors);
            }
        }
        let later = self.findings.iter_mut().filter(|finding| finding.entries_before >= from);
        later.flat_map(|finding| &mut finding.suggestion).for_each(|suggestion| suggestion.is_certain = true);
        for diagnosis in &diagnoses[uncertain.map_or(0, |index| index + 1)..] {
            confirm_spelling(self.script, diagnosis, earlier_findings);
        }
    }

    /// Reports each diagnosis, and plays its repair.
    fn follow(&mut self, diagnoses: &[Diagnosis], certainties: &[Certainty], course: Course) {
        let mut bridged_to = None;
        let (mut causes, mut unknown) = (CauseSearch::new(self.script, self.text), UnknownRolls::new(self.script));
        for (index, (diagnosis, certainty)) in diagnoses.iter().zip(certainties).enumerate() {
            let mut finding = match diagnosis.stop {
                // Straight after illegible text, a refused roll says only that the text hid more than was guessed.
                ReplayStop::Refused(seat, breach)
                    if bridged_to != Some(diagnosis.at.next) || breach == Breach::UnknownRoll =>
                {
                    explain::finding(self.script, self.text, diagnosis, seat, breach, certainty, &self.played)
                }
                // What is said about a roll that has just been refused is false for the same reason.
                ReplayStop::Contradicted
                    if index == 0 || self.script.rolls(diagnosis.since.next..diagnosis.at.next).next().is_some() =>
                {
                    explain::contradicted(self.script, &diagnosis.at)
                }
                ReplayStop::Contradicted => None,
                _ => {
                    bridged_to = Some(diagnosis.repair.after.next);
                    None
                }
            };
            let is_unknown = unknown.advise(diagnosis, finding.as_mut());
            if let Some(mut finding) = finding {
                if course == Course::ToTheEnd && !is_unknown && !certainty.is_certain() {
                    causes.advise(&mut finding, diagnosis, diagnoses.get(index + 1));
                }
                self.findings.push(finding);
            }
            if course != Course::ToTheEnd {
                return;
            }
            self.play_repair(diagnosis);
            self.is_guessing |= !certainty.is_certain();
            self.advance(diagnoses.get(index + 1).map_or(self.script.len(), |next| next.at.next));
        }
    }

    fn play_repair(&mut self, diagnosis: &Diagnosis) {
        let step = usize::from(diagnosis.repair.kind != RepairKind::Lost);
        let mut state = diagnosis.at.state.clone();
        for (count, &play) in diagnosis.repair.plays.iter().enumerate() {
            self.played.push(PlayedRoll::new(&state, play, diagnosis.at.next + count * step));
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
fn advise(error: &mut Finding, fit: RulesFit, options: &Options, course: Course, rolls: usize, errors: usize) {
    let stands_for_all = course == Course::OneForAll;
    if stands_for_all {
        error.hints.retain(|hint| matches!(hint, Hint::LegalWith(_)));
        error.suggestion = None;
    }
    // Of a short game with one error, "legal with the setting" says all that there is to say.
    let is_said =
        matches!(error.hints.first(), Some(Hint::LegalWith(_))) && errors == 1 && rolls < other_rules::TELLING_LENGTH;
    if stands_for_all || !is_said {
        let is_overridden = options.rules_override != RulesText::default();
        let RulesFit { rules, seats } = fit;
        error.hints.insert(0, Hint::WholeGameFits { rules, seats, stands_for_all, is_overridden });
    }
}

fn unmarked_capture(script: Script<'_>, text: &str, before: &ReplayPoint, roll: &RollClaim, made: PawnMove) -> Finding {
    let span = script.record.value_spans.get(before.next).and_then(|spans| spans.capture).unwrap_or(roll.span);
    let finding = Finding {
        scene: Some(Box::new(RollScene::new(&before.state, made.seat, roll.pips.and_then(Die::new)))),
        ..Finding::new(span, Problem::UnmarkedCapture(made), before.next)
    };
    let is_dash = |character: char| text::DASHES.contains(&character) || matches!(character, '-' | '→');
    match span.of(text).split_once(is_dash).filter(|_| script.record.origin == SourceKind::Notation) {
        Some((from, to)) => {
            finding.suggesting(span, format!("{from}x{}", to.trim_start_matches('>')), EditReason::MarkCapture)
        }
        None => finding,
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
