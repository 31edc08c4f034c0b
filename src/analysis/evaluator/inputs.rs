//! A position as the numbers that the net reads. They mean the same on any board and under any rules.

use std::array::from_fn;

use arrayvec::ArrayVec;

use super::duel::{DuelTable, WHOLE_WAY};
use super::features::{self, FeatureCache, PlayerFeatures, PositionFeatures};
use super::pawns::{NEIGHBOUR_INPUTS, OPPONENT_INPUTS, OWN_INPUTS};
use super::race::{self, RaceTable};
use crate::engine::{Again, Die, GameState, Pawn, PerSeat, Rules, Seat, Setting, Step};

const RACE: usize = 12;
const PAWNS: usize = OWN_INPUTS + 1 + NEIGHBOUR_INPUTS;
const TURN: usize = 5;
const SHOTS: usize = 9;
const SEATING: usize = 2;
const DUELS: usize = 32;
const RULES: usize = 3 + SETTING_INPUTS.len();
pub(super) const INPUTS: usize = RACE + PAWNS + TURN + SHOTS + OPPONENT_INPUTS + SEATING + DUELS + RULES;

/// Settings whose effect is in neither table. Each line is an input, which is 1 under any of its settings.
const SETTING_INPUTS: [&[&str]; 9] = [
    &["stack=no", "stack=safe"],
    &["stack=pair"],
    &["stack=block", "stack=barrier"],
    &["jump=none", "jump=opponents", "stack=barrier"],
    &["capture-again=yes"],
    &["move=may"],
    &["self-capture=yes"],
    &["third-six=lose-last", "third-six=lose-leader", "third-six=undo"],
    &["clear-start=no"],
];

/// What the net reads of one player.
pub(super) type PlayerInputs = [f32; INPUTS];

/// Those of each player who is still racing, in the order in which they will roll.
pub(super) type PositionInputs = ArrayVec<PlayerInputs, { Seat::MAX }>;

/// Turns the positions of one set of rules into inputs.
pub(super) struct Encoder {
    race: RaceTable,
    duels: DuelTable,
    /// The turns that a whole game takes alone, and that a capture typically costs.
    whole_game: f32,
    usual_stake: f32,
    /// How a seat sits to another: by the dangers that their pawns in the yard are to each other.
    seating_inputs: PerSeat<PerSeat<[f32; SEATING]>>,
    rule_inputs: [f32; RULES],
}

impl Encoder {
    pub fn new(rules: &Rules) -> Encoder {
        let race = RaceTable::new(&rules.with_open_home());
        let whole_game = race.turns_left(&[Step::YARD; Pawn::MAX][..usize::from(rules.pawns)]).mean;
        let usual_stake = 0.7 * f32::from(rules.board().lap().0) * race.pace;
        let settings: Vec<_> = Setting::ALL.iter().map(|setting| setting.of(rules).to_string()).collect();
        let holds = |any: &[&str]| f32::from(settings.iter().any(|setting| any.contains(&setting.as_str())));
        let mut rule_inputs = [1.0; RULES];
        rule_inputs[1] = whole_game / f32::from(rules.pawns) / usual_stake - 2.0;
        rule_inputs[2] = usual_stake / 4.0 - 2.0;
        rule_inputs[3..].copy_from_slice(&SETTING_INPUTS.map(holds));
        let duels = DuelTable::new(&rules.with_open_home(), race.pace);
        let from_yards = |victim, attacker| duels.against(victim, Step::YARD, attacker).0[0].to_array()[WHOLE_WAY];
        let mut seating_inputs = PerSeat::<PerSeat<_>>::default();
        for own in rules.seats() {
            for other in rules.seats().filter(|&other| other != own) {
                let (danger, threat) = (from_yards(own, other), from_yards(other, own));
                seating_inputs[own][other] =
                    [20.0 * (danger - threat) / usual_stake, 10.0 * (danger + threat) / usual_stake - 1.0];
            }
        }
        Encoder { race, duels, whole_game, usual_stake, seating_inputs, rule_inputs }
    }

