//! What happens at a real table besides legal play: a roll that stands, a player who leaves, rolls that nobody noted.

use super::setting_values::LeftPawns;
use super::{
    Die, GameState, IllegalMove, Pawn, PawnMove, PawnSet, PlacementError, Play, Position, Route, Seat, SeatSet, Step,
};

/// What happens to the pawns on the field where an illegal move ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Landing {
    /// The pawns that a legal move would capture are captured.
    ByTheRules,
    /// As `ByTheRules`, and an opponent is also captured if the field holds only one pawn.
    MakesRoom,
    /// Something is captured, be it protected or the mover's own.
    Captures,
}

impl IllegalMove {
    /// Whether a game can go on from such a move. No position has a pawn in another's home.
    pub fn can_stand(self) -> bool {
        !matches!(self, IllegalMove::ForeignHome { .. } | IllegalMove::NothingBehind { .. })
    }
}

impl GameState {
    /// Gives a fresh turn to `seat`, whoever was due.
    pub fn hand_turn_to(&mut self, seat: Seat) {
        self.interrupt_turn(SeatSet::only(seat));
    }

    /// Gives a fresh turn to `seat`, unless that player is due.
    pub fn make_due(&mut self, seat: Seat) {
        if !self.due().contains(seat) {
            self.hand_turn_to(seat);
        }
    }

    /// Makes a play. One that is out of turn begins a turn of its player.
    pub fn play_in_any_turn(&mut self, play: Play) {
        self.make_due(play.seat);
        self.play(play);
    }

    /// The move that puts a pawn on `to`, whatever the rules say.
    pub fn unchecked_move(&self, seat: Seat, pawn: Pawn, die: Option<Die>, to: Step, landing: Landing) -> PawnMove {
        let from = self.position.step(seat, pawn);
        let by_die =
            |die| self.forward_route(seat, from, die).into_iter().chain([Route::counted(self.board, from, die)]);
        let route = die.into_iter().flat_map(by_die).find(|route| route.end == to).unwrap_or(Route::straight(from, to));
        let made = PawnMove { seat, pawn, from, to, route, captured: PawnSet::EMPTY };
        let own = self.position.pawns(seat).find(|&(other, at)| at == to && other != pawn && !self.has_room_for(made));
        let own = own.map_or(PawnSet::EMPTY, |(other, _)| PawnSet::only(seat, other));
        let (opponents, victims) = (self.opponents_on(seat, to), self.victims(seat, route));
        let by_the_rules = if self.captures_own(seat, route) { victims.union(own) } else { victims };
        let captured = match landing {
            Landing::MakesRoom if !self.has_room_for(PawnMove { captured: by_the_rules, ..made }) => opponents,
            Landing::Captures if by_the_rules.is_empty() => {
                if opponents.is_empty() {
                    own
                } else {
                    opponents
                }
            }
            _ => by_the_rules,
        };
        PawnMove { captured, ..made }
    }

    /// Whether no field has more pawns than it holds after a move.
    pub fn has_room_for(&self, made: PawnMove) -> bool {
        let mut after = self.position;
        after.apply(made);
        after.check_occupancy(&self.rules).is_ok()
    }

    /// Whether this player is still in the game, and so can leave it.
    pub fn can_leave(&self, seat: Seat) -> bool {
        self.racing.contains(seat) && !self.is_over()
    }

    /// Takes a player out of the game, in or out of turn.
    pub fn leave(&mut self, seat: Seat) {
        if !self.can_leave(seat) {
            return;
        }
        let others_due = self.due().without(SeatSet::only(seat));
        self.racing.remove(seat);
        self.leavers.push(seat);
        if others_due.is_empty() {
            self.interrupt_turn(self.next_after(seat));
        } else {
            self.let_begin(others_due);
        }
        if self.rules.left_pawns == LeftPawns::Removed {
            for (pawn, _) in self.position.pawns(seat) {
                self.send_to_yard(seat, pawn);
                if let Some(start) = &mut self.turn_start {
                    start.position.put(seat, pawn, Step::YARD);
                }
            }
        }
    }

    /// Fails if `position` is crowded, or brings back a player who has finished or left.
    pub fn check_gap(&self, position: &Position) -> Result<(), PlacementError> {
        position.check_occupancy(&self.rules)?;
        let is_back = |&seat: &Seat| match self.has_left(seat) {
            true => position.pawns(seat).any(|(_, at)| at != Step::YARD && !self.position.has_pawn_on(seat, at)),
            false => self.has_finished(seat) && !self.is_finished_in(position, seat),
        };
        self.players.iter().find(is_back).map_or(Ok(()), |seat| Err(PlacementError::BackInPlay(seat)))
    }

    /// Goes on from `position`, with any player who is racing. Those who have come home meanwhile rank as in `order`.
    pub fn skip_to(&mut self, position: Position, order: &[Seat]) {
        *self = self.rearranged(position, order);
        self.interrupt_turn(self.racing);
    }
}
