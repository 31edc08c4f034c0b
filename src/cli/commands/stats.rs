//! `chinczyk stats`

use std::path::PathBuf;

use crate::archive::{CopySearch, Pick};
use crate::cli::analyst::Analyst;
use crate::cli::console::{Complaints, Console};
use crate::cli::output::Output;
use crate::cli::picking::{PickingArgs, PickingPlan};
use crate::cli::reading::{ReadingArgs, ReadingPlan};
use crate::language::say;
use crate::referee::{Detail, JudgedGame, Replay};
use crate::stats::{self, Audit, Conclusion, CountedGame, PlayQuality, Tally};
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
    /// Files, folders, or - for standard input [default: standard input if it is fed, else .]
    #[arg(value_name = "PATH")]
    paths: Vec<PathBuf>,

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
    picking: PickingArgs,
    #[command(flatten)]
    reading: ReadingArgs,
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
    /// Each with its replay, if that is to be analysed.
    games: Vec<(CountedGame, Option<Replay>)>,
    invalid_games: u64,
    complaints: Complaints,
}

fn count(picking: &PickingPlan, mut analyst: Option<Analyst>, console: &mut Console) -> anyhow::Result<Tally> {
    let (mut tally, analyses) = (Tally::default(), analyst.is_some());
    let digest = |game: JudgedGame<'_>, pick: &Pick, part: &mut StatsDigest| {
        part.complaints.add(game);
        match game.verdict.replay.as_deref() {
            Some(replay) if game.verdict.is_valid => {
                part.games.push((
                    CountedGame::new(replay, picking.names(), pick.is_repeat),
                    analyses.then(|| replay.clone()),
                ));
            }
            Some(_) => {
                part.invalid_games += 1;
                part.complaints.leave_out(game);
            }
            None => {}
        }
    };
    picking.run(console, digest, |part, console| {
        part.complaints.tell(console);
        tally.invalid_games += part.invalid_games;
        for (mut game, replay) in part.games {
            if let Some(found) =
                analyst.as_mut().zip(replay).and_then(|(analyst, replay)| analyst.analyse(&replay, console))
            {
                game.assess(|seat| {
                    let sums = crate::analysis::game::PlayerSums::of(&found.rolls, seat);
                    PlayQuality { games: 1, luck: sums.luck, loss: sums.loss, decisions: sums.decisions as u64 }
                });
            }
            tally.add(game);
        }
        Ok(())
    })?;
    Ok(tally)
}

/// Says on standard error what the tables for people say among their figures.
fn warn_of_double_counts(tally: &Tally, console: &mut Console) {
    const MOST_GROUPS: usize = 10;
    let language = console.language;
    if tally.copies > 0 {
        console.warn(say!(language, "copied-games", count = tally.copies));
    }
    for group in tally.similar_names().into_iter().take(MOST_GROUPS) {
        console.warn(say!(language, "similar-names", names = language.all_of(group.into_iter().map(Quoted))));
    }
}

pub(crate) fn run(args: StatsArgs, console: &mut Console) -> anyhow::Result<()> {
    let reading = ReadingPlan::new(args.paths, &args.reading, Detail::Replay)?.speaking(console.language);
    let analyst = args.analyze.then(|| Analyst::new(reading.pipeline.jobs));
    let tally = count(&args.picking.apply(reading, CopySearch::Fingerprints), analyst, console)?;
    if !matches!(args.format, StatsFormat::Human) {
        warn_of_double_counts(&tally, console);
    }
    let audit = Audit::new(&tally, args.alpha.unwrap_or(stats::DEFAULT_ALPHA));
    match args.alpha.map(|alpha| (alpha, audit.conclusion())) {
        Some((alpha, Conclusion::Unfair)) => {
            console.say_error(say!(console.language, "audit-failed", alpha = alpha.to_string()));
            console.fail();
        }
        Some((_, Conclusion::TooFewRolls)) => console.warn(say!(console.language, "audit-too-few")),
        _ => {}
    }
    let mut out = Output::stdout();
    match args.format {
        StatsFormat::Human => stats::write_human(&mut out, &tally, &audit, console.language)?,
        StatsFormat::Csv => stats::write_csv(&mut out, &tally)?,
        StatsFormat::Json => stats::write_json(&mut out, &tally, &audit)?,
    }
    out.commit()
}
