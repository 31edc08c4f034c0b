//! The options that pick games, and the run that takes only those.

use std::ops::RangeInclusive;
use std::path::PathBuf;

use anyhow::ensure;

use super::console::Console;
use super::reading::{ReadingArgs, ReadingPlan, StopReading};
use crate::archive::{CopySearch, Pick, PickOutcome, PlayerNames, Selection, WantedTag};
use crate::io::pipeline::{Event, ReadGame};
use crate::language::{Language, say};
use crate::referee::{Detail, JudgedGame};
use crate::text;

#[derive(clap::Args)]
pub(super) struct GamesArgs {
    /// Files, folders, or - for standard input [default: standard input if it is fed, else .]
    #[arg(value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// Take an invalid game as it was played, as far as its source says how; it stays invalid
    #[arg(long)]
    as_played: bool,
    #[command(flatten)]
    picking: PickingArgs,
    #[command(flatten)]
    reading: ReadingArgs,
}

#[derive(clap::Args)]
#[command(next_help_heading = "Picking games")]
struct PickingArgs {
    /// Only the games with these numbers, counted through all the files: 3,7-9 or 100-
    #[arg(long, value_name = "LIST", value_delimiter = ',', value_parser = parse_range)]
    game: Vec<RangeInclusive<u64>>,
    /// Only the games of this player or seat; give it twice for those of two players together
    #[arg(long, value_name = "NAME", value_parser = parse_name)]
    player: Vec<String>,
    /// Only the games that this player or seat won
    #[arg(long, value_name = "NAME", value_parser = parse_name)]
    winner: Option<String>,
    /// Only the games with this tag: Round=2, or Round for any value
    #[arg(long, value_name = "NAME=VALUE", value_parser = parse_tag)]
    tag: Vec<WantedTag>,
    /// Only the first of games with the same rules, start and rolls; it is an error if their results differ
    #[arg(long)]
    unique: bool,
    /// Count the first name as the second: Asia=Joanna
    #[arg(long, value_name = "NAME=NAME", value_parser = parse_join)]
    join: Vec<(String, String)>,
    /// Count names that differ only in accents as one
    #[arg(long)]
    join_accents: bool,
}

fn parse_range(written: &str) -> Result<RangeInclusive<u64>, &'static str> {
    let number = |digits: &str| digits.trim().parse::<u64>().ok().filter(|&number| number > 0);
    let range = match written.split_once(text::is_dash) {
        Some((first, last)) if last.trim().is_empty() => number(first).map(|first| first..=u64::MAX),
        Some((first, last)) => number(first).zip(number(last)).map(|(first, last)| first..=last),
        None => number(written).map(|only| only..=only),
    };
    range.filter(|range| !range.is_empty()).ok_or("games count from 1, and a range is written as 7-9 or 7-")
}

fn parse_name(written: &str) -> Result<String, &'static str> {
    let name = text::composed(written.trim_matches(text::is_blank));
    if name.is_empty() { Err("a name is missing") } else { Ok(name) }
}

fn parse_tag(written: &str) -> Result<WantedTag, &'static str> {
    let (name, value) = written.split_once('=').map_or((written, None), |(name, value)| (name, Some(value.to_owned())));
    Ok(WantedTag { name: parse_name(name)?, value })
}

fn parse_join(written: &str) -> Result<(String, String), &'static str> {
    let (from, to) = written.split_once('=').ok_or("write two names with = between them")?;
    Ok((parse_name(from)?, parse_name(to)?))
}

impl GamesArgs {
    /// `language` is that of the diagnostics. `copies` says how much the command itself needs to know about copies.
    pub fn plan(self, language: Language, copies: CopySearch) -> anyhow::Result<ReadingPlan> {
        let mut plan = ReadingPlan::new(self.paths, &self.reading, Detail::Replay)?.with_language(language);
        plan.pipeline.reading.referee.as_played = self.as_played;
        let picking = self.picking;
        plan.pipeline.selection = Selection {
            numbers: picking.game,
            players: picking.player,
            winner: picking.winner,
            tags: picking.tag,
            is_unique: picking.unique,
            names: PlayerNames { ignores_accents: picking.join_accents, joined: picking.join },
            copies: if picking.unique { CopySearch::Originals } else { copies },
        };
        Ok(plan)
    }
}

impl ReadingPlan {
    /// Like [`run`](Self::run), for the games that are picked. It reads no further than the last that could be.
    /// Picking none fails the run.
    pub fn run_picked<T: Send>(
        &self,
        console: &mut Console,
        prepare: impl Fn(JudgedGame<'_>, &Pick) -> T + Sync,
        mut handle: impl FnMut(&ReadGame, T, &mut Console) -> anyhow::Result<()>,
    ) -> anyhow::Result<()> {
        let selection = &self.pipeline.selection;
        let (mut seen, mut has_picks) = (0, false);
        let if_picked =
            |game: JudgedGame<'_>, pick: &Pick| (pick.outcome == PickOutcome::Picked).then(|| prepare(game, pick));
        self.run(console, if_picked, |event, console| {
            let Event::Game(game, prepared) = event else { return Ok(()) };
            seen = game.pick.number;
            has_picks |= prepared.is_some() && game.verdict.is_game;
            match prepared {
                Some(prepared) => handle(&game, prepared, console)?,
                None => explain_not_picked(&game, console),
            }
            ensure!(seen < selection.last_number(), StopReading);
            Ok(())
        })?;
        let named = selection.numbers.iter().flat_map(|range| [*range.start(), *range.end()]);
        let missing = named.filter(|&number| seen < number && number < u64::MAX).min();
        let message = missing.map(|wanted| say!(console.language, "no-such-game", wanted, seen));
        if seen > 0 && !has_picks {
            console.fail_with(message.unwrap_or_else(|| say!(console.language, "none-picked")));
        } else if let Some(message) = message
            && seen > 0
        {
            console.warn(message);
        }
        Ok(())
    }
}

fn explain_not_picked(read: &ReadGame, console: &mut Console) {
    match read.pick.outcome {
        PickOutcome::Unknown => {
            console.diagnostics(read.judged());
            console.left_out(read.judged());
        }
        PickOutcome::Conflicting if let Some(first) = &read.pick.original => {
            let (first_file, first_game, file, game) = (&first.file, first.game, &*read.file, read.number);
            console.fail_with(say!(console.language, "results-differ", first_file, first_game, file, game));
        }
        _ => {}
    }
}
