//! What parts the games of a log: a column of ids, or a kind of row that comes once before or after each.

use std::cmp::Reverse;
use std::rc::Rc;

use super::{Rolls, player_key};
use crate::detect::reading::{Boundary, Reading};
use crate::detect::table::{Column, Table};
use crate::detect::tally::{Share, tally};
use crate::detect::words;
use crate::logs::{Columns, Part};

/// No game is shorter.
const MIN_GAME_ROLLS: usize = 12;

/// The columns whose value stays for a game, and is another in each.
pub(super) fn id_columns<'a>(table: &Table<'a>, reading: &Reading<'a>, rolls: &Rolls) -> Vec<Rc<Column<'a>>> {
    let family = |seed: &Rc<Column<'a>>| -> Vec<Rc<Column<'a>>> {
        let is_in = |other: &&Rc<Column<'a>>| {
            other.is_like(seed) && (!table.is_console() || reading.has_in(other.kind, Part::Roll))
        };
        table.columns().filter(is_in).cloned().collect()
    };
    let is_usual =
        |column: &&Rc<Column<'a>>| Columns::default().role(&column.name).is_some_and(|role| role.part == Part::Game);
    let parts_games = |seed: &Rc<Column<'a>>| {
        let mut cells: Vec<_> = family(seed).iter().flat_map(|column| column.cells.clone()).collect();
        cells.sort_by_key(|cell| cell.row);
        let runs: Vec<_> = cells.chunk_by(|one, other| one.text == other.text).map(|run| run[0]).collect();
        let first_rolls: Vec<usize> =
            runs.iter().map(|first| rolls.all.partition_point(|roll| roll.row < first.row)).collect();
        let counts_up =
            runs.windows(2).all(|pair| pair[0].number.zip(pair[1].number).is_some_and(|(last, next)| next == last + 1));
        // A winner's number may count up by chance, and other numbers are seeds, scores or times.
        if runs.len() < 2 {
            return false;
        }
        let names_players = runs.iter().all(|run| rolls.players.contains(&player_key(run.text)));
        let is_id = counts_up
            && (!names_players || runs[0].number == Some(0) && !words::WIN.occur_in(&seed.name) || runs.len() > 2)
            || runs.iter().all(|run| run.number.is_none() && run.text.contains(|digit: char| digit.is_ascii_digit()));
        is_id
            && tally(runs.iter().map(|run| run.text)).len() == runs.len()
            && first_rolls.windows(2).all(|pair| pair[1] - pair[0] >= MIN_GAME_ROLLS)
            && !words::SEED.occur_in(&seed.name)
            && !words::WIN.occur_in(&seed.name)
    };
    if !table.is_open(Part::Game) {
        return Vec::new();
    } else if let Some(usual) = table.columns().find(is_usual).filter(|_| !table.is_console()) {
        return family(usual);
    }
    let is_parted = rolls.all.first().zip(rolls.all.last()).is_some_and(|(first, last)| first.game != last.game);
    let mut on_rolls = table.columns().filter(|column| {
        reading.has_in(column.kind, Part::Roll)
            && !reading.is_bound(column)
            && (!column.name.contains('.') || column.has_usual_name(Part::Game))
    });
    on_rolls.find(|column| !is_parted && parts_games(column)).map(family).unwrap_or_default()
}

/// The boundaries that the log may have, likeliest first. There is at least one.
pub(in crate::detect) fn boundaries(table: &Table<'_>, reading: &Reading<'_>, rolls: &Rolls) -> Vec<Boundary> {
    let patterns = &table.profile.patterns;
    if patterns.game_start.is_some() || patterns.game_end.is_some() || rolls.all.is_empty() {
        return vec![Boundary::Known];
    }
    let known = Reading { boundary: Boundary::Known, ..reading.clone() }.game_rows(table);
    let rolls_before = |row: usize| rolls.all.partition_point(|roll| roll.row < row);
    // The number of rolls before each game that is known, and before the end.
    let mut edges: Vec<usize> = known.iter().map(|rows| rolls_before(rows.start)).chain([rolls.all.len()]).collect();
    edges.dedup();
    let mut found = Vec::new();
    for (index, kind) in table.kinds.iter().enumerate() {
        let can_be_named = kind.word.is_some() || kind.tokens.iter().any(|token| token.word().is_some());
        let mut places: Vec<usize> = kind.rows.iter().map(|&row| rolls_before(row)).collect();
        if !table.is_console() && reading.has_in(index, Part::Player) {
            places.dedup();
        }
        if !can_be_named
            || places.is_empty()
            || reading.has_in(index, Part::Roll)
            || places.windows(2).any(|pair| pair[1] - pair[0] < MIN_GAME_ROLLS)
        {
            continue;
        }
        let is_at = |edges: &[usize]| {
            Share::of(edges.iter().map(|edge| places.contains(edge))).reaches(if edges.len() > 2 { 60 } else { 100 })
        };
        let games = tally(places.iter().chain(&edges)).len() - 1;
        if places[0] == 0 && is_at(&edges[..edges.len() - 1]) && places.last() != edges.last() {
            found.push((Boundary::Starts(index), games, kind.rows[0]));
        } else if places[0] > 0 && is_at(&edges[1..]) && games + 1 > edges.len() {
            found.push((Boundary::Ends(index), games, table.rows.len() - kind.rows[0]));
        }
    }
    let is_marked = |boundary: Boundary| matches!(boundary, Boundary::Starts(kind) if table.kinds[kind].word.is_some_and(|word| crate::logs::words::GAME_STARTS.has(word)));
    found.retain(|&(boundary, games, _)| {
        games + 1 > edges.len()
            || table.is_console()
            || (matches!(boundary, Boundary::Starts(_)) && !is_marked(boundary))
    });
    // Several lines agree on the true number of games. A title that stands once agrees with none.
    let votes = tally(found.iter().map(|&(_, games, _)| games).filter(|games| games + 1 > edges.len()));
    found.sort_by_key(|&(boundary, games, order)| {
        (Reverse(votes.get(&games)), matches!(boundary, Boundary::Ends(_)), order)
    });
    found.dedup_by_key(|&mut (_, games, _)| games);
    found.into_iter().map(|(boundary, ..)| boundary).chain([Boundary::Known]).collect()
}
