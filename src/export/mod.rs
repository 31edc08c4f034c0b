//! Turns replays into data: JSON, CSV and record text.

mod json;
mod record_text;

pub(crate) use json::write_json;
pub(crate) use record_text::record_text;
