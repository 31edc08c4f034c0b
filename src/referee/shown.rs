//! Cuts a game's findings down to those that are shown.

use std::collections::HashMap;

use crate::diagnostic::Finding;
use crate::language::message;
use crate::limits::{ERRORS_SHOWN, WARNINGS_SHOWN};

/// Of more errors than are shown, keeps the first of each cause, then the second of each, and so on.
pub(super) fn keep_each_cause(findings: &mut Vec<Finding>) {
    let mut counts = HashMap::new();
    // Each error with how many of its cause come up to it, and its index.
    let mut ranked = Vec::new();
    for (index, error) in findings.iter().enumerate().filter(|(_, finding)| finding.is_error()) {
        let count = counts.entry((error.problem.code(), error.situation.as_ref().map(|said| said.id))).or_insert(0);
        *count += 1;
        ranked.push((*count, index));
    }
    ranked.sort_unstable();
    let Some(dropped) = ranked.get(ERRORS_SHOWN..).filter(|dropped| !dropped.is_empty()) else { return };
    let mut indices = 0..;
    findings.retain(|_| indices.next().is_some_and(|index| dropped.iter().all(|&(_, other)| other != index)));
    if let Some(last) = findings.iter_mut().rfind(|finding| finding.is_error()) {
        last.note(message!("more-errors", count = ERRORS_SHOWN));
    }
}

/// Keeps the findings that are shown, and says on the last of them that there is more.
pub(super) fn cap(findings: &mut Vec<Finding>, mut is_cut_short: bool) {
    let errors: Vec<usize> = (0..findings.len()).filter(|&index| findings[index].is_error()).collect();
    if errors.len() > ERRORS_SHOWN {
        findings.truncate(errors[ERRORS_SHOWN - 1] + 1);
        is_cut_short = true;
    }
    if is_cut_short && let Some(last) = findings.iter_mut().rfind(|finding| finding.is_error()) {
        last.note(message!("rest-unchecked"));
    }
    let mut warnings = 0;
    findings.retain(|finding| {
        warnings += usize::from(!finding.is_error());
        finding.is_error() || warnings <= WARNINGS_SHOWN
    });
    if warnings > WARNINGS_SHOWN
        && let Some(last) = findings.iter_mut().rfind(|finding| !finding.is_error())
    {
        last.note(message!("more-warnings", count = WARNINGS_SHOWN));
    }
}
