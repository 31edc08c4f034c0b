//! What a format has to provide so that its games reach the referee.

use std::fmt;
use std::panic::RefUnwindSafe;

use super::Record;
use super::fault::NoGameReason;
use crate::engine::{Board, Field, Seat};

/// Reads the games of a text that holds only whole games.
pub(crate) trait GameReader: Send {
    /// Resets `record`, reads the game at the front of `text` into it, and returns how many bytes that took:
    /// at least one character. Spans count from the front of `text`.
    fn read_game(&mut self, text: &str, record: &mut Record) -> usize;

    /// Whether the game that was read last shares its bytes with the next, as in a log that is stored by columns.
    fn shares_text(&self) -> bool {
        false
    }
}

/// Cuts one file's text into runs of whole games, which several threads can then read.
pub(crate) trait Splitter: Send {
    /// Takes whole games from the front of `text`, which begins where the last split ended and may stop
    /// anywhere. It returns `None` if it needs more text. With `is_last` no more will come, because the file
    /// ends or a limit is passed, and it has to take everything.
    fn split(&mut self, text: &str, is_last: bool) -> Option<Split>;

    /// Whether the limit on a line's length holds in this format.
    fn has_lines(&self) -> bool {
        true
    }

    /// What was looked for, for the message about a file without a game.
    fn sought(&self) -> NoGameReason;
}

/// A run of whole games at the front of a text.
pub(crate) struct Split {
    pub len: usize,
    pub reader: Box<dyn GameReader>,
}

/// How a log writes fields, so that a diagnostic can write them the same way.
pub(crate) trait FieldNames: fmt::Debug + Send + Sync + RefUnwindSafe {
    fn name(&self, board: Board, seat: Seat, field: Field) -> String;
}
