//! Seats for players of whom a game gives only the names.

use super::tags;
use crate::engine::{Seat, SeatSet};
use crate::language::Language;
use crate::record::{Action, Mover, Place, PlayerClaim, Record};
use crate::referee::options::Options;
use crate::seating::{self, Seating};
use crate::text;

/// The likeliest seat for each name that has none. There are none if the turns have a colour, if tags seat two
/// players, or if there are more names than seats.
pub(crate) fn seats_for_names(record: &Record, options: &Options) -> Vec<PlayerClaim> {
    let board = tags::read_rules(record, options).map(|rules| rules.board());
    let Ok((board, mut seating)) = board.and_then(|board| Ok((board, tags::read_seats(record, options, board)?)))
    else {
        return Vec::new();
    };
    // In a spreadsheet, a word in a cell of rolls is no player.
    let is_a_player =
        |word: &&str| record.transcript.as_ref().is_none_or(|cells| cells.names.iter().any(|name| name == word));
    let spellings =
        || record.spellings.iter().skip(1).map(|(_, spelling)| spelling).take(4 * Seat::MAX).filter(is_a_player);
    let has_colours = spellings().any(|word| seating.seat_labelled(word).is_some());
    let beginnings = spellings().filter(|word| !seating.seats_called(word, seating.seats()).is_empty());
    if has_colours || 2 * beginnings.count() > spellings().count() {
        return Vec::new();
    }
    tags::read_players(record, &mut seating, &mut Vec::new());
    let names = distinct(record, spellings());
    let seated = |name: &str| seating.seats_called(name, seating.players).single();
    let is_misspelt = |name: &&str| {
        seated(name).is_none()
            && text::closest(name, seating.players.iter().filter_map(|seat| seating.name(seat))).is_some()
    };
    let is_absent = |seat| names.iter().all(|name| seated(name) != Some(seat));
    if names.len() > seating.seats().len()
        || seating.players.len() > 1
        || seating.players.iter().any(is_absent)
        || names.iter().any(is_misspelt)
    {
        return Vec::new();
    }
    let start = |name: &&str| {
        seated(name).map(|seat| seat.index() as u8 * board.arm() + 1).or_else(|| first_field(record, name))
    };
    let first_fields: Vec<_> = names.iter().map(start).collect();
    let seats = by_polish_initials(&names, &seating).unwrap_or_else(|| seating::likely_seats(board, &first_fields));
    let claim = |(seat, name): (_, &str)| PlayerClaim { label: seating.label(seat).to_owned(), name: name.to_owned() };
    seats
        .into_iter()
        .zip(names)
        .filter(|&(seat, name)| seated(name).is_none() && !seating.players.contains(seat))
        .map(claim)
        .collect()
}

/// The names in their order, without the short forms of each. `Jan` is no short form of `Janek`.
fn distinct<'a>(record: &Record, spellings: impl Iterator<Item = &'a str>) -> Vec<&'a str> {
    let mut names: Vec<&str> = Vec::new();
    for spelling in spellings {
        match names.iter_mut().find(|name| is_same_player(record, name, spelling)) {
            Some(name) if spelling.len() > name.len() => *name = spelling,
            Some(_) => {}
            None => names.push(spelling),
        }
    }
    names
}

/// Spellings that differ in their accents, as `Michał` and `Michal` do, are two players if the turn order shows it.
fn is_same_player(record: &Record, one: &str, other: &str) -> bool {
    let are_alike = |normalise: fn(&str) -> String| {
        let is_initial = |short: &str, long: &str| short.chars().count() == 1 && long.starts_with(short);
        let (one, other) = (normalise(one), normalise(other));
        one == other || is_initial(&one, &other) || is_initial(&other, &one)
    };
    let take_separate_turns = || match (next_to_roll(record, one), next_to_roll(record, other)) {
        (after_one, after_other) if after_one == Some(other) || after_other == Some(one) => true,
        (Some(after_one), Some(after_other)) => text::unaccented(after_one) != text::unaccented(after_other),
        _ => false,
    };
    are_alike(text::fold) || (are_alike(text::unaccented) && !take_separate_turns())
}

/// The spelling of the player whose turn follows the first turn under `spelling`.
fn next_to_roll<'a>(record: &'a Record, spelling: &str) -> Option<&'a str> {
    const MAX_ROLLS: usize = 1_000;
    let players = record.rolls().take(MAX_ROLLS).map(|roll| record.spellings.text(roll.player.spelling));
    players.skip_while(|&player| player != spelling).find(|&player| player != spelling)
}

/// The first track field that a player's rolls name.
fn first_field(record: &Record, name: &str) -> Option<u8> {
    let is_theirs: Vec<_> =
        record.spellings.iter().map(|(_, spelling)| is_same_player(record, name, spelling)).collect();
    record.rolls().filter(|roll| is_theirs[roll.player.spelling.index()]).find_map(|roll| match roll.action {
        Action::Move(claim) => match (claim.from, claim.to) {
            (Some(Mover::On(Place::Track(field))), _) | (_, Some(Place::Track(field))) => Some(field),
            _ => None,
        },
        _ => None,
    })
}

/// `C` and `Z` are likelier to be colours than names.
fn by_polish_initials(names: &[&str], seating: &Seating) -> Option<Vec<Seat>> {
    let seat = |name: &&str| {
        let begins = |&seat: &_| text::fold(&seating.label_in(seat, Language::Polish)).starts_with(&text::fold(name));
        seating.seats().iter().find(begins)
    };
    let seats: Vec<_> = names.iter().map(seat).collect::<Option<_>>()?;
    (seats.iter().copied().collect::<SeatSet>().len() == seats.len()).then_some(seats)
}
