//! Pawns that a rule sends back to the yard, though nobody captures them.

use std::cmp::Reverse;

use super::setting_values::{Capture, ThirdSix};
use super::{Die, GameState, Pawn, PawnMove, Play, Seat, Step};

/// A pawn that its own player's roll sends back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct SentBack {
    pub pawn: Pawn,
    /// Where it stood after the move.
    pub from: Step,
    pub offence: Offence,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Offence {
    MissedCapture,
    ThirdSix,
    /// It has landed on a protected opponent.
    Repelled,
}

/// The pawn that one roll has repelled, and another that it has cost as a penalty.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct SentBackPawns([Option<SentBack>; 2]);

impl SentBackPawns {
    pub fn iter(self) -> impl Iterator<Item = SentBack> + Clone {
        self.0.into_iter().flatten()
    }

    pub fn is_empty(self) -> bool {
        self.0.iter().all(Option::is_none)
    }
}

impl GameState {
    /// The pawns that a play would send back, if it were made now.
    #[inline(always)]
    pub fn sent_back_by(&self, play: Play) -> SentBackPawns {
        let repelled = play.made.filter(|&made| self.is_repelled(made));
        let repelled = repelled.map(|made| SentBack { pawn: made.pawn, from: made.to, offence: Offence::Repelled });
        let penalty = self.penalty(play).filter(|penalty| repelled.is_none_or(|first| first.pawn != penalty.pawn));
        SentBackPawns([repelled, penalty])
    }

    /// A pawn that is in its goal after the move is spared.
    #[inline(always)]
    pub(super) fn penalty(&self, Play { seat, die, made }: Play) -> Option<SentBack> {
        let die = die?;
        let (pawn, offence) = match made {
            None if self.is_forfeited(die) => (self.lost_to_third_six(seat)?, Offence::ThirdSix),
            _ if self.rules.capture == Capture::Penalty && !made.is_some_and(PawnMove::captures_opponent) => {
                (self.furthest_that_can_capture(seat, die)?, Offence::MissedCapture)
            }
            _ => return None,
        };
        let mut after = self.position;
        if let Some(made) = made {
            after.apply(made);
        }
        let from = after.step(seat, pawn);
        (from != Step::YARD && !self.is_in_goal(from)).then_some(SentBack { pawn, from, offence })
    }

    #[cold]
    fn lost_to_third_six(&self, seat: Seat) -> Option<Pawn> {
        match self.rules.third_six {
            ThirdSix::LoseLast => self.turn.last_moved,
            ThirdSix::LoseLeader => furthest(self.position.pawns(seat).filter(|&(_, step)| !self.is_in_goal(step))),
            ThirdSix::Normal | ThirdSix::Forfeit | ThirdSix::EndsTurn | ThirdSix::Undo => None,
        }
    }

    #[inline(never)]
    fn furthest_that_can_capture(&self, seat: Seat, die: Die) -> Option<Pawn> {
        let captures = self.legal_moves(seat, die).into_iter().filter(|legal| legal.captures_opponent());
        furthest(captures.map(|legal| (legal.pawn, legal.from)))
    }
}

/// Of several on one field, the lowest-numbered.
fn furthest(pawns: impl Iterator<Item = (Pawn, Step)>) -> Option<Pawn> {
    pawns.max_by_key(|&(pawn, step)| (step, Reverse(pawn))).map(|(pawn, _)| pawn)
}
