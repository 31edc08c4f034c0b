//! The public API: thin, opaque wrappers around the engine and the referee.

#[cfg(feature = "analysis")]
mod analysis;
mod check;
mod game;
mod game_error;
#[cfg(feature = "logs")]
mod logs;
mod plays;
#[cfg(feature = "render")]
pub mod render;
mod rewrite;
#[cfg(feature = "render")]
mod scoresheet;
#[cfg(feature = "stats")]
mod stats;
mod verdict;

#[cfg(feature = "analysis")]
pub use analysis::Analyzer;
pub use check::{check, check_with};
pub use game::Game;
pub(crate) use game::placed;
pub use game_error::GameError;
#[cfg(feature = "logs")]
pub(crate) use logs::check_reading;
#[cfg(feature = "logs")]
pub use logs::{check_log, detect};
pub use plays::{Move, Roll};
pub use rewrite::{fix, format};
#[cfg(feature = "stats")]
pub use stats::Stats;
