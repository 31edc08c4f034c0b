//! What one picture shows.

use std::collections::BTreeMap;

use super::layout::BoardLayout;
use super::point::Point;
use crate::engine::{Offence, Pawn, PawnMove, Play, Position, Seat, SentBackPawns, Step};

#[derive(Clone, Copy, Debug)]
pub(super) struct BoardScene {
    pub position: Position,
    /// The roll that led to the position.
    pub last_play: Option<Play>,
    /// The pawns that this roll cost its player.
    pub sent_back: SentBackPawns,
    /// The position before it, if it took back its turn.
    pub undone: Option<Position>,
}

/// One seat's pawns on one field.
pub(super) type Pile = (Seat, Vec<Pawn>);

impl BoardScene {
    /// A position without the trace of a roll.
    pub fn of(position: Position) -> BoardScene {
        BoardScene { position, last_play: None, sent_back: SentBackPawns::default(), undone: None }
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
        self.last_move().is_some_and(|made| (made.seat, made.pawn) == (seat, pawn)) || self.is_put_back(seat, pawn)
    }

    fn is_put_back(&self, seat: Seat, pawn: Pawn) -> bool {
        self.undone.is_some_and(|before| before.step(seat, pawn) != self.position.step(seat, pawn))
    }

    /// Whether the last roll has put this pawn in its yard, by a capture or by a rule.
    pub fn was_lost(&self, seat: Seat, pawn: Pawn) -> bool {
        let is_roller = self.last_play.is_some_and(|play| play.seat == seat);
        self.last_move().is_some_and(|made| made.captured.iter().any(|captured| captured == (seat, pawn)))
            || (is_roller && self.sent_back.iter().any(|sent| sent.pawn == pawn))
            || self.is_put_back(seat, pawn)
    }

    /// Whose pawn was repelled, and the index of the field where that happened.
    pub fn repelled_from(&self, layout: &BoardLayout) -> Option<(Seat, usize)> {
        let (seat, sent) =
            (self.last_play?.seat, self.sent_back.iter().find(|sent| sent.offence == Offence::Repelled)?);
        Some((seat, layout.field_index(seat, layout.board.field(seat, sent.from))?))
    }

    /// Whose pawns were sent back or put back, and where they stood.
    pub fn crossed_fields(&self, layout: &BoardLayout) -> Vec<(Seat, Point)> {
        let Some(Play { seat, .. }) = self.last_play else { return Vec::new() };
        let before = self.undone.iter().flat_map(|before| before.pawns(seat));
        let put_back = before.filter(|&(pawn, step)| step != Step::YARD && self.is_put_back(seat, pawn));
        let steps = self.sent_back.iter().map(|sent| sent.from).chain(put_back.map(|(_, step)| step));
        steps.map(|step| (seat, layout.point(seat, step))).collect()
    }
}
