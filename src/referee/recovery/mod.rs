//! Works out what most likely happened where a roll cannot be played, so that one mistake gives one error.
//!
//! Every repair that might explain the roll is tried, and the winner is the one after which most of the record
//! replays. Repairs that tie are kept as branches, and the next mistake decides between them.

mod best;
mod deep;
pub(super) mod fit;
pub(super) mod refused;
mod repair;
pub(super) mod run_on;
mod simple;
pub(super) mod single;
pub(super) mod slip;
#[cfg(test)]
mod tests;
pub(super) mod trial;

pub(super) use repair::{Repair, RepairKind};

use self::best::{BestRepairs, TriedRepair};
use super::script::{ReplayPoint, ReplayStop, Script};
use crate::engine::Seat;
use crate::record::{Action, MarkClaim};
use crate::referee::budget::Budget;

/// How many rolls the deep repairs may replay, for one game and for one mistake.
const GAME_BUDGET: usize = 400_000;
const MAX_MISTAKE_BUDGET: usize = 150_000;

/// A mistake gets this much for each roll of the game, and for each that has replayed since the last mistake. So the
/// time is proportional to the size of a file, and little is spent on a game in which nothing replays.
const BUDGET_PER_ROLL: usize = 20;
const BUDGET_PER_REPLAYED_ROLL: usize = 400;

/// Short style can hide a slip for a whole game, so the search for an earlier roll has a budget of its own there.
const SHORT_STYLE_GAME_BUDGET: usize = 1_200_000;
const SHORT_STYLE_BUDGET_PER_REPLAYED_ROLL: usize = 2_500;

/// How many rolls back a cause is looked for.
const LOOK_BACK: usize = 160;
pub(super) const SHORT_STYLE_LOOK_BACK: usize = 1_000;

/// A search has failed if fewer rolls than this replay after its repair. The next one gets a quarter of the budget.
const MIN_PROGRESS: usize = 50;

/// The most stretches of unreadable text that are skipped in one game.
const MAX_UNREADABLE: usize = 20;

/// The most branches that are carried to the next mistake, and that deep repairs are tried on there.
const MAX_BRANCHES: usize = 12;
const MAX_DEEP_BRANCHES: usize = 3;

/// After so many failed searches in a row, only the branches for deep repairs are carried on.
const MAX_FAILURES: u32 = 6;

/// A roll that could not be played, and what is taken to have happened.
pub(super) struct Diagnosis {
    /// Where the replay resumed after the previous diagnosis, and where it stopped.
    pub since: ReplayPoint,
    pub at: ReplayPoint,
    pub stop: ReplayStop,
    pub repair: Repair,
    /// The other repairs after which as much replays.
    pub ties: Vec<Repair>,
    /// How many rolls replay after the repair.
    pub evidence: usize,
    /// Whether those are all the remaining rolls, and agree with the result.
    pub reaches_end: bool,
}

impl Diagnosis {
    /// Whether enough replays after the repair to mention it in a hint.
    pub fn has_evidence(&self) -> bool {
        const MIN_EVIDENCE: usize = 4;
        self.evidence >= MIN_EVIDENCE || (self.reaches_end && self.evidence > 0)
    }

    /// The index of the entry at which the replay stops next.
    pub fn reach(&self) -> usize {
        self.repair.after.next + self.evidence
    }

    /// The player who has left the game, if nothing else explains the roll as well.
    pub fn leaver(&self) -> Option<Seat> {
        let RepairKind::Left(seat) = self.repair.kind else { return None };
        self.alternatives().all(|other| other.kind == self.repair.kind).then_some(seat)
    }

    /// The ties that are a real alternative. A stray pawn fits any move, and the last roll can always be dropped.
    pub fn alternatives(&self) -> impl Iterator<Item = &Repair> {
        let is_last = self.reaches_end && self.evidence == 0;
        self.ties
            .iter()
            .filter(move |tie| tie.kind != RepairKind::StrayPawn && !(is_last && tie.kind == RepairKind::Surplus(1)))
    }
}

/// Which repairs are tried.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Depth {
    /// Only those at the roll itself.
    Simple,
    Deep,
}

/// One way in which the game may have come to the entry that fails.
struct Branch {
    since: ReplayPoint,
    at: ReplayPoint,
    /// The index of the previous mistake's repair that leads here.
    parent: usize,
}

