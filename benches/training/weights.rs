//! Trains the nets that ship: first one on many rules, and from that one for each preset.
//!
//! It needs the evaluator's private parts, so the library's tests include it as a module. It takes a quarter of an hour:
//!
//! ```sh
//! cargo test --release --lib shipped_weights -- --ignored
//! ```

use std::array::from_fn;
use std::fs;

use wide::f32x8;

use super::inputs::Encoder;
use super::net::Net;
use super::training::{PlayerLayout, TrainingConfig, train};
use super::{PRESETS, WEIGHTS, shipped_net};
use crate::engine::Rules;
use crate::simulate::SeededRng;

const SEED: u64 = 1;

const GENERAL: TrainingConfig = TrainingConfig { work: 360_000_000, rate: 0.0005, buffer: 150_000, batch: 192 };
const PRESET: TrainingConfig = TrainingConfig { work: 100_000_000, rate: 0.0005, buffer: 60_000, batch: 192 };

const RULE_SETS: usize = 400;

const BASES: [&str; 4] = ["aniol-i-diabel", "madn", "ludo", "ludo-stars"];

/// The general net's rules are one of [`BASES`] with some of these. The lists are its own, so that a new setting does
/// not change what a seed gives. Each line has its chance in 20, and its values.
const VARIATIONS: [(usize, &[&str]); 19] = [
    (12, &["pawns=1", "pawns=2", "pawns=2", "pawns=2", "pawns=2", "pawns=3"]),
    (
        6,
        &[
            "track=24",
            "track=28",
            "track=32",
            "track=40",
            "track=52",
            "track=68",
            "seats=2 track=20",
            "seats=2 track=40",
            "seats=3 track=36",
            "seats=5 track=50",
            "seats=6 track=48",
            "seats=6 track=72",
        ],
    ),
    (4, &["home=2", "home=3", "home=4", "home=5", "home=8", "goal=last", "goal=fill", "lap=short", "lap=full"]),
    (4, &["tries=once", "tries=track-empty", "tries=stuck", "tries=all-in-yard", "tries=first-entry"]),
    (4, &["enter-on=one-or-six", "enter-on=any"]),
    (3, &["enter=may", "enter=must"]),
    (3, &["clear-start=always", "clear-start=no", "clear-start=while-waiting"]),
    (4, &["capture=must", "capture=first", "capture=penalty"]),
    (3, &["six-again=always", "six-again=if-moved", "six-again=if-entered", "six-again=never"]),
    (
        4,
        &[
            "third-six=normal",
            "third-six=forfeit",
            "third-six=ends-turn",
            "third-six=lose-last",
            "third-six=lose-leader",
        ],
    ),
    (3, &["capture-again=yes", "goal-again=yes", "capture-again=no"]),
    (5, &["safe=own-start", "safe=starts", "safe=stars", "safe=none", "safe=0,4", "safe=3", "safe=all"]),
    (5, &["stack=no", "stack=free", "stack=pair", "stack=block", "stack=barrier"]),
    (3, &["home-jump=no"]),
    (3, &["overshoot=bounce"]),
    (3, &["enter-capture=no", "self-capture=yes", "self-capture=yes"]),
    (2, &["jump=opponents", "jump=none"]),
    (2, &["move=may"]),
    (2, &["backward=capture"]),
];

/// Like a snapshot test, it replaces `weights.bin`, and fails if that changed the file.
#[test]
#[ignore = "it trains for a quarter of an hour in a release build"]
fn shipped_weights_are_those_that_training_gives() {
    let general = general_net();
    let mut bytes = to_bytes(general.clone());
    for (stream, preset) in (1..).zip(PRESETS) {
        let rules = preset.rules().for_analysis();
        let mut net = general.clone();
        let mut rng = SeededRng::new(SEED, stream);
        train(&mut net, &[(&rules, &Encoder::new(&rules))], PRESET, random_layout, &mut rng, &mut |_| {});
        bytes.extend(to_bytes(net));
    }
    fs::write(concat!(env!("CARGO_MANIFEST_DIR"), "/src/analysis/evaluator/weights.bin"), &bytes).unwrap();
    assert!(bytes == WEIGHTS, "the weights have changed, and `weights.bin` now holds the new ones");
}

#[test]
fn a_net_is_written_as_it_is_read() {
    assert!(to_bytes(shipped_net(0)) == WEIGHTS[..Net::BYTES]);
}

fn to_bytes(mut net: Net) -> Vec<u8> {
    net.weights_mut().iter().flat_map(|weights| weights.to_array()).flat_map(f32::to_le_bytes).collect()
}

fn general_net() -> Net {
    let mut rng = SeededRng::new(SEED, 0);
    let all_rules: Vec<_> = std::iter::repeat_with(|| varied_rules(&mut rng)).flatten().take(RULE_SETS).collect();
    let encoders: Vec<_> = all_rules.iter().map(Encoder::new).collect();
    let games: Vec<_> = all_rules.iter().zip(&encoders).collect();
    let mut net = random_net(&mut rng);
    train(&mut net, &games, GENERAL, random_layout, &mut rng, &mut |_| {});
    net
}

/// Small weights, the same for the player who is due and for the others.
fn random_net(rng: &mut SeededRng) -> Net {
    let mut net = Net::zero();
    for weights in net.0[0].as_flattened_mut() {
        *weights = f32x8::from_array(from_fn(|_| (rng.below(2001) as f32 - 1000.0) / 4000.0));
    }
    net.0[1] = net.0[0];
    net
}

/// Two games in three have two players, since those games are much the shortest.
fn random_layout(rules: &Rules, rng: &mut SeededRng) -> PlayerLayout {
    let seats = usize::from(rules.seats);
    if seats > 2 && rng.below(3) == 0 { PlayerLayout::ThreeOrMore } else { PlayerLayout::Two(1 + rng.below(seats / 2)) }
}

/// `None` if the settings that were drawn do not go together.
fn varied_rules(rng: &mut SeededRng) -> Option<Rules> {
    let mut words = vec![BASES[rng.below(BASES.len())]];
    for (in_twenty, values) in VARIATIONS {
        if rng.below(20) < in_twenty {
            words.push(values[rng.below(values.len())]);
        }
    }
    Some(words.join(" ").parse::<Rules>().ok()?.for_analysis())
}
