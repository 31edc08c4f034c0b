//! The columns of a table and the paths in JSON, each with what the profile makes of it. Each is looked up once.

use crate::logs::export_row::ExportColumn;
use crate::logs::part::{Part, Statement};
use crate::logs::profile::Profile;
use crate::logs::profile::columns::{ColumnName, Columns, Role};
use crate::logs::value::{self, Escapes};
use crate::logs::words;
use crate::span::Span;

/// Past these numbers, keys without a use share one column, so that memory does not grow with a log that invents keys.
const MAX_COLUMNS: usize = 4096;
const MAX_CHILDREN: usize = 256;
const MAX_KEY_BYTES: usize = 256;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct ColumnId(u32);

impl ColumnId {
    /// The row itself.
    pub(super) const ROW: ColumnId = ColumnId(0);
    /// Any key without a use that is not worth remembering.
    pub(super) const OTHER: ColumnId = ColumnId(1);
    /// An object's only key, or the last word of a logger's prefix. It is the event's kind unless a key gives one.
    pub(super) const TAG: ColumnId = ColumnId(2);

    pub fn index(self) -> usize {
        self.0 as usize
    }
}

/// One value of a row.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Cell {
    pub column: ColumnId,
    pub value: Span,
    /// The object in one of the row's arrays that it belongs to, from 1. The row's own values have 0.
    pub item: u32,
    /// Whether it is text that may mark its event, as a game's start or for a name with `when`.
    pub is_word: bool,
}

/// What a named column gives.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Content {
    Part(Role),
    Statement(Statement),
}

/// A statement, or a part that a column has only in some events.
pub(super) struct Binding {
    pub content: Content,
    pub name: ColumnName,
    /// The bit of the text that the event has to have, or 0.
    pub condition: u64,
}

#[derive(Default)]
pub(super) struct Column {
    pub path: String,
    /// The keys in its value, as they are written.
    children: Vec<(Box<[u8]>, ColumnId)>,
    /// Its part, if it has that in every event.
    pub role: Option<Role>,
    /// Indices of [`ColumnSet::bindings`].
    pub bindings: Vec<usize>,
    pub export: Option<ExportColumn>,
    /// Its part, be it only in some events.
    pub part: Option<Part>,
    /// The part that it would have if the object around it were a row.
    pub inner_part: Option<Part>,
    /// The profile names something inside its value.
    pub is_named_into: bool,
    /// If its value is an object, that object's keys are the event's too.
    pub is_wrapper: bool,
    pub is_skipped: bool,
}

impl Column {
    pub fn is_used(&self) -> bool {
        self.role.is_some() || !self.bindings.is_empty() || self.export.is_some()
    }
}

pub(super) struct ColumnSet {
    pub names: Columns,
    pub bindings: Vec<Binding>,
    /// The texts that the profile asks for with `when`.
    pub conditions: Vec<String>,
    /// Whether columns without a use are told apart too.
    pub keeps_all: bool,
    pub is_export: bool,
    columns: Vec<Column>,
}

impl std::ops::Index<ColumnId> for ColumnSet {
    type Output = Column;

    fn index(&self, id: ColumnId) -> &Column {
        &self.columns[id.index()]
    }
}

impl ColumnSet {
    pub fn new(profile: &Profile) -> ColumnSet {
        let names = profile.columns.clone();
        let mut conditions: Vec<String> = names.all_names().filter_map(|name| name.when.clone()).collect();
        conditions.sort();
        conditions.dedup();
        conditions.truncate(u64::BITS as usize);
        let conditional = Part::NAMED.into_iter().flat_map(|part| {
            let ranked = names.names(part).iter().zip((0..u8::MAX).step_by(2));
            let conditional = ranked.filter(|(name, _)| name.when.is_some());
            conditional.map(move |(name, rank)| (Content::Part(Role { part, rank }), name.clone()))
        });
        let stated = profile.stated_columns().map(|(statement, name)| (Content::Statement(statement), name));
        let bind = |(content, name): (Content, ColumnName)| {
            let index = conditions.iter().position(|known| Some(known) == name.when.as_ref());
            Binding { content, name, condition: index.map_or(0, |index| 1 << index) }
        };
        let bindings = conditional.chain(stated).map(bind).collect();
        let mut set =
            ColumnSet { names, bindings, conditions, keeps_all: false, is_export: false, columns: Vec::new() };
        set.reset(false);
        set
    }

