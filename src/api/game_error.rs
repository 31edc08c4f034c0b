//! Why a game cannot be set up or played.

use std::fmt;

use crate::diagnostic::Code;
use crate::engine::Seat;
use crate::text::{self, Quoted};

/// Why a [`Game`](crate::Game) cannot be set up or played as asked.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum GameError {
    /// The players are not two or more different seats of the board.
    Players,
    /// The roll breaks the rule that has this code.
    Illegal(Code),
    /// A player has too many pawns, a field is not on its pawn's way, or it has no room for all its pawns.
    Position,
    /// This seat has no player.
    NotPlayed(Seat),
    /// This seat cannot be given the first roll.
    Due(Seat),
    /// This word is the colour of none of these seats.
    UnknownSeat(String, Vec<Seat>),
    /// This word is no field.
    UnknownField(String),
}

impl fmt::Display for GameError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            GameError::Players => f.write_str("a game needs two or more different seats of its board"),
            GameError::Position => f.write_str("the pawns cannot stand so under these rules"),
            GameError::NotPlayed(seat) => write!(f, "{} is not one of the players", seat.default_label()),
            GameError::Due(seat) => {
                write!(f, "{} cannot begin: it has finished, or play has begun", seat.default_label())
            }
            GameError::UnknownSeat(word, seats) => {
                let seats = text::listed(seats.iter().map(|seat| seat.default_label()), "and");
                write!(f, "there is no seat {}; the seats are {seats}", Quoted(word))
            }
            GameError::UnknownField(word) => write!(f, "{} is no field, such as `yard`, `12` or `h1`", Quoted(word)),
            GameError::Illegal(code) => write!(f, "illegal play ({code}): {}", code.summary()),
        }
    }
}

impl std::error::Error for GameError {}
