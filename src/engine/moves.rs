//! What one pawn can do with one roll, and which of those moves are legal.

use arrayvec::ArrayVec;

use super::setting_values::*;
use super::{Die, Field, GameState, IllegalMove, Pawn, PawnMove, PawnSet, Route, Seat, Step};

/// The legal moves for a roll, rearmost pawn first, and its backward move before its forward one.
pub(crate) type LegalMoves = ArrayVec<PawnMove, { 2 * Pawn::MAX }>;

impl GameState {
    /// The move of a pawn, if it is legal and ends where it is `claimed` to. Every move that is judged or
    /// generated passes through here. A pawn goes backward only if that is where it is claimed to end.
    #[inline(always)]
    pub fn check_move(
        &self,
        seat: Seat,
        pawn: Pawn,
        die: Die,
        claimed: Option<Field>,
    ) -> Result<PawnMove, IllegalMove> {
        if self.is_forfeited(die) {
            return Err(IllegalMove::ThirdSix);
        }
        let made = self.possible_move(seat, pawn, die, claimed)?;
        match self.duty_against(made, die) {
            Some(duty) => Err(IllegalMove::IgnoredDuty { duty, from: made.from }),
            None => Ok(made),
        }
    }

    /// [`check_move`](Self::check_move) for a caller that needs no reason.
    #[inline(never)]
    pub fn legal_move(&self, seat: Seat, pawn: Pawn, die: Die, claimed: Option<Field>) -> Option<PawnMove> {
        self.check_move(seat, pawn, die, claimed).ok()
    }

    /// The move of a pawn that nothing is in the way of, before any duty is considered.
    #[inline(always)]
    pub fn possible_move(
        &self,
        seat: Seat,
        pawn: Pawn,
        die: Die,
        claimed: Option<Field>,
    ) -> Result<PawnMove, IllegalMove> {
        let (route, captured) = match self.board.has_detours() {
            true => self.move_with_detours(seat, pawn, die, claimed)?,
            false => self.move_along(seat, pawn, die, claimed, |from| self.exact_route(from, die))?,
        };
        Ok(PawnMove { seat, pawn, from: route.from, to: route.end, route, captured })
    }

    /// It is kept apart for the speed of the other rules. If it returned the whole move, theirs would pass through
    /// memory too.
    #[inline(never)]
    fn move_with_detours(
        &self,
        seat: Seat,
        pawn: Pawn,
        die: Die,
        claimed: Option<Field>,
    ) -> Result<(Route, PawnSet), IllegalMove> {
        self.move_along(seat, pawn, die, claimed, |from| self.forward_route(seat, from, die))
    }

    /// The route of a possible move, and what it captures.
    #[inline(always)]
    fn move_along(
        &self,
        seat: Seat,
        pawn: Pawn,
        die: Die,
        claimed: Option<Field>,
        forward_route: impl FnOnce(Step) -> Result<Route, IllegalMove>,
    ) -> Result<(Route, PawnSet), IllegalMove> {
        let from = self.position.step(seat, pawn);
        let claimed_step = claimed.and_then(|field| self.board.step(seat, field));
        let behind = self.backward_destination(from, die).filter(|&behind| claimed_step == Some(behind));
        let route = match behind {
            Some(behind) => Route::straight(from, behind),
            None => forward_route(from)?,
        };
        let to = route.end;
        if let Some(claimed) = claimed
            && claimed_step != Some(to)
            && !(claimed == Field::Yard && self.repels(seat, from, to))
        {
            return Err(match self.foreign_home(seat, from, die, claimed) {
                Some(owner) => IllegalMove::ForeignHome { owner, from },
                None => IllegalMove::WrongDistance { from, to, claimed },
            });
        }
        self.check_route(seat, pawn, route)?;
        let captured = self.check_landing(seat, pawn, route)?;
        if behind.is_some() && captured.is_empty() {
            return Err(IllegalMove::NothingBehind { at: to });
        }
        Ok((route, captured))
    }

