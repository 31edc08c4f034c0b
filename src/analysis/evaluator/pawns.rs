//! What follows from one player's pawns, wherever the others stand.

use std::array::from_fn;

use super::race::{self, RaceTable, Steps, TurnsLeft};
use crate::engine::{Die, GameState, Seat, Step};

pub(super) const OWN_INPUTS: usize = 13;
pub(super) const NEIGHBOUR_INPUTS: usize = 2;
pub(super) const OPPONENT_INPUTS: usize = 7;

/// Stakes are in turns.
pub(super) struct Pawns {
    pub seat: Seat,
    pub steps: Steps,
    /// How many pawns are in the yard, and how many are in the yard or on the track.
    pub in_yard: usize,
    pub outside_home: usize,
    pub left: TurnsLeft,
    /// The part of those turns that is a guess at the wait for a capture, if the home needs one: half a lap.
    delay: f32,
    pub has_tries: bool,
    /// The fields that the pawns are short of the goal.
    pub fields: f32,
    /// The stake of the pawn that is furthest along the track.
    pub leader_stake: f32,
    /// The player's inputs on where the pawns stand, and on how many stand together or close.
    pub own_inputs: [f32; OWN_INPUTS],
    pub neighbour_inputs: [f32; NEIGHBOUR_INPUTS],
    /// What makes the player quick or slow to capture, which the opponents' inputs have the mean of.
    pub opponent_inputs: [f32; OPPONENT_INPUTS],
}

impl Pawns {
    /// All that [`Pawns::new`] reads of a game besides its rules.
    pub fn key(state: &GameState, seat: Seat) -> u64 {
        let flags = u64::from(state.needs_capture(seat)) << 1 | u64::from(state.would_have_tries(seat));
        u64::from(state.position().packed(seat)) << 8 | (seat.index() as u64) << 2 | flags
    }

    pub fn new(state: &GameState, seat: Seat, race: &RaceTable) -> Pawns {
        let (board, count) = (state.board(), usize::from(state.rules().pawns));
        let (lap, has_tries) = (f32::from(board.lap().0), state.would_have_tries(seat));
        let steps = race::sorted_steps(state.position(), seat);
        let in_yard = steps.iter().filter(|&&step| step == Step::YARD).count();
        let outside_home = steps.iter().filter(|&&step| !board.is_home(step)).count();
        let (track, home) = (&steps[in_yard..outside_home], &steps[outside_home..count]);
        let mut left = race.turns_left(&steps);
        let delay = if state.needs_capture(seat) { lap / 2.0 * race.pace } else { 0.0 };
        left.mean += delay;
        let fields = steps.iter().map(|step| f32::from(board.goal().0.saturating_sub(step.0))).sum();

        let progress = |step: Option<&Step>| step.map_or(-1.0, |step| 2.0 * f32::from(step.0) / lap - 1.0);
        let is_on_start = track.first() == Some(&Step::START);
        let (mut together, mut close) = (0.0, 0.0);
        for pair in track.windows(2) {
            together += f32::from(pair[0] == pair[1]);
            close += f32::from((1..=Die::SIX.pips()).contains(&(pair[1].0 - pair[0].0)));
        }
        // Moves in the home let a pawn on the track stay where it is.
        let spare: u8 = home.iter().map(|step| board.last().0 - step.0).sum();
        let to_home = track.last().map_or(u8::MAX, |step| board.lap().0 - step.0);
        let own_inputs = [
            in_yard as f32 / 2.0,
            f32::from(in_yard > 0),
            f32::from(is_on_start),
            f32::from(is_on_start && in_yard > 0),
            track.len() as f32 / 2.0,
            f32::from(track.is_empty()),
            f32::from(track.len() == 1),
            home.len() as f32 / 2.0,
            home.iter().filter(|&&step| step < board.goal()).count() as f32,
            f32::from(spare.min(12)) / 6.0,
            progress(track.last()),
            progress(track.first()),
            f32::from(Die::SIX.pips().saturating_sub(to_home)) / 4.0,
        ];
        let opponent_inputs = [
            in_yard as f32 / 2.0,
            f32::from(track.is_empty()),
            f32::from(track.len() == 1),
            f32::from(has_tries),
            home.len() as f32 / 2.0,
            progress(track.last()),
            progress(track.first()),
        ];
        let pawns = Pawns {
            seat,
            steps,
            in_yard,
            outside_home,
            left,
            delay,
            has_tries,
            fields,
            leader_stake: 0.0,
            own_inputs,
            neighbour_inputs: [together, close],
            opponent_inputs,
        };
        Pawns { leader_stake: track.last().map_or(0.0, |&step| pawns.stake(step, race)), ..pawns }
    }

    pub fn track_steps(&self) -> &[Step] {
        &self.steps[self.in_yard..self.outside_home]
    }

    /// The turns that the player loses with the pawn on `step`.
    pub fn stake(&self, step: Step, race: &RaceTable) -> f32 {
        let mut steps = self.steps;
        if steps.contains(&race::tabled(step)) {
            let behind = steps.iter().filter(|own| own.0 < race::tabled(step).0).count();
            steps = from_fn(|nth| if nth == 0 { Step::YARD } else { self.steps[nth - usize::from(nth <= behind)] });
        }
        self.turns_lost(&steps, race)
    }

    /// The turns that the player loses if the pawns stand on `steps` instead.
    pub fn turns_lost(&self, steps: &Steps, race: &RaceTable) -> f32 {
        race.turns_left(steps).mean + self.delay - self.left.mean
    }
}
