//! What the referee is told besides the record.

use crate::engine::RulesText;
use crate::language::Language;

#[derive(Clone, Debug, Default)]
pub(crate) struct Options {
    /// The rules of a game that names none.
    pub default_rules: RulesText,
    /// The seats' labels, clockwise, in a game that names none and has as many seats.
    pub default_seats: Vec<String>,
    /// Applied after the game's own rules.
    pub rules_override: RulesText,
    /// Labels that replace the game's own, to try another order of its seats.
    pub seats_override: Option<Vec<String>>,
    pub detail: Detail,
    /// Whether the replay of an invalid game goes on past its errors, as its source says that it was played.
    pub as_played: bool,
    pub kept_records: KeptRecords,
    /// The language of the diagnostics.
    pub language: Language,
}

/// How much of a game its verdict keeps.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Detail {
    /// Only what is wrong.
    #[default]
    Diagnostics,
    /// Also every roll as it was played, in a [`Replay`](super::Replay).
    Replay,
}

/// The games whose verdict keeps their record, so that they can be tried under other rules.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum KeptRecords {
    #[default]
    None,
    Invalid,
    Valid,
}
