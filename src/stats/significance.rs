//! How surprising some counts would be from fair dice, as p-values.
//!
//! The number of rolls is no constant here: a six earns another roll, and good luck ends a game early. So these
//! are likelihood-ratio tests, whose statistic does not depend on why the rolling stopped. They also keep closer
//! to their distribution than Pearson's far out in the tail, which is where a test of many players looks.

use statrs::distribution::{ChiSquared, ContinuousCDF};
use statrs::function::gamma::ln_gamma;

use super::dice::{FACES, Faces};
use super::mean::Mean;

/// The chance of each face, and of any repeat.
pub(super) const FAIR: f64 = 1.0 / FACES as f64;

/// With fewer than ten rolls expected in a cell, the chi-squared distribution is too rough a guide.
const MIN_CHI_SQUARED_ROLLS: u64 = 10 * FACES as u64;

/// Whether the faces are equally frequent.
pub(super) fn even_faces(faces: Faces) -> Option<f64> {
    fit(&faces.0.map(|count| (count, FAIR)))
}

/// Whether something happens one time in six, neither more often nor less.
pub(super) fn one_in_six(share: Mean) -> Option<f64> {
    let hits = share.total as u64;
    fit(&[(hits, FAIR), (share.count - hits, 1.0 - FAIR)])
}

/// Whether every face is followed by the same mix of faces. It is not tested on few rolls.
pub(super) fn independence(followers: &[Faces; FACES]) -> Option<f64> {
    let mut all = Faces::default();
    for &next in followers {
        all.merge(next);
    }
    let pairs = all.rolls();
    let row = |next: &Faces| {
        let cells: [(u64, f64); FACES] = std::array::from_fn(|face| (next.0[face], all.0[face] as f64 / pairs as f64));
        deviance(&cells)
    };
    (pairs >= FACES as u64 * MIN_CHI_SQUARED_ROLLS)
        .then(|| upper_tail(followers.iter().map(row).sum(), (FACES - 1) * (FACES - 1)))
}

/// Whether counts fit their chances.
fn fit(cells: &[(u64, f64)]) -> Option<f64> {
    match total(cells) {
        0 => None,
        1..MIN_CHI_SQUARED_ROLLS => Some(small_sample_bound(cells)),
        _ => Some(upper_tail(deviance(cells), cells.len() - 1)),
    }
}

fn total(cells: &[(u64, f64)]) -> u64 {
    cells.iter().map(|&(count, _)| count).sum()
}

/// The G statistic: twice the logarithm of how much likelier the counts are under their own frequencies.
fn deviance(cells: &[(u64, f64)]) -> f64 {
    let rolls = total(cells) as f64;
    let term = |&(count, chance): &(u64, f64)| count as f64 * (count as f64 / (rolls * chance)).ln();
    2.0 * cells.iter().filter(|&&(count, _)| count > 0).map(term).sum::<f64>()
}

fn upper_tail(deviance: f64, freedom: usize) -> f64 {
    ChiSquared::new(freedom as f64).map_or(1.0, |distribution| distribution.sf(deviance))
}

/// The likelihood of the rolls from fair dice, over their mean likelihood from all dice (Jeffreys' prior).
/// By Ville's inequality that is a valid p-value, if a cautious one, for any number of rolls and any way to stop.
fn small_sample_bound(cells: &[(u64, f64)]) -> f64 {
    const PRIOR: f64 = 0.5;
    let weight = PRIOR * cells.len() as f64;
    let fair: f64 = cells.iter().map(|&(count, chance)| count as f64 * chance.ln()).sum();
    let any = cells.iter().map(|&(count, _)| ln_gamma(count as f64 + PRIOR) - ln_gamma(PRIOR)).sum::<f64>()
        + ln_gamma(weight)
        - ln_gamma(total(cells) as f64 + weight);
    (fair - any).exp().min(1.0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[track_caller]
    fn assert_near(p: Option<f64>, expected: f64) {
        assert!((p.unwrap() / expected - 1.0).abs() < 1e-6, "{p:?} is not {expected}");
    }

    /// The expected values are SciPy's, from `power_divergence` and `chi2_contingency` with `log-likelihood`.
    #[test]
    fn agrees_with_scipy() {
        assert_near(even_faces(Faces([90, 100, 110, 95, 75, 130])), 3.9312089e-03);
        assert_near(one_in_six(Mean::new(130.0, 600)), 1.5219674e-03);
        let table = std::array::from_fn(|row| Faces(std::array::from_fn(|face| if row == face { 30 } else { 18 })));
        assert_near(independence(&table), 1.5292378e-01);
    }

    #[test]
    fn few_rolls_get_the_bound() {
        // Three sixes: (1/6)³ from a fair die, and 1/2 · 3/4 · 5/6 from an unknown one.
        assert_near(one_in_six(Mean::new(3.0, 3)), (1.0 / 216.0) / (15.0 / 48.0));
        assert_eq!(even_faces(Faces([1; FACES])), Some(1.0));
        assert_eq!(even_faces(Faces::default()), None);
    }

    #[test]
    fn a_die_with_one_face_gives_numbers() {
        let sixes = Faces([0, 0, 0, 0, 0, 1_000_000]);
        assert_eq!(even_faces(sixes), Some(0.0));
        let table = std::array::from_fn(|row| if row == 5 { sixes } else { Faces::default() });
        assert_eq!(independence(&table), Some(1.0));
    }
}
