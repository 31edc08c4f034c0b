//! How a log numbers its fields, from its moves alone: each field is as many steps from the start as the dice took.

use std::collections::{BTreeMap, BTreeSet};

use super::observed::{Observed, Roll, by_player};
use super::tally::{Share, commonest};
use super::yard;
use crate::engine::{Board, Seat};
use crate::logs::{self, Cue, LoggedName, Numbering};

/// How many fields of a player's pawns are remembered, where the log does not say which pawn left which.
const MAX_REMEMBERED: usize = 6;

/// The names of the home are learnt in rounds, since each may be reached from the one before.
const ROUNDS: usize = 3;

/// How strongly a player's moves say that a field is at a step.
type Votes = BTreeMap<(LoggedName, i64, usize), usize>;

const MAX_VOTES: usize = 600;

#[derive(Clone, Debug, Default)]
pub(super) struct Steps {
    pub numbering: Numbering,
    pub yard: Vec<LoggedName>,
    /// The number of each player's start, where it is seen.
    pub starts: Vec<Option<i64>>,
    /// The lowest number on the track. With steps, that is the start.
    pub lowest: i64,
    /// How many numbers are counted from there: the track's, or with steps all that follow each other.
    pub counted: i64,
    /// Whether moves are seen to pass from the track's last number to its first.
    pub wraps: bool,
    /// The step of each other field, for each player who stands on it.
    pub named: BTreeMap<(usize, LoggedName), i64>,
    /// The fields that are neither counted nor the yard, each with a player who stands on it.
    pub others: BTreeSet<(usize, LoggedName)>,
    /// The highest step that a move reaches by its die.
    pub last_step: i64,
    /// The steps from which moves go on further than their dice, once for each such move.
    pub jumps: Vec<i64>,
    /// For each of the observed rolls, whether its move is as long as its die.
    pub fits: Vec<bool>,
}

impl Steps {
    pub fn infer(observed: &Observed) -> Steps {
        // Each of the two tells the games from their beginning.
        let sources = [&observed.rolls[..], &observed.changes];
        let yard = yard::names(observed);
        let mut steps = Steps { starts: yard::starts(observed, &yard), yard, ..Steps::default() };
        steps.count_numbers(sources);
        let moves = sources.into_iter().flatten().filter(|roll| roll.changes_field());
        let fields = moves.flat_map(|roll| roll.from.iter().chain(&roll.to).map(|field| (roll.player, field)));
        steps.others =
            fields.filter(|(_, field)| steps.is_named(field)).map(|(player, field)| (player, field.clone())).collect();
        for _ in 0..ROUNDS {
            steps.learn_names(sources);
        }
        let (mut last_step, mut jumps) = (0, Vec::new());
        for rolls in sources {
            steps.follow(rolls, |roll, arrivals| {
                let reached = steps.destination(roll);
                last_step = last_step.max(reached.filter(|step| arrivals.contains(step)).unwrap_or(0));
                jumps.extend(arrivals.iter().filter(|&&step| arrivals.len() == 1 && reached > Some(step)));
            });
        }
        steps.last_step = last_step;
        steps.jumps = jumps;
        steps.fits = steps.fitting(&observed.rolls);
        steps
    }

    /// Settles whether numbers are steps or fields of the board, and how far they go.
    fn count_numbers(&mut self, sources: [&[Roll]; 2]) {
        let moves = sources.into_iter().flatten().filter(|roll| roll.changes_field());
        let fields = moves.flat_map(|roll| [&roll.from, &roll.to]).flatten().filter(|field| !self.yard.contains(field));
        let numbers: BTreeSet<i64> = fields.filter_map(LoggedName::number).collect();
        let mut starts: Vec<i64> = self.starts.iter().flatten().copied().collect();
        starts.sort_unstable();
        let shared = commonest(&starts).filter(|&(_, count)| 3 * count > 2 * starts.len()).map(|(start, _)| start);
        // Starts that are nearer than on any board are one, whose first moves are not all logged.
        let near = starts.first().filter(|&first| starts.iter().all(|start| start - first < 6));
        if let Some(&start) = shared.or(near)
            && numbers.range(0..start.max(0)).count() < 2
        {
            let next = |last: i64, &number: &i64| if (last..=last + 6).contains(&number) { number } else { last };
            self.numbering = Numbering::Steps;
            self.starts.fill(Some(start));
            self.lowest = start;
            self.counted = numbers.iter().fold(start, next) - start + 1;
            return;
        }
        let holds_starts = |track: &i64| {
            let has_arm =
                |arm: i64| starts.iter().all(|start| (start - starts[0]) % arm == 0 && start - starts[0] < *track);
            (2..=Seat::MAX as i64).any(|seats| track % seats == 0 && has_arm(track / seats))
        };
        let lengths: Vec<i64> = sources.into_iter().flat_map(|rolls| wrapped_lengths(rolls, &self.yard)).collect();
        // Where a move gives only one of its fields, a length may be that of another pawn's move.
        let is_sure = |roll: &Roll| roll.from.is_some() && roll.to.is_some();
        let are_sure = sources.into_iter().flatten().any(is_sure);
        let track = commonest(lengths.into_iter().filter(|track| are_sure || holds_starts(track)))
            .filter(|&(_, count)| count > 1);
        let arm = starts.windows(2).map(|pair| pair[1] - pair[0]).filter(|&gap| gap >= 6).min();
        // A few moves may miss the first fields, but not those that pass from the last.
        let unsure = 1..if track.is_some() { 7 } else { 100 };
        self.lowest = numbers.range(0..).next().copied().filter(|lowest| !unsure.contains(lowest)).unwrap_or(1);
        self.counted =
            track.map(|(track, _)| track).or(arm.map(|arm| arm * if arm > 17 { 2 } else { 4 })).unwrap_or(40);
        self.wraps = track.is_some();
    }

