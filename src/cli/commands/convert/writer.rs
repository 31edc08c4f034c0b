//! Writes the games to one output with separators between them, or each to a file of its own.

use std::io::Write;
use std::path::PathBuf;

use super::exporter::{ExportFormat, Exporter, Prepared};
use crate::cli::console::Console;
use crate::cli::output::Output;
use crate::io::pipeline::ReadGame;
use crate::language::say;
use crate::rewrite::{self, OwnText};

pub(super) struct GameWriter {
    exporter: Exporter,
    out: Output,
    /// The folder of `--split`.
    folder: Option<PathBuf>,
    previous: Option<PreviousGame>,
}

enum PreviousGame {
    Own(OwnText),
    Exported { separator: String },
}

impl GameWriter {
    pub fn begin(exporter: Exporter, mut out: Output, folder: Option<PathBuf>) -> anyhow::Result<GameWriter> {
        exporter.begin(&mut out)?;
        Ok(GameWriter { exporter, out, folder, previous: None })
    }

    pub fn add(&mut self, read: &ReadGame, prepared: Prepared, console: &mut Console) -> anyhow::Result<()> {
        let (game, exporter) = (read.judged(), self.exporter);
        console.diagnostics(game);
        let Some(replay) = game.verdict.replay.as_deref() else { return Ok(()) };
        if !matches!(prepared, Prepared::Own(_)) && !exporter.takes(game) {
            console.left_out(game);
            return Ok(());
        }
        if exporter.format == ExportFormat::Csv && replay.rolls.is_empty() {
            console.remark(game, say!(console.language, "no-row", number = game.number));
            return Ok(());
        }
        if let Some(folder) = &self.folder {
            // With zeros in front, the files are read back in the order of their games.
            let mut file = Output::to(Some(&folder.join(format!("{:07}.ludo", read.pick.number))))?;
            exporter.write(&mut file, game, &prepared)?;
            file.commit_file(None, console)?;
        } else {
            self.out.clear_progress(console);
            self.out.write_all(self.separator_before(&prepared).as_bytes())?;
            exporter.write(&mut self.out, game, &prepared)?;
        }
        let separator = exporter.format.separator().to_owned();
        self.previous = Some(match prepared {
            Prepared::Own(own) => PreviousGame::Own(own),
            // The next game's own text may have no tags, and then only a result ends this game.
            _ if exporter.keeps_text => {
                PreviousGame::Exported { separator: rewrite::missing_result(replay) + &separator }
            }
            _ => PreviousGame::Exported { separator },
        });
        Ok(())
    }

    fn separator_before(&self, next: &Prepared) -> String {
        match (&self.previous, next) {
            (None, _) => String::new(),
            (Some(PreviousGame::Exported { separator }), _) => separator.clone(),
            (Some(PreviousGame::Own(own)), Prepared::Own(next)) => own.separator_before(&next.text),
            // A record in long style begins with a tag.
            (Some(PreviousGame::Own(own)), _) => own.separator_before("[Red \"\"]"),
        }
    }

    pub fn finish(mut self, console: &mut Console) -> anyhow::Result<()> {
        self.exporter.end(&mut self.out)?;
        self.out.commit_file(self.previous.is_none().then(|| say!(console.language, "nothing-to-write")), console)
    }
}
