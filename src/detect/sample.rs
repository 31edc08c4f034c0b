//! The bounded part of the input that `detect` looks at.

use std::path::Path;

use super::tally::tally;
use crate::games::{Games, ReadingOptions};
use crate::logs::{GameShape, InputFormat, LogScan, Profile};
use crate::record::Record;

const MAX_FILES: usize = 200;
const MAX_RECORD_ROLLS: usize = 30_000;

/// The beginning of one file.
pub(super) struct SampleFile {
    pub name: String,
    /// Its bytes in the sample's text.
    pub start: usize,
    pub end: usize,
    pub is_whole: bool,
}

pub(crate) struct Sample {
    /// The files' texts, one after another.
    pub(super) text: String,
    pub(super) files: Vec<SampleFile>,
    /// That of the first file. Files in another are not taken.
    pub(super) format: InputFormat,
    /// What the user says that the format is.
    pub(super) given_format: Option<InputFormat>,
    /// Whether some of the input was left unread.
    pub(super) is_partial: bool,
}

impl Sample {
    pub fn new(given_format: Option<InputFormat>) -> Sample {
        Sample { text: String::new(), files: Vec::new(), format: InputFormat::Lines, given_format, is_partial: false }
    }

    pub fn is_empty(&self) -> bool {
        self.files.is_empty()
    }

    /// How many bytes of a further file are wanted. If none are, the sample counts as partial.
    pub fn make_room(&mut self) -> Option<usize> {
        // Most of a console's text may be drawings of the board.
        let max_bytes: usize = if self.format == InputFormat::Lines { 8 << 20 } else { 4 << 20 };
        let room = max_bytes.saturating_sub(self.text.len());
        self.is_partial |= self.files.len() == MAX_FILES || room < InputFormat::HEAD_BYTES;
        (!self.is_partial).then_some(room)
    }

    /// Takes the beginning of a file. It returns `false` for one in another format than the first.
    pub fn add(&mut self, name: String, text: &str, is_whole: bool, reading: &ReadingOptions) -> bool {
        let format = reading.format(text);
        if !self.is_empty() && format != self.format {
            return false;
        }
        self.format = format;
        let kept = &text[..text.floor_char_boundary(self.make_room().unwrap_or(0))];
        let (start, is_whole) = (self.text.len(), is_whole && kept.len() == text.len());
        self.is_partial |= !is_whole;
        // The part of a further file may be less than a game, and adds little.
        if !is_whole && kept.len() < start {
            return true;
        }
        self.text += kept;
        self.files.push(SampleFile { name, start, end: self.text.len(), is_whole });
        self.text.push('\n');
        true
    }

    pub(super) fn file_text(&self, file: &SampleFile) -> &str {
        &self.text[file.start..file.end]
    }

    /// The games of a file that the sample has whole. If it has none such, the first is taken as far as it goes.
    pub(super) fn games(&self, file: &SampleFile, reading: &ReadingOptions) -> Games<'_> {
        let text = self.file_text(file);
        let (games, _) = reading.games(text, file.is_whole);
        match text.rfind('\n') {
            Some(end) if games.is_at_end() && !file.is_whole => reading.games(&text[..end], true).0,
            _ => games,
        }
    }

    /// The games of a sample that says itself how it counts: records, our exports and OpenSpiel's logs.
    pub(super) fn own_records(&self, profile: &Profile) -> Option<Vec<Record>> {
        let first = self.file_text(self.files.first()?);
        let games = LogScan::new(self.format, profile).map(|mut scan| scan.games(first, true));
        if games.is_some_and(|games| games.iter().all(|game| game.shape == GameShape::Events)) {
            return None;
        }
        let reading = ReadingOptions { from: Some(self.format), ..ReadingOptions::default() };
        let (mut records, mut rolls) = (Vec::new(), 0);
        for file in &self.files {
            let mut games = self.games(file, &reading);
            while rolls < MAX_RECORD_ROLLS
                && let Some(record) = games.next_record()
            {
                rolls += record.roll_count() + 100;
                records.extend(record.first_item.map(|_| record.clone()));
            }
        }
        Some(records)
    }

    /// The patterns that would find files like these in a folder. Records need none.
    pub(super) fn file_patterns(&self) -> Vec<String> {
        let pattern = |file: &SampleFile| {
            let ending = Path::new(file.name.trim_end_matches(".gz").trim_end_matches(".zst")).extension()?.to_str()?;
            ending.chars().all(char::is_alphanumeric).then(|| format!("*.{ending}"))
        };
        let patterns: Vec<String> = tally(self.files.iter().filter_map(pattern)).into_keys().collect();
        if patterns == ["*.ludo"] { Vec::new() } else { patterns }
    }
}
