//! Finds every roll at which one repair lets a game replay, and ranks them.

use std::collections::BTreeMap;

use super::certainty::is_wrong_anywhere;
use super::edits;
use super::likelihood::Likelihood;
use crate::diagnostic::{Breach, CauseRepair, Finding, Hint, PossibleCause, SlipKind};
use crate::engine::{Die, GameState, Play, Status};
use crate::notation;
use crate::record::{Action, MoveClaim, Mover, Place, SourceKind};
use crate::referee::budget::Budget;
use crate::referee::judge::judge_roll;
use crate::referee::recovery::single::{RollChange, SingleRepair, SingleRepairSearch};
use crate::referee::recovery::trial::HORIZON;
use crate::referee::recovery::{Diagnosis, RepairKind, SHORT_STYLE_LOOK_BACK, slip};
use crate::referee::script::{ReplayPoint, ReplayStop, Script};
use crate::span::Span;

const MAX_CAUSES: usize = 20;
/// Further errors of a game get their causes once these are corrected.
const MAX_SEARCHES: usize = 6;
/// How many rolls the searches of one game may replay. Ranking the repairs may take as many again.
const BUDGET: usize = 1_500_000;

// How common each kind of slip is, for one way of making it. Only the proportions matter.
const WRONG_DIE: f64 = 0.2;
const WRONG_PAWN: f64 = 0.5;
/// A field is written with more thought than a letter.
const WRONG_FIELD: f64 = 0.03;
const WRONG_DIE_AND_PAWN: f64 = 0.004;
/// It includes the chance of the die that is put in.
const LOST_ROLL: f64 = 0.1;
const DOUBLED_ROLL: f64 = 1.0;
const INVENTED_ROLL: f64 = 0.05;
/// The discounts for a repair that leaves a game without a result unfinished, that stops short of the best repair, and
/// that gets as far in another state.
const UNFINISHED: f64 = 0.05;
const FALLS_SHORT: f64 = 0.05;
const OTHER_STATE: f64 = 0.3;
/// A repair that is this much less likely than another at the same place is not offered.
const MIN_RELATIVE_CHANCE: f64 = 0.05;

pub(in crate::referee) struct CauseSearch<'a> {
    script: Script<'a>,
    text: &'a str,
    budget: Budget,
    searches: usize,
}

/// One way to write a repair.
struct Edit {
    span: Span,
    /// How common such a slip is.
    chance: f64,
    /// The written action, if the edit keeps it.
    action: Option<Action>,
    repair: CauseRepair,
}

/// The causes of a result that is not true of a game whose every roll is legal.
pub(in crate::referee) fn of_wrong_result(script: Script<'_>, text: &str) -> Vec<PossibleCause> {
    match script.record.origin {
        SourceKind::Notation => CauseSearch::new(script, text).find(&script.start(), script.len(), None),
        SourceKind::Log => Vec::new(),
    }
}

