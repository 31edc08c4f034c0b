//! What the columns of a table hold. Each role has one scorer, which goes by the values and knows no rules.

mod die;
mod fields;
pub(super) mod games;
mod menu;
pub(super) mod moves;
mod pawn;
mod phrases;
mod player;
pub(super) mod positions;
mod second_names;

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;
use std::rc::Rc;

pub(super) use self::die::unread_dice;

use self::die::Dice;
use self::player::{Naming, Players};
use super::outcome::NotFound;
use super::reading::Reading;
use super::table::{Cell, Column, Table};
use super::tally::{Share, count_distinct};
use super::words::player_key;
use crate::logs::{Dialect, Group, LoggedName, Part};

/// A log with fewer rolls shows nothing by its values, so the usual names of its columns are trusted.
pub(super) const MIN_TELLING_ROLLS: usize = 20;

/// Further columns may add rolls if at most this many more turns in a hundred are then out of order.
const MAX_LOST_PERCENT: usize = 12;

/// How many sets of columns are tried for the die.
const MAX_DICE: usize = 2;

#[derive(Clone, Copy, Debug)]
pub(super) struct Roll {
    pub row: usize,
    pub die: i64,
    /// The same number for each mention of one player.
    pub player: Option<usize>,
    pub game: usize,
}

/// The rolls of a table. A roll's rows reach from its own to the next roll's.
#[derive(Default)]
pub(super) struct Rolls {
    pub all: Vec<Roll>,
    /// The [key](player_key) of each player.
    pub players: Vec<String>,
    /// The other names that players have, each with the player and the name at their rolls.
    second_names: BTreeMap<String, (usize, String)>,
    /// The roll of each row. Those before a game's first roll have none.
    by_row: Vec<Option<usize>>,
}

impl Rolls {
    fn new(table: &Table<'_>, reading: &Reading<'_>, mut all: Vec<Roll>, players: Vec<String>) -> Rolls {
        let (mut by_row, mut next) = (vec![None; table.rows.len()], 0);
        for (game, rows) in reading.game_rows(table).into_iter().enumerate() {
            let mut current = None;
            for row in rows {
                if let Some(roll) = all.get_mut(next).filter(|roll| roll.row == row) {
                    roll.game = game;
                    current = Some(next);
                    next += 1;
                }
                by_row[row] = current;
            }
        }
        Rolls { all, players, by_row, second_names: BTreeMap::new() }
    }

    pub fn index_of(&self, row: usize) -> Option<usize> {
        self.by_row[row]
    }

    /// How many rolls stand before a row.
    pub fn before(&self, row: usize) -> usize {
        self.all.partition_point(|roll| roll.row < row)
    }

    pub fn rows_of(&self, index: usize) -> Range<usize> {
        let first = self.all[index].row;
        first..first + self.by_row[first..].iter().take_while(|&&own| own == Some(index)).count()
    }

    pub fn player_named(&self, name: &str) -> Option<usize> {
        let (second, key) = (self.second_names.get(name), player_key(name));
        second.map(|&(player, _)| player).or_else(|| self.players.iter().position(|own| *own == key))
    }

    /// How many players a value names.
    pub fn count_players(&self, text: &str) -> usize {
        let names = text.split(|sign: char| !sign.is_alphanumeric() && !matches!(sign, '-' | '_')).chain([text]);
        count_distinct(names.filter_map(|name| self.player_named(name)))
    }

    /// A dialect's aliases, and one for each further second name.
    pub fn with_second_names(&self, dialect: &Dialect) -> Vec<(LoggedName, LoggedName)> {
        let alias = |(second, (_, first)): (&String, &(usize, String))| {
            (LoggedName::new(second), LoggedName::new(&dialect.unaliased(first.into())))
        };
        let is_new =
            |(second, _): &(LoggedName, _)| dialect.aliases.iter().all(|own| own.0 != *second && own.1 != *second);
        dialect.aliases.iter().cloned().chain(self.second_names.iter().map(alias).filter(is_new)).collect()
    }

