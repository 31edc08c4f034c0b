//! Turns gradients into steps: Adam, in coordinates in which the values that a layer reads are uncorrelated.
//!
//! Many inputs are strongly correlated, and plain Adam is slow to learn their differences.

use std::ops::Range;

use multiversion::multiversion;
use wide::f32x8;

use super::inputs::{INPUTS, PlayerInputs};
use super::net::{self, HIDDEN, Net, Units};

const MEAN_DECAY: f32 = 0.9;
const SQUARE_DECAY: f32 = 0.995;

/// A direction in which the values vary less than this is not magnified further.
const MIN_VARIANCE: f32 = 0.003;

pub(super) struct Optimizer {
    /// Running means of the gradient and of its square.
    means: Net,
    squares: Net,
    /// The weight that the initial zero still has in `squares`.
    zero_bias: f32,
    layers: Vec<Whitening>,
}

/// The inverse of the Cholesky factor of the second moments of a layer's values.
struct Whitening {
    /// The layer's rows in the net.
    rows: Range<usize>,
    /// The lower triangle by rows, and the same by columns.
    by_rows: Vec<Vec<f32>>,
    by_columns: Vec<Vec<f32>>,
}

impl Optimizer {
    pub fn new() -> Optimizer {
        Optimizer { means: Net::zero(), squares: Net::zero(), zero_bias: 1.0, layers: Vec::new() }
    }

    /// Chooses the coordinates by some typical inputs.
    pub fn fit_whitening(&mut self, net: &Net, sample: &[&[PlayerInputs]]) {
        let inputs = sample.iter().flat_map(|players| players.iter().copied());
        let hidden = sample.iter().flat_map(|players| net.first_layers(players));
        self.layers = vec![Whitening::new::<INPUTS>(0, inputs), Whitening::new::<HIDDEN>(INPUTS, hidden)];
    }

    /// Leaves `gradient` at zero.
    pub fn step(&mut self, net: &mut Net, gradient: &mut Net, rate: f32) {
        self.zero_bias = (self.zero_bias * SQUARE_DECAY).max(1e-9);
        // Warm-up: the first steps are short.
        let rate = rate * (1.0 - self.zero_bias);
        self.transform(gradient, whiten);
        let moments = self.means.weights_mut().iter_mut().zip(self.squares.weights_mut());
        for (gradient, (mean, square)) in gradient.weights_mut().iter_mut().zip(moments) {
            // The offset keeps the means from becoming subnormal numbers, which are slow.
            let slope = *gradient + 1e-12;
            *mean = *mean * MEAN_DECAY + slope * (1.0 - MEAN_DECAY);
            *square = *square * SQUARE_DECAY + slope * slope * (1.0 - SQUARE_DECAY);
            *gradient = *mean * rate / (square.sqrt() + 1e-4);
        }
        self.transform(gradient, whiten_transposed);
        for (weight, step) in net.weights_mut().iter_mut().zip(gradient.weights_mut()) {
            *weight -= std::mem::replace(step, f32x8::ZERO);
        }
    }

    fn transform(&self, gradient: &mut Net, apply: fn(&Whitening, &mut [Units])) {
        for rows in gradient.0.iter_mut() {
            for layer in &self.layers {
                apply(layer, &mut rows[layer.rows.clone()]);
            }
        }
    }
}

impl Whitening {
    fn new<const N: usize>(first_row: usize, sample: impl Iterator<Item = [f32; N]>) -> Whitening {
        let (mut moments, mut count) = (vec![[0.0_f32; N]; N], 0.0);
        for values in sample {
            for (index, (row, own)) in moments.iter_mut().zip(values).enumerate() {
                row[..=index].iter_mut().zip(&values).for_each(|(moment, other)| *moment += own * other);
            }
            count += 1.0;
        }

        let (mut factor, mut by_rows): (Vec<Vec<f32>>, Vec<Vec<f32>>) = Default::default();
        for (index, moments) in moments.iter().enumerate() {
            let mut row: Vec<f32> = Vec::new();
            for (earlier, moment) in factor.iter().zip(moments) {
                let known: f32 = row.iter().zip(earlier).map(|(own, other)| own * other).sum();
                row.push((moment / count - known) / earlier[row.len()]);
            }
            let unexplained = moments[index] / count - row.iter().map(|part| part * part).sum::<f32>();
            let diagonal = (unexplained.max(0.0) + MIN_VARIANCE).sqrt();
            let through = |column: usize| (column..index).map(|via| row[via] * by_rows[via][column]).sum::<f32>();
            by_rows.push((0..index).map(|column| -through(column) / diagonal).chain([1.0 / diagonal]).collect());
            row.push(diagonal);
            factor.push(row);
        }
        let by_columns = (0..N).map(|column| by_rows[column..].iter().map(|row| row[column]).collect()).collect();
        Whitening { rows: first_row..first_row + N, by_rows, by_columns }
    }
}

#[multiversion(targets("x86_64+avx512f", "x86_64+avx2"))]
fn whiten(layer: &Whitening, rows: &mut [Units]) {
    for (index, factors) in layer.by_rows.iter().enumerate().rev() {
        rows[index] = net::weighted(&rows[..=index], factors);
    }
}

#[multiversion(targets("x86_64+avx512f", "x86_64+avx2"))]
fn whiten_transposed(layer: &Whitening, rows: &mut [Units]) {
    for (index, factors) in layer.by_columns.iter().enumerate() {
        rows[index] = net::weighted(&rows[index..], factors);
    }
}
