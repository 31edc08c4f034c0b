//! A position as the numbers that the net reads. They mean the same on any board and under any rules.

use arrayvec::ArrayVec;

use super::duel::{DuelTable, WHOLE_WAY};
use super::features::{self, PlayerFeatures, PositionFeatures};
use super::race::{self, RaceTable};
use crate::engine::{Again, Die, GameState, Pawn, Rules, Seat, Setting, Step};

const RACE: usize = 12;
const PAWNS: usize = 16;
const TURN: usize = 5;
const SHOTS: usize = 9;
const OPPONENTS: usize = 9;
const DUELS: usize = 32;
const RULES: usize = 3 + SETTING_INPUTS.len();
pub(super) const INPUTS: usize = RACE + PAWNS + TURN + SHOTS + OPPONENTS + DUELS + RULES;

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
    goal: Step,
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
        Encoder {
            duels: DuelTable::new(&rules.with_open_home(), race.pace),
            race,
            whole_game,
            usual_stake,
            goal: rules.goal_step(),
            rule_inputs,
        }
    }

    /// Appends the inputs of a game in which one player is due, and returns their seats.
    pub fn encode(&self, state: &GameState, inputs: &mut PositionInputs) -> ArrayVec<Seat, { Seat::MAX }> {
        let mut all = PositionFeatures::new();
        features::extract(state, &self.race, &self.duels, &mut all);
        // The standard deviation of the difference between two players' turns. Inputs in turns are divided by it.
        let spread = (2.0 * all.iter().map(|own| own.weight * self.variance(own)).sum::<f32>() + 0.5).sqrt();
        for (index, own) in all.iter().enumerate() {
            inputs.push([0.0; INPUTS]);
            let mut row = inputs.last_mut().map(|row| &mut row[..]).unwrap_or_default();
            let mut put = |values: &[f32]| {
                row.split_off_mut(..values.len()).expect("`INPUTS` counts every part").copy_from_slice(values)
            };
            put(&self.race_inputs(state, &all, index, spread));
            put(&self.pawn_inputs(state, own, spread));
            put(&self.turn_inputs(state, own, index == 0, spread));
            put(&shot_inputs(own, spread));
            put(&self.opponent_inputs(state, &all, own));
            for danger in [own.danger_from_track, own.danger_from_yards, own.danger_to_leader, own.threat] {
                put(&(danger * (4.0 / spread)).to_array());
            }
            put(&self.rule_inputs);
            debug_assert!(row.is_empty());
        }
        all.iter().map(|own| own.seat).collect()
    }

    /// The variance of the turns that a player needs, captures included.
    fn variance(&self, own: &PlayerFeatures) -> f32 {
        own.left.variance + (own.danger_from_track + own.danger_from_yards).to_array()[WHOLE_WAY] * self.usual_stake
    }

    fn race_inputs(&self, state: &GameState, all: &PositionFeatures, index: usize, spread: f32) -> [f32; RACE] {
        let (own, players) = (&all[index], all.len() as f32);
        let arrival = |index: usize| all[index].left.mean + all[index].wait;
        let (mut rival, mut field) = (usize::from(index == 0), 0.0);
        for other in (0..all.len()).filter(|&other| other != index) {
            rival = if arrival(other) < arrival(rival) { other } else { rival };
            field += own.opponent_weight(&all[other]) * (arrival(other) - arrival(index));
        }
        let lead = arrival(rival) - arrival(index);
        let fields: u32 = own.steps.iter().map(|step| u32::from(self.goal.0.saturating_sub(step.0))).sum();
        let way = f32::from(state.board().lap().0) * f32::from(state.rules().pawns);
        [
            bounded(lead / (self.variance(own) + self.variance(&all[rival]) + 0.5).sqrt(), 4.0),
            bounded(field / spread, 6.0),
            bounded(lead / (own.left.variance + all[rival].left.variance + 0.5).sqrt(), 2.0),
            2.0 * own.left.mean / self.whole_game - 1.0,
            4.0 / (own.left.mean + 2.0),
            bounded(2.0 * own.left.variance.sqrt() / spread, 4.0) - 1.0,
            2.0 * own.weight - 1.0,
            4.0 / players - 1.5,
            own.wait,
            4.0 / spread - 0.5,
            bounded((own.left.mean - fields as f32 * self.race.pace) / spread, 4.0) - 0.5,
            2.0 * fields as f32 / way - 1.0,
        ]
    }

    fn pawn_inputs(&self, state: &GameState, own: &PlayerFeatures, spread: f32) -> [f32; PAWNS] {
        let (board, track, home) =
            (state.board(), own.track_steps(), &own.steps[own.outside_home..state.rules().pawns.into()]);
        let share = |step: Option<&Step>| step.map_or(0.0, |step| f32::from(step.0) / f32::from(board.lap().0));
        let is_on_start = track.first() == Some(&Step::START);
        let (mut together, mut close) = (0.0, 0.0);
        for pair in track.windows(2) {
            together += f32::from(pair[0] == pair[1]);
            close += f32::from((1..=Die::SIX.pips()).contains(&(pair[1].0 - pair[0].0)));
        }
        // Moves in the home let a pawn on the track stay where it is.
        let spare: u8 = home.iter().map(|step| board.last().0 - step.0).sum();
        let to_home = track.last().map_or(u8::MAX, |step| board.lap().0 - step.0);
        [
            own.in_yard as f32 / 2.0,
            f32::from(own.in_yard > 0),
            f32::from(is_on_start),
            f32::from(is_on_start && own.in_yard > 0),
            track.len() as f32 / 2.0,
            f32::from(track.is_empty()),
            f32::from(track.len() == 1),
            home.len() as f32 / 2.0,
            home.iter().filter(|&&step| step < self.goal).count() as f32,
            f32::from(spare.min(12)) / 6.0,
            2.0 * share(track.last()) - 1.0,
            2.0 * share(track.first()) - 1.0,
            f32::from(Die::SIX.pips().saturating_sub(to_home)) / 4.0,
            track.last().map_or(0.0, |&step| bounded(own.stake(step, &self.race) / spread, 4.0)),
            together,
            close,
        ]
    }

    /// The means of what makes the opponents quick or slow to capture, and how the players sit to each other.
    fn opponent_inputs(&self, state: &GameState, all: &PositionFeatures, own: &PlayerFeatures) -> [f32; OPPONENTS] {
        let (lap, each) = (f32::from(state.board().lap().0), 1.0 / (all.len() - 1) as f32);
        let mut means = [0.0; OPPONENTS];
        for other in all.iter().filter(|other| other.seat != own.seat) {
            let track = other.track_steps();
            let from_yards =
                |victim, attacker| self.duels.against(victim, Step::YARD, attacker).0[0].to_array()[WHOLE_WAY];
            let (danger, threat) = (from_yards(own.seat, other.seat), from_yards(other.seat, own.seat));
            let values = [
                other.in_yard as f32 / 2.0,
                f32::from(track.is_empty()),
                f32::from(track.len() == 1),
                f32::from(other.has_tries),
                (usize::from(state.rules().pawns) - other.outside_home) as f32 / 2.0,
                track.last().map_or(-1.0, |step| 2.0 * f32::from(step.0) / lap - 1.0),
                track.first().map_or(-1.0, |step| 2.0 * f32::from(step.0) / lap - 1.0),
                20.0 * (danger - threat) / self.usual_stake,
                10.0 * (danger + threat) / self.usual_stake - 1.0,
            ];
            means = std::array::from_fn(|index| means[index] + each * values[index]);
        }
        means
    }

    fn turn_inputs(&self, state: &GameState, own: &PlayerFeatures, is_roller: bool, spread: f32) -> [f32; TURN] {
        let (sixes, again) = if is_roller { (state.sixes_counted(), state.owed_again()) } else { (0, None) };
        let tries_used = if let Some(Again::Tries(used)) = again { used } else { 0 };
        let third_six = (sixes == 2).then(|| state.legal_plays(own.seat, Die::SIX).next()).flatten();
        let at_risk = third_six.map(|play| race::sorted_steps(state.after(play).position(), own.seat));
        [
            f32::from(own.has_tries),
            4.0 * f32::from(tries_used) / spread,
            f32::from(sixes == 1),
            f32::from(sixes == 2),
            at_risk.map_or(0.0, |steps| own.turns_lost(&steps, &self.race) / spread),
        ]
    }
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
