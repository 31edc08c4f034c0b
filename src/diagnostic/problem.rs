//! Everything that can be wrong, as data.

use super::Code;
use crate::engine::{Again, Duty, Field, Move, PlacementError, RulesError, Seat, SeatSet, Status, Step};
use crate::limits::Limit;

#[derive(Clone, Debug)]
pub(crate) enum Problem {
    Syntax(SyntaxFault),
    /// `fits` holds the seats that the spelling could mean: none, several, or one that is not played.
    UnknownPlayer {
        spelling: String,
        fits: SeatSet,
    },
    Roll(Breach),
    BadTag(TagFault),
    BadOpening(OpeningFault),
    WrongResult {
        claimed: Vec<Seat>,
        ranking: Vec<Seat>,
        status: Status,
    },
    EmptyGame,
    Limit(Limit),
    UnmarkedCapture(Move),
    UnfinishedGame {
        winner: Option<Seat>,
    },
    TurnNumber {
        previous: u64,
    },
    SuspectTag {
        meant: &'static str,
    },
    StrayText,
    /// A problem of a file or of a log's format, in the words of the layer that knows it.
    Worded(Worded),
}

#[derive(Clone, Debug)]
pub(crate) struct Worded {
    pub code: Code,
    pub message: String,
    pub help: Option<String>,
}

/// Why text is not the notation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum SyntaxFault {
    Unexpected,
    /// Words after a player, as if to give a name.
    WordsAfterPlayer,
    MalformedRoll,
    /// A roll that stops after its colon, dash or `x`.
    UnfinishedRoll,
    /// `!`, `$` or `+`, which are kept for later releases.
    Reserved,
    RollWithoutPlayer,
    TurnWithoutRoll,
    NumberWithoutTurn,
    OpenComment,
    MalformedTag,
    AfterTag,
    KeywordWithoutColon,
    MalformedOpening,
    MalformedResult,
    PlaceNumber,
}

/// Why a roll is refused. The variants stand in the order in which they are tested.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Breach {
    BadRoll,
    NoSuchField(Field),
    NoSuchPawnNumber,
    GameOver,
    MissingRoll {
        owed: Seat,
        reason: Again,
    },
    ExtraRoll,
    WrongTurn {
        due: SeatSet,
    },
    AmbiguousMove,
    MustMove,
    ThirdSix,
    NoPawn(Missing),
    NeedsSix,
    Overshoot {
        from: Step,
    },
    ForeignHome {
        owner: Seat,
        from: Step,
    },
    /// `path` is the named pawn's step and the one that the roll takes it to. A log may name no pawn.
    WrongDistance {
        path: Option<(Step, Step)>,
        claimed: Field,
    },
    HomeJump {
        over: Step,
    },
    Blocked {
        at: Step,
        owner: Seat,
    },
    OwnPawn {
        at: Step,
    },
    SafePawn {
        at: Step,
        owner: Seat,
    },
    Duty {
        duty: Duty,
        from: Step,
    },
    /// `to` is where the move ends, if one is named, and `spared` an opponent who is safe there.
    NoCapture {
        to: Option<Step>,
        spared: Option<Seat>,
    },
}

/// The pawn that a player does not have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Missing {
    On(Field),
    Rank(u8),
    /// The pawn with this number is not on the field that is claimed for it.
    Numbered {
        number: u8,
        claimed: Field,
        actual: Step,
    },
}

#[derive(Clone, Debug)]
pub(crate) enum TagFault {
    Repeated { name: String },
    Rules(RulesError),
    SeatCount { labels: usize, seats: usize },
    RepeatedLabel(String),
    UnusableLabel(String),
    UnknownSeat(String),
    RepeatedSeat(Seat),
    FieldWithoutSeat,
    EmptyPosition,
    Placement(PlacementError),
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum OpeningFault {
    Total,
    Twice(Seat),
    Missing(SeatSet),
    NotTied {
        seat: Seat,
        tied: SeatSet,
    },
    /// A further round, though this player had already won the opening.
    Settled(Seat),
}

impl Problem {
    pub fn code(&self) -> Code {
        match self {
            Problem::Syntax(_) => Code::Syntax,
            Problem::UnknownPlayer { .. } => Code::UnknownPlayer,
            Problem::Roll(breach) => breach.code(),
            Problem::BadTag(_) => Code::BadTag,
            Problem::BadOpening(_) => Code::BadOpening,
            Problem::WrongResult { .. } => Code::WrongResult,
            Problem::EmptyGame => Code::EmptyGame,
            Problem::Limit(_) => Code::Limit,
            Problem::UnmarkedCapture(_) => Code::UnmarkedCapture,
            Problem::UnfinishedGame { .. } => Code::UnfinishedGame,
            Problem::TurnNumber { .. } => Code::TurnNumber,
            Problem::SuspectTag { .. } => Code::SuspectTag,
            Problem::StrayText => Code::StrayText,
            Problem::Worded(worded) => worded.code,
        }
    }
}

impl Breach {
    pub fn code(self) -> Code {
        match self {
            Breach::BadRoll => Code::BadRoll,
            Breach::NoSuchField(_) | Breach::NoSuchPawnNumber => Code::BadField,
            Breach::GameOver => Code::GameOver,
            Breach::MissingRoll { .. } => Code::MissingRoll,
            Breach::ExtraRoll => Code::ExtraRoll,
            Breach::WrongTurn { .. } => Code::WrongTurn,
            Breach::AmbiguousMove => Code::AmbiguousMove,
            Breach::MustMove => Code::MustMove,
            Breach::ThirdSix => Code::ThirdSix,
            Breach::NoPawn(_) => Code::NoPawn,
            Breach::NeedsSix => Code::NeedsSix,
            Breach::Overshoot { .. } => Code::Overshoot,
            Breach::ForeignHome { .. } => Code::ForeignHome,
            Breach::WrongDistance { .. } => Code::WrongDistance,
            Breach::HomeJump { .. } => Code::HomeJump,
            Breach::Blocked { .. } => Code::Blocked,
            Breach::OwnPawn { .. } => Code::OwnPawn,
            Breach::SafePawn { .. } => Code::SafePawn,
            Breach::Duty { duty: Duty::ClearStart, .. } => Code::MustClearStart,
            Breach::Duty { duty: Duty::Enter, .. } => Code::MustEnter,
            Breach::Duty { duty: Duty::Capture, .. } => Code::MustCapture,
            Breach::NoCapture { .. } => Code::NoCapture,
        }
    }

    /// Whether the fault is whose turn it is, whatever was moved.
    pub fn is_about_the_turn(self) -> bool {
        matches!(self, Breach::GameOver | Breach::MissingRoll { .. } | Breach::ExtraRoll | Breach::WrongTurn { .. })
    }
}
