//! JUnit XML: a suite for each file, and a test for each game.
//!
//! A suite's counts come before its tests, so the tests are spooled until their file ends.

use std::cell::OnceCell;
use std::io::{self, Write};

use super::summary::Conclusion;
use super::{Report, ci};
use crate::diagnostic::FileDiagnostic;
use crate::io::spool::Spool;
use crate::text;
use crate::view;

#[derive(Default)]
pub(crate) struct JunitReport {
    suite: Suite,
    has_suites: bool,
}

#[derive(Default)]
struct Suite {
    /// The file's path, escaped.
    path: OnceCell<String>,
    cases: Spool,
    /// How many games have their test written.
    tests: u64,
    failures: u64,
    /// The test of the next game, once that has a diagnostic.
    open: Option<Case>,
}

#[derive(Default)]
struct Case {
    /// The code and the message of the first error.
    failure: Option<(&'static str, String)>,
    /// Every diagnostic, as `check` shows it to people.
    shown: String,
}

impl Suite {
    /// Writes the tests up to that of game `last`.
    fn write_through(&mut self, last: u64, file: &str) -> io::Result<()> {
        let path = self.path.get_or_init(|| escaped_path(file));
        while self.tests < last {
            self.tests += 1;
            write!(self.cases, "    {}", case_tag(&format!("game {}", self.tests), path))?;
            match self.open.take() {
                None => writeln!(self.cases, "/>")?,
                Some(Case { failure: None, shown }) => {
                    writeln!(self.cases, "><system-out>{}</system-out></testcase>", content(&shown))?;
                }
                Some(Case { failure: Some((code, message)), shown }) => {
                    self.failures += 1;
                    let (message, shown) = (attribute(&message), content(&shown));
                    writeln!(
                        self.cases,
                        r#"><failure type="{code}" message="{message}">{shown}</failure></testcase>"#
                    )?;
                }
            }
        }
        Ok(())
    }

    /// `cause` is why the file could not be read to its end, if it could not.
    fn finish(mut self, out: &mut dyn Write, file: &str, games: u64, cause: Option<&str>) -> io::Result<()> {
        self.write_through(games.max(self.tests + u64::from(self.open.is_some())), file)?;
        let errors = u64::from(cause.is_some());
        let (name, tests, failures) = (escaped_path(file), self.tests + errors, self.failures);
        writeln!(out, r#"  <testsuite name="{name}" tests="{tests}" failures="{failures}" errors="{errors}">"#)?;
        self.cases.drain_into(out)?;
        if let Some(cause) = cause {
            let (tag, cause) = (case_tag("reading the file", &name), attribute(cause));
            writeln!(out, r#"    {tag}><error type="unreadable" message="{cause}">{cause}</error></testcase>"#)?;
        }
        writeln!(out, "  </testsuite>")
    }
}

impl Report for JunitReport {
    fn begin(&mut self, out: &mut dyn Write) -> io::Result<()> {
        writeln!(out, "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites name=\"chinczyk\">")
    }

    fn entry(&mut self, _out: &mut dyn Write, entry: FileDiagnostic<'_>) -> io::Result<()> {
        self.suite.write_through(entry.game - 1, entry.file)?;
        let case = self.suite.open.get_or_insert_default();
        if entry.diagnostic.is_error() {
            case.failure.get_or_insert_with(|| (entry.diagnostic.code.name(), entry.diagnostic.message.clone()));
        }
        case.shown.extend([&view::render_diagnostic(entry, false), "\n"]);
        Ok(())
    }

    fn end_file(&mut self, out: &mut dyn Write, file: &str, games: u64) -> io::Result<()> {
        self.has_suites = true;
        std::mem::take(&mut self.suite).finish(out, file, games, None)
    }

    fn unreadable(&mut self, out: &mut dyn Write, file: &str, message: &str) -> io::Result<()> {
        self.has_suites = true;
        std::mem::take(&mut self.suite).finish(out, file, 0, Some(message))
    }

    fn finish(&mut self, out: &mut dyn Write, _: &Conclusion) -> io::Result<()> {
        if !self.has_suites {
            self.unreadable(out, ".", ci::NO_FILE)?;
        }
        writeln!(out, "</testsuites>")
    }
}

/// A test's tag, without its closing bracket.
fn case_tag(name: &str, path: &str) -> String {
    format!(r#"<testcase name="{name}" classname="{path}" file="{path}""#)
}

fn escaped_path(file: &str) -> String {
    attribute(&ci::repository_path(file))
}

/// Every character that XML forbids is one that is not printable.
fn attribute(text: &str) -> String {
    text::printable(text).replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}

fn content(text: &str) -> String {
    text.lines().map(attribute).collect::<Vec<_>>().join("\n")
}
