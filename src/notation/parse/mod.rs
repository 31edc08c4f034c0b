//! The grammar. It reads validated UTF-8 as bytes, and hands items with spans to a sink.
//!
//! ```text
//! game    = title* tag* opening* (turn | check)* result*          game.rs, stage.rs
//! tag     = "[" name quote value quote "]"                        tag.rs
//! opening = "Opening:" (name ":"? (number ("+" number)?))+        lists.rs
//! result  = "Result:" ("*" | (ordinal? name)+ "!stopped"?)        lists.rs
//! turn    = ordinal? name ":"? (marked | "?" | "!left")+          turns.rs, dashes.rs
//! check   = "!gap"? "Position:" (name field*)+                    position.rs
//! marked  = roll opinion? "!stood"?                               mark.rs
//! roll    = dash | number ":" long-style | number short-style     roll.rs
//! ```
//!
//! The rules are nom parsers that only recognise. `GameParser` applies them, hands on what they found, and reads on
//! after a fault.

mod dashes;
pub(super) mod first_turn;
mod game;
pub(super) mod glued;
pub(super) mod item;
pub(super) mod line;
mod lists;
pub(super) mod mark;
mod names;
mod plain;
mod position;
pub(super) mod roll;
pub(super) mod stage;
pub(super) mod tag;
pub(super) mod token;
mod turns;

pub(crate) use game::{for_each_item, parse_game};
