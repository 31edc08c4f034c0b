//! Where a roll takes a pawn: onto the track, into the home, round again, or along a shortcut.

use super::setting_values::*;
use super::{Die, GameState, IllegalMove, Offsets, Route, Seat, Step};

impl GameState {
    /// The forward route of a pawn on `from`. It may still be blocked, or end on a field that is taken.
    #[inline(always)]
    pub fn forward_route(&self, seat: Seat, from: Step, die: Die) -> Result<Route, IllegalMove> {
        if self.board.goes_round() || self.rules.shortcuts != Offsets::NONE {
            return self.route_with_detours(seat, from, die);
        }
        self.direct_route(from, die)
    }

    /// The route of a pawn that neither goes round nor takes a shortcut.
    #[inline(always)]
    pub(super) fn direct_route(&self, from: Step, die: Die) -> Result<Route, IllegalMove> {
        if from == Step::YARD {
            let enters = self.rules.enter_on.contains(die);
            return if enters { Ok(Route::straight(from, self.entry_step(die))) } else { Err(IllegalMove::NeedsSix) };
        }
        let (route, last) = (Route::counted(self.board, from, die), self.board.last());
        match self.rules.overshoot {
            _ if from.count() + die.pips() <= last.0 => Ok(route),
            Overshoot::Bounce if from != last && self.board.is_home(route.end) => Ok(route),
            Overshoot::Finish if from != last => Ok(Route::straight(from, last)),
            _ => Err(IllegalMove::Overshoot { from }),
        }
    }

    #[inline(never)]
    fn route_with_detours(&self, seat: Seat, from: Step, die: Die) -> Result<Route, IllegalMove> {
        let direct = self.direct_route(from, die);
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
    pub fn step_behind(&self, from: Step, die: Die) -> Option<Step> {
        let has_room = || self.board.is_on_track(from) && from.count() > Step::START.0 + die.pips();
        (self.rules.backward == Backward::Capture && has_room()).then(|| Step(from.0 - die.pips()))
    }
}
