//! Makes a diagnostic of a finding.

use super::Narrator;
use super::narrator::Words;
use crate::diagnostic::{
    Breach, Contradiction, Diagnostic, EditReason, Finding, Fix, Hint, Label, LabelledPawns, Problem, RollScene,
    Suggestion,
};
use crate::engine::{PawnMove, Rules, Seat};
use crate::language::{Language, Message, message, say};
use crate::notation;
use crate::seating::Seating;
use crate::span::{LineColumn, Locator, Span};
use crate::text::{self, Quoted};

impl Narrator<'_> {
    pub fn diagnostics(&self, findings: &[Finding]) -> Vec<Diagnostic> {
        let mut locator = Locator::new(self.text, self.start);
        findings.iter().map(|finding| self.diagnostic(finding, &mut locator)).collect()
    }

    fn diagnostic(&self, finding: &Finding, locator: &mut Locator<'_>) -> Diagnostic {
        let (scene, words) = (finding.scene.as_deref(), self.all_words(finding));
        let printable = |line: String| text::printable(&line).into_owned();
        let causes = self.causes(finding, locator);
        let mut label = |span, remark| Label::new(self.text, locator, self.in_source(span), printable(remark));
        let mut fix = |edit: &Suggestion| Fix {
            at: label(edit.span, self.introduction(edit)),
            text: edit.text.clone(),
            is_certain: edit.is_certain,
            replaces_a_claim: edit.reason.replaces_a_claim(),
        };
        let pawns = |scene: &RollScene, seat: Seat| LabelledPawns {
            seat,
            label: self.seating.label(seat).to_owned(),
            fields: scene.state.position().fields(self.board(), seat).collect(),
        };
        let long_move = |&legal: &PawnMove| notation::long_move(self.board(), legal).to_string();
        let mut hints = finding.hints.iter();
        Diagnostic {
            code: finding.problem.code(),
            severity: finding.problem.code().severity(),
            message: printable(words.message),
            stands_for_all: hints.clone().any(|hint| matches!(hint, Hint::WholeGameFits { stands_for_all: true, .. })),
            other_fix: hints.find_map(|hint| if let Hint::MayHaveStood(mark) = hint { Some(fix(mark)) } else { None }),
            fix: finding.suggestion.as_ref().filter(|_| self.transcript.is_none()).map(fix),
            related: words.related.map(|(span, remark)| label(span, remark)),
            at: label(finding.span, words.remark),
            guessed_seats: match &finding.problem {
                Problem::Notes { guessed, .. } => guessed.clone(),
                _ => Vec::new(),
            },
            causes_in_words: self.causes_in_words(finding, &causes),
            causes,
            reproduction: finding.reproduction.clone(),
            situation: finding.situation.as_ref().map(|situation| self.say(situation)),
            details: finding.details.iter().map(|detail| printable(self.say(detail))).collect(),
            is_log: self.is_log,
            language: self.language,
            advice: words.advice.map(printable),
            notes: words.notes.into_iter().map(printable).collect(),
            help: words.help.map(printable),
            position: scene.map(|scene| scene.state.players().iter().map(|seat| pawns(scene, seat)).collect()),
            scene: if finding.is_error() { finding.scene.clone() } else { None },
            misplaced: match &finding.problem {
                Problem::Contradicted(Contradiction::Position(wrong)) => wrong.clone(),
                _ => Vec::new(),
            },
            legal: scene.map(|scene| scene.legal.iter().map(long_move).collect()),
            entries_before: finding.entries_before,
        }
    }

    /// The words for the problem, the position and the hints.
    fn all_words(&self, finding: &Finding) -> Words {
        let mut words = self.words(&self.problem(finding));
        if let Some(scene) = &finding.scene
            && finding.is_error()
            && !matches!(finding.problem, Problem::Notes { .. })
        {
            words.notes.push(say!(self.language, "position", position = self.position(&scene.state)));
            words.help = self.legal_moves(finding, scene).or(words.help);
        }
        words.notes.extend(self.rolls_that_fit(finding));
        for hint in &finding.hints {
            self.add_hint(&mut words, hint);
        }
        // An edit of the notation does not fit the cells of a spreadsheet, so it is only described.
        if let Some(edit) = &finding.suggestion
            && self.transcript.is_some()
            && edit.reason != EditReason::Notation
        {
            words.notes.push(self.introduction(edit));
        }
        words
    }

    fn problem(&self, finding: &Finding) -> Message {
        match (&finding.problem, finding.scene.as_deref()) {
            (Problem::Read(fault), _) => self.read_fault(fault, Quoted(self.written(finding.span))),
            (Problem::UnknownPlayer { spelling, fits }, _) => self.unknown_player(Quoted(spelling), *fits),
            (Problem::Roll(breach), Some(scene)) => self.breach(*breach, scene),
            (Problem::Roll(_), None) => message!("bad-roll"),
            (Problem::Contradicted(contradiction), scene) => self.contradiction(contradiction, scene),
            (Problem::BadRules(error), _) => message!("bad-rules", reason = error.cause(self.language)),
            (Problem::BadPosition(error), _) => self.bad_placement(*error).note(message!("not-replayed")),
            (Problem::WrongResult { claimed, ranking, status, is_stopped }, _) => {
                self.wrong_result(claimed, ranking, *status, *is_stopped)
            }
            (Problem::EmptyGame, _) if self.is_log => message!("empty-game"),
            (Problem::EmptyGame, _) => message!("empty-game").help(message!("empty-game-help")),
            (Problem::Limit(limit), _) => message!("past-limit", reason = limit.complaint(self.language)),
            (Problem::UnmarkedCapture(made), _) => self.unmarked_capture(*made),
            (Problem::UnfinishedGame { winner }, _) => self.unfinished_game(*winner),
            (Problem::Stood(breach), scene) => {
                let reason = scene.map(|scene| self.say(&self.breach(*breach, scene))).unwrap_or_default();
                message!("stood", reason, rule = breach.code().name())
            }
            (Problem::Notes { habits, .. }, _) => self.habits(habits),
            (Problem::NoGame(reason), _) => message!("no-game", reason = self.why_no_game(reason)),
            (Problem::Other(_, message), _) => message.clone(),
        }
    }

    /// The help that lists the legal moves, unless the suggested edit already shows the only one.
    fn legal_moves(&self, finding: &Finding, scene: &RollScene) -> Option<String> {
        let is_shown = finding.suggestion.as_ref().is_some_and(|edit| edit.reason == EditReason::OnlyLegalMove);
        let is_out_of_turn = matches!(finding.problem, Problem::Roll(Breach::Turn(_)));
        if is_shown || is_out_of_turn || !scene.state.due().contains(scene.seat) {
            return None;
        }
        let (die, count) = (scene.die?, scene.legal.len());
        let written = |legal: &PawnMove| match self.is_log {
            true => self.move_in_words(legal),
            false => self.vocabulary().rolls(format!("`{die}:{}`", notation::long_move(self.board(), *legal))),
        };
        let moves = self.language.all_of(scene.legal.iter().map(written));
        Some(match count {
            0 if self.is_log => say!(self.language, "nothing-moves", die),
            0 => say!(self.language, "nothing-moves-write", die),
            _ => say!(self.language, "legal-moves", count, moves),
        })
    }
}

impl Diagnostic {
    /// A diagnostic that concerns a file as a whole, and shows none of its text.
    pub(crate) fn on_file(problem: Problem, start: LineColumn, language: Language) -> Diagnostic {
        Diagnostic::in_text(problem, "", Span::default(), start, language)
    }

    /// A diagnostic that needs no game, at a span of `text`, which begins at `start` in its file.
    pub(crate) fn in_text(
        problem: Problem,
        text: &str,
        span: Span,
        start: LineColumn,
        language: Language,
    ) -> Diagnostic {
        let rules = Rules::default();
        let seating = Seating::new(rules.board());
        let narrator = Narrator { start, ..Narrator::new(text, &rules, &seating, language) };
        narrator.diagnostic(&Finding::new(span, problem, 0), &mut Locator::new(text, start))
    }
}
