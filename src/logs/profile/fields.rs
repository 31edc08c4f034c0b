//! How a log numbers the fields.

use std::borrow::Cow;

use crate::engine::{Board, Field, Seat};
use crate::logs::tagged;
use crate::logs::value::{self, Escapes, LoggedName};
use crate::notation;
use crate::record::{FieldNames, Place};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Numbering {
    /// The same numbers for all.
    #[default]
    Board,
    /// From each player's own start.
    Steps,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct FieldNumbering {
    pub numbering: Numbering,
    /// The number of the first seat's start, or of every start.
    pub start: i64,
    pub yard: Vec<LoggedName>,
    /// The names of the home fields: none, one row for all, or a row for each seat.
    pub home: Vec<Vec<LoggedName>>,
    /// The names of the track's fields from the start on, where they are not counted.
    pub track: Vec<LoggedName>,
    /// What stands before the number of a track field.
    pub track_words: Vec<String>,
    /// Words for the mover's start, and for having arrived.
    pub start_words: Vec<LoggedName>,
    pub goal_words: Vec<LoggedName>,
    /// The home is numbered from `start` again, so a low number is a track field or a home field.
    pub home_restarts: bool,
    /// The board's numbers go on into the home, and a pawn in the yard has the number of its start.
    pub home_wraps: bool,
}

/// Those of a record.
impl Default for FieldNumbering {
    fn default() -> FieldNumbering {
        FieldNumbering {
            numbering: Numbering::Board,
            start: 1,
            yard: Vec::new(),
            home: Vec::new(),
            track: Vec::new(),
            track_words: Vec::new(),
            start_words: Vec::new(),
            goal_words: Vec::new(),
            home_restarts: false,
            home_wraps: false,
        }
    }
}

impl FieldNumbering {
    pub(crate) fn is_yard(&self, written: &str, escapes: Escapes) -> bool {
        match value::whole_number(written) {
            Some(number) => self.is_yard_number(number),
            None => self.is_yard_word(&self.name_in(written, escapes)),
        }
    }

    /// The name of a field. A profile may know an object with one word by its key.
    fn name_in<'a>(&self, written: &'a str, escapes: Escapes) -> Cow<'a, str> {
        let mut names = self.yard.iter().chain(&self.goal_words).chain(self.home.iter().flatten());
        let key = tagged::lone_key(written).filter(|key| names.any(|name| name.is(key, None)));
        key.map_or_else(|| escapes.undo(written), Cow::Borrowed)
    }

    fn is_yard_number(&self, number: i64) -> bool {
        match self.yard[..] {
            [] => self.numbering == Numbering::Steps && number == self.start - 1,
            _ => self.yard.contains(&LoggedName::Number(number)),
        }
    }

    fn is_yard_word(&self, word: &str) -> bool {
        word.eq_ignore_ascii_case("yard")
            || notation::field_in_polish(word) == Some(Field::Yard)
            || self.yard.iter().any(|name| name.is(word, None))
    }

    /// The place that a value names for a pawn of `seat`.
    pub(crate) fn place(&self, written: &str, escapes: Escapes, seat: Option<Seat>) -> Option<Place> {
        let number = value::whole_number(written);
        let text = if number.is_some() { Cow::Borrowed(written) } else { self.name_in(written, escapes) };
        let number = number.or_else(|| value::whole_number(&text));
        if let Some(index) = self.home_row(seat).iter().position(|name| name.is(&text, number)) {
            return Some(Place::Home(value::clamped(index as i64 + 1)));
        }
        if let Some(place) = self.named_place(&text, number) {
            return Some(place);
        }
        if number.is_none() && self.is_yard_word(&text) {
            return Some(Place::Yard);
        }
        match number.or_else(|| self.number_after_word(&text)) {
            Some(number) => self.numbered_place(number),
            None if self.home.is_empty() => {
                Field::from_text(&text).or_else(|| notation::field_in_polish(&text)).map(Place::from)
            }
            None => None,
        }
    }

    /// The number in the name of a track field, such as `T12`.
    pub(crate) fn number_after_word(&self, written: &str) -> Option<i64> {
        self.track_words.iter().find_map(|word| value::whole_number(written.strip_prefix(word)?))
    }

    /// The place that a number counts to.
    fn numbered_place(&self, number: i64) -> Option<Place> {
        match (self.numbering, number - self.start + 1) {
            _ if self.is_yard_number(number) => Some(Place::Yard),
            // No board is so large, and a claim could not hold the number to show it.
            (_, 200..) => None,
            (Numbering::Board, counted @ 1..=8) if self.home_restarts => Some(Place::TrackOrHome(counted as u8)),
            (Numbering::Steps, counted @ 1..=8) if self.home_restarts => Some(Place::StepOrHome(counted as u8)),
            (Numbering::Board, counted @ 1..) if self.home_wraps => Some(Place::TrackOrOwn(counted as u8)),
            (Numbering::Board, counted @ 1..) => Some(Place::Track(counted as u8)),
            (Numbering::Steps, counted @ 1..) => Some(Place::Step(counted as u8)),
            (Numbering::Board, counted) if number >= 0 => Some(Place::BeforeFirst(value::clamped(1 - counted))),
            _ => None,
        }
    }

    fn named_place(&self, text: &str, number: Option<i64>) -> Option<Place> {
        let find = |names: &[LoggedName]| names.iter().position(|name| name.is(text, number));
        let on_track = find(&self.track).map(|index| value::clamped(index as i64 + 1));
        let counted = on_track.map(if self.numbering == Numbering::Steps { Place::Step } else { Place::Track });
        counted
            .or_else(|| find(&self.start_words).map(|_| Place::Step(1)))
            .or_else(|| find(&self.goal_words).map(|_| Place::Goal))
    }

    /// Which list of the home's names is a seat's.
    pub(crate) fn home_index(&self, seat: Option<Seat>) -> usize {
        if self.home.len() > 1 { seat.map_or(0, Seat::index) } else { 0 }
    }

    fn home_row(&self, seat: Option<Seat>) -> &[LoggedName] {
        self.home.get(self.home_index(seat)).map_or(&[], Vec::as_slice)
    }
}

