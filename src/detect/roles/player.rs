//! The columns that say whose a roll is: those by which the turns go round, and stay with a player after a six.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use super::die::Dice;
use super::{MIN_TELLING_ROLLS, Roll, Rolls};
use crate::detect::table::{Cell, Column, Table};
use crate::detect::tally::{Share, as_last_time, predictable, tally};
use crate::detect::words::{self, player_key};
use crate::engine::Seat;
use crate::logs::{Habits, Part};

/// Names may change from one game to the next.
const MAX_PLAYERS: usize = 24;
const MAX_TURN_ROLLS: usize = 8;
const MAX_COLUMNS_TRIED: usize = 60;

/// Which mention names the player of a roll.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Naming {
    /// The one in its row, or else the last before.
    Latest,
    Before,
    After,
}

pub(super) struct Players<'a> {
    pub columns: Vec<Rc<Column<'a>>>,
    pub naming: Naming,
    pub keys: Vec<String>,
    /// For each roll, an index into `keys`.
    pub of_rolls: Vec<Option<usize>>,
    /// The turns that follow from the roll before.
    pub turns: Share,
}

/// The players of some dice, if any columns tell them.
pub(super) fn best<'a>(table: &Table<'a>, dice: &Dice<'a>) -> Option<Players<'a>> {
    let naming = match table.profile.dialect.habits {
        Habits { names_next_turn: true, .. } => Naming::Before,
        Habits { player_follows: true, .. } => Naming::After,
        _ => Naming::Latest,
    };
    if !table.is_open(Part::Player) {
        return Some(Players::new(table.given_for(Part::Player), naming, dice));
    }
    let may_name = |column: &&Rc<Column<'a>>| {
        let is_die = dice.columns.iter().any(|own| Rc::ptr_eq(own, column));
        let has_one_a_row = column.cells.windows(2).all(|pair| pair[0].row != pair[1].row);
        // An object such as `{"room": 7, "turn": "Red"}` goes round as well as the name in it.
        let is_nested = column.has_lists() || column.has_objects();
        !is_die && has_one_a_row && !is_nested && (1..=MAX_PLAYERS).contains(&column.values.len())
    };
    let columns: Vec<&Rc<Column<'a>>> = table.columns().filter(may_name).collect();
    let counts: Vec<_> = columns.iter().map(|column| tally(column.cells.iter().map(|cell| cell.text))).collect();
    let colours: BTreeSet<&str> =
        counts.iter().flat_map(BTreeMap::keys).copied().filter(|name| words::is_colour(name)).collect();
    let is_on_roll = |column: &Column<'_>| dice.columns.iter().any(|own| own.kind == column.kind);
    let mut seeds: Vec<_> = columns.iter().filter(|column| 12 * column.cells.len() >= dice.rolls.len()).collect();
    seeds.sort_by_key(|column| (!is_on_roll(column), Reverse(column.cells.len())));
    let mut found = Vec::new();
    for &seed in seeds.into_iter().take(MAX_COLUMNS_TRIED) {
        let (values, on_roll) = (&seed.values, is_on_roll(seed));
        let has_colours = values.is_subset(&colours);
        let names = if has_colours { &colours } else { values };
        let has_names = |(other, counts): &(&&Rc<Column<'a>>, &BTreeMap<&str, usize>)| {
            2 * counts.iter().filter(|(name, _)| names.contains(*name)).map(|(_, count)| count).sum::<usize>()
                >= other.cells.len()
        };
        let named_alike: Vec<_> = columns.iter().zip(&counts).filter(has_names).map(|(other, _)| *other).collect();
        // Each other kind of roll has its player in the same place, or else somewhere.
        let family = |is_alike: &dyn Fn(&Column<'a>) -> bool| -> Vec<Rc<Column<'a>>> {
            let alike = named_alike.iter().copied().filter(|other| is_alike(other));
            let alike = alike.filter(|other| is_on_roll(other) == on_roll || !table.is_console());
            let elsewhere =
                named_alike.iter().copied().filter(|other| on_roll && is_on_roll(other) && other.values.len() > 1);
            let mut kinds = BTreeSet::new();
            [seed].into_iter().chain(alike).chain(elsewhere).filter(|own| kinds.insert(own.kind)).cloned().collect()
        };
        // A line may go on in other words for each player: `Turn: Red (human)`.
        let mut families = vec![
            family(&|other| other.is_like(seed) && other.after == seed.after),
            family(&|other| other.is_like(seed)),
        ];
        families.dedup_by_key(|family| family.len());
        let is_usual = !table.is_console() && seed.has_usual_name(Part::Player);
        let is_trusted = is_usual && dice.rolls.len() < MIN_TELLING_ROLLS;
        let namings = [naming].into_iter().chain((!on_roll && naming == Naming::Latest).then_some(Naming::After));
        for (naming, family) in namings.flat_map(|naming| families.iter().map(move |family| (naming, family))) {
            let players = Players::new(family.clone(), naming, dice);
            let merit = (is_trusted, players.score(), on_roll, has_colours, is_usual, naming != Naming::After);
            found.extend((is_trusted || players.take_turns(dice)).then_some((merit, players)));
        }
    }
    found.sort_by_key(|(merit, _)| Reverse(*merit));
    // Ids may be new in each game, beside a colour or a number that is not.
    let first = &found.first()?.1;
    let is_as_good = |other: &Players<'a>| other.naming == first.naming && 20 * other.score() >= 19 * first.score();
    if first.keys.len() > Seat::MAX
        && let Some(index) = found.iter().position(|(_, other)| is_as_good(other) && other.keys.len() <= Seat::MAX)
    {
        found[..=index].rotate_right(1);
    }
    // Turns go round just as well if each roll is given to the player before, as by `Red's turn has ended`.
    let best = &found.first()?.1;
    let near =
        found.iter().take_while(|(_, other)| best.of_rolls[0].is_none() && 10 * other.score() >= 9 * best.score());
    let index = near.map(|(_, other)| other).position(|other| other.are_named_again(dice, &columns)).unwrap_or(0);
    Some(found.swap_remove(index).1)
}

