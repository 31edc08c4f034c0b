//! Reads the file that is to be added to, and decides whether that is safe.

use std::fs;
use std::io::{ErrorKind, Write};
use std::path::Path;

use anyhow::{anyhow, bail, ensure};
use encoding_rs::{Encoding, UTF_8};

use super::file::{self, RecordFile};
use crate::diagnostic::{Code, Diagnostic};
use crate::games::ReadingOptions;
use crate::io::atomic_file::AtomicFile;
use crate::io::destination::folder_of;
use crate::io::pipeline::{Pipeline, ReadGame};
use crate::io::source::{self, Input, TextSource};
use crate::language::{Language, say};
use crate::referee::JudgedGame;
use crate::scoresheet::sheet::{self, Sheet};
use crate::text::line_start;
use crate::{rewrite, text};

/// What is put before the part of a last line that was not written to its end.
const CUT_OFF: &str = "# cut off: ";

/// How many words at the end of such a line may be unusable.
const MAX_WORDS_CUT: usize = 32;

pub(super) struct ExistingRecord {
    pub file: RecordFile,
    pub ending: FileEnding,
}

/// What a file ends with.
pub(super) enum FileEnding {
    /// A game. `cut_off` is what was unusable of its last line; the sheet has that as a comment, not yet saved.
    Game { sheet: Box<Sheet>, cut_off: Option<String> },
    /// Nothing, or text that a new game can follow.
    Text { text: String, line_end: &'static str },
}

impl ExistingRecord {
    /// A file in another encoding is converted to UTF-8, once it is known to be usable.
    pub fn open(
        path: &Path,
        encoding: Option<&'static Encoding>,
        language: Language,
    ) -> anyhow::Result<ExistingRecord> {
        let mut metadata = match fs::metadata(path) {
            Ok(metadata) if metadata.is_file() => metadata,
            Ok(_) => bail!(say!(language, "not-plain-file")),
            Err(error) if error.kind() == ErrorKind::NotFound => {
                let folder = folder_of(path);
                ensure!(folder.is_dir(), say!(language, "no-folder", folder = folder.display().to_string()));
                let ending = FileEnding::Text { text: String::new(), line_end: "\n" };
                return Ok(ExistingRecord { file: RecordFile::new(path, language), ending });
            }
            Err(error) => return Err(error.into()),
        };
        let input = Input::File(path.to_owned());
        let source = TextSource::open(&input, encoding)?;
        let encoding = source.storage.encoding;
        ensure!(!source.storage.is_compressed, say!(language, "compressed"));
        ensure!(!source.is_binary(), say!(language, "not-text"));
        ensure!(!source::is_already_utf8(encoding, &input)?, say!(language, "already-utf-8"));
        let (tail, partial_char_len, ending) = read_ending(path, encoding, language)?;
        if encoding != UTF_8 {
            // Windows cannot replace a file that is open.
            let _lock = cfg!(unix).then_some(file::open_locked(path, false, language)?);
            convert_to_utf8(source, path)?;
            metadata = fs::metadata(path)?;
        }
        Ok(ExistingRecord {
            file: RecordFile::existing(path, metadata.into(), tail, partial_char_len, language)?,
            ending,
        })
    }
}

fn convert_to_utf8(mut source: TextSource, path: &Path) -> std::io::Result<()> {
    let mut converted = AtomicFile::create(path.canonicalize()?)?;
    let mut has_more = true;
    while has_more {
        let mut block = String::new();
        has_more = source.read_into(&mut block)?;
        converted.file.write_all(block.as_bytes())?;
    }
    drop(source);
    converted.commit().map(drop)
}

/// Checks the whole file. Returns the text of its last game, how many bytes of a cut-off character follow that, and
/// how to go on from there.
fn read_ending(
    path: &Path,
    encoding: &'static Encoding,
    language: Language,
) -> anyhow::Result<(String, usize, FileEnding)> {
    let invalid = |error: &Diagnostic| {
        let (line, path) = (error.line(), path.display().to_string());
        anyhow!(say!(language, "invalid-file", line, path, reason = error.message))
    };
    let mut pipeline = Pipeline { encoding: Some(encoding), ..Pipeline::new(ReadingOptions::default()) };
    pipeline.reading.referee.language = language;
    let prepare = |game: JudgedGame<'_>, _: &_| (game.text.to_owned(), rewrite::start_of(game));
    let mut last = None;
    let mut has_games = false;
    let mut line_end = "\n";
    pipeline.each_game(path, prepare, |ReadGame { verdict, .. }, (text, start)| {
        ensure!(verdict.is_record(), say!(language, "log-not-recorded"));
        has_games |= verdict.is_game;
        line_end = last_line_end(&text).unwrap_or(line_end);
        // A verdict without text is on the whole file, which may have no game yet.
        let error = if text.is_empty() {
            verdict.diagnostics.into_iter().find(sheet::is_blocking)
        } else {
            let earlier = last.replace((text, start, verdict));
            earlier.and_then(|(.., earlier)| earlier.diagnostics.into_iter().find(Diagnostic::is_error))
        };
        error.map_or(Ok(()), |error| Err(invalid(&error)))
    })?;
    let Some((mut text, start, mut verdict)) = last else {
        return Ok((String::new(), 0, FileEnding::Text { text: String::new(), line_end }));
    };
    let mut partial_char_len = 0;
    if let Some(error) = verdict.diagnostics.iter().find(|error| error.code == Code::Encoding)
        && encoding == UTF_8
    {
        partial_char_len = partial_char_at_end(&fs::read(path)?).ok_or_else(|| invalid(error))?;
        text.pop();
        verdict = rewrite::judge_again(&text, &pipeline.reading.referee, start).map_err(|_| invalid(error))?;
    }
    let ending = match verdict.diagnostics.iter().find(|error| sheet::is_blocking(error)) {
        Some(error) if error.entries_before + 1 >= verdict.rolls_written && could_be_cut_off(&text, error) => {
            comment_out_cut_end(&text, line_end, language).ok_or_else(|| invalid(error))?
        }
        Some(error) => return Err(invalid(error)),
        None if verdict.is_game => {
            FileEnding::Game { sheet: Box::new(Sheet::read(text.clone(), line_end, language)?), cut_off: None }
        }
        None => {
            let has_only_comments = text.split(['\n', '\r']).all(sheet::is_blank_or_comment);
            ensure!(has_games || has_only_comments, say!(language, "other-text"));
            FileEnding::Text { text: text.clone(), line_end }
        }
    };
    Ok((text, partial_char_len, ending))
}

/// Whether an error is on a last line that has no end, and more text could have mended it.
fn could_be_cut_off(text: &str, error: &Diagnostic) -> bool {
    let is_mended_by = |digit| Sheet::read(format!("{text}{digit}"), "\n", error.language).is_ok();
    error.at.span.start() >= line_start(text, text.len())
        && (matches!(error.code, Code::Syntax | Code::BadOpening | Code::AmbiguousMove) || (0..10).any(is_mended_by))
}

/// Makes a comment of as few of the last line's words as leaves a valid game.
fn comment_out_cut_end(text: &str, line_end: &'static str, language: Language) -> Option<FileEnding> {
    let line = line_start(text, text.len());
    let words: Vec<usize> = text::words(&text[line..]).map(|(range, _)| line + range.start).collect();
    words.into_iter().rev().take(MAX_WORDS_CUT).find_map(|cut| {
        let (kept, rest) = text.split_at(cut);
        let sheet = Sheet::read(format!("{kept}{CUT_OFF}{rest}{line_end}"), line_end, language).ok()?;
        Some(FileEnding::Game { sheet: Box::new(sheet), cut_off: Some(rest.to_owned()) })
    })
}

/// How many bytes of its last character a file has, if it is UTF-8 but for stopping inside that character.
fn partial_char_at_end(bytes: &[u8]) -> Option<usize> {
    let error = str::from_utf8(bytes).err()?;
    error.error_len().is_none().then(|| bytes.len() - error.valid_up_to())
}

fn last_line_end(text: &str) -> Option<&'static str> {
    let whole_lines = &text[..line_start(text, text.len())];
    ["\r\n", "\n", "\r"].into_iter().find(|end| whole_lines.ends_with(end))
}
