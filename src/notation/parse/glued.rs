//! Rolls that a missing or mistyped space has glued to their neighbour.

use nom::Parser;
use nom::combinator::all_consuming;
use nom::multi::many1_count;

use super::roll::{ParsedRoll, roll};

/// Longer text is not the result of one typo.
const MAX_CHARS: usize = 64;

/// Every way to read one written roll as two, with a space put in or put in place of one character.
pub(crate) fn as_two_rolls(written: &str) -> impl Iterator<Item = [ParsedRoll; 2]> {
    let whole = |text: &str| all_consuming(roll).parse(text.as_bytes()).ok().map(|(_, roll)| roll);
    let cuts = written.char_indices().take(MAX_CHARS).flat_map(|(at, next)| [(at, at), (at, at + next.len_utf8())]);
    cuts.filter_map(move |(end, start)| Some([whole(&written[..end])?, whole(&written[start..])?]))
}

/// The end of a player's spelling that reads as rolls: `6a` of `Ania6a`.
pub(crate) fn glued_rolls(spelling: &str) -> Option<&str> {
    let mut ends = spelling.char_indices().take(MAX_CHARS).map(|(at, _)| &spelling[at..]);
    ends.find(|end| all_consuming(many1_count(roll)).parse(end.as_bytes()).is_ok())
}
