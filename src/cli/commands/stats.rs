//! `chinczyk stats`

use anyhow::ensure;

use crate::analysis::game::PlayerTotals;
use crate::archive::{CopySearch, Pick};
use crate::cli::analyst::Analyst;
use crate::cli::console::Console;
use crate::cli::output::Output;
use crate::cli::picking::GamesArgs;
use crate::engine::Seat;
use crate::language::say;
use crate::referee::JudgedGame;
use crate::stats::audit::{Audit, Conclusion, DEFAULT_ALPHA};
use crate::stats::{self, CountedGame, GroupBy, Tally};
use crate::text::Quoted;

const EXAMPLES: &str = "\
Examples:
  chinczyk stats games/
  chinczyk stats --points 5,3,1,0 --by Round tournament/
  chinczyk stats --unique --format csv games/ > standings.csv
  chinczyk stats --analyze --player Ania --player Bartek games/
  chinczyk stats --alpha 0.001 games/       Fail a CI job if the dice are loaded";

/// Show the standings, and test whether the dice are fair
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct StatsArgs {
    /// The format to write
    #[arg(long, value_enum, value_name = "FORMAT", default_value_t)]
    format: StatsFormat,
    /// Rank by points for the places, from the first on: 5,3,1,0
    #[arg(long, value_name = "LIST", value_delimiter = ',', allow_hyphen_values = true, value_parser = parse_points)]
    points: Vec<f64>,
    /// Also split the figures by a tag, or by `rules`, `seat` or `starter`
    #[arg(long, value_name = "TAG")]
    by: Option<GroupBy>,
    /// Exit with 1 if the audit's p-value is below this; fair dice do that in at most this share of runs
    #[arg(long, value_name = "P", value_parser = parse_alpha)]
    alpha: Option<f64>,
    /// Add each player's luck and loss, as `analyze` finds them; this is far slower
    #[arg(long, alias = "analyse", conflicts_with = "as_played")]
    analyze: bool,
    #[command(flatten)]
    games: GamesArgs,
}

#[derive(Clone, Copy, Default, clap::ValueEnum)]
enum StatsFormat {
    /// Tables, and a verdict in words
    #[default]
    Human,
    /// The standings, a row for each player
    Csv,
    /// One document, with every player
    Json,
}

fn parse_alpha(text: &str) -> Result<f64, &'static str> {
    let alpha = text.parse().ok().filter(|&alpha| 0.0 < alpha && alpha < 1.0);
    alpha.ok_or("it has to be a number between 0 and 1, such as 0.001")
}

fn parse_points(text: &str) -> Result<f64, &'static str> {
    let points = text.trim().parse().ok().filter(|points: &f64| points.abs() <= 1e6);
    points.ok_or("give a number for each place, such as 5,3,1,0 or 1,0.5")
}

fn count(args: StatsArgs, console: &mut Console) -> anyhow::Result<Tally> {
    ensure!(args.points.len() <= Seat::MAX, say!(console.language, "too-many-points", count = Seat::MAX));
    let reading = args.games.plan(console.language, CopySearch::Fingerprints)?;
    let mut tally = Tally::new(args.points, args.by.clone());
    let mut analyst = Analyst::new(reading.pipeline.jobs);
    let names = &reading.pipeline.selection.names;
    let count_game = |game: JudgedGame<'_>, pick: &Pick| {
        let replay = game.verdict.replay.as_deref().filter(|_| game.verdict.is_taken())?;
        Some(CountedGame::new(replay, names, pick.is_repeat, args.by.as_ref()))
    };
    reading.run_picked(console, count_game, |game, counted, console| {
        console.diagnostics(game.judged());
        let Some(replay) = game.verdict.replay.as_deref() else { return Ok(()) };
        let Some(mut counted) = counted else {
            tally.invalid_games += 1;
            console.left_out(game.judged());
            return Ok(());
        };
        if args.analyze {
            let analysis = analyst.analyse(replay, console).unwrap_or_default();
            for seat in replay.start.players().iter() {
                let PlayerTotals { luck, loss, decisions, .. } = PlayerTotals::of(&analysis.rolls, seat);
                counted.set_luck_and_loss(seat, luck, loss, decisions as u64);
            }
        }
        tally.add(counted);
        Ok(())
    })?;
    if let Some(by) = args.by.filter(|_| tally.lacks_groups()) {
        console.warn(say!(console.language, "no-groups", name = Quoted(by.name())));
    }
    Ok(tally)
}

pub(crate) fn run(args: StatsArgs, console: &mut Console) -> anyhow::Result<()> {
    let (format, alpha) = (args.format, args.alpha);
    let tally = count(args, console)?;
    if !matches!(format, StatsFormat::Human) {
        for caution in stats::human::cautions(&tally, console.language) {
            console.warn(caution.replace('\n', " "));
        }
    }
    let audit = Audit::new(&tally, alpha.unwrap_or(DEFAULT_ALPHA));
    match alpha.map(|alpha| (alpha, audit.conclusion())) {
        Some((alpha, Conclusion::Unfair)) => {
            console.fail_with(say!(console.language, "audit-failed", alpha = alpha.to_string()))
        }
        Some((_, Conclusion::TooFewRolls)) => console.warn(say!(console.language, "audit-too-few")),
        _ => {}
    }
    let out = Output::stdout();
    match format {
        StatsFormat::Human => out.for_people().print(stats::human::text(&tally, &audit, console.language)),
        StatsFormat::Csv => out.for_data().print(stats::csv::text(&tally)),
        StatsFormat::Json => out.for_data().print(stats::json::text(&tally, &audit)),
    }
}
