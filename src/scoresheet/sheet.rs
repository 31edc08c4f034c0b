//! The text of the game that is being noted, with the referee's reading of it.

use std::sync::Arc;

use super::outline::{SheetEntryKind, SheetOutline};
use super::refusal::Refusal;
use crate::diagnostic::{Code, Diagnostic};
use crate::engine::{GameState, Play, Rules, Seat, SeatSet, Status};
use crate::language::{Language, say};
use crate::notation::{self, MarkWord, NotationReader, Vocabulary};
use crate::record::{GameReader, Keyword, Opinion, Record};
use crate::referee::{Detail, Options, Replay, TableEvent, Verdict};
use crate::seating::Seating;
use crate::span::LineColumn;
use crate::text::line_start;
use crate::{rewrite, text, view};

/// A valid game, though perhaps without a roll yet.
#[derive(Debug)]
pub(crate) struct Sheet {
    pub text: String,
    pub game: Replay,
    pub line_end: &'static str,
    pub language: Language,
    /// What is added is in the language of the text, with these labels.
    vocabulary: Vocabulary,
    labels: Seating,
    outline: SheetOutline,
    /// How many bytes of the text were in the file before this run. Only an undo changes those.
    resumed_len: usize,
    /// Whether the text alone would get the error `empty-game`.
    is_empty: bool,
}

/// The claims of a text, which has to be one game.
pub(crate) fn read_record(text: &str, language: Language) -> Result<Record, Refusal> {
    let mut record = Record::default();
    record.wants_comments = true;
    if NotationReader.read_game(text, &mut record) < text.len() && record.limit.is_none() {
        return Err(Refusal::new(say!(language, "another-game")));
    }
    Ok(record)
}

/// Whether a diagnostic prevents adding to a game. Every error does, except that the game has no roll yet.
pub(crate) fn is_blocking(diagnostic: &Diagnostic) -> bool {
    diagnostic.is_error() && diagnostic.code != Code::EmptyGame
}

impl Sheet {
    pub fn read(text: String, line_end: &'static str, language: Language) -> Result<Sheet, Refusal> {
        let options = Options { detail: Detail::Replay, language, ..Options::default() };
        let verdict = Verdict::new(&read_record(&text, language)?, &text, &options, || LineColumn::FIRST);
        if let Some(error) = verdict.diagnostics.iter().find(|diagnostic| is_blocking(diagnostic)) {
            return Err(error.into());
        }
        let game = Arc::unwrap_or_clone(verdict.replay.ok_or_else(|| Refusal::new(say!(language, "nothing-left")))?);
        let (outline, resumed_len) = (SheetOutline::of(&text), text.len());
        let vocabulary = Vocabulary::of(&text, language);
        let labels = game.seating.in_language(vocabulary.words);
        Ok(Sheet {
            text,
            game,
            line_end,
            language,
            vocabulary,
            labels,
            outline,
            resumed_len,
            is_empty: !verdict.is_valid,
        })
    }

    /// A new game, whose tags follow the text `prefix`.
    pub fn begin(
        prefix: &str,
        rules: &Rules,
        seating: &Seating,
        line_end: &'static str,
        language: Language,
    ) -> Result<Sheet, Refusal> {
        let tags = rewrite::set_up_tags(rules, seating, language, |_| false).join(line_end);
        Sheet::read(
            [prefix, missing_line_end(prefix, line_end), &tags, line_end, line_end].concat(),
            line_end,
            language,
        )
    }

    /// The same sheet, for a text that is saved whole each time: a turn may go on in its last line.
    pub fn rewritable(self) -> Sheet {
        Sheet { resumed_len: 0, ..self }
    }

    /// The text for the file. While a game has no roll, a `Position` tag keeps it valid.
    pub fn saved_text(&self) -> String {
        if !self.is_empty {
            return self.text.clone();
        }
        let first_entry = self.outline.entries.first().map(|entry| line_start(&self.text, entry.start));
        let (tags, rest) = self.text.split_at(first_entry.unwrap_or(self.text.len()));
        let tag = notation::tag_text(self.vocabulary.keyword(Keyword::Position), &self.position_text(&self.game.start));
        [tags, missing_line_end(tags, self.line_end), &tag, self.line_end, rest].concat()
    }

