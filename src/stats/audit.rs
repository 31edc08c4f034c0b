//! The dice audit: seven tests, and one p-value for them all.
//!
//! A fair roll is independent of all that came before it, and the rules settle who rolls next before the die is
//! thrown. So rolls may be grouped by who makes them, or by an earlier roll, and each group is still fair.
//! They are never grouped by what follows from them, such as the length of a turn or who won.

use serde::Serialize;
use statrs::distribution::{ContinuousCDF, Normal};

use super::dice::Faces;
use super::mean::Mean;
use super::player::PlayerFigures;
use super::significance::{self, FAIR};
use super::tally::Tally;

/// The level of the verdict, unless the user names one.
pub(crate) const DEFAULT_ALPHA: f64 = 0.05;

/// With fewer rolls, even a die that shows six one time in four passes too often for a pass to mean much.
pub(super) const MIN_ROLLS: u64 = 300;

const TESTS: usize = 7;
const SIXES_BY_PLAYER: &str = "sixes-by-player";

/// What each test's p-value is multiplied by. Bonferroni's correction, the number of tests, holds however they
/// overlap. The rest is a margin, since their p-values are approximations that run a little low on few rolls.
const CORRECTION: f64 = TESTS as f64 + 3.0;

#[derive(Serialize)]
pub(super) struct Test<'a> {
    pub name: &'static str,
    /// Corrected for the number of tests and players. `None` if there are too few rolls for this test.
    pub p: Option<f64>,
    /// In a test of sixes or repeats, their share of the rolls. With fair dice it is a sixth.
    #[serde(skip)]
    pub share: Option<f64>,
    /// In a test by player, the one who stands out most.
    pub player: Option<&'a str>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Conclusion {
    Fair,
    Unfair,
    /// Nothing was found, and little could have been.
    TooFewRolls,
}

pub(crate) struct Audit<'a> {
    pub(super) tests: [Test<'a>; TESTS],
    pub(super) alpha: f64,
    pub(super) rolls: u64,
}

impl<'a> Audit<'a> {
    pub fn new(tally: &'a Tally, alpha: f64) -> Audit<'a> {
        let dice = &tally.dice;
        let of_share =
            |name, share: Mean| Test { share: share.get(), ..Test::new(name, significance::one_in_six(share)) };
        // A test of all six faces is slow to find a small bias in one count. So sixes and repeats, the likeliest
        // faults, have tests of their own.
        let tests = [
            Test::new("faces", significance::even_faces(dice.faces)),
            of_share("sixes", dice.faces.sixes()),
            Test::by_player("faces-by-player", tally, significance::even_faces),
            Test::by_player(SIXES_BY_PLAYER, tally, |faces| significance::one_in_six(faces.sixes())),
            Test::new("pairs", significance::independence(&dice.followers)),
            of_share("repeats", dice.repeats()),
            of_share("own-repeats", dice.own_repeats),
        ];
        Audit { tests, alpha, rolls: dice.faces.rolls() }
    }

    /// At most the chance that fair dice look this odd in any of the tests.
    pub(super) fn p(&self) -> f64 {
        self.tests.iter().filter_map(|test| test.p).fold(1.0, f64::min)
    }

    pub fn conclusion(&self) -> Conclusion {
        if self.p() < self.alpha {
            Conclusion::Unfair
        } else if self.rolls < MIN_ROLLS {
            Conclusion::TooFewRolls
        } else {
            Conclusion::Fair
        }
    }

    /// About the lowest share of sixes that would fail this audit four times in five.
    pub(super) fn detectable_sixes(&self) -> f64 {
        let normal = Normal::standard();
        let deviations = normal.inverse_cdf(0.8) - normal.inverse_cdf(self.alpha / (2.0 * CORRECTION));
        (FAIR + deviations * (FAIR * (1.0 - FAIR) / self.rolls as f64).sqrt()).min(1.0)
    }
}

impl<'a> Test<'a> {
    fn new(name: &'static str, p: Option<f64>) -> Test<'a> {
        Test { name, p: p.map(|p| (p * CORRECTION).min(1.0)), share: None, player: None }
    }

    /// Tests each player alone. A sum over the players would add up small biases, since luck decides when each stops
    /// rolling. The significance level is divided among them by their numbers of games, which do not depend on the
    /// dice. So many one-time players neither cause false alarms nor weaken the test of a frequent player.
    fn by_player(name: &'static str, tally: &'a Tally, test: fn(Faces) -> Option<f64>) -> Test<'a> {
        let seats: u64 = tally.players().map(|player| player.audited_games).sum();
        let corrected = |player: &'a PlayerFigures| -> Option<(f64, &'a PlayerFigures)> {
            Some((test(player.audited_faces)? * seats as f64 / player.audited_games as f64, player))
        };
        let least_likely = tally.players().filter_map(corrected).min_by(|one, other| one.0.total_cmp(&other.0));
        let Some((p, player)) = least_likely else { return Test::new(name, None) };
        let share = if name == SIXES_BY_PLAYER { player.audited_faces.sixes().get() } else { None };
        Test { player: Some(&player.name), share, ..Test::new(name, Some(p)) }
    }
}
