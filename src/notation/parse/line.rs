//! Classing a line by how it starts.

use nom::Parser;
use nom::branch::alt;
use nom::combinator::{not, peek, recognize, value, verify};
use nom::sequence::terminated;

use super::mark::{MarkWord, mark_word, unknown_roll};
use super::roll::roll_start;
use super::tag::tag_name;
use super::token::{Parsed, as_text, boundary, colon, gap, keyword};
use crate::record::Keyword;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum LineClass {
    /// Nothing but blanks and comments.
    Blank,
    Tag,
    ResultTag,
    Opening,
    Result,
    /// The keyword without its colon, which a title may begin with too.
    BareOpening,
    BareResult,
    /// A turn, a title or nonsense.
    Other,
}

/// The class of a line, from its first item on.
#[inline(always)]
pub(crate) fn classify(first_item: &[u8]) -> LineClass {
    match first_item {
        // Nearly every line of a numbered record.
        _ if first_item.first().is_some_and(u8::is_ascii_digit) => LineClass::Other,
        [] | [b'\n' | b'\r' | b'{', ..] => LineClass::Blank,
        [b'[', ..] if is_result_tag(first_item) => LineClass::ResultTag,
        [b'[', ..] => LineClass::Tag,
        [b'O' | b'o' | b'W' | b'w', ..] | [b'R' | b'r', _, b'S' | b's', ..] => classify_by_keyword(first_item),
        _ => LineClass::Other,
    }
}

fn classify_by_keyword(input: &[u8]) -> LineClass {
    match list_keyword(input) {
        Ok((rest, line)) if colon(rest).is_ok() => line,
        Ok((rest, LineClass::Opening)) if boundary(rest).is_ok() => LineClass::BareOpening,
        Ok((rest, _)) if boundary(rest).is_ok() => LineClass::BareResult,
        _ => LineClass::Other,
    }
}

/// The word that begins an opening or a result.
pub(crate) fn list_keyword(input: &[u8]) -> Parsed<'_, LineClass> {
    let opening = value(LineClass::Opening, alt((keyword("Opening"), keyword("Otwarcie"))));
    let result = value(LineClass::Result, alt((keyword("Result"), keyword("Wynik"))));
    alt((opening, result)).parse(input)
}

pub(crate) fn is_result_tag(input: &[u8]) -> bool {
    tag_name(input).is_ok_and(|(_, name)| Keyword::named(as_text(name)) == Some(Keyword::Result))
}

/// Succeeds, taking nothing, at what may follow a player: a roll, a `?` or `!left`.
#[inline(always)]
pub(super) fn turn_item(input: &[u8]) -> Parsed<'_, ()> {
    let left = value((), verify(mark_word, |&mark| mark == MarkWord::Left));
    alt((roll_start, peek(alt((unknown_roll, left))))).parse(input)
}

/// The keyword of a checkpoint, with its colon. Before a roll, the word is a player's name.
pub(super) fn position_keyword(input: &[u8]) -> Parsed<'_, &[u8]> {
    terminated(recognize(alt((keyword("Position"), keyword("Pozycja")))), (colon, not((gap, turn_item)))).parse(input)
}

/// Whether a line has no player, turn number or keyword at its front.
#[cfg(feature = "cli")]
pub(crate) fn begins_with_a_roll(line: &str) -> bool {
    turn_item(line.as_bytes()).is_ok()
}
