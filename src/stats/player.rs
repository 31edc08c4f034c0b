//! What is counted of one player.

use serde::Serialize;
use skillratings::weng_lin::WengLinRating;

use super::dice::Faces;
use super::mean::Mean;
use crate::engine::Seat;

/// Shares of a win are counted in sixtieths, which divide evenly among two to six players.
pub(super) const PARTS_OF_A_WIN: u64 = 60;
/// Each player is ranked as if they had also won this many games, exactly as often as chance predicts. So a lucky
/// newcomer does not come first.
const PRIOR_WINS: u64 = 5;

/// One player's figures. A player is a name, or the label of a seat that has none.
#[derive(Clone, Debug, Default, Serialize)]
pub(super) struct PlayerFigures {
    /// As it was first spelled, with its accents if any spelling has them.
    pub name: String,
    pub games: u64,
    /// How often the player came first, second, and so on.
    pub places: [u64; Seat::MAX],
    /// In the games that somebody won. An open place counts as the mean of those that are open.
    pub mean_place: Mean,
    /// Of opponents' pawns only.
    pub captures_made: u64,
    /// By the player's own pawns too.
    pub captures_suffered: u64,
    pub sent_back: u64,
    /// The player's rolls that stood against a rule, and the games that the player left.
    pub stood: u64,
    pub left: u64,
    /// Noted or not.
    pub rolls: u64,
    pub sixes: u64,
    pub mean_rolls: Mean,
    pub mean_turns: Mean,
    /// In the games that were analysed, as shares of a win.
    pub luck_per_game: Mean,
    pub loss_per_decision: Mean,
    #[serde(rename = "counts")]
    pub fully_noted_faces: Faces,
    #[serde(skip)]
    pub audited_faces: Faces,
    #[serde(skip)]
    pub audited_games: u64,
    /// The wins that the sizes of the player's tables would give by chance, in [`PARTS_OF_A_WIN`].
    #[serde(skip)]
    pub chance_wins: u64,
    /// Like `places`, in [`PARTS_OF_A_WIN`]. The places that a game leaves open are shared evenly.
    #[serde(skip)]
    pub place_shares: [u64; Seat::MAX],
    #[serde(skip)]
    pub rating: WengLinRating,
}

impl PlayerFigures {
    pub fn wins(&self) -> u64 {
        self.places[0]
    }

    pub fn win_rate(&self) -> Option<f64> {
        Mean::new(self.wins() as f64, self.mean_place.count).get()
    }

    /// Wilson's interval, which holds the rate over many games 95 times in 100.
    pub fn win_rate_interval(&self) -> Option<[f64; 2]> {
        const Z: f64 = 1.96;
        let (rate, games) = (self.win_rate()?, self.mean_place.count as f64);
        let margin = Z * (games * rate * (1.0 - rate) + Z * Z / 4.0).sqrt();
        Some([-margin, margin].map(|margin| ((games * rate + Z * Z / 2.0 + margin) / (games + Z * Z)).clamp(0.0, 1.0)))
    }

    /// The sum of what each place is worth, if places are worth anything. It is rounded, so that equal sums are equal.
    pub fn points(&self, by_place: &[f64]) -> Option<f64> {
        let parts: f64 = by_place.iter().zip(self.place_shares).map(|(points, share)| points * share as f64).sum();
        (!by_place.is_empty()).then(|| (1e6 * parts / PARTS_OF_A_WIN as f64).round() / 1e6 + 0.0)
    }

    pub fn chance_rate(&self) -> Option<f64> {
        Mean::new(self.chance_wins as f64 / PARTS_OF_A_WIN as f64, self.mean_place.count).get()
    }

    /// What players are ranked by, the highest first: their points or their wins against chance, then their mean place.
    /// Each figure is one division of exact numbers, so equal ratios give equal results.
    pub fn rank_key(&self, points: &[f64]) -> Option<(f64, f64)> {
        let wins = (self.wins() + PRIOR_WINS) * PARTS_OF_A_WIN;
        let chance_wins = self.chance_wins + PRIOR_WINS * PARTS_OF_A_WIN;
        match self.points(points) {
            Some(points) => Some((points, -self.mean_place.get().unwrap_or(f64::INFINITY))),
            None => Some((wins as f64 / chance_wins as f64, -self.mean_place.get()?)),
        }
    }

    /// Adds all but the rating.
    pub fn merge(&mut self, other: &PlayerFigures) {
        if self.name.is_ascii() && !other.name.is_ascii() {
            self.name.clone_from(&other.name);
        }
        self.games += other.games;
        self.places = std::array::from_fn(|index| self.places[index] + other.places[index]);
        self.place_shares = std::array::from_fn(|index| self.place_shares[index] + other.place_shares[index]);
        self.mean_place += other.mean_place;
        self.captures_made += other.captures_made;
        self.captures_suffered += other.captures_suffered;
        self.sent_back += other.sent_back;
        self.stood += other.stood;
        self.left += other.left;
        self.rolls += other.rolls;
        self.sixes += other.sixes;
        self.mean_rolls += other.mean_rolls;
        self.mean_turns += other.mean_turns;
        self.luck_per_game += other.luck_per_game;
        self.loss_per_decision += other.loss_per_decision;
        self.fully_noted_faces.merge(other.fully_noted_faces);
        self.audited_faces.merge(other.audited_faces);
        self.audited_games += other.audited_games;
        self.chance_wins += other.chance_wins;
    }
}
