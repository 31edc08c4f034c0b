//! The patterns that find events in text, and the ends of games in any log.

use regex::Regex;

use crate::logs::part::Group;
use crate::logs::visible::VisibleLine;
use crate::logs::words::{GAME_ENDS, GAME_STARTS, Words};
use crate::span::Span;

#[derive(Clone, Debug, Default)]
pub(crate) struct Patterns {
    pub events: Vec<Regex>,
    pub game_start: Option<Regex>,
    pub game_end: Option<Regex>,
    /// The line or event before which a game's rolls only settle who begins.
    pub play_start: Option<Regex>,
    /// In CSV and JSON, a text value that makes its event a capture.
    pub capture: Option<Regex>,
    /// Whether the patterns see a line without its terminal escapes.
    pub strip_escapes: bool,
    /// Whether they miss the text that a carriage return has written over.
    pub skip_redrawn: bool,
}

/// Whether an event begins a game or its play, ends one, or is a capture.
#[derive(Clone, Copy, Default)]
pub(crate) struct Marks {
    /// The value that says so.
    pub begins: Option<Span>,
    pub starts_play: bool,
    pub ends: bool,
    pub captures: bool,
}

impl Patterns {
    /// A quick test of whether a value is worth handing to [`mark`](Self::mark).
    pub fn may_mark<'a>(&self, text: &'a str) -> impl Fn(Span) -> bool + use<'a> {
        let has_marks =
            [&self.game_start, &self.play_start, &self.game_end, &self.capture].into_iter().any(Option::is_some);
        // Nearly every value is told from the usual words by its length and its first letter.
        let is_initial = |byte: u8| matches!(byte | 0x20, b'g' | b'n' | b'h' | b's' | b'm' | b'e');
        let min_len = if has_marks { 1 } else { 6 };
        move |value| {
            value.end() >= value.start() + min_len
                && (has_marks || (value.len() <= 16 && is_initial(text.as_bytes()[value.start()])))
        }
    }

    /// Notes what one of an event's text values marks it as.
    #[cold]
    pub fn mark(&self, value: Span, text: &str, marks: &mut Marks) {
        let word = value.of(text);
        let matches = |pattern: &Regex| !word.is_empty() && pattern.is_match(word);
        let letters = || word.bytes().filter(|byte| !b"_- .".contains(byte)).map(|byte| byte.to_ascii_lowercase());
        // Each usual word has one of these, which is quicker to find.
        let may_be_usual = word.len() >= 6 && (word.contains("ame") || word.contains(['h', 'H', 'M']));
        let is_among = |words: Words| may_be_usual && words.iter().any(|known| letters().eq(known.bytes()));
        if self.game_start.as_ref().map_or_else(|| is_among(GAME_STARTS), matches) {
            marks.begins.get_or_insert(value);
        }
        marks.starts_play |= self.play_start.as_ref().is_some_and(matches);
        marks.ends |= self.game_end.as_ref().map_or_else(|| is_among(GAME_ENDS), matches);
        marks.captures |= self.capture.as_ref().is_some_and(matches);
    }

    /// A line as the patterns see it.
    pub fn visible<'a>(&self, line: &'a str) -> VisibleLine<'a> {
        if self.strip_escapes { VisibleLine::new(line) } else { VisibleLine::verbatim(line) }
    }

    pub fn has_event(&self, line: &str) -> bool {
        let line = self.visible(line);
        self.events.iter().any(|pattern| pattern.is_match(&line.text))
    }

    /// The patterns that have a group.
    pub fn with_group(&self, group: Group) -> impl Iterator<Item = &Regex> {
        self.events.iter().filter(move |pattern| pattern.capture_names().any(|name| name == Some(group.name())))
    }
}
