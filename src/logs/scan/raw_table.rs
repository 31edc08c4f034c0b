//! Every value of a CSV or JSON log, whatever its column is called. `detect` looks for meaning in it.

use super::columns::Cell;
use crate::span::Span;

#[derive(Default)]
pub(crate) struct RawTable {
    /// The path of each column that a cell may name.
    pub paths: Vec<String>,
    pub rows: Vec<RawRow>,
    /// The key of a game's array of events.
    pub events_key: Option<String>,
    /// The key of an array that has the events of one turn.
    pub turn_key: Option<String>,
    /// The keys under which something looks like a roll and is not read as one, once for each time.
    pub stray_keys: Vec<String>,
}

pub(crate) struct RawRow {
    pub span: Span,
    /// It changes where the scanner parts games.
    pub game: usize,
    pub cells: Vec<Cell>,
}
