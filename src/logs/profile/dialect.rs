//! How a log names and counts its players and pawns.

use std::borrow::Cow;

use super::fields::FieldNumbering;
use super::habits::Habits;
use crate::engine::Seat;
use crate::language;
use crate::logs::value::{self, LoggedName};
use crate::logs::words::PLAYER_TITLES;
use crate::{notation, text};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum PawnIds {
    /// Each player's pawns are numbered alike.
    #[default]
    Own,
    /// The numbers run on through all the seats.
    All,
}

/// How a log names and counts its players, pawns and fields.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Dialect {
    /// Clockwise. Empty for the default colours.
    pub seats: Vec<LoggedName>,
    pub first_seat: i64,
    pub first_pawn: i64,
    pub pawn_ids: PawnIds,
    pub fields: FieldNumbering,
    /// Each second name of a player, with the first.
    pub aliases: Vec<(LoggedName, LoggedName)>,
    /// The words that stand for rolls, with their pips.
    pub faces: Vec<(String, u8)>,
    pub habits: Habits,
    pub options: Vec<GameOption>,
}

/// A column whose value says which rules a game has.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct GameOption {
    pub column: String,
    /// Each value, with the rules text that it stands for.
    pub values: Vec<(LoggedName, String)>,
}

impl Default for Dialect {
    fn default() -> Dialect {
        Dialect {
            seats: Vec::new(),
            first_seat: 1,
            first_pawn: 1,
            pawn_ids: PawnIds::Own,
            fields: FieldNumbering::default(),
            aliases: Vec::new(),
            faces: Vec::new(),
            habits: Habits::default(),
            options: Vec::new(),
        }
    }
}

/// The number in `2`, `R2` or `pawn_2`.
pub(crate) fn pawn_number(written: &str) -> Option<i64> {
    value::whole_number(written).or_else(|| Some(value::numbered_word(written)?.1))
}

impl Dialect {
    pub(crate) fn is_no_pawn(&self, written: &str) -> bool {
        value::whole_number(written).is_some_and(|number| number < self.first_pawn)
    }

    /// The number that a log gives for a roll, as digits or as one of its words.
    pub fn pips(&self, written: &str) -> Option<i64> {
        value::whole_number(value::unlisted(written)).or_else(|| {
            self.faces.iter().find(|(word, _)| text::same_name(word, written)).map(|&(_, pips)| pips.into())
        })
    }

    /// A player's first name, for any of their names.
    pub fn unaliased<'a>(&self, name: Cow<'a, str>) -> Cow<'a, str> {
        let alias = self.aliases.iter().find(|(alias, _)| alias.is(&name, value::whole_number(&name)));
        alias.map_or(name, |(_, first)| Cow::Owned(first.to_string()))
    }

    /// How many pawns are numbered before this one. Letters count from `a`, and from `q` on in fours. In
    /// `2c`, the digit is the player's.
    pub fn pawn_index(&self, written: &str) -> Option<i64> {
        match written.as_bytes() {
            [letter @ (b'a'..=b'p' | b'A'..=b'P')] | [b'0'..=b'9', letter @ (b'a'..=b'd' | b'A'..=b'D')] => {
                Some(i64::from(letter.to_ascii_lowercase() - b'a'))
            }
            [letter @ (b'q'..=b'z' | b'Q'..=b'Z')] => Some(i64::from(letter.to_ascii_lowercase() - b'a') % 4),
            _ => Some(pawn_number(written)? - self.first_pawn),
        }
    }
}

/// A label for each seat: its name where that can be one, and otherwise a colour that no other seat has.
pub(crate) fn seat_labels(seats: &[LoggedName]) -> Vec<String> {
    let usable = |name: &LoggedName| Some(name.to_string()).filter(|word| notation::is_usable_label(word));
    let mut taken: Vec<Seat> = seats.iter().filter_map(|name| language::colour_named(&usable(name)?)).collect();
    let mut free_colour = |seat: Seat| {
        let colour = [seat].into_iter().chain(Seat::all()).find(|colour| !taken.contains(colour)).unwrap_or(seat);
        taken.push(colour);
        colour.default_label().to_owned()
    };
    seats.iter().zip(Seat::all()).map(|(name, seat)| usable(name).unwrap_or_else(|| free_colour(seat))).collect()
}

/// The number of a player who is called `2`, `P2` or `Player 2`.
pub(crate) fn player_number(name: &str) -> Option<i64> {
    let titled = || {
        let (title, number) = value::numbered_word(name)?;
        PLAYER_TITLES.has(title).then_some(number)
    };
    value::whole_number(name).or_else(titled)
}

/// A greater number is a user's id, and says nothing of their seat.
const MAX_SEAT_NUMBER: i64 = 99;

/// A player's number, if it may be that of a seat.
pub(crate) fn seat_number(name: &str) -> Option<i64> {
    player_number(name).filter(|&number| number <= MAX_SEAT_NUMBER)
}
