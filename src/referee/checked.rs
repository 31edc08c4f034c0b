//! What "valid" covers in a log: the kinds of claim that it was found to make.

use std::fmt;
use std::ops::BitOrAssign;

use crate::record::{Action, CaptureClaim, Record, SetUpClaim, SourceKind, StateClaim};
use crate::text;

/// A set of the kinds in `NAMES`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Checked(u16);

const NAMES: [&str; 10] =
    ["rolls", "turns", "moves", "captures", "victims", "positions", "legal-moves", "players", "rules", "results"];

impl Checked {
    /// Empty for a record, since all that a record can say is checked.
    pub fn of(record: &Record) -> Checked {
        if record.origin != SourceKind::Log || record.first_item.is_none() {
            return Checked::default();
        }
        let asserts =
            |is_kind: fn(&StateClaim) -> bool| record.assertions().iter().any(|assertion| is_kind(&assertion.claim));
        let claims = || {
            record.rolls().filter_map(|roll| {
                if let Action::Move(claim) | Action::Stay(claim) = roll.action { Some(claim) } else { None }
            })
        };
        let SetUpClaim { lists_players, lists_rules, rules, .. } = &record.set_up;
        let kinds = [
            true,
            !record.omits_idle_rolls,
            claims().next().is_some(),
            claims().any(|claim| claim.capture != CaptureClaim::Unstated),
            asserts(|claim| matches!(claim, StateClaim::Victims { .. })),
            asserts(|claim| matches!(claim, StateClaim::Position { .. })),
            asserts(|claim| matches!(claim, StateClaim::LegalMoves(_))),
            *lists_players,
            *lists_rules || rules.is_some(),
            !record.results.is_empty(),
        ];
        Checked(kinds.into_iter().rev().fold(0, |set, is_claimed| set << 1 | u16::from(is_claimed)))
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn names(self) -> impl Iterator<Item = &'static str> {
        NAMES.into_iter().enumerate().filter(move |(bit, _)| self.0 >> bit & 1 == 1).map(|(_, name)| name)
    }
}

impl BitOrAssign for Checked {
    fn bitor_assign(&mut self, other: Checked) {
        self.0 |= other.0;
    }
}

impl fmt::Display for Checked {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&text::listed(self.names().map(|name| name.replace('-', " ")), "and"))
    }
}
