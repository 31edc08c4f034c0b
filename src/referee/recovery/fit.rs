//! How well a record fits some rules, for the searches for rules. It only counts, and explains nothing.

use std::cmp::Reverse;
use std::iter::Sum;
use std::ops::AddAssign;

use super::trial::Trial;
use crate::diagnostic::Finding;
use crate::engine::{Die, End, GameState, Play, Rules, Status};
use crate::record::{Action, Record};
use crate::referee::as_written::play_as_written;
use crate::referee::assertions;
use crate::referee::budget::Budget;
use crate::referee::options::Options;
use crate::referee::script::{ReplayPoint, Script};
use crate::referee::set_up::GameSetUp;
use crate::span::Span;

/// How many rolls may decide how a game went on from a refused one.
const LOOKAHEAD: usize = 200;

/// Playing on from a refused roll is slow. Past this many, the rest of a game is taken to have as many in proportion.
pub(in crate::referee) const MAX_PLAYED_REFUSALS: usize = 24;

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
    /// The same, less those that replay between isolated refusals which leave no doubt about the position.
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

/// Plays a record until more than `max_refused` rolls are refused. It also returns its work, in rolls played.
pub(crate) fn misfit(record: &Record, options: &Options, max_refused: usize) -> (Misfit, usize) {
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
        if max_refused == 0 && record.is_from_a_program && is_isolated && play_slip(&mut at.state, script, at.next) {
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

/// The entries of a record that are refused, in order. A wrong result comes after the last of them.
pub(in crate::referee) struct Refusals<'a> {
    record: &'a Record,
    set_up: GameSetUp,
    at: ReplayPoint,
}

impl<'a> Refusals<'a> {
    /// There is nothing if the game cannot be set up under `options`.
    pub fn new(record: &'a Record, options: &Options) -> Option<Refusals<'a>> {
        let mut findings = Vec::new();
        let set_up = GameSetUp::set_up(record, options, &mut findings);
        let at = Script { record, set_up: &set_up }.start();
        (set_up.is_playable() && !findings.iter().any(Finding::is_error)).then_some(Refusals { record, set_up, at })
    }

    pub fn script(&self) -> Script<'_> {
        Script { record: self.record, set_up: &self.set_up }
    }

    pub fn rules(&self) -> &Rules {
        self.set_up.start.rules()
    }
}

impl Iterator for Refusals<'_> {
    type Item = usize;

    fn next(&mut self) -> Option<usize> {
        let script = Script { record: self.record, set_up: &self.set_up };
        script.run(&mut self.at, script.len());
        let index = self.at.next;
        self.at.next += 1;
        if index < script.len() {
            play_refused(&mut self.at.state, script, index, &mut 0);
        }
        (index < script.len() || (index == script.len() && !script.agrees_with_results(&self.at.state)))
            .then_some(index)
    }
}

/// Plays the entry `index`, which is refused, if it is only out of turn or skips its move.
fn play_slip(state: &mut GameState, script: Script<'_>, index: usize) -> bool {
    let (Some(roll), Some(seat)) = (script.roll(index), script.seat(index)) else {
        return false;
    };
    let mut handed = state.clone();
    if !state.due().contains(seat) {
        handed.hand_turn_to(seat);
    }
    let pass = (roll.action == Action::Pass).then(|| Play { seat, die: roll.pips.and_then(Die::new), made: None });
    let play = script.judge(&handed, index).unwrap_or(pass).filter(|_| !state.is_over());
    play.map(|play| *state = handed.after(play)).is_some()
}

/// Plays the entry `index`, which is refused, and returns how many things are wrong with it: the turn, the move or
/// both. A program may have played a wrong move or only logged it, so the rolls that follow decide. Otherwise their
/// errors would count too, and favour lax rules.
fn play_refused(state: &mut GameState, script: Script<'_>, index: usize, work: &mut usize) -> usize {
    let Some(roll) = script.roll(index) else {
        if let Some(adopted) = assertions::adopted(script.record, script.set_up, state, index) {
            *state = adopted;
        }
        return 1;
    };
    let Some(seat) = script.set_up.seats.get(roll.player) else {
        return 1;
    };
    let is_out_of_turn = state.check_turn(seat).is_err();
    if is_out_of_turn {
        state.hand_turn_to(seat);
    }
    if let Ok(Some(play)) = script.judge(state, index) {
        state.play_in_any_turn(play);
        return 1;
    }
    let die = roll.pips.and_then(Die::new);
    let legal = die.map(|die| state.legal_moves(seat, die)).unwrap_or_default();
    let written = play_as_written(state, seat, roll.pips, roll.action);
    let plays = written.into_iter().chain(legal.iter().map(|&made| Play { seat, die, made: Some(made) }));
    let budget = Budget::new(usize::MAX);
    let reach = |play| {
        Trial::run(script, &ReplayPoint::after(state, &[play], index + 1), index + 1 + LOOKAHEAD, &budget).end.next
    };
    let best = plays.min_by_key(|&play| Reverse(reach(play)));
    *work += budget.spent();
    state.play_in_any_turn(best.unwrap_or(Play { seat, die, made: None }));
    1 + usize::from(is_out_of_turn)
}

/// The span of the roll with which a second game begins, in a record whose games may run on.
pub(crate) fn end_of_game(record: &Record, options: &Options) -> Option<Span> {
    let set_up = GameSetUp::set_up(record, options, &mut Vec::new());
    let script = Script { record, set_up: &set_up };
    let mut at = script.start();
    while set_up.is_playable() && at.next < script.len() {
        script.run(&mut at, script.len());
        if let Some(first) = start_of_next_game(script, &at, 0) {
            return Some(script.roll(first)?.span);
        } else if at.next < script.len() {
            play_refused(&mut at.state, script, at.next, &mut 0);
            at.next += 1;
        }
    }
    None
}

/// The first roll of the next game, if the replay of the one that began at `game_start` has stopped after its end.
fn start_of_next_game(script: Script<'_>, stop: &ReplayPoint, game_start: usize) -> Option<usize> {
    if !script.record.may_run_on || stop.state.status() != Status::Complete || stop.next == script.len() {
        return None;
    }
    // Unless the last player has played on until home, a roll of theirs that replayed was the next game's.
    let mut end = ReplayPoint { state: script.set_up.start.clone(), next: game_start };
    let mut first = stop.next;
    script.run_watched(&mut end, stop.next, |before, _, _| {
        if before.state.status() == Status::Complete && !stop.state.is_over() {
            first = first.min(before.next);
        }
    });
    (first..script.len()).find(|&index| script.roll(index).is_some()).filter(|&first| first > game_start)
}
