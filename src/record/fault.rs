//! What a reader can find wrong, before any rule is applied.

use super::{LogFault, MissingClaim, SoughtInLog};
use crate::language::message_table;
use crate::span::Span;

/// A fault, and where among a game's entries it was met.
#[derive(Clone, Debug)]
pub(crate) struct PlacedFault {
    pub span: Span,
    pub fault: ReadFault,
    pub entries_before: usize,
}

#[derive(Clone, Debug)]
pub(crate) enum ReadFault {
    Syntax(SyntaxFault),
    TurnNumber {
        previous: u64,
    },
    StrayText,
    /// A title row of a spreadsheet has a preset beside another word than `Rules`.
    IgnoredPreset,
    Encoding(InvalidEncoding),
    Log(LogFault),
    NoRolls(SoughtInLog),
    MissingClaim(Box<MissingClaim>),
    /// A JSON export does not have the keys and types of one. This is the JSON parser's complaint.
    MalformedExport(String),
}

impl ReadFault {
    pub fn is_warning(&self) -> bool {
        matches!(self, ReadFault::TurnNumber { .. } | ReadFault::StrayText | ReadFault::IgnoredPreset)
    }
}

message_table! {
    /// Why text is not the notation.
    enum SyntaxFault(written) {
        Unexpected = "unexpected-text",
        /// Words after a player, as if to give a name.
        WordsAfterPlayer = "words-after-player",
        MalformedRoll = "malformed-roll",
        /// A roll that stops after its colon, dash or `x`.
        UnfinishedRoll = "unfinished-roll",
        /// `$`, which is kept for later releases.
        Reserved = "reserved-sign",
        /// Two rolls with a `+` between them.
        SumOfRolls = "plus-between-rolls",
        /// A word after `!` that is no mark.
        UnknownMark = "unknown-mark",
        StoodWithoutRoll = "stood-without-roll",
        LeftWithoutPlayer = "left-without-player",
        GapInLine = "gap-in-line",
        GapWithoutPosition = "gap-without-position",
        StoppedOutsideResult = "stopped-outside-result",
        /// A result that says that the game was broken off, and lists nobody.
        StoppedWithoutPlaces = "stopped-without-places",
        /// A word for the end of the game.
        EndWord = "end-word",
        /// `baza` or `dom`, which may mean either.
        YardOrHome = "yard-or-home",
        MalformedPosition = "malformed-position",
        PositionBeforeTurns = "position-before-turns",
        /// A comment in braces that closes only on a later line.
        WrappedComment = "wrapped-comment",
        OpenBracket = "open-bracket",
        RollWithoutPlayer = "roll-without-player",
        TurnWithoutRoll = "turn-without-roll",
        NumberWithoutTurn = "number-without-turn",
        OpenComment = "open-comment",
        MalformedTag = "malformed-tag",
        AfterTag = "after-tag",
        KeywordWithoutColon = "keyword-without-colon",
        MalformedOpening = "malformed-opening",
        MalformedResult = "malformed-result",
        PlaceNumber = "place-number",
        /// A cell of a spreadsheet that its column cannot hold.
        StrayCell = "stray-cell",
        /// A cell that tells of the game, in a column that is not read.
        UnknownColumn = "unknown-column",
        RowAboveHeader = "rolls-above-header",
    }
}

/// The name of the encoding in which some bytes of a file are not valid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct InvalidEncoding(pub &'static str);

/// Why a file has no game: what was looked for, or that it is empty or binary.
#[derive(Clone, Debug, Default)]
pub(crate) enum NoGameReason {
    #[default]
    Record,
    Log(SoughtInLog),
    EmptyFile,
    BinaryFile,
}
