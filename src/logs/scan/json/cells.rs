//! Turns a JSON value into rows of cells.

use super::member_cache::{Context, MemberCache};
use super::strays::{self, Unread};
use super::tokens::{Cursor, JsonResult};
use crate::logs::part::Part;
use crate::logs::scan::columns::{Cell, ColumnId};
use crate::logs::scan::lines;
use crate::logs::scan::rows::RowReader;
use crate::logs::splitter::GameSplitter;
use crate::record::LogFault;
use crate::span::Span;

/// How far a raw table follows values that the profile does not name: in keys, and in items of a list.
const MAX_KEPT_KEYS: usize = 4;
const MAX_KEPT_ITEMS: usize = 24;

/// A row with more cells than this keeps further ones only if they have a use.
const MAX_UNUSED_CELLS: usize = 1 << 11;

/// Where a value stands in its row.
#[derive(Clone, Copy)]
pub(super) struct Place {
    pub column: ColumnId,
    /// Empty for the item of an array.
    pub key: Span,
    pub item: u32,
    /// How many brackets are open around it.
    pub depth: usize,
    /// Whether the profile reads it, and not only a raw table.
    pub is_read: bool,
}

/// A row that is read and not handed on yet.
#[derive(Default)]
pub(super) struct PendingRow {
    pub cells: Vec<Cell>,
    /// The value of the roll, if it is a list.
    dice: Option<Cell>,
    /// Where the arrays begin whose items are rows too.
    inner_lists: Vec<usize>,
    /// The keys under which it has rolls that are not read.
    strays: Vec<Span>,
    /// Those under which it lists dice without a player. They are strays if the row has a player and no roll.
    listed_dice: Vec<Span>,
}

/// What a value of the log is walked with.
pub(super) struct Walk<'a> {
    pub rows: &'a mut RowReader,
    pub splitter: &'a mut GameSplitter,
    pub header: &'a [String],
    pub inner_keys: &'a [String],
    pub row: &'a mut PendingRow,
    pub cache: &'a mut MemberCache,
}

