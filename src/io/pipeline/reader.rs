//! Reads the inputs one after another, and cuts them into batches of whole games.

use std::io::{self, ErrorKind};
use std::sync::Arc;
use std::sync::atomic::Ordering;

use super::batch::{Batch, FilePiece, FileState, ReadingEnd};
use super::{FileEnd, Pipeline};
use crate::io::source::{Input, InputError, TextSource};
use crate::limits::Limit;
use crate::logs::InputFormat;
use crate::record::{NoGameReason, Split, Splitter};
use crate::span::LineColumn;

/// The most files in one batch.
const MAX_PIECES: usize = 64;

/// With this much text and no split, a game is past its limit even if the last line begins the next.
const MAX_UNSPLIT_BYTES: usize = Limit::GameBytes.max() + Limit::LineBytes.max() + 1;

type Inputs<'a> = &'a mut (dyn Iterator<Item = Result<Input, InputError>> + Send);

pub(super) struct BatchReader<'a> {
    pipeline: &'a Pipeline,
    inputs: Inputs<'a>,
    current: Option<OpenFile>,
}

impl<'a> BatchReader<'a> {
    pub fn new(pipeline: &'a Pipeline, inputs: Inputs<'a>) -> BatchReader<'a> {
        BatchReader { pipeline, inputs, current: None }
    }

    /// One piece of a large file, or several small files.
    pub fn next_batch(&mut self) -> Option<Batch> {
        let mut batch = Batch::new();
        let mut bytes = 0;
        while bytes < self.pipeline.batch_bytes.div_ceil(2)
            && batch.len() < MAX_PIECES
            && let Some(piece) = self.next_piece()
        {
            bytes += piece.text.len();
            batch.push(piece);
        }
        (!batch.is_empty()).then_some(batch)
    }

    pub fn next_piece(&mut self) -> Option<FilePiece> {
        let mut file = match self.current.take() {
            Some(file) => file,
            None => match self.inputs.next()?.and_then(|input| OpenFile::open(input, self.pipeline)) {
                Ok(file) => file,
                Err(error) => return Some(FilePiece::unreadable(error)),
            },
        };
        let piece = file.next_piece(self.pipeline);
        self.current = piece.end.is_none().then_some(file);
        Some(piece)
    }
}

struct OpenFile {
    input: Input,
    state: Arc<FileState>,
    source: TextSource,
    splitter: Option<Box<dyn Splitter>>,
    /// What is read and not yet handed on, and where that begins.
    text: String,
    start: LineColumn,
    /// How the reading ended, once it has.
    ending: Option<io::Result<()>>,
}

impl OpenFile {
    fn open(input: Input, pipeline: &Pipeline) -> Result<OpenFile, InputError> {
        let source =
            TextSource::open(&input, pipeline.encoding).map_err(|cause| InputError { name: input.name(), cause })?;
        Ok(OpenFile {
            state: Arc::new(FileState { name: input.name().into(), ..FileState::default() }),
            input,
            source,
            splitter: None,
            text: String::new(),
            start: LineColumn::FIRST,
            ending: None,
        })
    }

    fn next_piece(&mut self, pipeline: &Pipeline) -> FilePiece {
        if self.source.is_binary() || self.state.is_abandoned.load(Ordering::Relaxed) {
            return self.last_piece(None, NoGameReason::BinaryFile, None);
        }
        let mut wanted = pipeline.batch_bytes.max(self.text.len() + 1).max(InputFormat::HEAD_BYTES);
        loop {
            self.read_up_to(wanted);
            let splitter = self.splitter.get_or_insert_with(|| pipeline.reading.splitter(&self.text));
            if matches!(&self.ending, Some(Err(error)) if error.kind() == ErrorKind::InvalidData) {
                let split = splitter.split(&self.text, true).map(|split| Split { len: self.text.len(), ..split });
                return self.piece(split, Some(ReadingEnd::Malformed(self.file_end())));
            }
            let is_at_end = matches!(self.ending, Some(Ok(())));
            if !is_at_end && let Some(split) = splitter.split(&self.text, false) {
                return self.piece(Some(split), None);
            }
            let exceeded = if is_at_end { None } else { exceeded_limit(&self.text, splitter.has_lines()) };
            if is_at_end || exceeded.is_some() {
                let split = splitter.split(&self.text, true);
                let is_empty = self.text.is_empty() && self.start == LineColumn::FIRST;
                let sought = if is_empty { NoGameReason::EmptyFile } else { splitter.sought() };
                return self.last_piece(split, sought, exceeded);
            }
            if let Some(Err(cause)) = self.ending.take() {
                let (file, error) = (self.file_end(), self.failure(cause));
                return self.piece(None, Some(ReadingEnd::Unreadable { file: Some(file), error }));
            }
            wanted = (2 * self.text.len()).min(MAX_UNSPLIT_BYTES);
        }
    }

    fn read_up_to(&mut self, wanted: usize) {
        while self.text.len() < wanted && self.ending.is_none() {
            self.ending = match self.source.read_into(&mut self.text) {
                Ok(true) => None,
                ended => Some(ended.map(drop)),
            };
        }
    }

    fn failure(&self, mut cause: io::Error) -> InputError {
        if self.start != LineColumn::FIRST || !self.text.is_empty() {
            cause =
                io::Error::new(cause.kind(), format!("{cause}; nothing from line {} on was checked", self.start.line));
        }
        InputError { name: self.input.name(), cause }
    }

    fn last_piece(&mut self, split: Option<Split>, sought: NoGameReason, exceeded: Option<Limit>) -> FilePiece {
        self.piece(split, Some(ReadingEnd::Read { file: self.file_end(), sought, exceeded }))
    }

    fn file_end(&self) -> FileEnd {
        let is_whole = matches!(self.ending, Some(Ok(())));
        FileEnd { input: self.input.clone(), storage: self.source.storage, is_whole }
    }

    /// Hands on the text of `split`, and keeps the rest.
    fn piece(&mut self, split: Option<Split>, end: Option<ReadingEnd>) -> FilePiece {
        let len = split.as_ref().map_or(0, |split| split.len);
        let mut text = std::mem::take(&mut self.text);
        let start = self.start;
        if end.is_none() {
            self.text.reserve(text.capacity().min(2 * super::BATCH_BYTES));
            self.text.push_str(&text[len..]);
            self.start = start.after(&text[..len]);
        }
        text.truncate(len);
        FilePiece { file: Arc::clone(&self.state), text, start, reader: split.map(|split| split.reader), end }
    }
}

/// The limit that text in which no game ends has exceeded, if any.
fn exceeded_limit(text: &str, has_lines: bool) -> Option<Limit> {
    let last_line = memchr::memrchr2(b'\n', b'\r', text.as_bytes()).map_or(0, |end| end + 1);
    if has_lines && text.len() - last_line > Limit::LineBytes.max() {
        Some(Limit::LineBytes)
    } else {
        (text.len() >= MAX_UNSPLIT_BYTES).then_some(Limit::GameBytes)
    }
}
