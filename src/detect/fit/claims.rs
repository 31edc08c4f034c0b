//! What a log says besides its moves. A column that agrees with the replay nine times in ten is a claim, and so is
//! one that is plainly named and mostly agrees. Its other values are then findings.

use std::cmp::Reverse;
use std::rc::Rc;

use super::played::Played;
use super::{FULL, Fit, MAX_UNREADABLE, options_for};
use crate::detect::reading::Reading;
use crate::detect::roles::positions;
use crate::detect::table::{Cell, Column};
use crate::detect::tally::Share;
use crate::detect::words;
use crate::logs::{Part, Statement, value};
use crate::record::{Assertion, Record, StateClaim};
use crate::referee;

const MAX_TRIED: usize = 6;

/// The work for each kind of claim, in rolls played. None is left unread because another took long.
const WORK: usize = 4_000_000;

impl<'a> Fit<'a> {
    /// The fit with every claim that the log makes.
    pub(in crate::detect) fn with_claims(mut self) -> Fit<'a> {
        let budget = self.context.budget;
        budget.set_left(2 * WORK);
        self.reading.dialect.aliases = self.context.rolls.with_second_names(&self.reading.dialect);
        // Captures may be all that shows the board or the safe fields, so those that are called so get a search.
        let claimed = self.reread(self.with_captures(&self.played(), true));
        if claimed.cost() > self.cost() || claimed.misfit().doubts > self.misfit().doubts {
            let searched = claimed.searched(FULL);
            if searched.cost() <= self.cost() {
                self.adopt(searched.best);
            }
        }
        let played = self.played();
        self = self.reread(self.with_captures(&played, false));
        for statement in [Statement::Victim, Statement::VictimPawn, Statement::LegalMoves] {
            budget.set_left(WORK / 2);
            self = self.with_statement(&played, statement).unwrap_or(self);
        }
        if self.has_fields() && !self.reading.has_positions() {
            budget.set_left(WORK);
            let placed = self.with_positions().flatten().next();
            self = placed.unwrap_or(self);
        }
        self = self.reread(self.reading.with(&self.winner_columns(), Statement::Winner));
        if self.misfit().refused > 0 {
            budget.set_left(WORK);
            self = self.searched(FULL);
        }
        self = self.with_list_of_players(Statement::Players, words::PLAYERS).unwrap_or(self);
        self.with_list_of_players(Statement::Ranking, words::RANKING).unwrap_or(self)
    }

    /// For each of the likeliest columns of positions, the fit with them if the replay bears them out.
    pub(super) fn with_positions(&self) -> impl ExactSizeIterator<Item = Option<Fit<'a>>> {
        let readings = positions::readings(self.context.table, &self.reading, &self.context.rolls);
        readings.into_iter().take(2).map(|reading| self.if_claims_hold(self.in_seat_order(reading), false))
    }

    /// The fit with the first columns that make a statement about rolls, if any do.
    fn with_statement(&self, played: &Played, statement: Statement) -> Option<Fit<'a>> {
        let table = &self.context.table;
        let hint = if statement == Statement::LegalMoves { words::LEGAL } else { words::CAPTURE };
        let may_state =
            |column: &&Rc<Column<'a>>| table.is_open(statement) && self.may_state(played, column, statement);
        let mut columns: Vec<Rc<Column<'a>>> = table.columns().filter(may_state).cloned().collect();
        columns.sort_by_key(|column| (!table.has_word(column, hint), Reverse(column.cells.len())));
        for _ in 0..MAX_TRIED {
            let seed = Rc::clone(columns.first()?);
            let is_alike =
                |own: &mut Rc<Column<'a>>| Rc::ptr_eq(own, &seed) || (own.is_like(&seed) && own.kind != seed.kind);
            let alike: Vec<Rc<Column<'a>>> = columns.extract_if(.., is_alike).collect();
            let has_kinds = table.kinds[seed.kind].word.is_some() || table.is_console();
            let reading = self.reading.with(&if has_kinds { alike } else { table.same_path(&seed) }, statement);
            // A state that follows a forced move has no legal moves left.
            let is_named = table.has_word(&seed, hint) && !(statement == Statement::LegalMoves && table.has_states());
            // An object may name its victim by an id that no roll has.
            let knows_names =
                |fit: &Fit<'a>| !seed.has_objects() || fit.count_names() <= self.count_names() + MAX_UNREADABLE;
            if let Some(fit) = self.if_claims_hold(reading, is_named).filter(knows_names) {
                return Some(fit);
            }
        }
        None
    }

    fn count_names(&self) -> usize {
        self.records.iter().map(|record| record.spellings.iter().count()).sum()
    }

    fn may_state(&self, played: &Played, column: &Rc<Column<'a>>, statement: Statement) -> bool {
        let (reading, rolls) = (&self.reading, &self.context.rolls);
        // A victim may be all that tells of a capture, or stand where other events have their player.
        let mut shared = reading.columns(Part::Capture).chain(reading.columns(Part::Player));
        let is_shared = !self.context.table.is_console() && shared.any(|own| Rc::ptr_eq(own, column));
        let said: Vec<&Cell<'a>> = column.cells.iter().filter(|cell| cell.names_something()).collect();
        if (reading.is_bound(column) && !is_shared) || said.iter().all(|cell| value::is_true(cell.text)) {
            return false;
        } else if statement == Statement::LegalMoves {
            let has_short_lists = column.has_lists() && column.share(|cell| cell.text.len() < 60).reaches(5);
            let is_frequent = rolls.has_one_each(column) && 8 * said.len() > rolls.all.len();
            return is_frequent && (has_short_lists || words::LEGAL.occur_in(&column.name));
        }
        // Where positions stand for the moves they show each capture, and a state keeps its last victim for several rolls.
        if reading.dialect.habits.omits_moves && reading.has_positions() {
            return false;
        }
        let names_others = || {
            Share::of(said.iter().map(|cell| rolls.count_players(cell.text) > 0)).agrees()
                && !rolls.naming_roller(column).reaches(50)
        };
        self.at_captures(played, &said, reading.dialect.habits.captures_come_first.into()).reaches(60)
            && (statement == Statement::VictimPawn || names_others())
    }

    /// The fit of a reading with further assertions, if the replay bears them out.
    fn if_claims_hold(&self, reading: Reading<'a>, is_named: bool) -> Option<Fit<'a>> {
        let other = (self.context.budget.left() > 0).then(|| self.reread(reading))?;
        let other = (other.count_unreadable() <= self.count_unreadable() + MAX_UNREADABLE).then_some(other)?;
        let (mut share, options) = (Share::default(), options_for(&other.best));
        for game in (0..self.records.len()).filter(|&game| self.has_fields() || self.misfits[game].refused == 0) {
            let (old, new, known) = (&self.records[game], other.records.get(game)?, self.misfits[game].refused);
            let added = count_claims(new).saturating_sub(count_claims(old));
            let refused = referee::misfit(new, &options, referee::Measure::Refused, known + added / 2 + 1)
                .0
                .refused
                .saturating_sub(known);
            share.all += added + new.faults().len().saturating_sub(old.faults().len());
            share.hits += added.saturating_sub(refused);
        }
        let holds = if is_named { share.agrees() || share.reaches(60) } else { share.agrees() && share.all >= 3 };
        holds.then_some(other)
    }
}

/// A record's assertions that say something. One that has a captured pawn's number counts twice.
fn count_claims(record: &Record) -> usize {
    let count = |assertion: &Assertion| match &assertion.claim {
        StateClaim::Victims { victims, .. } if victims.is_empty() => 0,
        StateClaim::Victims { victims, .. } if victims.iter().any(|own| own.pawn.and(own.player).is_some()) => 2,
        _ => 1,
    };
    record.assertions().iter().map(count).sum()
}