/// The diagnoses of a game whose replay has stopped at `first`, up to `max_errors` refused rolls.
pub(super) fn diagnose(script: Script<'_>, first: &ReplayPoint, max_errors: usize, depth: Depth) -> Vec<Diagnosis> {
    let (mut left, mut short_style_left) = match depth {
        Depth::Simple => (0, 0),
        Depth::Deep => (GAME_BUDGET, SHORT_STYLE_GAME_BUDGET),
    };
    let (mut errors, mut unreadable, mut failures) = (0, 0, 0);
    let mut mistakes = Vec::new();
    let mut branches = vec![Branch { since: script.start(), at: first.clone(), parent: 0 }];
    while let Some(Branch { since, at, .. }) = branches.first().filter(|branch| branch.at.next < script.len()) {
        match script.judge(&at.state, at.next) {
            Err(ReplayStop::Refused(..) | ReplayStop::Contradicted) if errors < max_errors => errors += 1,
            Err(ReplayStop::Unreadable) if unreadable < MAX_UNREADABLE => unreadable += 1,
            _ => break,
        }
        let (replayed, divisor) = (at.next - since.next, 4_usize.saturating_pow(failures));
        let earned = BUDGET_PER_ROLL * script.len() + BUDGET_PER_REPLAYED_ROLL * replayed;
        let budget = Budget::new(left.min(earned.min(MAX_MISTAKE_BUDGET) / divisor));
        let short_style_budget =
            Budget::new(short_style_left.min(SHORT_STYLE_BUDGET_PER_REPLAYED_ROLL * replayed / divisor));
        let best = best_repairs(script, &branches, &budget, &short_style_budget);
        left = left.saturating_sub(budget.spent());
        short_style_left = short_style_left.saturating_sub(short_style_budget.spent());
        failures = if best[0].trial.end.next < at.next + MIN_PROGRESS { failures + 1 } else { 0 };
        let next = next_branches(script, &best, if failures < MAX_FAILURES { MAX_BRANCHES } else { MAX_DEEP_BRANCHES });
        mistakes.push((std::mem::replace(&mut branches, next), best));
    }
    trace_back(script, mistakes)
}

/// The best repairs, likeliest first. There is always one, since a roll can always be dropped.
fn best_repairs(
    script: Script<'_>,
    branches: &[Branch],
    budget: &Budget,
    short_style_budget: &Budget,
) -> Vec<TriedRepair> {
    #[derive(Clone, Copy)]
    enum Deep {
        Lost(usize),
        Earlier,
    }
    use Deep::{Earlier, Lost};

    let failed = branches[0].at.next;
    let mut repairs = BestRepairs::new(script, failed);
    for (index, branch) in branches.iter().enumerate() {
        repairs.branch = index;
        simple::try_all(&mut repairs, &branch.at);
    }
    let is_short_style = slip::is_short_style_near(script, failed);
    let (look_back, earlier_budget) =
        if is_short_style { (SHORT_STYLE_LOOK_BACK, short_style_budget) } else { (LOOK_BACK, budget) };
    // In short style a wrong die is far likelier than lost rolls, and in long style it cannot stay hidden.
    let plan: &[Deep] = match (script.roll(failed), script.record.mark_at(failed)) {
        (Some(roll), _) if roll.action == Action::Unknown => &[],
        (Some(_), _) if is_short_style => &[Earlier, Lost(1), Lost(2), Lost(3), Lost(4)],
        (Some(_), _) => &[Lost(1), Lost(2), Lost(3), Earlier, Lost(4)],
        (_, Some(mark)) if matches!(mark.claim, MarkClaim::Checkpoint(_)) => &[Earlier],
        _ => &[],
    };
    repairs.begin_deep_repairs();
    for &step in plan {
        for (index, Branch { since, at, .. }) in branches.iter().enumerate().take(MAX_DEEP_BRANCHES) {
            repairs.branch = index;
            match step {
                _ if repairs.is_decided() => {}
                Lost(count) => deep::try_lost(&mut repairs, at, count, budget),
                Earlier if earlier_budget.is_spent() => {}
                Earlier => {
                    let from = script.advanced(since, failed.saturating_sub(look_back));
                    deep::try_earlier(&mut repairs, from, failed, earlier_budget)
                }
            }
        }
    }
    repairs.best
}

/// Where the best repairs stop next. Of those that get there in the same state, only the likeliest is kept.
fn next_branches(script: Script<'_>, best: &[TriedRepair], max: usize) -> Vec<Branch> {
    let mut branches: Vec<Branch> = Vec::new();
    for (parent, TriedRepair { repair, trial, .. }) in best.iter().enumerate() {
        if trial.reaches_end {
            // A trial stops at the horizon, and the game may go on beyond that.
            return vec![Branch { since: repair.after.clone(), at: script.advanced(&trial.end, script.len()), parent }];
        }
        if branches.len() < max && !branches.iter().any(|known| known.at.state.plays_like(&trial.end.state)) {
            branches.push(Branch { since: repair.after.clone(), at: trial.end.clone(), parent });
        }
    }
    branches
}

/// Follows the last mistake's best repair back to the first mistake.
fn trace_back(script: Script<'_>, mistakes: Vec<(Vec<Branch>, Vec<TriedRepair>)>) -> Vec<Diagnosis> {
    let mut diagnoses = Vec::new();
    let mut chosen = 0;
    for (mut branches, mut best) in mistakes.into_iter().rev() {
        let TriedRepair { branch, repair, trial } = best.remove(chosen);
        let Branch { since, at, parent } = branches.swap_remove(branch);
        chosen = parent;
        best.retain(|other| other.branch == branch || other.repair.plays != repair.plays);
        diagnoses.push(Diagnosis {
            stop: script.judge(&at.state, at.next).err().unwrap_or(ReplayStop::Unreadable),
            since,
            at,
            ties: best.into_iter().map(|tie| tie.repair).collect(),
            evidence: trial.end.next - repair.after.next,
            reaches_end: trial.succeeds(),
            repair,
        });
    }
    diagnoses.reverse();
    diagnoses
}
