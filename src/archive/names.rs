//! Which names in an archive are one player's.

use crate::engine::Seat;
use crate::language::{Language, say};
use crate::seating::Seating;
use crate::text;

/// Letter case and blanks never make two names differ.
#[derive(Clone, Debug, Default)]
pub(crate) struct PlayerNames {
    pub ignores_accents: bool,
    /// Each name that counts as another, with that other.
    pub joined: Vec<(String, String)>,
}

impl PlayerNames {
    /// The name under which a seat's player is counted. An unnamed player gets the seat's label.
    pub fn of<'a>(&'a self, seating: &'a Seating, seat: Seat) -> &'a str {
        let name = seating.name(seat).unwrap_or(seating.label(seat));
        self.chain(name).nth(self.joined.len()).unwrap_or(name)
    }

    /// A key that is the same for all the names of one player.
    pub fn key(&self, name: &str) -> String {
        // Joins may form a cycle, and every name that leads into it has to get the same key.
        let cycle = self.chain(name).skip(self.joined.len()).take(self.joined.len() + 1);
        cycle.map(|name| self.normalised(name)).min().unwrap_or_default()
    }

    /// The name, the one that it counts as, and so on without end.
    fn chain<'a>(&'a self, name: &'a str) -> impl Iterator<Item = &'a str> {
        std::iter::successors(Some(name), |&name| {
            let next = self.joined.iter().find(|(from, _)| self.normalised(from) == self.normalised(name));
            Some(next.map_or(name, |(_, to)| to))
        })
    }

    fn normalised(&self, name: &str) -> String {
        if self.ignores_accents { text::unaccented(name) } else { text::fold(name) }
    }
}

/// A name for a terminal. A player who is known by a colour has it in the reader's language.
pub(crate) fn shown_name(name: &str, language: Language) -> String {
    match Seat::all().map(Seat::default_label).find(|&colour| colour == name) {
        Some(colour) => say!(language, "colour", colour),
        None => text::printable(&text::abridged(name)).into_owned(),
    }
}
