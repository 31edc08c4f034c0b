//! The words for what is wrong around the rolls: players, positions and the result.

use super::Narrator;
use crate::engine::{End, PlacementError, Places, Seat, SeatSet, Status, Win};
use crate::language::{Message, message};
use crate::text::Quoted;

impl Narrator<'_> {
    pub(super) fn unknown_player(&self, spelling: Quoted<'_>, fits: SeatSet) -> Message {
        let players = self.seating.players;
        match fits.single() {
            Some(who) => message!("does-not-play", who, players),
            None if !fits.is_empty() => message!("could-mean", spelling, players = self.any_of(fits)),
            None if self.is_log => message!("not-a-seat", spelling, seats = self.seating.seats()),
            None => message!("not-a-player", spelling, players),
        }
    }

    pub(super) fn bad_placement(&self, error: PlacementError) -> Message {
        match error {
            PlacementError::TooManyPawns { seat: who, allowed } => message!("too-many-pawns", who, allowed),
            PlacementError::NoSuchField(field) => self.no_such_field(field),
            PlacementError::NeverVisited { seat: who, field } => message!("never-visited", who, field),
            PlacementError::FieldOccupied(field) => message!("crowded", field),
            PlacementError::BackInPlay(who) => message!("back-in-play", who),
        }
    }

    pub(super) fn wrong_result(&self, claimed: &[Seat], ranking: &[Seat], status: Status, is_stopped: bool) -> Message {
        let differing = claimed.iter().zip(ranking).position(|(said, real)| said != real);
        let message = match (differing, claimed.get(ranking.len())) {
            (Some(0), _) => message!("other-winner", who = ranking[0], other = claimed[0]),
            (Some(at), _) => message!("other-place", place = at + 1, who = ranking[at], other = claimed[at]),
            (None, Some(&who)) if ranking.is_empty() => message!("nobody-home", who),
            (None, Some(&who)) => message!("place-unearned", who, place = ranking.len() + 1),
            (None, None) if is_stopped => message!("settled-places-missing"),
            (None, None) => message!("played-to-the-end"),
        };
        let order = ranking.iter().map(|&seat| self.who(seat)).collect::<Vec<_>>().join(", ");
        let is_by_progress = self.rules.places == Places::Progress && (is_stopped || self.rules.end == End::First);
        let message = message.note(match status {
            Status::Complete if is_by_progress => message!("ranking-by-progress", order),
            Status::Complete => message!("ranking-is", order),
            Status::Unfinished if ranking.is_empty() && self.rules.win != Win::All => {
                message!("how-to-win-with", count = self.rules.pawns_to_win())
            }
            Status::Unfinished if ranking.is_empty() => message!("how-to-win"),
            Status::Unfinished | Status::Won => message!("places-so-far", order),
        });
        let may_have_stopped = differing.is_none() && status != Status::Complete && !is_stopped && !ranking.is_empty();
        if may_have_stopped && !self.is_log { message.help(message!("mark-stopped")) } else { message }
    }

    pub(super) fn unfinished_game(&self, winner: Option<Seat>) -> Message {
        match winner {
            Some(who) if self.is_log => message!("stops-after-winner", who).help(message!("add-end-first")),
            Some(who) => message!("stops-after-winner", who).help(message!("add-winner", who)),
            None if self.is_log => message!("stops-before-winner"),
            None => message!("stops-before-winner").help(message!("add-unfinished")),
        }
    }
}
