//! Keeps an output from replacing an input, a record or a log.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use anyhow::{Context, bail, ensure};

use super::output::cannot_write;
use super::reading::ReadingPlan;
use crate::export::JSON_VERSION;
use crate::io::destination::Destination;
use crate::io::handle::RegularFile;
use crate::io::source::Input;
use crate::language::{Language, say};
use crate::notation;

/// How much of a file is looked at.
const HEAD_BYTES: usize = 4096;

impl ReadingPlan {
    /// Fails if `output` is an input or cannot be reached. Without `force`, it also fails if the file may hold games.
    pub fn check_output(&self, output: &Path, force: bool, language: Language) -> anyhow::Result<()> {
        if output.as_os_str() == "-" {
            return self.refuse_stdout_as_input();
        }
        // A descriptor that is not open now may later be one of our own.
        let destination = Destination::of(output).with_context(|| cannot_write(output))?;
        self.refuse_as_input(RegularFile::at(output), language)?;
        if !force && matches!(destination, Destination::File(_)) && output.exists() {
            let is_replaceable = is_replaceable(output).with_context(|| cannot_write(output))?;
            ensure!(is_replaceable, say!(language, "would-overwrite", file = output.display().to_string()));
        }
        Ok(())
    }

    /// Fails if standard output is appended to an input, which would then grow as fast as it is read.
    pub fn refuse_stdout_as_input(&self) -> anyhow::Result<()> {
        self.refuse_as_input(RegularFile::stdout(), self.pipeline.reading.referee.language)
    }

    fn refuse_as_input(&self, output: Option<RegularFile>, language: Language) -> anyhow::Result<()> {
        let is_output = |input: &Input| match input {
            Input::File(path) => RegularFile::at(path) == output,
            Input::Stdin => RegularFile::stdin() == output,
        };
        let profile = self.profile_path.iter().cloned().map(Input::File);
        if output.is_some()
            && let Some(input) = profile.chain(self.inputs().flatten()).find(is_output)
        {
            bail!(say!(language, "output-is-input", file = input.name()));
        }
        Ok(())
    }
}

/// Whether a file is one of our exports, or certainly holds no game. Any other could be some program's log.
fn is_replaceable(path: &Path) -> io::Result<bool> {
    let mut head = Vec::new();
    File::open(path)?.take(HEAD_BYTES as u64).read_to_end(&mut head)?;
    // Every roll is written with a digit, but for the notation's `-`.
    let has_no_game =
        |text: &str| !text.contains(|c: char| c.is_ascii_digit()) && notation::is_only_title_and_comments(text);
    Ok(is_export(&head) || (head.len() < HEAD_BYTES && str::from_utf8(&head).is_ok_and(has_no_game)))
}

fn is_export(head: &[u8]) -> bool {
    let json = format!("{{\"version\":{JSON_VERSION},\"file\":");
    let beginnings = [&json, "file,game,index,turn,seat,name,roll,pawn,from_field,", "<!DOCTYPE html>", "<svg "];
    let head = head.strip_prefix(b"[\n").unwrap_or(head);
    head == b"\n]\n" || beginnings.iter().any(|beginning| head.starts_with(beginning.as_bytes()))
}
