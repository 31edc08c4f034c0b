//! Works out what most likely happened where a roll cannot be played, so that one mistake gives one error.
//!
//! Every repair that might explain the roll is tried, and the one wins after which most of the record
//! replays. Repairs that tie stay in the running, and the next mistake decides between them.

pub(super) mod earlier;
#[cfg(feature = "logs")]
pub(super) mod fit;
mod lost_rolls;
mod repair;
mod search;
mod simple;
pub(super) mod slip;
#[cfg(test)]
mod tests;

pub(super) use repair::{Repair, RepairKind, all_plays};

use self::earlier::WrittenCourse;
use self::search::{RepairSearch, ScoredRepair};
use super::script::{ReplayPoint, ReplayStop, Script};

use crate::engine::{GameState, Play};
use crate::record::{Action, MarkClaim};

/// How many rolls the searches for lost rolls and earlier causes may replay, for one mistake and for one game.
const EFFORT_FOR_A_MISTAKE: usize = 150_000;
const EFFORT_FOR_A_GAME: usize = 400_000;

/// A mistake gets this much for each roll of the game, and for each that has replayed since the last mistake. So the
/// time for a file goes by its size, and little is spent on a game that never made sense.
const EFFORT_FOR_A_ROLL: usize = 20;
const EFFORT_FOR_A_SOUND_ROLL: usize = 400;

/// A search that carries the replay fewer rolls than this leaves the next one a quarter of its effort.
const FRUITFUL_ROLLS: usize = 50;

/// How many rolls back a cause is looked for.
const LOOK_BACK: usize = 160;
/// Short style can hide a slip for a whole game. The search for it has an allowance of its own.
pub(super) const SHORT_STYLE_LOOK_BACK: usize = 1_000;
const SHORT_STYLE_EFFORT_FOR_A_GAME: usize = 1_200_000;
const SHORT_STYLE_EFFORT_FOR_A_SOUND_ROLL: usize = 2_500;

/// The most stretches of illegible text that are bridged in one game.
const MOST_BRIDGED: usize = 20;

/// The most tied repairs that are carried to the next mistake, and that are searched from in depth there.
const MOST_RIVALS: usize = 12;
const MOST_SEARCHED: usize = 3;

/// After so many fruitless searches in a row the game makes no sense, and only the few that are searched are carried.
const HOPELESS_SEARCHES: u32 = 6;

/// A roll that could not be played, and what is taken to have happened.
pub(super) struct Diagnosis {
    /// Where the replay took up after the diagnosis before this one, and where it stopped.
    pub since: ReplayPoint,
    pub at: ReplayPoint,
    pub stop: ReplayStop,
    pub repair: Repair,
    /// The other repairs after which as much replays.
    pub rivals: Vec<Repair>,
    /// How many rolls replay after the repair.
    pub evidence: usize,
    /// Whether those are all the remaining rolls, and agree with the result.
    pub is_through: bool,
}

impl Diagnosis {
    /// Whether enough replays after the repair to make it worth a word.
    pub fn has_evidence(&self) -> bool {
        const TELLING_ROLLS: usize = 4;
        self.evidence >= TELLING_ROLLS || (self.is_through && self.evidence > 0)
    }

    /// The index of the entry at which the replay stops next.
    pub fn reach(&self) -> usize {
        self.repair.after.next + self.evidence
    }
}

/// How hard to look for the cause of a mistake.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Depth {
    /// Only repairs at the roll itself.
    Simple,
    Thorough,
}

/// The diagnoses of a game whose replay has stopped at `first`, up to `most_errors` refused rolls.
pub(super) fn explain(script: Script<'_>, first: &ReplayPoint, most_errors: usize, depth: Depth) -> Vec<Diagnosis> {
    let mut effort = if depth == Depth::Thorough { EFFORT_FOR_A_GAME } else { 0 };
    let mut hunt_effort = if depth == Depth::Thorough { SHORT_STYLE_EFFORT_FOR_A_GAME } else { 0 };
    let mut fruitless = 0;
    let mut rounds = Vec::new();
    let mut origins = vec![Branch { since: script.start(), at: first.clone(), runner: 0 }];
    let (mut errors, mut bridged) = (0, 0);
    while let Some(Err(stop)) = origins.first().and_then(|origin| origin.judge(script)) {
        match stop {
            ReplayStop::Refused(..) | ReplayStop::Contradicted if errors < most_errors => errors += 1,
            ReplayStop::Unreadable if bridged < MOST_BRIDGED => bridged += 1,
            _ => break,
        }
        let Branch { since, at, .. } = &origins[0];
        let earned = EFFORT_FOR_A_ROLL * script.len() + EFFORT_FOR_A_SOUND_ROLL * (at.next - since.next);
        let waning = 4_usize.saturating_pow(fruitless);
        let allowance = (earned.min(EFFORT_FOR_A_MISTAKE) / waning).min(effort);
        let hunt_allowance = (SHORT_STYLE_EFFORT_FOR_A_SOUND_ROLL * (at.next - since.next) / waning).min(hunt_effort);
        let (leaders, [spent, hunted]) = search_repairs(script, &origins, [allowance, hunt_allowance]);
        (effort, hunt_effort) = (effort - spent, hunt_effort - hunted);
        fruitless = if leaders[0].end.next < at.next + FRUITFUL_ROLLS { fruitless + 1 } else { 0 };
        let next = carry_on(script, &leaders, if fruitless < HOPELESS_SEARCHES { MOST_RIVALS } else { MOST_SEARCHED });
        rounds.push(Round { origins: std::mem::replace(&mut origins, next), leaders });
    }
    trace_back(script, rounds)
}

