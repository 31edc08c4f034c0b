//! Pictures of a game: in the terminal, as SVG and as a page. They show what the referee computed.

mod layout;
mod looks;
mod point;
mod scene;
mod terminal;

pub(crate) use terminal::board_text;
