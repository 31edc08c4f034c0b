//! `chinczyk convert`

mod exporter;
mod writer;

use std::ffi::OsStr;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, bail, ensure};
use clap::ValueEnum;

use self::exporter::{ExportFormat, Exporter};
use self::writer::GameWriter;
use crate::archive::CopySearch;
use crate::cli::console::Console;
use crate::cli::output::{Output, cannot_write};
use crate::cli::picking::GamesArgs;
use crate::cli::reading::ReadingPlan;
use crate::language::{Language, say};
use crate::referee::JudgedGame;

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
    let exporter = Exporter {
        format: args.to,
        snapshots: args.snapshots,
        keeps_comments: !args.no_comments,
        keeps_text: args.keep_text,
    };
    let mut writer = GameWriter::begin(exporter, Output::to(args.output.as_deref())?.for_data(), args.split)?;
    let prepare = |game: JudgedGame<'_>, _: &_| exporter.prepare(game);
    reading.run_picked(console, prepare, |game, prepared, console| writer.add(game, prepared, console))?;
    writer.finish(console)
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
