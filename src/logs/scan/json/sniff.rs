//! JSON, or Python's `repr`, among other text: below a banner, or behind a logger's prefix.

use super::tokens::{Cursor, Stop};
use crate::logs::part::Part;
use crate::logs::profile::columns::Columns;
use crate::span::Span;

/// Where the first object with a quoted key begins in a line.
pub(super) fn object_in(line: &str) -> Option<usize> {
    const MAX_KEY_BYTES: usize = 256;
    memchr::memchr_iter(b'{', line.as_bytes()).find(|&at| {
        let mut cursor =
            Cursor { is_python: true, ..Cursor::new(&line[..line.floor_char_boundary(at + MAX_KEY_BYTES)], at + 1) };
        cursor.peek() == Ok(b'"') && cursor.member(true, true).is_ok()
    })
}

/// Whether a line has the key of the roll, in quotes and before a colon.
pub(super) fn has_roll_key(line: &str, columns: &Columns) -> bool {
    let is_roll = |key: &str| {
        columns.role(key).is_some_and(|role| role.part == Part::Roll)
            || columns.names(Part::Roll).iter().any(|name| name.path.rsplit('.').next() == Some(key))
    };
    let keys = line.split(':').rev().skip(1).filter_map(|before| before.trim_end().strip_suffix(['"', '\'']));
    keys.filter_map(|before| before.rsplit(['"', '\'']).next()).take(1_000).any(is_roll)
}

/// Whether a line is one array of plain values, and nothing else.
fn is_row(line: &str) -> bool {
    let line = line.trim_end().trim_end_matches(',');
    let mut cursor = Cursor::new(line, 0);
    cursor.is_python = line.contains(['\'', '(']) || line.contains("None");
    line.starts_with('[')
        && !matches!(cursor.first_item(), Ok(b'[' | b'{'))
        && cursor.value(0).is_ok()
        && cursor.at == line.len()
}

/// Whether a text begins with JSON. A record can begin with a bracket or a brace too, but not with these.
pub(crate) fn begins_with_json(head: &str) -> bool {
    let rest = head.get(1..).unwrap_or_default().trim_start();
    let has_key = |quote: char| {
        rest.strip_prefix(quote)
            .and_then(|key| key.split_once(quote))
            .is_some_and(|(_, after)| after.trim_start().starts_with(':'))
    };
    let has_rows = || head.lines().take(2).all(|line| line.contains(',') && is_row(line));
    // A record's first tag may have a bracket too many.
    let is_a_tag = || {
        let parts = head.lines().next().and_then(|line| line.trim_end().strip_suffix("\"]")?.split_once(" \""));
        parts.is_some_and(|(name, value)| !name.contains([' ', '"']) && !value.replace("\\\"", "").contains('"'))
    };
    match head.as_bytes().first() {
        Some(b'[') => (rest.starts_with(['{', '[', ']', '(']) && !is_a_tag()) || has_rows(),
        Some(b'{') => has_key('"') || has_key('\''),
        _ => false,
    }
}

/// Whether a text that begins otherwise is mostly JSON, and no console's prose that shows an object now and then.
pub(crate) fn is_mostly_json(head: &str, columns: &Columns) -> bool {
    const MAX_LINES: usize = 300;
    const MAX_BANNER_LINES: usize = 40;
    let lines: Vec<&str> = head.split(['\n', '\r']).filter(|line| !line.trim().is_empty()).take(MAX_LINES).collect();
    let is_tag = |line: &&str| line.starts_with('[') && line.trim_end().ends_with("\"]") && !line.contains(['{', ',']);
    // A table's cell may hold an object too.
    let has_object = |line: &str| {
        object_in(line).is_some_and(|at| {
            let prefix = &line[..at];
            !prefix.ends_with([',', ';', '"']) && !prefix.starts_with(['#', '|']) && prefix.matches('\t').count() < 2
        })
    };
    let is_document = |line: &&str| {
        let rest = &head[Span::within(head, line).start()..];
        let mut cursor = Cursor::new(rest, 0);
        let is_long = |cursor: &mut Cursor<'_>| {
            cursor
                .find_syntax()
                .and_then(|()| cursor.value(0))
                .map_or_else(|stop| stop == Stop::Short, |value| 2 * value.len() > head.len())
        };
        begins_with_json(rest) && is_long(&mut cursor)
    };
    let objects = lines.iter().filter(|line| has_object(line)).count();
    let rolls = lines.iter().filter(|line| has_object(line) && has_roll_key(line, columns)).count();
    let after_banner = lines.len() - lines.iter().take(MAX_BANNER_LINES).take_while(|line| !has_object(line)).count();
    let says_rolls_otherwise = || {
        lines.iter().filter(|line| !has_object(line) && line.contains(|c: char| c.is_ascii_digit())).count()
            > 2 * rolls + MAX_BANNER_LINES / 4
    };
    !lines.iter().any(is_tag)
        && ((rolls > 0 && !says_rolls_otherwise())
            || (objects > 10 && 5 * objects > 4 * after_banner)
            || lines.iter().take(MAX_BANNER_LINES).any(is_document))
}
