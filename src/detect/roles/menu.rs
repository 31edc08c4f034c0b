//! A menu of moves: lines that offer a move under a label, and an answer that is one of those labels.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use super::MoveFinder;
use crate::detect::table::Column;
use crate::detect::tally::Share;
use crate::logs::Menu;

const MAX_TRIED: usize = 4;

impl<'t, 'a> MoveFinder<'t, 'a> {
    /// The finder for the log's menu. Its columns are those of the offers, with only the rows that were chosen.
    pub(super) fn in_menu(&self) -> Option<MoveFinder<'t, 'a>> {
        let firsts = self.table.kinds.iter().filter_map(|kind| kind.columns.first());
        let free = firsts.filter(|column| self.table.is_console() && !self.base.is_bound(column));
        let is_label =
            |column: &&Rc<Column<'a>>| column.values.len() <= 8 && column.cells.iter().all(|cell| cell.text.len() == 1);
        let labels: Vec<Rc<Column<'a>>> = free.filter(is_label).cloned().collect();
        let mut seeds: Vec<_> = labels.iter().filter(|column| !self.rolls.has_one_each(column)).collect();
        seeds.sort_by_key(|column| Reverse(column.cells.len()));
        seeds.into_iter().take(MAX_TRIED).find_map(|seed| {
            let offers = labels.iter().filter(|other| other.tokens == seed.tokens && other.name == seed.name);
            self.with_offers(&offers.cloned().collect::<Vec<_>>())
        })
    }

    fn with_offers(&self, offers: &[Rc<Column<'a>>]) -> Option<MoveFinder<'t, 'a>> {
        let (table, rolls) = (self.table, self.rolls);
        let cells = offers.iter().flat_map(|column| rolls.cells(column));
        let rows: BTreeMap<(usize, &str), usize> = cells.map(|(roll, _, cell)| ((roll, cell.text), cell.row)).collect();
        let chosen = |answer: &Column<'a>| -> Vec<usize> {
            let offered =
                rolls.cells(answer).filter_map(|(roll, _, cell)| Some((*rows.get(&(roll, cell.text))?, cell.row)));
            offered.filter(|(offer, answer)| offer < answer).map(|(offer, _)| offer).collect()
        };
        let answers = |column: &&Rc<Column<'a>>| {
            let is_free = !self.base.is_bound(column) && offers.iter().all(|offer| offer.kind != column.kind);
            is_free
                && column.values.len() > 1
                && Share { hits: chosen(column).len(), all: column.cells.len() }.reaches(80)
        };
        // A prompt such as `(1-3): 2` has the answer last, and other lines may end in the same prompt.
        let answer = table.columns().filter(answers).max_by_key(|column| column.cells.len())?;
        let ending = |column: &Column<'a>| &table.kinds[column.kind].tokens[column.tokens.start.saturating_sub(3)..];
        let answers: Vec<_> =
            table.columns().filter(|own| own.is_like(answer) && ending(own) == ending(answer)).cloned().collect();
        let chosen: BTreeSet<usize> = answers.iter().flat_map(|answer| chosen(answer)).collect();
        let narrowed = |column: &Rc<Column<'a>>| Column::clone(column).with_only(|cell| chosen.contains(&cell.row));
        let slots = offers.iter().flat_map(|offer| &table.kinds[offer.kind].columns[1..]);
        let columns = slots.map(narrowed).filter(|column| !column.cells.is_empty()).collect();
        Some(MoveFinder {
            table,
            rolls,
            base: self.base.with(offers, Menu::Offer).with(&answers, Menu::Answer),
            columns,
        })
    }
}
