//! The columns that tell the moves. A field is a number that goes on by the die from one that its player had before.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use super::{MIN_TELLING_ROLLS, Roll, Rolls, menu, positions};
use crate::detect::numbering::Steps;
use crate::detect::observed::Observed;
use crate::detect::reading::Reading;
use crate::detect::table::{Binding, Cell, Column, Table};
use crate::detect::tally::{Share, commonest, tally};
use crate::logs::{Columns, Cue, Group, Menu, Part};

/// How many of a player's last fields a move may go on from.
const RECENT_FIELDS: usize = 12;

const MAX_PAWN_READINGS: usize = 2;

/// Each other kind of line costs a reading of the whole table, so only this many are tried.
const MAX_TRIED_PHRASES: usize = 60;

const FIELD_GROUPS: [Group; 4] =
    [Group::Part(Part::From), Group::Part(Part::To), Group::Cue(Cue::Enters), Group::Cue(Cue::Finishes)];

pub(in crate::detect) fn is_of_a_move(group: Group) -> bool {
    FIELD_GROUPS.contains(&group) || group == Part::Pawn.into()
}

pub(super) struct MoveFinder<'t, 'a> {
    pub table: &'t Table<'a>,
    pub rolls: &'t Rolls,
    /// The columns that may tell a move.
    pub columns: Vec<Rc<Column<'a>>>,
}

/// The ways in which the log may tell its moves, those that say most first.
pub(in crate::detect) fn readings<'a>(table: &Table<'a>, base: &Reading<'a>, rolls: &Rolls) -> Vec<Reading<'a>> {
    let is_given = base.bindings.iter().any(|binding| is_of_a_move(binding.group));
    if is_given && table.is_console() {
        return vec![base.clone()];
    }
    let columns = table.columns().filter(|column| !column.cells.is_empty() && !column.has_lists());
    let finder = MoveFinder { table, rolls, columns: columns.cloned().collect() };
    let menu = menu::find(table, base, rolls).map(|(reading, columns)| (reading, MoveFinder { table, rolls, columns }));
    let finders = || [(base, &finder)].into_iter().chain(menu.iter().map(|(reading, finder)| (reading, finder)));
    let mut found: Vec<Reading<'a>> = finders().filter_map(|(reading, finder)| finder.with_fields(reading)).collect();
    let with_pawns: Vec<Reading<'a>> = finders().flat_map(|(reading, finder)| finder.with_pawns(reading)).collect();
    if found.is_empty() {
        found.extend(
            with_pawns.iter().filter_map(|reading| positions::with_moving_pawns(table, reading, rolls)).take(1),
        );
    }
    found.extend(with_pawns);
    found.extend(positions::with_moving_pawns(table, base, rolls).map(|mut reading| {
        reading.dialect.habits.omits_moves |= !is_given;
        reading
    }));
    found.into_iter().map(|reading| finder.completed(reading)).collect()
}

