//! Each player's features in a position: the race, the dangers, the shots and the blocks.

use std::num::NonZeroU16;
use std::rc::Rc;

use arrayvec::ArrayVec;
use rustc_hash::FxHashMap;
use wide::f32x8;

use super::duel::{DuelTable, WHOLE_WAY};
use super::pawns::Pawns;
use super::race::RaceTable;
use crate::engine::{Die, GameState, IllegalMove, Seat, Step};

/// The players who can take the next place, in the order in which they will roll.
pub(super) type PositionFeatures = ArrayVec<PlayerFeatures, { Seat::MAX }>;

/// Dangers, threats and stakes are in turns. A danger is to this player, and a threat is by this player.
pub(super) struct PlayerFeatures {
    pub pawns: Rc<Pawns>,
    /// Their number in the [`FeatureCache`].
    number: usize,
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

/// The cache is cleared before it has more, which keeps it small enough for the processor's own caches.
const MAX_CACHED_PAWNS: usize = 128;

/// The positions of a search differ in few pawns, so most players and most pairs of players have been seen before.
#[derive(Default)]
pub(super) struct FeatureCache {
    /// By their [key](Pawns::key), each with a number from 0.
    pawns: FxHashMap<u64, (usize, Rc<Pawns>)>,
    /// By the numbers of the attacker and the victim, the place of their duels, from 1.
    places: Vec<[Option<NonZeroU16>; MAX_CACHED_PAWNS]>,
    duels: Vec<Duels>,
}

impl FeatureCache {
    fn make_room(&mut self) {
        if self.pawns.len() + Seat::MAX > MAX_CACHED_PAWNS {
            self.pawns.clear();
            self.places.clear();
            self.duels.clear();
        }
    }

    fn player(&mut self, state: &GameState, seat: Seat, race: &RaceTable) -> (usize, Rc<Pawns>) {
        let add = || {
            self.places.push([None; _]);
            (self.places.len() - 1, Rc::new(Pawns::new(state, seat, race)))
        };
        self.pawns.entry(Pawns::key(state, seat)).or_insert_with(add).clone()
    }

    fn duels(&mut self, attacking: &PlayerFeatures, attacked: &PlayerFeatures, table: &DuelTable) -> &Duels {
        let place = self.places[attacking.number][attacked.number].get_or_insert_with(|| {
            self.duels.push(Duels::new(&attacking.pawns, &attacked.pawns, table));
            NonZeroU16::new(self.duels.len() as u16).expect("there are fewer pairs than a `u16` counts")
        });
        &self.duels[usize::from(place.get()) - 1]
    }
}

impl PlayerFeatures {
    fn new((number, pawns): (usize, Rc<Pawns>)) -> PlayerFeatures {
        let nearness = 1.0 / ((pawns.left.mean + 2.0) * (pawns.left.mean + 2.0));
        PlayerFeatures {
            pawns,
            number,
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

    /// An opponent's share of the weight of all this player's opponents.
    pub fn opponent_weight(&self, opponent: &PlayerFeatures) -> f32 {
        opponent.weight / (1.0 - self.weight).max(opponent.weight)
    }
}

/// Fills `all` with the features of a game in which one player is due.
pub(super) fn extract(
    state: &GameState,
    race: &RaceTable,
    duels: &DuelTable,
    cache: &mut FeatureCache,
    all: &mut PositionFeatures,
) {
    cache.make_room();
    let order = std::iter::successors(state.due().single(), |&seat| state.next_after(seat).single());
    for seat in order.take(state.racing().len()) {
        all.push(PlayerFeatures::new(cache.player(state, seat, race)));
    }
    let total: f32 = all.iter().map(|player| player.weight).sum();
    let count = all.len() as f32;
    for (index, player) in all.iter_mut().enumerate() {
        player.wait = index as f32 / count;
        player.weight /= total;
    }
    for attacker in 0..all.len() {
        let mut faces = 0;
        for victim in 0..all.len() {
            if let Ok([attacking, attacked]) = all.get_disjoint_mut([attacker, victim]) {
                let duels = cache.duels(attacking, attacked, duels);
                duels.add_to(attacking, attacked);
                faces |= duels.faces;
            }
        }
        for die in Die::faces().filter(|die| faces >> die.pips() & 1 == 1) {
            add_shot(state, all, attacker, die, race);
        }
        if state.has_obstacles() {
            add_obstacles(state, all, attacker);
        }
    }
}

/// The dangers that one player's pawns are in from those of another.
struct Duels {
    from_track: f32x8,
    from_yard: f32x8,
    to_leader: f32x8,
    to_pairs: f32,
    /// A bit for each number of pips with which the attacker may be able to capture.
    faces: u8,
}

impl Duels {
    #[inline(never)]
    fn new(attacking: &Pawns, attacked: &Pawns, duels: &DuelTable) -> Duels {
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
        Duels { from_track, from_yard, to_leader, to_pairs, faces }
    }

    fn add_to(&self, attacking: &mut PlayerFeatures, attacked: &mut PlayerFeatures) {
        attacking.threat += (self.from_track + self.from_yard) * attacking.opponent_weight(attacked);
        attacked.danger_from_track += self.from_track;
        attacked.danger_from_yards += self.from_yard;
        attacked.danger_to_leader += self.to_leader;
        attacked.danger_to_pairs += self.to_pairs;
    }
}

/// Adds the capture that the attacker gains most from with a die, if the engine allows any.
fn add_shot(state: &GameState, all: &mut PositionFeatures, attacker: usize, die: Die, race: &RaceTable) {
    let mut best: Option<(usize, f32, f32)> = None;
    for made in state.legal_moves(all[attacker].pawns.seat, die) {
        for (seat, pawn) in made.captured.not_of(made.seat).iter() {
            let Some(victim) = all.iter().position(|player| player.pawns.seat == seat) else { continue };
            let lost = made.captured.of(seat).len() as f32;
            let stake = lost * all[victim].pawns.stake(state.position().step(seat, pawn), race);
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
    let seat = all[mover].pawns.seat;
    for (pawn, step) in state.position().pawns(seat).filter(|&(_, step)| step <= state.board().lap()) {
        if let Err(IllegalMove::Blocked { at, owner } | IllegalMove::TrackJump { over: at, owner }) =
            state.possible_move(seat, pawn, Die::SIX, None)
        {
            let share = f32::from(Die::SIX.pips() + 1 - state.board().distance(step, at)) / 6.0;
            all[mover].blocked += share;
            if let Some(owner) = all.iter().position(|player| player.pawns.seat == owner && owner != seat) {
                all[owner].blocking += share * all[owner].opponent_weight(&all[mover]);
            }
        }
    }
}
