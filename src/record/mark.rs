//! What a source says happened at the table, besides legal play.

use super::Mention;
use crate::engine::Field;
use crate::span::Span;

/// A mark that has a place of its own among the rolls.
#[derive(Clone, Debug)]
pub(crate) struct TableMark {
    pub span: Span,
    pub claim: MarkClaim,
}

#[derive(Clone, Debug)]
pub(crate) enum MarkClaim {
    Left(Mention),
    /// The listed seats' pawns, in any order. `None` if they could not be read, which is already reported.
    Checkpoint(Option<ListedPosition>),
    /// Rolls are missing, and lead to this position.
    Gap(Option<ListedPosition>),
}

#[derive(Clone, Debug, Default)]
pub(crate) struct ListedPosition {
    pub span: Span,
    /// Each player with the fields of the pawns. Any others are in the yard.
    pub seats: Vec<(Mention, Vec<Field>)>,
}

/// The marks on one roll.
#[derive(Clone, Debug, Default)]
pub(crate) struct RollMarks {
    /// The index of the roll among the entries.
    pub entry: usize,
    pub opinion: Option<Opinion>,
    /// Where it is said that the roll stood.
    pub stood: Option<Span>,
    /// Whether the text at `stood` is the code of the rule that was broken, as in an export.
    pub names_rule: bool,
}

/// What someone thought of a move. It changes nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Opinion {
    Good,
    Poor,
    Brilliant,
    Blunder,
    Interesting,
    Dubious,
}

impl Opinion {
    pub fn sign(self) -> &'static str {
        match self {
            Opinion::Good => "!",
            Opinion::Poor => "?",
            Opinion::Brilliant => "!!",
            Opinion::Blunder => "??",
            Opinion::Interesting => "!?",
            Opinion::Dubious => "?!",
        }
    }

    pub fn signed(sign: &str) -> Option<Opinion> {
        use Opinion::{Blunder, Brilliant, Dubious, Good, Interesting, Poor};
        [Good, Poor, Brilliant, Blunder, Interesting, Dubious].into_iter().find(|opinion| opinion.sign() == sign)
    }
}
