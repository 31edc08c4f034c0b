//! What stands in a pawn's way, and what it captures where it lands.

use super::setting_values::*;
use super::{GameState, IllegalMove, Pawn, PawnMove, PawnSet, Route, Seat, Step};

/// Why a pawn cannot be captured.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Protection {
    OwnStart,
    SafeField,
    Pair,
    /// The other pawn enters, under `enter-capture=no`.
    AgainstEntering,
}

impl GameState {
    /// Tests the fields that a move touches.
    #[inline(always)]
    pub(super) fn check_route(&self, seat: Seat, pawn: Pawn, route: Route) -> Result<(), IllegalMove> {
        if !self.rules.home_jump {
            self.check_home_jump(seat, pawn, route)?;
        }
        if self.has_obstacles() {
            self.check_track(seat, route)?;
        }
        Ok(())
    }

    #[inline(never)]
    fn check_home_jump(&self, seat: Seat, pawn: Pawn, route: Route) -> Result<(), IllegalMove> {
        let jumped = route.passed().find(|&step| self.has_other_pawn_in_home(seat, pawn, step));
        jumped.map_or(Ok(()), |over| Err(IllegalMove::HomeJump { over }))
    }

    /// The pawns of which two on a field can be neither passed nor landed on by `seat`.
    fn blockers(&self, seat: Seat) -> PawnSet {
        match self.rules.stack {
            Stack::Barrier => PawnSet::ALL,
            Stack::Block => PawnSet::ALL.not_of(seat),
            Stack::No | Stack::Free | Stack::Pair => PawnSet::EMPTY,
        }
    }

    /// The pawns that `seat` may not jump over.
    fn impassable(&self, seat: Seat) -> PawnSet {
        match self.rules.jump {
            Jump::All => PawnSet::EMPTY,
            Jump::Opponents => PawnSet::ALL.of(seat),
            Jump::None => PawnSet::ALL,
        }
    }

    /// Whether the rules let any pawn on the track stand in another's way. They are the same for every seat.
    pub fn has_obstacles(&self) -> bool {
        !self.blockers(Seat::RED).is_empty() || !self.impassable(Seat::RED).is_empty()
    }

    #[inline(never)]
    fn check_track(&self, seat: Seat, route: Route) -> Result<(), IllegalMove> {
        let (blockers, impassable) = (self.blockers(seat), self.impassable(seat));
        route.steps().filter(|&step| self.board.is_on_track(step)).try_for_each(|step| {
            let present = self.occupants(seat, step);
            if let Some(owner) = present.intersection(blockers).paired().first_seat() {
                return Err(IllegalMove::Blocked { at: step, owner });
            }
            match present.intersection(impassable).first_seat() {
                Some(owner) if step != route.end => Err(IllegalMove::TrackJump { over: step, owner }),
                _ => Ok(()),
            }
        })
    }

    /// Whether another pawn of the mover stands on `step` in the home. Those in the goal of `goal=last` do not count.
    fn has_other_pawn_in_home(&self, seat: Seat, mover: Pawn, step: Step) -> bool {
        let counts = self.board.is_home(step) && !(self.rules.goal == Goal::Last && step == self.board.last());
        counts && self.position.pawns(seat).any(|(pawn, at)| at == step && pawn != mover)
    }

    /// Tests the field where a move ends, and returns what it captures there.
    #[inline(always)]
    pub(super) fn check_landing(&self, made: PawnMove) -> Result<PawnSet, IllegalMove> {
        let PawnMove { seat, to: at, .. } = made;
        if self.board.is_home(at) {
            let is_taken = self.has_other_pawn_in_home(seat, made.pawn, at) && self.rules.home_holds_one(at);
            return if is_taken { Err(IllegalMove::OwnPawn { at }) } else { Ok(PawnSet::EMPTY) };
        }
        let present = self.occupants(seat, at);
        if present.is_empty() { Ok(PawnSet::EMPTY) } else { self.land_among(seat, made.from, at, present) }
    }

    #[inline(never)]
    fn land_among(&self, seat: Seat, from: Step, at: Step, present: PawnSet) -> Result<PawnSet, IllegalMove> {
        let is_exclusive = self.rules.stack == Stack::No;
        if is_exclusive && !present.of(seat).is_empty() {
            return if self.captures_own(seat, from, at) { Ok(present) } else { Err(IllegalMove::OwnPawn { at }) };
        }
        let captured = self.unprotected_opponents(seat, at);
        match present.without(captured).first_seat() {
            Some(owner) if is_exclusive => Err(IllegalMove::SafePawn { at, owner }),
            _ => Ok(captured),
        }
    }

    /// Whether an own pawn on the track field where a move ends is captured by it.
    pub(super) fn captures_own(&self, seat: Seat, from: Step, to: Step) -> bool {
        let goes_forward = from != Step::YARD && from < to && self.board.is_on_track(to);
        self.rules.self_capture && goes_forward && self.protection(seat, to, seat).is_none()
    }

    /// Why the pawns of `owner` cannot be captured by one of `seat` that lands on its step `at`.
    pub fn protection(&self, seat: Seat, at: Step, owner: Seat) -> Option<Protection> {
        let field = self.board.field(seat, at);
        if self.rules.protects(owner, field) {
            let is_own_start = field == self.board.field(owner, Step::START);
            return Some(if is_own_start { Protection::OwnStart } else { Protection::SafeField });
        }
        // No move but entering ends on a pawn's own start.
        if at == Step::START && !self.rules.enter_capture {
            return Some(Protection::AgainstEntering);
        }
        (self.rules.stack == Stack::Pair && self.occupants(seat, at).of(owner).len() > 1).then_some(Protection::Pair)
    }

    /// The opponents' pawns on the field at a seat's `step`, protected or not.
    pub fn opponents_on(&self, seat: Seat, step: Step) -> PawnSet {
        if self.board.is_on_track(step) { self.occupants(seat, step).not_of(seat) } else { PawnSet::EMPTY }
    }

    pub(super) fn unprotected_opponents(&self, seat: Seat, step: Step) -> PawnSet {
        self.opponents_on(seat, step)
            .iter()
            .filter(|&(owner, _)| self.protection(seat, step, owner).is_none())
            .collect()
    }
}
