//! Taking back a turn, under `third-six=undo`.

use super::setting_values::ThirdSix;
use super::{GameState, Play, Position, SeatSet};

/// What moves change, as it was when the turn began.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct TurnStart {
    pub position: Position,
    entered: SeatSet,
    capturers: SeatSet,
}

impl GameState {
    /// Remembers the game as it is now, if the rules may return to it.
    pub(super) fn save_turn_start(&mut self) {
        if self.rules.third_six == ThirdSix::Undo {
            let GameState { position, entered, capturers, .. } = *self;
            self.turn_start = Some(TurnStart { position, entered, capturers });
        }
    }

    /// Whether a play would take back the turn, if it were made now.
    pub fn undoes_turn(&self, play: Play) -> bool {
        self.rules.third_six == ThirdSix::Undo
            && play.made.is_none()
            && play.die.is_some_and(|die| self.is_forfeited(die))
    }

    #[cold]
    pub(super) fn undo_turn(&mut self) {
        if let Some(TurnStart { position, entered, capturers }) = self.turn_start {
            self.set_position(position);
            self.entered = entered;
            self.capturers = capturers;
        }
    }
}
