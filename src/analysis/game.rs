//! A whole game: the chances after each step, each player's sums, and what changed a player's chance.

use serde::Serialize;

use super::evaluator::{Chances, Lookahead};
use super::roll::{self, RollAnalysis, rounded};
use crate::engine::{GameState, Seat};
use crate::referee::{Replay, TableEvent};

const MAX_TURNING_POINTS: usize = 5;
/// A turning point changes somebody's chance by at least this.
const MIN_SWING: f32 = 0.05;

/// The analysis up to the first error. The default is that of a game which cannot be set up.
#[derive(Debug, Default)]
pub(crate) struct GameAnalysis {
    pub rolls: Vec<RollAnalysis>,
    /// The start, and then each roll and each event, in order.
    pub steps: Vec<AnalysedStep>,
}

/// The chances to take `place`, after one step of a game.
#[derive(Clone, Copy, Debug)]
pub(crate) struct AnalysedStep {
    pub kind: StepKind,
    pub chances: Chances,
    pub place: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum StepKind {
    /// The start, or an event that changes nothing.
    Unchanged,
    /// An index into the rolls.
    Roll(usize),
    Leaving,
    Gap,
}

/// A player's sums over their own rolls.
#[derive(Serialize)]
pub(crate) struct PlayerTotals {
    pub luck: f64,
    pub loss: f64,
    pub decisions: usize,
    pub loss_per_decision: Option<f64>,
}

impl PlayerTotals {
    pub fn of(rolls: &[RollAnalysis], seat: Seat) -> PlayerTotals {
        let own = || rolls.iter().filter(|roll| roll.roll.seat == seat);
        let loss = rounded(own().map(|roll| roll.loss).sum());
        let decisions = own().filter(|roll| roll.is_decision).count();
        let loss_per_decision = (decisions > 0).then(|| rounded(loss / decisions as f64));
        PlayerTotals { luck: rounded(own().map(|roll| roll.luck).sum()), loss, decisions, loss_per_decision }
    }
}

/// What took one player's chance `from` the start `to` the end of the first race. The four parts add up to that change.
#[derive(Serialize)]
pub(crate) struct ChanceChange {
    pub from: f64,
    pub to: f64,
    /// Everybody's rolls, and everybody's choices.
    pub dice: f64,
    pub play: f64,
    pub leaving: f64,
    pub gaps: f64,
}

/// The analyses of the rolls `first`, `first + stride` and so on. No roll depends on another, so threads can share
/// out a game.
pub(crate) fn analyse_rolls(
    replay: &Replay,
    lookahead: Lookahead<'_>,
    first: usize,
    stride: usize,
) -> Vec<RollAnalysis> {
    let (mut analyses, mut index, mut search) = (Vec::new(), 0, lookahead.search());
    replay.watch_rolls(|state, &roll| {
        analyses.extend((index % stride == first).then(|| RollAnalysis::new(&mut search, state, roll)));
        index += 1;
    });
    analyses
}

impl AnalysedStep {
    /// Applies the event that follows this step to `state`.
    fn followed_by(self, event: &TableEvent, state: &mut GameState, lookahead: Lookahead<'_>) -> AnalysedStep {
        let kind = match *event {
            TableEvent::Left(seat) if state.can_leave(seat) => StepKind::Leaving,
            TableEvent::Gap(..) | TableEvent::Placed(..) => StepKind::Gap,
            _ => return AnalysedStep { kind: StepKind::Unchanged, ..self },
        };
        let place = roll::next_open_place(state);
        event.apply(state);
        let taken = state.ranking().get(place - 1).copied();
        AnalysedStep {
            kind,
            place,
            chances: taken.map_or_else(|| roll::chances_in(lookahead, state), Chances::certain),
        }
    }
}

impl GameAnalysis {
    /// `rolls` are all those of [`analyse_rolls`], in order.
    pub fn new(replay: &Replay, lookahead: Lookahead<'_>, rolls: Vec<RollAnalysis>) -> GameAnalysis {
        let mut state = replay.start.clone();
        let mut events = replay.events.iter().peekable();
        let chances = match rolls.first() {
            Some(first) if events.peek().is_none_or(|next| next.rolls_before > 0) => first.before,
            _ => roll::chances_in(lookahead, &state),
        };
        let mut steps = vec![AnalysedStep { kind: StepKind::Unchanged, chances, place: roll::next_open_place(&state) }];
        for index in 0..=rolls.len() {
            while let Some(next) = events.next_if(|next| next.rolls_before <= index) {
                steps.push(steps[steps.len() - 1].followed_by(&next.event, &mut state, lookahead));
            }
            if let Some(roll) = rolls.get(index) {
                steps.push(AnalysedStep { kind: StepKind::Roll(index), chances: roll.after, place: roll.place });
                state.play_in_any_turn(roll.roll.play());
            }
        }
        let mut game = GameAnalysis { rolls, steps };
        let swings = game.first_race_rolls().iter().map(|roll| roll.swing().1).enumerate();
        let mut swings: Vec<_> = swings.filter(|&(_, swing)| swing >= MIN_SWING).collect();
        swings.sort_by(|(_, one), (_, other)| other.total_cmp(one));
        for &(index, _) in swings.iter().take(MAX_TURNING_POINTS) {
            game.rolls[index].is_turning_point = true;
        }
        game
    }

    /// The steps until somebody takes the first place that is open at the start.
    pub fn steps_until_first_finish(&self) -> &[AnalysedStep] {
        &self.steps[..self.steps.partition_point(|step| step.place == self.steps[0].place)]
    }

    pub fn first_race_rolls(&self) -> &[RollAnalysis] {
        &self.rolls[..self.rolls.partition_point(|roll| roll.place == self.steps[0].place)]
    }

    /// The winner of the first race or else its leader, and whether that player has won. `None` if nothing happened.
    pub fn leader(&self, replay: &Replay) -> Option<(Seat, bool)> {
        let [_, .., last] = self.steps_until_first_finish() else { return None };
        let winner = replay.end.ranking().get(last.place - 1).copied();
        let leader =
            replay.seating.players.iter().max_by(|&one, &other| last.chances[one].total_cmp(&last.chances[other]));
        Some((winner.or(leader)?, winner.is_some()))
    }

    /// The dice get all that no choice and no event explains. So their part also holds the evaluator's corrections of
    /// its own estimate from one roll to the next, which would otherwise be missing from the sum.
    pub fn chance_change(&self, seat: Seat) -> ChanceChange {
        let own = |chances: Chances| f64::from(chances[seat]);
        let from = self.steps.first().map_or(0.0, |start| own(start.chances));
        let (mut to, mut play, mut leaving, mut gaps) = (from, 0.0, 0.0, 0.0);
        for step in self.steps_until_first_finish() {
            let change = own(step.chances) - to;
            match step.kind {
                StepKind::Unchanged => {}
                StepKind::Leaving => leaving += change,
                StepKind::Gap => gaps += change,
                StepKind::Roll(index) => {
                    let RollAnalysis { roll, before, after_best, after, .. } = self.rolls[index];
                    // A roll that stood may have been out of turn, which is no luck either.
                    let out_of_turn = if roll.stood.is_some() { own(before) - to } else { 0.0 };
                    play += own(after) - own(after_best) + out_of_turn;
                }
            }
            to = own(step.chances);
        }
        let [from, to, play, leaving, gaps] = [from, to, play, leaving, gaps].map(rounded);
        ChanceChange { from, to, dice: rounded(to - from - play - leaving - gaps), play, leaving, gaps }
    }
}
