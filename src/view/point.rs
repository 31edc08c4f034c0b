//! Points in a picture.

use std::fmt;
use std::ops::{Add, Mul, Sub};

/// The distance between two fields in the units of an SVG.
const PIXELS: f64 = 50.0;

/// A point or a direction, measured in fields from the middle of the board. `y` grows downwards.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Point {
    pub x: f64,
    pub y: f64,
}

impl Point {
    pub const LEFT: Point = Point::new(-1.0, 0.0);
    pub const UP: Point = Point::new(0.0, -1.0);
    pub const RIGHT: Point = Point::new(1.0, 0.0);
    pub const DOWN: Point = Point::new(0.0, 1.0);

    pub const fn new(x: f64, y: f64) -> Point {
        Point { x, y }
    }

    /// The direction that lies `radians` clockwise from straight up.
    pub fn bearing(radians: f64) -> Point {
        Point::new(radians.sin(), -radians.cos())
    }

    /// This direction after a quarter turn clockwise.
    pub fn rotated(self) -> Point {
        Point::new(-self.y, self.x)
    }

    pub fn length(self) -> f64 {
        self.x.hypot(self.y)
    }

    /// The direction from here to `other`, one field long.
    pub fn towards(self, other: Point) -> Point {
        (other - self) * (other - self).length().recip()
    }

    pub fn rounded(self) -> Point {
        Point::new(self.x.round(), self.y.round())
    }
}

/// A length in whole SVG units.
pub(super) fn pixels(fields: f64) -> i32 {
    (fields * PIXELS).round() as i32
}

/// As SVG writes a point: `-250 50`.
impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", pixels(self.x), pixels(self.y))
    }
}

/// The SVG path through some points. It is empty if there are none.
pub(super) fn path(points: impl IntoIterator<Item = Point>) -> String {
    let commands = std::iter::once('M').chain(std::iter::repeat('L'));
    commands.zip(points).map(|(command, point)| format!("{command}{point}")).collect()
}

/// The SVG path of a circle.
pub(super) fn circle(middle: Point, radius: f64) -> String {
    let (side, radius) = (Point::RIGHT * radius, pixels(radius));
    format!("M{0}A{radius} {radius} 0 0 0 {1}A{radius} {radius} 0 0 0 {0}", middle - side, middle + side)
}

/// The SVG path of a cross that fits a field.
pub(super) fn cross(middle: Point) -> String {
    let arm = Point::new(0.24, 0.24);
    [arm, arm.rotated()].map(|arm| path([middle - arm, middle + arm])).concat()
}

impl Add for Point {
    type Output = Point;

    fn add(self, other: Point) -> Point {
        Point::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Point;

    fn sub(self, other: Point) -> Point {
        Point::new(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f64> for Point {
    type Output = Point;

    fn mul(self, factor: f64) -> Point {
        Point::new(self.x * factor, self.y * factor)
    }
}
