//! The words for what is known about a mistake's cause.

use super::Narrator;
use super::narrator::Words;
use crate::diagnostic::{Hint, Suggestion};
use crate::engine::{Play, Rules};
use crate::language::say;
use crate::notation;
use crate::record::Keyword;
use crate::text::Quoted;

impl Narrator<'_> {
    pub(super) fn add_hint(&self, words: &mut Words, hint: &Hint) {
        match *hint {
            Hint::Note(ref note) => {
                let Words { message, notes, .. } = self.words(note);
                words.notes.push(message);
                words.notes.extend(notes);
            }
            Hint::Related(span, ref remark) => {
                let Words { message, notes, .. } = self.words(remark);
                words.related = Some((span, message));
                words.notes.extend(notes);
            }
            Hint::WholeGameFits { ref rules, ref seats, stands_for_all, is_overridden } => {
                words.advice = Some(match (rules, seats) {
                    (Some(rules), None) if self.log_names.is_some() => {
                        say!(self.language, "program-fits", rules = rules.to_string(), is_overridden)
                    }
                    (Some(rules), None) if is_overridden => {
                        say!(self.language, "fits-option", rules = rules.to_string())
                    }
                    _ => self.whole_game_fits(rules.as_ref(), seats.as_deref()),
                });
                words.notes.extend(stands_for_all.then(|| say!(self.language, "same-cause")));
            }
            Hint::LegalWith(ref choices) => {
                let settings = self.language.any_of(choices.iter().map(|choice| format!("`{choice}`")));
                words.notes.push(say!(self.language, "legal-with", settings));
            }
            Hint::MayHaveStood(ref mark) => words.notes.push(self.introduction(mark)),
            Hint::EarlierRoll { span, instead } => {
                words.related = Some((span, self.earlier_roll(instead)));
                words.notes.push(say!(self.language, "earlier-cause"));
            }
        }
    }

    /// The sentence that offers an edit.
    pub(super) fn introduction(&self, edit: &Suggestion) -> String {
        self.say(&edit.reason.message(Quoted(edit.text.trim())))
    }

    fn earlier_roll(&self, instead: Option<Play>) -> String {
        match instead.and_then(|play| play.die.zip(play.made)) {
            Some((die, made)) if !self.is_log => {
                let made = self.vocabulary().rolls(notation::long_move(self.board(), made).to_string());
                say!(self.language, "would-fit-as", die, made)
            }
            _ => say!(self.language, "would-fit"),
        }
    }

    fn whole_game_fits(&self, rules: Option<&Rules>, seats: Option<&[String]>) -> String {
        let what = match (rules, seats) {
            (Some(_), Some(_)) => "both",
            (None, Some(_)) => "seats",
            _ => "rules",
        };
        let (rules, seats) = if self.is_log {
            (rules.map(|rules| format!("`rules = \"{rules}\"`")), seats.map(|labels| format!("`seats = {labels:?}`")))
        } else {
            let tag = |keyword, value: String| format!("`[{} \"{value}\"]`", self.vocabulary().keyword(keyword));
            let seats = seats.map(|labels| self.vocabulary().turns(labels.join(" "), self.seating));
            (
                rules.map(|rules| tag(Keyword::Rules, rules.shortest_text())),
                seats.map(|seats| tag(Keyword::Seats, seats)),
            )
        };
        let lines = self.language.all_of(rules.iter().chain(&seats));
        say!(self.language, "whole-game-fits", what, lines, is_log = self.is_log)
    }
}
