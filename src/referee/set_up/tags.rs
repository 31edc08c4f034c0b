//! The tags that give a game its rules and seats.

use std::collections::HashMap;
use std::collections::hash_map::Entry;

use crate::diagnostic::{Code, EditReason, Finding, Hint, Problem, Suggestion};
use crate::engine::{Board, PerSeat, Rules, RulesError, Seat};
use crate::language::{Message, message};
use crate::notation;
use crate::record::{Keyword, Record, SourceKind, Tag, has_settings};
use crate::referee::options::Options;
use crate::seating::Seating;
use crate::span::{Span, Spanned};
use crate::text::{self, Quoted};

pub(crate) fn bad_tag(span: Span, message: Message) -> Finding {
    Finding::with_message(span, Code::BadTag, message.note(message!("not-replayed")), 0)
}

pub(crate) fn read_rules(record: &Record, options: &Options) -> Result<Rules, Box<Finding>> {
    let claim = record.set_up.rules.as_ref();
    let refuse = |span, error: RulesError| {
        let suggestion = error.suggestion().map(|meant| Suggestion::new(span, meant, EditReason::Spelling));
        Box::new(Finding { suggestion, ..Finding::new(span, Problem::BadRules(error), 0) })
    };
    let own = claim.map_or_else(|| Ok(options.default_rules.clone()), |claim| claim.value.clone());
    let rules = own
        .map_err(|error| refuse(error.span, error.value))?
        .followed_by(&record.set_up.rule_changes)
        .followed_by(&options.rules_override);
    let span = claim.map(|claim| claim.span).or(record.first_item).unwrap_or_default();
    rules.apply_to(&Rules::default()).map_err(|error| refuse(span, error))
}

pub(crate) fn read_seats(record: &Record, options: &Options, board: Board) -> Result<Seating, Box<Finding>> {
    let mut seating = Seating::new(board);
    let seats = seating.seats().len();
    let (Some(claim), None) = (&record.set_up.seats, &options.seats_override) else {
        let labels = options.seats_override.as_ref().unwrap_or(&options.default_seats);
        if labels.len() == seats {
            seating.relabel(labels.iter().map(String::as_str));
        }
        return Ok(seating);
    };
    let labels = claim.value.len();
    if labels != seats {
        return Err(Box::new(bad_tag(claim.span, message!("seat-count", labels, seats))));
    }
    seating.relabel(claim.value.iter().map(|label| label.value.as_str()));
    for (seat, Spanned { span, value: label }) in seating.seats().iter().zip(&claim.value) {
        let is_same_label = |earlier: Seat| {
            let is_same_colour = seating.colour(seat).is_some() && seating.colour(seat) == seating.colour(earlier);
            is_same_colour || text::same_name(label, seating.label(earlier))
        };
        let message = if !notation::is_usable_label(label) {
            message!("unusable-label", label = Quoted(label))
        } else if seating.seats().iter().take(seat.index()).any(is_same_label) {
            message!("repeated-label", label = Quoted(label))
        } else {
            continue;
        };
        return Err(Box::new(bad_tag(*span, message)));
    }
    Ok(seating)
}

/// Seats the players that are declared, and reports tags that are repeated or look misspelt.
pub(crate) fn read_players(record: &Record, seating: &mut Seating, findings: &mut Vec<Finding>) {
    for player in &record.set_up.players {
        if let Some(seat) = seating.seat_labelled(&player.label) {
            seating.seat_player(seat, &player.name);
        }
    }
    let mut seat_tags: PerSeat<Option<Span>> = PerSeat::default();
    let mut others = HashMap::new();
    for tag in record.set_up.tags.iter().filter(|tag| !tag.name.is_empty()) {
        let keyword = tag.keyword;
        let first_given = if let Some(seat) = seating.seat_labelled(&tag.name) {
            seating.seat_player(seat, tag.value.trim_matches(text::is_blank));
            seat_tags[seat].replace(tag.span)
        } else {
            if keyword.is_none() && record.origin == SourceKind::Notation {
                findings.extend(
                    ignored_rules(record, tag).or_else(|| misspelt(tag)).or_else(|| unread_polish(record, tag)),
                );
            }
            match others.entry(text::fold(keyword.map_or(&tag.name, |keyword| keyword.name()))) {
                Entry::Occupied(first) => Some(*first.get()),
                Entry::Vacant(place) => {
                    place.insert(tag.span);
                    None
                }
            }
        };
        if let Some(first) = first_given {
            let repeated = bad_tag(tag.span, message!("repeated-tag", name = Quoted(&tag.name)));
            findings.push(Finding { hints: vec![Hint::Related(first, message!("first-given"))], ..repeated });
        }
    }
}

fn misspelt(tag: &Tag) -> Option<Finding> {
    let letters = tag.name.chars().count();
    // One typo leaves the first two letters or the last two as they were, which spares most tags the comparison.
    let is_near = |keyword: &&str| {
        let (name, word) = (tag.name.as_bytes(), keyword.as_bytes());
        letters.abs_diff(word.len()) <= 1
            && (name[..2].eq_ignore_ascii_case(&word[..2])
                || name[name.len() - 2..].eq_ignore_ascii_case(&word[word.len() - 2..]))
            && strsim::osa_distance(&tag.name.to_lowercase(), &keyword.to_lowercase()) == 1
    };
    let meant = Keyword::ALL.map(Keyword::name).into_iter().find(is_near)?;
    let message = message!("suspect-tag", meant, written = Quoted(&tag.name));
    let finding = Finding::with_message(tag.name_span, Code::SuspectTag, message, 0);
    Some(finding.suggesting(tag.name_span, meant.to_owned(), EditReason::Spelling))
}

/// Settings under another name, such as `Regeln`, would let a game pass under other rules than it names.
fn ignored_rules(record: &Record, tag: &Tag) -> Option<Finding> {
    (record.set_up.rules.is_none() && has_settings(&tag.value)).then(|| {
        let finding = bad_tag(tag.name_span, message!("ignored-rules", name = Quoted(&tag.name)));
        finding.suggesting(tag.name_span, Keyword::Rules.name().to_owned(), EditReason::Spelling)
    })
}

/// A tag that has a keyword's Polish name and stays text, unless the English tag stands beside it.
fn unread_polish(record: &Record, tag: &Tag) -> Option<Finding> {
    let keyword = Keyword::in_polish(&tag.name)?;
    let is_alone = record.set_up.tags.iter().all(|other| other.keyword != Some(keyword));
    let message = message!(
        "unread-polish-tag",
        written = Quoted(&tag.name),
        english = keyword.name(),
        polish = keyword.polish_name()
    );
    is_alone.then(|| Finding::with_message(tag.name_span, Code::SuspectTag, message, 0))
}

/// The tags that are only text: neither a seat nor a keyword.
pub(crate) fn plain_tags<'a>(record: &'a Record, seating: &'a Seating) -> impl Iterator<Item = &'a Tag> {
    record.set_up.tags.iter().filter(|tag| tag.keyword.is_none() && seating.seat_labelled(&tag.name).is_none())
}
