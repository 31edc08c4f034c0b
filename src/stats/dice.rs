//! What is counted of the dice.

use super::mean::Mean;
use crate::engine::{Die, PerSeat};
use crate::referee::PlayedRoll;

pub(super) const FACES: usize = 6;

/// How often each face came up.
#[derive(Clone, Copy, Debug, Default, serde::Serialize)]
pub(super) struct Faces(pub [u64; FACES]);

impl Faces {
    pub fn merge(&mut self, other: Faces) {
        self.0 = std::array::from_fn(|face| self.0[face] + other.0[face]);
    }

    pub fn rolls(self) -> u64 {
        self.0.iter().sum()
    }

    /// The share of sixes.
    pub fn sixes(self) -> Mean {
        Mean::new(self.0[FACES - 1] as f64, self.rolls())
    }
}

/// The dice of the games in which every roll was noted.
#[derive(Clone, Debug, Default)]
pub(super) struct DiceTally {
    pub games: u64,
    pub faces: Faces,
    /// For each face, the rolls that came next in the same game, whoever made them.
    pub followers: [Faces; FACES],
    /// The share of rolls that equal the same player's roll before. It matters if each player has a die of their own.
    pub own_repeats: Mean,
}

impl DiceTally {
    /// The dice of one game, and each player's faces. `None` if a roll was not noted: such a roll is never a six, so the
    /// others would show too many.
    pub fn of_game(rolls: &[PlayedRoll]) -> Option<(DiceTally, PerSeat<Faces>)> {
        let mut dice = DiceTally { games: 1, ..DiceTally::default() };
        let mut by_seat = PerSeat::<Faces>::default();
        let mut last = None;
        let mut own_last = PerSeat::from_fn(|_| None);
        for roll in rolls {
            let face = usize::from(roll.die.map(Die::pips)?) - 1;
            dice.faces.0[face] += 1;
            by_seat[roll.seat].0[face] += 1;
            if let Some(before) = last.replace(face) {
                dice.followers[before].0[face] += 1;
            }
            if let Some(before) = own_last[roll.seat].replace(face) {
                dice.own_repeats += Mean::new(f64::from(before == face), 1);
            }
        }
        Some((dice, by_seat))
    }

    pub fn merge(&mut self, other: &DiceTally) {
        self.games += other.games;
        self.faces.merge(other.faces);
        for (own, other) in self.followers.iter_mut().zip(other.followers) {
            own.merge(other);
        }
        self.own_repeats += other.own_repeats;
    }

    /// The share of rolls that equal the roll before.
    pub fn repeats(&self) -> Mean {
        let repeats: u64 = (0..FACES).map(|face| self.followers[face].0[face]).sum();
        Mean::new(repeats as f64, self.followers.iter().map(|next| next.rolls()).sum())
    }
}
