//! What a source claims about one game: unresolved, unjudged, and with spans.

mod assertion;
mod fault;
mod log_fault;
mod mark;
mod reader;
mod roll;
mod set_up;
mod spellings;
mod transcript;

use std::sync::Arc;

pub(crate) use assertion::{Assertion, ResultClaim, SeatPawns, StateClaim, Victim};
pub(crate) use fault::{InvalidEncoding, NoGameReason, PlacedFault, ReadFault, SyntaxFault};
pub(crate) use log_fault::{JsonExpected, LogFault, MissingClaim, SoughtInLog};
pub(crate) use mark::{ListedPosition, MarkClaim, Opinion, RollMarks, TableMark};
pub(crate) use reader::{FieldNames, GameReader, Split, Splitter};
pub(crate) use roll::{Action, CaptureClaim, MoveClaim, Mover, Place, RollClaim, ValueSpans};
pub(crate) use set_up::{
    Keyword, OpeningClaim, PlacementClaim, PlayerClaim, SeatPlacement, SetUpClaim, Tag, Throw, ThrowClaim, has_settings,
};
pub(crate) use spellings::{Mention, Spelling, Spellings};
pub(crate) use transcript::Transcript;

use crate::limits::{self, Limit};
use crate::span::{Span, Spanned};

/// The kind of source that a record was read from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum SourceKind {
    /// The notation, in a record or in the cells of a spreadsheet.
    #[default]
    Notation,
    /// Another program's log, or an export.
    Log,
}

/// One thing that a source says, in the order of play.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Entry {
    Roll(RollClaim),
    Assertion(AssertionIndex),
    Mark(MarkIndex),
}

/// Assertions and marks are kept apart, so that an entry stays as small as a roll.
#[derive(Clone, Copy, Debug)]
pub(crate) struct AssertionIndex(u32);

#[derive(Clone, Copy, Debug)]
pub(crate) struct MarkIndex(u32);

