//! What a source says about the state of a game, besides its rolls.

use arrayvec::ArrayVec;

use super::Mention;
use super::roll::{MoveClaim, Place};
use crate::engine::Pawn;
use crate::span::Span;

/// The ranking or its first places. With no places, it says that the game is unfinished on purpose.
#[derive(Clone, Debug, Default)]
pub(crate) struct ResultClaim {
    pub span: Span,
    pub places: Vec<Mention>,
    /// The game was stopped, and the table settled the places that the rules had not.
    pub is_stopped: bool,
    /// Players who never rolled are left out, as in a table that has a row for each roll.
    pub lists_only_rollers: bool,
}

/// Something that has to be true at its place among the rolls.
#[derive(Clone, Debug)]
pub(crate) struct Assertion {
    pub span: Span,
    pub claim: StateClaim,
}

#[derive(Clone, Debug)]
pub(crate) enum StateClaim {
    /// Where the pawns of some seats stand. Unless they `are_numbered`, they are listed in any order.
    Position { seats: Vec<SeatPawns>, are_numbered: bool },
    /// What the last roll sent to the yard. Unless the list `is_whole`, there may have been more.
    Victims { victims: Vec<Victim>, is_whole: bool },
    /// All that the player of the next roll can do with it.
    LegalMoves(Vec<MoveClaim>),
}

/// A player's pawns. Those that are not listed are in the yard.
#[derive(Clone, Debug)]
pub(crate) struct SeatPawns {
    pub player: Mention,
    pub places: ArrayVec<Place, { Pawn::MAX }>,
}

/// A captured pawn, as far as it is named.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Victim {
    pub player: Option<Mention>,
    pub pawn: Option<u8>,
}
