//! Diagnostics as a compiler shows them.
//!
//! A program makes the same mistake again and again. So the diagnostics of logs wait for the end of the run, and are
//! shown cause by cause.

use std::collections::HashMap;
use std::io::{self, Write};

use super::summary::{Conclusion, Summary};
use super::{Report, causes, place};
use crate::diagnostic::{Code, Diagnostic, FileDiagnostic};
use crate::language::{Language, say};
use crate::referee::{ByCause, CauseGroup, MAX_EXAMPLES};
use crate::text;
use crate::view;

pub(crate) struct HumanReport {
    has_colour: bool,
    language: Language,
    /// Whether every diagnostic is shown as it comes.
    shows_all: bool,
    /// How many of each code have been shown.
    shown: HashMap<Code, usize>,
    /// The causes in logs whose reproduction has been shown.
    reproduced: Vec<(Code, Option<String>)>,
    /// Advice that was given for a game of the current file, and for how many more games it holds.
    advice: Option<(String, u64)>,
}

impl HumanReport {
    pub fn new(has_colour: bool, language: Language, shows_all: bool) -> HumanReport {
        HumanReport { has_colour, language, shows_all, shown: HashMap::new(), reproduced: Vec::new(), advice: None }
    }

    /// Counts a diagnostic as shown, if there is room for another of its code.
    fn count_if_room(&mut self, code: Code) -> bool {
        let shown = self.shown.entry(code).or_default();
        let has_room = self.shows_all || *shown < MAX_EXAMPLES;
        *shown += usize::from(has_room);
        has_room
    }

    /// The diagnostic, with its reproduction if it is the first of its cause in a log.
    fn rendered(&mut self, entry: FileDiagnostic<'_>) -> String {
        let mut diagnostic = entry.diagnostic.clone();
        let cause = (diagnostic.code, diagnostic.situation.clone());
        if let Some(record) = &diagnostic.reproduction
            && diagnostic.is_log
            && !self.reproduced.contains(&cause)
        {
            let heading = say!(self.language, "reproduction");
            let lines = record.lines().map(|line| text::printable(line).into_owned());
            diagnostic.notes.push([heading].into_iter().chain(lines).collect::<Vec<_>>().join("\n"));
            self.reproduced.push(cause);
        }
        view::render_diagnostic(FileDiagnostic { diagnostic: &diagnostic, ..entry }, self.has_colour)
    }

    /// The first diagnostic of each cause in full, and a line for each of the next.
    fn write_logs(&mut self, out: &mut dyn Write, by_cause: &ByCause) -> io::Result<()> {
        let mut groups: Vec<&CauseGroup> = by_cause.groups();
        groups.retain(|group| group.first().diagnostic.is_log && self.count_if_room(group.first().diagnostic.code));
        let mut advised = Vec::new();
        for group in groups {
            let first = group.first();
            let advice = match by_cause.change_for(group) {
                Some((change, _)) if advised.contains(&change) => None,
                Some((change, rules)) => {
                    advised.push(change);
                    causes::advice(change, rules, self.language)
                }
                // What fits one game may do so by chance.
                None if group.examples().all(|other| other.diagnostic.advice == first.diagnostic.advice) => {
                    first.diagnostic.advice.clone()
                }
                None => None,
            };
            let mut diagnostic = Diagnostic { advice, ..first.diagnostic.clone() };
            diagnostic.notes.extend(causes::in_common(group, self.language));
            writeln!(out, "{}", self.rendered(FileDiagnostic { diagnostic: &diagnostic, ..first }))?;
            for entry in group.examples().skip(1) {
                let Diagnostic { severity, code, message, .. } = entry.diagnostic;
                if self.count_if_room(*code) {
                    writeln!(out, "{}[{code}]: {}: {message}", severity.in_words(self.language), place(entry))?;
                }
            }
            writeln!(out)?;
        }
        Ok(())
    }
}

impl Report for HumanReport {
    fn entry(&mut self, out: &mut dyn Write, entry: FileDiagnostic<'_>) -> io::Result<()> {
        match (&mut self.advice, entry.diagnostic.sole_advice()) {
            _ if self.shows_all => {}
            _ if entry.diagnostic.is_log => return Ok(()),
            // If every game of a file was played under other rules, that is said only once.
            (Some((given, repeats)), Some(advice)) if given == advice => {
                *repeats += 1;
                return Ok(());
            }
            (None, Some(advice)) => self.advice = Some((advice.clone(), 0)),
            _ => {}
        }
        if self.count_if_room(entry.diagnostic.code) {
            writeln!(out, "{}\n", self.rendered(entry))?;
        }
        Ok(())
    }

    fn end_file(&mut self, out: &mut dyn Write, file: &str, _games: u64) -> io::Result<()> {
        let Some((advice, repeats @ 1..)) = self.advice.take() else {
            return Ok(());
        };
        writeln!(out, "{}\n", say!(self.language, "same-in-more-games", repeats, advice, file = text::printable(file)))
    }

    fn unreadable(&mut self, out: &mut dyn Write, file: &str, _message: &str) -> io::Result<()> {
        self.end_file(out, file, 0)
    }

    fn finish(&mut self, out: &mut dyn Write, conclusion: &Conclusion) -> io::Result<()> {
        if !self.shows_all {
            self.write_logs(out, &conclusion.causes)?;
        }
        let Summary { errors, warnings, .. } = conclusion.summary;
        if let count @ 1.. = errors + warnings - self.shown.values().sum::<usize>() as u64 {
            writeln!(out, "{}\n", say!(self.language, "not-shown", count))?;
        }
        writeln!(out, "{}", conclusion.in_words(self.language))
    }
}
