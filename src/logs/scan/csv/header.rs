//! Finds the row of a table that names its columns.

use std::ops::Range;

use super::cells::split_row;
use crate::limits::Limit;
use crate::logs::export_row;
use crate::logs::part::Part;
use crate::logs::profile::columns::{Columns, Role};
use crate::logs::value::{self, Escapes};
use crate::span::Span;

const SEPARATORS: [u8; 4] = [b',', b';', b'\t', b'|'];
/// How many rows may stand above the header.
const MAX_TITLE_ROWS: usize = 100;
/// What numpy writes before its header.
const NUMPY: &str = "# ";

/// The row that names the columns. Without such a row, they are named by their indices.
pub(crate) struct Header {
    pub separator: u8,
    pub names: Vec<String>,
}

/// A header and its bytes.
type PlacedHeader = (Header, Range<usize>);

impl Header {
    /// The row at the front of a text, and its length.
    fn new(text: &str, separator: u8) -> Option<(Header, usize)> {
        const MAX_COLUMNS: usize = 10_000;
        const MAX_MULTILINE_BYTES: usize = 2_000;
        let mut cells = Vec::new();
        let start = if text.starts_with(NUMPY) { NUMPY.len() } else { 0 };
        let row = split_row(text, start, separator, &mut cells).ok()?;
        let is_row =
            (2..=MAX_COLUMNS).contains(&cells.len()) && (row.long_quote.is_none() || row.end <= MAX_MULTILINE_BYTES);
        let names = cells.iter().map(|cell| Escapes::Csv.undo(cell.of(text)).into_owned());
        is_row.then(|| (Header { separator, names: names.collect() }, row.end))
    }

    /// The ways to split the row at the front of a text.
    fn all(text: &str) -> impl Iterator<Item = (Header, usize)> {
        let is_above_numbers = text.starts_with(NUMPY) && first_lines(text).nth(1).is_some_and(is_all_numbers);
        let separators = SEPARATORS.into_iter().chain(is_above_numbers.then_some(b' '));
        separators.filter_map(move |separator| Header::new(text, separator))
    }

    fn at_front(text: &str, columns: &Columns) -> Option<(Header, usize)> {
        let has_roll = |header: &Header| header.is_export() || header.places(columns)[Part::Roll as usize].is_some();
        Header::all(text).filter(|(header, _)| has_roll(header)).max_by_key(|(header, _)| header.names.len())
    }

    /// The header that a row is, if it names the column of the roll.
    pub fn with_roll(row: &str, columns: &Columns) -> Option<Header> {
        let header = Header::at_front(row, columns).map(|(header, _)| header);
        header.filter(|header| header.is_of_words() || index_of_roll(columns).is_none())
    }

    /// The first header that names the column of the roll.
    pub fn find_by_name(text: &str, columns: &Columns) -> Option<PlacedHeader> {
        if index_of_roll(columns).is_some()
            && let Some(numbered) = Header::of_bare_rows(text, 1)
        {
            return Some(numbered);
        }
        let mut found = line_starts(text)
            .filter_map(|at| Header::at_front(&text[at..], columns).map(|(header, len)| (header, at..at + len)));
        // A comment may list the columns, above the header itself.
        let first = found.next()?;
        let is_comment = text[first.1.start..].starts_with('#');
        Some(found.next().filter(|next| is_comment && !text[next.1.start..].starts_with('#')).unwrap_or(first))
    }

    /// The first header in a text, whatever its names: a row of words above rows as wide.
    pub fn find(text: &str, columns: &Columns) -> Option<PlacedHeader> {
        const ROWS_COMPARED: usize = 5;
        const MIN_BARE_ROWS: usize = 20;
        let above_a_table = |at: usize| {
            Header::all(&text[at..]).find_map(|(header, len)| {
                let words = header.names.iter().filter(|name| name.contains(char::is_alphabetic)).count();
                let rows = first_lines(&text[at + len..]).take(ROWS_COMPARED);
                let rows: Vec<Header> =
                    rows.map(|line| Some(Header::new(line, header.separator)?.0)).collect::<Option<_>>()?;
                let surplus = usize::from(header.separator != b'|' && text[at..].starts_with('"'));
                let is_as_wide =
                    |surplus: usize| rows.iter().all(|row| row.names.len() == header.names.len() + surplus);
                let is_table = (is_as_wide(0) || is_as_wide(surplus))
                    && !rows.iter().all(Header::is_of_words)
                    && (words >= 3 || words == header.names.len())
                    && header.is_of_words();
                is_table.then_some((header, at..at + len))
            })
        };
        Header::find_by_name(text, columns)
            .or_else(|| line_starts(text).find_map(above_a_table))
            .or_else(|| Header::of_bare_rows(text, MIN_BARE_ROWS))
    }

    /// Indices as names, for a text of rows that are alike from the first on, and mostly have a die.
    fn of_bare_rows(text: &str, fewest: usize) -> Option<PlacedHeader> {
        let start = line_starts(text).next()?;
        SEPARATORS.into_iter().find_map(|separator| {
            let rows = first_lines(text).take(fewest).map(|line| Some(Header::new(line, separator)?.0));
            let rows: Vec<Header> = rows.collect::<Option<_>>()?;
            let width = rows[0].names.len();
            let is_die = |index: usize| {
                let has_face = |row: &&Header| matches!(value::whole_number(&row.names[index]), Some(1..=6));
                2 * rows.iter().filter(has_face).count() >= fewest
            };
            let is_terse = |row: &Header| {
                row.names.iter().all(|cell| cell.split(' ').count() <= 2 || cell.starts_with(['[', '{']))
            };
            // pandas writes the indices of columns that have no names.
            let is_numbered = rows[0]
                .names
                .iter()
                .skip(usize::from(rows[0].names[0].is_empty()))
                .zip(0..)
                .all(|(name, index)| value::whole_number(name) == Some(index));
            let is_table = rows.len() == fewest
                && rows.iter().all(|row| row.names.len() == width && is_terse(row))
                && !rows[0].is_of_words()
                && (fewest == 1 || (0..width).any(is_die));
            let names = (0..width).map(|index| index.to_string()).collect();
            let len = first_lines(text).next().map_or(0, str::len);
            let has_header = is_numbered && (width > 3 || rows[0].names[0].is_empty());
            let (names, len) = if has_header { (rows[0].names.clone(), len) } else { (names, 0) };
            is_table.then_some((Header { separator, names }, start..start + len))
        })
    }

