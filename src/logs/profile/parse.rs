//! A profile as TOML, and what can be wrong with it.

use std::collections::BTreeMap;
use std::fmt;

use serde::Deserialize;
use toml::{Spanned, Value};

use super::Profile;
use super::columns_table::ColumnsTable;
use super::dialect::{Dialect, GameOption, PawnIds};
use super::fields_table::FieldsTable;
use super::habits::Habits;
use super::names::{Invalid, first_repeated, names};
use super::patterns_table::PatternsTable;
use crate::engine::{Die, Rules, RulesError, RulesText};
use crate::language;
use crate::logs::value::LoggedName;
use crate::span::{LineColumn, Locator};
use crate::text::{self, Quoted};

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Document {
    files: Vec<Spanned<String>>,
    rules: Option<Spanned<String>>,
    seats: Option<Spanned<Value>>,
    first_seat: Option<i32>,
    first_pawn: Option<i32>,
    pawn_ids: PawnIds,
    fields: FieldsTable,
    columns: ColumnsTable,
    patterns: PatternsTable,
    habits: Habits,
    aliases: BTreeMap<String, Spanned<Value>>,
    faces: BTreeMap<String, Spanned<u8>>,
    options: BTreeMap<String, BTreeMap<String, Spanned<String>>>,
}

/// What is wrong with a profile. It displays as `3:9: …`.
#[derive(Debug)]
pub struct ProfileError {
    place: LineColumn,
    message: String,
}

impl fmt::Display for ProfileError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}: {}", self.place.line, self.place.column, self.message)
    }
}

impl std::error::Error for ProfileError {}

impl std::str::FromStr for Profile {
    type Err = ProfileError;

    fn from_str(toml: &str) -> Result<Profile, ProfileError> {
        Profile::parse(toml, &RulesText::default())
    }
}

impl Profile {
    /// Reads a profile whose rules will be followed by `later_rules`.
    pub(crate) fn parse(source: &str, later_rules: &RulesText) -> Result<Profile, ProfileError> {
        let document: Result<Document, Invalid> = toml::from_str(source).map_err(|error| {
            (
                error.span().unwrap_or_default(),
                error.message().replace("unknown field", "unknown key").replace("unknown variant", "unknown value"),
            )
        });
        let written = source.parse().unwrap_or_default();
        document.and_then(|document| document.profile(later_rules, written)).map_err(|(range, message)| ProfileError {
            place: Locator::new(source, LineColumn::FIRST).locate(range.start),
            message,
        })
    }
}

impl Document {
    fn profile(mut self, later_rules: &RulesText, written: toml::Table) -> Result<Profile, Invalid> {
        let rules = self.rules.as_ref().map(read_rules).transpose()?.unwrap_or_default();
        let played = rules.clone().followed_by(later_rules).apply_to(&Rules::default());
        let seat_count = match (played, &self.rules) {
            (Err(error), Some(text)) => return Err((text.span(), error.to_string())),
            (played, _) => played.ok().map(|rules| rules.seats().count()),
        };
        for pattern in &self.files {
            globset::Glob::new(pattern.get_ref()).map_err(|error| (pattern.span(), error.kind().to_string()))?;
        }
        let default = Dialect::default();
        let dialect = Dialect {
            seats: self.seats.map(|seats| read_seats(&seats, seat_count)).transpose()?.unwrap_or_default(),
            first_seat: self.first_seat.map_or(default.first_seat, i64::from),
            first_pawn: self.first_pawn.map_or(default.first_pawn, i64::from),
            pawn_ids: self.pawn_ids,
            fields: self.fields.read(seat_count, self.columns.track_tag.take())?,
            aliases: self.aliases.iter().map(read_alias).collect::<Result<_, _>>()?,
            faces: self.faces.into_iter().map(read_face).collect::<Result<_, _>>()?,
            habits: self.habits,
            options: self.options.into_iter().take(u8::MAX.into()).map(read_option).collect::<Result<_, _>>()?,
        };
        let files: Vec<String> = self.files.into_iter().map(Spanned::into_inner).collect();
        Ok(Profile { files, rules, dialect, columns: self.columns.read(), patterns: self.patterns.read()?, written })
    }
}

fn read_rules(written: &Spanned<String>) -> Result<RulesText, Invalid> {
    written.get_ref().parse().map_err(|error: RulesError| {
        let is_unescaped = written.span().len() == written.get_ref().len() + 2;
        let start = written.span().start + error.range().filter(|_| is_unescaped).map_or(0, |word| word.start + 1);
        (start..start, error.to_string())
    })
}

fn read_seats(written: &Spanned<Value>, seat_count: Option<usize>) -> Result<Vec<LoggedName>, Invalid> {
    let seats = names(written.get_ref(), written.span())?;
    let key = |name: &str| text::fold(language::colour_named(name).map_or(name, |seat| seat.default_label()));
    if let Some(name) = first_repeated(seats.iter(), key) {
        return Err((written.span(), format!("two seats are called {}", Quoted(&name))));
    }
    match seat_count.filter(|&count| count != seats.len()) {
        None => Ok(seats),
        Some(count) => Err((
            written.span(),
            format!(
                "this names {}, but the board has {count}: name every seat, played or not, or set `seats=` in the rules",
                text::counted(seats.len(), "seat")
            ),
        )),
    }
}

fn read_alias((alias, written): (&String, &Spanned<Value>)) -> Result<(LoggedName, LoggedName), Invalid> {
    match &names(written.get_ref(), written.span())?[..] {
        [first] => Ok((LoggedName::new(alias), first.clone())),
        _ => Err((written.span(), "this has to be the one name that the player has where they roll".to_owned())),
    }
}

fn read_face((word, pips): (String, Spanned<u8>)) -> Result<(String, u8), Invalid> {
    let die = Die::new(*pips.get_ref()).ok_or_else(|| (pips.span(), "a die shows 1 to 6".to_owned()))?;
    Ok((word, die.pips()))
}

fn read_option((column, values): (String, BTreeMap<String, Spanned<String>>)) -> Result<GameOption, Invalid> {
    let values = values
        .iter()
        .map(|(value, rules)| read_rules(rules).map(|_| (LoggedName::new(value), rules.get_ref().clone())));
    Ok(GameOption { column, values: values.collect::<Result<_, Invalid>>()? })
}
