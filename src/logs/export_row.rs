//! The rows of our own CSV export. They are known by their columns, also after a data frame has made JSON of them.

use std::ops::Index;

use crate::span::Span;

macro_rules! export_columns {
    ($($variant:ident $name:literal)+) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub(crate) enum ExportColumn { $($variant),+ }

        impl ExportColumn {
            const ALL: &[ExportColumn] = &[$(ExportColumn::$variant),+];
            /// The header, in the order in which it is written.
            pub const NAMES: &[&str] = &[$($name),+];
        }
    };
}

export_columns! {
    File "file" Game "game" Index "index" Turn "turn" Seat "seat" Name "name" Roll "roll" Pawn "pawn" From "from_field"
    To "to_field" FromStep "from_step" ToStep "to_step" Captures "captures" Choices "choices" Rank "rank" Rules "rules"
    Seats "seats" Start "start" SentBack "sent_back" Pips "pips" CapturedSeat "captured_seat"
    CapturedName "captured_name" Stood "stood" Opinion "opinion" MarksBefore "marks_before" MarksAfter "marks_after"
    Stopped "stopped"
}

impl ExportColumn {
    pub fn name(self) -> &'static str {
        ExportColumn::NAMES[self as usize]
    }

    pub(super) fn named(name: &str) -> Option<ExportColumn> {
        ExportColumn::ALL.iter().copied().find(|column| column.name().eq_ignore_ascii_case(name))
    }
}

/// Whether a table with these columns is an export, in whatever order they stand.
pub(super) fn is_export(names: &[impl AsRef<str>]) -> bool {
    use ExportColumn::{Captures, File, From, Game, Pawn, Roll, Rules, Seat, To};
    let has = |column: &ExportColumn| names.iter().any(|name| column.name().eq_ignore_ascii_case(name.as_ref()));
    [File, Game, Seat, Roll, Pawn, From, To, Captures, Rules].iter().all(has)
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct ExportRow {
    pub span: Span,
    cells: [Option<Span>; ExportColumn::ALL.len()],
}

impl ExportRow {
    pub(super) fn new(span: Span) -> ExportRow {
        ExportRow { span, cells: [None; ExportColumn::ALL.len()] }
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
