//! A game's own text, taken out of its file to be written elsewhere.

use std::sync::Arc;

use super::long_record::result_line;
use super::round_trip::judge_again;
use crate::notation::{self, Item};
use crate::referee::{Detail, JudgedGame, Options, Replay};
use crate::span::{LineColumn, Span};
use crate::text;

pub(crate) struct OwnText {
    /// It begins with a line that is not blank, and ends with one line end.
    pub text: String,
    line_end: &'static str,
    result_line: String,
}

impl OwnText {
    /// There is none for a log, nor for a valid game whose text alone would be read under other rules or seats.
    pub fn of(game: JudgedGame<'_>, replay: &Replay, keeps_comments: bool) -> Option<OwnText> {
        let options = Options { detail: Detail::Replay, ..Options::default() };
        let is_same = |alone: Arc<Replay>| alone.rules() == replay.rules() && alone.seating == replay.seating;
        let stands_alone = |text: &str| {
            let alone = judge_again(text, &options, LineColumn::FIRST);
            alone.is_ok_and(|alone| alone.is_valid && alone.replay.is_some_and(is_same))
        };
        if !game.verdict.is_record() {
            return None;
        }
        let written = if keeps_comments { game.text.to_owned() } else { without_comments(game.text) };
        let blanks = written.len() - written.trim_start_matches(text::is_blank).len();
        let first_line = text::line_start(&written, blanks);
        let line_end = text::first_line_end(&written[first_line..]).unwrap_or("\n");
        let text = format!("{}{line_end}", written[first_line..].trim_end_matches(text::is_blank));
        (!game.verdict.is_valid || stands_alone(&text)).then(|| OwnText {
            text,
            line_end,
            result_line: result_line(replay),
        })
    }

    /// What must be written between this game and the text of the next: a blank line, and before it a result if the
    /// two would otherwise be read as one.
    pub fn separator_before(&self, next: &str) -> String {
        let both = format!("{}{next}", self.text);
        let runs_on = notation::parse_game(&both, &mut |_: Span, _: Item| ()) > self.text.len();
        if runs_on { format!("{}{}", self.result_line, self.line_end.repeat(2)) } else { self.line_end.to_owned() }
    }
}

/// A line that has nothing but a comment goes with it.
fn without_comments(written: &str) -> String {
    let is_space = |character: char| text::is_blank(character) && !matches!(character, '\n' | '\r');
    let (mut kept, mut read) = (String::new(), 0);
    notation::for_each_item(written, |span, item| {
        if !matches!(item, Item::Comment) {
            return;
        }
        kept += &written[read.min(span.start())..span.start()];
        kept.truncate(kept.trim_end_matches(is_space).len());
        let (begins_line, mut rest) = (kept.is_empty() || kept.ends_with(['\n', '\r']), &written[span.end()..]);
        if begins_line {
            rest = rest.trim_start_matches(is_space);
            rest = rest.strip_prefix("\r\n").or(rest.strip_prefix(['\n', '\r'])).unwrap_or(rest);
        } else if rest.starts_with(|next| !text::is_blank(next)) {
            kept.push(' ');
        }
        read = written.len() - rest.len();
    });
    kept + &written[read..]
}
