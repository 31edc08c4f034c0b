//! The ways in which one game's players are spelled. Each is resolved once, however often it is used.

use std::collections::HashMap;

use crate::span::Span;

/// One of a game's spellings.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Spelling(u32);

impl Spelling {
    /// The placeholder for a missing player name. The reader has already reported the error.
    pub const NOBODY: Spelling = Spelling(0);

    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

/// A player, as named at one place. The default is [nobody](Spelling::NOBODY).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Mention {
    pub span: Span,
    pub spelling: Spelling,
}

const CACHE_SLOTS: usize = 64;

#[derive(Clone, Debug)]
pub(crate) struct Spellings {
    /// Each spelling with its first mention. The first entry is [`Spelling::NOBODY`].
    entries: Vec<(Box<str>, Span)>,
    by_text: HashMap<Box<str>, Spelling>,
    /// Recent spellings with their [`fingerprint`]s. Hashing each turn's name would double the time of parsing.
    cache: [(u64, Spelling); CACHE_SLOTS],
}

impl Default for Spellings {
    fn default() -> Spellings {
        Spellings { entries: vec![Default::default()], by_text: HashMap::new(), cache: [Default::default(); _] }
    }
}

/// A name's length, its first bytes and its last. It identifies a name of fewer than eight bytes.
fn fingerprint(name: &[u8]) -> u64 {
    let bytes = match name.first_chunk().zip(name.last_chunk()) {
        Some((&first, &last)) => u64::from(u32::from_le_bytes(first) << 8) | u64::from(u32::from_le_bytes(last)) << 32,
        None if let [first, .., last] = *name => u64::from(u32::from_le_bytes([0, first, name[1], last])),
        None => name.first().map_or(0, |&only| u64::from(only) << 8),
    };
    bytes | name.len().min(0xFF) as u64
}

impl Spellings {
    /// Interns `name`, which occurs at `span`.
    #[inline(always)]
    pub fn mention(&mut self, name: &(impl AsRef<[u8]> + ?Sized), span: Span) -> Mention {
        let (name, key) = (name.as_ref(), fingerprint(name.as_ref()));
        let slot = (key.wrapping_mul(0x9E37_79B9_7F4A_7C15) >> (u64::BITS - CACHE_SLOTS.ilog2())) as usize;
        let (cached_key, cached) = self.cache[slot];
        if cached_key != key || (name.len() >= 8 && self.text(cached).as_bytes() != name) {
            self.cache[slot] = (key, self.find_or_add(&String::from_utf8_lossy(name), span));
        }
        Mention { span, spelling: self.cache[slot].1 }
    }

    #[cold]
    fn find_or_add(&mut self, name: &str, span: Span) -> Spelling {
        *self.by_text.entry(name.into()).or_insert_with(|| {
            self.entries.push((name.into(), span));
            Spelling(self.entries.len() as u32 - 1)
        })
    }

    pub fn text(&self, spelling: Spelling) -> &str {
        &self.entries[spelling.index()].0
    }

    /// Every spelling at its first mention, in the order of their indices. [`Spelling::NOBODY`] is the first.
    pub fn iter(&self) -> impl Iterator<Item = (Mention, &str)> {
        let numbered = (0..).map(Spelling).zip(&self.entries);
        numbered.map(|(spelling, (name, span))| (Mention { span: *span, spelling }, &**name))
    }
}