/// One way in which the game may have come to the roll that cannot be played.
struct Branch {
    since: ReplayPoint,
    at: ReplayPoint,
    /// The leader of the round before that leads here.
    runner: usize,
}

impl Branch {
    fn judge(&self, script: Script<'_>) -> Option<Result<Option<Play>, ReplayStop>> {
        (self.at.next < script.len()).then(|| script.judge(&self.at.state, self.at.next))
    }
}

/// A search among long shots.
#[derive(Clone, Copy)]
enum DeepSearch {
    Lost(usize),
    /// One repair, at most this many rolls back.
    Earlier(usize),
}

struct Round {
    origins: Vec<Branch>,
    leaders: Vec<ScoredRepair>,
}

/// The best repairs, likeliest first. There is always one, since a roll can always be dropped. The allowances, and
/// the efforts that are returned, are those for long shots in general and for a slip in short style.
fn search_repairs(script: Script<'_>, origins: &[Branch], allowances: [usize; 2]) -> (Vec<ScoredRepair>, [usize; 2]) {
    let failed = origins[0].at.next;
    let mut search = RepairSearch::new(script, failed);
    for (index, origin) in origins.iter().enumerate() {
        search.enter_from(index);
        simple::enter_all(&mut search, &origin.at);
    }
    let is_checkpoint =
        script.record.mark_at(failed).is_some_and(|mark| matches!(mark.claim, MarkClaim::Checkpoint(_)));
    let has_long_shots = is_checkpoint || script.roll(failed).is_some_and(|roll| roll.action != Action::Unknown);
    // In short style a wrong die is far likelier than lost rolls, and in long style it cannot stay hidden.
    let (lost, earlier) = (DeepSearch::Lost, DeepSearch::Earlier(LOOK_BACK));
    let stages: [&[DeepSearch]; 2] = match slip::is_short_style_near(script, failed) {
        _ if !has_long_shots => [&[], &[]],
        true if is_checkpoint => [&[], &[DeepSearch::Earlier(SHORT_STYLE_LOOK_BACK)]],
        false if is_checkpoint => [&[earlier], &[]],
        true => [&[lost(1), lost(2), lost(3), lost(4)], &[DeepSearch::Earlier(SHORT_STYLE_LOOK_BACK)]],
        false => [&[lost(1), lost(2), lost(3), earlier, lost(4)], &[]],
    };
    let mut spent = [0; 2];
    search.begin_long_shots();
    for stage in [1, 0] {
        search.allow(allowances[stage]);
        for &deep in stages[stage] {
            for (index, origin) in origins.iter().enumerate().take(MOST_SEARCHED) {
                search.enter_from(index);
                match deep {
                    _ if search.is_decided() => {}
                    DeepSearch::Lost(count) => lost_rolls::enter_all(&mut search, &origin.at, count),
                    DeepSearch::Earlier(look_back) => enter_earlier(&mut search, origin, look_back),
                }
            }
        }
        spent[stage] = allowances[stage] - search.effort_left();
    }
    (search.into_leaders(), spent)
}

/// Changes, drops or adds one roll since the last diagnosis, the latest first.
fn enter_earlier(search: &mut RepairSearch<'_>, Branch { since, at, .. }: &Branch, look_back: usize) {
    let mut from = since.clone();
    search.script.run(&mut from, at.next.saturating_sub(look_back));
    let course = WrittenCourse::new(search.script, from, at.next, &[]);
    for index in course.earlier().rev() {
        if search.is_decided() {
            return;
        }
        let mut work = 0;
        for repair in course.repairs_at(index, &mut work) {
            let play = search.script.judge(&repair.arrival.state, at.next).ok().flatten();
            let kind = RepairKind::Earlier { index, instead: repair.change.replacement() };
            search.enter(kind, &repair.arrival.state, play.as_slice(), at.next + 1);
        }
        search.spend(work);
    }
}

/// Where the leaders stop next. Of those that get there in the same state, the likeliest stands for all.
fn carry_on(script: Script<'_>, leaders: &[ScoredRepair], most: usize) -> Vec<Branch> {
    let mut origins: Vec<Branch> = Vec::new();
    for (runner, leader) in leaders.iter().enumerate() {
        let is_known = |state: &GameState| origins.iter().any(|origin| origin.at.state.plays_like(state));
        if origins.len() < most && !is_known(&leader.end.state) {
            origins.push(Branch { since: leader.repair.after.clone(), at: leader.end.clone(), runner });
        }
        if leader.score.is_through {
            // The search looks only so far ahead, and the game may go on beyond that.
            script.run(&mut origins[0].at, script.len());
            break;
        }
    }
    origins
}

/// Follows the last round's winner back to the first diagnosis.
fn trace_back(script: Script<'_>, rounds: Vec<Round>) -> Vec<Diagnosis> {
    let mut diagnoses = Vec::new();
    let mut chosen = 0;
    for Round { mut origins, mut leaders } in rounds.into_iter().rev() {
        let winner = leaders.remove(chosen);
        let origin = origins.swap_remove(winner.origin);
        let is_rival =
            |other: &ScoredRepair| other.origin == winner.origin || other.repair.plays != winner.repair.plays;
        chosen = origin.runner;
        diagnoses.push(Diagnosis {
            stop: origin.judge(script).and_then(Result::err).unwrap_or(ReplayStop::Unreadable),
            since: origin.since,
            at: origin.at,
            rivals: leaders.into_iter().filter(is_rival).map(|rival| rival.repair).collect(),
            evidence: winner.end.next - winner.repair.after.next,
            is_through: winner.score.is_through && winner.score.agrees_with_results,
            repair: winner.repair,
        });
    }
    diagnoses.reverse();
    diagnoses
}
