//! Fits text into a width.

use std::borrow::Cow;

use textwrap::{Options, WordSplitter};
use unicode_width::UnicodeWidthChar;

const MAX_FONT_SIZE: i32 = 18;
const MIN_FONT_SIZE: i32 = 12;

/// The text in lines of at most `width` columns, broken at blanks where it has some. It never breaks at a roll's dash.
pub(crate) fn wrapped(text: &str, width: usize) -> impl Iterator<Item = Cow<'_, str>> {
    textwrap::wrap(text, Options::new(width).word_splitter(WordSplitter::NoHyphenation)).into_iter()
}

/// The text, cut short if even the smallest font is too large, and the font size at which it fits into `room`.
pub(super) fn fitted(mut text: String, room: i32) -> (String, i32) {
    let size = |text: &str| 100 * room / text.chars().map(hundredths_of_an_em).sum::<i32>().max(1);
    while size(&text) < MIN_FONT_SIZE {
        text.truncate(text.trim_end_matches('…').char_indices().next_back().map_or(0, |(last, _)| last));
        text.push('…');
    }
    let size = size(&text).min(MAX_FONT_SIZE);
    (text, size)
}

/// An SVG cannot measure its text, so this is an estimate, on the wide side, for a bold font without serifs.
fn hundredths_of_an_em(character: char) -> i32 {
    match character {
        'W' | 'M' | 'm' | 'w' | '@' | '%' | 'Æ' | 'Œ' | 'æ' | 'œ' | '…' => 100,
        'i' | 'j' | 'l' | 'ł' | 'I' | 'f' | 't' | 'r' | ' ' | '.' | ',' | '\'' | '-' | '(' | ')' => 40,
        '\0'..='\u{24F}' if character.is_uppercase() => 78,
        '\0'..='\u{24F}' => 62,
        _ if character.width() == Some(0) => 0,
        '\u{370}'..='\u{52F}' => 90,
        _ => 125,
    }
}
