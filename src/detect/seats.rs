//! The order of the players, and the ways to seat them at a board.

use super::numbering::Steps;
use super::observed::Observed;
use super::tally::tally;
use crate::engine::{self, Seat, TurnOrder};
use crate::language;
use crate::logs::{self, LoggedName, Numbering};

const MAX_SEATINGS: usize = 48;

/// One way to seat the players.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Seats {
    /// The player in each seat, clockwise.
    pub players: Vec<Option<usize>>,
    pub order: TurnOrder,
}

impl Seats {
    /// The seatings that agree with the turns, and with the starts where fields show them, likeliest first.
    /// There is none if the players are too many.
    pub fn all(observed: &Observed, steps: &Steps) -> Vec<Seats> {
        // A name that is seen a few times among hundreds of rolls is a slip, and gets no seat.
        let is_long = observed.rolls.len() > 60 * observed.games().count();
        let rolls = tally(observed.rolls.iter().map(|roll| roll.player));
        let mut seated: Vec<usize> =
            rolls.into_iter().filter(|&(_, count)| count > 2 || !is_long).map(|(player, _)| player).collect();
        seated.sort_by_key(|&player| usual_seat(observed, player).unwrap_or(usize::MAX));
        if !(1..=Seat::MAX).contains(&seated.len()) {
            return Vec::new();
        }
        let (orders, is_on_board) = (orders(&seated), steps.has_fields() && steps.numbering == Numbering::Board);
        let against = |order: &Vec<usize>| turns_against(order, observed);
        let turn_order = orders.iter().min_by_key(|order| against(order)).unwrap_or(&seated);
        let least = against(turn_order);
        let mut found = Vec::new();
        for seats in [4, 6, 5, 3, 2]
            .into_iter()
            .filter(|&seats| seats >= seated.len() && (!is_on_board || steps.counted % seats as i64 == 0))
        {
            let arm = steps.counted / seats as i64;
            let first = steps
                .starts
                .iter()
                .flatten()
                .min()
                .map_or(0, |start| steps.lowest + (start - steps.lowest).rem_euclid(arm.max(1)));
            let agrees = |plan: &Vec<Option<usize>>| {
                (0..).zip(plan).all(|(seat, player)| {
                    player
                        .and_then(|player| steps.starts[player])
                        .is_none_or(|start| !is_on_board || start - first == seat * arm)
                })
            };
            for order in orders.iter().filter(|order| seats == 4 || is_on_board || against(order) == least) {
                for mut plan in engine::seat_plans(order, seats).filter(|plan| plan[0] == Some(order[0])) {
                    let is_even = (0..order.len()).all(|index| plan[index * seats / order.len()].is_some());
                    plan.rotate_right(usual_seat(observed, order[0]).filter(|&seat| seat < seats).unwrap_or(0));
                    let Some(players) = (0..seats).map(|by| [&plan[by..], &plan[..by]].concat()).find(agrees) else {
                        continue;
                    };
                    let is_clockwise = against(order) == least;
                    let order =
                        if is_clockwise { Some(TurnOrder::CLOCKWISE) } else { listed_order(&players, turn_order) };
                    let seating = order.map(|order| Seats { players, order });
                    found.extend(
                        seating.map(|own| ((!is_clockwise, seats != 4, !own.is_usual(observed), !is_even), own)),
                    );
                }
            }
        }
        found.sort_by_key(|&(rank, _)| rank);
        found.into_iter().map(|(_, seating)| seating).take(MAX_SEATINGS).collect()
    }

    fn is_usual(&self, observed: &Observed) -> bool {
        (0..)
            .zip(&self.players)
            .all(|(seat, player)| player.is_none_or(|player| usual_seat(observed, player) == Some(seat)))
    }

    /// What the log calls each seat. Empty seats get the colours that are left.
    pub fn names(&self, observed: &Observed) -> Vec<LoggedName> {
        let colour = |&player: &usize| language::colour_named(&observed.players[player].to_string());
        let mut taken: Vec<Seat> = self.players.iter().flatten().filter_map(colour).collect();
        let name = |(seat, player): (Seat, &Option<usize>)| {
            player.map(|player| observed.players[player].clone()).unwrap_or_else(|| {
                let free = [seat].into_iter().chain(Seat::all()).find(|colour| !taken.contains(colour)).unwrap_or(seat);
                taken.push(free);
                LoggedName::new(free.default_label())
            })
        };
        Seat::all().zip(&self.players).map(name).collect()
    }

    /// A profile's `seats` and `first_seat`. Players whose numbers are those of their seats need no list.
    pub fn for_profile(&self, observed: &Observed) -> (Vec<LoggedName>, i64) {
        let is_numbered = |&player: &usize| number(observed, player).is_some();
        match self.players.iter().flatten().all(is_numbered) && self.is_usual(observed) {
            true => (Vec::new(), first_seat(observed)),
            false => (self.names(observed), first_seat(observed)),
        }
    }
}

fn number(observed: &Observed, player: usize) -> Option<i64> {
    logs::player_number(&observed.players[player].to_string())
}

pub(super) fn first_seat(observed: &Observed) -> i64 {
    (0..observed.players.len()).all(|player| number(observed, player) != Some(0)).into()
}

/// The seat that a player's colour or number suggests.
fn usual_seat(observed: &Observed, player: usize) -> Option<usize> {
    let by_number = || usize::try_from(number(observed, player)? - first_seat(observed)).ok();
    language::colour_named(&observed.players[player].to_string()).map(Seat::index).or_else(by_number)
}

/// The setting `order` for players who sit as in `plan` and take turns as in `turns`.
fn listed_order(plan: &[Option<usize>], turns: &[usize]) -> Option<TurnOrder> {
    let seat_of = |player: &usize| Seat::new(plan.iter().position(|seated| *seated == Some(*player))?);
    let mut seats: Vec<Seat> = turns.iter().map(seat_of).collect::<Option<_>>()?;
    seats.extend(Seat::all().zip(plan).filter(|(_, player)| player.is_none()).map(|(seat, _)| seat));
    let first = seats.iter().position(|&seat| seat == Seat::RED)?;
    seats.rotate_left(first);
    TurnOrder::listing(&seats)
}

/// How often three turns in a row go against an order round the table. Only the first turns are looked at.
fn turns_against(order: &[usize], observed: &Observed) -> usize {
    let place = |player: usize| order.iter().position(|&seated| seated == player);
    let against = |game: &[super::observed::Roll]| {
        let mut turns: Vec<Option<usize>> = game.iter().take(40).map(|roll| place(roll.player)).collect();
        turns.dedup();
        let is_backwards = |three: &&[Option<usize>]| {
            three[0] != three[2] && (0..3).filter(|&at| three[at] < three[(at + 1) % 3]).count() < 2
        };
        turns.windows(3).filter(is_backwards).count()
    };
    observed.games().take(40).map(against).sum()
}

/// Every order round the table. Those nearest to `players` come first.
fn orders(players: &[usize]) -> Vec<Vec<usize>> {
    let mut orders = vec![players[..1].to_vec()];
    for &player in &players[1..] {
        let with_player =
            |order: Vec<usize>| (1..=order.len()).rev().map(move |at| [&order[..at], &[player], &order[at..]].concat());
        orders = orders.into_iter().flat_map(with_player).collect();
    }
    orders
}
