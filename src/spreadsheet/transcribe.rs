//! Copies the cells of one game into the lines of a record.

use super::head::Head;
use super::layout::{self, Column, Layout};
use super::rows::{Cell, Row, is_error_value};
use crate::engine::Seat;
use crate::limits::Limit;
use crate::logs::Escapes;
use crate::record::{PlayerClaim, ReadFault, SyntaxFault, Transcript};
use crate::span::Span;
use crate::{language, notation};

/// More ways than this to write one game's players are errors anyway.
const MAX_NAMES: usize = 4 * Seat::MAX;

pub(super) fn transcribe(text: &str, head: &Head, has_own_head: bool) -> Transcript {
    let mut copy = Transcriber { layout: &head.layout, out: Transcript::default(), player: None };
    for (tag, span) in &head.tags {
        copy.out.push_for(tag, if has_own_head { *span } else { Span::default() });
        copy.out.text.push('\n');
    }
    let faults = [
        (head.row_above, ReadFault::Syntax(SyntaxFault::RowAboveHeader)),
        (head.ignored_preset, ReadFault::IgnoredPreset),
    ];
    for (row, fault) in faults {
        if let Some(row) = row.filter(|_| has_own_head) {
            copy.out.refuse(row.of(text), row, fault);
        }
    }
    let mut row = Row::before(text, if has_own_head { head.len } else { 0 });
    // The reader reports the limit.
    while row.advance(head.layout.separator) && copy.out.text.len() <= Limit::GameBytes.max() {
        copy.row(&row);
    }
    copy.out
}

struct Transcriber<'a> {
    layout: &'a Layout,
    out: Transcript,
    /// The cell that last named a player. It holds for the rows below that name none.
    player: Option<Cell<'a>>,
}

impl<'a> Transcriber<'a> {
    fn row(&mut self, row: &Row<'a>) {
        let layout = self.layout;
        if row.is_blank() {
            return row.filled().for_each(|cell| self.remark(cell));
        }
        if let Some(keyword) = layout.keyword(row) {
            self.keyword_line(row, keyword);
        } else {
            self.rolls(row);
        }
        let is_remark = |cell: &Cell<'_>| matches!(layout.column(*cell), Column::Remark | Column::Unread);
        row.filled().filter(is_remark).for_each(|cell| self.remark(cell));
    }

    fn rolls(&mut self, row: &Row<'a>) {
        let layout = self.layout;
        let own_player = layout.find(row, &Column::Player);
        self.player = own_player.or(self.player);
        let made = layout.find(row, &Column::Move);
        let mut number = None;
        for cell in layout.cells_in_order(row) {
            match layout.column(cell) {
                Column::Game | Column::Remark => {}
                Column::Unread if !notation::is_only_rolls(cell.text) && !layout::is_move(cell.text) => {}
                Column::Unread | Column::Unchecked => self.refuse(cell, SyntaxFault::UnknownColumn),
                _ if is_error_value(cell.text) => self.refuse(cell, SyntaxFault::StrayCell),
                // The name would begin a comment, and hide the rolls.
                Column::Player if cell.text.contains(['#', '{']) => self.refuse(cell, SyntaxFault::StrayCell),
                Column::Number if cell.text.trim_end_matches('.').parse::<u64>().is_ok() => number = Some(cell),
                Column::Turn(player) => self.turn(number.take(), Some((player, cell.span)), cell, None),
                Column::Rolls | Column::Die => {
                    self.turn(number.take(), self.player.map(|player| (player.text, player.span)), cell, made)
                }
                // A form may list the players before they have rolled.
                Column::Player if layout.roll_cells(row).next().is_none() && !self.is_player(cell.text) => {
                    self.refuse(cell, SyntaxFault::StrayCell)
                }
                Column::Move if layout.roll_cells(row).next().is_none() => self.refuse(cell, SyntaxFault::StrayCell),
                Column::Number | Column::Unnamed => self.refuse(cell, SyntaxFault::StrayCell),
                Column::Player | Column::Move => {}
            }
        }
    }

