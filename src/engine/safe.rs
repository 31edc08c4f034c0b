//! Which track fields protect a pawn.

use super::setting_values::{SettingType, SettingValue};
use super::{Board, Offsets};

/// The value of the setting `safe`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Safe {
    OwnStart,
    Starts,
    Stars,
    None,
    All,
    /// Never a list that one of the words stands for.
    Listed(Offsets),
}

impl Safe {
    pub(super) const WORDS: &[&str] = &[Offsets::OWN_START_WORD, "starts", "stars", "none", "all"];

    /// The value that protects pawns so many fields after each start, if some board has room for them.
    pub fn listing(offsets: impl IntoIterator<Item = u8>) -> Option<Safe> {
        Offsets::listing(offsets).map(Safe::from)
    }

    /// The fields that are singled out as safe.
    pub fn offsets(self) -> Offsets {
        match self {
            Safe::None | Safe::All => Offsets::NONE,
            Safe::OwnStart => Offsets::OWN_START,
            Safe::Starts => Offsets(1),
            Safe::Stars => Offsets::pair(0, Board::STAR_DISTANCE),
            Safe::Listed(offsets) => offsets,
        }
    }
}

impl From<Offsets> for Safe {
    fn from(offsets: Offsets) -> Safe {
        Safe::NAMED.iter().copied().find(|named| named.offsets() == offsets).unwrap_or(Safe::Listed(offsets))
    }
}

impl SettingType for Safe {
    const NAMED: &[Safe] = &[Safe::OwnStart, Safe::Starts, Safe::Stars, Safe::None, Safe::All];

    fn from_numbers(text: &str) -> Option<Safe> {
        Offsets::from_numbers(text).map(Safe::from)
    }

    fn in_numbers(self) -> SettingValue {
        self.offsets().in_numbers()
    }
}
