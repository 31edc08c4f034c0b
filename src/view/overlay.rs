//! What is drawn over a board: the last move, an error with the legal moves, or the better move.

use serde::Serialize;

use super::layout::BoardLayout;
use super::point::{self, Point};
use super::scene::BoardScene;
use crate::diagnostic::{Diagnostic, Misplaced};
use crate::engine::{Field, Pawn, Play, Seat, Step};
use crate::record::{Action, Mover};

/// A ring lies just outside a pawn.
const RING_RADIUS: f64 = 0.54;

#[derive(Default)]
pub(super) struct Overlay {
    /// The legal moves, or the better one.
    pub plays: Vec<Play>,
    /// The pawns that an error is about, whether or not they are there, and the fields that the record gives them.
    pub wrong_pawns: Vec<MarkedField>,
    pub written_fields: Vec<MarkedField>,
}

/// A field as a seat names it. In the yard, it is the slot of one pawn.
#[derive(Clone, Copy)]
pub(super) struct MarkedField {
    pub seat: Seat,
    pub field: Field,
    pub pawn: Pawn,
}

/// SVG paths, which are empty where there is nothing to draw.
#[derive(Serialize)]
pub(super) struct OverlayPaths {
    /// The route of the last move, and a cross on each field from which the roll sent or put a pawn back.
    pub trail: String,
    pub cross: String,
    /// The route of each play, and a ring where it ends.
    pub routes: String,
    pub targets: String,
    /// A ring round each wrong pawn, and a cross on each written field.
    pub fault: String,
    /// The indices of the fields that are marked.
    pub fields: Vec<usize>,
}

impl Overlay {
    pub fn of_plays(plays: impl IntoIterator<Item = Play>) -> Overlay {
        Overlay { plays: plays.into_iter().filter(|play| play.made.is_some()).collect(), ..Overlay::default() }
    }

    pub fn of_diagnostic(diagnostic: &Diagnostic) -> Overlay {
        let Some(scene) = diagnostic.scene.as_deref() else { return Overlay::default() };
        let (seat, board, position) = (scene.seat, scene.state.board(), scene.state.position());
        let mut overlay =
            Overlay::of_plays(scene.legal.iter().map(|&made| Play { seat, die: scene.die, made: Some(made) }));
        if let Action::Move(claim) | Action::Stay(claim) = scene.written {
            let numbered = claim.pawn.and_then(|number| scene.state.rules().pawn(number));
            let from = match claim.from {
                Some(Mover::On(place)) => Some(place.field(board, seat)),
                Some(Mover::Rank(rank)) => {
                    position.track_order(board, seat).nth(rank.into()).map(|step| board.field(seat, step))
                }
                None => numbered.map(|pawn| board.field(seat, position.step(seat, pawn))),
            };
            let pawn = numbered.or(position.pawn_on(seat, Step::YARD)).unwrap_or(Pawn::FIRST);
            overlay.wrong_pawns.extend(from.map(|field| MarkedField { seat, field, pawn }));
            overlay.written_fields.extend(claim.to.map(|to| MarkedField { seat, field: to.field(board, seat), pawn }));
        }
        for &Misplaced { seat, pawn, actual, claimed } in &diagnostic.misplaced {
            overlay.wrong_pawns.push(MarkedField { seat, field: actual, pawn });
            overlay.written_fields.push(MarkedField { seat, field: claimed, pawn });
        }
        overlay.wrong_pawns.retain(|marked| board.has(marked.field));
        overlay.written_fields.retain(|marked| board.has(marked.field));
        overlay
    }

    pub fn is_empty(&self) -> bool {
        self.plays.is_empty() && self.wrong_pawns.is_empty() && self.written_fields.is_empty()
    }

    /// Where each play ends.
    pub fn targets(&self, layout: &BoardLayout) -> Vec<MarkedField> {
        let moves = self.plays.iter().filter_map(|play| play.made);
        moves
            .map(|made| MarkedField { seat: made.seat, field: layout.board.field(made.seat, made.to), pawn: made.pawn })
            .collect()
    }

    pub fn paths(&self, layout: &BoardLayout, scene: &BoardScene) -> OverlayPaths {
        let ring = |marked: &MarkedField| point::circle(marked.point(layout), RING_RADIUS);
        let cross = |marked: &MarkedField| point::cross(marked.point(layout));
        let targets = self.targets(layout);
        let marked = targets.iter().chain(&self.wrong_pawns).chain(&self.written_fields);
        OverlayPaths {
            trail: scene.last_play.map(|play| route(layout, play)).unwrap_or_default(),
            cross: scene.crossed_fields(layout).into_iter().map(|(_, at)| point::cross(at)).collect(),
            routes: self.plays.iter().map(|&play| route(layout, play)).collect(),
            targets: targets.iter().map(ring).collect(),
            fault: self.wrong_pawns.iter().map(ring).chain(self.written_fields.iter().map(cross)).collect(),
            fields: marked.filter_map(|marked| layout.field_index(marked.seat, marked.field)).collect(),
        }
    }
}

impl MarkedField {
    pub fn point(self, layout: &BoardLayout) -> Point {
        let index = layout.field_index(self.seat, self.field);
        index.map_or_else(|| layout.yard_slot(self.seat, self.pawn), |index| layout.fields[index].at)
    }
}

/// The SVG path along the fields of a move, from where the pawn stood. It is empty for a pass.
fn route(layout: &BoardLayout, Play { seat, made, .. }: Play) -> String {
    let Some(made) = made else { return String::new() };
    let place = |step| if step == Step::YARD { layout.yard_slot(seat, made.pawn) } else { layout.point(seat, step) };
    point::path([made.from].into_iter().chain(made.route.steps()).map(place))
}
