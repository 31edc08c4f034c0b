//! What a worker does with a batch: it judges the games, numbers them, and makes events of them.

use std::ops::Range;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use super::{Event, FileEnd, Pipeline, ReadGame};
use crate::archive::{FilterInput, Pick, Picker};
use crate::diagnostic::{Code, Diagnostic, Problem};
use crate::games::Games;
use crate::io::source::InputError;
use crate::limits::Limit;
use crate::record::{GameReader, InvalidEncoding, NoGameReason, ReadFault};
use crate::referee::{JudgedGame, Verdict};
use crate::span::{LineColumn, Span};

pub(super) type Batch = Vec<FilePiece>;

#[derive(Default)]
pub(super) struct FileState {
    pub name: Arc<str>,
    /// A worker has met a limit, so the rest of the file need not be read.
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
    /// `sought` explains a file without a game. `exceeded` is a limit at which the reading stopped.
    Read { file: FileEnd, sought: NoGameReason, exceeded: Option<Limit> },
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

/// What each batch hands on to the next.
#[derive(Default)]
pub(super) struct RunProgress {
    /// These two are about the file that is being read.
    games: u64,
    has_met_a_limit: bool,
    picker: Picker,
}

pub(super) struct JudgedPiece {
    piece: FilePiece,
    verdicts: Vec<(Range<usize>, Verdict, FilterInput)>,
    /// For each verdict, its game's number in the file and what the selection makes of it.
    picks: Vec<(u64, Pick)>,
    has_met_a_limit: bool,
}

impl JudgedPiece {
    pub fn new(mut piece: FilePiece, pipeline: &Pipeline) -> JudgedPiece {
        let options = &pipeline.reading.referee;
        let mut judged = Vec::new();
        let mut has_met_a_limit = false;
        if let Some(reader) = piece.reader.take() {
            let mut games = Games::new(&piece.text, piece.start, reader, options);
            judged.extend(&mut games);
            has_met_a_limit = games.has_met_a_limit();
        }
        if let Some(ReadingEnd::Malformed(file)) = &piece.end
            && !has_met_a_limit
        {
            // The last game is cut off, so the encoding error takes the place of its verdict.
            let cut = judged.last().map_or(0, |(range, _)| range.start);
            judged.retain(|(range, _)| range.start < cut);
            let (before, text) = piece.text.split_at(cut);
            let problem = Problem::Read(ReadFault::Encoding(InvalidEncoding(file.storage.encoding.name())));
            let span = Span::new(text.len() - char::REPLACEMENT_CHARACTER.len_utf8(), text.len());
            let error = Diagnostic::in_text(problem, text, span, piece.start.after(before), options.language);
            judged.push((cut..piece.text.len(), Verdict::on_file(error)));
        }
        piece.file.is_abandoned.fetch_or(has_met_a_limit, Ordering::Relaxed);
        let mut this = JudgedPiece { piece, verdicts: Vec::new(), picks: Vec::new(), has_met_a_limit };
        judged.into_iter().for_each(|(range, verdict)| this.push(range, verdict, pipeline));
        this
    }

    fn push(&mut self, range: Range<usize>, verdict: Verdict, pipeline: &Pipeline) {
        let filter_input = FilterInput::new(&verdict, &pipeline.selection);
        self.verdicts.push((range, verdict, filter_input));
    }

    /// Numbers and picks the games. The pieces have to come in order.
    pub fn number(&mut self, progress: &mut RunProgress, pipeline: &Pipeline) {
        // How far the input was read past a limit depends on timing, so none of that may show.
        if progress.has_met_a_limit {
            self.verdicts.clear();
        }
        progress.has_met_a_limit |= self.has_met_a_limit;
        self.add_file_verdict(progress, pipeline);
        for (_, verdict, filter_input) in &self.verdicts {
            progress.games += u64::from(verdict.is_game);
            let pick = progress.picker.take(*filter_input, &self.piece.file.name, progress.games, &pipeline.selection);
            // An encoding error is in the game that follows the last one that was read.
            let is_cut_off = verdict.diagnostics.first().is_some_and(|first| first.code == Code::Encoding);
            self.picks.push(((progress.games + u64::from(is_cut_off)).max(1), pick));
        }
        if self.piece.end.is_some() {
            progress.games = 0;
            progress.has_met_a_limit = false;
        }
    }

    /// At the end of a file, reports that it has no game, or that a limit stopped the reading.
    fn add_file_verdict(&mut self, progress: &RunProgress, pipeline: &Pipeline) {
        let language = pipeline.reading.referee.language;
        let has_games = progress.games > 0 || self.verdicts.iter().any(|(_, verdict, _)| verdict.is_game);
        match &mut self.piece.end {
            Some(ReadingEnd::Read { file, .. } | ReadingEnd::Unreadable { file: Some(file), .. })
                if progress.has_met_a_limit =>
            {
                let file = FileEnd { is_whole: false, ..file.clone() };
                self.piece.end = Some(ReadingEnd::Read { file, sought: NoGameReason::default(), exceeded: None });
            }
            Some(ReadingEnd::Read { exceeded: Some(limit), .. }) => {
                let error = Diagnostic::on_file(Problem::Limit(*limit), self.piece.start, language);
                self.push(0..0, Verdict::on_file(error), pipeline);
            }
            Some(ReadingEnd::Read { sought, .. }) if !has_games => {
                let verdict = Verdict::on_empty_file(sought.clone(), language);
                self.push(0..0, verdict, pipeline);
            }
            _ => {}
        }
    }

    /// Each game is prepared only when it is asked for, so that on one thread it can reuse the memory of the last.
    pub fn into_events<T>(self, prepare: &dyn Fn(JudgedGame<'_>, &Pick) -> T) -> impl Iterator<Item = Event<T>> {
        let FilePiece { file, text, end, .. } = self.piece;
        let games = self.verdicts.into_iter().zip(self.picks).map(move |((range, verdict, _), (number, pick))| {
            let game = ReadGame { file: Arc::clone(&file.name), number, verdict, pick, text_len: range.len() };
            let prepared = prepare(JudgedGame { text: &text[range], ..game.judged() }, &game.pick);
            Event::Game(game, prepared)
        });
        games.chain(end.map(|end| match end {
            ReadingEnd::Read { file, .. } | ReadingEnd::Malformed(file) => Event::FileEnd(file),
            ReadingEnd::Unreadable { error, .. } => Event::Unreadable(error),
        }))
    }
}
