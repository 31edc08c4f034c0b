//! The words for text that cannot be read: in a record, in notes and in a log.

use super::Narrator;
use crate::language::{Message, message, say};
use crate::notation::Habit;
use crate::record::{LogFault, MissingClaim, NoGameReason, ReadFault, SoughtInLog, SyntaxFault};
use crate::text::{self, Quoted};

impl Narrator<'_> {
    pub(super) fn read_fault(&self, fault: &ReadFault, written: Quoted<'_>) -> Message {
        match *fault {
            ReadFault::Syntax(fault @ SyntaxFault::MalformedRoll) if self.transcript.is_some() => {
                fault.message(written).note(message!("move-as-date"))
            }
            ReadFault::Syntax(SyntaxFault::MalformedTag) if !written.0.contains(['"', '“', '”', '„']) => {
                message!("unquoted-tag")
            }
            ReadFault::Syntax(fault) => fault.message(written),
            ReadFault::TurnNumber { previous } => {
                let [previous, next] = [previous, previous.saturating_add(1)].map(|number| number.to_string());
                message!("turn-number", written, previous, next)
            }
            ReadFault::StrayText => message!("stray-text"),
            ReadFault::IgnoredPreset => message!("ignored-preset", written),
            ReadFault::Encoding(encoding) => message!("wrong-encoding", encoding = encoding.0),
            ReadFault::Log(fault) => match fault {
                LogFault::Json(expected) => fault.message(written, self.say(&expected.message())),
                LogFault::MissingColumn(key) | LogFault::ExportDisagrees(key) => fault.message(written, key),
                _ => fault.message(written, ""),
            },
            ReadFault::NoRolls(ref sought) => message!("no-rolls-in-log", reason = self.looked_for_in_log(sought)),
            ReadFault::MissingClaim(ref claim) => missing_claim(claim),
            ReadFault::MalformedExport(ref cause) => message!("malformed-export", cause),
        }
    }

    /// The first habit is the message, and the others are its notes.
    pub(super) fn habits(&self, habits: &[(Habit, String)]) -> Message {
        let starts_on = |seat| {
            say!(self.language, "starts-on", who = self.who_in_full(seat), field = self.board().start(seat).to_string())
        };
        let starts = self.language.all_of(self.seating.players.iter().map(starts_on));
        let notes = habits.iter().filter_map(|(habit, _)| match habit {
            Habit::NoColours => Some(message!("colours-guessed")),
            Habit::OwnFields => Some(message!("same-numbers", starts)),
            _ => None,
        });
        let sentences = habits.iter().map(|(habit, word)| habit.message(Quoted(word)));
        sentences.chain(notes).chain([message!("rest-after-edit")]).reduce(Message::note).expect("there is a last one")
    }

    pub(super) fn why_no_game(&self, reason: &NoGameReason) -> Message {
        match reason {
            NoGameReason::Record => message!("sought-record"),
            NoGameReason::Log(sought) => self.looked_for_in_log(sought),
            NoGameReason::EmptyFile => message!("empty-file"),
            NoGameReason::BinaryFile => message!("binary-file"),
        }
    }

    fn looked_for_in_log(&self, sought: &SoughtInLog) -> Message {
        let names = |named: &Option<String>| match named {
            Some(name) => message!("named-by-profile", name = Quoted(name)),
            None => message!("usual-names"),
        };
        match sought {
            SoughtInLog::Column(named) => message!("sought-column", names = names(named)),
            SoughtInLog::Key(named) => message!("sought-key", names = names(named)),
            SoughtInLog::Patterns(patterns) if patterns.is_empty() => message!("sought-no-patterns"),
            SoughtInLog::Patterns(patterns) => {
                message!("sought-patterns", patterns = self.language.any_of(patterns.iter().map(|text| Quoted(text))))
            }
            SoughtInLog::OpenSpielActions => message!("sought-actions"),
        }
    }
}

fn missing_claim(claim: &MissingClaim) -> Message {
    let message = match claim.is_pattern {
        true => message!("missing-pattern", key = claim.key, name = text::printable(&claim.name)),
        false => message!("missing-key", key = claim.key, name = Quoted(&claim.name)),
    };
    match &claim.nearest {
        Some(nearest) => message.note(message!("missing-claim-nearest", nearest = Quoted(nearest))),
        None => message,
    }
}
