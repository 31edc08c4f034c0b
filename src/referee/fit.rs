//! How well a record fits some rules, for the search that `detect` makes. It only counts, and explains nothing.

use std::ops::AddAssign;

use super::judge::{self, Play};
use super::{Options, Table, play_as_written, result};
use crate::diagnostic::Finding;
use crate::engine::{Die, End, GameState, Seat, Status};
use crate::record::{Action, Record, RollClaim};

/// All zero for a game that fits without a doubt.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Misfit {
    pub refused: usize,
    /// The rolls from the first that is refused to the end.
    pub unreached: usize,
    /// What is no error but speaks against the rules, such as a game that stops with places open.
    pub doubts: usize,
}

impl AddAssign for Misfit {
    fn add_assign(&mut self, other: Misfit) {
        self.refused += other.refused;
        self.unreached += other.unreached;
        self.doubts += other.doubts;
    }
}

/// Plays a record, each refused roll as it is written, until more than `most_refused` are refused.
/// It also returns how many rolls it played.
pub(crate) fn misfit(record: &Record, options: &Options, most_refused: usize) -> (Misfit, usize) {
    let mut findings: Vec<Finding> = Vec::new();
    let table: Table = Table::set_up(record, options, &mut findings);
    let rolls: usize = record.rolls.len();
    if !table.is_playable {
        return (Misfit { refused: rolls.max(1), unreached: rolls.max(1), doubts: 0 }, 0);
    }
    let mut state: GameState = table.start.clone();
    let mut misfit: Misfit = Misfit::default();
    for (index, roll) in record.rolls.iter().enumerate() {
        let seat: Option<Seat> = table.seats.get(roll.player).filter(|_| roll.action != Action::Unreadable);
        match seat.map(|seat| judge::judge_roll(&state, seat, roll.pips, roll.action)) {
            Some(Ok(play)) => {
                misfit.doubts += usize::from(judge::is_unmarked_capture(roll.action, play));
                play.apply(&mut state);
            }
            _ => {
                misfit.refused += seat.map_or(1, |seat| play_regardless(&mut state, seat, roll));
                misfit.unreached = misfit.unreached.max(rolls - index);
                if misfit.refused > most_refused {
                    return (misfit, index);
                }
            }
        }
    }
    if misfit.refused == 0 && record.results.iter().any(|claim| !result::is_true(claim, &table, &state)) {
        (misfit.refused, misfit.unreached) = (1, 1);
    }
    let finishers: usize = state.players().iter().filter(|&seat| state.has_finished(seat)).count();
    let stops_at_the_winner: bool = finishers == 1 && state.rules().end == End::All;
    misfit.doubts +=
        usize::from(stops_at_the_winner || (state.status() != Status::Complete && record.results.is_empty()));
    (misfit, rolls)
}

/// Plays a refused roll, and returns how many things are wrong with it: the turn, the move or both.
fn play_regardless(state: &mut GameState, seat: Seat, roll: &RollClaim) -> usize {
    let is_out_of_turn: bool = state.check_turn(seat).is_err();
    if is_out_of_turn {
        state.hand_turn_to(seat);
    }
    let legal: Option<Play> = judge::judge_roll(state, seat, roll.pips, roll.action).ok();
    let die: Option<Die> = roll.pips.and_then(Die::new);
    let any = || Play { seat, die, made: die.and_then(|die| state.legal_moves(seat, die).first().copied()) };
    legal.or_else(|| play_as_written(state, seat, roll.pips, roll.action)).unwrap_or_else(any).apply(state);
    usize::from(is_out_of_turn) + usize::from(legal.is_none())
}
