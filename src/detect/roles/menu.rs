//! A menu of moves: lines that offer a move under a label, and an answer that is one of those labels.

use std::collections::BTreeMap;
use std::rc::Rc;

use super::Rolls;
use crate::detect::reading::Reading;
use crate::detect::table::{Column, Table};
use crate::detect::tally::Share;
use crate::logs::Menu;

/// The reading with the log's menu, and the columns of its offers with only the rows that were chosen.
pub(super) fn find<'a>(
    table: &Table<'a>,
    reading: &Reading<'a>,
    rolls: &Rolls,
) -> Option<(Reading<'a>, Vec<Rc<Column<'a>>>)> {
    let is_label = |column: &&Rc<Column<'a>>| {
        let is_first = table.kinds[column.kind].columns.first().is_some_and(|first| Rc::ptr_eq(first, column));
        is_first
            && !reading.is_bound(column)
            && column.values().len() <= 8
            && column.share(|cell| cell.text.len() == 1).reaches(100)
    };
    let labels: Vec<&Rc<Column<'a>>> = table.columns().filter(|_| table.is_console()).filter(is_label).collect();
    let mut seeds: Vec<_> = labels.iter().filter(|column| !rolls.has_one_each(column)).collect();
    seeds.sort_by_key(|column| std::cmp::Reverse(column.cells.len()));
    seeds.into_iter().take(4).find_map(|seed| {
        let is_offer = |other: &&&Rc<Column<'a>>| other.tokens == seed.tokens && other.name == seed.name;
        let offers: Vec<Rc<Column<'a>>> = labels.iter().filter(is_offer).map(|&column| Rc::clone(column)).collect();
        let rows: BTreeMap<(usize, &str), usize> = offers
            .iter()
            .flat_map(|column| rolls.cells(column))
            .map(|(roll, _, cell)| ((roll, cell.text), cell.row))
            .collect();
        let chosen = |answer: &Column<'a>| -> Vec<Option<usize>> {
            rolls
                .cells(answer)
                .map(|(roll, _, cell)| rows.get(&(roll, cell.text)).copied().filter(|&row| row < cell.row))
                .collect()
        };
        let answers = |column: &&Rc<Column<'a>>| {
            let is_chosen = Share::of(chosen(column).iter().map(Option::is_some));
            offers.iter().all(|offer| offer.kind != column.kind) && column.values().len() > 1 && is_chosen.reaches(80)
        };
        // A prompt such as `(1-3): 2` has the answer last.
        let answer = table
            .columns()
            .filter(|column| !reading.is_bound(column))
            .filter(answers)
            .max_by_key(|column| column.cells.len())?;
        let is_answer = |other: &&Rc<Column<'a>>| {
            other.is_like(answer)
                && table.kinds[other.kind]
                    .tokens
                    .ends_with(&table.kinds[answer.kind].tokens[answer.tokens.start.saturating_sub(3)..])
                && other.tokens.end + table.kinds[answer.kind].tokens.len()
                    == answer.tokens.end + table.kinds[other.kind].tokens.len()
        };
        let answers: Vec<Rc<Column<'a>>> = table.columns().filter(is_answer).cloned().collect();
        let mut chosen: Vec<usize> = answers.iter().flat_map(|answer| chosen(answer)).flatten().collect();
        chosen.sort_unstable();
        let narrowed = |column: &Rc<Column<'a>>| {
            let mut column = Column::clone(column);
            column.cells.retain(|cell| chosen.binary_search(&cell.row).is_ok());
            Rc::new(column)
        };
        let columns = offers.iter().flat_map(|offer| &table.kinds[offer.kind].columns[1..]).map(narrowed).collect();
        Some((reading.with(&offers, Menu::Offer).with(&answers, Menu::Answer), columns))
    })
}
