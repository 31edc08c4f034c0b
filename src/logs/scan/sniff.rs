//! How each format is known by its beginning.

use super::csv::header::Header;
use super::json::sniff;
use super::openspiel;
use crate::logs::format::InputFormat;
use crate::logs::profile::Profile;
use crate::logs::prose;
use crate::{notation, text};

impl InputFormat {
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
}

/// Whether text that no pattern matches is a record. A console's `[12:00:00]` would pass for a malformed tag.
fn has_a_record(head: &str) -> bool {
    let is_stamped = |line: &str| line.starts_with('[') && !line.contains('"');
    !notation::is_only_title_and_comments(head) && !head.lines().any(is_stamped)
}
