//! The position that a game begins in.

use super::players;
use super::tags::bad_tag;
use crate::diagnostic::{EditReason, Finding, Problem};
use crate::engine::{GameState, Position, Rules, Seat, SeatSet};
use crate::language::message;
use crate::record::{PlacementClaim, SourceKind};
use crate::seating::Seating;
use crate::span::Spanned;
use crate::text::{self, Quoted};

/// The seat of each entry of a position.
pub(super) fn seats(claim: &PlacementClaim, origin: SourceKind, seating: &Seating) -> Result<Vec<Seat>, Box<Finding>> {
    let refuse = |span, message| Err(Box::new(bad_tag(span, message)));
    if let Some(field) = claim.stray_field {
        return refuse(field, message!("position-without-seat"));
    }
    let mut seats = Vec::new();
    for Spanned { span, value: word } in claim.seats.iter().map(|placement| &placement.seat) {
        let Some(seat) = players::seats_meant(word, origin, seating, seating.seats()).single() else {
            let finding = bad_tag(*span, message!("unknown-seat", word = Quoted(word), seats = seating.seats()));
            return Err(Box::new(match text::closest(word, seating.labels().into_iter().chain(["yard"])) {
                Some(meant) => finding.suggesting(*span, meant.to_owned(), EditReason::Spelling),
                None => finding,
            }));
        };
        if seats.contains(&seat) {
            return refuse(*span, message!("listed-twice", who = seat));
        }
        seats.push(seat);
    }
    if seats.is_empty() { refuse(claim.span, message!("position-without-seat")) } else { Ok(seats) }
}

/// The game that begins in this position, whose entries are those of `seats`, now that all its players are known.
pub(super) fn begin(
    claim: &PlacementClaim,
    seats: &[Seat],
    rules: &Rules,
    players: SeatSet,
) -> Result<GameState, Box<Finding>> {
    let refuse = |span, error| Box::new(Finding::new(span, Problem::BadPosition(error), 0));
    let mut position = Position::initial(rules, players);
    for (placement, &seat) in claim.seats.iter().zip(seats) {
        position.place(rules, seat, &placement.fields).map_err(|error| refuse(placement.span, error))?;
    }
    position.check_occupancy(rules).map_err(|error| refuse(claim.list_span, error))?;
    Ok(GameState::from_position(rules, players, position, seats))
}
