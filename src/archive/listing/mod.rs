//! Lists games as a table, as CSV or as JSON Lines.

mod csv;
mod human;
mod row;

use std::io::{self, Write};

use self::csv::TagColumns;
pub(crate) use self::row::ListedGame;
use crate::language::Language;

/// Rows are buffered up to this count or size, because the columns and their widths are computed from them.
const PAGE_ROWS: usize = 2_000;
const PAGE_BYTES: usize = 2 << 20;

#[derive(Clone, Copy, Default, PartialEq, Eq, clap::ValueEnum)]
pub(crate) enum ListFormat {
    /// A table, with the players in the order of their places
    #[default]
    Human,
    /// A row for each player of each game, with a column for each tag
    Csv,
    /// One game a line
    Json,
}

pub(crate) struct ListWriter {
    format: ListFormat,
    language: Language,
    page: Vec<ListedGame>,
    bytes: usize,
    /// Chosen with the first page.
    columns: Option<TagColumns>,
}

impl ListWriter {
    pub fn new(format: ListFormat, language: Language) -> ListWriter {
        ListWriter { format, language, page: Vec::new(), bytes: 0, columns: None }
    }

    pub fn add(&mut self, out: &mut impl Write, game: ListedGame) -> io::Result<()> {
        if self.format == ListFormat::Json {
            serde_json::to_writer(&mut *out, &game)?;
            return writeln!(out);
        }
        self.bytes += game.text_len();
        self.page.push(game);
        if self.page.len() >= PAGE_ROWS || self.bytes >= PAGE_BYTES { self.flush(out) } else { Ok(()) }
    }

    /// Writes the buffered rows.
    pub fn flush(&mut self, out: &mut impl Write) -> io::Result<()> {
        let page = std::mem::take(&mut self.page);
        let is_first = self.columns.is_none();
        let columns = self.columns.get_or_insert_with(|| TagColumns::of(&page));
        self.bytes = 0;
        match self.format {
            ListFormat::Human if !page.is_empty() => {
                out.write_all(human::rows(&page, is_first, self.language).as_bytes())
            }
            ListFormat::Csv => {
                if is_first {
                    columns.write_header(out)?;
                }
                page.iter().try_for_each(|game| columns.write_rows(out, game))
            }
            _ => Ok(()),
        }
    }
}
