//! The words that go with the pictures. A user's text in them is printable, but not escaped.

use std::ffi::OsStr;
use std::path::Path;

use super::seat_style::{label, player};
use super::timeline::{Moment, MomentKind, Timeline};
use crate::diagnostic::{Diagnostic, FileDiagnostic};
use crate::engine::{Die, Offence, PawnMove, Seat, SentBack, Step};
use crate::language::{Language, say};
use crate::notation::{self, MarkWord};
use crate::record::{Opinion, Throw};
use crate::referee::{PlayedRoll, TableEvent};
use crate::seating::Seating;
use crate::text;

impl Timeline<'_> {
    /// The file's name without its folders, since a picture or a page is sent to other people.
    pub(super) fn file_name(&self) -> &str {
        Path::new(self.file).file_name().and_then(OsStr::to_str).unwrap_or(self.file)
    }

    /// The event if a tag names one, otherwise the file's name, and without one the players.
    pub(super) fn title(&self) -> String {
        let event =
            self.replay.tags.iter().find(|(name, value)| name.eq_ignore_ascii_case("Event") && !value.is_empty());
        let mut title = text::printable(event.map_or(self.file_name(), |(_, value)| value)).into_owned();
        if title.is_empty() {
            title = self.language.all_of(self.seating.players.iter().map(|seat| player(&self.seating, seat)));
        }
        if self.number > 1 { say!(self.language, "title", title, number = self.number) } else { title }
    }

    pub(super) fn heading(&self, at: usize) -> String {
        match self.moments[at].turn {
            0 => say!(self.language, "start"),
            turn => say!(self.language, "turn-of", turn, turns = self.turns()),
        }
    }

    /// One sentence on what happens at a moment.
    pub(super) fn caption(&self, at: usize) -> String {
        match self.moments[at].kind {
            MomentKind::Start => self.opening(),
            MomentKind::Roll { roll, .. } => self.roll_in_words(roll, at),
            MomentKind::Event(event) => event_in_words(event, &self.seating, self.language),
            MomentKind::Stopped if self.replay.end.ranks_by_progress(true) => {
                say!(self.language, "stopped-by-progress")
            }
            MomentKind::Stopped => say!(self.language, "stopped"),
            MomentKind::Result => say!(self.language, "game-ends-here"),
            MomentKind::Diagnostic(diagnostic) => summary(diagnostic),
        }
    }

    /// Who won, and the other places, as far as they are settled at the end.
    pub(super) fn outcome(&self) -> String {
        let sentence = |(place, &(seat, _)): (usize, _)| match (place, player(&self.seating, seat)) {
            (1, who) => say!(self.language, "outcome-winner", who),
            (_, who) => say!(self.language, "outcome-place", who, place, ordinal = ordinal(place, self.language)),
        };
        if !self.places.is_empty() {
            (1..).zip(&self.places).map(sentence).collect::<Vec<_>>().join(" ")
        } else if self.moments.iter().any(Moment::is_error) {
            say!(self.language, "outcome-error")
        } else {
            say!(self.language, "outcome-open")
        }
    }

    /// The roll of a moment in long style, with its marks. An analysis's mark replaces the record's own.
    pub(super) fn written(&self, moment: &Moment<'_>) -> Option<String> {
        let MomentKind::Roll { roll, before } = moment.kind else {
            return None;
        };
        let mark = moment.analysis.and_then(|analysis| analysis.mark).or(roll.opinion.map(Opinion::sign)).unwrap_or("");
        let stood = roll.stood.map(|_| format!(" {}", MarkWord::Stood.english())).unwrap_or_default();
        let written = notation::long_style(self.replay.start.board(), &before, roll.play());
        Some(notation::Vocabulary::from(self.language).rolls(format!("{written}{mark}{stood}")))
    }

    /// What stands for a moment that is no roll in the list of moves.
    pub(super) fn list_entry(&self, moment: &Moment<'_>) -> Option<String> {
        let spelt = |mark: MarkWord| mark.spelt_in(self.language).to_owned();
        Some(match moment.kind {
            MomentKind::Roll { .. } => return None,
            MomentKind::Start => say!(self.language, "start"),
            MomentKind::Event(&TableEvent::Left(seat)) => {
                format!("{}: {}", label(&self.seating, seat), spelt(MarkWord::Left))
            }
            MomentKind::Event(TableEvent::Checkpoint(_) | TableEvent::Placed(..)) => {
                say!(self.language, "ask-position")
            }
            MomentKind::Event(TableEvent::Gap(..)) => spelt(MarkWord::Gap),
            MomentKind::Stopped => spelt(MarkWord::Stopped),
            MomentKind::Result => say!(self.language, "page-last"),
            MomentKind::Diagnostic(found) => format!("{}: {}", found.severity.in_words(self.language), found.code),
        })
    }

    /// What `check` shows of a diagnostic below its first line, without the lines that are only there for space.
    pub(super) fn details(&self, diagnostic: &Diagnostic) -> Vec<String> {
        let report =
            super::render_diagnostic(FileDiagnostic { file: self.file_name(), game: self.number, diagnostic }, false);
        report.lines().skip(1).filter(|line| line.trim() != "|").map(str::to_owned).collect()
    }

    /// The legal moves at an error, if there are any.
    pub(super) fn legal_moves(&self, at: usize) -> Option<String> {
        let moves: Vec<_> = self.moments[at].diagnostic().filter(|found| found.is_error())?.legal_moves().collect();
        let moves = notation::Vocabulary::from(self.language).rolls(moves.join(", "));
        (!moves.is_empty()).then(|| say!(self.language, "legal-moves-here", moves))
    }

    fn opening(&self) -> String {
        let round = |throws: &Vec<(Seat, Throw)>| {
            let totals =
                throws.iter().map(|&(seat, throw)| format!("{} {}", label(&self.seating, seat), throw.total()));
            totals.collect::<Vec<_>>().join(", ")
        };
        let then = say!(self.language, "then");
        match self.replay.opening.iter().map(round).collect::<Vec<_>>()[..] {
            [] => say!(self.language, "before-first-roll"),
            ref rounds => say!(self.language, "opening", rounds = rounds.join(&format!("; {} ", then))),
        }
    }

    fn roll_in_words(&self, roll: PlayedRoll, at: usize) -> String {
        let die = roll.die.map_or(0, Die::pips);
        let mut actions = vec![say!(self.language, "action-rolls", die)];
        actions.extend(
            roll.made.map_or_else(|| vec![say!(self.language, "action-stays")], |made| self.move_in_words(made)),
        );
        match self.places.iter().position(|&settled| settled == (roll.seat, at)) {
            Some(0) => actions.push(say!(self.language, "action-wins")),
            Some(index) => {
                actions.push(say!(self.language, "action-finishes", ordinal = ordinal(index + 1, self.language)))
            }
            None => {}
        }
        let sentence = format!("{} {}.", player(&self.seating, roll.seat), self.language.all_of(actions));
        let penalty = roll.sent_back.iter().map(|SentBack { from, offence, .. }| {
            let from = self.replay.start.board().field(roll.seat, from);
            match offence {
                Offence::MissedCapture => say!(self.language, "sent-back-for-capture", from),
                Offence::ThirdSix => say!(self.language, "sent-back-for-six", from),
                Offence::Repelled => say!(self.language, "sent-back-repelled", from),
            }
        });
        let undone = roll.undoes_turn.then(|| say!(self.language, "turn-undone"));
        let stood = roll.stood.map(|rule| say!(self.language, "it-stood", rule = rule.name()));
        [sentence].into_iter().chain(stood).chain(penalty).chain(undone).collect::<Vec<_>>().join(" ")
    }

    pub(super) fn move_in_words(&self, made: PawnMove) -> Vec<String> {
        let board = self.replay.start.board();
        let field = |step| notation::Vocabulary::from(self.language).rolls(board.field(made.seat, step).to_string());
        let [from, to, end] = [made.from, made.route.before_shortcut().end, made.to].map(field);
        let mut actions = vec![match made.from {
            Step::YARD => say!(self.language, "action-enters", to),
            _ if made.is_backward(board) => say!(self.language, "action-goes-back", from, to),
            _ if made.route.goes_round() => say!(self.language, "action-goes-round", from, to),
            _ => say!(self.language, "action-moves", from, to),
        }];
        actions.extend(made.route.shortcut().map(|_| say!(self.language, "action-jumps", to = end)));
        for seat in board.seats().iter() {
            match made.captured.of(seat).len() {
                0 => {}
                1 if seat == made.seat => actions.push(say!(self.language, "action-captures-own")),
                count => actions.push(say!(self.language, "action-captures", count, who = label(&self.seating, seat))),
            }
        }
        actions
    }
}

pub(crate) fn event_in_words(event: &TableEvent, seating: &Seating, language: Language) -> String {
    match *event {
        TableEvent::Left(seat) => say!(language, "leaves", who = player(&seating.in_language(language), seat)),
        TableEvent::Checkpoint(_) => say!(language, "checkpoint-holds"),
        TableEvent::Gap(..) => say!(language, "after-gap"),
        TableEvent::Placed(..) => say!(language, "placed-as-stated"),
    }
}

/// `error[must-move]: …`
pub(super) fn summary(diagnostic: &Diagnostic) -> String {
    let severity = diagnostic.severity.in_words(diagnostic.language);
    format!("{severity}[{}]: {}", diagnostic.code, text::printable(&diagnostic.message))
}

pub(super) fn ordinal(place: usize, language: Language) -> String {
    say!(language, "ordinal", place)
}

pub(super) fn comment_lines(comment: Option<&str>) -> impl Iterator<Item = String> {
    comment.into_iter().flat_map(str::lines).map(|line| text::printable(&line.replace('\t', " ")).into_owned())
}
