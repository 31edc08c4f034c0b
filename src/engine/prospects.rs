//! What the analysis needs to know about the rules and the turn.

use super::setting_values::ThirdSix;
use super::{GameState, Rules, Seat};

impl Rules {
    /// These rules without what cannot change the chances in any position: their name, how a game begins and ends, and
    /// what leaving it does.
    pub(crate) fn for_analysis(&self) -> Rules {
        let Rules { preset, begin, end, left_pawns, .. } = Rules::default();
        Rules { preset, begin, end, left_pawns, ..self.clone() }
    }
}

impl GameState {
    /// The sixes in a row of the turn under way, where a third one would not be a six like any other.
    pub fn sixes_counted(&self) -> u8 {
        if self.rules.third_six == ThirdSix::Normal { 0 } else { self.turn.sixes_in_a_row }
    }

    /// Whether a player would have three tries at the next roll.
    pub fn would_have_tries(&self, seat: Seat) -> bool {
        self.has_three_tries(seat) && !(self.due().contains(seat) && self.turn.last_moved.is_some())
    }
}
