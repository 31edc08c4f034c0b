//! The words for the rolls at which a slip may lie.

use super::Narrator;
use crate::diagnostic::{Cause, CauseEdit, CauseRepair, Code, Finding, Label, PossibleCause, SlipKind};
use crate::language::{Language, say};
use crate::span::Locator;
use crate::text::{self, Quoted};

const CAUSES_SHOWN: usize = 5;

impl Narrator<'_> {
    pub(super) fn causes(&self, finding: &Finding, locator: &mut Locator<'_>) -> Vec<Cause> {
        // The locator is quick only on its way forward.
        let mut in_order: Vec<_> = finding.causes.iter().enumerate().collect();
        in_order.sort_by_key(|(_, cause)| cause.span);
        let mut causes: Vec<_> = in_order.into_iter().map(|(rank, cause)| (rank, self.cause(cause, locator))).collect();
        causes.sort_by_key(|&(rank, _)| rank);
        causes.into_iter().map(|(_, cause)| cause).collect()
    }

    fn cause(&self, cause: &PossibleCause, locator: &mut Locator<'_>) -> Cause {
        let edit = |repair: &CauseRepair| CauseEdit {
            text: repair.text.clone(),
            message: self.slip(cause, repair, Quoted(&repair.roll).to_string()),
            after: repair.after,
            play: repair.play,
        };
        let likeliest = &cause.repairs[0];
        let alike = cause.repairs.iter().filter(|other| (other.slip, other.seat) == (likeliest.slip, likeliest.seat));
        let rolls = self.language.any_of(alike.map(|repair| Quoted(&repair.roll)));
        let at = Label::new(self.text, locator, self.in_source(cause.span), self.slip(cause, likeliest, rolls));
        Cause { at, edits: cause.repairs.iter().map(edit).collect() }
    }

    fn slip(&self, cause: &PossibleCause, repair: &CauseRepair, rolls: String) -> String {
        let (who, written) = (self.who_in_full(repair.seat), Quoted(self.written(cause.span)));
        let words = match repair.slip {
            SlipKind::Miswritten => say!(self.language, "slip-miswritten", written, who, rolls),
            SlipKind::Lost if cause.span.len() == 0 => say!(self.language, "slip-lost-turn", who, rolls),
            SlipKind::Lost if repair.text.starts_with(&format!("{} ", written.0)) => {
                say!(self.language, "slip-lost-after", who, written, rolls)
            }
            SlipKind::Lost => say!(self.language, "slip-lost-before", who, written, rolls),
            SlipKind::Surplus => say!(self.language, "slip-surplus", rolls, who),
        };
        text::printable(&words).into_owned()
    }

    /// For a `?`, the note that lists what it may have been.
    pub(super) fn rolls_that_fit(&self, finding: &Finding) -> Option<String> {
        let cause = finding.causes.first().filter(|_| finding.problem.code() == Code::UnknownRoll)?;
        let rolls = self.language.all_of(cause.repairs.iter().map(|repair| Quoted(&repair.roll)));
        Some(match cause.is_partial {
            false => say!(self.language, "rolls-that-fit", rolls, count = cause.repairs.len()),
            true => say!(self.language, "rolls-that-fit-best", rolls, count = cause.repairs.len()),
        })
    }

    /// A heading, and a line for each of the likeliest causes. It is empty if the diagnostic already says the same.
    pub(super) fn causes_in_words(&self, finding: &Finding, causes: &[Cause]) -> Vec<String> {
        let is_said_already = |cause: &Cause| {
            let is_suggested = finding.suggestion.as_ref().is_some_and(|edit| edit.text == cause.edits[0].text);
            cause.at.span == self.in_source(finding.span)
                && (is_suggested || finding.problem.code() == Code::UnknownRoll)
        };
        if causes.iter().all(is_said_already) {
            return Vec::new();
        }
        let count = causes.len();
        let heading = match finding.causes[0].is_partial {
            false => say!(self.language, "causes", count),
            true => say!(self.language, "causes-partial", count),
        };
        let line = |cause: &Cause| cause.at.as_cause(self.language);
        let more = (count > CAUSES_SHOWN).then(|| say!(self.language, "more-causes", count = count - CAUSES_SHOWN));
        [heading].into_iter().chain(causes.iter().take(CAUSES_SHOWN).map(line)).chain(more).collect()
    }
}

impl Label {
    /// The line for this place in a list of causes.
    pub fn as_cause(&self, language: Language) -> String {
        let excerpt = self.excerpt.text.replace('\t', " ");
        say!(language, "cause", line = self.start.line, excerpt = Quoted(excerpt.trim()), slip = self.remark)
    }
}
