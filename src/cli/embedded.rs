//! What the Python package needs besides the public library: `check` with its files and options, and some words.
//!
//! An error that is an [`io::Error`] is about a file, and any other is about an option.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use anyhow::{Context, anyhow};
use clap::ColorChoice;

use super::commands::check;
use super::console::{Capture, Console};
use super::reading::{self, ReadingArgs, ReadingPlan};
use crate::api;
use crate::diagnostic::{Contradiction, Diagnostic, FileDiagnostic, Problem};
use crate::engine::{Field, Rules, Seat};
use crate::export::{self, JSON_VERSION, JsonDiagnostic};
use crate::io::pipeline::{ReadGame, prepare_nothing};
use crate::language::Language;
use crate::referee::{Detail, JudgedGame, Verdict};
use crate::span::LineColumn;

/// The command's `--rules`, `--profile` and `--encoding`.
pub struct Options(ReadingArgs);

impl Options {
    /// Fails if the rules or the encoding are unknown. The profile is read later.
    pub fn new(rules: Option<&str>, profile: Option<PathBuf>, encoding: Option<&str>) -> anyhow::Result<Options> {
        let rules = rules.map(reading::parse_rules).transpose()?;
        let encoding = encoding.map(reading::parse_encoding).transpose().map_err(|known| anyhow!(known))?;
        Ok(Options(ReadingArgs { rules, profile, encoding, ..ReadingArgs::default() }))
    }

    /// Hands each verdict to `collect`, which ends the reading by failing.
    pub fn check_text(&self, text: &str, collect: impl FnMut(Verdict) -> anyhow::Result<()>) -> anyhow::Result<()> {
        let plan = ReadingPlan::new(Vec::new(), &self.0, Detail::Replay)?;
        api::check_reading(text, &plan.pipeline.reading).try_for_each(collect)
    }

    /// Like [`check_text`](Options::check_text), for a file that is read as a stream, on this thread.
    pub fn check_file(
        &self,
        path: &Path,
        mut collect: impl FnMut(Verdict) -> anyhow::Result<()>,
    ) -> anyhow::Result<()> {
        let mut pipeline = ReadingPlan::new(Vec::new(), &self.0, Detail::Replay)?.pipeline;
        pipeline.jobs = std::num::NonZeroUsize::MIN;
        let numbered = |game: ReadGame, ()| collect(Verdict { number: game.number, ..game.verdict });
        pipeline.each_game(path, prepare_nothing, numbered).with_context(|| format!("cannot read {}", path.display()))
    }

    /// What `check --deny warnings` prints about a file or a folder, if it fails.
    pub fn failure_report(self, path: &Path, is_cancelled: Arc<AtomicBool>) -> anyhow::Result<Option<String>> {
        // `-` is a file's name here.
        let path = if path.as_os_str() == "-" { Path::new("./-") } else { path };
        let mut console = Console::new(ColorChoice::Auto, Some(Language::English));
        console.capture = Some(Capture { stderr: String::new(), is_cancelled });
        let report = check::strict_report(path.to_owned(), self.0, &mut console)?;
        let code = console.finish(Ok(()));
        let stderr = console.capture.take().expect("it was set above").stderr;
        if console.has_error() {
            return Err(io::Error::other(stderr.trim_end()).into());
        }
        Ok((code != 0).then(|| (report + &stderr).trim_end().to_owned()))
    }
}

/// A game as `convert` prints it. Text that is no game has only `version`, `file`, `valid` and `diagnostics`.
pub fn to_json(verdict: &Verdict, file: &str) -> io::Result<Vec<u8>> {
    let (mut json, game) = (Vec::new(), verdict.number);
    if let Some(replay) = &verdict.replay {
        export::write_json(&mut json, JudgedGame { file, number: game, text: "", verdict }, replay, false)?;
    } else {
        let located = verdict.diagnostics.iter().map(|diagnostic| FileDiagnostic { file, game, diagnostic });
        let diagnostics: Vec<_> = located.map(JsonDiagnostic::from).collect();
        let keys = serde_json::json!({
            "version": JSON_VERSION, "file": file, "valid": verdict.is_valid, "diagnostics": diagnostics,
        });
        serde_json::to_writer(&mut json, &keys)?;
    }
    Ok(json)
}

/// Why no game begins with the pawns on these fields, in the words that a `Position` tag gets.
pub fn position_error(rules: &Rules, listed: &[(Seat, Vec<Field>)]) -> Option<String> {
    let mut seats = listed.iter().map(|&(seat, _)| seat);
    let problem = match seats.find(|&seat| listed.iter().filter(|(other, _)| *other == seat).count() > 1) {
        Some(repeated) => Problem::Contradicted(Contradiction::ListedTwice(repeated)),
        None => Problem::BadPosition(api::placed(rules, listed).err()?),
    };
    Some(Diagnostic::on_file(problem, LineColumn::FIRST, Language::English).message)
}
