//! What `--by` splits the figures by.

use std::convert::Infallible;
use std::str::FromStr;

use crate::engine::Seat;
use crate::record::Keyword;
use crate::referee::Replay;
use crate::text;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum GroupBy {
    Tag(String),
    Rules,
    Seat,
    /// Whether the player made the game's first roll.
    Starter,
}

impl FromStr for GroupBy {
    type Err = Infallible;

    fn from_str(word: &str) -> Result<GroupBy, Infallible> {
        Ok(match &*text::fold(word) {
            "seat" => GroupBy::Seat,
            "starter" => GroupBy::Starter,
            _ if Keyword::in_any_language(word) == Some(Keyword::Rules) => GroupBy::Rules,
            _ => GroupBy::Tag(word.to_owned()),
        })
    }
}

impl GroupBy {
    pub fn name(&self) -> &str {
        match self {
            GroupBy::Tag(name) => name,
            GroupBy::Rules => "rules",
            GroupBy::Seat => "seat",
            GroupBy::Starter => "starter",
        }
    }

    /// Whether the players of one game go into different groups.
    pub(super) fn splits_players(&self) -> bool {
        matches!(self, GroupBy::Seat | GroupBy::Starter)
    }

    /// The group of a player in a game, if the game tells.
    pub(super) fn value(&self, game: &Replay, seat: Seat) -> Option<String> {
        let seating = &game.seating;
        match self {
            GroupBy::Tag(name) => match seating.seat_labelled(name) {
                Some(named) => seating.name(named).map(str::to_owned),
                None => game.tags.iter().find(|(own, _)| text::same_name(own, name)).map(|(_, value)| value.clone()),
            },
            GroupBy::Rules => Some(game.rules().shortest_text()),
            GroupBy::Seat => {
                Some(seating.colour(seat).map_or(seating.label(seat), |colour| colour.default_label()).to_owned())
            }
            GroupBy::Starter => Some(if game.rolls.first()?.seat == seat { "yes" } else { "no" }.to_owned()),
        }
    }
}
