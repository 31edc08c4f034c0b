//! The repairs at the roll itself, likeliest first.

use super::best::BestRepairs;
use super::repair::{self, RepairKind};
use super::slip;
use crate::diagnostic::Breach;
use crate::engine::{Die, GameState, OutOfTurn, PawnMove, Play, Seat, Setting};
use crate::record::{Action, CaptureClaim, MarkClaim, MoveClaim, RollClaim};
use crate::referee::as_played::StatedRoll;
use crate::referee::as_written::play_as_written;
use crate::referee::assertions;
use crate::referee::judge::judge_roll;
use crate::referee::script::{ReplayPoint, ReplayStop};

/// The most rolls that are dropped or given to another player at once: a whole round, written twice.
const MAX_RUN: usize = 12;

pub(super) fn try_all(repairs: &mut BestRepairs<'_>, at: &ReplayPoint) {
    let script = repairs.script;
    let Some(roll) = script.roll(at.next) else {
        return try_for_other_entry(repairs, at);
    };
    if script.record.is_from_a_program
        && !at.state.is_over()
        && let Some(StatedRoll { position, play, .. }) = StatedRoll::at(script, at)
    {
        let state = position.map_or_else(|| at.state.clone(), |position| at.state.with_position(position));
        repairs.try_simple(RepairKind::AsLogged, &state, &[play], at.next + 1);
    }
    match script.judge(&at.state, at.next) {
        Err(ReplayStop::Refused(_, Breach::Turn(OutOfTurn::GameOver))) => drop_the_rest(repairs, at),
        Err(ReplayStop::Refused(seat, Breach::UnknownRoll)) => {
            for play in repair::all_plays(&at.state, seat) {
                repairs.try_simple(RepairKind::Remembered, &at.state, &[play], at.next + 1);
            }
        }
        _ if roll.action == Action::Unreadable => try_drops(repairs, at),
        _ if let Some(seat) = script.seat(at.next).filter(|&seat| at.state.due().contains(seat)) => {
            try_other_plays(repairs, at, seat, roll);
            try_drops(repairs, at);
            try_stray_pawns(repairs, at, seat, roll);
        }
        _ => {
            for due in at.state.due().iter() {
                try_made_by(repairs, at, due);
            }
            try_drops(repairs, at);
            try_turn_changes(repairs, at);
        }
    }
}

fn drop_the_rest(repairs: &mut BestRepairs<'_>, at: &ReplayPoint) {
    let end = repairs.script.len();
    repairs.try_simple(RepairKind::Surplus(end - at.next), &at.state, &[], end);
}

fn try_for_other_entry(repairs: &mut BestRepairs<'_>, at: &ReplayPoint) {
    let script = repairs.script;
    if script.is_gap(at.next) {
        // Without its position, nothing is known of the rest.
        return drop_the_rest(repairs, at);
    }
    // Either the assertion is wrong, or the program has lost track and plays on from what it says.
    repairs.try_simple(RepairKind::Surplus(1), &at.state, &[], at.next + 1);
    if let Some(state) = assertions::adopted(script.record, script.set_up, &at.state, at.next) {
        let kind = if script.record.is_from_a_program { RepairKind::AsLogged } else { RepairKind::StrayPawn };
        repairs.try_simple(kind, &state, &[], at.next + 1);
    }
    if script.record.mark_at(at.next).is_some_and(|mark| matches!(mark.claim, MarkClaim::Left(_))) {
        for seat in at.state.racing().iter() {
            try_left(repairs, at, seat, at.next + 1);
        }
    }
}

/// The table may have done otherwise with the player's pawns than the record's rules say.
fn try_left(repairs: &mut BestRepairs<'_>, at: &ReplayPoint, seat: Seat, next: usize) {
    let own = at.state.rules();
    let others = Setting::LeftPawns.choices().filter_map(|choice| own.with([choice]).ok()).filter(|rules| rules != own);
    for rules in [own.clone()].into_iter().chain(others) {
        let mut state = at.state.under(&rules);
        state.leave(seat);
        repairs.try_simple(RepairKind::Left(seat), &state, &[], next);
    }
}

