//! A game as JSON.

mod bounded;
pub(super) mod diagnostic;
mod marks;
pub(super) mod object;
pub(super) mod read;
mod rolls;
pub(super) mod write;

/// The version of the JSON formats. Keys may be added without changing it.
pub(crate) const JSON_VERSION: u32 = 1;