    /// The number of the first seat's start, on a board with this many seats.
    pub fn first_start(&self, seats: usize) -> i64 {
        let arm = (self.counted / seats.max(1) as i64).max(1);
        self.starts
            .iter()
            .flatten()
            .min()
            .map_or(self.lowest, |start| self.lowest + (start - self.lowest).rem_euclid(arm))
    }

    /// Whether the starts are where they would be with these players in the seats.
    pub fn are_starts_of(&self, players: &[Option<usize>]) -> bool {
        let (first, count) = (self.first_start(players.len()), players.len() as i64);
        let mut starts = (0..).zip(players).filter_map(|(seat, player)| Some((seat, self.starts[(*player)?]?)));
        self.counted % count == 0 && starts.all(|(seat, start)| start - first == seat * self.counted / count)
    }

    /// Takes the number before the lowest for the start.
    pub fn lower_start(&mut self) {
        self.lowest -= 1;
        self.counted += 1;
        self.last_step += 1;
        self.starts.fill(Some(self.lowest));
        self.named.values_mut().for_each(|step| *step += 1);
    }

    /// The observed moves with fields that are as long as their dice.
    pub fn moves_by_die(&self, observed: &Observed) -> Share {
        Share::of(observed.rolls.iter().zip(&self.fits).filter(|(roll, _)| roll.changes_field()).map(|(_, &fits)| fits))
    }

    pub fn has_fields(&self) -> bool {
        self.starts.iter().any(Option::is_some)
    }

    fn counted_number(&self, field: &LoggedName) -> Option<i64> {
        field.number().filter(|number| (self.lowest..self.lowest + self.counted).contains(number))
    }

    fn is_named(&self, field: &LoggedName) -> bool {
        self.counted_number(field).is_none() && !self.yard.contains(field)
    }

    /// The step of a field for a player, where the start is 1.
    fn step(&self, player: usize, field: &LoggedName) -> Option<i64> {
        match self.counted_number(field) {
            _ if self.yard.contains(field) => Some(0),
            Some(number) => Some((number - self.starts[player]?).rem_euclid(self.counted) + 1),
            None => self.named.get(&(player, field.clone())).copied(),
        }
    }

    /// The step that a move is said to reach, or that its die takes it to from its source.
    fn destination(&self, roll: &Roll) -> Option<i64> {
        match &roll.to {
            Some(to) => self.step(roll.player, to),
            None => self.step(roll.player, roll.from.as_ref()?).map(|step| if step == 0 { 1 } else { step + roll.die }),
        }
    }

    /// Calls `visit` for each roll, with the steps that its move may reach by its die.
    fn follow(&self, rolls: &[Roll], mut visit: impl FnMut(&Roll, &[i64])) {
        for game in rolls.chunk_by(|one, other| one.game == other.game) {
            let mut pawns: Vec<Vec<(Option<i64>, i64)>> = vec![Vec::new(); self.starts.len()];
            for roll in game {
                let own = &mut pawns[roll.player];
                let step_of = |field: &Option<LoggedName>| self.step(roll.player, field.as_ref()?);
                let by_pawn = own.iter().find(|(pawn, _)| pawn.is_some() && *pawn == roll.pawn).map(|&(_, step)| step);
                let unnamed = own.iter().filter(|(pawn, _)| pawn.is_none() || roll.pawn.is_none());
                let sources: Vec<i64> = match step_of(&roll.from).or(by_pawn) {
                    Some(step) => vec![step],
                    None if roll.from.is_some() && roll.to.is_some() => Vec::new(),
                    None => unnamed.map(|&(_, step)| step).chain([1]).collect(),
                };
                let arrivals: Vec<i64> =
                    sources.iter().map(|&step| if step == 0 { 1 } else { step + roll.die }).collect();
                visit(roll, &arrivals);
                let by_die = (arrivals.len() == 1).then(|| arrivals[0]);
                let arrived = step_of(&roll.to).or((roll.cue == Some(Cue::Enters)).then_some(1)).or(by_die);
                if roll.has_move()
                    && let Some(step) = arrived
                {
                    let is_left = |&(pawn, own): &(Option<i64>, i64)| {
                        if pawn.is_some() { pawn == roll.pawn } else { own + roll.die == step }
                    };
                    if let Some(index) = own.iter().position(is_left).or((own.len() >= MAX_REMEMBERED).then_some(0)) {
                        own.remove(index);
                    }
                    own.push((roll.pawn, step));
                }
            }
        }
    }

