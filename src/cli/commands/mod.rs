//! One file for each command.

pub(super) mod analyze;
pub(super) mod check;
pub(super) mod completions;
pub(super) mod convert;
pub(super) mod detect;
pub(super) mod explain;
pub(super) mod fmt;
pub(super) mod inspect;
pub(super) mod list;
pub(super) mod man;
pub(super) mod record;
pub(super) mod replay;
pub(super) mod rules;
pub(super) mod schema;
pub(super) mod simulate;
pub(super) mod stats;
