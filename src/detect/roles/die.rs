//! The columns that hold the die: those whose values are its six faces, each about as often and in no order.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::rc::Rc;

use super::{MIN_TELLING_ROLLS, Rolls};
use crate::detect::reading::Reading;
use crate::detect::table::{Cell, Column, Table};
use crate::detect::tally::{Share, commonest, count_distinct, tally};
use crate::detect::tokens::drawn_face;
use crate::detect::words;
use crate::logs::Part;

const MAX_CANDIDATES: usize = 8;

/// Some columns that together have each roll once.
#[derive(Clone, Default)]
pub(super) struct Dice<'a> {
    pub columns: Vec<Rc<Column<'a>>>,
    /// Those of them that say an earlier roll again, always or at times.
    repeating: Vec<Rc<Column<'a>>>,
    /// Each with its row.
    pub rolls: Vec<(usize, i64)>,
    /// Whether the columns are worded in several ways.
    is_mixed: bool,
}

impl<'a> Dice<'a> {
    /// The dice of some columns, of which the largest comes first.
    fn of(table: &Table<'_>, mut columns: Vec<Rc<Column<'a>>>) -> Dice<'a> {
        columns.sort_by_key(|column| (Reverse(column.cells.len()), column.cells.first().map(|cell| cell.row)));
        let mut all = Dice::in_order(table, &columns);
        // The largest column may be that of the moves, which say the die of a choice again.
        if !all.is_fair() && columns.len() > 1 {
            columns.rotate_left(1);
            all = Some(Dice::in_order(table, &columns)).filter(Dice::is_fair).unwrap_or(all);
        }
        if !table.is_open(Part::Roll) || !all.repeats_twice() {
            return all;
        }
        // A reader takes a roll's second mention for its move, and a third for a new roll.
        columns.retain(|column| !all.repeating.iter().any(|own| Rc::ptr_eq(own, column)));
        Dice::in_order(table, &columns)
    }

    /// Each further column adds the rolls that are new.
    fn in_order(table: &Table<'_>, columns: &[Rc<Column<'a>>]) -> Dice<'a> {
        let mut dice = Dice::default();
        // A line for sixes alone may come after a roll in any other wording.
        let (sixes, others): (Vec<_>, Vec<_>) = columns.iter().partition(|column| column.values.len() == 1);
        for column in others.into_iter().chain(sixes).filter(|column| !column.cells.is_empty()) {
            if !dice.columns.iter().any(|known| known.kind == column.kind) {
                dice.add(table, column);
            }
        }
        dice
    }

    /// Whether the columns that repeat rolls have more cells than there are rolls.
    fn repeats_twice(&self) -> bool {
        self.repeating.len() > 1
            && self.repeating.iter().map(|column| column.cells.len()).sum::<usize>() > self.rolls.len()
    }

    /// For each cell of a column, whether it is the first to repeat the last roll.
    fn repeats(&self, column: &Column<'_>) -> Vec<bool> {
        let mut last_repeated = None;
        let repeats = |(row, die): (usize, Option<i64>)| {
            let last = self.rolls.partition_point(|&(own, _)| own <= row).checked_sub(1);
            last.is_some_and(|last| Some(self.rolls[last].1) == die && last_repeated.replace(last) != Some(last))
        };
        column.cells.iter().map(|cell| (cell.row, cell.number)).map(repeats).collect()
    }

    fn add(&mut self, table: &Table<'_>, column: &Rc<Column<'a>>) {
        let repeats = self.repeats(column);
        let share = Share::of(repeats.iter().copied());
        let is_repeating = share.reaches(85) || (share.reaches(40) && share.all >= MIN_TELLING_ROLLS);
        // The same key may hold the numbers of pawns in other events.
        if !is_repeating && share.all >= MIN_TELLING_ROLLS && column.share(|cell| cell.number < Some(5)).reaches(100) {
            return;
        }
        // A line that only repeats a roll is left to the moves. A path is read wherever it stands.
        if share.reaches(85) && table.is_console() && !column.tokens.is_empty() {
            return;
        }
        let new =
            column.cells.iter().zip(repeats).filter(|&(_, repeats)| !(is_repeating && (repeats || share.reaches(85))));
        self.rolls.extend(new.map(|(cell, _)| (cell.row, cell.number.unwrap_or(0))));
        self.rolls.sort_unstable();
        self.rolls.dedup_by_key(|&mut (row, _)| row);
        self.columns.push(Rc::clone(column));
        self.repeating.extend(is_repeating.then(|| Rc::clone(column)));
    }

    /// Whether `other` has more rolls, and all of these: in the same columns, or each in an earlier row.
    pub fn is_part_of(&self, other: &Dice<'a>) -> bool {
        let is_shared = |own: &Rc<Column<'a>>| other.columns.iter().any(|theirs| Rc::ptr_eq(own, theirs));
        let is_repeated = |&(row, die): &(usize, i64)| {
            let earlier = &other.rolls[..other.rolls.partition_point(|&(own, _)| own <= row)];
            earlier.last().is_some_and(|&(own, theirs)| own < row && theirs == die)
        };
        !other.is_mixed
            && other.rolls.len() > self.rolls.len()
            && (self.columns.iter().all(is_shared) || Share::of(self.rolls.iter().map(is_repeated)).agrees())
    }

    fn is_fair(&self) -> bool {
        is_fair(&self.rolls.iter().map(|&(_, die)| die).collect::<Vec<_>>())
    }

    pub fn added_to(&self, table: &Table<'a>, mut reading: Reading<'a>) -> Reading<'a> {
        if table.is_open(Part::Roll) {
            reading.bind(&self.columns, Part::Roll);
        }
        reading.repeating.extend(self.repeating.iter().map(|column| column.kind));
        reading.dialect.habits.moves_repeat_rolls |= !self.repeating.is_empty();
        reading.dialect.habits.zero_is_no_roll |= self.columns.iter().any(|own| table.zeroed_dice.contains(&own.name));
        let drawn = self
            .columns
            .iter()
            .flat_map(|column| column.values.iter().copied())
            .filter_map(|face| Some((face, drawn_face(face)?)));
        reading.dialect.faces.extend(tally(drawn).into_keys().map(|(face, pips)| (face.to_owned(), pips as u8)));
        reading
    }
}