impl Walk<'_> {
    /// Hands on the array or the object that is next as a row. If it fails, it has handed on nothing.
    pub fn row(&mut self, cursor: &mut Cursor<'_>, depth: usize) -> JsonResult<()> {
        let (is_tuple, start) = (cursor.peek()? == b'[', *cursor);
        if is_tuple && matches!(cursor.first_item()?, b'[' | b'{') {
            cursor.value(depth)?;
            return self.inner_rows(start);
        }
        let place = Place { column: ColumnId::ROW, key: Span::default(), item: 0, depth, is_read: true };
        let count = self.members(cursor, place)?;
        let span = Span::new(start.at, cursor.at);
        if is_tuple && !self.header.is_empty() && count > self.header.len() {
            *self.row = PendingRow::default();
            self.splitter.fault(span, LogFault::SurplusCell);
            return Ok(());
        }
        self.hand_on(start, span)
    }

    /// A game may show its last die beside its events, and that is no roll.
    pub fn drop_lone_die(&mut self) {
        let part = |cell: &Cell| self.rows.columns[cell.column].part;
        if !self.row.cells.iter().any(|cell| matches!(part(cell), Some(Part::Pawn | Part::From | Part::To))) {
            self.row.cells.retain(|cell| part(cell) != Some(Part::Roll));
            self.row.dice = None;
        }
    }

    /// Hands on the pending row, which stands at `span` in the cursor's text, and then the rows inside it.
    #[inline(always)]
    pub fn hand_on(&mut self, cursor: Cursor<'_>, span: Span) -> JsonResult<()> {
        match self.row.dice.take() {
            Some(dice) => self.take_lists(cursor, dice, span),
            None => self.rows.take(&self.row.cells, span, span.end(), cursor.text, self.splitter),
        }
        if !self.row.listed_dice.is_empty() {
            self.settle_listed_dice();
        }
        self.row.cells.clear();
        if self.row.strays.is_empty() && self.row.inner_lists.is_empty() { Ok(()) } else { self.hand_on_inner(cursor) }
    }

    #[cold]
    fn settle_listed_dice(&mut self) {
        let has = |part| self.row.cells.iter().any(|cell| self.rows.columns[cell.column].part == Some(part));
        let is_a_turn = has(Part::Player) && !has(Part::Roll);
        self.row.strays.extend(self.row.listed_dice.drain(..).filter(|_| is_a_turn));
    }

    /// Reports the rolls inside the last row that are not read, and hands on the others.
    #[inline(never)]
    fn hand_on_inner(&mut self, cursor: Cursor<'_>) -> JsonResult<()> {
        for key in self.row.strays.drain(..) {
            self.splitter.fault(key, LogFault::StrayRoll);
            if let Some(table) = &mut self.rows.table {
                table.stray_keys.push(key.of(cursor.text).to_owned());
            }
        }
        std::mem::take(&mut self.row.inner_lists)
            .into_iter()
            .try_for_each(|at| self.inner_rows(Cursor { at, ..cursor }))
    }

    /// The list that is next is known to be well formed.
    fn inner_rows(&mut self, mut cursor: Cursor<'_>) -> JsonResult<()> {
        let (is_object, mut is_first) = (cursor.open(0)?, true);
        while cursor.member(is_object, std::mem::take(&mut is_first))?.is_some() {
            match cursor.peek()? {
                b'[' | b'{' => self.row(&mut cursor, 0)?,
                _ => drop(cursor.value(0)?),
            }
        }
        Ok(())
    }

    /// Adds the members of the array or the object that is next, and gives their number.
    fn members(&mut self, outer: &mut Cursor<'_>, place: Place) -> JsonResult<usize> {
        let (mut cursor, mut count, mut next, mut tag) = (*outer, 0, 0, None);
        let is_object = cursor.open(place.depth)?;
        let context = Context::first(place.column, 0, &cursor);
        loop {
            let (is_kept, depth) = (place.is_read || count < MAX_KEPT_ITEMS, place.depth + 1);
            if is_object && is_kept {
                let member = self.cache.parse(&mut cursor, context.after(count), |cursor| {
                    let key = cursor.member(true, count == 0)?;
                    Ok(key.map(|key| (key, self.rows.columns.child(place.column, key.bytes(cursor.text), &mut next))))
                })?;
                let Some((key, column)) = member else { break };
                tag = (count == 0 && cursor.peek()? == b'{').then_some(key);
                self.value(&mut cursor, Place { column, key, depth, ..place })?;
            } else if cursor.member(is_object, count == 0)?.is_none() {
                break;
            } else if is_kept {
                cursor.at = self.item(cursor, Place { key: Span::default(), depth, ..place }, count, &mut next)?;
            } else {
                cursor.value(depth)?;
            }
            count += 1;
        }
        if let Some(key) = tag {
            self.row.cells.push(Cell { column: ColumnId::TAG, value: key, item: place.item, is_word: true });
        }
        outer.at = cursor.at;
        Ok(count)
    }

    /// Adds the item of an array with this index, and gives its end.
    #[inline(never)]
    fn item(&mut self, mut cursor: Cursor<'_>, place: Place, index: usize, next: &mut usize) -> JsonResult<usize> {
        if cursor.peek()? == b'{' && place.column != ColumnId::ROW {
            // The objects in an array are events of their own, with the array's name.
            let item = if place.item == 0 { index as u32 + 1 } else { place.item };
            self.members(&mut cursor, Place { item, ..place })?;
        } else {
            let mut digits = itoa::Buffer::new();
            let name = if place.column == ColumnId::ROW { self.header.get(index) } else { None };
            let name = name.map_or(digits.format(index), String::as_str);
            let column = self.rows.columns.child(place.column, name.as_bytes(), next);
            self.value(&mut cursor, Place { column, ..place })?;
        }
        Ok(cursor.at)
    }

    /// Adds the value that is next.
    #[inline(always)]
    pub fn value(&mut self, cursor: &mut Cursor<'_>, place: Place) -> JsonResult<()> {
        let (value, is_word) = match cursor.peek()? {
            b'"' => (lines::trimmed(cursor.text, cursor.string()?), place.is_read),
            b'[' | b'{' => return self.container(*cursor, place).map(|end| cursor.at = end),
            _ => (cursor.scalar()?, false),
        };
        if self.has_room_for(place.column) {
            self.row.cells.push(Cell { column: place.column, value, item: place.item, is_word });
        }
        Ok(())
    }

    fn has_room_for(&self, column: ColumnId) -> bool {
        self.row.cells.len() < MAX_UNUSED_CELLS || self.rows.columns[column].is_used()
    }

    /// Adds the array or the object that is next, and gives its end.
    #[inline(never)]
    fn container(&mut self, mut cursor: Cursor<'_>, place: Place) -> JsonResult<usize> {
        let (mut start, is_object) = (cursor, cursor.peek()? == b'{');
        let (column, key) = (&self.rows.columns[place.column], place.key.bytes(cursor.text));
        if !column.is_skipped && !key.is_empty() && self.inner_keys.iter().any(|inner| inner.as_bytes() == key) {
            self.row.inner_lists.push(start.at);
            return Ok(cursor.value(place.depth)?.end());
        }
        let is_read = place.is_read && (column.is_named_into || (column.is_wrapper && is_object));
        let is_kept = self.rows.columns.keeps_all && column.path.matches('.').count() < MAX_KEPT_KEYS;
        let is_unread = place.is_read && !(is_read || column.is_skipped || column.is_used());
        let is_dice = column.part == Some(Part::Roll) && self.row.dice.is_none();
        // A wrapper such as `action` is no kind of event.
        let has_cell = !(is_read && column.part == Some(Part::Kind)) && self.has_room_for(place.column);
        let (index, bracket) = (self.row.cells.len(), Span::new(start.at, start.at + 1));
        let cell = Cell { column: place.column, value: bracket, item: place.item, is_word: false };
        self.row.cells.extend(has_cell.then_some(cell));
        let unread = if is_unread {
            strays::search(&mut self.rows.columns, &mut cursor, place.column, place.depth)?
        } else {
            Unread::Nothing
        };
        let name = if key.is_empty() { bracket } else { place.key };
        self.row.listed_dice.extend((unread == Unread::ListedDice).then_some(name));
        if unread == Unread::Roll {
            self.row.strays.push(name);
        } else if is_read || is_kept {
            self.members(&mut start, Place { is_read, ..place })?;
            cursor = start;
        } else if !is_unread {
            self.skip(&mut cursor, place)?;
        }
        if has_cell {
            self.row.cells[index].value = Span::new(bracket.start(), cursor.at);
            self.row.dice = if is_dice { Some(self.row.cells[index]) } else { self.row.dice };
        }
        Ok(cursor.at)
    }

    /// Takes the array or the object that is next.
    fn skip(&mut self, cursor: &mut Cursor<'_>, Place { column, depth, .. }: Place) -> JsonResult<()> {
        let (is_object, mut count) = (cursor.open(depth)?, 0);
        let context = Context::first(column, 2 * (depth + 1) + usize::from(is_object), cursor);
        let member = |cursor: &mut Cursor<'_>, is_first| {
            cursor.member(is_object, is_first)?.map(|key| cursor.value(depth + 1).map(|_| (key, column))).transpose()
        };
        while self.cache.parse(cursor, context.after(count), |cursor| member(cursor, count == 0))?.is_some() {
            count += 1;
        }
        Ok(())
    }
}
