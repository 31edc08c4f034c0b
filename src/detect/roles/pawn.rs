//! The columns that name the pawn which moves.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use super::MoveFinder;
use crate::detect::reading::Reading;
use crate::detect::table::Column;
use crate::detect::tally::{Share, count_distinct, tally};
use crate::detect::words;
use crate::engine::{Pawn, Seat};
use crate::logs::{Dialect, Part};

const MAX_READINGS: usize = 4;

impl<'a> MoveFinder<'_, 'a> {
    /// The readings in which moves name only their pawns.
    pub(super) fn with_pawns(&self) -> Vec<Reading<'a>> {
        if self.base.has(Part::From) || self.base.has(Part::To) {
            return Vec::new();
        } else if !self.table.is_open(Part::Pawn) {
            return Vec::from_iter(self.base.has(Part::Pawn).then(|| self.base.clone()));
        }
        let mut found: Vec<Reading<'a>> = Vec::new();
        for seed in self.pawn_seeds(&self.base) {
            if found.len() < MAX_READINGS && !found.iter().any(|known| known.is_bound(seed)) {
                let mut reading = self.base.clone();
                self.bind_pawns(&mut reading, seed);
                self.bind_entering(&mut reading);
                reading.dialect.habits.asks_for_pawn |= !self.rolls.has_one_each(seed);
                found.push(reading);
            }
        }
        found
    }

    /// Whether a column has the numbers or the letters of a few pawns, and is neither a player nor the die.
    fn may_be_pawn(&self, reading: &Reading<'a>, column: &Column<'a>) -> bool {
        !reading.is_bound(column)
            && !reading.columns(Part::Player).any(|player| !player.name.is_empty() && player.name == column.name)
            && (self.table.is_console() || !words::LEGAL.occur_in(&column.name))
            && column.values.len() <= Pawn::MAX * Seat::MAX + 1
            && column.share(|cell| Dialect::default().pawn_index(cell.text).is_some()).agrees()
            && !self.rolls.is_repeated_in(column)
    }

    /// The columns that may name the pawn, likeliest first.
    pub(super) fn pawn_seeds(&self, reading: &Reading<'a>) -> Vec<&Rc<Column<'a>>> {
        let fields = self.rolls.numbers(reading.columns(Part::To));
        let has_one_pawn = self.going_on(fields.keys().map(|&index| (index, "")), &fields).reaches(90);
        let score = |column: &Column<'a>| {
            let cells = || self.rolls.cells(column).filter(|(_, _, cell)| cell.number.is_none_or(|number| number >= 0));
            let used = tally(cells().map(|(_, roll, cell)| ((roll.game, roll.player), cell.text)));
            let most = tally(used.into_keys().map(|(player, _)| player)).into_values().max().unwrap_or(0);
            // A pawn's first move is its entering, and each later one goes on from where it stood.
            let mut seen = BTreeSet::new();
            let firsts = cells().filter(|(_, roll, cell)| seen.insert((roll.game, roll.player, cell.text)));
            let entering = Share::of(firsts.map(|(_, roll, _)| roll.die == 6));
            let going_on = self.going_on(cells().map(|(index, _, cell)| (index, cell.text)), &fields);
            let (evidence, is_likely) = match fields.len() {
                0 => (entering, 12 * column.cells.len() > self.rolls.all.len()),
                moves => (going_on, going_on.reaches(70) && 8 * going_on.all > moves && !has_one_pawn),
            };
            let is_usual = column.has_usual_name(Part::Pawn);
            let merit = column.cells.len() * (1 + evidence.percent() / 25 + 2 * usize::from(is_usual));
            (most <= Pawn::MAX + 1 && ((is_likely && most > 1) || (is_usual && !self.table.is_console())))
                .then_some(merit)
        };
        // A question may be asked again until its answer is legal.
        let is_answer = |column: &Column<'a>| {
            let rolls = count_distinct(self.rolls.cells(column).map(|(index, ..)| index));
            self.table.is_console()
                && column.after.is_empty()
                && !column.name.is_empty()
                && 2 * rolls > column.cells.len()
        };
        let pawns = self.columns.iter().filter(|column| self.may_be_pawn(reading, column));
        let single = pawns.filter(|column| self.rolls.has_one_each(column) || is_answer(column));
        let mut scored: Vec<_> = single.filter_map(|column| Some((score(column)?, column))).collect();
        scored.sort_by_key(|&(merit, _)| Reverse(merit));
        scored.into_iter().map(|(_, column)| column).collect()
    }

    /// Of some rolls, each with its pawn, those whose destination is the die beyond that pawn's last.
    fn going_on(&self, moves: impl Iterator<Item = (usize, &'a str)>, fields: &BTreeMap<usize, i64>) -> Share {
        let mut last = BTreeMap::new();
        Share::of(moves.filter_map(|(index, pawn)| {
            let (roll, to) = (self.rolls.all[index], *fields.get(&index)?);
            Some(last.insert((roll.game, roll.player, pawn), to)? + roll.die == to)
        }))
    }

    /// Binds `seed`, and the pawn in each other kind of line that stands for a roll without one so far.
    pub(super) fn bind_pawns(&self, reading: &mut Reading<'a>, seed: &Rc<Column<'a>>) {
        self.bind_path(reading, seed, Part::Pawn);
        let (pawns, mut covered) = (&seed.values, self.rolls.covered(reading, &[Part::Pawn.into()]));
        for kind in self.table.kinds_by_size().into_iter().filter(|_| self.table.is_console()) {
            let is_pawn = |column: &&Rc<Column<'a>>| {
                let is_new =
                    Share::of(self.rolls.cells(column).map(|(index, ..)| !covered.contains(&index))).reaches(80);
                let known = column.share(|cell| pawns.contains(cell.text));
                let has_pawns = (column.is_like(seed) && known.reaches(50))
                    || (known.agrees() && known.all > 2 && column.values.len() > 1);
                is_new && has_pawns && self.may_be_pawn(reading, column) && self.rolls.has_one_each(column)
            };
            let slots = self.columns.iter().filter(|column| column.kind == kind).filter(is_pawn);
            let is_last = |column: &Column<'a>| column.tokens.end == self.table.kinds[column.kind].tokens.len();
            let rank =
                |own: &&Rc<Column<'a>>| (!own.is_like(seed), own.values.len() < 2, is_last(own) != is_last(seed));
            if let Some(column) = slots.min_by_key(rank) {
                covered.extend(self.rolls.cells(column).map(|(index, ..)| index));
                reading.bind([column], Part::Pawn);
            }
        }
    }
}
