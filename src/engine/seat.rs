//! Seats, sets of seats, and one value for each seat.

use std::ops::{Index, IndexMut};

/// A place at the board. Seats are counted clockwise from 0; seat 0 starts on field 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Seat(u8);

impl Seat {
    /// The most seats that a board has.
    pub(crate) const MAX: usize = 6;

    /// The first seat, which starts on field 1.
    pub const RED: Seat = Seat(0);
    /// The second seat.
    pub const BLUE: Seat = Seat(1);
    /// The third seat.
    pub const GREEN: Seat = Seat(2);
    /// The fourth seat.
    pub const YELLOW: Seat = Seat(3);

    /// The seat with this index, if any board has one.
    pub fn new(index: usize) -> Option<Seat> {
        (index < Seat::MAX).then_some(Seat(index as u8))
    }

    /// The seat's index, clockwise from 0.
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The seat's label in a record that has no `Seats` tag.
    pub fn default_label(self) -> &'static str {
        ["Red", "Blue", "Green", "Yellow", "Purple", "Black"][self.index()]
    }

    /// Every seat of the largest board.
    pub(crate) fn all() -> impl Iterator<Item = Seat> + Clone {
        (0..Seat::MAX as u8).map(Seat)
    }

    pub(super) const fn at(index: u8) -> Seat {
        Seat(index)
    }
}

/// A set of seats. It iterates clockwise from seat 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct SeatSet(u8);

impl SeatSet {
    pub const EMPTY: SeatSet = SeatSet(0);

    pub const fn only(seat: Seat) -> SeatSet {
        SeatSet(1 << seat.0)
    }

    /// The first `count` seats.
    pub const fn first(count: u8) -> SeatSet {
        SeatSet((1 << count) - 1)
    }

    pub const fn contains(self, seat: Seat) -> bool {
        self.0 >> seat.0 & 1 == 1
    }

    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub const fn insert(&mut self, seat: Seat) {
        self.0 |= 1 << seat.0;
    }

    pub const fn remove(&mut self, seat: Seat) {
        self.0 &= !(1 << seat.0);
    }

    pub const fn union(self, other: SeatSet) -> SeatSet {
        SeatSet(self.0 | other.0)
    }

    pub const fn intersection(self, other: SeatSet) -> SeatSet {
        SeatSet(self.0 & other.0)
    }

    pub const fn without(self, other: SeatSet) -> SeatSet {
        SeatSet(self.0 & !other.0)
    }

    /// The one seat of a set that has exactly one.
    pub fn single(self) -> Option<Seat> {
        self.0.is_power_of_two().then(|| Seat(self.0.trailing_zeros() as u8))
    }

    /// The next member clockwise from `seat`, as a set: `seat` itself if it is alone.
    pub const fn next_after(self, seat: Seat) -> SeatSet {
        let later = self.0 & (0xFE << seat.0);
        let pool = if later == 0 { self.0 } else { later };
        SeatSet(pool & pool.wrapping_neg())
    }

    pub fn iter(self) -> impl Iterator<Item = Seat> + Clone {
        Seat::all().filter(move |&seat| self.contains(seat))
    }
}

impl FromIterator<Seat> for SeatSet {
    fn from_iter<I: IntoIterator<Item = Seat>>(seats: I) -> SeatSet {
        seats.into_iter().map(SeatSet::only).fold(SeatSet::EMPTY, SeatSet::union)
    }
}

/// One value for each seat.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct PerSeat<T>([T; Seat::MAX]);

impl<T> PerSeat<T> {
    pub fn from_fn(mut value: impl FnMut(Seat) -> T) -> PerSeat<T> {
        PerSeat(std::array::from_fn(|index| value(Seat(index as u8))))
    }
}

impl<T> Index<Seat> for PerSeat<T> {
    type Output = T;

    fn index(&self, seat: Seat) -> &T {
        &self.0[seat.index()]
    }
}

impl<T> IndexMut<Seat> for PerSeat<T> {
    fn index_mut(&mut self, seat: Seat) -> &mut T {
        &mut self.0[seat.index()]
    }
}

/// Every way to seat `players` at a board of `seats` so that they sit clockwise in this order.
pub(crate) fn seat_plans<T: Copy>(players: &[T], seats: usize) -> impl Iterator<Item = Vec<Option<T>>> {
    let taken = (0..1_u32 << seats).filter(|taken| taken.count_ones() as usize == players.len());
    taken.flat_map(move |taken| {
        (1..=players.len()).map(move |first| {
            let mut order = players.iter().copied().cycle().skip(first);
            (0..seats).map(|seat| (taken >> seat & 1 == 1).then(|| order.next()).flatten()).collect()
        })
    })
}
