//! The limits on input, which keep time and memory bounded whatever a file holds.

use crate::language::{Language, say};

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
    pub const fn max(self) -> usize {
        match self {
            Limit::LineBytes => 1 << 20,
            Limit::GameBytes => 64 << 20,
            Limit::Rolls => 1_000_000,
            Limit::Tags => 1_000,
            Limit::JsonDepth => 128,
        }
    }

    /// The sentence which says that the limit is passed.
    pub fn complaint(self, language: Language) -> String {
        match self {
            Limit::LineBytes => say!(language, "limit-line"),
            Limit::GameBytes => say!(language, "limit-game"),
            Limit::Rolls => say!(language, "limit-rolls"),
            Limit::Tags => say!(language, "limit-tags"),
            Limit::JsonDepth => say!(language, "limit-depth"),
        }
    }
}

/// The most errors shown for one game.
pub(crate) const ERRORS_SHOWN: usize = 20;

/// The most warnings shown for one game.
pub(crate) const WARNINGS_SHOWN: usize = 1_000;
