//! Makes a finding of a reader's fault, with the edit that would correct it.

use crate::diagnostic::{EditReason, Finding, Problem};
use crate::notation::{self, MarkWord};
use crate::record::{PlacedFault, ReadFault, Record, SyntaxFault};
use crate::span::Span;

pub(in crate::referee) fn finding(record: &Record, text: &str, placed: &PlacedFault) -> Finding {
    let (span, written) = (placed.span, placed.span.of(text));
    let edit = match placed.fault {
        ReadFault::StrayText => record
            .title
            .and_then(|title| notation::seat_tags_for(text, title))
            .map(|(span, tags)| (span, tags, EditReason::SeatTags)),
        ReadFault::Syntax(SyntaxFault::WrappedComment) => {
            Some((span, closed_on_each_line(record, text, span), EditReason::CloseComment))
        }
        ReadFault::Syntax(SyntaxFault::SumOfRolls) => Some(written.split('+').map(str::trim).collect::<Vec<_>>())
            .filter(|rolls| rolls.iter().all(|roll| !roll.is_empty()))
            .map(|rolls| (span, rolls.join(" "), EditReason::SeparateRolls)),
        ReadFault::Syntax(SyntaxFault::MalformedTag) => {
            let tag =
                record.set_up.tags.iter().find(|tag| tag.span == span && !tag.name.is_empty() && !tag.value.is_empty());
            let tag = tag.filter(|tag| !tag.value.contains(['"', '\\', '[', ']']));
            tag.map(|tag| (span, notation::tag_text(&tag.name, &tag.value), EditReason::QuotedTag))
        }
        ReadFault::Syntax(SyntaxFault::UnknownMark) => {
            MarkWord::meant_by(written).map(|mark| (span, mark.to_owned(), EditReason::Spelling))
        }
        ReadFault::Syntax(SyntaxFault::StoppedWithoutPlaces) => Some((span, "*".to_owned(), EditReason::Spelling)),
        _ => None,
    };
    match edit {
        Some((span, text, reason)) => Finding::from(placed).suggesting(span, text, reason),
        None => Finding::from(placed),
    }
}

/// The comment at `span` with braces round each of its lines. If a turn goes on after it, its player is named again.
fn closed_on_each_line(record: &Record, text: &str, span: Span) -> String {
    let written = span.of(text);
    let close = |line: &str| {
        let words = line.trim();
        match line.split_once(words) {
            Some((indent, end)) if !words.is_empty() => {
                format!("{indent}{{{words}}}{}", end.trim_start_matches([' ', '\t']))
            }
            _ => line.to_owned(),
        }
    };
    let closed: String = written[1..written.len() - 1].split_inclusive(['\n', '\r']).map(close).collect();
    match record
        .rolls()
        .find(|roll| roll.span.start() >= span.end())
        .filter(|roll| roll.player.span.end() <= span.start() && !roll.player.span.of(text).is_empty())
    {
        Some(roll) => format!("{closed} {}{}", roll.player.span.of(text), if record.is_dashed { " -" } else { ":" }),
        None => closed,
    }
}

/// Closing a comment changes nothing in the game. But in one with other errors, the braces may enclose a turn.
pub(in crate::referee) fn confirm_closed_comments(findings: &mut [Finding], text: &str) {
    let is_wrapped =
        |finding: &Finding| matches!(finding.problem, Problem::Read(ReadFault::Syntax(SyntaxFault::WrappedComment)));
    let is_otherwise_valid = findings.iter().all(|finding| is_wrapped(finding) || !finding.is_error());
    for edit in findings.iter_mut().filter(|finding| is_wrapped(finding)).flat_map(|finding| &mut finding.suggestion) {
        let mut later_lines = edit.span.of(text).split(['\n', '\r']).skip(1);
        edit.is_certain =
            is_otherwise_valid || !later_lines.any(|line| notation::is_certain_turn(line.trim().as_bytes()));
    }
}
