//! The languages of messages. Each has a catalogue of whole sentences, in Fluent.

mod argument;
mod catalogue;
mod colours;
mod message;
mod polish;
#[cfg(test)]
mod tests;

use std::fmt;

pub(crate) use argument::Argument;
pub(crate) use colours::{COLOUR_WORDS, colour_in_any_case, colour_in_any_form, colour_named, inflected_colour};
pub(crate) use message::{Message, Value, message, message_table};

/// The language of messages and views.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Language {
    /// `en`
    #[default]
    English,
    /// `pl`
    Polish,
}

/// A message of the catalogue: `say!(language, "must-move", who, die = 4)`.
macro_rules! say {
    (@ $name:ident) => { &$name };
    (@ $name:ident = $value:expr) => { &$value };
    ($language:expr, $id:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $language.message($id, &[$((stringify!($name), &$crate::language::say!(@ $name $(= $value)?))),*])
    };
}
pub(crate) use say;

impl Language {
    /// The code of ISO 639-1.
    pub fn code(self) -> &'static str {
        match self {
            Language::English => "en",
            Language::Polish => "pl",
        }
    }

    /// The language of a code or of a locale, such as `pl` or `pl_PL.UTF-8`.
    pub fn named(name: &str) -> Option<Language> {
        let code = name.split(['_', '-', '.', '@']).next()?;
        [Language::English, Language::Polish].into_iter().find(|language| language.code().eq_ignore_ascii_case(code))
    }

    /// The message with this identifier. [`say`] is the short way to call it.
    pub(crate) fn message(self, id: &str, arguments: &[(&str, &dyn Argument)]) -> String {
        catalogue::format(self, id, arguments)
    }

    /// The name and the text of each attribute of a message.
    pub(crate) fn attributes(self, id: &str, arguments: &[(&str, &dyn Argument)]) -> Vec<(&'static str, String)> {
        catalogue::format_attributes(self, id, arguments)
    }

    /// A number with the language's own sign for its decimal point.
    pub(crate) fn decimal(self, number: String) -> String {
        match self {
            Language::English => number,
            Language::Polish => number.replace('.', ","),
        }
    }

    /// `a, b and c`
    pub(crate) fn all_of<T: fmt::Display>(self, items: impl IntoIterator<Item = T>) -> String {
        crate::text::listed(items, &say!(self, "and"))
    }

    /// `a, b or c`
    pub(crate) fn any_of<T: fmt::Display>(self, items: impl IntoIterator<Item = T>) -> String {
        crate::text::listed(items, &say!(self, "or"))
    }
}
