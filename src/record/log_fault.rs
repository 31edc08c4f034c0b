//! What can be wrong with a log before the referee sees it.

use crate::language::message_table;

message_table! {
    /// `detail` is the data of the variant, in words.
    enum LogFault(written, detail) {
        /// JSON has something else where this should be.
        Json(JsonExpected) = "log-json",
        CutOff = "log-cut-off",
        OpenQuote = "log-open-quote",
        SurplusCell = "log-surplus-cell",
        RowsInQuote = "log-rows-in-quote",
        RollOutOfPlace = "log-roll-out-of-place",
        RowAboveHeader = "log-row-above-header",
        UnevenColumns = "log-uneven-columns",
        /// Something under this key has the keys of a roll, but is not where the log's rolls are.
        StrayRoll = "log-stray-roll",
        /// A game's end is marked, and no roll was read since the last one's.
        EndWithoutRolls = "log-end-without-rolls",
        /// The profile names a column for this part of an event.
        MissingColumn(&'static str) = "log-missing-column",
        Roll = "log-roll",
        Pawn = "log-pawn",
        Field = "log-field",
        ForeignPawn = "log-foreign-pawn",
        NoPlayer = "log-no-player",
        MoveWithoutRoll = "log-move-without-roll",
        SecondMove = "log-second-move",
        MoveOfAnother = "log-move-of-another",
        CaptureWithoutMove = "log-capture-without-move",
        Position = "log-position",
        LegalMove = "log-legal-move",
        OptionValue = "log-option-value",
        InvalidExport = "invalid-export",
        LaterExport = "later-export",
        ExportStep = "export-step",
        ExportMark = "export-mark",
        /// An export says something else about the same thing in this key or column.
        ExportDisagrees(&'static str) = "export-disagrees",
        OtherGame = "log-other-game",
        PlayerCount = "log-player-count",
        Action = "log-action",
    }
}

message_table! {
    enum JsonExpected() {
        Object = "json-object",
        Key = "json-key",
        Colon = "json-colon",
        Value = "json-value",
        Comma = "json-comma",
        Quote = "json-quote",
        Closing = "json-closing",
        Escape = "json-escape",
    }
}

/// Something that a profile names and a game never states.
#[derive(Clone, Debug)]
pub(crate) struct MissingClaim {
    /// Its key or group in the profile.
    pub key: &'static str,
    /// The column or the pattern that the profile has for it.
    pub name: String,
    pub is_pattern: bool,
    /// The unread key or line that is most like that.
    pub nearest: Option<String>,
}

/// How a log's rolls were looked for. A name is the one that the profile gives.
#[derive(Clone, Debug)]
pub(crate) enum SoughtInLog {
    Column(Option<String>),
    Key(Option<String>),
    Patterns(Vec<String>),
    OpenSpielActions,
}
