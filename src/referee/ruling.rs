//! Judges a whole record, and gathers what is wrong with it in the order of the text.

use super::advice::{causes, misread, notes, own_fields, translation};
use super::options::{Detail, Options};
use super::replay::PlayOutcome;
use super::script::Script;
use super::set_up::GameSetUp;
use super::{play, result, shown};
use crate::diagnostic::{Finding, Problem};
use crate::record::{Record, SourceKind};

pub(super) struct Ruling {
    pub set_up: GameSetUp,
    pub outcome: PlayOutcome,
    pub findings: Vec<Finding>,
}

/// `is_all_of_its_file` says that `text` has no game, and that nothing stands before it in its file.
pub(super) fn rule_on(record: &Record, text: &str, options: &Options, is_all_of_its_file: bool) -> Ruling {
    let mut findings = record.faults().iter().map(|fault| misread::finding(record, text, fault)).collect();
    let mut set_up = GameSetUp::set_up(record, options, &mut findings);
    if set_up.is_playable() {
        findings
            .extend(result::without_places(record, &set_up.start).map(|fault| misread::finding(record, text, &fault)));
    }
    let mut outcome =
        PlayOutcome { end: set_up.start.clone(), played: Vec::new(), events: Vec::new(), is_cut_short: false };
    if let Some((span, limit)) = record.limit {
        // What was read of such a game proves nothing, so the limit is its only finding.
        findings = vec![Finding::new(span, Problem::Limit(limit), 0)];
    } else if set_up.is_playable() && record.first_item.is_some() {
        let script = Script { record, set_up: &set_up };
        outcome = play::play(script, text, options, &mut findings);
        if !findings.iter().any(Finding::is_error) {
            result::judge(record, &set_up, &outcome.end, &mut findings);
            if let Some(wrong) =
                findings.iter_mut().find(|finding| matches!(finding.problem, Problem::WrongResult { .. }))
            {
                wrong.causes = causes::of_wrong_result(script, text);
            }
        }
    }
    if record.origin == SourceKind::Notation && record.limit.is_none() && !findings.is_empty() {
        own_fields::advise(Script { record, set_up: &set_up }, text, options, &mut findings);
        notes::advise(record, text, options, is_all_of_its_file, &mut findings);
        outcome.is_cut_short &= !findings.iter().any(|finding| matches!(finding.problem, Problem::Notes { .. }));
    }
    misread::confirm_closed_comments(&mut findings, text);
    findings.sort_by_key(|finding| finding.span.start());
    if record.is_from_a_program {
        shown::keep_each_cause(&mut findings);
    }
    shown::cap(&mut findings, outcome.is_cut_short);
    if !findings.is_empty() || options.detail == Detail::Replay {
        let tags = record.set_up.tags.iter().map(|tag| tag.name.as_str());
        set_up.seating.note_genders(tags.chain(record.spellings.iter().map(|(_, spelling)| spelling)));
    }
    if record.origin == SourceKind::Notation {
        translation::translate_edits(&mut findings, text, &set_up.seating, options.language);
    }
    Ruling { set_up, outcome, findings }
}
