//! The types that hold the values of settings, and the words for those values.

use std::fmt;
use std::ops::RangeInclusive;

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

    pub(super) fn parse<T: SettingType>(&self, text: &str) -> Option<T> {
        match (self, self.words().iter().position(|&word| word == text)) {
            (_, Some(index)) => Some(T::NAMED[index]),
            (Domain::Numbers(range), _) if !range.contains(&text.parse().ok()?) => None,
            _ => T::from_numbers(text),
        }
    }

    pub(super) fn spell<T: SettingType>(&self, value: T) -> SettingValue {
        let word = T::NAMED.iter().position(|&named| named == value).map(|index| self.words()[index]);
        word.map_or_else(|| value.in_numbers(), SettingValue::Word)
    }
}

pub(super) const NO_YES: Domain = Domain::Words(&["no", "yes"]);

/// A setting's value as people write it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum SettingValue {
    Number(u8),
    Word(&'static str),
    List(String),
}

impl fmt::Display for SettingValue {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            SettingValue::Number(number) => number.fmt(f),
            SettingValue::Word(word) => word.fmt(f),
            SettingValue::List(list) => list.fmt(f),
        }
    }
}

/// A type that holds a setting's value. Only one with values that have no word implements the methods.
pub(super) trait SettingType: Copy + PartialEq + 'static {
    /// The values that have a word, in the order of their domain's words.
    const NAMED: &[Self] = &[];

    fn from_numbers(_: &str) -> Option<Self> {
        None
    }

    fn in_numbers(self) -> SettingValue {
        unreachable!("every value has a word")
    }
}

impl SettingType for bool {
    const NAMED: &[bool] = &[false, true];
}

impl SettingType for u8 {
    fn from_numbers(text: &str) -> Option<u8> {
        text.parse().ok()
    }

    fn in_numbers(self) -> SettingValue {
        SettingValue::Number(self)
    }
}

/// `1,5,6`
pub(super) fn list(items: impl Iterator<Item = impl ToString>) -> SettingValue {
    SettingValue::List(items.map(|item| item.to_string()).collect::<Vec<_>>().join(","))
}

macro_rules! choices {
    ($($name:ident { $($variant:ident = $word:literal),+ })+) => {$(
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub(crate) enum $name { $($variant),+ }

        impl $name {
            pub(super) const WORDS: Domain = Domain::Words(&[$($word),+]);
        }

        impl SettingType for $name {
            const NAMED: &[$name] = &[$($name::$variant),+];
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
