//! Keeps the repairs after which most of a record replays.

use std::cmp::{Ordering, Reverse};

use super::repair::{Repair, RepairKind};
use super::trial::{HORIZON, Trial};
use crate::engine::{GameState, Play};
use crate::referee::budget::Budget;
use crate::referee::script::{ReplayPoint, Script};

/// Among thousands of deep repairs, some get further than the true one by luck, when a second mistake stops that one.
/// So a deep repair has to beat the best simple one by a quarter of its distance, or by this many rolls.
const MAX_MARGIN: usize = 12;

/// The most deep repairs that are kept in a tie.
const MAX_TIED: usize = 24;

/// More unmarked captures than this are the writer's habit, and no sign of a wrong repair.
const MAX_CHANCE_CAPTURES: usize = 2;

/// A repair overrules a log only if this many rolls replay after it. Near the end of a game, any repair fits.
const MIN_EVIDENCE_AGAINST_LOG: usize = 4;

pub(super) struct TriedRepair {
    /// The index of the branch that it starts from.
    pub branch: usize,
    pub repair: Repair,
    pub trial: Trial,
}

pub(super) struct BestRepairs<'a> {
    pub script: Script<'a>,
    /// The index of the entry that failed, and of the one that trials go to.
    failed: usize,
    pub until: usize,
    /// The branch that the next repairs start from.
    pub branch: usize,
    /// All that tie for the best score, likeliest first.
    pub best: Vec<TriedRepair>,
    /// Set once the simple repairs are in: the entry that a deep repair has to get past, unless it ties.
    threshold: Option<usize>,
}

impl<'a> BestRepairs<'a> {
    pub fn new(script: Script<'a>, failed: usize) -> BestRepairs<'a> {
        let until = script.len().min(failed + HORIZON);
        BestRepairs { script, failed, until, branch: 0, best: Vec::new(), threshold: None }
    }

    fn best_reach(&self) -> usize {
        self.best.first().map_or(self.failed, |best| best.trial.end.next)
    }

    pub fn begin_deep_repairs(&mut self) {
        self.threshold = Some(self.best_reach() + ((self.best_reach() - self.failed) / 4).min(MAX_MARGIN));
    }

    /// Whether no further repair could do better.
    pub fn is_decided(&self) -> bool {
        let is_flawless =
            |trial: &Trial| trial.succeeds() && !(1..=MAX_CHANCE_CAPTURES).contains(&trial.unmarked_captures);
        self.best.first().is_some_and(|best| is_flawless(&best.trial))
    }

    /// Tries a simple repair, which makes `plays` in `state` and goes on with the entry `next`. These are so few that
    /// they have no budget.
    pub fn try_simple(&mut self, kind: RepairKind, state: &GameState, plays: &[Play], next: usize) {
        self.try_repair(kind, plays, &ReplayPoint::after(state, plays, next), &Budget::new(0));
    }

    /// Tries a repair whose plays lead to `after`.
    pub fn try_repair(&mut self, kind: RepairKind, plays: &[Play], after: &ReplayPoint, budget: &Budget) {
        self.add(kind, plays, after, Trial::run(self.script, after, self.until, budget));
    }

    pub fn add(&mut self, kind: RepairKind, plays: &[Play], after: &ReplayPoint, trial: Trial) {
        // A repair has to get past the roll, and dropping several rolls has to let a further one replay.
        let reach = trial.end.next;
        let gains_nothing = matches!(kind, RepairKind::Surplus(2..)) && reach == after.next && !trial.reaches_end;
        let is_logged = self.best.first().is_some_and(|best| best.repair.kind == RepairKind::AsLogged);
        if reach <= self.failed || gains_nothing || (is_logged && reach < after.next + MIN_EVIDENCE_AGAINST_LOG) {
            return;
        }
        let lacks_margin = !trial.reaches_end && reach > self.best_reach() && self.threshold >= Some(reach);
        match self
            .best
            .first()
            .map_or(Ordering::Greater, |best| self.score(kind, &trial).cmp(&self.score(best.repair.kind, &best.trial)))
        {
            Ordering::Greater if !lacks_margin => self.best.clear(),
            Ordering::Equal if self.threshold.is_none() || self.has_room_for(&trial.end.state) => {}
            _ => return,
        }
        let repair = Repair { kind, plays: plays.to_vec(), after: after.clone() };
        self.best.push(TriedRepair { branch: self.branch, repair, trial });
    }

    /// Better is greater. A program's log is believed, unless another repair leaves no further error.
    fn score(&self, kind: RepairKind, trial: &Trial) -> impl Ord + use<> {
        (
            trial.reaches_end,
            kind == RepairKind::AsLogged,
            trial.end.next.min(self.until),
            trial.agrees_with_results,
            Reverse(trial.unmarked_captures),
        )
    }

    fn has_room_for(&self, end: &GameState) -> bool {
        self.best.len() < MAX_TIED && !self.best.iter().any(|best| best.trial.end.state.plays_like(end))
    }
}
