//! Solves a small two-player game exactly, by value iteration over the library's public `Game`. It shares nothing
//! with the evaluator that it measures.

use std::collections::{HashMap, VecDeque};

use anyhow::{Context, Result};
use chacha20::ChaCha8Rng;
use chacha20::rand_core::{Rng, SeedableRng};
use chinczyk::{Die, Field, Game, Move, Rules, Seat, Status};
use serde_json::{Map, Value, json};

/// The iteration ends when no chance changes by more than this in a sweep.
const TOLERANCE: f32 = 3e-7;
/// One choice in this many of the sampled games is made at random.
const EXPLORATION: u32 = 4;

/// The states in which the first player has lost and won.
const LOST: u32 = 0;
const WON: u32 = 1;

/// A game, with all of the turn so far that a rule can depend on, but for `third-six=lose-last`.
#[derive(Clone)]
struct Node {
    game: Game,
    failed_tries: u8,
    sixes: u8,
    has_moved: bool,
}

pub struct Solution {
    rules: Rules,
    players: [Seat; 2],
    counts_sixes: bool,
    has_tries: bool,
    indices: HashMap<u64, u32>,
    /// The first player's chance in each state.
    chances: Vec<f32>,
}

impl Solution {
    /// `counts_sixes` and `has_tries` tell whether the rules need those parts of the turn.
    pub fn new(rules: &str, players: [Seat; 2], counts_sixes: bool, has_tries: bool) -> Result<Solution> {
        let (rules, indices, chances) = (rules.parse()?, HashMap::new(), vec![0.0, 1.0]);
        let mut solution = Solution { rules, players, counts_sixes, has_tries, indices, chances };
        // For each state: its index, whether the first player rolls, and for each face how many choices and which.
        let (mut states, mut counts, mut choices) = (Vec::new(), Vec::new(), Vec::new());
        // Breadth first, since each game carries its rolls so far.
        let mut open = VecDeque::new();
        solution.index_or_open(solution.start()?, &mut open);
        while let Some((index, node)) = open.pop_front() {
            states.push((index, node.game.due() == Some(players[0]), progress(&solution, &node), choices.len()));
            let mut count = [0_u8; 6];
            for (die, count) in Die::faces().zip(&mut count) {
                for (_, next) in solution.successors(&node, die) {
                    choices.push(solution.index_or_open(next, &mut open));
                    *count += 1;
                }
            }
            counts.push(count);
        }
        let mut states: Vec<_> = states.into_iter().zip(counts).collect();
        states.sort_by_key(|&((_, _, progress, _), _)| std::cmp::Reverse(progress));
        // Numbered in the order of the sweep, the states that are read lie near each other.
        let mut renumbered: Vec<u32> = (0..solution.chances.len() as u32).collect();
        for (new, &((old, ..), _)) in (2..).zip(&states) {
            renumbered[old as usize] = new;
        }
        for index in solution.indices.values_mut() {
            *index = renumbered[*index as usize];
        }
        let own = |&((.., first), counts): &((u32, bool, u16, usize), [u8; 6])| {
            &choices[first..][..counts.iter().sum::<u8>().into()]
        };
        let choices: Vec<_> = states.iter().flat_map(own).map(|&old| renumbered[old as usize]).collect();
        let states: Vec<_> = states.into_iter().map(|((_, is_first, ..), counts)| (is_first, counts)).collect();
        while sweep(&states, &choices, &mut solution.chances) > TOLERANCE {}
        Ok(solution)
    }

    /// Rolls at the start of a turn, from games of mostly best play: `count` with the chance and the luck, and as
    /// many with the chance after each of several moves. They have the form of `exact.jsonl`.
    pub fn sample(&self, count: usize) -> Result<Vec<Value>> {
        let mut random = ChaCha8Rng::seed_from_u64(1);
        let (mut places, mut decisions) = (Vec::new(), Vec::new());
        let mut node = self.start()?;
        let mut last_roller = None;
        while places.len() < count || decisions.len() < count {
            let seat = node.game.due().context("the game is over")?;
            let die = Die::new(1 + (random.next_u32() % 6) as u8).context("no such face")?;
            let own = |node: &Node| if seat == self.players[0] { self.chance(node) } else { 1.0 - self.chance(node) };
            let mut options = self.successors(&node, die);
            options.sort_by(|(_, one), (_, other)| own(other).total_cmp(&own(one)));
            if last_roller.replace(seat) != Some(seat) && random.next_u32() % 16 == 0 {
                let mut row = json!({
                    "rules": self.rules.to_string(),
                    "position": self.position(&node.game),
                    "seat": seat.default_label(),
                    "roll": format!("{die}:{}", spelled(options[0].0)),
                });
                if options.len() > 1 && decisions.len() < count && (places.len() == count || random.next_u32() % 2 == 0)
                {
                    let moves = options.iter().map(|(made, next)| (spelled(*made), json!(own(next))));
                    row["moves"] = moves.collect::<Map<_, _>>().into();
                    decisions.push(row);
                } else if places.len() < count {
                    row["chance"] = json!(own(&node));
                    row["luck"] = json!(own(&options[0].1) - own(&node));
                    places.push(row);
                }
            }
            let choice =
                if random.next_u32() % EXPLORATION == 0 { random.next_u32() as usize % options.len() } else { 0 };
            node = options.swap_remove(choice).1;
            if node.game.status() != Status::Unfinished {
                node = self.start()?;
                last_roller = None;
            }
        }
        Ok([places, decisions].concat())
    }

