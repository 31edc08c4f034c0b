//! Cuts a game's findings down to those that are shown.

use std::collections::HashMap;

use crate::diagnostic::Finding;
use crate::language::message;
use crate::limits::{ERRORS_SHOWN, WARNINGS_SHOWN};

/// Of more errors than are shown, keeps the first of each cause, then the second of each, and so on.
pub(super) fn keep_each_cause(findings: &mut Vec<Finding>) {
    let mut counts = HashMap::new();
    let rank = |(index, finding): (usize, &Finding)| {
        let cause = (finding.problem.code(), finding.situation.as_ref().map(|situation| situation.id));
        finding.is_error().then(|| (*counts.entry(cause).and_modify(|count| *count += 1).or_insert(1), index))
    };
    let ranks: Vec<_> = findings.iter().enumerate().map(rank).collect();
    let mut sorted: Vec<_> = ranks.iter().flatten().copied().collect();
    sorted.sort_unstable();
    let Some(&first_dropped) = sorted.get(ERRORS_SHOWN) else { return };
    let mut ranks = ranks.into_iter();
    findings.retain(|_| ranks.next().flatten().is_none_or(|rank| rank < first_dropped));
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
