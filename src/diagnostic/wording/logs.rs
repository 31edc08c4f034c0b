//! The words for what is wrong with a log before the referee sees it.

use super::{Narrator, Words};
use crate::language::say;
use crate::record::{JsonExpected, LogFault, MissingClaim, SoughtInLog};
use crate::text::{self, Quoted};

impl Narrator<'_> {
    pub(super) fn log_fault(&self, fault: LogFault, written: Quoted<'_>) -> Words {
        let changed = || say!(self.language, "export-changed");
        let (message, help) = match fault {
            LogFault::Json(expected) => (
                say!(self.language, "log-json", reason = self.json_complaint(expected)),
                say!(self.language, "log-json-help"),
            ),
            LogFault::CutOff => (say!(self.language, "log-cut-off"), say!(self.language, "log-cut-off-help")),
            LogFault::OpenQuote => (say!(self.language, "log-open-quote"), say!(self.language, "log-open-quote-help")),
            LogFault::RollOutOfPlace => {
                (say!(self.language, "log-roll-out-of-place"), say!(self.language, "log-roll-out-of-place-help"))
            }
            LogFault::RowsInQuote => {
                (say!(self.language, "log-rows-in-quote"), say!(self.language, "log-rows-in-quote-help"))
            }
            LogFault::RowAboveHeader => {
                (say!(self.language, "log-row-above-header"), say!(self.language, "log-row-above-header-help"))
            }
            LogFault::UnevenColumns => {
                (say!(self.language, "log-uneven-columns"), say!(self.language, "log-uneven-columns-help"))
            }
            LogFault::ExportStep => (say!(self.language, "export-step", written), changed()),
            LogFault::ExportDisagrees(other) => (say!(self.language, "export-disagrees", written, other), changed()),
            LogFault::ExportMark => (say!(self.language, "export-mark", written), changed()),
            LogFault::SurplusCell => {
                (say!(self.language, "log-surplus-cell", written), say!(self.language, "log-surplus-cell-help"))
            }
            LogFault::MissingColumn(part) => {
                (say!(self.language, "log-missing-column", part), say!(self.language, "log-missing-column-help"))
            }
            LogFault::StrayRoll => {
                (say!(self.language, "log-stray-roll", written), say!(self.language, "log-stray-roll-help"))
            }
            LogFault::EndWithoutRolls => {
                (say!(self.language, "log-end-without-rolls"), say!(self.language, "log-end-without-rolls-help"))
            }
            LogFault::Roll => (say!(self.language, "log-roll", written), say!(self.language, "log-roll-help")),
            LogFault::Pawn => (say!(self.language, "log-pawn", written), say!(self.language, "log-pawn-help")),
            LogFault::Field => (say!(self.language, "log-field", written), say!(self.language, "log-field-help")),
            LogFault::ForeignPawn => {
                (say!(self.language, "log-foreign-pawn", written), say!(self.language, "log-foreign-pawn-help"))
            }
            LogFault::NoPlayer => (say!(self.language, "log-no-player"), say!(self.language, "log-no-player-help")),
            LogFault::MoveWithoutRoll => {
                (say!(self.language, "log-move-without-roll"), say!(self.language, "log-move-without-roll-help"))
            }
            LogFault::SecondMove => {
                (say!(self.language, "log-second-move"), say!(self.language, "log-second-move-help"))
            }
            LogFault::MoveOfAnother => {
                (say!(self.language, "log-move-of-another", written), say!(self.language, "log-move-of-another-help"))
            }
            LogFault::CaptureWithoutMove => (
                say!(self.language, "log-capture-without-move", written),
                say!(self.language, "log-capture-without-move-help"),
            ),
            LogFault::Position => {
                (say!(self.language, "log-position", written), say!(self.language, "log-position-help"))
            }
            LogFault::LegalMove => {
                (say!(self.language, "log-legal-move", written), say!(self.language, "log-legal-move-help"))
            }
            LogFault::OptionValue => {
                (say!(self.language, "log-option-value", written), say!(self.language, "log-option-value-help"))
            }
            LogFault::InvalidExport => {
                (say!(self.language, "invalid-export"), say!(self.language, "invalid-export-help"))
            }
            LogFault::LaterExport => {
                (say!(self.language, "later-export", written), say!(self.language, "later-export-help"))
            }
            LogFault::OtherGame => {
                (say!(self.language, "log-other-game", written), say!(self.language, "log-other-game-help"))
            }
            LogFault::PlayerCount => {
                (say!(self.language, "log-player-count", written), say!(self.language, "log-player-count-help"))
            }
            LogFault::Action => (say!(self.language, "log-action", written), say!(self.language, "log-action-help")),
        };
        Words::new(message).help(help)
    }

    pub(super) fn missing_claim(&self, claim: &MissingClaim) -> Words {
        let (key, name) = (claim.key, Quoted(&claim.name));
        let words = Words::new(match claim.is_pattern {
            true => say!(self.language, "missing-pattern", key, name = text::printable(&claim.name)),
            false => say!(self.language, "missing-key", key, name),
        });
        let words = words.help(say!(self.language, "missing-claim-help"));
        match &claim.nearest {
            Some(nearest) => words.note(say!(self.language, "missing-claim-nearest", nearest = Quoted(nearest))),
            None => words,
        }
    }

    fn json_complaint(&self, expected: JsonExpected) -> String {
        match expected {
            JsonExpected::Object => say!(self.language, "json-object"),
            JsonExpected::Key => say!(self.language, "json-key"),
            JsonExpected::Colon => say!(self.language, "json-colon"),
            JsonExpected::Value => say!(self.language, "json-value"),
            JsonExpected::Comma => say!(self.language, "json-comma"),
            JsonExpected::Closing => say!(self.language, "json-closing"),
            JsonExpected::Escape => say!(self.language, "json-escape"),
            JsonExpected::Quote => say!(self.language, "json-quote"),
        }
    }

    pub(super) fn looked_for_in_log(&self, sought: &SoughtInLog) -> String {
        let names = |named: &Option<String>| match named {
            Some(name) => say!(self.language, "named-by-profile", name = Quoted(name)),
            None => say!(self.language, "usual-names"),
        };
        match sought {
            SoughtInLog::Column(named) => say!(self.language, "sought-column", names = names(named)),
            SoughtInLog::Key(named) => say!(self.language, "sought-key", names = names(named)),
            SoughtInLog::Patterns(patterns) if patterns.is_empty() => say!(self.language, "sought-no-patterns"),
            SoughtInLog::Patterns(patterns) => {
                let patterns = self.language.any_of(patterns.iter().map(|pattern| Quoted(pattern)));
                say!(self.language, "sought-patterns", patterns)
            }
            SoughtInLog::OpenSpielActions => say!(self.language, "sought-actions"),
        }
    }
}
