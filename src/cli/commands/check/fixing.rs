//! `check --fix` and `check --diff`.
//!
//! The report is always about the files as they are when the run ends. So `--fix` checks each file again, after it
//! has written it or failed to.

use super::interactive::InteractiveFix;
use super::reporting::{Reporting, coverage_of};
use crate::cli::console::Console;
use crate::cli::reading::ReadingPlan;
use crate::cli::rewriting::{Mode, RewriteOutcome, Rewriting};
use crate::io::pipeline::{Event, Pipeline};
use crate::io::source::Input;
use crate::language::{Language, say};
use crate::referee::JudgedGame;
use crate::rewrite::{self, Correction, Fixed, RoundTripError};
use crate::text::{self, Quoted};

pub(super) fn run(
    mode: Mode,
    is_interactive: bool,
    reading: &ReadingPlan,
    reporting: &mut Reporting<'_>,
    console: &mut Console,
) -> anyhow::Result<()> {
    let (options, levels, language) = (&reading.pipeline.reading.referee, reporting.levels, console.language);
    let mut rewriting = Rewriting::new(mode, &reading.pipeline.reading, console);
    let mut interactive = is_interactive.then(|| InteractiveFix::new(options, levels, console));
    let prepare = |game: JudgedGame<'_>, pick: &_| {
        let is_wanted = |code| game.verdict.is_record() && levels.severity(code).is_some();
        let coverage = (mode == Mode::Diff).then(|| coverage_of(game, pick));
        (game.text.to_owned(), rewrite::fix(game, options, is_wanted), coverage)
    };
    reading.run(console, prepare, |event, console| match event {
        Event::Game(read, (text, fixed, coverage)) => {
            let game = JudgedGame { text: &text, ..read.judged() };
            let fixed = fixed.unwrap_or_else(|RoundTripError| {
                console.remark(game, say!(language, "edits-do-not-fix", number = game.number));
                None
            });
            let mut fixed = fixed.unwrap_or_else(|| Fixed { text: text.clone(), corrections: Vec::new() });
            let has_errors = game.verdict.is_record() && !game.verdict.is_valid;
            if has_errors && let Some(interactive) = &mut interactive {
                console.progress.clear();
                fixed = interactive.fix(game, fixed)?;
            }
            let corrections = if mode == Mode::Write { &fixed.corrections[..] } else { &[] };
            let remarks: String = corrections.iter().map(|made| edit_in_words(game.file, made, language)).collect();
            rewriting.add(game, Some(fixed.text), &remarks);
            coverage.map_or(Ok(()), |coverage| reporting.handle(Event::Game(read, coverage), console))
        }
        Event::FileEnd(end) => match rewriting.end(&end, console)? {
            _ if mode == Mode::Diff => reporting.handle(Event::FileEnd(end), console),
            outcome => check_again(&end.input, &outcome, &reading.pipeline, reporting, console),
        },
        Event::Unreadable(error) => {
            rewriting.abandon();
            reporting.handle(Event::Unreadable(error), console)
        }
    })
}

/// Reports on what `input` holds after `--fix`.
fn check_again(
    input: &Input,
    outcome: &RewriteOutcome,
    pipeline: &Pipeline,
    reporting: &mut Reporting<'_>,
    console: &mut Console,
) -> anyhow::Result<()> {
    // A file that was rewritten is UTF-8 now.
    let (path, encoding) = match (outcome, input) {
        (RewriteOutcome::Piped(copy), _) => (copy.path(), None),
        (RewriteOutcome::Changed, Input::File(path)) => (path.as_path(), None),
        (_, Input::File(path)) if path.is_file() => (path.as_path(), pipeline.encoding),
        (RewriteOutcome::Kept, _) => {
            console.error(say!(console.language, "cannot-fix", file = input.name()));
            return Ok(());
        }
        _ => return Ok(()),
    };
    let pipeline = Pipeline { encoding, jobs: pipeline.jobs, ..Pipeline::new(pipeline.reading.clone()) };
    pipeline.run([Ok(Input::File(path.to_owned()))].into_iter(), coverage_of, |mut event| {
        // Standard input is checked in a temporary copy, whose name must not be reported.
        match &mut event {
            Event::Game(game, _) => game.file = input.name().into(),
            Event::FileEnd(end) => end.input = input.clone(),
            Event::Unreadable(error) => console.error(error),
        }
        reporting.handle(event, console)
    })
}

/// The line that tells of an edit that was made.
fn edit_in_words(file: &str, Correction { code, line, was, now }: &Correction, language: Language) -> String {
    let (code, was, now) = (code.name(), Quoted(was), Quoted(now.trim_end()));
    let change = match (was.0, now.0) {
        ("", _) => say!(language, "fixed-by-adding", code, now),
        (_, "") => say!(language, "fixed-by-removing", code, was),
        (_, now) if now.contains(['\n', '\r']) => say!(language, "fixed-lines", code),
        _ => say!(language, "fixed", code, was, now),
    };
    format!("{}:{line}: {change}\n", text::printable(file))
}
