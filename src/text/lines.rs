//! Lines, which end with LF, CRLF or CR.

/// How many lines end in `text`. LF, CRLF and CR each end one.
pub(crate) fn count_line_ends(text: &str) -> usize {
    let bytes = text.as_bytes();
    let lone_returns = memchr::memchr_iter(b'\r', bytes).filter(|&at| bytes.get(at + 1) != Some(&b'\n'));
    memchr::memchr_iter(b'\n', bytes).count() + lone_returns.count()
}

/// Where the line that holds `offset` begins.
pub(crate) fn line_start(text: &str, offset: usize) -> usize {
    memchr::memrchr2(b'\n', b'\r', &text.as_bytes()[..offset]).map_or(0, |end| end + 1)
}

/// Where the line that holds `offset` ends, before its line end.
pub(crate) fn line_end(text: &str, offset: usize) -> usize {
    memchr::memchr2(b'\n', b'\r', &text.as_bytes()[offset..]).map_or(text.len(), |len| offset + len)
}

/// The line end that new lines of a text should get.
pub(crate) fn first_line_end(text: &str) -> Option<&'static str> {
    let rest = &text[line_end(text, 0)..];
    ["\r\n", "\r", "\n"].into_iter().find(|end| rest.starts_with(end))
}

/// Where the line after the one that holds `offset` begins, or else the end of the text.
pub(crate) fn next_line_start(text: &str, offset: usize) -> usize {
    let end = line_end(text, offset);
    end + first_line_end(&text[end..]).map_or(0, str::len)
}
