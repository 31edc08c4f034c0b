//! Puts findings into words for someone who knows only the board game.
//!
//! `narrator` formats a message with the names of one game. The other files choose the messages, and `assemble` makes
//! a diagnostic of them.

mod assemble;
mod assertions;
mod causes;
mod hints;
mod narrator;
mod reading;
mod record;
mod rolls;
mod turns;

pub(crate) use narrator::{LogNames, Narrator};
