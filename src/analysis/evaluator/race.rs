//! How many turns a player needs who has the board alone: a table that is worked out with the engine.
//!
//! Exact counts matter near the home, and a table of every position would have millions of rows. So it covers the
//! yard and as many of the last steps as fit. A pawn further back counts as standing on the first of those, with
//! the way there added at the usual pace.

use std::array::from_fn;
use std::ops::Range;

use arrayvec::ArrayVec;

use crate::engine::{Again, Die, GameState, Pawn, Play, Position, Rules, Seat, SeatSet, Step};

const MAX_ROWS: usize = 20_000;
/// Only a bounce, going round or a capture of an own pawn leads back, and needs more than one sweep.
const MAX_SWEEPS: usize = 100;
const TOLERANCE: f32 = 0.001;

const RUNNER: Seat = Seat::RED;

/// One player's steps, rearmost first, and then [`Step::MAX`] for each pawn that the rules leave out.
pub(super) type Steps = [Step; Pawn::MAX];

/// The turns until all pawns are home, the last one included.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct TurnsLeft {
    pub mean: f32,
    pub variance: f32,
}

pub(super) struct RaceTable {
    /// The turns that one field takes on the open track.
    pub pace: f32,
    /// The first step on the board that has rows of its own.
    first: Step,
    /// For each step of the rearmost pawn, the second from the rear, and so on: what it adds to a row's number, and
    /// the fields that it is short of the row.
    ranks: Box<[[(u32, u32); Pawn::MAX]; Step::MAX.0 as usize + 1]>,
    rows: Vec<TurnsLeft>,
}

/// A move between two rows, and the turns that it uses up.
#[derive(Clone, Copy)]
struct RaceMove {
    to: u32,
    cost: f32,
}

/// What the six faces do in one row.
#[derive(Clone, Default)]
struct RaceRolls {
    /// For each face that moves a pawn, its choices in the list of all moves.
    choices: Vec<Range<u32>>,
    /// For each other face, the turns that it uses up.
    waits: Vec<f32>,
}

impl RaceTable {
    pub fn new(rules: &Rules) -> RaceTable {
        let (pawns, last) = (usize::from(rules.pawns), rules.board().last().0);
        let rows = |steps: u8| binomial(usize::from(steps) + pawns, pawns);
        let steps = (1..=last).rfind(|&steps| rows(steps) <= MAX_ROWS).unwrap_or(1);
        let first = Step(last + 1 - steps);
        let slot = |step: u8| if step == 0 { 0 } else { usize::from(step.saturating_sub(first.0)) + 1 };
        let spare_pawns = pawns - rules.pawns_to_win();
        let rank = |step: u8, nth: usize| {
            let short = if step == 0 || nth < spare_pawns { 0 } else { first.0.saturating_sub(step) };
            if step > last { (0, 0) } else { (binomial(slot(step) + nth, nth + 1) as u32, short.into()) }
        };
        let ranks = Box::new(from_fn(|step| from_fn(|nth| rank(step as u8, nth))));
        let mut table = RaceTable { pace: pace(rules), first, ranks, rows: vec![TurnsLeft::default(); rows(steps)] };
        table.solve(rules);
        table
    }

    /// `steps` are those of one player's pawns, rearmost first.
    #[inline]
    pub fn turns_left(&self, steps: &[Step]) -> TurnsLeft {
        let (row, way) = self.locate(steps);
        let TurnsLeft { mean, variance } = self.rows[row as usize];
        // A turn's fields vary by about two thirds of their mean.
        TurnsLeft { mean: mean + way, variance: variance + 0.45 * way }
    }

    /// The row of some pawns, and the turns that they need to get to where the row has them.
    fn locate(&self, steps: &[Step]) -> (u32, f32) {
        let (mut row, mut short) = (0, 0);
        for (nth, &step) in steps.iter().enumerate() {
            let (rank, fields) = self.ranks[usize::from(step.count())][nth % Pawn::MAX];
            row += rank;
            short += fields;
        }
        (row, short as f32 * self.pace)
    }

    fn solve(&mut self, rules: &Rules) {
        let mut all_rolls = vec![RaceRolls::default(); self.rows.len()];
        let mut moves = Vec::new();
        let places: Vec<_> = [0].into_iter().chain(self.first.0..=rules.board().last().0).map(Step).collect();
        for_each_set(&places, usize::from(rules.pawns), &mut Vec::new(), &mut |steps| {
            let row = self.locate(steps).0;
            all_rolls[row as usize] = self.rolls_in(&solo_game(rules, steps), row, &mut moves);
        });
        for _ in 0..MAX_SWEEPS {
            let mut change = 0.0_f32;
            for (row, rolls) in all_rolls.iter().enumerate().rev().filter(|(_, rolls)| !rolls.choices.is_empty()) {
                let found = self.expectation(rolls, &moves);
                change = change.max((found.mean - std::mem::replace(&mut self.rows[row], found).mean).abs());
            }
            if change < TOLERANCE {
                break;
            }
        }
    }

