//! One line for each diagnostic, for editors and `grep`.

use std::io::{self, Write};

use super::{Report, place};
use crate::diagnostic::{Diagnostic, FileDiagnostic};

pub(crate) struct ShortReport;

impl Report for ShortReport {
    fn entry(&mut self, out: &mut dyn Write, entry: FileDiagnostic<'_>) -> io::Result<()> {
        out.write_all(short_line(entry, entry.diagnostic.severity.name()).as_bytes())
    }
}

/// `file:line:column: error[code]: message`, with its line end.
pub(crate) fn short_line(entry: FileDiagnostic<'_>, severity: &str) -> String {
    let Diagnostic { code, message, .. } = entry.diagnostic;
    let advice = entry.diagnostic.sole_advice().map(|advice| format!(" ({advice})")).unwrap_or_default();
    format!("{}: {severity}[{code}]: {message}{advice}\n", place(entry))
}
