//! A game in the terminal. Colour only repeats what the characters say.

mod board;
mod canvas;
mod line;
mod screen;
#[cfg(test)]
mod tests;

pub(crate) use screen::{Screen, Window};

use self::board::{Scale, TextBoard};
use super::scene::BoardScene;
use crate::engine::{Play, Position, Rules};
use crate::seating::Seating;

/// The picture of one position, with the players' fields beside it. It ends with a line end.
pub(crate) fn board_text(
    seating: &Seating,
    rules: &Rules,
    position: &Position,
    last_play: Option<Play>,
    has_colour: bool,
) -> String {
    let board = TextBoard::new(seating, rules);
    let scene = BoardScene { last_play, ..BoardScene::of(*position) };
    let picture = board.draw(&scene, Scale::COMPACT, false).lines();
    let players = board.players(&scene, |_| line::StyledLine::default());
    line::side_by_side(picture, players).map(|line| line.render(has_colour)).collect()
}
