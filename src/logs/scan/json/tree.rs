//! One JSON value with all that it holds, as a flat list of places.

use super::tokens::{Cursor, JsonResult};
use crate::span::Span;

/// Of an array or an object with more members than this, the further ones are kept only if they have a named key.
const MAX_PLAIN_MEMBERS: usize = 1 << 10;

const UNFINISHED: u32 = u32::MAX;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    Text,
    Scalar,
    Array,
    Object,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Node {
    /// Empty for the item of an array.
    pub key: Span,
    /// A string without its quotes, or a container with its brackets.
    pub value: Span,
    pub kind: Kind,
    /// The index of the first node that is not inside this one.
    end: u32,
}

impl Node {
    pub fn is_container(&self) -> bool {
        matches!(self.kind, Kind::Array | Kind::Object)
    }

    /// Whether its end was read.
    pub fn is_finished(&self) -> bool {
        self.end != UNFINISHED
    }
}

/// The nodes in the order of the text. Where reading fails, those before the fault stay.
#[derive(Default)]
pub(super) struct Tree {
    pub nodes: Vec<Node>,
}

impl Tree {
    /// Adds the value that is next, where `depth` brackets are open.
    pub fn read(&mut self, cursor: &mut Cursor<'_>, key: Span, depth: usize) -> JsonResult<()> {
        let (kind, value) = match cursor.peek()? {
            b'"' => (Kind::Text, cursor.string()?),
            b'[' => return self.read_container(cursor, Kind::Array, key, depth),
            b'{' => return self.read_container(cursor, Kind::Object, key, depth),
            _ => (Kind::Scalar, cursor.scalar()?),
        };
        self.nodes.push(Node { key, value, kind, end: self.nodes.len() as u32 + 1 });
        Ok(())
    }

    fn read_container(&mut self, cursor: &mut Cursor<'_>, kind: Kind, key: Span, depth: usize) -> JsonResult<()> {
        let index = self.open(kind, key, cursor.at);
        cursor.open(depth)?;
        let mut count = 0;
        while let Some(key) = cursor.member(kind == Kind::Object, count == 0)? {
            let first = self.nodes.len();
            self.read(cursor, key, depth + 1)?;
            count += 1;
            let is_named = |node: &Node| node.key.of(cursor.text).contains(char::is_alphabetic);
            if count > MAX_PLAIN_MEMBERS && !self.nodes[first..].iter().any(is_named) {
                self.nodes.truncate(first);
            }
        }
        self.nodes[index].end = self.nodes.len() as u32;
        self.nodes[index].value = Span::new(self.nodes[index].value.start(), cursor.at);
        Ok(())
    }

    /// Begins a container at `start`. The nodes that are added until it ends are its members.
    pub fn open(&mut self, kind: Kind, key: Span, start: usize) -> usize {
        self.nodes.push(Node { key, value: Span::new(start, start + 1), kind, end: UNFINISHED });
        self.nodes.len() - 1
    }

    /// The indices of a node's members.
    pub fn members(&self, index: usize) -> impl Iterator<Item = usize> + Clone {
        let end = self.nodes.len().min(self.nodes[index].end as usize);
        let within = move |member: usize| (member < end).then_some(member);
        std::iter::successors(within(index + 1), move |&member| within(self.nodes[member].end as usize))
    }

    /// The strings of an array that has at least two, and nothing else.
    pub fn strings<'a>(&self, index: usize, text: &'a str) -> Option<Vec<&'a str>> {
        let string = |member: usize| (self.nodes[member].kind == Kind::Text).then(|| self.nodes[member].value.of(text));
        let strings: Vec<&str> = self.members(index).map(string).collect::<Option<_>>()?;
        (self.nodes[index].kind == Kind::Array && strings.len() > 1).then_some(strings)
    }
}
