//! Games among many others: who is the same player, which is a copy, which are wanted, and a row for each.

mod fingerprint;
#[cfg(feature = "cli")]
pub(crate) mod listing;
mod names;
#[cfg(feature = "cli")]
mod picker;
#[cfg(feature = "cli")]
mod selection;

pub(crate) use fingerprint::Fingerprint;
pub(crate) use names::{PlayerNames, shown_name};
#[cfg(feature = "cli")]
pub(crate) use {
    picker::{FilterInput, Pick, PickOutcome, Picker},
    selection::{CopySearch, Selection, WantedTag},
};
