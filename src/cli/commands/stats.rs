//! `chinczyk stats`

use crate::analysis::game::PlayerTotals;
use crate::archive::{CopySearch, Pick};
use crate::cli::analyst::Analyst;
use crate::cli::console::{Complaints, Console};
use crate::cli::output::Output;
use crate::cli::picking::GamesArgs;
use crate::cli::reading::ReadingPlan;
use crate::engine::PerSeat;
use crate::language::say;
use crate::referee::{JudgedGame, Replay};
use crate::stats::audit::{Audit, Conclusion, DEFAULT_ALPHA};
use crate::stats::mean::Mean;
use crate::stats::{self, CountedGame, Tally};
use crate::text::Quoted;

const EXAMPLES: &str = "\
Examples:
  chinczyk stats games/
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

    /// Exit with 1 if the audit's p-value is below this; fair dice do that in at most this share of runs
    #[arg(long, value_name = "P", value_parser = parse_alpha)]
    alpha: Option<f64>,
    /// Add each player's luck and loss, as `analyze` finds them; this is far slower
    #[arg(long, alias = "analyse")]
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

#[derive(Default)]
struct StatsDigest {
    counted: Vec<CountedGame>,
    /// The games that wait to be analysed, each with whether it is a copy.
    waiting: Vec<(Replay, bool)>,
    invalid_games: u64,
}

fn count(reading: &ReadingPlan, analyses: bool, console: &mut Console) -> anyhow::Result<Tally> {
    let mut tally = Tally::default();
    let mut analyst = Analyst::new(reading.pipeline.jobs);
    let names = &reading.pipeline.selection.names;
    let digest = |game: JudgedGame<'_>, pick: &Pick, part: &mut StatsDigest, complaints: &mut Complaints| {
        complaints.add(game);
        match game.verdict.replay.as_deref() {
            Some(replay) if game.verdict.is_valid && analyses => part.waiting.push((replay.clone(), pick.is_repeat)),
            Some(replay) if game.verdict.is_valid => {
                part.counted.push(CountedGame::new(replay, names, pick.is_repeat, PerSeat::default()));
            }
            Some(_) => {
                part.invalid_games += 1;
                complaints.leave_out(game);
            }
            None => {}
        }
    };
    reading.run_picked(console, digest, |part, console| {
        tally.invalid_games += part.invalid_games;
        for game in part.counted {
            tally.add(game);
        }
        for (replay, is_copy) in part.waiting {
            let analysis = analyst.analyse(&replay, console).unwrap_or_default();
            let means = PerSeat::from_fn(|seat| {
                let PlayerTotals { luck, loss, decisions, .. } = PlayerTotals::of(&analysis.rolls, seat);
                [Mean::new(luck, 1), Mean::new(loss, decisions as u64)]
            });
            tally.add(CountedGame::new(&replay, names, is_copy, means));
        }
        Ok(())
    })?;
    Ok(tally)
}

/// Says on standard error what the tables for people say among their figures.
fn warn_of_double_counts(tally: &Tally, console: &mut Console) {
    const MAX_GROUPS: usize = 10;
    let language = console.language;
    if tally.totals.copies > 0 {
        console.warn(say!(language, "copied-games", count = tally.totals.copies));
    }
    for group in tally.similar_names().into_iter().take(MAX_GROUPS) {
        console.warn(say!(language, "similar-names", names = language.all_of(group.into_iter().map(Quoted))));
    }
}

pub(crate) fn run(args: StatsArgs, console: &mut Console) -> anyhow::Result<()> {
    let tally = count(&args.games.plan(console.language, CopySearch::Fingerprints)?, args.analyze, console)?;
    if !matches!(args.format, StatsFormat::Human) {
        warn_of_double_counts(&tally, console);
    }
    let audit = Audit::new(&tally, args.alpha.unwrap_or(DEFAULT_ALPHA));
    match args.alpha.map(|alpha| (alpha, audit.conclusion())) {
        Some((alpha, Conclusion::Unfair)) => {
            console.fail_with(say!(console.language, "audit-failed", alpha = alpha.to_string()))
        }
        Some((_, Conclusion::TooFewRolls)) => console.warn(say!(console.language, "audit-too-few")),
        _ => {}
    }
    let text = match args.format {
        StatsFormat::Human => stats::human::text(&tally, &audit, console.language),
        StatsFormat::Csv => stats::csv::text(&tally),
        StatsFormat::Json => stats::json::text(&tally, &audit),
    };
    Output::stdout().for_data().print(text)
}
