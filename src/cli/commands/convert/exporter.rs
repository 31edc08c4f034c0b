//! Writes games in an export format, in bounded memory. Each roll repeats its player, so an export can be far larger
//! than its input.

use std::io::{self, ErrorKind, Write};

use crate::referee::{JudgedGame, OwnedGame};
use crate::{export, rewrite};

/// The most that a worker prepares of one batch. Ordinary games stay below it in any format.
const MAX_PREPARED_BYTES: usize = 16 << 20;

#[derive(Clone, Copy, Default, PartialEq, Eq, clap::ValueEnum)]
pub(super) enum ExportFormat {
    /// One array of games
    #[default]
    Json,
    /// One game a line
    Jsonl,
    /// One row a roll; invalid games are left out
    Csv,
    /// Records in long style; invalid games are left out
    Ludo,
}

impl ExportFormat {
    /// The text before the games, between two of them, and after them.
    pub fn frame(self) -> [&'static str; 3] {
        match self {
            ExportFormat::Json => ["[\n", ",\n", "\n]\n"],
            ExportFormat::Jsonl | ExportFormat::Csv => ["", "", ""],
            ExportFormat::Ludo => ["", "\n", ""],
        }
    }

    pub fn takes_invalid_games(self) -> bool {
        matches!(self, ExportFormat::Json | ExportFormat::Jsonl)
    }
}

#[derive(Clone, Copy)]
pub(super) struct Exporter {
    pub format: ExportFormat,
    pub snapshots: bool,
}

/// Some consecutive games of one file.
#[derive(Default)]
pub(super) struct ExportedGames {
    /// The first of them, with separators between.
    prepared: BoundedBuffer,
    /// Those that did not fit. They are written straight to the output.
    waiting: Vec<OwnedGame>,
}

impl ExportedGames {
    pub fn is_empty(&self) -> bool {
        self.prepared.0.is_empty() && self.waiting.is_empty()
    }
}

impl Exporter {
    pub fn prepare(self, game: JudgedGame<'_>, games: &mut ExportedGames) {
        let before = games.prepared.0.len();
        if !games.waiting.is_empty() || self.write_game(&mut games.prepared, game, before > 0).is_err() {
            games.prepared.0.truncate(before);
            games.waiting.push(game.into());
        }
    }

    /// `follows` is whether `out` has a game already.
    pub fn write(self, out: &mut impl Write, games: ExportedGames, mut follows: bool) -> io::Result<()> {
        let ExportedGames { prepared: BoundedBuffer(prepared), waiting } = games;
        if !prepared.is_empty() {
            self.separate(out, std::mem::replace(&mut follows, true))?;
            out.write_all(&prepared)?;
        }
        waiting.iter().try_for_each(|game| self.write_game(out, game.borrowed(), std::mem::replace(&mut follows, true)))
    }

    fn separate(self, out: &mut impl Write, follows: bool) -> io::Result<()> {
        let [_, between, _] = self.format.frame();
        if follows { out.write_all(between.as_bytes()) } else { Ok(()) }
    }

    fn write_game(self, out: &mut impl Write, game: JudgedGame<'_>, follows: bool) -> io::Result<()> {
        let Some(replay) = game.verdict.replay.as_deref() else {
            return Ok(());
        };
        self.separate(out, follows)?;
        match self.format {
            ExportFormat::Json | ExportFormat::Jsonl => {
                export::write_json(out, game, replay, self.snapshots)?;
                if self.format == ExportFormat::Jsonl { out.write_all(b"\n") } else { Ok(()) }
            }
            ExportFormat::Csv => export::write_csv(out, game, replay),
            ExportFormat::Ludo => rewrite::write_record(out, replay),
        }
    }
}

/// Refuses to grow past [`MAX_PREPARED_BYTES`].
#[derive(Default)]
struct BoundedBuffer(Vec<u8>);

impl Write for BoundedBuffer {
    #[inline]
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.write_all(bytes).map(|()| bytes.len())
    }

    #[inline]
    fn write_all(&mut self, bytes: &[u8]) -> io::Result<()> {
        if self.0.len() + bytes.len() > MAX_PREPARED_BYTES {
            Err(ErrorKind::OutOfMemory.into())
        } else {
            self.0.write_all(bytes)
        }
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
