//! Chooses the reader for a file.

use crate::notation::NotationSplitter;
use crate::record::Splitter;

/// What is known about the inputs' format before any is read.
#[derive(Clone, Debug, Default)]
pub(crate) struct Formats {}

impl Formats {
    /// The splitter for a file that begins with `head`.
    pub fn splitter(&self, _head: &str) -> Box<dyn Splitter> {
        Box::new(NotationSplitter)
    }
}
