//! Which track fields protect a pawn.

use std::fmt;

use super::Board;

/// The value of the setting `safe`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Safe {
    OwnStart,
    Starts,
    Stars,
    None,
    All,
    /// Never a list that one of the words stands for.
    Listed(SafeOffsets),
}

/// Distances from a start, a bit for each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct SafeOffsets(pub(super) u64);

impl SafeOffsets {
    const STARTS: SafeOffsets = SafeOffsets(1);
    const STARS: SafeOffsets = SafeOffsets(1 | 1 << Board::STAR_DISTANCE);
    /// The longest arm that a board has.
    const MAX_ARM: u8 = Board::MAX_TRACK / 2;

    pub fn contains(self, offset: u8) -> bool {
        self.0 >> offset & 1 == 1
    }

    /// The distances, shortest first.
    pub fn iter(self) -> impl Iterator<Item = u8> {
        (0..SafeOffsets::MAX_ARM).filter(move |&offset| self.contains(offset))
    }

    pub(super) fn longest(self) -> Option<u8> {
        self.0.checked_ilog2().map(|offset| offset as u8)
    }
}

impl Safe {
    pub(super) const WORDS: &[&str] = &["own-start", "starts", "stars", "none", "all"];
    pub(super) const NAMED: [Safe; 5] = [Safe::OwnStart, Safe::Starts, Safe::Stars, Safe::None, Safe::All];

    /// The value that protects pawns so many fields after each start, if some board has room for them.
    pub fn listing(offsets: impl IntoIterator<Item = u8>) -> Option<Safe> {
        let add = |bits: u64, offset: u8| (offset < SafeOffsets::MAX_ARM).then(|| bits | 1_u64 << offset);
        Some(match SafeOffsets(offsets.into_iter().try_fold(0, add)?) {
            SafeOffsets(0) => Safe::None,
            SafeOffsets::STARTS => Safe::Starts,
            SafeOffsets::STARS => Safe::Stars,
            offsets => Safe::Listed(offsets),
        })
    }

    /// Reads `0,7`.
    pub(super) fn from_list(text: &str) -> Option<Safe> {
        Safe::listing(text.split(',').map(|number| number.parse().ok()).collect::<Option<Vec<_>>>()?)
    }

    /// How far after each start the fields lie that are singled out as safe for every colour.
    pub fn offsets(self) -> SafeOffsets {
        match self {
            Safe::OwnStart | Safe::None | Safe::All => SafeOffsets(0),
            Safe::Starts => SafeOffsets::STARTS,
            Safe::Stars => SafeOffsets::STARS,
            Safe::Listed(offsets) => offsets,
        }
    }
}

impl fmt::Display for SafeOffsets {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.iter().map(|offset| offset.to_string()).collect::<Vec<_>>().join(","))
    }
}
