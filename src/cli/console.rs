//! Standard error, colour and the exit code.

use std::fmt;
use std::io::{self, ErrorKind, Write};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use anstream::AutoStream;
use anstream::stream::RawStream;
use clap::ColorChoice;

use super::progress::Progress;
use super::wrapping;
use super::{language, report};
use crate::diagnostic::{Diagnostic, FileDiagnostic};
use crate::language::{Language, say};
use crate::referee::{AsPlayed, JudgedGame};
use crate::text;

/// What a shell reports for a process that a closed pipe has killed.
const CLOSED_PIPE: u8 = 141;

/// The worst that has happened in a run. Its value is the exit code.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum RunOutcome {
    Passed = 0,
    Failed = 1,
    Error = 2,
}

/// Takes the place of standard error and of Ctrl-C when a command runs inside another program.
pub(super) struct Capture {
    pub stderr: String,
    pub is_cancelled: Arc<AtomicBool>,
}

pub(super) struct Console {
    outcome: RunOutcome,
    pub capture: Option<Capture>,
    pub progress: Progress,
    /// The language of output for people, and that of the formats for machines.
    pub language: Language,
    pub machine_language: Language,
    /// A hint that is printed after all other output, where it will be seen.
    pub final_hint: Option<String>,
    /// Whether a limit or an encoding error has left part of a file unread.
    pub has_unread_input: bool,
}

impl Console {
    pub fn new(colour: ColorChoice, chosen: Option<Language>) -> Console {
        match colour {
            ColorChoice::Auto => {}
            ColorChoice::Always => anstream::ColorChoice::Always.write_global(),
            ColorChoice::Never => anstream::ColorChoice::Never.write_global(),
        }
        Console {
            language: chosen.unwrap_or_else(language::of_environment),
            machine_language: chosen.unwrap_or_default(),
            outcome: RunOutcome::Passed,
            capture: None,
            progress: Progress::default(),
            final_hint: None,
            has_unread_input: false,
        }
    }

    pub fn stdout_has_colour(&self) -> bool {
        has_colour(&io::stdout())
    }

    pub fn stderr_has_colour(&self) -> bool {
        has_colour(&io::stderr())
    }

    pub fn is_cancelled(&self) -> bool {
        self.capture.as_ref().is_some_and(|capture| capture.is_cancelled.load(Ordering::Relaxed))
    }

    /// Makes the exit code at least 1: something that was checked did not pass.
    pub fn fail(&mut self) {
        self.outcome = self.outcome.max(RunOutcome::Failed);
    }

    /// Reports a usage error or a file that cannot be read or written, and makes the exit code 2.
    pub fn error(&mut self, message: impl fmt::Display) {
        self.outcome = RunOutcome::Error;
        self.fail_with(message);
    }

    /// Reports an error, and makes the exit code at least 1.
    pub fn fail_with(&mut self, message: impl fmt::Display) {
        self.fail();
        self.say(format_args!("{}: {message}", say!(self.language, "error")));
    }

    pub fn warn(&mut self, message: impl fmt::Display) {
        self.say(format_args!("{}: {message}", say!(self.language, "warning")));
    }

    pub fn has_error(&self) -> bool {
        self.outcome == RunOutcome::Error
    }

    /// Prints one line on standard error, with any control characters in it shown as signs.
    pub fn say(&mut self, message: impl fmt::Display) {
        self.show(&format!("{}\n", text::printable(&message.to_string())));
    }

    /// Prints text on standard error that is already safe for a terminal.
    pub fn show(&mut self, rendered: &str) {
        if let Some(capture) = &mut self.capture {
            capture.stderr += rendered;
        } else if !rendered.is_empty() {
            self.progress.clear();
            // A failure to write to standard error cannot be reported.
            io::stderr().write_all(wrapping::for_stderr(rendered).as_bytes()).ok();
        }
    }

    /// Prints a game's diagnostics, a line each, and fails the run if it is invalid. `check` has its reports instead.
    pub fn diagnostics(&mut self, game: JudgedGame<'_>) {
        let line = |diagnostic: &Diagnostic| {
            let entry = FileDiagnostic { file: game.file, game: game.number, diagnostic };
            report::short_line(entry, &diagnostic.severity.in_words(diagnostic.language))
        };
        self.show(&game.verdict.diagnostics.iter().map(line).collect::<String>());
        if let (Some(AsPlayed::Partial), Some(replay)) = (game.verdict.as_played, &game.verdict.replay) {
            self.remark(game, say!(self.language, "as-played-stops", number = game.number, rolls = replay.rolls.len()));
        }
        if !game.verdict.is_valid {
            self.fail();
        }
    }

    /// Prints a line about a game, after the name of its file.
    pub fn remark(&mut self, game: JudgedGame<'_>, remark: String) {
        self.say(format_args!("{}: {remark}", game.file));
    }

    /// Says that an invalid game is not in the output.
    pub fn left_out(&mut self, game: JudgedGame<'_>) {
        self.remark(game, say!(self.language, "left-out", number = game.number));
    }

    pub fn finish(&mut self, result: anyhow::Result<()>) -> u8 {
        self.progress.clear();
        let is_closed_pipe = |error: &anyhow::Error| {
            error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == ErrorKind::BrokenPipe)
        };
        match result {
            Err(error) if !is_closed_pipe(&error) => self.error(format_args!("{error:#}")),
            Err(_) if self.outcome == RunOutcome::Passed => return CLOSED_PIPE,
            Err(_) => {}
            Ok(()) if let Some(hint) = self.final_hint.take() => self.say(hint),
            Ok(()) => {}
        }
        self.outcome as u8
    }
}

fn has_colour(stream: &impl RawStream) -> bool {
    // The classic Windows console prints escape sequences as text, until this call switches them on.
    #[cfg(windows)]
    if stream.is_terminal() && !crossterm::ansi_support::supports_ansi() {
        return false;
    }
    AutoStream::choice(stream) != anstream::ColorChoice::Never
}
