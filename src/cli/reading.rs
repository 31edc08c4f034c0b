//! The options of every command that reads games, and the run that they describe.

use std::fs;
use std::io::{self, IsTerminal};
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use anyhow::bail;
use encoding_rs::Encoding;

use super::console::Console;
use super::output;
use crate::engine::{RulesError, RulesText};
use crate::pipeline::{Event, Formats, Judged, Pipeline};
use crate::referee::{Detail, Options};
use crate::source::{self, FilePatterns, Input};

#[derive(clap::Args, Clone, Debug, Default)]
#[command(next_help_heading = "Reading")]
pub(super) struct ReadingArgs {
    /// Rules to apply after a game's own: a preset replaces them, settings change them
    #[arg(long, value_name = "TEXT", value_parser = parse_rules)]
    pub rules: Option<RulesText>,

    /// The files' encoding, such as windows-1250 [default: guessed]
    #[arg(long, value_name = "NAME", value_parser = parse_encoding)]
    pub encoding: Option<&'static Encoding>,

    /// How many threads to use; the output is the same for any number [default: one a core]
    #[arg(long, short, value_name = "N")]
    pub jobs: Option<NonZeroUsize>,
}

pub(super) fn parse_rules(text: &str) -> Result<RulesText, RulesError> {
    let rules: RulesText = text.parse()?;
    rules.check_applicable()?;
    Ok(rules)
}

fn parse_encoding(label: &str) -> Result<&'static Encoding, &'static str> {
    let known: Option<&Encoding> = Encoding::for_label_no_replacement(label.as_bytes());
    known.ok_or("known encodings include utf-8, utf-16le, utf-16be, windows-1250, windows-1252 and iso-8859-2")
}

/// Some paths, and how their games are to be read.
pub(super) struct Reading {
    pub pipeline: Pipeline,
    paths: Vec<PathBuf>,
    patterns: FilePatterns,
}

impl Reading {
    /// No path means standard input if that is a pipe or a file, and otherwise the current folder.
    pub fn new(paths: Vec<PathBuf>, args: &ReadingArgs, detail: Detail) -> anyhow::Result<Reading> {
        let referee: Options =
            Options { rules_override: args.rules.clone().unwrap_or_default(), detail, ..Options::default() };
        let pipeline: Pipeline = Pipeline {
            encoding: args.encoding,
            jobs: args.jobs.unwrap_or_else(|| std::thread::available_parallelism().unwrap_or(NonZeroUsize::MIN)),
            ..Pipeline::new(referee, Formats::default())
        };
        let fallback = || -> Vec<PathBuf> { vec![PathBuf::from(if is_stdin_fed() { "-" } else { "." })] };
        let paths: Vec<PathBuf> = if paths.is_empty() { fallback() } else { paths };
        Ok(Reading { pipeline, paths, patterns: FilePatterns::records()? })
    }

    pub fn inputs(&self) -> impl Iterator<Item = Result<Input, source::InputError>> + Send {
        source::find_inputs(&self.paths, &self.patterns)
    }

    /// Fails if writing to `output` would replace one of the inputs.
    pub fn refuse_as_output(&self, output: &Path) -> anyhow::Result<()> {
        let is_output = |input: Input| -> bool {
            match input {
                Input::File(path) => output::is_same_file(output, &path),
                Input::Stdin => output::is_same_file(output, Path::new("/dev/stdin")),
            }
        };
        if output.exists() && self.inputs().flatten().any(is_output) {
            bail!("{} is an input too; write to another file", output.display());
        }
        Ok(())
    }

    /// Runs the pipeline with a progress bar. It reports files that cannot be read, before `collect` hears of
    /// them, and fails the run if there is no file at all.
    pub fn run<P: Default + Send>(
        &self,
        console: &mut Console,
        digest: impl Fn(Judged<'_>, &mut P) + Sync,
        mut collect: impl FnMut(Event<P>, &mut Console) -> anyhow::Result<()>,
    ) -> anyhow::Result<()> {
        console.progress.begin(|| self.size());
        let mut is_empty: bool = true;
        self.pipeline.run(self.inputs(), digest, |event| {
            is_empty = false;
            match &event {
                Event::Part { bytes, .. } => console.progress.advance(*bytes),
                Event::Unreadable(error) => console.trouble(error),
                Event::FileEnd(_) => {}
            }
            collect(event, console)
        })?;
        console.progress.clear();
        if is_empty {
            let folders: Vec<String> = self.paths.iter().map(|path| format!("`{}`", path.display())).collect();
            console.say(format_args!(
                "error: no game was found: no file in {} fits {}",
                folders.join(", "),
                self.patterns
            ));
            console.fail();
        }
        Ok(())
    }

    /// The size of the paths, if they are all plain files.
    fn size(&self) -> Option<u64> {
        let size = |path: &PathBuf| fs::metadata(path).ok().filter(fs::Metadata::is_file).map(|file| file.len());
        self.paths.iter().map(size).sum()
    }
}

/// Whether standard input is a pipe or a file. In CI it is often neither that nor a terminal, but `/dev/null`.
#[cfg(unix)]
fn is_stdin_fed() -> bool {
    use std::os::fd::AsFd;
    use std::os::unix::fs::FileTypeExt;
    let kind = io::stdin().as_fd().try_clone_to_owned().and_then(|handle| fs::File::from(handle).metadata());
    !io::stdin().is_terminal() && kind.is_ok_and(|kind| !kind.file_type().is_char_device())
}

#[cfg(not(unix))]
fn is_stdin_fed() -> bool {
    !io::stdin().is_terminal()
}
