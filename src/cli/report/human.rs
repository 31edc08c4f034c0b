//! Diagnostics as a compiler shows them.

use std::io::{self, Write};

use super::Report;
use super::summary::Summary;
use crate::diagnostic::FileDiagnostic;
use crate::language::{Language, say};
use crate::text;
use crate::view;

pub(crate) struct HumanReport {
    has_colour: bool,
    language: Language,
    /// Advice that was given for a game of the current file, and for how many more games it holds.
    advice: Option<(String, u64)>,
}

impl HumanReport {
    pub fn new(has_colour: bool, language: Language) -> HumanReport {
        HumanReport { has_colour, language, advice: None }
    }
}

impl Report for HumanReport {
    fn entry(&mut self, out: &mut dyn Write, entry: FileDiagnostic<'_>) -> io::Result<()> {
        match (&mut self.advice, entry.diagnostic.sole_advice()) {
            // A whole file under other rules is one mistake.
            (Some((given, repeats)), Some(advice)) if given == advice => {
                *repeats += 1;
                return Ok(());
            }
            (None, Some(advice)) => self.advice = Some((advice.clone(), 0)),
            _ => {}
        }
        writeln!(out, "{}\n", view::render_diagnostic(entry, self.has_colour))
    }

    fn end_file(&mut self, out: &mut dyn Write, file: &str, _summary: &Summary) -> io::Result<()> {
        let Some((advice, repeats @ 1..)) = self.advice.take() else {
            return Ok(());
        };
        writeln!(out, "{}\n", say!(self.language, "same-in-more-games", repeats, advice, file = text::printable(file)))
    }

    fn unreadable(&mut self, out: &mut dyn Write, file: &str, _message: &str) -> io::Result<()> {
        self.end_file(out, file, &Summary::default())
    }

    fn finish(&mut self, out: &mut dyn Write, summary: &Summary) -> io::Result<()> {
        writeln!(out, "{}", summary.in_words(self.language))
    }
}
