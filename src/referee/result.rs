//! Judges the end of a game whose rolls are legal: its result, and whether it is finished.

use super::set_up::GameSetUp;
use crate::diagnostic::{Code, EditReason, Finding, Problem, Suggestion};
use crate::engine::{GameState, Seat, Status};
use crate::language::message;
use crate::notation::MarkWord;
use crate::record::{LogFault, MarkClaim, PlacedFault, ReadFault, Record, ResultClaim, SourceKind, SyntaxFault};
use crate::span::Span;

pub(super) fn judge(record: &Record, set_up: &GameSetUp, end: &GameState, findings: &mut Vec<Finding>) {
    let rolls = record.entries.len();
    let gap =
        || (0..rolls).filter_map(|index| record.mark_at(index)).rfind(|mark| matches!(mark.claim, MarkClaim::Gap(_)));
    let last = record.rolls().next_back().map(|roll| roll.span).or_else(|| Some(gap()?.span));
    let stopped = record.results.iter().find(|result| result.is_stopped).map(|result| result.span);
    let Some(last) = last.or(record.set_up.position.as_ref().map(|claim| claim.span)).or(stopped) else {
        findings.push(Finding::new(record.first_item.unwrap_or_default(), Problem::EmptyGame, 0));
        return;
    };
    if (record.results.is_empty() || record.is_from_a_program) && end.status() != Status::Complete {
        findings.push(Finding::new(last, Problem::UnfinishedGame { winner: end.ranking().first().copied() }, rolls));
    }
    if let Some(fault) = record.missing_result.as_ref().filter(|_| !end.ranking().is_empty()) {
        findings.push(Finding::new(last, Problem::Read(fault.clone()), rolls));
    }
    if let Some(status) = record.status.as_ref().filter(|status| status.value != end.status().name()) {
        let fault = ReadFault::Log(LogFault::ExportDisagrees("rolls"));
        findings.push(Finding::new(status.span, Problem::Read(fault), rolls));
    }
    for result in &record.results {
        if let Some(problem) = problem_of(result, record, set_up, end) {
            let suggestion = correction(result, record, set_up, end).filter(|_| record.origin == SourceKind::Notation);
            findings.push(Finding { suggestion, ..Finding::new(result.span, problem, rolls) });
        }
    }
}

/// The true places, or if there are none yet, the mark of a game that was stopped.
fn correction(result: &ResultClaim, record: &Record, set_up: &GameSetUp, end: &GameState) -> Option<Suggestion> {
    let ranking = end.ranking_given(&stated_places(record, set_up), result.is_stopped);
    let labels: Vec<&str> = ranking.iter().map(|&seat| set_up.seating.label(seat)).collect();
    if !labels.is_empty() {
        return Some(Suggestion::new(result.span, labels.join(", "), EditReason::TrueResult));
    }
    let end_of_list = Span::new(result.span.end(), result.span.end());
    (end.status() == Status::Unfinished && !result.is_stopped)
        .then(|| Suggestion::new(end_of_list, format!(" {}", MarkWord::Stopped.english()), EditReason::MarkStopped))
}

fn places<'a>(result: &'a ResultClaim, set_up: &'a GameSetUp) -> impl Iterator<Item = Seat> + Clone + 'a {
    result.places.iter().filter_map(|&player| set_up.seats.get(player))
}

/// The places as the table settled them, if the game was stopped.
fn settled_by_the_table(record: &Record, set_up: &GameSetUp) -> Option<Vec<Seat>> {
    Some(places(record.results.iter().find(|result| result.is_stopped)?, set_up).take(Seat::MAX + 1).collect())
}

/// The longest result that the record states.
pub(super) fn stated_places(record: &Record, set_up: &GameSetUp) -> Vec<Seat> {
    let longest = record.results.iter().max_by_key(|result| result.places.len());
    longest.into_iter().flat_map(|result| places(result, set_up)).take(Seat::MAX).collect()
}

/// The places of a valid game, if it was stopped.
pub(super) fn of_stopped_game(record: &Record, set_up: &GameSetUp, end: &GameState) -> Option<Vec<Seat>> {
    let settled = settled_by_the_table(record, set_up)?;
    Some(if end.ranks_by_progress(true) { end.ranking_given(&settled, true).to_vec() } else { settled })
}

/// The results that are marked as stopped, and name nobody although the rules do not rank the players.
pub(super) fn without_places(record: &Record, end: &GameState) -> impl Iterator<Item = PlacedFault> {
    let needs_places = record.origin == SourceKind::Notation && !end.ranks_by_progress(true);
    record.results.iter().filter(move |result| needs_places && result.is_stopped && result.places.is_empty()).map(
        |result| {
            let fault = ReadFault::Syntax(SyntaxFault::StoppedWithoutPlaces);
            PlacedFault { span: result.span, fault, entries_before: record.entries.len() }
        },
    )
}

pub(super) fn all_are_true(record: &Record, set_up: &GameSetUp, end: &GameState) -> bool {
    record.results.iter().all(|result| problem_of(result, record, set_up, end).is_none())
}

/// A result has to be the ranking or its beginning. A stopped game's result has to begin with the ranking,
/// unless the rules rank by progress.
fn problem_of(result: &ResultClaim, record: &Record, set_up: &GameSetUp, end: &GameState) -> Option<Problem> {
    let (claimed, is_stopped) = (places(result, set_up), result.is_stopped);
    let by_progress = end.ranks_by_progress(is_stopped);
    let ranking =
        if by_progress { end.ranking_given(&stated_places(record, set_up), is_stopped) } else { end.ranking() };
    let wrong = |ranking: &[Seat], status| Problem::WrongResult {
        claimed: claimed.clone().collect(),
        ranking: ranking.to_vec(),
        status,
        is_stopped,
    };
    let is_true = if is_stopped {
        let list: Vec<_> = claimed.clone().take(Seat::MAX + 1).collect();
        if let Some(twice) = (1..list.len()).find(|&place| list[..place].contains(&list[place])) {
            return Some(Problem::Other(Code::WrongResult, message!("ranked-twice", who = list[twice])));
        }
        if let Some(first) = settled_by_the_table(record, set_up).filter(|first| *first != list) {
            return Some(wrong(&first, Status::Complete));
        }
        if by_progress { ranking.starts_with(&list) } else { list.starts_with(&ranking) }
    } else if result.lists_only_rollers {
        let has_rolled = |seat: &Seat| record.rolls().any(|roll| set_up.seats.get(roll.player) == Some(*seat));
        claimed.clone().eq(ranking.iter().copied().filter(has_rolled))
    } else if result.places.is_empty() {
        end.status() != Status::Complete
    } else {
        let mut ranking = ranking.iter();
        claimed.clone().all(|seat| ranking.next() == Some(&seat))
    };
    (!is_true).then(|| wrong(&ranking, if by_progress { Status::Complete } else { end.status() }))
}
