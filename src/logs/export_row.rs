//! The rows of our own CSV export. They are known by their columns, also after a data frame has made JSON of them.

use std::ops::Index;

use crate::span::Span;

macro_rules! export_columns {
    ($($variant:ident $name:literal)+) => {
        /// The columns that are read back.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub(crate) enum ExportColumn { $($variant),+ }

        const COLUMNS: &[(ExportColumn, &str)] = &[$((ExportColumn::$variant, $name)),+];
    };
}

// An export has at least those up to `rules`.
export_columns! {
    File "file" Game "game" Seat "seat" Roll "roll" Pawn "pawn" From "from_field" To "to_field" Captures "captures"
    Rules "rules" Index "index" Name "name" Rank "rank" Seats "seats" Start "start" Pips "pips" FromStep "from_step"
    ToStep "to_step" CapturedSeat "captured_seat" Stood "stood" Opinion "opinion" MarksBefore "marks_before"
    MarksAfter "marks_after" Stopped "stopped"
}

impl ExportColumn {
    pub fn name(self) -> &'static str {
        COLUMNS[self as usize].1
    }

    pub(super) fn named(name: &str) -> Option<ExportColumn> {
        COLUMNS.iter().find(|(_, known)| known.eq_ignore_ascii_case(name)).map(|&(column, _)| column)
    }
}

/// Whether a table with these columns is an export, in whatever order they stand.
pub(super) fn is_export(names: &[impl AsRef<str>]) -> bool {
    let required = &COLUMNS[..=ExportColumn::Rules as usize];
    required.iter().all(|(_, known)| names.iter().any(|name| known.eq_ignore_ascii_case(name.as_ref())))
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct ExportRow {
    pub span: Span,
    cells: [Option<Span>; COLUMNS.len()],
}

impl ExportRow {
    pub(super) fn new(span: Span) -> ExportRow {
        ExportRow { span, cells: [None; COLUMNS.len()] }
    }

    pub(super) fn set(&mut self, column: ExportColumn, value: Span) {
        self.cells[column as usize] = Some(value);
    }

    pub(super) fn moved_back(self, offset: usize) -> ExportRow {
        let cells = self.cells.map(|cell| cell.map(|value| value.moved_back(offset)));
        ExportRow { span: self.span.moved_back(offset), cells }
    }
}

/// A cell, which may be empty, unless the table lacks its column.
impl Index<ExportColumn> for ExportRow {
    type Output = Option<Span>;

    fn index(&self, column: ExportColumn) -> &Option<Span> {
        &self.cells[column as usize]
    }
}
