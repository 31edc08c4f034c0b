//! The settings, and a setting together with one of its values.

use std::fmt;

use super::setting_values::*;
use super::{Board, Faces, Offsets, Rules, Safe, TurnOrder};

macro_rules! settings {
    ($($variant:ident, $field:ident, $name:literal, $domain:expr;)+) => {
        /// One of the things that rules can differ in.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub(crate) enum Setting { $($variant),+ }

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
                let code = match self { $(Setting::$variant => rules.$field.code()),+ };
                SettingChoice { setting: self, code }
            }
        }

        impl SettingChoice {
            /// Changes `rules` without checking the limits that join several settings.
            pub(super) fn apply(self, rules: &mut Rules) {
                match self.setting {
                    $(Setting::$variant => rules.$field = SettingCode::from_code(self.code)),+
                }
            }
        }
    };
}

settings! {
    Seats, seats, "seats", Domain::Numbers(2..=6);
    Track, track, "track", Domain::Numbers(2 * Board::MIN_ARM..=Board::MAX_TRACK);
    Lap, lap, "lap", Lap::WORDS;
    Home, home, "home", Domain::Numbers(1..=8);
    Pawns, pawns, "pawns", Domain::Numbers(1..=4);
    Goal, goal, "goal", Goal::WORDS;
    Begin, begin, "begin", Begin::WORDS;
    Tries, tries, "tries", Tries::WORDS;
    EnterOn, enter_on, "enter-on", ENTER_ON;
    Enter, enter, "enter", Obligation::WORDS;
    ClearStart, clear_start, "clear-start", ClearStart::WORDS;
    Capture, capture, "capture", Capture::WORDS;
    SixAgain, six_again, "six-again", SixAgain::WORDS;
    ThirdSix, third_six, "third-six", ThirdSix::WORDS;
    CaptureAgain, capture_again, "capture-again", NO_YES;
    GoalAgain, goal_again, "goal-again", NO_YES;
    Safe, safe, "safe", SAFE;
    Stack, stack, "stack", Stack::WORDS;
    HomeJump, home_jump, "home-jump", NO_YES;
    Overshoot, overshoot, "overshoot", Overshoot::WORDS;
    End, end, "end", End::WORDS;
    Order, order, "order", ORDER;
    EnterCapture, enter_capture, "enter-capture", NO_YES;
    SelfCapture, self_capture, "self-capture", NO_YES;
    Jump, jump, "jump", Jump::WORDS;
    Move, r#move, "move", Obligation::WORDS;
    Backward, backward, "backward", Backward::WORDS;
    LeftPawns, left_pawns, "left-pawns", LeftPawns::WORDS;
    EnterTo, enter_to, "enter-to", EnterTo::WORDS;
    HomeNeeds, home_needs, "home-needs", HomeNeeds::WORDS;
    Win, win, "win", Win::WORDS;
    Victims, victims, "victims", Victims::WORDS;
    Repel, repel, "repel", NO_YES;
    Shortcuts, shortcuts, "shortcuts", SHORTCUTS;
    Places, places, "places", Places::WORDS;
}

impl Setting {
    /// The values that are worth trying: every word and number, and of the lists those that are in common use.
    pub fn choices(self) -> impl Iterator<Item = SettingChoice> + Clone {
        let codes = match self.domain() {
            Domain::Numbers(range) => range,
            domain => 0..=domain.words().len() as u8 - 1,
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
        let simple = codes.map(move |code| SettingChoice { setting: self, code: code.into() });
        simple.chain(lists.iter().filter_map(move |list| self.listed_choice(list)))
    }

    /// Every word and number, and the lists that fit a board: each order of its seats, each entering face alone or
    /// beside the six, each safe distance alone or beside the starts, and each distance of a single shortcut.
    pub fn choices_on(self, board: Board) -> Vec<SettingChoice> {
        let mut choices: Vec<_> = self.choices().filter(|choice| !choice.is_list()).collect();
        let lists = |last: u8, heads: &'static [&str]| {
            let texts = (1..=last).flat_map(move |number| heads.iter().map(move |head| format!("{head}{number}")));
            texts.filter_map(move |text| self.listed_choice(&text)).filter(|choice| choice.is_list())
        };
        match self {
            Setting::Order => choices.extend(TurnOrder::all_others(board.seats()).map(SettingChoice::from)),
            Setting::Safe => {
                choices.extend(lists(board.arm() - 1, &["0,", "", "own-start,"]));
            }
            Setting::EnterOn => choices.extend(lists(5, &["", "6,"]).chain(self.listed_choice("1,5,6"))),
            Setting::Shortcuts => {
                choices.extend(
                    lists(board.arm() - 1, &[""]).chain(self.listed_choice("4,11").filter(|_| board.arm() > 11)),
                );
            }
            _ => {}
        }
        choices
    }

