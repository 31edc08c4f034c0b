//! How a program's logs are to be read.

pub(crate) mod columns;
mod columns_table;
pub(crate) mod dialect;
pub(crate) mod fields;
mod fields_table;
pub(crate) mod habits;
mod names;
pub(crate) mod parse;
pub(crate) mod patterns;
mod patterns_table;
mod write;

use self::columns::{ColumnName, Columns};
use self::dialect::Dialect;
use self::patterns::Patterns;
use super::part::Statement;
use crate::engine::RulesText;

/// How a program's logs are to be read: its columns, its numbering and its rules.
///
/// A profile is parsed from the TOML that [`detect`](crate::detect()) prints. The default one reads records, our own
/// exports, and logs whose columns have the usual names.
#[derive(Clone, Debug, Default)]
pub struct Profile {
    /// What to take from a folder. Empty for records.
    pub(crate) files: Vec<String>,
    /// The rules of a game that names none.
    pub(crate) rules: RulesText,
    pub(crate) dialect: Dialect,
    pub(crate) columns: Columns,
    pub(crate) patterns: Patterns,
    /// The file that it was read from. `detect` keeps what that says.
    pub(crate) written: toml::Table,
}

impl Profile {
    /// The columns that make statements. With no profile at all, `winner` and `ranking` are found by those names.
    pub(crate) fn stated_columns(&self) -> impl Iterator<Item = (Statement, ColumnName)> {
        let statements = self.columns.statements().iter();
        let named = statements.flat_map(|(statement, names)| names.iter().map(|name| (*statement, name.clone())));
        let usual = if self.columns.is_from_profile { &[][..] } else { &[Statement::Winner, Statement::Ranking] };
        let options = (0..u8::MAX).zip(&self.dialect.options);
        named
            .chain(usual.iter().map(|&statement| (statement, ColumnName::new(statement.name()))))
            .chain(options.map(|(index, option)| (Statement::Option(index), ColumnName::new(&*option.column))))
    }
}
