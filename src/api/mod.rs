//! The library's public face: thin, opaque wrappers around the engine and the referee.

mod check;
mod game;
mod verdict;

pub use check::{check, check_with};
pub use game::{Game, GameError, Move};
