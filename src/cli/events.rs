//! Hands a command the games of its inputs one by one, in their order.

use std::any::Any;
use std::fmt;

use crate::archive::Pick;
use crate::io::pipeline::{FileEnd, Pipeline, PipelineEvent};
use crate::io::source::{Input, InputError};
use crate::referee::{JudgedGame, Verdict};

pub(super) enum Event<T> {
    /// A game, and what a worker thread has prepared from it. Text that has diagnostics but is no game counts too.
    Game(ReadGame, T),
    /// Follows a file's last game.
    FileEnd(FileEnd),
    /// Takes the place of `FileEnd` if a file could not be opened, or not read to its end.
    Unreadable(InputError),
}

/// A judged game without its text.
pub(super) struct ReadGame {
    pub file: String,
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

/// The error that a handler returns to end the reading early. It does not fail the run.
#[derive(Debug)]
pub(super) struct StopReading;

impl fmt::Display for StopReading {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("no further game is wanted")
    }
}

/// The `prepare` of a command that has no work for the worker threads.
pub(super) fn prepare_nothing(_: JudgedGame<'_>, _: &Pick) {}

/// Judges every game of `inputs`. `prepare` runs on the worker threads, and `handle` on this one.
pub(super) fn read<T: Send + 'static>(
    pipeline: &Pipeline,
    mut inputs: impl Iterator<Item = Result<Input, InputError>> + Send,
    prepare: impl Fn(JudgedGame<'_>, &Pick) -> T + Sync,
    mut handle: impl FnMut(Event<T>) -> anyhow::Result<()>,
) -> anyhow::Result<()> {
    // Trait objects let all commands share one compiled copy of the pipeline and its channels.
    type Part = Vec<(ReadGame, Box<dyn Any + Send>)>;
    let inputs: &mut (dyn Iterator<Item = _> + Send) = &mut inputs;
    let digest: &(dyn Fn(JudgedGame<'_>, &Pick, &mut Part) + Sync) = &|game, pick, part| {
        let (file, verdict) = (game.file.to_owned(), game.verdict.clone());
        let owned = ReadGame { file, number: game.number, verdict, pick: pick.clone(), text_len: game.text.len() };
        part.push((owned, Box::new(prepare(game, pick))));
    };
    let collect: &mut dyn FnMut(PipelineEvent<Part>) -> anyhow::Result<()> = &mut |event| match event {
        PipelineEvent::Part { part } => part.into_iter().try_for_each(|(game, prepared)| {
            handle(Event::Game(game, *prepared.downcast().expect("`prepare` returns this type")))
        }),
        PipelineEvent::FileEnd(end) => handle(Event::FileEnd(end)),
        PipelineEvent::Unreadable(error) => handle(Event::Unreadable(error)),
    };
    pipeline.run(inputs, digest, collect).or_else(|error| if error.is::<StopReading>() { Ok(()) } else { Err(error) })
}