    /// Replaces `inputs` with those of a game in which one player is due, and returns their seats.
    pub fn encode(
        &self,
        state: &GameState,
        cache: &mut FeatureCache,
        inputs: &mut PositionInputs,
    ) -> ArrayVec<Seat, { Seat::MAX }> {
        let mut all = PositionFeatures::new();
        features::extract(state, &self.race, &self.duels, cache, &mut all);
        // The standard deviation of the difference between two players' turns. Inputs in turns are divided by it.
        let spread = (2.0 * all.iter().map(|own| own.weight * self.variance(own)).sum::<f32>() + 0.5).sqrt();
        if inputs.len() != all.len() {
            *inputs = all.iter().map(|_| [0.0; INPUTS]).collect();
        }
        for (index, (own, row)) in all.iter().zip(inputs).enumerate() {
            let mut row = &mut row[..];
            let mut put = |values: &[f32]| {
                row.split_off_mut(..values.len()).expect("`INPUTS` counts every part").copy_from_slice(values)
            };
            put(&self.race_inputs(state, &all, index, spread));
            put(&own.pawns.own_inputs);
            put(&[bounded(own.pawns.leader_stake / spread, 4.0)]);
            put(&own.pawns.neighbour_inputs);
            put(&self.turn_inputs(state, own, index == 0, spread));
            put(&shot_inputs(own, spread));
            put(&opponents_mean(&all, index, |other| &other.pawns.opponent_inputs));
            put(&opponents_mean(&all, index, |other| &self.seating_inputs[own.pawns.seat][other.pawns.seat]));
            for danger in [&own.danger_from_track, &own.danger_from_yards, &own.danger_to_leader, &own.threat] {
                put(&(*danger * (4.0 / spread)).to_array());
            }
            put(&self.rule_inputs);
            debug_assert!(row.is_empty());
        }
        all.iter().map(|own| own.pawns.seat).collect()
    }

    /// The variance of the turns that a player needs, captures included.
    fn variance(&self, own: &PlayerFeatures) -> f32 {
        own.pawns.left.variance
            + (own.danger_from_track + own.danger_from_yards).to_array()[WHOLE_WAY] * self.usual_stake
    }

    fn race_inputs(&self, state: &GameState, all: &PositionFeatures, index: usize, spread: f32) -> [f32; RACE] {
        let (own, players) = (&all[index], all.len() as f32);
        let arrival = |index: usize| all[index].pawns.left.mean + all[index].wait;
        let (mut rival, mut field) = (usize::from(index == 0), 0.0);
        for other in (0..all.len()).filter(|&other| other != index) {
            rival = if arrival(other) < arrival(rival) { other } else { rival };
            field += own.opponent_weight(&all[other]) * (arrival(other) - arrival(index));
        }
        let lead = arrival(rival) - arrival(index);
        let way = f32::from(state.board().lap().0) * f32::from(state.rules().pawns);
        [
            bounded(lead / (self.variance(own) + self.variance(&all[rival]) + 0.5).sqrt(), 4.0),
            bounded(field / spread, 6.0),
            bounded(lead / (own.pawns.left.variance + all[rival].pawns.left.variance + 0.5).sqrt(), 2.0),
            2.0 * own.pawns.left.mean / self.whole_game - 1.0,
            4.0 / (own.pawns.left.mean + 2.0),
            bounded(2.0 * own.pawns.left.variance.sqrt() / spread, 4.0) - 1.0,
            2.0 * own.weight - 1.0,
            4.0 / players - 1.5,
            own.wait,
            4.0 / spread - 0.5,
            bounded((own.pawns.left.mean - own.pawns.fields * self.race.pace) / spread, 4.0) - 0.5,
            2.0 * own.pawns.fields / way - 1.0,
        ]
    }

    fn turn_inputs(&self, state: &GameState, own: &PlayerFeatures, is_roller: bool, spread: f32) -> [f32; TURN] {
        let (sixes, again) = if is_roller { (state.sixes_counted(), state.owed_again()) } else { (0, None) };
        let tries_used = if let Some(Again::Tries(used)) = again { used } else { 0 };
        let third_six = (sixes == 2).then(|| state.legal_plays(own.pawns.seat, Die::SIX).next()).flatten();
        let at_risk = third_six.map(|play| race::sorted_steps(state.after(play).position(), own.pawns.seat));
        [
            f32::from(own.pawns.has_tries),
            4.0 * f32::from(tries_used) / spread,
            f32::from(sixes == 1),
            f32::from(sixes == 2),
            at_risk.map_or(0.0, |steps| own.pawns.turns_lost(&steps, &self.race) / spread),
        ]
    }
}

/// The mean of some inputs over all players but the one with this index.
fn opponents_mean<'a, const N: usize>(
    all: &'a [PlayerFeatures],
    index: usize,
    inputs: impl Fn(&'a PlayerFeatures) -> &'a [f32; N],
) -> [f32; N] {
    let each = 1.0 / (all.len() - 1) as f32;
    let opponents = all[..index].iter().chain(&all[index + 1..]).map(inputs);
    opponents.fold([0.0; N], |means, values| from_fn(|at| means[at] + each * values[at]))
}

fn shot_inputs(own: &PlayerFeatures, spread: f32) -> [f32; SHOTS] {
    let scale = 4.0 / spread;
    [
        3.0 * own.shots_taken.likelihood,
        scale * own.shots_taken.turns,
        3.0 * own.shots_of_roller.likelihood,
        scale * own.shots_of_roller.turns,
        3.0 * own.shots_given.likelihood,
        scale * own.shots_given.turns,
        scale * own.danger_to_pairs,
        own.blocked,
        own.blocking,
    ]
}

/// About `value` while that is small, and never beyond `limit` either way.
fn bounded(value: f32, limit: f32) -> f32 {
    value * limit / (limit * limit + value * value).sqrt()
}
