//! `chinczyk simulate`

use std::hash::{BuildHasher, RandomState};
use std::io::Write;

use anyhow::ensure;
use clap::ValueEnum;

use crate::analysis::Evaluators;
use crate::cli::analyst;
use crate::cli::console::Console;
use crate::cli::output::Output;
use crate::engine::{Rules, SeatSet};
use crate::language::say;
use crate::{rewrite, simulate};

const EXAMPLES: &str = "\
Examples:
  chinczyk simulate --seed 1
  chinczyk simulate --games 1000 --players 2 --rules ludo > archive.ludo
  chinczyk simulate --games 1000 --bots best,random,random,random | chinczyk stats";

/// Print legal games, played at random or by bots
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct SimulateArgs {
    /// How many games to print
    #[arg(long, value_name = "N", default_value_t = 1)]
    games: u64,

    /// The same seed gives the same games, on every machine and in every release [default: random]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,

    /// How many seats are played [default: one for each of several bots, else all]
    #[arg(long, value_name = "N")]
    players: Option<usize>,

    /// How each player chooses, clockwise; one word stands for all [default: random]
    #[arg(long, value_enum, value_name = "LIST", value_delimiter = ',', ignore_case = true)]
    bots: Vec<Bot>,

    /// The rules to play by: a preset, settings, or both
    #[arg(long, value_name = "TEXT")]
    rules: Option<Rules>,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum Bot {
    /// Any legal move, each as likely as the others
    Random,
    /// The move after which the evaluator of `analyze` gives the highest chance; it may improve between releases
    Best,
}

pub(crate) fn run(args: SimulateArgs, console: &mut Console) -> anyhow::Result<()> {
    let rules = args.rules.unwrap_or_default();
    let seats = rules.seats().count();
    let listed = Some(args.bots.len()).filter(|&bots| bots > 1);
    let count = args.players.or(listed).unwrap_or(seats);
    if let Some(bots) = listed {
        ensure!(bots <= seats, say!(console.language, "bots-exceed-seats", bots, seats));
        ensure!(bots == count, say!(console.language, "bots-differ-from-players", bots, count));
    }
    ensure!((2..=seats).contains(&count), say!(console.language, "players-out-of-range", seats));
    let players = simulate::seats_of(&rules, count);
    let bots = || players.iter().zip(args.bots.iter().cycle());
    let best: SeatSet = bots().filter(|&(_, &bot)| bot == Bot::Best).map(|(seat, _)| seat).collect();
    let mut evaluators = Evaluators::default();
    let lookahead = (!best.is_empty()).then(|| evaluators.get(&rules, players, &mut analyst::tuning_progress(console)));
    let names: Vec<_> = bots().filter_map(|(_, bot)| Some(bot.to_possible_value()?.get_name().to_owned())).collect();
    // Short, since each game's tag says it and someone may want to type it again.
    let seed = args.seed.unwrap_or_else(|| RandomState::new().hash_one(()) % 1_000_000_000);
    let mut out = Output::stdout();
    for number in 1..=args.games {
        let mut game = simulate::play_game(&rules, players, seed, number, |state, seat, die| {
            if best.contains(seat) { Some(lookahead?.search().best(state, seat, die, 0).play) } else { None }
        });
        game.tags.extend(lookahead.map(|_| ("Bots".to_owned(), names.join(","))));
        write!(out, "{}{}", if number == 1 { "" } else { "\n" }, rewrite::record_text(&game))?;
    }
    out.commit()
}
