//! The figures and the audit, for people.

mod dice;
mod players;

use super::audit::Audit;
use super::counted::Totals;
use super::tally::Tally;
use crate::language::{Language, say};

pub(crate) fn text(tally: &Tally, audit: &Audit<'_>, language: Language) -> String {
    let mut blocks = vec![overview(tally, language)];
    if tally.totals.games > 0 {
        blocks.extend(players::blocks(tally, language));
        blocks.extend(dice::blocks(tally, audit, language));
    }
    blocks.iter().map(|block| block.trim_end()).collect::<Vec<_>>().join("\n\n") + "\n"
}

fn percent(fraction: f64, language: Language) -> String {
    language.decimal(format!("{:.1}%", 100.0 * fraction))
}

fn overview(tally: &Tally, language: Language) -> String {
    let Totals { games, copies, stopped, with_gaps, rolls, mean_rolls, mean_turns } = tally.totals;
    let mut lines = vec![say!(language, "overview", games, rolls)];
    if let Some((turns, rolls)) = mean_turns.get().zip(mean_rolls.get()) {
        let [turns, rolls] = [turns, rolls].map(|mean| mean.round_ties_even() as u64);
        lines[0] += &format!(" {}", say!(language, "mean-length", turns, rolls));
    }
    lines.extend((stopped > 0).then(|| say!(language, "stopped-games", count = stopped)));
    lines.extend((with_gaps > 0).then(|| say!(language, "games-with-gaps", count = with_gaps)));
    lines.extend((copies > 0).then(|| say!(language, "copied-games", count = copies)));
    lines.extend((tally.invalid_games > 0).then(|| say!(language, "games-left-out", count = tally.invalid_games)));
    lines.join("\n")
}