    /// Gives each field that is not counted the step that most moves onto it reach.
    fn learn_names(&mut self, sources: [&[Roll]; 2]) {
        let mut votes = Votes::new();
        let is_named = |field: &&LoggedName| self.is_named(field);
        for rolls in sources {
            let mut pending = BTreeMap::<(usize, usize), Vec<i64>>::new();
            self.follow(rolls, |roll, arrivals| {
                // Where moves have no destination, a field shows only when it is left.
                let pending = pending.entry((roll.game, roll.player)).or_default();
                let (field, steps) = if roll.to.is_some() { (&roll.to, arrivals) } else { (&roll.from, &pending[..]) };
                // A move within the home may have come back from its end, so it counts less.
                let weight: usize = if roll.from.as_ref().is_some_and(|from| !is_named(&from)) { 60 } else { 12 };
                for field in field.iter().filter(|field| roll.changes_field() && is_named(field)) {
                    for &step in steps.iter().filter(|&&step| step + 8 > self.counted) {
                        *votes.entry((field.clone(), step, roll.player)).or_default() +=
                            (if step >= self.counted { weight } else { weight / 2 }).div_ceil(steps.len());
                    }
                }
                if roll.to.is_none() && roll.from.is_some() {
                    pending.extend(arrivals.first().filter(|&&step| step >= self.counted));
                    pending.drain(..pending.len().saturating_sub(3));
                }
            });
        }
        let has_destinations = sources.into_iter().flatten().any(|roll| roll.to.is_some());
        self.named = best_steps(&votes, has_destinations);
    }

    fn fitting(&self, rolls: &[Roll]) -> Vec<bool> {
        let mut finishing: Vec<i64> = Vec::new();
        self.follow(rolls, |roll, arrivals| {
            finishing.extend(arrivals.iter().filter(|_| roll.cue == Some(Cue::Finishes)))
        });
        let goal = commonest(finishing.into_iter().filter(|&step| step >= self.last_step)).map(|(step, _)| step);
        let (last, mut fits) = (goal.unwrap_or(self.last_step), Vec::new());
        self.follow(rolls, |roll, arrivals| {
            let step = if roll.to.is_none() && roll.cue == Some(Cue::Finishes) { goal } else { self.destination(roll) };
            // A pawn may enter, or come back from the end of the home.
            let is_other_way =
                |step: i64| (step == 1 && roll.die == 6) || (step < last && arrivals.contains(&(2 * last - step)));
            fits.push(step.is_some_and(|step| arrivals.contains(&step) || is_other_way(step)));
        });
        fits
    }
}

/// The step with most votes for each field of each player. A player's own votes count twice, since each may have
/// other names. Without destinations the votes are weak, so a field also gets those of the fields numbered near it.
fn best_steps(votes: &Votes, has_destinations: bool) -> BTreeMap<(usize, LoggedName), i64> {
    let numbered =
        |(field, step, player): &(LoggedName, i64, usize)| (logs::pawn_number(&field.to_string()), *step, *player);
    let votes: Vec<_> = votes.iter().take(MAX_VOTES).map(|(key, &count)| (&key.0, numbered(key), count)).collect();
    let mut named = BTreeMap::new();
    for &(field, (number, _, player), _) in &votes {
        let mut steps = BTreeMap::<i64, usize>::new();
        for &(other, (other_number, step, voter), count) in &votes {
            let near = number
                .zip(other_number)
                .map(|(own, other)| own - other)
                .filter(|gap| !has_destinations && gap.abs() < 8);
            if let Some(gap) = near.or((field == other).then_some(0)) {
                *steps.entry(step + gap).or_default() += count << usize::from(voter == player);
            }
        }
        let best = steps.into_iter().rev().max_by_key(|&(_, count)| count);
        named.extend(best.map(|(step, _)| ((player, field.clone()), step)));
    }
    named
}

/// For each move that ends on a lower number than it began, the length of the track that would explain it.
fn wrapped_lengths(rolls: &[Roll], yard: &[LoggedName]) -> Vec<i64> {
    let mut lengths = Vec::new();
    for moves in by_player(rolls) {
        for (index, roll) in moves.iter().enumerate() {
            let earlier = moves[..index].iter().rev().filter(|last| last.pawn == roll.pawn);
            let arrival = |last: &&Roll| last.numbers()[1].or(last.numbers()[0].map(|from| from + last.die));
            let reached = earlier.take(if roll.pawn.is_some() { 1 } else { 4 }).filter_map(arrival);
            match roll.numbers() {
                _ if roll.from.as_ref().is_some_and(|from| yard.contains(from)) => {}
                [Some(from), Some(to)] if to < from => lengths.push(from + roll.die - to),
                [None, Some(to)] if to <= roll.die && roll.from.is_none() => {
                    lengths.extend(reached.map(|from| from + roll.die - to))
                }
                [Some(from @ ..=6), None] => lengths.extend(reached.map(|last| last - from)),
                _ => {}
            }
        }
    }
    lengths.retain(|length| (12..=Board::MAX_TRACK.into()).contains(length));
    lengths
}
