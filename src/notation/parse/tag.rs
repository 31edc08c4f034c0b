//! Tags: `[Name "value"]`.

use std::borrow::Cow;

use nom::Parser;
use nom::branch::alt;
use nom::bytes::complete::{tag as literal, take, take_while1};
use nom::character::complete::char;
use nom::combinator::{not, opt, recognize, value, verify};
use nom::multi::many0_count;
use nom::sequence::{delimited, preceded, separated_pair, terminated};

use super::token::{Parse, Parsed, as_text, blanks, line_end, to_line_end};
use crate::record::Keyword;

#[derive(Clone, Copy)]
pub(super) struct TagParts<'a> {
    pub name: &'a str,
    /// With its escapes.
    pub value: &'a str,
    /// The tag is malformed, and this is its likeliest reading.
    pub is_salvaged: bool,
}

impl TagParts<'_> {
    pub fn is_result(&self) -> bool {
        Keyword::named(self.name) == Some(Keyword::Result)
    }
}

pub(super) fn tag(input: &[u8]) -> Parsed<'_, TagParts<'_>> {
    alt((well_formed, salvaged)).parse(input)
}

fn well_formed(input: &[u8]) -> Parsed<'_, TagParts<'_>> {
    let closed_by = |quote: fn(&[u8]) -> Parsed<'_, ()>| value((), (quote, blanks, char(']')));
    let quoted = alt((
        delimited(straight, text_until(straight), closed_by(straight)),
        // Curly quotes inside straight ones are text, unless no straight one closes the value.
        delimited(straight, text_until(alt((straight, closed_by(curly)))), closed_by(curly)),
        delimited(curly, text_until(closed_by(quote)), closed_by(quote)),
    ));
    separated_pair(verify(tag_name, |name: &[u8]| !name.is_empty()), blanks, quoted)
        .map(|(name, value)| TagParts { name: as_text(name), value: as_text(value), is_salvaged: false })
        .parse(input)
}

/// The opening bracket and the name, which may be empty.
pub(super) fn tag_name(input: &[u8]) -> Parsed<'_, &[u8]> {
    let blank = verify(recognize(blanks), |blanks: &[u8]| !blanks.is_empty());
    let end = alt((line_end, quote, value((), char(']')), value((), blank)));
    let name = many0_count(alt((letters, preceded(not(end), take(1usize)))));
    preceded((char('['), blanks), recognize(name)).parse(input)
}

/// Text on one line, up to an `end` that is not escaped.
fn text_until<'a>(end: impl Parse<'a>) -> impl Parse<'a, &'a [u8]> {
    let character = alt((literal(r#"\""#), literal(r"\\"), take(1usize)));
    recognize(many0_count(alt((letters, preceded(not(alt((line_end, end))), character)))))
}

/// Letters and digits end neither a name nor a value.
fn letters(input: &[u8]) -> Parsed<'_, &[u8]> {
    take_while1(|byte: u8| byte.is_ascii_alphanumeric()).parse(input)
}

fn quote(input: &[u8]) -> Parsed<'_, ()> {
    alt((straight, curly)).parse(input)
}

fn straight(input: &[u8]) -> Parsed<'_, ()> {
    value((), char('"')).parse(input)
}

fn curly(input: &[u8]) -> Parsed<'_, ()> {
    value((), alt((literal("“"), literal("”"), literal("„")))).parse(input)
}

/// A malformed tag takes the rest of its line up to a comment.
fn salvaged(input: &[u8]) -> Parsed<'_, TagParts<'_>> {
    let (rest, name) = tag_name(input)?;
    let name = name.strip_suffix(b":").or(name.strip_suffix(b"=")).unwrap_or(name);
    let line = as_text(&rest[..rest.len() - to_line_end(rest).len()]);
    let len = line.rfind(']').or_else(|| line.find('#')).unwrap_or(line.len());
    let is_wrapping = |character: char| character.is_whitespace() || "\"'“”„:=".contains(character);
    let value = line[..len].trim_start_matches(is_wrapping).trim_end_matches(is_wrapping);
    terminated(take(len), opt(char(']')))
        .map(|_| TagParts { name: as_text(name), value, is_salvaged: true })
        .parse(rest)
}

/// A tag's value without its escapes.
pub(crate) fn unescape(written: &str) -> Cow<'_, str> {
    if !written.contains('\\') {
        return Cow::Borrowed(written);
    }
    let mut value = String::with_capacity(written.len());
    let mut characters = written.chars().peekable();
    while let Some(character) = characters.next() {
        let escaped = characters.next_if(|&next| character == '\\' && matches!(next, '"' | '\\'));
        value.push(escaped.unwrap_or(character));
    }
    Cow::Owned(value)
}
