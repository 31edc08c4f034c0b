//! Reads other programs' logs into the same claims as a record, as a [`Profile`] says.
//!
//! A scanner finds the rows or the matches of one format, and makes an [`Event`] of each. The splitter groups the
//! events into games as the file is read. On any thread, a game's events are then joined into [`LoggedRoll`]s, whose
//! values become the claims of a record.

mod event;
mod export_row;
mod format;
mod game;
mod list;
mod part;
mod profile;
mod prose;
mod scan;
mod splitter;
mod tagged;
pub(crate) mod value;
mod visible;
mod word_cache;
pub(crate) mod words;

pub(crate) use event::Event;
pub(crate) use export_row::{ExportColumn, ExportRow};
pub(crate) use format::InputFormat;
pub(crate) use game::contract::check_contract;
pub(crate) use game::join::join;
pub(crate) use game::logged::{LoggedGame, LoggedRoll, LoggedStatement};
pub(crate) use game::openspiel::{OPENSPIEL_SEATINGS, read_openspiel};
pub(crate) use game::positions::PositionLists;
pub(crate) use game::rolls::{RollReader, push_faulty, refuse};
pub(crate) use part::{Cue, Group, Menu, Part, Statement};
pub use profile::Profile;
pub(crate) use profile::columns::{ColumnName, Columns};
pub(crate) use profile::dialect::{Dialect, GameOption, PawnIds, pawn_number, seat_labels, seat_number};
pub(crate) use profile::fields::{FieldNumbering, Numbering};
pub(crate) use profile::habits::Habits;
pub use profile::parse::ProfileError;
pub(crate) use scan::LogScan;
pub(crate) use scan::csv::cells::split_row;
pub(crate) use scan::json::die_keys;
pub(crate) use scan::patterns::LineScanner;
pub(crate) use scan::raw_table::RawTable;
pub(crate) use splitter::{GameEvents, GameShape};
pub(crate) use value::{Escapes, LoggedName, capture_claim, numbered_word};
pub(crate) use visible::{VisibleLine, is_redrawn};
pub(crate) use word_cache::WordCache;
