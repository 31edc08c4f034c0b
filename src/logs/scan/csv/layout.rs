//! What a header says about the rows below it, and which other lines look like such rows.

use super::header::Header;
use crate::language;
use crate::logs::part::Part;
use crate::logs::profile::columns::Columns;
use crate::logs::profile::dialect::player_number;
use crate::logs::scan::columns::{Cell, ColumnId, ColumnSet};
use crate::logs::value;
use crate::logs::words::TITLE_WORDS;
use crate::span::Span;

pub(super) struct CsvLayout {
    pub separator: u8,
    pub names: Vec<String>,
    places: [Option<usize>; Part::COUNT],
    /// A cell for each column, with the value of the latest row.
    pub row: Vec<Cell>,
    /// Whether some row has left out its last cells, so that a short last row is no sign of a cut.
    pub is_ragged: bool,
    pub has_rows: bool,
}

impl CsvLayout {
    pub fn new(header: Header, set: &mut ColumnSet) -> CsvLayout {
        let places = header.places(&if set.is_export { Columns::default() } else { set.names.clone() });
        let column = |(index, name): (usize, &String)| {
            let id = set.child(ColumnId::ROW, name.as_bytes(), &mut 0);
            // Of columns with usual names for one part, only the likeliest counts.
            let is_second = |part: Part| places[part as usize] != Some(index) && set.names.names(part).len() < 2;
            let is_unread = set[id].role.is_some_and(|role| is_second(role.part)) && set[id].bindings.is_empty();
            if is_unread && !set.keeps_all { ColumnId::OTHER } else { id }
        };
        let row = header.names.iter().enumerate().map(column).map(empty_cell).collect();
        CsvLayout { separator: header.separator, names: header.names, places, row, is_ragged: false, has_rows: false }
    }

    pub fn place(&self, part: Part) -> Option<usize> {
        self.places[part as usize]
    }

    /// R writes each row's name before its cells, and no name above that column. The first row shows it.
    pub fn allow_for_row_names(&mut self, text: &str, row: Span, cells: &[Span]) {
        let number = |index: usize| cells.get(index).and_then(|cell| value::whole_number(cell.of(text)));
        let is_quoted = row.of(text).starts_with('"');
        if cells.len() == self.names.len() + 1
            && (is_quoted || (number(0).is_some() && cells[self.names.len()].len() > 0))
            && self.place(Part::Roll).is_none_or(|roll| matches!(number(roll + 1), Some(1..=6)))
        {
            self.names.insert(0, String::new());
            self.row.insert(0, empty_cell(ColumnId::OTHER));
            self.places.iter_mut().flatten().for_each(|place| *place += 1);
        }
    }

    /// A line's cells, if every quote in it is taken for an ordinary character.
    fn bare_cells<'a>(&self, line: &'a str) -> Vec<&'a str> {
        line.split(char::from(self.separator)).map(|cell| cell.trim().trim_matches('"')).collect()
    }

    fn roll(&self, cells: &[&str]) -> Option<i64> {
        value::whole_number(cells.get(self.place(Part::Roll)?)?)
    }

    /// Until a row is taken, it is not known whether rows have names before their cells.
    fn may_have_a_roll(&self, cells: &[&str]) -> bool {
        self.roll(cells).is_some() || (!self.has_rows && self.roll(&cells[1..]).is_some())
    }

    /// Whether a line above the header is a row with a roll, rather than a title.
    pub fn is_row(&self, line: &str) -> bool {
        let cells = self.bare_cells(line);
        // No row has shown yet whether rows have names before their cells, and a broken one may lack its first cells.
        let may_be_named = cells.len() == self.names.len() + 1;
        let is_comment = line.starts_with('#') && cells[0] != "#";
        !is_comment
            && (self.has_a_roll(&cells)
                || (may_be_named && self.has_a_roll(&cells[1..]))
                || self.has_a_shifted_roll(&cells))
    }

    /// Whether a colour and a die stand anywhere in a line, as far apart as their columns.
    fn has_a_shifted_roll(&self, cells: &[&str]) -> bool {
        let Some((player, roll)) = self.place(Part::Player).zip(self.place(Part::Roll)) else {
            return false;
        };
        let has_die = |place: usize| {
            let cell = (place + roll).checked_sub(player).and_then(|place| cells.get(place));
            matches!(cell.and_then(|cell| value::whole_number(cell)), Some(1..=6))
        };
        let is_player = |place: usize| cells[place].len() > 1 && language::colour_named(cells[place]).is_some();
        (0..cells.len()).any(|place| is_player(place) && has_die(place)) && !cells.iter().any(|cell| is_title(cell))
    }

    fn has_a_roll(&self, cells: &[&str]) -> bool {
        let cell = |part: Part| self.place(part).and_then(|place| cells.get(place)).copied().unwrap_or_default();
        let has_move = [Part::Pawn, Part::From, Part::To].iter().any(|&part| !cell(part).is_empty());
        let player = cell(Part::Player);
        let has_player = language::colour_named(player).is_some() || player_number(player).is_some();
        self.roll(cells).is_some_and(|roll| has_player || has_move || (1..=6).contains(&roll))
            && !cells.iter().any(|cell| is_title(cell))
    }

    /// Whether a short row has a roll other than `roll`, since a stray quote has joined cells or a line break parts them.
    pub fn hides_roll(&self, row: &str, roll: Option<&str>) -> bool {
        let cells = self.bare_cells(row);
        let is_hidden = |cells: &[&str]| {
            cells.len() >= self.names.len()
                && self.roll(cells).is_some_and(|own| roll.and_then(value::whole_number) != Some(own))
        };
        let player = self.place(Part::Player).and_then(|place| cells.get(place));
        let is_shifted =
            || player.is_none_or(|player| language::colour_named(player).is_none()) && self.has_a_shifted_roll(&cells);
        (row.contains('"') && (is_hidden(&cells) || (!self.has_rows && is_hidden(&cells[1..])))) || is_shifted()
    }

    /// Whether a row of several lines is rather several rows, which a stray quote has joined.
    pub fn hides_rows(&self, row: &str) -> bool {
        let needed = self.places[..Part::Pawn as usize].iter().flatten().max().map_or(0, |last| last + 1);
        let is_row = |line: &str| {
            let cells = self.bare_cells(line);
            let is_wide = cells.len() >= self.names.len() || (self.is_ragged && cells.len() >= needed);
            is_wide && self.may_have_a_roll(&cells) && !line.starts_with([' ', '['])
        };
        let lines: Vec<&str> = row.split(['\n', '\r']).filter(|line| !line.is_empty()).collect();
        let [first, between @ .., last] = &lines[..] else {
            return false;
        };
        // The last line rightly looks like a row where the long cell is the first.
        between.iter().any(|line| is_row(line))
            || (is_row(last) && self.bare_cells(first).len() >= needed.max(2) && {
                let first = self.bare_cells(first);
                self.may_have_a_roll(&first) || first.len() >= self.names.len()
            })
    }
}

fn empty_cell(column: ColumnId) -> Cell {
    Cell { column, value: Span::default(), item: 0, is_word: true }
}

fn is_title(cell: &str) -> bool {
    cell.ends_with(':') || TITLE_WORDS.has(cell)
}