fn try_other_plays(repairs: &mut BestRepairs<'_>, at: &ReplayPoint, seat: Seat, roll: &RollClaim) {
    let (state, next) = (&at.state, at.next + 1);
    let die = roll.die();
    let mut legal = match die {
        Some(die) => state.legal_plays(seat, die).map(|play| by_the_named_pawn(state, roll, play)).collect(),
        None => Vec::new(),
    };
    legal.sort_by_key(|&play| !slip::is_one_slip_from(state, roll, play));
    for &play in &legal {
        repairs.try_simple(RepairKind::OtherMove, state, &[play], next);
    }

    let with_other_dice = Die::faces().filter(|&other| Some(other) != die);
    let other_dice: Vec<Play> = match roll.action {
        Action::Forced => with_other_dice.flat_map(|other| state.legal_plays(seat, other)).collect(),
        Action::Pass if roll.pips.is_none() => repair::all_plays(state, seat).collect(),
        action => {
            with_other_dice.filter_map(|other| judge_roll(state, seat, Some(other.pips()), action).ok()).collect()
        }
    };
    // A number that no die shows cannot have stood, unless no other die explains the move either.
    if roll.pips.is_none() || die.is_some() || other_dice.is_empty() {
        // Whatever the roll says, a pawn on its destination may have been captured, even an own one.
        let capturing = |capture| match roll.action {
            Action::Move(claim) => Action::Move(MoveClaim { capture, ..claim }),
            action => action,
        };
        let actions = [roll.action, capturing(CaptureClaim::Unstated), capturing(CaptureClaim::Captures)];
        for play in actions.into_iter().filter_map(|action| play_as_written(state, seat, roll.pips, action)) {
            if !legal.contains(&play) {
                repairs.try_simple(RepairKind::Stood, state, &[play], next);
                legal.push(play);
            }
        }
    }
    for play in other_dice {
        repairs.try_simple(RepairKind::OtherDie, state, &[play], next);
    }
}

/// Of several pawns on one field the lowest-numbered moves, unless the roll names another of them.
fn by_the_named_pawn(state: &GameState, roll: &RollClaim, play: Play) -> Play {
    let Action::Move(MoveClaim { pawn: Some(number), .. }) = roll.action else {
        return play;
    };
    let named =
        |made: PawnMove| state.rules().pawn(number).filter(|&pawn| state.position().step(made.seat, pawn) == made.from);
    Play { made: play.made.map(|made| PawnMove { pawn: named(made).unwrap_or(made.pawn), ..made }), ..play }
}

/// Drops rolls of one player, or a stretch that is written twice. Any other stretch would only jump over a
/// second mistake.
fn try_drops(repairs: &mut BestRepairs<'_>, at: &ReplayPoint) {
    let (script, index) = (repairs.script, at.next);
    let is_repeated =
        |count: usize| index >= count && (index..index + count).all(|at| script.are_alike(at, at - count));
    let own_rolls = script.run_length(index, MAX_RUN);
    for count in (1..=MAX_RUN).filter(|&count| count <= own_rolls || is_repeated(count)) {
        repairs.try_simple(RepairKind::Surplus(count), &at.state, &[], index + count);
    }
}

/// Gives the run's rolls to `due` for as long as they are legal for that player.
fn try_made_by(repairs: &mut BestRepairs<'_>, at: &ReplayPoint, due: Seat) {
    let script = repairs.script;
    let (mut state, mut plays) = (at.state.clone(), Vec::new());
    for roll in script.rolls(at.next..at.next + script.run_length(at.next, MAX_RUN)) {
        let Ok(play) = judge_roll(&state, due, roll.pips, roll.action) else {
            break;
        };
        state.play_in_any_turn(play);
        plays.push(play);
    }
    if !plays.is_empty() {
        repairs.try_simple(RepairKind::MadeBy(due), &at.state, &plays, at.next + plays.len());
    }
}

fn try_turn_changes(repairs: &mut BestRepairs<'_>, at: &ReplayPoint) {
    let (Some(seat), Some(due)) = (repairs.script.seat(at.next), at.state.due().iter().next()) else {
        return;
    };
    let has_just_rolled = at.next.checked_sub(1).and_then(|last| repairs.script.seat(last)) == Some(seat);
    if at.state.racing().contains(seat) {
        let mut handed = at.state.clone();
        handed.hand_turn_to(seat);
        let kind = if has_just_rolled { RepairKind::Stood } else { RepairKind::PassedOver(due) };
        repairs.try_simple(kind, &handed, &[], at.next);
    }
    try_left(repairs, at, due, at.next);
}

/// Lets each pawn in turn be the one that arrives where the roll says.
fn try_stray_pawns(repairs: &mut BestRepairs<'_>, at: &ReplayPoint, seat: Seat, roll: &RollClaim) {
    let Action::Move(claim @ MoveClaim { to: Some(_), .. }) = roll.action else {
        return;
    };
    for pawn in at.state.position().distinct_pawns(seat) {
        let by_number = Action::Move(MoveClaim { pawn: Some(pawn.number()), from: None, ..claim });
        if let Some(play) = play_as_written(&at.state, seat, roll.pips, by_number) {
            repairs.try_simple(RepairKind::StrayPawn, &at.state, &[play], at.next + 1);
        }
    }
}
