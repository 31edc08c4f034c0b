//! Columns that line up in a terminal, and bars to put in them.

use unicode_width::UnicodeWidthStr;

/// A title and the cells below it, all padded to one width.
pub(crate) struct TextColumn(Vec<String>);

impl TextColumn {
    pub fn left(title: &str, cells: impl Iterator<Item = String>) -> TextColumn {
        TextColumn::padded(title, cells, |cell, padding| cell.to_owned() + &" ".repeat(padding))
    }

    pub fn right(title: &str, cells: impl Iterator<Item = String>) -> TextColumn {
        TextColumn::padded(title, cells, |cell, padding| " ".repeat(padding) + cell)
    }

    fn padded(title: &str, cells: impl Iterator<Item = String>, pad: fn(&str, usize) -> String) -> TextColumn {
        let cells: Vec<_> = std::iter::once(title.to_owned()).chain(cells).collect();
        let width = cells.iter().map(|cell| cell.width()).max().unwrap_or(0);
        TextColumn(cells.iter().map(|cell| pad(cell, width - cell.width())).collect())
    }
}

pub(crate) fn table(columns: &[TextColumn]) -> String {
    let row = |index: usize| {
        let cells: Vec<_> = columns.iter().map(|column| column.0[index].as_str()).collect();
        format!("{}\n", cells.join("  ").trim_end())
    };
    (0..columns.first().map_or(0, |column| column.0.len())).map(row).collect()
}

/// A bar that fills `fraction` of `width` characters, in steps of an eighth.
pub(crate) fn bar(fraction: f64, width: usize) -> String {
    let eighths = (fraction * (8 * width) as f64).round() as usize;
    "█".repeat(eighths / 8) + ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"][eighths % 8]
}
