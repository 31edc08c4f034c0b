//! Where each field lies in a picture. Every view draws this one geometry.
//!
//! A board is a ring of arms. The track runs out along one side of an arm, round its tip and back along the other
//! side, and the home runs inwards between the two. An arm with an even number of fields has a corner field too.
//!
//! ```text
//!   1   2   3   4   5     5 is the corner
//!   40  h1  h2  h3  h4    40 is the tip, and h4 lies on the arm's root
//!   39  38  37  36
//! ```

use std::f64::consts::{PI, SQRT_2};

use super::point::Point;
use crate::engine::{Board, Field, Goal, Offsets, Pawn, PerSeat, Rules, Seat, Step};

/// How far a yard reaches from its middle.
const YARD_RADIUS: f64 = 1.8;

/// How the arms are arranged. With two or four seats both give the cross.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Arrangement {
    /// Evenly round the middle.
    Star,
    /// Only upright and level, with each field on whole coordinates, as a terminal needs them.
    Grid,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum FieldKind {
    Normal,
    /// A shortcut. On a board without any, a field that protects anyone's pawn, and is no start.
    Star,
    /// Such a safe field on a board with shortcuts.
    Globe,
    Start(Seat),
    Home(Seat),
}

/// A field of the track or of a home.
#[derive(Clone, Copy, Debug)]
pub(super) struct BoardField {
    pub name: Field,
    pub kind: FieldKind,
    pub at: Point,
}

pub(super) struct BoardLayout {
    pub board: Board,
    /// The track by number, then each seat's home.
    pub fields: Vec<BoardField>,
    /// The corners of the closed line that joins the track's fields.
    pub outline: Vec<Point>,
    pub yards: PerSeat<Point>,
    /// Whether the fields fit together as the squares of English Ludo, whose homes meet in the middle.
    pub is_tiled: bool,
}

struct Arm {
    owner: Option<Seat>,
    root: Point,
    outward: Point,
    /// The track fields on each side.
    side: u8,
    has_corner: bool,
    /// From the root to the tip. A long home stretches the track beside it.
    length: u8,
}

impl Arm {
    /// `across` is -1 on the side that leads out, and 1 on the side that leads back.
    fn point(&self, along: f64, across: f64) -> Point {
        self.root + self.outward * along + self.outward.rotated() * across
    }

    /// The distance between two fields of a side.
    fn spacing(&self) -> f64 {
        f64::from(self.length) / f64::from(self.side)
    }

    /// The fields of both sides and the tip, clockwise.
    fn fields(&self) -> impl Iterator<Item = Point> {
        let along = |index: u8| f64::from(index) * f64::from(self.length) / f64::from(self.side);
        let out = (1..=self.side).map(move |index| self.point(along(index), -1.0));
        let back = (1..=self.side).rev().map(move |index| self.point(along(index), 1.0));
        out.chain([self.point(along(self.side), 0.0)]).chain(back)
    }

    /// Half way along, but far enough out for a yard to fit beside it.
    fn middle(&self) -> f64 {
        f64::from(self.length.max(4) + 1) / 2.0
    }

    /// The middle of the yard, which lies between this arm and the next.
    fn yard(&self, next: &Arm, arrangement: Arrangement, arms: usize) -> Point {
        match arrangement {
            Arrangement::Grid if self.outward == next.outward => self.point(self.middle(), 3.0),
            Arrangement::Grid => self.point(self.middle(), 1.0 + next.middle()),
            Arrangement::Star => {
                let nearest = (YARD_RADIUS + 0.65) / (PI / arms as f64).sin();
                let between = Point::default().towards(self.outward + next.outward);
                self.point(0.0, 1.0) + between * nearest.max(self.middle() * SQRT_2)
            }
        }
    }
}

impl BoardLayout {
    pub fn new(rules: &Rules, arrangement: Arrangement) -> BoardLayout {
        let board = rules.board();
        let is_on_grid = arrangement == Arrangement::Grid;
        let snap = |point: Point| if is_on_grid { point.rounded() } else { point };
        let arrangement = if matches!(rules.seats, 2 | 4) { Arrangement::Grid } else { arrangement };
        let arms = arms(board, arrangement);
        let (mut track, mut outline, mut homes) = (Vec::new(), Vec::new(), Vec::new());
        let mut yards = PerSeat::default();
        for (arm, next) in arms.iter().zip(arms.iter().cycle().skip(1)) {
            let corners = [arm.point(0.0, 1.0), next.point(0.0, -1.0)];
            track.extend(arm.fields().chain(arm.has_corner.then(|| (corners[0] + corners[1]) * 0.5)).map(snap));
            outline.extend(arm.fields().map(snap));
            // Without a corner field, the track cuts across where two arms touch, if that is a short way.
            let is_far = arm.spacing().max(next.spacing()) > 2.0;
            if arm.has_corner || is_far || (corners[0] - corners[1]).length() > 0.5 {
                outline.extend(corners);
            }
            if let Some(seat) = arm.owner {
                yards[seat] = arm.yard(next, arrangement, arms.len());
                homes.extend((1..=board.home()).map(|number| BoardField {
                    name: Field::Home(number),
                    kind: FieldKind::Home(seat),
                    at: arm.point(f64::from(arm.length - number), 0.0),
                }));
            }
        }
        // A lap ends on the tip, so a short one begins a field later.
        track.rotate_left(usize::from(arms[0].side + 1 + board.track() - board.lap().0));
        let track = (1..).zip(track).map(|(number, at)| track_field(rules, number, at));
        let fits_tiles = board.arm() == 2 * board.home() + 1 && f64::from(board.home()) >= 2.0 * YARD_RADIUS;
        let is_tiled = rules.seats == 4 && rules.goal == Goal::Last && fits_tiles;
        BoardLayout { board, fields: track.chain(homes).collect(), outline, yards, is_tiled }
    }