    fn start(&self) -> Result<Node> {
        Ok(Node { game: Game::new(&self.rules, self.players)?, failed_tries: 0, sixes: 0, has_moved: false })
    }

    fn successors(&self, node: &Node, die: Die) -> Vec<(Option<Move>, Node)> {
        let after = |made: Option<Move>| {
            let mut game = node.game.clone();
            game.play(die, made).ok()?;
            let goes_on = game.due() == node.game.due();
            let has_moved = goes_on && self.has_tries && (node.has_moved || made.is_some());
            let failed_tries = if goes_on && self.has_tries && !has_moved { (node.failed_tries + 1).min(3) } else { 0 };
            let sixes = if goes_on && self.counts_sixes && die.pips() == 6 { node.sixes + 1 } else { 0 };
            Some((made, Node { game, failed_tries, sixes, has_moved }))
        };
        node.game.legal_moves(die).into_iter().map(Some).chain([None]).filter_map(after).collect()
    }

    /// The key of a state in which the game goes on, or else the index of its end.
    fn key(&self, node: &Node) -> Result<u64, u32> {
        if node.game.status() != Status::Unfinished {
            return Err(if node.game.ranking()[0] == self.players[0] { WON } else { LOST });
        }
        let is_first = node.game.due() == Some(self.players[0]);
        // Having moved matters only to a player who might get tries.
        let is_track_empty =
            node.game.due().is_some_and(|seat| !node.game.pawns(seat).any(|at| matches!(at, Field::Track(_))));
        let (has_moved, failed_tries) = if is_track_empty { (node.has_moved, node.failed_tries) } else { (false, 0) };
        let turn = u64::from(is_first) << 5 | u64::from(has_moved) << 4 | u64::from(failed_tries << 2 | node.sixes);
        Ok(self.players.iter().fold(turn, |key, &seat| {
            let mut steps: Vec<_> = node.game.pawns(seat).map(|field| self.step(seat, field)).collect();
            steps.sort_unstable();
            steps.into_iter().fold(key, |key, step| key << 7 | u64::from(step))
        }))
    }

    /// A number that grows as a pawn goes on.
    fn step(&self, seat: Seat, field: Field) -> u8 {
        let track = self.rules.track_fields();
        let start = seat.index() as u8 * (track / self.rules.seats().count() as u8);
        match field {
            Field::Track(number) => (number + track - start - 1) % track + 1,
            Field::Home(number) => track + number,
            _ => 0,
        }
    }

    fn index_or_open(&mut self, node: Node, open: &mut VecDeque<(u32, Node)>) -> u32 {
        self.key(&node).map_or_else(
            |end| end,
            |key| {
                *self.indices.entry(key).or_insert_with(|| {
                    open.push_back((self.chances.len() as u32, node));
                    self.chances.push(0.5);
                    self.chances.len() as u32 - 1
                })
            },
        )
    }

    fn chance(&self, node: &Node) -> f32 {
        self.chances[self.key(node).map_or_else(|end| end, |key| self.indices[&key]) as usize]
    }

    fn position(&self, game: &Game) -> String {
        let entry =
            |seat: Seat| game.pawns(seat).fold(seat.default_label().to_owned(), |entry, at| format!("{entry} {at}"));
        self.players.map(entry).join(", ")
    }
}

fn progress(solution: &Solution, node: &Node) -> u16 {
    let steps = solution.players.iter().flat_map(|&seat| node.game.pawns(seat).map(move |at| solution.step(seat, at)));
    steps.map(u16::from).sum()
}

/// Returns the largest change.
fn sweep(states: &[(bool, [u8; 6])], mut choices: &[u32], chances: &mut [f32]) -> f32 {
    let mut change = 0.0_f32;
    for (index, &(is_first, counts)) in (2..).zip(states) {
        let mut sum = 0.0;
        for count in counts {
            let own =
                choices.split_off(..usize::from(count)).unwrap_or_default().iter().map(|&to| chances[to as usize]);
            sum += if is_first { own.fold(0.0, f32::max) } else { own.fold(1.0, f32::min) };
        }
        change = change.max((sum / 6.0 - std::mem::replace(&mut chances[index], sum / 6.0)).abs());
    }
    change
}

fn spelled(made: Option<Move>) -> String {
    made.map_or("-".to_owned(), |made| made.to_string())
}
