//! The columns that name the pawn which moves.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use super::moves::MoveFinder;
use crate::detect::reading::Reading;
use crate::detect::table::Column;
use crate::detect::tally::{Share, tally};
use crate::engine::{Pawn, Seat};
use crate::logs::{Dialect, Part};

impl<'a> MoveFinder<'_, 'a> {
    /// Whether a column has the numbers or the letters of a few pawns, and is neither the player nor the die.
    fn may_be_pawn(&self, reading: &Reading<'a>, column: &Column<'a>) -> bool {
        let (values, rolls) = (column.values(), self.rolls);
        let is_telling = column.cells.len() >= 8;
        !reading.is_bound(column)
            && !reading.columns(Part::Player).any(|player| !player.name.is_empty() && player.name == column.name)
            && values.len() <= Pawn::MAX * Seat::MAX + 1
            && column.share(|cell| Dialect::default().pawn_index(cell.text).is_some()).agrees()
            && !(is_telling && (rolls.naming_roller(column).agrees() || rolls.repeating_die(column).agrees()))
    }

    /// The columns that may name the pawn, likeliest first, each in all the kinds of event that have its path.
    pub(super) fn pawn_seeds(&self, reading: &Reading<'a>) -> Vec<Rc<Column<'a>>> {
        let fields: BTreeMap<usize, i64> = reading
            .columns(Part::To)
            .flat_map(|to| self.rolls.cells(to))
            .filter_map(|(index, _, cell)| Some((index, cell.number?)))
            .collect();
        let mut last = BTreeMap::new();
        let goes_on = |(&index, &to): (&usize, &i64)| {
            let roll = self.rolls.all[index];
            Some(last.insert((roll.game, roll.player), to)? + roll.die == to)
        };
        let is_one_pawn = Share::of(fields.iter().filter_map(goes_on)).reaches(90);
        let score = |column: &Rc<Column<'a>>| {
            let cells = || self.rolls.cells(column).filter(|(_, _, cell)| cell.number.is_none_or(|number| number >= 0));
            let used = tally(
                tally(cells().map(|(_, roll, cell)| (roll.player, cell.text))).into_keys().map(|(player, _)| player),
            );
            let is_few = used.values().any(|&count| count > 1) && used.values().all(|&count| count <= Pawn::MAX + 1);
            let mut last = BTreeMap::new();
            let evidence = if fields.is_empty() {
                // A pawn's first move is its entering.
                Share::of(
                    cells()
                        .filter(|(_, roll, cell)| last.insert((roll.game, roll.player, cell.text), 0).is_none())
                        .map(|(_, roll, _)| roll.die == 6),
                )
            } else {
                // A pawn goes on from where it stood.
                let moves = cells().filter_map(|(index, roll, cell)| Some((roll, cell.text, *fields.get(&index)?)));
                Share::of(moves.filter_map(|(roll, pawn, to)| {
                    Some(last.insert((roll.game, roll.player, pawn), to)? + roll.die == to)
                }))
            };
            let is_usual = column.has_usual_name(Part::Pawn);
            let is_likely = if fields.is_empty() {
                is_few && 12 * column.cells.len() > self.rolls.all.len()
            } else {
                is_few && evidence.reaches(70) && 8 * evidence.all > fields.len() && !is_one_pawn
            };
            let merit = column.cells.len() * (1 + 4 * evidence.hits / evidence.all.max(1) + 2 * usize::from(is_usual));
            (is_likely || (is_usual && !self.table.is_console() && (is_few || used.values().all(|&count| count == 1))))
                .then_some(merit)
        };
        let is_asked_again = |column: &Column<'a>| {
            self.table.is_console()
                && column.after.is_empty()
                && !column.name.is_empty()
                && 2 * tally(self.rolls.cells(column).map(|(index, ..)| index)).len() > column.cells.len()
        };
        let candidates = self.columns.iter().filter(|column| {
            self.may_be_pawn(reading, column) && (self.rolls.has_one_each(column) || is_asked_again(column))
        });
        let mut scored: Vec<(usize, &Rc<Column<'a>>)> =
            candidates.filter_map(|column| Some((score(column)?, column))).collect();
        scored.sort_by_key(|&(merit, _)| Reverse(merit));
        scored.into_iter().map(|(_, column)| Rc::clone(column)).collect()
    }

    /// Binds `seed`, and the pawn in each other kind of row that stands for a roll without one so far.
    pub(super) fn bind_pawns(&self, reading: &mut Reading<'a>, seed: &Rc<Column<'a>>) {
        if !self.table.is_console() {
            return self.bind_path(reading, seed, Part::Pawn);
        }
        reading.bind([seed], Part::Pawn);
        let pawns: BTreeSet<&str> = seed.values();
        let mut covered = self.rolls.covered(reading, &[Part::Pawn.into()]);
        for kind in self.kinds_by_size() {
            let is_pawn = |column: &&Rc<Column<'a>>| {
                let is_new =
                    Share::of(self.rolls.cells(column).map(|(index, ..)| !covered.contains(&index))).reaches(80);
                let has_own_place = column.values().len() > 1
                    && column.cells.len() > 2
                    && column.share(|cell| pawns.contains(cell.text)).agrees();
                column.kind == kind
                    && is_new
                    && self.may_be_pawn(reading, column)
                    && self.rolls.has_one_each(column)
                    && ((column.is_like(seed) && column.share(|cell| pawns.contains(cell.text)).reaches(50))
                        || has_own_place)
            };
            if let Some(column) = self
                .columns
                .iter()
                .filter(is_pawn)
                .min_by_key(|column| (!column.is_like(seed), column.values().len() < 2))
            {
                covered.extend(self.rolls.cells(column).map(|(index, ..)| index));
                reading.bind([column], Part::Pawn);
            }
        }
    }
}
