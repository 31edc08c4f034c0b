//! Games as data. Each format has its writer beside its reader.

mod csv;
mod json;
mod read_back;

pub(crate) use csv::cell as csv_cell;
pub(crate) use csv::read::read_rows;
pub(crate) use csv::write::{csv_header, write_csv};
pub(crate) use json::JSON_VERSION;
pub(crate) use json::diagnostic::JsonDiagnostic;
#[cfg(feature = "analysis")]
pub(crate) use json::object::JsonObject;
pub(crate) use json::read::read_json;
pub(crate) use json::write::{json_tags, write_json};
