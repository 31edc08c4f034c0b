//! What the referee says about one game. It owns its data, and outlives the text.

use std::cell::LazyCell;
use std::sync::Arc;

use super::as_played;
use super::checked::Checked;
use super::options::{Detail, KeptRecords, Options};
use super::replay::Replay;
use super::ruling::{self, Ruling};
use super::script::Script;
use super::set_up::GameSetUp;
use crate::diagnostic::{Diagnostic, LogNames, Narrator, Problem};
use crate::engine::Pawn;
use crate::language::Language;
use crate::record::{Action, NoGameReason, Record, SourceKind};
use crate::span::{LineColumn, Locator};

/// The referee's decision on one game.
#[derive(Clone, Debug)]
pub struct Verdict {
    pub(crate) diagnostics: Vec<Diagnostic>,
    /// Text that holds no game, such as a title at the end of a file, can have diagnostics too.
    pub(crate) is_game: bool,
    pub(crate) is_valid: bool,
    pub(crate) rolls_written: usize,
    pub(crate) is_log: bool,
    pub(crate) is_spreadsheet: bool,
    pub(crate) checked: Checked,
    /// Whether the source says what the rules are, as an export or a `Rules` tag does.
    pub(crate) names_its_rules: bool,
    /// The line of the game's first item. It is known only with a replay or a diagnostic.
    pub(crate) line: Option<u64>,
    /// The game's number in its text, from 1, where the library has counted it.
    pub(crate) number: u64,
    pub(crate) replay: Option<Arc<Replay>>,
    /// How much of an invalid game the replay has, if it is taken as played.
    pub(crate) as_played: Option<AsPlayed>,
    /// It is there only if the options ask for it.
    pub(crate) record: Option<Arc<Record>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum AsPlayed {
    Whole,
    /// It stops where the source does not say what happened.
    Partial,
}

impl Verdict {
    /// Judges a record that was read from `text`. `start` gives the place of that text in its file;
    /// it is called only if there is something to place.
    pub(crate) fn new(record: &Record, text: &str, options: &Options, start: impl FnOnce() -> LineColumn) -> Verdict {
        let transcript = record.transcript.as_ref();
        let start = LazyCell::new(start);
        let is_all_of_its_file = record.first_item.is_none() && *start == LineColumn::FIRST;
        let notation = transcript.map_or(text, |transcript| &transcript.text);
        let Ruling { set_up, outcome, findings } = ruling::rule_on(record, notation, options, is_all_of_its_file);
        let first_error = findings.iter().filter(|finding| finding.is_error()).min_by_key(|error| error.entries_before);
        let mut verdict = Verdict {
            diagnostics: Vec::new(),
            is_game: record.first_item.is_some()
                || first_error.is_some_and(|error| matches!(error.problem, Problem::Notes { .. })),
            is_valid: first_error.is_none(),
            rolls_written: record.roll_count(),
            is_log: record.origin == SourceKind::Log,
            is_spreadsheet: transcript.is_some(),
            checked: Checked::of(record),
            names_its_rules: record.set_up.rules.is_some(),
            line: None,
            number: 0,
            replay: None,
            as_played: None,
            record: None,
        };
        if options.kept_records == if verdict.is_valid { KeptRecords::Valid } else { KeptRecords::Invalid } {
            verdict.record = Some(Arc::new(record.clone()));
        }
        if findings.is_empty() && options.detail == Detail::Diagnostics {
            return verdict;
        }
        verdict.rolls_written -= record.rolls().filter(|roll| matches!(roll.action, Action::Unreadable)).count();
        let log_names = (record.is_from_a_program && !findings.is_empty()).then(|| log_names(record, text, &set_up));
        let narrator = Narrator {
            transcript,
            start: *start,
            is_log: verdict.is_log,
            field_names: record.field_names.as_deref(),
            log_names: log_names.as_ref(),
            ..Narrator::new(text, set_up.start.rules(), &set_up.seating, options.language)
        };
        verdict.diagnostics = narrator.diagnostics(&findings);
        verdict.line = record
            .first_item
            .map(|item| Locator::new(text, narrator.start).locate(narrator.in_source(item).start()).line);
        if options.detail == Detail::Replay && verdict.is_game {
            let mut replay = Replay::new(record, &set_up, outcome, first_error);
            if options.as_played && !verdict.is_valid && set_up.is_playable() && record.limit.is_none() {
                let outcome = as_played::play(Script { record, set_up: &set_up });
                verdict.as_played = Some(if outcome.is_cut_short { AsPlayed::Partial } else { AsPlayed::Whole });
                replay.take_as_played(record, &set_up, outcome);
            }
            verdict.replay = Some(Arc::new(replay));
        }
        verdict
    }

    /// Whether the game's text is a record, which can be rewritten.
    pub(crate) fn is_record(&self) -> bool {
        !self.is_log && !self.is_spreadsheet
    }

    /// Whether the game goes into exports and figures: it is valid, or it is taken as played.
    pub(crate) fn is_taken(&self) -> bool {
        self.is_valid || self.as_played.is_some()
    }

    /// Whether the replay has all of the game.
    pub(crate) fn is_whole(&self) -> bool {
        self.is_valid || self.as_played == Some(AsPlayed::Whole)
    }

    pub(crate) fn without_comments(&self) -> Verdict {
        let mut verdict = self.clone();
        if let Some(replay) = verdict.replay.as_mut().map(Arc::make_mut) {
            replay.comments.clear();
        }
        verdict
    }

    /// The verdict on a file in which no game was found.
    pub(crate) fn on_empty_file(sought: NoGameReason, language: Language) -> Verdict {
        let is_log = matches!(sought, NoGameReason::Log(_));
        let verdict = Verdict::on_file(Diagnostic::on_file(Problem::NoGame(sought), LineColumn::FIRST, language));
        Verdict { is_log, ..verdict }
    }

    /// A verdict on a file rather than on one of its games.
    pub(crate) fn on_file(diagnostic: Diagnostic) -> Verdict {
        Verdict {
            is_game: false,
            is_valid: !diagnostic.is_error(),
            diagnostics: vec![diagnostic],
            rolls_written: 0,
            is_log: false,
            is_spreadsheet: false,
            checked: Checked::default(),
            names_its_rules: false,
            line: None,
            number: 0,
            replay: None,
            as_played: None,
            record: None,
        }
    }
}

/// What a log's rolls call its players and their pawns.
fn log_names<'a>(record: &Record, text: &'a str, set_up: &GameSetUp) -> LogNames<'a> {
    let mut names = LogNames::default();
    for (entry, spans) in record.entries.iter().zip(&record.value_spans) {
        let Some((roll, seat)) = entry.roll().and_then(|roll| Some((roll, set_up.seats.get(roll.player)?))) else {
            continue;
        };
        names.players[seat].get_or_insert_with(|| roll.player.span.of(text));
        if let (Action::Move(claim), Some(written)) = (roll.action, spans.pawn)
            && let Some(pawn) = claim.pawn.and_then(Pawn::new)
        {
            names.pawns[seat][pawn.index()].get_or_insert_with(|| written.of(text));
        }
    }
    names
}

/// A game with its verdict, or some text of a file that has diagnostics but is no game.
#[derive(Clone, Copy)]
pub(crate) struct JudgedGame<'a> {
    pub file: &'a str,
    /// Within the file, from 1.
    pub number: u64,
    /// For a record, these texts together are the whole file.
    pub text: &'a str,
    pub verdict: &'a Verdict,
}
