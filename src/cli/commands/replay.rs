//! `chinczyk replay`

mod viewer;

use std::io::{self, IsTerminal, Write};
use std::num::NonZeroU64;
use std::path::{self, PathBuf};

use anyhow::{Context, ensure};

use crate::cli::analyst::Analyst;
use crate::cli::console::Console;
use crate::cli::output::Output;
use crate::cli::reading::{ReadingArgs, ReadingPlan, StopReading};
use crate::diagnostic::Diagnostic;
use crate::io::handle::RegularFile;
use crate::io::pipeline::{Event, ReadGame, prepare_nothing};
use crate::language::say;
use crate::referee::{Detail, JudgedGame, Verdict};
use crate::view::{self, Screen, Timeline};

const EXAMPLES: &str = "\
Keys, on a terminal:
  Right, Left   the next or the previous roll       c, C   the next or the previous capture
  Down, Up      the next or the previous turn       e, E   the next or the previous error or warning
  Home, End     the start or the end                t, T   with --analyze, the same for turning points
  n             field numbers                       m, M   with --analyze, the same for moves with a mark
  q             quit

Examples:
  chinczyk replay game.ludo                                     Step through a game
  chinczyk replay archive.ludo --game 7 --turn 30               Print one position
  chinczyk replay game.ludo --html game.html                    Make a page to share
  chinczyk replay game.ludo --analyze --html game.html          Add chances, marks and better moves
  chinczyk replay game.ludo --turn 0 --numbers --svg crib.svg   Make a crib for keeping the score";

/// Show a game on the board: in the terminal, as a picture or as a web page
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct ReplayArgs {
    /// A file, a folder, or - for standard input
    #[arg(value_name = "PATH")]
    path: PathBuf,

    /// Which game to show, counted from 1 [default: the first]
    #[arg(long, value_name = "N")]
    game: Option<NonZeroU64>,

    /// Show the position after this turn, or the start for 0 [default: the end; a page opens at the start]
    #[arg(long, value_name = "N")]
    turn: Option<u32>,

    /// Write the whole game as one web page that needs no network, or - for standard output
    #[arg(long, value_name = "FILE")]
    html: Option<PathBuf>,

    /// Write one position as a picture, or - for standard output
    #[arg(long, value_name = "FILE")]
    svg: Option<PathBuf>,

    /// Let --html and --svg replace a record or a log
    #[arg(long)]
    force: bool,

    /// Write each field's number on it
    #[arg(long)]
    numbers: bool,

    /// Show the chances, the marks and the better moves that `analyze` finds
    #[arg(long, alias = "analyse")]
    analyze: bool,

    /// Show an invalid game as it was played, as far as its source says how
    #[arg(long, conflicts_with = "analyze")]
    as_played: bool,

    #[command(flatten)]
    reading: ReadingArgs,
}

pub(crate) fn run(args: ReplayArgs, console: &mut Console) -> anyhow::Result<()> {
    let mut reading =
        ReadingPlan::new(vec![args.path.clone()], &args.reading, Detail::Replay)?.with_language(console.language);
    reading.pipeline.reading.referee.as_played = args.as_played;
    args.html.iter().chain(&args.svg).try_for_each(|path| reading.check_output(path, args.force, console.language))?;
    if let (Some(html), Some(svg)) = (&args.html, &args.svg) {
        let is_linked = RegularFile::at(html).is_some_and(|html| RegularFile::at(svg) == Some(html));
        let is_one_file = is_linked || path::absolute(html)? == path::absolute(svg)?;
        ensure!(!is_one_file, say!(console.language, "one-file-for-two", file = html.display().to_string()));
    }
    let (Some(game), has_successor) = find_game(&reading, args.game.map_or(1, NonZeroU64::get), console)? else {
        return Ok(());
    };
    // A reader takes the last printed board for the outcome, so it must not be a guess.
    let is_printed = args.html.is_none() && args.svg.is_none() && args.turn.is_none() && !io::stdout().is_terminal();
    let shortened = if is_printed { up_to_first_error(&game.verdict) } else { None };
    // The diagnostics come last, so that they are still there once the viewer has cleared its screen.
    let verdict = shortened.as_ref().unwrap_or(&game.verdict);
    let shown = show(JudgedGame { verdict, ..game.judged() }, &args, Analyst::new(reading.pipeline.jobs), console);
    console.diagnostics(game.judged());
    if shortened.is_some() {
        console.say(say!(console.language, "replay-stops"));
    }
    if has_successor && args.game.is_none() {
        console.say(say!(console.language, "first-of-several"));
    }
    shown
}

