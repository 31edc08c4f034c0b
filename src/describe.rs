//! Rules in words.

use std::fmt;

use crate::engine::{Board, Domain, ListOf, Preset, Rules, RulesError, RulesFault, Setting};
use crate::language::{Language, say};
use crate::seating::Seating;
use crate::text::Quoted;

/// One sentence on the value that a setting has in `rules`.
pub(crate) fn setting(setting: Setting, rules: &Rules, language: Language) -> String {
    let (board, value) = (rules.board(), setting.of(rules).value().to_string());
    let count: u8 = value.parse().unwrap_or_default();
    let order: Vec<_> =
        rules.order.arrange(board.seats()).map(|seat| Seating::new(board).label_in(seat, language)).collect();
    let is_listed = |&number: &u8| match setting {
        Setting::Shortcuts => rules.shortcuts.contains((number - 1) % board.arm()),
        _ => rules.safe.offsets().contains((number - 1) % board.arm()),
    };
    let (fields, own_start) = (language.any_of((1..=rules.track).filter(is_listed)), value.starts_with("own-start"));
    let faces = language.any_of(rules.enter_on.iter());
    language.message(
        &format!("rule-{}", setting.name()),
        &[
            ("value", &value),
            ("count", &count),
            ("arm", &board.arm()),
            ("seats", &order.join(", ")),
            ("fields", &fields),
            ("own_start", &own_start),
            ("faces", &faces),
        ],
    )
}

/// The values that a setting takes.
pub(crate) fn domain(domain: &Domain, language: Language) -> String {
    match domain {
        Domain::Numbers(range) => say!(language, "range", first = range.start(), last = range.end()),
        Domain::Words(words) => words.join(", "),
        Domain::WordsOrList { words, list } => {
            say!(language, "words-or-list", words = words.join(", "), list = list_of(*list, language))
        }
    }
}

/// What a list of numbers holds.
pub(crate) fn list_of(list: ListOf, language: Language) -> String {
    match list {
        ListOf::Distances => say!(language, "list-of-distances"),
        ListOf::Faces => say!(language, "list-of-faces"),
        ListOf::Seats => say!(language, "list-of-seats"),
    }
}

impl RulesError {
    /// The message without its suggestion.
    pub(crate) fn cause(&self, language: Language) -> String {
        match &self.fault {
            RulesFault::UnknownWord(word) => match word.split_once('=') {
                Some((name, _)) => say!(language, "no-such-setting", name = Quoted(name)),
                None => {
                    let presets = Preset::ALL.map(Preset::name).join(", ");
                    say!(language, "no-such-preset", presets, word = Quoted(word))
                }
            },
            RulesFault::LatePreset(preset) => say!(language, "late-preset", preset = preset.name()),
            RulesFault::Value { setting, value } => {
                let (name, values) = (setting.name(), domain(&setting.domain(), language));
                match value.as_str() {
                    "" => say!(language, "setting-without-value", name, values),
                    _ => say!(language, "wrong-value", name, values, value = Quoted(value)),
                }
            }
            RulesFault::Track { seats, track } => say!(language, "uneven-track", track, seats, least = Board::MIN_ARM),
            RulesFault::HomeTooSmall { home, pawns } => say!(language, "home-too-small", pawns, home),
            RulesFault::NoRoomForField { list, offset, arm } => {
                say!(language, "no-room-for-field", offset, arm, list = list.to_string())
            }
            RulesFault::Order(order, seats) => say!(language, "wrong-order", seats, order = order.value().to_string()),
            RulesFault::SelfCaptureInStack(stack) => say!(language, "self-capture-in-stack", stack = stack.to_string()),
            RulesFault::Needs(choice, any_of) => {
                let needed = language.any_of(any_of.iter().map(|needed| Quoted(needed)));
                say!(language, "setting-needs", needed, setting = choice.to_string())
            }
            RulesFault::Excludes(one, other) => {
                say!(language, "settings-exclude", one = one.to_string(), other = other.to_string())
            }
        }
    }

    /// The message with its suggestion.
    pub(crate) fn in_words(&self, language: Language) -> String {
        match self.suggestion() {
            Some(word) => format!("{}; {}", self.cause(language), say!(language, "did-you-mean", text = Quoted(&word))),
            None => self.cause(language),
        }
    }
}

impl fmt::Display for RulesError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.in_words(Language::English))
    }
}

impl std::error::Error for RulesError {}
