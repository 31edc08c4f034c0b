//! Writes a profile as TOML.

use regex::Regex;
use toml::Value;

use super::Profile;
use super::dialect::{GameOption, PawnIds};
use super::patterns::Patterns;
use crate::logs::value::LoggedName;
use crate::text;

type Entries = Vec<(String, Value)>;

impl Profile {
    /// The profile as a file, with `rules` for its own, and `[fields]` only if the log `has_fields`. A key that the
    /// profile was read with keeps its value, but for `rules`, and further patterns come after those that it had.
    pub(crate) fn to_toml(&self, rules: Option<&str>, has_fields: bool) -> String {
        let dialect = &self.dialect;
        let seats: Vec<String> = dialect.seats.iter().map(LoggedName::to_string).collect();
        let top = [
            ("files", (!self.files.is_empty()).then(|| self.files.clone().into())),
            ("rules", rules.map(Value::from)),
            ("seats", (!seats.is_empty()).then(|| seats.into())),
            ("first_seat", (dialect.first_seat != 1).then(|| dialect.first_seat.into())),
            ("first_pawn", (dialect.first_pawn != 1).then(|| dialect.first_pawn.into())),
            ("pawn_ids", (dialect.pawn_ids == PawnIds::All).then(|| "all".into())),
        ];
        let aliases = dialect.aliases.iter().map(|(alias, first)| (alias.to_string(), first.to_string().into()));
        let habits = toml::Table::try_from(dialect.habits).unwrap_or_default().into_iter();
        let mut out = self.table("", given(top));
        out += &self.table("fields", owned(if has_fields { dialect.fields.entries() } else { Vec::new() }));
        out += &self.table("columns", owned(self.columns.entries()));
        out += &self.table("aliases", aliases.collect());
        out += &self.table("faces", dialect.faces.iter().map(|(word, pips)| (word.clone(), (*pips).into())).collect());
        out += &self.table("habits", habits.filter(|(_, is_on)| is_on.as_bool() == Some(true)).collect());
        for GameOption { column, values } in &dialect.options {
            let values = values.iter().map(|(value, rules)| (value.to_string(), rules.as_str().into()));
            out += &self.table(&format!("options.{}", key(column)), values.collect());
        }
        out + &self.table("patterns", self.patterns.entries())
    }

    fn table(&self, name: &str, mut entries: Entries) -> String {
        let written =
            if name.is_empty() { Some(&self.written) } else { self.written.get(name).and_then(Value::as_table) };
        for (key, value) in written.into_iter().flatten().filter(|(_, value)| !name.is_empty() || !value.is_table()) {
            match entries.iter_mut().find(|(known, _)| known == key) {
                Some(_) if matches!((name, key.as_str()), ("", "rules") | ("patterns", "events")) => {}
                Some((_, own)) => value.clone_into(own),
                None => entries.push((key.clone(), value.clone())),
            }
        }
        let line =
            |(own, value): &(String, Value)| format!("{} = {}\n", key(own), value_text(value, name == "patterns"));
        let lines: String = entries.iter().map(line).collect();
        if name.is_empty() || lines.is_empty() { lines } else { format!("\n[{name}]\n{lines}") }
    }
}

impl Patterns {
    fn entries(&self) -> Entries {
        let text = |pattern: &Option<Regex>| pattern.as_ref().map(|pattern| pattern.as_str().into());
        let events: Vec<&str> = self.events.iter().map(Regex::as_str).collect();
        given([
            ("strip_escapes", self.strip_escapes.then(|| true.into())),
            ("skip_redrawn", self.skip_redrawn.then(|| true.into())),
            ("events", (!events.is_empty()).then(|| events.into())),
            ("game_start", text(&self.game_start)),
            ("play_start", text(&self.play_start)),
            ("game_end", text(&self.game_end)),
            ("capture", text(&self.capture)),
        ])
    }
}

fn owned(entries: impl IntoIterator<Item = (&'static str, Value)>) -> Entries {
    entries.into_iter().map(|(key, value)| (key.to_owned(), value)).collect()
}

fn given(entries: impl IntoIterator<Item = (&'static str, Option<Value>)>) -> Entries {
    owned(entries.into_iter().filter_map(|(key, value)| Some((key, value?))))
}

/// A pattern stands in single quotes where TOML allows them, so that its backslashes stay single.
fn value_text(value: &Value, is_pattern: bool) -> String {
    let each = |items: &[Value]| items.iter().map(|item| value_text(item, is_pattern)).collect::<Vec<_>>();
    match value {
        Value::String(text) if is_pattern && !text.contains('\'') && is_printable(text) => format!("'{text}'"),
        Value::String(text) => quoted(text),
        Value::Array(items) if is_pattern && !items.is_empty() => format!("[\n    {},\n]", each(items).join(",\n    ")),
        Value::Array(items) => format!("[{}]", each(items).join(", ")),
        Value::Table(table) => {
            let members = table.iter().map(|(own, value)| format!("{} = {}", key(own), value_text(value, false)));
            format!("{{ {} }}", members.collect::<Vec<_>>().join(", "))
        }
        other => other.to_string(),
    }
}

fn key(name: &str) -> String {
    let is_bare = !name.is_empty() && name.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"_-".contains(&byte));
    if is_bare { name.to_owned() } else { quoted(name) }
}

/// A string in which whatever a terminal would act on is escaped.
fn quoted(text: &str) -> String {
    let escaped = text.chars().map(|character| match character {
        '"' | '\\' => format!("\\{character}"),
        _ if is_printable(character.encode_utf8(&mut [0; 4])) => character.to_string(),
        _ => format!("\\u{:04X}", u32::from(character)),
    });
    format!("\"{}\"", escaped.collect::<String>())
}

fn is_printable(text: &str) -> bool {
    text::printable(text) == text
}
