//! Games as data. Each format has its writer beside its reader.

mod csv;
mod json;
mod read_back;

#[cfg(feature = "cli")]
pub(crate) use csv::cell as csv_cell;
pub(crate) use csv::read::read_rows;
pub(crate) use csv::write::{csv_header, write_csv};
#[cfg(any(feature = "stats", feature = "analysis"))]
pub(crate) use json::JSON_VERSION;
#[cfg(feature = "cli")]
pub(crate) use json::diagnostic::JsonDiagnostic;
pub(crate) use json::read::read_json;
#[cfg(feature = "cli")]
pub(crate) use json::write::JsonTags;
pub(crate) use json::write::write_json;
