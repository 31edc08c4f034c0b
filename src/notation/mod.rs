//! The one parser of the record notation. It knows no rule of play.
//!
//! It reads validated UTF-8 as bytes and hands [`Item`]s with spans to a sink:
//! checking keeps the claims, formatting keeps the comments too.

mod item;
mod line;
mod lists;
mod names;
mod parser;
mod reader;
mod roll;
#[cfg(feature = "cli")]
mod split;
mod stage;
mod tag;
mod token;
mod turns;

pub(crate) use item::Item;
pub(crate) use parser::items;
pub(crate) use reader::NotationReader;
#[cfg(feature = "cli")]
pub(crate) use split::NotationSplitter;
pub(crate) use stage::holds_no_game;
pub(crate) use tag::{escape, tag_text, unescape};

/// For the message about text without a game.
pub(crate) const WHAT_A_RECORD_HAS: &str =
    "a record has tags like `[Red \"Ania\"]` or turns like `Red: 6:yard-1 3:1-4`";