    /// Forgets the columns, and reads those from here on as an export's or as the profile says.
    pub fn reset(&mut self, is_export: bool) {
        if self.columns.is_empty() || is_export != self.is_export {
            let role = Some(Role { part: Part::Kind, rank: u8::MAX });
            let other = Column { path: "*".to_owned(), ..Column::default() };
            self.columns = vec![Column::default(), other, Column { role, ..Column::default() }];
            self.is_export = is_export;
        }
    }

    pub fn into_paths(self) -> Vec<String> {
        self.columns.into_iter().map(|column| column.path).collect()
    }

    /// The column of `key` in the value of `parent`. The search begins at the child `next`, and moves that on, since
    /// objects repeat the order of their keys.
    pub fn child(&mut self, parent: ColumnId, key: &[u8], next: &mut usize) -> ColumnId {
        let children = &self[parent].children;
        let mut indices = (*next..children.len()).chain(0..children.len().min(*next));
        let Some(index) = indices.find(|&index| value::is_same_text(&children[index].0, key)) else {
            return self.add(parent, &String::from_utf8_lossy(key));
        };
        *next = index + 1;
        children[index].1
    }

    #[cold]
    fn add(&mut self, parent: ColumnId, written: &str) -> ColumnId {
        let is_full = self.columns.len() >= MAX_COLUMNS || self[parent].children.len() >= MAX_CHILDREN;
        if written.len() > MAX_KEY_BYTES || (is_full && written.starts_with(|first: char| first.is_ascii_digit())) {
            return ColumnId::OTHER;
        }
        let key = Escapes::Json.undo(written);
        let path = if parent == ColumnId::ROW { key.to_string() } else { format!("{}.{key}", self[parent].path) };
        let column = self.describe(path, &key);
        if is_full && !(column.is_used() || column.inner_part.is_some() || column.is_named_into || column.is_skipped) {
            return ColumnId::OTHER;
        }
        let id = ColumnId(self.columns.len() as u32);
        self.columns.push(column);
        self.columns[parent.index()].children.push((written.as_bytes().into(), id));
        id
    }

    fn describe(&self, path: String, key: &str) -> Column {
        if self.is_export {
            let export = ExportColumn::named(&path);
            let part = match export {
                Some(ExportColumn::Roll) => Some(Part::Roll),
                Some(ExportColumn::Seat) => Some(Part::Player),
                _ => None,
            };
            return Column { path, export, part, ..Column::default() };
        }
        let found = self.names.role_and_name(&path);
        let mut inner_paths = path.match_indices('.').map(|(dot, _)| &path[dot + 1..]);
        let mut names = self.names.all_names().chain(self.bindings.iter().map(|binding| &binding.name));
        Column {
            role: found.filter(|(_, name)| name.is_none_or(|name| name.when.is_none())).map(|(role, _)| role),
            bindings: (0..self.bindings.len()).filter(|&index| self.bindings[index].name.is(&path)).collect(),
            part: found.map(|(role, _)| role.part),
            inner_part: inner_paths.find_map(|inner| self.names.role(inner)).map(|role| role.part),
            is_named_into: names.any(|name| name.is_inside(&path)),
            is_wrapper: path.split('.').all(|key| words::WRAPPERS.has(key)),
            is_skipped: self.names.skips(key) || self.names.skips(&path),
            path,
            ..Column::default()
        }
    }

    /// Whether a column has only the binding `index`, which holds under the conditions `met` and gives the same as the
    /// one before.
    pub fn continues(&self, id: ColumnId, index: usize, met: u64) -> bool {
        matches!(self[id].bindings[..], [only] if only == index)
            && self[id].role.is_none()
            && matches!(&self.bindings[index - 1..], [last, own, ..] if last.content == own.content && own.condition & !met == 0)
    }

    /// The key in the profile of a column that is not in `header`.
    pub fn missing(&self, header: &[String]) -> Option<&'static str> {
        let is_missing = |name: &ColumnName| !name.path.is_empty() && !header.iter().any(|known| name.is(known));
        let is_lacking =
            |part: &Part| self.names.named(*part).is_some() && self.names.names(*part).iter().all(is_missing);
        let stated = self.bindings.iter().find_map(|binding| match binding.content {
            Content::Statement(statement) if self.names.is_from_profile && is_missing(&binding.name) => Some(statement),
            _ => None,
        });
        Part::NAMED.into_iter().find(is_lacking).map(Part::name).or(stated.map(Statement::name))
    }
}
