//! Reads back the rows of `convert --to csv`, which a data frame may have turned into JSON.

use super::is_formula;
use crate::engine::Seat;
use crate::export::read_back::ExportReader;
use crate::logs::{self, Escapes, ExportColumn as Column, ExportRow, GameEvents, LoggedRoll, value};
use crate::notation;
use crate::record::{Assertion, CaptureClaim, PlayerClaim, Record, SetUpClaim, StateClaim, ValueSpans, Victim};
use crate::span::{Span, Spanned};
use crate::text;

/// No roll captures more pawns.
const MAX_VICTIMS: usize = 100;

/// The text that the cells of one game stand in.
#[derive(Clone, Copy)]
struct Cells<'a> {
    text: &'a str,
    escapes: Escapes,
}

impl Cells<'_> {
    /// A cell that holds anything.
    fn filled(self, row: &ExportRow, column: Column) -> Option<Span> {
        row[column].filter(|cell| !value::is_nothing(cell.of(self.text)))
    }

    fn number(self, row: &ExportRow, column: Column) -> Option<i64> {
        value::whole_number(row[column]?.of(self.text))
    }

    /// A cell as it was before it was quoted and defused, unless it is empty.
    fn text(self, row: &ExportRow, column: Column) -> Option<Spanned<String>> {
        let span = row[column].filter(|cell| cell.len() > 0)?;
        let written = self.escapes.undo(span.of(self.text));
        let value = written.strip_prefix('\'').filter(|rest| is_formula(rest)).unwrap_or(&written).to_owned();
        Some(Spanned { span, value })
    }

    fn is_same_seat(self, one: &ExportRow, other: &ExportRow) -> bool {
        let [one, other] = [one, other].map(|row| row[Column::Seat].unwrap_or_default().of(self.text));
        one == other || text::same_name(one, other)
    }

    /// `firsts` has each seat's first row.
    fn set_up(self, firsts: &[&ExportRow]) -> SetUpClaim {
        let given = |column: Column| self.text(firsts.first()?, column);
        let text = |row: &ExportRow, column: Column| self.text(row, column).unwrap_or_default().value;
        let player = |row: &&ExportRow| PlayerClaim { label: text(row, Column::Seat), name: text(row, Column::Name) };
        let mut players: Vec<PlayerClaim> = firsts.iter().map(player).collect();
        let position = given(Column::Start).map(|start| notation::placement_claim(&start.value, start.span));
        // A player who has not rolled has no row, but stands in the first position.
        for placed in position.iter().flat_map(|position| &position.seats) {
            if players.iter().all(|player| !text::same_name(&player.label, &placed.seat.value)) {
                players.push(PlayerClaim { label: placed.seat.value.clone(), name: String::new() });
            }
        }
        let rules =
            |Spanned { span, value }: Spanned<String>| Spanned { span, value: notation::rules_claim(&value, span) };
        let seats =
            |Spanned { span, value }: Spanned<String>| Spanned { span, value: notation::seats_claim(&value, span) };
        let (rules, seats) = (given(Column::Rules).map(rules), given(Column::Seats).map(seats));
        SetUpClaim { rules, seats, players, position, ..SetUpClaim::default() }
    }

    /// Reports the cells of a row that contradict another of its own, or the first row of its game or its seat.
    fn compare(self, row: &ExportRow, firsts: &[&ExportRow], reader: &mut ExportReader<'_>) {
        for column in [Column::Rules, Column::Seats, Column::Start, Column::Stopped] {
            let [own, first] = [row, firsts[0]].map(|row| row[column].unwrap_or_default());
            if own.len() > 0 && first.len() > 0 && own.bytes(self.text) != first.bytes(self.text) {
                reader.disagrees(own, column.name());
            }
        }
        let mut differs = |column: Column, expected: Option<i64>, other: Column| {
            if let Some(cell) = row[column]
                && self.number(row, column).is_some_and(|own| Some(own) != expected)
            {
                reader.disagrees(cell, other.name());
            }
        };
        differs(Column::Pips, self.number(row, Column::Roll), Column::Roll);
        if let Some(first) = firsts.iter().find(|first| self.is_same_seat(first, row)) {
            differs(Column::Rank, self.number(first, Column::Rank), Column::Rank);
        }
        if let (Some(victims), Some(0)) = (self.filled(row, Column::CapturedSeat), self.number(row, Column::Captures)) {
            reader.disagrees(victims, Column::Captures.name());
        }
    }

    fn roll(self, row: &ExportRow, reader: &mut ExportReader<'_>) {
        let [pawn, from, to, capture] =
            [Column::Pawn, Column::From, Column::To, Column::Captures].map(|column| self.filled(row, column));
        let logged = LoggedRoll {
            span: row.span,
            player: row[Column::Seat].filter(|seat| seat.len() > 0),
            values: ValueSpans { die: row[Column::Roll].filter(|die| die.len() > 0), pawn, from, to, capture },
            capture: capture.map(|span| logs::capture_claim(span.of(self.text))).unwrap_or_default(),
            ..LoggedRoll::default()
        };
        self.marks(row, Column::MarksBefore, reader);
        reader.roll(&logged);
        reader.roll_marks(self.filled(row, Column::Stood), self.filled(row, Column::Opinion));
        reader.steps(&logged, [row[Column::FromStep], row[Column::ToStep]]);
        if let Some((span, count)) = capture.zip(self.number(row, Column::Captures))
            && logged.capture == CaptureClaim::Captures
        {
            let Spanned { span: cell, value: labels } = self.text(row, Column::CapturedSeat).unwrap_or_default();
            let named = text::words(if value::is_nothing(&labels) { "" } else { &labels }).take(MAX_VICTIMS);
            let victim = |(_, label)| Victim { player: Some(reader.record.spellings.mention(label, cell)), pawn: None };
            let mut victims: Vec<Victim> = named.map(victim).collect();
            victims.resize(victims.len().max((count as usize).min(MAX_VICTIMS)), Victim { player: None, pawn: None });
            reader.record.push_assertion(Assertion { span, claim: StateClaim::Victims { victims, is_whole: true } });
        }
        self.marks(row, Column::MarksAfter, reader);
    }

    /// `left Blue; gap Red 9 Green`
    fn marks(self, row: &ExportRow, column: Column, reader: &mut ExportReader<'_>) {
        let Some(cell) = self.filled(row, column) else {
            return;
        };
        for mark in self.escapes.undo(cell.of(self.text)).split(';').map(str::trim) {
            let (kind, list) = mark.split_once(' ').unwrap_or((mark, ""));
            let claim = notation::placement_claim(list, cell);
            let seats = if claim.stray_field.is_none() { claim.seats } else { Vec::new() };
            reader.mark(kind, cell, seats.into_iter().map(|placed| (placed.seat.value, placed.fields)).collect());
        }
    }

    fn outcome(self, rows: &[ExportRow], firsts: &[&ExportRow], reader: &mut ExportReader<'_>) {
        let rank = |row: &&ExportRow| self.number(row, Column::Rank).zip(row[Column::Seat]);
        let mut ranks: Vec<(i64, Span)> = firsts.iter().filter_map(rank).collect();
        ranks.sort_unstable();
        if let Some(span) = rows.iter().find_map(|row| self.filled(row, Column::Stopped)) {
            let written = self.escapes.undo(span.of(self.text));
            let labels: Vec<_> = text::words(&written).map(|(_, label)| label).take(Seat::MAX + 1).collect();
            let is_listed = |&(rank, seat): &(i64, Span)| {
                (1..).zip(&labels).any(|(place, label)| place == rank && text::same_name(label, seat.of(self.text)))
            };
            if !ranks.iter().all(is_listed) {
                reader.disagrees(span, Column::Rank.name());
            }
            return reader.stopped(span, labels.into_iter());
        }
        let Some(last) = rows.last().filter(|last| last[Column::Rank].is_some()) else {
            return;
        };
        let has_rowless_players = firsts.len() < reader.record.set_up.players.len();
        if !has_rowless_players && !ranks.iter().zip(1..).all(|(&(rank, _), place)| rank == place) {
            reader.disagrees(last[Column::Rank].unwrap_or(last.span), Column::Rank.name());
        }
        reader.result(last.span, ranks.iter().map(|&(_, seat)| seat), has_rowless_players);
    }
}

pub(crate) fn read_rows(text: &str, escapes: Escapes, game: &GameEvents, record: &mut Record) {
    let (cells, rows) = (Cells { text, escapes }, &game.export_rows);
    let mut firsts: Vec<&ExportRow> = Vec::new();
    for row in rows.iter().filter(|row| row[Column::Seat].is_some_and(|seat| seat.len() > 0)) {
        if firsts.len() < Seat::MAX && !firsts.iter().any(|first| cells.is_same_seat(first, row)) {
            firsts.push(row);
        }
    }
    record.set_up = cells.set_up(&firsts);
    let (mut reader, mut remaining) = (ExportReader::new(text, escapes, record), rows.iter());
    for event in &game.events {
        if let Some(fault) = event.fault {
            logs::refuse(reader.record, event.span, fault);
        } else if let Some(row) = remaining.next() {
            cells.roll(row, &mut reader);
            if !firsts.is_empty() {
                cells.compare(row, &firsts, &mut reader);
            }
        }
    }
    cells.outcome(rows, &firsts, &mut reader);
}
