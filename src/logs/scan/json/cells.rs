//! Turns a JSON value into rows of cells.

use super::tokens::Cursor;
use super::tree::{Kind, Tree};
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

/// Where a value stands in its row.
#[derive(Clone, Copy)]
struct Place {
    column: ColumnId,
    item: u32,
    /// Whether the profile reads it, and not only a raw table.
    is_read: bool,
}

/// What a value of the log is walked with.
pub(super) struct Walk<'a> {
    pub tree: &'a Tree,
    /// It is somewhere in the value's text.
    pub cursor: Cursor<'a>,
    pub rows: &'a mut RowReader,
    pub splitter: &'a mut GameSplitter,
    pub header: &'a [String],
    pub inner_keys: &'a [String],
    /// Those of the row so far.
    pub cells: &'a mut Vec<Cell>,
    /// The arrays in the row whose items are rows too.
    pub inner_lists: Vec<usize>,
    /// The keys under which the row has rolls that are not read.
    pub strays: Vec<Span>,
}

impl Walk<'_> {
    /// Hands on the node as a row, and then the rows inside it. With `is_game`, it holds a game's events.
    pub fn row(&mut self, index: usize, is_game: bool) {
        let (tree, text) = (self.tree, self.cursor.text);
        let span = tree.nodes[index].value;
        let is_tuple = tree.nodes[index].kind == Kind::Array;
        if is_tuple && tree.members(index).next().is_some_and(|first| tree.nodes[first].is_container()) {
            return self.inner_rows(index);
        }
        if is_tuple && !self.header.is_empty() && tree.members(index).count() > self.header.len() {
            return self.splitter.fault(span, LogFault::SurplusCell);
        }
        self.members(index, Place { column: ColumnId::ROW, item: 0, is_read: true });
        let columns = &self.rows.columns;
        let is_move = |cell: &Cell| matches!(columns[cell.column].part, Some(Part::Pawn | Part::From | Part::To));
        // A game may show its last die beside its events.
        if is_game && !self.cells.iter().any(is_move) {
            self.cells.retain(|cell| columns[cell.column].part != Some(Part::Roll));
        }
        let is_list = |cell: &Cell| !cell.is_word && matches!(cell.value.bytes(text), [b'[' | b'{' | b'(', ..]);
        match self.cells.iter().find(|cell| is_list(cell) && columns[cell.column].part == Some(Part::Roll)) {
            Some(&dice) => self.take_lists(dice, span),
            None => self.rows.take(self.cells, span, span.end(), text, self.splitter),
        }
        self.cells.clear();
        for key in self.strays.drain(..) {
            self.splitter.fault(key, LogFault::StrayRoll);
            if let Some(table) = &mut self.rows.table {
                table.stray_keys.push(key.of(text).to_owned());
            }
        }
        for list in std::mem::take(&mut self.inner_lists) {
            self.inner_rows(list);
        }
    }

    fn inner_rows(&mut self, list: usize) {
        let tree = self.tree;
        tree.members(list).filter(|&item| tree.nodes[item].is_container()).for_each(|item| self.row(item, false));
    }

    fn members(&mut self, index: usize, place: Place) {
        let (tree, text, mut next) = (self.tree, self.cursor.text, 0);
        let is_object = tree.nodes[index].kind == Kind::Object;
        let limit = if place.is_read { usize::MAX } else { MAX_KEPT_ITEMS };
        for (number, member) in tree.members(index).enumerate().take(limit) {
            let node = &tree.nodes[member];
            if is_object {
                let column = self.rows.columns.child(place.column, node.key.of(text), &mut next);
                self.value(member, Place { column, ..place });
                if node.kind == Kind::Object && number == 0 && tree.members(index).nth(1).is_none() {
                    self.cells.push(Cell { column: ColumnId::TAG, value: node.key, item: place.item, is_word: true });
                }
            } else if node.kind == Kind::Object && place.column != ColumnId::ROW {
                // The objects in an array are events of their own, with the array's name.
                let item = if place.item == 0 { number as u32 + 1 } else { place.item };
                self.members(member, Place { item, ..place });
            } else {
                let mut digits = itoa::Buffer::new();
                let name = if place.column == ColumnId::ROW { self.header.get(number) } else { None };
                let column =
                    self.rows.columns.child(place.column, name.map_or(digits.format(number), |n| n), &mut next);
                self.value(member, Place { column, ..place });
            }
        }
    }

    #[inline(always)]
    fn value(&mut self, index: usize, place: Place) {
        let (node, text) = (&self.tree.nodes[index], self.cursor.text);
        let (column, keeps_all) = (&self.rows.columns[place.column], self.rows.columns.keeps_all);
        let mut cell = Cell { column: place.column, value: node.value, item: place.item, is_word: false };
        if node.kind == Kind::Text {
            cell.value = lines::trimmed(text, node.value);
            cell.is_word = place.is_read;
        }
        if !node.is_container() {
            return self.cells.push(cell);
        }
        if !column.is_skipped && self.inner_keys.iter().any(|key| key == node.key.of(text) && !key.is_empty()) {
            return self.inner_lists.push(index);
        }
        let is_read = place.is_read && (column.is_named_into || (column.is_wrapper && node.kind == Kind::Object));
        let is_kept = keeps_all && column.path.matches('.').count() < MAX_KEPT_KEYS;
        let is_unread = place.is_read && !(is_read || column.is_skipped || column.is_used());
        // A wrapper such as `action` is no kind of event.
        if !(is_read && column.part == Some(Part::Kind)) {
            self.cells.push(cell);
        }
        if is_unread && self.has_roll(index, place.column) {
            self.strays.push(if node.key.len() > 0 { node.key } else { node.value.part(0..1) });
        } else if is_read || is_kept {
            self.members(index, Place { is_read, ..place });
        }
    }

    /// Whether a value has an object with the keys of a roll: that of the die, and one for a player or a move.
    fn has_roll(&mut self, index: usize, column: ColumnId) -> bool {
        let (tree, text, mut next) = (self.tree, self.cursor.text, 0);
        let (mut has_die, mut has_more) = (false, false);
        for member in tree.members(index) {
            let node = &tree.nodes[member];
            let is_keyed = node.key.len() > 0;
            let id = if is_keyed { self.rows.columns.child(column, node.key.of(text), &mut next) } else { column };
            match self.rows.columns[id].inner_part {
                _ if !is_keyed || node.value.bytes(text) == b"null" => {}
                Some(Part::Roll) => has_die = true,
                Some(Part::Player | Part::Pawn | Part::From | Part::To) => has_more = true,
                _ => {}
            }
            if node.is_container() && !self.rows.columns[id].is_skipped && self.has_roll(member, id) {
                return true;
            }
        }
        has_die && has_more
    }
}
