//! Tests of the built binary, in one test program.
#![cfg(feature = "cli")]

mod harness;

mod conformance;
