//! What the analysis needs to know about the rules and the turn.

use super::setting_values::{HomeNeeds, ThirdSix, Win};
use super::{GameState, Rules, Seat};

impl Rules {
    /// These rules without what cannot change the chances in any position: their name, how a game begins and ends, and
    /// what leaving it does.
    pub(crate) fn for_analysis(&self) -> Rules {
        let Rules { preset, begin, end, left_pawns, places, .. } = Rules::default();
        // A player who wins with fewer pawns leaves some on the track, so that game cannot go on.
        let end = if self.win == Win::All { end } else { self.end };
        Rules { preset, begin, end, left_pawns, places, ..self.clone() }
    }

    /// These rules for players who have captured, if the home needs that.
    pub(crate) fn with_open_home(&self) -> Rules {
        Rules { home_needs: HomeNeeds::Nothing, ..self.clone() }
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
