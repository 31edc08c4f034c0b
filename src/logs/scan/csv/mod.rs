//! A header, and a row for each event.

pub(in crate::logs) mod cells;
pub(in crate::logs) mod header;
mod layout;

use self::cells::split_row;
use self::header::Header;
use self::layout::CsvLayout;
use super::lines::{self, Scanner};
use super::rows::RowReader;
use crate::limits::Limit;
use crate::logs::part::Part;
use crate::logs::splitter::GameSplitter;
use crate::logs::value;
use crate::record::{LogFault, SoughtInLog};
use crate::span::Span;

/// Telling whether a row is a header takes time. After this many were none, only the last header is known again.
const MAX_FAILED_TRIES: usize = 1_000;

pub(in crate::logs) struct CsvScanner {
    pub(super) rows: RowReader,
    layout: Option<CsvLayout>,
    header_line: String,
    /// The beginning has no header, so nothing can be read.
    has_no_header: bool,
    failed_tries: usize,
    cells: Vec<Span>,
}

impl CsvScanner {
    pub fn new(rows: RowReader) -> CsvScanner {
        let (layout, header_line, has_no_header, failed_tries, cells) = Default::default();
        CsvScanner { rows, layout, header_line, has_no_header, failed_tries, cells }
    }

    /// Takes the first header with the lines above it, and returns where the rows begin, once that is certain.
    fn first_header(&mut self, text: &str, at: usize, is_last: bool, splitter: &mut GameSplitter) -> Option<usize> {
        let head = header::head(&text[at..], is_last)?;
        let find = if self.rows.table.is_some() { Header::find } else { Header::find_by_name };
        let Some((header, line)) = find(head, &self.rows.columns.names) else {
            self.has_no_header = true;
            return Some(at);
        };
        let line = Span::new(at + line.start, at + line.end);
        self.take_header(header, text, line, splitter);
        let layout = self.layout.as_ref()?;
        if let Some(row) = text[at..line.start()].split(['\n', '\r']).find(|title| layout.is_row(title)) {
            splitter.fault(Span::within(text, row), LogFault::RowAboveHeader);
            splitter.end(line.start());
        }
        Some(line.end())
    }

    fn take_header(&mut self, header: Header, text: &str, line: Span, splitter: &mut GameSplitter) {
        splitter.end(line.start());
        splitter.forget_game_id();
        self.rows.expect_export(header.is_export(), splitter);
        if !header.is_export()
            && let Some(key) = self.rows.columns.missing(&header.names)
        {
            splitter.fault(line, LogFault::MissingColumn(key));
        }
        line.of(text).clone_into(&mut self.header_line);
        self.layout = Some(CsvLayout::new(header, &mut self.rows.columns));
    }

    /// Takes a row as a header if it is one, as where files were joined.
    #[cold]
    fn try_header(&mut self, text: &str, row: Span, splitter: &mut GameSplitter) -> bool {
        if row.of(text) == self.header_line {
            splitter.end(row.start());
            splitter.forget_game_id();
            return true;
        }
        let may_be_one = self.failed_tries < MAX_FAILED_TRIES;
        let header = may_be_one.then(|| Header::with_roll(row.of(text), &self.rows.columns.names)).flatten();
        self.failed_tries += usize::from(header.is_none());
        header.map(|header| self.take_header(header, text, row, splitter)).is_some()
    }

    fn row(&mut self, text: &str, row: Span, next: usize, splitter: &mut GameSplitter) {
        let Some(layout) = &mut self.layout else { return };
        let is_uneven = self.cells.len() != layout.names.len();
        if is_uneven && (row.of(text).starts_with('#') || self.cells.iter().all(|cell| cell.len() == 0)) {
            return;
        }
        let roll = layout.place(Part::Roll).and_then(|place| self.cells.get(place));
        if is_uneven || !roll.is_some_and(|roll| roll.bytes(text).first().is_none_or(u8::is_ascii_digit)) {
            let roll = roll.map(|cell| cell.of(text));
            if header::is_rule(row.of(text)) {
                return;
            }
            if !layout.has_rows {
                layout.allow_for_row_names(text, row, &self.cells);
            }
            let is_short = self.cells.len() < layout.names.len();
            if is_short && layout.hides_roll(row.of(text), roll) {
                return splitter.fault(row, LogFault::RollOutOfPlace);
            }
            let is_cut_off = is_short && row.end() == next && !layout.is_ragged;
            layout.is_ragged |= is_short;
            let surplus = self.cells.iter().skip(layout.names.len()).copied().find(|cell| cell.len() > 0);
            let has_word = roll.is_none_or(|roll| !value::is_nothing(roll) && value::whole_number(roll).is_none());
            let has_number = roll.and_then(value::whole_number).is_some();
            if (has_word || (surplus.is_some() && !has_number)) && self.try_header(text, row, splitter) {
                return;
            }
            match surplus {
                Some(cell) => return splitter.fault(cell, LogFault::SurplusCell),
                None if is_cut_off => return splitter.fault(row, LogFault::CutOff),
                None => {}
            }
        }
        let Some(layout) = &mut self.layout else { return };
        layout.has_rows = true;
        self.cells.resize(layout.row.len(), Span::new(row.end(), row.end()));
        for (cell, &value) in layout.row.iter_mut().zip(&self.cells) {
            cell.value = value;
        }
        self.rows.take(&layout.row, row, next, text, splitter);
    }
}

impl Scanner for CsvScanner {
    fn scan(&mut self, text: &str, mut at: usize, is_last: bool, splitter: &mut GameSplitter) -> usize {
        if self.layout.is_none() && !self.has_no_header {
            let Some(rows) = self.first_header(text, at, is_last, splitter) else {
                return at;
            };
            at = rows;
        }
        let Some(mut separator) = self.layout.as_ref().map(|layout| layout.separator) else {
            return lines::each_line(text, at, is_last, splitter, |_, _, _| ());
        };
        while at < text.len() && !splitter.is_stopped() && !self.rows.is_table_full() {
            let (end, fault) = match split_row(text, at, separator, &mut self.cells) {
                Err(quote) if !is_last && text.len() <= quote + Limit::LineBytes.max() => break,
                Err(quote) => (lines::line_end(text, quote), Some((quote, LogFault::OpenQuote))),
                Ok(row) => match row.long_quote {
                    Some(_) if !is_last && row.end == text.len() => break,
                    Some(quote) if self.layout.as_ref().is_some_and(|layout| layout.hides_rows(&text[at..row.end])) => {
                        (lines::line_end(text, quote), Some((quote, LogFault::RowsInQuote)))
                    }
                    _ => (row.end, None),
                },
            };
            if end - at > Limit::LineBytes.max() {
                lines::exceed_line(text, at, splitter);
                break;
            }
            let Some(next) = lines::next_line(text, end, is_last) else {
                break;
            };
            match fault {
                None => self.row(text, Span::new(at, end), next, splitter),
                Some((quote, fault)) => {
                    splitter.fault(Span::new(quote, end), if end == next { LogFault::CutOff } else { fault });
                }
            }
            separator = self.layout.as_ref().map_or(separator, |layout| layout.separator);
            splitter.advance(next);
            at = next;
        }
        at
    }

    fn sought(&self) -> SoughtInLog {
        SoughtInLog::Column(self.rows.columns.names.named(Part::Roll).map(str::to_owned))
    }
}
