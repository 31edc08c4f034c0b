//! Tests of the built binary, in one test program.
#![cfg(feature = "cli")]

mod harness;

mod conformance;
mod detect;
mod ecosystem;
mod exports;
mod fix;
mod fmt;
mod logs;
mod record;
mod reference;
mod replay;
mod reports;
mod stats;
