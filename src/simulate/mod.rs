//! Seeded dice, and legal games that are played with them.
//!
//! A seed has to give the same games in every release. So each game has its own ChaCha stream, and the way
//! from its bits to dice and choices is written here, not left to a crate.

#[cfg(any(feature = "cli", test))]
mod games;
mod rng;

#[cfg(test)]
pub(crate) use games::random_game;
#[cfg(feature = "cli")]
pub(crate) use games::{play_game, seats_of};
pub(crate) use rng::SeededRng;
