//! The smallest pieces of the notation.

use nom::branch::alt;
use nom::bytes::complete::{tag, take_till};
use nom::character::complete::char;
use nom::combinator::{not, value};
use nom::multi::many0_count;
use nom::sequence::preceded;
use nom::{IResult, Parser};

use crate::record::Keyword;
use crate::text;

/// The keyword of an opening, in English and in Polish. Unlike a [`Keyword`], it is no tag.
pub(crate) const OPENING: [&str; 2] = ["Opening", "Otwarcie"];

/// Errors carry nothing. `syntax_error.rs` works out what is wrong from the text.
pub(crate) type Parsed<'a, T> = IResult<&'a [u8], T, ()>;

pub(crate) const NO_MATCH: nom::Err<()> = nom::Err::Error(());

/// A parser that gives a [`Parsed`].
pub(crate) trait Parse<'a, T = ()>: Parser<&'a [u8], Output = T, Error = ()> {}

impl<'a, T, P: Parser<&'a [u8], Output = T, Error = ()>> Parse<'a, T> for P {}

/// Succeeds, taking nothing, if `condition` holds.
fn require(condition: bool, input: &[u8]) -> Parsed<'_, ()> {
    if condition { Ok((input, ())) } else { Err(NO_MATCH) }
}

pub(crate) fn is_line_end(byte: u8) -> bool {
    matches!(byte, b'\n' | b'\r')
}

pub(crate) fn at_line_end(input: &[u8]) -> bool {
    input.first().is_none_or(|&byte| is_line_end(byte))
}

/// Succeeds, taking nothing, at the end of a line or of the input.
pub(crate) fn line_end(input: &[u8]) -> Parsed<'_, ()> {
    require(at_line_end(input), input)
}

/// Repeats `item` until the line ends or it fails, and gives the count.
pub(crate) fn until_line_end<'a, T>(mut item: impl Parse<'a, T>) -> impl Parse<'a, usize> {
    many0_count(move |input| if at_line_end(input) { Err(NO_MATCH) } else { item.parse(input) })
}

/// The input from the end of its first line.
pub(crate) fn to_line_end(input: &[u8]) -> &[u8] {
    &input[memchr::memchr2(b'\n', b'\r', input).unwrap_or(input.len())..]
}

/// The input after the line end that it begins with.
pub(crate) fn past_line_end(input: &[u8]) -> &[u8] {
    match input {
        [b'\r', b'\n', rest @ ..] | [_, rest @ ..] => rest,
        [] => input,
    }
}

/// One character outside ASCII that `is_wanted`.
#[cold]
fn non_ascii(input: &[u8], is_wanted: fn(char) -> bool) -> Parsed<'_, ()> {
    let first = input[..input.len().min(4)].utf8_chunks().next().and_then(|chunk| chunk.valid().chars().next());
    first.filter(|&first| is_wanted(first)).map(|first| (&input[first.len_utf8()..], ())).ok_or(NO_MATCH)
}

// The classes of a byte, as bits.
const BLANK: u8 = 1;
const PUNCTUATION: u8 = 2;
const LINE_END: u8 = 4;
const COMMENT: u8 = 8;
/// It may begin a comment, but does not end a word: `Bot(1)`.
const BRACKET: u8 = 16;
const COLON: u8 = 32;
/// The first byte of a character outside ASCII, which may be a blank.
const NON_ASCII: u8 = 64;
const SEPARATOR: u8 = BLANK | PUNCTUATION;

const CLASSES: [u8; 256] = {
    let mut classes = [0; 256];
    let mut byte = 0;
    while byte < classes.len() {
        classes[byte] = match byte as u8 {
            b' ' | b'\t' | 0x0B | 0x0C => BLANK,
            b',' | b';' | b'|' => PUNCTUATION,
            b'\n' | b'\r' => LINE_END,
            b'#' | b'{' => COMMENT,
            b'(' => BRACKET,
            b':' => COLON,
            0xC0.. => NON_ASCII,
            _ => 0,
        };
        byte += 1;
    }
    classes
};

fn starts_with(input: &[u8], classes: u8) -> bool {
    input.first().is_some_and(|&byte| CLASSES[usize::from(byte)] & classes != 0)
}

/// Takes one blank, or one character of `classes`.
fn blank_or(input: &[u8], classes: u8) -> Parsed<'_, ()> {
    if !starts_with(input, BLANK | NON_ASCII | classes) {
        Err(NO_MATCH)
    } else if input[0].is_ascii() {
        Ok((&input[1..], ()))
    } else {
        non_ascii(input, text::is_blank)
    }
}

