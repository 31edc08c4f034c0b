//! The table of settings. Each row gives a field of `Rules`, a `Setting`, and a variant of `SettingChoice`.

use std::fmt;

use super::setting_values::*;
use super::{Board, Faces, Offsets, Preset, Safe, TurnOrder};

macro_rules! settings {
    ($($variant:ident, $field:ident: $type:ty, $name:literal, $domain:expr;)+) => {
        /// The rules of a game: a preset, and any settings that differ from it.
        ///
        /// The default is the Polish leaflet "Anioł i Diabeł". Rules are read from, and display
        /// as, the text of a record's `Rules` tag. Rules are equal if they have the same preset and the same settings.
        ///
        /// ```
        /// use chinczyk::Rules;
        ///
        /// let rules: Rules = "MADN capture=must enter=must".parse()?;
        /// assert_eq!(rules.to_string(), "madn capture=must");
        /// assert!("madn tries=often".parse::<Rules>().is_err());
        /// # Ok::<(), chinczyk::RulesError>(())
        /// ```
        #[derive(Clone, Debug, PartialEq, Eq, Hash)]
        pub struct Rules {
            pub(crate) preset: Preset,
            $(pub(crate) $field: $type),+
        }

        /// One of the things that rules can differ in.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub(crate) enum Setting { $($variant),+ }

        /// A setting with one of its values. It displays as `tries=once`.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub(crate) enum SettingChoice { $($variant($type)),+ }

        impl Setting {
            pub const ALL: &[Setting] = &[$(Setting::$variant),+];

            /// The name in a rules text.
            pub fn name(self) -> &'static str {
                match self { $(Setting::$variant => $name),+ }
            }

            /// The key in JSON.
            pub fn key(self) -> &'static str {
                match self { $(Setting::$variant => stringify!($field).trim_start_matches("r#")),+ }
            }

            pub fn domain(self) -> Domain {
                match self { $(Setting::$variant => $domain),+ }
            }

            /// The value that this setting has in `rules`.
            pub fn of(self, rules: &Rules) -> SettingChoice {
                match self { $(Setting::$variant => SettingChoice::$variant(rules.$field)),+ }
            }

            /// The value that `text` names, in lower case.
            pub fn choice(self, text: &str) -> Option<SettingChoice> {
                match self { $(Setting::$variant => $domain.parse(text).map(SettingChoice::$variant)),+ }
            }
        }

        impl SettingChoice {
            pub fn setting(self) -> Setting {
                match self { $(SettingChoice::$variant(_) => Setting::$variant),+ }
            }

            pub fn value(self) -> SettingValue {
                match self { $(SettingChoice::$variant(value) => $domain.spell(value)),+ }
            }

            /// Changes `rules` without checking the limits that join several settings.
            pub(super) fn apply(self, rules: &mut Rules) {
                match self { $(SettingChoice::$variant(value) => rules.$field = value),+ }
            }
        }
    };
}