impl<'a> Players<'a> {
    fn new(columns: Vec<Rc<Column<'a>>>, naming: Naming, dice: &Dice<'a>) -> Players<'a> {
        let names: BTreeSet<&str> = columns.iter().flat_map(|column| column.values.iter().copied()).collect();
        let keys: Vec<String> =
            names.iter().map(|name| player_key(name)).collect::<BTreeSet<_>>().into_iter().collect();
        let index: BTreeMap<&str, usize> =
            names.iter().map(|&name| (name, keys.partition_point(|key| *key < player_key(name)))).collect();
        let mut mentions: Vec<(usize, usize)> =
            columns.iter().flat_map(|column| &column.cells).map(|cell| (cell.row, index[cell.text])).collect();
        mentions.sort_unstable();
        let player_of = |&(row, _): &(usize, i64)| {
            let next = mentions.partition_point(|&(own, _)| own < row + usize::from(naming == Naming::Latest));
            Some(mentions.get(if naming == Naming::After { next } else { next.checked_sub(1)? })?.1)
        };
        let of_rolls: Vec<Option<usize>> = dice.rolls.iter().map(player_of).collect();
        let is_third = |index: usize| index >= 2 && of_rolls[index - 2..index] == [of_rolls[index]; 2];
        let situation = |index: usize| (dice.rolls[index].1 == 6, is_third(index));
        let stays = |index: usize| of_rolls[index] == of_rolls[index + 1];
        let rolls = 0..of_rolls.len().saturating_sub(1);
        let mut turns = predictable(rolls.clone().map(|index| (situation(index), stays(index))));
        let order =
            as_last_time(rolls.filter(|&index| !stays(index)).map(|index| (of_rolls[index], of_rolls[index + 1])));
        turns.hits = turns.hits.saturating_sub(order.all - order.hits);
        let is_endless = |run: &&[Option<usize>]| run.iter().all(|own| *own == run[0]);
        turns.hits = turns.hits.saturating_sub(of_rolls.windows(MAX_TURN_ROLLS + 1).filter(is_endless).count());
        Players { columns, naming, keys, of_rolls, turns }
    }

    /// The turns that follow from the roll before, less those that do not.
    pub fn score(&self) -> i64 {
        2 * self.turns.hits as i64 - self.turns.all as i64
    }

    /// Whether games have a first turn that no mention comes before, or a last that none comes after.
    pub fn leave_out_a_turn(&self, rolls: &Rolls) -> bool {
        let mentions: BTreeSet<usize> = self.columns.iter().flat_map(|own| &own.cells).map(|cell| cell.row).collect();
        let is_named = |game: &[Roll]| {
            let (first, last) = (game[0].row, game[game.len() - 1].row);
            match self.naming {
                Naming::After => {
                    mentions.range(last..).next().is_some_and(|&row| rolls.index_of(row) == rolls.index_of(last))
                }
                _ => mentions
                    .range(..=first)
                    .next_back()
                    .is_some_and(|&row| row == first || rolls.index_of(row).is_none()),
            }
        };
        Share::of(rolls.all.chunk_by(|one, other| one.game == other.game).map(|game| !is_named(game))).reaches(90)
    }

    /// Whether some other column names the player of the roll before it.
    fn are_named_again(&self, dice: &Dice<'_>, columns: &[&Rc<Column<'a>>]) -> bool {
        let names_roller = |cell: &Cell<'a>| {
            let roll = dice.rolls.partition_point(|&(row, _)| row <= cell.row).checked_sub(1);
            roll.and_then(|roll| self.of_rolls[roll]).is_some_and(|own| self.keys[own] == player_key(cell.text))
        };
        let mut others = columns.iter().filter(|other| !self.columns.iter().any(|own| Rc::ptr_eq(own, other)));
        others.any(|other| other.cells.len() > 2 && other.share(names_roller).agrees())
    }

    fn take_turns(&self, dice: &Dice<'_>) -> bool {
        let after_others = self.of_rolls.windows(2).zip(&dice.rolls).filter(|(_, (_, die))| *die != 6);
        Share::of(after_others.map(|(pair, _)| pair[0] != pair[1])).reaches(33)
            && Share::of(self.of_rolls.iter().map(Option::is_some)).reaches(80)
            && self.turns.reaches(60)
            && 3 * self.keys.len() <= self.of_rolls.len()
    }
}
