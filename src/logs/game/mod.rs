//! From the events of one game to the claims of a record.

pub(super) mod contract;
mod habits;
pub(super) mod join;
pub(super) mod logged;
pub(super) mod openspiel;
mod players;
pub(super) mod positions;
mod repeats;
pub(super) mod rolls;
mod statements;

use std::sync::Arc;

use self::logged::{LoggedGame, LoggedRoll};
use self::players::Players;
use self::rolls::{RollReader, push_unreadable};
use self::statements::StatementReader;
use crate::engine::{Rules, Seat};
use crate::logs::profile::dialect::Dialect;
use crate::logs::profile::fields::{FieldNumbering, LoggedNames};
use crate::logs::value::{self, Escapes};
use crate::record::{LogFault, ReadFault, Record};

impl Dialect {
    /// Adds all that a game claims to `record`. Of `rules`, only the board and the number of pawns matter.
    pub fn claim(&self, text: &str, game: &LoggedGame, rules: &Rules, escapes: Escapes, record: &mut Record) {
        record.omits_idle_rolls = self.habits.omits_idle_rolls;
        record.omits_lost_sixes = self.habits.omits_lost_sixes;
        record.lists_moves_by_turn = self.habits.lists_moves_by_turn;
        record.is_from_a_program = true;
        record.may_run_on = self.habits.games_run_on;
        statements::read_rules(text, &game.statements, self, escapes, record);
        let rules = record.set_up.rule_changes.apply_to(rules).unwrap_or_else(|_| rules.clone());
        let listed = statements::listed_players(text, &game.statements);
        let players = Players::new(text, &game.rolls, &listed, self, rules.board(), escapes);
        players.declare(record);
        for &name in &listed {
            players.mention(name, players.seat(Some(name)), record);
        }
        record.set_up.lists_players = !listed.is_empty();
        let values = RollReader::new(self, text, escapes, rules.pawns, &game.rolls, &players);
        let (pawns, (positions, last_position)) = (rules.pawns.into(), Default::default());
        let mut reader =
            StatementReader { text, dialect: self, players: &players, pawns, values, positions, last_position, record };
        reader.record.entries.reserve(game.rolls.len());
        reader.record.value_spans.reserve(game.rolls.len());
        let mut statements = &game.statements[..];
        let mut take_statements = |rolls_before: usize| {
            let count = statements.iter().take_while(|stated| stated.rolls_before <= rolls_before).count();
            statements.split_off(..count).unwrap_or_default()
        };
        reader.read(take_statements(0), None, game.rolls.first());
        for (index, roll) in game.rolls.iter().enumerate() {
            let stated = take_statements(index + 1);
            let roll = if stated.is_empty() { roll } else { &reader.with_victims(roll, stated) };
            push_roll(&mut reader, roll, players.seat_of_roll(index, roll));
            if !stated.is_empty() {
                reader.read(stated, Some(roll), game.rolls.get(index + 1));
            }
        }
        let wrapped = reader.values.wrapped;
        if self.fields != FieldNumbering::default() || wrapped > 0 {
            let wrapped = if wrapped > 0 { wrapped.max(value::clamped(self.fields.start - 1)) } else { 0 };
            record.field_names = Some(Arc::new(LoggedNames { fields: self.fields.clone(), wrapped }));
        }
    }
}

fn push_roll(reader: &mut StatementReader<'_>, roll: &LoggedRoll, seat: Option<Seat>) {
    let StatementReader { players, values, record, .. } = reader;
    let player = roll.player.map(|span| players.mention(span, seat, record)).unwrap_or_default();
    if roll.lacks_player().is_none() {
        return values.push(roll, player, seat, record);
    }
    // One error says it for every roll up to the first player.
    if record.rolls().next_back().is_none_or(|last| last.player != player) {
        record.report(roll.span, ReadFault::Log(LogFault::NoPlayer));
    }
    push_unreadable(record, roll.span, player, None);
}
