//! One die.

use std::fmt;

use super::setting_values::{SettingType, SettingValue, list};

/// A face of the die, from 1 to 6.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Die(u8);

impl Die {
    pub(crate) const SIX: Die = Die(6);

    /// The face with this many pips, if a die has one.
    pub const fn new(pips: u8) -> Option<Die> {
        match pips {
            1..=6 => Some(Die(pips)),
            _ => None,
        }
    }

    /// The number of pips.
    pub const fn pips(self) -> u8 {
        self.0
    }

    /// The six faces, lowest first.
    pub fn faces() -> impl Iterator<Item = Die> + Clone {
        (1..=6).map(Die)
    }
}

impl fmt::Display for Die {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// Some faces of the die, a bit for each number of pips.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Faces(u8);

impl Faces {
    pub const SIX: Faces = Faces(1 << 6);
    pub(super) const WORDS: &[&str] = &["six", "one-or-six", "any"];

    pub fn contains(self, die: Die) -> bool {
        self.0 >> die.0 & 1 == 1
    }

    pub fn iter(self) -> impl Iterator<Item = Die> {
        Die::faces().filter(move |&die| self.contains(die))
    }
}

impl SettingType for Faces {
    const NAMED: &[Faces] = &[Faces::SIX, Faces(1 << 1 | 1 << 6), Faces(0b111_1110)];

    fn from_numbers(text: &str) -> Option<Faces> {
        text.split(',').try_fold(0, |bits, pips| Some(bits | 1 << Die::new(pips.parse().ok()?)?.0)).map(Faces)
    }

    fn in_numbers(self) -> SettingValue {
        list(self.iter())
    }
}