    fn is_of_words(&self) -> bool {
        self.names.iter().all(|name| value::whole_number(name).is_none())
    }

    /// Whether a text begins as a table does, rather than as a record whose rolls have commas between them.
    pub fn is_in(head: &str, columns: &Columns) -> bool {
        let is_of_a_record = |line: &str| {
            let first = first_cell(line);
            let words =
                first.trim_start_matches(|character: char| character.is_ascii_digit() || ".) ".contains(character));
            let is_turn = words.starts_with(char::is_alphabetic)
                && words.split_once(':').is_some_and(|(_, rolls)| {
                    rolls.trim_start().bytes().next().is_none_or(|byte| matches!(byte, b'1'..=b'6' | b'-'))
                });
            is_turn || first.starts_with(['[', '{']) || first.starts_with(NUMPY)
        };
        // A record with a title and a comment is told by its first turns. They are all that this looks at.
        let is_near = |line: &&str| !line.starts_with('#') && !line.starts_with('{');
        Header::find(head, columns).is_some_and(|(header, bytes)| {
            let (line, below) = (&head[bytes.clone()], &head[bytes.end..]);
            let parts = header.places(columns).iter().flatten().count();
            let has_tags_above = head[..bytes.end].lines().any(|line| line.starts_with('[') && line.contains('"'));
            let is_as_wide = |line: &&str| {
                Header::new(line, header.separator).is_some_and(|(row, _)| row.names.len() == header.names.len())
            };
            let fills_the_text = || 5 * first_lines(below).filter(is_as_wide).count() > 4 * first_lines(below).count();
            // A console may show a small table, and a record may have `Red 6, 3` on every line.
            let is_doubtful = header.separator == b'|' || line.is_empty() || (line.starts_with(NUMPY) && parts < 3);
            let is_turn = |line: &str| {
                let roll = first_cell(line).rsplit_once(' ').map_or("", |(_, roll)| roll);
                roll.starts_with(|first: char| first.is_ascii_digit()) && !roll.contains(':')
            };
            (line.starts_with(NUMPY) || !is_of_a_record(line))
                && !has_tags_above
                && (parts >= 2 || header.names.len() >= 3)
                && !first_lines(below).filter(is_near).take(3).any(is_of_a_record)
                && (!is_doubtful
                    || (fills_the_text() && (header.separator == b' ' || !first_lines(below).take(3).any(is_turn))))
        })
    }

    pub fn is_export(&self) -> bool {
        export_row::is_export(&self.names)
    }

    /// The index of the column that holds each part.
    pub fn places(&self, columns: &Columns) -> [Option<usize>; Part::COUNT] {
        let mut best: [Option<(u8, usize)>; Part::COUNT] = [None; _];
        for (index, name) in self.names.iter().enumerate() {
            if let Some(Role { part, rank }) = columns.role(name) {
                let place = &mut best[part as usize];
                *place = place.filter(|&(known, _)| known <= rank).or(Some((rank, index)));
            }
        }
        best.map(|place| place.map(|(_, index)| index))
    }
}

/// The index of the roll, where the profile names it so.
fn index_of_roll(columns: &Columns) -> Option<usize> {
    columns.named(Part::Roll)?.parse().ok()
}

/// The lines in which the header has to be, unless more text could change them.
pub(super) fn head(text: &str, is_last: bool) -> Option<&str> {
    let text = &text[..text.floor_char_boundary(Limit::LineBytes.max() + 1)];
    let end = filled_lines(text).nth(MAX_TITLE_ROWS).map(|line| Span::within(text, line).start());
    // Whether a line is filled shows only at its end.
    match end.filter(|&end| is_last || text[end..].contains(['\n', '\r'])) {
        Some(end) => Some(&text[..end]),
        None if is_last => Some(text),
        None => (text.len() + 4 > Limit::LineBytes.max()).then(|| &text[..text.rfind(['\n', '\r']).unwrap_or(0)]),
    }
}

/// Whether a line is only drawn, as under the header in Markdown.
pub(super) fn is_rule(line: &str) -> bool {
    line.bytes().all(|byte| b"|+-=: ".contains(&byte)) && (line.contains("--") || line.contains("=="))
}

fn first_cell(line: &str) -> &str {
    line.split(SEPARATORS.map(char::from)).next().unwrap_or_default().trim()
}

fn is_all_numbers(line: &str) -> bool {
    line.split(' ').all(|cell| cell.parse::<f64>().is_ok())
}

fn filled_lines(text: &str) -> impl Iterator<Item = &str> {
    let is_filled = |line: &&str| line.contains(|character: char| !matches!(character, ',' | ';' | '\t' | ' '));
    text.split(['\n', '\r']).filter(is_filled).filter(|line| !is_rule(line))
}

fn first_lines(text: &str) -> impl Iterator<Item = &str> {
    filled_lines(text).take(MAX_TITLE_ROWS)
}

fn line_starts(text: &str) -> impl Iterator<Item = usize> {
    first_lines(text).map(move |line| Span::within(text, line).start())
}
