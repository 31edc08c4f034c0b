//! Rules texts such as `madn tries=stuck`, and what can be wrong with them.

use std::fmt;
use std::ops::Range;
use std::str::FromStr;

use super::setting::{Setting, SettingChoice};
use super::setting_values::{End, Goal, Stack};
use super::{Board, Offsets, Preset, Rules};
use crate::text;

/// An optional preset and some settings, not yet applied to any rules.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct RulesText {
    preset: Option<Preset>,
    choices: Vec<SettingChoice>,
}

impl RulesText {
    /// A preset replaces `base`; settings change it.
    pub fn apply_to(&self, base: &Rules) -> Result<Rules, RulesError> {
        let base = self.preset.map_or_else(|| base.clone(), Preset::rules);
        base.with(self.choices.iter().copied())
    }

    pub fn preset(&self) -> Option<Preset> {
        self.preset
    }

    /// This text and then `later`, as one, so that limits are checked only at the end.
    pub fn followed_by(mut self, later: &RulesText) -> RulesText {
        if later.preset.is_some() {
            return later.clone();
        }
        self.choices.extend(&later.choices);
        self
    }

    /// One setting with its value, which is given in lower case.
    pub fn setting(setting: Setting, value: &str) -> Result<RulesText, RulesError> {
        let choice = setting
            .choice(value)
            .ok_or_else(|| RulesError::new(RulesFault::Value { setting, value: value.to_owned() }, None))?;
        Ok(RulesText { preset: None, choices: vec![choice] })
    }

    /// The words of a text in lower case and with ASCII dashes, each with its bytes. A comma separates words like a
    /// space, except between the items of a list such as `safe=0,7`. Spaces around `=` mean nothing.
    pub fn words(source: &str) -> impl Iterator<Item = (Range<usize>, String)> {
        let normalised = |word: &str| text::composed(word).to_lowercase().replace(text::DASHES, "-");
        let mut words = text::words(source).peekable();
        std::iter::from_fn(move || {
            let (mut range, word) = words.next()?;
            let mut word = word.to_owned();
            while let Some((more, part)) = words.next_if(|(_, next)| word.ends_with('=') || next.starts_with('=')) {
                word += part;
                range.end = more.end;
            }
            let mut word = normalised(&word);
            while (word.ends_with(|last: char| last.is_ascii_digit()) || word.ends_with(Offsets::OWN_START_WORD))
                && let Some((more, number)) = words.next_if(|(next, number)| {
                    source[range.end..next.start].trim() == ","
                        && (number.starts_with(|first: char| first.is_ascii_digit())
                            || normalised(number) == Offsets::OWN_START_WORD)
                })
            {
                word.extend([",", &normalised(number)]);
                range.end = more.end;
            }
            Some((range, word))
        })
    }

    /// Fails if the text contradicts itself, whatever rules it is applied to.
    pub fn check_applicable(&self) -> Result<(), RulesError> {
        let large_board = |seats, track| Rules { seats, track, home: 8, ..Rules::default() };
        // Sixty fields fit any number of seats, and the two longest tracks have the most room for safe fields.
        let boards = (2..=6).flat_map(|seats| [60, 95, Board::MAX_TRACK].map(|track| large_board(seats, track)));
        let variants = |board: Rules| {
            let open = Rules { goal: Goal::Last, end: End::First, ..board };
            let stacks = [Stack::Free, Stack::No].map(|stack| Rules { stack, ..open });
            stacks.into_iter().flat_map(|rules| (1..=4).map(move |pawns| Rules { pawns, ..rules }))
        };
        let fits_some_board = boards.flat_map(variants).any(|base| self.apply_to(&base).is_ok());
        if fits_some_board { Ok(()) } else { self.apply_to(&Rules::default()).map(drop) }
    }
}

impl From<&Rules> for RulesText {
    fn from(rules: &Rules) -> RulesText {
        RulesText { preset: Some(rules.preset), choices: rules.house_rules() }
    }
}

impl FromIterator<SettingChoice> for RulesText {
    fn from_iter<I: IntoIterator<Item = SettingChoice>>(choices: I) -> RulesText {
        RulesText { preset: None, choices: choices.into_iter().collect() }
    }
}

impl fmt::Display for RulesText {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let preset = self.preset.map(|preset| preset.name().to_owned());
        let words: Vec<String> = preset.into_iter().chain(self.choices.iter().map(SettingChoice::to_string)).collect();
        f.write_str(&words.join(" "))
    }
}

impl FromStr for RulesText {
    type Err = RulesError;

    fn from_str(source: &str) -> Result<RulesText, RulesError> {
        let mut parsed = RulesText::default();
        for (index, (range, word)) in RulesText::words(source).enumerate() {
            let fail = |fault| RulesError::new(fault, Some(range.clone()));
            let (name, value) = word.split_once('=').unwrap_or((&word, ""));
            let setting = Setting::ALL.iter().copied().find(|known| known.name() == name);
            match (setting, Preset::named(&word)) {
                (Some(setting), _) => parsed
                    .choices
                    .extend(RulesText::setting(setting, value).map_err(|error| fail(error.fault))?.choices),
                (None, Some(preset)) if index == 0 => parsed.preset = Some(preset),
                (None, Some(preset)) => return Err(fail(RulesFault::LatePreset(preset))),
                (None, None) => return Err(fail(RulesFault::UnknownWord(word))),
            }
        }
        Ok(parsed)
    }
}

/// Why a rules text gives no rules.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RulesError {
    pub(crate) fault: RulesFault,
    range: Option<Range<usize>>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum RulesFault {
    UnknownWord(String),
    LatePreset(Preset),
    Value {
        setting: Setting,
        value: String,
    },
    Track {
        seats: u8,
        track: u8,
    },
    HomeTooSmall {
        home: u8,
        pawns: u8,
    },
    NoRoomForField {
        list: SettingChoice,
        offset: u8,
        arm: u8,
    },
    /// The order does not list this many seats.
    Order(SettingChoice, u8),
    SelfCaptureInStack(SettingChoice),
    /// One of these has to be set too.
    Needs(SettingChoice, &'static [&'static str]),
    Excludes(SettingChoice, SettingChoice),
}

impl RulesError {
    pub(super) fn new(fault: RulesFault, range: Option<Range<usize>>) -> RulesError {
        RulesError { fault, range }
    }

    /// The bytes of the word at fault, where one word is.
    pub(crate) fn range(&self) -> Option<Range<usize>> {
        self.range.clone()
    }

    /// The word that was probably meant in place of the one at fault.
    pub(crate) fn suggestion(&self) -> Option<String> {
        match &self.fault {
            RulesFault::UnknownWord(word) => match word.split_once('=') {
                Some((name, value)) => {
                    let names = Setting::ALL.iter().map(|setting| setting.name());
                    text::closest(name, names).map(|name| format!("{name}={value}"))
                }
                None => {
                    let names = Preset::ALL.map(Preset::name).into_iter().chain(["chinczyk"]);
                    text::closest(word, names).map(str::to_owned)
                }
            },
            RulesFault::Value { setting, value } => {
                let words = setting.domain().words().iter().copied();
                text::closest(value, words).map(|word| format!("{}={word}", setting.name()))
            }
            _ => None,
        }
    }
}
