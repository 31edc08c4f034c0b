//! A JSON array that is never held in memory.

use std::io::{self, Write};

use serde::Serialize;

/// The elements of a JSON array, written as they come, one a line.
#[derive(Default)]
pub(super) struct JsonElements {
    has_any: bool,
}

impl JsonElements {
    pub fn write(&mut self, out: &mut dyn Write, element: &impl Serialize) -> io::Result<()> {
        out.write_all(if std::mem::replace(&mut self.has_any, true) { b",\n" } else { b"\n" })?;
        out.write_all(&serde_json::to_vec(element)?)
    }

    /// What closes the array.
    pub fn end(&self) -> &'static str {
        if self.has_any { "\n]" } else { "]" }
    }
}
