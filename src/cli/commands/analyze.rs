//! `chinczyk analyze`

mod record;
mod report;

use std::io::Write;
use std::path::PathBuf;

use crate::analysis;
use crate::archive::{CopySearch, Pick};
use crate::cli::analyst::Analyst;
use crate::cli::console::{Complaints, Console};
use crate::cli::output::Output;
use crate::cli::picking::PickingArgs;
use crate::cli::reading::{ReadingArgs, ReadingPlan};
use crate::referee::{Detail, JudgedGame, Verdict};
use crate::view::Commentary;

const EXAMPLES: &str = "\
Examples:
  chinczyk analyze game.ludo                                  Was it luck?
  chinczyk analyze club.ludo --game 12                        One game of many
  chinczyk analyze --format ludo game.ludo > marked.ludo      Write the marks into a copy
  chinczyk replay game.ludo --analyze --html game.html        The same on a page, with the board";

/// Show each player's chances, the luck of the rolls, and the moves that cost most
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct AnalyzeArgs {
    /// Files, folders, or - for standard input [default: standard input if it is fed, else .]
    #[arg(value_name = "PATH")]
    paths: Vec<PathBuf>,

    /// The format to write
    #[arg(long, value_enum, value_name = "FORMAT", default_value_t)]
    format: AnalysisFormat,

    #[command(flatten)]
    picking: PickingArgs,
    #[command(flatten)]
    reading: ReadingArgs,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, clap::ValueEnum)]
enum AnalysisFormat {
    /// A chart, each player's sums, the turning points and the worst moves
    #[default]
    Human,
    /// One game a line, with every roll
    Json,
    /// The record in long style, with the marks, and with each better move as a comment
    Ludo,
}

pub(crate) fn run(args: AnalyzeArgs, console: &mut Console) -> anyhow::Result<()> {
    let reading = ReadingPlan::new(args.paths, &args.reading, Detail::Replay)?.speaking(console.language);
    reading.refuse_stdout_as_input()?;
    let mut analyst = Analyst::new(reading.pipeline.jobs);
    let mut out = if args.format == AnalysisFormat::Human { Output::stdout() } else { Output::stdout().for_data() };
    let mut separator = "";
    // Analysing takes far longer than judging. So the games come here one by one, and threads share out their rolls.
    let keep = |game: JudgedGame<'_>, _: &Pick, games: &mut Vec<(String, u64, Verdict)>| {
        games.push((game.file.to_owned(), game.number, game.verdict.clone()));
    };
    args.picking.apply(reading, CopySearch::None).run(console, keep, |games, console| {
        for (file, number, verdict) in &games {
            let game = JudgedGame { file, number: *number, text: "", verdict };
            let mut complaints = Complaints::default();
            complaints.add(game);
            let text = analysis_text(game, args.format, &mut analyst, console);
            if text.is_none() && verdict.replay.is_some() {
                complaints.leave_out(game);
            }
            complaints.tell(console);
            let Some(text) = text else { continue };
            if out.is_terminal() {
                console.progress.clear();
            }
            write!(out, "{separator}{text}")?;
            out.flush()?;
            separator = if args.format == AnalysisFormat::Json { "" } else { "\n" };
        }
        Ok(())
    })?;
    out.commit()
}

/// `None` for text that is no game. A game whose tags make no sense is only in the JSON.
fn analysis_text(
    game: JudgedGame<'_>,
    format: AnalysisFormat,
    analyst: &mut Analyst,
    console: &mut Console,
) -> Option<String> {
    let replay = game.verdict.replay.as_deref()?;
    let analysis = analyst.analyse(replay, console);
    let commentary = |language| Some(Commentary { replay, analysis: analysis.as_ref()?, language });
    Some(match format {
        AnalysisFormat::Human => report::text(game, commentary(console.language)?, console.stdout_has_colour()),
        AnalysisFormat::Ludo => record::annotated_record(commentary(console.machine_language)?, game.verdict.is_valid),
        AnalysisFormat::Json => analysis::analysis_json(game, replay, &analysis.unwrap_or_default()) + "\n",
    })
}
