//! The repairs at the roll itself, likeliest first.

use super::repair::{self, RepairKind};
use super::search::RepairSearch;
use super::slip;
use crate::diagnostic::Breach;
use crate::engine::{Die, GameState, OutOfTurn, PawnMove, Play, Seat, Setting};
use crate::record::{Action, CaptureClaim, MarkClaim, MoveClaim, RollClaim};
use crate::referee::as_written::play_as_written;
use crate::referee::assertions;
use crate::referee::judge::judge_roll;
use crate::referee::script::{ReplayPoint, ReplayStop};

/// The most rolls that are dropped or given to another player at once: a whole round, written twice.
const LONGEST_RUN: usize = 12;

pub(super) fn enter_all(search: &mut RepairSearch<'_>, at: &ReplayPoint) {
    let script = search.script;
    let Some(roll) = script.roll(at.next) else {
        return enter_for_other_entry(search, at);
    };
    let stop = script.judge(&at.state, at.next).err();
    if let Some(ReplayStop::Refused(_, Breach::Turn(OutOfTurn::GameOver))) = stop {
        return search.enter(RepairKind::Surplus(script.len() - at.next), &at.state, &[], script.len());
    }
    if let Some(ReplayStop::Refused(seat, Breach::UnknownRoll)) = stop {
        let plays = repair::all_plays(&at.state, seat);
        return plays.for_each(|play| search.enter(RepairKind::Remembered, &at.state, &[play], at.next + 1));
    }
    let seat = script.seat(at.next).filter(|_| roll.action != Action::Unreadable);
    let is_due = seat.is_some_and(|seat| at.state.due().contains(seat));
    if let Some(seat) = seat.filter(|_| is_due) {
        enter_other_plays(search, at, seat, roll);
    } else if roll.action != Action::Unreadable {
        at.state.due().iter().for_each(|due| enter_made_by(search, at, due));
    }
    enter_drops(search, at);
    match seat {
        Some(seat) if is_due => enter_stray_pawns(search, at, seat, roll),
        Some(seat) => enter_turn_changes(search, at, seat),
        None => {}
    }
}

fn enter_for_other_entry(search: &mut RepairSearch<'_>, at: &ReplayPoint) {
    let script = search.script;
    if script.is_gap(at.next) {
        // Without its position, nothing is known of the rest.
        return search.enter(RepairKind::Surplus(script.len() - at.next), &at.state, &[], script.len());
    }
    // Either the assertion is wrong, or the program has lost track and plays on from what it says.
    search.enter(RepairKind::Surplus(1), &at.state, &[], at.next + 1);
    if let Some(state) = assertions::adopted(script.record, script.set_up, &at.state, at.next) {
        search.enter(RepairKind::StrayPawn, &state, &[], at.next + 1);
    }
    if script.record.mark_at(at.next).is_some_and(|mark| matches!(mark.claim, MarkClaim::Left(_))) {
        at.state.racing().iter().for_each(|seat| enter_left(search, at, seat, at.next + 1));
    }
}

/// The table may have done otherwise with the player's pawns than the record's rules say.
fn enter_left(search: &mut RepairSearch<'_>, at: &ReplayPoint, seat: Seat, next: usize) {
    let own = at.state.rules();
    let others = Setting::LeftPawns.choices().filter_map(|choice| own.with([choice]).ok()).filter(|rules| rules != own);
    for rules in [own.clone()].into_iter().chain(others) {
        let mut state = at.state.under(&rules);
        state.leave(seat);
        search.enter(RepairKind::Left(seat), &state, &[], next);
    }
}

