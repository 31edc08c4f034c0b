//! Reads other programs' logs, and our own exports, into the same claims as a record.
//!
//! A [scanner](scan) finds the events of one format, and a [`Cutter`](cutter::Cutter) parts them into games. Both
//! run as the file is read. On any thread, a game's events are then joined into [`Draft`]s, one a roll, which a
//! [`Dialect`] turns into claims.

mod claims;
mod columns;
mod cutter;
mod draft;
mod event;
mod exported;
mod fault;
mod fields;
mod format;
mod openspiel;
mod players;
mod profile;
mod scan;
mod splitter;
mod table;
#[cfg(test)]
mod tests;
mod value;

pub(crate) use claims::{Dialect, PawnIds, pawn_number};
pub(crate) use cutter::Shape;
pub(crate) use draft::{Draft, capture_claim, join};
pub(crate) use event::{Event, Part};
pub(crate) use exported::{CSV_COLUMNS, is_formula};
pub(crate) use fields::{Fields, Numbering};
pub(crate) use format::Format;
pub(crate) use players::{player_number, seat_labels};
pub(crate) use profile::Profile;
pub(crate) use scan::may_hold_events;
pub(crate) use splitter::LogSplitter;
pub(crate) use table::{Column, Table};
pub(crate) use value::{Escapes, Name, numbered_word, unlisted};
