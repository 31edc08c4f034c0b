//! The beginning of a JSON log as a tree, and the keys in it that may hold the die.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::sniff;
use super::tokens::{Cursor, Stop};
use super::tree::{Kind, Tree};
use crate::logs::scan::lines;
use crate::logs::value;
use crate::span::Span;

/// The values at the front of `text` as the members of the first node. Other text is passed over.
pub(super) fn read_head(text: &str) -> Tree {
    const MAX_SNIFFED: usize = 4096;
    let (mut tree, mut cursor) = (Tree::default(), Cursor::new(text, 0));
    tree.open(Kind::Array, Span::default(), 0);
    while cursor.peek().is_ok() {
        let (start, known) = (cursor.at, tree.nodes.len());
        let near = &text[..text.floor_char_boundary(start + MAX_SNIFFED)];
        let line = &near[start..lines::line_end(near, start)];
        let is_json = matches!(line.trim_end(), "{" | "[") || sniff::begins_with_json(line) || known > 1;
        let offset = if is_json && line.starts_with(['{', '[']) { Some(0) } else { sniff::object_in(line) };
        let read = offset.map(|offset| {
            cursor.at += offset;
            cursor.find_syntax().and_then(|()| tree.read(&mut cursor, Span::default(), 0))
        });
        match read {
            Some(Ok(())) => {}
            // A damaged document has shown its shape as far as it goes.
            Some(Err(stop)) if stop == Stop::Short || tree.nodes.len() > known + 100 => break,
            _ => {
                tree.nodes.truncate(known);
                let inner = sniff::object_in(&line[line.ceil_char_boundary(1)..]).filter(|_| offset == Some(0));
                cursor.at = inner.map_or_else(|| lines::line_end(text, start), |inner| start + 1 + inner);
            }
        }
    }
    tree
}

/// The paths whose values are mostly the faces of a die, commonest first. Each counts from the nearest item of a list.
pub(crate) fn die_keys(text: &str) -> Vec<String> {
    const MAX_BYTES: usize = 1 << 20;
    let text = &text[..text.floor_char_boundary(MAX_BYTES)];
    let mut search = DieSearch { tree: &read_head(text), text, header: Vec::new(), faces: BTreeMap::new() };
    search.tree.members(0).for_each(|value| search.count(value, "", true));
    let is_die = |counts: &[usize; 7]| {
        counts[1..].iter().filter(|&&count| count > 0).count() >= 5 && 3 * counts[0] < 2 * counts.iter().sum::<usize>()
    };
    let mut keys: Vec<_> = search.faces.into_iter().filter(|(_, counts)| is_die(counts)).collect();
    keys.sort_by_key(|(key, counts)| Reverse((counts[1..].iter().sum::<usize>(), key.len())));
    keys.into_iter().map(|(key, _)| key).collect()
}

struct DieSearch<'a> {
    tree: &'a Tree,
    text: &'a str,
    /// The names for rows without keys.
    header: Vec<&'a str>,
    /// How often each path has another value than a face, and then how often each face.
    faces: BTreeMap<String, [usize; 7]>,
}

impl DieSearch<'_> {
    /// If the value `is_item` of a list, `path` is that of the list.
    fn count(&mut self, index: usize, path: &str, is_item: bool) {
        const MAX_TUPLE: usize = 24;
        let (tree, text) = (self.tree, self.text);
        let (node, len) = (tree.nodes[index], tree.members(index).count());
        if !node.is_container() && !value::is_nothing(node.value.of(text)) {
            let face = value::whole_number(node.value.of(text)).filter(|face| (1..=6).contains(face));
            self.faces.entry(path.to_owned()).or_default()[face.unwrap_or(0) as usize] += 1;
        }
        if let Some(names) = tree.strings(index, text).filter(|names| names.len() > self.header.len())
            && names.iter().all(|name| value::whole_number(name).is_none())
            && (is_item || !path.contains('.'))
        {
            self.header = names;
        }
        let is_tuple = (len <= MAX_TUPLE || len == self.header.len()) && node.kind == Kind::Array && len > 0;
        let is_tuple = is_tuple && !tree.nodes[index + 1].is_container();
        for (place, member) in tree.members(index).enumerate() {
            let key = tree.nodes[member].key.of(text);
            let is_id = key.starts_with(|first: char| first.is_ascii_digit() || first == '-')
                || (len > 1 && key.ends_with(|last: char| last.is_ascii_digit()) && tree.nodes[member].is_container());
            if is_tuple && is_item {
                let name = if len == self.header.len() { self.header.get(place) } else { None };
                self.count(member, &name.map_or(place.to_string(), |&name| name.to_owned()), false);
            } else if is_tuple {
                // The items are the dice of a turn, or each has a meaning of its own.
                self.count(member, path, true);
                self.count(member, &format!("{path}.{place}"), false);
            } else if node.kind == Kind::Array || is_id {
                self.count(member, path, true);
            } else if is_item {
                self.count(member, key, false);
            } else {
                self.count(member, &format!("{path}.{key}"), false);
            }
        }
    }
}
