//! Workflow commands, which GitHub Actions shows as annotations beside the lines at fault.

use std::io::{self, Write};

use super::summary::Conclusion;
use super::{Report, ci, place};
use crate::diagnostic::{Diagnostic, FileDiagnostic, Label};
use crate::language::Language;
use crate::text;

pub(crate) struct GithubReport(pub Language);

impl Report for GithubReport {
    fn entry(&mut self, out: &mut dyn Write, entry: FileDiagnostic<'_>) -> io::Result<()> {
        let Diagnostic { severity, code, at: Label { start, end, .. }, .. } = entry.diagnostic;
        let file = property(&ci::repository_path(entry.file));
        write!(out, "::{severity} file={file},line={},endLine={}", start.line, end.line)?;
        // The runner drops columns that span lines.
        if start.line == end.line {
            write!(out, ",col={},endColumn={}", start.column, end.column)?;
        }
        // The job's log shows only the message, so that names the place too.
        writeln!(out, ",title={code}::{}", data(&format!("{}: {}", place(entry), ci::full_message(entry.diagnostic))))
    }

    fn unreadable(&mut self, out: &mut dyn Write, file: &str, message: &str) -> io::Result<()> {
        writeln!(out, "::error file={}::{}", property(&ci::repository_path(file)), data(&text::printable(message)))
    }

    /// A step shows only its first ten errors as annotations, so the log says how many there are.
    fn finish(&mut self, out: &mut dyn Write, conclusion: &Conclusion) -> io::Result<()> {
        writeln!(out, "{}", conclusion.in_words(self.0))
    }
}

fn data(text: &str) -> String {
    text::printable(&text.replace('%', "%25").replace('\r', "%0D").replace('\n', "%0A")).into_owned()
}

fn property(text: &str) -> String {
    data(text).replace(':', "%3A").replace(',', "%2C")
}
