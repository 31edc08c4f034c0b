//! `chinczyk detect`

use std::io::{self, Write};
use std::path::PathBuf;

use encoding_rs::Encoding;

use crate::cli::console::Console;
use crate::cli::output::Output;
use crate::cli::reading::{ReadingArgs, ReadingPlan};
use crate::detect::{self, Detection, Outcome, Sample};
use crate::diagnostic::FileDiagnostic;
use crate::io::pipeline::Pipeline;
use crate::io::source::{Input, InputError, TextSource};
use crate::referee::Detail;
use crate::view;

const EXAMPLES: &str = r"Examples:
  chinczyk detect --rules ludo-stars games.csv > ours.toml
  chinczyk check --profile ours.toml games.csv
  my-ludo --games 1000 | chinczyk detect - > ours.toml

For console output it writes the patterns too. A profile that is begun by hand is completed:
  [patterns]
  events = ['(?<player>\w+) rolled (?<roll>\d)', 'from (?<from>\w+) to (?<to>\w+)']
  game_start = 'New game'

  chinczyk detect --profile patterns.toml console.log > ours.toml";

/// What is taken from a folder, unless a profile says.
const LIKELY_FILES: [&str; 7] = ["*.ludo", "*.ludo.txt", "*.csv", "*.tsv", "*.jsonl", "*.json", "*.log"];

/// Work out a log's columns, numbering and rules, and print them as a profile
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct DetectArgs {
    /// Files, folders, or - for standard input; only the first few megabytes are read
    #[arg(value_name = "PATH")]
    paths: Vec<PathBuf>,

    #[command(flatten)]
    reading: ReadingArgs,
}

pub(crate) fn run(args: DetectArgs, console: &mut Console) -> anyhow::Result<()> {
    let reading = ReadingPlan::new(args.paths, &args.reading, Detail::Diagnostics)?.or_files(&LIKELY_FILES)?;
    let sample = read_sample(&reading, console);
    if sample.is_empty() {
        if !console.has_error() {
            reading.report_no_files(console);
        }
        return Ok(());
    }
    let options = &reading.pipeline.reading;
    let detection = detect::detect(&sample, &options.profile, &options.referee.rules_override);
    if !detection.fits() {
        console.fail();
    }
    let mut out = Output::stdout();
    out.write_all(detection.toml.as_bytes())?;
    out.commit()?;
    explain(&detection, console);
    Ok(())
}

fn explain(detection: &Detection, console: &mut Console) {
    for cause in &detection.causes {
        let (file, game, diagnostic) = &cause.first;
        let rendered =
            view::render_diagnostic(FileDiagnostic { file, game: *game, diagnostic }, console.stderr_has_colour());
        console.show(&format!("{rendered}\n\n"));
    }
    let tally = &detection.tally;
    match detection.outcome {
        Outcome::Fits => {}
        Outcome::Differs { has_given_rules: true } => {
            console.say(format_args!("error: the log breaks the given rules: {tally}"));
        }
        Outcome::Differs { has_given_rules: false } => console.say(format_args!(
            "error: no rules explain every roll: at best {tally}. Each difference above is a house rule or a bug"
        )),
        Outcome::NotRead(what) => {
            console.say(format_args!("error: detect could not read this log: {}", what.in_words()));
            for what in &detection.unread {
                console.say(format_args!("  not read: {what}"));
            }
            console.say("hint: a profile can be written or mended by hand, and `chinczyk inspect` shows what it reads");
        }
    }
}

/// Reads inputs until the sample is full, and reports those that cannot be part of it.
fn read_sample(reading: &ReadingPlan, console: &mut Console) -> Sample {
    let Pipeline { reading: options, encoding, .. } = &reading.pipeline;
    let mut sample = Sample::new(options.from);
    for input in reading.inputs() {
        let Some(room) = sample.make_room() else {
            break;
        };
        let read = |input: Input| match read_head(&input, room, *encoding) {
            Ok(head) => Ok((input.name(), head)),
            Err(cause) => Err(InputError { name: input.name(), cause }),
        };
        match input.and_then(read) {
            Err(error) => console.error(error),
            Ok((name, (text, is_whole))) if sample.add(name.clone(), &text, is_whole, options) => {}
            Ok((name, _)) => {
                console.say(format_args!("note: {name} is left out, since its format is not that of the first file"));
            }
        }
    }
    sample
}

/// At least `room` bytes of an input, and whether that is all of it.
fn read_head(input: &Input, room: usize, encoding: Option<&'static Encoding>) -> io::Result<(String, bool)> {
    let mut source = TextSource::open(input, encoding)?;
    if source.is_binary() {
        return Err(io::Error::other("this is a binary file, not text"));
    }
    let (mut text, mut is_whole) = (String::new(), false);
    while !is_whole && text.len() < room {
        is_whole = !source.read_into(&mut text)?;
    }
    Ok((text, is_whole))
}