    /// The numbers in some columns, by the indices of their rolls.
    pub fn numbers<'c, 'a: 'c>(&self, columns: impl IntoIterator<Item = &'c Rc<Column<'a>>>) -> BTreeMap<usize, i64> {
        let cells = columns.into_iter().flat_map(|column| self.cells(column));
        cells.filter_map(|(index, _, cell)| Some((index, cell.number?))).collect()
    }

    /// Whether a column of several cells only says the player or the die of their rolls again.
    pub fn is_repeated_in(&self, column: &Column<'_>) -> bool {
        column.cells.len() > 5 && (self.naming_roller(column).agrees() || self.repeating_die(column).agrees())
    }

    /// The cells of a column that follow a roll, each with that roll's index and the roll.
    pub fn cells<'c, 'a>(&self, column: &'c Column<'a>) -> impl Iterator<Item = (usize, Roll, &'c Cell<'a>)> + Clone {
        column.cells.iter().filter_map(|cell| self.by_row[cell.row].map(|index| (index, self.all[index], cell)))
    }

    /// Whether a column has at most one value for a roll, as a move has and a menu or a listing has not.
    pub fn has_one_each(&self, column: &Column<'_>) -> bool {
        let mut last = None;
        Share::of(self.cells(column).map(|(index, ..)| last.replace(index) != Some(index))).reaches(80)
    }

    /// The rolls for which `reading` has a value of one of some groups.
    pub fn covered(&self, reading: &Reading<'_>, groups: &[Group]) -> BTreeSet<usize> {
        let columns = groups.iter().flat_map(|&group| reading.columns(group));
        columns.flat_map(|column| self.cells(column)).map(|(index, ..)| index).collect()
    }

    /// The cells of a column that name the player of their roll.
    pub fn naming_roller(&self, column: &Column<'_>) -> Share {
        let names = |roll: Roll, name: &str| roll.player.is_some_and(|own| self.players[own] == player_key(name));
        Share::of(self.cells(column).map(|(_, roll, cell)| names(roll, cell.text)))
    }

    /// The cells of a column that say their roll's die again.
    pub fn repeating_die(&self, column: &Column<'_>) -> Share {
        Share::of(self.cells(column).map(|(_, roll, cell)| cell.number == Some(roll.die)))
    }
}

/// Looks for the moves that follow the rolls of `base`.
struct MoveFinder<'t, 'a> {
    table: &'t Table<'a>,
    rolls: &'t Rolls,
    base: Reading<'a>,
    /// The columns that may tell a move.
    columns: Vec<Rc<Column<'a>>>,
}

/// A reading of a table's rolls, their players and its games.
#[derive(Default)]
pub(super) struct FoundRolls<'a> {
    pub reading: Reading<'a>,
    pub rolls: Rolls,
    /// How well the turns bear it out.
    pub turns: Share,
}

/// The ways to read a table's rolls, likeliest first. There is at least one, or else the reading as far as it goes.
pub(super) fn find_rolls<'a>(table: &Table<'a>) -> Result<Vec<FoundRolls<'a>>, (NotFound, Box<Reading<'a>>)> {
    let dice = die::candidates(table);
    let given = Reading { bindings: table.given.clone(), dialect: table.profile.dialect.clone(), ..Reading::default() };
    let mut scored: Vec<_> = dice.iter().filter_map(|dice| Some((dice, player::best(table, dice)?))).collect();
    let whole: Vec<_> = scored.iter().map(|&(dice, _)| dice).collect();
    scored.retain(|(dice, _)| !whole.iter().any(|other| dice.is_part_of(other)));
    let large = scored.iter().filter(|(own, _)| 2 * own.rolls.len() > dice[0].rolls.len());
    let surest = large.map(|(_, players)| players.turns.percent()).max().unwrap_or(0);
    scored.sort_by_key(|(dice, players)| {
        // Of two keys with nearly the same rolls, the one that is nested deeper is rather a copy that may be stale.
        let depth = dice.columns[0].name.matches('.').count();
        (players.turns.percent() + MAX_LOST_PERCENT < surest, (depth * dice.rolls.len() / 200) as i64 - players.score())
    });
    if scored.is_empty() {
        let not_found = if dice.is_empty() { NotFound::Rolls } else { NotFound::Players };
        return Err((not_found, Box::new(dice.first().map_or(given.clone(), |dice| dice.added_to(table, given)))));
    }
    let found = |(dice, players): (&Dice<'a>, Players<'a>)| with_games(table, given.clone(), dice, players);
    Ok(scored.into_iter().take(MAX_DICE).map(found).collect())
}

fn with_games<'a>(table: &Table<'a>, given: Reading<'a>, dice: &Dice<'a>, players: Players<'a>) -> FoundRolls<'a> {
    let mut reading = dice.added_to(table, given);
    if table.is_open(Part::Player) {
        reading.bind(&players.columns, Part::Player);
    }
    reading.dialect.habits.player_follows |= players.naming == Naming::After;
    let rolls = |reading: &Reading<'a>| {
        let each = dice.rolls.iter().zip(&players.of_rolls);
        let all = each.map(|(&(row, die), &player)| Roll { row, die, player, game: 0 }).collect();
        Rolls::new(table, reading, all, players.keys.clone())
    };
    let ids = games::id_columns(table, &reading, &rolls(&reading));
    reading.bind(&ids, Part::Game);
    reading.boundary = games::boundaries(table, &reading, &rolls(&reading))[0];
    let mut rolls = rolls(&reading);
    let first_name = |player: usize| {
        let mut names = players.columns.iter().flat_map(|column| column.values.iter().copied());
        names.find(|name| player_key(name) == players.keys[player]).unwrap_or_default().to_owned()
    };
    let second_names = second_names::find(table, &players.keys).into_iter();
    rolls.second_names = second_names.map(|(name, player)| (name, (player, first_name(player)))).collect();
    reading.dialect.habits.implies_players |= players.leave_out_a_turn(&rolls);
    FoundRolls { reading, rolls, turns: players.turns }
}
