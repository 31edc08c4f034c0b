//! What a JSON log has that is no JSON: a logger's prefixes, lines of prose, and malformed text.

use super::cells::PendingRow;
use super::tokens::{Cursor, JsonResult, Stop};
use super::tree::Kind;
use super::{JsonScanner, sniff};
use crate::logs::profile::patterns::Marks;
use crate::logs::scan::columns::{Cell, ColumnId};
use crate::logs::scan::lines;
use crate::logs::splitter::GameSplitter;
use crate::record::{JsonExpected, LogFault};
use crate::span::Span;
use crate::text;

/// What a log has besides JSON. Its first line settles whether it may have anything.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum OtherText {
    #[default]
    Unknown,
    /// Nothing, so any other text is malformed.
    None,
    Lines,
    Prefixes,
}

impl JsonScanner {
    /// Reads a value that is in no other, or a line of other text.
    pub(super) fn outermost(&mut self, cursor: &mut Cursor<'_>, splitter: &mut GameSplitter) -> JsonResult<()> {
        const MAX_SNIFFED: usize = 4096;
        if cursor.peek()? == b',' {
            cursor.at += 1;
            return Ok(());
        } else if self.other_text == OtherText::None {
            return self.outermost_value(cursor, splitter);
        }
        let (text, start, is_first) = (cursor.text, cursor.at, self.other_text == OtherText::Unknown);
        let near_end = lines::line_end(&text[..text.floor_char_boundary(start + MAX_SNIFFED)], start);
        if near_end == text.len() && !self.is_last {
            return Err(Stop::Short);
        }
        let line = text[start..near_end].trim_end();
        if matches!(line, "{" | "[") || (is_first && line.starts_with('{')) || sniff::begins_with_json(line) {
            self.outermost_value(cursor, splitter)?;
            self.other_text = if is_first { OtherText::None } else { self.other_text };
            return Ok(());
        }
        if let Some(offset) = sniff::object_in(line) {
            cursor.at += offset;
            let word = last_word(text, Span::new(start, cursor.at));
            self.row.cells.push(Cell { column: ColumnId::TAG, value: word, item: 0, is_word: true });
            let read = self.outermost_value(cursor, splitter);
            self.row = PendingRow::default();
            if !matches!(read, Err(Stop::Malformed(..))) {
                return read.map(|()| self.other_text = OtherText::Prefixes);
            }
        }
        let end = lines::line_end(text, start);
        if end == text.len() && !self.is_last {
            return Err(Stop::Short);
        }
        if sniff::has_roll_key(&text[start..end], &self.rows.columns.names) {
            cursor.at = start + sniff::object_in(line).unwrap_or(0);
            let fault = cursor.value(0).err().filter(|stop| matches!(stop, Stop::Malformed(..)));
            return Err(fault.unwrap_or(Stop::Malformed(start, JsonExpected::Object)));
        }
        let (mut marks, span) = (Marks::default(), Span::new(start, start + line.len()));
        if self.rows.patterns.may_mark(text)(span) {
            self.rows.patterns.mark(span, text, &mut marks);
        }
        if marks.begins.is_some() {
            splitter.begin(span, line);
        }
        if marks.ends {
            splitter.end_marked(span, end);
        }
        self.other_text = if is_first { OtherText::Lines } else { self.other_text };
        cursor.at = end;
        Ok(())
    }

    fn outermost_value(&mut self, cursor: &mut Cursor<'_>, splitter: &mut GameSplitter) -> JsonResult<()> {
        if !matches!(cursor.peek()?, b'{' | b'[') {
            return Err(Stop::Malformed(cursor.at, JsonExpected::Object));
        }
        cursor.find_syntax()?;
        self.is_python = cursor.is_python;
        self.value(cursor, splitter)
    }

    /// Passes over text up to a line that may begin an event, and returns how far it came.
    pub(super) fn resync(&mut self, text: &str, at: usize, is_last: bool) -> usize {
        let bytes = text.as_bytes();
        let mut line_starts = memchr::memchr2_iter(b'\n', b'\r', &bytes[at..]).map(|len| at + len + 1);
        let takes_any = self.other_text == OtherText::Prefixes;
        let found = line_starts.find(|&start| bytes.get(start).is_some_and(|&byte| takes_any || byte == b'{'));
        self.is_resyncing = found.is_none();
        found.unwrap_or_else(|| if is_last { text.len() } else { text.floor_char_boundary(text.len() - 1).max(at) })
    }

    /// Reports malformed text at `fault`, and returns where the search for the next object begins.
    pub(super) fn report_syntax_error(
        &mut self,
        text: &str,
        step: usize,
        fault: usize,
        expected: JsonExpected,
        splitter: &mut GameSplitter,
    ) -> usize {
        let before = text[..fault].trim_end_matches(text::is_blank);
        let is_next_line =
            before.len() > step && text[fault..].starts_with('{') && text[..fault].ends_with(['\n', '\r']);
        if is_next_line {
            splitter.fault(last_character(before), LogFault::Json(JsonExpected::Closing));
        } else {
            splitter.fault(Span::new(fault, text.ceil_char_boundary(fault + 1)), LogFault::Json(expected));
        }
        self.frames.truncate(usize::from(self.frames.first().is_some_and(|frame| frame.kind == Kind::Array)));
        self.is_resyncing = true;
        // The fault may be the brace that begins the line after a half-written one.
        if fault > step { text.floor_char_boundary(fault - 1) } else { fault }
    }

    /// Reports what is left open where the text ends. All before `at` is read.
    pub(super) fn finish(&self, text: &str, at: usize, splitter: &mut GameSplitter) {
        splitter.check_size(text.len());
        let read = text.trim_end_matches(text::is_blank);
        if !splitter.is_stopped() && (read.len() > at || !self.frames.is_empty()) {
            splitter.fault(last_character(read), LogFault::CutOff);
        }
    }
}

/// The last word of a logger's prefix, which may be the kind of its event.
fn last_word(text: &str, prefix: Span) -> Span {
    let is_inside = |character: char| character.is_alphabetic() || character == '_';
    let head = prefix.of(text).trim_end_matches(|character| !is_inside(character));
    prefix.part(head.trim_end_matches(is_inside).len()..head.len())
}

fn last_character(text: &str) -> Span {
    Span::new(text.floor_char_boundary(text.len().saturating_sub(1)), text.len())
}
