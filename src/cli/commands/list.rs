//! `chinczyk list`

use crate::archive::CopySearch;
use crate::archive::listing::{ListFormat, ListWriter, ListedGame};
use crate::cli::console::Console;
use crate::cli::output::Output;
use crate::cli::picking::GamesArgs;
use crate::referee::JudgedGame;

const EXAMPLES: &str = "\
Examples:
  chinczyk list club/
  chinczyk list club/ --player Ania --tag Round=2
  chinczyk list club/ --unique --format csv > results.csv";

/// Print a row for each game: its number, players, places and tags
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct ListArgs {
    /// The format to write
    #[arg(long, value_enum, value_name = "FORMAT", default_value_t)]
    format: ListFormat,
    #[command(flatten)]
    games: GamesArgs,
}

pub(crate) fn run(args: ListArgs, console: &mut Console) -> anyhow::Result<()> {
    let reading = args.games.plan(console.language, CopySearch::Originals)?;
    reading.refuse_stdout_as_input()?;
    let names = &reading.pipeline.selection.names;
    let mut out = Output::stdout().for_data();
    let mut list = ListWriter::new(args.format, console.language);
    let row_of =
        |game: JudgedGame<'_>, pick: &_| Some(ListedGame::new(game, game.verdict.replay.as_deref()?, pick, names));
    reading.run_picked(console, row_of, |game, row, console| {
        // The row says that a game is unfinished, and other warnings are for `check`.
        if !game.verdict.is_valid {
            console.diagnostics(game.judged());
        }
        out.clear_progress(console);
        Ok(row.map_or(Ok(()), |row| list.add(&mut out, row))?)
    })?;
    list.flush(&mut out)?;
    out.commit()
}
