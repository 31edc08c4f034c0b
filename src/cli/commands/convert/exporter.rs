//! Writes games in an export format, in bounded memory. Each roll repeats its player, so an export can be far larger
//! than its input.

use std::io::{self, ErrorKind, Write};

use crate::export;
use crate::referee::JudgedGame;
use crate::rewrite::{self, OwnText};

/// A worker prepares a game's export in memory up to this multiple of its text, and up to this size. Ordinary games
/// stay below both in any format.
const MAX_GROWTH: usize = 64;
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
    /// What stands between two games.
    pub fn separator(self) -> &'static str {
        match self {
            ExportFormat::Json => ",\n",
            ExportFormat::Jsonl | ExportFormat::Csv => "",
            ExportFormat::Ludo => "\n",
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
    pub keeps_comments: bool,
    pub keeps_text: bool,
}

/// What a worker thread makes of a game.
pub(super) enum Prepared {
    /// Its own text, for `--keep-text`.
    Own(OwnText),
    Export(Vec<u8>),
    /// Its export is too large to hold in memory, and has to be written straight to the output.
    TooLarge,
}

impl Exporter {
    pub fn begin(self, out: &mut impl Write) -> io::Result<()> {
        match self.format {
            ExportFormat::Json => out.write_all(b"[\n"),
            ExportFormat::Csv => out.write_all(export::csv_header().as_bytes()),
            ExportFormat::Jsonl | ExportFormat::Ludo => Ok(()),
        }
    }

    pub fn end(self, out: &mut impl Write) -> io::Result<()> {
        if self.format == ExportFormat::Json { out.write_all(b"\n]\n") } else { Ok(()) }
    }

    pub fn takes(self, game: JudgedGame<'_>) -> bool {
        game.verdict.is_taken() || self.format.takes_invalid_games()
    }

    pub fn prepare(self, game: JudgedGame<'_>) -> Prepared {
        if self.keeps_text
            && let Some(replay) = &game.verdict.replay
            && let Some(own) = OwnText::of(game, replay, self.keeps_comments)
        {
            return Prepared::Own(own);
        }
        let limit = MAX_PREPARED_BYTES.min(MAX_GROWTH * game.text.len());
        let mut buffer = BoundedBuffer { bytes: Vec::new(), limit };
        self.export(&mut buffer, game).map_or(Prepared::TooLarge, |()| Prepared::Export(buffer.bytes))
    }

    pub fn write(self, out: &mut impl Write, game: JudgedGame<'_>, prepared: &Prepared) -> io::Result<()> {
        match prepared {
            Prepared::Own(own) => out.write_all(own.text.as_bytes()),
            Prepared::Export(bytes) => out.write_all(bytes),
            Prepared::TooLarge => self.export(out, game),
        }
    }

    fn export(self, out: &mut impl Write, game: JudgedGame<'_>) -> io::Result<()> {
        let uncommented = (!self.keeps_comments).then(|| game.verdict.without_comments());
        let game = JudgedGame { verdict: uncommented.as_ref().unwrap_or(game.verdict), ..game };
        let Some(replay) = game.verdict.replay.as_deref().filter(|_| self.takes(game)) else { return Ok(()) };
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

struct BoundedBuffer {
    bytes: Vec<u8>,
    limit: usize,
}

impl Write for BoundedBuffer {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if self.bytes.len() + bytes.len() > self.limit {
            Err(ErrorKind::OutOfMemory.into())
        } else {
            self.bytes.write(bytes)
        }
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
