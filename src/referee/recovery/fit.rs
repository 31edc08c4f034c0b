//! How well a record fits some rules, for the searches for rules. It only counts, and explains nothing.

use std::iter::Sum;
use std::ops::AddAssign;

use super::refused::play_refused;
use super::run_on::start_of_next_game;
use crate::engine::{End, GameState, Play, Status};
use crate::record::{Action, Record};
use crate::referee::options::Options;
use crate::referee::script::{ReplayPoint, Script};
use crate::referee::set_up::GameSetUp;

/// Playing on from a refused roll is slow. Past this many, the rest of a game is taken to have as many in proportion.
const MAX_PLAYED_REFUSALS: usize = 24;

/// A slip is a roll out of turn or a skipped move, or a few in a row. It is isolated if this many rolls replay after it.
const SLIP_ROLLS: usize = 40;
/// An isolated slip counts as this many rolls that do not replay.
const SLIP_COST: usize = 10;
const MAX_SLIP_LENGTH: usize = 3;

/// All zero for a game that fits without a doubt.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Misfit {
    pub refused: usize,
    /// The rolls from the first that is refused to the end.
    pub unreached: usize,
    /// The same, less those that replay between isolated slips, if the measure is [`Measure::Unsure`].
    pub unsure: usize,
    /// What is no error but speaks against the rules, such as a game that stops with places open.
    pub doubts: usize,
    /// The games that nobody wins.
    pub without_winner: usize,
    /// How often a further game began where nothing marks that.
    pub restarts: usize,
}

impl Sum for Misfit {
    fn sum<I: Iterator<Item = Misfit>>(misfits: I) -> Misfit {
        let mut sum = Misfit::default();
        for misfit in misfits {
            sum += misfit;
        }
        sum
    }
}

impl AddAssign for Misfit {
    fn add_assign(&mut self, other: Misfit) {
        self.refused += other.refused;
        self.unreached += other.unreached;
        self.unsure += other.unsure;
        self.doubts += other.doubts;
        self.without_winner += other.without_winner;
        self.restarts += other.restarts;
    }
}

/// What counts against a candidate.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Measure {
    Refused,
    /// Every roll from a game's first refused one on. Where a log gives no fields, the later refusals say nothing.
    Unreached,
    /// The same, but a program's isolated slips count little, and the game goes on after them.
    Unsure,
}

impl Measure {
    pub fn count(self, misfit: Misfit) -> usize {
        match self {
            Measure::Refused => misfit.refused,
            Measure::Unreached => misfit.unreached,
            Measure::Unsure => misfit.unsure,
        }
    }

    /// How many refused rolls a game is played on from.
    pub fn max_refused(self) -> usize {
        if self == Measure::Refused { MAX_PLAYED_REFUSALS } else { 0 }
    }
}

/// How many of a record's rolls are refused.
pub(in crate::referee) fn refused_rolls(record: &Record, options: &Options) -> usize {
    misfit(record, options, Measure::Refused, MAX_PLAYED_REFUSALS).0.refused
}

/// Plays a record until more than `max_refused` rolls are refused. It also returns its work, in rolls played.
pub(crate) fn misfit(record: &Record, options: &Options, measure: Measure, max_refused: usize) -> (Misfit, usize) {
    let mut findings = Vec::new();
    let set_up = GameSetUp::set_up(record, options, &mut findings);
    let rolls = record.entries.len();
    if !set_up.is_playable() {
        return (
            Misfit { refused: rolls.max(1), unreached: rolls.max(1), unsure: rolls.max(1), ..Misfit::default() },
            0,
        );
    }
    let script = Script { record, set_up: &set_up };
    let mut at = script.start();
    let (mut misfit, mut work, mut game_start) = (Misfit::default(), findings.len() * rolls / 2, 0);
    let mut last_slip = None;
    loop {
        misfit.doubts += script.run(&mut at, rolls);
        if at.next == rolls {
            break;
        }
        if let Some(first) = start_of_next_game(script, &at, game_start) {
            at = ReplayPoint { next: first, ..script.start() };
            game_start = first;
            misfit.restarts += 1;
            continue;
        }
        misfit.unreached = misfit.unreached.max(rolls - at.next);
        let is_isolated = last_slip.is_none_or(|last| !(last + MAX_SLIP_LENGTH..last + SLIP_ROLLS).contains(&at.next));
        if measure == Measure::Unsure
            && record.is_from_a_program
            && is_isolated
            && play_slip(&mut at.state, script, at.next)
        {
            if last_slip.is_none_or(|last| at.next >= last + SLIP_ROLLS) {
                last_slip = Some(at.next);
                misfit.unsure += SLIP_COST.min(rolls - at.next);
                misfit.refused += 1;
            }
            at.next += 1;
            continue;
        }
        misfit.unsure = (misfit.unsure + rolls - at.next).min(misfit.unreached);
        misfit.refused += play_refused(&mut at.state, script, at.next, &mut work);
        if misfit.refused > max_refused {
            if max_refused >= MAX_PLAYED_REFUSALS {
                misfit.refused = misfit.refused * rolls / (at.next + 1);
            }
            return (misfit, work + at.next);
        }
        at.next += 1;
    }
    let state = at.state;
    if misfit.refused == 0 && game_start == 0 && !script.agrees_with_results(&state) {
        misfit.refused = 1;
        misfit.unreached = 1;
        misfit.unsure = 1;
    }
    let finishers = state.players().iter().filter(|&seat| state.has_finished(seat)).count();
    misfit.without_winner = usize::from(finishers == 0);
    let stops_at_the_winner = finishers == 1 && state.rules().end == End::All;
    misfit.doubts += usize::from(
        stops_at_the_winner
            || (state.status() != Status::Complete && (record.results.is_empty() || record.is_from_a_program)),
    );
    (misfit, work + rolls)
}

/// Plays the entry `index`, which is refused, if it is only out of turn or skips its move.
fn play_slip(state: &mut GameState, script: Script<'_>, index: usize) -> bool {
    let (Some(roll), Some(seat)) = (script.roll(index), script.seat(index)) else {
        return false;
    };
    let mut handed = state.clone();
    handed.make_due(seat);
    let pass = (roll.action == Action::Pass).then(|| Play { seat, die: roll.die(), made: None });
    let play = script.judge(&handed, index).unwrap_or(pass).filter(|_| !state.is_over());
    play.map(|play| *state = handed.after(play)).is_some()
}
