//! Whether a repair is the only one: a slip that `--fix` may correct.

use crate::engine::{Die, GameState, Step};
use crate::notation;
use crate::record::{Action, MoveClaim, Mover, Place, RollClaim};
use crate::referee::budget::Budget;
use crate::referee::judge::judge_roll;
use crate::referee::recovery::single::{RollChange, SingleRepairSearch};
use crate::referee::recovery::trial::Trial;
use crate::referee::recovery::{Diagnosis, RepairKind, slip};
use crate::referee::script::{ReplayPoint, ReplayStop, Script};

/// Short style has no redundancy, so a repair of it is certain only once this many rolls replay after it.
pub(super) const MIN_ROLLS_AS_PROOF: usize = 40;

/// How many rolls the search for alternatives may replay, for each roll of a game. After that, nothing is certain.
const BUDGET_PER_ROLL: usize = 3_000;

/// The search keeps the position before each roll, so it takes on no more than this.
const MAX_EARLIER_ROLLS: usize = 20_000;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::referee) enum Certainty {
    Certain,
    /// A change of the earlier roll with this index does as well.
    OrEarlier(usize, RollChange),
    Guess,
}

impl Certainty {
    pub fn is_certain(self) -> bool {
        self == Certainty::Certain
    }
}

/// The certainty of each of a game's diagnoses.
pub(in crate::referee) fn assess(script: Script<'_>, text: &str, diagnoses: &[Diagnosis]) -> Vec<Certainty> {
    let budget = Budget::new(BUDGET_PER_ROLL * script.len().min(MAX_EARLIER_ROLLS));
    // No edit is made in a game that does not replay to its end, so it needs no search.
    let is_fixable = diagnoses.last().is_some_and(|last| last.reaches_end);
    let (mut certainties, mut repaired) = (Vec::<Certainty>::new(), Vec::new());
    for (index, diagnosis) in diagnoses.iter().enumerate() {
        let reach = diagnoses.get(index + 1).map_or(script.len(), |next| next.at.next);
        let only_slip = script.roll(diagnosis.at.next).filter(|roll| {
            !may_be_a_fragment(script, text, diagnosis, roll)
                && is_only_slip(script, diagnosis, roll)
                && !may_be_two_rolls(script, &diagnosis.at, roll.span.of(text), reach, &budget)
        });
        let is_position_known = certainties.iter().all(|earlier| earlier.is_certain());
        certainties.push(match only_slip {
            Some(roll) if is_wrong_anywhere(diagnosis, roll) || !is_fixable => Certainty::Certain,
            Some(roll) if is_position_known && diagnosis.at.next <= MAX_EARLIER_ROLLS => {
                let search = SingleRepairSearch::new(script, script.start(), diagnosis.at.next, &repaired);
                against_single_repairs(&search, diagnosis, roll, reach, &budget)
            }
            _ => Certainty::Guess,
        });
        repaired.extend((diagnosis.at.next..).zip(diagnosis.repair.plays.iter().copied()));
    }
    certainties
}

/// Whether the text to be edited may be what a typo has left of a roll: the `8` of `6:-8`, or the "player" in `G:-`
/// and in `6 y 3`.
fn may_be_a_fragment(script: Script<'_>, text: &str, diagnosis: &Diagnosis, roll: &RollClaim) -> bool {
    if let RepairKind::MadeBy(_) = diagnosis.repair.kind {
        let player = roll.player.span;
        return player.len() <= 2 && !text.get(player.end()..).is_some_and(|rest| rest.starts_with(": "));
    }
    let mut neighbours = script.rolls(diagnosis.at.next.saturating_sub(1)..diagnosis.at.next + 2);
    neighbours.any(|other| other.span.end() == roll.span.start() || other.span.start() == roll.span.end())
}

