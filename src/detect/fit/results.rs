//! What a log says of whole games: who plays, who wins, and in which order the players finish.

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use super::Fit;
use super::played::MAX_UNFIT;
use crate::detect::table::{Cell, Column};
use crate::detect::tally::Share;
use crate::detect::words;
use crate::logs::words::Words;
use crate::logs::{Part, Statement, value};

impl<'a> Fit<'a> {
    /// The fit with a list that each game has of its players, if there is one that is called so.
    pub(super) fn with_list_of_players(&self, statement: Statement, hint: Words) -> Option<Fit<'a>> {
        let (table, rolls) = (&self.context.table, &self.context.rolls);
        let is_list = |column: &&Rc<Column<'a>>| {
            let is_free = table.is_open(statement) && !self.reading.is_bound(column) && table.has_word(column, hint);
            let has_names = || column.share(|cell| rolls.count_players(cell.text) > 1).reaches(100);
            is_free && column.values.len() <= self.games.len() && has_names()
        };
        let holds = |fit: &Fit<'a>| {
            let fitting = (0..fit.records.len()).filter(|&game| self.misfits[game].refused == 0).take(MAX_UNFIT);
            let is_no_worse = |game: usize| fit.verdict(game).is_valid || !self.verdict(game).is_valid;
            (statement == Statement::Ranking || fit.records.iter().all(|record| record.set_up.lists_players))
                && Share::of(fitting.map(is_no_worse)).reaches(60)
        };
        let lists = table.columns().filter(is_list).take(2);
        lists.map(|column| self.reread(self.reading.with(&table.same_path(column), statement))).find(holds)
    }

    /// The columns that name each game's winner: once it has one, or in a column that is called so.
    pub(super) fn winner_columns(&self) -> Vec<Rc<Column<'a>>> {
        let (table, rolls) = (&self.context.table, &self.context.rolls);
        // For each game, the roll that wins it, or else its last.
        let mut ends: BTreeMap<usize, usize> =
            rolls.all.iter().zip(0..).map(|(roll, index)| (roll.game, index)).collect();
        let mut won = BTreeSet::new();
        for (&index, _) in self.played().iter().rev().filter(|(_, (_, snapshot))| snapshot.places > 0) {
            ends.insert(rolls.all[index].game, index);
            won.insert(rolls.all[index].game);
        }
        let games = self.reading.game_rows(table);
        let end_of = |cell: &Cell<'_>| Some(rolls.all[*ends.get(&games.partition_point(|rows| rows.end <= cell.row))?]);
        let named = |cell: &Cell<'_>| match rolls.index_of(cell.row) {
            Some(index) if value::is_true(cell.text) => rolls.all[index].player,
            _ => rolls.player_named(cell.text),
        };
        // A flag such as `players.red.hasWon` is not about the player of its row.
        let is_one_players_flag = |column: &Column<'a>| {
            column.cells.iter().any(|cell| value::is_true(cell.text))
                && column.name.split('.').any(|key| words::PLAYERS.has(key) || words::is_colour(key))
        };
        let is_free = |column: &&Rc<Column<'a>>| match self.calls_won(column) {
            true if is_one_players_flag(column) => false,
            true => !self.reading.is_bound(column) || (!table.is_console() && column.has_usual_name(Part::Player)),
            false => !self.reading.is_bound(column) && table.is_console() && column.cells.len() == ends.len(),
        };
        let mut columns: Vec<_> =
            table.columns().filter(|column| table.is_open(Statement::Winner) && is_free(column)).collect();
        columns.sort_by_key(|column| !self.calls_won(column));
        let (mut found, mut told) = (Vec::new(), BTreeSet::new());
        for column in columns {
            let family =
                if words::WIN.occur_in(&column.name) { table.same_path(column) } else { vec![Rc::clone(column)] };
            let cells = family.iter().flat_map(|own| &own.cells).filter(|cell| cell.names_something());
            let stated: Vec<_> = cells.filter_map(|cell| Some((cell, end_of(cell)?, named(cell)))).collect();
            let is_late = stated.iter().all(|(cell, end, _)| cell.row >= end.row);
            let is_right = Share::of(stated.iter().map(|(_, end, named)| end.player == *named));
            // A number beside such a word may be a count of wins.
            let is_plain =
                words::WINNER.occur_in(&column.name) || column.cells.iter().all(|cell| cell.number.is_none());
            let is_claim = match self.calls_won(column) {
                true => (is_late || !table.is_console()) && (is_plain || is_right.reaches(50)),
                false => is_late && is_right.reaches(100) && stated.len() > 1 && won.len() == ends.len(),
            };
            let is_new = stated.iter().any(|(_, end, _)| !told.contains(&end.game));
            if is_claim && is_new && stated.iter().all(|(.., named)| named.is_some()) {
                told.extend(stated.iter().map(|(_, end, _)| end.game));
                found.extend(family.clone());
            }
        }
        if 2 * told.len() >= won.len() { found } else { Vec::new() }
    }

    /// Whether a column's path, its kind's word or its line tells of a win.
    fn calls_won(&self, column: &Column<'a>) -> bool {
        let table = &self.context.table;
        let is_named = words::WINNER.occur_in(&column.name) || column.name.split(['.', '_', ' ']).any(words::is_a_win);
        is_named || table.kinds[column.kind].words().any(words::is_a_win)
    }

    /// A row that calls a game won which nobody has won.
    pub(in crate::detect) fn falsely_won(&self) -> Option<usize> {
        let (table, rolls) = (&self.context.table, &self.context.rolls);
        let calls_won = |&row: &usize| {
            let kind = &table.kinds[table.rows[row].kind];
            let mut named =
                kind.columns.iter().filter(|column| !table.is_console() && words::WIN.occur_in(&column.name));
            (kind.words().any(words::is_a_win) && kind.rows.len() <= 2 * self.games.len())
                || named.any(|column| column.at(row).iter().any(Cell::names_something))
        };
        let is_unwon = |&game: &usize| self.misfits[game].without_winner > 0 && self.misfits[game].refused == 0;
        let last_roll = |game: usize| self.roll_at(game, self.records[game].rolls().next_back()?.span.start());
        (0..self.games.len())
            .filter(is_unwon)
            .filter_map(last_roll)
            .flat_map(|last| rolls.rows_of(last))
            .find(calls_won)
    }
}
