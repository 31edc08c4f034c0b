//! A referee for recorded games of Ludo (Chińczyk, Mensch ärgere Dich nicht).
//!
//! [`check`] judges game records, and [`Game`] plays a game roll by roll. Both go by the same [`Rules`].
//! With `default-features = false` the crate is only this core, without files, threads or a terminal.
//!
//! # Check a record
//!
//! ```
//! use chinczyk::Code;
//!
//! let verdict = chinczyk::check("Red: 6:yard-1 3:1-5").next().unwrap();
//! assert!(!verdict.is_valid());
//!
//! let error = &verdict.diagnostics()[0];
//! assert_eq!((error.code(), error.line(), error.column()), (Code::WrongDistance, 1, 15));
//! ```
//!
//! # Check your own engine's games in a unit test
//!
//! Have the engine print each roll as `Player: die:from-to`, or `Player: die:-` if nothing moved.
//!
//! ```
//! # fn play_a_game_with_my_engine() -> Vec<(&'static str, u8, Option<(&'static str, &'static str)>)> {
//! #     vec![("Red", 3, Some(("1", "4"))), ("Blue", 6, Some(("11", "17"))), ("Blue", 2, Some(("17", "19")))]
//! # }
//! let mut record = String::from("[Rules \"madn\"]\n");
//! for (player, die, moved) in play_a_game_with_my_engine() {
//!     record += &match moved {
//!         Some((from, to)) => format!("{player}: {die}:{from}-{to}\n"),
//!         None => format!("{player}: {die}:-\n"),
//!     };
//! }
//! for verdict in chinczyk::check(&record) {
//!     let complaints: Vec<String> = verdict.diagnostics().iter().map(ToString::to_string).collect();
//!     assert!(verdict.is_valid(), "{}", complaints.join("\n"));
//! }
//! ```
//!
//! To compare legal moves with your own at every roll, play along on a [`Game`].

// The core serves the command too, and a build without it leaves those parts unused.
#![cfg_attr(not(feature = "cli"), allow(dead_code, unused_imports))]

mod api;
mod diagnostic;
mod engine;
mod limits;
mod notation;
mod record;
mod referee;
mod span;
mod text;

#[cfg(feature = "cli")]
mod atomic_file;
#[cfg(feature = "cli")]
mod cli;
#[cfg(feature = "cli")]
mod detect;
#[cfg(feature = "cli")]
mod export;
#[cfg(feature = "cli")]
mod logs;
#[cfg(feature = "cli")]
mod pipeline;
#[cfg(feature = "cli")]
mod reference;
#[cfg(feature = "cli")]
mod report;
#[cfg(feature = "cli")]
mod rewrite;
#[cfg(feature = "cli")]
mod scoresheet;
#[cfg(feature = "cli")]
mod simulate;
#[cfg(feature = "cli")]
mod source;
#[cfg(feature = "cli")]
mod spool;
#[cfg(feature = "cli")]
mod stats;
#[cfg(feature = "cli")]
mod view;

pub use api::{Game, GameError, Move, check, check_with};
pub use diagnostic::{Code, Diagnostic, Severity};
pub use engine::{Die, Field, Pawn, Rules, RulesError, Seat, Status};
pub use referee::Verdict;

/// The binary's entry point. It is no part of the library's interface.
#[cfg(feature = "cli")]
#[doc(hidden)]
pub use cli::run_command_line;
