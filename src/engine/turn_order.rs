//! The order in which the seats take their turns.

use super::setting_values::{SettingType, SettingValue, list};
use super::{Seat, SeatSet};

/// Clockwise, or a list of seats: a hexadecimal digit for each, from 1, with the first seat in the lowest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct TurnOrder(u32);

impl TurnOrder {
    pub const CLOCKWISE: TurnOrder = TurnOrder(0);

    /// The order of `seats`, if they are two or more and all different.
    pub fn listing(seats: &[Seat]) -> Option<TurnOrder> {
        let is_valid = seats.len() > 1 && seats.iter().copied().collect::<SeatSet>().len() == seats.len();
        is_valid.then(|| TurnOrder(seats.iter().rev().fold(0, |digits, seat| digits << 4 | (seat.index() as u32 + 1))))
    }

    /// Each order of a board's seats but the clockwise one. Turns go round, so all begin with the first seat.
    pub(super) fn all_others(seats: SeatSet) -> impl Iterator<Item = TurnOrder> {
        let mut orders = vec![vec![Seat::RED]];
        for _ in 1..seats.len() {
            let longer = |order: &Vec<Seat>| {
                let left = seats.iter().filter(|seat| !order.contains(seat));
                left.map(|seat| [&order[..], &[seat]].concat()).collect::<Vec<_>>()
            };
            orders = orders.iter().flat_map(longer).collect();
        }
        orders.into_iter().skip(1).filter_map(|order| TurnOrder::listing(&order))
    }

    fn listed(self) -> impl Iterator<Item = Seat> + Clone {
        (0..Seat::MAX).map_while(move |place| (self.0 >> (4 * place) & 0xF).checked_sub(1)).map(|at| Seat::at(at as u8))
    }

    /// Whether this is an order of just these seats.
    pub(super) fn fits(self, seats: SeatSet) -> bool {
        self == TurnOrder::CLOCKWISE || self.listed().collect::<SeatSet>() == seats
    }

    /// `seats` as they take their turns.
    pub fn arrange(self, seats: SeatSet) -> impl Iterator<Item = Seat> + Clone {
        let clockwise = if self == TurnOrder::CLOCKWISE { seats } else { SeatSet::EMPTY };
        self.listed().chain(clockwise.iter()).filter(move |&seat| seats.contains(seat))
    }

    /// The one of `seats` whose turn follows that of `seat`, as a set: `seat` itself if it is alone.
    pub fn next_among(self, seats: SeatSet, seat: Seat) -> SeatSet {
        if self == TurnOrder::CLOCKWISE { seats.next_after(seat) } else { self.next_listed(seats, seat) }
    }

    #[inline(never)]
    fn next_listed(self, seats: SeatSet, seat: Seat) -> SeatSet {
        let mut coming = self.listed().chain(self.listed()).skip_while(|&listed| listed != seat).skip(1);
        coming.find(|&next| seats.contains(next)).map_or(SeatSet::EMPTY, SeatSet::only)
    }
}

impl SettingType for TurnOrder {
    const NAMED: &[TurnOrder] = &[TurnOrder::CLOCKWISE];

    /// Reads `1,4,2,3`.
    fn from_numbers(text: &str) -> Option<TurnOrder> {
        let seat = |number: &str| Seat::new(number.parse::<usize>().ok()?.checked_sub(1)?);
        TurnOrder::listing(&text.split(',').map(seat).collect::<Option<Vec<_>>>()?)
    }

    fn in_numbers(self) -> SettingValue {
        list(self.listed().map(|seat| seat.index() + 1))
    }
}
