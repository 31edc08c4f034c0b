//! Pawns and sets of pawns.

use std::fmt;

use super::Seat;

/// One of a player's pawns. Pawns are numbered from 1 and keep their number.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Pawn(u8);

impl Pawn {
    /// The most pawns that a player has.
    pub(crate) const MAX: usize = 4;
    pub(crate) const FIRST: Pawn = Pawn(0);

    /// The pawn with this number, if any rules have one.
    pub fn new(number: u8) -> Option<Pawn> {
        (1..=Pawn::MAX as u8).contains(&number).then(|| Pawn(number - 1))
    }

    /// The pawn's number, from 1.
    pub const fn number(self) -> u8 {
        self.0 + 1
    }

    pub(crate) const fn index(self) -> usize {
        // The remainder changes nothing, but removes the bounds check from every lookup.
        self.0 as usize % Pawn::MAX
    }

    pub(super) const fn at(index: u8) -> Pawn {
        Pawn(index)
    }
}

impl fmt::Debug for Pawn {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Pawn").field(&self.number()).finish()
    }
}

impl fmt::Display for Pawn {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.number().fmt(f)
    }
}

/// A set of pawns of any seats, four bits to a seat.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct PawnSet(u32);

impl PawnSet {
    pub const EMPTY: PawnSet = PawnSet(0);
    pub const ALL: PawnSet = PawnSet(u32::MAX >> (u32::BITS as usize - Seat::MAX * Pawn::MAX));

    pub const fn only(seat: Seat, pawn: Pawn) -> PawnSet {
        PawnSet(1 << (seat.index() * Pawn::MAX + pawn.index()))
    }

    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub const fn of(self, seat: Seat) -> PawnSet {
        PawnSet(self.0 & (0xF << (seat.index() * Pawn::MAX)))
    }

    pub const fn not_of(self, seat: Seat) -> PawnSet {
        self.without(self.of(seat))
    }

    pub const fn union(self, other: PawnSet) -> PawnSet {
        PawnSet(self.0 | other.0)
    }

    pub const fn intersection(self, other: PawnSet) -> PawnSet {
        PawnSet(self.0 & other.0)
    }

    pub const fn without(self, other: PawnSet) -> PawnSet {
        PawnSet(self.0 & !other.0)
    }

    /// The members whose seat has two or more pawns in the set.
    pub fn paired(self) -> PawnSet {
        self.iter().filter(|&(seat, _)| self.of(seat).len() > 1).collect()
    }

    /// The members, by seat and then by number.
    pub fn iter(self) -> impl Iterator<Item = (Seat, Pawn)> + Clone {
        let mut left = self.0;
        std::iter::from_fn(move || {
            let bit = (left != 0).then(|| left.trailing_zeros() as u8)?;
            left &= left - 1;
            Some((Seat::at(bit / Pawn::MAX as u8), Pawn::at(bit % Pawn::MAX as u8)))
        })
    }

    /// The seat of the first member.
    pub fn first_seat(self) -> Option<Seat> {
        self.iter().next().map(|(seat, _)| seat)
    }
}

impl FromIterator<(Seat, Pawn)> for PawnSet {
    fn from_iter<I: IntoIterator<Item = (Seat, Pawn)>>(pawns: I) -> PawnSet {
        pawns.into_iter().fold(PawnSet::EMPTY, |set, (seat, pawn)| set.union(PawnSet::only(seat, pawn)))
    }
}
