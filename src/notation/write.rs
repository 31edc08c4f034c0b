//! Spells rolls, players and tags so that they read back as what they were.

use std::fmt;

use super::parse::token::OPENING;
use crate::engine::{Board, Field, GameState, PawnMove, Play, Position, Seat, Step};
use crate::language::COLOUR_WORDS;
use crate::record::{Action, CaptureClaim, Keyword, MoveClaim, Mover, Place, Throw};
use crate::seating::Seating;
use crate::text;

/// `4:12-16`, `4:-` or `-`. Of several pawns on one field, any but the lowest-numbered is named by its number.
pub(crate) fn long_style(board: Board, before: &Position, play: Play) -> impl fmt::Display + use<> {
    let is_named_by_field = play.made.is_none_or(|made| is_first_on_its_field(before, made));
    fmt::from_fn(move |f| match (play.die, play.made) {
        (None, _) => f.write_str("-"),
        (Some(die), None) => write!(f, "{die}:-"),
        (Some(die), Some(made)) if is_named_by_field => write!(f, "{die}:{}", long_move(board, made)),
        (Some(die), Some(made)) => write!(f, "{die}:p{}{}{}", made.pawn, sign(made), board.field(made.seat, made.to)),
    })
}

/// `4` where `choices`, the number of legal moves, leaves none; otherwise `4a`, `6y`, `2:h1` or `4:p2`.
/// A pass by choice and a backward move have no short form.
pub(crate) fn short_style(board: Board, before: &Position, play: Play, choices: usize) -> String {
    let Some(die) = play.die else {
        return "-".to_owned();
    };
    match play.made {
        None if choices > 0 => long_style(board, before, play).to_string(),
        Some(made) if choices > 1 && made.is_backward(board) => long_style(board, before, play).to_string(),
        Some(made) if !is_first_on_its_field(before, made) => format!("{die}:p{}", made.pawn),
        Some(made) if choices > 1 => match before.track_order(board, made.seat).position(|step| step == made.from) {
            Some(rank) => format!("{die}{}", char::from(b'a' + rank as u8)),
            None if made.from == Step::YARD => format!("{die}y"),
            None => format!("{die}:{}", board.field(made.seat, made.from)),
        },
        _ => die.to_string(),
    }
}

fn is_first_on_its_field(before: &Position, made: PawnMove) -> bool {
    before.pawn_on(made.seat, made.from) == Some(made.pawn)
}

/// A move in long style, without its roll: `12-16`, `yardx1`.
pub(crate) fn long_move(board: Board, made: PawnMove) -> impl fmt::Display {
    let (from, to) = (board.field(made.seat, made.from), board.field(made.seat, made.to));
    fmt::from_fn(move |f| write!(f, "{from}{}{to}", sign(made)))
}

fn sign(made: PawnMove) -> char {
    if made.captures() { 'x' } else { '-' }
}

/// `3+4` or `7`.
pub(crate) fn throw_text(throw: Throw) -> String {
    match throw {
        Throw::Dice(first, second) => format!("{first}+{second}"),
        Throw::Total(total) => total.to_string(),
    }
}

/// A roll that says just what `written` says, in the same form.
pub(crate) fn as_claimed(written: &str, pips: Option<u8>, action: Action, board: Board, seat: Seat) -> String {
    let mut text = String::new();
    push_as_claimed(&mut text, written, pips, action, |place| place.field(board, seat));
    text
}

pub(crate) fn push_as_claimed(
    out: &mut String,
    written: &str,
    pips: Option<u8>,
    action: Action,
    field: impl Fn(Place) -> Field,
) {
    match pips {
        None => return out.push('-'),
        Some(pips @ ..10) => out.push(char::from(b'0' + pips)),
        Some(pips) => *out += &pips.to_string(),
    }
    let MoveClaim { pawn, from, to, capture } = match action {
        Action::Move(claim) => claim,
        Action::Pass => return *out += ":-",
        _ => return,
    };
    match (pawn, from) {
        (Some(number), _) => *out += &format!(":p{number}"),
        (_, Some(Mover::Rank(rank))) => out.push(char::from(b'a' + rank)),
        (_, Some(Mover::On(Place::Yard))) if !written.contains(':') => out.push('y'),
        (_, Some(Mover::On(place))) => out.extend([":", field(place).name()]),
        (None, None) => {}
    }
    match capture {
        CaptureClaim::Captures => out.push('x'),
        CaptureClaim::CapturesNothing => out.push('-'),
        CaptureClaim::Unstated => {}
    }
    out.extend(to.map(|place| field(place).name()));
}

/// A word that means this player and no other: the label, unless someone has that as a name.
pub(crate) fn spelling_of(seat: Seat, seating: &Seating) -> &str {
    let label = seating.label(seat);
    let colours =
        seating.colour(seat).into_iter().flat_map(|colour| COLOUR_WORDS[colour.index()][1..3].iter().copied());
    let name = seating.name(seat).filter(|name| is_usable_label(name));
    let beginnings = label.char_indices().skip(1).map(|(end, _)| &label[..end]);
    let is_clear = |word: &&str| seating.seats_called(word, seating.players).single() == Some(seat);
    [label].into_iter().chain(colours).chain(name).chain(beginnings).find(is_clear).unwrap_or(label)
}

/// Whether a word can label a seat: as a tag's name, before a roll, and in a position.
pub(crate) fn is_usable_label(label: &str) -> bool {
    let is_keyword =
        Keyword::named(label).is_some() || OPENING.iter().any(|keyword| keyword.eq_ignore_ascii_case(label));
    let breaks_a_word = |character: char| text::is_blank(character) || ":#{,;|]\"“”„".contains(character);
    label.starts_with(char::is_alphabetic)
        && !label.contains(breaks_a_word)
        && !is_keyword
        && Field::from_text(label).is_none()
}

/// The text of a `Position` tag: `Red 4 1 yard yard, Green 26 yard yard yard`.
pub(crate) fn position_text(seating: &Seating, state: &GameState) -> String {
    let entry = |seat| {
        let fields = state.position().fields(state.board(), seat);
        fields.fold(spelling_of(seat, seating).to_owned(), |entry, field| format!("{entry} {field}"))
    };
    state.listing_order().into_iter().map(entry).collect::<Vec<_>>().join(", ")
}

/// The list of a `Position:` line, without trailing yards: `Red yard 9, Green`.
pub(crate) fn listed_position<'a>(
    board: Board,
    position: &Position,
    seats: &[Seat],
    word: impl Fn(Seat) -> &'a str,
) -> String {
    let entry = |&seat: &Seat| {
        let fields: Vec<_> = position.fields(board, seat).collect();
        let named = fields.iter().rposition(|&field| field != Field::Yard).map_or(0, |last| last + 1);
        fields[..named].iter().fold(word(seat).to_owned(), |entry, field| format!("{entry} {field}"))
    };
    seats.iter().map(entry).collect::<Vec<_>>().join(", ")
}

/// A tag as it is written. Only a log can have a name of several words, or a value of several lines.
pub(crate) fn tag_text(name: &str, value: &str) -> String {
    let name = name.replace(|character| text::is_blank(character) || "]\"“”„".contains(character), "_");
    format!("[{name} \"{}\"]", escape(value).replace(['\n', '\r'], " "))
}

/// A value as it is written between a tag's quotes.
pub(crate) fn escape(value: &str) -> String {
    value.replace('\\', "\\\\").replace('"', "\\\"")
}
