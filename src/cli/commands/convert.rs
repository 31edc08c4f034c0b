//! `chinczyk convert`

mod exporter;

use std::ffi::OsStr;
use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, bail, ensure};
use clap::ValueEnum;

use self::exporter::{ExportFormat, Exporter};
use crate::archive::CopySearch;
use crate::cli::console::Console;
use crate::cli::output::{Output, cannot_write};
use crate::cli::picking::GamesArgs;
use crate::cli::reading::ReadingPlan;
use crate::language::{Language, say};
use crate::referee::JudgedGame;
use crate::rewrite::{self, OwnText};

const EXAMPLES: &str = "\
Examples:
  chinczyk convert --snapshots game.ludo
  chinczyk convert --to ludo --keep-text --winner Ania club/ -o ania.ludo
  chinczyk convert --to ludo --split games/ archive.ludo
  chinczyk convert --to csv archive.ludo.gz -o rolls.csv
  chinczyk convert --to csv --as-played --profile ours.toml buggy.log";

/// Print games as JSON, CSV or records
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct ConvertArgs {
    /// The format to write
    #[arg(long, value_enum, value_name = "FORMAT", default_value_t)]
    to: ExportFormat,

    /// In JSON, add to each roll its legal moves and the position after it
    #[arg(long)]
    snapshots: bool,

    /// Write to this file, all at once, instead of standard output
    #[arg(long, short, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Let --output replace a record or a log, and --split write into a folder that is not empty
    #[arg(long)]
    force: bool,
    /// With --to ludo, copy each game's own text, valid or not, in place of writing it in long style
    #[arg(long)]
    keep_text: bool,
    /// With --to ludo, write a file for each game into this folder, which has to be new or empty
    #[arg(long, value_name = "FOLDER", conflicts_with = "output")]
    split: Option<PathBuf>,
    /// Leave the comments out
    #[arg(long)]
    no_comments: bool,
    #[command(flatten)]
    games: GamesArgs,
}

pub(crate) fn run(args: ConvertArgs, console: &mut Console) -> anyhow::Result<()> {
    if args.snapshots && !matches!(args.to, ExportFormat::Json | ExportFormat::Jsonl) {
        bail!("`--snapshots` needs `--to json` or `--to jsonl`");
    }
    if (args.keep_text || args.split.is_some()) && args.to != ExportFormat::Ludo {
        bail!("`--keep-text` and `--split` need `--to ludo`");
    }
    let language = console.language;
    // JSON holds the diagnostics.
    let of_diagnostics = if args.to.takes_invalid_games() { console.machine_language } else { language };
    let mut reading = args.games.plan(of_diagnostics, CopySearch::None)?;
    reading.check_output(args.output.as_deref().unwrap_or(Path::new("-")), args.force, language)?;
    if let Some(folder) = &args.split {
        prepare_folder(folder, args.force, &reading, language)?;
    }
    reading.written_folder.clone_from(&args.split);
    warn_of_a_misleading_name(console, args.to, args.output.as_deref());
    let mut out = Output::to(args.output.as_deref())?.for_data();
    let exporter = Exporter { format: args.to, snapshots: args.snapshots, keeps_comments: !args.no_comments };
    let prepare = |game: JudgedGame<'_>, _: &_| {
        let replay = game.verdict.replay.as_deref().filter(|_| args.keep_text);
        let own = replay.and_then(|replay| OwnText::of(game, replay, exporter.keeps_comments));
        let text = own.as_ref().map(|own| own.text.clone().into_bytes()).or_else(|| exporter.prepare(game));
        (own, text)
    };
    let mut previous = None;
    exporter.begin(&mut out)?;
    reading.run_picked(console, prepare, |read, (own, text), console| {
        let game = read.judged();
        console.diagnostics(game);
        let Some(replay) = game.verdict.replay.as_deref() else { return Ok(()) };
        let write = |out: &mut Output| match &text {
            Some(text) => out.write_all(text),
            None => exporter.write(out, game),
        };
        if own.is_none() && !exporter.takes(game) {
            console.left_out(game);
            return Ok(());
        } else if args.to == ExportFormat::Csv && replay.rolls.is_empty() {
            console.remark(game, say!(language, "no-row", number = game.number));
            return Ok(());
        } else if let Some(folder) = &args.split {
            // With zeros in front, the files are read back in the order of their games.
            let mut file = Output::to(Some(&folder.join(format!("{:07}.ludo", read.pick.number))))?;
            write(&mut file)?;
            file.commit_file(None, console)?;
        } else {
            out.clear_progress(console);
            out.write_all(separator(previous.as_ref(), own.as_ref()).as_bytes())?;
            write(&mut out)?;
        }
        // A game's own text may have no tags, and then only a result ends the game before it.
        let result = if args.keep_text { rewrite::missing_result(replay) } else { String::new() };
        previous = Some(own.map_or(Previous::Exported { separator: result + args.to.separator() }, Previous::Own));
        Ok(())
    })?;
    exporter.end(&mut out)?;
    out.commit_file(previous.is_none().then(|| say!(language, "nothing-to-write")), console)
}

/// The game that was written last.
enum Previous {
    Own(OwnText),
    Exported { separator: String },
}

/// What has to be written before the next game. `next` is its own text, if that is kept.
fn separator(previous: Option<&Previous>, next: Option<&OwnText>) -> String {
    match previous {
        None => String::new(),
        Some(Previous::Exported { separator }) => separator.clone(),
        // A record in long style begins with a tag.
        Some(Previous::Own(own)) => own.separator_before(next.map_or("[Red \"\"]", |next| &next.text)),
    }
}

/// Makes the folder of `--split`. With `force` it may hold files already, but no input.
fn prepare_folder(folder: &Path, force: bool, plan: &ReadingPlan, language: Language) -> anyhow::Result<()> {
    fs::create_dir_all(folder).with_context(|| cannot_write(folder))?;
    if fs::read_dir(folder).with_context(|| cannot_write(folder))?.next().is_some() {
        ensure!(force, say!(language, "folder-not-empty", folder = folder.display().to_string()));
        if let Some(input) = plan.inputs().flatten().find(|input| input.is_in(folder)) {
            bail!(say!(language, "output-is-input", file = input.name()));
        }
    }
    Ok(())
}

/// A file's ending does not choose the format, though it may look as if it did.
fn warn_of_a_misleading_name(console: &mut Console, target: ExportFormat, output: Option<&Path>) {
    let ending = output.and_then(Path::extension).and_then(OsStr::to_str).unwrap_or_default();
    if ExportFormat::from_str(ending, true).is_ok_and(|named| named != target) {
        console.warn(say!(console.language, "other-format", ending));
    } else if matches!(ending, "gz" | "zst" | "zip" | "parquet" | "xlsx") {
        console.warn(say!(console.language, "plain-output", ending));
    }
}
