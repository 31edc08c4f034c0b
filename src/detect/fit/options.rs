//! The rules that a log's games state for themselves: as a rules text, or as an option that a setting follows.

use std::collections::BTreeMap;
use std::rc::Rc;

use super::{Context, Fit, QUICK, neighbours};
use crate::detect::reading::Reading;
use crate::detect::table::{Column, Table};
use crate::engine::{Rules, RulesText};
use crate::logs::{GameOption, LoggedName, Statement};

const MAX_VALUES: usize = 4;
const MAX_TRIED: usize = 6;

/// Binds the columns whose every value is a rules text.
pub(in crate::detect) fn bind_rules_text<'a>(table: &Table<'a>, reading: &mut Reading<'a>) {
    let is_rules = |column: &&Rc<Column<'a>>| {
        let reads_as_rules = |text: &str| text.parse::<RulesText>().is_ok_and(|rules| rules != RulesText::default());
        column.name.to_lowercase().contains("rule")
            && !column.cells.is_empty()
            && column.values().into_iter().all(reads_as_rules)
    };
    if table.is_open(Statement::Rules) && !table.is_console() {
        reading.bind(table.columns().filter(is_rules), Statement::Rules);
    }
}

impl<'a> Fit<'a> {
    /// The fit with an option, if the games with each of its values fit rules of their own.
    pub(in crate::detect) fn with_option(self, context: &Context<'_, 'a>) -> Fit<'a> {
        let table = context.table;
        if self.misfit().refused < 3 || table.is_console() || !self.reading.dialect.options.is_empty() {
            return self;
        }
        let games = self.reading.game_rows(table);
        let row_games = |row: usize| {
            let rows = &games[games.partition_point(|rows| rows.end <= row)];
            self.games.iter().position(|game| rows.contains(&table.row_at(game.start)))
        };
        let split = |column: &Rc<Column<'a>>| {
            let mut values = BTreeMap::<&str, Vec<usize>>::new();
            let cells: Vec<_> = table
                .same_path(column)
                .iter()
                .flat_map(|own| {
                    own.cells
                        .chunk_by(|one, other| one.text == other.text && one.row + 1 == other.row)
                        .map(|run| run[0])
                        .take(400)
                        .collect::<Vec<_>>()
                })
                .collect();
            cells.iter().for_each(|cell| values.entry(cell.text).or_default().extend(row_games(cell.row)));
            values.values_mut().for_each(Vec::dedup);
            let is_setting = values.values().all(|games| games.len() > 1)
                || values.keys().all(|value| ["true", "false"].contains(&&*value.to_lowercase()));
            (is_setting && values.values().map(Vec::len).sum::<usize>() == self.games.len()).then_some(values)
        };
        let columns = table
            .columns()
            .filter(|column| !self.reading.is_bound(column) && (2..=MAX_VALUES).contains(&column.values().len()));
        let found =
            columns.filter_map(|column| Some((column, split(column)?))).take(MAX_TRIED).find_map(|(column, values)| {
                let rules_of = |games: &Vec<usize>| {
                    let near = |parent: &crate::referee::Scored, _| {
                        neighbours::neighbours(&parent.candidate, 0, &self.evidence)
                    };
                    let changes = &|rules: &Rules| rules.changes_from(&self.best.rules).len();
                    let search = crate::referee::RulesSearch { changes, ..self.search(context, games) };
                    search.run(vec![self.best.clone()], QUICK, &[0], near).filter(|found| found.misfit.refused == 0)
                };
                let rules: Vec<Rules> =
                    values.values().map(|games| Some(rules_of(games)?.candidate.rules)).collect::<Option<_>>()?;
                let mut settings: Vec<_> = rules
                    .iter()
                    .flat_map(|own| own.changes_from(&self.best.rules))
                    .map(|choice| choice.setting())
                    .collect();
                settings.dedup();
                let text = |own: &Rules| {
                    settings.iter().map(|setting| setting.of(own).to_string()).collect::<Vec<_>>().join(" ")
                };
                let values =
                    values.keys().zip(&rules).map(|(value, own)| (LoggedName::new(value), text(own))).collect();
                let mut reading = self.reading.with(&table.same_path(column), Statement::Option(0));
                reading.dialect.options.push(GameOption { column: column.name.clone(), values });
                Some(Fit::new(context, reading, Some(&self.best)))
                    .filter(|fit| settings.len() <= 2 && fit.misfit().refused == 0)
            });
        found.unwrap_or(self)
    }
}
