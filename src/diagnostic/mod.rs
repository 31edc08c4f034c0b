//! What is wrong with a game.
//!
//! Readers and the referee produce a [`Finding`], which is data. [`Narrator`] words it and places it
//! in its file, which makes it a [`Diagnostic`] that no longer needs the game.

mod code;
mod excerpt;
mod finding;
mod fix;
mod label;
mod located;
mod problem;
mod wording;

pub use code::{Code, Severity};
pub use fix::Fix;
pub use located::Diagnostic;

pub(crate) use excerpt::Excerpt;
pub(crate) use finding::{CauseRepair, EditReason, Finding, Hint, PossibleCause, RollScene, SlipKind, Suggestion};
pub(crate) use label::Label;
pub(crate) use located::{Cause, CauseEdit, FileDiagnostic, LabelledPawns};
pub(crate) use problem::{Breach, Contradiction, Misplaced, MissingPawn, Problem};
pub(crate) use wording::{LogNames, Narrator};
