//! Who rolls next.

use super::setting_values::*;
use super::{Die, GameState, Pawn, PawnMove, PawnSet, Play, Rules, Seat, SeatSet, Step};

const TRIES: u8 = 3;

/// The state of the turn that is under way.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Turn {
    /// Who may roll: one player, several before the first roll, nobody at the end.
    due: SeatSet,
    /// How many turns have ended.
    ended: u32,
    last_roller: Option<Seat>,
    /// Why the last roller is still due, if so.
    again: Option<Again>,
    rolls: u8,
    moves: u8,
    pub(super) sixes_in_a_row: u8,
    /// The pawn that was moved last in this turn.
    pub(super) last_moved: Option<Pawn>,
    last_captured: PawnSet,
}

/// Who is due, the rolls and the sixes so far, and the pawn that was moved last.
pub(super) type TurnOutlook = (SeatSet, u8, u8, Option<Pawn>);

impl Turn {
    pub fn outlook(&self, rules: &Rules) -> TurnOutlook {
        // Which pawn it was matters only where a third six sends it back.
        let at_risk = |pawn| if rules.third_six == ThirdSix::LoseLast { pawn } else { Pawn::FIRST };
        (self.due, self.rolls, self.sixes_in_a_row, self.last_moved.map(at_risk))
    }
}

/// Why a player is owed another roll.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Again {
    Six,
    Capture,
    Goal,
    /// This many of the three tries are used.
    Tries(u8),
}

/// Why a player may not roll now.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum OutOfTurn {
    GameOver,
    /// This other player is owed a further roll.
    Owed(Seat, Again),
    /// The player has just had a turn.
    TurnEnded,
    NotDue,
}

/// Those who throw the highest total in a round of the opening.
pub(crate) fn opening_leaders(totals: impl Iterator<Item = (Seat, u8)> + Clone) -> SeatSet {
    let highest = totals.clone().map(|(_, total)| total).max();
    totals.filter(|&(_, total)| Some(total) == highest).map(|(seat, _)| seat).collect()
}

impl GameState {
    /// Who may roll: one player, several before the first roll, nobody at the end.
    pub fn due(&self) -> SeatSet {
        self.turn.due
    }

    /// The number, from 1, of the turn that the next roll belongs to.
    pub fn turn_number(&self) -> u32 {
        self.turn.ended + 1
    }

    /// How many rolls the turn under way has had, and how many of them moved a pawn.
    pub fn rolls_and_moves(&self) -> (usize, usize) {
        (self.turn.rolls.into(), self.turn.moves.into())
    }

    /// Why the player who rolled last rolls again, if so.
    pub fn owed_again(&self) -> Option<Again> {
        self.turn.again
    }

    /// The pawns that the last roll captured.
    pub fn last_captured(&self) -> PawnSet {
        self.turn.last_captured
    }

    /// The player who is racing and whose turn follows that of `seat`, as a set.
    pub fn next_after(&self, seat: Seat) -> SeatSet {
        self.rules.order.next_among(self.racing, seat)
    }

    /// How many players have to end a turn before `seat` is due.
    pub fn turns_until(&self, seat: Seat) -> usize {
        let coming = std::iter::successors(self.due().single(), |&due| self.next_after(due).single());
        coming.take(self.racing.len()).take_while(|&due| due != seat).count()
    }

    pub fn check_turn(&self, seat: Seat) -> Result<(), OutOfTurn> {
        if self.turn.due.contains(seat) {
            return Ok(());
        }
        Err(match (self.turn.last_roller, self.turn.again) {
            _ if self.is_over() => OutOfTurn::GameOver,
            (Some(last), Some(reason)) => OutOfTurn::Owed(last, reason),
            (Some(last), None) if last == seat && self.racing.contains(seat) => OutOfTurn::TurnEnded,
            _ => OutOfTurn::NotDue,
        })
    }

    /// Lets any of `seats` make the first roll. For one who is already home, the next may.
    pub fn let_begin(&mut self, seats: SeatSet) {
        let first = |seat: Seat| {
            if self.racing.contains(seat) { SeatSet::only(seat) } else { self.next_after(seat) }
        };
        let due = seats.iter().map(first).fold(SeatSet::EMPTY, SeatSet::union);
        self.turn.due = if self.is_over() { SeatSet::EMPTY } else { due };
    }

