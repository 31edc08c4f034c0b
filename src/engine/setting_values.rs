//! The types that hold the values of settings, and the words for those values.

use std::ops::RangeInclusive;

use super::{Faces, Offsets, Safe, TurnOrder};

/// The values that a setting takes.
#[derive(Clone, Debug)]
pub(crate) enum Domain {
    Numbers(RangeInclusive<u8>),
    Words(&'static [&'static str]),
    /// One of the words, or numbers with commas between them.
    WordsOrList {
        words: &'static [&'static str],
        list: ListOf,
    },
}

/// What the numbers in a list stand for.
#[derive(Clone, Copy, Debug)]
pub(crate) enum ListOf {
    Distances,
    Faces,
    Seats,
}

impl Domain {
    pub fn words(&self) -> &'static [&'static str] {
        match *self {
            Domain::Numbers(_) => &[],
            Domain::Words(words) | Domain::WordsOrList { words, .. } => words,
        }
    }
}

/// A type that holds a setting's value, which is stored elsewhere as a code. A word's code is its index.
pub(super) trait SettingCode: Copy {
    fn code(self) -> u64;
    fn from_code(code: u64) -> Self;
}

impl SettingCode for u8 {
    fn code(self) -> u64 {
        self.into()
    }

    fn from_code(code: u64) -> u8 {
        code as u8
    }
}

impl SettingCode for bool {
    fn code(self) -> u64 {
        u64::from(self)
    }

    fn from_code(code: u64) -> bool {
        code != 0
    }
}

impl SettingCode for TurnOrder {
    fn code(self) -> u64 {
        self.0.into()
    }

    fn from_code(code: u64) -> TurnOrder {
        TurnOrder(code as u32)
    }
}

/// A list has its bits above those of the words.
impl SettingCode for Safe {
    fn code(self) -> u64 {
        match self {
            Safe::Listed(offsets) => offsets.0 << u8::BITS,
            named => Safe::NAMED.iter().take_while(|&&other| other != named).count() as u64,
        }
    }

    fn from_code(code: u64) -> Safe {
        match code >> u8::BITS {
            0 => Safe::NAMED[code as usize],
            offsets => Safe::Listed(Offsets(offsets)),
        }
    }
}

/// No field at all is the first word.
impl SettingCode for Offsets {
    fn code(self) -> u64 {
        self.0 << u8::BITS
    }

    fn from_code(code: u64) -> Offsets {
        Offsets(code >> u8::BITS)
    }
}

impl SettingCode for Faces {
    fn code(self) -> u64 {
        let word = Faces::NAMED.iter().position(|&named| named == self);
        word.map_or(u64::from(self.0) << u8::BITS, |index| index as u64)
    }

    fn from_code(code: u64) -> Faces {
        Faces::NAMED.get(code as usize).copied().unwrap_or(Faces((code >> u8::BITS) as u8))
    }
}

pub(super) const ENTER_ON: Domain = Domain::WordsOrList { words: Faces::WORDS, list: ListOf::Faces };
pub(super) const SHORTCUTS: Domain = Domain::WordsOrList { words: &["none"], list: ListOf::Distances };
pub(super) const NO_YES: Domain = Domain::Words(&["no", "yes"]);
pub(super) const SAFE: Domain = Domain::WordsOrList { words: Safe::WORDS, list: ListOf::Distances };
pub(super) const ORDER: Domain = Domain::WordsOrList { words: &["clockwise"], list: ListOf::Seats };

macro_rules! choices {
    ($($name:ident { $($variant:ident = $word:literal),+ })+) => {$(
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub(crate) enum $name { $($variant),+ }

        impl $name {
            pub(super) const WORDS: Domain = Domain::Words(&[$($word),+]);
        }

        impl SettingCode for $name {
            fn code(self) -> u64 {
                self as u64
            }

            fn from_code(code: u64) -> $name {
                [$($name::$variant),+][code as usize]
            }
        }
    )+};
}

choices! {
    Lap { Full = "full", Short = "short" }
    Goal { Fill = "fill", Last = "last" }
    Begin { Yard = "yard", OneOut = "one-out" }
    Tries {
        Once = "once", TrackEmpty = "track-empty", Stuck = "stuck",
        AllInYard = "all-in-yard", FirstEntry = "first-entry"
    }
    Obligation { May = "may", Must = "must" }
    ClearStart { WhileWaiting = "while-waiting", Always = "always", No = "no" }
    SixAgain { Always = "always", IfMoved = "if-moved", IfEntered = "if-entered", Never = "never" }
    ThirdSix {
        Normal = "normal", Forfeit = "forfeit", EndsTurn = "ends-turn",
        LoseLast = "lose-last", LoseLeader = "lose-leader", Undo = "undo"
    }
    Capture { May = "may", Must = "must", First = "first", Penalty = "penalty" }
    Stack { No = "no", Free = "free", Pair = "pair", Block = "block", Barrier = "barrier", Safe = "safe" }
    Overshoot { Illegal = "illegal", Bounce = "bounce", Finish = "finish", Lap = "lap" }
    End { All = "all", First = "first" }
    Jump { All = "all", Opponents = "opponents", None = "none" }
    Backward { No = "no", Capture = "capture" }
    LeftPawns { Removed = "removed", Stay = "stay" }
    EnterTo { Start = "start", Roll = "roll" }
    HomeNeeds { Nothing = "nothing", Capture = "capture" }
    Win { All = "all", One = "1", Two = "2", Three = "3", Four = "4" }
    Victims { All = "all", One = "one" }
    Places { Finish = "finish", Progress = "progress" }
}
