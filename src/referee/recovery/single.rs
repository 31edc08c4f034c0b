//! The search for one change to the written rolls that lets a record replay. Recovery, the causes of an error, the
//! certainty of an edit and the rolls that fit a `?` all ask it.

use super::repair::all_plays;
use super::trial::{TRIAL_COST, Trial};
use crate::engine::{GameState, PawnMove, Play};
use crate::record::{Action, SourceKind};
use crate::referee::budget::Budget;
use crate::referee::script::{ReplayPoint, Script};

/// How many rolls a changed game is played before it is compared with the written one again.
const STRIDE: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::referee) enum RollChange {
    Replaced(Play),
    Added(Play),
    Dropped,
}

impl RollChange {
    pub fn replacement(self) -> Option<Play> {
        if let RollChange::Replaced(play) = self { Some(play) } else { None }
    }

    /// The game just after this change is made at the entry `index`, before which it is in `state`.
    pub fn apply(self, state: &GameState, index: usize) -> ReplayPoint {
        match self {
            RollChange::Replaced(play) => ReplayPoint::after(state, &[play], index + 1),
            RollChange::Added(play) => ReplayPoint::after(state, &[play], index),
            RollChange::Dropped => ReplayPoint::after(state, &[], index + 1),
        }
    }
}

/// One change, after which the replay gets past the entry that failed.
pub(in crate::referee) struct SingleRepair {
    /// The index of the written roll that is replaced or dropped, or that a roll is added before.
    pub index: usize,
    pub change: RollChange,
    /// The game just before the entry that failed, or just after the change if that is later.
    pub arrival: ReplayPoint,
    /// The replay from there.
    pub trial: Trial,
}

/// A stretch of the game as it is written, up to an entry that fails.
pub(in crate::referee) struct SingleRepairSearch<'a> {
    script: Script<'a>,
    first: usize,
    /// The game before each entry from `first` on. The last is the one that failed.
    states: Vec<GameState>,
    /// What is played for the refused rolls on the way, by their indices.
    repaired: &'a [(usize, Play)],
    /// Whether it can matter which of two pawns on one field has moved.
    numbers_pawns: bool,
}

impl<'a> SingleRepairSearch<'a> {
    pub fn new(script: Script<'a>, mut at: ReplayPoint, failed: usize, repaired: &'a [(usize, Play)]) -> Self {
        let numbers_pawns = (script.rolls(at.next..failed + 1))
            .any(|roll| matches!(roll.action, Action::Move(claim) if claim.pawn.is_some()));
        let mut search =
            SingleRepairSearch { script, first: at.next, states: vec![at.state.clone()], repaired, numbers_pawns };
        while at.next < failed && search.play_on(&mut at, search.failed() + 1) {
            search.states.push(at.state.clone());
        }
        search
    }

    /// The index of the entry at which the written game stops.
    pub fn failed(&self) -> usize {
        self.first + self.states.len() - 1
    }

    /// The game as it is written, just before the entry `index`.
    pub fn before(&self, index: usize) -> &GameState {
        &self.states[index - self.first]
    }

    /// The repairs that are wanted, the latest first, each tried up to the entry `until`. They end with the budget.
    pub fn repairs(
        &self,
        until: usize,
        budget: &Budget,
        is_wanted: impl Fn(usize, RollChange) -> bool,
    ) -> impl Iterator<Item = SingleRepair> {
        let indices = (self.first..=self.failed()).rev().take_while(|_| !budget.is_spent());
        let changes = indices.flat_map(|index| self.changes(index).map(move |change| (index, change)));
        let wanted = changes.filter(move |&(index, change)| is_wanted(index, change));
        wanted.filter_map(move |(index, change)| {
            let arrival = self.arrive(index, change, budget)?;
            Some(SingleRepair { index, change, trial: Trial::run(self.script, &arrival, until, budget), arrival })
        })
    }

    fn changes(&self, index: usize) -> impl Iterator<Item = RollChange> {
        let before = self.before(index);
        let plays = before.due().iter().flat_map(|seat| all_plays(before, seat));
        let changes = (plays.flat_map(|play| self.by_each_pawn(before, play)))
            .flat_map(|play| [RollChange::Replaced(play), RollChange::Added(play)])
            .chain([RollChange::Dropped]);
        // A record may have lost a roll before a mark or its end. What a log asserts belongs to the roll beside it.
        changes.filter(move |change| {
            self.script.roll(index).is_some()
                || (matches!(change, RollChange::Added(_)) && self.script.record.origin == SourceKind::Notation)
        })
    }

    /// The play, by each pawn on its field if that can matter.
    fn by_each_pawn(&self, state: &GameState, play: Play) -> impl Iterator<Item = Play> + use<> {
        let numbers_pawns = self.numbers_pawns;
        let others = state.position().pawns(play.seat).filter_map(move |(pawn, at)| {
            let made = play.made.filter(|made| numbers_pawns && made.from == at && made.pawn != pawn)?;
            Some(Play { made: Some(PawnMove { pawn, ..made }), ..play })
        });
        [play].into_iter().chain(others)
    }

    /// Follows a change to the entry that failed, if that can then be played.
    fn arrive(&self, index: usize, change: RollChange, budget: &Budget) -> Option<ReplayPoint> {
        let mut at = change.apply(self.before(index), index);
        let (start, failed) = (at.next, self.failed());
        let mut is_viable = true;
        while is_viable && at.next < failed {
            // A game that has become the written one again will fail as that does.
            let until = failed.min(at.next + STRIDE);
            is_viable = !at.state.plays_like(self.before(at.next)) && self.play_on(&mut at, until);
        }
        budget.spend(TRIAL_COST + at.next - start);
        (is_viable && (at.next > failed || self.script.judge(&at.state, failed).is_ok())).then_some(at)
    }

    /// Whether the game gets to the entry `until`. A repaired roll keeps its die and its pawn, wherever that stands.
    fn play_on(&self, at: &mut ReplayPoint, until: usize) -> bool {
        self.script.run(at, until);
        while at.next < until
            && let Some(&(_, Play { seat, die: Some(die), made })) =
                self.repaired.iter().find(|(index, _)| *index == at.next)
            && at.state.due().contains(seat)
        {
            let plays = at.state.legal_plays(seat, die).flat_map(|play| self.by_each_pawn(&at.state, play));
            let Some(play) = { plays }.find(|play| play.made.map(|made| made.pawn) == made.map(|made| made.pawn))
            else {
                break;
            };
            *at = ReplayPoint::after(&at.state, &[play], at.next + 1);
            self.script.run(at, until);
        }
        at.next == until
    }
}
