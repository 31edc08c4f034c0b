//! Joins source, reader and referee, on several threads, and keeps everything in order.
//!
//! A [`BatchReader`] cuts the files into batches of whole games. Each worker takes a batch, judges it, and
//! prepares whatever the command makes of each game. The caller's thread handles the games in order.

mod batch;
mod reader;
#[cfg(test)]
mod tests;
mod threads;

use std::io;
use std::num::NonZeroUsize;
use std::path::Path;
use std::sync::Arc;

use encoding_rs::Encoding;

use self::batch::{JudgedPiece, RunProgress};
use self::reader::BatchReader;
use super::source::{Input, InputError, Storage};
use crate::archive::{Pick, Selection};
use crate::games::ReadingOptions;
use crate::referee::{JudgedGame, Verdict};

/// How much text makes a batch: enough to be worth handing over, and little enough to stay in the cache.
const BATCH_BYTES: usize = 256 << 10;

pub(crate) struct Pipeline {
    pub reading: ReadingOptions,
    pub selection: Selection,
    /// That of the files without a byte-order mark, if it is not UTF-8.
    pub encoding: Option<&'static Encoding>,
    pub jobs: NonZeroUsize,
    pub batch_bytes: usize,
}

/// What a command is handed, in the order of the input.
pub(crate) enum Event<T> {
    /// A game, and what a worker has prepared from it. Text that has diagnostics but is no game counts too.
    Game(ReadGame, T),
    /// Follows a file's last game.
    FileEnd(FileEnd),
    /// Takes the place of `FileEnd` if a file could not be opened, or not read to its end.
    Unreadable(InputError),
}

/// A judged game without its text.
pub(crate) struct ReadGame {
    pub file: Arc<str>,
    /// Within the file, from 1.
    pub number: u64,
    pub verdict: Verdict,
    pub pick: Pick,
    pub text_len: usize,
}

impl ReadGame {
    pub fn judged(&self) -> JudgedGame<'_> {
        JudgedGame { file: &self.file, number: self.number, text: "", verdict: &self.verdict }
    }
}

/// The `prepare` of a command that has no work for the workers.
pub(crate) fn prepare_nothing(_: JudgedGame<'_>, _: &Pick) {}

#[derive(Clone)]
pub(crate) struct FileEnd {
    pub input: Input,
    pub storage: Storage,
    /// Whether all of it was read as text. A limit or an encoding error leaves the rest unread.
    pub is_whole: bool,
}

impl Pipeline {
    pub fn new(reading: ReadingOptions) -> Pipeline {
        Pipeline {
            reading,
            selection: Selection::default(),
            encoding: None,
            jobs: NonZeroUsize::MIN,
            batch_bytes: BATCH_BYTES,
        }
    }

    /// Judges every game of `inputs`. `prepare` runs on any thread, and is told what the selection makes of the game.
    /// `handle` runs on this one, and ends the run by failing.
    pub fn run<T: Send, E>(
        &self,
        mut inputs: impl Iterator<Item = Result<Input, InputError>> + Send,
        prepare: impl Fn(JudgedGame<'_>, &Pick) -> T + Sync,
        mut handle: impl FnMut(Event<T>) -> Result<(), E>,
    ) -> Result<(), E> {
        let mut reader = BatchReader::new(self, &mut inputs);
        if self.jobs > NonZeroUsize::MIN {
            return threads::run(self, reader, &prepare, &mut handle);
        }
        let mut progress = RunProgress::default();
        while let Some(piece) = reader.next_piece() {
            let mut judged = JudgedPiece::new(piece, self);
            judged.number(&mut progress, self);
            judged.into_events(&prepare).try_for_each(&mut handle)?;
        }
        Ok(())
    }

    /// Hands `handle` each game of one file, with what `prepare` makes of it.
    pub fn each_game<T: Send, E: From<io::Error>>(
        &self,
        path: &Path,
        prepare: impl Fn(JudgedGame<'_>, &Pick) -> T + Sync,
        mut handle: impl FnMut(ReadGame, T) -> Result<(), E>,
    ) -> Result<(), E> {
        self.run([Ok(Input::File(path.to_owned()))].into_iter(), prepare, |event| match event {
            Event::Game(game, prepared) => handle(game, prepared),
            Event::FileEnd(_) => Ok(()),
            Event::Unreadable(error) => Err(error.cause.into()),
        })
    }
}