    /// A short stand-in for the game's text, after which a typed line can be parsed: the set-up, and a turn for each
    /// seat that the game mentions.
    pub fn short_prefix(&self) -> String {
        let mut entries = self.outline.entries.iter();
        let first_roll = entries.find(|entry| matches!(entry.kind, SheetEntryKind::Roll | SheetEntryKind::Mark));
        let set_up = self.text[..first_roll.map_or(self.text.len(), |roll| roll.start)].split(['\n', '\r']);
        let set_up = set_up.filter(|line| !is_blank_or_comment(line)).flat_map(|line| [line, "\n"]);
        let marked = self.game.events.iter().flat_map(|played| match &played.event {
            TableEvent::Left(seat) => std::slice::from_ref(seat),
            TableEvent::Checkpoint(seats) | TableEvent::Gap(seats, _) | TableEvent::Placed(seats, _) => seats,
        });
        let mentioned: SeatSet = self.game.rolls.iter().map(|roll| roll.seat).chain(marked.copied()).collect();
        // `Red ---` parses whether or not the typed line has a dash in place of its colon.
        set_up.chain(mentioned.iter().flat_map(|seat| [self.word_for(seat), " ---\n"])).collect()
    }

    /// The sheet with `added` in place of all but the first `kept` bytes, if that is a valid game.
    fn edited(&self, kept: usize, added: &str) -> Result<Sheet, Refusal> {
        let sheet = Sheet::read([&self.text[..kept], added].concat(), self.line_end, self.language)?;
        Ok(Sheet { resumed_len: self.resumed_len.min(kept + text::common_start(&self.text[kept..], added)), ..sheet })
    }

    pub fn state(&self) -> &GameState {
        &self.game.end
    }

    /// The board as text, with the last move marked.
    pub fn board(&self, has_colour: bool) -> String {
        let game = &self.game;
        let since_event = &game.rolls[game.events.last().map_or(0, |last| last.rolls_before)..];
        let last_play = since_event.iter().rev().map(|roll| roll.play()).find(|play| play.made.is_some());
        let seating = game.seating.in_language(self.language);
        view::board_text(&seating, game.rules(), game.end.position(), last_play, has_colour)
    }

    /// Whether there is anything below the tags.
    pub fn has_entries(&self) -> bool {
        !self.outline.entries.is_empty()
    }

    /// Whether the game has its result, so that no roll may be added.
    pub fn is_closed(&self) -> bool {
        self.game.has_result
    }

    /// The word for a player in the record.
    pub fn word_for(&self, seat: Seat) -> &str {
        notation::spelling_of(seat, &self.labels)
    }

    pub fn position_text(&self, state: &GameState) -> String {
        self.vocabulary.rolls(notation::position_text(&self.labels, state))
    }

    /// The number that the line has in which `seat` rolls next.
    pub fn turn_number_of(&self, seat: Seat) -> u64 {
        let (is_open, is_due) = (self.state().owed_again().is_some(), self.state().due().contains(seat));
        match self.outline.last_number {
            Some(last) => last.saturating_add(u64::from(!(is_open && is_due))),
            None => u64::from(self.state().turn_number()) + u64::from(is_open && !is_due),
        }
    }

