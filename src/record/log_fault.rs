//! What can be wrong with a log before the referee sees it.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum LogFault {
    /// JSON has something else where this should be.
    Json(JsonExpected),
    CutOff,
    OpenQuote,
    SurplusCell,
    RowsInQuote,
    RollOutOfPlace,
    RowAboveHeader,
    UnevenColumns,
    /// Something under this key has the keys of a roll, but is not where the log's rolls are.
    StrayRoll,
    /// A game's end is marked, and no roll was read since the last one's.
    EndWithoutRolls,
    /// The profile names a column for this part of an event.
    MissingColumn(&'static str),
    Roll,
    Pawn,
    Field,
    ForeignPawn,
    NoPlayer,
    MoveWithoutRoll,
    SecondMove,
    MoveOfAnother,
    CaptureWithoutMove,
    Position,
    LegalMove,
    OptionValue,
    InvalidExport,
    LaterExport,
    ExportStep,
    ExportMark,
    /// An export says something else about the same thing in this key or column.
    ExportDisagrees(&'static str),
    OtherGame,
    PlayerCount,
    Action,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum JsonExpected {
    Object,
    Key,
    Colon,
    Value,
    Comma,
    Quote,
    Closing,
    Escape,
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
