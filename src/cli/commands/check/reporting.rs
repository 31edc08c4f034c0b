//! Feeds the games to a report, and counts them.

use std::io::{self, Write};

use crate::archive::Pick;
use crate::cli::console::Console;
use crate::cli::levels::Levels;
use crate::cli::report::{Conclusion, Report};
use crate::diagnostic::FileDiagnostic;
use crate::io::pipeline::{Event, ReadGame};
use crate::referee::{Coverage, JudgedGame};

pub(super) struct Reporting<'a> {
    pub report: Box<dyn Report>,
    pub out: &'a mut dyn Write,
    /// Whether `out` is shared with the progress bar and with messages, so that it must not lag behind them.
    pub flushes_eagerly: bool,
    pub levels: &'a Levels,
    pub conclusion: Conclusion,
    pub games_in_file: u64,
}

/// The rules that a game tests. It is empty without `--coverage`, since only that asks for replays.
pub(super) fn coverage_of(game: JudgedGame<'_>, _: &Pick) -> Coverage {
    let mut coverage = Coverage::default();
    if let Some(replay) = game.verdict.replay.as_deref().filter(|replay| !replay.rolls.is_empty()) {
        coverage.add_game(replay);
    }
    coverage
}

impl Reporting<'_> {
    pub fn handle(&mut self, event: Event<Coverage>, console: &mut Console) -> anyhow::Result<()> {
        match event {
            Event::Game(game, coverage) => return Ok(self.add(game, &coverage, console)?),
            Event::FileEnd(file) => {
                self.conclusion.summary.files += 1;
                self.report.end_file(self.out, &file.input.name(), self.games_in_file)?;
            }
            Event::Unreadable(error) => self.report.unreadable(self.out, &error.name, &error.to_string())?,
        }
        self.games_in_file = 0;
        Ok(())
    }

    fn add(&mut self, game: ReadGame, coverage: &Coverage, console: &mut Console) -> io::Result<()> {
        let ReadGame { file, number, mut verdict, .. } = game;
        self.levels.apply(&mut verdict.diagnostics);
        self.games_in_file += u64::from(verdict.is_game);
        self.conclusion.summary.count_game(&verdict);
        if self.conclusion.summary.errors > 0 {
            console.fail();
        }
        if let Some(total) = &mut self.conclusion.coverage {
            total.merge(coverage);
        }
        if verdict.diagnostics.is_empty() {
            return Ok(());
        }
        if self.flushes_eagerly {
            console.progress.clear();
        }
        for diagnostic in &verdict.diagnostics {
            self.report.entry(self.out, FileDiagnostic { file: &file, game: number, diagnostic })?;
        }
        self.conclusion.causes.add_game(&file, number, &verdict.diagnostics, verdict.record.as_deref());
        if self.flushes_eagerly { self.out.flush() } else { Ok(()) }
    }
}
