//! What a source claims about a game before its first roll.

use super::Mention;
use crate::engine::{Field, RulesError, RulesText};
use crate::span::{Span, Spanned};

#[derive(Clone, Debug, Default)]
pub(crate) struct SetUpClaim {
    /// The span of an error is that of the word at fault.
    pub rules: Option<Spanned<Result<RulesText, Spanned<RulesError>>>>,
    /// What a log's game changes of the rules that it would have.
    pub rule_changes: RulesText,
    /// Whether a log states its rules, and its players, rather than leaving them to the profile and the rolls.
    pub lists_rules: bool,
    pub lists_players: bool,
    /// The seats' labels, clockwise.
    pub seats: Option<Spanned<Vec<Spanned<String>>>>,
    pub players: Vec<PlayerClaim>,
    pub position: Option<PlacementClaim>,
    pub openings: Vec<OpeningClaim>,
    /// Every tag as it is written. Which of them seat a player shows only once the labels are known.
    pub tags: Vec<Tag>,
}

/// The seat with this label is played. An empty name is none.
#[derive(Clone, Debug)]
pub(crate) struct PlayerClaim {
    pub label: String,
    pub name: String,
}

/// Where the pawns stand before the first roll.
#[derive(Clone, Debug, Default)]
pub(crate) struct PlacementClaim {
    pub span: Span,
    /// The list alone, without what introduces it.
    pub list_span: Span,
    pub seats: Vec<SeatPlacement>,
    /// A field that is listed before any seat.
    pub stray_field: Option<Span>,
}

#[derive(Clone, Debug)]
pub(crate) struct SeatPlacement {
    pub span: Span,
    pub seat: Spanned<String>,
    pub fields: Vec<Field>,
}

/// A name and a value above a game.
#[derive(Clone, Debug, Default)]
pub(crate) struct Tag {
    pub name: String,
    pub value: String,
    pub span: Span,
    pub name_span: Span,
    /// The value as it is written, with its escapes.
    pub value_span: Span,
    /// What the tag means to the referee, unless it is a seat or only text.
    pub keyword: Option<Keyword>,
    /// The tag was malformed, which is already reported, and this is the best reading of it.
    pub is_salvaged: bool,
}

/// Whether a tag's value is a rules text with a setting. Outside a `Rules` tag, that would have no effect.
pub(crate) fn has_settings(value: &str) -> bool {
    value.contains('=') && value.parse::<RulesText>().is_ok()
}

/// The tags that mean something to the referee, besides the seats.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Keyword {
    Seats,
    Rules,
    Position,
    Result,
}

impl Keyword {
    pub const ALL: [Keyword; 4] = [Keyword::Seats, Keyword::Rules, Keyword::Position, Keyword::Result];

    pub fn name(self) -> &'static str {
        match self {
            Keyword::Seats => "Seats",
            Keyword::Rules => "Rules",
            Keyword::Position => "Position",
            Keyword::Result => "Result",
        }
    }

    pub fn polish_name(self) -> &'static str {
        match self {
            Keyword::Seats => "Miejsca",
            Keyword::Rules => "Zasady",
            Keyword::Position => "Pozycja",
            Keyword::Result => "Wynik",
        }
    }

    pub fn named(name: &str) -> Option<Keyword> {
        let keyword = Keyword::ALL.into_iter().find(|known| name.eq_ignore_ascii_case(known.name()));
        keyword.or_else(|| name.eq_ignore_ascii_case(Keyword::Result.polish_name()).then_some(Keyword::Result))
    }

    pub fn in_any_language(name: &str) -> Option<Keyword> {
        Keyword::named(name).or(Keyword::in_polish(name))
    }

    /// The keyword that a Polish name stands for, if the tag's value reads as one of its kind or has a `=`.
    pub fn in_polish(name: &str) -> Option<Keyword> {
        let keywords = [Keyword::Rules, Keyword::Seats, Keyword::Position];
        keywords.into_iter().find(|known| name.eq_ignore_ascii_case(known.polish_name()))
    }
}

/// What one player threw in the opening.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Throw {
    Dice(u8, u8),
    Total(u8),
}

impl Throw {
    pub fn total(self) -> u8 {
        match self {
            Throw::Dice(first, second) => first.saturating_add(second),
            Throw::Total(total) => total,
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct ThrowClaim {
    pub player: Mention,
    pub span: Span,
    pub throw: Throw,
}

/// One round of the opening.
#[derive(Clone, Debug, Default)]
pub(crate) struct OpeningClaim {
    pub span: Span,
    pub throws: Vec<ThrowClaim>,
    /// Some of it could not be read, which is already reported.
    pub is_garbled: bool,
}
