//! Players' figures and the dice audit.
//!
//! Each game is counted by itself, on any thread, and added to a [`Tally`] in the order of the input, on which the
//! ratings depend. The [`audit`] is worked out from it at the end.

pub(crate) mod audit;
mod counted;
#[cfg(feature = "cli")]
pub(crate) mod csv;
mod dice;
mod groups;
pub(crate) mod human;
pub(crate) mod json;
mod mean;
mod player;
mod rating;
mod significance;
mod tally;

pub(crate) use counted::CountedGame;
pub(crate) use groups::GroupBy;
pub(crate) use tally::Tally;
