//! A log of any format as one table. Rows of one kind have the same columns: the keys of a kind of event, or the
//! slots of a shape of line.

use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::ops::Range;
use std::rc::Rc;

use super::tally::{Share, commonest};
use super::tokens::{Token, drawn_face};
use crate::engine::Pawn;
use crate::logs::words::{self, Words};
use crate::logs::{self, Columns, Escapes, Group, Part, Profile, value};
use crate::record::CaptureClaim;
use crate::span::Span;

pub(super) struct Table<'a> {
    /// All the files of the sample.
    pub text: &'a str,
    pub escapes: Escapes,
    pub rows: Vec<Row>,
    pub kinds: Vec<Kind<'a>>,
    /// What the user's profile says that columns hold.
    pub given: Vec<Binding<'a>>,
    /// The user's profile, with what the log's shape adds to it.
    pub profile: Profile,
    /// The keys under which something looks like a roll and is not read as one, once for each time.
    pub stray_keys: Vec<String>,
    /// The paths of dice that show 0 between rolls. Their columns are without those cells.
    pub zeroed_dice: Vec<String>,
}

pub(super) struct Row {
    pub span: Span,
    pub kind: usize,
    /// It changes at each file, and where the format or the user's profile parts games.
    pub game: usize,
    /// Where the tokens of a line stand.
    pub tokens: Vec<Span>,
}

#[derive(Default)]
pub(super) struct Kind<'a> {
    pub rows: Vec<usize>,
    pub columns: Vec<Rc<Column<'a>>>,
    /// The text value by which events of this kind are known.
    pub word: Option<&'a str>,
    /// The shape of a line.
    pub tokens: Vec<Token<'a>>,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Cell<'a> {
    pub row: usize,
    pub span: Span,
    pub text: &'a str,
    /// Its number, without a word that most of its column has before theirs.
    pub number: Option<i64>,
}

#[derive(Clone, Default)]
pub(super) struct Column<'a> {
    pub kind: usize,
    /// Its path, or the words before it in its line.
    pub name: String,
    /// The words after it in its line.
    pub after: String,
    /// Its tokens in its line.
    pub tokens: Range<usize>,
    /// In the order of their rows. A row has several where the path leads through an array.
    pub cells: Vec<Cell<'a>>,
    /// The cells that say that there is no value.
    pub empty: Vec<Cell<'a>>,
    /// The different texts of `cells`.
    pub values: BTreeSet<&'a str>,
}

/// What a column holds.
#[derive(Clone)]
pub(super) struct Binding<'a> {
    pub column: Rc<Column<'a>>,
    pub group: Group,
}

/// Whether a path leads into the value of another.
pub(super) fn is_inside(path: &str, outer: &str) -> bool {
    path.strip_prefix(outer).is_some_and(|rest| rest.starts_with('.'))
}

/// A name such as `last_move.isCapture` from each of its words on.
fn word_starts(name: &str) -> impl Iterator<Item = &str> {
    let begins_word = |&((_, own), last): &((usize, char), char)| {
        !last.is_alphabetic() || (own.is_uppercase() && last.is_lowercase())
    };
    name.char_indices().zip([' '].into_iter().chain(name.chars())).filter(begins_word).map(|((at, _), _)| &name[at..])
}

impl<'a> Binding<'a> {
    pub fn new(column: &Rc<Column<'a>>, group: impl Into<Group>) -> Binding<'a> {
        Binding { column: Rc::clone(column), group: group.into() }
    }
}

impl<'a> Kind<'a> {
    /// The words of its line, or the one that its events are known by.
    pub fn words(&self) -> impl Iterator<Item = &'a str> {
        self.tokens.iter().filter_map(|token| token.word()).chain(self.word)
    }
}

impl Cell<'_> {
    pub fn is_face(&self) -> bool {
        matches!(self.number, Some(1..=6))
            && !self.text.starts_with(|first: char| first.is_alphabetic() || first == '{')
    }

    pub fn is_yes(&self) -> bool {
        logs::capture_claim(self.text) == CaptureClaim::Captures
    }

    /// Whether it is more than a no. A player's number may be 0.
    pub fn names_something(&self) -> bool {
        self.text == "0" || self.is_yes()
    }
}