impl<'a> CauseSearch<'a> {
    pub fn new(script: Script<'a>, text: &'a str) -> CauseSearch<'a> {
        CauseSearch { script, text, budget: Budget::new(BUDGET), searches: 0 }
    }

    /// Gives a finding its causes, if its slip may lie in another roll. `next` is the diagnosis after it.
    pub fn advise(&mut self, finding: &mut Finding, diagnosis: &Diagnosis, next: Option<&Diagnosis>) {
        let (script, failed) = (self.script, diagnosis.at.next);
        let is_first = diagnosis.since.next == 0;
        let may_be_hidden = slip::is_short_style_near(script, failed)
            || script.roll(failed).is_none()
            || (diagnosis.has_evidence()
                && matches!(
                    diagnosis.repair.kind,
                    RepairKind::Lost | RepairKind::Earlier { .. } | RepairKind::StrayPawn
                ));
        let is_in_this_roll =
            script.roll(failed).is_some_and(|roll| slip::names_destination(roll) && is_wrong_anywhere(diagnosis, roll));
        if script.record.origin == SourceKind::Log
            || script.is_gap(failed)
            || !may_be_hidden
            || is_in_this_roll
            || self.searches == MAX_SEARCHES
            || !(is_first || diagnosis.has_evidence())
        {
            return;
        }
        let from = match diagnosis.stop {
            ReplayStop::Refused(_, Breach::BadRoll | Breach::NoSuchField(_) | Breach::NoSuchPawnNumber) => {
                &diagnosis.at
            }
            _ => &diagnosis.since,
        };
        self.searches += 1;
        let has_more_slips = next.is_some() || !diagnosis.reaches_end;
        finding.causes =
            self.find(from, failed, has_more_slips.then(|| (diagnosis.reach(), next.map(|next| &next.at.state))));
        if !finding.causes.is_empty() {
            finding.hints.retain(|hint| !matches!(hint, Hint::EarlierRoll { .. }));
        }
    }

    /// The causes from `from` on of what fails at the entry `failed`. If the game has further slips, `best` says how
    /// far the best repair gets and in what state, and a cause has to get half as far.
    fn find(&self, from: &ReplayPoint, failed: usize, best: Option<(usize, Option<&GameState>)>) -> Vec<PossibleCause> {
        let script = self.script;
        let from = script.advanced(from, failed.saturating_sub(SHORT_STYLE_LOOK_BACK));
        let search = SingleRepairSearch::new(script, from.clone(), failed, &[]);
        let horizon = script.len().min(failed + HORIZON);
        let mut repairs: Vec<_> = search.repairs(horizon, &self.budget, |_, _| true).collect();
        let partial = if repairs.iter().any(|repair| repair.trial.succeeds()) { None } else { best };
        let until = partial.map_or(horizon, |(reach, _)| (failed + 1 + reach).div_ceil(2).max(failed + 1).min(horizon));
        repairs.retain(|repair| repair.trial.end.next >= until && (partial.is_some() || repair.trial.succeeds()));
        let so_far = likelihoods(script, from.clone(), failed);
        let mut places: BTreeMap<Span, Vec<(f64, CauseRepair)>> = BTreeMap::new();
        for repair in repairs.iter().take_while(|_| self.budget.spent() <= 2 * BUDGET) {
            let (before, end) = (search.before(repair.index), &repair.trial.end);
            let discount = match partial {
                Some((reach, _)) if end.next < reach => FALLS_SHORT,
                Some((_, Some(state))) if !state.plays_like(&end.state) => OTHER_STATE,
                None if script.record.results.is_empty() && end.state.status() != Status::Complete => UNFINISHED,
                _ => 1.0,
            };
            let edits = self.edits(before, repair.index, repair.change);
            let Some(first) = edits.first() else { continue };
            let log = self.likelihood(so_far[repair.index - from.next], before, repair, first.action, until);
            for edit in edits {
                places.entry(edit.span).or_default().push((log + (edit.chance * discount).ln(), edit.repair));
            }
        }
        ranked(places, partial.is_some())
    }

    /// The likelihood of the repaired game up to the entry `until`. Its new roll is written as `action`, if that is known.
    fn likelihood(
        &self,
        mut so_far: Likelihood,
        before: &GameState,
        repair: &SingleRepair,
        action: Option<Action>,
        until: usize,
    ) -> f64 {
        if let RollChange::Replaced(play) | RollChange::Added(play) = repair.change {
            so_far.add(before, action, play);
        }
        let mut at = repair.change.apply(before, repair.index);
        self.script.run_watched(&mut at, until, |at, roll, play| so_far.add(&at.state, Some(roll.action), play));
        self.budget.spend(2 * (at.next - repair.index));
        so_far.log
    }

    /// Each way to write a change at the entry `index`.
    fn edits(&self, before: &GameState, index: usize, change: RollChange) -> Vec<Edit> {
        let (script, text) = (self.script, self.text);
        let is_short = edits::is_short(script, index);
        let repair = |slip, text: String, roll: String, seat, play: Option<Play>| {
            let after = play.map_or(*before.position(), |play| *before.after(play).position());
            CauseRepair { text, slip, roll, seat, after, play }
        };
        match (change, script.roll(index).zip(script.seat(index))) {
            (RollChange::Added(play), _) => {
                let dice = edits::with_each_die(before, play).len();
                let is_any_die = dice > 1 && before.sent_back_by(play).is_empty();
                let roll = if is_any_die { "-".to_owned() } else { edits::roll_text(before, play, is_short) };
                Vec::from_iter(edits::with_roll_before(script, text, index, play.seat, &roll).map(|(span, new)| {
                    let repair = repair(SlipKind::Lost, new, roll, play.seat, Some(play));
                    Edit { span, chance: LOST_ROLL * dice as f64, action: None, repair }
                }))
            }
            (RollChange::Replaced(play), Some((roll, seat))) if seat == play.seat => {
                let replaced = |play: Play| {
                    let pips = play.die.map(Die::pips);
                    let keeps_action = roll.pips.is_some() && judge_roll(before, seat, pips, roll.action) == Ok(play);
                    let (chance, new) = if keeps_action {
                        (WRONG_DIE, notation::as_claimed(roll.span.of(text), pips, roll.action, before.board(), seat))
                    } else {
                        let chance = if pips == roll.pips { wrong_pawn(roll.action) } else { WRONG_DIE_AND_PAWN };
                        (chance, edits::roll_text(before, play, is_short))
                    };
                    let repair = repair(SlipKind::Miswritten, new.clone(), new, seat, Some(play));
                    Edit { span: roll.span, chance, action: keeps_action.then_some(roll.action), repair }
                };
                edits::with_each_die(before, play).into_iter().map(replaced).collect()
            }
            (RollChange::Dropped, Some((roll, seat))) if script.record.roll_count() > 1 => {
                let is_doubled =
                    script.are_alike(index, index + 1) || (index > 0 && script.are_alike(index, index - 1));
                let chance = if is_doubled { DOUBLED_ROLL } else { INVENTED_ROLL };
                let repair = repair(SlipKind::Surplus, String::new(), roll.span.of(text).to_owned(), seat, None);
                Vec::from_iter(edits::span_to_drop(script, text, index).map(|span| Edit {
                    span,
                    chance,
                    action: None,
                    repair,
                }))
            }
            _ => Vec::new(),
        }
    }
}

