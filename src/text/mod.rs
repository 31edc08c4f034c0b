//! Comparing and splitting the words that people type. Every layer may use this.

mod lines;
mod printing;

use std::ops::Range;

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

pub(crate) use lines::{count_line_ends, first_line_end, line_end, line_start, next_line_start};
pub(crate) use printing::{Quoted, abridged, counted, listed, printable, printable_with_tabs};

/// What word processors put in place of a typed dash.
pub(crate) const DASHES: [char; 3] = ['–', '—', '−'];

pub(crate) fn is_dash(character: char) -> bool {
    character == '-' || DASHES.contains(&character)
}

/// Whether a character is blank. A byte-order mark is, since joined files keep theirs.
pub(crate) fn is_blank(character: char) -> bool {
    character.is_whitespace() || character == '\u{FEFF}'
}

/// The items of a list, with their byte ranges. Blanks, commas, semicolons and bars separate them.
pub(crate) fn words(text: &str) -> impl Iterator<Item = (Range<usize>, &str)> {
    text.split(|character| is_blank(character) || matches!(character, ',' | ';' | '|'))
        .filter(|word| !word.is_empty())
        .map(move |word| {
            let start = word.as_ptr().addr() - text.as_ptr().addr();
            (start..start + word.len(), word)
        })
}

/// The text with its accents composed.
pub(crate) fn composed(text: &str) -> String {
    if text.is_ascii() { text.to_owned() } else { text.nfc().collect() }
}

/// A name with letter case, accent composition and the kind of blanks taken out of it.
pub(crate) fn fold(name: &str) -> String {
    let mut folded = String::with_capacity(name.len());
    for word in name.split(is_blank).filter(|word| !word.is_empty()) {
        if !folded.is_empty() {
            folded.push(' ');
        }
        if word.is_ascii() {
            folded.extend(word.bytes().map(|byte| char::from(byte.to_ascii_lowercase())));
        } else {
            // Upper case first, so that `ß` equals `SS`.
            folded.extend(word.chars().flat_map(char::to_uppercase).flat_map(char::to_lowercase).nfc());
        }
    }
    folded
}

/// The [`fold`] of a name, without its accents: `jas` for `Jaś`.
pub(crate) fn unaccented(name: &str) -> String {
    let base_letter = |letter| match letter {
        // These have no decomposition.
        'ł' => 'l',
        'ø' => 'o',
        'đ' => 'd',
        _ => letter,
    };
    if name.is_ascii() {
        return fold(name);
    }
    fold(name).nfd().filter(|&letter| !is_combining_mark(letter)).map(base_letter).collect()
}

/// `Czerwony` for `CZERWONY`.
pub(crate) fn capitalised(word: &str) -> String {
    let mut letters = word.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters.flat_map(char::to_lowercase)).collect()
}

/// Whether two names are the same once both are [folded](fold).
pub(crate) fn same_name(one: &str, other: &str) -> bool {
    let is_ascii_word = |name: &str| name.bytes().all(|byte| byte.is_ascii_graphic());
    let differ_at_once = matches!((one.as_bytes(), other.as_bytes()), ([left, ..], [right, ..])
        if left.is_ascii_graphic() && right.is_ascii_graphic() && !left.eq_ignore_ascii_case(right));
    if differ_at_once {
        false
    } else if is_ascii_word(one) && is_ascii_word(other) {
        one.eq_ignore_ascii_case(other)
    } else {
        fold(one) == fold(other)
    }
}

/// The one candidate that `word` is most likely a misspelling of.
pub(crate) fn closest<'a>(word: &str, candidates: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    const MAX_COMPARED: usize = 64;
    if word.is_empty() || word.len() > MAX_COMPARED {
        return None;
    }
    let word = fold(word);
    let tolerance = word.chars().count().div_ceil(3);
    let mut near: Vec<(usize, &str)> = candidates
        .into_iter()
        .filter(|candidate| candidate.len() <= 2 * MAX_COMPARED)
        .map(|candidate| (strsim::damerau_levenshtein(&word, &fold(candidate)), candidate))
        .filter(|&(distance, _)| distance <= tolerance)
        .collect();
    near.sort_unstable();
    near.dedup();
    match near[..] {
        [(best, _), (second, _), ..] if best == second => None,
        [(_, candidate), ..] => Some(candidate),
        [] => None,
    }
}

/// The length of the text that both begin with.
pub(crate) fn common_start(one: &str, other: &str) -> usize {
    let (left, right) = (one.as_bytes(), other.as_bytes());
    let words = left.as_chunks().0.iter().zip(right.as_chunks().0);
    let mut same = 0;
    for difference in words.map(|(&left, &right)| u64::from_le_bytes(left) ^ u64::from_le_bytes(right)) {
        if difference != 0 {
            return one.floor_char_boundary(same + difference.trailing_zeros() as usize / 8);
        }
        same += 8;
    }
    same += left[same..].iter().zip(&right[same..]).take_while(|(left, right)| left == right).count();
    one.floor_char_boundary(same)
}
