//! Finds where a second game begins, in a log that does not mark the end of the first.

use super::refused::play_refused;
use crate::engine::Status;
use crate::record::Record;
use crate::referee::options::Options;
use crate::referee::script::{ReplayPoint, Script};
use crate::referee::set_up::GameSetUp;
use crate::span::Span;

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
pub(super) fn start_of_next_game(script: Script<'_>, stop: &ReplayPoint, game_start: usize) -> Option<usize> {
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
