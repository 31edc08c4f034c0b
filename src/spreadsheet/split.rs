//! Cuts a spreadsheet between its games, and reads each.

use std::sync::Arc;
use std::vec;

use super::head::Head;
use super::layout::{Column, Layout};
use super::rows::Row;
use super::transcribe::transcribe;
use crate::notation;
use crate::record::{GameReader, Keyword, NoGameReason, Record, SourceKind, Split, Splitter};
use crate::referee::{self, Options};

pub(crate) struct SpreadsheetSplitter {
    /// The head of the last game that was split off.
    head: Option<Arc<Head>>,
    options: Arc<Options>,
}

struct SheetGame {
    head: Arc<Head>,
    /// Whether the game's text begins with its head. Otherwise an earlier game's head applies.
    has_own_head: bool,
    len: usize,
}

impl SpreadsheetSplitter {
    pub fn new(options: &Options) -> SpreadsheetSplitter {
        SpreadsheetSplitter { head: None, options: Arc::new(options.clone()) }
    }

    /// The game at the front of `text`, once its end is known.
    fn next_game(&self, text: &str, is_last: bool) -> Option<SheetGame> {
        let is_play = |start: usize| self.head.as_ref().is_some_and(|head| head.layout.is_play(text, start));
        let own = Head::find(text, is_play).map(Arc::new);
        let (has_own_head, start) = (own.is_some(), own.as_ref().map_or(0, |head| head.len));
        let head = own.or_else(|| self.head.clone())?;
        let len = end_of_game(text, start, &head.layout, is_last)?;
        Some(SheetGame { head, has_own_head, len })
    }
}

/// A game ends after its result, where the column of the games changes, and before another header with its title.
fn end_of_game(text: &str, start: usize, layout: &Layout, is_last: bool) -> Option<usize> {
    let mut row = Row::before(text, start);
    let (mut game, mut is_closed, mut title) = (None, false, None);
    while row.advance(layout.separator) {
        if row.has_open_quote && !is_last {
            return None;
        }
        let keyword = layout.keyword(&row).and_then(|cell| cell.text.split([':', ' ']).next());
        if row.is_blank() {
            title.get_or_insert(row.start);
        } else if keyword.and_then(Keyword::named) == Some(Keyword::Result) {
            is_closed = true;
            title = None;
        } else if is_closed {
            return Some(row.start);
        } else if layout.has_rolls(&row) {
            let own = layout.find(&row, &Column::Game).map(|cell| cell.text);
            if game.zip(own).is_some_and(|(game, own)| game != own) {
                return Some(row.start);
            }
            game = game.or(own);
            title = None;
        } else if row.start > 0 && Layout::at(text, row.start).is_some() {
            return Some(title.filter(|&title| title > 0).unwrap_or(row.start));
        } else if row.filled().all(|cell| cell.column == 0) && keyword.is_none() {
            title.get_or_insert(row.start);
        }
    }
    is_last.then_some(text.len())
}

impl Splitter for SpreadsheetSplitter {
    fn split(&mut self, text: &str, is_last: bool) -> Option<Split> {
        let text = if is_last { text } else { &text[..=text.rfind(['\n', '\r'])?] };
        let (mut games, mut len) = (Vec::new(), 0);
        while len < text.len()
            && let Some(game) = self.next_game(&text[len..], is_last)
        {
            len += game.len;
            self.head = Some(Arc::clone(&game.head));
            games.push(game);
        }
        let reader = Box::new(SpreadsheetReader { games: games.into_iter(), options: Arc::clone(&self.options) });
        (len > 0 || is_last).then(|| Split { len: if is_last { text.len() } else { len }, reader })
    }

    fn sought(&self) -> NoGameReason {
        NoGameReason::Record
    }
}

struct SpreadsheetReader {
    games: vec::IntoIter<SheetGame>,
    options: Arc<Options>,
}

impl GameReader for SpreadsheetReader {
    fn read_game(&mut self, text: &str, record: &mut Record) -> usize {
        let Some(game) = self.games.next() else {
            record.reset(SourceKind::Notation);
            return text.len();
        };
        notation::read_transcript(transcribe(&text[..game.len], &game.head, game.has_own_head), record);
        let named = referee::seats_for_names(record, &self.options);
        record.set_up.players.extend(named);
        game.len
    }
}
