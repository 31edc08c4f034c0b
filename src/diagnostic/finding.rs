//! A problem at a place in a game, with its likely cause and the edit that would correct it.

use super::{Code, Problem, Severity};
use crate::engine::{Die, GameState, LegalMoves, Play, Position, Rules, Seat, SettingChoice};
use crate::language::{Message, message_table};
use crate::record::{Action, PlacedFault};
use crate::span::Span;

#[derive(Clone, Debug)]
pub(crate) struct Finding {
    pub span: Span,
    pub problem: Problem,
    /// How many of the written rolls come before it.
    pub entries_before: usize,
    pub scene: Option<Box<RollScene>>,
    pub hints: Vec<Hint>,
    pub suggestion: Option<Suggestion>,
    /// The rolls at which the slip may lie, likeliest first.
    pub causes: Vec<PossibleCause>,
    /// A record of a few lines that has the same error.
    pub reproduction: Option<String>,
    /// In a program's log, what tells this error from others of its code, such as "after a capture".
    pub situation: Option<Message>,
    /// What it may have in common with the other errors in that situation, such as "with a 6".
    pub details: Vec<Message>,
}

impl Finding {
    pub fn new(span: Span, problem: Problem, entries_before: usize) -> Finding {
        Finding {
            span,
            problem,
            entries_before,
            scene: None,
            hints: Vec::new(),
            suggestion: None,
            causes: Vec::new(),
            reproduction: None,
            situation: None,
            details: Vec::new(),
        }
    }

    /// A finding whose message needs nothing more from the game.
    pub fn with_message(span: Span, code: Code, message: Message, entries_before: usize) -> Finding {
        Finding::new(span, Problem::Other(code, message), entries_before)
    }

    pub fn is_error(&self) -> bool {
        self.problem.code().severity() == Severity::Error
    }

    pub fn note(&mut self, note: Message) {
        self.hints.push(Hint::Note(note));
    }

    pub fn with_scene(self, scene: RollScene) -> Finding {
        Finding { scene: Some(Box::new(scene)), ..self }
    }

    pub fn suggesting(self, span: Span, text: String, reason: EditReason) -> Finding {
        Finding { suggestion: Some(Suggestion::new(span, text, reason)), ..self }
    }
}

/// The game just before a roll.
#[derive(Clone, Debug)]
pub(crate) struct RollScene {
    pub state: GameState,
    pub seat: Seat,
    pub die: Option<Die>,
    /// What the record says was done with the die.
    pub written: Action,
    /// What the player could have done with the die. Empty if there is no die, or it is not the player's turn.
    pub legal: LegalMoves,
}

impl RollScene {
    pub fn new(state: &GameState, seat: Seat, die: Option<Die>) -> RollScene {
        let legal = if state.due().contains(seat) { die.map(|die| state.legal_moves(seat, die)) } else { None };
        RollScene { state: state.clone(), seat, die, written: Action::Forced, legal: legal.unwrap_or_default() }
    }
}

/// Something that helps to find a mistake's cause.
#[derive(Clone, Debug)]
pub(crate) enum Hint {
    Note(Message),
    /// A remark on another place in the text.
    Related(Span, Message),
    /// The whole game replays under other rules, or with the seats labelled in another order.
    WholeGameFits {
        rules: Option<Rules>,
        seats: Option<Vec<String>>,
        /// The game has many errors under its own rules, and this one stands for all.
        stands_for_all: bool,
        /// The rules were given from outside, so no tag would change them.
        is_overridden: bool,
    },
    LegalWith(Vec<SettingChoice>),
    /// This edit marks the roll as one that stood, if the suggested edit is not what happened.
    MayHaveStood(Suggestion),
    /// The rest of the game fits if the roll at the span was another.
    EarlierRoll {
        span: Span,
        instead: Option<Play>,
    },
}

/// An edit that would correct a finding.
#[derive(Clone, Debug)]
pub(crate) struct Suggestion {
    pub span: Span,
    pub text: String,
    pub reason: EditReason,
    /// The roll is only miswritten, and this repair alone makes the rest of the game replay.
    pub is_certain: bool,
}

impl Suggestion {
    pub fn new(span: Span, text: String, reason: EditReason) -> Suggestion {
        Suggestion { span, text, reason, is_certain: false }
    }
}

message_table! {
    /// Why an edit is suggested.
    enum EditReason(text) {
        OnlyLegalMove = "edit-only-play",
        FitsTheRest = "edit-fits",
        /// The move may as well have been miscounted at the table.
        IfDieIsMiswritten = "edit-die",
        MarkCapture = "edit-capture",
        Spelling = "did-you-mean",
        TrueResult = "edit-result",
        MarkStood = "edit-stood",
        MarkLeft = "edit-left",
        OnlyRollThatFits = "edit-unknown",
        SeparateRolls = "edit-two-rolls",
        SeatTags = "edit-seat-tags",
        CloseComment = "edit-close-comment",
        QuotedTag = "edit-unknown",
        MarkStopped = "mark-stopped",
        /// Notes, in the notation.
        Notation = "edit-notation",
    }
}

impl EditReason {
    /// Whether the edit takes away something that was written, which then has to be kept beside it.
    pub fn replaces_a_claim(self) -> bool {
        use EditReason::{CloseComment, MarkLeft, MarkStood, MarkStopped, Notation, QuotedTag, SeatTags};
        !matches!(self, MarkStood | MarkLeft | MarkStopped | SeatTags | CloseComment | QuotedTag | Notation)
    }
}

/// A possible cause of an error: a place at which one repair lets the game replay.
#[derive(Clone, Debug)]
pub(crate) struct PossibleCause {
    pub span: Span,
    /// Likeliest first.
    pub repairs: Vec<CauseRepair>,
    /// The replay gets well past the error, but not to the end: the game has another slip.
    pub is_partial: bool,
}

#[derive(Clone, Debug)]
pub(crate) struct CauseRepair {
    /// What takes the place of the cause's text.
    pub text: String,
    pub slip: SlipKind,
    /// The roll that is put in or taken out.
    pub roll: String,
    pub seat: Seat,
    /// The pawns once the repair is played, and its play unless it drops a roll.
    pub after: Position,
    pub play: Option<Play>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum SlipKind {
    Miswritten,
    Lost,
    Surplus,
}

impl From<&PlacedFault> for Finding {
    fn from(placed: &PlacedFault) -> Finding {
        Finding::new(placed.span, Problem::Read(placed.fault.clone()), placed.entries_before)
    }
}
