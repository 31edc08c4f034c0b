//! Makes an event and its statements of the values in a row or an object, whatever the format.

use super::survey::Survey;
use crate::engine::Pawn;
use crate::logs::events::splitter::GameSplitter;
use crate::logs::events::event::Event;
use crate::logs::part::{Part, Statement};
use crate::logs::profile::Profile;
use crate::logs::profile::columns::{self, ColumnName, Columns, Role};
use crate::logs::profile::patterns::{Marks, Patterns};
use crate::logs::tagged::TaggedField;
use crate::logs::value;
use crate::span::Span;

/// More than this many statements in one event are no position, ranking or list of moves.
const MAX_STATED: usize = 1 << 10;

/// What is done with the values of one column.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct ColumnUse {
    /// Its part, if it has that in every event.
    pub role: Option<Role>,
    /// A bit for each of the first 63 purposes that it serves. The last bit says to look the rest up.
    purposes: u64,
    /// Where the search for those begins.
    late: u16,
}

impl ColumnUse {
    pub fn is_used(self) -> bool {
        self.role.is_some() || self.purposes != 0
    }

    /// Its part or that it has none, unless it serves another purpose.
    pub fn plain_part(self) -> Option<Option<Part>> {
        (self.purposes == 0).then_some(self.role.map(|role| role.part))
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Content {
    Part(Role),
    Statement(Statement),
}

/// A use of a column that is settled only when its event is whole.
struct Purpose {
    content: Content,
    name: ColumnName,
    /// The bit of the text that the event has to have, or 0.
    condition: u64,
}

/// What an event has said so far.
#[derive(Clone, Copy, Default)]
pub(super) struct Draft {
    pub event: Event,
    ranks: [u8; Part::COUNT],
    /// A bit for each of the profile's conditions that is met.
    met: u64,
    first_waiting: usize,
}

impl Draft {
    pub fn set(&mut self, Role { part, rank }: Role, value: Span, text: &str) {
        if !self.event.has(part) {
            self.event.set(part, value, text);
            self.ranks[part as usize] = rank;
        } else if rank < self.ranks[part as usize] && Event::keeps(part, value, text) && value.len() > 0 {
            self.event.set_verbatim(part, value);
            self.ranks[part as usize] = rank;
        }
    }
}

pub(super) struct RowReader {
    pub columns: Columns,
    pub patterns: Patterns,
    purposes: Vec<Purpose>,
    conditions: Vec<String>,
    pub marks: Marks,
    /// Values with the index of their purpose: first until their event is whole, and then until it is handed on.
    waiting: Vec<(usize, Span)>,
    stated: Vec<(usize, Span)>,
    /// The events in the row's arrays.
    inner: Vec<Event>,
    pub survey: Option<Survey>,
}

impl RowReader {
    pub fn new(profile: &Profile) -> RowReader {
        let columns = profile.columns.clone();
        let mut conditions: Vec<String> = columns.all_names().filter_map(|name| name.when.clone()).collect();
        conditions.sort();
        conditions.dedup();
        conditions.truncate(u64::BITS as usize);
        let mut purposes = Vec::new();
        let mut add = |content: Content, name: &ColumnName| {
            let index = conditions.iter().position(|known| Some(known) == name.when.as_ref());
            purposes.push(Purpose { content, name: name.clone(), condition: index.map_or(0, |at| 1 << at) });
        };
        for part in Part::NAMED {
            for (index, name) in columns.names(part).iter().enumerate().filter(|(_, name)| name.when.is_some()) {
                add(Content::Part(Role { part, rank: 2 * index.min(100) as u8 }), name);
            }
        }
        for (statement, names) in columns.statements() {
            names.iter().for_each(|name| add(Content::Statement(*statement), name));
        }
        for name in ["winner", "ranking"] {
            let statement = columns.usual_statement(name);
            statement.into_iter().for_each(|usual| add(Content::Statement(usual), &ColumnName::new(name)));
        }
        for (option, index) in profile.dialect.options.iter().zip(0..u8::MAX) {
            add(Content::Statement(Statement::Option(index)), &ColumnName::new(&*option.column));
        }
        let (patterns, marks) = (profile.patterns.clone(), Marks::default());
        let (waiting, stated, inner) = Default::default();
        RowReader { columns, patterns, purposes, conditions, marks, waiting, stated, inner, survey: None }
    }

    pub fn use_of(&self, path: &str) -> ColumnUse {
        let always = self.columns.role_and_name(path).filter(|(_, name)| name.is_none_or(|name| name.when.is_none()));
        let mut column = ColumnUse { role: always.map(|(role, _)| role), ..ColumnUse::default() };
        for (index, _) in self.purposes.iter().enumerate().filter(|(_, purpose)| purpose.name.is(path)) {
            column.purposes |= 1 << index.min(63);
            column.late = index as u16;
        }
        column
    }

    /// Whether a row of plain values needs nothing but to have them taken into its event.
    pub fn takes_plain_rows(&self) -> bool {
        self.survey.is_none() && !self.patterns.marks_otherwise() && self.columns.track_tag.is_none()
    }

    /// Whether the profile names something inside the value at `path`.
    pub fn leads_into(&self, path: &str) -> bool {
        let names = self.columns.all_names().chain(self.purposes.iter().map(|purpose| &purpose.name));
        names.into_iter().any(|name| columns::is_below(&name.path, path))
    }

    /// The key in the profile of a column that is not among `names`.
    pub fn missing(&self, names: &[String]) -> Option<&'static str> {
        let is_missing = |name: &ColumnName| !name.path.is_empty() && !names.iter().any(|known| name.is(known));
        let part = Part::NAMED.into_iter().find(|&part| {
            self.columns.names(part).first().is_some_and(|_| self.columns.names(part).iter().all(is_missing))
        });
        let mut stated =
            self.purposes.iter().filter(|purpose| self.columns.is_from_profile && is_missing(&purpose.name));
        let key = |statement: Statement| {
            Statement::NAMED.into_iter().find(|(known, _)| *known == statement).map_or("options", |(_, key)| key)
        };
        part.map(Part::name).or_else(|| {
            stated.find_map(|purpose| match purpose.content {
                Content::Statement(statement) => Some(key(statement)),
                Content::Part(_) => None,
            })
        })
    }

    /// Begins a row, and forgets one that was not finished.
    pub fn begin(&mut self) -> Draft {
        self.marks = Marks::default();
        self.waiting.clear();
        self.stated.clear();
        self.inner.clear();
        self.survey.iter_mut().for_each(|survey| survey.pending.clear());
        Draft::default()
    }

    /// Begins an event inside another.
    pub fn begin_inner(&self, outer: &Draft) -> Draft {
        Draft { met: outer.met, first_waiting: self.waiting.len(), ..Draft::default() }
    }

    pub fn end_inner(&mut self, mut draft: Draft, span: Span, text: &str) {
        self.settle(&mut draft, text);
        draft.event.span = span;
        if draft.event.is_play() || draft.event.has(Part::Capture) {
            self.inner.push(draft.event);
        }
    }

    /// Notes a text value, which may say what kind of event this is.
    pub fn word(&mut self, draft: &mut Draft, word: &[u8]) {
        self.patterns.mark(word, &mut self.marks);
        if let Some(index) = self.conditions.iter().position(|condition| condition.as_bytes() == word) {
            draft.met |= 1 << index;
        }
    }

    pub fn value(&mut self, draft: &mut Draft, column: ColumnUse, value: Span, text: &str) {
        if let Some(role) = column.role {
            draft.set(role, value, text);
        }
        let mut purposes = column.purposes;
        while purposes != 0 && self.waiting.len() < MAX_STATED {
            let index = purposes.trailing_zeros() as usize;
            self.waiting.push((if index == 63 { column.late.into() } else { index }, value));
            purposes &= purposes - 1;
        }
    }

    /// Takes a value back.
    pub fn withdraw(&mut self, draft: &mut Draft, value: Span) {
        self.waiting.retain(|&(_, known)| known != value);
        for part in Part::NAMED.into_iter().chain([Part::Kind]) {
            if draft.event.get(part) == Some(value) {
                draft.event.clear(part);
            }
        }
    }

    /// Shows a value to the survey, if there is one.
    pub fn note(&mut self, path: &str, value: Span) {
        if let Some(survey) = self.survey.as_mut().filter(|survey| survey.pending.len() < MAX_STATED) {
            survey.pending.push((path.to_owned(), value));
        }
    }

    pub fn has_seen_enough(&self) -> bool {
        self.survey.as_ref().is_some_and(Survey::is_full)
    }

    fn settle(&mut self, draft: &mut Draft, text: &str) {
        if self.waiting.len() > draft.first_waiting || self.columns.track_tag.is_some() {
            self.settle_purposes(draft, text);
        }
    }

    fn settle_purposes(&mut self, draft: &mut Draft, text: &str) {
        for (index, value) in self.waiting.drain(draft.first_waiting..) {
            match self.purposes[index] {
                Purpose { condition, .. } if draft.met & condition != condition => {}
                Purpose { content: Content::Part(role), .. } => draft.set(role, value, text),
                _ if self.stated.len() < MAX_STATED => self.stated.push((index, value)),
                _ => {}
            }
        }
        for part in [Part::From, Part::To] {
            if let Some((track, field)) = self.columns.track_tag.as_ref().zip(draft.event.get(part))
                && let Some(TaggedField { tag, number: Some(number), .. }) = TaggedField::new(field.of(text))
                && tag == track
            {
                draft.event.set(part, field.part(number), text);
            }
        }
    }

    /// Hands on the row at `span` with all that it holds. The text after it begins at `next`.
    pub fn finish(&mut self, mut draft: Draft, span: Span, next: usize, text: &str, splitter: &mut GameSplitter) {
        self.settle(&mut draft, text);
        draft.event.span = span;
        splitter.marked_event(text, draft.event, self.marks);
        if !self.inner.is_empty() {
            self.inner.iter().for_each(|&event| splitter.event(text, event));
        }
        if !self.stated.is_empty() {
            self.state(draft.event.get(Part::Player), text, splitter);
        }
        self.survey.iter_mut().for_each(|survey| survey.end_row(span, splitter.stretches()));
        if self.marks.ends {
            splitter.end(next);
        }
    }

    /// Hands on only what a row states.
    pub fn finish_statements(&mut self, mut draft: Draft, span: Span, text: &str, splitter: &mut GameSplitter) {
        self.settle(&mut draft, text);
        self.state(None, text, splitter);
        self.survey.iter_mut().for_each(|survey| survey.end_row(span, splitter.stretches()));
    }

    fn state(&mut self, player: Option<Span>, text: &str, splitter: &mut GameSplitter) {
        self.stated.sort_by_key(|&(index, _)| index);
        let content = |index: usize| self.purposes[index].content;
        for run in self.stated.chunk_by(|one, other| content(one.0) == content(other.0)) {
            let Content::Statement(statement) = content(run[0].0) else {
                continue;
            };
            let is_position = matches!(statement, Statement::Position | Statement::PositionBefore);
            let is_given = |&(_, value): &(usize, Span)| !value::is_nothing(value.of(text));
            // Among the columns of a position, an empty one is a pawn in the yard.
            let keeps_gaps = is_position && run.iter().any(is_given);
            for &(_, value) in run.iter().filter(|value| keeps_gaps || is_given(value)) {
                let mut event = Event::stating(statement, value);
                // One plain list is about the row's player.
                let is_one_list = || {
                    !value.of(text).bytes().skip(1).any(|byte| matches!(byte, b'[' | b'{' | b'(' | b':'))
                        && value.of(text).split([',', ' ', ';', '|']).filter(|item| !item.is_empty()).count()
                            <= Pawn::MAX
                };
                if let Some(player) = player.filter(|_| is_position && run.len() == 1 && is_one_list()) {
                    event.set(Part::Player, player, text);
                }
                splitter.event(text, event);
            }
        }
    }
}
