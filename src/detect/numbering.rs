//! How a log numbers its fields, from its moves alone: each field is as many steps from the start as the dice took.

use std::collections::{BTreeMap, BTreeSet};

use super::observed::{Observed, Roll};
use super::tally::{Share, commonest};
use crate::engine::Board;
use crate::logs::{self, Cue, LoggedName, Numbering};

/// How many fields of a player's pawns are remembered, where the log does not say which pawn left which.
const MAX_REMEMBERED: usize = 6;

/// The names of the home are learnt in rounds, since each may be reached from the one before.
const ROUNDS: usize = 3;

/// For a field and a step, how strongly each player's moves say that they are the same.
type Votes = BTreeMap<(LoggedName, i64), BTreeMap<usize, usize>>;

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
    /// The highest step that a move reaches by its die.
    pub last_step: i64,
    /// For each of the observed rolls, whether its move is as long as its die.
    pub fits: Vec<bool>,
}

impl Steps {
    pub fn infer(observed: &Observed) -> Steps {
        // Each of the two tells the games from their beginning.
        let sources = [&observed.rolls[..], &observed.changes];
        let moves = || sources.into_iter().flatten().filter(|roll| roll.changes_field());
        let yard = yard_names(observed);
        let starts = starts(sources, &yard, observed.players.len());
        let known: Vec<i64> = starts.iter().flatten().copied().collect();
        let (mut start, mut sharing) = commonest(known.iter().copied()).unwrap_or((1, 0));
        // Starts that are nearer than on any board are one, whose first moves are not all logged.
        if let Some((&lowest, &highest)) = known.iter().min().zip(known.iter().max())
            && highest - lowest < 6
            && 3 * sharing <= 2 * known.len()
        {
            start = lowest;
            sharing = known.len();
        }
        let fields = moves().flat_map(|roll| [&roll.from, &roll.to]).flatten().filter(|field| !yard.contains(field));
        let numbers: BTreeSet<i64> = fields.filter_map(LoggedName::number).collect();
        let mut steps = Steps { yard, starts, ..Steps::default() };
        if 3 * sharing > 2 * known.len() && numbers.range(0..start.max(0)).count() < 2 {
            let last = numbers
                .iter()
                .fold(start, |last, &number| if (last..=last + 6).contains(&number) { number } else { last });
            steps.starts.fill(Some(start));
            (steps.numbering, steps.lowest, steps.counted) = (Numbering::Steps, start, last - start + 1);
        } else {
            steps.lowest =
                numbers.range(0..).next().map_or(1, |&lowest| if (1..100).contains(&lowest) { 1 } else { lowest });
            let track = commonest(sources.into_iter().flat_map(wrapped_lengths)).filter(|&(_, count)| count > 1);
            let arm =
                known.iter().flat_map(|one| known.iter().map(move |other| other - one)).filter(|&gap| gap >= 6).min();
            let by_starts = arm.map(|arm| if arm > 17 { 2 * arm } else { 4 * arm });
            steps.counted = track.map(|(track, _)| track).or(by_starts).unwrap_or(40);
            steps.wraps = track.is_some();
        }
        for _ in 0..ROUNDS {
            steps.learn_names(sources);
        }
        let mut last_step = 0;
        for rolls in sources {
            steps.follow(rolls, |roll, arrivals| {
                let step = match (&roll.from, &roll.to) {
                    (_, Some(to)) => steps.step(roll.player, to).filter(|step| arrivals.contains(step)),
                    (Some(from), None) => steps.step(roll.player, from).and(arrivals.first().copied()),
                    (None, None) => None,
                };
                last_step = last_step.max(step.unwrap_or(0));
            });
        }
        steps.last_step = last_step;
        steps.fits = steps.fitting(&observed.rolls);
        steps
    }

    /// Takes the number before the lowest for the start.
    pub fn lower_start(&mut self) {
        self.lowest -= 1;
        self.counted += 1;
        self.last_step += 1;
        self.starts.fill(Some(self.lowest));
        self.named.values_mut().for_each(|step| *step += 1);
    }

