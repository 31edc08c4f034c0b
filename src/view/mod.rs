//! A game for people to look at: in the terminal, as SVG and as a page. Views show what the referee computed.

mod analysis_text;
mod annotated;
mod app_parts;
mod board_svg;
mod captions;
mod commentary;
mod labels;
mod layout;
mod overlay;
mod page;
mod pawns;
mod picture;
mod point;
mod scene;
mod seat_style;
mod snippet;
mod terminal;
#[cfg(test)]
mod tests;
mod text_fit;
mod timeline;

pub(crate) use analysis_text::analysis_text;
pub(crate) use annotated::annotated_record;
pub(crate) use app_parts::seat_json;
pub(crate) use captions::event_in_words;
pub(crate) use commentary::Commentary;
pub(crate) use page::{PIPS, page_html, write_page};
pub(crate) use picture::picture_svg;
pub(crate) use seat_style::player_in_words;
pub(crate) use snippet::{render_diagnostic, render_with_whole_edit};
pub(crate) use terminal::{Screen, Window, board_text};
pub(crate) use text_fit::wrapped;
pub(crate) use timeline::{Direction, JumpTarget, Timeline};
