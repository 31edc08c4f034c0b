//! What a reading leaves unread.

use std::collections::BTreeSet;

use super::reading::Reading;
use super::table::{Table, is_inside};
use super::tally::tally;
use crate::logs::VisibleLine;
use crate::logs::words::{GAME_ENDS, GAME_STARTS};
use crate::text::{self, Quoted};

const MAX_LISTED: usize = 12;
const MAX_LINE_CHARACTERS: usize = 70;

/// A key has to hold unplayed rolls this often before it is taken for a recap or a look-ahead.
const MIN_SKIPPED: usize = 5;

/// Names in `skip` the keys under which many rows have something like a roll beside their own.
pub(super) fn skip_repeated_rolls(table: &mut Table<'_>) {
    let keys = tally(&table.stray_keys).into_iter().filter(|&(_, count)| count >= MIN_SKIPPED);
    table.profile.columns.skip.extend(keys.map(|(key, _)| key.clone()));
}

/// The shapes of line, the kinds of event and the keys that are not read. Those of `first` kinds come first.
pub(super) fn list(table: &Table<'_>, reading: &Reading<'_>, first: &[usize]) -> Vec<String> {
    let is_unread = |&kind: &usize| {
        let is_mark = table.kinds[kind].word.is_some_and(|word| GAME_STARTS.has(word) || GAME_ENDS.has(word));
        !is_mark
            && !reading.reads(kind)
            && !table.kinds[kind].rows.is_empty()
            && table.kinds[kind].words().next().is_some()
    };
    let mut kinds: Vec<usize> = table.kinds_by_size().into_iter().filter(is_unread).collect();
    kinds.sort_by_key(|kind| !first.contains(kind));
    let describe = |&kind: &usize| {
        let (count, example) = (table.kinds[kind].rows.len(), VisibleLine::new(table.example(kind)).text);
        let example: String = example.trim().chars().take(MAX_LINE_CHARACTERS).collect();
        match table.is_console() {
            true => format!("{} like `{example}`", text::counted(count, "line")),
            false => format!("{} of the kind {}", text::counted(count, "event"), Quoted(&example)),
        }
    };
    let mut lines: Vec<String> = kinds.iter().take(MAX_LISTED).map(describe).collect();
    lines.extend((kinds.len() > MAX_LISTED).then(|| format!("and {} more", kinds.len() - MAX_LISTED)));
    let is_read_into = |path: &str| reading.bindings.iter().any(|own| is_inside(&own.column.name, path));
    let unread = table.columns().filter(|column| {
        !table.is_console() && !column.cells.is_empty() && !reading.is_bound(column) && !is_read_into(&column.name)
    });
    let paths: BTreeSet<&str> = unread.map(|column| &*column.name).collect();
    let outermost = paths.iter().filter(|path| !path.match_indices('.').any(|(dot, _)| paths.contains(&path[..dot])));
    let keys: Vec<String> = outermost.take(3 * MAX_LISTED).map(|path| Quoted(path).to_string()).collect();
    lines.extend(keys.chunks(6).map(|keys| keys.join(", ")));
    lines
}
