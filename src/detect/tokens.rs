//! A line as words and slots. Signs and blanks between them make no difference.

use std::ops::Range;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(super) enum Token<'a> {
    Word(&'a str),
    /// A number, a word with a digit such as `H2`, a capital letter alone, a small one as a label or an answer, a drawn die or a UUID.
    Value,
    /// A player's name or colour.
    Name,
    List,
}

impl<'a> Token<'a> {
    pub fn word(self) -> Option<&'a str> {
        if let Token::Word(word) = self { Some(word) } else { None }
    }
}

/// The pips of one of `⚀` to `⚅`.
pub(super) fn drawn_face(text: &str) -> Option<i64> {
    (1..).zip(["⚀", "⚁", "⚂", "⚃", "⚄", "⚅"]).find(|&(_, face)| face == text).map(|(pips, _)| pips)
}

/// The length of the UUID that a text begins with.
pub(super) fn uuid_len(text: &str) -> Option<usize> {
    let fits =
        |(at, byte): (usize, &u8)| if [8, 13, 18, 23].contains(&at) { *byte == b'-' } else { byte.is_ascii_hexdigit() };
    text.as_bytes().get(..36).filter(|bytes| bytes.iter().enumerate().all(fits)).map(<[u8]>::len)
}

fn is_inside(character: char) -> bool {
    character.is_alphanumeric() || character == '_'
}

/// The bytes of each token of a line, with its class. A word's text is left to the caller, as an empty one.
pub(super) fn tokenize(line: &str) -> impl Iterator<Item = (Range<usize>, Token<'static>)> {
    let mut at = 0;
    std::iter::from_fn(move || {
        loop {
            let (start, rest) = (at, &line[at..]);
            let first = rest.chars().next()?;
            let is_negative = first == '-'
                && rest[1..].starts_with(|next: char| next.is_ascii_digit())
                && !line[..start].ends_with(|last: char| is_inside(last) || last == '-');
            if let Some(len) =
                bare_list_len(line, start).or_else(|| list_len(line, start)).or_else(|| numbers_len(rest))
            {
                at += len;
                return Some((start..at, Token::List));
            }
            let uuid = uuid_len(rest);
            at += uuid.unwrap_or(first.len_utf8());
            if uuid.is_some() || drawn_face(&line[start..at]).is_some() {
                return Some((start..at, Token::Value));
            } else if first.is_alphanumeric() || is_negative {
                at += line[at..].find(|next| !is_inside(next)).unwrap_or(line.len() - at);
                let text = &line[start..at];
                let is_answer = line[at..].trim().is_empty() && !line[..start].trim_end().ends_with(is_inside);
                let is_label = !line[..start].contains(is_inside)
                    && line[at..].trim_start_matches(' ').starts_with([')', ']', ':', '.', '\t']);
                let is_value = text.contains(|next: char| next.is_ascii_digit())
                    || (text.len() == 1 && (first.is_ascii_uppercase() || is_answer || is_label));
                return Some((start..at, if is_value { Token::Value } else { Token::Word("") }));
            }
        }
    })
}

/// The length of a list in brackets at `start`: one with a comma, one that ends its line, or a row like `[1] [2] [3]`.
fn list_len(line: &str, start: usize) -> Option<usize> {
    let is_opened = |rest: &str| rest.starts_with('[') || (rest.starts_with('{') && start > 0);
    let (mut end, mut count) = (start, 0);
    while is_opened(line[end..].trim_start_matches(if count > 0 { ' ' } else { '\n' })) {
        let mut depth = 0;
        let closes = |byte: u8| {
            depth += i32::from(matches!(byte, b'[' | b'{')) - i32::from(matches!(byte, b']' | b'}'));
            depth == 0 && matches!(byte, b']' | b'}')
        };
        end += line[end..].bytes().take(2000).position(closes)? + 1;
        count += 1;
        let ends_line = line[end..].trim().is_empty() && (count > 1 || line[..start].contains(is_inside));
        if line[start..end].contains(", ")
            || line[start..end].matches(',').count() > 1
            || has_numbers(&line[start..end])
            || ends_line
        {
            return Some(end - start);
        }
    }
    None
}

/// The length of some numbers with commas in parentheses, if a text begins with such.
fn numbers_len(text: &str) -> Option<usize> {
    let inner = text.strip_prefix('(')?;
    let len = inner.find(|next: char| !next.is_ascii_digit() && !matches!(next, ',' | ' ' | '-'))?;
    (inner[len..].starts_with(')') && inner[..len].contains(',')).then_some(len + 2)
}

/// Whether a list has several numbers and nothing else, as `[0 0 0 8]` has.
fn has_numbers(list: &str) -> bool {
    let items = || list[1..list.len() - 1].split_whitespace();
    items().count() > 2 && items().all(|item| item.parse::<i64>().is_ok())
}

/// The length of a list without brackets at `start`: three or more short items with commas, after a colon and up to a
/// bar or the line's end.
fn bare_list_len(line: &str, start: usize) -> Option<usize> {
    let (before, rest) = line.split_at(start);
    if rest.starts_with(' ') || !before.trim_end().ends_with(':') {
        return None;
    }
    let list = rest.split('|').next()?.trim_end();
    let is_short =
        |item: &str| !item.trim().is_empty() && item.trim().chars().all(|next| is_inside(next) || next == '-');
    (list.matches(',').count() >= 2 && list.split(',').all(is_short)).then_some(list.len())
}
