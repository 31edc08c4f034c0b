//! The table `[patterns]` of a profile.

use regex::Regex;
use serde::Deserialize;
use toml::Spanned;

use super::names::Invalid;
use super::patterns::Patterns;
use crate::logs::part::{Group, Part};
use crate::text::{self, Quoted};

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct PatternsTable {
    events: Vec<Spanned<String>>,
    game_start: Option<Spanned<String>>,
    game_end: Option<Spanned<String>>,
    play_start: Option<Spanned<String>>,
    capture: Option<Spanned<String>>,
    strip_escapes: bool,
    skip_redrawn: bool,
}

impl PatternsTable {
    pub fn read(self) -> Result<Patterns, Invalid> {
        let events: Vec<Regex> = self.events.iter().map(event_pattern).collect::<Result<_, _>>()?;
        let has_roll = events.iter().any(|regex| regex.capture_names().any(|name| name == Some(Part::Roll.name())));
        if !has_roll && let Some(first) = self.events.first() {
            return Err((first.span(), r"no pattern has a group for the roll, like `(?<roll>\d)`".to_owned()));
        }
        let optional = |written: Option<Spanned<String>>| written.as_ref().map(pattern).transpose();
        Ok(Patterns {
            events,
            game_start: optional(self.game_start)?,
            game_end: optional(self.game_end)?,
            play_start: optional(self.play_start)?,
            capture: optional(self.capture)?,
            strip_escapes: self.strip_escapes,
            skip_redrawn: self.skip_redrawn,
        })
    }
}

fn pattern(written: &Spanned<String>) -> Result<Regex, Invalid> {
    if written.get_ref().is_empty() {
        return Err((written.span(), "an empty pattern would match everything; leave it out".to_owned()));
    }
    Regex::new(written.get_ref()).map_err(|error| {
        // The lines before the last draw the pattern again.
        let drawn = error.to_string();
        let cause = drawn.lines().last().unwrap_or_default().trim_start_matches("error: ");
        (written.span(), format!("this is not a regular expression: {cause}"))
    })
}

fn event_pattern(written: &Spanned<String>) -> Result<Regex, Invalid> {
    let regex = pattern(written)?;
    let groups: Vec<&str> = regex.capture_names().flatten().collect();
    let cause = match groups.iter().find(|name| Group::named(name).is_none()) {
        Some(unknown) => format!("there is no group {}", Quoted(unknown)),
        None if groups.is_empty() => "this pattern has no named group".to_owned(),
        None => return Ok(regex),
    };
    Err((
        written.span(),
        format!("{cause}; the groups are {}", text::listed(Group::all().map(|(_, name)| name), "and")),
    ))
}
