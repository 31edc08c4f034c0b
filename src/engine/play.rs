//! What a roll does.

use super::{Board, Die, GameState, Pawn, PawnSet, Route, Seat, Step};

/// A pawn's move, resolved against a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct PawnMove {
    pub seat: Seat,
    pub pawn: Pawn,
    pub from: Step,
    pub to: Step,
    pub route: Route,
    pub captured: PawnSet,
}

impl PawnMove {
    /// Whether any pawn is captured, be it the mover's own.
    pub fn captures(self) -> bool {
        !self.captured.is_empty()
    }

    pub fn captures_opponent(self) -> bool {
        !self.captured.not_of(self.seat).is_empty()
    }

    /// Whether the pawn goes back along the track. A bounce does not.
    pub fn is_backward(self, board: Board) -> bool {
        self.route.is_backward() && !board.is_home(self.from)
    }
}

/// A player's roll, with its move if it has one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Play {
    pub seat: Seat,
    /// Nothing for a roll that was not noted.
    pub die: Option<Die>,
    pub made: Option<PawnMove>,
}

impl GameState {
    /// The game after a play.
    pub fn after(&self, play: Play) -> GameState {
        let mut after = self.clone();
        after.play_in_any_turn(play);
        after
    }

    /// What a player can do with a die: each legal move, and then a pass if that is legal.
    pub fn legal_plays(&self, seat: Seat, die: Die) -> impl Iterator<Item = Play> + use<> {
        let moves = self.legal_moves(seat, die).into_iter().map(Some);
        moves.chain(self.may_pass(seat, die).then_some(None)).map(move |made| Play { seat, die: Some(die), made })
    }
}
