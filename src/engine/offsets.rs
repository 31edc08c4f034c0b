//! Track fields that are listed by their distance from a start, as `safe` and `shortcuts` take them.

use super::setting_values::{SettingType, SettingValue, list};
use super::{Board, Step};

/// A bit for each distance from any start, and one above those for a pawn's own start.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Offsets(pub(super) u64);

/// The longest arm that a board has.
const MAX_ARM: u8 = Board::MAX_TRACK / 2;

impl Offsets {
    pub const NONE: Offsets = Offsets(0);
    pub(super) const OWN_START: Offsets = Offsets(1 << MAX_ARM);
    pub(super) const OWN_START_WORD: &str = "own-start";

    /// Distances that are known to fit a board.
    pub(super) const fn pair(one: u8, other: u8) -> Offsets {
        Offsets(1 << one | 1 << other)
    }

    /// These distances, if some board has room for them.
    pub(super) fn listing(offsets: impl IntoIterator<Item = u8>) -> Option<Offsets> {
        offsets.into_iter().try_fold(0, |bits, offset| (offset < MAX_ARM).then(|| bits | 1 << offset)).map(Offsets)
    }

    /// These fields and a pawn's own start. The distance 0 includes that already.
    pub(super) const fn with_own_start(self) -> Offsets {
        if self.contains(0) { self } else { Offsets(self.0 | Offsets::OWN_START.0) }
    }

    /// Whether the fields so far after every start are listed.
    pub const fn contains(self, offset: u8) -> bool {
        self.0 >> offset & 1 == 1
    }

    /// Whether the track field at a pawn's `step` is listed for that pawn.
    pub(super) fn has_step(self, board: Board, step: Step) -> bool {
        self.contains((step.count() + board.arm() - 1) % board.arm()) || (step == Step::START && self.has_own_start())
    }

    /// The distances, shortest first.
    pub fn iter(self) -> impl Iterator<Item = u8> {
        (0..MAX_ARM).filter(move |&offset| self.contains(offset))
    }

    pub(super) fn longest(self) -> Option<u8> {
        (self.0 & !Offsets::OWN_START.0).checked_ilog2().map(|offset| offset as u8)
    }

    pub(super) fn has_own_start(self) -> bool {
        self.contains(MAX_ARM)
    }
}

impl SettingType for Offsets {
    const NAMED: &[Offsets] = &[Offsets::NONE];

    /// Reads `0,7` or `own-start,8`.
    fn from_numbers(text: &str) -> Option<Offsets> {
        let (own_start, numbers): (Vec<_>, Vec<_>) = text.split(',').partition(|&word| word == Offsets::OWN_START_WORD);
        let listed = Offsets::listing(numbers.iter().map(|number| number.parse().unwrap_or(MAX_ARM)))?;
        Some(if own_start.is_empty() { listed } else { listed.with_own_start() })
    }

    fn in_numbers(self) -> SettingValue {
        let own_start = self.has_own_start().then(|| Offsets::OWN_START_WORD.to_owned());
        list(own_start.into_iter().chain(self.iter().map(|offset| offset.to_string())))
    }
}
