//! Who sits where, and whom a word means. Every reader's players are matched here.

use std::borrow::Cow;

use crate::engine::{Board, PerSeat, Seat, SeatSet};
use crate::language::{Language, colour_named, inflected_colour, say};
use crate::text;

/// The seats of one game, with their labels and their players' names.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Seating {
    labels: PerSeat<Cow<'static, str>>,
    /// The default colour that each label stands for, if any.
    colours: PerSeat<Option<Seat>>,
    names: PerSeat<Option<String>>,
    seats: SeatSet,
    pub players: SeatSet,
    /// The seats whose colour the source gives in the Polish feminine.
    feminine: SeatSet,
    /// The language of the labels, and of the fields that are shown with them.
    pub language: Language,
}

impl Seating {
    /// A board's seats under their default colours, with nobody seated yet.
    pub fn new(board: Board) -> Seating {
        Seating {
            labels: PerSeat::from_fn(|seat| Cow::Borrowed(seat.default_label())),
            colours: PerSeat::from_fn(Some),
            names: PerSeat::default(),
            seats: board.seats(),
            players: SeatSet::EMPTY,
            feminine: SeatSet::EMPTY,
            language: Language::English,
        }
    }

    /// Labels the seats clockwise. Letter case is not kept in the English colours.
    pub fn relabel<'a>(&mut self, labels: impl IntoIterator<Item = &'a str>) {
        for (seat, label) in self.seats.iter().zip(labels) {
            self.colours[seat] = colour_named(label);
            self.labels[seat] = match self.colours[seat].map(Seat::default_label) {
                Some(colour) if colour.eq_ignore_ascii_case(label) => Cow::Borrowed(colour),
                _ => Cow::Owned(text::composed(label)),
            };
        }
        for seat in self.seats.iter() {
            let is_free = |&colour: &Seat| self.seats.iter().all(|other| self.colours[other] != Some(colour));
            self.colours[seat] = self.colours[seat].or_else(|| inflected_colour(self.label(seat)).filter(is_free));
        }
    }

    /// Notes which colours are feminine among the `words` that a source has for its seats.
    pub fn note_genders<'a>(&mut self, words: impl Iterator<Item = &'a str>) {
        let feminine = words.filter(|word| word.ends_with(['a', 'A'])).filter_map(inflected_colour);
        self.feminine = feminine.filter_map(|colour| self.seat_coloured(colour)).collect();
    }

    /// A label for a message: an English colour is translated, in the gender that the source has.
    pub fn label_in(&self, seat: Seat, language: Language) -> Cow<'static, str> {
        match self.colours[seat].map(Seat::default_label).filter(|&colour| colour == self.label(seat)) {
            Some(colour) if language != Language::English => {
                let colour = say!(language, "colour", colour);
                Cow::Owned(if self.feminine.contains(seat) {
                    format!("{}a", &colour[..colour.len() - 1])
                } else {
                    colour
                })
            }
            _ => self.labels[seat].clone(),
        }
    }

    /// The same seats, with English colours translated.
    pub fn in_language(&self, language: Language) -> Seating {
        Seating { labels: PerSeat::from_fn(|seat| self.label_in(seat, language)), language, ..self.clone() }
    }

    /// Makes a seat a player's. An empty name is none.
    pub fn seat_player(&mut self, seat: Seat, name: &str) {
        self.players.insert(seat);
        self.names[seat] = Some(text::composed(name)).filter(|name| !name.is_empty());
    }

    /// Every seat, played or not.
    pub fn seats(&self) -> SeatSet {
        self.seats
    }

    pub fn label(&self, seat: Seat) -> &str {
        &self.labels[seat]
    }

    /// Every seat's label, clockwise.
    pub fn labels(&self) -> Vec<&str> {
        self.seats.iter().map(|seat| self.label(seat)).collect()
    }

    pub fn name(&self, seat: Seat) -> Option<&str> {
        self.names[seat].as_deref()
    }

    /// The default colour that a seat's label stands for, as that colour's default seat.
    pub fn colour(&self, seat: Seat) -> Option<Seat> {
        self.colours[seat]
    }

    pub fn has_default_labels(&self) -> bool {
        self.seats.iter().all(|seat| self.label(seat) == seat.default_label())
    }

    /// The seat whose label is `word`, or is the same colour in another language or form.
    pub fn seat_labelled(&self, word: &str) -> Option<Seat> {
        self.seat_labelled_uninflected(word).or_else(|| self.seat_coloured(inflected_colour(word)?))
    }

    fn seat_coloured(&self, colour: Seat) -> Option<Seat> {
        self.seats.iter().find(|&seat| self.colours[seat] == Some(colour))
    }

    fn seat_labelled_uninflected(&self, word: &str) -> Option<Seat> {
        let by_label = self.seats.iter().find(|&seat| text::same_name(word, self.label(seat)));
        by_label.or_else(|| self.seat_coloured(colour_named(word)?))
    }

    /// The seats that a spelling could mean: as a whole label or name, else as an inflected colour, else without its
    /// accents, else as a beginning. All but the first are tried among `candidates`, and a seat that is no candidate
    /// counts only if there is no other.
    pub fn seats_called(&self, spelling: &str, candidates: SeatSet) -> SeatSet {
        let is_named = |seat: &Seat| self.name(*seat).is_some_and(|name| text::same_name(spelling, name));
        let whole: SeatSet =
            self.seats.iter().filter(is_named).chain(self.seat_labelled_uninflected(spelling)).collect();
        if !whole.is_empty() {
            return Some(whole.intersection(candidates)).filter(|fits| !fits.is_empty()).unwrap_or(whole);
        }
        let fitting = |fits: &dyn Fn(&str) -> bool| {
            let has_it = |&seat: &Seat| fits(self.label(seat)) || self.name(seat).is_some_and(fits);
            Some(candidates.iter().filter(has_it).collect::<SeatSet>()).filter(|seats| !seats.is_empty())
        };
        let coloured: SeatSet = self.seat_labelled(spelling).into_iter().collect();
        let (beginning, bare) = (text::fold(spelling), text::unaccented(spelling));
        Some(coloured.intersection(candidates))
            .filter(|seats| !seats.is_empty())
            .or_else(|| fitting(&|name| !bare.is_empty() && text::unaccented(name) == bare))
            .or_else(|| fitting(&|name| !beginning.is_empty() && text::fold(name).starts_with(&beginning)))
            .unwrap_or(coloured)
    }
}

/// The seats of players who have only names, given in the order of their turns with the first track field of each.
/// They sit where their pawns start, or else evenly.
pub(crate) fn likely_seats(board: Board, first_fields: &[Option<u8>]) -> Vec<Seat> {
    let (seats, count) = (board.seats().len(), first_fields.len());
    let start = |field: &Option<u8>| {
        Some(usize::from(field.as_ref()?.checked_sub(1)? / board.arm())).filter(|&index| index < seats)
    };
    let starts: Vec<_> = first_fields.iter().map(start).collect();
    let (anchor, anchor_seat) =
        starts.iter().enumerate().find_map(|(index, start)| Some((index, (*start)?))).unwrap_or_default();
    let evenly = |index: usize| (anchor_seat + (index + count - anchor) % count * seats / count) % seats;
    let mut chosen: Vec<usize> = (0..count).map(|index| starts[index].unwrap_or_else(|| evenly(index))).collect();
    if (0..count).any(|index| chosen[..index].contains(&chosen[index])) {
        chosen = (0..count).map(evenly).collect();
    }
    chosen.into_iter().filter_map(Seat::new).collect()
}
