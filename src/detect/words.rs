//! The words that hint at what a column or a line means. The values always have a say too.

use crate::language;
use crate::logs::words::{Words, normalized};
use crate::{logs, text};

/// The colours that the engine has no seat for, and those of other languages.
const COLOURS: Words = Words(
    "orange pink white violet cyan magenta brown rouge vert jaune bleu rojo verde azul amarillo rosso giallo blu rood \
     groen geel blauw vermelho amarelo weiss weiß",
);

pub(super) const CAPTURE: Words = Words(
    "captur hit kick kill knock bump eaten eats cuts victim bicie bije zbi schlag geschlag schläg geworfen vyhod mange",
);
pub(super) const DIE: Words = Words("roll die dice throw pips wurf würf rzut kostk dado");
pub(super) const WIN: Words = Words("win won champion victor gewinn gewonn sieg wygr zwyci gagn gana vyhr");
pub(super) const WINNER: Words = Words("winner");
pub(super) const RANKING: Words = Words("rank order places standings");
pub(super) const PLAYERS: Words = Words("players seats colors colours");
pub(super) const LEGAL: Words = Words("legal valid movable possible available");
pub(super) const POSITION: Words = Words("position board pawns tokens pieces state");
pub(super) const PHASE: Words = Words("phase state status stage");
pub(super) const START: Words = Words("start begin init created setup");
pub(super) const SEED: Words = Words("seed");

pub(super) fn is_colour(word: &str) -> bool {
    language::colour_in_any_form(word).is_some() || COLOURS.iter().any(|colour| colour.eq_ignore_ascii_case(word))
}

pub(super) fn is_a_win(word: &str) -> bool {
    let word = normalized(word);
    WIN.iter().any(|stem| word.starts_with(stem) || word.ends_with(stem))
}

/// The same text for all the spellings of one player that `check` takes for the same.
pub(super) fn player_key(name: &str) -> String {
    match (language::colour_named(name), logs::seat_number(name)) {
        (Some(colour), _) => colour.default_label().to_owned(),
        (_, Some(number)) => number.to_string(),
        _ => text::fold(name),
    }
}
