//! Which games are wanted.

use std::ops::RangeInclusive;

use super::names::PlayerNames;
use crate::engine::{Rules, Seat};
use crate::language;
use crate::record::Keyword;
use crate::referee::{Replay, SetUpStage};
use crate::text;

/// The conditions that a game has to meet. The default takes every game.
#[derive(Clone, Debug, Default)]
pub(crate) struct Selection {
    /// Counted through all the files, from 1.
    pub numbers: Vec<RangeInclusive<u64>>,
    pub players: Vec<String>,
    pub winner: Option<String>,
    pub tags: Vec<WantedTag>,
    pub is_unique: bool,
    pub names: PlayerNames,
    pub copies: CopySearch,
}

/// A tag that a game has to have. Without a value, any value matches.
#[derive(Clone, Debug)]
pub(crate) struct WantedTag {
    pub name: String,
    pub value: Option<String>,
}

/// How much is remembered of the games that have been read.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum CopySearch {
    #[default]
    None,
    Fingerprints,
    /// The files' names too, to say where each original is.
    Originals,
}

impl Selection {
    pub fn has_number(&self, number: u64) -> bool {
        self.numbers.is_empty() || self.numbers.iter().any(|range| range.contains(&number))
    }

    /// The number after which no game is wanted.
    pub fn last_number(&self) -> u64 {
        self.numbers.iter().map(|range| *range.end()).max().unwrap_or(u64::MAX)
    }

    /// Whether a game has the players, the winner and the tags. An error may leave that unknown.
    pub(super) fn matches(&self, game: &Replay, is_whole: bool) -> Option<bool> {
        let is_set_up = game.set_up == SetUpStage::Whole;
        let known = |is_met: bool, is_sure: bool| (is_met || is_sure).then_some(is_met);
        let plays =
            |name: &str| known(game.seating.players.iter().any(|seat| self.is_called(game, seat, name)), is_set_up);
        let wins = |name: &String| match game.ranking().first() {
            Some(&winner) if is_set_up => Some(self.is_called(game, winner, name)),
            _ => known(false, is_whole || plays(name) == Some(false)),
        };
        let mut answers: Vec<_> = self.players.iter().map(|name| plays(name)).collect();
        answers.extend(self.winner.iter().map(wins));
        answers.extend(self.tags.iter().map(|tag| known(self.has_tag(game, tag), is_set_up)));
        if answers.contains(&Some(false)) { Some(false) } else { known(!answers.contains(&None), false) }
    }

    fn is_called(&self, game: &Replay, seat: Seat, name: &str) -> bool {
        let label = game.seating.label(seat);
        self.names.key(name) == self.names.key(self.names.of(&game.seating, seat))
            || text::same_name(name, label)
            || language::colour_named(name).is_some_and(|colour| game.seating.colour(seat) == Some(colour))
    }

    /// The rules and the seats count as tags, whether or not the source has them as such.
    fn has_tag(&self, game: &Replay, WantedTag { name, value }: &WantedTag) -> bool {
        let fits = |is_it: &dyn Fn(&str) -> bool| value.as_deref().is_none_or(is_it);
        if Keyword::named(name) == Some(Keyword::Rules) {
            fits(&|value| value.parse::<Rules>().is_ok_and(|rules| rules.changes_from(game.rules()).is_empty()))
        } else if let Some(seat) = game.seating.seat_labelled(name) {
            game.seating.players.contains(seat) && fits(&|value| self.is_called(game, seat, value))
        } else {
            game.tags
                .iter()
                .any(|(own, held)| text::same_name(own, name) && fits(&|value| text::same_name(held, value)))
        }
    }
}
