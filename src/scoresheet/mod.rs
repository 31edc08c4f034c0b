//! A game that is being noted down: its text, and what may be added next.
//!
//! All that is known of the game follows from its text, so a game that was resumed is no different from one that was
//! never broken off. After every change the referee reads the whole text again.

pub(crate) mod choice;
pub(crate) mod outline;
pub(crate) mod refusal;
pub(crate) mod sheet;
pub(crate) mod typed;
