//! `chinczyk analyze`

use std::io::Write;

use crate::analysis;
use crate::archive::CopySearch;
use crate::cli::analyst::Analyst;
use crate::cli::console::Console;
use crate::cli::output::Output;
use crate::cli::picking::GamesArgs;
use crate::io::pipeline::prepare_nothing;
use crate::language::say;
use crate::referee::JudgedGame;
use crate::view::{self, Commentary};

const EXAMPLES: &str = "\
Examples:
  chinczyk analyze game.ludo                                  Was it luck?
  chinczyk analyze club.ludo --game 12                        One game of many
  chinczyk analyze --format ludo game.ludo > marked.ludo      Write the marks into a copy
  chinczyk replay game.ludo --analyze --html game.html        The same on a page, with the board";

/// Show each player's chances, the luck of the rolls, and the moves that cost most
#[derive(clap::Args)]
#[command(after_help = EXAMPLES, mut_arg("as_played", |flag| flag.hide(true)))]
pub(crate) struct AnalyzeArgs {
    /// The format to write
    #[arg(long, value_enum, value_name = "FORMAT", default_value_t)]
    format: AnalysisFormat,

    #[command(flatten)]
    games: GamesArgs,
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
    let reading = args.games.plan(console.language, CopySearch::None)?;
    anyhow::ensure!(!reading.pipeline.reading.referee.as_played, say!(console.language, "as-played-not-analysed"));
    reading.refuse_stdout_as_input()?;
    let mut analyst = Analyst::new(reading.pipeline.jobs);
    let mut out = if args.format == AnalysisFormat::Human { Output::stdout() } else { Output::stdout().for_data() };
    let mut separator = "";
    // Analysing takes far longer than judging. So it is done here, where threads share out the rolls of one game.
    reading.run_picked(console, prepare_nothing, |game, (), console| {
        let text = in_format(game.judged(), args.format, &mut analyst, console);
        console.diagnostics(game.judged());
        if let Some(text) = text {
            out.clear_progress(console);
            write!(out, "{separator}{text}")?;
            out.flush()?;
            separator = if args.format == AnalysisFormat::Json { "" } else { "\n" };
        } else if game.verdict.replay.is_some() {
            console.left_out(game.judged());
        }
        Ok(())
    })?;
    out.commit()
}

/// `None` for text that is no game. A game whose tags make no sense is only in the JSON.
fn in_format(
    game: JudgedGame<'_>,
    format: AnalysisFormat,
    analyst: &mut Analyst,
    console: &mut Console,
) -> Option<String> {
    let replay = game.verdict.replay.as_deref()?;
    let analysis = analyst.analyse(replay, console);
    let commentary = |language| Some(Commentary { replay, analysis: analysis.as_ref()?, language });
    Some(match format {
        AnalysisFormat::Human => view::analysis_text(game, commentary(console.language)?, console.stdout_has_colour()),
        AnalysisFormat::Ludo => view::annotated_record(commentary(console.machine_language)?, game.verdict.is_valid),
        AnalysisFormat::Json => analysis::analysis_json(game, replay, &analysis.unwrap_or_default()) + "\n",
    })
}
