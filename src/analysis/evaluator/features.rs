//! Each player's features in a position: the race, the dangers, the shots and the blocks.

use std::array::from_fn;

use arrayvec::ArrayVec;
use wide::f32x8;

use super::duel::{DuelTable, WHOLE_WAY};
use super::race::{self, RaceTable, Steps, TurnsLeft};
use crate::engine::{Die, GameState, IllegalMove, Seat, Step};

/// The players who can take the next place, in the order in which they will roll.
pub(super) type PositionFeatures = ArrayVec<PlayerFeatures, { Seat::MAX }>;

/// Dangers, threats and stakes are in turns. A danger is to this player, and a threat is by this player.
pub(super) struct PlayerFeatures {
    pub seat: Seat,
    pub steps: Steps,
    /// How many pawns are in the yard, and how many are in the yard or on the track.
    pub in_yard: usize,
    pub outside_home: usize,
    pub left: TurnsLeft,
    /// The part of those turns that is a guess at the wait for a capture, if the home needs one: half a lap.
    delay: f32,
    pub has_tries: bool,
    /// The share of a round until the player rolls.
    pub wait: f32,
    /// A rough guess at the player's chance, by which the others weigh what happens to this player.
    pub weight: f32,
    pub danger_from_track: f32x8,
    pub danger_from_yards: f32x8,
    pub danger_to_leader: f32x8,
    /// The part of the danger on the whole way that concerns pawns which stand together.
    pub danger_to_pairs: f32,
    pub threat: f32x8,
    pub shots_taken: Shots,
    pub shots_of_roller: Shots,
    pub shots_given: Shots,
    /// The share of rolls that the player's pawns cannot make past others, and the same that they deny to opponents.
    pub blocked: f32,
    pub blocking: f32,
}

/// The captures that the next roll would allow.
#[derive(Clone, Copy, Default)]
pub(super) struct Shots {
    pub likelihood: f32,
    pub turns: f32,
}

impl Shots {
    fn add_face(&mut self, stake: f32) {
        self.likelihood += 1.0 / 6.0;
        self.turns += stake / 6.0;
    }
}

impl PlayerFeatures {
    fn new(state: &GameState, seat: Seat, race: &RaceTable) -> PlayerFeatures {
        let steps = race::sorted_steps(state.position(), seat);
        let mut left = race.turns_left(&steps);
        let delay = if state.needs_capture(seat) { f32::from(state.board().lap().0) / 2.0 * race.pace } else { 0.0 };
        left.mean += delay;
        let nearness = 1.0 / ((left.mean + 2.0) * (left.mean + 2.0));
        PlayerFeatures {
            seat,
            in_yard: steps.iter().filter(|&&step| step == Step::YARD).count(),
            outside_home: steps.iter().filter(|&&step| !state.board().is_home(step)).count(),
            steps,
            left,
            delay,
            has_tries: state.would_have_tries(seat),
            wait: 0.0,
            weight: nearness * nearness,
            danger_from_track: f32x8::ZERO,
            danger_from_yards: f32x8::ZERO,
            danger_to_leader: f32x8::ZERO,
            danger_to_pairs: 0.0,
            threat: f32x8::ZERO,
            shots_taken: Shots::default(),
            shots_of_roller: Shots::default(),
            shots_given: Shots::default(),
            blocked: 0.0,
            blocking: 0.0,
        }
    }

    pub fn track_steps(&self) -> &[Step] {
        &self.steps[self.in_yard..self.outside_home]
    }

    /// The turns that the player loses with the pawn on `step`.
    pub fn stake(&self, step: Step, race: &RaceTable) -> f32 {
        let mut steps = self.steps;
        if steps.contains(&race::tabled(step)) {
            let behind = steps.iter().filter(|own| own.0 < race::tabled(step).0).count();
            steps = from_fn(|nth| if nth == 0 { Step::YARD } else { self.steps[nth - usize::from(nth <= behind)] });
        }
        self.turns_lost(&steps, race)
    }

    /// The turns that the player loses if the pawns stand on `steps` instead.
    pub fn turns_lost(&self, steps: &Steps, race: &RaceTable) -> f32 {
        race.turns_left(steps).mean + self.delay - self.left.mean
    }

    /// An opponent's share of the weight of all this player's opponents.
    pub fn opponent_weight(&self, opponent: &PlayerFeatures) -> f32 {
        opponent.weight / (1.0 - self.weight).max(opponent.weight)
    }
}

