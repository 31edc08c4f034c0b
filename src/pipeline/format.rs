//! Chooses the reader for a file.

use std::sync::Arc;

use crate::engine::Rules;
use crate::logs::{Format, LogSplitter, Profile};
use crate::notation::NotationSplitter;
use crate::record::{Split, Splitter};

/// What is known about the inputs' format before any is read.
#[derive(Clone, Debug, Default)]
pub(crate) struct Formats {
    /// Settles the format, which otherwise comes from each file's beginning.
    pub from: Option<Format>,
    pub profile: Arc<Profile>,
    /// The rules of a log that names none.
    pub rules: Rules,
}

impl Formats {
    /// The splitter for a file that begins with `head`.
    pub fn splitter(&self, head: &str) -> Box<dyn Splitter> {
        if self.from.is_some() || head.len() >= Format::HEAD_BYTES {
            self.chosen_splitter(head)
        } else {
            Box::new(Undecided { formats: self.clone(), chosen: None })
        }
    }

    /// The format of a file that begins with `head`.
    pub fn format(&self, head: &str) -> Format {
        self.from.unwrap_or_else(|| Format::of(head, &self.profile))
    }

    fn chosen_splitter(&self, head: &str) -> Box<dyn Splitter> {
        match LogSplitter::new(self.format(head), &self.profile, &self.rules) {
            Some(splitter) => Box::new(splitter),
            None => Box::new(NotationSplitter),
        }
    }
}

/// Waits for a file's whole beginning, so that its format does not depend on how the text arrives.
struct Undecided {
    formats: Formats,
    chosen: Option<Box<dyn Splitter>>,
}

impl Splitter for Undecided {
    fn split(&mut self, text: &str, is_last: bool) -> Option<Split> {
        if self.chosen.is_none() && (is_last || text.len() >= Format::HEAD_BYTES) {
            self.chosen = Some(self.formats.chosen_splitter(text));
        }
        self.chosen.as_mut()?.split(text, is_last)
    }

    fn has_lines(&self) -> bool {
        self.chosen.as_ref().is_none_or(|chosen| chosen.has_lines())
    }

    fn looked_for(&self) -> String {
        self.chosen.as_ref().map(|chosen| chosen.looked_for()).unwrap_or_default()
    }
}
