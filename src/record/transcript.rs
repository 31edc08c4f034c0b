//! The cells of a spreadsheet as the text of a record, with the way back to each cell.

use super::fault::ReadFault;
use super::roll::ValueSpans;
use super::set_up::PlayerClaim;
use crate::limits;
use crate::span::Span;

#[derive(Clone, Debug, Default)]
pub(crate) struct Transcript {
    pub text: String,
    /// How the rows name their players. No tag has to give these, even if they have several words.
    pub names: Vec<String>,
    /// The cells that have no place in a record, as spans of `text`.
    pub refused: Vec<(Span, ReadFault)>,
    /// The players that cells give with their colours.
    pub players: Vec<PlayerClaim>,
    pieces: Vec<Piece>,
}

/// Some of the text, and the cell that it stands for.
#[derive(Clone, Copy, Debug)]
struct Piece {
    span: Span,
    cell: Span,
    /// It is the move of the die in the piece before.
    is_move: bool,
}

impl Transcript {
    /// Adds text that stands for a cell.
    pub fn push_for(&mut self, text: &str, cell: Span) {
        let span = Span::new(self.text.len(), self.text.len() + text.len());
        self.pieces.push(Piece { span, cell, is_move: false });
        self.text += text;
    }

    /// Says that the last cell is the move of the die in the cell before.
    pub fn mark_move(&mut self) {
        if let Some(last) = self.pieces.last_mut() {
            last.is_move = true;
        }
    }

    /// Adds a cell that gets a diagnostic. The text has it as a comment, for the message to quote.
    pub fn refuse(&mut self, text: &str, cell: Span, fault: ReadFault) {
        if self.refused.len() <= limits::ERRORS_SHOWN {
            self.text += "# ";
            self.push_for(&text.replace(['\n', '\r'], " "), cell);
            self.refused.extend(self.pieces.last().map(|piece| (piece.span, fault)));
            self.text.push('\n');
        }
    }

    /// The place of the die of the roll at `span`, if its move has another cell.
    pub fn value_spans(&self, roll: Span) -> ValueSpans {
        let die = self.piece_at(roll.start()).filter(|piece| piece.span.end() < roll.end());
        ValueSpans { die: die.map(|piece| Span::new(roll.start(), piece.span.end())), ..ValueSpans::default() }
    }

    /// Where a span of the text is in the spreadsheet. A roll with a cell for its move is found in that cell.
    pub fn in_cells(&self, span: Span) -> Span {
        let (Some(first), Some(last)) =
            (self.piece_at(span.start()), self.piece_at(span.end().saturating_sub(1).max(span.start())))
        else {
            return Span::default();
        };
        let first = if last.is_move { last } else { first };
        let place = |piece: Piece, at: usize, otherwise: usize| match piece.span.len() == piece.cell.len() {
            true => piece.cell.start() + at.saturating_sub(piece.span.start()).min(piece.cell.len()),
            false => otherwise,
        };
        let start = place(first, span.start(), first.cell.start());
        Span::new(start, place(last, span.end(), last.cell.end()).max(start))
    }

    fn piece_at(&self, offset: usize) -> Option<Piece> {
        let index = self.pieces.partition_point(|piece| piece.span.start() <= offset);
        self.pieces.get(index.saturating_sub(1)).copied()
    }
}