    /// The field to claim for a pawn's backward move, if the rules have one.
    pub fn field_behind(&self, seat: Seat, pawn: Pawn, die: Die) -> Option<Field> {
        self.backward_destination(self.position.step(seat, pawn), die).map(|to| self.board.field(seat, to))
    }

    /// Whether a record may give `field` as the end of a move. For a pawn that is repelled, that is the yard too.
    pub fn ends_on(&self, made: PawnMove, field: Field) -> bool {
        self.board.field(made.seat, made.to) == field || (field == Field::Yard && self.is_repelled(made))
    }

    pub(super) fn can_advance(&self, seat: Seat, pawn: Pawn, die: Die) -> bool {
        self.possible_move(seat, pawn, die, None).is_ok()
    }

    /// Whether some move `is_wanted`, before any duty is considered.
    pub(super) fn any_possible_move(&self, seat: Seat, die: Die, is_wanted: impl Fn(PawnMove) -> bool) -> bool {
        let mut last = None;
        let mut pawns = self.position.pawns(seat).filter(|&(_, step)| last.replace(step) != Some(step));
        pawns.any(|(pawn, _)| self.has_possible_move(seat, pawn, die, &is_wanted))
    }

    /// Inside the loop over the pawns, the compiler would first load every rule that this may come to need.
    #[inline(never)]
    fn has_possible_move(&self, seat: Seat, pawn: Pawn, die: Die, is_wanted: impl Fn(PawnMove) -> bool) -> bool {
        let is_wanted_behind = |behind| self.possible_move(seat, pawn, die, Some(behind)).is_ok_and(&is_wanted);
        self.possible_move(seat, pawn, die, None).is_ok_and(&is_wanted)
            || self.field_behind(seat, pawn, die).is_some_and(is_wanted_behind)
    }

    /// Whether a roll may move nothing.
    pub fn may_pass(&self, seat: Seat, die: Die) -> bool {
        if self.is_forfeited(die) {
            return true;
        }
        match self.rules.r#move {
            // Duties only narrow the choice, so they play no part.
            Obligation::Must => !self.any_possible_move(seat, die, |_| true),
            Obligation::May => self.binding_duty(seat, die).is_none(),
        }
    }

    /// Whether a roll that was not noted may have been one that moved nothing.
    pub fn can_pass_unnoted(&self, seat: Seat) -> bool {
        Die::faces().any(|die| die != Die::SIX && self.may_pass(seat, die))
    }

    /// Whether some roll could move a pawn that is in the home.
    pub(super) fn can_move_in_home(&self, seat: Seat) -> bool {
        let mut in_home = self.position.pawns(seat).filter(|&(_, step)| self.board.is_home(step));
        in_home.any(|(pawn, _)| Die::faces().any(|die| self.can_advance(seat, pawn, die)))
    }

    /// The legal moves. Own pawns on one field count once, as the lowest-numbered.
    pub fn legal_moves(&self, seat: Seat, die: Die) -> LegalMoves {
        let mut moves = LegalMoves::new();
        let mut last = None;
        for (pawn, step) in self.position.sorted_pawns(seat) {
            if last.replace(step) != Some(step) && step != Step::MAX {
                if let Some(behind) = self.field_behind(seat, pawn, die) {
                    moves.extend(self.legal_move(seat, pawn, die, Some(behind)));
                }
                if let Ok(forward) = self.check_move(seat, pawn, die, None) {
                    moves.push(forward);
                }
            }
        }
        moves
    }

    /// The other seat whose home a pawn on `from` would have to turn into, to reach `claimed` with this roll.
    #[cold]
    fn foreign_home(&self, seat: Seat, from: Step, die: Die, claimed: Field) -> Option<Seat> {
        let (field @ Field::Track(_), Field::Home(_)) = (self.board.field(seat, from), claimed) else {
            return None;
        };
        self.board.seats().iter().filter(|&other| other != seat).find(|&other| {
            let reached = self.board.step(other, field).and_then(|step| self.route_with_overshoot(step, die).ok());
            reached.is_some_and(|route| self.board.field(other, route.end) == claimed)
        })
    }
}
