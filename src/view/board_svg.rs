//! The board with its pawns as SVG elements, for the picture and the page.

use askama::Template;

use super::labels::Plates;
use super::layout::{BoardField, BoardLayout, FieldKind};
use super::overlay::{Overlay, OverlayPaths};
use super::pawns::{self, DrawnPawn, PAWN_RADIUS, Ring};
use super::point::{self, Point, pixels};
use super::scene::BoardScene;
use super::seat_style::{self, Palette, SeatStyle};
use super::text_fit;
use super::timeline::Timeline;
use crate::engine::{Field, PerSeat, Seat};
use crate::notation::Vocabulary;
use crate::seating::Seating;

/// The space round the outermost fields and yards.
const MARGIN: f64 = 0.3;
/// The width of a round yard where its lines of text stand, in SVG units.
const ROUND_YARD_ROOM: i32 = 108;

/// What is written on the fields.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum FieldLabels {
    Signs,
    Numbers,
    /// A page has both, and shows one.
    Both,
}

#[derive(Template)]
#[template(path = "board.svg", config = "src/view/askama.toml")]
pub(super) struct BoardSvg<'a> {
    layout: &'a BoardLayout,
    seating: &'a Seating,
    scene: &'a BoardScene,
    styles: PerSeat<SeatStyle>,
    labels: FieldLabels,
    pawns: Vec<DrawnPawn>,
    overlay: OverlayPaths,
    plates: Plates,
    pub choices: Vec<ChoiceMark>,
    pub frame: Frame,
}

/// The number of a move that the user can choose, on its pawn.
pub(super) struct ChoiceMark {
    pub seat: Seat,
    pub number: u8,
    pub at: Point,
}

/// The rectangle that holds the board, in SVG units.
#[derive(Clone, Copy, Debug)]
pub(super) struct Frame {
    pub left: i32,
    pub top: i32,
    pub width: i32,
    pub height: i32,
}

impl Frame {
    fn around(layout: &BoardLayout) -> Frame {
        let fields = layout.fields.iter().map(|field| (field.at, 0.5));
        let yards = layout.board.seats().iter().map(|seat| (layout.yards[seat], layout.yard_radius()));
        let circles: Vec<_> = fields.chain(yards).collect();
        let extent = |side: Point| {
            let extents = circles.iter().map(|(at, radius)| at.x * side.x + at.y * side.y + radius);
            pixels(extents.fold(0.0, f64::max) + MARGIN)
        };
        let [left, up, right, down] = [Point::LEFT, Point::UP, Point::RIGHT, Point::DOWN].map(extent);
        Frame { left: -left, top: -up, width: left + right, height: up + down }
    }
}

impl<'a> BoardSvg<'a> {
    pub fn new(layout: &'a BoardLayout, timeline: &'a Timeline<'_>, at: usize, labels: FieldLabels) -> BoardSvg<'a> {
        let moment = &timeline.moments[at];
        BoardSvg::of_scene(layout, &timeline.seating, &moment.scene, &moment.overlay(), labels)
    }

    pub fn of_scene(
        layout: &'a BoardLayout,
        seating: &'a Seating,
        scene: &'a BoardScene,
        overlay: &Overlay,
        labels: FieldLabels,
    ) -> BoardSvg<'a> {
        let (styles, frame) = (seat_style::seat_styles(seating), Frame::around(layout));
        let (pawns, overlay) = (pawns::drawn_pawns(layout, scene), overlay.paths(layout, scene));
        // On a page, the script places the plates.
        let plates =
            if labels == FieldLabels::Numbers { pawns::plates(layout, &pawns, &overlay.fields) } else { Plates::new() };
        BoardSvg { layout, seating, scene, styles, labels, pawns, overlay, plates, choices: Vec::new(), frame }
    }

    /// The board as an `svg` element, to be put into a document.
    pub fn element(&self) -> String {
        let Frame { left, top, width, height } = self.frame;
        format!("<svg viewBox=\"{left} {top} {width} {height}\" aria-hidden=\"true\">{self}</svg>")
    }

    fn palette(&self, seat: &Seat) -> Palette {
        self.styles[*seat].palette
    }

    /// The colours of a field that belongs to a seat.
    fn owner(&self, field: &BoardField) -> Option<Palette> {
        if let FieldKind::Start(seat) | FieldKind::Home(seat) = field.kind { Some(self.palette(&seat)) } else { None }
    }

    fn number(&self, field: &BoardField) -> String {
        Vocabulary::from(self.seating.language).rolls(field.name.to_string())
    }

    fn outline(&self) -> String {
        point::path(self.layout.outline.iter().copied()) + "Z"
    }

    /// Among tiles, the last field of a home is its triangle of the middle square.
    fn triangle(&self, field: &BoardField) -> Option<String> {
        let is_goal = self.layout.is_tiled && field.name == Field::Home(self.layout.board.home());
        let corners = [Point::default(), (field.at + field.at.rotated()) * 1.5, (field.at - field.at.rotated()) * 1.5];
        is_goal.then(|| point::path(corners) + "Z")
    }

    /// How far the arrow on a seat's start is turned from pointing right.
    fn degrees(&self, seat: &Seat) -> i32 {
        let heading = self.layout.heading(*seat);
        heading.y.atan2(heading.x).to_degrees().round() as i32
    }

    fn yard_radius(&self) -> i32 {
        pixels(self.layout.yard_radius())
    }

    /// The seat's label and its player's name, each with the height of its baseline in the yard, and its font size.
    fn yard_lines(&self, seat: &Seat) -> Vec<(i32, (String, i32))> {
        let room = if self.layout.is_tiled { 2 * self.yard_radius() - 20 } else { ROUND_YARD_ROOM };
        let from_middle = self.yard_radius() * if self.layout.is_tiled { 83 } else { 66 } / 100;
        let label = (6 - from_middle, seat_style::label(self.seating, *seat));
        let name = seat_style::name(self.seating, *seat).map(|name| (6 + from_middle, name));
        [label].into_iter().chain(name).map(|(height, text)| (height, text_fit::fitted(text, room))).collect()
    }

    /// How far from a field its number stands, if it has to make way for a pawn or a mark.
    fn plate_offset(&self, index: &usize) -> Option<Point> {
        self.plates.get(index).map(|&at| at - self.layout.fields[*index].at)
    }

    fn trail_colour(&self) -> &'static str {
        self.scene.last_move().map_or("none", |made| self.palette(&made.seat).solid)
    }
}
