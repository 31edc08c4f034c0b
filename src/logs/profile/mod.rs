//! How a program's logs are to be read.

mod file;
mod patterns;
mod text;

pub(crate) use patterns::{Marks, Patterns};

use super::claims::Dialect;
use super::columns::Columns;
use super::players;
use crate::engine::RulesText;

#[derive(Clone, Debug, Default)]
pub(crate) struct Profile {
    /// What to take from a folder. Empty for records.
    pub files: Vec<String>,
    /// The rules of a game that names none.
    pub rules: RulesText,
    pub dialect: Dialect,
    pub columns: Columns,
    pub patterns: Patterns,
}

impl Profile {
    /// The seats' labels, clockwise, in a game that names none.
    pub fn seat_labels(&self) -> Vec<String> {
        players::seat_labels(&self.dialect.seats)
    }
}