    /// Where a seat's pawn on `step` stands.
    pub fn point(&self, seat: Seat, step: Step) -> Point {
        self.field_index(seat, self.board.field(seat, step)).map_or(self.yards[seat], |index| self.fields[index].at)
    }

    /// The index in `fields` of a field that the board has, as a seat names it. A yard has none.
    pub fn field_index(&self, seat: Seat, field: Field) -> Option<usize> {
        match field {
            Field::Yard => None,
            Field::Track(number) => Some(usize::from(number) - 1),
            Field::Home(number) => {
                Some(usize::from(self.board.track() + number) + seat.index() * usize::from(self.board.home()) - 1)
            }
        }
    }

    /// How far a yard reaches from its middle: among tiles, it fills the square between two arms.
    pub fn yard_radius(&self) -> f64 {
        if self.is_tiled { f64::from(self.board.home()) / 2.0 } else { YARD_RADIUS }
    }

    /// A pawn's own slot in its yard.
    pub fn yard_slot(&self, seat: Seat, pawn: Pawn) -> Point {
        let corner = Point::new([-1.0, 1.0][pawn.index() % 2], [-1.0, 1.0][pawn.index() / 2]);
        self.yards[seat] + corner * (self.yard_radius() * 0.28)
    }

    /// The direction in which a pawn leaves its start.
    pub fn heading(&self, seat: Seat) -> Point {
        self.point(seat, Step::START).towards(self.point(seat, Step(2)))
    }
}

fn track_field(rules: &Rules, number: u8, at: Point) -> BoardField {
    let offset = (number - 1) % rules.board().arm();
    let kind = match rules.seats().find(|&seat| rules.board().start(seat) == number) {
        Some(seat) => FieldKind::Start(seat),
        None if rules.shortcuts.contains(offset) => FieldKind::Star,
        None if !rules.safe.offsets().contains(offset) => FieldKind::Normal,
        None if rules.shortcuts == Offsets::NONE => FieldKind::Star,
        None => FieldKind::Globe,
    };
    BoardField { name: Field::Track(number), kind, at }
}

/// The arms, clockwise from the first seat's. Two seats get a cross, of which two arms have no home.
fn arms(board: Board, arrangement: Arrangement) -> Vec<Arm> {
    let shares = |seat: Seat| match board.seats().len() {
        2 => vec![(Some(seat), board.arm().div_ceil(2)), (None, board.arm() / 2)],
        _ => vec![(Some(seat), board.arm())],
    };
    let shares: Vec<_> = board.seats().iter().flat_map(shares).collect();
    let roots = roots(shares.len(), arrangement);
    let arm = |((owner, fields), (root, outward)): ((Option<Seat>, u8), (Point, Point))| {
        let side = (fields - 1) / 2;
        let length = if owner.is_some() { side.max(board.home()) } else { side };
        Arm { owner, root, outward, side, has_corner: fields % 2 == 0, length }
    };
    shares.into_iter().zip(roots).map(arm).collect()
}

/// Each arm's root and direction.
fn roots(arms: usize, arrangement: Arrangement) -> Vec<(Point, Point)> {
    let root = |x, y, outward| (Point::new(x, y), outward);
    match arrangement {
        Arrangement::Star => {
            let half_angle = PI / arms as f64;
            let directions = (0..arms).map(|index| Point::bearing(2.0 * half_angle * (index as f64 - 1.0)));
            directions.map(|outward| (outward * half_angle.tan().recip(), outward)).collect()
        }
        Arrangement::Grid if arms <= 4 => {
            let directions = [Point::LEFT, Point::UP, Point::RIGHT, Point::DOWN];
            directions.into_iter().take(arms).map(|outward| (outward, outward)).collect()
        }
        Arrangement::Grid => {
            let mut roots = vec![
                root(-4.0, 0.0, Point::LEFT),
                root(-3.0, -1.0, Point::UP),
                root(3.0, -1.0, Point::UP),
                root(4.0, 0.0, Point::RIGHT),
            ];
            let below: &[f64] = if arms == 5 { &[0.0] } else { &[3.0, -3.0] };
            roots.extend(below.iter().map(|&x| root(x, 1.0, Point::DOWN)));
            roots
        }
    }
}
