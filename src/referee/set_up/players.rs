//! Who plays, and whom each spelling means.

use super::tags::plain_tags;
use crate::diagnostic::{EditReason, Finding, Hint, Problem};
use crate::engine::{Seat, SeatSet};
use crate::language::message;
use crate::limits;
use crate::notation;
use crate::record::{Mention, Record, SourceKind, Spelling, Tag};
use crate::seating::Seating;
use crate::text;

/// An unknown name in more turns than this leaves too much open for its rolls to be guessed one by one.
const MAX_UNKNOWN_TURNS: usize = 3;

/// The seat that each of a record's spellings means, if it means one player.
#[derive(Clone, Debug, Default)]
pub(crate) struct SeatsBySpelling(Vec<Option<Seat>>);

impl SeatsBySpelling {
    #[inline]
    pub fn get(&self, player: Mention) -> Option<Seat> {
        self.0.get(player.spelling.index()).copied().flatten()
    }
}

/// The seats that a spelling could mean. A log's reader has matched its players already, and gives their labels.
pub(super) fn seats_meant(spelling: &str, origin: SourceKind, seating: &Seating, candidates: SeatSet) -> SeatSet {
    let labelled = (origin == SourceKind::Log).then(|| seating.seat_labelled(spelling)).flatten();
    labelled.map_or_else(|| seating.seats_called(spelling, candidates), SeatSet::only)
}

/// Settles who plays, given those that tags declare, and resolves every spelling.
pub(crate) fn resolve(record: &Record, seating: &mut Seating, findings: &mut Vec<Finding>) -> SeatsBySpelling {
    let is_settled = seating.players.len() >= 2;
    let candidates = if is_settled { seating.players } else { seating.seats() };
    let mut unknown = Vec::new();
    let mut seats = Vec::new();
    for (mention, spelling) in record.spellings.iter() {
        // The game is checked no further than its last error that is shown.
        if unknown.len() > limits::ERRORS_SHOWN {
            break;
        }
        let is_named = mention.spelling != Spelling::NOBODY;
        let fits = if is_named { seats_meant(spelling, record.origin, seating, candidates) } else { SeatSet::EMPTY };
        let seat = fits.single().filter(|&seat| candidates.contains(seat));
        if is_named && seat.is_none() && !is_reported(record, &unknown, spelling) {
            unknown.push((mention, fits));
        }
        seats.push(seat);
    }
    if !is_settled {
        let present = seating.players.union(seats.iter().flatten().copied().collect());
        seating.players = if present.len() >= 2 { present } else { seating.seats() };
    }
    let mut seats = SeatsBySpelling(seats);
    for (mention, fits) in unknown {
        let finding = unknown_player(record, seating, mention, fits);
        let meant =
            finding.suggestion.as_ref().and_then(|meant| seating.seats_called(&meant.text, seating.players).single());
        // A name that is misspelt all through the game is reported once, and then taken as it was meant.
        if is_frequent(record, mention.spelling)
            && record.rolls().all(|roll| meant.is_none() || seats.get(roll.player) != meant)
        {
            seats.0[mention.spelling.index()] = meant;
        }
        findings.push(finding);
    }
    // No roll confirms the places of a stopped game, so a misread initial would change the winner unnoticed.
    let places = record.results.iter().filter(|result| result.is_stopped).flat_map(|result| &result.places);
    for &mention in places.take(limits::ERRORS_SHOWN) {
        let spelling = record.spellings.text(mention.spelling);
        if let Some(seat) = seats.get(mention)
            && seating.seat_labelled(spelling).is_none()
            && seating.name(seat).is_none_or(|name| text::unaccented(name) != text::unaccented(spelling))
        {
            let tags = record.set_up.tags.iter().filter(|tag| text::fold(&tag.name).starts_with(&text::fold(spelling)));
            let fits: SeatSet = tags.filter_map(|tag| seating.seat_labelled(&tag.name)).chain([seat]).collect();
            if fits.len() > 1 {
                findings.push(unknown_player(record, seating, mention, fits));
            }
        }
    }
    seats
}

/// Whether someone who is no known player rolls all through the game.
pub(crate) fn has_unknown_player(record: &Record, seats: &SeatsBySpelling) -> bool {
    let unknown = record.spellings.iter().skip(1).filter(|&(mention, _)| seats.get(mention).is_none());
    unknown.take(limits::ERRORS_SHOWN).any(|(mention, _)| is_frequent(record, mention.spelling))
}

fn is_frequent(record: &Record, spelling: Spelling) -> bool {
    let is_theirs = record.rolls().map(|roll| roll.player.spelling == spelling);
    let turns = [false].into_iter().chain(is_theirs.clone()).zip(is_theirs).filter(|&(last, next)| next && !last);
    turns.count() > MAX_UNKNOWN_TURNS
}

/// Whether the spelling is reported already, in another letter case.
fn is_reported(record: &Record, unknown: &[(Mention, SeatSet)], spelling: &str) -> bool {
    unknown.iter().any(|(known, _)| text::same_name(record.spellings.text(known.spelling), spelling))
}

fn unknown_player(record: &Record, seating: &Seating, mention: Mention, fits: SeatSet) -> Finding {
    let spelling = record.spellings.text(mention.spelling);
    let entries_before = record.entries.partition_point(|entry| record.span_of(entry).end() <= mention.span.start());
    let problem = Problem::UnknownPlayer { spelling: spelling.to_owned(), fits };
    let mut finding = Finding::new(mention.span, problem, entries_before);
    if record.origin == SourceKind::Log {
        return finding;
    }
    let is_misspelt_seat = |tag: &&Tag| {
        let is_meant = |label: &str| fits.iter().any(|seat| seating.label(seat) == label);
        text::same_name(&tag.value, spelling) || text::closest(&tag.name, seating.labels()).is_some_and(is_meant)
    };
    if let Some(tag) = plain_tags(record, seating).find(is_misspelt_seat) {
        finding.hints.push(Hint::Related(tag.name_span, message!("misspelt-seat-tag")));
        return finding;
    }
    let known = || seating.players.iter().flat_map(|seat| seating.name(seat).into_iter().chain([seating.label(seat)]));
    let has_as_a_word = |name: &&str| text::words(name).any(|(_, word)| text::same_name(word, spelling));
    let before_rolls = || {
        let name = spelling.strip_suffix(notation::glued_rolls(spelling)?)?;
        seating.seats_called(name, seating.players).single().map(|_| name)
    };
    let meant = text::closest(spelling, known()).or_else(|| known().find(has_as_a_word)).or_else(before_rolls);
    match meant {
        Some(meant) if fits.is_empty() => {
            finding.suggesting(mention.span, with_glued_rolls(meant, spelling), EditReason::Spelling)
        }
        _ => finding,
    }
}

/// `Ania 6a` for `Ania6a`. With a roll in it the text means no player, and so the edit never becomes certain.
fn with_glued_rolls(meant: &str, spelling: &str) -> String {
    let glued = match spelling.split_at_checked(meant.len()) {
        Some((name, rest)) if text::same_name(name, meant) => notation::glued_rolls(rest),
        _ => notation::glued_rolls(spelling).filter(|end| !meant.ends_with(end)),
    };
    glued.map_or_else(|| meant.to_owned(), |glued| format!("{meant} {glued}"))
}