impl<'a> MoveFinder<'_, 'a> {
    pub(super) fn kinds_by_size(&self) -> Vec<usize> {
        let mut kinds: Vec<usize> = (0..self.table.kinds.len()).collect();
        kinds.sort_by_key(|&kind| Reverse(self.table.kinds[kind].rows.len()));
        kinds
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

    fn usual(&self, part: Part) -> Option<&Rc<Column<'a>>> {
        let rank = |column: &Column<'_>| {
            Columns::default().role(&column.name).filter(|role| role.part == part).map(|role| role.rank)
        };
        let named =
            self.columns.iter().filter(|_| !self.table.is_console()).filter_map(|column| Some((rank(column)?, column)));
        named.min_by_key(|&(rank, column)| (rank, Reverse(column.cells.len()))).map(|(_, column)| column)
    }

    /// The main columns of `from` and `to`.
    fn field_seeds(&self, reading: &Reading<'a>) -> [Option<Rc<Column<'a>>>; 2] {
        if self.rolls.all.len() < 3 * MIN_TELLING_ROLLS && self.usual(Part::To).or(self.usual(Part::From)).is_some() {
            return [Part::From, Part::To].map(|part| self.usual(part).cloned());
        }
        let is_free = |column: &&Rc<Column<'a>>| {
            !reading.is_bound(column) && self.rolls.has_one_each(column) && column.values().len() > 7
        };
        let free: Vec<&Rc<Column<'a>>> = self.columns.iter().filter(is_free).collect();
        let best = |part: Part| {
            let scored = free
                .iter()
                .map(|&column| (self.continuing(column, part), column))
                .filter(|(share, _)| share.hits >= 5 && share.reaches(25));
            let merit = |(share, column): &(Share, &Rc<Column<'a>>)| {
                share.hits * (4 + usize::from(column.has_usual_name(part)))
            };
            let given = self.table.given_for(part).into_iter().max_by_key(|column| column.cells.len());
            given.or_else(|| {
                scored.rev().max_by_key(merit).filter(|_| self.table.is_open(part)).map(|(_, column)| Rc::clone(column))
            })
        };
        let Some(to) = best(Part::To) else {
            return [best(Part::From), None];
        };
        let targets: BTreeMap<usize, i64> =
            self.rolls.cells(&to).filter_map(|(index, _, cell)| Some((index, cell.number?))).collect();
        let leads_there = |column: &Column<'_>| {
            Share::of(
                self.rolls
                    .cells(column)
                    .filter_map(|(index, roll, cell)| Some(cell.number? + roll.die == *targets.get(&index)?)),
            )
        };
        let sources = free
            .iter()
            .map(|&column| (leads_there(column), column))
            .filter(|(share, _)| share.reaches(40) && 3 * share.hits > targets.len());
        let from = sources
            .max_by_key(|(share, column)| (column.kind == to.kind, share.hits, column.cells.len()))
            .map(|(_, column)| Rc::clone(column));
        let is_status = from.is_none() && self.is_status(&to) && self.table.is_open(Part::To);
        [from, Some(to).filter(|_| !is_status)]
    }

    fn with_fields(&self, base: &Reading<'a>) -> Option<Reading<'a>> {
        let (mut reading, seeds) = (base.clone(), self.field_seeds(base));
        for (seed, part) in seeds.iter().zip([Part::From, Part::To]).filter(|&(_, part)| self.table.is_open(part)) {
            match seed {
                Some(seed) if self.table.is_console() => reading.bind([seed], part),
                Some(seed) => self.bind_path(&mut reading, seed, part),
                None => {}
            }
        }
        (reading.has(Part::From) || reading.has(Part::To)).then_some(())?;
        if let Some(seed) = self.pawn_seeds(&reading).first().filter(|_| self.table.is_open(Part::Pawn)) {
            self.bind_pawns(&mut reading, seed);
        }
        self.bind_other_fields(&mut reading, &seeds);
        Some(reading)
    }

    fn with_pawns(&self, base: &Reading<'a>) -> Vec<Reading<'a>> {
        if base.has(Part::From) || base.has(Part::To) {
            return Vec::new();
        } else if !self.table.is_open(Part::Pawn) {
            return Vec::from_iter(base.has(Part::Pawn).then(|| base.clone()));
        }
        let mut found: Vec<Reading<'a>> = Vec::new();
        for seed in self.pawn_seeds(base) {
            if found.len() < MAX_PAWN_READINGS && !found.iter().any(|known| known.is_bound(&seed)) {
                let mut reading = base.clone();
                self.bind_pawns(&mut reading, &seed);
                self.bind_entering(&mut reading);
                found.push(reading);
            }
        }
        found
    }

    /// Binds a path in every kind of event, but for one that has it beside the move, such as a capture or an offer.
    pub(super) fn bind_path(&self, reading: &mut Reading<'a>, seed: &Rc<Column<'a>>, part: Part) {
        let covered: BTreeSet<usize> = self.rolls.cells(seed).map(|(index, ..)| index).collect();
        let is_move = |other: &Rc<Column<'a>>| {
            let is_beside = Share::of(self.rolls.cells(other).map(|(index, ..)| covered.contains(&index))).reaches(80);
            let is_set_up = self.rolls.cells(other).next().is_none() && !other.cells.is_empty();
            other.kind == seed.kind || self.table.kinds[other.kind].word.is_none() || !(is_beside || is_set_up)
        };
        reading.bind(self.table.same_path(seed).iter().filter(|other| is_move(other)), part);
    }

    /// The rolls that a kind stands for, if it comes once for each and they have none of `covered`.
    fn uncovered_rolls(&self, kind: usize, covered: &BTreeSet<usize>) -> Option<Vec<usize>> {
        let rows = match self.columns.iter().find(|column| column.kind == kind) {
            Some(column) => column.cells.iter().map(|cell| cell.row).collect(),
            None => self.table.kinds[kind].rows.clone(),
        };
        let mut own: Vec<usize> =
            rows.iter().filter_map(|&row| self.rolls.index_of(row)).filter(|index| !covered.contains(index)).collect();
        own.dedup();
        Share { hits: own.len(), all: rows.len() }.reaches(80).then_some(own)
    }

    /// Gives fields or a cue to the other kinds of row that tell moves: where the numbers so far bear that out.
    fn bind_other_fields(&self, reading: &mut Reading<'a>, seeds: &[Option<Rc<Column<'a>>>; 2]) {
        self.bind_entering(reading);
        let mut tries = 0;
        // The last field of the home may be known only once the others are.
        for kind in [self.kinds_by_size(), self.kinds_by_size()].concat() {
            let is_told = FIELD_GROUPS.iter().any(|&group| reading.has_in(kind, group));
            let Some(own) =
                self.uncovered_rolls(kind, &self.rolls.covered(reading, &FIELD_GROUPS)).filter(|_| !is_told)
            else {
                continue;
            };
            let rows: BTreeSet<usize> = own.iter().map(|&index| self.rolls.all[index].row).collect();
            let room = MAX_TRIED_PHRASES.saturating_sub(tries);
            let is_borne_out = |tried: &Reading<'a>| {
                tries += 1;
                let observed = Observed::of(self.table, tried);
                let steps = Steps::infer(&observed);
                let own = observed
                    .rolls
                    .iter()
                    .zip(&steps.fits)
                    .filter(|(roll, _)| rows.contains(&self.table.row_at(roll.start)));
                let labels = tally(own.clone().map(|(roll, _)| (&roll.from, &roll.to))).len();
                let has_pawn = tried.has_in(kind, Part::Pawn);
                // A few rows say little, unless they are worded like the moves that are known.
                let is_telling = rows.len() > labels + 1
                    || has_pawn
                    || tried
                        .columns(Part::To)
                        .any(|to| to.kind == kind && to.cells[0].number.is_some_and(|number| number > 6));
                is_telling && Share::of(own.map(|(_, &fits)| fits)).reaches(70)
            };
            let options = self.field_options(reading, kind, seeds).into_iter().take(room);
            if let Some(better) = options.collect::<Vec<_>>().into_iter().find(is_borne_out) {
                *reading = better;
            }
        }
    }

    /// The readings in which a kind of row tells a move's fields, those that say most first.
    fn field_options(
        &self,
        reading: &Reading<'a>,
        kind: usize,
        [from, to]: &[Option<Rc<Column<'a>>>; 2],
    ) -> Vec<Reading<'a>> {
        let is_free = |column: &&Rc<Column<'a>>| {
            let is_other = column.cells.len() > 5
                && (self.rolls.naming_roller(column).agrees() || self.rolls.repeating_die(column).agrees());
            // A key that moves have beside their fields is none, and a source alone is borne out by too little.
            let is_beside_fields = !self.table.is_console()
                && [from, to]
                    .into_iter()
                    .flatten()
                    .any(|seed| self.table.same_path(column).iter().any(|other| other.kind == seed.kind));
            column.kind == kind
                && !reading.is_bound(column)
                && !is_other
                && !is_beside_fields
                && (to.is_some() || from.as_ref().is_some_and(|from| from.is_like(column)))
                && column.share(|cell| cell.text.contains(|digit: char| digit.is_ascii_digit())).reaches(50)
        };
        let mut slots: Vec<&Rc<Column<'a>>> = self.columns.iter().filter(is_free).take(6).collect();
        let source = slots
            .iter()
            .position(|slot| from.as_ref().is_some_and(|from| slot.is_like(from)))
            .map(|index| slots.remove(index));
        let source = source.or_else(|| (from.is_some() && to.is_some() && slots.len() == 2).then(|| slots.remove(0)));
        slots.sort_by_key(|slot| !to.as_ref().is_some_and(|to| slot.is_like(to)));
        // A number in the home may need the word before it: `lane 3`.
        let with_word = |slot: &Rc<Column<'a>>| {
            let start = slot
                .tokens
                .start
                .checked_sub(1)
                .filter(|&start| self.table.kinds[kind].tokens[start].word().is_some())?;
            Some(self.table.phrase(kind, start..slot.tokens.end))
        };
        let forms = |slots: &[&Rc<Column<'a>>]| -> Vec<Rc<Column<'a>>> {
            slots.iter().map(|&slot| Rc::clone(slot)).chain(slots.iter().filter_map(|slot| with_word(slot))).collect()
        };
        let with_source: Vec<Reading<'a>> = forms(&Vec::from_iter(source))
            .into_iter()
            .map(|source| reading.with(&[source], Part::From))
            .chain([reading.clone()])
            .collect();
        let part = if to.is_some() { Part::To } else { Part::From };
        let mut options: Vec<Reading<'a>> = with_source
            .iter()
            .flat_map(|base| forms(&slots).into_iter().map(move |slot| base.with(&[slot], part)))
            .collect();
        if let Some(word) = self.table.telling_word(kind) {
            options.extend(
                with_source
                    .iter()
                    .filter(|base| !base.is_bound(&word))
                    .map(|base| base.with(&[Rc::clone(&word)], Cue::Finishes)),
            );
        }
        options
    }

    /// Binds the lines that come with a six just before a player's first move, since they bring a pawn out.
    fn bind_entering(&self, reading: &mut Reading<'a>) {
        let groups = [&FIELD_GROUPS[..], &[Part::Pawn.into()]].concat();
        let has_fields = reading.has(Part::To) || reading.has(Part::From);
        let covered = self.rolls.covered(reading, if has_fields { &FIELD_GROUPS } else { &groups });
        let (mut begun, mut last, mut before_first) = (BTreeSet::new(), BTreeMap::new(), BTreeSet::new());
        for (index, roll) in self.rolls.all.iter().enumerate() {
            let own = (roll.game, roll.player);
            before_first.extend(last.insert(own, index).filter(|_| covered.contains(&index) && begun.insert(own)));
        }
        let mut entering: BTreeSet<usize> = BTreeSet::new();
        for kind in self.kinds_by_size().into_iter().filter(|&kind| !self.table.kinds[kind].tokens.is_empty()) {
            let Some(own) =
                self.uncovered_rolls(kind, &covered).filter(|own| own.iter().any(|index| !entering.contains(index)))
            else {
                continue;
            };
            let dice = || own.iter().map(|&index| self.rolls.all[index].die);
            let enters = dice().all(|die| die == 6 || die == 1)
                && commonest(dice().filter(|&die| die == 6)).is_some()
                && own.iter().any(|index| before_first.contains(index));
            let Some(word) = self.table.telling_word(kind).filter(|word| enters && !reading.is_bound(word)) else {
                continue;
            };
            reading.bind([&word], Cue::Enters);
            entering.extend(own);
            // The line may have the start's number too.
            let is_start = |column: &&Rc<Column<'a>>| {
                let by_player = crate::detect::tally::predictable(
                    self.rolls.cells(column).map(|(_, roll, cell)| (roll.player, cell.text)),
                );
                let is_like_to =
                    reading.columns(Part::To).any(|to| to.name.rsplit(' ').next() == column.name.rsplit(' ').next());
                column.kind == kind && !reading.is_bound(column) && by_player.agrees() && is_like_to
            };
            let start = self.columns.iter().find(is_start).cloned();
            reading.bind(&start, Part::To);
        }
    }

    /// Adds what the rows of moves say again, the player and the die, so that it is checked.
    fn completed(&self, mut reading: Reading<'a>) -> Reading<'a> {
        let kinds: BTreeSet<usize> = reading
            .bindings
            .iter()
            .filter(|binding| is_of_a_move(binding.group))
            .map(|binding| binding.column.kind)
            .collect();
        for column in self
            .columns
            .iter()
            .filter(|column| kinds.contains(&column.kind) && column.values().len() > 1 && column.cells.len() >= 8)
        {
            let (kind, is_free) = (column.kind, !reading.is_bound(column) && !reading.has_in(column.kind, Menu::Offer));
            let is_alone = self.table.is_console()
                || self.table.same_path(column).iter().all(|other| other.kind == kind || other.cells.is_empty());
            if !is_free || !is_alone || reading.has_in(kind, Part::Roll) {
                continue;
            } else if self.table.is_open(Part::Player)
                && !reading.has_in(kind, Part::Player)
                && self.rolls.naming_roller(column).agrees()
            {
                reading.bind([column], Part::Player);
            } else if self.table.is_open(Part::Roll)
                && self.rolls.repeating_die(column).agrees()
                && !self.has_two_move_rows(&reading)
            {
                reading.bind([column], Part::Roll);
                reading.repeating.insert(kind);
                reading.dialect.habits.moves_repeat_rolls = true;
            }
        }
        // After a move, a state may show whose turn is next.
        let names_another = |own: &Binding<'a>| {
            own.group == Part::Player.into()
                && kinds.contains(&own.column.kind)
                && !self.rolls.naming_roller(&own.column).reaches(50)
        };
        if self.table.is_open(Part::Player) && !reading.dialect.habits.names_next_turn {
            reading.bindings.retain(|own| !names_another(own));
        }
        let moves = reading.bindings.iter().filter(|binding| is_of_a_move(binding.group));
        let early = tally(
            moves
                .flat_map(|binding| &binding.column.cells)
                .filter(|cell| self.rolls.index_of(cell.row).is_none())
                .map(|cell| cell.row),
        );
        let games = tally(self.rolls.all.iter().map(|roll| roll.game)).len();
        reading.dialect.habits.set_up_moves |= early.len() >= games.max(2);
        reading
    }

    /// Whether a move is told in several rows, of which only the first could repeat the die.
    fn has_two_move_rows(&self, reading: &Reading<'a>) -> bool {
        let moves = reading.bindings.iter().filter(|binding| is_of_a_move(binding.group));
        let rows = tally(
            moves.flat_map(|binding| self.rolls.cells(&binding.column)).map(|(index, _, cell)| (index, cell.row)),
        );
        10 * rows.len() > 11 * tally(rows.keys().map(|&(index, _)| index)).len()
    }
}
