//! Collects the parser's items into a record.

use std::borrow::Cow;

use super::parse::item::{Item, ResultForm, Sink};
use super::parse::tag::unescape;
use super::parse::{parse_game, parse_transcript};
use super::set_up;
use crate::limits::Limit;
use crate::record::{
    Comment, Entry, GameReader, Keyword, ListedPosition, MarkClaim, Mention, OpeningClaim, ReadFault, Record,
    ResultClaim, RollClaim, SourceKind, SyntaxFault, TableMark, Tag, ThrowClaim, Transcript,
};
use crate::span::Span;
use crate::text;

pub(crate) struct NotationReader;

impl GameReader for NotationReader {
    fn read_game(&mut self, text: &str, record: &mut Record) -> usize {
        record.reset(SourceKind::Notation);
        let len = parse_game(text, &mut RecordBuilder::new(text, record));
        set_up::read_tags(record);
        len
    }
}

/// The record of the game at the front of `text`.
pub(crate) fn read_record(text: &str) -> Record {
    let mut record = Record::default();
    NotationReader.read_game(text, &mut record);
    record
}

/// Reads the cells of a spreadsheet, which have to be one game. The record keeps them, and its spans point into them.
pub(crate) fn read_transcript(transcript: Transcript, record: &mut Record) {
    record.reset(SourceKind::Notation);
    let text = &transcript.text;
    let len = parse_transcript(text, &transcript.names, &mut RecordBuilder::new(text, record));
    set_up::read_tags(record);
    let unread = text[len..]
        .lines()
        .next()
        .map(|line| (Span::new(len, len + line.len()), ReadFault::Syntax(SyntaxFault::StrayCell)));
    for (span, fault) in transcript.refused.iter().cloned().chain(unread) {
        let entries_before = record.entries.partition_point(|entry| record.span_of(entry) < span);
        record.first_item.get_or_insert(span);
        record.report_at(entries_before, span, fault);
    }
    record.value_spans = record.entries.iter().map(|entry| transcript.value_spans(record.span_of(entry))).collect();
    record.set_up.players.clone_from(&transcript.players);
    record.transcript = Some(transcript);
}

/// The list that is being read.
#[derive(Clone, Copy, PartialEq, Eq)]
enum OpenList {
    None,
    Opening,
    Result(ResultForm),
    /// A gap, whose position is still to come.
    Gap,
    Position,
}

struct RecordBuilder<'a> {
    text: &'a str,
    record: &'a mut Record,
    player: Mention,
    /// How many rolls came before the latest player.
    turn_start: Option<usize>,
    turn_number: Option<u64>,
    list: OpenList,
    /// Marks, lists and their entries are limited like rolls.
    list_entries: usize,
}

impl Sink for RecordBuilder<'_> {
    #[inline(always)]
    fn item(&mut self, span: Span, item: Item) {
        match item {
            Item::Roll { pips, action } => self.record.push_roll(RollClaim { span, player: self.player, pips, action }),
            Item::Player => {
                self.record.first_item.get_or_insert(span);
                self.player = self.record.spellings.mention(span.bytes(self.text), span);
                self.turn_start = Some(self.record.entries.len());
            }
            Item::TurnNumber(number) => {
                if let Some(previous) = self.turn_number.replace(number)
                    && number.wrapping_sub(previous) > 1
                {
                    self.record.report(span, ReadFault::TurnNumber { previous });
                }
            }
            _ => self.rare_item(span, item),
        }
    }

    fn is_full(&self) -> bool {
        self.record.limit.is_some()
    }
}

