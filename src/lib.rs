//! A referee for recorded games of Ludo (Chińczyk, Mensch ärgere Dich nicht).
//!
//! [`check`] judges game records, and [`Game`] plays a game roll by roll. Both go by the same [`Rules`].
//! [`format`](format()) and [`fix`] rewrite a record. With `default-features = false` the crate is only this core.
//!
//! | Feature | Adds |
//! |---|---|
//! | `logs` | Other programs' logs (`check_log`, `Profile`, `detect`), and a verdict as JSON or CSV |
//! | `stats` | Players' figures and the dice audit (`Stats`) |
//! | `analysis` | Chances, luck and mistakes (`Analyzer`) |
//! | `render` | Diagnostics, boards and a scoresheet for people, in English or Polish (`render`). It builds for `wasm32` |
//! | `cli`, the default | All of them, and the command with its files, threads, compression and terminal |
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

// Features gate whole modules, so a partial build has shared code that it does not call. The full build finds dead code.
#![cfg_attr(not(feature = "cli"), allow(dead_code, unused_imports))]

#[cfg(feature = "analysis")]
mod analysis;
mod api;
#[cfg(all(feature = "render", feature = "stats"))]
mod app;
#[cfg(feature = "stats")]
mod archive;
#[cfg(feature = "cli")]
mod cli;
mod describe;
#[cfg(feature = "logs")]
mod detect;
mod diagnostic;
mod engine;
#[cfg(feature = "logs")]
mod export;
mod games;
#[cfg(feature = "cli")]
mod io;
mod language;
mod limits;
#[cfg(feature = "logs")]
mod logs;
mod notation;
mod record;
mod referee;
#[cfg(feature = "render")]
mod reference;
mod rewrite;
#[cfg(feature = "render")]
mod scoresheet;
mod seating;
#[cfg(any(feature = "analysis", test))]
mod simulate;
mod span;
#[cfg(feature = "logs")]
mod spreadsheet;
#[cfg(feature = "stats")]
mod stats;
mod text;
#[cfg(any(feature = "stats", feature = "render"))]
mod text_table;
#[cfg(feature = "render")]
mod view;

pub use api::*;
#[cfg(feature = "logs")]
pub use detect::Detection;
pub use diagnostic::{Code, Diagnostic, Fix, Severity};
pub use engine::{Die, Field, Pawn, Rules, RulesError, Seat, Status};
#[cfg(feature = "logs")]
pub use logs::{Profile, ProfileError};
pub use referee::Verdict;
pub use rewrite::RollStyle;

/// The entry points of the binary and the Python package. They are no part of the library's interface.
#[cfg(feature = "cli")]
#[doc(hidden)]
pub use cli::{embedded, run_command_line};

/// What the browser app in `web/` calls. It is no part of the library's interface.
#[cfg(all(feature = "render", feature = "stats"))]
#[doc(hidden)]
pub use app::App;
