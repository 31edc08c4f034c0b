//! The rows of a spreadsheet, and their cells as they were typed.

use std::ops::Range;

use crate::limits::Limit;
use crate::span::Span;
use crate::text;
use crate::{logs, notation};

pub(super) struct Row<'a> {
    text: &'a str,
    pub start: usize,
    /// Where the next row begins.
    pub next: usize,
    cells: Vec<Span>,
    /// A quote in it may yet be closed by text that has not arrived.
    pub has_open_quote: bool,
}

#[derive(Clone, Copy)]
pub(super) struct Cell<'a> {
    pub column: usize,
    pub span: Span,
    /// A quote in it is still doubled.
    pub text: &'a str,
}

impl<'a> Cell<'a> {
    /// The text before a byte, without its trailing blanks, and the text from there on.
    pub fn split_at(self, at: usize) -> (Cell<'a>, Cell<'a>) {
        let part = |range: Range<usize>| Cell { span: self.span.part(range.clone()), text: &self.text[range], ..self };
        (part(0..self.text[..at].trim_end().len()), part(at..self.text.len()))
    }
}

impl<'a> Row<'a> {
    /// A cursor whose first [`advance`](Self::advance) reads the row that begins at `start`.
    pub fn before(text: &'a str, start: usize) -> Row<'a> {
        Row { text, start, next: start, cells: Vec::new(), has_open_quote: false }
    }

    /// Reads the next row, and returns whether there is one. A line with a stray quote is one cell.
    pub fn advance(&mut self, separator: u8) -> bool {
        let (text, start) = (self.text, self.next);
        self.start = start;
        let split = logs::split_row(text, start, separator, &mut self.cells);
        self.has_open_quote = split.as_ref().is_err_and(|&quote| text.len() <= quote + Limit::LineBytes.max());
        let is_as_wide = |line: &str| line.split(char::from(separator)).count() >= self.cells.len().max(2);
        let end = match split {
            Ok(row)
                if row.long_quote.is_none() || !text[start..row.end].split(['\n', '\r']).skip(1).any(is_as_wide) =>
            {
                row.end
            }
            _ => {
                let end = text::line_end(text, start);
                self.cells = vec![Span::new(start, end)];
                end
            }
        };
        self.next = text::next_line_start(text, end);
        start < text.len()
    }

    /// Every cell, the empty ones too.
    pub fn cells(&self) -> impl Iterator<Item = Cell<'a>> + Clone {
        self.cells.iter().enumerate().map(|(column, &span)| {
            let span = as_typed(self.text, span);
            Cell { column, span, text: span.of(self.text) }
        })
    }

    pub fn filled(&self) -> impl Iterator<Item = Cell<'a>> + Clone {
        self.cells().filter(|cell| !cell.text.is_empty())
    }

    /// Whether it is empty or a comment. A row with rolls is none, nor is a spreadsheet's error such as `#REF!`.
    pub fn is_blank(&self) -> bool {
        let mut cells = self.filled();
        let is_comment = |first: Cell<'_>| first.text.starts_with('#') && !is_error_value(first.text);
        cells.next().is_none_or(is_comment) && !cells.any(|cell| notation::begins_with_a_roll(cell.text))
    }
}

/// `#REF!`, `#NAZWA?`, `#N/A`.
pub(super) fn is_error_value(cell: &str) -> bool {
    let is_upper_case = cell.starts_with('#') && !cell.contains(|letter: char| letter.is_lowercase() || letter == ' ');
    is_upper_case && (cell.ends_with(['!', '?']) || cell.starts_with("#N/"))
}

/// A cell without what programs put around it: `4.0`, `nan`, and the `'1-4` or `="1-4"` that keeps a move from
/// becoming a date.
fn as_typed(text: &str, cell: Span) -> Span {
    let written = cell.of(text);
    let typed = match written.as_bytes() {
        [b'\'', ..] => &written[1..],
        [b'=', b'"', ..] => written[1..].trim_matches('"'),
        [b'0'..=b'9', b'.' | b',', zeros @ ..] if !zeros.is_empty() && zeros.iter().all(|&zero| zero == b'0') => {
            &written[..1]
        }
        b"nan" | b"NaN" | b"NA" | b"N/A" | b"n/a" | b"null" | b"NULL" | b"None" => &written[..0],
        _ => return cell,
    };
    Span::within(text, typed)
}