settings! {
    Seats, seats: u8, "seats", Domain::Numbers(2..=6);
    Track, track: u8, "track", Domain::Numbers(2 * Board::MIN_ARM..=Board::MAX_TRACK);
    Lap, lap: Lap, "lap", Lap::WORDS;
    Home, home: u8, "home", Domain::Numbers(1..=8);
    Pawns, pawns: u8, "pawns", Domain::Numbers(1..=4);
    Goal, goal: Goal, "goal", Goal::WORDS;
    Begin, begin: Begin, "begin", Begin::WORDS;
    Tries, tries: Tries, "tries", Tries::WORDS;
    EnterOn, enter_on: Faces, "enter-on", Domain::WordsOrList { words: Faces::WORDS, list: ListOf::Faces };
    Enter, enter: Obligation, "enter", Obligation::WORDS;
    ClearStart, clear_start: ClearStart, "clear-start", ClearStart::WORDS;
    Capture, capture: Capture, "capture", Capture::WORDS;
    SixAgain, six_again: SixAgain, "six-again", SixAgain::WORDS;
    ThirdSix, third_six: ThirdSix, "third-six", ThirdSix::WORDS;
    CaptureAgain, capture_again: bool, "capture-again", NO_YES;
    GoalAgain, goal_again: bool, "goal-again", NO_YES;
    Safe, safe: Safe, "safe", Domain::WordsOrList { words: Safe::WORDS, list: ListOf::Distances };
    Stack, stack: Stack, "stack", Stack::WORDS;
    HomeJump, home_jump: bool, "home-jump", NO_YES;
    Overshoot, overshoot: Overshoot, "overshoot", Overshoot::WORDS;
    End, end: End, "end", End::WORDS;
    Order, order: TurnOrder, "order", Domain::WordsOrList { words: &["clockwise"], list: ListOf::Seats };
    EnterCapture, enter_capture: bool, "enter-capture", NO_YES;
    SelfCapture, self_capture: bool, "self-capture", NO_YES;
    Jump, jump: Jump, "jump", Jump::WORDS;
    Move, r#move: Obligation, "move", Obligation::WORDS;
    Backward, backward: Backward, "backward", Backward::WORDS;
    LeftPawns, left_pawns: LeftPawns, "left-pawns", LeftPawns::WORDS;
    EnterTo, enter_to: EnterTo, "enter-to", EnterTo::WORDS;
    HomeNeeds, home_needs: HomeNeeds, "home-needs", HomeNeeds::WORDS;
    Win, win: Win, "win", Win::WORDS;
    Victims, victims: Victims, "victims", Victims::WORDS;
    Repel, repel: bool, "repel", NO_YES;
    Shortcuts, shortcuts: Offsets, "shortcuts", Domain::WordsOrList { words: &["none"], list: ListOf::Distances };
    Places, places: Places, "places", Places::WORDS;
}

impl Setting {
    /// The values that are worth trying: every word and number, and of the lists those that are in common use.
    pub fn choices(self) -> impl Iterator<Item = SettingChoice> + Clone {
        let mut choices: Vec<_> = match self.domain() {
            Domain::Numbers(range) => range.filter_map(|number| self.choice(&number.to_string())).collect(),
            domain => domain.words().iter().filter_map(|word| self.choice(word)).collect(),
        };
        let lists: &[&str] = match self {
            Setting::EnterOn => &["5"],
            Setting::Safe => &["0,7", "own-start,8"],
            Setting::Shortcuts => &["4,11"],
            // Every order of four seats, and the other way round on the other boards.
            Setting::Order => {
                &["1,4,3,2", "1,2,4,3", "1,3,2,4", "1,3,4,2", "1,4,2,3", "1,3,2", "1,5,4,3,2", "1,6,5,4,3,2"]
            }
            _ => &[],
        };
        choices.extend(lists.iter().filter_map(|list| self.choice(list)));
        choices.into_iter()
    }

    /// Every word and number, and the lists that fit a board: each order of its seats, each entering face alone or
    /// beside the six, each safe distance alone or beside the starts, and each distance of a single shortcut.
    pub fn choices_on(self, board: Board) -> Vec<SettingChoice> {
        let mut choices: Vec<_> = self.choices().filter(|choice| !choice.is_list()).collect();
        let lists = |last: u8, heads: &'static [&str]| {
            let texts = (1..=last).flat_map(move |number| heads.iter().map(move |head| format!("{head}{number}")));
            texts.filter_map(move |text| self.choice(&text)).filter(|choice| choice.is_list())
        };
        match self {
            Setting::Order => choices.extend(TurnOrder::all_others(board.seats()).map(SettingChoice::Order)),
            Setting::Safe => choices.extend(lists(board.arm() - 1, &["0,", "", "own-start,"])),
            Setting::EnterOn => choices.extend(lists(5, &["", "6,"]).chain(self.choice("1,5,6"))),
            Setting::Shortcuts => choices.extend(lists(board.arm() - 1, &[""])),
            _ => {}
        }
        choices.extend(self.choice("4,11").filter(|_| self == Setting::Shortcuts && board.arm() > 11));
        choices
    }

    /// Whether the setting shapes the board or the first position, so that it cannot
    /// be changed in a game that is under way.
    pub fn shapes_the_board(self) -> bool {
        use Setting::{Begin, Goal, Home, Lap, Pawns, Seats, Track};
        matches!(self, Seats | Track | Lap | Home | Pawns | Goal | Begin)
    }
}

impl SettingChoice {
    pub fn is_list(self) -> bool {
        matches!(self.value(), SettingValue::List(_))
    }
}

impl fmt::Display for SettingChoice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}={}", self.setting().name(), self.value())
    }
}