/// How common it is that `written` names another pawn than the one that moved.
fn wrong_pawn(written: Action) -> f64 {
    match written {
        Action::Move(MoveClaim { from: Some(Mover::On(place)), to: None, .. }) if place != Place::Yard => WRONG_FIELD,
        _ => WRONG_PAWN,
    }
}

/// The likelihood of the game as it is written, before each entry from `at` to `failed`.
fn likelihoods(script: Script<'_>, mut at: ReplayPoint, failed: usize) -> Vec<Likelihood> {
    let mut so_far = Likelihood::default();
    let before_each = (at.next..=failed).map(|index| {
        script.run_watched(&mut at, index, |at, roll, play| so_far.add(&at.state, Some(roll.action), play));
        so_far
    });
    before_each.collect()
}

/// The places by the sum of their repairs' likelihoods. Of equals, the later comes first.
fn ranked(places: BTreeMap<Span, Vec<(f64, CauseRepair)>>, is_partial: bool) -> Vec<PossibleCause> {
    let cause = |(span, mut repairs): (Span, Vec<(f64, CauseRepair)>)| {
        repairs.sort_by(|one, other| other.0.total_cmp(&one.0));
        let best = repairs[0].0;
        let log = best + repairs.iter().map(|(log, _)| (log - best).exp()).sum::<f64>().ln();
        let mut distinct: Vec<CauseRepair> = Vec::new();
        for (_, repair) in repairs.into_iter().take_while(|(log, _)| log - best >= MIN_RELATIVE_CHANCE.ln()) {
            // A pass may be put in before another or after it, to the same effect.
            let is_same = |known: &CauseRepair| {
                known.text == repair.text
                    || (known.slip, known.after, known.play.map(|play| play.made), &known.roll)
                        == (repair.slip, repair.after, repair.play.map(|play| play.made), &repair.roll)
            };
            if !distinct.iter().any(is_same) {
                distinct.push(repair);
            }
        }
        // Rounding keeps the order the same on every machine.
        ((log * 1e6).round(), PossibleCause { span, repairs: distinct, is_partial })
    };
    let mut causes: Vec<_> = places.into_iter().rev().map(cause).collect();
    causes.sort_by(|one, other| other.0.total_cmp(&one.0));
    causes.into_iter().take(MAX_CAUSES).map(|(_, cause)| cause).collect()
}
