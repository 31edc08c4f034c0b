//! What the browser app shows of a game beside its page: the board with places to tap, the players, and the last move.

use serde_json::{Value, json};

use super::board_svg::{BoardSvg, ChoiceMark, FieldLabels};
use super::layout::{Arrangement, BoardLayout};
use super::overlay::{MarkedField, Overlay};
use super::point::{Point, pixels};
use super::scene::BoardScene;
use super::seat_style;
use super::timeline::Timeline;
use crate::diagnostic::Diagnostic;
use crate::engine::{Pawn, Play, Seat, Step};
use crate::language::say;
use crate::seating::Seating;

/// A seat's names and colours.
pub(crate) fn seat_json(seating: &Seating, seat: Seat) -> Value {
    let style = seat_style::seat_styles(seating)[seat];
    json!({
        "seat": seat.index(),
        "name": seat_style::name(seating, seat).unwrap_or_else(|| seat_style::label(seating, seat)),
        "title": seat_style::player(seating, seat),
        "letter": style.letter,
        "palette": style.palette,
    })
}

fn point_json(point: Point) -> Value {
    json!([pixels(point.x), pixels(point.y)])
}

impl Timeline<'_> {
    fn layout(&self) -> BoardLayout {
        BoardLayout::new(self.replay.rules(), Arrangement::Star)
    }

    /// The board at a diagnostic, as an `svg` element with field numbers.
    pub(crate) fn board_at(&self, diagnostic: &Diagnostic) -> Option<String> {
        let is_it = |found: &Diagnostic| std::ptr::eq(found, diagnostic);
        let at = self.moments.iter().position(|moment| moment.diagnostic().is_some_and(is_it))?;
        Some(BoardSvg::new(&self.layout(), self, at, FieldLabels::Numbers).element())
    }

    /// The last moment. If there are `choices`, the board shows them by their numbers in place of the last move.
    pub(crate) fn end_json(&self, choices: &[Play], has_numbers: bool) -> Value {
        let (layout, last) = (self.layout(), &self.moments[self.last()]);
        let scene = if choices.is_empty() { last.scene } else { BoardScene::of(last.scene.position) };
        let place = |seat, pawn, step| MarkedField { seat, pawn, field: layout.board.field(seat, step) }.point(&layout);
        let mut marks = Vec::new();
        let mut offered = Vec::new();
        for (number, play) in (1..).zip(choices) {
            let Some(made) = play.made else {
                offered.push(json!({"words": say!(self.language, "action-stays"), "points": []}));
                continue;
            };
            let [from, to] = [made.from, made.to].map(|step| place(made.seat, made.pawn, step));
            // A pawn that can go two ways is chosen by its destination.
            let ways = choices.iter().filter(|other| other.made.is_some_and(|other| other.from == made.from)).count();
            let points = if ways == 1 { vec![from, to] } else { vec![to] };
            marks.push(ChoiceMark { seat: made.seat, number, at: points[0] });
            let points: Vec<_> = points.into_iter().map(point_json).collect();
            offered.push(json!({"words": self.language.all_of(self.move_in_words(made)), "points": points}));
        }
        let labels = if has_numbers { FieldLabels::Numbers } else { FieldLabels::Signs };
        let mut board =
            BoardSvg::of_scene(&layout, &self.seating, &scene, &Overlay::of_plays(choices.to_vec()), labels);
        board.choices = marks;
        json!({
            "board": board.element(),
            "caption": self.caption(self.last()),
            "comment": last.comment,
            "outcome": (!self.places.is_empty()).then(|| self.outcome()),
            "choices": offered,
            "lastRoll": last.roll().map(|roll| json!({"seat": roll.seat.index(), "die": roll.die.map(|die| die.pips())})),
        })
    }

    /// The fields on which a player's pawns stand at the end, and all fields on that player's way.
    pub(crate) fn fields_json(&self, seat: Seat) -> Value {
        let (layout, position) = (self.layout(), self.replay.end.position());
        let field = |(pawn, step): (Pawn, Step)| {
            let marked = MarkedField { seat, pawn, field: layout.board.field(seat, step) };
            json!({"name": marked.field.to_string(), "at": point_json(marked.point(&layout))})
        };
        json!({
            "pawns": position.pawns(seat).map(field).collect::<Vec<_>>(),
            "way": (1..=layout.board.last().0).map(|step| field((Pawn::FIRST, Step(step)))).collect::<Vec<_>>(),
        })
    }
}
