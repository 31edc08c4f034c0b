//! Self-play with TD(λ). Each target is a mean over all six faces, so the dice that fall add little noise.
//!
//! The budget is counted in work and never in seconds, and the dice are seeded: any machine ends with the same net.

use arrayvec::ArrayVec;

use super::features::FeatureCache;
use super::inputs::{Encoder, PlayerInputs, PositionInputs};
use super::net::{Net, Shares};
use super::optimizer::Optimizer;
use super::search::{Chances, Lookahead, chances_after_best};
use crate::engine::{GameState, Rules, Seat, SeatSet};
use crate::simulate::SeededRng;

/// An error is passed back over about this many rolls for each pawn in the game. This sets λ.
const TRACE_ROLLS_PER_PAWN: f32 = 1.7;
/// One choice in this many is made at random, since people reach positions that the net would avoid.
const EXPLORATION: usize = 8;
/// How often a sample is used, on average.
const SAMPLE_USES: usize = 3;
/// Some rules let a game go on for ever.
const MAX_ROLLS: usize = 1500;
/// The optimizer's whitening is fitted again after this many steps, on this many samples.
const WHITENING_INTERVAL: usize = 2000;
const WHITENING_SAMPLES: usize = 3000;

#[derive(Clone, Copy)]
pub(super) struct TrainingConfig {
    /// The length of the training, in players' positions that are evaluated. The time is about the same under any rules.
    pub work: u64,
    /// The first learning rate. It falls linearly to zero.
    pub rate: f32,
    /// The size of the replay buffer, in positions.
    pub buffer: usize,
    pub batch: usize,
}

impl TrainingConfig {
    /// Tunes the general net to rules that have no net of their own. With more pawns each move matters less and the
    /// gradient is noisier, so the rate is lower.
    pub fn for_tuning(rules: &Rules, layout: PlayerLayout) -> TrainingConfig {
        let players = if layout == PlayerLayout::ThreeOrMore { rules.seats } else { 2 };
        let pawns = f32::from(players * rules.pawns).max(4.0);
        TrainingConfig { work: 4_000_000, rate: 0.024 / (pawns * pawns.sqrt()), buffer: 20_000, batch: 96 }
    }
}

/// Which seats are played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum PlayerLayout {
    /// Two players who sit so many seats apart, the shorter way round.
    Two(usize),
    ThreeOrMore,
}

impl PlayerLayout {
    pub fn of(rules: &Rules, players: SeatSet) -> PlayerLayout {
        match players.iter().map(Seat::index).collect::<Vec<_>>()[..] {
            [one, other] => PlayerLayout::Two((other - one).min(usize::from(rules.seats) + one - other)),
            _ => PlayerLayout::ThreeOrMore,
        }
    }

    fn random_seats(self, rules: &Rules, rng: &mut SeededRng) -> SeatSet {
        let mut seats: Vec<_> = rules.seats().collect();
        if let PlayerLayout::Two(apart) = self {
            return [seats[0], seats[apart]].into_iter().collect();
        }
        let empty = if seats.len() > 3 && rng.below(2) == 0 { rng.below(seats.len() - 2) } else { 0 };
        (empty..seats.len()).map(|_| seats.remove(rng.below(seats.len()))).collect()
    }
}

/// A position, and the net's target for it.
struct TrainingSample {
    inputs: Box<[PlayerInputs]>,
    target: Shares,
}

/// A roll of a game of self-play.
struct SelfPlayRoll {
    inputs: Box<[PlayerInputs]>,
    seats: ArrayVec<Seat, { Seat::MAX }>,
    predicted: Shares,
    /// The mean of the chances after each face's best play.
    expected: Chances,
    /// Whether the next position follows from best play, in the race for the same place.
    is_on_policy: bool,
}

