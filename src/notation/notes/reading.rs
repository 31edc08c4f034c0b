//! What the grammar makes of each line of some notes.

use super::words;
use crate::notation::parse::for_each_item;
use crate::notation::parse::item::Item;
use crate::span::Span;
use crate::{language, text};

/// What the grammar takes a line for. Of several things in one line, the last in this list counts.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Reading {
    /// Tags, a comment, an opening, a position or a result.
    Other,
    Turns,
    Title,
    Faulty,
}

pub(super) struct ReadLines<'a> {
    /// The lines that are not blank, trimmed.
    pub lines: Vec<(&'a str, Reading)>,
    /// The colour and the name in each seat's tag.
    pub seat_tags: Vec<(&'a str, &'a str)>,
}

pub(super) fn read_lines(text: &str) -> ReadLines<'_> {
    let filled = text.split(['\n', '\r']).map(|line| line.trim_matches(text::is_blank)).filter(|line| !line.is_empty());
    let mut read = ReadLines { lines: filled.map(|line| (line, Reading::Other)).collect(), seat_tags: Vec::new() };
    for_each_item(text, |span, item| {
        let index = read.lines.partition_point(|(line, _)| Span::within(text, line).end() < span.start());
        let Some((line, reading)) = read.lines.get_mut(index) else { return };
        let own = match item {
            Item::Tag { name, value, .. } if language::colour_in_any_form(name.of(text)).is_some() => {
                return read.seat_tags.push((name.of(text), value.of(text)));
            }
            // In `6 wyjście 4` the grammar takes the word for a player.
            Item::Player if !text[span.end()..].starts_with(':') && words::is_known(span.of(text)) => Reading::Faulty,
            Item::Player => Reading::Turns,
            Item::Title => Reading::Title,
            Item::Fault(_) if !line.starts_with(['[', '{']) => Reading::Faulty,
            _ => Reading::Other,
        };
        *reading = own.max(*reading);
    });
    read
}
