//! The list of a new game's players, as it is typed and as it is shown.

use crate::engine::Seat;
use crate::language::{self, Language, say};
use crate::scoresheet::refusal::Refusal;
use crate::seating::Seating;
use crate::text::{self, Quoted};
use crate::view::player_in_words;

pub(super) fn players_in_words(seating: &Seating, language: Language) -> String {
    seating.players.iter().map(|seat| player_in_words(seating, seat, language)).collect::<Vec<String>>().join(", ")
}

/// Seats the players of a list. Those who name no colour take the free seats, as far apart as they can.
pub(super) fn seat_players(mut seating: Seating, list: &str, language: Language) -> Result<Seating, Refusal> {
    let entries = match list.trim().parse::<usize>() {
        Ok(count) => vec![""; count.min(Seat::MAX + 1)],
        // Without commas, a list of colours is still clear.
        Err(_) if text::words(list).all(|(_, word)| seating.seat_labelled(word).is_some()) => {
            text::words(list).map(|(_, word)| word).collect()
        }
        Err(_) => list
            .split([',', ';'])
            .flat_map(|part| part.split(" i "))
            .flat_map(|part| part.split(" and "))
            .map(str::trim)
            .filter(|entry| !entry.is_empty())
            .collect(),
    };
    let seats = seating.seats().len();
    if !(2..=seats).contains(&entries.len()) {
        return Err(Refusal::new(say!(language, "player-count", seats)));
    }
    seating.note_genders(text::words(list).map(|(_, word)| word));
    let mut unseated = Vec::new();
    for entry in entries {
        let is_separator = |character: char| text::is_blank(character) || matches!(character, '=' | ':');
        let colour_last = entry.rsplit_once(is_separator).map(|(name, colour)| (colour, name));
        let colour_first = entry.split_once(is_separator).unwrap_or((entry, ""));
        let is_seat = |(colour, _): &(&str, &str)| seating.seat_labelled(colour).is_some();
        let (colour, name) = [colour_first].into_iter().chain(colour_last).find(is_seat).unwrap_or(colour_first);
        match seating.seat_labelled(colour) {
            Some(seat) if seating.players.contains(seat) => {
                return Err(Refusal::new(say!(language, "seat-twice", who = seating.label_in(seat, language))));
            }
            Some(seat) => seating.seat_player(seat, name.trim_matches(is_separator)),
            None if language::colour_in_any_form(colour).is_some() || entry.contains('=') => {
                return Err(Refusal::new(say!(language, "no-such-seat", colour = Quoted(colour))));
            }
            None => unseated.push(entry),
        }
    }
    let free: Vec<Seat> = seating.seats().without(seating.players).iter().collect();
    for (index, name) in unseated.iter().enumerate() {
        seating.seat_player(free[index * free.len() / unseated.len()], name);
    }
    Ok(seating)
}
