//! The formats of input, and how each is known by its beginning.

use super::profile::Profile;
use super::prose;
use super::scan::csv::header::Header;
use super::scan::json::sniff;
use super::scan::openspiel;
use super::value::Escapes;
use crate::notation;
use crate::text;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum InputFormat {
    Ludo,
    Csv,
    Json,
    /// Any text, read with a profile's patterns.
    Lines,
    Openspiel,
}

impl InputFormat {
    /// How much of a text's beginning decides its format.
    pub const HEAD_BYTES: usize = 32 << 10;

    /// The format of a text, of which `HEAD_BYTES` or all must be given.
    pub fn of(text: &str, profile: &Profile) -> InputFormat {
        let head = text[..text.floor_char_boundary(InputFormat::HEAD_BYTES)].trim_start_matches(text::is_blank);
        let patterns = &profile.patterns.events;
        if openspiel::is_openspiel(head) {
            InputFormat::Openspiel
        } else if !patterns.is_empty() && head.split(['\n', '\r']).any(|line| profile.patterns.has_event(line)) {
            InputFormat::Lines
        } else if sniff::begins_with_json(head) || sniff::is_mostly_json(head, &profile.columns) {
            InputFormat::Json
        } else if Header::is_in(head, &profile.columns) {
            InputFormat::Csv
        } else if !prose::is_prose(head) && (patterns.is_empty() || has_a_record(head)) {
            InputFormat::Ludo
        } else {
            InputFormat::Lines
        }
    }

    pub fn escapes(self) -> Escapes {
        match self {
            InputFormat::Csv => Escapes::Csv,
            InputFormat::Json => Escapes::Json,
            _ => Escapes::None,
        }
    }
}

/// Whether text that no pattern matches is a record. A console's `[12:00:00]` would pass for a malformed tag.
fn has_a_record(head: &str) -> bool {
    let is_stamped = |line: &str| line.starts_with('[') && !line.contains('"');
    !notation::holds_no_game(head) && !head.lines().any(is_stamped)
}
