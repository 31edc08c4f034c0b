//! The values in a log: numbers, words, and the ways of writing nothing.

use std::borrow::Cow;
use std::fmt;

use super::tagged::TaggedField;
use super::words::DENIALS;
use crate::record::CaptureClaim;
use crate::span::Span;
use crate::text;

/// How a format escapes its text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Escapes {
    None,
    Csv,
    Json,
}

impl Escapes {
    /// The text that stands between a value's quotes. A tagged field becomes a number, or a word with its number.
    pub fn undo(self, written: &str) -> Cow<'_, str> {
        match self {
            _ if written.bytes().all(|byte| byte.is_ascii_alphanumeric()) => Cow::Borrowed(written),
            Escapes::Csv | Escapes::Json if let Some(tagged) = TaggedField::new(written) => tagged.name(),
            Escapes::Csv if written.contains('"') => Cow::Owned(written.replace("\"\"", "\"")),
            Escapes::Json if written.contains('\\') => {
                serde_json::from_str(&format!("\"{written}\"")).map_or(Cow::Borrowed(written), Cow::Owned)
            }
            _ => Cow::Borrowed(written),
        }
    }
}

/// Reads `4`, `-1`, or `4.0` as a data frame writes it. A huge number is read as some other huge number.
#[inline(always)]
pub(crate) fn whole_number(text: &str) -> Option<i64> {
    let may_be_long = || text.starts_with(|first: char| first.is_ascii_digit() || first == '-');
    small_number(text.as_bytes()).map(i64::from).or_else(|| if may_be_long() { long_number(text) } else { None })
}

/// Reads one digit or two. Which it is, is as random as the dice, so that is worked out without a branch.
fn small_number(digits: &[u8]) -> Option<u8> {
    let (tens, ones) = (digits.first()?.wrapping_sub(b'0'), digits.last()?.wrapping_sub(b'0'));
    ((digits.len() <= 2) & (tens < 10) & (ones < 10)).then(|| tens * 10 * (digits.len() as u8 - 1) + ones)
}

#[cold]
fn long_number(text: &str) -> Option<i64> {
    const HUGE: i64 = 1 << 40;
    let (sign, mut rest) = match text.as_bytes() {
        [b'-', rest @ ..] => (-1, rest),
        rest => (1, rest),
    };
    let mut number = None;
    while let [digit @ b'0'..=b'9', after @ ..] = rest {
        number = Some((number.unwrap_or(0) * 10 + i64::from(digit - b'0')).min(HUGE));
        rest = after;
    }
    let is_whole =
        rest.is_empty() || matches!(rest, [b'.' | b',', b'0', zeros @ ..] if zeros.iter().all(|&digit| digit == b'0'));
    if is_whole { number.map(|number| sign * number) } else { number.and_then(|_| with_exponent(text)) }
}

/// Reads `6e0`, or `6.0e+00` as numpy writes it.
#[cold]
fn with_exponent(text: &str) -> Option<i64> {
    let number: f64 = text.parse().ok()?;
    (number.fract() == 0.0 && number.abs() < 1e12).then_some(number as i64)
}

/// The one number of a list such as `[4]`, as programs that could roll several dice write it. Any other text stays.
pub(crate) fn unlisted(text: &str) -> &str {
    let inner = text.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')).map(str::trim_ascii);
    inner.filter(|inner| whole_number(inner).is_some()).unwrap_or(text)
}

/// Splits `pawn_2` into `pawn_` and 2.
pub(crate) fn numbered_word(text: &str) -> Option<(&str, i64)> {
    let word = text.trim_end_matches(|character: char| character.is_ascii_digit());
    word.contains(char::is_alphabetic).then_some((word, whole_number(&text[word.len()..])?))
}

/// Whether a value says that there is none.
pub(crate) fn is_nothing(text: &(impl AsRef<[u8]> + ?Sized)) -> bool {
    let word = text.as_ref();
    word.first().is_none_or(|&first| may_begin_nothing(first) && (word == b"null" || is_word_for_nothing(word)))
}

