//! Cuts a record file between games, looking only at the end of each piece.

use super::parse::section::{GameSection, LineClass, classify};
use super::parse::token::{is_line_end, past_line_end, past_trivia, to_line_end, to_wrapped_line_end};
use super::reader::NotationReader;
use crate::record::{NoGameReason, Split, Splitter};

/// How many bytes from the end the search begins. It goes further back until it finds a cut.
const FIRST_WINDOW: usize = 4 << 10;

pub(crate) struct NotationSplitter;

impl Splitter for NotationSplitter {
    fn split(&mut self, text: &str, is_last: bool) -> Option<Split> {
        let len = if is_last { text.len() } else { cut_near_end(text.as_bytes())? };
        Some(Split { len, reader: Box::new(NotationReader) })
    }

    fn sought(&self) -> NoGameReason {
        NoGameReason::Record
    }
}

fn cut_near_end(text: &[u8]) -> Option<usize> {
    let whole_lines = &text[..=memchr::memrchr2(b'\n', b'\r', text)?];
    let mut window = FIRST_WINDOW;
    while let Some(from) = whole_lines.len().checked_sub(window) {
        let lines = past_line_end(to_line_end(&whole_lines[from..]));
        if let Some(left) = last_cut(lines, None) {
            return Some(whole_lines.len() - left);
        }
        window *= 2;
    }
    last_cut(whole_lines, Some(GameSection::Title)).map(|left| whole_lines.len() - left)
}

/// How many bytes follow the last game that is known to end in `lines`. `section` is that of the line above, if known.
fn last_cut(mut lines: &[u8], mut section: Option<GameSection>) -> Option<usize> {
    debug_assert!(lines.last().is_none_or(|&byte| is_line_end(byte)));
    let mut cut = None;
    let mut after_content = lines.len();
    while !lines.is_empty() {
        let first_item = past_trivia(lines);
        let class = classify(first_item);
        lines = past_line_end(to_wrapped_line_end(first_item));
        if class == LineClass::Blank {
            continue;
        }
        section = match (section.map(|section| section.after(class, first_item)), class) {
            (Some(None), _) => {
                cut = Some(after_content);
                GameSection::Title.after(class, first_item)
            }
            (Some(next), _) => next,
            // These lines have one section, whatever came before them.
            (None, LineClass::Tag | LineClass::Opening | LineClass::Result) => {
                GameSection::Title.after(class, first_item)
            }
            (None, _) => None,
        };
        after_content = lines.len();
    }
    cut
}
