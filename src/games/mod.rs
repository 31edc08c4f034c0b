//! The one loop: text in, judged games out. It does no I/O.

#[cfg(feature = "logs")]
mod formats;
#[cfg(feature = "logs")]
mod log_reader;
#[cfg(all(test, feature = "logs"))]
mod tests;

use std::ops::Range;

#[cfg(feature = "logs")]
pub(crate) use formats::ReadingOptions;

use crate::language::Language;
use crate::notation::NotationReader;
use crate::record::{GameReader, Record};
use crate::referee::{Detail, Options, Verdict};
use crate::span::{LineColumn, Locator};

/// The games of a text that holds only whole ones, each with its bytes and its verdict.
pub(crate) struct Games<'a> {
    text: &'a str,
    reader: Box<dyn GameReader>,
    options: Options,
    locator: Locator<'a>,
    /// The game that was read last, and its location.
    record: Record,
    read: Range<usize>,
    /// Where the next one begins.
    next: usize,
}

impl<'a> Games<'a> {
    /// `start` is the place of `text` in its file.
    pub fn new(text: &'a str, start: LineColumn, reader: Box<dyn GameReader>, options: &Options) -> Games<'a> {
        let mut record = Record::default();
        record.wants_comments = options.detail == Detail::Replay;
        let (options, locator) = (options.clone(), Locator::new(text, start));
        Games { text, reader, options, locator, record, read: 0..0, next: 0 }
    }

    /// The games of a text in the record notation.
    pub fn of_record(text: &'a str, start: LineColumn, options: &Options) -> Games<'a> {
        Games::new(text, start, Box::new(NotationReader), options)
    }

    /// Whether a game has passed a limit, after which nothing more is read.
    pub fn has_met_a_limit(&self) -> bool {
        self.record.limit.is_some()
    }

    /// That of the diagnostics.
    pub fn language(&self) -> Language {
        self.options.language
    }

    pub fn is_at_end(&self) -> bool {
        self.next == self.text.len() || self.has_met_a_limit()
    }

    /// The game that was read last.
    pub fn record(&self) -> &Record {
        &self.record
    }

    /// Reads the next game without judging it.
    pub fn next_record(&mut self) -> Option<&Record> {
        let start = (!self.is_at_end()).then_some(self.next)?;
        self.read = start..start + self.reader.read_game(&self.text[start..], &mut self.record);
        self.next = if self.reader.shares_text() { start } else { self.read.end };
        Some(&self.record)
    }
}

impl Iterator for Games<'_> {
    type Item = (Range<usize>, Verdict);

    fn next(&mut self) -> Option<(Range<usize>, Verdict)> {
        self.next_record()?;
        let range = self.read.clone();
        let verdict =
            Verdict::new(&self.record, &self.text[range.clone()], &self.options, || self.locator.locate(range.start));
        Some((range.start..self.next, verdict))
    }
}
