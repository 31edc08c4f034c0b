//! The command line: one file for each command, and the few that they share.

mod analyst;
mod commands;
mod console;
mod dialogue;
pub mod embedded;
mod language;
mod levels;
mod line_filter;
mod output;
mod overwrite;
mod picking;
mod profile;
mod progress;
mod reading;
mod report;
mod rewriting;
mod wrapping;

use std::ffi::OsString;
use std::io::{self, Write};

use anyhow::Context;
use clap::{ColorChoice, Parser, Subcommand};

use self::commands::{
    analyze, check, completions, convert, detect, explain, fmt, inspect, list, man, record, replay, rules, schema,
    simulate, stats,
};
use self::console::Console;
use crate::language::Language;

const EXAMPLES: &str = "\
Examples:
  chinczyk check game.ludo                  Validate a record
  chinczyk convert --to jsonl games/        Print each game as a line of JSON
  chinczyk detect log.csv > ours.toml       Work out how a program's log is to be read
  chinczyk replay game.ludo                 Step through a game on the board

Exit codes:
  0  all is valid
  1  an invalid game, no game at all, or another check that failed
  2  a usage error, or a file that cannot be read or written";

/// A referee for recorded games of Ludo (Chińczyk, Mensch ärgere Dich nicht)
#[derive(Parser)]
#[command(name = "chinczyk", bin_name = "chinczyk", version, after_help = EXAMPLES, max_term_width = 110)]
struct Cli {
    #[command(subcommand)]
    command: Command,

    /// When to use colour; `auto` means on a terminal, unless NO_COLOR is set
    #[arg(long, global = true, value_name = "WHEN", default_value = "auto", display_order = 100)]
    color: ColorChoice,

    /// The language of messages [default: CHINCZYK_LANG, or else the locale; English in formats for machines]
    #[arg(long, global = true, value_name = "LANG", ignore_case = true, display_order = 100)]
    lang: Option<Language>,
}

#[derive(Subcommand)]
enum Command {
    Check(check::CheckArgs),
    Convert(convert::ConvertArgs),
    Fmt(fmt::FmtArgs),
    Detect(detect::DetectArgs),
    Inspect(inspect::InspectArgs),
    Replay(replay::ReplayArgs),
    Record(record::RecordArgs),
    List(list::ListArgs),
    Stats(stats::StatsArgs),
    #[command(alias = "analyse")]
    Analyze(analyze::AnalyzeArgs),
    Simulate(simulate::SimulateArgs),
    Rules(rules::RulesArgs),
    Explain(explain::ExplainArgs),
    Schema(schema::SchemaArgs),
    Completions(completions::CompletionsArgs),
    Man(man::ManArgs),
}

impl Command {
    fn run(self, console: &mut Console) -> anyhow::Result<()> {
        match self {
            Command::Check(args) => check::run(args, console),
            Command::Convert(args) => convert::run(args, console),
            Command::Fmt(args) => fmt::run(args, console),
            Command::Detect(args) => detect::run(args, console),
            Command::Inspect(args) => inspect::run(args, console),
            Command::Replay(args) => replay::run(args, console),
            Command::Record(args) => record::run(args, console),
            Command::List(args) => list::run(args, console),
            Command::Stats(args) => stats::run(args, console),
            Command::Analyze(args) => analyze::run(args, console),
            Command::Simulate(args) => simulate::run(args, console),
            Command::Rules(args) => rules::run(args, console),
            Command::Explain(args) => explain::run(args, console),
            Command::Schema(args) => schema::run(args, console),
            Command::Completions(args) => completions::run(args, console),
            Command::Man(args) => man::run(args, console),
        }
    }
}

/// Runs a command line, whose first word is the program's name, and returns the exit code.
pub fn run_command_line(words: impl IntoIterator<Item = OsString>) -> u8 {
    // So that Ctrl-C gives the same exit code as on Unix.
    #[cfg(windows)]
    crate::io::interrupt::ensure_handlers();
    let words: Vec<_> = words.into_iter().collect();
    // The help and usage errors are printed before there are parsed options.
    let mut console = Console::new(colour_in(&words), None);
    let cli = match Cli::try_parse_from(words) {
        Ok(cli) => cli,
        Err(error) if error.use_stderr() => error.exit(),
        // This is the help or the version. `exit` would ignore a failure to write it.
        Err(answer) => {
            let written = answer.print().and_then(|()| io::stdout().flush());
            return console.finish(written.context("cannot write the output"));
        }
    };
    let mut console = Console::new(cli.color, cli.lang);
    let result = cli.command.run(&mut console);
    console.finish(result)
}

/// The value of `--color` in a command line that has not been parsed.
fn colour_in(words: &[OsString]) -> ColorChoice {
    let options = words.iter().take_while(|&word| word != "--").filter_map(|word| word.to_str());
    let value = options.flat_map(|option| option.splitn(2, '=')).skip_while(|&part| part != "--color").nth(1);
    value.and_then(|value| value.parse().ok()).unwrap_or_default()
}
