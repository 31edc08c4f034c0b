//! The question which pawn has moved, and its answers.

use crate::engine::{Die, GameState, LegalMoves, PawnMove, Play, Seat};
use crate::language::{Language, say};
use crate::notation;

/// A roll that does not say which of its legal moves was made.
pub(crate) struct PawnQuestion {
    pub seat: Seat,
    pub die: Die,
    pub moves: LegalMoves,
    /// The roll stands though its player was not due.
    pub is_out_of_turn: bool,
}

impl PawnQuestion {
    /// Each move is labelled as in short style, such as `a` or `y`, so the question also teaches that style.
    pub fn question(&self, state: &GameState, language: Language) -> String {
        let offer = |&made: &PawnMove| {
            let (board, play) = (state.board(), Play { seat: self.seat, die: Some(self.die), made: Some(made) });
            let short = notation::short_style(board, state.position(), play, self.moves.len());
            let meaning = if made.is_backward(board) {
                say!(language, "pawn-back")
            } else {
                notation::Vocabulary::from(language).rolls(notation::long_move(board, made).to_string())
            };
            format!("{}) {meaning}", short[1..].trim_start_matches(':'))
        };
        let pass = state.may_pass(self.seat, self.die).then(|| format!("-) {}", say!(language, "pawn-none")));
        format!(
            "{}  {} ",
            say!(language, "which-pawn"),
            self.moves.iter().rev().map(offer).chain(pass).collect::<Vec<String>>().join("  ")
        )
    }
}
