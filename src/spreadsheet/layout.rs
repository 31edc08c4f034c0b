//! What a header says about the rows below it.

use super::rows::{Cell, Row};
use crate::logs::words::{self, Words};
use crate::logs::{Columns, Part};
use crate::{language, notation, text};

pub(super) const SEPARATORS: [char; 4] = [';', ',', '\t', '|'];

const PLAYER: Words = Words("gracz kto kolor imie player who colour color name");
const DIE: Words = Words("rzut kostka oczka roll die dice");
const ROLLS: Words = Words("rzuty rolls");
const MOVE: Words = Words("ruch ruchy move moves");
pub(super) const NUMBER: Words = Words("nr lp numer runda tura kolejka nrrundy nrtury nrkolejki no number round turn");
const REMARK: Words = Words("uwagi uwaga komentarz notatki note notes comment comments remark remarks");
const OUTCOME: Words = Words("wynik zwyciezca wygral wygrala miejsce result winner place");
/// The names that mark a table as a person's. One with only English names is a log if it has a further column.
const POLISH: Words = Words("gracz kto kolor imie rzut rzuty ruch ruchy");

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Column {
    Number,
    Game,
    Player,
    /// One roll, whose move has a column of its own.
    Die,
    Move,
    /// Rolls of the row's player.
    Rolls,
    /// A turn of this player.
    Turn(String),
    Remark,
    /// Its name is not known. Its cells are remarks, unless they read as rolls or moves.
    Unread,
    /// Its name is that of a result or a capture, which would not be checked there. It has to stay empty.
    Unchecked,
    /// It has no name, so it has to stay empty.
    Unnamed,
}

#[derive(Debug)]
pub(super) struct Layout {
    pub separator: u8,
    columns: Vec<Column>,
    /// The number in each column's name, as in `Rzut 2`. A column without a name is ordered last.
    numbers: Vec<Option<u32>>,
    /// The header could be a program's, or a record's title, so the rows have to show that it is neither.
    pub is_ambiguous: bool,
}

impl Layout {
    /// The layout that the row at `start` names, with that row.
    pub fn at(text: &str, start: usize) -> Option<(Layout, Row<'_>)> {
        const MAX_BYTES: usize = 2_000;
        let line = text[start..].split(['\n', '\r']).next()?;
        if line.len() > MAX_BYTES || line.starts_with(['[', '{']) {
            return None;
        }
        SEPARATORS.into_iter().filter(|&separator| line.contains(separator)).find_map(|separator| {
            let separator = separator as u8;
            let mut row = Row::before(text, start);
            row.advance(separator);
            let names: Vec<_> = row.cells().map(|cell| cell.text).collect();
            let mut columns: Vec<_> = names.iter().map(|name| column_named(name)).collect();
            let is_polish = names.iter().any(|name| POLISH.has(&text::unaccented(name)));
            let has_players = columns.contains(&Column::Player);
            if has_players { as_turns(&names, &mut columns, is_polish) } else { as_rounds(&names, &mut columns) }?;
            // A table need not begin in the first column, and its numbers need no name.
            let unnamed = columns.iter_mut().take_while(|column| **column == Column::Unnamed);
            unnamed.for_each(|column| *column = Column::Number);
            let is_claim =
                |name: &str| OUTCOME.has(&text::unaccented(name)) || words::usual_names(Part::Capture).has(name);
            for (name, column) in names.iter().zip(&mut columns) {
                if *column == Column::Unread && is_claim(name) {
                    *column = Column::Unchecked;
                }
            }
            let number = |(name, column): (&&str, &Column)| match column {
                Column::Rolls => name.trim_matches(|character: char| !character.is_ascii_digit()).parse().ok(),
                Column::Unnamed => Some(u32::MAX),
                _ => None,
            };
            let numbers = names.iter().zip(&columns).map(number).collect();
            Some((Layout { separator, columns, numbers, is_ambiguous: !(has_players && is_polish) }, row))
        })
    }

    /// A turn's rolls may run on into the columns that have no name.
    pub fn column(&self, cell: Cell<'_>) -> &Column {
        match self.columns.get(cell.column) {
            Some(Column::Unnamed) | None if self.columns.contains(&Column::Rolls) => &Column::Rolls,
            column => column.unwrap_or(&Column::Unnamed),
        }
    }

