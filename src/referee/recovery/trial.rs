//! Replays the rest of a record after a repair, within a budget. Every search judges its repairs by this.

use crate::referee::budget::Budget;
use crate::referee::script::{ReplayPoint, Script};

/// How many rolls a repair is followed for. Few whole games are longer.
pub(in crate::referee) const HORIZON: usize = 1_500;

/// Setting up a trial takes about as long as replaying this many rolls.
pub(super) const TRIAL_COST: usize = 2;

pub(in crate::referee) struct Trial {
    /// Where the replay stopped.
    pub end: ReplayPoint,
    /// Whether that is as far as it was asked to go.
    pub reaches_end: bool,
    /// False only if the whole record replayed, and states a result that is not true.
    pub agrees_with_results: bool,
    pub unmarked_captures: usize,
}

impl Trial {
    /// Replays from `start` up to the entry `until`.
    pub fn run(script: Script<'_>, start: &ReplayPoint, until: usize, budget: &Budget) -> Trial {
        let mut end = start.clone();
        let unmarked_captures = script.run(&mut end, until);
        budget.spend(TRIAL_COST + end.next - start.next);
        let agrees_with_results = end.next < script.len() || script.agrees_with_results(&end.state);
        Trial { reaches_end: end.next >= until.min(script.len()), end, agrees_with_results, unmarked_captures }
    }

    pub fn succeeds(&self) -> bool {
        self.reaches_end && self.agrees_with_results
    }
}
