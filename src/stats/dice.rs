//! What is counted of the dice.

use super::mean::Mean;
use crate::engine::{Die, PerSeat};
use crate::referee::Replay;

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

/// The share of the audit that comes from games with a roll that was not noted.
#[derive(Clone, Copy, Debug, Default, serde::Serialize)]
pub(super) struct PartlyNoted {
    pub games: u64,
    pub counts: Faces,
}

/// The rolls of the audit.
#[derive(Clone, Debug, Default)]
pub(super) struct DiceTally {
    pub games: u64,
    pub faces: Faces,
    pub partly_noted: PartlyNoted,
    /// For each face, the rolls that came next in the same game, whoever made them.
    pub followers: [Faces; FACES],
    /// The share of rolls that equal the same player's roll before. It matters if each player has a die of their own.
    pub own_repeats: Mean,
}

impl DiceTally {
    /// The dice of one game, and each player's faces, if it has any for the audit.
    pub fn of_game(game: &Replay) -> Option<(DiceTally, PerSeat<Faces>)> {
        let is_partial = game.rolls.iter().any(|roll| roll.die.is_none());
        let are_audited = if is_partial { always_noted(game)? } else { vec![true; game.rolls.len()] };
        let mut dice = DiceTally { games: 1, ..DiceTally::default() };
        let mut by_seat = PerSeat::<Faces>::default();
        let mut last = None;
        let mut own_last = PerSeat::from_fn(|_| None);
        for (roll, is_audited) in game.rolls.iter().zip(are_audited) {
            let face = roll.die.filter(|_| is_audited).map(|die| usize::from(die.pips()) - 1);
            let before = std::mem::replace(&mut last, face);
            let own_before = std::mem::replace(&mut own_last[roll.seat], face);
            let Some(face) = face else { continue };
            dice.faces.0[face] += 1;
            by_seat[roll.seat].0[face] += 1;
            if let Some(before) = before {
                dice.followers[before].0[face] += 1;
            }
            if let Some(before) = own_before {
                dice.own_repeats += Mean::new(f64::from(before == face), 1);
            }
        }
        if is_partial {
            dice.partly_noted = PartlyNoted { games: 1, counts: dice.faces };
        }
        Some((dice, by_seat))
    }

    pub fn merge(&mut self, other: &DiceTally) {
        self.games += other.games;
        self.faces.merge(other.faces);
        self.partly_noted.games += other.partly_noted.games;
        self.partly_noted.counts.merge(other.partly_noted.counts);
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

/// For each roll, whether any face would have moved a pawn, so that the roll had to be noted. That is known before the
/// die is thrown, so these rolls are a fair sample. Any other roll is more likely to be noted if it is a six.
fn always_noted(game: &Replay) -> Option<Vec<bool>> {
    let mut are_noted = Vec::with_capacity(game.rolls.len());
    game.watch_rolls(|state, roll| are_noted.push(!Die::faces().any(|die| state.may_pass(roll.seat, die))));
    let has_a_hole = game.rolls.iter().zip(&are_noted).any(|(roll, &is_noted)| is_noted && roll.die.is_none());
    (!has_a_hole && are_noted.contains(&true)).then_some(are_noted)
}
