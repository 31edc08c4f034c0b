//! Makes events and statements of the cells of a row, whatever its format.

use std::ops::Range;

use super::columns::{Cell, ColumnSet, Content};
use super::raw_table::{RawRow, RawTable};
use crate::logs::event::Event;
use crate::logs::export_row::{ExportColumn, ExportRow};
use crate::logs::part::{Cue, Part, Statement};
use crate::logs::profile::Profile;
use crate::logs::profile::columns::Role;
use crate::logs::profile::patterns::{Marks, Patterns};
use crate::logs::splitter::{GameShape, GameSplitter};
use crate::logs::{list, value};
use crate::span::Span;

/// More values than this in one row are no position, ranking or list of moves.
const MAX_STATED: usize = 1 << 10;

const MAX_TABLE_ROWS: usize = 15_000;

/// An event, and the rank of the column that each of its parts is from.
#[derive(Default)]
struct Draft {
    event: Event,
    ranks: [u8; Part::COUNT],
}

impl Draft {
    fn set(&mut self, Role { part, rank }: Role, value: Span, text: &str) {
        let is_likelier = !self.event.has(part) || (value.len() > 0 && rank < self.ranks[part as usize]);
        if is_likelier && !Event::says_none(part, value, text) {
            self.event.set_verbatim(part, value);
            self.ranks[part as usize] = rank;
        }
    }
}

/// The value of one of a row's statements. The cells of a position that stand side by side make one list.
struct Stated {
    statement: Statement,
    /// The indices of the cells' bindings.
    bindings: Range<usize>,
    value: Span,
}

impl Stated {
    /// Takes those cells off the front of `rest` that go on with it. `is_next` knows the cell of a binding.
    fn join(&mut self, rest: &mut &[Cell], text: &str, is_next: impl Fn(&Cell, usize) -> bool) {
        let (mut end, mut binding) = (self.value.end(), self.bindings.end);
        while let [next, others @ ..] = rest
            && next.value.start() == end + 1
            && is_next(next, binding)
            && let Some([b',' | b';' | b'|' | b'\t', word @ ..]) = text.as_bytes().get(end..next.value.end())
            && list::is_bare_word(word)
        {
            end = next.value.end();
            binding += 1;
            *rest = others;
        }
        self.value = Span::new(self.value.start(), end);
        self.bindings.end = binding;
    }
}

pub(in crate::logs) struct RowReader {
    pub(super) columns: ColumnSet,
    pub(super) patterns: Patterns,
    stated: Vec<Stated>,
    /// The events in the row's arrays.
    inner: Vec<Event>,
    /// The file that an export's last row came from.
    export_file: String,
    pub(super) table: Option<RawTable>,
}

impl RowReader {
    pub fn new(profile: &Profile) -> RowReader {
        let (columns, patterns) = (ColumnSet::new(profile), profile.patterns.clone());
        RowReader { columns, patterns, stated: Vec::new(), inner: Vec::new(), export_file: String::new(), table: None }
    }

    /// A reader that also keeps every cell in a table.
    pub fn keeping_all(profile: &Profile) -> RowReader {
        let mut reader = RowReader { table: Some(RawTable::default()), ..RowReader::new(profile) };
        reader.columns.keeps_all = true;
        reader
    }

    pub fn into_table(self) -> RawTable {
        RawTable { paths: self.columns.into_paths(), ..self.table.unwrap_or_default() }
    }

    pub fn is_table_full(&self) -> bool {
        self.table.as_ref().is_some_and(|table| table.rows.len() >= MAX_TABLE_ROWS)
    }

    /// Says whether the rows from here on are those of our own CSV export.
    pub fn expect_export(&mut self, is_export: bool, splitter: &mut GameSplitter) {
        self.columns.reset(is_export);
        splitter.set_shape(if is_export { GameShape::ExportRows } else { GameShape::Events });
    }

    /// Hands on the row at `span`. The text after it begins at `next`.
    pub fn take(&mut self, cells: &[Cell], span: Span, next: usize, text: &str, splitter: &mut GameSplitter) {
        if self.columns.is_export {
            return self.take_export_row(cells, span, text, splitter);
        }
        let (mut draft, mut marks, mut is_simple) = (Draft::default(), Marks::default(), true);
        let may_mark = self.patterns.may_mark(text);
        for cell in cells {
            let column = &self.columns[cell.column];
            if may_mark(cell.value) && cell.is_word {
                self.patterns.mark(cell.value, text, &mut marks);
            }
            if let (Some(role), 0) = (column.role, cell.item) {
                draft.set(role, cell.value, text);
            }
            is_simple &= cell.item == 0 && column.bindings.is_empty();
        }
        if !is_simple {
            self.read_bindings(cells, &mut draft, text);
        }
        draft.event.span = span;
        if marks.captures && !draft.event.has(Part::Capture) {
            draft.event.set_verbatim(Part::Capture, span);
        }
        if marks.starts_play {
            draft.event.cue = Some(Cue::PlayStart);
        }
        if let Some(mark) = marks.begins {
            // Each player may be seated by an event of the kind that begins the game.
            let player = draft.event.get(Part::Player).map_or("", |player| player.of(text));
            splitter.begin(span, &format!("{} {player}", mark.of(text)));
        }
        if marks.ends {
            splitter.accept_late_game_id();
        }
        splitter.event(text, &draft.event);
        if !is_simple {
            self.inner.drain(..).for_each(|event| splitter.event(text, &event));
            self.state(&draft.event, text, splitter);
        }
        if let Some(table) = self.table.as_mut().filter(|table| table.rows.len() < MAX_TABLE_ROWS) {
            table.rows.push(RawRow { span, game: splitter.stretches(), cells: cells.to_vec() });
        }
        if marks.ends {
            splitter.end_marked(span, next);
        }
    }

