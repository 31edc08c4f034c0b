//! An edit that a diagnostic suggests.

use super::Label;

/// An edit that would correct a game: text to write in place of a range of the file.
#[derive(Clone, Debug)]
pub struct Fix {
    /// Its remark introduces the edit.
    pub(crate) at: Label,
    pub(crate) text: String,
    pub(crate) is_certain: bool,
    /// Whether the old text has to be kept beside it.
    pub(crate) replaces_a_claim: bool,
}

impl Fix {
    /// The line and the column at which the range begins, from 1. Columns count Unicode characters.
    pub fn start(&self) -> (u64, u64) {
        (self.at.start.line, self.at.start.column)
    }

    /// The line and the column just past its end.
    pub fn end(&self) -> (u64, u64) {
        (self.at.end.line, self.at.end.column)
    }

    /// What is to stand there.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// Whether the text is only miswritten, and this repair alone makes the rest of the game replay.
    /// [`fix`](crate::fix()) makes only such edits.
    pub fn is_certain(&self) -> bool {
        self.is_certain
    }
}
