//! `chinczyk fmt`

use std::path::PathBuf;

use clap::ValueEnum;
use clap::builder::PossibleValue;

use crate::cli::console::Console;
use crate::cli::output::Output;
use crate::cli::reading::{ReadingArgs, ReadingPlan};
use crate::cli::rewriting::{Mode, RewriteOutcome, Rewriting};
use crate::io::pipeline::Event;
use crate::language::say;
use crate::referee::{Detail, JudgedGame};
use crate::rewrite::{self, RollStyle};
use crate::text;

const EXAMPLES: &str = "\
Examples:
  chinczyk fmt game.ludo
  chinczyk fmt --style long --diff game.ludo
  chinczyk fmt --check games/
  chinczyk fmt --encoding windows-1250 old.ludo
  chinczyk fmt --style short - < game.ludo";

/// Rewrite records in canonical form
///
/// Comments, titles and the line ends stay, and the encoding becomes UTF-8. A game with an error is left as it is.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct FmtArgs {
    /// Files, folders, or - to read standard input and print the result [default: standard input if it is fed, else .]
    #[arg(value_name = "PATH")]
    paths: Vec<PathBuf>,

    /// How to write the rolls
    #[arg(long, value_enum, default_value = "keep")]
    style: RollStyle,

    /// Write nothing, and fail if a file would change
    #[arg(long)]
    check: bool,

    /// Write nothing, and show what would change
    #[arg(long)]
    diff: bool,

    #[command(flatten)]
    reading: ReadingArgs,
}

impl ValueEnum for RollStyle {
    fn value_variants<'a>() -> &'a [RollStyle] {
        &[RollStyle::Keep, RollStyle::Long, RollStyle::Short]
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(match self {
            RollStyle::Keep => PossibleValue::new("keep").help("Each in the form that it has"),
            RollStyle::Long => PossibleValue::new("long").help("With both fields, like 4:12-16"),
            RollStyle::Short => {
                PossibleValue::new("short").help("With a letter only where there is a choice, like 4 or 4a")
            }
        })
    }
}

pub(crate) fn run(args: FmtArgs, console: &mut Console) -> anyhow::Result<()> {
    let reading = ReadingPlan::new(args.paths, &args.reading, Detail::Replay)?.with_language(console.language);
    let mode = match (args.diff, args.check) {
        (true, _) => Mode::Diff,
        (false, true) => Mode::Compare,
        (false, false) => Mode::Write,
    };
    let mut rewriting = Rewriting::new(mode, &reading.pipeline.reading, console);
    rewriting.converts = true;
    let options = &reading.pipeline.reading.referee;
    let format = |game: JudgedGame<'_>, _: &_| {
        let replay = game.verdict.replay.as_deref().filter(|_| game.verdict.is_valid && game.verdict.is_record());
        (game.text.to_owned(), replay.map(|replay| rewrite::format(game, replay, args.style, options)).transpose())
    };
    reading.run(console, format, |event, console| {
        match event {
            Event::Game(game, (text, formatted)) => {
                let game = JudgedGame { text: &text, ..game.judged() };
                if formatted.is_err() {
                    console.remark(game, say!(console.language, "unfaithful-left", number = game.number));
                    console.fail();
                } else if !game.verdict.is_valid && game.verdict.is_record() {
                    console.diagnostics(game);
                    if game.verdict.replay.is_some() {
                        console.remark(game, say!(console.language, "invalid-left", number = game.number));
                    }
                }
                rewriting.add(game, formatted.unwrap_or_default(), "");
            }
            Event::FileEnd(end) => {
                if let RewriteOutcome::Changed = rewriting.end(&end, console)? {
                    if args.check {
                        console.fail();
                    }
                    announce(&end.input.name(), mode, console)?;
                }
            }
            Event::Unreadable(_) => rewriting.abandon(),
        }
        Ok(())
    })
}

fn announce(file: &str, mode: Mode, console: &mut Console) -> anyhow::Result<()> {
    match mode {
        Mode::Write => console.say(say!(console.language, "formatted", file)),
        Mode::Compare => {
            Output::stdout().print(say!(console.language, "would-format", file = text::printable(file)) + "\n")?
        }
        Mode::Diff => {}
    }
    Ok(())
}
