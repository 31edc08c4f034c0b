//! Everything that can be wrong, as data.

use super::Code;
use crate::engine::{
    Die, Duty, Field, IllegalMove, LegalMoves, OutOfTurn, Pawn, PawnMove, PawnSet, PlacementError, RulesError, Seat,
    SeatSet, Status, Step,
};
use crate::language::Message;
use crate::limits::Limit;
use crate::notation::Habit;
use crate::record::{LogFault, NoGameReason, PlayerClaim, ReadFault};

#[derive(Clone, Debug)]
pub(crate) enum Problem {
    Read(ReadFault),
    /// `fits` holds the seats that the spelling could mean: none, several, or one that is not played.
    UnknownPlayer {
        spelling: String,
        fits: SeatSet,
    },
    Roll(Breach),
    Contradicted(Contradiction),
    BadRules(RulesError),
    /// No game has the position that a tag gives.
    BadPosition(PlacementError),
    WrongResult {
        claimed: Vec<Seat>,
        ranking: Vec<Seat>,
        status: Status,
        is_stopped: bool,
    },
    EmptyGame,
    Limit(Limit),
    UnmarkedCapture(PawnMove),
    UnfinishedGame {
        winner: Option<Seat>,
    },
    /// The game went on from a roll that breaks this rule.
    Stood(Breach),
    /// The game is written as notes. It stands for all the findings that come of that, of which the first has `code`.
    Notes {
        code: Code,
        /// Each with the words in which it first shows.
        habits: Vec<(Habit, String)>,
        /// The tags in the edit whose colours are guesses, each with its player.
        guessed: Vec<(String, PlayerClaim)>,
    },
    /// A whole file has no game.
    NoGame(NoGameReason),
    /// Any problem whose message is chosen where it is found.
    Other(Code, Message),
}

/// Why a roll is refused. The variants stand in the order in which they are tested.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Breach {
    BadRoll,
    NoSuchField(Field),
    NoSuchPawnNumber,
    Turn(OutOfTurn),
    /// A `?`.
    UnknownRoll,
    AmbiguousMove,
    MustMove,
    NoPawn(MissingPawn),
    /// A log names only this destination, and the roll takes no pawn there.
    Unreached(Field),
    Move(IllegalMove),
    /// `to` is where the move ends, if one is named.
    NoCapture {
        to: Option<Step>,
    },
}

/// The pawn that a player does not have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum MissingPawn {
    On(Field),
    Rank(u8),
    /// The pawn with this number is not on the field that is claimed for it.
    Numbered {
        number: u8,
        claimed: Field,
        actual: Step,
    },
}

