//! The table `[fields]` of a profile.

use serde::Deserialize;
use toml::{Spanned, Value};

use super::fields::{FieldNumbering, Numbering};
use super::names::{Invalid, first_repeated, names};
use crate::logs::value::LoggedName;
use crate::text::{self, Quoted};

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct FieldsTable {
    numbering: Numbering,
    start: Option<i32>,
    yard: Option<Spanned<Value>>,
    home: Option<Spanned<Value>>,
    track: Option<Spanned<Value>>,
    track_word: Option<String>,
    start_words: Option<Spanned<Value>>,
    goal_words: Option<Spanned<Value>>,
    home_restarts: bool,
    home_wraps: bool,
}

impl FieldsTable {
    /// `track_tag` is the key of `[columns]` that says the same as `track_word`.
    pub fn read(self, seat_count: Option<usize>, track_tag: Option<String>) -> Result<FieldNumbering, Invalid> {
        let list =
            |written: Option<Spanned<Value>>| written.map_or(Ok(Vec::new()), |list| names(list.get_ref(), list.span()));
        let mut fields = FieldNumbering {
            numbering: self.numbering,
            start: self.start.map_or(1, i64::from),
            yard: list(self.yard)?,
            home: Vec::new(),
            track: list(self.track)?,
            track_words: self.track_word.into_iter().chain(track_tag).collect(),
            start_words: list(self.start_words)?,
            goal_words: list(self.goal_words)?,
            home_restarts: self.home_restarts,
            home_wraps: self.home_wraps,
        };
        let Some(home) = self.home else {
            return Ok(fields);
        };
        fields.home = match home.get_ref().as_array() {
            Some(rows) if rows.iter().all(Value::is_array) => {
                rows.iter().map(|row| names(row, home.span())).collect::<Result<_, _>>()?
            }
            _ => vec![names(home.get_ref(), home.span())?],
        };
        if fields.home.len() > 1 && seat_count.is_some_and(|count| count != fields.home.len()) {
            return Err((home.span(), "this needs one list for all the seats, or one for each".to_owned()));
        }
        match fields.home.iter().find_map(|row| first_repeated(row.iter().chain(&fields.yard), text::fold)) {
            Some(name) => Err((home.span(), format!("two fields are called {}", Quoted(&name)))),
            None => Ok(fields),
        }
    }
}

impl FieldNumbering {
    /// The keys and values of the table.
    pub(super) fn entries(&self) -> Vec<(&'static str, Value)> {
        let list =
            |names: &Vec<LoggedName>| Value::from(names.iter().map(LoggedName::to_string).collect::<Vec<String>>());
        let numbering = if self.numbering == Numbering::Steps { "steps" } else { "board" };
        let mut entries = vec![("numbering", numbering.into()), ("start", self.start.into())];
        entries.extend(self.track_words.first().map(|word| ("track_word", word.as_str().into())));
        let lists = [
            ("yard", &self.yard),
            ("track", &self.track),
            ("start_words", &self.start_words),
            ("goal_words", &self.goal_words),
        ];
        entries.extend(lists.into_iter().filter(|(_, names)| !names.is_empty()).map(|(key, names)| (key, list(names))));
        match &self.home[..] {
            [] => {}
            [row] => entries.push(("home", list(row))),
            rows => entries.push(("home", rows.iter().map(list).collect::<Vec<Value>>().into())),
        }
        let flags = [("home_restarts", self.home_restarts), ("home_wraps", self.home_wraps)];
        entries.extend(flags.into_iter().filter(|&(_, is_on)| is_on).map(|(key, _)| (key, true.into())));
        entries
    }
}
