//! What a worker does with a batch: it judges the games, numbers them, and digests the verdicts.

use std::ops::Range;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use super::{FileEnd, Pipeline, PipelineEvent};
use crate::archive::{Applicant, Pick, Picker, Selection};
use crate::diagnostic::{Code, Diagnostic, Problem};
use crate::games::Games;
use crate::io::source::InputError;
use crate::language::Language;
use crate::limits::Limit;
use crate::record::{EncodingDoubt, GameReader, ReadFault, Sought};
use crate::referee::{JudgedGame, Options, Verdict};
use crate::span::{LineColumn, Span};

pub(super) type Batch = Vec<FilePiece>;

#[derive(Default)]
pub(super) struct FileState {
    pub name: String,
    /// A worker has met a limit, so the feeder need read no further.
    pub is_abandoned: AtomicBool,
}

/// Some whole games of one file.
pub(super) struct FilePiece {
    pub file: Arc<FileState>,
    pub text: String,
    pub start: LineColumn,
    pub reader: Option<Box<dyn GameReader>>,
    /// Set in the last piece of a file.
    pub end: Option<ReadingEnd>,
}

pub(super) enum ReadingEnd {
    /// `sought` explains a file without a game. `exceeded` is a limit at which the feeder stopped.
    Read { file: FileEnd, sought: Sought, exceeded: Option<Limit> },
    /// The text ends with a U+FFFD, which stands for bytes that are not in the file's encoding.
    Malformed(FileEnd),
    /// `file` is there if the file could be opened.
    Unreadable { file: Option<FileEnd>, error: InputError },
}

impl FilePiece {
    pub fn unreadable(error: InputError) -> FilePiece {
        let end = Some(ReadingEnd::Unreadable { file: None, error });
        FilePiece { file: Arc::default(), text: String::new(), start: LineColumn::FIRST, reader: None, end }
    }
}

/// What the earlier batches held of the file that is being read.
#[derive(Clone, Copy, Debug, Default)]
struct FileProgress {
    games: u64,
    has_met_a_limit: bool,
}

/// What each batch hands on to the next.
#[derive(Default)]
pub(super) struct RunProgress {
    file: FileProgress,
    picker: Picker,
}

pub(super) struct JudgedBatch(Vec<JudgedPiece>);

struct JudgedPiece {
    piece: FilePiece,
    verdicts: Vec<(Range<usize>, Verdict)>,
    /// One for each verdict: the first before the games are numbered, and the second after.
    applicants: Vec<Applicant>,
    picks: Vec<Pick>,
    has_met_a_limit: bool,
    games_before: u64,
    language: Language,
}

impl JudgedBatch {
    pub fn new(batch: Batch, pipeline: &Pipeline) -> JudgedBatch {
        let judged = |piece| JudgedPiece::new(piece, &pipeline.reading.referee, &pipeline.selection);
        JudgedBatch(batch.into_iter().map(judged).collect())
    }

    /// Takes in what the batch before it counted, and returns the same for the batch after it.
    pub fn number_from(&mut self, mut progress: RunProgress, selection: &Selection) -> RunProgress {
        for piece in &mut self.0 {
            progress.file = piece.number_from(progress.file);
            piece.pick(&mut progress.picker, selection);
        }
        progress
    }

