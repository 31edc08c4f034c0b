//! Tests of the built binary, in one test program.
#![cfg(feature = "cli")]

mod harness;

mod analyze;
mod architecture;
mod archive;
mod check;
mod compatibility;
mod conformance;
mod console;
mod convert;
mod damaged;
mod detect;
mod diagnostics;
mod ecosystem;
mod engines;
mod exports;
mod faults;
mod fix;
mod fmt;
mod gate;
mod language;
mod library;
mod limits;
mod logs;
mod manual;
mod notation;
mod notes;
mod record;
mod recovery;
mod reference;
mod replay;
mod reports;
mod saved;
mod simulate;
mod spreadsheet;
mod standings;
mod states;
mod stats;
mod table;
mod tables;
mod terminal;
mod tournament;
mod toy;
mod windows;
