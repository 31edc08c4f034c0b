//! Turns replays into data: JSON, CSV and record text.

mod csv;
mod json;
mod record_text;

pub(crate) use csv::{csv_header, write_csv};
pub(crate) use json::write_json;
pub(crate) use record_text::{record_text, set_up_tags};
