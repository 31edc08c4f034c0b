//! The board and the table `[fields]` that follow from the steps of a log's fields.

use std::collections::BTreeMap;

use super::numbering::Steps;
use super::seats::Seats;
use super::tally::{commonest, tally};
use crate::engine::Board;
use crate::logs::{self, FieldNumbering, LoggedName, Numbering};

/// Names that count along the home: `H0`, `H1`, … or `-1`, `-2`, …
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Series {
    word: String,
    /// 1, or -1 where the numbers fall.
    direction: i64,
    /// The step that would have the number 0.
    origin: i64,
}

impl Series {
    /// The series that a name at a step may be in.
    fn through(name: &LoggedName, step: i64) -> impl Iterator<Item = Series> + use<> {
        let parts = match name {
            LoggedName::Number(number) => Some((String::new(), *number)),
            LoggedName::Word(name) => logs::numbered_word(name).map(|(word, number)| (word.to_owned(), number)),
        };
        let both = move |(word, number): (String, i64)| {
            [1, -1].map(|direction| Series { word: word.clone(), direction, origin: step - direction * number })
        };
        parts.into_iter().flat_map(both)
    }

    fn name(&self, step: i64) -> LoggedName {
        LoggedName::new(&format!("{}{}", self.word, self.direction * (step - self.origin)))
    }
}

/// The names that a log has for the fields after the track.
pub(super) struct Home {
    /// One for all under `None`, or each player's own.
    series: BTreeMap<Option<usize>, Series>,
    /// The names outside those, which stand for having arrived.
    goals: Vec<LoggedName>,
    /// The last step on the track, where the names show it.
    pub lap: Option<i64>,
}

impl Home {
    pub fn new(steps: &Steps) -> Home {
        let names_of = |player: Option<usize>| {
            steps.named.iter().filter(move |((own, _), _)| player.is_none_or(|player| player == *own))
        };
        let best = |player: Option<usize>| {
            let counts = tally(
                tally(names_of(player).map(|((_, name), &step)| (name, step)))
                    .into_keys()
                    .flat_map(|(name, step)| Series::through(name, step)),
            );
            counts.into_iter().max_by_key(|(series, count)| (*count, series.direction))
        };
        let is_in = |series: &Series, name: &LoggedName, step: i64| series.name(step) == *name;
        let own: BTreeMap<Option<usize>, (Series, usize)> =
            (0..steps.starts.len()).filter_map(|player| Some((Some(player), best(Some(player))?))).collect();
        let is_a_series = |(series, count): &(Series, usize)| *count > 1 || !series.word.is_empty();
        let is_shared =
            tally(steps.named.keys().map(|(_, name)| name)).values().filter(|&&players| players > 1).count() > 2;
        let are_own = tally(own.values().filter(|own| own.1 > 1).map(|(series, _)| series)).len() > 1
            || own.values().any(|(one, _)| {
                own.values().any(|(other, count)| {
                    *count > 1 && one.origin.abs_diff(other.origin) > 8 && one.origin.abs_diff(other.origin) % 10 == 0
                })
            });
        let series: BTreeMap<_, _> = match best(None).filter(is_a_series) {
            _ if are_own && !is_shared => own.into_iter().map(|(player, (series, _))| (player, series)).collect(),
            shared => shared.map(|(series, _)| (None, series)).into_iter().collect(),
        };
        let series_of = |player: usize| series.get(&Some(player)).or(series.get(&None));
        let (counted, others): (Vec<_>, Vec<_>) = steps
            .named
            .iter()
            .partition(|((player, name), step)| series_of(*player).is_some_and(|own| is_in(own, name, **step)));
        // A number that one move reaches, and that is not the last, is rather that move's fault.
        let last = counted.iter().map(|(_, step)| **step).max().unwrap_or(0);
        let is_goal = |name: &LoggedName, step: i64| {
            name.number().is_none() && Series::through(name, step).next().is_none() || step >= last.max(steps.last_step)
        };
        let players = tally(others.iter().filter(|((_, name), step)| is_goal(name, **step)).map(|((_, name), _)| name));
        let most = players.values().copied().max().unwrap_or(0);
        let goals = players
            .into_iter()
            .filter(|&(_, count)| count > 1 || most == 1)
            .map(|(name, _)| name.clone())
            .take(Board::MIN_ARM.into())
            .collect();
        let first = counted.iter().map(|(_, step)| **step).min();
        let lap = first.map(|first| match steps.numbering {
            Numbering::Board => (first - 1).clamp(steps.counted - 1, steps.counted),
            Numbering::Steps => steps.counted.min(first - 1).max(
                series
                    .values()
                    .filter(|own| own.direction == 1 && !own.word.is_empty())
                    .map(|own| own.origin - 1)
                    .max()
                    .unwrap_or(0)
                    .min(first - 1),
            ),
        });
        Home { series, goals, lap }
    }

    /// The table for a board with `len` home fields.
    pub fn fields(&self, steps: &Steps, seats: &Seats, len: u8) -> FieldNumbering {
        let lap = self.lap.unwrap_or(0);
        let row = |series: &Series| {
            let names = (1..=i64::from(len)).map(|number| series.name(lap + number));
            names.take_while(|name| !steps.yard.contains(name) && !self.goals.contains(name)).collect::<Vec<_>>()
        };
        let home = match self.series.get(&None) {
            Some(shared) if shared.name(lap + 1).is("h1", None) => Vec::new(),
            Some(shared) => vec![row(shared)],
            None if self.series.is_empty() => Vec::new(),
            None => (0..seats.players.len())
                .map(|seat| self.series_at(seats, seat).as_ref().map(row).unwrap_or_default())
                .collect(),
        };
        let start = match steps.starts.iter().flatten().min() {
            Some(&start) if steps.numbering == Numbering::Board => {
                steps.lowest
                    + (start - steps.lowest).rem_euclid((steps.counted / seats.players.len().max(1) as i64).max(1))
            }
            _ => steps.lowest,
        };
        FieldNumbering {
            numbering: steps.numbering,
            start,
            yard: steps.yard.clone(),
            home,
            goal_words: self.goals.clone(),
            ..FieldNumbering::default()
        }
    }

    /// A seat's own series. One whose home nobody reached gets the numbers that the other seats' lead to.
    fn series_at(&self, seats: &Seats, seat: usize) -> Option<Series> {
        let own = |seat: usize| self.series.get(&Some(seats.players[seat]?));
        let known: Vec<(i64, &Series)> =
            (0..seats.players.len()).filter_map(|seat| Some((seat as i64, own(seat)?))).collect();
        let strides = known.windows(2).map(|pair| (pair[1].1.origin - pair[0].1.origin) / (pair[1].0 - pair[0].0));
        let (first, series) = known
            .first()
            .filter(|(_, first)| known.iter().all(|(_, other)| other.word == first.word))
            .map_or((0, None), |&(at, series)| (at, Some(series)));
        own(seat).cloned().or_else(|| {
            Some(Series { origin: series?.origin + commonest(strides)?.0 * (seat as i64 - first), ..series?.clone() })
        })
    }
}
