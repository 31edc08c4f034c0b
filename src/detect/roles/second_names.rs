//! The other names that a list of the players gives them, such as a colour beside an index.

use std::collections::BTreeMap;

use crate::detect::table::{Column, Table, is_inside};
use crate::detect::tally::{count_distinct, tally};
use crate::detect::words::{self, player_key};
use crate::engine::Seat;

/// Each name that the log uses outside such a list too, with its index in `keys`.
pub(super) fn find(table: &Table<'_>, keys: &[String]) -> BTreeMap<String, usize> {
    let is_listed = |path: &&str| path.rsplit('.').nth(1).is_some_and(|key| words::PLAYERS.has(key));
    let paths = tally(table.columns().filter(|_| !table.is_console()).map(|column| &*column.name).filter(is_listed));
    let lists: Vec<(&str, Vec<&str>)> =
        paths.into_keys().filter_map(|path| Some((path, fixed_list(table, path)?))).collect();
    let by_name = |(_, names): &(&str, Vec<&str>)| -> Option<Vec<usize>> {
        keys.iter().map(|key| names.iter().position(|name| player_key(name) == *key)).collect()
    };
    let first = usize::from(!keys.iter().any(|key| key == "0"));
    let by_index = || keys.iter().map(|key| key.parse::<usize>().ok()?.checked_sub(first)).collect();
    let places = lists.iter().find_map(by_name).or_else(by_index).unwrap_or_default();
    let mut found = BTreeMap::new();
    for (path, names) in &lists {
        let list = path.rsplit_once('.').map_or("", |(list, _)| list);
        let others = table.columns().filter(|column| !is_inside(&column.name, list));
        let is_word = |name: &&str| name.starts_with(char::is_alphabetic);
        let is_used = others.flat_map(|column| &column.cells).any(|cell| names.contains(&cell.text));
        let own = places.iter().enumerate().filter_map(|(player, &place)| Some((*names.get(place)?, player)));
        let new = own.filter(|(name, player)| is_used && is_word(name) && player_key(name) != keys[*player]);
        found.extend(new.map(|(name, player)| (name.to_owned(), player)));
    }
    found
}

/// The values of a path, if each player has another and keeps it throughout.
fn fixed_list<'a>(table: &Table<'a>, path: &str) -> Option<Vec<&'a str>> {
    let columns = table.columns().filter(|column| column.name == path).map(|column| &**column);
    let rows = columns.flat_map(|column: &Column<'a>| column.cells.chunk_by(|one, other| one.row == other.row));
    let placed = tally(rows.flat_map(|row| row.iter().map(|cell| cell.text).enumerate()));
    let names: Vec<&str> = placed.keys().map(|&(_, name)| name).collect();
    let has_one_each = placed.keys().enumerate().all(|(index, &(place, _))| index == place);
    (has_one_each && (2..=Seat::MAX).contains(&names.len()) && count_distinct(&names) == names.len()).then_some(names)
}
