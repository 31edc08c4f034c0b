//! The lists in a log's values, whether they are written in JSON, in Python or as plain words.

use crate::span::Span;
use crate::text;

/// Deeper brackets are passed over, and so are further items. No position, ranking or list of moves has them.
const MAX_DEPTH: usize = 8;
const MAX_ITEMS: usize = 256;

#[derive(Clone, Debug)]
pub(super) struct Item {
    /// What stands before its colon or equals sign.
    pub key: Option<Span>,
    /// A word without its quotes, or a list with its brackets.
    pub span: Span,
    /// Nothing for a word.
    pub items: Option<Vec<Item>>,
    /// Only blanks stand between it and the item before.
    pub follows_closely: bool,
}

/// The items of a value. Brackets around the whole of it make no difference.
pub(super) fn items(text: &str, value: Span) -> Vec<Item> {
    let mut items = ListReader { text: &text[..value.end()], at: value.start() }.list(0);
    match &mut items[..] {
        [Item { key: None, items: Some(inner), .. }] => std::mem::take(inner),
        cells if cells.len() > 1 && cells.iter().enumerate().all(|(index, cell)| is_cell(cell, index)) => {
            items.into_iter().filter_map(|cell| cell.items).flatten().collect()
        }
        _ => items,
    }
}

/// Whether an item is one of a row like `[yard] [12]`, whose brackets are only drawn.
fn is_cell(item: &Item, index: usize) -> bool {
    item.key.is_none()
        && (index == 0 || item.follows_closely)
        && matches!(item.items.as_deref(), Some([Item { items: None, .. }]))
}

struct ListReader<'a> {
    text: &'a str,
    at: usize,
}

impl ListReader<'_> {
    /// Reads up to a closing bracket, or to the end.
    fn list(&mut self, depth: usize) -> Vec<Item> {
        let (mut items, mut key, mut follows_closely) = (Vec::<Item>::new(), None, false);
        while let Some(first) = self.peek() {
            let start = self.at;
            self.at += first.len_utf8();
            let (span, inner) = match first {
                ']' | '}' | ')' if depth > 0 => break,
                '[' | '{' | '(' if depth < MAX_DEPTH => {
                    let inner = self.list(depth + 1);
                    (Span::new(start, self.at), Some(inner))
                }
                ':' | '=' => {
                    key = items.pop_if(|last| last.items.is_none()).map(|word| word.span);
                    continue;
                }
                '"' | '\'' => (self.quoted(first as u8), None),
                _ if ends_a_word(first) => {
                    follows_closely &= text::is_blank(first);
                    continue;
                }
                _ => {
                    self.at += bare_word_len(&self.text.as_bytes()[self.at..]);
                    while let Some(next) = self.peek().filter(|&next| !ends_a_word(next)) {
                        self.at += next.len_utf8();
                    }
                    (Span::new(start, self.at), None)
                }
            };
            if items.len() < MAX_ITEMS {
                items.push(Item { key: key.take(), span, items: inner, follows_closely });
            }
            follows_closely = true;
        }
        items
    }

    fn peek(&self) -> Option<char> {
        let byte = *self.text.as_bytes().get(self.at)?;
        if byte.is_ascii() { Some(byte.into()) } else { self.text[self.at..].chars().next() }
    }

    /// Inside a CSV cell a quote is doubled, and inside a JSON string it has a backslash.
    fn quoted(&mut self, quote: u8) -> Span {
        let bytes = self.text.as_bytes();
        let is_doubled = bytes.get(self.at) == Some(&quote)
            && self.text[self.at + 1..].starts_with(|next: char| next.is_alphanumeric() || next == '-');
        let start = self.at + usize::from(is_doubled);
        let mut end = start + bytes[start..].iter().take_while(|&&byte| byte != quote).count();
        self.at = self.text.ceil_char_boundary(end + 1 + usize::from(is_doubled));
        while end > start && bytes[end - 1] == b'\\' {
            end -= 1;
        }
        Span::new(start, end)
    }
}

/// Whether each byte is ASCII that a word goes on with.
static IS_IN_WORD: [bool; 256] = {
    let (mut table, mut byte) = ([false; 256], 0);
    while byte < 128 {
        table[byte as usize] = !matches!(byte, 9..=13 | b' ' | b',' | b';' | b'|' | b':' | b'=' | b'"' | b'\\' | b'>')
            && !matches!(byte, b'[' | b']' | b'{' | b'}' | b'(' | b')');
        byte += 1;
    }
    table
};

fn ends_a_word(character: char) -> bool {
    if character.is_ascii() { !IS_IN_WORD[character as usize] } else { text::is_blank(character) || character == '→' }
}

/// The length of the word at the front of `text`, as far as it is one item in any list, with or without quotes.
pub(super) fn bare_word_len(text: &[u8]) -> usize {
    text.iter().take_while(|&&byte| IS_IN_WORD[usize::from(byte)] && byte != b'\'').count()
}

pub(super) fn is_bare_word(value: &[u8]) -> bool {
    !value.is_empty() && bare_word_len(value) == value.len()
}