/// The names of the fields in one game of a log.
#[derive(Debug)]
pub(crate) struct LoggedNames {
    pub fields: FieldNumbering,
    /// How many of the track's last fields the game numbers below `start`.
    pub wrapped: u8,
}

impl FieldNames for LoggedNames {
    fn name(&self, board: Board, seat: Seat, field: Field) -> String {
        let fields = &self.fields;
        let listed = match field {
            Field::Yard => fields.yard.first(),
            Field::Home(number) => {
                let goal = fields.goal_words.first().filter(|_| number == board.home());
                fields.home_row(Some(seat)).get(usize::from(number).wrapping_sub(1)).or(goal)
            }
            Field::Track(number) if fields.numbering == Numbering::Board => {
                fields.track.get(usize::from(number).wrapping_sub(1))
            }
            Field::Track(_) => board.step(seat, field).and_then(|step| fields.track.get(usize::from(step.0) - 1)),
        };
        let counted = match (fields.numbering, field) {
            (_, Field::Home(number)) if fields.home_restarts => Some(number.into()),
            (Numbering::Board, Field::Home(number)) if fields.home_wraps => {
                let turn = i64::from(board.start(seat)) + i64::from(board.lap().0) - 2;
                Some((turn + i64::from(number)) % i64::from(board.track()) + 1)
            }
            (Numbering::Steps, Field::Home(number)) => Some(i64::from(board.lap().0) + i64::from(number)),
            (Numbering::Steps, _) => board.step(seat, field).map(|step| step.count().into()),
            (Numbering::Board, Field::Track(number)) => {
                let wraps = number <= board.track() && board.track() - number < self.wrapped;
                Some(i64::from(number) - if wraps { i64::from(board.track()) } else { 0 })
            }
            (Numbering::Board, _) => None,
        };
        let word = fields.track_words.first().map_or("", String::as_str);
        let number = || counted.map(|counted| format!("{word}{}", counted + fields.start - 1));
        listed.map(LoggedName::to_string).or_else(number).unwrap_or_else(|| field.to_string())
    }
}
