//! A user's text and lists of words, as a message shows them.

use std::borrow::Cow;
use std::fmt;

/// The text with everything that a terminal would act on, or that would reorder or break
/// a line, replaced by a visible sign. It keeps the number of characters.
pub(crate) fn printable(text: &str) -> Cow<'_, str> {
    let sign = |character: char| match character {
        '\0'..='\x1F' => char::from_u32(0x2400 + u32::from(character)),
        '\x7F'..='\u{9F}' | '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}' | '\u{FFFE}' | '\u{FFFF}' => {
            Some(char::REPLACEMENT_CHARACTER)
        }
        _ => None,
    };
    if text.chars().any(|character| sign(character).is_some()) {
        Cow::Owned(text.chars().map(|character| sign(character).unwrap_or(character)).collect())
    } else {
        Cow::Borrowed(text)
    }
}

/// Like [`printable`], but tabs are kept.
pub(crate) fn printable_with_tabs(line: &str) -> String {
    line.split('\t').map(printable).collect::<Vec<_>>().join("\t")
}

/// A user's text in a message: cut short if it is long.
pub(crate) fn abridged(text: &str) -> Cow<'_, str> {
    const MAX_SHOWN: usize = 48;
    match text.char_indices().nth(MAX_SHOWN) {
        Some((end, _)) => Cow::Owned(format!("{}…", &text[..end])),
        None => Cow::Borrowed(text),
    }
}

/// Displays a user's text in backticks, abridged and printable.
pub(crate) struct Quoted<'a>(pub &'a str);

impl fmt::Display for Quoted<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "`{}`", printable(&abridged(self.0)))
    }
}

/// `a`, `a and b`, `a, b and c`, with `conjunction` in place of "and".
pub(crate) fn listed<T: fmt::Display>(items: impl IntoIterator<Item = T>, conjunction: &str) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match items.split_last() {
        None => String::new(),
        Some((only, [])) => only.clone(),
        Some((last, others)) => format!("{} {conjunction} {last}", others.join(", ")),
    }
}

/// `1 game`, `2 games`.
pub(crate) fn counted<N: fmt::Display + PartialEq + From<u8>>(count: N, noun: &str) -> String {
    let ending = if count == N::from(1) { "" } else { "s" };
    format!("{count} {noun}{ending}")
}