    pub fn find<'a>(&self, row: &Row<'a>, column: &Column) -> Option<Cell<'a>> {
        row.filled().find(|&cell| self.column(cell) == column)
    }

    /// The filled cells from left to right, but with numbered rolls in the order of their numbers.
    pub fn cells_in_order<'a>(&self, row: &Row<'a>) -> Vec<Cell<'a>> {
        let mut cells: Vec<_> = row.filled().collect();
        cells.sort_by_key(|cell| self.numbers.get(cell.column).map_or(Some(u32::MAX), |&number| number));
        cells
    }

    pub fn has(&self, column: &Column) -> bool {
        self.columns.contains(column)
    }

    /// The filled cells in which rolls belong.
    pub fn roll_cells<'a>(&self, row: &Row<'a>) -> impl Iterator<Item = Cell<'a>> {
        row.filled().filter(|&cell| matches!(self.column(cell), Column::Die | Column::Rolls | Column::Turn(_)))
    }

    pub fn has_rolls(&self, row: &Row<'_>) -> bool {
        self.roll_cells(row).any(|cell| notation::begins_with_a_roll(cell.text))
    }

    /// Whether the row at `start` belongs to a game.
    pub fn is_play(&self, text: &str, start: usize) -> bool {
        let mut row = Row::before(text, start);
        row.advance(self.separator) && (self.has_rolls(&row) || self.keyword(&row).is_some())
    }

    /// The first cell of a row that is a line of its own in a record: an opening, a position, a gap or a result.
    pub fn keyword<'a>(&self, row: &Row<'a>) -> Option<Cell<'a>> {
        let is_counter = |cell: &Cell<'_>| match self.column(*cell) {
            Column::Number => cell.text.starts_with(|first: char| first.is_ascii_digit()),
            column => *column == Column::Game && !notation::begins_with_a_keyword(cell.text),
        };
        row.filled().find(|cell| !is_counter(cell)).filter(|cell| notation::begins_with_a_keyword(cell.text))
    }
}

fn column_named(name: &str) -> Column {
    let bare = text::unaccented(name);
    let stem = bare.trim_matches(|character: char| !character.is_alphabetic());
    let is_numbered = bare.contains(|character: char| character.is_ascii_digit());
    match () {
        _ if name.is_empty() => Column::Unnamed,
        _ if PLAYER.has(&bare) => Column::Player,
        _ if ROLLS.has(&bare) || (is_numbered && DIE.has(stem)) => Column::Rolls,
        _ if DIE.has(&bare) => Column::Die,
        _ if MOVE.has(&bare) => Column::Move,
        _ if NUMBER.has(&bare) || name == "#" => Column::Number,
        _ if REMARK.has(&bare) => Column::Remark,
        _ if words::usual_names(Part::Game).has(name) => Column::Game,
        _ => Column::Unread,
    }
}

/// Settles the columns of a table in which a row is a roll or a turn, if it is one.
fn as_turns(names: &[&str], columns: &mut [Column], is_polish: bool) -> Option<()> {
    let count = |wanted: Column| columns.iter().filter(|column| **column == wanted).count();
    let is_log_column = |name: &str| {
        let part = Columns::default().role(name).map(|role| role.part);
        !is_polish || matches!(part, Some(Part::Pawn | Part::From | Part::To)) || ["winner", "ranking"].contains(&name)
    };
    let is_log = names.iter().zip(&*columns).any(|(name, column)| *column == Column::Unread && is_log_column(name));
    match (count(Column::Player), count(Column::Die), count(Column::Move), count(Column::Rolls)) {
        _ if is_log => None,
        (1, 1, 1, 0) | (1, 0, 0, 1..) => Some(()),
        // `player,roll` is a log in which nothing moves.
        (1, dice, 0, rolls) if dice > 0 && (is_polish || dice + rolls > 1) => {
            columns.iter_mut().filter(|column| **column == Column::Die).for_each(|column| *column = Column::Rolls);
            Some(())
        }
        _ => None,
    }
}

/// Settles the columns of a table in which a row is a round, if it is one.
fn as_rounds(names: &[&str], columns: &mut [Column]) -> Option<()> {
    let has_colour =
        |name: &str| language::colour_in_any_form(name).is_some() || notation::colour_and_name(name).is_some();
    let is_name = |name: &str| {
        name.starts_with(char::is_uppercase)
            && name.chars().all(char::is_alphabetic)
            && Columns::default().role(name).is_none()
    };
    let mut players: Vec<_> = (0..names.len()).filter(|&index| columns[index] == Column::Unread).collect();
    let coloured = players.iter().filter(|&&index| has_colour(names[index])).count();
    if coloured >= 2 && !has_colour(names[players[0]]) && !columns.contains(&Column::Number) {
        columns[players.remove(0)] = Column::Number;
    }
    let is_named_only = columns.contains(&Column::Number)
        && players.iter().all(|&index| is_name(names[index]) || has_colour(names[index]));
    let has_other_rolls = columns.iter().any(|column| matches!(column, Column::Die | Column::Move | Column::Rolls));
    let has_numbers = names.iter().any(|name| name.starts_with(|first: char| first.is_ascii_digit()));
    if players.len() < 2 || (coloured < 2 && !is_named_only) || has_other_rolls || has_numbers {
        return None;
    }
    for index in players {
        let player = notation::colour_and_name(names[index]).map_or(names[index], |(colour, _)| colour);
        columns[index] = Column::Turn(player.to_owned());
    }
    Some(())
}

/// Whether a cell would be a move in the column of the moves.
pub(super) fn is_move(cell: &str) -> bool {
    notation::is_only_rolls(&["1", sign_before(cell), cell].concat())
}

/// What stands between a die and this move. The letters of short style touch their digit.
pub(super) fn sign_before(made: &str) -> &'static str {
    let word = made.split([' ', '!', '?']).next().unwrap_or_default();
    if word.len() <= 2 && word.chars().all(|letter| "abcdxyABCDXY×".contains(letter)) { "" } else { ":" }
}
