//! The one referee. It sets a game up from its tags, judges each claim, names the broken rule, and recovers.

mod as_written;
mod explain;
#[cfg(feature = "cli")]
pub(crate) mod fit;
mod judge;
mod log_pawns;
mod opening;
mod options;
mod other_rules;
mod play;
mod players;
mod position_tag;
mod recovery;
mod replay;
mod result;
mod ruling;
mod script;
mod slip;
mod style;
mod table;
mod tags;
mod verdict;

pub(crate) use as_written::play_as_written;
#[cfg(test)]
pub(crate) use judge::accept_long_style;
pub(crate) use judge::{Play, judge_roll};
pub(crate) use options::{Detail, Options};
pub(crate) use players::spelling_of;
pub(crate) use replay::{PlayedRoll, Replay, Snapshot};
pub(crate) use style::{long_style, short_style};
pub(crate) use table::{SetUp, Table};
pub(crate) use tags::is_usable_label;
pub use verdict::Verdict;