    fn is_third_six(&self, die: Die) -> bool {
        self.turn.sixes_in_a_row == 2 && die == Die::SIX
    }

    /// Whether this roll, made now, would be a third six that is not played.
    pub fn is_forfeited(&self, die: Die) -> bool {
        !matches!(self.rules.third_six, ThirdSix::Normal | ThirdSix::EndsTurn) && self.is_third_six(die)
    }

    /// Makes a play as given, legal or not, with its penalty.
    #[inline(always)]
    pub fn play(&mut self, play: Play) {
        let Play { seat, die, made } = play;
        let is_six = die == Some(Die::SIX);
        let is_last_six = self.rules.third_six != ThirdSix::Normal && die.is_some_and(|die| self.is_third_six(die));
        let penalty = self.penalty(play);
        if is_last_six && self.undoes_turn(play) {
            self.undo_turn();
        }
        if let Some(made) = made {
            let is_repelled = self.is_repelled(made);
            self.move_pawn(made);
            if is_repelled {
                self.send_to_yard(seat, made.pawn);
            }
            self.turn.last_moved = Some(made.pawn);
            self.turn.moves = self.turn.moves.saturating_add(1);
        }
        if let Some(penalty) = penalty {
            self.send_to_yard(seat, penalty.pawn);
        }
        self.turn.last_roller = Some(seat);
        self.turn.last_captured = made.map_or(PawnSet::EMPTY, |made| made.captured);
        self.turn.rolls = self.turn.rolls.saturating_add(1);
        self.turn.sixes_in_a_row = if is_six { self.turn.sixes_in_a_row.saturating_add(1) } else { 0 };
        let may_go_on = !is_last_six && self.racing.contains(seat);
        self.turn.again = if may_go_on { self.earned_roll(seat, is_six, made) } else { None };
        match self.turn.again {
            Some(_) => self.turn.due = SeatSet::only(seat),
            None => self.begin_turn(self.next_after(seat)),
        }
    }

    fn earned_roll(&self, seat: Seat, is_six: bool, made: Option<PawnMove>) -> Option<Again> {
        let six_grants = || match self.rules.six_again {
            SixAgain::Always => true,
            SixAgain::IfMoved => made.is_some(),
            SixAgain::IfEntered => made.is_some_and(|made| made.from == Step::YARD),
            SixAgain::Never => false,
        };
        let reaches_goal = |made: PawnMove| self.is_in_goal(made.to) && !self.is_in_goal(made.from);
        if is_six && six_grants() {
            Some(Again::Six)
        } else if self.rules.capture_again && made.is_some_and(PawnMove::captures_opponent) {
            Some(Again::Capture)
        } else if self.rules.goal_again && made.is_some_and(reaches_goal) {
            Some(Again::Goal)
        } else if self.turn.last_moved.is_none() && self.turn.rolls < TRIES && self.has_three_tries(seat) {
            Some(Again::Tries(self.turn.rolls))
        } else {
            None
        }
    }

    pub(super) fn has_three_tries(&self, seat: Seat) -> bool {
        let is_track_empty =
            || self.position.has_pawn_on(seat, Step::YARD) && !self.position.has_pawn_on_track(self.board, seat);
        match self.rules.tries {
            Tries::Once => false,
            Tries::TrackEmpty => is_track_empty(),
            Tries::Stuck => is_track_empty() && !self.can_move_in_home(seat),
            Tries::AllInYard => self.position.is_all_in_yard(seat),
            Tries::FirstEntry => !self.entered.contains(seat),
        }
    }

    fn begin_turn(&mut self, due: SeatSet) {
        self.turn = Turn {
            due: if self.is_over() { SeatSet::EMPTY } else { due },
            ended: self.turn.ended + 1,
            last_roller: self.turn.last_roller,
            last_captured: self.turn.last_captured,
            ..Turn::default()
        };
        self.save_turn_start();
    }

    /// Ends the turn under way, whoever was due, and lets any of `seats` roll. A turn without a roll is not counted.
    pub(super) fn interrupt_turn(&mut self, seats: SeatSet) {
        let ended = self.turn.ended + u32::from(self.turn.rolls > 0);
        self.begin_turn(seats);
        self.turn.ended = ended;
    }
}
