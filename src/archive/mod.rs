//! Collections of games: matching players' names, finding copies, picking games and listing them.

mod fingerprint;
#[cfg(feature = "cli")]
pub(crate) mod listing;
mod names;
mod picker;
mod selection;

pub(crate) use fingerprint::Fingerprint;
pub(crate) use names::{PlayerNames, shown_name};
pub(crate) use picker::{FilterInput, Pick, PickOutcome, Picker};
pub(crate) use selection::{CopySearch, Selection, WantedTag};
