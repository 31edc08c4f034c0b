//! What is said with an error: its likely cause, the edit that would correct it, and the rules that would allow it.

pub(super) mod causes;
pub(super) mod certainty;
pub(super) mod circumstances;
mod completion;
pub(super) mod edits;
pub(super) mod explain;
mod likelihood;
pub(super) mod marks;
pub(super) mod misread;
pub(super) mod notes;
pub(super) mod other_rules;
pub(super) mod own_fields;
pub(super) mod reproduction;
pub(super) mod translation;
pub(super) mod unknown;
