//! Was it luck? Every player's chance at every roll, the luck of the roll, and what the move cost.
//!
//! No rule is applied here: the engine says what is legal, and what follows from it.

pub(crate) mod evaluator;
pub(crate) mod game;
mod json;
pub(crate) mod roll;

pub(crate) use evaluator::Evaluators;
pub(crate) use game::{GameAnalysis, analyse_rolls};
pub(crate) use json::analysis_json;
pub(crate) use roll::chances_in;
