//! The options of every command that reads games, and the run that they describe.

use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::{fmt, fs, io};

use anyhow::{Context, bail, ensure};
use clap::ValueEnum;
use clap::builder::PossibleValue;
use encoding_rs::Encoding;

use super::console::Console;
use super::profile;
use crate::archive::{Pick, PickOutcome};
use crate::engine::{RulesError, RulesText};
use crate::games::ReadingOptions;
use crate::io::handle;
use crate::io::pipeline::{Event, Pipeline};
use crate::io::source::{self, FilePatterns, Input};
use crate::language::{Language, say};
use crate::logs::InputFormat;
use crate::referee::{Detail, JudgedGame};

#[derive(clap::Args, Clone, Debug, Default)]
#[command(next_help_heading = "Reading")]
pub(super) struct ReadingArgs {
    /// Rules to apply after a game's own: a preset replaces them, settings change them
    #[arg(long, value_name = "TEXT", value_parser = parse_rules)]
    pub rules: Option<RulesText>,

    /// A TOML file that says how to read a program's logs, as `detect` prints it
    #[arg(long, value_name = "FILE")]
    pub profile: Option<PathBuf>,

    /// Leave out of a folder the files and folders with this name or path: failing, 'old/*', '*-draft.ludo'
    #[arg(long, value_name = "GLOB")]
    pub exclude: Vec<String>,

    /// The files' format, which also picks them from a folder [default: known by their content]
    #[arg(long, value_enum, value_name = "FORMAT")]
    pub from: Option<InputFormat>,

    /// The files' encoding, such as windows-1250 [default: UTF-8, or what a byte-order mark says]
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

impl ValueEnum for InputFormat {
    fn value_variants<'a>() -> &'a [InputFormat] {
        &[InputFormat::Ludo, InputFormat::Csv, InputFormat::Json, InputFormat::Lines, InputFormat::Openspiel]
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(match self {
            InputFormat::Ludo => PossibleValue::new("ludo").help("A record"),
            InputFormat::Csv | InputFormat::Spreadsheet => {
                PossibleValue::new("csv").help("A spreadsheet, or a log with a header")
            }
            InputFormat::Json => {
                PossibleValue::new("json").alias("jsonl").help("JSON Lines or an array, of events or of games")
            }
            InputFormat::Lines => PossibleValue::new("lines").help("Any text, read with a profile's patterns"),
            InputFormat::Openspiel => {
                PossibleValue::new("openspiel").help("A playthrough, a state or a history of OpenSpiel's maedn")
            }
        })
    }
}

pub(super) fn parse_encoding(label: &str) -> Result<&'static Encoding, &'static str> {
    let known = Encoding::for_label_no_replacement(label.as_bytes());
    known.ok_or("known encodings include utf-8, utf-16le, utf-16be, windows-1250, windows-1252 and iso-8859-2")
}

/// The error that a handler returns to end the reading early. It does not fail the run.
#[derive(Debug)]
pub(super) struct StopReading;

impl StopReading {
    pub fn ignore(error: anyhow::Error) -> anyhow::Result<()> {
        if error.is::<StopReading>() { Ok(()) } else { Err(error) }
    }
}

impl fmt::Display for StopReading {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("no further game is wanted")
    }
}

/// Some paths, and how their games are to be read.
pub(super) struct ReadingPlan {
    pub pipeline: Pipeline,
    paths: Vec<PathBuf>,
    patterns: FilePatterns,
    excluded: FilePatterns,
    pub profile_path: Option<PathBuf>,
    /// A folder that is being written, whose files a search must not find.
    pub written_folder: Option<PathBuf>,
}

