//! Runs the pipeline on several threads.
//!
//! Whoever takes a batch also queues, under the same lock, the channel on which its events will come. So the
//! collector meets them in order, and the length of that queue caps the batches in flight.

use std::sync::Mutex;
use std::sync::mpsc::{Receiver, SyncSender, sync_channel};
use std::thread;

use super::batch::{Batch, JudgedPiece, RunProgress};
use super::reader::BatchReader;
use super::{Pipeline, PipelineEvent};
use crate::archive::Pick;
use crate::io::source::{Input, InputError};
use crate::referee::JudgedGame;

/// More threads than this would only wait for the input.
const MAX_THREADS: usize = 64;

/// A batch with more text than this holds a very large game, and no other is read until it is collected.
const LARGE_BATCH: usize = 4 << 20;

struct Dispatcher<'a, I, P> {
    reader: BatchReader<'a, I>,
    /// Brings the count of the games before the next batch.
    progress: Receiver<RunProgress>,
    queue: SyncSender<Receiver<DigestedBatch<P>>>,
    is_last_large: bool,
    /// Signals that a large batch has been collected.
    collected: Receiver<()>,
}

struct DigestedBatch<P> {
    events: Vec<PipelineEvent<P>>,
    is_large: bool,
}

struct Job<P> {
    batch: Batch,
    progress_before: Receiver<RunProgress>,
    progress_after: SyncSender<RunProgress>,
    events: SyncSender<DigestedBatch<P>>,
    is_large: bool,
}

impl<I: Iterator<Item = Result<Input, InputError>>, P> Dispatcher<'_, I, P> {
    /// `None` once the input has ended, or the collector has stopped.
    fn next_job(&mut self) -> Option<Job<P>> {
        if std::mem::take(&mut self.is_last_large) {
            self.collected.recv().ok()?;
        }
        let (events, receiver) = sync_channel(1);
        self.queue.send(receiver).ok()?;
        let batch = self.reader.next_batch()?;
        let (progress_after, next) = sync_channel(1);
        let progress_before = std::mem::replace(&mut self.progress, next);
        self.is_last_large = batch.iter().map(|piece| piece.text.len()).sum::<usize>() > LARGE_BATCH;
        Some(Job { batch, progress_before, progress_after, events, is_large: self.is_last_large })
    }
}

pub(super) fn run<I, P, E>(
    pipeline: &Pipeline,
    reader: BatchReader<'_, I>,
    digest: &(impl Fn(JudgedGame<'_>, &Pick, &mut P) + Sync),
    mut collect: impl FnMut(PipelineEvent<P>) -> Result<(), E>,
) -> Result<(), E>
where
    I: Iterator<Item = Result<Input, InputError>> + Send,
    P: Default + Send,
{
    let threads = pipeline.jobs.get().min(MAX_THREADS);
    let (queue, queued) = sync_channel(2 * threads);
    let (first_progress, progress) = sync_channel(1);
    first_progress.send(RunProgress::default()).ok();
    let (notify_collected, collected) = sync_channel(1);
    let dispatcher = Mutex::new(Dispatcher { reader, progress, queue, is_last_large: false, collected });
    let work = || -> Option<()> {
        loop {
            let job = dispatcher.lock().ok()?.next_job()?;
            let mut pieces: Vec<_> = job.batch.into_iter().map(|piece| JudgedPiece::new(piece, pipeline)).collect();
            let mut progress = job.progress_before.recv().ok()?;
            pieces.iter_mut().for_each(|piece| piece.number(&mut progress, pipeline));
            job.progress_after.send(progress).ok();
            let events = pieces.into_iter().flat_map(|piece| piece.digest(usize::MAX, digest)).collect();
            job.events.send(DigestedBatch { events, is_large: job.is_large }).ok()?;
        }
    };
    thread::scope(|scope| {
        scope.spawn(work);
        for _ in 1..threads {
            // Where the system grants no more threads, fewer give the same result.
            thread::Builder::new().spawn_scoped(scope, work).ok();
        }
        // A channel that closes without events marks the end. Leaving drops both channels, which stops the workers.
        queued.into_iter().map_while(|batch| batch.recv().ok()).try_for_each(move |batch| {
            batch.events.into_iter().try_for_each(&mut collect)?;
            if batch.is_large {
                notify_collected.send(()).ok();
            }
            Ok(())
        })
    })
}
