//! Who came ahead of whom: a rating for each player, and a score for each pair.

use std::collections::BTreeMap;

use skillratings::MultiTeamOutcome;
use skillratings::weng_lin::{WengLinConfig, weng_lin_multi_team};

use super::player::PlayerFigures;

/// How much chance matters in one game. It is four times what suits a game of skill, or ratings would swing with the luck of the latest games.
const BETA: f64 = 50.0 / 3.0;
/// Further pairs are not counted, so that memory does not grow with the square of the players.
const MAX_PAIRS: usize = 200_000;

/// A player's row in the tally.
pub(super) type PlayerRow = usize;

/// The players of one game, each with a place. Those whose places are open share the last.
pub(super) type Placings = [(PlayerRow, usize)];

pub(super) fn rate(placings: &Placings, players: &mut [PlayerFigures]) {
    let old: Vec<_> = placings.iter().map(|&(row, _)| [players[row].rating]).collect();
    let teams: Vec<_> =
        old.iter().zip(placings).map(|(team, &(_, place))| (&team[..], MultiTeamOutcome::new(place))).collect();
    let new = weng_lin_multi_team(&teams, &WengLinConfig { beta: BETA, ..WengLinConfig::new() });
    for (&(row, _), rating) in placings.iter().zip(new.concat()) {
        players[row].rating = rating;
    }
}

/// How often one player came ahead of another, and how often behind.
#[derive(Clone, Copy, Debug, Default, serde::Serialize)]
pub(super) struct PairScore {
    pub ahead: u64,
    pub behind: u64,
}

#[derive(Clone, Debug, Default)]
pub(super) struct HeadToHead {
    pub pairs: BTreeMap<(PlayerRow, PlayerRow), PairScore>,
    pub lacks_pairs: bool,
}

impl HeadToHead {
    pub fn add(&mut self, placings: &Placings) {
        for &(better, place) in placings {
            for &(worse, _) in placings.iter().filter(|(_, other)| place < *other) {
                if self.pairs.len() >= 2 * MAX_PAIRS && !self.pairs.contains_key(&(better, worse)) {
                    self.lacks_pairs = true;
                    continue;
                }
                self.pairs.entry((better, worse)).or_default().ahead += 1;
                self.pairs.entry((worse, better)).or_default().behind += 1;
            }
        }
    }

    /// A player's opponents, in the order in which they first played.
    pub fn of(&self, player: PlayerRow) -> impl Iterator<Item = (PlayerRow, PairScore)> {
        let own = self.pairs.range((player, 0)..=(player, usize::MAX));
        own.map(|(&(_, opponent), &score)| (opponent, score))
    }
}
