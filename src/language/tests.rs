//! The catalogues and the code have the same messages, with the same arguments.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use fluent_syntax::ast::{Entry, Resource};

use super::{Language, catalogue};

/// Messages whose identifiers the code puts together, and those of the browser app. Tests of their own cover them.
const COMPOSED: [&str; 4] = ["rule-", "preset-", "claim-", "app-"];

fn is_in_a_name(character: char) -> bool {
    character.is_alphanumeric() || "_-".contains(character)
}

/// The names that follow `sign` in a text.
fn names_after<'a>(text: &'a str, sign: &'a str) -> impl Iterator<Item = &'a str> {
    let names = text.split(sign).skip(1).filter_map(|rest| rest.split(|next| !is_in_a_name(next)).next());
    names.filter(|name| name.starts_with(char::is_lowercase))
}

/// The source of each message.
fn messages(language: Language) -> BTreeMap<String, String> {
    let mut messages = BTreeMap::new();
    for source in catalogue::sources(language) {
        for entry in fluent_syntax::parser::parse(*source).unwrap().body {
            if let Entry::Message(message) = &entry {
                let id = message.id.name.to_owned();
                let text = fluent_syntax::serializer::serialize(&Resource { body: vec![entry] });
                assert!(messages.insert(id.clone(), text).is_none(), "{id} is defined twice");
            }
        }
    }
    messages
}

/// The arguments of a message, and of those that it refers to.
fn arguments<'a>(messages: &'a BTreeMap<String, String>, id: &str) -> BTreeSet<&'a str> {
    let text = messages.get(id).unwrap_or_else(|| panic!("a catalogue lacks {id}"));
    names_after(text, "$").chain(names_after(text, "{ ").flat_map(|other| arguments(messages, other))).collect()
}

/// Each use of a message below `path`, in code or in a template: its identifier, and the text of its arguments.
fn calls(path: &Path) -> Vec<(String, String)> {
    if let Ok(entries) = fs::read_dir(path) {
        return entries.flat_map(|entry| calls(&entry.unwrap().path())).collect();
    }
    let text = fs::read_to_string(path).unwrap_or_default();
    let code = text.lines().filter(|line| !line.trim_start().starts_with("//")).collect::<String>();
    let call = |(at, _): (usize, &str)| {
        let (id, rest) = code[at..].split_once('"')?.1.split_once('"')?;
        let mut depth = 1;
        let end = rest.find(|next| {
            depth += i32::from(next == '(') - i32::from(next == ')');
            depth == 0
        })?;
        Some((id.to_owned(), rest[..end].to_owned()))
    };
    let has_literal = |(at, start): &(usize, &str)| code[at + start.len()..].trim_start().starts_with('"');
    let direct = code
        .match_indices(concat!("say", "!("))
        .filter(|(at, _)| !code[at + 5..].starts_with('@'))
        .chain(code.match_indices(concat!("message", "!(")).filter(has_literal))
        .chain(code.match_indices(concat!("self.word", "(\"")));
    direct.filter_map(call).chain(code.split(concat!("message_table", "! {")).skip(1).flat_map(table_rows)).collect()
}

/// The messages of the table at the front of `code`, each with the table's arguments.
fn table_rows(code: &str) -> Vec<(String, String)> {
    let table = code.split_once('}').and_then(|(table, _)| table.split_once('(')?.1.split_once(')'));
    let Some((arguments, rows)) = table else { return Vec::new() };
    rows.split('"').skip(1).step_by(2).map(|id| (id.to_owned(), arguments.to_owned())).collect()
}

#[test]
fn each_catalogue_has_every_message_of_the_code_and_no_other() {
    let calls = calls(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"));
    assert!(calls.len() > 200);
    for language in [Language::English, Language::Polish] {
        let messages = messages(language);
        for (id, given) in &calls {
            for name in arguments(&messages, id) {
                let is_given = given.split(',').any(|argument| argument.split('=').next().unwrap().trim() == name);
                assert!(is_given, "{id} needs ${name} in {language:?}");
            }
        }
        let called = calls.iter().map(|(id, _)| id.as_str());
        let used: BTreeSet<_> = called.chain(messages.values().flat_map(|text| names_after(text, "{ "))).collect();
        let is_used = |id: &&String| used.contains(id.as_str()) || COMPOSED.iter().any(|start| id.starts_with(start));
        assert_eq!(messages.keys().find(|id| !is_used(id)), None, "unused in {language:?}");
    }
}

#[test]
fn polish_has_every_english_message_with_the_same_attributes() {
    let polish = messages(Language::Polish);
    for (id, english) in messages(Language::English) {
        let attributes = |text| names_after(text, "\n    .").collect::<Vec<_>>();
        assert_eq!(polish.get(&id).map(|text| attributes(text)), Some(attributes(&english)), "{id}");
    }
}

#[test]
fn polish_counts_and_declines() {
    let moves = |count: u8| Language::Polish.message("moves-fields", &[("count", &count)]);
    assert_eq!(
        [1, 2, 5, 12, 22].map(moves).map(|text| text.rsplit(' ').next().unwrap().to_owned()),
        ["pole", "pola", "pól", "pól", "pola"]
    );
    let turn = |who: &str| Language::Polish.message("pawn-there", &[("who", &who)]);
    for (who, genitive) in [
        ("Czerwony (Ania)", "Czerwonego (Ania)"),
        ("Niebieski", "Niebieskiego"),
        ("Niebieska", "Niebieskiej"),
        ("Żółta", "Żółtej"),
        ("Jaś", "gracza Jaś"),
    ] {
        assert!(turn(who).ends_with(genitive), "{}", turn(who));
    }
}