fn enter_other_plays(search: &mut RepairSearch<'_>, at: &ReplayPoint, seat: Seat, roll: &RollClaim) {
    let (state, next) = (&at.state, at.next + 1);
    let die = roll.pips.and_then(Die::new);
    let mut legal = match die {
        Some(die) => state.legal_plays(seat, die).map(|play| by_the_named_pawn(state, roll, play)).collect(),
        None => Vec::new(),
    };
    legal.sort_by_key(|&play| !slip::is_one_slip_from(state, roll, play));
    legal.iter().for_each(|&play| search.enter(RepairKind::OtherMove, state, &[play], next));

    let with_other_dice = Die::faces().filter(|&other| Some(other) != die);
    let other_dice: Vec<Play> = match roll.action {
        Action::Forced => with_other_dice.flat_map(|other| state.legal_plays(seat, other)).collect(),
        Action::Pass if roll.pips.is_none() => repair::all_plays(state, seat).collect(),
        action => {
            with_other_dice.filter_map(|other| judge_roll(state, seat, Some(other.pips()), action).ok()).collect()
        }
    };
    // What no die shows cannot have stood, unless no other die explains the move either.
    if roll.pips.is_none() || die.is_some() || other_dice.is_empty() {
        // Whatever the roll says, a pawn on its destination may have been captured, even an own one.
        let capturing = |capture| match roll.action {
            Action::Move(claim) => Action::Move(MoveClaim { capture, ..claim }),
            action => action,
        };
        let actions = [roll.action, capturing(CaptureClaim::Unstated), capturing(CaptureClaim::Captures)];
        for play in actions.into_iter().filter_map(|action| play_as_written(state, seat, roll.pips, action)) {
            if !legal.contains(&play) {
                search.enter(RepairKind::Stood, state, &[play], next);
                legal.push(play);
            }
        }
    }
    other_dice.into_iter().for_each(|play| search.enter(RepairKind::OtherDie, state, &[play], next));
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
fn enter_drops(search: &mut RepairSearch<'_>, at: &ReplayPoint) {
    let (script, index) = (search.script, at.next);
    let said = |at: usize| script.roll(at).map(|roll| (script.seat(at), roll.pips, roll.action));
    let is_repeated = |count: usize| index >= count && (index..index + count).all(|at| said(at) == said(at - count));
    let own_rolls = script.run_length(index, LONGEST_RUN);
    for count in (1..=LONGEST_RUN).filter(|&count| count <= own_rolls || is_repeated(count)) {
        search.enter(RepairKind::Surplus(count), &at.state, &[], index + count);
    }
}

/// Gives the run's rolls to `due` for as long as they are legal for that player.
fn enter_made_by(search: &mut RepairSearch<'_>, at: &ReplayPoint, due: Seat) {
    let script = search.script;
    let mut after = at.clone();
    let mut plays = Vec::new();
    for roll in script.rolls(at.next..at.next + script.run_length(at.next, LONGEST_RUN)) {
        let Ok(play) = judge_roll(&after.state, due, roll.pips, roll.action) else {
            break;
        };
        after.state.play(play);
        plays.push(play);
        after.next += 1;
    }
    if !plays.is_empty() {
        search.enter_at(RepairKind::MadeBy(due), &plays, &after);
    }
}

fn enter_turn_changes(search: &mut RepairSearch<'_>, at: &ReplayPoint, seat: Seat) {
    let Some(due) = at.state.due().iter().next() else {
        return;
    };
    let has_just_rolled = at.next.checked_sub(1).and_then(|last| search.script.seat(last)) == Some(seat);
    if at.state.racing().contains(seat) {
        let mut handed = at.clone();
        handed.state.hand_turn_to(seat);
        search.enter_at(if has_just_rolled { RepairKind::Stood } else { RepairKind::PassedOver(due) }, &[], &handed);
    }
    enter_left(search, at, due, at.next);
}

/// Lets each pawn in turn be the one that arrives where the roll says.
fn enter_stray_pawns(search: &mut RepairSearch<'_>, at: &ReplayPoint, seat: Seat, roll: &RollClaim) {
    let Action::Move(claim @ MoveClaim { to: Some(_), .. }) = roll.action else {
        return;
    };
    for pawn in at.state.position().distinct_pawns(seat) {
        let by_number = Action::Move(MoveClaim { pawn: Some(pawn.number()), from: None, ..claim });
        if let Some(play) = play_as_written(&at.state, seat, roll.pips, by_number) {
            search.enter(RepairKind::StrayPawn, &at.state, &[play], at.next + 1);
        }
    }
}
