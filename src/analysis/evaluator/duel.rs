//! The danger that one pawn is in from one opposing pawn: a table that is worked out with the engine.
//!
//! It is unknown how often each of the two will move, so the danger is estimated in eight scenarios, one a lane: from
//! a victim that stands still to one that runs, and from the next rolls to the whole way home.

use wide::f32x8;

use super::race::tabled;
use crate::engine::{Die, GameState, Pawn, PawnMove, Position, Rules, Seat, SeatSet, Step};

/// For each scenario, the victim's share of the rolls, and how much less each later roll counts.
const VICTIM_ROLLS: f32x8 = f32x8::from_array([0.0, 0.0, 0.25, 0.5, 0.5, 0.5, 0.8, 0.8]);
const DISCOUNTS: f32x8 = f32x8::from_array([0.5, 0.92, 0.85, 0.6, 0.88, 0.99, 0.8, 0.98]);
/// The scenario that comes nearest to what a pawn loses on its whole way.
pub(super) const WHOLE_WAY: usize = 5;

/// Entering is worth about this many fields.
const ENTRY_FIELDS: f32 = 8.0;

/// A pawn that goes round leads back to duels that a sweep has yet to reach.
const SWEEPS_WITH_GOING_ROUND: usize = 3;

const ATTACKER: Seat = Seat::RED;

pub(super) struct DuelTable {
    seats: usize,
    /// The steps of the yard and the track.
    steps: usize,
    /// The turns that the victim can expect to lose, in each scenario. They are ordered by the seats from the
    /// attacker's to the victim's, by the victim's step, and by the attacker's.
    dangers: Vec<f32x8>,
    /// In the same order, a bit for each number of pips with which the attacker captures, if nothing is in the way.
    shots: Vec<u8>,
}

impl DuelTable {
    /// `pace` is the turns that a field takes.
    pub fn new(rules: &Rules, pace: f32) -> DuelTable {
        let rules = Rules { pawns: 1, ..rules.clone() };
        let (seats, steps) = (usize::from(rules.seats), usize::from(rules.board().lap().0) + 1);
        let size = (seats - 1) * steps * steps;
        let mut table = DuelTable { seats, steps, dangers: vec![f32x8::ZERO; size], shots: vec![0; size] };
        let sweeps = if rules.board().goes_round() { SWEEPS_WITH_GOING_ROUND } else { 1 };
        for victim in (0..sweeps).flat_map(|_| rules.seats().skip(1)) {
            for victim_step in (0..steps as u8).rev().map(Step) {
                for attacker_step in (0..steps as u8).rev().map(Step) {
                    let players = SeatSet::only(ATTACKER).union(SeatSet::only(victim));
                    let mut position = Position::initial(&rules, players);
                    position.put(ATTACKER, Pawn::FIRST, attacker_step);
                    position.put(victim, Pawn::FIRST, victim_step);
                    table.solve(&GameState::from_position(&rules, players, position, &[]), victim, pace);
                }
            }
        }
        table
    }

    /// The dangers and the shots of a victim in the yard or on the track, by the step of the attacker.
    #[inline]
    pub fn against(&self, victim: Seat, victim_step: Step, attacker: Seat) -> (&[f32x8], &[u8]) {
        let start = self.start(victim, victim_step, attacker);
        (&self.dangers[start..start + self.steps], &self.shots[start..start + self.steps])
    }

    fn start(&self, victim: Seat, victim_step: Step, attacker: Seat) -> usize {
        let apart = victim.index() + if victim < attacker { self.seats } else { 0 } - attacker.index();
        ((apart - 1) * self.steps + usize::from(victim_step.0)) * self.steps
    }

    /// Fills in one duel from those in which a pawn has come further.
    fn solve(&mut self, state: &GameState, victim: Seat, pace: f32) {
        let [victim_step, attacker_step] = [victim, ATTACKER].map(|seat| state.position().step(seat, Pawn::FIRST));
        let later = |victim_at: Step, attacker_at: Step| {
            let is_over = state.board().is_home(victim_at.max(attacker_at));
            if is_over {
                f32x8::ZERO
            } else {
                self.against(victim, victim_at, ATTACKER).0[usize::from(attacker_at.0)] * DISCOUNTS
            }
        };
        let end = |made: PawnMove| if state.is_repelled(made) { Step::YARD } else { tabled(made.to) };
        let (victim_share, attacker_share) = (VICTIM_ROLLS / 6.0, (f32x8::ONE - VICTIM_ROLLS) / 6.0);
        let (mut danger, mut standing, mut shots) = (f32x8::ZERO, f32x8::ZERO, 0);
        for die in Die::faces() {
            let moves = state.legal_moves(ATTACKER, die);
            match moves.last() {
                _ if moves.iter().any(|made| made.captures()) => {
                    danger += attacker_share * ((f32::from(victim_step.0) + ENTRY_FIELDS) * pace);
                    shots |= 1 << die.pips();
                }
                Some(made) => danger += attacker_share * later(victim_step, end(*made)),
                None => standing += attacker_share,
            }
            match state.legal_move(victim, Pawn::FIRST, die, None) {
                Some(made) => {
                    danger += victim_share * later(end(made), if made.captures() { Step::YARD } else { attacker_step })
                }
                None => standing += victim_share,
            }
        }
        let index = self.start(victim, victim_step, ATTACKER) + usize::from(attacker_step.0);
        self.dangers[index] = danger / (f32x8::ONE - standing * DISCOUNTS);
        self.shots[index] = shots;
    }
}
