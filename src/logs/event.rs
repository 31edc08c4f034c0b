//! What one row, object or match of a log says, as places in its text.

use super::part::{Cue, Group, Menu, Part, Statement};
use super::value;
use crate::engine::Pawn;
use crate::record::LogFault;
use crate::span::Span;

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Event {
    pub span: Span,
    /// An empty span stands for no value.
    values: [Span; Part::COUNT],
    /// Set where the text at `span` could not be read.
    pub fault: Option<LogFault>,
    /// Set where the text at `span` is the value of such a statement. Its `Player`, if any, is whom it is about,
    /// and its `Kind` is the row of a table that it stands in.
    pub statement: Option<Statement>,
    pub cue: Option<Cue>,
    pub menu: Option<Menu>,
}

impl Event {
    pub fn at(span: Span) -> Event {
        Event { span, ..Event::default() }
    }

    pub fn faulty(span: Span, fault: LogFault) -> Event {
        Event { span, fault: Some(fault), ..Event::default() }
    }

    pub fn cued(span: Span, cue: Cue) -> Event {
        Event { span, cue: Some(cue), ..Event::default() }
    }

    /// The statement whose value is at `span`.
    pub fn stating(statement: Statement, span: Span) -> Event {
        Event { span, statement: Some(statement), ..Event::default() }
    }

    pub fn get(&self, part: Part) -> Option<Span> {
        Some(self.values[part as usize]).filter(|span| span.end() != span.start())
    }

    pub fn has(&self, part: Part) -> bool {
        self.get(part).is_some()
    }

    /// Takes the value at `span`, unless it says that there is none.
    pub fn set(&mut self, part: Part, span: Span, text: &str) {
        self.values[part as usize] = if Event::says_none(part, span, text) { Span::default() } else { span };
    }

    /// A word for nothing may be a log's name for the yard, and a dash is a roll that was not noted.
    #[inline(always)]
    pub fn says_none(part: Part, span: Span, text: &str) -> bool {
        text.as_bytes().get(span.start()).is_some_and(|&first| value::may_begin_nothing(first))
            && !matches!(part, Part::From | Part::To)
            && value::is_nothing(span.bytes(text))
            && (part != Part::Roll || span.bytes(text) != b"-")
    }

    /// Takes the value at `span`, whatever it says.
    pub fn set_verbatim(&mut self, part: Part, span: Span) {
        self.values[part as usize] = span;
    }

    pub fn clear(&mut self, part: Part) {
        self.values[part as usize] = Span::default();
    }

    /// Whether it tells of play, and so makes a game of the text around it.
    pub fn is_play(&self) -> bool {
        self.has(Part::Roll) || self.has(Part::Pawn) || self.has(Part::From) || self.has(Part::To)
    }

    /// Whether it is a position with one list of fields, which is about the player of its row.
    pub fn is_about_one_player(&self, text: &str) -> bool {
        let written = self.span.bytes(text);
        self.statement.is_some_and(Statement::is_position)
            && !written.iter().skip(1).any(|byte| matches!(byte, b'[' | b'{' | b'(' | b':'))
            && written.split(|byte| matches!(byte, b',' | b' ' | b';' | b'|')).filter(|item| !item.is_empty()).count()
                <= Pawn::MAX
    }

    /// Each group that it gives, with its value.
    pub fn groups(&self) -> Vec<(Group, Span)> {
        if let Some(statement) = self.statement {
            let owner = self.get(Part::Player).map(|owner| (Group::Owner, owner));
            return [(statement.into(), self.span)].into_iter().chain(owner).collect();
        }
        let cue = self.cue.map(|cue| (cue.into(), self.span));
        let menu = self.menu.map(Group::from).zip(self.get(Part::Kind));
        let parts = Part::NAMED.into_iter().filter_map(|part| Some((part.into(), self.get(part)?)));
        cue.into_iter().chain(menu).chain(parts).collect()
    }

    /// From the first of its values to the last.
    pub fn span_of_values(&self) -> Span {
        let values = || self.values.iter().copied().filter(|value| value.len() > 0);
        values().min().unwrap_or_default().through(values().max().unwrap_or_default())
    }

    /// The same event in a text that begins `offset` bytes later.
    pub fn moved_back(self, offset: usize) -> Event {
        self.map_spans(|span| span.moved_back(offset))
    }

    pub fn map_spans(mut self, moved: impl Fn(Span) -> Span) -> Event {
        self.span = moved(self.span);
        self.values.iter_mut().for_each(|span| *span = moved(*span));
        self
    }
}
