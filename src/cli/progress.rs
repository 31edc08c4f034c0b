//! A progress bar for long runs, on a terminal only.

use std::io::{self, IsTerminal};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};

/// The bar appears this long after the run began or last printed.
const BAR_DELAY: Duration = Duration::from_millis(500);

#[derive(Default)]
pub(super) struct Progress {
    /// When the run began or last printed. `None` if no bar is wanted.
    quiet_since: Option<Instant>,
    total: Option<u64>,
    done: u64,
    bar: Option<ProgressBar>,
}

impl Progress {
    /// Begins a run. `total` finds its size in bytes, if that can be known.
    pub fn begin(&mut self, total: impl FnOnce() -> Option<u64>) {
        if io::stderr().is_terminal() {
            *self = Progress { quiet_since: Some(Instant::now()), total: total(), done: 0, bar: None };
        }
    }

    pub fn advance(&mut self, bytes: usize) {
        self.done += bytes as u64;
        // If more text has been read than the files hold, they are compressed, and the total is unknown.
        if self.total.take_if(|total| self.done > *total).is_some() {
            self.bar.take().inspect(ProgressBar::finish_and_clear);
        }
        if self.quiet_since.is_some_and(|since| since.elapsed() >= BAR_DELAY) {
            self.bar.get_or_insert_with(|| new_bar(self.total, self.done)).set_position(self.done);
        }
    }

    /// Takes the bar off the screen, to make way for other output.
    pub fn clear(&mut self) {
        self.bar.take().inspect(ProgressBar::finish_and_clear);
        self.quiet_since = self.quiet_since.map(|_| Instant::now());
    }
}

fn new_bar(total: Option<u64>, done: u64) -> ProgressBar {
    let (bar, template) = match total {
        Some(total) => (ProgressBar::new(total), "{wide_bar} {bytes} of {total_bytes}, {eta} left"),
        None => (ProgressBar::no_length(), "{spinner} {bytes} read"),
    };
    let bar = bar.with_position(done);
    bar.reset_eta();
    bar.with_style(ProgressStyle::with_template(template).unwrap_or_else(|_| ProgressStyle::default_spinner()))
}