    pub fn digest<P: Default>(self, digest: &impl Fn(JudgedGame<'_>, &Pick, &mut P)) -> Vec<PipelineEvent<P>> {
        let mut events = Vec::new();
        for JudgedPiece { piece, verdicts, picks, mut games_before, .. } in self.0 {
            let mut part = P::default();
            for ((range, verdict), pick) in verdicts.iter().zip(&picks) {
                games_before += u64::from(verdict.is_game);
                // An encoding error is in the game that follows the last one that was read.
                let is_cut_off = verdict.diagnostics.first().is_some_and(|first| first.code == Code::Encoding);
                let number = (games_before + u64::from(is_cut_off)).max(1);
                let text = &piece.text[range.clone()];
                digest(JudgedGame { file: &piece.file.name, number, text, verdict }, pick, &mut part);
            }
            if !verdicts.is_empty() {
                events.push(PipelineEvent::Part { part, bytes: piece.text.len() });
            }
            events.extend(piece.end.map(|end| match end {
                ReadingEnd::Read { file, .. } | ReadingEnd::Malformed(file) => PipelineEvent::FileEnd(file),
                ReadingEnd::Unreadable { error, .. } => PipelineEvent::Unreadable(error),
            }));
        }
        events
    }
}

impl JudgedPiece {
    fn new(mut piece: FilePiece, options: &Options, selection: &Selection) -> JudgedPiece {
        let (mut verdicts, mut has_met_a_limit) = (Vec::new(), false);
        if let Some(reader) = piece.reader.take() {
            let mut games = Games::new(&piece.text, piece.start, reader, options);
            verdicts.extend(&mut games);
            has_met_a_limit = games.has_met_a_limit();
        }
        if let Some(ReadingEnd::Malformed(file)) = &piece.end
            && !has_met_a_limit
        {
            // The last game is cut off, so the encoding error takes the place of its verdict.
            let cut = verdicts.last().map_or(0, |(range, _)| range.start);
            verdicts.retain(|(range, _)| range.start < cut);
            let (before, text) = piece.text.split_at(cut);
            let problem = Problem::Read(ReadFault::Encoding(EncodingDoubt(file.storage.encoding.name())));
            let span = Span::new(text.len() - char::REPLACEMENT_CHARACTER.len_utf8(), text.len());
            let error = Diagnostic::in_text(problem, text, span, piece.start.after(before), options.language);
            verdicts.push((cut..piece.text.len(), Verdict::on_file(error)));
        }
        piece.file.is_abandoned.fetch_or(has_met_a_limit, Ordering::Relaxed);
        let applicants = verdicts.iter().map(|(_, verdict)| Applicant::new(verdict, selection)).collect();
        JudgedPiece {
            piece,
            verdicts,
            applicants,
            picks: Vec::new(),
            has_met_a_limit,
            games_before: 0,
            language: options.language,
        }
    }

    fn pick(&mut self, picker: &mut Picker, selection: &Selection) {
        let mut in_file = self.games_before;
        for (index, (_, verdict)) in self.verdicts.iter().enumerate() {
            in_file += u64::from(verdict.is_game);
            // A verdict on the whole file is added only when the games are numbered.
            let applicant = self.applicants.get(index).copied().unwrap_or_else(|| Applicant::new(verdict, selection));
            self.picks.push(picker.take(applicant, &self.piece.file.name, in_file, selection));
        }
    }

    fn number_from(&mut self, before: FileProgress) -> FileProgress {
        // How far the feeder had read past a limit depends on timing, so none of that may show.
        if before.has_met_a_limit {
            self.verdicts.clear();
            self.applicants.clear();
        }
        self.games_before = before.games;
        let progress = FileProgress {
            games: before.games + self.verdicts.iter().filter(|(_, verdict)| verdict.is_game).count() as u64,
            has_met_a_limit: before.has_met_a_limit || self.has_met_a_limit,
        };
        let missing = match &mut self.piece.end {
            None => return progress,
            Some(ReadingEnd::Malformed(_)) => None,
            Some(ReadingEnd::Read { file, .. }) if progress.has_met_a_limit => {
                file.is_whole = false;
                None
            }
            Some(ReadingEnd::Read { exceeded: Some(limit), .. }) => {
                Some(Verdict::on_file(Diagnostic::on_file(Problem::Limit(*limit), self.piece.start, self.language)))
            }
            Some(ReadingEnd::Read { sought, .. }) => {
                (progress.games == 0).then(|| Verdict::on_empty_file(sought.clone(), self.language))
            }
            Some(ReadingEnd::Unreadable { file, .. }) => {
                if let Some(file) = file.take_if(|_| progress.has_met_a_limit) {
                    self.piece.end = Some(ReadingEnd::Read { file, sought: Sought::default(), exceeded: None });
                }
                None
            }
        };
        self.verdicts.extend(missing.map(|verdict| (0..0, verdict)));
        FileProgress::default()
    }
}
