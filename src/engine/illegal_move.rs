//! Why a move is refused.

use super::{Field, Seat, Step};

/// Why a pawn may not move. The variants stand in the order in which they are tested.
///
/// It is aligned to a word for speed: in a `Result` it would overlap a move at odd offsets, and the move would then be
/// written to memory in pieces and read back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(align(8))]
pub(crate) enum IllegalMove {
    ThirdSix,
    NeedsSix,
    Overshoot {
        from: Step,
    },
    /// The roll reaches the claimed field only by turning into the home of `owner`.
    ForeignHome {
        owner: Seat,
        from: Step,
    },
    WrongDistance {
        from: Step,
        to: Step,
        claimed: Field,
    },
    HomeJump {
        over: Step,
    },
    Blocked {
        at: Step,
        owner: Seat,
    },
    /// `jump` forbids passing a pawn of `owner`.
    TrackJump {
        over: Step,
        owner: Seat,
    },
    OwnPawn {
        at: Step,
    },
    SafePawn {
        at: Step,
        owner: Seat,
    },
    /// A backward move captures nothing.
    NothingBehind {
        at: Step,
    },
    IgnoredDuty {
        duty: Duty,
        from: Step,
    },
}

/// A kind of move that has to be made when it can be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Duty {
    ClearStart,
    Enter,
    Capture,
}