/// Trains `net` on games under each of `games` in turn. `progress` is told the share that is done.
pub(super) fn train(
    net: &mut Net,
    games: &[(&Rules, &Encoder)],
    config: TrainingConfig,
    layout: impl Fn(&Rules, &mut SeededRng) -> PlayerLayout,
    rng: &mut SeededRng,
    progress: &mut dyn FnMut(f32),
) {
    let mut optimizer = Optimizer::new();
    let mut gradient = Net::zero();
    let mut samples: Vec<TrainingSample> = Vec::new();
    let (mut work, mut stored, mut pending_uses, mut steps) = (0, 0, 0, 0);
    for &(rules, encoder) in games.iter().cycle() {
        let done = work as f32 / config.work as f32;
        if done >= 1.0 {
            break;
        }
        progress(done);
        let start = GameState::new(rules, layout(rules, rng).random_seats(rules, rng));
        let lambda = 1.0 - 1.0 / (TRACE_ROLLS_PER_PAWN * (start.players().len() * usize::from(rules.pawns)) as f32);
        for sample in td_samples(play_game(Lookahead { encoder, net }, start, rng, &mut work), lambda) {
            match samples.get_mut(stored % config.buffer) {
                Some(oldest) => *oldest = sample,
                None => samples.push(sample),
            }
            stored += 1;
            pending_uses += SAMPLE_USES;
        }
        // Learning waits until a quarter of the buffer is filled, since the first games alone are not typical.
        while pending_uses >= config.batch && 4 * samples.len() >= config.buffer {
            if steps % WHITENING_INTERVAL == 0 {
                let sample: Vec<_> =
                    (0..WHITENING_SAMPLES).map(|_| &*samples[rng.below(samples.len())].inputs).collect();
                optimizer.fit_whitening(net, &sample);
            }
            for _ in 0..config.batch {
                let TrainingSample { inputs, target } = &samples[rng.below(samples.len())];
                net.add_gradient(inputs, target, &mut gradient);
                // The backward pass costs about as much as the encoding and the forward pass.
                work += 2 * inputs.len() as u64;
            }
            optimizer.step(net, &mut gradient, config.rate * (1.0 - done));
            pending_uses -= config.batch;
            steps += 1;
        }
    }
}

fn play_game(lookahead: Lookahead<'_>, mut state: GameState, rng: &mut SeededRng, work: &mut u64) -> Vec<SelfPlayRoll> {
    let players: Vec<_> = state.players().iter().collect();
    state.let_begin(SeatSet::only(players[rng.below(players.len())]));
    let (mut game, mut search, mut features) = (Vec::new(), lookahead.search(), FeatureCache::default());
    while let Some(seat) = state.due().single()
        && state.racing().len() > 1
        && game.len() < MAX_ROLLS
    {
        let mut inputs = PositionInputs::new();
        let seats = lookahead.encoder.encode(&state, &mut features, &mut inputs);
        let faces = search.rate_faces(&state, seat, 0);
        let moves = faces.iter().flatten().filter(|rated| rated.play.made.is_some()).count();
        *work += ((moves + 2) * seats.len()) as u64;
        let plays = &faces[usize::from(rng.die().pips()) - 1];
        let choice = if plays.len() > 1 && rng.below(EXPLORATION) == 0 { rng.below(plays.len()) } else { 0 };
        state.play(plays[choice].play);
        game.push(SelfPlayRoll {
            predicted: lookahead.net.predict(&inputs),
            inputs: inputs[..].into(),
            seats,
            expected: chances_after_best(&faces),
            is_on_policy: choice == 0 && !state.has_finished(seat),
        });
    }
    game
}

/// Goes back through a game, and adds to each target a part of the next position's error.
fn td_samples(game: Vec<SelfPlayRoll>, lambda: f32) -> impl Iterator<Item = TrainingSample> {
    let mut errors = Chances::default();
    game.into_iter().rev().map(move |SelfPlayRoll { inputs, seats, predicted, expected, is_on_policy }| {
        let later = std::mem::take(&mut errors);
        let mut target = Shares::default();
        for (index, &seat) in seats.iter().enumerate() {
            target[index] = expected[seat] + if is_on_policy { lambda * later[seat] } else { 0.0 };
            errors[seat] = target[index] - predicted[index];
        }
        TrainingSample { inputs, target }
    })
}
