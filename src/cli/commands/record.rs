//! `chinczyk record`

mod command;
mod existing;
mod feedback;
mod file;
mod players;
mod prompt;
mod set_up;

use std::path::PathBuf;

use anyhow::{Context, ensure};
use encoding_rs::Encoding;

use self::existing::ExistingRecord;
use self::prompt::Prompt;
use self::set_up::NewGame;
use crate::cli::console::Console;
use crate::cli::dialogue::Dialogue;
use crate::cli::reading::parse_encoding;
use crate::language::say;

const EXAMPLES: &str = "\
Examples:
  chinczyk record wigilia.ludo              Asks who plays, or goes on with the file's game
  chinczyk record game.ludo --players \"Red Ania, Green Bartek\" --rules madn
  chinczyk record game.ludo --players 4 < rolls.txt";

/// Note a game down at a prompt while it is played
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct RecordArgs {
    /// The record to write; if it exists, its last game is resumed or a new one is added
    #[arg(value_name = "FILE")]
    file: PathBuf,

    /// The encoding of a file that exists, such as windows-1250; the file is converted to UTF-8
    #[arg(long, value_name = "NAME", value_parser = parse_encoding)]
    encoding: Option<&'static Encoding>,

    #[command(flatten)]
    new_game: NewGame,
}

pub(crate) fn run(args: RecordArgs, console: &mut Console) -> anyhow::Result<()> {
    let language = console.language;
    ensure!(args.file.as_os_str() != "-", say!(language, "record-needs-file"));
    let existing = ExistingRecord::open(&args.file, args.encoding, language)
        .with_context(|| say!(language, "cannot-record", file = args.file.display().to_string()))?;
    match Prompt::open(existing, &args.new_game, Dialogue::on_stdout(console))? {
        Some(prompt) => prompt.run(),
        None => Ok(()),
    }
}
