//! The choice of a language: by `--lang`, by `CHINCZYK_LANG`, or by the locale.

use std::env;

use clap::ValueEnum;
use clap::builder::PossibleValue;

use crate::language::Language;

impl ValueEnum for Language {
    fn value_variants<'a>() -> &'a [Language] {
        &[Language::English, Language::Polish]
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(self.code()))
    }
}

/// The language that the environment asks for. An unsupported one gets English.
pub(super) fn of_environment() -> Language {
    let given = |name: &str| env::var(name).ok().filter(|value| !value.is_empty());
    let locale = ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().find_map(given).or_else(system_locale);
    // As in gettext, the list in `LANGUAGE` comes first, unless the locale is C.
    let is_c_locale = locale.as_deref().is_none_or(|locale| matches!(locale.split('.').next(), Some("C" | "POSIX")));
    let list = if is_c_locale { None } else { given("LANGUAGE") };
    let wanted = given("CHINCZYK_LANG").or(list).or(locale);
    wanted.and_then(|wanted| wanted.split(':').find_map(Language::named)).unwrap_or_default()
}

/// Windows has no environment variable for the locale.
fn system_locale() -> Option<String> {
    #[cfg(not(unix))]
    return sys_locale::get_locale();
    #[cfg(unix)]
    None
}
