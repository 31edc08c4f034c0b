//! The limits on input, which keep time and memory bounded whatever a file holds.

use std::fmt;

/// A limit past which the rest of a file is left unread.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Limit {
    LineBytes,
    GameBytes,
    Rolls,
    Tags,
    JsonDepth,
}

impl Limit {
    /// The most that is allowed.
    pub const fn most(self) -> usize {
        match self {
            Limit::LineBytes => 1 << 20,
            Limit::GameBytes => 64 << 20,
            Limit::Rolls => 1_000_000,
            Limit::Tags => 1_000,
            Limit::JsonDepth => 128,
        }
    }
}

impl fmt::Display for Limit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Limit::LineBytes => "this line is longer than the limit of 1 MiB",
            Limit::GameBytes => "this game is longer than the limit of 64 MiB",
            Limit::Rolls => "this game has more than the limit of 1,000,000 rolls",
            Limit::Tags => "this game has more than the limit of 1,000 tags",
            Limit::JsonDepth => "this JSON is nested deeper than the limit of 128",
        })
    }
}

/// The most errors shown for one game.
pub(crate) const ERRORS_SHOWN: usize = 20;

/// The most warnings shown for one game.
pub(crate) const WARNINGS_SHOWN: usize = 1_000;