    fn remark(&mut self, cell: Cell<'_>) {
        self.out.text += if cell.text.starts_with('#') { "" } else { "# " };
        self.cell(cell);
        self.out.text.push('\n');
    }

    /// `Wynik;Kuba;Mama`
    fn keyword_line(&mut self, row: &Row<'a>, keyword: Cell<'a>) {
        self.cell(keyword);
        if keyword.text.chars().all(char::is_alphabetic) {
            self.out.text.push(':');
        }
        let is_read = |cell: &Cell<'_>| !matches!(self.layout.column(*cell), Column::Remark | Column::Unread);
        let cells: Vec<_> = row.filled().filter(|cell| cell.column > keyword.column).filter(is_read).collect();
        for (index, &cell) in cells.iter().enumerate() {
            self.out.text += if index == 0 { " " } else { ", " };
            self.cell(cell);
        }
        self.out.text.push('\n');
    }

    /// Each cell has a line of its own, so that a `#` in it hides no other.
    fn turn(
        &mut self,
        number: Option<Cell<'_>>,
        player: Option<(&str, Span)>,
        rolls: Cell<'_>,
        made: Option<Cell<'_>>,
    ) {
        if let Some(number) = number {
            self.out.push_for(&format!("{}. ", number.text.trim_end_matches('.')), number.span);
        }
        if let Some((player, span)) = player {
            self.name(player, span);
            self.out.text += ": ";
        }
        // A comment beside a die has to come after its move.
        let comment = rolls.text.find(['#', '{', '(']).filter(|_| self.layout.has(&Column::Move));
        let (rolls, comment) = rolls.split_at(comment.unwrap_or(rolls.text.len()));
        self.cell(rolls);
        let is_die = self.layout.has(&Column::Move) && rolls.text.bytes().all(|digit| digit.is_ascii_digit());
        match made {
            Some(made) if is_die || made.text != "-" => {
                self.out.text += layout::sign_before(made.text);
                self.cell(made);
                self.out.mark_move();
            }
            None if is_die => self.out.text += ":-",
            _ => {}
        }
        if !comment.text.is_empty() {
            self.out.text.push(' ');
            self.cell(comment);
        }
        self.out.text.push('\n');
    }

    /// A player may be given by a number, as in a log.
    fn name(&mut self, player: &str, span: Span) {
        let seat = player.parse::<usize>().ok().and_then(|number| Seat::new(number.checked_sub(1)?));
        let name = seat.map_or(player.trim_end_matches(':'), |seat| seat.default_label());
        let name = Escapes::Csv.undo(name).replace(['\n', '\r'], " ");
        let paired =
            name.contains(' ').then(|| notation::listed_players(&name).filter(|all| all.len() == 1)?.pop()).flatten();
        let name = paired.map_or(&*name, |(colour, _)| colour);
        if self.out.names.len() < MAX_NAMES && !self.out.names.iter().any(|known| *known == name) {
            self.out.names.push(name.to_owned());
            self.out
                .players
                .extend(paired.map(|(label, name)| PlayerClaim { label: label.to_owned(), name: name.to_owned() }));
        }
        self.out.push_for(name, span);
    }

    fn is_player(&self, name: &str) -> bool {
        self.out.names.iter().any(|known| known == name) || language::colour_in_any_form(name).is_some()
    }

    fn refuse(&mut self, cell: Cell<'_>, fault: SyntaxFault) {
        self.out.refuse(cell.text, cell.span, ReadFault::Syntax(fault));
    }

    fn cell(&mut self, cell: Cell<'_>) {
        match cell.text.contains(['"', '\n', '\r']) {
            true => self.out.push_for(&Escapes::Csv.undo(cell.text).replace(['\n', '\r'], " "), cell.span),
            false => self.out.push_for(cell.text, cell.span),
        };
    }
}
