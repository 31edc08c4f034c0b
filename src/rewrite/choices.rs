//! The edits that a person can choose from to fix one error.

use crate::diagnostic::{Cause, CauseEdit, Diagnostic, Fix};
use crate::engine::{Play, Position};

/// The likeliest causes come before the referee's own suggestions, and the others after them.
const LEADING_CAUSES: usize = 5;

pub(crate) struct EditChoice {
    /// The remark in its label describes what happened according to this edit.
    pub edit: Fix,
    /// The pawns after the roll that it gives, and that roll. Without them, it concerns the roll of the error.
    pub outcome: Option<(Position, Option<Play>)>,
}

/// The choices for an error, likeliest first.
pub(crate) fn edit_choices(error: &Diagnostic) -> Vec<EditChoice> {
    let choice = |cause: &Cause, edit: &CauseEdit| {
        let mut at = cause.at.clone();
        at.remark.clone_from(&edit.message);
        let replaces_a_claim = at.span.len() > 0;
        EditChoice {
            edit: Fix { at, text: edit.text.clone(), is_certain: false, replaces_a_claim },
            outcome: Some((edit.after, edit.play)),
        }
    };
    let (leading, others) = error.causes.split_at(error.causes.len().min(LEADING_CAUSES));
    let likeliest = |cause: &Cause| choice(cause, &cause.edits[0]);
    let suggested = error.fix.iter().chain(&error.other_fix).map(|fix| EditChoice { edit: fix.clone(), outcome: None });
    let alternatives =
        error.causes.iter().flat_map(|cause| cause.edits[1..].iter().map(move |edit| choice(cause, edit)));
    let mut choices: Vec<EditChoice> = Vec::new();
    for next in leading.iter().map(likeliest).chain(suggested).chain(others.iter().map(likeliest)).chain(alternatives) {
        if choices.iter().all(|known| (known.edit.at.span, &known.edit.text) != (next.edit.at.span, &next.edit.text)) {
            choices.push(next);
        }
    }
    choices
}
