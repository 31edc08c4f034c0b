//! A grid of characters that grows to hold whatever is drawn on it.

use std::collections::BTreeMap;

use annotate_snippets::renderer::Style;

use super::line::{FAINT, PLAIN, StyledLine};

/// A cell of the grid. Rows come first, so that cells sort as they are read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Cell {
    pub row: i32,
    pub column: i32,
}

impl Cell {
    pub fn shifted(self, columns: i32, rows: i32) -> Cell {
        Cell { row: self.row + rows, column: self.column + columns }
    }
}

#[derive(Default)]
pub(super) struct Canvas(BTreeMap<Cell, (char, Style)>);

impl Canvas {
    /// Writes `text`, whose characters are one column wide, from `start` on.
    pub fn write(&mut self, start: Cell, text: &str, style: Style) {
        self.0.extend((0..).zip(text.chars()).map(|(index, character)| (start.shifted(index, 0), (character, style))));
    }

    pub fn write_centred(&mut self, middle: Cell, text: &str, style: Style) {
        self.write(middle.shifted(-(text.chars().count() as i32) / 2, 0), text, style);
    }

    /// Puts two signs round the three columns at `middle`, in place of whatever is neither a letter nor a digit.
    pub fn enclose(&mut self, middle: Cell, [left, right]: [char; 2], style: Style) {
        let is_free = |(cell, _): &(Cell, char)| self.0.get(cell).is_none_or(|(old, _)| !old.is_alphanumeric());
        let sides: Vec<_> =
            [(middle.shifted(-1, 0), left), (middle.shifted(1, 0), right)].into_iter().filter(is_free).collect();
        let signs = if sides.is_empty() { vec![(middle, right)] } else { sides };
        self.0.extend(signs.into_iter().map(|(cell, sign)| (cell, (sign, style))));
    }

    /// Joins the corners into a closed line. A stretch that is neither level nor upright gets one slanted stroke.
    pub fn draw_polygon(&mut self, corners: &[Cell]) {
        // For each cell, which of its left, right, upper and lower neighbours it is joined to.
        let mut joints: BTreeMap<Cell, [bool; 4]> = BTreeMap::new();
        for (&one, &other) in corners.iter().zip(corners.iter().cycle().skip(1)) {
            let (mut at, end) = (one.min(other), one.max(other));
            if at.row != end.row && at.column != end.column {
                if end.row - at.row > 1 {
                    let middle = at.shifted((end.column - at.column) / 2, (end.row - at.row) / 2);
                    self.write(middle, if at.column < end.column { "╲" } else { "╱" }, FAINT);
                }
                continue;
            }
            while at != end {
                let (next, side) = if at.row == end.row { (at.shifted(1, 0), 0) } else { (at.shifted(0, 1), 2) };
                joints.entry(at).or_default()[side + 1] = true;
                joints.entry(next).or_default()[side] = true;
                at = next;
            }
        }
        self.0.extend(joints.into_iter().map(|(cell, joined)| (cell, (stroke(joined), FAINT))));
    }

    /// The top left corner of what is drawn.
    pub fn origin(&self) -> Cell {
        let row = self.0.keys().next().map_or(0, |cell| cell.row);
        Cell { row, column: self.0.keys().map(|cell| cell.column).min().unwrap_or(0) }
    }

    pub fn lines(&self) -> Vec<StyledLine> {
        let origin = self.origin();
        let mut lines = Vec::new();
        for (cell, &character) in &self.0 {
            let row = (cell.row - origin.row) as usize;
            lines.resize(row + 1, StyledLine::default());
            lines[row].0.resize((cell.column - origin.column) as usize, (' ', PLAIN));
            lines[row].0.push(character);
        }
        lines
    }
}

fn stroke(joined: [bool; 4]) -> char {
    match joined {
        [true, _, true, _] => '╯',
        [true, _, _, true] => '╮',
        [_, true, true, _] => '╰',
        [_, true, _, true] => '╭',
        [false, false, ..] => '│',
        _ => '─',
    }
}