/// Whether the repair changes one thing, and no other at this roll explains those that follow.
fn is_only_slip(script: Script<'_>, diagnosis: &Diagnosis, roll: &RollClaim) -> bool {
    let is_slip = match (diagnosis.repair.kind, &diagnosis.repair.plays[..]) {
        (RepairKind::OtherMove | RepairKind::OtherDie, &[play]) => {
            slip::is_one_slip_from(&diagnosis.at.state, roll, play)
        }
        (RepairKind::MadeBy(_), _) => is_whole_line(script, diagnosis),
        _ => false,
    };
    let mut nearby =
        script.rolls(diagnosis.at.next.saturating_sub(MIN_ROLLS_AS_PROOF)..script.len()).take(2 * MIN_ROLLS_AS_PROOF);
    let is_redundant = is_wrong_anywhere(diagnosis, roll) || !nearby.any(slip::is_short_style);
    is_slip && diagnosis.alternatives().next().is_none() && (is_redundant || diagnosis.evidence >= MIN_ROLLS_AS_PROOF)
}

/// Whether the slip lies in this text, wherever the pawns stand: a misspelt name, or a die and two fields
/// that do not add up.
pub(super) fn is_wrong_anywhere(diagnosis: &Diagnosis, roll: &RollClaim) -> bool {
    let ReplayStop::Refused(seat, _) = diagnosis.stop else {
        return true;
    };
    let Action::Move(MoveClaim { from: Some(Mover::On(from)), to: Some(to), .. }) = roll.action else {
        return false;
    };
    let (state, board) = (&diagnosis.at.state, diagnosis.at.state.board());
    let step = |place: Place| board.step(seat, place.field(board, seat));
    let adds_up = |die: Die, from: Step, to| {
        state.destination(seat, from, die) == Ok(to) || state.backward_destination(from, die) == Some(to)
    };
    // Under a wrong name, the fields are those of another seat.
    !matches!(diagnosis.repair.kind, RepairKind::MadeBy(_))
        && !matches!((roll.die(), step(from), step(to)), (Some(die), Some(from), Some(to)) if adds_up(die, from, to))
}

/// Whether the record replays to the entry `reach` if the roll that is `written` is two, which a typo has joined.
fn may_be_two_rolls(script: Script<'_>, at: &ReplayPoint, written: &str, reach: usize, budget: &Budget) -> bool {
    let play = |state: GameState, (pips, action)| {
        Some(state.after(judge_roll(&state, script.seat(at.next)?, pips, action).ok()?))
    };
    notation::as_two_rolls(written)
        .filter_map(|rolls| rolls.into_iter().try_fold(at.state.clone(), play))
        .any(|state| Trial::run(script, &ReplayPoint { state, next: at.next + 1 }, reach, budget).succeeds())
}

/// A diagnosis is certain if no other single repair lets the record replay to the entry `reach`.
fn against_single_repairs(
    search: &SingleRepairSearch<'_>,
    diagnosis: &Diagnosis,
    roll: &RollClaim,
    reach: usize,
    budget: &Budget,
) -> Certainty {
    let failed = diagnosis.at.next;
    if search.failed() < failed {
        return Certainty::Guess;
    }
    // Any roll can be swapped for another at the end of a game. In long style, that is no single slip.
    let is_alternative = |index, change| match change {
        _ if index < failed => true,
        RollChange::Replaced(play) => slip::is_short_style(roll) && diagnosis.repair.plays != [play],
        RollChange::Added(_) => true,
        RollChange::Dropped => false,
    };
    match search.repairs(reach, budget, is_alternative).find(|repair| repair.trial.succeeds()) {
        Some(repair) if repair.index < failed => Certainty::OrEarlier(repair.index, repair.change),
        None if !budget.is_spent() => Certainty::Certain,
        _ => Certainty::Guess,
    }
}

/// Whether the repair covers exactly the rolls that stand after one mention of a player.
pub(super) fn is_whole_line(script: Script<'_>, diagnosis: &Diagnosis) -> bool {
    let (first, end) = (diagnosis.at.next, diagnosis.repair.after.next);
    let is_under_it =
        |index| script.roll(index).zip(script.roll(first)).is_some_and(|(roll, first)| roll.player == first.player);
    (first..end).all(is_under_it) && !is_under_it(end) && !first.checked_sub(1).is_some_and(is_under_it)
}
