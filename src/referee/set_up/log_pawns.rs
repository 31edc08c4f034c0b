//! Under `begin=one-out`, a log may give the pawn that begins on the start any number.

use super::players::SeatsBySpelling;
use crate::engine::{Die, Field, GameState, Pawn, Seat, Step};
use crate::record::{Action, MoveClaim, Mover, Record};

/// The same first position, with the pawns numbered as the log numbers them.
pub(crate) fn renumber(start: &GameState, record: &Record, seats: &SeatsBySpelling) -> GameState {
    let mut position = *start.position();
    for seat in start.players().iter() {
        if let Some(pawn) = first_out(start, record, seats, seat) {
            position.swap_pawns(seat, Pawn::FIRST, pawn);
        }
    }
    GameState::from_position(start.rules(), start.players(), position, &[])
}

/// The first pawn that moves without having entered.
fn first_out(start: &GameState, record: &Record, seats: &SeatsBySpelling, seat: Seat) -> Option<Pawn> {
    let mut has_entered = [false; Pawn::MAX];
    for roll in record.rolls().filter(|roll| seats.get(roll.player) == Some(seat)) {
        let (Action::Move(claim), Some(die)) = (roll.action, roll.die()) else {
            continue;
        };
        let pawn = start.rules().pawn(claim.pawn?)?;
        if is_entry(start, seat, die, claim) {
            has_entered[pawn.index()] = true;
        } else if !has_entered[pawn.index()] {
            return Some(pawn);
        }
    }
    None
}

fn is_entry(start: &GameState, seat: Seat, die: Die, claim: MoveClaim) -> bool {
    let board = start.board();
    match (claim.from, claim.to) {
        (Some(Mover::On(from)), _) => from.field(board, seat) == Field::Yard,
        (_, Some(to)) => to.field(board, seat) == board.field(seat, start.entry_step(die)),
        _ => start.legal_moves(seat, die).iter().any(|legal| legal.from == Step::YARD),
    }
}
