//! The style of a written roll, and in how many parts it differs from a play.

use crate::engine::{GameState, PawnMove, Play, Step};
use crate::record::{Action, MoveClaim, Mover, Place, RollClaim};
use crate::referee::script::Script;

pub(crate) fn names_destination(roll: &RollClaim) -> bool {
    matches!(roll.action, Action::Move(MoveClaim { to: Some(_), .. }))
}

/// Whether a roll is written without field numbers.
pub(crate) fn is_short_style(roll: &RollClaim) -> bool {
    match roll.action {
        Action::Forced => true,
        Action::Move(MoveClaim { pawn: None, from, to: None, .. }) => !matches!(from, Some(Mover::On(Place::Track(_)))),
        _ => false,
    }
}

/// Whether the record is in short style around the entry `index`.
pub(in crate::referee) fn is_short_style_near(script: Script<'_>, index: usize) -> bool {
    const STYLE_SAMPLE: usize = 10;
    let mut near = script.rolls(index.saturating_sub(STYLE_SAMPLE)..index + 1);
    near.any(is_short_style)
}

/// Whether at most one of the die, the pawn and the destination is miswritten, if `play` is what happened.
pub(crate) fn is_one_slip_from(state: &GameState, roll: &RollClaim, play: Play) -> bool {
    let is_die_wrong = roll.pips != play.die.map(|die| die.pips());
    let wrong_in_move = match (roll.action, play.made) {
        (Action::Move(claim), Some(made)) => differences(state, claim, made),
        (Action::Move(_), None) => 2,
        (Action::Pass | Action::Stay(_), Some(_)) => 1,
        _ => 0,
    };
    usize::from(is_die_wrong) + wrong_in_move <= 1
}

fn differences(state: &GameState, claim: MoveClaim, made: PawnMove) -> usize {
    let board = state.board();
    let is = |place: Place, step: Step| place.field(board, made.seat) == board.field(made.seat, step);
    let is_from_right = claim.from.is_none_or(|from| match from {
        Mover::On(place) => is(place, made.from),
        Mover::Rank(rank) => state.position().step_by_rank(board, made.seat, rank) == Some(made.from),
    });
    let is_pawn_right = claim.pawn.is_none_or(|number| {
        state.position().pawns(made.seat).any(|(pawn, at)| pawn.number() == number && at == made.from)
    });
    let is_to_right = claim.to.is_none_or(|to| is(to, made.to));
    [is_from_right, is_pawn_right, is_to_right].into_iter().filter(|is_right| !is_right).count()
}
