//! Lists of names in a profile, and the error that points into one.

use std::ops::Range;

use toml::Value;

use crate::logs::value::LoggedName;

/// The bytes at fault, and why.
pub(super) type Invalid = (Range<usize>, String);

/// A list of words and numbers, or just one.
pub(super) fn names(value: &Value, span: Range<usize>) -> Result<Vec<LoggedName>, Invalid> {
    let name = |item: &Value| match item {
        Value::String(text) if !text.trim().is_empty() => Ok(LoggedName::new(text.trim())),
        Value::Integer(number) => Ok(LoggedName::new(&number.to_string())),
        _ => Err((span.clone(), "this has to be a list of words or whole numbers, none of them empty".to_owned())),
    };
    value.as_array().map_or(std::slice::from_ref(value), Vec::as_slice).iter().map(name).collect()
}

pub(super) fn first_repeated<'a>(
    names: impl Iterator<Item = &'a LoggedName>,
    key: impl Fn(&str) -> String,
) -> Option<String> {
    let mut seen: std::collections::HashSet<String> = Default::default();
    names.map(LoggedName::to_string).find(|name| !seen.insert(key(name)))
}
