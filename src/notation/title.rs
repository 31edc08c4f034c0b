//! A title that says who plays: `Mama - czerwone, Tata - niebieskie`.

use super::write::tag_text;
use crate::engine::{Seat, SeatSet};
use crate::language;
use crate::span::Span;
use crate::text;

/// The last lines of the title at `title`, if they pair names with colours, and the tags that say the same.
pub(crate) fn seat_tags_for(text: &str, title: Span) -> Option<(Span, String)> {
    let (mut players, mut len) = (Vec::new(), 0);
    for line in title.of(text).split_inclusive(['\n', '\r']).rev().take(4 * Seat::MAX) {
        let entries = line.split([',', ';', '|']).flat_map(|part| part.split(" i ")).map(str::trim);
        let Some(pairs) = entries.filter(|entry| !entry.is_empty()).map(pair).collect::<Option<Vec<_>>>() else {
            break;
        };
        players.splice(..0, pairs);
        len += line.len();
    }
    let seats: SeatSet = players.iter().map(|&(seat, _)| seat).collect();
    let len = title.of(text)[title.len() - len..].trim_start().len();
    let tags: Vec<_> = players.iter().map(|(seat, name)| tag_text(seat.default_label(), name)).collect();
    (!seats.is_empty() && seats.len() == tags.len())
        .then(|| (title.part(title.len() - len..title.len()), tags.join(" ")))
}

/// A colour and a name in either order, with a sign between them or the second in brackets.
fn pair(entry: &str) -> Option<(Seat, &str)> {
    let is_sign = |character: char| text::is_dash(character) || ":=()".contains(character);
    let is_between = |character: char| is_sign(character) || text::is_blank(character);
    let entry = Some(entry).filter(|entry| entry.contains(is_sign))?.trim_end_matches([')', '.']);
    let colour_last = entry.rsplit_once(is_between).map(|(name, colour)| (colour, name));
    colour_last.into_iter().chain(entry.split_once(is_between)).find_map(|(colour, name)| {
        Some((language::colour_in_any_form(colour)?, name.trim_matches(is_between)))
            .filter(|(_, name)| !name.is_empty())
    })
}
