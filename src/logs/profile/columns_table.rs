//! The table `[columns]` of a profile.

use serde::{Deserialize, Deserializer, de};
use toml::Value;

use super::columns::{ColumnName, Columns};
use crate::logs::part::{Part, Statement};

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct ColumnsTable {
    game: NameList,
    player: NameList,
    roll: NameList,
    pawn: NameList,
    from: NameList,
    to: NameList,
    capture: NameList,
    kind: NameList,
    winner: NameList,
    ranking: NameList,
    players: NameList,
    position: NameList,
    position_before: NameList,
    victim: NameList,
    victim_pawn: NameList,
    legal_moves: NameList,
    rules: NameList,
    events: Option<String>,
    turn_events: Option<String>,
    skip: Vec<String>,
    pub track_tag: Option<String>,
}

/// One name, or a list of them.
#[derive(Default)]
struct NameList(Vec<ColumnName>);

impl<'de> Deserialize<'de> for NameList {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<NameList, D::Error> {
        let value = Value::deserialize(deserializer)?;
        let text = |value: &Value| value.as_str().map(str::to_owned).or(value.as_integer().map(|n| n.to_string()));
        let name = |item: &Value| match item {
            Value::Table(table) if table.len() == 2 => {
                Some(ColumnName { path: text(table.get("key")?)?, when: Some(text(table.get("when")?)?) })
            }
            _ => text(item).map(ColumnName::new),
        };
        let items = value.as_array().map_or(std::slice::from_ref(&value), Vec::as_slice);
        items.iter().map(name).collect::<Option<_>>().map(NameList).ok_or_else(|| {
            de::Error::custom(r#"this has to be a name, `{ key = "…", when = "…" }`, or a list of those"#)
        })
    }
}

impl ColumnsTable {
    pub fn read(self) -> Columns {
        let mut columns = Columns::default();
        let named = [self.game, self.player, self.roll, self.pawn, self.from, self.to, self.capture, self.kind];
        Part::all().zip(named).for_each(|(part, names)| columns.name(part, names.0));
        for (statement, names) in [
            (Statement::Winner, self.winner),
            (Statement::Ranking, self.ranking),
            (Statement::Players, self.players),
            (Statement::Position, self.position),
            (Statement::PositionBefore, self.position_before),
            (Statement::Victim, self.victim),
            (Statement::VictimPawn, self.victim_pawn),
            (Statement::LegalMoves, self.legal_moves),
            (Statement::Rules, self.rules),
        ] {
            columns.name_statement(statement, names.0);
        }
        columns.events = self.events;
        columns.turn_events = self.turn_events;
        columns.skip = self.skip;
        columns.is_from_profile = true;
        columns
    }
}

impl Columns {
    /// The keys and values of the table.
    pub(super) fn entries(&self) -> Vec<(&'static str, Value)> {
        let name = |ColumnName { path, when }: &ColumnName| match when {
            Some(when) => Value::Table(toml::toml! { key = (path.clone()) when = (when.clone()) }),
            None => path.as_str().into(),
        };
        let list = |names: &[ColumnName]| match names {
            [] => None,
            [only] => Some(name(only)),
            _ => Some(Value::Array(names.iter().map(name).collect())),
        };
        let stated = |(statement, key): (Statement, &'static str)| {
            (key, self.statements().iter().find(|(known, _)| *known == statement).and_then(|(_, names)| list(names)))
        };
        let keys = [("events", &self.events), ("turn_events", &self.turn_events)];
        Part::all()
            .map(|part| (part.name(), list(self.names(part))))
            .chain(Statement::NAMED.map(stated))
            .chain(keys.map(|(key, name)| (key, name.clone().map(Value::from))))
            .chain([("skip", (!self.skip.is_empty()).then(|| self.skip.clone().into()))])
            .filter_map(|(key, value)| Some((key, value?)))
            .collect()
    }
}
