//! Places in text: byte ranges for the code, lines and columns for people.

use std::ops::Range;

use crate::text;

/// A byte range in one game's decoded text.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Span {
    start: u32,
    end: u32,
}

impl Span {
    /// The limit on a game's size keeps every offset far below 2³².
    pub const fn new(start: usize, end: usize) -> Span {
        Span { start: start as u32, end: end as u32 }
    }

    /// The place of `part`, which is a slice of `text`.
    pub fn within(text: &str, part: &str) -> Span {
        let start = part.as_ptr().addr() - text.as_ptr().addr();
        Span::new(start, start + part.len())
    }

    pub const fn start(self) -> usize {
        self.start as usize
    }

    pub const fn end(self) -> usize {
        self.end as usize
    }

    pub const fn len(self) -> usize {
        self.end().saturating_sub(self.start())
    }

    pub const fn range(self) -> Range<usize> {
        self.start()..self.end()
    }

    /// From the start of this span to the end of `last`.
    pub const fn through(self, last: Span) -> Span {
        Span { start: self.start, end: last.end }
    }

    /// A range that is counted from the start of this span.
    pub const fn part(self, range: Range<usize>) -> Span {
        Span::new(self.start() + range.start, self.start() + range.end)
    }

    /// The text that the span covers.
    pub fn of(self, text: &str) -> &str {
        text.get(self.range()).unwrap_or_default()
    }

    /// Like [`of`](Self::of), and quicker.
    pub fn bytes(self, text: &str) -> &[u8] {
        text.as_bytes().get(self.range()).unwrap_or_default()
    }

    /// The same span in a text that begins `offset` bytes later.
    pub fn moved_back(self, offset: usize) -> Span {
        Span { start: self.start.saturating_sub(offset as u32), end: self.end.saturating_sub(offset as u32) }
    }
}

/// A place in a file. Both count from 1, and columns count Unicode characters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct LineColumn {
    pub line: u64,
    pub column: u64,
}

impl LineColumn {
    pub const FIRST: LineColumn = LineColumn { line: 1, column: 1 };

    /// The place just past `text`, which begins here.
    pub fn after(self, text: &str) -> LineColumn {
        let characters = |part: &str| part.chars().count() as u64;
        match memchr::memrchr2(b'\n', b'\r', text.as_bytes()) {
            None => LineColumn { line: self.line, column: self.column + characters(text) },
            Some(last) => LineColumn {
                line: self.line + text::count_line_ends(text) as u64,
                column: 1 + characters(&text[last + 1..]),
            },
        }
    }
}

/// Finds the line and column of offsets. It is quickest when they come in order.
pub(crate) struct Locator<'a> {
    text: &'a str,
    first: LineColumn,
    offset: usize,
    place: LineColumn,
}

impl<'a> Locator<'a> {
    pub fn new(text: &'a str, first: LineColumn) -> Locator<'a> {
        Locator { text, first, offset: 0, place: first }
    }

    pub fn locate(&mut self, offset: usize) -> LineColumn {
        let mut offset = self.text.floor_char_boundary(offset);
        // A place inside a CRLF would count that line end twice.
        if self.text[..offset].ends_with('\r') && self.text[offset..].starts_with('\n') {
            offset -= 1;
        }
        if offset < self.offset {
            *self = Locator::new(self.text, self.first);
        }
        self.place = self.place.after(&self.text[self.offset..offset]);
        self.offset = offset;
        self.place
    }
}

/// A value, and where it is written.
#[derive(Clone, Debug, Default)]
pub(crate) struct Spanned<T> {
    pub span: Span,
    pub value: T,
}

/// The text with some spans replaced, which are in order. Of text that two of them cover, the first takes it.
pub(crate) fn apply_edits(text: &str, edits: &[(Span, String)]) -> String {
    let (mut new, mut copied) = (String::new(), 0);
    for (span, replacement) in edits {
        new.extend([&text[copied..span.start().max(copied)], replacement]);
        copied = span.end().max(copied);
    }
    new + &text[copied..]
}
