//! What stands in a pawn's way, and what it captures where it lands.

use super::setting_values::*;
use super::{GameState, IllegalMove, Pawn, PawnMove, PawnSet, Route, Seat, Step};

/// Why a pawn cannot be captured.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Protection {
    OwnStart,
    SafeField,
    Pair,
}

impl GameState {
    /// Tests the fields that a move touches.
    #[inline(always)]
    pub(super) fn check_route(&self, seat: Seat, pawn: Pawn, route: Route) -> Result<(), IllegalMove> {
        if !self.rules.home_jump {
            self.check_home_jump(seat, Some(pawn), route)?;
        }
        if self.has_obstacles() {
            self.check_track(seat, route.before_shortcut())?;
        }
        Ok(())
    }

    #[inline(never)]
    fn check_home_jump(&self, seat: Seat, pawn: Option<Pawn>, route: Route) -> Result<(), IllegalMove> {
        let jumped = route.passed().find(|&step| self.has_other_pawn_in_home(seat, pawn, step));
        jumped.map_or(Ok(()), |over| Err(IllegalMove::HomeJump { over }))
    }

    /// Whether no own pawn in the home is in the way of a route from the track.
    pub(super) fn fits_home(&self, seat: Seat, route: Route) -> bool {
        (self.rules.home_jump || self.check_home_jump(seat, None, route).is_ok())
            && !self.is_taken_in_home(seat, None, route.end)
    }

    /// The pawns of which two on a field can be neither passed nor landed on by `seat`.
    fn blockers(&self, seat: Seat) -> PawnSet {
        match self.rules.stack {
            Stack::Barrier => PawnSet::ALL,
            Stack::Block => PawnSet::ALL.not_of(seat),
            Stack::No | Stack::Free | Stack::Pair | Stack::Safe => PawnSet::EMPTY,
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
    fn has_other_pawn_in_home(&self, seat: Seat, mover: Option<Pawn>, step: Step) -> bool {
        let counts = self.board.is_home(step) && !(self.rules.goal == Goal::Last && step == self.board.last());
        counts && self.position.pawns(seat).any(|(pawn, at)| at == step && Some(pawn) != mover)
    }

    fn is_taken_in_home(&self, seat: Seat, mover: Option<Pawn>, step: Step) -> bool {
        self.has_other_pawn_in_home(seat, mover, step) && self.rules.home_holds_one(step)
    }

    /// Tests the field where a move ends, and returns what the move captures.
    #[inline(always)]
    pub(super) fn check_landing(&self, seat: Seat, pawn: Pawn, route: Route) -> Result<PawnSet, IllegalMove> {
        let at = route.end;
        if route.shortcut().is_some() {
            // Rules with shortcuts let pawns share every field.
            return Ok(self.victims(seat, route));
        }
        if self.board.is_home(at) {
            let is_taken = self.is_taken_in_home(seat, Some(pawn), at);
            return if is_taken { Err(IllegalMove::OwnPawn { at }) } else { Ok(PawnSet::EMPTY) };
        }
        let present = self.occupants(seat, at);
        if present.is_empty() { Ok(PawnSet::EMPTY) } else { self.land_among(seat, route, present) }
    }

    #[inline(never)]
    fn land_among(&self, seat: Seat, route: Route, present: PawnSet) -> Result<PawnSet, IllegalMove> {
        let at = route.end;
        if !present.of(seat).is_empty() && self.rules.track_holds_one(seat, self.board.field(seat, at)) {
            return if self.captures_own(seat, route) { Ok(present) } else { Err(IllegalMove::OwnPawn { at }) };
        }
        let captured = self.victims_on(seat, route.from, at);
        match present.without(captured).first_seat() {
            Some(owner) if self.rules.stack == Stack::No => Err(IllegalMove::SafePawn { at, owner }),
            _ => Ok(captured),
        }
    }

    /// Whether an own pawn on the track field where a move ends is captured by it.
    pub(super) fn captures_own(&self, seat: Seat, route: Route) -> bool {
        let goes_forward = route.from != Step::YARD && !route.is_backward() && self.board.is_on_track(route.end);
        self.rules.self_capture && goes_forward && self.protection(seat, route.end, seat).is_none()
    }

    /// Why the pawns of `owner` cannot be captured by any pawn of `seat` that lands on its step `at`.
    pub fn protection(&self, seat: Seat, at: Step, owner: Seat) -> Option<Protection> {
        let field = self.board.field(seat, at);
        if self.rules.protects(owner, field) {
            let is_own_start = field == self.board.field(owner, Step::START);
            return Some(if is_own_start { Protection::OwnStart } else { Protection::SafeField });
        }
        (self.rules.stack == Stack::Pair && self.occupants(seat, at).of(owner).len() > 1).then_some(Protection::Pair)
    }

    /// The opponents' pawns on the field at a seat's `step`, protected or not.
    pub fn opponents_on(&self, seat: Seat, step: Step) -> PawnSet {
        if self.board.is_on_track(step) { self.occupants(seat, step).not_of(seat) } else { PawnSet::EMPTY }
    }

    /// The opponents on the step `at` that are protected from a pawn of `seat` which comes from `from`.
    fn protected_opponents(&self, seat: Seat, from: Step, at: Step) -> PawnSet {
        let spares_all = from == Step::YARD && !self.rules.enter_capture;
        let is_protected = |&(owner, _): &(Seat, Pawn)| spares_all || self.protection(seat, at, owner).is_some();
        self.opponents_on(seat, at).iter().filter(is_protected).collect()
    }

    /// Whether a pawn from `from` that lands on `at` is sent back.
    #[inline(never)]
    pub(super) fn repels(&self, seat: Seat, from: Step, at: Step) -> bool {
        self.rules.repel && !self.protected_opponents(seat, from, at).is_empty()
    }

    /// Whether a move sends its own pawn back. One that stood may have captured what was protected.
    pub fn is_repelled(&self, made: PawnMove) -> bool {
        self.rules.repel && !self.protected_opponents(made.seat, made.from, made.to).without(made.captured).is_empty()
    }

    fn victims_on(&self, seat: Seat, from: Step, at: Step) -> PawnSet {
        let protected = self.protected_opponents(seat, from, at);
        let unprotected = self.opponents_on(seat, at).without(protected);
        match self.rules.victims {
            _ if self.rules.repel && !protected.is_empty() => PawnSet::EMPTY,
            Victims::All => unprotected,
            Victims::One => unprotected.iter().take(1).collect(),
        }
    }

    /// The opponents that a move captures by the rules, at both ends of a shortcut.
    #[inline(never)]
    pub(super) fn victims(&self, seat: Seat, route: Route) -> PawnSet {
        let landings = route.shortcut().into_iter().chain([route.end]);
        landings.map(|at| self.victims_on(seat, route.from, at)).fold(PawnSet::EMPTY, PawnSet::union)
    }
}
