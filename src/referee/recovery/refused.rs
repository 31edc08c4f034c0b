//! Plays on past refused rolls without explaining them, for the searches for rules.

use std::cmp::Reverse;

use super::trial::Trial;
use crate::diagnostic::Finding;
use crate::engine::{GameState, Play, Rules};
use crate::record::Record;
use crate::referee::as_written::play_as_written;
use crate::referee::assertions;
use crate::referee::budget::Budget;
use crate::referee::options::Options;
use crate::referee::script::{ReplayPoint, Script};
use crate::referee::set_up::GameSetUp;

/// How many rolls may decide how a game went on from a refused one.
const LOOKAHEAD: usize = 200;

/// The entries of a record that are refused, in order. A wrong result comes after the last of them.
pub(in crate::referee) struct RefusedEntries<'a> {
    record: &'a Record,
    set_up: GameSetUp,
    at: ReplayPoint,
}

impl<'a> RefusedEntries<'a> {
    /// There is nothing if the game cannot be set up under `options`.
    pub fn new(record: &'a Record, options: &Options) -> Option<RefusedEntries<'a>> {
        let mut findings = Vec::new();
        let set_up = GameSetUp::set_up(record, options, &mut findings);
        let at = Script { record, set_up: &set_up }.start();
        (set_up.is_playable() && !findings.iter().any(Finding::is_error)).then_some(RefusedEntries {
            record,
            set_up,
            at,
        })
    }

    pub fn script(&self) -> Script<'_> {
        Script { record: self.record, set_up: &self.set_up }
    }

    pub fn rules(&self) -> &Rules {
        self.set_up.start.rules()
    }
}

impl Iterator for RefusedEntries<'_> {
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

/// Plays the entry `index`, which is refused, and returns how many things are wrong with it: the turn, the move or
/// both. A program may have played a wrong move or only logged it, so the rolls that follow decide. Otherwise their
/// errors would count too, and favour lax rules.
pub(super) fn play_refused(state: &mut GameState, script: Script<'_>, index: usize, work: &mut usize) -> usize {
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
    let die = roll.die();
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
