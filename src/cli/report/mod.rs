//! Diagnostics for people and for CI. One stream of entries feeds every format.

mod causes;
mod ci;
pub(crate) mod coverage;
mod github;
mod gitlab;
mod human;
mod json;
mod json_elements;
mod junit;
mod sarif;
mod short;
mod summary;

use std::io::{self, Write};

pub(crate) use github::GithubReport;
pub(crate) use gitlab::GitlabReport;
pub(crate) use human::HumanReport;
pub(crate) use json::JsonReport;
pub(crate) use junit::JunitReport;
pub(crate) use sarif::SarifReport;
pub(crate) use short::{ShortReport, short_line};
pub(crate) use summary::{Conclusion, Summary};

use crate::diagnostic::FileDiagnostic;
use crate::text;

/// A format of report. It is written as the entries come, so that its memory does not grow with them.
pub(crate) trait Report {
    fn begin(&mut self, _out: &mut dyn Write) -> io::Result<()> {
        Ok(())
    }

    fn entry(&mut self, out: &mut dyn Write, entry: FileDiagnostic<'_>) -> io::Result<()>;

    /// Follows the entries of a file, which has this many games.
    fn end_file(&mut self, _out: &mut dyn Write, _file: &str, _games: u64) -> io::Result<()> {
        Ok(())
    }

    /// Takes the place of `end_file` if a file could not be read. The caller has said so on standard error.
    fn unreadable(&mut self, _out: &mut dyn Write, _file: &str, _message: &str) -> io::Result<()> {
        Ok(())
    }

    fn finish(&mut self, _out: &mut dyn Write, _conclusion: &Conclusion) -> io::Result<()> {
        Ok(())
    }
}

/// `file:line:column`
fn place(FileDiagnostic { file, diagnostic, .. }: FileDiagnostic<'_>) -> String {
    format!("{}:{}:{}", text::printable(file), diagnostic.line(), diagnostic.column())
}