impl<'a> Column<'a> {
    /// The column with these values, each with its row.
    pub fn with_values(mut self, values: impl Iterator<Item = (usize, Span)>, table: &Table<'a>) -> Rc<Column<'a>> {
        let mut numbered = Vec::new();
        for (row, span) in values {
            let cell = Cell { row, span, text: span.of(table.text), number: None };
            if value::is_nothing(cell.text) {
                self.empty.push(cell);
                continue;
            }
            let name = table.escapes.undo(cell.text);
            let number = value::whole_number(value::unlisted(&name)).or_else(|| drawn_face(cell.text));
            if let (None, Some((word, number))) = (number, logs::numbered_word(&name)) {
                numbered.push((word.to_owned(), self.cells.len(), number));
            }
            self.cells.push(Cell { number, ..cell });
        }
        let word = commonest(numbered.iter().map(|(word, ..)| word)).filter(|(_, count)| 2 * count > self.cells.len());
        for (_, index, number) in numbered.iter().filter(|(own, ..)| word.is_some_and(|(word, _)| word == own)) {
            self.cells[*index].number = Some(*number);
        }
        self.with_only(|_| true)
    }

    /// The column with only some of its cells.
    pub fn with_only(mut self, is_kept: impl FnMut(&Cell<'a>) -> bool) -> Rc<Column<'a>> {
        self.cells.retain(is_kept);
        self.values.clear();
        self.values.extend(self.cells.iter().map(|cell| cell.text));
        Rc::new(self)
    }

    pub fn share(&self, test: impl FnMut(&Cell<'a>) -> bool) -> Share {
        Share::of(self.cells.iter().map(test))
    }

    /// The cells of one row.
    pub fn at(&self, row: usize) -> &[Cell<'a>] {
        let rest = &self.cells[self.cells.partition_point(|cell| cell.row < row)..];
        &rest[..rest.iter().take_while(|cell| cell.row == row).count()]
    }

    /// Whether its values are lists or objects, other than fields such as `{"Track": 7}`.
    pub fn has_lists(&self) -> bool {
        let is_list = |text: &str| text.starts_with('[') || text.contains(", ") || text.matches([',', ' ']).count() > 1;
        self.share(|cell| is_list(cell.text) && (cell.number.is_none() || cell.text.starts_with('['))).reaches(40)
    }

    pub fn has_objects(&self) -> bool {
        self.values.iter().any(|text| text.starts_with('{'))
    }

    /// Whether most of its rows have many values, as they do where each repeats the game so far.
    pub fn is_history(&self) -> bool {
        let rows = self.cells.chunk_by(|one, other| one.row == other.row);
        Share::of(rows.map(|cells| cells.len() > Pawn::MAX)).reaches(50)
    }

    /// The last key of its path, or the last word before it.
    pub fn key(&self) -> &str {
        self.name.rsplit(['.', ' ']).next().unwrap_or_default()
    }

    /// Whether it is called as a column for this part usually is.
    pub fn has_usual_name(&self, part: Part) -> bool {
        words::usual_names(part).has(self.key())
    }

    /// Its place among the paths that are read for a part without a profile.
    pub fn usual_rank(&self, part: Part) -> Option<u8> {
        let role = Columns::default().role(&self.name)?;
        (role.part == part && self.tokens.is_empty()).then_some(role.rank)
    }

    /// Whether both stand after the same words, or have the same path.
    pub fn is_like(&self, other: &Column<'_>) -> bool {
        self.name == other.name && (!self.name.is_empty() || self.after == other.after)
    }
}

impl<'a> Table<'a> {
    pub fn new(text: &'a str, escapes: Escapes, profile: Profile) -> Table<'a> {
        let (rows, kinds, given, stray_keys, zeroed_dice) = Default::default();
        Table { text, escapes, rows, kinds, given, profile, stray_keys, zeroed_dice }
    }

    pub fn is_console(&self) -> bool {
        self.escapes == Escapes::None
    }

    pub fn push_row(&mut self, row: Row) {
        self.kinds.resize_with(self.kinds.len().max(row.kind + 1), Kind::default);
        self.kinds[row.kind].rows.push(self.rows.len());
        self.rows.push(row);
    }

    /// Whether most rows have a list or an object, as they do where each is the whole state of the game.
    pub fn has_states(&self) -> bool {
        let nested = self.columns().flat_map(|column| &column.cells).filter(|cell| cell.text.starts_with(['[', '{']));
        !self.is_console() && 2 * nested.count() > self.rows.len()
    }

    /// The row in which a byte of the text stands.
    pub fn row_at(&self, offset: usize) -> usize {
        self.rows.partition_point(|row| row.span.start() <= offset).saturating_sub(1)
    }

    pub fn columns(&self) -> impl Iterator<Item = &Rc<Column<'a>>> + Clone {
        self.kinds.iter().flat_map(|kind| &kind.columns)
    }

    /// The columns of every kind that have a path. In console text, that is the column alone.
    pub fn same_path(&self, column: &Rc<Column<'a>>) -> Vec<Rc<Column<'a>>> {
        let is_same = |other: &&Rc<Column<'a>>| other.name == column.name;
        if self.is_console() { vec![Rc::clone(column)] } else { self.columns().filter(is_same).cloned().collect() }
    }

    /// The kinds, those with most rows first.
    pub fn kinds_by_size(&self) -> Vec<usize> {
        let mut kinds: Vec<usize> = (0..self.kinds.len()).collect();
        kinds.sort_by_key(|&kind| Reverse(self.kinds[kind].rows.len()));
        kinds
    }

    /// Whether one of some stems begins a word in a column's path, its kind's word or its line.
    pub fn has_word(&self, column: &Column<'_>, stems: Words) -> bool {
        let kind = &self.kinds[column.kind];
        match self.is_console() {
            true => kind.words().any(|word| stems.begin(word)),
            false => kind.words().chain([&*column.name]).flat_map(word_starts).any(|rest| stems.begin(rest)),
        }
    }

    /// The text that stands for a kind: its first line, or its word.
    pub fn example(&self, kind: usize) -> &'a str {
        let Kind { rows, word, .. } = &self.kinds[kind];
        if self.is_console() { self.rows[rows[0]].span.of(self.text) } else { word.unwrap_or_default() }
    }

    /// The columns that the user's profile gives for a group.
    pub fn given_for(&self, group: impl Into<Group>) -> Vec<Rc<Column<'a>>> {
        let group = group.into();
        self.given.iter().filter(|given| given.group == group).map(|given| Rc::clone(&given.column)).collect()
    }

    /// Whether the user's profile leaves it to `detect` where a group stands.
    pub fn is_open(&self, group: impl Into<Group>) -> bool {
        let group = group.into();
        let has_key = self.profile.written.get("columns").is_some_and(|columns| columns.get(group.name()).is_some());
        if self.is_console() { self.profile.patterns.with_group(group).next().is_none() } else { !has_key }
    }
}
