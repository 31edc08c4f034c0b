//! One die.

use std::fmt;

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
