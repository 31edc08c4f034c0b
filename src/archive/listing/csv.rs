//! A list as CSV.

use std::io::{self, Write};

use super::row::{ListedGame, ListedPlayer};
use crate::export::{csv_cell, json_tags};
use crate::text;

const COLUMNS: &str =
    "number,file,game,line,seat,name,place,players,rolls,turns,status,stopped,valid,duplicate_of,rules";
/// The column for the tags that have none of their own, as JSON.
const LAST_COLUMN: &str = "other_tags";
const MAX_TAG_COLUMNS: usize = 100;

/// The names of the tags that have a column each.
pub(super) struct TagColumns(Vec<String>);

impl TagColumns {
    pub fn of(games: &[ListedGame]) -> TagColumns {
        let mut columns = TagColumns(Vec::new());
        for (name, _) in games.iter().flat_map(|game| &game.tags) {
            if columns.0.len() < MAX_TAG_COLUMNS && columns.index(name).is_none() {
                columns.0.push(name.clone());
            }
        }
        columns
    }

    fn index(&self, name: &str) -> Option<usize> {
        self.0.iter().position(|known| text::same_name(known, name))
    }

    pub fn write_header(&self, out: &mut impl Write) -> io::Result<()> {
        // Databases take names that differ only in case for one.
        let is_taken = |name: &str| COLUMNS.split(',').chain([LAST_COLUMN]).any(|own| own.eq_ignore_ascii_case(name));
        let title = |name: &String| csv_cell(&format!("{}{name}", if is_taken(name) { "tag " } else { "" })) + ",";
        writeln!(out, "{COLUMNS},{}{LAST_COLUMN}", self.0.iter().map(title).collect::<String>())
    }

    /// A game whose players are unknown has one row.
    pub fn write_rows(&self, out: &mut impl Write, game: &ListedGame) -> io::Result<()> {
        let ListedGame { number, game: in_file, rolls, turns, status, stopped, valid, .. } = game;
        let head = format!("{number},{},{in_file},{}", csv_cell(&game.file), or_empty(game.line));
        let tail = format!(
            "{},{rolls},{turns},{status},{stopped},{valid},{},{},{}",
            game.players.len(),
            or_empty(game.duplicate_of.as_ref().map(|original| original.number)),
            csv_cell(game.rules.as_deref().unwrap_or_default()),
            self.cells(game)?.join(","),
        );
        let nobody = game.players.is_empty().then(|| ListedPlayer { seat: String::new(), name: None, place: None });
        game.players.iter().chain(&nobody).try_for_each(|ListedPlayer { seat, name, place }| {
            let name = csv_cell(name.as_deref().unwrap_or_default());
            writeln!(out, "{head},{},{name},{},{tail}", csv_cell(seat), or_empty(*place))
        })
    }

    fn cells(&self, game: &ListedGame) -> io::Result<Vec<String>> {
        let (mut cells, mut others) = (vec![String::new(); self.0.len()], Vec::new());
        for tag in &game.tags {
            match self.index(&tag.0) {
                Some(index) => cells[index] = csv_cell(&tag.1),
                None => others.push(tag.clone()),
            }
        }
        let others = if others.is_empty() { String::new() } else { serde_json::to_string(&json_tags(&others))? };
        cells.push(csv_cell(&others));
        Ok(cells)
    }
}

fn or_empty(number: Option<impl ToString>) -> String {
    number.map(|number| number.to_string()).unwrap_or_default()
}
