//! The kinds of row that tell some moves in other words: entering, moving in the home, and arriving.

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use super::MoveFinder;
use super::fields::Seeds;
use crate::detect::numbering::Steps;
use crate::detect::observed::Observed;
use crate::detect::reading::{FIELD_GROUPS, Reading};
use crate::detect::table::Column;
use crate::detect::tally::{Share, count_distinct, predictable};
use crate::logs::{Cue, Part};

/// Each try reads the whole table, so the tries together may read this many rows.
const MAX_TRIED_ROWS: usize = 1_500_000;
const MAX_TRIES: usize = 60;

impl<'a> MoveFinder<'_, 'a> {
    /// The rolls that a kind stands for, if it comes once for each and they have none of `covered`.
    fn uncovered_rolls(&self, kind: usize, covered: &BTreeSet<usize>) -> Option<BTreeSet<usize>> {
        let rows = match self.columns.iter().find(|column| column.kind == kind) {
            Some(column) => column.cells.iter().map(|cell| cell.row).collect(),
            None => self.table.kinds[kind].rows.clone(),
        };
        let own = &rows.iter().filter_map(|&row| self.rolls.index_of(row)).collect() - covered;
        Share { hits: own.len(), all: rows.len() }.reaches(80).then_some(own)
    }

    /// Gives fields or a cue to the other kinds of row that tell moves, where the numbers so far bear that out.
    pub(super) fn with_other_fields(&self, mut reading: Reading<'a>, seeds: Seeds<'_, 'a>) -> Reading<'a> {
        let mut tries = 0..MAX_TRIES.min(MAX_TRIED_ROWS / self.table.rows.len().max(1));
        let mut covered = self.rolls.covered(&reading, &FIELD_GROUPS);
        // The last field of the home may be known only once the others are.
        for kind in self.table.kinds_by_size().repeat(2) {
            if !tries.is_empty()
                && !FIELD_GROUPS.iter().any(|&group| reading.has_in(kind, group))
                && let Some(own) = self.uncovered_rolls(kind, &covered)
                && let mut options = self.field_options(&reading, kind, seeds).into_iter().zip(&mut tries)
                && let Some((better, _)) = options.find(|(option, _)| self.bears_out(option, kind, &own))
            {
                reading = better;
                covered = self.rolls.covered(&reading, &FIELD_GROUPS);
            }
        }
        reading
    }

    /// Whether the moves that a kind of row tells for some rolls are as long as their dice.
    fn bears_out(&self, reading: &Reading<'a>, kind: usize, rolls: &BTreeSet<usize>) -> bool {
        let observed = Observed::of(self.table, reading);
        let is_own =
            |start: usize| self.rolls.index_of(self.table.row_at(start)).is_some_and(|index| rolls.contains(&index));
        let own: Vec<_> =
            observed.rolls.iter().zip(Steps::infer(&observed).fits).filter(|(roll, _)| is_own(roll.start)).collect();
        // A few rows say little, unless they are worded like the moves that are known.
        let is_telling = rolls.len() > count_distinct(own.iter().map(|(roll, _)| (&roll.from, &roll.to))) + 1
            || reading.has_in(kind, Part::Pawn)
            || (reading.has_in(kind, Part::From) && reading.has_in(kind, Part::To))
            || reading.columns(Part::To).any(|to| to.kind == kind && to.cells[0].number > Some(6));
        is_telling && Share::of(own.iter().map(|&(_, fits)| fits)).reaches(70)
    }

    /// The readings in which a kind of row tells a move's fields, those that say most first.
    fn field_options(&self, reading: &Reading<'a>, kind: usize, [from, to]: Seeds<'_, 'a>) -> Vec<Reading<'a>> {
        let is_like = |slot: &Column<'a>, seed: Option<&Rc<Column<'a>>>| seed.is_some_and(|seed| slot.is_like(seed));
        let may_be_field = |slot: &&Rc<Column<'a>>| {
            // A key that moves have beside their fields is none, and a source alone is borne out by too little.
            let main = to.or(from).map_or(&[][..], |seed| &self.table.kinds[seed.kind].columns);
            let is_field = self.table.is_console() && (is_like(slot, from) || is_like(slot, to));
            let is_beside = !is_field && main.iter().any(|other| !other.name.is_empty() && other.name == slot.name);
            let has_digits = slot.share(|cell| cell.text.contains(|sign: char| sign.is_ascii_digit())).reaches(50);
            let is_pawn = reading.columns(Part::Pawn).any(|pawn| !pawn.name.is_empty() && pawn.name == slot.name);
            has_digits
                && !is_beside
                && !is_pawn
                && !self.rolls.is_repeated_in(slot)
                && (to.is_some() || is_like(slot, from))
        };
        let free = self.columns.iter().filter(|slot| slot.kind == kind && !reading.is_bound(slot));
        let mut slots: Vec<&Rc<Column<'a>>> = free.filter(may_be_field).take(6).collect();
        let first_of_two = (from.is_some() && to.is_some() && slots.len() == 2).then_some(0);
        let source =
            slots.iter().position(|slot| is_like(slot, from)).or(first_of_two).map(|index| slots.remove(index));
        slots.sort_by_key(|slot| !is_like(slot, to));
        // A number in the home may need the word before it: `lane 3`.
        let with_word = |slot: &&Rc<Column<'a>>| {
            let start = slot.tokens.start.checked_sub(1)?;
            self.table.kinds[kind].tokens[start].word().map(|_| self.table.phrase(kind, start..slot.tokens.end))
        };
        let each_as = |base: &Reading<'a>, slots: &[&Rc<Column<'a>>], part: Part| -> Vec<Reading<'a>> {
            let forms = slots.iter().copied().cloned().chain(slots.iter().filter_map(with_word));
            forms.map(|form| base.with(&[form], part)).collect()
        };
        let bases = [each_as(reading, source.as_slice(), Part::From), vec![reading.clone()]].concat();
        let part = if to.is_some() { Part::To } else { Part::From };
        let mut options: Vec<Reading<'a>> = bases.iter().flat_map(|base| each_as(base, &slots, part)).collect();
        if let Some(word) = self.table.longest_word(kind).map(|word| [word]) {
            let free = bases.iter().filter(|base| !base.is_bound(&word[0]));
            options.extend(free.map(|base| base.with(&word, Cue::Finishes)));
        }
        options
    }

    /// Binds the lines that come with a six just before a player's first move, since they bring a pawn out.
    pub(super) fn bind_entering(&self, reading: &mut Reading<'a>) {
        let has_fields = reading.has(Part::To) || reading.has(Part::From);
        let covered =
            self.rolls.covered(reading, &if has_fields { FIELD_GROUPS.to_vec() } else { vec![Part::Pawn.into()] });
        let (mut begun, mut last, mut before_first) = (BTreeSet::new(), BTreeMap::new(), BTreeSet::new());
        for (index, roll) in self.rolls.all.iter().enumerate() {
            let previous = last.insert((roll.game, roll.player), index);
            if covered.contains(&index) && previous.is_some() && begun.insert((roll.game, roll.player)) {
                before_first.extend(previous);
            }
        }
        let sizes = self.table.kinds_by_size().into_iter();
        let mut kinds: Vec<_> = sizes.filter_map(|kind| Some((kind, self.uncovered_rolls(kind, &covered)?))).collect();
        // A line that some moves have too may only tell of the six.
        kinds.sort_by_key(|(kind, own)| own.len() < self.table.kinds[*kind].rows.len());
        let mut entering = BTreeSet::new();
        for (kind, own) in kinds {
            if let dice = own.iter().map(|&index| self.rolls.all[index].die).collect::<BTreeSet<i64>>()
                && (dice == [6].into() || dice == [1, 6].into())
                && own.intersection(&before_first).any(|index| !entering.contains(index))
                && let Some(word) = self.table.longest_word(kind).filter(|word| !reading.is_bound(word))
            {
                reading.bind([&word], Cue::Enters);
                entering.extend(own);
                let start = self.columns.iter().find(|column| column.kind == kind && self.is_start(reading, column));
                reading.bind(start, Part::To);
            }
        }
    }

    /// Whether a slot stands after the same word as destinations do, and has one number for each player.
    fn is_start(&self, reading: &Reading<'a>, slot: &Column<'a>) -> bool {
        !reading.is_bound(slot)
            && !slot.name.is_empty()
            && reading.columns(Part::To).any(|to| to.key() == slot.key())
            && predictable(self.rolls.cells(slot).map(|(_, roll, cell)| (roll.player, cell.text))).agrees()
    }
}
