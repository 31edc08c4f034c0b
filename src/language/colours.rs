//! The words that name the default colours.

use std::borrow::Cow;

use crate::engine::Seat;
use crate::text;

/// The words for the default colours, in seat order: English, Polish, German, and then those without accents.
pub(crate) const COLOUR_WORDS: [&[&str]; Seat::MAX] = [
    &["Red", "Czerwony", "Rot"],
    &["Blue", "Niebieski", "Blau"],
    &["Green", "Zielony", "Grün", "Gruen"],
    &["Yellow", "Żółty", "Gelb", "Zolty"],
    &["Purple", "Fioletowy", "Lila"],
    &["Black", "Czarny", "Schwarz"],
];

/// The default colour that a whole word names in English, Polish or German, as that colour's default seat.
pub(crate) fn colour_named(word: &str) -> Option<Seat> {
    let word =
        if word.is_ascii() { Cow::Borrowed(word.trim()) } else { Cow::Owned(text::capitalised(&text::fold(word))) };
    Seat::all().find(|seat| COLOUR_WORDS[seat.index()].iter().any(|known| word.eq_ignore_ascii_case(known)))
}

/// The other genders and the plurals of the Polish colours, in seat order and without accents.
const INFLECTED_COLOURS: [[&str; 4]; Seat::MAX] = [
    ["czerwony", "czerwona", "czerwone", "czerwoni"],
    ["niebieski", "niebieska", "niebieskie", "niebiescy"],
    ["zielony", "zielona", "zielone", "zieloni"],
    ["zolty", "zolta", "zolte", "zolci"],
    ["fioletowy", "fioletowa", "fioletowe", "fioletowi"],
    ["czarny", "czarna", "czarne", "czarni"],
];

/// Like [`colour_named`], for a Polish colour in any gender or number too.
pub(crate) fn colour_in_any_form(word: &str) -> Option<Seat> {
    colour_named(word).or_else(|| inflected_colour(word))
}

/// The default colour that a Polish word names in any gender or number.
pub(crate) fn inflected_colour(word: &str) -> Option<Seat> {
    // Every tag's name is asked about, and its first letter rules out most.
    if !word.starts_with(['C', 'c', 'N', 'n', 'Z', 'z', 'Ż', 'ż', 'F', 'f']) {
        return None;
    }
    let word = text::unaccented(word);
    Seat::all().find(|seat| INFLECTED_COLOURS[seat.index()].contains(&word.as_str()))
}

/// Like [`colour_in_any_form`], for a Polish colour in any grammatical case too, or cut short: `czerwonymi`, `ziel`.
pub(crate) fn colour_in_any_case(word: &str) -> Option<Seat> {
    const ENDINGS: [&str; 5] = ["mi", "m", "ch", "go", "j"];
    let stem = |ending: &str| {
        word.get(..word.len().checked_sub(ending.len())?).filter(|stem| word[stem.len()..].eq_ignore_ascii_case(ending))
    };
    colour_in_any_form(word).or_else(|| ENDINGS.into_iter().filter_map(stem).find_map(inflected_colour)).or_else(|| {
        let start = Some(text::unaccented(word)).filter(|start| start.len() >= 4)?;
        Seat::all().find(|seat| INFLECTED_COLOURS[seat.index()][0].starts_with(&start))
    })
}
