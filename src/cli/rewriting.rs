//! What `fmt` and `check --fix` share: it gathers a file's new text, and then writes it, shows it or refuses to.

use std::fs::File;
use std::io::{self, Write};
use std::path::Path;

use encoding_rs::UTF_8;
use tempfile::NamedTempFile;

use super::console::Console;
use super::output::Output;
use super::wrapping;
use crate::games::ReadingOptions;
use crate::io::destination::Destination;
use crate::io::diff::Diff;
use crate::io::new_text::NewText;
use crate::io::pipeline::FileEnd;
use crate::io::source::{self, Input};
use crate::io::spool::Spool;
use crate::language::{Language, say};
use crate::referee::JudgedGame;
use crate::text;

/// What becomes of the new text.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Mode {
    /// It replaces the file, or goes to standard output in place of standard input.
    Write,
    /// It is only compared with the old.
    Compare,
    /// Its differences go to standard output.
    Diff,
}

/// How a file ended up.
pub(super) enum RewriteOutcome {
    /// It needs no change.
    Kept,
    /// It was changed, or in a mode that writes nothing it would be.
    Changed,
    /// It was standard input. This temporary file has a copy of what went to standard output.
    Piped(NamedTempFile),
    /// It stays as it was, and standard error says why.
    Refused,
}

/// The file that is being read.
#[derive(Default)]
struct Pending {
    new_text: NewText,
    diff: Diff,
    remarks: Spool,
    line_end: Option<&'static str>,
    is_changed: bool,
    is_other_format: bool,
    has_non_ascii: bool,
    failure: Option<io::Error>,
}

pub(super) struct Rewriting<'a> {
    mode: Mode,
    /// Whether a file that is not UTF-8 is rewritten even if its text stays the same.
    pub converts: bool,
    has_colour: bool,
    options: &'a ReadingOptions,
    file: Pending,
}

impl<'a> Rewriting<'a> {
    pub fn new(mode: Mode, options: &'a ReadingOptions, console: &Console) -> Rewriting<'a> {
        Rewriting { mode, converts: false, has_colour: console.stdout_has_colour(), options, file: Pending::default() }
    }

    /// Adds a game, with its new text if it has one. `remarks` are printable lines for standard error, which are shown
    /// only if the file is written.
    pub fn add(&mut self, game: JudgedGame<'_>, new: Option<String>, remarks: &str) {
        if !game.verdict.is_record() {
            self.file.is_other_format = true;
            return;
        }
        let new = new.filter(|new| new != game.text);
        self.file.is_changed |= new.is_some();
        self.file.has_non_ascii |= !game.text.is_ascii();
        self.file.diff.has_colour = self.has_colour;
        if self.file.failure.is_none() {
            self.file.failure = self.try_add(game.text, new, remarks).err();
        }
    }

    fn try_add(&mut self, old: &str, mut new: Option<String>, remarks: &str) -> io::Result<()> {
        let file = &mut self.file;
        match (text::first_line_end(old), file.line_end) {
            // A last game that is one unended line takes its line ends from the game before it.
            (None, Some(line_end)) => new = new.map(|new| new.replace('\n', line_end)),
            (own, _) => file.line_end = own,
        }
        match self.mode {
            Mode::Write => file.new_text.push(old, new.as_deref())?,
            Mode::Diff => file.diff.push(old, new.as_deref())?,
            Mode::Compare => {}
        }
        file.remarks.write_all(wrapping::for_stderr(remarks).as_bytes())
    }

    /// Forgets a file that could not be read to its end.
    pub fn abandon(&mut self) {
        self.file = Pending::default();
    }

    /// Writes or shows the file. It fails only if standard output does: any other error is reported, and the run goes on.
    pub fn end(&mut self, end: &FileEnd, console: &mut Console) -> anyhow::Result<RewriteOutcome> {
        let mut file = std::mem::take(&mut self.file);
        let (name, encoding) = (end.input.name(), end.storage.encoding);
        let is_piped = self.mode == Mode::Write && end.input == Input::Stdin;
        let is_converted =
            self.converts && encoding != UTF_8 && (file.has_non_ascii || !encoding.is_ascii_compatible());
        if !file.is_changed && !is_converted && !file.is_other_format && !is_piped {
            return Ok(RewriteOutcome::Kept);
        }
        let outcome =
            match (reason_not_to_write(end, file.is_other_format, console.language).or(file.failure), &end.input) {
                (Some(cause), _) => Err(cause),
                _ if self.mode != Mode::Write => Ok(RewriteOutcome::Changed),
                (None, Input::File(path)) => self.replace(file.new_text, path, end, console),
                (None, Input::Stdin) => NamedTempFile::new().and_then(|copy| {
                    file.new_text.save(copy.as_file(), copy.path(), end.storage, self.options)?;
                    Ok(RewriteOutcome::Piped(copy))
                }),
            };
        let outcome = outcome.unwrap_or_else(|cause| {
            console.error(say!(console.language, "cannot-rewrite", file = name, cause = cause.to_string()));
            RewriteOutcome::Refused
        });
        console.progress.clear();
        let mut out = Output::stdout();
        match &outcome {
            RewriteOutcome::Kept | RewriteOutcome::Refused => return Ok(outcome),
            RewriteOutcome::Changed if self.mode != Mode::Diff => {}
            RewriteOutcome::Changed if file.is_changed => file.diff.write(&mut out, &name)?,
            RewriteOutcome::Changed => console.say(say!(console.language, "would-convert", file = name)),
            RewriteOutcome::Piped(copy) => {
                out = out.for_data();
                io::copy(&mut File::open(copy)?, &mut out)?;
            }
        }
        out.commit()?;
        // A failure to write to standard error cannot be reported.
        file.remarks.drain_into(&mut io::stderr()).ok();
        Ok(outcome)
    }

    fn replace(&self, text: NewText, path: &Path, end: &FileEnd, console: &mut Console) -> io::Result<RewriteOutcome> {
        let Destination::File(target) = Destination::of(path)? else {
            return Err(io::Error::other(say!(console.language, "irregular-file")));
        };
        if source::is_already_utf8(end.storage.encoding, &end.input)? {
            return Err(io::Error::other(say!(console.language, "already-utf-8")));
        }
        let Some(warnings) = text.replace(&target, end.storage, self.options)? else {
            return Ok(RewriteOutcome::Kept);
        };
        for warning in warnings {
            console.warn(format_args!("{} {warning}", path.display()));
        }
        Ok(RewriteOutcome::Changed)
    }
}

/// Why writing a file back would lose something, if it would.
fn reason_not_to_write(end: &FileEnd, is_other_format: bool, language: Language) -> Option<io::Error> {
    let reason = if is_other_format {
        say!(language, "log-not-rewritten")
    } else if end.storage.is_compressed {
        say!(language, "compressed")
    } else if !end.is_whole {
        say!(language, "not-read-whole")
    } else {
        return None;
    };
    Some(io::Error::other(reason))
}