#[cold]
fn skip_blanks_or(mut input: &[u8], classes: u8) -> &[u8] {
    while let Ok((rest, ())) = blank_or(input, classes) {
        input = rest;
    }
    input
}

pub(crate) fn past_blanks(input: &[u8]) -> &[u8] {
    if starts_with(input, BLANK | NON_ASCII) { skip_blanks_or(input, BLANK) } else { input }
}

/// Blanks within a line, or nothing.
pub(crate) fn blanks(input: &[u8]) -> Parsed<'_, ()> {
    Ok((past_blanks(input), ()))
}

/// Skips whatever may appear between two items, besides comments.
pub(crate) fn past_separators(input: &[u8]) -> &[u8] {
    skip_blanks_or(input, SEPARATOR)
}

/// Succeeds, taking nothing, where an item may end.
pub(crate) fn boundary(input: &[u8]) -> Parsed<'_, ()> {
    require(input.is_empty() || blank_or(input, SEPARATOR | LINE_END | COMMENT | BRACKET).is_ok(), input)
}

/// The input from the next place where an item may end.
pub(crate) fn to_boundary(mut input: &[u8]) -> &[u8] {
    while boundary(input).is_err() {
        input = &input[1..];
    }
    input
}

/// A comment: from `#` to the end of the line, or between braces or round brackets on one line.
pub(crate) fn comment(input: &[u8]) -> Parsed<'_, ()> {
    let in_braces = (char('{'), take_till(|byte| byte == b'}' || is_line_end(byte)), char('}'));
    alt((value((), (char('#'), take_till(is_line_end))), value((), in_braces), in_brackets)).parse(input)
}

/// Brackets may nest. Before a colon they are a player's name.
fn in_brackets(input: &[u8]) -> Parsed<'_, ()> {
    const MAX_NESTED_LEN: usize = 200;
    let (first, _) = (char('('), take_till(|byte| byte == b')' || is_line_end(byte)), char(')')).parse(input)?;
    let mut depth = 0;
    let balanced = input.iter().take(MAX_NESTED_LEN).take_while(|&&byte| !is_line_end(byte)).position(|&byte| {
        depth += i32::from(byte == b'(') - i32::from(byte == b')');
        depth == 0
    });
    not(char(':')).parse(balanced.map_or(first, |last| &input[last + 1..]))
}

/// A comment in braces that closes only on a later line. It never holds a tag, an opening or a result, so a brace
/// that was left open cannot hide where a game ends.
pub(crate) fn wrapped_comment(input: &[u8]) -> Parsed<'_, ()> {
    const MAX_LEN: usize = 4 << 10;
    let (inner, _) = char('{').parse(input)?;
    let len = memchr::memchr2(b'{', b'}', &inner[..inner.len().min(MAX_LEN)]).ok_or(NO_MATCH)?;
    let mut tag_or_keyword = alt((value((), char('[')), preceded(alt((opening_keyword, result_keyword)), colon)));
    let mut later_lines = inner[..len].split(|&byte| is_line_end(byte)).skip(1);
    require(!later_lines.any(|line| tag_or_keyword.parse(past_separators(line)).is_ok()), input)?;
    value((), char('}')).parse(&inner[len..])
}

/// The input from the end of its first line, which a wrapped comment extends to the line where it closes.
pub(crate) fn to_wrapped_line_end(mut input: &[u8]) -> &[u8] {
    let is_tag = input.starts_with(b"[");
    loop {
        let end = to_line_end(input);
        let line = &input[..input.len() - end.len()];
        let Some(open) = memchr::memrchr2(b'{', b'}', line) else {
            return end;
        };
        let before = line[..open].rsplit(|&byte| byte == b'}' || (is_tag && byte == b']')).next().unwrap_or_default();
        let is_text = before.contains(&b'#') || (is_tag && line[open..].contains(&b']'));
        match wrapped_comment(&input[open..]) {
            Ok((rest, ())) if !is_text => input = rest,
            _ => return end,
        }
    }
}

/// Trivia: any separators and comments. It may be empty.
pub(crate) fn trivia(input: &[u8]) -> Parsed<'_, ()> {
    Ok((past_trivia(input), ()))
}

pub(crate) fn past_trivia(input: &[u8]) -> &[u8] {
    skip_trivia_with(input, alt((comment, wrapped_comment)))
}

/// Skips separators, and the comments that `comment` takes.
pub(crate) fn skip_trivia_with<'a>(input: &'a [u8], comment: impl Parse<'a>) -> &'a [u8] {
    const TRIVIA: u8 = SEPARATOR | COMMENT | BRACKET | NON_ASCII;
    match input {
        _ if !starts_with(input, TRIVIA) => input,
        [b' ', rest @ ..] if !starts_with(rest, TRIVIA) => rest,
        _ => skip_long_trivia(input, comment),
    }
}