    /// Reads the statements, the parts that depend on a condition, and the events in the row's arrays.
    #[inline(never)]
    fn read_bindings(&mut self, cells: &[Cell], own: &mut Draft, text: &str) {
        let conditions = &self.columns.conditions;
        let bit = |cell: &Cell| {
            let (written, path) = (cell.value.of(text), &self.columns[cell.column].path);
            let is_met = |word: &String| (cell.is_word && word == written) || (word == path && value::is_true(written));
            conditions.iter().position(is_met).map_or(0, |index| 1 << index)
        };
        let met_by = |cells: &[Cell], item: u32| match conditions.len() {
            0 => 0_u64,
            _ => cells.iter().filter(|cell| cell.item == item).fold(0, |met, cell| met | bit(cell)),
        };
        let met_by_row = met_by(cells, 0);
        for object in cells.chunk_by(|one, other| one.item == other.item) {
            let met = met_by_row | met_by(object, object[0].item);
            let mut inner = Draft::default();
            let draft = if object[0].item == 0 { &mut *own } else { &mut inner };
            let mut rest = object;
            while let Some(cell) = rest.split_off_first() {
                let column = &self.columns[cell.column];
                if let (Some(role), 1..) = (column.role, cell.item) {
                    draft.set(role, cell.value, text);
                }
                for &index in &column.bindings {
                    let binding = &self.columns.bindings[index];
                    match binding.content {
                        _ if met & binding.condition != binding.condition => {}
                        Content::Part(role) => draft.set(role, cell.value, text),
                        Content::Statement(_) if self.stated.len() == MAX_STATED => {}
                        Content::Statement(statement) => {
                            let mut stated = Stated { statement, bindings: index..index + 1, value: cell.value };
                            if statement.is_position() && list::is_bare_word(cell.value.bytes(text)) {
                                stated.join(&mut rest, text, |next, at| self.columns.continues(next.column, at, met));
                            }
                            self.stated.push(stated);
                        }
                    }
                }
            }
            if inner.event.is_play() || inner.event.has(Part::Capture) {
                inner.event.span = inner.event.span_of_values();
                self.inner.push(inner.event);
            }
        }
    }

    /// Hands on the row's statements, in the order of the profile.
    #[inline(never)]
    fn state(&mut self, row: &Event, text: &str, splitter: &mut GameSplitter) {
        self.stated.sort_by_key(|stated| stated.bindings.start);
        for run in self.stated.chunk_by(|one, other| one.statement == other.statement) {
            let is_given = |stated: &Stated| !value::is_nothing(stated.value.bytes(text));
            // Among the columns of a position, an empty one is a pawn in the yard.
            let keeps_empty = run[0].statement.is_position() && run.iter().any(is_given);
            for stated in run.iter().filter(|stated| keeps_empty || is_given(stated)) {
                let mut event = Event::stating(stated.statement, stated.value);
                event.set_verbatim(Part::Kind, row.span);
                if let Some(player) = row.get(Part::Player)
                    && run.len() * stated.bindings.len() == 1
                    && event.is_about_one_player(text)
                {
                    event.set_verbatim(Part::Player, player);
                }
                splitter.event(text, &event);
            }
        }
        self.stated.clear();
    }

    #[inline(never)]
    fn take_export_row(&mut self, cells: &[Cell], span: Span, text: &str, splitter: &mut GameSplitter) {
        let mut row = ExportRow::new(span);
        for cell in cells {
            // JSON's `null` is an empty cell, but a seat may be called `NA`.
            let is_null = !cell.is_word && value::is_nothing(cell.value.of(text));
            if let Some(column) = self.columns[cell.column].export {
                row.set(column, if is_null { cell.value.part(0..0) } else { cell.value });
            }
        }
        let cell = |column: ExportColumn| row[column].unwrap_or_default();
        let mut event = Event::at(span);
        event.set(Part::Game, cell(ExportColumn::Game), text);
        for (part, column) in [(Part::Roll, ExportColumn::Roll), (Part::Pawn, ExportColumn::Pawn)] {
            event.set(part, cell(column), text);
        }
        if !event.is_play() && cell(ExportColumn::From).len() + cell(ExportColumn::To).len() == 0 {
            return;
        }
        let file = cell(ExportColumn::File).of(text);
        let is_other_file = !file.is_empty() && file != self.export_file && cell(ExportColumn::Rules).len() > 0;
        if is_other_file || value::whole_number(cell(ExportColumn::Index).of(text)) == Some(1) {
            splitter.begin(span, "");
            file.clone_into(&mut self.export_file);
        }
        event.set_verbatim(Part::To, span);
        splitter.event(text, &event);
        splitter.export_row(row);
    }
}
