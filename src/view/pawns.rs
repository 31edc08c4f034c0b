//! Where the pawns go in a drawing.

use serde::Serialize;

use super::layout::BoardLayout;
use super::point::Point;
use super::scene::BoardScene;
use crate::engine::{Pawn, Seat, Step};

/// The radius of a pawn of full size, in fields.
pub(super) const PAWN_RADIUS: f64 = 0.4;

/// A pawn in a drawing. Those of one pile lie exactly on each other.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct DrawnPawn {
    pub seat: Seat,
    pub pawn: Pawn,
    pub at: Point,
    /// Less than 1 where several colours share a field.
    pub size: f64,
    /// How many pawns its pile has, and where that is written.
    pub pile: usize,
    pub count_at: Point,
    /// The index of the field that it covers.
    pub field: Option<usize>,
    pub ring: Ring,
}

/// What the last move did to a pawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Ring {
    None,
    Moved,
    /// Or sent back.
    Captured,
}

/// Every pawn of the game, by seat and number.
pub(super) fn drawn_pawns(layout: &BoardLayout, scene: &BoardScene) -> Vec<DrawnPawn> {
    let mut drawn = Vec::new();
    for seat in layout.board.seats().iter() {
        for (pawn, _) in scene.position.pawns(seat).filter(|&(_, step)| step == Step::YARD) {
            let ring = if scene.was_lost(seat, pawn) { Ring::Captured } else { Ring::None };
            let at = layout.yard_slot(seat, pawn);
            drawn.push(DrawnPawn { seat, pawn, at, size: 1.0, pile: 1, count_at: at, field: None, ring });
        }
    }
    for (field, piles) in scene.piles(layout) {
        for (index, &(seat, ref pawns)) in piles.iter().enumerate() {
            let (offset, size) = pile_placement(index, piles.len());
            let [at, count_at] = [offset, count_offset(offset)].map(|offset| layout.fields[field].at + offset);
            let ring = if pawns.iter().any(|&pawn| scene.has_moved(seat, pawn)) { Ring::Moved } else { Ring::None };
            let (pile, field) = (pawns.len(), Some(field));
            drawn.extend(pawns.iter().map(|&pawn| DrawnPawn { seat, pawn, at, size, pile, count_at, field, ring }));
        }
    }
    drawn.sort_by_key(|drawn| (drawn.seat, drawn.pawn));
    drawn
}

/// The offset and the size of one of the piles on a field. They stand in a ring that just fills it.
fn pile_placement(index: usize, piles: usize) -> (Point, f64) {
    if piles == 1 {
        return (Point::default(), 1.0);
    }
    let half_angle = std::f64::consts::PI / piles as f64;
    let from_middle = 0.5 / (1.0 + half_angle.sin());
    // The first stands top left, so that the counts of two lie in the corners between fields.
    let direction = Point::bearing(-std::f64::consts::FRAC_PI_4 + 2.0 * half_angle * index as f64);
    (direction * from_middle, (0.5 - from_middle) / PAWN_RADIUS)
}

/// Where the count of a pile stands that is `offset` from the middle of its field. A count keeps its size, so
/// beside a small pawn it stands further out.
fn count_offset(offset: Point) -> Point {
    if offset == Point::default() { Point::new(0.38, -0.38) } else { Point::default().towards(offset) * 0.7 }
}
