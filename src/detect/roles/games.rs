//! What parts the games of a log: a column of ids, or a kind of row that comes once before or after each.

use std::cmp::Reverse;
use std::rc::Rc;

use super::Rolls;
use crate::detect::reading::{Boundary, Reading};
use crate::detect::table::{Cell, Column, Table};
use crate::detect::tally::{Share, count_distinct, tally};
use crate::detect::words;
use crate::logs::Part;
use crate::logs::words::GAME_STARTS;

/// No game is shorter.
const MIN_GAME_ROLLS: usize = 12;

/// The columns whose value stays for a game, and is another in each.
pub(super) fn id_columns<'a>(table: &Table<'a>, reading: &Reading<'a>, rolls: &Rolls) -> Vec<Rc<Column<'a>>> {
    let is_on_roll = |column: &Column<'a>| reading.has_in(column.kind, Part::Roll);
    let family = |seed: &Rc<Column<'a>>| -> Vec<Rc<Column<'a>>> {
        let alike = table.columns().filter(|other| other.is_like(seed));
        alike.filter(|other| !table.is_console() || is_on_roll(other)).cloned().collect()
    };
    if !table.is_open(Part::Game) {
        return Vec::new();
    } else if let Some(usual) =
        table.columns().find(|column| column.usual_rank(Part::Game).is_some() && !column.has_lists())
    {
        return family(usual);
    } else if rolls.all.iter().any(|roll| roll.game != rolls.all[0].game) {
        return Vec::new();
    }
    let may_be_id = |column: &&Rc<Column<'a>>| {
        let is_other = words::SEED.occur_in(&column.name) || words::WIN.occur_in(&column.name);
        let is_inner = column.name.contains('.') && !column.has_usual_name(Part::Game);
        is_on_roll(column) && !reading.is_bound(column) && !is_other && !is_inner && !column.has_lists()
    };
    table.columns().filter(may_be_id).map(family).find(|columns| are_ids(columns, rolls)).unwrap_or_default()
}

/// Whether values count up from game to game, or are codes. Other numbers are seeds, scores or times.
fn are_ids(columns: &[Rc<Column<'_>>], rolls: &Rolls) -> bool {
    let mut runs: Vec<&Cell<'_>> = columns.iter().flat_map(|column| &column.cells).collect();
    runs.sort_by_key(|cell| cell.row);
    runs.dedup_by_key(|cell| cell.text);
    let counts_up = runs.windows(2).all(|pair| pair[0].number.is_some_and(|last| Some(last + 1) == pair[1].number));
    let are_codes =
        runs.iter().all(|run| run.number.is_none() && run.text.contains(|sign: char| sign.is_ascii_digit()));
    // Two winners' numbers may count up by chance.
    let may_be_players =
        runs.len() == 2 && runs[0].text != "0" && runs.iter().all(|run| rolls.count_players(run.text) > 0);
    runs.len() > 1
        && ((counts_up && !may_be_players) || are_codes)
        && count_distinct(runs.iter().map(|run| run.text)) == runs.len()
        && runs.windows(2).all(|pair| rolls.before(pair[1].row) - rolls.before(pair[0].row) >= MIN_GAME_ROLLS)
}

/// The boundaries that the log may have, likeliest first. There is at least one.
pub(in crate::detect) fn boundaries(table: &Table<'_>, reading: &Reading<'_>, rolls: &Rolls) -> Vec<Boundary> {
    let patterns = &table.profile.patterns;
    if patterns.game_start.is_some() || patterns.game_end.is_some() || rolls.all.is_empty() {
        return vec![Boundary::Known];
    }
    // The number of rolls before each game that is known, and before the end.
    let known = Reading { boundary: Boundary::Known, ..reading.clone() }.game_rows(table);
    let mut edges: Vec<usize> = known.iter().map(|rows| rolls.before(rows.start)).chain([rolls.all.len()]).collect();
    edges.dedup();
    let mut found = Vec::new();
    for (index, kind) in table.kinds.iter().enumerate().filter(|(_, kind)| kind.words().next().is_some()) {
        let mut places: Vec<usize> = kind.rows.iter().map(|&row| rolls.before(row)).collect();
        // Each player may be seated by an event of the kind that begins the game.
        if !table.is_console() && reading.has_in(index, Part::Player) {
            places.dedup();
        }
        let is_frequent = places.windows(2).any(|pair| pair[1] - pair[0] < MIN_GAME_ROLLS);
        if places.is_empty() || is_frequent || reading.has_in(index, Part::Roll) {
            continue;
        }
        let percent = if edges.len() > 3 { 60 } else { 100 };
        let is_at = |edges: &[usize]| Share::of(edges.iter().map(|edge| places.contains(edge))).reaches(percent);
        let added = count_distinct(places.iter().chain(&edges)) - edges.len();
        let is_usual = kind.word.is_some_and(|word| GAME_STARTS.has(word));
        if places[0] == 0
            && is_at(&edges[..edges.len() - 1])
            && places.last() != edges.last()
            && (added > 0 || !is_usual)
        {
            found.push((Boundary::Starts(index), added, kind.rows[0]));
        } else if places[0] > 0 && is_at(&edges[1..]) && added > 0 {
            found.push((Boundary::Ends(index), added, 2 * table.rows.len() - kind.rows[0]));
        }
    }
    // Several lines agree on the true number of games. A title that stands once agrees with none.
    let votes = tally(found.iter().map(|&(_, added, _)| added).filter(|&added| added > 0));
    found.sort_by_key(|&(_, added, order)| (Reverse(votes.get(&added)), order));
    found.dedup_by_key(|&mut (_, added, _)| added);
    found.into_iter().map(|(boundary, ..)| boundary).chain([Boundary::Known]).collect()
}
