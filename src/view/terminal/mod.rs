//! A game in the terminal. Colour only repeats what the characters say.

mod board;
mod canvas;
mod line;

use self::board::{Scale, TextBoard};
use self::line::{Line, PLAIN};
use super::looks::Look;
use super::scene::Scene;
use crate::engine::{Move, Position, Rules, Seat, Seating};
use crate::text;

/// The columns between the board and the text beside it.
const GAP: usize = 3;

/// The picture of one position, with the players' fields beside it. It ends with a line end.
pub(crate) fn board_text(
    seating: &Seating,
    rules: &Rules,
    position: &Position,
    last_move: Option<Move>,
    has_colour: bool,
) -> String {
    let board: TextBoard<'_> = TextBoard::new(seating, rules);
    let picture: Vec<Line> = board.draw(&Scene { position: *position, last_move }, Scale::COMPACT, false).lines();
    let player = |seat: Seat| -> [Line; 2] {
        let Look { hue, mark } = board.looks[seat];
        let name: &str = seating.name(seat).unwrap_or(seating.label(seat));
        let fields: Vec<String> = position.fields(rules.board(), seat).map(|field| field.to_string()).collect();
        [
            Line::of(&format!("({mark})"), hue.paint()).and(&format!(" {}", text::abridged(name)), PLAIN),
            Line::of(&format!("    {}", fields.join(" ")), PLAIN),
        ]
    };
    line::to_text(&line::side_by_side(picture, seating.players.iter().flat_map(player).collect(), GAP), has_colour)
}
