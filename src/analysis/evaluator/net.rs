//! A small neural net that all players share. It gives each a score, and a softmax makes chances of the scores.
//!
//! A player's first layer reads that player's inputs. The second reads that layer and the mean of the opponents'.
//! The player who is due has weights of their own.
//!
//! The figures have to be the same on every machine. So there is no arithmetic here but the sum, product, quotient
//! and root, which IEEE 754 fixes to the bit, and each sum is taken in a fixed order.

use std::array::from_fn;

use arrayvec::ArrayVec;
use multiversion::multiversion;
use wide::{bytemuck, f32x8};

use super::inputs::{INPUTS, PlayerInputs};
use crate::engine::Seat;

const LANES: usize = 8;
const WIDTH: usize = 4;
pub(super) const HIDDEN: usize = LANES * WIDTH;
const HALF: usize = WIDTH / 2;

/// A value for each unit of the first layer, or two for each of the second.
pub(super) type Units = [f32x8; WIDTH];
const NO_UNITS: Units = [f32x8::ZERO; WIDTH];

/// One role's weights: a row for each input; a row for each unit of the first layer, to the player's own second
/// layer and to the opponents'; and a row with the second layer's biases and its weights in the score.
const ROWS: usize = INPUTS + HIDDEN + 1;
const LAST_ROW: usize = ROWS - 1;

/// The weights for the player who is due, and those for the others. A gradient has the same shape.
#[derive(Clone, PartialEq)]
#[repr(align(64))]
pub(super) struct Net(pub [[Units; ROWS]; 2]);

/// The chance of each player, in the order of their inputs.
pub(super) type Shares = [f32; LANES];

/// One player's layers.
struct Activations {
    first: Units,
    /// The first layer's part in the player's own second layer, and in the opponents'.
    outputs: Units,
    second: [f32x8; HALF],
}

impl Net {
    /// The size of [`Net::from_bytes`]' argument.
    pub const BYTES: usize = 2 * ROWS * HIDDEN * size_of::<f32>();

    pub fn zero() -> Net {
        Net([[NO_UNITS; ROWS]; 2])
    }

    pub fn from_bytes(bytes: &[u8; Net::BYTES]) -> Net {
        let mut net = Net::zero();
        for (weights, bytes) in net.weights_mut().iter_mut().zip(bytes.as_chunks().0.as_chunks::<LANES>().0) {
            *weights = f32x8::from_array(bytes.map(f32::from_le_bytes));
        }
        net
    }

    pub fn weights_mut(&mut self) -> &mut [f32x8] {
        self.0.as_flattened_mut().as_flattened_mut()
    }

    /// What each player's second layer reads.
    pub fn first_layers(&self, inputs: &[PlayerInputs]) -> impl Iterator<Item = [f32; HIDDEN]> + use<> {
        let mut players = ArrayVec::new();
        self.forward(inputs, &mut players);
        players.into_iter().map(|player| scalars(&player.first))
    }

    pub fn predict(&self, inputs: &[PlayerInputs]) -> Shares {
        self.forward(inputs, &mut ArrayVec::new())
    }

    /// Adds to `gradient` that of the cross-entropy between the prediction and `target`.
    pub fn add_gradient(&self, inputs: &[PlayerInputs], target: &Shares, gradient: &mut Net) {
        let mut players = ArrayVec::new();
        let shares = self.forward(inputs, &mut players);
        let mut deltas: ArrayVec<[f32x8; HALF], { Seat::MAX }> = ArrayVec::new();
        for (index, player) in players.iter().enumerate() {
            let (error, weights) = (shares[index] - target[index], &self.0[role(index)][LAST_ROW]);
            let delta = from_fn(|part| weights[HALF + part] * derivative(player.second[part]) * error);
            let row = &mut gradient.0[role(index)][LAST_ROW];
            for part in 0..HALF {
                row[part] += delta[part];
                row[HALF + part] += player.second[part] * error;
            }
            deltas.push(delta);
        }
        let total: [f32x8; HALF] = from_fn(|part| deltas.iter().fold(f32x8::ZERO, |sum, delta| sum + delta[part]));
        let each = 1.0 / (players.len() - 1) as f32;
        for (index, (player, own)) in players.iter().zip(&deltas).enumerate() {
            let outputs =
                from_fn(|part| if part < HALF { own[part] } else { (total[part - HALF] - own[part - HALF]) * each });
            let (rows, weights) = (&mut gradient.0[role(index)], &self.0[role(index)][INPUTS..LAST_ROW]);
            add_products(&mut rows[INPUTS..LAST_ROW], &scalars(&player.first), &outputs);
            let through =
                |unit: usize| sum((0..WIDTH).fold(f32x8::ZERO, |sum, part| sum + weights[unit][part] * outputs[part]));
            let first = from_fn(|part| {
                f32x8::from_array(from_fn(|lane| through(part * LANES + lane))) * derivative(player.first[part])
            });
            add_products(&mut rows[..INPUTS], &inputs[index], &first);
        }
    }

