//! One error, with one edit, for a game whose fields are counted from each player's own start.

use super::edits::difference;
use crate::diagnostic::{EditReason, Finding, Problem};
use crate::engine::{Board, Seat, SeatSet};
use crate::notation::{self, Habit, Vocabulary};
use crate::record::{Action, Entry, MoveClaim, Mover, Place};
use crate::referee::options::Options;
use crate::referee::recovery::fit::refused_rolls;
use crate::referee::script::Script;
use crate::span::apply_edits;

/// Counting from the own start has to cut the refused rolls by more than this factor.
const MIN_IMPROVEMENT: usize = 4;

/// Replaces the findings from the first refused roll on, if the game fits so much better with the fields counted so.
pub(in crate::referee) fn advise(script: Script<'_>, text: &str, options: &Options, findings: &mut Vec<Finding>) {
    let (record, board) = (script.record, script.set_up.start.board());
    let first = findings.iter().filter(|finding| finding.is_error()).min_by_key(|error| error.entries_before);
    let Some(first) = first.filter(|first| matches!(first.problem, Problem::Roll(_))) else { return };
    let entries = 0..script.len();
    let moves = || entries.clone().filter_map(|index| Some((script.roll(index)?, script.seat(index)?)));
    let has_field = |action: Action| matches!(action, Action::Move(MoveClaim { to: Some(Place::Track(_)), .. }));
    let with_fields: SeatSet = moves().filter(|(roll, _)| has_field(roll.action)).map(|(_, seat)| seat).collect();
    // Such counting fails at the first field of the first or second player who names one, and no later.
    let earlier: SeatSet = moves()
        .filter(|(roll, _)| roll.span.end() < first.span.start() && has_field(roll.action))
        .map(|(_, seat)| seat)
        .collect();
    if with_fields.len() < 2 || earlier.len() > 1 {
        return;
    }
    let as_written = refused_rolls(record, options);
    let fits = |&start: &u8| {
        let mut recounted = record.clone();
        for (index, entry) in recounted.entries.iter_mut().enumerate() {
            if let (Entry::Roll(roll), Some(seat)) = (entry, script.seat(index)) {
                roll.action = on_the_board(roll.action, start, board, seat);
            }
        }
        MIN_IMPROVEMENT * refused_rolls(&recounted, options) < as_written
    };
    let Some(start) = [1, 0].into_iter().find(fits) else { return };
    let vocabulary = Vocabulary::of(text, options.language);
    let edits: Vec<_> = moves()
        .map(|(roll, seat)| (roll, seat, on_the_board(roll.action, start, board, seat)))
        .filter(|(roll, _, action)| *action != roll.action)
        .map(|(roll, seat, action)| {
            (roll.span, vocabulary.rolls(notation::as_claimed(roll.span.of(text), roll.pips, action, board, seat)))
        })
        .collect();
    if edits.len() < 2 {
        return;
    }
    let (span, new) = difference(text, &apply_edits(text, &edits));
    let problem = Problem::Notes {
        code: first.problem.code(),
        habits: vec![(Habit::OwnFields, String::new())],
        guessed: Vec::new(),
    };
    let finding = Finding { scene: first.scene.clone(), ..Finding::new(first.span, problem, first.entries_before) };
    findings.retain(|other| other.entries_before < finding.entries_before);
    findings.push(finding.suggesting(span, new, EditReason::Notation));
}

/// A move whose fields count from the player's `start`, with the board's numbers.
fn on_the_board(action: Action, start: u8, board: Board, seat: Seat) -> Action {
    let Action::Move(claim) = action else { return action };
    let place = |place| match place {
        Place::Track(number) => Place::from(Place::Step(number.saturating_add(1 - start)).field(board, seat)),
        other => other,
    };
    let from = claim.from.map(|mover| if let Mover::On(from) = mover { Mover::On(place(from)) } else { mover });
    Action::Move(MoveClaim { from, to: claim.to.map(place), ..claim })
}
