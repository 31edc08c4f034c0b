//! Tests of the built binary, in one test program.
#![cfg(feature = "cli")]

mod harness;

mod architecture;
mod check;
mod conformance;
mod convert;
mod detect;
mod diagnostics;
mod ecosystem;
mod exports;
mod faults;
mod fix;
mod fmt;
mod limits;
mod logs;
mod notation;
mod record;
mod recovery;
mod reference;
mod replay;
mod reports;
mod saved;
mod simulate;
mod stats;