    fn forward(&self, inputs: &[PlayerInputs], players: &mut ArrayVec<Activations, { Seat::MAX }>) -> Shares {
        add_first_layers(self, inputs, players);
        let total: [f32x8; HALF] =
            from_fn(|part| players.iter().fold(f32x8::ZERO, |sum, player| sum + player.outputs[HALF + part]));
        let each = 1.0 / (inputs.len() - 1) as f32;
        let mut scores = [0.0; LANES];
        for (index, Activations { outputs, second, .. }) in players.iter_mut().enumerate() {
            let row = &self.0[role(index)][LAST_ROW];
            let sums = |part: usize| row[part] + outputs[part] + (total[part] - outputs[HALF + part]) * each;
            *second = from_fn(|part| f32x8::from_array(sums(part).to_array().map(activation)));
            scores[index] = sum((0..HALF).fold(f32x8::ZERO, |sum, part| sum + second[part] * row[HALF + part]));
        }
        softmax(&scores, inputs.len())
    }
}

/// The player who is due comes first.
fn role(index: usize) -> usize {
    usize::from(index > 0)
}

/// Adds each player's first layer and its outputs. Wider registers give the same figures in less time.
#[multiversion(targets("x86_64+avx512f", "x86_64+avx2"))]
fn add_first_layers(net: &Net, inputs: &[PlayerInputs], players: &mut ArrayVec<Activations, { Seat::MAX }>) {
    let [due, others] = &net.0;
    let (first, rest) = inputs.split_at(inputs.len().min(2));
    add_pair([due, others], first, players);
    for pair in rest.chunks(2) {
        add_pair([others, others], pair, players);
    }
}

/// Adds one player or two, each with the weights of their role.
#[inline(always)]
fn add_pair(
    [one, other]: [&[Units; ROWS]; 2],
    inputs: &[PlayerInputs],
    players: &mut ArrayVec<Activations, { Seat::MAX }>,
) {
    let mut firsts = weighted_pair([&one[..INPUTS], &other[..INPUTS]], [&inputs[0], &inputs[inputs.len() - 1]]);
    for sum in firsts.as_flattened_mut() {
        *sum = activation(*sum);
    }
    let outputs = weighted_pair([&one[INPUTS..LAST_ROW], &other[INPUTS..LAST_ROW]], [&firsts[0], &firsts[1]]);
    for index in 0..inputs.len() {
        let (first, outputs) = (bytemuck::cast(firsts[index]), bytemuck::cast(outputs[index]));
        players.push(Activations { first, outputs, second: [f32x8::ZERO; HALF] });
    }
}

/// The sum of the rows, each times its value.
#[inline(always)]
pub(super) fn weighted(rows: &[Units], values: &[f32]) -> Units {
    let mut sums = [0.0; HIDDEN];
    for (row, &value) in rows.iter().zip(values) {
        add_scaled(&mut sums, row, value);
    }
    bytemuck::cast(sums)
}

/// Two [`weighted`] sums side by side. One alone leaves the processor waiting for each addition.
#[inline(always)]
fn weighted_pair<const N: usize>(rows: [&[Units]; 2], values: [&[f32; N]; 2]) -> [[f32; HIDDEN]; 2] {
    let mut sums = [[0.0; HIDDEN]; 2];
    for index in 0..N {
        add_scaled(&mut sums[0], &rows[0][index], values[0][index]);
        add_scaled(&mut sums[1], &rows[1][index], values[1][index]);
    }
    sums
}

/// Adds the outer product of `values` and `units` to the rows. For AVX-512 the compiler makes much slower code of it.
#[multiversion(targets("x86_64+avx2"))]
fn add_products(rows: &mut [Units], values: &[f32], units: &Units) {
    for (row, &value) in rows.iter_mut().zip(values) {
        add_scaled(bytemuck::cast_mut(row), units, value);
    }
}

#[inline(always)]
fn add_scaled(sums: &mut [f32; HIDDEN], units: &Units, factor: f32) {
    for (sum, unit) in sums.iter_mut().zip(bytemuck::cast_ref::<_, [f32; HIDDEN]>(units)) {
        *sum += unit * factor;
    }
}

fn scalars(units: &Units) -> [f32; HIDDEN] {
    bytemuck::cast(*units)
}

fn sum(values: f32x8) -> f32 {
    let [a, b, c, d, e, f, g, h] = values.to_array();
    ((a + e) + (b + f)) + ((c + g) + (d + h))
}

/// Squareplus, a smooth rectifier.
fn activation(sum: f32) -> f32 {
    (sum + (sum * sum + 1.0).sqrt()) * 0.5
}

/// The derivative of [`activation`], from its value.
fn derivative(value: f32x8) -> f32x8 {
    value * value / (value * value + 0.25)
}

/// The exponential is a series for a 64th of the exponent, squared six times: the platform's `exp` differs.
fn softmax(scores: &[f32; LANES], count: usize) -> Shares {
    const LOWEST: f32 = -30.0;
    let highest = scores[..count].iter().copied().fold(f32::MIN, f32::max);
    let small = f32x8::from_array(scores.map(|score| (score - highest).clamp(LOWEST, 0.0))) * (1.0 / 64.0);
    let series = ((small * (1.0 / 6.0) + 0.5) * small + 1.0) * small + 1.0;
    let powers =
        (0..6).fold(series, |power, _| power * power) * f32x8::from_array(from_fn(|lane| f32::from(lane < count)));
    (powers / sum(powers)).to_array()
}