    /// The separator after a player. In a game that uses dashes, one colon would make all those dashes read as rolls.
    fn colon(&self) -> &'static str {
        if self.game.is_dashed { " -" } else { ":" }
    }

    /// The last line with anything on it.
    pub fn last_line(&self) -> &str {
        let content = self.content();
        content[line_start(content, content.len())..].trim_start_matches(text::is_blank)
    }

    fn content(&self) -> &str {
        self.text.trim_end_matches(text::is_blank)
    }

    /// The line end, if the last line has none.
    pub fn missing_line_end(&self) -> &'static str {
        missing_line_end(&self.text, self.line_end)
    }

    pub fn with_line(&self, line: &str) -> Result<Sheet, Refusal> {
        self.edited(self.text.len(), &[self.missing_line_end(), line, self.line_end].concat())
    }

    /// Whether the last line is a turn that can take another item, without a change to the resumed text.
    fn has_open_line(&self) -> bool {
        let end = self.content().len();
        self.outline
            .entries
            .last()
            .is_some_and(|last| matches!(last.kind, SheetEntryKind::Roll | SheetEntryKind::Remark))
            && self.outline.last_player.is_some_and(|player| player >= line_start(&self.text, end))
            && end >= self.resumed_len
    }

    fn with_item(&self, item: &str) -> Result<Sheet, Refusal> {
        self.edited(self.content().len(), &format!(" {item}{}", self.line_end))
    }

    /// Adds a roll that the referee has accepted as the next one, or that has stood.
    pub fn with_roll(&self, play: Play, opinion: Option<Opinion>, has_stood: bool) -> Result<Sheet, Refusal> {
        let state = self.state();
        let mut roll = notation::long_style(state.board(), state.position(), play).to_string();
        roll.extend(opinion.map(Opinion::sign));
        if has_stood {
            roll.extend([" ", MarkWord::Stood.english()]);
        }
        let roll = self.vocabulary.rolls(roll);
        let goes_on = state.owed_again().is_some() && state.due().contains(play.seat);
        // After a dash for the colon, two more would be read as three tries.
        if goes_on && self.has_open_line() && !(self.game.is_dashed && play.die.is_none()) {
            return self.with_item(&roll);
        }
        let (number, player) = (self.turn_number_of(play.seat), self.word_for(play.seat));
        self.with_line(&format!("{number}. {player}{} {roll}", self.colon()))
    }

    /// Notes that a player leaves.
    pub fn without(&self, seat: Seat) -> Result<Sheet, Refusal> {
        self.with_line(&format!(
            "{}{} {}",
            self.word_for(seat),
            self.colon(),
            MarkWord::Left.spelt_in(self.vocabulary.words)
        ))
    }

    /// Notes that rolls are missing, after which the pawns stand as in `list`.
    pub fn with_gap(&self, list: &str) -> Result<Sheet, Refusal> {
        let has_keyword = ["position:", "pozycja:"].iter().any(|keyword| text::fold(list).starts_with(keyword));
        let keyword =
            if has_keyword { String::new() } else { format!("{}: ", self.vocabulary.keyword(Keyword::Position)) };
        self.with_line(&[MarkWord::Gap.spelt_in(self.vocabulary.words), self.line_end, &keyword, list].concat())
    }

    pub fn with_comment(&self, comment: &str) -> Result<Sheet, Refusal> {
        if let Some(result) = self.outline.result {
            // Below the result it would belong to the next game.
            let (above, below) = self.text.split_at(line_start(&self.text, result.start));
            self.edited(above.len(), &format!("# {comment}{}{below}", self.line_end))
        } else if self.has_open_line() && !comment.contains('}') {
            self.with_item(&format!("{{{comment}}}"))
        } else {
            self.with_line(&format!("# {comment}"))
        }
    }

    /// Closes the game with the places that are settled.
    pub fn with_result(&self) -> Result<Sheet, Refusal> {
        let places: Vec<&str> = self.state().ranking().iter().map(|&seat| self.word_for(seat)).collect();
        let places = if places.is_empty() { "*".to_owned() } else { places.join(", ") };
        self.with_line(&format!("{}: {places}", self.vocabulary.keyword(Keyword::Result)))
    }

    /// Closes the game with the open places in the order that the table has agreed on.
    pub fn stopped(&self, agreed: &[Seat]) -> Result<Sheet, Refusal> {
        let settled = self.state().ranking_given(agreed, true);
        let places = settled.iter().chain(agreed.iter().filter(|seat| !settled.contains(seat)));
        let places: Vec<&str> = places.map(|&seat| self.word_for(seat)).collect();
        let (result, mark) =
            (self.vocabulary.keyword(Keyword::Result), MarkWord::Stopped.spelt_in(self.vocabulary.words));
        self.with_line(&format!("{result}: {} {mark}", places.join(", ")))
    }

    /// Adds a round of the opening, with each player's total.
    pub fn with_opening(&self, totals: &[(Seat, u8)]) -> Result<Sheet, Refusal> {
        let throws: Vec<_> = totals.iter().map(|&(seat, total)| format!("{} {total}", self.word_for(seat))).collect();
        self.with_line(&format!("{}: {}", self.vocabulary.opening(), throws.join(", ")))
    }

    /// Adds the result, if the ranking is settled.
    pub fn close_if_complete(&mut self) -> Result<(), Refusal> {
        if self.state().status() == Status::Complete && !self.is_closed() {
            *self = self.with_result()?;
        }
        Ok(())
    }

    /// Takes back the last entry, and gives that entry's text. The result of a complete game follows from the
    /// rolls, so it goes together with the entry before it.
    pub fn undone(&self) -> Result<(Sheet, String), Refusal> {
        let is_complete = self.state().status() == Status::Complete;
        let mut entries = self.outline.entries.iter().rev();
        let last = entries
            .find(|entry| entry.kind != SheetEntryKind::Result || !is_complete)
            .ok_or_else(|| Refusal::new(say!(self.language, "nothing-to-take-back")))?;
        if self.is_closed() && self.outline.result.is_none() {
            return Err(Refusal::new(say!(self.language, "closed-by-tag")));
        }
        let (kept, removed) = self.text.split_at(last.start);
        let removed: Vec<&str> = removed.split(['\n', '\r']).map(str::trim).filter(|line| !line.is_empty()).collect();
        let kept = kept.trim_end_matches([' ', '\t']);
        Ok((self.edited(kept.len(), missing_line_end(kept, self.line_end))?, removed.join(" / ")))
    }
}

/// `line_end` if a text has a last line that is not ended, and otherwise nothing.
fn missing_line_end<'a>(text: &str, line_end: &'a str) -> &'a str {
    if text.is_empty() || text.ends_with(['\n', '\r']) { "" } else { line_end }
}

pub(crate) fn is_blank_or_comment(line: &str) -> bool {
    line.trim_start_matches(text::is_blank).chars().next().is_none_or(|first| first == '#')
}
