//! A game as the series of moments that a viewer steps through.

use std::ops::Range;

use super::commentary::{Commentary, better_play};
use super::overlay::Overlay;
use super::scene::BoardScene;
use crate::analysis::game::{AnalysedStep, GameAnalysis, StepKind};
use crate::analysis::roll::RollAnalysis;
use crate::diagnostic::{Code, Diagnostic};
use crate::engine::{PawnMove, Position, Seat};
use crate::language::Language;
use crate::referee::{PlayedRoll, Replay, ReplayStep, Snapshot, TableEvent};
use crate::seating::Seating;

pub(crate) struct Timeline<'a> {
    pub(super) file: &'a str,
    /// The game's number in its file, from 1.
    pub(super) number: u64,
    pub(super) replay: &'a Replay,
    pub language: Language,
    /// The game's seating, with the colours named in that language.
    pub(super) seating: Seating,
    /// The first is the start.
    pub(super) moments: Vec<Moment<'a>>,
    /// The ranking, with the moment at which each place is settled.
    pub(super) places: Vec<(Seat, usize)>,
    pub(super) analysis: Option<&'a GameAnalysis>,
}

pub(super) struct Moment<'a> {
    pub kind: MomentKind<'a>,
    pub scene: BoardScene,
    /// As the rules count turns. The start is turn 0.
    pub turn: u32,
    /// Whether the position rests on what the referee guessed after an error.
    pub is_guess: bool,
    pub comment: Option<&'a str>,
    pub analysis: Option<&'a RollAnalysis>,
    /// The chances in an analysed game. A guess has none.
    pub step: Option<AnalysedStep>,
}

