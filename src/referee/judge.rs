//! Resolves one claim against a position. The tests run in the order in which the notation lists their codes.

use crate::diagnostic::{Breach, MissingPawn};
use crate::engine::{Die, Field, GameState, LegalMoves, Pawn, PawnMove, Play, Seat, Step};
use crate::record::{Action, CaptureClaim, MoveClaim, Mover};

/// A claim about a move, with its places read as fields that the board has.
#[derive(Clone, Copy)]
struct ResolvedClaim {
    pawn: Option<Pawn>,
    from: Option<Field>,
    rank: Option<u8>,
    to: Option<Field>,
    capture: CaptureClaim,
}

/// The play that a claim describes, or the first rule that it breaks.
#[inline(always)]
pub(crate) fn judge_roll(state: &GameState, seat: Seat, pips: Option<u8>, action: Action) -> Result<Play, Breach> {
    let die = pips.map(|pips| Die::new(pips).ok_or(Breach::BadRoll)).transpose()?;
    let check_turn = || state.check_turn(seat).map_err(Breach::Turn);
    if let (Some(die), Action::Move(claim)) = (die, action) {
        let claim = resolve(state, seat, claim)?;
        check_turn()?;
        return Ok(Play { seat, die: Some(die), made: Some(judge_move(state, seat, die, claim)?) });
    }
    check_turn()?;
    let made = match (die, action) {
        (None, Action::Unknown) => return Err(Breach::UnknownRoll),
        (None, _) if state.can_pass_unnoted(seat) => None,
        (Some(die), Action::Forced) => only_one(state.legal_moves(seat, die))?,
        (Some(die), Action::Stay(claim)) if let Ok(bounce) = judge_bounce(state, seat, die, claim) => Some(bounce),
        (Some(die), _) if state.may_pass(seat, die) => None,
        _ => return Err(Breach::MustMove),
    };
    Ok(Play { seat, die, made })
}

#[cold]
fn judge_bounce(state: &GameState, seat: Seat, die: Die, claim: MoveClaim) -> Result<PawnMove, Breach> {
    judge_move(state, seat, die, resolve(state, seat, claim)?)
}

fn only_one(moves: LegalMoves) -> Result<Option<PawnMove>, Breach> {
    if moves.len() > 1 { Err(Breach::AmbiguousMove) } else { Ok(moves.first().copied()) }
}

#[inline(always)]
fn resolve(state: &GameState, seat: Seat, claim: MoveClaim) -> Result<ResolvedClaim, Breach> {
    let board = state.board();
    let check = |field: Option<Field>| match field {
        Some(field) if !board.has(field) => Err(Breach::NoSuchField(field)),
        _ => Ok(()),
    };
    let (from, rank) = match claim.from {
        Some(Mover::On(place)) => (Some(place.field(board, seat)), None),
        Some(Mover::Rank(rank)) => (None, Some(rank)),
        None => (None, None),
    };
    check(from)?;
    let pawn = claim.pawn.map(|number| state.rules().pawn(number).ok_or(Breach::NoSuchPawnNumber)).transpose()?;
    let to = claim.to.map(|place| place.field(board, seat));
    check(to)?;
    Ok(ResolvedClaim { pawn, from, rank, to, capture: claim.capture })
}

#[inline(always)]
fn judge_move(state: &GameState, seat: Seat, die: Die, claim: ResolvedClaim) -> Result<PawnMove, Breach> {
    // On a forfeited six it does not matter which pawn was meant.
    let pawn = if state.is_forfeited(die) { Pawn::FIRST } else { find_pawn(state, seat, Some(die), claim)? };
    let breach = match state.check_move(seat, pawn, die, claim.to) {
        Ok(made) if made.captures() || claim.capture != CaptureClaim::Captures => return Ok(made),
        Ok(made) => Breach::NoCapture { to: Some(made.to) },
        Err(illegal) => Breach::Move(illegal),
    };
    // Without a destination, the claim may mean the pawn's backward move.
    match state.field_behind(seat, pawn, die) {
        Some(behind) if claim.to.is_none() && claim.capture != CaptureClaim::CapturesNothing => {
            state.legal_move(seat, pawn, die, Some(behind)).ok_or(breach)
        }
        _ => Err(breach),
    }
}

/// The pawn that a claim moves, legally or not.
pub(super) fn moved_pawn(state: &GameState, seat: Seat, die: Option<Die>, claim: MoveClaim) -> Result<Pawn, Breach> {
    find_pawn(state, seat, die, resolve(state, seat, claim)?)
}

/// Without a die, only a pawn that the claim names is found.
#[inline(always)]
fn find_pawn(state: &GameState, seat: Seat, die: Option<Die>, claim: ResolvedClaim) -> Result<Pawn, Breach> {
    let (board, position) = (state.board(), state.position());
    let pawn_on = |step: Option<Step>| position.pawn_on(seat, step?);
    match (claim.pawn, claim.from, claim.rank) {
        (None, Some(field), _) => pawn_on(board.step(seat, field)).ok_or(Breach::NoPawn(MissingPawn::On(field))),
        (Some(pawn), Some(claimed), _) if claimed != board.field(seat, position.step(seat, pawn)) => {
            let actual = position.step(seat, pawn);
            Err(Breach::NoPawn(MissingPawn::Numbered { number: pawn.number(), claimed, actual }))
        }
        (Some(pawn), ..) => Ok(pawn),
        (None, None, Some(rank)) => {
            pawn_on(position.step_by_rank(board, seat, rank)).ok_or(Breach::NoPawn(MissingPawn::Rank(rank)))
        }
        (None, None, None) => only_fitting_pawn(state, seat, die.ok_or(Breach::BadRoll)?, claim.to, claim.capture),
    }
}

/// The pawn of a claim that gives only a destination or a capture.
#[inline(never)]
fn only_fitting_pawn(
    state: &GameState,
    seat: Seat,
    die: Die,
    to: Option<Field>,
    capture: CaptureClaim,
) -> Result<Pawn, Breach> {
    let (board, position) = (state.board(), state.position());
    let mut fitting = state.legal_moves(seat, die);
    fitting.retain(|legal| match to {
        Some(to) => state.ends_on(*legal, to),
        None => legal.captures() || capture != CaptureClaim::Captures,
    });
    match (only_one(fitting)?, to) {
        (Some(legal), _) => Ok(legal.pawn),
        (None, None) => Err(Breach::NoCapture { to: None }),
        // No legal move ends there. The pawn that would get there shows which rule is in its way.
        (None, Some(claimed)) => {
            let arrives =
                |from: Step| state.destination(seat, from, die).is_ok_and(|to| board.field(seat, to) == claimed);
            let waiting = if board.field(seat, state.entry_step(die)) == claimed {
                position.pawn_on(seat, Step::YARD)
            } else {
                None
            };
            let pawn = position.pawns(seat).find(|&(_, from)| arrives(from)).map(|(pawn, _)| pawn);
            pawn.or(waiting).ok_or(Breach::Unreached(claimed))
        }
    }
}

/// Whether a play captures, though its claim says that it does not.
pub(super) fn is_unmarked_capture(action: Action, play: Play) -> bool {
    play.made.is_some_and(PawnMove::captures)
        && matches!(action, Action::Move(claim) if claim.capture == CaptureClaim::CapturesNothing)
}
