//! Judges what a source says about the state: positions, victims and legal moves.

use arrayvec::ArrayVec;

use super::set_up::GameSetUp;
use super::{judge, marks};
use crate::diagnostic::{Contradiction, Misplaced};
use crate::engine::{Die, Field, GameState, Pawn, PawnSet, Seat, Step};
use crate::record::{Action, Entry, MarkClaim, MoveClaim, Place, Record, SeatPawns, StateClaim, TableMark, Victim};

/// What is wrong with the assertion or the mark that is the entry `index`, if the game is in `state` there.
pub(super) fn contradiction(
    record: &Record,
    set_up: &GameSetUp,
    state: &GameState,
    index: usize,
) -> Option<Contradiction> {
    let Entry::Assertion(assertion) = record.entries.get(index)? else {
        return wrong_mark(record.mark_at(index)?, set_up, state);
    };
    match &record.assertion(*assertion).claim {
        StateClaim::Position { seats, are_numbered } => {
            let wrong: Vec<Misplaced> = misplaced(seats, *are_numbered, set_up, state).collect();
            (!wrong.is_empty()).then_some(Contradiction::Position(wrong))
        }
        StateClaim::Victims { victims, is_whole } => wrong_victims(victims, *is_whole, set_up, state),
        StateClaim::LegalMoves(listed) => {
            let roll = record.entries[index..].iter().find_map(Entry::roll)?;
            wrong_legal_moves(listed, state, set_up.seats.get(roll.player)?, Die::new(roll.pips?)?)
        }
    }
}

fn wrong_mark(mark: &TableMark, set_up: &GameSetUp, state: &GameState) -> Option<Contradiction> {
    match (marks::event(mark, set_up, state)?, &mark.claim) {
        (Err(contradiction), _) => Some(contradiction),
        (Ok(_), MarkClaim::Checkpoint(Some(listed))) => {
            let pawns = |(player, fields): &(_, Vec<Field>)| SeatPawns {
                player: *player,
                places: fields.iter().copied().map(Place::from).collect(),
            };
            let seats: Vec<_> = listed.seats.iter().map(pawns).collect();
            let wrong: Vec<_> = misplaced(&seats, false, set_up, state).collect();
            (!wrong.is_empty()).then_some(Contradiction::Position(wrong))
        }
        _ => None,
    }
}

/// The pawns that stand otherwise than `seats` has them. A player who is unknown has been reported already.
pub(super) fn misplaced(
    seats: &[SeatPawns],
    are_numbered: bool,
    set_up: &GameSetUp,
    state: &GameState,
) -> impl Iterator<Item = Misplaced> {
    let (board, position) = (state.board(), *state.position());
    let known = seats.iter().filter_map(|listed| Some((set_up.seats.get(listed.player)?, listed)));
    let differs = move |&(seat, listed): &(Seat, &SeatPawns)| {
        let is_on = |(pawn, &place): (Pawn, &Place)| match (position.step(seat, pawn), place) {
            (step, Place::Yard) => step == Step::YARD,
            (step, _) => place.field(board, seat) == board.field(seat, step),
        };
        listed.places.len() != usize::from(state.rules().pawns) || !state.rules().pawns().zip(&listed.places).all(is_on)
    };
    known.filter(differs).flat_map(move |(seat, listed)| {
        // A place that may mean several fields is read as one that has a pawn which no other place has taken.
        let mut free: ArrayVec<Field, { Pawn::MAX }> = position.fields(board, seat).collect();
        let meant = move |place: &Place| {
            let taken = place.fields(state.rules(), seat).find_map(|field| free.iter().position(|&has| has == field));
            taken.map_or(place.field(board, seat), |index| free.remove(index))
        };
        let claimed = listed.places.iter().map(meant).chain(std::iter::repeat(Field::Yard));
        let pawns = position.pawns(seat).zip(claimed);
        let mut wrong: ArrayVec<Misplaced, { Pawn::MAX }> = pawns
            .map(|((pawn, step), claimed)| Misplaced { seat, pawn, actual: board.field(seat, step), claimed })
            .collect();
        // In a list without an order, each field may be that of any pawn.
        while let Some((one, other)) = helpful_swap(&wrong).filter(|_| !are_numbered) {
            (wrong[one].claimed, wrong[other].claimed) = (wrong[other].claimed, wrong[one].claimed);
        }
        wrong.into_iter().filter(|pawn| pawn.actual != pawn.claimed)
    })
}

/// Two misplaced pawns, the first of which stands where the second is claimed to.
fn helpful_swap(pawns: &[Misplaced]) -> Option<(usize, usize)> {
    let wrong = || (0..pawns.len()).filter(|&index| pawns[index].actual != pawns[index].claimed);
    wrong().find_map(|one| Some((one, wrong().find(|&other| pawns[other].claimed == pawns[one].actual)?)))
}

fn wrong_victims(victims: &[Victim], is_whole: bool, set_up: &GameSetUp, state: &GameState) -> Option<Contradiction> {
    let actual = state.last_captured();
    let mut left = actual;
    for victim in victims {
        let claimed = victim.player.and_then(|player| set_up.seats.get(player));
        let fits = |&(seat, pawn): &(Seat, Pawn)| {
            claimed.is_none_or(|claimed| claimed == seat) && victim.pawn.is_none_or(|number| number == pawn.number())
        };
        let Some((seat, pawn)) = left.iter().find(fits) else {
            return Some(Contradiction::Victim { claimed, actual });
        };
        left = left.without(PawnSet::only(seat, pawn));
    }
    (is_whole && !left.is_empty()).then_some(Contradiction::Victim { claimed: None, actual })
}

/// A roll that is out of turn has no legal moves to compare, and gets an error of its own.
fn wrong_legal_moves(listed: &[MoveClaim], state: &GameState, seat: Seat, die: Die) -> Option<Contradiction> {
    state.check_turn(seat).ok()?;
    let mut missing = state.legal_moves(seat, die);
    let mut illegal = None;
    for &claim in listed {
        match judge::judge_roll(state, seat, Some(die.pips()), Action::Move(claim)).map(|play| play.made) {
            Ok(made) => missing.retain(|legal| made.is_none_or(|made| (made.from, made.to) != (legal.from, legal.to))),
            Err(breach) => illegal = illegal.or(Some(breach)),
        }
    }
    (illegal.is_some() || !missing.is_empty()).then_some(Contradiction::LegalMoves { seat, die, illegal, missing })
}

/// The game with its pawns put where the assertion that is the entry `index` has them, if that is a position.
pub(super) fn adopted(record: &Record, set_up: &GameSetUp, state: &GameState, index: usize) -> Option<GameState> {
    let Contradiction::Position(wrong) = contradiction(record, set_up, state, index)? else {
        return None;
    };
    let mut position = *state.position();
    for Misplaced { seat, pawn, claimed, .. } in wrong {
        position.put(seat, pawn, state.board().step(seat, claimed)?);
    }
    Some(state.with_position(position))
}
