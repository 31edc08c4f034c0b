//! Feeds the pipeline's events to a report, and counts them.

use std::io::{self, Write};

use crate::cli::console::Console;
use crate::cli::levels::Levels;
use crate::cli::output::Output;
use crate::cli::report::{Report, Summary};
use crate::diagnostic::{Diagnostic, FileDiagnostic};
use crate::io::pipeline::PipelineEvent;
use crate::referee::JudgedGame;

/// What some consecutive games of one file add to the report.
#[derive(Default)]
pub(super) struct Findings {
    file: String,
    summary: Summary,
    diagnostics: Vec<(u64, Diagnostic)>,
}

impl Findings {
    pub fn add(&mut self, game: JudgedGame<'_>, levels: &Levels) {
        self.summary.count_game(game.verdict);
        for diagnostic in &game.verdict.diagnostics {
            let Some(severity) = levels.severity(diagnostic.code) else {
                continue;
            };
            let diagnostic = Diagnostic { severity, ..diagnostic.clone() };
            *if diagnostic.is_error() { &mut self.summary.errors } else { &mut self.summary.warnings } += 1;
            self.summary.denied += u64::from(diagnostic.is_error() && diagnostic.code.severity() != severity);
            game.file.clone_into(&mut self.file);
            self.diagnostics.push((game.number, diagnostic));
        }
    }
}

pub(super) struct Reporting {
    report: Box<dyn Report>,
    out: Output,
    /// Whether `out` is shared with the progress bar and with messages, so that it must not lag behind them.
    flushes_eagerly: bool,
    total: Summary,
    of_file: Summary,
}

impl Reporting {
    pub fn begin(mut report: Box<dyn Report>, mut out: Output, is_stderr: bool) -> io::Result<Reporting> {
        report.begin(&mut out)?;
        let flushes_eagerly = is_stderr || out.is_terminal();
        Ok(Reporting { report, out, flushes_eagerly, total: Summary::default(), of_file: Summary::default() })
    }

    pub fn handle(&mut self, event: PipelineEvent<Findings>, console: &mut Console) -> anyhow::Result<()> {
        match event {
            PipelineEvent::Part { part, .. } => return Ok(self.add(&part, console)?),
            PipelineEvent::FileEnd(file) => {
                self.of_file.files = 1;
                self.report.end_file(&mut self.out, &file.input.name(), &self.of_file)?;
            }
            PipelineEvent::Unreadable(error) => {
                self.report.unreadable(&mut self.out, &error.name, &error.to_string())?
            }
        }
        self.total += std::mem::take(&mut self.of_file);
        Ok(())
    }

    fn add(&mut self, findings: &Findings, console: &mut Console) -> io::Result<()> {
        self.of_file += findings.summary;
        if findings.summary.errors > 0 {
            console.fail();
        }
        let must_flush = self.flushes_eagerly && !findings.diagnostics.is_empty();
        if must_flush {
            console.progress.clear();
        }
        for (game, diagnostic) in &findings.diagnostics {
            self.report.entry(&mut self.out, FileDiagnostic { file: &findings.file, game: *game, diagnostic })?;
        }
        if must_flush { self.out.flush() } else { Ok(()) }
    }

    pub fn finish(mut self) -> anyhow::Result<()> {
        self.report.finish(&mut self.out, &self.total)?;
        self.out.commit()
    }
}
