//! One error, with one edit, for a game that is written as notes rather than in the notation.

use super::completion::{Completed, complete};
use super::edits;
use crate::diagnostic::{Code, EditReason, Finding, Problem};
use crate::notation::{self, Habit, Reworded};
use crate::record::{ReadFault, Record};
use crate::referee::options::Options;
use crate::span::{Span, apply_edits};

/// Nobody notes a longer game by hand.
const MAX_BYTES: usize = 50_000;

/// Replaces the findings that the notes' habits cause, and all later ones. It applies only to an invalid game, or to a
/// title that `is_all_of_its_file`.
pub(in crate::referee) fn advise(
    record: &Record,
    text: &str,
    options: &Options,
    is_all_of_its_file: bool,
    findings: &mut Vec<Finding>,
) {
    let is_unread =
        |finding: &Finding| matches!(finding.problem.code(), Code::Syntax | Code::StrayText | Code::UnknownPlayer);
    let may_be_notes = findings.iter().any(is_unread) || text.contains("->") || text.contains('→');
    if text.len() > MAX_BYTES || !may_be_notes || !(is_all_of_its_file || findings.iter().any(Finding::is_error)) {
        return;
    }
    let Reworded { mut lines, mut habits, has_turns_in_title, vocabulary } = notation::reword(text, options.language);
    // The cells of a spreadsheet may have words in them too, but it gets no edit.
    let is_record = record.transcript.is_none();
    habits.retain(|(habit, _)| is_record || matches!(habit, Habit::NoMove | Habit::Entering | Habit::Capture));
    if habits.is_empty() {
        lines.clear();
    }
    let completed = is_record.then(|| complete(apply_edits(text, &lines), options, vocabulary));
    let Completed { text: new, guessed, has_one_try } = completed.unwrap_or_default();
    if let Some((_, player)) = guessed.first() {
        habits.extend(text.matches(&player.name).next().map(|name| (Habit::NoColours, Span::within(text, name))));
    }
    let Some(&(_, first_habit)) = habits.first() else { return };
    let is_reworded = |span: Span| lines.iter().any(|(line, _)| line.range().contains(&span.start()));
    let has = |wanted: Habit| habits.iter().any(|&(habit, _)| habit == wanted);
    let is_explained = |finding: &&Finding| match finding.problem.code() {
        Code::UnknownPlayer if has(Habit::Players) || has(Habit::NoColours) => true,
        Code::Syntax | Code::UnknownPlayer => is_reworded(finding.span),
        _ => finding.is_error() && is_reworded(finding.span) && has(Habit::Arrow),
    };
    let (code, span, entries_before) = match findings.iter().filter(is_explained).min_by_key(|finding| finding.span) {
        Some(first) if first.problem.code() == Code::Syntax => (Code::Syntax, first_habit, first.entries_before),
        Some(first) => (first.problem.code(), first.span, first.entries_before),
        None if has_turns_in_title && is_record => (Code::Syntax, first_habit, 0),
        None => return,
    };
    let (replaced, new) = if is_record { edits::difference(text, &new) } else { (span, new) };
    findings.retain(|other| match other.problem {
        Problem::Read(ReadFault::Syntax(_)) => !is_reworded(other.span),
        _ if other.problem.code() == Code::BadTag => !is_reworded(other.span),
        _ => other.span.start() < replaced.start() && other.problem.code() != Code::UnknownPlayer,
    });
    let habits = habits.iter().map(|&(habit, word)| (habit, word.of(text).to_owned()));
    let habits = habits.chain(has_one_try.then(|| (Habit::OneTry, String::new()))).collect();
    let finding = Finding::new(span, Problem::Notes { code, habits, guessed }, entries_before);
    findings.push(finding.suggesting(replaced, new, EditReason::Notation));
}
