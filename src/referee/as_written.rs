//! Plays an illegal roll as it is written: because it is marked `!stood`, or to see whether the game went on from it.

use super::judge::{judge_roll, moved_pawn};
use crate::diagnostic::Breach;
use crate::engine::{Die, GameState, Landing, OutOfTurn, Pawn, PawnMove, PawnSet, Play, Seat, Step};
use crate::record::{Action, CaptureClaim, MoveClaim, Place};

/// The move of `pawn` that a claim describes, legal or not, if it has a destination.
fn move_as_written(state: &GameState, seat: Seat, pawn: Pawn, die: Option<Die>, claim: MoveClaim) -> Option<PawnMove> {
    let (board, from) = (state.board(), state.position().step(seat, pawn));
    let to = match claim.to {
        Some(place) => board.step(seat, place.field(board, seat))?,
        None => match die.and_then(|die| state.destination(seat, from, die).ok()) {
            None if from == Step::YARD => die.map_or(Step::START, |die| state.entry_step(die)),
            reached => reached?,
        },
    };
    let landing = match claim.capture {
        CaptureClaim::CapturesNothing => Landing::ByTheRules,
        CaptureClaim::Unstated => Landing::MakesRoom,
        CaptureClaim::Captures => Landing::Captures,
    };
    Some(state.unchecked_move(seat, pawn, die, to, landing))
}

/// The likeliest play of a roll that nobody corrected, if it names a pawn that exists. It may overfill a field.
pub(super) fn play_as_written(state: &GameState, seat: Seat, pips: Option<u8>, action: Action) -> Option<Play> {
    let die = pips.and_then(Die::new);
    let Action::Move(claim) = action else {
        return matches!(action, Action::Pass | Action::Stay(_)).then_some(Play { seat, die, made: None });
    };
    // Where the pawn's number and its field disagree, the field counts.
    let readings = [claim, MoveClaim { pawn: None, ..claim }, MoveClaim { from: None, ..claim }];
    let pawn =
        readings.into_iter().find_map(|claim| moved_pawn(state, seat, None, MoveClaim { to: None, ..claim }).ok())?;
    // A pawn that overshoots is taken to stop on the last home field.
    let stopped = MoveClaim { to: claim.to.or(die.and(Some(Place::Goal))), ..claim };
    let made = [claim, stopped].into_iter().find_map(|claim| move_as_written(state, seat, pawn, die, claim))?;
    let captured = if claim.capture == CaptureClaim::CapturesNothing { PawnSet::EMPTY } else { made.captured };
    Some(Play { seat, die, made: Some(PawnMove { captured, ..made }) })
}

/// The play of a roll that stood although it has this `breach`, or the error that it keeps.
#[cold]
pub(crate) fn judge_stood(
    state: &GameState,
    seat: Seat,
    pips: Option<u8>,
    action: Action,
    breach: Breach,
) -> Result<Play, Breach> {
    let die = pips.and_then(Die::new);
    let claim = match (breach, action) {
        (Breach::Turn(reason), _) if reason != OutOfTurn::GameOver && !state.has_left(seat) => {
            let mut handed = state.clone();
            handed.hand_turn_to(seat);
            return judge_roll(&handed, seat, pips, action)
                .or_else(|next| judge_stood(&handed, seat, pips, action, next));
        }
        (Breach::MustMove, Action::Stay(bounce)) => bounce,
        (Breach::MustMove, _) => return Ok(Play { seat, die, made: None }),
        (Breach::Move(illegal), Action::Move(claim)) if illegal.can_stand() => claim,
        (Breach::NoCapture { to: Some(at) }, Action::Move(claim)) if !state.opponents_on(seat, at).is_empty() => claim,
        _ => return Err(breach),
    };
    let made = move_as_written(state, seat, moved_pawn(state, seat, die, claim)?, die, claim).ok_or(breach)?;
    // A pawn that ends where it began has not moved, unless it bounced.
    let has_moved =
        made.to != made.from || die.is_some_and(|die| state.destination(seat, made.from, die) == Ok(made.to));
    if !has_moved || made.to == Step::YARD || !state.racing().contains(seat) || !state.has_room_for(made) {
        Err(breach)
    } else if claim.capture == CaptureClaim::Captures && !made.captures() {
        Err(Breach::NoCapture { to: Some(made.to) })
    } else {
        Ok(Play { seat, die, made: Some(made) })
    }
}

/// The play of a roll with this `breach`, if it says what was done. Unlike one that stood, it may overfill a field,
/// claim a capture that it does not make, or follow the end of the game.
pub(super) fn play_as_stated(
    state: &GameState,
    seat: Seat,
    pips: Option<u8>,
    action: Action,
    breach: Breach,
) -> Option<Play> {
    if let Ok(play) = judge_stood(state, seat, pips, action, breach) {
        return Some(play);
    }
    let die = pips.and_then(Die::new)?;
    let made = match action {
        Action::Pass | Action::Stay(_) => None,
        Action::Move(claim) => {
            let pawn = moved_pawn(state, seat, Some(die), claim).ok()?;
            Some(move_as_written(state, seat, pawn, Some(die), claim)?)
        }
        Action::Forced | Action::Unreadable | Action::Unknown => return None,
    };
    Some(Play { seat, die: Some(die), made })
}