#[derive(Clone, Copy)]
pub(super) enum MomentKind<'a> {
    Start,
    Roll {
        roll: PlayedRoll,
        before: Position,
    },
    Event(&'a TableEvent),
    /// The table stops the game, and settles the places.
    Stopped,
    /// The result, where the record comments on it.
    Result,
    /// It comes just before the roll that it is about, and so shows the board as that player saw it.
    Diagnostic(&'a Diagnostic),
}

/// A kind of moment that a viewer can jump to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum JumpTarget {
    Any,
    TurnEnd,
    /// A pawn is captured or sent back.
    Capture,
    Diagnostic,
    TurningPoint,
    /// A move that the analysis marks.
    Mistake,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Direction {
    Back,
    Forward,
}

impl<'a> Moment<'a> {
    fn new(kind: MomentKind<'a>, scene: BoardScene, turn: u32) -> Moment<'a> {
        Moment { kind, scene, turn, is_guess: false, comment: None, analysis: None, step: None }
    }

    pub fn diagnostic(&self) -> Option<&'a Diagnostic> {
        if let MomentKind::Diagnostic(diagnostic) = self.kind { Some(diagnostic) } else { None }
    }

    pub fn roll(&self) -> Option<PlayedRoll> {
        if let MomentKind::Roll { roll, .. } = self.kind { Some(roll) } else { None }
    }

    pub fn is_error(&self) -> bool {
        self.diagnostic().is_some_and(Diagnostic::is_error)
    }

    /// What the board marks: an error, or the better move.
    pub fn overlay(&self) -> Overlay {
        match self.diagnostic() {
            Some(diagnostic) => Overlay::of_diagnostic(diagnostic),
            None => Overlay::of_plays(self.analysis.and_then(better_play)),
        }
    }
}

impl<'a> Timeline<'a> {
    pub fn new(
        file: &'a str,
        number: u64,
        replay: &'a Replay,
        diagnostics: &'a [Diagnostic],
        language: Language,
    ) -> Timeline<'a> {
        let start = Moment::new(MomentKind::Start, BoardScene::of(*replay.start.position()), 0);
        let moments = vec![Moment { comment: replay.comment(None), ..start }];
        let places = replay.start.ranking().into_iter().map(|seat| (seat, 0)).collect();
        let seating = replay.seating.in_language(language);
        let mut timeline = Timeline { file, number, replay, language, seating, moments, places, analysis: None };
        timeline.moments.reserve_exact(replay.rolls.len() + replay.guessed_rolls.len() + diagnostics.len());
        let mut diagnostics: Vec<_> = diagnostics.iter().collect();
        diagnostics.sort_by_key(|diagnostic| diagnostic.entries_before);
        let mut diagnostics = diagnostics.into_iter().peekable();

        let mut steps = replay.steps_with_guesses().enumerate().peekable();
        while let Some((index, step)) = steps.next() {
            let entry = step.entries_before();
            let (kind, scene, turn, places) = match step {
                ReplayStep::Roll(Snapshot { roll, before, after, places, .. }) => {
                    let (last_play, undone) = (Some(roll.play()), roll.undoes_turn.then_some(before));
                    let scene = BoardScene { position: after, last_play, sent_back: roll.sent_back, undone };
                    (MomentKind::Roll { roll, before }, scene, roll.turn, places)
                }
                ReplayStep::Event { played, after, places } => {
                    (MomentKind::Event(&played.event), BoardScene::of(after), timeline.turns(), places)
                }
            };
            while let Some(diagnostic) = diagnostics.next_if(|next| next.entries_before <= entry) {
                timeline.push_diagnostic(diagnostic, turn);
            }
            // A roll that is missing from the record has the index of the written roll after it.
            let is_written = steps.peek().is_none_or(|(_, next)| next.entries_before() > entry);
            let mut comment = if is_written { replay.comment(Some(entry)) } else { None };
            if steps.peek().is_none() {
                comment = comment.map(|all| all.strip_suffix(&replay.result_comment).unwrap_or(all));
            }
            let is_guess = index >= replay.rolls.len() + replay.events.len();
            timeline.moments.push(Moment { is_guess, comment, ..Moment::new(kind, scene, turn) });
            timeline.settle_places(replay.ranking().into_iter().take(places));
        }
        for diagnostic in diagnostics {
            // One that is about a roll belongs to the turn that is open; one about the result, to the last.
            let is_open = diagnostic.position.is_some() && replay.guessed_rolls.is_empty();
            timeline.push_diagnostic(diagnostic, if is_open { replay.end.turn_number() } else { timeline.turns() });
        }
        timeline.push_result();
        timeline
    }

    fn push_result(&mut self) {
        let (replay, before) = (self.replay, &self.moments[self.last()]);
        if replay.stopped.is_none() && replay.result_comment.is_empty() {
            return;
        }
        let kind = if replay.stopped.is_some() { MomentKind::Stopped } else { MomentKind::Result };
        let moment = Moment::new(kind, BoardScene::of(before.scene.position), before.turn);
        self.moments.push(Moment { comment: Some(&replay.result_comment), is_guess: before.is_guess, ..moment });
        self.settle_places(replay.stopped.iter().flatten().copied());
    }

    /// Adds the places that are new in `ranking`, as settled by the last moment.
    fn settle_places(&mut self, ranking: impl Iterator<Item = Seat>) {
        let now = self.last();
        self.places.extend(ranking.skip(self.places.len()).map(|seat| (seat, now)));
    }

    fn push_diagnostic(&mut self, diagnostic: &'a Diagnostic, turn: u32) {
        let before = &self.moments[self.last()];
        // At a faulty roll, hide the trail of the move before, which would look like the faulty move.
        let scene = if diagnostic.position.is_some() { BoardScene::of(before.scene.position) } else { before.scene };
        // A wrong position belongs to the turn that led to it.
        let turn = if diagnostic.code == Code::WrongPosition { before.turn } else { turn.max(before.turn) };
        let moment = Moment::new(MomentKind::Diagnostic(diagnostic), scene, turn);
        self.moments.push(Moment { is_guess: before.is_guess, ..moment });
    }

    pub fn with_analysis(mut self, analysis: &'a GameAnalysis) -> Timeline<'a> {
        let mut index = 0;
        for moment in self.moments.iter_mut().take_while(|moment| !moment.is_guess) {
            // Any other moment has the chances of the one before it.
            if let MomentKind::Roll { .. } | MomentKind::Event(_) = moment.kind {
                index += 1;
                if let StepKind::Roll(roll) = analysis.steps[index].kind {
                    moment.analysis = Some(&analysis.rolls[roll]);
                }
            }
            moment.step = Some(analysis.steps[index]);
        }
        Timeline { analysis: Some(analysis), ..self }
    }

    pub(super) fn commentary(&self) -> Option<Commentary<'a>> {
        Some(Commentary { replay: self.replay, analysis: self.analysis?, language: self.language })
    }

    /// What the analysis says about a moment, a sentence each.
    pub(super) fn remarks(&self, at: usize) -> Vec<String> {
        self.commentary().zip(self.moments[at].analysis).map(|(text, roll)| text.remarks(roll)).unwrap_or_default()
    }

    /// A player's place, from 1, if it is settled by the moment `at`.
    pub(super) fn place(&self, seat: Seat, at: usize) -> Option<usize> {
        Some(1 + self.places.iter().position(|&(ranked, settled_at)| ranked == seat && settled_at <= at)?)
    }

    pub fn is_analysed(&self) -> bool {
        self.analysis.is_some()
    }

    /// The index of the last moment.
    pub fn last(&self) -> usize {
        self.moments.len() - 1
    }

    pub fn turns(&self) -> u32 {
        self.moments[self.last()].turn
    }

    /// The last moment of a turn, if the game has that many.
    pub fn end_of_turn(&self, turn: u32) -> Option<usize> {
        (turn <= self.turns()).then(|| self.moments.partition_point(|moment| moment.turn <= turn) - 1)
    }

    /// The moments of one turn up to and with `at`.
    pub(super) fn turn_so_far(&self, at: usize) -> Range<usize> {
        self.moments.partition_point(|moment| moment.turn < self.moments[at].turn)..at + 1
    }

    pub fn is(&self, at: usize, target: JumpTarget) -> bool {
        let moment = &self.moments[at];
        match target {
            JumpTarget::Any => true,
            JumpTarget::TurnEnd => self.moments.get(at + 1).is_none_or(|next| next.turn != moment.turn),
            JumpTarget::Capture => moment.roll().is_some_and(|roll| {
                !roll.sent_back.is_empty() || roll.undoes_turn || roll.made.is_some_and(PawnMove::captures)
            }),
            JumpTarget::Diagnostic => moment.diagnostic().is_some(),
            JumpTarget::TurningPoint => moment.analysis.is_some_and(|roll| roll.is_turning_point),
            JumpTarget::Mistake => moment.analysis.is_some_and(|roll| roll.mark.is_some()),
        }
    }

    pub fn find_all(&self, target: JumpTarget) -> impl Iterator<Item = usize> {
        (0..self.moments.len()).filter(move |&at| self.is(at, target))
    }

    /// The nearest such moment in that direction.
    pub fn seek(&self, from: usize, direction: Direction, target: JumpTarget) -> Option<usize> {
        match direction {
            Direction::Back => (0..from).rfind(|&at| self.is(at, target)),
            Direction::Forward => (from + 1..self.moments.len()).find(|&at| self.is(at, target)),
        }
    }
}
