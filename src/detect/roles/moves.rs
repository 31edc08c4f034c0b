//! The ways in which a log may tell its moves: by fields, by pawns, by the answers to a menu, or by positions.

use std::collections::BTreeSet;
use std::rc::Rc;

use super::{MoveFinder, Rolls, positions};
use crate::detect::reading::Reading;
use crate::detect::table::{Binding, Column, Kind, Table};
use crate::detect::tally::{count_distinct, tally};
use crate::engine::Pawn;
use crate::logs::{Menu, Part};

/// Positions are looked for beside so many of the likeliest columns of pawns.
const MAX_PLACED: usize = 2;

/// The readings of a log's moves, those that say most first.
pub(in crate::detect) fn readings<'a>(table: &Table<'a>, base: &Reading<'a>, rolls: &Rolls) -> Vec<Reading<'a>> {
    let is_given = base.moves().next().is_some();
    if is_given && table.is_console() {
        return vec![base.clone()];
    }
    let kinds = table.kinds.iter().filter(|kind| !(table.is_console() && is_listing(kind)));
    let columns = kinds.flat_map(|kind| &kind.columns).filter(|column| !column.cells.is_empty() && !column.has_lists());
    let finder = MoveFinder { table, rolls, base: base.clone(), columns: columns.cloned().collect() };
    let menu = finder.in_menu();
    let finders = || [&finder].into_iter().chain(&menu);
    let with_positions = |reading: &Reading<'a>| match reading.has_positions() {
        true => Some(reading.clone()),
        false => positions::readings(table, reading, rolls).into_iter().next(),
    };
    let mut found: Vec<Reading<'a>> = finders().filter_map(MoveFinder::with_fields).collect();
    let with_pawns: Vec<Reading<'a>> = finders().flat_map(MoveFinder::with_pawns).collect();
    if found.is_empty() {
        found.extend(with_pawns.iter().take(MAX_PLACED).find_map(with_positions));
    }
    found.extend(with_pawns);
    if let Some(mut reading) = with_positions(base) {
        reading.dialect.habits.omits_moves |= !is_given;
        found.push(reading);
    }
    found.into_iter().map(|reading| finder.completed(reading)).collect()
}

/// Whether a line says the same of several pawns, as a listing does and a move does not.
fn is_listing(kind: &Kind<'_>) -> bool {
    let names = tally(kind.columns.iter().map(|own| &own.name).filter(|name| !name.is_empty()));
    names.values().any(|&count| count >= Pawn::MAX)
}

impl<'a> MoveFinder<'_, 'a> {
    /// Adds what the rows of moves say again, the player and the die, so that it is checked.
    fn completed(&self, mut reading: Reading<'a>) -> Reading<'a> {
        let (table, rolls) = (self.table, self.rolls);
        let kinds: BTreeSet<usize> = reading.moves().map(|column| column.kind).collect();
        let rows: BTreeSet<usize> = reading.moves().flat_map(|column| &column.cells).map(|cell| cell.row).collect();
        let (early, late): (Vec<_>, Vec<_>) = rows.iter().map(|&row| rolls.index_of(row)).partition(Option::is_none);
        // Of several rows for one move, only the first could repeat the die.
        let has_one_row = 10 * late.len() <= 11 * count_distinct(&late);
        let is_varied = |column: &&Rc<Column<'a>>| column.values.len() > 1 && column.cells.len() >= 8;
        for column in self.columns.iter().filter(|column| kinds.contains(&column.kind)).filter(is_varied) {
            let kind = column.kind;
            let is_alone = table.same_path(column).iter().all(|other| other.kind == kind || other.cells.is_empty());
            if !is_alone
                || reading.is_bound(column)
                || reading.has_in(kind, Menu::Offer)
                || reading.has_in(kind, Part::Roll)
            {
                continue;
            }
            if table.is_open(Part::Player)
                && !reading.has_in(kind, Part::Player)
                && rolls.naming_roller(column).agrees()
            {
                reading.bind([column], Part::Player);
            } else if table.is_open(Part::Roll) && has_one_row && rolls.repeating_die(column).agrees() {
                reading.bind([column], Part::Roll);
                reading.repeating.insert(kind);
                reading.dialect.habits.moves_repeat_rolls = true;
            }
        }
        let games = count_distinct(rolls.all.iter().map(|roll| roll.game));
        reading.dialect.habits.set_up_moves |= early.len() >= games.max(2);
        // After a move, a state may show whose turn is next.
        let is_open = table.is_open(Part::Player) && !reading.dialect.habits.names_next_turn;
        let is_mover =
            |own: &Binding<'a>| is_open && own.group == Part::Player.into() && kinds.contains(&own.column.kind);
        let is_next = |own: &Binding<'a>| is_mover(own) && !rolls.naming_roller(&own.column).reaches(50);
        // A profile can leave a key unread only in events that have a word for their kind.
        let has_no_word = |own: &Binding<'a>| !table.is_console() && table.kinds[own.column.kind].word.is_none();
        if reading.bindings.iter().any(|own| is_next(own) && has_no_word(own)) {
            return reading.naming_next_turn(table);
        }
        reading.without(is_next)
    }
}
