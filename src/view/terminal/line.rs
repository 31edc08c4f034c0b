//! A line of styled text, measured in the columns of a terminal.

use annotate_snippets::renderer::Style;
use unicode_width::UnicodeWidthChar;

use crate::text;
use crate::view::text_fit;

/// The columns between two blocks that stand side by side.
pub(super) const GUTTER: usize = 3;

pub(super) const PLAIN: Style = Style::new();
pub(super) const FAINT: Style = Style::new().dimmed();
pub(super) const BOLD: Style = Style::new().bold();
pub(super) const ITALIC: Style = Style::new().italic();

/// It holds nothing that a terminal would act on.
#[derive(Clone, Debug, Default)]
pub(super) struct StyledLine(pub Vec<(char, Style)>);

impl StyledLine {
    pub fn of(text: &str, style: Style) -> StyledLine {
        StyledLine::default().and(text, style)
    }

    pub fn and(mut self, text: &str, style: Style) -> StyledLine {
        self.0.extend(text::printable(text).chars().map(|character| (character, style)));
        self
    }

    pub fn width(&self) -> usize {
        self.0.iter().map(|&(character, _)| columns(character)).sum()
    }

    /// What is left after `skipped` columns, up to `width` columns of it.
    pub fn cropped(&self, skipped: usize, width: usize) -> StyledLine {
        let mut end = 0;
        let is_inside = |&(character, _): &(char, Style)| {
            end += columns(character);
            end > skipped && end <= skipped.saturating_add(width)
        };
        StyledLine(self.0.iter().copied().filter(is_inside).collect())
    }

    /// The text with its line end, and without blanks before that.
    pub fn render(&self, has_colour: bool) -> String {
        let mut out = String::new();
        let end = self.0.iter().rposition(|&cell| cell != (' ', PLAIN)).map_or(0, |last| last + 1);
        for run in self.0[..end].chunk_by(|left, right| left.1 == right.1) {
            let style = if has_colour { run[0].1 } else { PLAIN };
            let text: String = run.iter().map(|&(character, _)| character).collect();
            out += &format!("{style}{text}{style:#}");
        }
        out + "\n"
    }
}

fn columns(character: char) -> usize {
    character.width().unwrap_or(0)
}

pub(super) fn paragraph(text: &str, style: Style, width: usize) -> Vec<StyledLine> {
    text_fit::wrapped(text, width).map(|line| StyledLine::of(&line, style)).collect()
}

pub(super) fn widest(lines: &[StyledLine]) -> usize {
    lines.iter().map(StyledLine::width).max().unwrap_or(0)
}

/// The lines of `left`, each with that of `right` after a gap.
pub(super) fn side_by_side(
    left: Vec<StyledLine>,
    right: impl IntoIterator<Item = StyledLine>,
) -> impl Iterator<Item = StyledLine> {
    let indent = widest(&left) + GUTTER;
    let (mut left, mut right) = (left.into_iter(), right.into_iter().fuse());
    std::iter::from_fn(move || match (left.next(), right.next()) {
        (left, None) => left,
        (left, Some(right)) => {
            let left = left.unwrap_or_default();
            let blanks = " ".repeat(indent - left.width());
            Some(StyledLine([left.and(&blanks, PLAIN).0, right.0].concat()))
        }
    })
}
