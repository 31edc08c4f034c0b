//! What one picture shows.

use std::collections::BTreeMap;

use super::layout::BoardLayout;
use super::point::Point;
use crate::engine::{Pawn, PawnMove, Play, Position, Seat, SentBack};

#[derive(Clone, Copy, Debug)]
pub(super) struct BoardScene {
    pub position: Position,
    /// The roll that led to the position.
    pub last_play: Option<Play>,
    /// The pawn that this roll cost its player.
    pub sent_back: Option<SentBack>,
}

/// One seat's pawns on one field.
pub(super) type Pile = (Seat, Vec<Pawn>);

impl BoardScene {
    /// A position without the trace of a roll.
    pub fn of(position: Position) -> BoardScene {
        BoardScene { position, last_play: None, sent_back: None }
    }

    /// The piles on the track and in the homes, by the index of their field.
    pub fn piles(&self, layout: &BoardLayout) -> BTreeMap<usize, Vec<Pile>> {
        let mut fields = BTreeMap::<_, Vec<Pile>>::new();
        for seat in layout.board.seats().iter() {
            for (pawn, step) in self.position.pawns(seat) {
                let Some(index) = layout.field_index(seat, layout.board.field(seat, step)) else { continue };
                let piles = fields.entry(index).or_default();
                match piles.last_mut() {
                    Some((owner, pawns)) if *owner == seat => pawns.push(pawn),
                    _ => piles.push((seat, vec![pawn])),
                }
            }
        }
        fields
    }

    pub fn last_move(&self) -> Option<PawnMove> {
        self.last_play?.made
    }

    pub fn has_moved(&self, seat: Seat, pawn: Pawn) -> bool {
        self.last_move().is_some_and(|made| (made.seat, made.pawn) == (seat, pawn))
    }

    /// Whether the last roll has put this pawn in its yard, by a capture or as a penalty.
    pub fn was_lost(&self, seat: Seat, pawn: Pawn) -> bool {
        let is_roller = self.last_play.is_some_and(|play| play.seat == seat);
        self.last_move().is_some_and(|made| made.captured.iter().any(|captured| captured == (seat, pawn)))
            || (is_roller && self.sent_back.is_some_and(|sent| sent.pawn == pawn))
    }

    /// Whose pawn was sent back, and where it stood.
    pub fn penalty_field(&self, layout: &BoardLayout) -> Option<(Seat, Point)> {
        let seat = self.last_play?.seat;
        Some((seat, layout.point(seat, self.sent_back?.from)))
    }
}
