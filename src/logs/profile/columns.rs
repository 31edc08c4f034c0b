//! Which column or key holds which part of an event.

use std::collections::HashMap;
use std::sync::LazyLock;

use crate::logs::part::{Part, Statement};
use crate::logs::words::{self, SKIPPED, WRAPPERS, normalized};

static USUAL_ROLES: LazyLock<HashMap<&str, Role>> = LazyLock::new(|| {
    let roles = |part: Part| words::usual_names(part).iter().zip((0..).map(move |rank| Role { part, rank }));
    Part::all().flat_map(roles).collect()
});

/// A column, or a key with the keys of the objects around it, as in `move.from`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct ColumnName {
    pub path: String,
    /// It counts only in events that have this text as a value, or in which this key is true.
    pub when: Option<String>,
}

impl ColumnName {
    pub fn new(path: impl Into<String>) -> ColumnName {
        ColumnName { path: path.into(), when: None }
    }

    /// Whether this is the column at `path`, whatever its case and separators.
    pub fn is(&self, path: &str) -> bool {
        let alike = |path: &str| is_alike(path, &self.path);
        let has_index = || self.path.starts_with(|first: char| first.is_ascii_digit());
        !self.path.is_empty() && (self.path == path || (!has_index() && (alike(path) || alike(unwrapped(path)))))
    }

    /// Whether the name leads into the value at `path`.
    pub fn is_inside(&self, path: &str) -> bool {
        self.path.strip_prefix(path).is_some_and(|rest| rest.starts_with('.'))
    }
}

/// The columns that a profile names. An empty name says that the log has no such column.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Columns {
    /// Of several names, the first that an event has counts.
    parts: [Vec<ColumnName>; Part::COUNT],
    /// Of several names, all count, in this order.
    statements: Vec<(Statement, Vec<ColumnName>)>,
    /// The key of a game's array of events.
    pub events: Option<String>,
    /// The key of an array that has the events of one roll or turn only.
    pub turn_events: Option<String>,
    /// Keys whose rolls were not played.
    pub skip: Vec<String>,
    /// With a profile, only the statements that it names are read.
    pub is_from_profile: bool,
}

/// What a column holds. Of several that hold the same part, the one with the lowest rank counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Role {
    pub part: Part,
    pub rank: u8,
}

impl Columns {
    /// The first name for a part.
    pub fn named(&self, part: Part) -> Option<&str> {
        self.names(part).first().map(|name| name.path.as_str())
    }

    pub fn names(&self, part: Part) -> &[ColumnName] {
        &self.parts[part as usize]
    }

    pub fn name(&mut self, part: Part, names: impl IntoIterator<Item = ColumnName>) {
        self.parts[part as usize] = names.into_iter().collect();
    }

    pub fn statements(&self) -> &[(Statement, Vec<ColumnName>)] {
        &self.statements
    }

    pub fn name_statement(&mut self, statement: Statement, names: Vec<ColumnName>) {
        self.statements.retain(|(known, _)| *known != statement);
        self.statements.extend((!names.is_empty()).then_some((statement, names)));
        self.statements.sort_by_key(|(statement, _)| *statement);
    }

    pub fn all_names(&self) -> impl Iterator<Item = &ColumnName> {
        self.parts.iter().chain(self.statements.iter().map(|(_, names)| names)).flatten()
    }

    /// The role of a column, be it only in some events.
    pub fn role(&self, path: &str) -> Option<Role> {
        self.role_and_name(path).map(|(role, _)| role)
    }

    /// The role of a column, with the profile's name that gives it.
    pub fn role_and_name(&self, path: &str) -> Option<(Role, Option<&ColumnName>)> {
        const NESTED: u8 = 100;

        let by_profile = |part: Part| {
            let (index, name) = self.names(part).iter().enumerate().find(|(_, name)| name.is(path))?;
            Some((Role { part, rank: 2 * index.min(100) as u8 + u8::from(name.path != path) }, Some(name)))
        };
        let by_usual_name = || {
            let Role { part, rank } = *USUAL_ROLES.get(normalized(unwrapped(path)).as_str())?;
            let rank = rank + if unwrapped(path).len() == path.len() { 0 } else { NESTED };
            self.named(part).is_none().then_some((Role { part, rank }, None))
        };
        Part::all().filter_map(by_profile).min_by_key(|(role, _)| (role.rank % 2, role.rank)).or_else(by_usual_name)
    }

    /// Whether what stands under a key is never a roll.
    pub fn skips(&self, key: &str) -> bool {
        !key.is_empty()
            && (SKIPPED.has(key) || self.skip.iter().any(|skipped| skipped == key || is_alike(skipped, key)))
    }

    /// Whether the profile says that an array is only a turn. The key of a bare array is empty.
    pub fn is_turn_list(&self, key: &str) -> bool {
        self.turn_events
            .as_deref()
            .is_some_and(|named| if key.is_empty() { named == "[]" } else { is_alike(named, key) })
    }
}

/// Whether two names are the same, and not empty, whatever their case and separators.
fn is_alike(one: &str, other: &str) -> bool {
    Some(normalized(one)).is_some_and(|one| !one.is_empty() && one == normalized(other))
}

fn unwrapped(mut path: &str) -> &str {
    while let Some((_, rest)) = path.split_once('.').filter(|(key, _)| WRAPPERS.has(key)) {
        path = rest;
    }
    path
}