impl Entry {
    #[inline]
    pub fn roll(&self) -> Option<&RollClaim> {
        if let Entry::Roll(roll) = self { Some(roll) } else { None }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Comment {
    /// The index of the entry that it remarks on. Without one it is about the game.
    pub roll: Option<usize>,
    pub text: String,
}

/// One game as its source states it. A reader fills the same one again for each game.
#[derive(Clone, Debug, Default)]
pub(crate) struct Record {
    pub origin: SourceKind,
    /// The game's first item. Text that has none, such as a title at the end of a file, is no game.
    pub first_item: Option<Span>,
    pub set_up: SetUpClaim,
    pub spellings: Spellings,

    pub entries: Vec<Entry>,
    assertions: Vec<Assertion>,
    marks: Vec<TableMark>,
    /// The marks of the few rolls that have any, in order.
    roll_marks: Vec<RollMarks>,
    /// The spans of each entry's values, for a source that spreads them out. Otherwise empty.
    pub value_spans: Vec<ValueSpans>,
    pub results: Vec<ResultClaim>,
    /// The status that an export states for a stopped game, since its ranking does not show it.
    pub status: Option<Spanned<String>>,
    /// A program's game has to be played to its end, whatever result it states.
    pub is_from_a_program: bool,
    /// What is wrong with the game if it has a winner.
    pub missing_result: Option<ReadFault>,
    /// The lines of a title above the game.
    pub title: Option<Span>,
    /// Every turn has a dash in place of its colon.
    pub is_dashed: bool,
    /// Rolls that moved nothing may be left out.
    pub omits_idle_rolls: bool,
    /// Of those, a third six that is not played may be.
    pub omits_lost_sixes: bool,
    /// A turn's moves stand at its first rolls, though one of those may have had no legal move.
    pub lists_moves_by_turn: bool,
    /// The rolls after the end may be those of further games.
    pub may_run_on: bool,
    /// Whether readers should fill in `comments`. Checking has no use for them.
    pub wants_comments: bool,
    pub comments: Vec<Comment>,
    /// The lines at the end of the last comment that follow the result.
    pub result_comment: Vec<String>,
    /// How the source writes fields, where that is not how a record does.
    pub field_names: Option<Arc<dyn FieldNames>>,
    /// For a spreadsheet, the text that the spans point into.
    pub transcript: Option<Transcript>,
    /// The limit that stopped the reading, and where.
    pub limit: Option<(Span, Limit)>,
    faults: Vec<PlacedFault>,
    errors: usize,
}

impl Record {
    /// Empties the record for the next game, and keeps the memory of its long lists.
    pub fn reset(&mut self, origin: SourceKind) {
        fn emptied<T>(list: &mut Vec<T>) -> Vec<T> {
            list.clear();
            std::mem::take(list)
        }
        *self = Record {
            origin,
            wants_comments: self.wants_comments,
            entries: emptied(&mut self.entries),
            assertions: emptied(&mut self.assertions),
            value_spans: emptied(&mut self.value_spans),
            ..Record::default()
        };
    }

    /// Notes a fault that was met before the next entry. Faults past the limit of what is shown are dropped.
    pub fn report(&mut self, span: Span, fault: ReadFault) {
        self.errors += usize::from(!fault.is_warning());
        let has_room = match fault.is_warning() {
            true => self.faults.len() <= limits::WARNINGS_SHOWN + limits::ERRORS_SHOWN + 1,
            false => self.errors <= limits::ERRORS_SHOWN + 1,
        };
        if has_room {
            self.faults.push(PlacedFault { span, fault, entries_before: self.entries.len() });
        }
    }

    /// Notes an error that shows only once the game is read.
    pub fn report_at(&mut self, entries_before: usize, span: Span, fault: ReadFault) {
        self.faults.push(PlacedFault { span, fault, entries_before });
    }

    /// What the reader found wrong.
    pub fn faults(&self) -> &[PlacedFault] {
        &self.faults
    }

    /// Notes that a limit is passed. The reader should stop.
    pub fn exceed(&mut self, span: Span, limit: Limit) {
        self.first_item.get_or_insert(span);
        self.limit.get_or_insert((span, limit));
    }

    pub fn push_tag(&mut self, tag: Tag) {
        if self.set_up.tags.len() < Limit::Tags.max() {
            self.set_up.tags.push(tag)
        } else {
            self.exceed(tag.span, Limit::Tags)
        }
    }

    #[inline(always)]
    pub fn push_roll(&mut self, roll: RollClaim) {
        if self.entries.len() < Limit::Rolls.max() || self.roll_count() < Limit::Rolls.max() {
            self.entries.push(Entry::Roll(roll))
        } else {
            self.exceed(roll.span, Limit::Rolls)
        }
    }

    pub fn push_assertion(&mut self, assertion: Assertion) {
        self.entries.push(Entry::Assertion(AssertionIndex(self.assertions.len() as u32)));
        self.assertions.push(assertion);
    }

    pub fn assertion(&self, index: AssertionIndex) -> &Assertion {
        &self.assertions[index.0 as usize]
    }

    pub fn assertions(&self) -> &[Assertion] {
        &self.assertions
    }

    pub fn push_mark(&mut self, mark: TableMark) {
        self.entries.push(Entry::Mark(MarkIndex(self.marks.len() as u32)));
        self.marks.push(mark);
    }

    /// The entry with this index, if it is a mark.
    pub fn mark_at(&self, entry: usize) -> Option<&TableMark> {
        if let Entry::Mark(index) = self.entries.get(entry)? { Some(&self.marks[index.0 as usize]) } else { None }
    }

    pub fn last_mark_mut(&mut self) -> Option<&mut TableMark> {
        self.marks.last_mut()
    }

    /// The marks on the roll that was pushed last, to be added to.
    pub fn mark_last_roll(&mut self) -> &mut RollMarks {
        let entry = self.entries.len().saturating_sub(1);
        if self.roll_marks.last().is_none_or(|last| last.entry != entry) {
            self.roll_marks.push(RollMarks { entry, ..RollMarks::default() });
        }
        let last = self.roll_marks.len() - 1;
        &mut self.roll_marks[last]
    }

    #[inline]
    pub fn marks_on(&self, entry: usize) -> Option<&RollMarks> {
        Some(&self.roll_marks[self.roll_marks.binary_search_by_key(&entry, |marks| marks.entry).ok()?])
    }

    pub fn has_marks(&self) -> bool {
        !self.marks.is_empty() || !self.roll_marks.is_empty()
    }

    pub fn rolls(&self) -> impl DoubleEndedIterator<Item = &RollClaim> + Clone {
        self.entries.iter().filter_map(Entry::roll)
    }

    /// Whether any rolls may be left out.
    pub fn omits_rolls(&self) -> bool {
        self.omits_idle_rolls || self.omits_lost_sixes
    }

    #[inline]
    pub fn roll_count(&self) -> usize {
        self.entries.len() - self.assertions.len() - self.marks.len()
    }

    pub fn span_of(&self, entry: &Entry) -> Span {
        match entry {
            Entry::Roll(roll) => roll.span,
            Entry::Assertion(index) => self.assertion(*index).span,
            Entry::Mark(index) => self.marks[index.0 as usize].span,
        }
    }

    /// Adds a roll of a source that spreads its values out.
    #[inline(always)]
    pub fn push_logged_roll(&mut self, roll: RollClaim, values: &ValueSpans) {
        if self.value_spans.len() != self.entries.len() {
            self.value_spans.resize(self.entries.len(), ValueSpans::default());
        }
        self.value_spans.extend_from_slice(std::slice::from_ref(values));
        self.push_roll(roll);
    }
}