#[cold]
fn skip_long_trivia<'a>(input: &'a [u8], comment: impl Parse<'a>) -> &'a [u8] {
    many0_count(alt((|input| blank_or(input, SEPARATOR), comment))).parse(input).map_or(input, |(rest, _)| rest)
}

/// Digits, as a number that stops growing before it would overflow.
#[inline(always)]
pub(crate) fn number(input: &[u8]) -> Parsed<'_, u64> {
    const MAX: u64 = u64::MAX / 10 - 1;
    let (mut rest, mut number) = match input {
        [first @ b'0'..=b'9', rest @ ..] => (rest, u64::from(first - b'0')),
        _ => return Err(NO_MATCH),
    };
    while let [digit @ b'0'..=b'9', after @ ..] = rest {
        number = MAX.min(number) * 10 + u64::from(digit - b'0');
        rest = after;
    }
    Ok((rest, number))
}

/// Digits, with 255 for any larger number: no die, field or pawn comes near it.
#[inline(always)]
pub(crate) fn small_number(input: &[u8]) -> Parsed<'_, u8> {
    // A branch on whether a field has one digit or two would often be mispredicted.
    if let Some(bytes) = input.first_chunk()
        && let [first @ ..10, second, third] = bytes.map(|byte| byte.wrapping_sub(b'0'))
        && second.max(third) > 9
    {
        let number = std::hint::select_unpredictable(second < 10, (10 * first).wrapping_add(second), first);
        return Ok((&input[1 + usize::from(second < 10)..], number));
    }
    number(input).map(|(rest, number)| (rest, u8::try_from(number).unwrap_or(u8::MAX)))
}

/// The `7.` or `7)` before a turn or a place.
#[inline(always)]
pub(crate) fn ordinal(input: &[u8]) -> Parsed<'_, u64> {
    match number(input)? {
        ([b'.' | b')', rest @ ..], number) => Ok((rest, number)),
        _ => Err(NO_MATCH),
    }
}

pub(crate) fn dash(input: &[u8]) -> Parsed<'_, ()> {
    match input {
        [b'-', b'>', rest @ ..] | [b'-', rest @ ..] => Ok((rest, ())),
        [0x80..=0xFF, ..] => non_ascii_dash(input),
        _ => Err(NO_MATCH),
    }
}

/// What a word processor makes of `-` and `->`.
#[cold]
fn non_ascii_dash(input: &[u8]) -> Parsed<'_, ()> {
    value((), alt((tag("–>"), tag("—>"), tag("–"), tag("—"), tag("−"), tag("→")))).parse(input)
}

/// The sign of a capture.
pub(crate) fn cross(input: &[u8]) -> Parsed<'_, ()> {
    alt((keyword("x"), value((), tag("×")))).parse(input)
}

/// A keyword in any letter case.
pub(crate) fn keyword<'a>(word: &'static str) -> impl Parse<'a> {
    move |input: &'a [u8]| match input.split_at_checked(word.len()) {
        Some((start, rest)) if start.eq_ignore_ascii_case(word.as_bytes()) => Ok((rest, ())),
        _ => Err(NO_MATCH),
    }
}

pub(crate) fn opening_keyword(input: &[u8]) -> Parsed<'_, ()> {
    alt(OPENING.map(keyword)).parse(input)
}

pub(crate) fn result_keyword(input: &[u8]) -> Parsed<'_, ()> {
    alt([Keyword::Result.name(), Keyword::Result.polish_name()].map(keyword)).parse(input)
}

/// One word that starts with a letter, up to a colon or a boundary. A round bracket does not end it: `Bot(1)`.
#[inline(always)]
pub(crate) fn word(input: &[u8]) -> Parsed<'_, &[u8]> {
    require(
        input.first().is_some_and(u8::is_ascii_alphabetic) || non_ascii(input, char::is_alphabetic).is_ok(),
        input,
    )?;
    let mut rest = &input[1..];
    while let [_, after @ ..] = rest
        && blank_or(rest, SEPARATOR | LINE_END | COMMENT | COLON).is_err()
    {
        rest = after;
    }
    Ok((rest, &input[..input.len() - rest.len()]))
}

/// A colon, perhaps after blanks.
pub(crate) fn colon(input: &[u8]) -> Parsed<'_, ()> {
    past_blanks(input).strip_prefix(b":").map(|rest| (rest, ())).ok_or(NO_MATCH)
}

/// Input that a parser has matched, as text. Every match ends between two characters.
pub(crate) fn as_text(matched: &[u8]) -> &str {
    str::from_utf8(matched).unwrap_or_default()
}
