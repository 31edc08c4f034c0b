//! The columns of `from` and `to`. A field is a number that goes on by the die from one that its player had before.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::rc::Rc;

use super::{MIN_TELLING_ROLLS, MoveFinder, Roll};
use crate::detect::numbering::Steps;
use crate::detect::observed::Observed;
use crate::detect::reading::Reading;
use crate::detect::table::{Cell, Column};
use crate::detect::tally::Share;
use crate::logs::Part;

/// How many of a player's last fields a move may go on from.
const RECENT_FIELDS: usize = 12;

/// The main columns of `from` and `to`.
pub(super) type Seeds<'s, 'a> = [Option<&'s Rc<Column<'a>>>; 2];

impl<'a> MoveFinder<'_, 'a> {
    /// The reading with the likeliest fields, or with those of another kind of row if far more of its moves fit the dice.
    pub(super) fn with_fields(&self) -> Option<Reading<'a>> {
        let seeds = self.field_seeds(None);
        let first = self.with_seeds(seeds)?;
        let Some(to) = seeds[1].filter(|_| self.table.is_console() && !self.fitting(&first).reaches(70)) else {
            return Some(first);
        };
        let second = self.with_seeds(self.field_seeds(Some(to.kind)));
        Some(second.filter(|second| self.fitting(second).reaches(90)).unwrap_or(first))
    }

    fn with_seeds(&self, seeds: Seeds<'_, 'a>) -> Option<Reading<'a>> {
        let mut reading = self.base.clone();
        for (seed, part) in seeds.into_iter().zip([Part::From, Part::To]) {
            if let Some(seed) = seed
                && self.table.is_open(part)
            {
                self.bind_path(&mut reading, seed, part);
            }
        }
        if !reading.has(Part::From) && !reading.has(Part::To) {
            return None;
        }
        let completed = |mut reading: Reading<'a>| {
            self.bind_entering(&mut reading);
            self.with_other_fields(reading, seeds)
        };
        if self.table.is_open(Part::Pawn)
            && let Some(seed) = self.pawn_seeds(&reading).first()
        {
            let mut with_pawns = reading.clone();
            self.bind_pawns(&mut with_pawns, seed);
            let with_pawns = completed(with_pawns);
            // The answer to a menu is often the pawn's number, but not nine times in ten.
            let share = if self.table.is_console() { self.fitting(&with_pawns).percent() } else { 100 };
            let without = (share < 90).then(|| completed(reading));
            return Some(without.filter(|without| self.fitting(without).reaches(share + 10)).unwrap_or(with_pawns));
        }
        Some(completed(reading))
    }

    /// The moves with fields that are as long as their dice.
    fn fitting(&self, reading: &Reading<'a>) -> Share {
        let observed = Observed::of(self.table, reading);
        Steps::infer(&observed).moves_by_die(&observed)
    }

    /// Binds a path in every kind of event, but for one that has it beside the move, such as a capture or an offer.
    pub(super) fn bind_path(&self, reading: &mut Reading<'a>, seed: &Rc<Column<'a>>, part: Part) {
        let covered = self.rolls.covered(&Reading::default().with(&[Rc::clone(seed)], part), &[part.into()]);
        let beside =
            |other: &Column<'a>| Share::of(self.rolls.cells(other).map(|(index, ..)| covered.contains(&index)));
        let is_move = |other: &&Rc<Column<'a>>| {
            let beside = beside(other);
            let is_set_up = beside.all == 0 && !other.cells.is_empty();
            other.kind == seed.kind || self.table.kinds[other.kind].word.is_none() || !(beside.reaches(80) || is_set_up)
        };
        let same_path = self.table.same_path(seed);
        // Another kind of event may tell the other moves with the same key, inside another object.
        let is_wrapped_otherwise = |other: &&Rc<Column<'a>>| {
            let same_key = self.columns.iter().filter(|own| own.kind == other.kind && own.key() == seed.key());
            !self.table.is_console()
                && other.key() == seed.key()
                && same_key.max_by_key(|own| own.cells.len()).is_some_and(|fullest| Rc::ptr_eq(fullest, other))
                && same_path.iter().all(|own| own.kind != other.kind)
                && self.rolls.has_one_each(other)
                && beside(other).hits == 0
        };
        reading.bind(same_path.iter().chain(self.columns.iter().filter(is_wrapped_otherwise)).filter(is_move), part);
    }

    fn field_seeds(&self, other_than_kind: Option<usize>) -> Seeds<'_, 'a> {
        let usual = [Part::From, Part::To].map(|part| {
            let named = self.columns.iter().filter(|column| column.usual_rank(part).is_some());
            named.min_by_key(|column| (column.usual_rank(part), Reverse(column.cells.len())))
        });
        if self.rolls.all.len() < 3 * MIN_TELLING_ROLLS && usual.iter().any(Option::is_some) {
            return usual;
        }
        let is_free = |column: &&Rc<Column<'a>>| {
            Some(column.kind) != other_than_kind && !self.base.is_bound(column) && self.rolls.has_one_each(column)
        };
        let free: Vec<_> = self.columns.iter().filter(is_free).filter(|column| column.values.len() > 7).collect();
        let best = |part: Part| {
            if !self.table.is_open(part) {
                return self.base.columns(part).max_by_key(|column| column.cells.len());
            }
            let scored = free.iter().rev().map(|&column| (self.continuing(column, part), column));
            let likely = scored.filter(|(share, _)| share.hits >= 5 && share.reaches(25));
            likely
                .max_by_key(|(share, own)| share.hits * (4 + usize::from(own.has_usual_name(part))))
                .map(|best| best.1)
        };
        let Some(to) = best(Part::To) else {
            return [best(Part::From), None];
        };
        let targets = self.rolls.numbers([to]);
        let leads_there =
            |(index, roll, cell): (usize, Roll, &Cell<'_>)| Some(cell.number? + roll.die == *targets.get(&index)?);
        let scored =
            free.iter().rev().map(|&column| (Share::of(self.rolls.cells(column).filter_map(leads_there)), column));
        // A line of its own may be a menu's first offer, which is often the one that is chosen.
        let min_share = |own: &Column<'_>| if own.kind == to.kind || !self.table.is_console() { 40 } else { 70 };
        let sources = scored.filter(|(share, own)| share.reaches(min_share(own)) && 3 * share.hits > targets.len());
        let from =
            sources.max_by_key(|(share, own)| (own.kind == to.kind, share.hits, own.cells.len())).map(|best| best.1);
        let is_status = from.is_none() && self.table.is_open(Part::To) && self.is_status(to);
        [from, (!is_status).then_some(to)]
    }

    /// The cells of a column that go on by the die from an earlier one, less those that would by another die.
    fn continuing(&self, column: &Column<'_>, part: Part) -> Share {
        let (mut recent, mut hits, mut all) = (BTreeMap::<_, Vec<(i64, i64)>>::new(), 0_usize, 0);
        for (_, roll, cell) in self.rolls.cells(column) {
            let (Some(field), earlier) = (cell.number, recent.entry((roll.game, roll.player)).or_default()) else {
                continue;
            };
            let goes_on = |die: fn(i64) -> i64| {
                let distance = |own: i64| die(if part == Part::To { roll.die } else { own });
                earlier.iter().rev().take(RECENT_FIELDS).any(|&(last, own)| last + distance(own) == field)
            };
            hits = (hits + usize::from(goes_on(|die| die))).saturating_sub(goes_on(|die| die % 6 + 1).into());
            all += 1;
            earlier.push((field, roll.die));
        }
        Share { hits, all }
    }

    /// Whether a column is where its player's one pawn stands after every roll, moved or not.
    fn is_status(&self, column: &Column<'_>) -> bool {
        let mut last = BTreeMap::new();
        let advance = |(_, roll, cell): (usize, Roll, &Cell<'_>)| {
            Some((cell.number? - last.insert((roll.game, roll.player), cell.number?)?, roll.die))
        };
        let advances: Vec<(i64, i64)> = self.rolls.cells(column).filter_map(advance).collect();
        Share::of(advances.iter().map(|&(advance, _)| advance == 0)).reaches(5)
            && Share::of(advances.iter().map(|&(advance, die)| advance == 0 || advance == die)).reaches(80)
    }
}
