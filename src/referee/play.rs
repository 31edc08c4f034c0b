//! Plays a record's rolls in order.

use super::judge::{self, Play};
use super::{PlayedRoll, Table};
use crate::diagnostic::{Finding, Problem, Scene};
use crate::engine::GameState;
use crate::record::{Action, Record};

/// What came of a record's rolls.
pub(super) struct Outcome {
    pub end: GameState,
    /// Empty unless it was asked for.
    pub played: Vec<PlayedRoll>,
    /// How many written rolls were judged. It is less than all if the referee gave up.
    pub judged: usize,
}

pub(super) fn play(
    record: &Record,
    _text: &str,
    table: &Table,
    keeps_rolls: bool,
    findings: &mut Vec<Finding>,
) -> Outcome {
    let mut state: GameState = table.start.clone();
    let mut played: Vec<PlayedRoll> = Vec::new();
    for (index, roll) in record.rolls.iter().enumerate() {
        let Some(seat) = table.seats.get(roll.player).filter(|_| roll.action != Action::Unreadable) else { break };
        let play: Play = match judge::judge_roll(&state, seat, roll.pips, roll.action) {
            Ok(play) => play,
            Err(breach) => {
                let die = roll.pips.and_then(crate::engine::Die::new);
                let legal = die
                    .filter(|_| state.due().contains(seat))
                    .map(|die| state.legal_moves(seat, die))
                    .unwrap_or_default();
                let scene = Some(Box::new(Scene { state: state.clone(), seat, die, legal }));
                findings.push(Finding { scene, ..Finding::new(roll.span, Problem::Roll(breach), index) });
                break;
            }
        };
        if let Some(made) = play.made.filter(|_| judge::is_unmarked_capture(roll.action, play)) {
            findings.push(Finding::new(roll.span, Problem::UnmarkedCapture(made), index));
        }
        if keeps_rolls {
            played.push(PlayedRoll::new(&state, play, index));
        }
        play.apply(&mut state);
    }
    Outcome { end: state, played, judged: record.rolls.len() }
}
