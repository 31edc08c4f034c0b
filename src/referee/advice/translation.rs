//! Puts the edits for a game into the language that the game is written in.

use std::cell::LazyCell;

use crate::diagnostic::{Code, Finding, Hint, Problem};
use crate::language::Language;
use crate::notation::Vocabulary;
use crate::seating::Seating;

/// The edits of rolls and results are made in English. A game that shows no language gets them in `fallback`.
pub(in crate::referee) fn translate_edits(findings: &mut [Finding], text: &str, seating: &Seating, fallback: Language) {
    let vocabulary = LazyCell::new(|| Vocabulary::of(text, fallback));
    let translate = |edit: &mut String| *edit = vocabulary.turns(std::mem::take(edit), seating);
    for finding in findings {
        if (matches!(finding.problem, Problem::Roll(_)) || finding.problem.code() == Code::WrongResult)
            && let Some(edit) = &mut finding.suggestion
        {
            translate(&mut edit.text);
        }
        for repair in finding.causes.iter_mut().flat_map(|cause| &mut cause.repairs) {
            translate(&mut repair.text);
            translate(&mut repair.roll);
        }
        for hint in &mut finding.hints {
            if let Hint::MayHaveStood(mark) = hint {
                translate(&mut mark.text);
            }
        }
    }
}
