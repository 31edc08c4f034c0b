//! What tells the seats apart: a name, a colour, and a letter for when colour cannot be seen.

use annotate_snippets::renderer::{AnsiColor, Style};
use serde::Serialize;
use unicode_width::UnicodeWidthChar;

use crate::engine::{PerSeat, Seat};
use crate::language::Language;
use crate::seating::Seating;
use crate::text;

/// The default colours, in the order of their seats. Black would vanish on a dark terminal, so there it is grey.
const PALETTES: [Palette; Seat::MAX] = [
    Palette { solid: "#d3302f", tint: "#f7bdb6", text: "#fff", dark: "#8f1a1a", ansi: AnsiColor::Red },
    Palette { solid: "#1c68c9", tint: "#b9d6f7", text: "#fff", dark: "#12437f", ansi: AnsiColor::BrightBlue },
    Palette { solid: "#1f8545", tint: "#b7e2bf", text: "#fff", dark: "#135229", ansi: AnsiColor::Green },
    Palette { solid: "#f5bb12", tint: "#fde590", text: "#2b2620", dark: "#6e5200", ansi: AnsiColor::Yellow },
    Palette { solid: "#8644b8", tint: "#dfc6f1", text: "#fff", dark: "#562878", ansi: AnsiColor::Magenta },
    Palette { solid: "#3a3a40", tint: "#cbcbd0", text: "#fff", dark: "#26262b", ansi: AnsiColor::BrightBlack },
];

/// A seat's colours for SVG, CSS and the terminal.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub(super) struct Palette {
    pub solid: &'static str,
    pub tint: &'static str,
    /// For text on the solid colour, and for text on the tint.
    pub text: &'static str,
    pub dark: &'static str,
    #[serde(skip)]
    pub ansi: AnsiColor,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct SeatStyle {
    pub palette: Palette,
    /// One column wide in a terminal.
    pub letter: char,
}

impl SeatStyle {
    /// For text in the seat's colour.
    pub fn foreground(self) -> Style {
        self.palette.ansi.on_default()
    }

    /// For text on the seat's colour.
    pub fn background(self) -> Style {
        let is_light = matches!(self.palette.ansi, AnsiColor::Yellow | AnsiColor::Green);
        if is_light { AnsiColor::Black } else { AnsiColor::BrightWhite }.on(self.palette.ansi)
    }
}

/// No two seats share a colour or a letter.
pub(super) fn seat_styles(seating: &Seating) -> PerSeat<SeatStyle> {
    let mut styles = PerSeat::from_fn(|seat| SeatStyle { palette: PALETTES[seat.index()], letter: '?' });
    // Seats that are named after a colour choose first.
    let mut seats: Vec<_> = seating.seats().iter().collect();
    seats.sort_by_key(|&seat| seating.colour(seat).is_none());
    for (index, &seat) in seats.iter().enumerate() {
        let taken: Vec<_> = seats[..index].iter().map(|&earlier| styles[earlier]).collect();
        let colours = seating.colour(seat).into_iter().chain([seat]).chain(Seat::all());
        let palette =
            colours.map(|colour| PALETTES[colour.index()]).find(|&own| taken.iter().all(|other| other.palette != own));
        let letter = letters(seating.label(seat)).find(|&own| taken.iter().all(|other| other.letter != own));
        styles[seat] = SeatStyle { palette: palette.unwrap_or(PALETTES[0]), letter: letter.unwrap_or('?') };
    }
    styles
}

/// The letters that suit a label, best first: `P2` is known by its 2, and Black after Blue by its K.
fn letters(label: &str) -> impl Iterator<Item = char> {
    let number = label.chars().next_back().filter(char::is_ascii_digit);
    let letters = number.into_iter().chain(label.chars().next()).chain(label.chars().rev()).chain('A'..='Z');
    letters.flat_map(char::to_uppercase).filter(|letter| letter.is_alphanumeric() && letter.width() == Some(1))
}

pub(super) fn label(seating: &Seating, seat: Seat) -> String {
    text::printable(&text::abridged(seating.label(seat))).into_owned()
}

pub(super) fn name(seating: &Seating, seat: Seat) -> Option<String> {
    let name = seating.name(seat).filter(|&name| name != seating.label(seat))?;
    Some(text::printable(&text::abridged(name)).into_owned())
}

/// `Ania (Red)`, or `Red` for a player without a name.
pub(super) fn player(seating: &Seating, seat: Seat) -> String {
    let label = label(seating, seat);
    name(seating, seat).map_or(label.clone(), |name| format!("{name} ({label})"))
}

/// Like [`player`], with a colour named in `language`.
pub(crate) fn player_in_words(seating: &Seating, seat: Seat, language: Language) -> String {
    player(&seating.in_language(language), seat)
}
