//! Runs the pipeline on several threads.
//!
//! Whoever takes a batch also queues, under the same lock, the channel that will say when it is done. So the
//! collector meets them in order, and the length of that queue caps the batches in flight.

use std::sync::mpsc::{Receiver, SyncSender, sync_channel};
use std::sync::{Mutex, PoisonError};
use std::thread;

use super::batch::{Batch, JudgedPiece, RunProgress};
use super::reader::BatchReader;
use super::{Event, Pipeline};
use crate::archive::Pick;
use crate::referee::JudgedGame;

/// More threads than this would only wait for the input.
const MAX_THREADS: usize = 64;
const QUEUED_PER_THREAD: usize = 2;

/// A batch with more text than this holds a very large game, and no other is read until it is collected.
const LARGE_BATCH: usize = 4 << 20;

struct Dispatcher<'a> {
    reader: BatchReader<'a>,
    batches: usize,
    /// Brings the count of the games before the next batch.
    progress: Receiver<RunProgress>,
    queue: SyncSender<Receiver<DoneBatch>>,
    is_last_large: bool,
    /// Signals that a large batch has been collected.
    collected: Receiver<()>,
}

struct DoneBatch {
    number: usize,
    is_large: bool,
}

struct Job {
    batch: Batch,
    progress_before: Receiver<RunProgress>,
    progress_after: SyncSender<RunProgress>,
    notify_done: SyncSender<DoneBatch>,
    done: DoneBatch,
}

impl Dispatcher<'_> {
    /// `None` once the input has ended, or the collector has stopped.
    fn next_job(&mut self) -> Option<Job> {
        if std::mem::take(&mut self.is_last_large) {
            self.collected.recv().ok()?;
        }
        let (notify_done, receiver) = sync_channel(1);
        self.queue.send(receiver).ok()?;
        let batch = self.reader.next_batch()?;
        let (progress_after, next) = sync_channel(1);
        let progress_before = std::mem::replace(&mut self.progress, next);
        self.is_last_large = batch.iter().map(|piece| piece.text.len()).sum::<usize>() > LARGE_BATCH;
        self.batches += 1;
        let done = DoneBatch { number: self.batches, is_large: self.is_last_large };
        Some(Job { batch, progress_before, progress_after, notify_done, done })
    }
}

/// The events wait in slots and not in the channels, so that those are compiled once for all commands.
pub(super) fn run<T: Send, E>(
    pipeline: &Pipeline,
    reader: BatchReader<'_>,
    prepare: &(dyn Fn(JudgedGame<'_>, &Pick) -> T + Sync),
    handle: &mut dyn FnMut(Event<T>) -> Result<(), E>,
) -> Result<(), E> {
    // The batches in flight are those in the queue, and the one that is being collected.
    let slots = [const { Mutex::new(Vec::new()) }; MAX_THREADS * QUEUED_PER_THREAD + 1];
    let slot = |batch: usize| slots[batch % slots.len()].lock().unwrap_or_else(PoisonError::into_inner);
    let store = |batch, piece: JudgedPiece| slot(batch).extend(piece.into_events(prepare));
    let mut result = Ok(());
    run_batches(pipeline, reader, &store, &mut |batch| {
        result = std::mem::take(&mut *slot(batch)).into_iter().try_for_each(&mut *handle);
        result.is_ok()
    });
    result
}

/// `store` gets each piece with the number of its batch. `collect` gets those numbers in order, until it refuses one.
fn run_batches(
    pipeline: &Pipeline,
    reader: BatchReader<'_>,
    store: &(dyn Fn(usize, JudgedPiece) + Sync),
    collect: &mut dyn FnMut(usize) -> bool,
) {
    let threads = pipeline.jobs.get().min(MAX_THREADS);
    let (queue, queued) = sync_channel(QUEUED_PER_THREAD * threads);
    let (first_progress, progress) = sync_channel(1);
    first_progress.send(RunProgress::default()).ok();
    let (notify_collected, collected) = sync_channel(1);
    let dispatcher = Mutex::new(Dispatcher { reader, batches: 0, progress, queue, is_last_large: false, collected });
    let work = || -> Option<()> {
        loop {
            let job = dispatcher.lock().ok()?.next_job()?;
            let mut pieces: Vec<_> = job.batch.into_iter().map(|piece| JudgedPiece::new(piece, pipeline)).collect();
            let mut progress = job.progress_before.recv().ok()?;
            pieces.iter_mut().for_each(|piece| piece.number(&mut progress, pipeline));
            job.progress_after.send(progress).ok();
            pieces.into_iter().for_each(|piece| store(job.done.number, piece));
            job.notify_done.send(job.done).ok()?;
        }
    };
    thread::scope(|scope| {
        scope.spawn(work);
        for _ in 1..threads {
            // Where the system grants no more threads, fewer give the same result.
            thread::Builder::new().spawn_scoped(scope, work).ok();
        }
        // A channel that closes without a batch marks the end. Leaving drops both channels, which stops the workers.
        let notify_collected = notify_collected;
        for batch in queued.into_iter().map_while(|batch| batch.recv().ok()).take_while(|batch| collect(batch.number)) {
            if batch.is_large {
                notify_collected.send(()).ok();
            }
        }
    });
}
