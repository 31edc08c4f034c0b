//! The interface of a scanner, and the line handling that they share.

use wide::i8x16;

use crate::limits::Limit;
use crate::logs::splitter::GameSplitter;
use crate::record::SoughtInLog;
use crate::span::Span;
use crate::text;

pub(crate) trait Scanner: Send {
    /// Tells `splitter` what `text` holds from `at` on, and returns how far it came. Unless the text `is_last`,
    /// it stops before anything that more text could change.
    fn scan(&mut self, text: &str, at: usize, is_last: bool, splitter: &mut GameSplitter) -> usize;

    /// What was looked for, for the message about a log without a roll.
    fn sought(&self) -> SoughtInLog;
}

/// Calls `take` with each whole line from `at` on and the start of the next, and returns how far it came.
pub(crate) fn each_line(
    text: &str,
    mut at: usize,
    is_last: bool,
    splitter: &mut GameSplitter,
    mut take: impl FnMut(Span, usize, &mut GameSplitter),
) -> usize {
    while at < text.len() && !splitter.is_stopped() {
        let end = line_end(text, at);
        if end - at > Limit::LineBytes.max() {
            exceed_line(text, at, splitter);
        } else if let Some(next) = next_line(text, end, is_last) {
            take(Span::new(at, end), next, splitter);
            splitter.advance(next);
            at = next;
        } else {
            break;
        }
    }
    at
}

pub(super) fn exceed_line(text: &str, start: usize, splitter: &mut GameSplitter) {
    splitter.exceed(Span::new(start, text.ceil_char_boundary(start + 1)), Limit::LineBytes);
}

pub(super) fn line_end(text: &str, at: usize) -> usize {
    memchr::memchr2(b'\n', b'\r', &text.as_bytes()[at..]).map_or(text.len(), |len| at + len)
}

/// Where the next line begins after one that ends at `end`, if that is certain.
pub(super) fn next_line(text: &str, end: usize, is_last: bool) -> Option<usize> {
    match text.as_bytes()[end..] {
        [b'\r', b'\n', ..] => Some(end + 2),
        [] | [b'\r'] => is_last.then_some(text.len()),
        _ => Some(end + 1),
    }
}

/// A span without the blanks at its ends.
#[inline(always)]
pub(crate) fn trimmed(text: &str, span: Span) -> Span {
    let is_visible = |byte: Option<&u8>| byte.is_none_or(u8::is_ascii_graphic);
    let bytes = &text.as_bytes()[span.range()];
    if is_visible(bytes.first()) && is_visible(bytes.last()) {
        return span;
    }
    let rest = span.of(text).trim_start_matches(text::is_blank);
    let start = span.end() - rest.len();
    Span::new(start, start + rest.trim_end_matches(text::is_blank).len())
}

/// The 16 bytes from `at` on, to be compared at once. Those outside ASCII are negative, and those past the end are 0.
pub(super) fn block_at(bytes: &[u8], at: usize) -> i8x16 {
    #[cold]
    fn padded(bytes: &[u8], at: usize) -> i8x16 {
        i8x16::from_array(std::array::from_fn(|index| bytes.get(at + index).map_or(0, |byte| byte.cast_signed())))
    }
    let block = bytes.get(at..).and_then(<[u8]>::first_chunk::<16>);
    block.map_or_else(|| padded(bytes, at), |&block| wide::bytemuck::cast(block))
}