/// Fills `all` with the features of a game in which one player is due.
pub(super) fn extract(state: &GameState, race: &RaceTable, duels: &DuelTable, all: &mut PositionFeatures) {
    let order = std::iter::successors(state.due().single(), |&seat| state.next_after(seat).single());
    all.extend(order.take(state.racing().len()).map(|seat| PlayerFeatures::new(state, seat, race)));
    let total: f32 = all.iter().map(|player| player.weight).sum();
    for (index, player) in all.iter_mut().enumerate() {
        player.wait = index as f32 / state.racing().len() as f32;
        player.weight /= total;
    }
    for attacker in 0..all.len() {
        let mut faces = 0;
        for victim in (0..all.len()).filter(|&victim| victim != attacker) {
            faces |= add_duels(all, attacker, victim, duels);
        }
        for die in Die::faces().filter(|die| faces >> die.pips() & 1 == 1) {
            add_shot(state, all, attacker, die, race);
        }
        if state.has_obstacles() {
            add_obstacles(state, all, attacker);
        }
    }
}

/// Returns a bit for each number of pips with which the attacker may be able to capture.
fn add_duels(all: &mut PositionFeatures, attacker: usize, victim: usize, duels: &DuelTable) -> u8 {
    let (attacking, attacked) = (&all[attacker], &all[victim]);
    // The pawns in a yard come out one by one, and those on the track share the rolls.
    let waiting = [0.0, 1.0, 1.5, 1.8, 2.0][attacking.in_yard] * if attacking.has_tries { 1.5 } else { 1.0 };
    let running = [0.0, 1.0, 0.85, 0.75, 0.65][attacking.track_steps().len()];
    let (mut from_track, mut from_yard, mut to_leader) = (f32x8::ZERO, f32x8::ZERO, f32x8::ZERO);
    let (mut to_pairs, mut faces, mut behind) = (0.0, 0, None);
    for &step in &attacked.steps[..attacked.outside_home] {
        let (dangers, shots) = duels.against(attacked.seat, step, attacking.seat);
        let mut danger = f32x8::ZERO;
        for from in attacking.track_steps() {
            danger += dangers[usize::from(from.0)];
            faces |= shots[usize::from(from.0)];
        }
        faces |= if attacking.in_yard > 0 { shots[0] } else { 0 };
        danger *= running;
        from_track += danger;
        from_yard += dangers[0] * waiting;
        to_leader = danger + dangers[0] * waiting;
        if behind.replace(step) == Some(step) && step != Step::YARD {
            to_pairs += to_leader.to_array()[WHOLE_WAY];
        }
    }
    let weight = attacking.opponent_weight(attacked);
    all[attacker].threat += (from_track + from_yard) * weight;
    let attacked = &mut all[victim];
    attacked.danger_from_track += from_track;
    attacked.danger_from_yards += from_yard;
    attacked.danger_to_leader += to_leader;
    attacked.danger_to_pairs += to_pairs;
    faces
}

/// Adds the capture that the attacker gains most from with a die, if the engine allows any.
fn add_shot(state: &GameState, all: &mut PositionFeatures, attacker: usize, die: Die, race: &RaceTable) {
    let mut best: Option<(usize, f32, f32)> = None;
    for made in state.legal_moves(all[attacker].seat, die) {
        for (seat, pawn) in made.captured.not_of(made.seat).iter() {
            let Some(victim) = all.iter().position(|player| player.seat == seat) else { continue };
            let lost = made.captured.of(seat).len() as f32;
            let stake = lost * all[victim].stake(state.position().step(seat, pawn), race);
            let gain = stake * all[attacker].opponent_weight(&all[victim]);
            if best.is_none_or(|(_, _, best_gain)| gain > best_gain) {
                best = Some((victim, stake, gain));
            }
        }
    }
    if let Some((victim, stake, gain)) = best {
        all[attacker].shots_given.add_face(gain);
        all[victim].shots_taken.add_face(stake);
        if attacker == 0 {
            all[victim].shots_of_roller.add_face(stake);
        }
    }
}

fn add_obstacles(state: &GameState, all: &mut PositionFeatures, mover: usize) {
    let seat = all[mover].seat;
    for (pawn, step) in state.position().pawns(seat).filter(|&(_, step)| step <= state.board().lap()) {
        if let Err(IllegalMove::Blocked { at, owner } | IllegalMove::TrackJump { over: at, owner }) =
            state.possible_move(seat, pawn, Die::SIX, None)
        {
            let share = f32::from(Die::SIX.pips() + 1 - state.board().distance(step, at)) / 6.0;
            all[mover].blocked += share;
            if let Some(owner) = all.iter().position(|player| player.seat == owner && owner != seat) {
                all[owner].blocking += share * all[owner].opponent_weight(&all[mover]);
            }
        }
    }
}