/// The game with this number, counted through all the files, and whether another follows it. If there is no game at
/// all, this reports why and fails the run.
fn find_game(reading: &ReadingPlan, wanted: u64, console: &mut Console) -> anyhow::Result<(Option<ReadGame>, bool)> {
    let (mut seen, mut found) = (0, None);
    reading.run(console, prepare_nothing, |event, console| {
        let Event::Game(game, ()) = event else { return Ok(()) };
        seen = game.pick.number;
        ensure!(seen <= wanted, StopReading);
        if !game.verdict.is_game {
            console.diagnostics(game.judged());
        } else if seen == wanted {
            found = Some(game);
        }
        Ok(())
    })?;
    ensure!(found.is_some() || seen == 0, say!(console.language, "no-such-game", wanted, seen));
    Ok((found, seen > wanted))
}

/// The verdict without its guesses and its later diagnostics, if it has any guess.
fn up_to_first_error(verdict: &Verdict) -> Option<Verdict> {
    let replay = verdict.replay.as_deref().filter(|replay| !replay.guessed_rolls.is_empty())?;
    let first_error = verdict.diagnostics.iter().position(Diagnostic::is_error)?;
    let diagnostics = verdict.diagnostics[..=first_error].to_vec();
    Some(Verdict { diagnostics, replay: Some(replay.without_guesses().into()), ..verdict.clone() })
}

fn show(game: JudgedGame<'_>, args: &ReplayArgs, mut analyst: Analyst, console: &mut Console) -> anyhow::Result<()> {
    let replay = game.verdict.replay.as_deref().expect("a game is read with its replay");
    let timeline = Timeline::new(game.file, game.number, replay, &game.verdict.diagnostics, console.language);
    let end_of = |turn: u32| {
        timeline
            .end_of_turn(turn)
            .with_context(|| say!(timeline.language, "no-such-turn", turn, turns = timeline.turns()))
    };
    let at = args.turn.map(end_of).transpose()?;
    let analysis = args.analyze.then(|| analyst.analyse(replay, console)).flatten();
    let timeline = analysis.iter().fold(timeline, Timeline::with_analysis);
    if let Some(path) = &args.html {
        let mut out = Output::to(Some(path))?.for_data();
        view::write_page(&mut out, &timeline, at.unwrap_or(0), args.numbers)?;
        out.commit_file(None, console)?;
    }
    if let Some(path) = &args.svg {
        let mut out = Output::to(Some(path))?.for_data();
        out.write_all(view::picture_svg(&timeline, at.unwrap_or(timeline.last()), args.numbers)?.as_bytes())?;
        out.commit_file(None, console)?;
    }
    if args.html.is_some() || args.svg.is_some() {
        return Ok(());
    }
    let (screen, mut out) = (Screen::new(&timeline, console.stdout_has_colour(), args.numbers), Output::stdout());
    match at {
        Some(at) => screen.write_turn(&mut out, at)?,
        None if out.is_terminal()
            && let Some(terminal) = viewer::Terminal::open() =>
        {
            terminal.browse(&timeline, screen).with_context(|| say!(timeline.language, "no-terminal"))?
        }
        None => screen.write_game(&mut out)?,
    }
    out.commit()
}
