//! The codes by which diagnostics are known.

use std::fmt;

use crate::language::{Language, say};

/// Whether a diagnostic makes a game invalid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Severity {
    /// The game is invalid.
    Error,
    /// The game is valid, but something may be amiss.
    Warning,
}

impl Severity {
    pub(crate) fn in_words(self, language: Language) -> String {
        match self {
            Severity::Error => say!(language, "error"),
            Severity::Warning => say!(language, "warning"),
        }
    }

    pub(crate) fn name(self) -> &'static str {
        match self {
            Severity::Error => "error",
            Severity::Warning => "warning",
        }
    }
}

impl fmt::Display for Severity {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

macro_rules! codes {
    ($($variant:ident, $name:literal, $severity:ident, $summary:literal;)+) => {
        /// The kind of a diagnostic. It displays as its name, such as `wrong-distance`.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Code {
            $(#[doc = $summary] $variant),+
        }

        impl Code {
            pub(crate) const ALL: &[Code] = &[$(Code::$variant),+];

            /// The name in reports, such as `wrong-distance`.
            pub fn name(self) -> &'static str {
                match self { $(Code::$variant => $name),+ }
            }

            pub(crate) fn severity(self) -> Severity {
                match self { $(Code::$variant => Severity::$severity),+ }
            }

            /// What the code means, in one sentence.
            pub(crate) fn summary(self) -> &'static str {
                match self { $(Code::$variant => $summary),+ }
            }
        }
    };
}

codes! {
    Syntax, "syntax", Error, "Text that cannot be read.";
    UnknownPlayer, "unknown-player", Error, "A name that fits no player of the game, or fits two.";
    BadRoll, "bad-roll", Error, "A die outside 1 to 6.";
    BadField, "bad-field", Error, "A field or pawn number that the board does not have.";
    GameOver, "game-over", Error, "A roll after the game is over.";
    MissingRoll, "missing-roll", Error, "A roll while another player is still owed one.";
    ExtraRoll, "extra-roll", Error, "A further roll that the player has not earned.";
    WrongTurn, "wrong-turn", Error, "A roll by a player who is not due.";
    AmbiguousMove, "ambiguous-move", Error, "A roll that fits several legal moves.";
    MustMove, "must-move", Error, "No move, though one is legal.";
    ThirdSix, "third-six", Error, "A move on a forfeited third six.";
    NoPawn, "no-pawn", Error, "A move of a pawn that the player does not have there.";
    NeedsSix, "needs-six", Error, "A pawn enters on a roll that does not allow it.";
    Overshoot, "overshoot", Error, "A move past the last home field.";
    ForeignHome, "foreign-home", Error, "A move into the home of another colour.";
    WrongDistance, "wrong-distance", Error, "A destination that the roll does not reach.";
    HomeJump, "home-jump", Error, "A jump over an own pawn in the home, where the rules forbid it.";
    Blocked, "blocked", Error, "A move onto or past a block, or past a pawn that may not be jumped.";
    OwnPawn, "own-pawn", Error, "A move onto a field that an own pawn fills.";
    SafePawn, "safe-pawn", Error, "A move onto a protected pawn.";
    MustClearStart, "must-clear-start", Error, "Another move, while the pawn on the start has to leave it.";
    MustEnter, "must-enter", Error, "Another move, while a pawn has to enter.";
    MustCapture, "must-capture", Error, "Another move, while a capture has to be made.";
    NoCapture, "no-capture", Error, "A capture is claimed, but nothing is captured.";
    BadTag, "bad-tag", Error, "A repeated tag, or a wrong `Rules`, `Seats` or `Position`.";
    BadOpening, "bad-opening", Error, "The wrong players in an opening, or a total outside 1 to 12.";
    WrongResult, "wrong-result", Error, "A result that is not the ranking or its beginning.";
    WrongPosition, "wrong-position", Error, "Pawns are said to stand where they do not.";
    WrongCapture, "wrong-capture", Error, "Another pawn is named than the one that is captured.";
    WrongLegalMoves, "wrong-legal-moves", Error, "A list of legal moves that has too many or too few.";
    MissingClaim, "missing-claim", Error, "A game in a log never states something that the profile names.";
    UnknownRoll, "unknown-roll", Error, "A roll that nobody remembers.";
    EmptyGame, "empty-game", Error, "A game with no roll and no position, or a file with no game.";
    Encoding, "encoding", Error, "Bytes that are not text in the file's encoding.";
    Limit, "limit", Error, "Input past one of the limits on size.";
    UnmarkedCapture, "unmarked-capture", Warning, "A capture that is written as a plain move.";
    UnfinishedGame, "unfinished-game", Warning, "A game that stops early and has no result.";
    TurnNumber, "turn-number", Warning, "A turn number that is neither the last one nor the next.";
    SuspectTag, "suspect-tag", Warning, "A tag that looks like one with a meaning, but has no effect.";
    StrayText, "stray-text", Warning, "Text between games that is not a comment.";
    Stood, "stood", Warning, "A roll that broke a rule, and that the game went on from.";
    Gap, "gap", Warning, "Rolls are missing, and the game goes on from a position.";
    NeedlessMark, "needless-mark", Warning, "A mark that changes nothing, such as `!stood` on a legal roll.";
}

impl Code {
    pub(crate) fn named(name: &str) -> Option<Code> {
        Code::ALL.iter().copied().find(|code| code.name().eq_ignore_ascii_case(name))
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}