    /// The value that `text` names, in lower case.
    pub fn choice(self, text: &str) -> Option<SettingChoice> {
        let code = match self.domain() {
            Domain::Numbers(range) => text.parse().ok().filter(|number| range.contains(number)).map(u64::from),
            domain => domain.words().iter().position(|&word| word == text).map(|index| index as u64),
        };
        code.map(|code| SettingChoice { setting: self, code }).or_else(|| self.listed_choice(text))
    }

    fn listed_choice(self, text: &str) -> Option<SettingChoice> {
        let code = match self {
            Setting::EnterOn => Faces::from_list(text)?.code(),
            Setting::Safe => Safe::from(Offsets::from_list(text)?).code(),
            Setting::Shortcuts => Offsets::from_list(text)?.code(),
            Setting::Order => TurnOrder::from_list(text)?.code(),
            _ => return None,
        };
        Some(SettingChoice { setting: self, code })
    }

    /// Whether the setting shapes the board or the first position, so that it cannot
    /// be changed in a game that is under way.
    pub fn shapes_the_board(self) -> bool {
        use Setting::{Begin, Goal, Home, Lap, Pawns, Seats, Track};
        matches!(self, Seats | Track | Lap | Home | Pawns | Goal | Begin)
    }
}

/// A setting with one of its values. It displays as `tries=once`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct SettingChoice {
    setting: Setting,
    code: u64,
}

/// A setting's value as people write it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum SettingValue {
    Number(u8),
    Word(&'static str),
    Faces(Faces),
    Offsets(Offsets),
    Order(TurnOrder),
}

impl SettingChoice {
    pub fn setting(self) -> Setting {
        self.setting
    }

    pub fn value(self) -> SettingValue {
        let domain = self.setting.domain();
        match (domain.words().get(self.code.min(u8::MAX.into()) as usize), self.setting) {
            (Some(word), _) => SettingValue::Word(word),
            (None, Setting::EnterOn) => SettingValue::Faces(Faces::from_code(self.code)),
            (None, Setting::Safe | Setting::Shortcuts) => SettingValue::Offsets(Offsets::from_code(self.code)),
            (None, Setting::Order) => SettingValue::Order(TurnOrder::from_code(self.code)),
            (None, _) => SettingValue::Number(u8::from_code(self.code)),
        }
    }

    pub fn is_list(self) -> bool {
        !matches!(self.value(), SettingValue::Number(_) | SettingValue::Word(_))
    }
}

impl From<Safe> for SettingChoice {
    fn from(safe: Safe) -> SettingChoice {
        SettingChoice { setting: Setting::Safe, code: safe.code() }
    }
}

impl From<TurnOrder> for SettingChoice {
    fn from(order: TurnOrder) -> SettingChoice {
        SettingChoice { setting: Setting::Order, code: order.code() }
    }
}

impl fmt::Display for SettingChoice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}={}", self.setting.name(), self.value())
    }
}

impl fmt::Display for SettingValue {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            SettingValue::Number(number) => number.fmt(f),
            SettingValue::Word(word) => word.fmt(f),
            SettingValue::Faces(faces) => faces.fmt(f),
            SettingValue::Offsets(offsets) => offsets.fmt(f),
            SettingValue::Order(order) => order.fmt(f),
        }
    }
}