    pub fn has_fields(&self) -> bool {
        self.starts.iter().any(Option::is_some)
    }

    /// The step of a field for a player, where the start is 1.
    pub fn step(&self, player: usize, field: &LoggedName) -> Option<i64> {
        match field.number().filter(|number| (self.lowest..self.lowest + self.counted).contains(number)) {
            _ if self.yard.contains(field) => Some(0),
            Some(number) => Some((number - self.starts[player]?).rem_euclid(self.counted) + 1),
            None => self.named.get(&(player, field.clone())).copied(),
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
                let sources: Vec<i64> = match step_of(&roll.from).or(by_pawn) {
                    Some(step) => vec![step],
                    None if roll.from.is_some() && roll.to.is_some() => Vec::new(),
                    None => own
                        .iter()
                        .filter(|(pawn, _)| pawn.is_none() || roll.pawn.is_none())
                        .map(|&(_, step)| step)
                        .chain([1])
                        .collect(),
                };
                let arrivals: Vec<i64> =
                    sources.iter().map(|&step| if step == 0 { 1 } else { step + roll.die }).collect();
                visit(roll, &arrivals);
                let by_die = (arrivals.len() == 1).then(|| arrivals[0]);
                let arrived = step_of(&roll.to).or((roll.cue == Some(Cue::Enters)).then_some(1)).or(by_die);
                if let Some(step) = arrived.filter(|_| roll.has_move()) {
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
        let is_counted = |field: &LoggedName| {
            field.number().is_some_and(|number| (self.lowest..self.lowest + self.counted).contains(&number))
        };
        for rolls in sources {
            let mut pending = BTreeMap::<(usize, usize), Vec<i64>>::new();
            self.follow(rolls, |roll, arrivals| {
                // Where moves have no destination, a field shows only when it is left.
                let pending = pending.entry((roll.game, roll.player)).or_default();
                let (field, steps) = if roll.to.is_some() { (&roll.to, arrivals) } else { (&roll.from, &pending[..]) };
                if let Some(field) = field
                    .as_ref()
                    .filter(|field| roll.changes_field() && !is_counted(field) && !self.yard.contains(field))
                {
                    // A move within the home may have come back from its end.
                    let weight = if roll.to.is_some() && roll.from.as_ref().is_some_and(is_counted) { 60 } else { 12 };
                    for &step in steps.iter().filter(|&&step| step + 8 > self.counted) {
                        *votes.entry((field.clone(), step)).or_default().entry(roll.player).or_default() +=
                            weight / steps.len().min(12);
                    }
                }
                if roll.to.is_none() && roll.from.is_some() {
                    pending.extend(arrivals.first().filter(|&&step| step >= self.counted));
                    pending.drain(..pending.len().saturating_sub(3));
                }
            });
        }
        if sources.into_iter().flatten().all(|roll| roll.to.is_none()) {
            votes = pooled(&votes);
        }
        // A player's own votes count twice, since each may have other names, or the same ones for other fields.
        let mut best = BTreeMap::<(usize, LoggedName), (usize, i64)>::new();
        for ((field, step), players) in &votes {
            let all: usize = players.values().sum();
            for (&player, own) in players {
                let known = best.entry((player, field.clone())).or_default();
                *known = if all + own > known.0 { (all + own, *step) } else { *known };
            }
        }
        self.named = best.into_iter().map(|(key, (_, step))| (key, step)).collect();
    }

    fn fitting(&self, rolls: &[Roll]) -> Vec<bool> {
        let mut finishing = Vec::new();
        self.follow(rolls, |roll, arrivals| {
            finishing.extend(arrivals.iter().filter(|&&step| roll.cue == Some(Cue::Finishes) && step >= self.last_step))
        });
        let goal = commonest(finishing).map(|(step, _): (i64, usize)| step);
        let mut fits = Vec::new();
        self.follow(rolls, |roll, arrivals| {
            let step = match (&roll.to, roll.cue) {
                (Some(to), _) => self.step(roll.player, to),
                (None, Some(Cue::Finishes)) => goal,
                (None, _) => {
                    roll.from.as_ref().and_then(|from| self.step(roll.player, from)).map(|step| step + roll.die)
                }
            };
            // A pawn may enter, or come back from the end of the home.
            let last = goal.unwrap_or(self.last_step);
            let is_reached = |step: i64| {
                arrivals.contains(&step)
                    || (step == 1 && roll.die == 6)
                    || (step < last && arrivals.contains(&(2 * last - step)))
            };
            fits.push(step.is_some_and(is_reached));
        });
        fits
    }
}

/// The votes, with those for each field given also to the others that count on from it.
fn pooled(votes: &Votes) -> Votes {
    const MAX_VOTES: usize = 400;
    let mut pooled = Votes::new();
    let number = |field: &LoggedName| logs::pawn_number(&field.to_string());
    for ((field, _), players) in votes.iter().take(MAX_VOTES) {
        for ((other, step), counts) in votes.iter().take(MAX_VOTES) {
            let distance = number(field).zip(number(other)).map(|(own, other)| own - other);
            let Some(distance) = distance.filter(|distance| distance.abs() < 8).or((field == other).then_some(0))
            else {
                continue;
            };
            for &player in players.keys() {
                *pooled.entry((field.clone(), step + distance)).or_default().entry(player).or_default() +=
                    counts.values().sum::<usize>();
            }
        }
    }
    pooled
}

/// Each player's moves in each game.
fn by_player(rolls: &[Roll]) -> impl Iterator<Item = Vec<&Roll>> {
    let mut moves = BTreeMap::<_, Vec<&Roll>>::new();
    rolls
        .iter()
        .filter(|roll| roll.changes_field())
        .for_each(|roll| moves.entry((roll.game, roll.player)).or_default().push(roll));
    moves.into_values()
}

fn is_by_die(roll: &Roll) -> bool {
    roll.from
        .as_ref()
        .and_then(LoggedName::number)
        .is_some_and(|from| Some(from + roll.die) == roll.to.as_ref().and_then(LoggedName::number))
}

/// The names of the yard: fields that pawns leave without having come there, and always for the same one.
pub(super) fn yard_names(observed: &Observed) -> Vec<LoggedName> {
    const MAX_NAMES: usize = 24;
    let rolls = if observed.rolls.iter().any(Roll::changes_field) { &observed.rolls } else { &observed.changes };
    let (mut left, mut waited) = (BTreeSet::new(), Vec::new());
    for moves in by_player(rolls) {
        let mut arrived = BTreeSet::new();
        for (index, roll) in moves.iter().enumerate() {
            let is_unexplained = if roll.to.is_some() {
                !is_by_die(roll) && !arrived.contains(&roll.from)
            } else {
                index == 0 || roll.die == 6
            };
            left.extend(roll.from.as_ref().filter(|_| is_unexplained));
            arrived.insert(&roll.to);
        }
        // Where moves have no source, a player who cannot enter may be said to stay in the yard.
        waited.extend(moves[0].to.as_ref().filter(|_| {
            moves[0].from.is_none()
                && moves.get(1).is_some_and(|next| next.to == moves[0].to && next.die != 6 && moves[0].die != 6)
        }));
    }
    let leads_out = |field: &&LoggedName| {
        let moves = || rolls.iter().filter(|roll| roll.changes_field() && roll.from.as_ref() == Some(field));
        let targets = super::tally::predictable(moves().map(|roll| (roll.player, &roll.to)));
        let enters = Share::of(moves().map(|roll| roll.die == 6 || roll.die == 1));
        let is_outside = field.number().is_none_or(|number| number <= 0);
        let is_early = |roll: &Roll| {
            rolls
                .iter()
                .find(|first| first.changes_field() && first.player == roll.player)
                .is_some_and(|first| first.to == roll.to || first.from == roll.to)
        };
        match moves().any(|roll| roll.to.is_some()) {
            true => {
                targets.reaches(70)
                    && !Share::of(moves().map(is_by_die)).reaches(70)
                    && (Share::of(moves().take(8).map(is_early)).reaches(50) || (enters.all > 3 && enters.agrees()))
            }
            false => {
                (enters.agrees() && (enters.all > 3.max(rolls.len() / 50) || is_outside))
                    || (is_outside
                        && field.number() != Some(0)
                        && 12 * enters.all > left.len()
                        && moves().next().is_some_and(|roll| by_player(rolls).any(|own| own[0].from == roll.from)))
            }
        }
    };
    let waited = commonest(waited).filter(|&(_, count)| count > 1).map(|(field, _)| field);
    let names: BTreeSet<&LoggedName> = left
        .iter()
        .copied()
        .take(8 * MAX_NAMES)
        .filter(leads_out)
        .take(MAX_NAMES)
        .chain(waited)
        .chain(&observed.waiting)
        .collect();
    names.into_iter().cloned().collect()
}

/// Each player's start: the number that their moves most often come to, or from, without an earlier one to explain it.
fn starts(sources: [&[Roll]; 2], yard: &[LoggedName], players: usize) -> Vec<Option<i64>> {
    let mut votes = vec![Vec::new(); players];
    for moves in sources.into_iter().flat_map(by_player) {
        let mut arrived = BTreeSet::new();
        let on_track = |field: &Option<LoggedName>| field.as_ref().filter(|field| !yard.contains(field))?.number();
        for roll in moves {
            let (from, to, weight) = (on_track(&roll.from), on_track(&roll.to), if arrived.is_empty() { 3 } else { 1 });
            let enters = roll.cue == Some(Cue::Enters) || roll.from.as_ref().is_some_and(|from| yard.contains(from));
            let own: &mut Vec<i64> = &mut votes[roll.player];
            match (from, to) {
                (_, Some(to)) if enters => own.extend([to; 12]),
                (Some(from), _) if !arrived.contains(&from) && (to.is_none() || is_by_die(roll)) => {
                    own.extend(vec![from; 2 * weight])
                }
                // It is an entering, or the first move of a pawn whose entering is not logged.
                (None, Some(to)) if roll.from.is_none() && !arrived.contains(&(to - roll.die)) => {
                    own.extend(
                        vec![to; 2 * weight + usize::from(roll.die == 6)]
                            .into_iter()
                            .chain(vec![to - roll.die; 2 * weight]),
                    );
                }
                _ => {}
            }
            arrived.extend(to.or(from.map(|from| from + roll.die)));
        }
    }
    votes.into_iter().map(|own| commonest(own).map(|(start, _)| start)).collect()
}

/// For each move that ends on a lower number than it began, the length of the track that would explain it.
fn wrapped_lengths(rolls: &[Roll]) -> Vec<i64> {
    let mut lengths = Vec::new();
    for moves in by_player(rolls) {
        let number = |field: &Option<LoggedName>| field.as_ref()?.number();
        let arrival = |roll: &Roll| number(&roll.to).or(number(&roll.from).map(|from| from + roll.die));
        for (index, roll) in moves.iter().enumerate() {
            let earlier = moves[..index]
                .iter()
                .rev()
                .filter(|last| last.pawn == roll.pawn)
                .take(if roll.pawn.is_some() { 1 } else { 4 });
            let last = earlier.filter_map(|last| arrival(last));
            match (number(&roll.from), number(&roll.to)) {
                (Some(from), Some(to)) => lengths.extend((to <= 6).then_some(from + roll.die - to)),
                (None, Some(to)) if to <= roll.die && roll.from.is_none() => {
                    lengths.extend(last.map(|from| from + roll.die - to))
                }
                (Some(from), None) if from <= 6 => lengths.extend(last.map(|reached| reached - from)),
                _ => {}
            }
        }
    }
    lengths.retain(|length| (12..=Board::MAX_TRACK.into()).contains(length));
    lengths
}
