//! Lists the rolls that a `?` may have been.

use super::edits;
use crate::diagnostic::{Breach, CauseRepair, EditReason, Finding, PossibleCause, SlipKind, Suggestion};
use crate::engine::{Die, Play, Seat};
use crate::referee::budget::Budget;
use crate::referee::recovery::Diagnosis;
use crate::referee::recovery::single::{RollChange, SingleRepairSearch};
use crate::referee::recovery::trial::Trial;
use crate::referee::script::{ReplayPoint, ReplayStop, Script};

/// How many rolls the searches of one game may replay, for each of its own and at most.
const BUDGET_PER_ROLL: usize = 500;
const MAX_BUDGET: usize = 1_000_000;
/// How many further unknown rolls are tried in every way, to see whether one fits.
const MAX_DEPTH: usize = 40;

pub(in crate::referee) struct UnknownRolls<'a> {
    script: Script<'a>,
    budget: Budget,
    /// Nothing so far leaves a doubt about where the pawns stand.
    is_position_known: bool,
}

impl<'a> UnknownRolls<'a> {
    pub fn new(script: Script<'a>) -> UnknownRolls<'a> {
        let budget = Budget::new((BUDGET_PER_ROLL * script.len()).min(MAX_BUDGET));
        UnknownRolls { script, budget, is_position_known: true }
    }

    /// Takes in each diagnosis in turn. If it is about a `?`, it tells its finding what fits, and returns true.
    pub fn advise(&mut self, diagnosis: &Diagnosis, finding: Option<&mut Finding>) -> bool {
        let (ReplayStop::Refused(seat, Breach::UnknownRoll), Some(finding)) = (diagnosis.stop, finding) else {
            self.is_position_known = false;
            return false;
        };
        let at = &diagnosis.at;
        let reaches = self.reaches(at, seat, 0);
        let best = reaches.iter().map(|&(_, reach)| reach).max().unwrap_or_default();
        let fitting = || reaches.iter().filter(|&&(_, reach)| reach == best).map(|&(play, _)| play);
        let are_sure = best > self.script.len();
        if are_sure || !self.budget.is_spent() {
            let plays = fitting().flat_map(|play| edits::with_each_die(&at.state, play)).collect();
            self.list(finding, at, seat, plays, are_sure);
        }
        self.is_position_known &=
            are_sure && fitting().all(|play| at.state.after(play).plays_like(&diagnosis.repair.after.state));
        true
    }

    fn list(&self, finding: &mut Finding, at: &ReplayPoint, seat: Seat, mut plays: Vec<Play>, are_sure: bool) {
        plays.sort_by_key(|play| play.die);
        let is_short = edits::is_short(self.script, at.next);
        let repair = |&play: &Play| {
            let (roll, after) = (edits::roll_text(&at.state, play, is_short), *at.state.after(play).position());
            CauseRepair { text: roll.clone(), slip: SlipKind::Miswritten, roll, seat, after, play: Some(play) }
        };
        let repairs: Vec<_> = plays.iter().map(repair).collect();
        let span = finding.span;
        let suggest = |text: &str| Suggestion::new(span, text.to_owned(), EditReason::OnlyRollThatFits);
        if let [only] = &repairs[..] {
            let is_certain = are_sure && self.is_position_known && !self.budget.is_spent();
            finding.suggestion = Some(Suggestion { is_certain, ..suggest(&only.text) });
        } else if plays.iter().all(|play| play.made.is_none() && play.die != Some(Die::SIX)) {
            finding.suggestion = Some(suggest("-"));
        }
        finding.causes = vec![PossibleCause { span, repairs, is_partial: !are_sure }];
    }

    /// Each play that the `?` at `at` may be, with its [`reach`](Self::reach). For a further `?`, at a `depth` above 0,
    /// they end with the first that fits.
    fn reaches(&self, at: &ReplayPoint, seat: Seat, depth: usize) -> Vec<(Play, usize)> {
        let search = SingleRepairSearch::new(self.script, at.clone(), at.next, &[]);
        let is_theirs = |_, change| matches!(change, RollChange::Replaced(play) if play.seat == seat);
        let mut reaches = Vec::new();
        for repair in search.repairs(self.script.len(), &self.budget, is_theirs) {
            let reach = self.reach(&repair.trial, depth);
            reaches.extend(repair.change.replacement().map(|play| (play, reach)));
            if depth > 0 && reach > self.script.len() {
                break;
            }
        }
        reaches
    }

    /// The furthest entry that a trial gets to if each further `?` is whatever fits. It is past the end if the results
    /// are true as well.
    fn reach(&self, trial: &Trial, depth: usize) -> usize {
        let end = &trial.end;
        if !trial.reaches_end && depth == MAX_DEPTH {
            // The search is incomplete, just as if it had run out of budget.
            self.budget.spend(MAX_BUDGET);
        }
        let further = match self.script.judge(&end.state, end.next) {
            Err(ReplayStop::Refused(seat, Breach::UnknownRoll)) => self.reaches(end, seat, depth + 1),
            _ => Vec::new(),
        };
        further.into_iter().map(|(_, reach)| reach).max().unwrap_or(end.next + usize::from(trial.succeeds()))
    }
}