impl ReadingPlan {
    /// No path means standard input if that is a pipe or a file, and otherwise the current folder.
    pub fn new(paths: Vec<PathBuf>, args: &ReadingArgs, detail: Detail) -> anyhow::Result<ReadingPlan> {
        let rules_override = args.rules.clone().unwrap_or_default();
        let profile =
            args.profile.as_deref().map(|path| profile::load(path, &rules_override)).transpose()?.unwrap_or_default();
        if args.from == Some(InputFormat::Lines) && profile.patterns.events.is_empty() {
            bail!("`--from lines` needs a `--profile` that has `events` under `[patterns]`");
        }
        let patterns = if profile.files.is_empty() {
            FilePatterns::new(args.from.unwrap_or(InputFormat::Ludo).files())
        } else {
            FilePatterns::new(&profile.files)
        }?;
        let excluded: Vec<_> =
            args.exclude.iter().map(|glob| glob.trim_start_matches("./").trim_end_matches('/')).collect();
        let excluded = FilePatterns::new(&excluded).context("`--exclude` cannot be read")?;
        let pipeline = Pipeline {
            encoding: args.encoding,
            jobs: args.jobs.unwrap_or_else(|| std::thread::available_parallelism().unwrap_or(NonZeroUsize::MIN)),
            ..Pipeline::new(ReadingOptions { from: args.from, ..ReadingOptions::new(profile, rules_override, detail) })
        };
        let fallback = || vec![PathBuf::from(if handle::is_stdin_redirected() { "-" } else { "." })];
        let paths = if paths.is_empty() { fallback() } else { paths };
        Ok(ReadingPlan {
            pipeline,
            paths,
            patterns,
            excluded,
            profile_path: args.profile.clone(),
            written_folder: None,
        })
    }

    /// Sets the language of the diagnostics.
    pub fn with_language(mut self, language: Language) -> ReadingPlan {
        self.pipeline.reading.referee.language = language;
        self
    }

    /// Takes these files from a folder, unless a profile or `--from` names others.
    pub fn or_files(mut self, patterns: &[&str]) -> anyhow::Result<ReadingPlan> {
        if self.pipeline.reading.profile.files.is_empty() && self.pipeline.reading.from.is_none() {
            self.patterns = FilePatterns::new(patterns)?;
        }
        Ok(self)
    }

    pub fn inputs(&self) -> impl Iterator<Item = Result<Input, source::InputError>> + Send {
        let found = source::find_inputs(&self.paths, &self.patterns, &self.excluded);
        found.filter(|input| match (input, &self.written_folder) {
            (Ok(input), Some(folder)) => !input.is_in(folder),
            _ => true,
        })
    }

    /// Like [`Pipeline::run`], with a progress bar. It reports each file that cannot be read, and fails the run if there
    /// is no file at all.
    pub fn run<T: Send>(
        &self,
        console: &mut Console,
        prepare: impl Fn(JudgedGame<'_>, &Pick) -> T + Sync,
        mut handle: impl FnMut(Event<T>, &mut Console) -> anyhow::Result<()>,
    ) -> anyhow::Result<()> {
        if console.capture.is_none() {
            console.progress.begin(|| self.size());
        }
        let mut has_files = false;
        let outcome = self.pipeline.run(self.inputs(), prepare, |event| {
            ensure!(!console.is_cancelled(), "the run was cancelled");
            has_files = true;
            match &event {
                Event::Game(game, _) => {
                    console.progress.advance(game.text_len);
                    let wants_hint = self.profile_path.is_none() && game.pick.outcome != PickOutcome::Skipped;
                    if wants_hint && console.final_hint.is_none() {
                        console.final_hint = profile::hint(game.judged(), console.language);
                    }
                }
                Event::FileEnd(file) => console.has_unread_input |= !file.is_whole,
                Event::Unreadable(error) => console.error(unreadable(error, console.language)),
            }
            handle(event, console)
        });
        outcome.or_else(StopReading::ignore)?;
        console.progress.clear();
        if !has_files {
            self.report_no_files(console);
        }
        Ok(())
    }

    /// Fails the run because the folders hold no file to read.
    pub fn report_no_files(&self, console: &mut Console) {
        let folders: Vec<String> = self.paths.iter().map(|path| format!("`{}`", path.display())).collect();
        let (language, folders, patterns) = (console.language, folders.join(", "), self.patterns.to_string());
        console.fail_with(say!(language, "no-files", folders, patterns));
    }

    /// The size of the paths, if they are all plain files.
    fn size(&self) -> Option<u64> {
        let size = |path: &PathBuf| fs::metadata(path).ok().filter(fs::Metadata::is_file).map(|file| file.len());
        self.paths.iter().map(size).sum()
    }
}

/// Why a file cannot be read. The system's messages are English, so the commonest are translated.
fn unreadable(error: &source::InputError, language: Language) -> String {
    let cause = match error.cause.kind() {
        _ if language == Language::English => return error.to_string(),
        io::ErrorKind::NotFound => say!(language, "not-found"),
        io::ErrorKind::PermissionDenied => say!(language, "permission-denied"),
        _ => error.cause.to_string(),
    };
    say!(language, "cannot-read-file", cause, file = error.name)
}
