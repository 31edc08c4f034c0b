//! The rules that a log's games state for themselves: as a rules text, or as an option that a setting follows.

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use super::neighbours::neighbours;
use super::{Fit, QUICK};
use crate::detect::reading::Reading;
use crate::detect::table::{Column, Table};
use crate::engine::{Rules, RulesText, Setting};
use crate::logs::{GameOption, LoggedName, Statement, value};
use crate::referee::{RulesSearch, Scored};

const MAX_VALUES: usize = 4;
const MAX_TRIED: usize = 6;

/// The reading with the columns whose every value is a rules text.
pub(super) fn with_rules_text<'a>(table: &Table<'a>, reading: &Reading<'a>) -> Reading<'a> {
    let is_rules = |text: &str| text.parse::<RulesText>().is_ok_and(|rules| rules != RulesText::default());
    let is_open = table.is_open(Statement::Rules) && !table.is_console();
    let named = table.columns().filter(|column| is_open && column.name.to_lowercase().contains("rule"));
    let columns = named.filter(|column| !column.cells.is_empty() && column.values.iter().copied().all(is_rules));
    reading.with(&columns.cloned().collect::<Vec<_>>(), Statement::Rules)
}

impl<'a> Fit<'a> {
    /// The fit with an option, if the games with each of its values fit rules of their own.
    pub(super) fn with_option(self) -> Fit<'a> {
        let table = &self.context.table;
        if self.misfit().refused < 3 || table.is_console() || !self.reading.dialect.options.is_empty() {
            return self;
        }
        let free = table.columns().filter(|column| !self.reading.is_bound(column));
        let few = free.filter(|column| (2..=MAX_VALUES).contains(&column.values.len()));
        let mut options = few.filter_map(|column| Some((column, self.games_by_value(column)?))).take(MAX_TRIED);
        options.find_map(|(column, values)| self.following(column, &values)).unwrap_or(self)
    }

    /// The games that have each value of a path, if each game has one.
    fn games_by_value(&self, column: &Rc<Column<'a>>) -> Option<BTreeMap<&'a str, BTreeSet<usize>>> {
        let table = &self.context.table;
        let rows = self.reading.game_rows(table);
        let first_rows: Vec<usize> = self.games.iter().map(|game| table.row_at(game.start)).collect();
        let mut values = BTreeMap::<&str, BTreeSet<usize>>::new();
        for cell in table.same_path(column).iter().flat_map(|own| &own.cells) {
            let start = rows[rows.partition_point(|rows| rows.end <= cell.row)].start;
            values.entry(cell.text).or_default().insert(first_rows.partition_point(|&first| first < start));
        }
        let is_setting = values.values().all(|games| games.len() > 1) || values.keys().any(|own| value::is_true(own));
        let games = || values.values().flatten();
        (is_setting && games().count() == self.games.len() && games().all(|&game| game < self.games.len()))
            .then_some(values)
    }

    /// The fit in which at most two settings follow the values of a column, if every roll then replays.
    fn following(&self, column: &Rc<Column<'a>>, values: &BTreeMap<&str, BTreeSet<usize>>) -> Option<Fit<'a>> {
        let rules_of = |games: &BTreeSet<usize>| {
            let changes = &|rules: &Rules| rules.changes_from(&self.best.rules).len();
            let search = RulesSearch { changes, ..self.search(&Vec::from_iter(games.iter().copied())) };
            let near = |parent: &Scored, _| neighbours(&parent.candidate, 0, &self.evidence);
            let found = search.run(vec![self.best.clone()], QUICK, &[0], near)?;
            (found.misfit.refused == 0).then_some(found.candidate.rules)
        };
        let rules: Vec<Rules> = values.values().map(rules_of).collect::<Option<_>>()?;
        let differs = |setting: &&Setting| rules.iter().any(|own| setting.of(own) != setting.of(&self.best.rules));
        let settings: Vec<&Setting> = Setting::ALL.iter().filter(differs).collect();
        let text =
            |own: &Rules| settings.iter().map(|setting| setting.of(own).to_string()).collect::<Vec<_>>().join(" ");
        let values = values.keys().zip(&rules).map(|(value, own)| (LoggedName::new(value), text(own))).collect();
        let mut reading = self.reading.with(&self.context.table.same_path(column), Statement::Option(0));
        reading.dialect.options.push(GameOption { column: column.name.clone(), values });
        Some(self.reread(reading)).filter(|fit| settings.len() <= 2 && fit.misfit().refused == 0)
    }
}