impl<'a> RecordBuilder<'a> {
    fn new(text: &'a str, record: &'a mut Record) -> RecordBuilder<'a> {
        let player = Mention::default();
        RecordBuilder {
            text,
            record,
            player,
            turn_start: None,
            turn_number: None,
            list: OpenList::None,
            list_entries: 0,
        }
    }

    #[inline(never)]
    fn rare_item(&mut self, span: Span, item: Item) {
        if !matches!(item, Item::Title | Item::Comment | Item::Fault(_)) {
            self.record.first_item.get_or_insert(span);
        }
        match item {
            Item::Title => {
                if self.record.title.is_none() {
                    self.record.report(span, ReadFault::StrayText);
                }
                self.record.title = Some(self.record.title.unwrap_or(span).through(span));
            }
            Item::DashForColon => self.record.is_dashed = true,
            Item::Opinion(opinion) => self.record.mark_last_roll().opinion = Some(opinion),
            Item::Stood => self.record.mark_last_roll().stood = Some(span),
            Item::Comment if self.record.wants_comments => self.comment(span),
            Item::Tag { name, value: at, is_salvaged } => {
                let value = unescape(at.of(self.text)).into_owned();
                let (name_span, name) = (name, name.of(self.text).to_owned());
                let keyword = Keyword::named(&name);
                self.record.push_tag(Tag { name, value, span, name_span, value_span: at, keyword, is_salvaged });
            }
            Item::NoPlayer => {
                self.player = Mention::default();
                self.list = OpenList::None;
            }
            Item::Fault(fault) => self.fault(span, fault),
            Item::Limit(limit) => self.record.exceed(span, limit),
            Item::Comment | Item::Roll { .. } | Item::Player | Item::TurnNumber(_) => {}
            _ => {
                self.list_entries += 1;
                if self.list_entries > Limit::Rolls.max() {
                    self.record.exceed(span, Limit::Rolls);
                } else {
                    self.list_item(span, item);
                }
            }
        }
    }

    fn list_item(&mut self, span: Span, item: Item) {
        let record = &mut *self.record;
        match (item, record.set_up.openings.last_mut(), record.results.last_mut()) {
            (Item::Opening, ..) => {
                self.list = OpenList::Opening;
                record.set_up.openings.push(OpeningClaim { span, ..OpeningClaim::default() });
            }
            (Item::Throw { player, throw }, Some(opening), _) => {
                let player = record.spellings.mention(player.of(self.text), player);
                opening.span = opening.span.through(span);
                opening.throws.push(ThrowClaim { player, span, throw });
            }
            (Item::Result(form), ..) => {
                self.list = OpenList::Result(form);
                record.results.push(ResultClaim { span, ..ResultClaim::default() });
            }
            (Item::Place, _, Some(result)) => {
                let written = span.of(self.text);
                let is_in_tag = self.list != OpenList::Result(ResultForm::Line);
                let name = if is_in_tag { unescape(written) } else { Cow::Borrowed(written) };
                result.span = if result.places.is_empty() { span } else { result.span.through(span) };
                result.places.push(record.spellings.mention(&*name, span));
            }
            (Item::Unfinished, _, Some(result)) => result.span = span,
            (Item::Stopped, _, Some(result)) => {
                result.span = if result.places.is_empty() { span } else { result.span };
                result.is_stopped = true;
            }
            _ => self.mark_item(span, item),
        }
    }

    fn mark_item(&mut self, span: Span, item: Item) {
        let record = &mut *self.record;
        let listed = ListedPosition { span, seats: Vec::new() };
        match item {
            Item::Left => {
                self.list = OpenList::None;
                record.push_mark(TableMark { span, claim: MarkClaim::Left(self.player) });
            }
            Item::Gap => {
                self.list = OpenList::Gap;
                record.push_mark(TableMark { span, claim: MarkClaim::Gap(None) });
            }
            Item::Position => {
                match (std::mem::replace(&mut self.list, OpenList::Position), record.entries.last().copied()) {
                    (OpenList::Gap, Some(Entry::Mark(_))) if let Some(gap) = record.last_mark_mut() => {
                        gap.claim = MarkClaim::Gap(Some(listed))
                    }
                    _ => record.push_mark(TableMark { span, claim: MarkClaim::Checkpoint(Some(listed)) }),
                }
            }
            _ => self.position_item(span, item),
        }
    }

    /// The position of the latest mark, if that is a checkpoint or a gap.
    fn last_position(&mut self) -> Option<&mut Option<ListedPosition>> {
        match &mut self.record.last_mark_mut()?.claim {
            MarkClaim::Checkpoint(listed) | MarkClaim::Gap(listed) => Some(listed),
            MarkClaim::Left(_) => None,
        }
    }

    fn position_item(&mut self, span: Span, item: Item) {
        let player =
            matches!(item, Item::PositionSeat).then(|| self.record.spellings.mention(span.of(self.text), span));
        let Some(Some(listed)) = self.last_position() else { return };
        listed.span = if listed.seats.is_empty() { span } else { listed.span.through(span) };
        match (item, listed.seats.last_mut()) {
            (Item::PositionField(field), Some((_, fields))) => fields.push(field),
            _ => listed.seats.extend(player.map(|player| (player, Vec::new()))),
        }
    }

    fn fault(&mut self, span: Span, fault: SyntaxFault) {
        if let Some(opening) = self.record.set_up.openings.last_mut()
            && self.list == OpenList::Opening
            && self.turn_start.is_none()
        {
            opening.is_garbled |= fault != SyntaxFault::KeywordWithoutColon;
        }
        // A position that is read only in part says nothing.
        let is_in_a_position = matches!(fault, SyntaxFault::MalformedPosition | SyntaxFault::YardOrHome)
            && self.list == OpenList::Position
            && self.record.entries.last().is_some_and(|last| last.roll().is_none())
            && self.turn_start != Some(self.record.entries.len());
        if is_in_a_position && let Some(listed) = self.last_position() {
            *listed = None;
        }
        self.record.report(span, ReadFault::Syntax(fault));
    }

    /// A comment remarks on the roll before it, or on the one after it if it follows a player.
    fn comment(&mut self, span: Span) {
        let written = span.of(self.text);
        let inner = written.strip_prefix('#').unwrap_or_else(|| &written[1..written.len() - 1]);
        let inner = inner.trim_matches(text::is_blank);
        let rolls = self.record.entries.len();
        let roll = if self.turn_start == Some(rolls) { Some(rolls) } else { rolls.checked_sub(1) };
        let last_entry = self.record.entries.last().map(|entry| self.record.span_of(entry));
        if !inner.is_empty() && self.record.results.last().zip(last_entry).is_some_and(|(end, last)| end.span > last) {
            self.record.result_comment.push(text::composed(inner));
        }
        match self.record.comments.last_mut() {
            _ if inner.is_empty() => {}
            Some(last) if last.roll == roll => last.text.extend(["\n", &text::composed(inner)]),
            _ => self.record.comments.push(Comment { roll, text: text::composed(inner) }),
        }
    }
}
