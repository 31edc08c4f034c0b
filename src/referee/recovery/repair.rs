//! One explanation of what happened at a roll that cannot be played.

use crate::engine::{Die, GameState, Play, Seat};
use crate::referee::script::ReplayPoint;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::referee) enum RepairKind {
    /// The die is right, and another legal move or a pass was made.
    OtherMove,
    /// The roll was played as it is written, against the rules.
    Stood,
    /// A program played the roll, or went on from the position, just as its log says.
    AsLogged,
    /// The move is right, and the die showed something else.
    OtherDie,
    /// A `?` was this roll.
    Remembered,
    /// This many written rolls were never made.
    Surplus(usize),
    /// The first rolls of the run were those of this player, who was due.
    MadeBy(Seat),
    /// This player was due and did not roll, or did not roll again.
    PassedOver(Seat),
    /// This player was due and has left the game.
    Left(Seat),
    /// The move was made by a pawn that the record had lost track of.
    StrayPawn,
    /// Rolls were made that the record does not have.
    Lost,
    /// The written roll with this index was another play, or none was made, or one is missing before it.
    Earlier { index: usize, instead: Option<Play> },
}

#[derive(Clone, Debug)]
pub(in crate::referee) struct Repair {
    pub kind: RepairKind,
    /// What is played in place of the written rolls up to `after`.
    pub plays: Vec<Play>,
    pub after: ReplayPoint,
}

/// Everything that a player can do with any roll. Passes with 1 to 5 have the same effect, so only the first is listed.
pub(in crate::referee) fn all_plays(state: &GameState, seat: Seat) -> impl Iterator<Item = Play> {
    let mut has_passed = false;
    Die::faces().flat_map(move |die| state.legal_plays(seat, die)).filter(move |play| {
        play.made.is_some() || play.die == Some(Die::SIX) || !std::mem::replace(&mut has_passed, true)
    })
}
