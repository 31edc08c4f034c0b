//! The board and the table `[fields]` that follow from the steps of a log's fields.

use std::collections::BTreeMap;

use super::numbering::Steps;
use super::reading::FirstNumber;
use super::tally::{commonest, count_distinct, tally};
use crate::engine::Board;
use crate::logs::{self, FieldNumbering, LoggedName, Numbering};

const MAX_GOAL_NAMES: usize = 6;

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
#[derive(Clone, PartialEq)]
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
        let series = Home::find_series(steps);
        let series_of = |player: usize| series.get(&Some(player)).or(series.get(&None));
        let named = steps.named.iter().map(|((player, name), &step)| (series_of(*player), name, step));
        let (counted, others): (Vec<_>, Vec<_>) =
            named.partition(|&(own, name, step)| own.is_some_and(|own| own.name(step) == *name));
        // A number that one move reaches, and that is not the last, is rather that move's fault.
        let last = counted.iter().map(|&(.., step)| step).fold(steps.last_step, i64::max);
        let goals =
            others.iter().filter(|&&(_, name, step)| step >= last || Series::through(name, step).next().is_none());
        let mut goals = tally(goals.map(|&(_, name, _)| name.clone()));
        if goals.values().any(|&players| players > 1) {
            goals.retain(|_, &mut players| players > 1);
        }
        // A home that is numbered from 0 or 1 shows where the track ends, though no move may have ended there.
        let worded = series.values().filter(|own| own.direction == 1 && !own.word.is_empty());
        let by_number = worded.map(|own| own.origin - 1).max().unwrap_or(0);
        let lap = counted.iter().map(|&(.., step)| step - 1).min().map(|highest| match steps.numbering {
            Numbering::Board => highest.clamp(steps.counted - 1, steps.counted),
            Numbering::Steps => highest.min(steps.counted.max(by_number)),
        });
        Home { goals: goals.into_keys().take(MAX_GOAL_NAMES).collect(), series, lap }
    }

    /// The home whose numbers count up from `first`, whatever the moves suggest. It serves where few moves reach the
    /// home, or where they bounce back.
    pub fn counted_from(steps: &Steps, first: FirstNumber) -> Home {
        let by_moves = Home::new(steps);
        let series = |(player, name): &(usize, LoggedName)| Some((*player, Series::through(name, 0).next()?));
        let numbered: Vec<(usize, Series)> = steps.others.iter().filter_map(series).collect();
        let before = |player: usize, own: &Series| match first {
            FirstNumber::Round(digit) => -own.origin / 10 * 10 + digit - 1,
            FirstNumber::Lowest => {
                let alike = numbered.iter().filter(|(theirs, other)| (*theirs, &other.word) == (player, &own.word));
                alike.map(|(_, other)| -other.origin - 1).min().unwrap_or(0)
            }
        };
        let laps = steps
            .named
            .iter()
            .filter_map(|(key, step)| series(key).map(|(player, own)| step + own.origin + before(player, &own)));
        let lap = commonest(laps.filter(|lap| (lap - steps.counted).abs() <= 1)).map_or(steps.counted, |(lap, _)| lap);
        let own = |(player, own): &(usize, Series)| {
            (Some(*player), Series { origin: lap - before(*player, own), ..own.clone() })
        };
        let mut series: BTreeMap<_, _> = numbered.iter().map(own).collect();
        if count_distinct(series.values()) == 1 {
            series = series.into_values().map(|shared| (None, shared)).collect();
        }
        let goals = by_moves.goals.into_iter().filter(|name| Series::through(name, 0).next().is_none()).collect();
        Home { series, goals, lap: Some(lap) }
    }

    fn find_series(steps: &Steps) -> BTreeMap<Option<usize>, Series> {
        // The series with most of a player's names, or of everyone's, and how many those are.
        let best = |player: Option<usize>| {
            let own = steps.named.iter().filter(|((own, _), _)| player.is_none_or(|player| player == *own));
            let names = tally(own.map(|((_, name), &step)| (name, step))).into_keys();
            let counts = tally(names.flat_map(|(name, step)| Series::through(name, step)));
            counts.into_iter().max_by_key(|(series, count)| (*count, series.direction)).map(|best| (player, best))
        };
        let own: Vec<_> = (0..steps.starts.len()).filter_map(|player| best(Some(player))).collect();
        let are_many =
            count_distinct(own.iter().filter(|(_, (_, count))| *count > 1).map(|(_, (series, _))| series)) > 1;
        let shared_names = tally(steps.named.keys().map(|(_, name)| name)).into_values().filter(|&players| players > 1);
        // A single name that goes on counting the steps, such as `home56`, is the goal's.
        let is_worded = |series: &Series| !series.word.is_empty() && series.origin > Board::MIN_ARM.into();
        let shared = best(None).filter(|(_, (series, count))| *count > 1 || is_worded(series));
        let in_shared =
            |name: &LoggedName, step: i64| shared.as_ref().is_some_and(|(_, (series, _))| series.name(step) == *name);
        let sharers =
            steps.named.iter().filter(|((_, name), step)| in_shared(name, **step)).map(|((player, _), _)| player);
        let has_outsider = (1..own.len()).contains(&count_distinct(sharers));
        let chosen = if (are_many || has_outsider) && shared_names.count() <= 2 { own } else { Vec::from_iter(shared) };
        chosen.into_iter().map(|(player, (series, _))| (player, series)).collect()
    }

    /// The table for a board with `len` home fields, at which these players sit.
    pub fn fields(&self, steps: &Steps, players: &[Option<usize>], len: u8) -> FieldNumbering {
        let lap = self.lap.unwrap_or(0);
        let row = |series: Series| {
            let names = (1..=i64::from(len)).map(|number| series.name(lap + number));
            names.take_while(|name| !steps.yard.contains(name) && !self.goals.contains(name)).collect::<Vec<_>>()
        };
        let home = match self.series.get(&None) {
            Some(shared) if shared.name(lap + 1).is("h1", None) => Vec::new(),
            Some(shared) => vec![row(shared.clone())],
            None if self.series.is_empty() => Vec::new(),
            None => (0..players.len()).map(|seat| self.series_at(players, seat).map(row).unwrap_or_default()).collect(),
        };
        let (start, yard, goal_words) = (steps.first_start(players.len()), steps.yard.clone(), self.goals.clone());
        FieldNumbering { numbering: steps.numbering, start, yard, home, goal_words, ..FieldNumbering::default() }
    }

    /// A seat's own series. One whose home nobody reached gets the numbers that the other seats' lead to.
    fn series_at(&self, players: &[Option<usize>], seat: usize) -> Option<Series> {
        let own = |seat: usize| self.series.get(&Some(players[seat]?));
        let known: Vec<(i64, &Series)> =
            (0..players.len()).filter_map(|seat| Some((seat as i64, own(seat)?))).collect();
        let strides = known.windows(2).map(|pair| (pair[1].1.origin - pair[0].1.origin) / (pair[1].0 - pair[0].0));
        let &(first, series) = known.first()?;
        let stride = commonest(strides).filter(|_| known.iter().all(|(_, other)| other.word == series.word));
        let origin = stride.map(|(stride, _)| series.origin + stride * (seat as i64 - first));
        own(seat).cloned().or_else(|| Some(Series { origin: origin?, ..series.clone() }))
    }
}
