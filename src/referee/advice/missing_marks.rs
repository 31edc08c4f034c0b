//! Offers the mark that makes a true account of a roll that stood, or of a player who left.

use super::edits;
use crate::diagnostic::{Breach, EditReason, Finding, Hint, Suggestion};
use crate::engine::Seat;
use crate::notation::MarkWord;
use crate::referee::as_written::judge_stood;
use crate::referee::recovery::Diagnosis;
use crate::referee::script::{ReplayPoint, Script};
use crate::span::Span;

pub(super) fn offer(
    finding: &mut Finding,
    script: Script<'_>,
    text: &str,
    diagnosis: &Diagnosis,
    seat: Seat,
    breach: Breach,
) {
    let index = diagnosis.at.next;
    let suggest = |(span, text): (Span, String), mend| Suggestion { span, text, mend, is_certain: false };
    if let Some(&Hint::Left(leaver, _)) = finding.hints.iter().find(|hint| matches!(hint, Hint::Left(..))) {
        let edit = edits::with_turn_before(script, text, index, leaver, MarkWord::Left.english());
        finding.suggestion = edit.map(|edit| suggest(edit, EditReason::MarkLeft));
    } else if let Some(roll) = script.roll(index).filter(|_| !script.has_stood(index))
        && let Ok(play) = judge_stood(&diagnosis.at.state, seat, roll.pips, roll.action, breach)
    {
        let mut end = ReplayPoint { state: diagnosis.at.state.clone(), next: index + 1 };
        end.state.play_in_any_turn(play);
        script.run(&mut end, diagnosis.reach());
        let agrees = end.next < script.len() || !diagnosis.is_through || script.agrees_with_results(&end.state);
        if end.next < diagnosis.reach() || !agrees {
            return;
        }
        let span = edits::with_its_marks(script, index, roll);
        let mark = suggest((span, format!("{} {}", span.of(text), MarkWord::Stood.english())), EditReason::MarkStood);
        match finding.suggestion {
            Some(_) => finding.hints.push(Hint::MayHaveStood(mark)),
            None => finding.suggestion = Some(mark),
        }
    }
}
