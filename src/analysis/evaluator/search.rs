//! Looks ahead over every face of the die, with each player choosing for their own chance.

use arrayvec::ArrayVec;
use rustc_hash::FxHashMap;

use super::features::FeatureCache;
use super::inputs::{Encoder, PositionInputs};
use super::net::Net;
use crate::engine::{Die, GameState, Outlook, Pawn, PerSeat, Play, Seat};

/// Each seat's chance to take the next open place. They add up to 1.
pub(crate) type Chances = PerSeat<f32>;

impl Chances {
    pub fn certain(winner: Seat) -> Chances {
        PerSeat::from_fn(|seat| f32::from(seat == winner))
    }

    fn mean(all: impl Iterator<Item = Chances>) -> Chances {
        let all: ArrayVec<_, 6> = all.collect();
        PerSeat::from_fn(|seat| all.iter().map(|chances| chances[seat]).sum::<f32>() / all.len() as f32)
    }
}

/// A play with the chances after it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct RatedPlay {
    pub play: Play,
    pub chances: Chances,
}

/// The legal plays for one die, best first. There is always one.
pub(crate) type RatedPlays = ArrayVec<RatedPlay, { 2 * Pawn::MAX + 1 }>;

/// The mean, over the faces, of the chances after the best play.
pub(crate) fn chances_after_best(faces: &[RatedPlays]) -> Chances {
    Chances::mean(faces.iter().map(|plays| plays[0].chances))
}

/// An expectimax search. A `depth` is the number of rolls that are searched before the net is asked.
#[derive(Clone, Copy)]
pub(crate) struct Lookahead<'a> {
    pub(super) encoder: &'a Encoder,
    pub(super) net: &'a Net,
}

impl<'a> Lookahead<'a> {
    pub fn search(self) -> Search<'a> {
        Search {
            lookahead: self,
            known: FxHashMap::default(),
            features: FeatureCache::default(),
            inputs: PositionInputs::new(),
        }
    }
}

/// The transposition table is cleared at this size. A game hardly ever returns to states that are older.
const MAX_KNOWN: usize = 3_500;

/// Searches in one game, with their transposition table: most passes lead to one state, and so do two rolls in either
/// order.
pub(crate) struct Search<'a> {
    lookahead: Lookahead<'a>,
    /// By state and depth.
    known: FxHashMap<(Outlook, u8), Chances>,
    features: FeatureCache,
    /// Those of the state that was evaluated last.
    inputs: PositionInputs,
}

impl Search<'_> {
    /// Every legal play for each face, lowest face first.
    pub fn rate_faces(&mut self, state: &GameState, seat: Seat, depth: u8) -> ArrayVec<RatedPlays, 6> {
        let rate_face = |die| {
            let rate = |play| RatedPlay { play, chances: self.after(state, play, depth) };
            let mut plays: RatedPlays = state.legal_plays(seat, die).map(rate).collect();
            plays.sort_by(|one, other| other.chances[seat].total_cmp(&one.chances[seat]));
            plays
        };
        Die::faces().map(rate_face).collect()
    }

    /// The chances before the next roll. Where several players may make it, each is as likely to.
    pub fn chances(&mut self, state: &GameState, depth: u8) -> Chances {
        if let Some(last) = state.racing().single() {
            return Chances::certain(last);
        }
        let Some(seat) = state.due().single() else {
            let begun_by = |seat| {
                let mut begun = state.clone();
                begun.hand_turn_to(seat);
                self.chances(&begun, depth)
            };
            let due = state.due();
            return if due.is_empty() { Chances::default() } else { Chances::mean(due.iter().map(begun_by)) };
        };
        let Some(depth) = depth.checked_sub(1) else {
            return self.evaluate(state);
        };
        // Beyond the first roll, only the move that looks best is followed.
        let after_best = |die| {
            let mut plays = state.legal_plays(seat, die);
            let play = match (plays.next(), plays.next()) {
                (Some(only), None) => only,
                _ if depth == 0 => return self.best(state, seat, die, 0).chances,
                _ => self.best(state, seat, die, 0).play,
            };
            self.after(state, play, depth)
        };
        Chances::mean(Die::faces().map(after_best))
    }

    /// Of equally good plays, the first that the engine lists.
    pub fn best(&mut self, state: &GameState, seat: Seat, die: Die, depth: u8) -> RatedPlay {
        let rated =
            state.legal_plays(seat, die).map(|play| RatedPlay { play, chances: self.after(state, play, depth) });
        let best = rated.reduce(|best, next| if next.chances[seat] > best.chances[seat] { next } else { best });
        best.expect("a roll that moves nothing is a pass")
    }

    /// The chances after a play, legal or not, for the place that was open before it.
    pub fn after(&mut self, state: &GameState, play: Play, depth: u8) -> Chances {
        let mut next = state.clone();
        next.play(play);
        if next.has_finished(play.seat) {
            return Chances::certain(play.seat);
        }
        let key = (next.outlook(), depth);
        if let Some(&chances) = self.known.get(&key) {
            return chances;
        }
        let chances = self.chances(&next, depth);
        if self.known.len() == MAX_KNOWN {
            self.known.clear();
        }
        self.known.insert(key, chances);
        chances
    }

    fn evaluate(&mut self, state: &GameState) -> Chances {
        let seats = self.lookahead.encoder.encode(state, &mut self.features, &mut self.inputs);
        let mut chances = Chances::default();
        for (seat, share) in seats.into_iter().zip(self.lookahead.net.predict(&self.inputs)) {
            chances[seat] = share;
        }
        chances
    }
}
