//! The order of the players, and the ways to seat them at a board.

use super::numbering::Steps;
use super::observed::{Observed, Roll};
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
    pub labels: Vec<String>,
    pub order: TurnOrder,
}

impl Seats {
    /// The seating that a profile lists.
    pub fn named(names: &[LoggedName], observed: &Observed) -> Seats {
        let player =
            |name: &LoggedName| observed.players.iter().position(|own| own.is(&name.to_string(), name.number()));
        let players = names.iter().map(player).collect();
        Seats { players, labels: logs::seat_labels(names), order: TurnOrder::CLOCKWISE }
    }

    /// The seatings that agree with the turns, and with the starts where fields show them, likeliest first.
    /// There is none if the players are too many.
    pub fn all(observed: &Observed, steps: &Steps) -> Vec<Seats> {
        // A name that is seen a few times among hundreds of rolls is a slip, and gets no seat.
        let mut rolls = tally(observed.rolls.iter().map(|roll| roll.player));
        rolls.retain(|_, &mut count| count > 2 || observed.rolls.len() <= 60 * observed.games().count());
        let mut seated: Vec<usize> = rolls.into_keys().collect();
        seated.sort_by_key(|&player| usual_seat(observed, player).unwrap_or(usize::MAX));
        if !(1..=Seat::MAX).contains(&seated.len()) {
            return Vec::new();
        }
        let mut orders: Vec<_> =
            orders(&seated).into_iter().map(|order| (turns_against(&order, observed), order)).collect();
        orders.sort_by_key(|&(against, _)| against);
        let (least, turn_order) = &orders[0];
        let is_on_board = steps.has_fields() && steps.numbering == Numbering::Board;
        let mut found = Vec::new();
        for count in [4, 6, 5, 3, 2].into_iter().filter(|&count| count >= seated.len()) {
            let agrees = |plan: &Vec<Option<usize>>| !is_on_board || steps.are_starts_of(plan);
            for (against, order) in orders.iter().filter(|(against, _)| count == 4 || is_on_board || against == least) {
                for mut plan in engine::seat_plans(order, count).filter(|plan| plan[0] == Some(order[0])) {
                    let is_even = (0..order.len()).all(|index| plan[index * count / order.len()].is_some());
                    plan.rotate_right(usual_seat(observed, order[0]).filter(|&seat| seat < count).unwrap_or(0));
                    if let Some(players) = (0..count).map(|by| [&plan[by..], &plan[..by]].concat()).find(agrees)
                        && let Some(order) = if against == least {
                            Some(TurnOrder::CLOCKWISE)
                        } else {
                            listed_order(&players, turn_order)
                        }
                    {
                        let own = Seats { players, labels: Vec::new(), order };
                        found.push(((against > least, count != 4, !own.is_usual(observed), !is_even), own));
                    }
                }
            }
        }
        found.sort_by_key(|&(rank, _)| rank);
        let all: Vec<Seats> = found.into_iter().map(|(_, seats)| seats).take(MAX_SEATINGS).collect();
        all.iter().map(|seats| seats.labelled_as(&all[0], observed)).collect()
    }

    /// A player keeps one label in every seating, since the records have it.
    fn labelled_as(&self, first: &Seats, observed: &Observed) -> Seats {
        let labels = logs::seat_labels(&first.names(observed));
        let label =
            |player: &Option<usize>| labels.get(first.players.iter().position(|own| own.is_some() && own == player)?);
        let taken: Vec<Seat> =
            self.players.iter().filter_map(|player| language::colour_named(label(player)?)).collect();
        let mut spare =
            Seat::all().filter(|colour| !taken.contains(colour)).map(|seat| seat.default_label().to_owned());
        let labels = self.players.iter().filter_map(|player| label(player).cloned().or_else(|| spare.next())).collect();
        Seats { labels, ..self.clone() }
    }

    fn is_usual(&self, observed: &Observed) -> bool {
        let mut seats = self.players.iter().enumerate();
        seats.all(|(seat, player)| player.is_none_or(|player| usual_seat(observed, player) == Some(seat)))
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

    /// Whether the players' numbers are those of their seats, so that a profile needs no list of them.
    pub fn are_numbered(&self, observed: &Observed) -> bool {
        self.players.iter().flatten().all(|&player| number(observed, player).is_some()) && self.is_usual(observed)
    }
}

fn number(observed: &Observed, player: usize) -> Option<i64> {
    logs::seat_number(&observed.players[player].to_string())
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
    let against = |game: &[Roll]| {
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