    fn rolls_in(&self, state: &GameState, row: u32, moves: &mut Vec<RaceMove>) -> RaceRolls {
        let mut rolls = RaceRolls::default();
        let mut failed_tries = Vec::new();
        if state.is_over() {
            return rolls;
        }
        for die in Die::faces() {
            let (start, mut wait) = (moves.len() as u32, None);
            for play in state.legal_plays(RUNNER, die) {
                let mut next = state.clone();
                next.play(play);
                let (to, way) = self.locate(&sorted_steps(next.position(), RUNNER));
                match next.owed_again() {
                    again if to != row => moves.push(RaceMove { to, cost: way + f32::from(again.is_none()) }),
                    again => wait = Some((play, again)),
                }
            }
            let choices = start..moves.len() as u32;
            match wait {
                Some((play, Some(Again::Tries(_)))) if choices.is_empty() => failed_tries.push(play),
                Some((_, again)) if choices.is_empty() => rolls.waits.push(f32::from(again.is_none())),
                _ => rolls.choices.push(choices),
            }
        }
        if let Some(&pass) = failed_tries.first() {
            let cost = cost_of_a_try(state, pass, failed_tries.len() as f32 / 6.0);
            rolls.waits.extend(std::iter::repeat_n(cost, failed_tries.len()));
        }
        rolls
    }

    /// A face that moves nothing leads back to the same row, so the row's equation is solved for its own value.
    fn expectation(&self, rolls: &RaceRolls, moves: &[RaceMove]) -> TurnsLeft {
        let after = |made: &RaceMove| {
            let TurnsLeft { mean, variance } = self.rows[made.to as usize];
            TurnsLeft { mean: mean + made.cost, variance }
        };
        let best = |choices: &Range<u32>| {
            let choices = moves[choices.start as usize..choices.end as usize].iter().map(after);
            choices.min_by(|one, other| one.mean.total_cmp(&other.mean)).unwrap_or_default()
        };
        let outcomes: ArrayVec<_, 6> = rolls.choices.iter().map(best).collect();
        let count = outcomes.len() as f32;
        let mean = (outcomes.iter().map(|left| left.mean).sum::<f32>() + rolls.waits.iter().sum::<f32>()) / count;
        let moving: f32 = outcomes.iter().map(|left| left.variance + (left.mean - mean) * (left.mean - mean)).sum();
        TurnsLeft { mean, variance: (moving + rolls.waits.iter().map(|wait| wait * wait).sum::<f32>()) / count }
    }
}

/// The step that the tables have for a pawn: one that goes round is taken to have reached its start.
#[inline]
pub(super) fn tabled(step: Step) -> Step {
    if step == Step::BEFORE_START { Step::START } else { step }
}

/// A seat's steps in the tables, rearmost first.
#[inline]
pub(super) fn sorted_steps(position: &Position, seat: Seat) -> Steps {
    position.sorted_steps(seat).map(tabled)
}

fn solo_game(rules: &Rules, steps: &[Step]) -> GameState {
    let mut position = Position::initial(rules, SeatSet::only(RUNNER));
    for (pawn, &step) in rules.pawns().zip(steps) {
        position.put(RUNNER, pawn, step);
    }
    GameState::from_position(rules, SeatSet::only(RUNNER), position, &[RUNNER])
}

/// The share of rolls that end a turn on the open track, over the fields that a roll brings.
fn pace(rules: &Rules) -> f32 {
    let state = solo_game(&Rules { pawns: 1, ..rules.clone() }, &[Step(2)]);
    let ends_turn = |die: &Die| {
        let mut next = state.clone();
        if let Some(play) = state.legal_plays(RUNNER, *die).next() {
            next.play(play);
        }
        next.owed_again().is_none()
    };
    Die::faces().filter(ends_turn).count() as f32 / Die::faces().map(|die| f32::from(die.pips())).sum::<f32>()
}

/// The turns that one failed try uses up on average, where the share `failing` of all rolls fail.
fn cost_of_a_try(state: &GameState, pass: Play, failing: f32) -> f32 {
    let (mut next, mut all_failing) = (state.clone(), 1.0);
    while next.turn_number() == state.turn_number() {
        next.play(pass);
        all_failing *= failing;
    }
    all_failing * (1.0 - failing) / (failing * (1.0 - all_failing))
}

/// Visits each way to put `count` more pawns on `places`, rearmost first.
fn for_each_set(places: &[Step], count: usize, steps: &mut Vec<Step>, visit: &mut impl FnMut(&[Step])) {
    if count == 0 {
        return visit(steps);
    }
    for (index, &place) in places.iter().enumerate() {
        steps.push(place);
        for_each_set(&places[index..], count - 1, steps, visit);
        steps.pop();
    }
}

fn binomial(things: usize, taken: usize) -> usize {
    (0..taken).fold(1, |product, nth| product * things.saturating_sub(nth) / (nth + 1))
}
