//! The lines, events and flags that tell of captures.

use std::collections::BTreeSet;
use std::rc::Rc;

use super::Fit;
use super::played::Played;
use crate::detect::reading::Reading;
use crate::detect::table::{Cell, Column};
use crate::detect::tally::Share;
use crate::detect::words;
use crate::engine::PawnMove;
use crate::logs::{Menu, Part};

/// So few captures before their games' first rolls are faults, and no habit.
const MAX_EARLY: usize = 2;

impl<'a> Fit<'a> {
    /// For each roll of some cells that the replay reaches, whether it captured, or the roll `offset` later did.
    pub(super) fn at_captures(&self, played: &Played, cells: &[&Cell<'a>], offset: usize) -> Share {
        let rolls: BTreeSet<usize> = cells.iter().filter_map(|cell| self.context.rolls.index_of(cell.row)).collect();
        let reached = rolls.iter().filter_map(|index| played.get(&(index + offset)));
        Share::of(reached.map(|(_, snapshot)| snapshot.roll.made.is_some_and(PawnMove::captures)))
    }

    /// The reading with all that tells of captures. What is called so may be wrong more often, and with
    /// `trusts_names` always.
    pub(super) fn with_captures(&self, played: &Played, trusts_names: bool) -> Reading<'a> {
        let (table, rolls, mut reading) = (&self.context.table, &self.context.rolls, self.reading.clone());
        let mut told = rolls.covered(&reading, &[Part::Capture.into()]);
        for columns in self.capture_candidates() {
            let cells = || columns.iter().flat_map(|column| &column.cells);
            let (yes, no): (Vec<&Cell<'a>>, Vec<&Cell<'a>>) = cells().partition(|cell| cell.is_yes());
            let (now, next) = (self.at_captures(played, &yes, 0), self.at_captures(played, &yes, 1));
            let is_named = table.has_word(&columns[0], words::CAPTURE) && 4 * yes.len() < rolls.all.len();
            let is_mostly_right = trusts_names || now.reaches(60) || (now.all > 0 && now.all - now.hits <= 2);
            let holds = (now.agrees() && now.all >= 3 && 2 * now.all > yes.len()) || (is_named && is_mostly_right);
            // All that tells of captures comes on the same side of their rolls.
            let order = reading.has(Part::Capture).then_some(reading.dialect.habits.captures_come_first);
            let comes_first = !holds && next.agrees() && yes.len() >= 3 && order != Some(false);
            let holds = holds && order != Some(true);
            // A 0 that stands for a player or a pawn would deny the capture.
            let zeros: Vec<&Cell<'a>> = no.iter().copied().filter(|cell| cell.text == "0").collect();
            let has_ids = self.at_captures(played, &zeros, 0).reaches(50);
            let own: Vec<usize> = yes.iter().filter_map(|cell| rolls.index_of(cell.row)).collect();
            let is_new = own.iter().any(|index| !told.contains(index));
            let is_never = yes.is_empty() && !no.is_empty() && columns[0].has_usual_name(Part::Capture);
            if (is_never && !reading.has(Part::Capture)) || (is_new && !has_ids && (holds || comes_first)) {
                told.extend(own.iter().map(|index| index + usize::from(comes_first)));
                reading.dialect.habits.captures_come_first |= comes_first;
                // A summary at the head of a game may tell its captures in the same words.
                reading.dialect.habits.set_up_moves |= !comes_first && yes.len() - own.len() > MAX_EARLY;
                reading.bind(&columns, Part::Capture);
            }
        }
        let captures = played.iter().filter(|(_, (_, snapshot))| snapshot.roll.made.is_some_and(PawnMove::captures));
        let is_told = Share::of(captures.map(|(index, _)| told.contains(index)));
        let are_all_told = is_told.reaches(if trusts_names { 40 } else { 70 }) || is_told.all == 0;
        reading.dialect.habits.logs_captures |= reading.has(Part::Capture) && are_all_told;
        reading
    }

    /// Each path that may be a flag, and a word for each kind of row.
    fn capture_candidates(&self) -> Vec<Vec<Rc<Column<'a>>>> {
        let (table, reading) = (&self.context.table, &self.reading);
        if !table.is_open(Part::Capture) {
            return Vec::new();
        }
        let is_flag = |column: &&Rc<Column<'a>>| {
            let can_deny = !column.cells.iter().all(Cell::is_yes) || !column.empty.is_empty();
            let is_free = !table.is_console() && !reading.is_bound(column) && !words::LEGAL.occur_in(&column.name);
            is_free && (can_deny || column.has_usual_name(Part::Capture))
        };
        let mark = |kind: usize| {
            let tokens = &table.kinds[kind].tokens;
            let named = tokens.iter().position(|token| token.word().is_some_and(|word| words::CAPTURE.begin(word)));
            let word = named.map(|at| table.phrase(kind, at..at + 1)).or_else(|| table.longest_word(kind));
            let is_own = |column: &Rc<Column<'a>>| column.kind == kind && !column.name.is_empty();
            word.filter(|word| !reading.is_bound(word)).or_else(|| table.given_for(Part::Kind).into_iter().find(is_own))
        };
        let marks = (0..table.kinds.len()).filter(|&kind| !reading.has_in(kind, Menu::Offer)).filter_map(mark);
        let flags = table.columns().filter(is_flag).map(|column| table.same_path(column));
        let flags = flags.filter(|columns| !columns.iter().any(|column| column.is_history()));
        let mut candidates: Vec<_> = flags.chain(marks.map(|mark| vec![mark])).collect();
        candidates.sort_by_cached_key(|own| {
            (!own[0].has_usual_name(Part::Capture), !table.has_word(&own[0], words::CAPTURE))
        });
        candidates
    }
}
