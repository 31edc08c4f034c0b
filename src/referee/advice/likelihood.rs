//! How likely it is that a game was played, and written down, as a record has it.
//!
//! Many repairs let a game in short style replay. The true one also fits its writer's habits: someone who adds a letter
//! only where there is a choice, or an `x` to every capture, does so all through the game.

use crate::engine::{GameState, Play};
use crate::record::{Action, CaptureClaim, MoveClaim};

/// How little is assumed of a habit before it is seen. Below 1, "always" and "never" are likelier than "sometimes".
const PRIOR: f64 = 0.1;

/// The likelihood of the rolls so far.
#[derive(Clone, Copy, Default)]
pub(super) struct Likelihood {
    /// Its natural logarithm. The dice are left out, since they are equally likely in all games of one length.
    pub log: f64,
    /// How often a move without a choice was written bare, and with its pawn.
    letters: [u32; 2],
    /// How often a capture was written without its `x`, and with it.
    capture_marks: [u32; 2],
}

impl Likelihood {
    /// Takes in a roll that is `play` in `state`. It is written as `action`, or in a way that is not known.
    pub fn add(&mut self, state: &GameState, action: Option<Action>, play: Play) {
        let Some((die, made)) = play.die.zip(play.made) else {
            return;
        };
        let choices = state.legal_moves(play.seat, die).len().max(1);
        let claim = if let Some(Action::Move(claim)) = action { claim } else { MoveClaim::default() };
        let mut chance = 1.0 / choices as f64;
        if action.is_some() && choices == 1 && claim.to.is_none() {
            chance *= observe(&mut self.letters, claim.from.is_some() || claim.pawn.is_some());
        }
        if action.is_some() && made.captures() {
            chance *= observe(&mut self.capture_marks, claim.capture == CaptureClaim::Captures);
        }
        self.log += chance.ln();
    }
}

/// The chance of one more case of a habit, given those so far.
fn observe(counts: &mut [u32; 2], case: bool) -> f64 {
    let chance = (f64::from(counts[usize::from(case)]) + PRIOR) / (f64::from(counts[0] + counts[1]) + 2.0 * PRIOR);
    counts[usize::from(case)] += 1;
    chance
}
