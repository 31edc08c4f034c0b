//! Sorts the fields of a logged position by player.

use super::logged::LoggedStatement;
use crate::logs::list::{self, Item};
use crate::logs::tagged::TaggedField;
use crate::logs::value;
use crate::span::Span;

/// Some pawns' fields, and whose they are if that is said.
#[derive(Clone, Debug, Default)]
pub(crate) struct LoggedPawns {
    pub owner: Option<Span>,
    pub fields: Vec<Span>,
}

/// The lists of fields in some statements. A player has `pawns` of them, and `is_player` knows a name from a field.
pub(crate) fn lists(
    text: &str,
    stated: &[&LoggedStatement],
    pawns: usize,
    is_player: &dyn Fn(Span) -> bool,
) -> Vec<LoggedPawns> {
    let mut sorter = PawnSorter { text, pawns, is_player, lists: Vec::new(), is_open: false };
    for statement in stated {
        let is_one_field = TaggedField::new(statement.value.of(text)).is_some()
            || stated.len() > 1
                && !statement.value.of(text).starts_with('[')
                && value::numbered_word(statement.value.of(text)).is_some_and(|(word, _)| {
                    !word.contains(|sign: char| sign.is_ascii_digit() || ",;|".contains(sign))
                });
        if is_one_field || statement.value.len() == 0 {
            sorter.field(statement.value, statement.owner);
        } else {
            sorter.items(&list::items(text, statement.value), statement.owner);
        }
        // A list in brackets is whole even if it is short, and columns or lines of one field each go on.
        sorter.is_open &= !statement.value.of(text).starts_with('[');
    }
    sorter.lists
}

struct PawnSorter<'a> {
    text: &'a str,
    pawns: usize,
    is_player: &'a dyn Fn(Span) -> bool,
    lists: Vec<LoggedPawns>,
    /// Whether the last list takes further fields.
    is_open: bool,
}

impl PawnSorter<'_> {
    fn items(&mut self, items: &[Item], mut owner: Option<Span>) {
        for item in items {
            // A key of a word may be a pawn's number. Only that of a list, or a name, is a player.
            let is_name = |word: Span| value::whole_number(word.of(self.text)).is_none() && (self.is_player)(word);
            let is_group = item.items.as_ref().is_some_and(|inner| !is_tagged_field(item.span.of(self.text), inner));
            owner = item.key.filter(|&key| is_name(key) || (is_group && (self.is_player)(key))).or(owner);
            match &item.items {
                Some(inner) if is_group => {
                    self.lists.push(LoggedPawns { owner, fields: Vec::new() });
                    let begun = self.lists.len();
                    self.is_open = true;
                    self.items(inner, owner);
                    if self.lists.len() > begun && self.lists[begun - 1].fields.is_empty() {
                        self.lists.remove(begun - 1);
                    }
                    self.is_open = false;
                }
                None if is_name(item.span) => owner = Some(item.span),
                _ => self.field(item.span, owner),
            }
        }
    }

    fn field(&mut self, field: Span, owner: Option<Span>) {
        let name = |owner: Option<Span>| owner.map(|owner| owner.of(self.text));
        match self
            .lists
            .last_mut()
            .filter(|last| self.is_open && last.fields.len() < self.pawns && name(last.owner) == name(owner))
        {
            Some(last) => last.fields.push(field),
            None => self.lists.push(LoggedPawns { owner, fields: vec![field] }),
        }
        self.is_open = true;
    }
}

/// `{"Track": 7}` and `{"type": "home", "index": 2}` are one field each.
fn is_tagged_field(written: &str, members: &[Item]) -> bool {
    written.starts_with('{')
        && members.iter().all(|member| member.items.is_none())
        && TaggedField::new(written).is_some()
}