pub(super) fn may_begin_nothing(first: u8) -> bool {
    const FIRSTS: [bool; 256] = {
        let (mut firsts, mut byte) = ([false; 256], 0);
        while byte < firsts.len() {
            firsts[byte] = matches!(byte as u8, b'-' | b'\\' | b'u' | b'n' | b'N' | b'<');
            byte += 1;
        }
        firsts
    };
    FIRSTS[usize::from(first)]
}

#[cold]
fn is_word_for_nothing(word: &[u8]) -> bool {
    matches!(word, b"-" | b"\\N" | b"undefined")
        || ["nan", "null", "none", "na", "n/a", "<na>", "nil"]
            .iter()
            .any(|known| known.as_bytes().eq_ignore_ascii_case(word))
}

pub(crate) fn is_true(text: &str) -> bool {
    text.eq_ignore_ascii_case("true")
}

/// Names and keys are too short to be worth a call to `memcmp` for each row.
#[inline(always)]
pub(crate) fn is_same_text(one: &[u8], other: &[u8]) -> bool {
    match one.len() {
        len if len != other.len() => false,
        0 => true,
        len @ 1..4 => [0, len / 2, len - 1].iter().all(|&at| one[at] == other[at]),
        4..=8 => one.first_chunk::<4>() == other.first_chunk() && one.last_chunk::<4>() == other.last_chunk(),
        _ => one == other,
    }
}

/// Whether two values are the same number or word.
pub(crate) fn is_same(one: &str, other: &str) -> bool {
    whole_number(one).map_or_else(|| one.eq_ignore_ascii_case(other), |number| whole_number(other) == Some(number))
}

/// Like [`is_same`], for two places in a text. Most values that are compared are dice.
#[inline(always)]
pub(crate) fn is_same_at(text: &str, one: Span, other: Span) -> bool {
    match (one.bytes(text), other.bytes(text)) {
        ([one @ ..=b'9'], [other]) => one == other,
        _ => is_same(one.of(text), other.of(text)),
    }
}

/// The nearest number that a claim can hold. No board or die has either end of the range.
pub(crate) fn clamped(number: i64) -> u8 {
    number.clamp(0, u8::MAX.into()) as u8
}

/// What a log calls a player or a field.
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) enum LoggedName {
    Number(i64),
    Word(String),
}

impl LoggedName {
    pub fn new(text: &str) -> LoggedName {
        whole_number(text).map_or_else(|| LoggedName::Word(text.to_owned()), LoggedName::Number)
    }

    pub fn number(&self) -> Option<i64> {
        match self {
            LoggedName::Number(number) => Some(*number),
            LoggedName::Word(_) => None,
        }
    }

    /// Whether a value, whose `number` is given if it is one, is this name.
    pub fn is(&self, text: &str, number: Option<i64>) -> bool {
        match self {
            LoggedName::Number(own) => number == Some(*own),
            LoggedName::Word(word) => number.is_none() && text::same_name(word, text),
        }
    }
}

impl fmt::Display for LoggedName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            LoggedName::Number(number) => number.fmt(f),
            LoggedName::Word(word) => word.fmt(f),
        }
    }
}

pub(crate) fn capture_claim(written: &str) -> CaptureClaim {
    let denies = match written.as_bytes() {
        [b'0'..=b'9', ..] => whole_number(written) == Some(0),
        [b'-', ..] => whole_number(written).is_some(),
        [b'[' | b'{' | b'(', inner @ .., b']' | b'}' | b')'] => inner.trim_ascii().is_empty(),
        b"true" | b"True" => false,
        b"false" | b"False" => true,
        _ => DENIALS.has(written),
    };
    if denies { CaptureClaim::CapturesNothing } else { CaptureClaim::Captures }
}
