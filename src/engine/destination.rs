//! Where a roll takes a pawn: onto the track, into the home, round again, or along a shortcut.

use super::setting_values::*;
use super::{Die, GameState, IllegalMove, Route, Seat, Step};

impl GameState {
    /// The route of a pawn on `from` that enters, or goes just as far as the die shows.
    pub(super) fn exact_route(&self, from: Step, die: Die) -> Result<Route, IllegalMove> {
        let end = if from == Step::YARD {
            self.rules.enter_on.contains(die).then(|| self.entry_step(die)).ok_or(IllegalMove::NeedsSix)?
        } else {
            Step(from.count() + die.pips())
        };
        if end.0 <= self.board.last().0 { Ok(Route::straight(from, end)) } else { Err(IllegalMove::Overshoot { from }) }
    }

    /// The route of a pawn that neither goes round nor takes a shortcut.
    pub(super) fn route_with_overshoot(&self, from: Step, die: Die) -> Result<Route, IllegalMove> {
        let straight = self.exact_route(from, die);
        if straight.is_ok() || from == Step::YARD || from == self.board.last() {
            return straight;
        }
        let bounce = Route::counted(self.board, from, die);
        match self.rules.overshoot {
            Overshoot::Bounce if self.board.is_home(bounce.end) => Ok(bounce),
            Overshoot::Finish => Ok(Route::straight(from, self.board.last())),
            _ => straight,
        }
    }

    /// The forward route of a pawn on `from`. It may still be blocked, or end on a field that is taken.
    pub fn forward_route(&self, seat: Seat, from: Step, die: Die) -> Result<Route, IllegalMove> {
        let direct = self.route_with_overshoot(from, die);
        let reaches_home = self.board.is_on_track(from) && from.count() + die.pips() > self.board.lap().0;
        let is_kept_out =
            || self.rules.overshoot == Overshoot::Lap && !direct.is_ok_and(|way| self.fits_home(seat, way));
        if reaches_home && (self.needs_capture(seat) || is_kept_out()) {
            return Ok(Route::round(self.board, from, die));
        }
        let route = direct?;
        let is_shortcut = |step: Step| self.board.is_on_track(step) && self.rules.shortcuts.has_step(self.board, step);
        if !is_shortcut(route.end) || self.repels(seat, from, route.end) {
            return Ok(route);
        }
        let next = (route.end.0 + 1..=self.board.lap().0).map(Step).find(|&step| is_shortcut(step));
        Ok(route.with_shortcut(next.unwrap_or(self.board.last())))
    }

    /// Whether a player's pawns go round because the player has yet to capture.
    pub fn needs_capture(&self, seat: Seat) -> bool {
        self.rules.home_needs == HomeNeeds::Capture && !self.capturers.contains(seat)
    }

    /// The step on which a pawn enters with this die.
    pub fn entry_step(&self, die: Die) -> Step {
        match self.rules.enter_to {
            EnterTo::Start => Step::START,
            EnterTo::Roll => Step(die.pips()),
        }
    }

    /// Where the forward route of a pawn on `from` ends.
    pub fn destination(&self, seat: Seat, from: Step, die: Die) -> Result<Step, IllegalMove> {
        self.forward_route(seat, from, die).map(|route| route.end)
    }

    /// Where a roll takes a pawn on `from` backward, if the rules have such a move from there.
    pub fn backward_destination(&self, from: Step, die: Die) -> Option<Step> {
        let has_room = || self.board.is_on_track(from) && from.count() > Step::START.0 + die.pips();
        (self.rules.backward == Backward::Capture && has_room()).then(|| Step(from.0 - die.pips()))
    }
}
