//! The moves that have to be made when they can be.

use super::setting_values::{Capture, ClearStart, Obligation};
use super::{Die, Duty, GameState, PawnMove, Seat, Step};

impl Duty {
    fn is_met_by(self, made: PawnMove) -> bool {
        match self {
            Duty::ClearStart => made.from == Step::START,
            Duty::Enter => made.from == Step::YARD,
            Duty::Capture => made.captures_opponent(),
        }
    }
}

impl GameState {
    /// The first duty in force, by precedence, that `is_wanted`.
    #[inline(always)]
    fn find_duty(&self, seat: Seat, is_wanted: impl Fn(Duty) -> bool) -> Option<Duty> {
        let must_clear_start = self.position.has_pawn_on(seat, Step::START)
            && match self.rules.clear_start {
                ClearStart::WhileWaiting => self.position.has_pawn_on(seat, Step::YARD),
                ClearStart::Always => true,
                ClearStart::No => false,
            };
        let check = |duty, is_in_force: bool| (is_in_force && is_wanted(duty)).then_some(duty);
        check(Duty::Capture, self.rules.capture == Capture::First)
            .or_else(|| check(Duty::ClearStart, must_clear_start))
            .or_else(|| check(Duty::Enter, self.rules.enter == Obligation::Must))
            .or_else(|| check(Duty::Capture, self.rules.capture == Capture::Must))
    }

    #[inline(never)]
    fn can_meet(&self, duty: Duty, seat: Seat, die: Die) -> bool {
        let can_leave = |step| self.position.pawn_on(seat, step).is_some_and(|pawn| self.can_advance(seat, pawn, die));
        match duty {
            Duty::ClearStart => can_leave(Step::START),
            Duty::Enter => can_leave(Step::YARD),
            Duty::Capture => self.any_possible_move(seat, die, PawnMove::captures_opponent),
        }
    }

    /// The first duty that is in force and that some move can meet.
    pub fn binding_duty(&self, seat: Seat, die: Die) -> Option<Duty> {
        self.find_duty(seat, |duty| self.can_meet(duty, seat, die))
    }

    /// The binding duty, if a move that is otherwise possible does not meet it.
    #[inline(always)]
    pub(super) fn duty_against(&self, made: PawnMove, die: Die) -> Option<Duty> {
        let binding = self.find_duty(made.seat, |duty| duty.is_met_by(made) || self.can_meet(duty, made.seat, die));
        binding.filter(|duty| !duty.is_met_by(made))
    }
}
