//! Joins source, reader and referee, on several threads, and keeps everything in order.
//!
//! A [`BatchReader`] cuts the files into batches of whole games. Each worker takes a batch, judges it, and digests
//! the verdicts into whatever the command makes of them. The caller's thread collects those parts in order.

mod batch;
mod reader;
#[cfg(test)]
mod tests;
mod threads;

use std::io;
use std::num::NonZeroUsize;
use std::path::Path;

use encoding_rs::Encoding;

use self::batch::{JudgedPiece, RunProgress};
use self::reader::BatchReader;
use super::source::{Input, InputError, Storage};
use crate::archive::{Pick, Selection};
use crate::games::ReadingOptions;
use crate::referee::JudgedGame;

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

/// What the collector receives, in the order of the input.
pub(crate) enum PipelineEvent<P> {
    /// The digest of some consecutive games of one file.
    Part { part: P },
    /// Follows a file's last part.
    FileEnd(FileEnd),
    /// Stands in place of the `FileEnd` of a file that could not be opened, or not read to its end.
    Unreadable(InputError),
}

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

    /// Judges every game of `inputs`. `digest` adds a game to a part, on any thread, and is told what the selection
    /// makes of it. `collect` gets the events on this thread, and ends the run by failing.
    pub fn run<P: Default + Send, E>(
        &self,
        inputs: impl Iterator<Item = Result<Input, InputError>> + Send,
        digest: impl Fn(JudgedGame<'_>, &Pick, &mut P) + Sync,
        mut collect: impl FnMut(PipelineEvent<P>) -> Result<(), E>,
    ) -> Result<(), E> {
        let mut reader = BatchReader::new(self, inputs);
        if self.jobs > NonZeroUsize::MIN {
            return threads::run(self, reader, &digest, collect);
        }
        let mut progress = RunProgress::default();
        while let Some(piece) = reader.next_piece() {
            let mut judged = JudgedPiece::new(piece, self);
            judged.number(&mut progress, self);
            // One game at a time, so that each can reuse the memory of the last.
            judged.digest(1, &digest).try_for_each(&mut collect)?;
        }
        Ok(())
    }

    /// Hands `collect` what `digest` makes of each game of one file.
    pub fn each_game<T: Send, E: From<io::Error>>(
        &self,
        path: &Path,
        digest: impl Fn(JudgedGame<'_>) -> T + Sync,
        mut collect: impl FnMut(T) -> Result<(), E>,
    ) -> Result<(), E> {
        let digest = |game: JudgedGame<'_>, _: &Pick, part: &mut Vec<T>| part.push(digest(game));
        self.run([Ok(Input::File(path.to_owned()))].into_iter(), digest, |event| match event {
            PipelineEvent::Part { part } => part.into_iter().try_for_each(&mut collect),
            PipelineEvent::FileEnd(_) => Ok(()),
            PipelineEvent::Unreadable(error) => Err(error.cause.into()),
        })
    }
}