/// Whether values look like throws of a die. A log without the rolls that moved nothing has too many sixes.
fn is_fair(dice: &[i64]) -> bool {
    let faces = tally(dice.iter().filter(|die| (1..=6).contains(*die))).len();
    let is_short = dice.len() < 2 * MIN_TELLING_ROLLS;
    faces >= if is_short { 4 } else { 5 }
        && commonest(dice).is_some_and(|(_, count)| is_short || 2 * count < dice.len())
        && !Share::of(dice.windows(2).map(|pair| pair[0] == pair[1])).reaches(if is_short { 60 } else { 36 })
}

fn has_faces(column: &Column<'_>) -> bool {
    let counts_up = column.cells.windows(2).map(|pair| pair[0].number.map(|last| last + 1) == pair[1].number);
    // What is called a die may be a faulty one, which throws 0 or 7.
    let faces = column.share(Cell::is_face);
    (faces.agrees() || (faces.reaches(70) && words::DIE.occur_in(&column.name)))
        && (column.cells.len() < 8 || !Share::of(counts_up).reaches(60))
}

/// The sets of columns that may hold the die, likeliest first.
pub(super) fn candidates<'a>(table: &Table<'a>) -> Vec<Dice<'a>> {
    if !table.is_open(Part::Roll) {
        let given = Dice::of(table, table.given_for(Part::Roll));
        return if given.rolls.is_empty() { Vec::new() } else { vec![given] };
    }
    // Columns belong together if they have the same path, or the same words before or after them.
    let mut families = BTreeMap::<(&str, &str), Vec<Rc<Column<'a>>>>::new();
    let is_usual = |column: &Column<'_>| !table.is_console() && column.has_usual_name(Part::Roll);
    let columns: Vec<_> = table.columns().filter(|column| !column.is_history()).collect();
    for &column in columns.iter().filter(|column| has_faces(column) || (is_usual(column) && column.cells.len() < 4)) {
        for key in [(&*column.name, ""), ("", &*column.after)].into_iter().filter(|&key| key != ("", "")) {
            families.entry(key).or_default().push(Rc::clone(column));
        }
    }
    // A profile can name a path for one kind of event only by that kind's word.
    let can_be_named = |column: &&Rc<Column<'a>>| table.is_console() || table.kinds[column.kind].word.is_some();
    let alone =
        columns.into_iter().filter(can_be_named).filter(|own| own.cells.len() >= MIN_TELLING_ROLLS && has_faces(own));
    let sets = families.into_values().chain(alone.map(|column| vec![Rc::clone(column)]));
    let mut found: Vec<Dice<'a>> = sets.map(|columns| Dice::of(table, columns)).collect();
    let is_short = |dice: &Dice<'a>| (1..2 * MIN_TELLING_ROLLS).contains(&dice.rolls.len());
    found.retain(|dice| dice.is_fair() || (is_short(dice) && is_usual(&dice.columns[0])));
    found.sort_by_key(|dice| (Reverse(dice.rolls.len()), !dice.columns[0].has_usual_name(Part::Roll), dice.rolls[0].0));
    found.dedup_by(|one, other| one.rolls == other.rolls);
    found.truncate(MAX_CANDIDATES);
    // Lines may tell rolls in several wordings, of which either may come first.
    let mixed = |columns: Vec<Rc<Column<'a>>>| Dice { is_mixed: true, ..Dice::in_order(table, &columns) };
    // A few numbers in a row are rather those of the players who are set up.
    let is_spread = |other: &&Dice<'a>| {
        let gaps = count_distinct(other.rolls.iter().map(|own| found[0].rolls.partition_point(|roll| roll < own)));
        2 * gaps > other.rolls.len() || other.rolls.len() >= 2 * MIN_TELLING_ROLLS
    };
    let others = found.iter().skip(if table.is_console() { 1 } else { found.len() }).filter(is_spread);
    let pairs = others.map(|other| (&*found[0].columns, &*other.columns));
    let mut joined: Vec<_> =
        pairs.flat_map(|(one, other)| [[one, other].concat(), [other, one].concat()]).map(mixed).collect();
    joined.retain(|dice| dice.rolls.len() > found[0].rolls.len() && dice.is_fair());
    joined.extend((joined.len() > 2).then(|| mixed(joined.iter().flat_map(|dice| dice.columns.clone()).collect())));
    [found, joined].concat()
}

/// The columns that are not read, and have throws of their own in rows without a roll.
pub(in crate::detect) fn unread_dice<'a>(table: &Table<'a>, read: &Reading<'a>, rolls: &Rolls) -> Vec<Rc<Column<'a>>> {
    let has_throws = |column: &&Rc<Column<'a>>| {
        let throws: Vec<i64> = column.cells.iter().filter_map(|cell| cell.number).collect();
        let announces = |cell: &Cell<'_>| rolls.all.get(rolls.before(cell.row)).map(|next| next.die) == cell.number;
        let is_new = || !rolls.repeating_die(column).reaches(70) && !column.share(announces).agrees();
        throws.len() >= MIN_TELLING_ROLLS && has_faces(column) && is_fair(&throws) && is_new()
    };
    let unread = table.columns().filter(|column| !read.is_bound(column) && !read.has_in(column.kind, Part::Roll));
    unread.filter(has_throws).cloned().collect()
}