/// How the game differs from what an assertion says.
#[derive(Clone, Debug)]
pub(crate) enum Contradiction {
    Position(Vec<Misplaced>),
    /// No game has the position that is listed.
    Impossible(PlacementError),
    ListedTwice(Seat),
    /// `actual` is what the last roll captured.
    Victim {
        claimed: Option<Seat>,
        actual: PawnSet,
    },
    /// `illegal` is what the first listed move that is not legal breaks.
    LegalMoves {
        seat: Seat,
        die: Die,
        illegal: Option<Breach>,
        missing: LegalMoves,
    },
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Misplaced {
    pub seat: Seat,
    pub pawn: Pawn,
    pub actual: Field,
    pub claimed: Field,
}

impl Problem {
    pub fn code(&self) -> Code {
        match self {
            Problem::Read(fault) => read_code(fault),
            Problem::UnknownPlayer { .. } => Code::UnknownPlayer,
            Problem::Roll(breach) => breach.code(),
            Problem::Contradicted(
                Contradiction::Position(_) | Contradiction::Impossible(_) | Contradiction::ListedTwice(_),
            ) => Code::WrongPosition,
            Problem::Contradicted(Contradiction::Victim { actual, .. }) if actual.is_empty() => Code::NoCapture,
            Problem::Contradicted(Contradiction::Victim { .. }) => Code::WrongCapture,
            Problem::Contradicted(Contradiction::LegalMoves { .. }) => Code::WrongLegalMoves,
            Problem::BadRules(_) | Problem::BadPosition(_) => Code::BadTag,
            Problem::WrongResult { .. } => Code::WrongResult,
            Problem::EmptyGame | Problem::NoGame(_) => Code::EmptyGame,
            Problem::Limit(_) => Code::Limit,
            Problem::UnmarkedCapture(_) => Code::UnmarkedCapture,
            Problem::UnfinishedGame { .. } => Code::UnfinishedGame,
            Problem::Stood(_) => Code::Stood,
            Problem::Notes { code, .. } | Problem::Other(code, _) => *code,
        }
    }
}

impl Breach {
    pub fn code(self) -> Code {
        match self {
            Breach::BadRoll => Code::BadRoll,
            Breach::NoSuchField(_) | Breach::NoSuchPawnNumber => Code::BadField,
            Breach::Turn(OutOfTurn::GameOver) => Code::GameOver,
            Breach::Turn(OutOfTurn::Owed(..)) => Code::MissingRoll,
            Breach::Turn(OutOfTurn::TurnEnded) => Code::ExtraRoll,
            Breach::Turn(OutOfTurn::NotDue) => Code::WrongTurn,
            Breach::UnknownRoll => Code::UnknownRoll,
            Breach::AmbiguousMove => Code::AmbiguousMove,
            Breach::MustMove => Code::MustMove,
            Breach::NoPawn(_) => Code::NoPawn,
            Breach::Unreached(_) => Code::WrongDistance,
            Breach::Move(illegal) => match illegal {
                IllegalMove::ThirdSix => Code::ThirdSix,
                IllegalMove::NeedsSix => Code::NeedsSix,
                IllegalMove::Overshoot { .. } => Code::Overshoot,
                IllegalMove::ForeignHome { .. } => Code::ForeignHome,
                IllegalMove::WrongDistance { .. } => Code::WrongDistance,
                IllegalMove::HomeJump { .. } => Code::HomeJump,
                IllegalMove::Blocked { .. } | IllegalMove::TrackJump { .. } => Code::Blocked,
                IllegalMove::NothingBehind { .. } => Code::NoCapture,
                IllegalMove::OwnPawn { .. } => Code::OwnPawn,
                IllegalMove::SafePawn { .. } => Code::SafePawn,
                IllegalMove::IgnoredDuty { duty: Duty::ClearStart, .. } => Code::MustClearStart,
                IllegalMove::IgnoredDuty { duty: Duty::Enter, .. } => Code::MustEnter,
                IllegalMove::IgnoredDuty { duty: Duty::Capture, .. } => Code::MustCapture,
            },
            Breach::NoCapture { .. } => Code::NoCapture,
        }
    }
}

fn read_code(fault: &ReadFault) -> Code {
    match fault {
        ReadFault::Syntax(_) | ReadFault::MalformedExport(_) => Code::Syntax,
        ReadFault::TurnNumber { .. } => Code::TurnNumber,
        ReadFault::StrayText => Code::StrayText,
        ReadFault::IgnoredPreset => Code::SuspectTag,
        ReadFault::Encoding(_) => Code::Encoding,
        ReadFault::Log(fault) => match fault {
            LogFault::Pawn | LogFault::Field => Code::BadField,
            LogFault::Roll => Code::BadRoll,
            LogFault::ForeignPawn => Code::NoPawn,
            LogFault::CaptureWithoutMove => Code::NoCapture,
            LogFault::EndWithoutRolls => Code::EmptyGame,
            LogFault::MissingColumn(_) => Code::MissingClaim,
            _ => Code::Syntax,
        },
        ReadFault::MissingClaim(_) => Code::MissingClaim,
        ReadFault::NoRolls(_) => Code::EmptyGame,
    }
}
