//! The one referee. It sets a game up, judges each claim, names the broken rule, and recovers.

mod advice;
mod as_played;
mod as_written;
mod assertions;
mod budget;
#[cfg(feature = "cli")]
mod by_cause;
mod checked;
#[cfg(feature = "cli")]
mod coverage;
mod judge;
mod marks;
mod omitted;
mod options;
mod play;
mod recovery;
mod replay;
mod result;
mod rules_search;
mod ruling;
mod script;
mod set_up;
mod shown;
mod verdict;

pub(crate) use as_written::judge_stood;
#[cfg(feature = "logs")]
pub(crate) use budget::Budget;
#[cfg(feature = "cli")]
pub(crate) use by_cause::{ByCause, CauseGroup, MAX_EXAMPLES};
pub(crate) use checked::Checked;
#[cfg(feature = "cli")]
pub(crate) use coverage::{Coverage, Covered};
pub(crate) use judge::judge_roll;
pub(crate) use marks::TableEvent;
pub(crate) use options::{Detail, KeptRecords, Options};
#[cfg(feature = "logs")]
pub(crate) use recovery::fit::{Measure, Misfit, misfit};
#[cfg(feature = "logs")]
pub(crate) use recovery::run_on::end_of_game;
pub(crate) use replay::{PlayedEvent, PlayedRoll, Replay, ReplayStep, Snapshot};
#[cfg(feature = "logs")]
pub(crate) use rules_search::{Candidate, RulesSearch, Scored};
pub(crate) use set_up::names::seats_for_names;
pub(crate) use set_up::{GameSetUp, SetUpStage};
pub use verdict::Verdict;
pub(crate) use verdict::{AsPlayed, JudgedGame};
