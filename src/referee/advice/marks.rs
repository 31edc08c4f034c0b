//! The findings about marks: those that a record has, and those that it should have.

use super::edits;
use crate::diagnostic::{Code, EditReason, Finding, Hint, Problem, RollScene, Suggestion};
use crate::engine::PawnMove;
use crate::language::message;
use crate::notation::MarkWord;
use crate::record::{LogFault, ReadFault, RollClaim, SourceKind};
use crate::referee::as_written::judge_stood;
use crate::referee::budget::Budget;
use crate::referee::marks::TableEvent;
use crate::referee::recovery::Diagnosis;
use crate::referee::recovery::trial::Trial;
use crate::referee::replay::PlayedRoll;
use crate::referee::script::{ReplayPoint, ReplayStop, Script};
use crate::text;

/// The warning for the event at `before`, if it gets one.
pub(in crate::referee) fn on_event(script: Script<'_>, before: &ReplayPoint, event: &TableEvent) -> Option<Finding> {
    let (code, message) = match *event {
        TableEvent::Left(seat) if !before.state.can_leave(seat) => {
            (Code::NeedlessMark, message!("needless-left", who = seat))
        }
        TableEvent::Gap(..) => (Code::Gap, message!("gap")),
        _ => return None,
    };
    Some(Finding::with_message(script.record.mark_at(before.next)?.span, code, message, before.next))
}

/// Puts its marks on `played`, the roll at `before`, and returns the finding for a `!stood`.
pub(in crate::referee) fn on_roll(
    script: Script<'_>,
    text: &str,
    before: &ReplayPoint,
    played: &mut PlayedRoll,
) -> Option<Finding> {
    let (marks, roll) = script.record.marks_on(before.next).zip(script.roll(before.next))?;
    played.opinion = marks.opinion;
    let (mark, breach) = (marks.stood?, script.breach(&before.state, before.next));
    played.stood = breach.map(|breach| breach.code());
    // An export of a game as it was played puts a pawn where its move began, and then marks that move. The gap that
    // puts it there also lets anybody roll next, so it hides both the missing pawn and a roll out of turn.
    let follows_gap = before.next.checked_sub(1).is_some_and(|last| script.is_gap(last));
    let hidden = Code::named(mark.of(text))
        .filter(|rule| matches!(rule, Code::NoPawn | Code::WrongTurn | Code::ExtraRoll | Code::MissingRoll));
    if marks.names_rule && follows_gap && hidden.is_some() {
        played.stood = hidden;
        return None;
    }
    let is_misnamed = marks.names_rule && played.stood.is_none_or(|rule| rule.name() != mark.of(text));
    Some(match breach {
        _ if is_misnamed => {
            Finding::new(mark, Problem::Read(ReadFault::Log(LogFault::ExportDisagrees("move"))), before.next)
        }
        Some(breach) => Finding::new(roll.span, Problem::Stood(breach), before.next).with_scene(RollScene::new(
            &before.state,
            played.seat,
            played.die,
        )),
        None => Finding::with_message(mark, Code::NeedlessMark, message!("needless-stood"), before.next),
    })
}

/// Suggests `!left` or `!stood` for a refused roll, if the game goes on as well with that.
pub(super) fn offer(finding: &mut Finding, script: Script<'_>, text: &str, diagnosis: &Diagnosis) {
    let ReplayPoint { ref state, next: index } = diagnosis.at;
    if let Some(leaver) = diagnosis.leaver() {
        let edit = edits::with_turn_before(script, text, index, leaver, MarkWord::Left.english());
        finding.suggestion = edit.map(|(span, text)| Suggestion::new(span, text, EditReason::MarkLeft));
    } else if !script.has_stood(index)
        && let Some(roll) = script.roll(index)
        && let ReplayStop::Refused(seat, breach) = diagnosis.stop
        && let Ok(play) = judge_stood(state, seat, roll.pips, roll.action, breach)
        && let trial =
            Trial::run(script, &ReplayPoint::after(state, &[play], index + 1), diagnosis.reach(), &Budget::new(0))
        && trial.reaches_end
        && (trial.agrees_with_results || !diagnosis.reaches_end)
    {
        let span = edits::with_its_marks(script, index, roll);
        let marked = format!("{} {}", span.of(text), MarkWord::Stood.english());
        let mark = Suggestion::new(span, marked, EditReason::MarkStood);
        match finding.suggestion {
            Some(_) => finding.hints.push(Hint::MayHaveStood(mark)),
            None => finding.suggestion = Some(mark),
        }
    }
}

/// The warning for a capture that is written with a dash.
pub(in crate::referee) fn unmarked_capture(
    script: Script<'_>,
    text: &str,
    before: &ReplayPoint,
    roll: &RollClaim,
    made: PawnMove,
) -> Finding {
    let span = script.record.value_spans.get(before.next).and_then(|spans| spans.capture).unwrap_or(roll.span);
    let scene = RollScene::new(&before.state, made.seat, roll.die());
    let finding = Finding::new(span, Problem::UnmarkedCapture(made), before.next).with_scene(scene);
    let is_dash = |character: char| text::is_dash(character) || character == '→';
    match span.of(text).split_once(is_dash) {
        Some((from, to)) if script.record.origin == SourceKind::Notation => {
            finding.suggesting(span, format!("{from}x{}", to.trim_start_matches('>')), EditReason::MarkCapture)
        }
        _ => finding,
    }
}
