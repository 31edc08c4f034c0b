//! A field that is written as a tag and a number: `{"Track": 7}`, `{"type": "home", "index": 2}` or `Home(2)`.

use std::borrow::Cow;
use std::sync::LazyLock;

use rustc_hash::FxHashSet;

use super::part::Part;
use super::words::{TAG_KEYS, TRACK_TAGS, YARD_TAGS, normalized, usual_names};

const MAX_BYTES: usize = 200;

/// The keys that say whose a pawn is, or which.
static OWNER_KEYS: LazyLock<FxHashSet<&str>> =
    LazyLock::new(|| [Part::Player, Part::Pawn].into_iter().flat_map(|part| usual_names(part).iter()).collect());

pub(in crate::logs) struct TaggedField<'a> {
    tag: &'a str,
    number: Option<&'a str>,
}

impl<'a> TaggedField<'a> {
    pub fn new(written: &'a str) -> Option<TaggedField<'a>> {
        let is_object = written.starts_with('{') && written.ends_with('}');
        let is_call = || written.ends_with(')') && written.starts_with(char::is_uppercase) && !written.contains(' ');
        let has_lists = || written.bytes().filter(|&byte| byte == b'[').nth(1).is_some();
        ((is_object || is_call()) && written.len() <= MAX_BYTES && !has_lists())
            .then(|| TaggedField::read(written))
            .flatten()
    }

    fn read(written: &'a str) -> Option<TaggedField<'a>> {
        let is_inside = |character: char| character.is_alphanumeric() || matches!(character, '_' | '-');
        let mut words: Vec<&str> =
            written.split(|character| !is_inside(character)).filter(|word| !word.is_empty()).collect();
        let is_number = |word: &&str| word.parse::<i32>().is_ok();
        if words.len() > 4 {
            // A pawn's object may also say whose it is, and have empty members for the other tags.
            let tells_field = |member: &&[&str]| {
                let is_owner = || OWNER_KEYS.contains(&*normalized(member[0]));
                member[0] != "id" && !["null", "None", "true", "false"].contains(&member[1]) && !is_owner()
            };
            let mut members: Vec<&[&str]> = words.chunks_exact(2).filter(tells_field).collect();
            // Beside another number, `index` is the pawn's.
            if members.iter().filter(|member| is_number(&member[1])).count() > 1 {
                members.retain(|member| member[0] != "index");
            }
            words = members.concat();
            if let [_, word] = words[..]
                && !is_number(&word)
            {
                return Some(TaggedField { tag: word, number: None });
            }
        }
        let by_key = words.windows(2).find(|pair| TAG_KEYS.iter().any(|key| key == pair[0])).map(|pair| &pair[1]);
        let tag = match words.len() {
            2 if lone_key(written).is_some() => words.last(),
            1..=2 => by_key.or(words.first()),
            3 => words.first(),
            4 => by_key.or([&words[1], &words[3]].into_iter().find(|word| !is_number(word))),
            _ => by_key,
        };
        let tag = tag.filter(|tag| !is_number(tag) && words.iter().copied().filter(is_number).count() <= 1)?;
        Some(TaggedField { tag, number: words.iter().copied().find(is_number) })
    }

    /// A number for a track field, and otherwise a word such as `Home2`.
    pub fn name(&self) -> Cow<'a, str> {
        match self.number {
            Some(number) if TRACK_TAGS.has(self.tag) => Cow::Borrowed(number),
            Some(number) if !YARD_TAGS.has(self.tag) => Cow::Owned(format!("{}{number}", self.tag)),
            _ => Cow::Borrowed(self.tag),
        }
    }
}

/// The key of an object whose one value is a word, such as `{"location": "yard"}`.
pub(in crate::logs) fn lone_key(written: &str) -> Option<&str> {
    let (key, value) = written.strip_prefix('{')?.strip_suffix('}')?.split_once(':')?;
    let is_quote = |sign: char| matches!(sign, '"' | '\'' | ' ');
    let word = value.trim_start().strip_prefix(is_quote)?.trim_matches(is_quote);
    let is_word = word.starts_with(char::is_alphabetic) && !word.contains(is_quote);
    is_word.then(|| key.trim_matches(is_quote))
}
