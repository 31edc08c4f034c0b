//! A reading with the rules under which most of it replays.

mod boards;
mod captures;
mod choice;
mod claims;
mod evidence;
mod neighbours;
mod options;
mod played;
mod repair;
mod results;
pub(super) mod search;

use std::rc::Rc;

use self::evidence::Evidence;
use super::observed::{Observed, Roll};
use super::reading::{GameText, Reading};
use super::roles::{MIN_TELLING_ROLLS, Rolls};
use super::table::Table;
use super::tally::Share;
use super::yard;
use crate::engine::{Offsets, Preset, Rules, RulesText};
use crate::logs::{self, Dialect, Habits, LoggedGame};
use crate::record::{Record, SourceKind};
use crate::referee::{self, Budget, Candidate, Detail, Measure, Misfit, Options};

/// Reading an event takes about as long as playing this many rolls, and a byte of a statement as long as one.
const EVENT_WORK: usize = 24;

/// Games without fields prove an unusual board only if they name more pawns than this.
const MIN_CHOICES: usize = 60;

/// More values that cannot be read speak against the reading, and not against the program.
pub(super) const MAX_UNREADABLE: usize = 2;

/// How hard to search: the width of the beam, and the most work in rolls played.
pub(super) type Effort = (usize, usize);
const QUICK: Effort = (2, 500_000);
pub(super) const FULL: Effort = (6, 5_000_000);

/// What the fits share that read a table's rolls in the same way.
pub(super) struct Context<'a> {
    pub table: &'a Table<'a>,
    /// The reading of the rolls alone.
    pub base: Reading<'a>,
    pub rolls: Rolls,
    pub given_rules: &'a RulesText,
    pub budget: &'a Budget,
}

#[derive(Clone)]
pub(super) struct Fit<'a> {
    pub context: &'a Context<'a>,
    pub reading: Reading<'a>,
    /// Empty for games that say themselves how they count.
    games: Rc<[GameText<'a>]>,
    records: Rc<[Record]>,
    evidence: Rc<Evidence>,
    pub best: Candidate,
    /// Of each game under `best`.
    misfits: Vec<Misfit>,
}

impl<'a> Fit<'a> {
    /// A reading under the rules of `like`, or under the best of the presets.
    fn new(context: &'a Context<'a>, mut reading: Reading<'a>, like: Option<&Candidate>) -> Fit<'a> {
        let (table, games) = (context.table, reading.games(context.table));
        let mut observed = Observed::of_games(&games, &reading.dialect, table.escapes);
        let aliases = observed.aliases();
        if reading.dialect.aliases.is_empty() && table.profile.dialect.seats.is_empty() && !aliases.is_empty() {
            reading.dialect.aliases = aliases;
            observed = Observed::of_games(&games, &reading.dialect, table.escapes);
        }
        // Only once the yard is known can a captured pawn's way there be told from a move.
        if reading.dialect.fields.yard.is_empty() && observed.rolls.iter().any(|roll| roll.changes_field()) {
            let mut dialect = reading.dialect.clone();
            dialect.fields.yard = yard::names(&observed);
            observed = Observed::of_games(&games, &dialect, table.escapes);
        }
        let evidence = Evidence::new(observed, &table.profile.dialect.seats, &reading);
        let board = evidence.adapt(&Rules::default()).pop().map_or_else(Rules::default, |first| first.rules);
        let dialect = evidence::as_given(evidence.dialect(&reading.dialect, None), &table.profile, &board);
        let mut logged = LoggedGame::default();
        let record = |game: &GameText<'_>| {
            let mut record = Record::default();
            record.reset(SourceKind::Log);
            record.first_item = game.events.first().map(|first| first.span);
            logs::join(game.text, &game.events, &dialect, table.escapes, &mut logged);
            dialect.claim(game.text, &logged, &board, table.escapes, &mut record);
            let stated: usize = logged.statements.iter().map(|stated| stated.value.len()).sum();
            context.budget.spend(EVENT_WORK * game.events.len() + stated);
            record
        };
        let (records, evidence) = (games.iter().map(record).collect(), evidence.into());
        let (best, misfits) = Default::default();
        Fit { context, reading, games: games.into(), records, evidence, best, misfits }.started(like)
    }

    /// Records, or games of a log that says itself how it counts.
    pub fn of_records(context: &'a Context<'a>, records: Vec<Record>) -> Fit<'a> {
        let (reading, games, best, misfits) = Default::default();
        let evidence = Evidence::new(Observed::of_records(&records), &context.table.profile.dialect.seats, &reading);
        Fit { context, reading, games, records: records.into(), evidence: evidence.into(), best, misfits }.started(None)
    }

    /// Another reading under these rules.
    fn reread(&self, reading: Reading<'a>) -> Fit<'a> {
        Fit::new(self.context, reading, Some(&self.best))
    }

    fn measure(&self) -> Measure {
        match self.has_fields() || self.games.is_empty() {
            true => Measure::Refused,
            false if self.reading.has_slips => Measure::Unsure,
            false => Measure::Unreached,
        }
    }

    fn adopt(&mut self, best: Candidate) {
        let options = options_for(&best);
        let misfit = |record: &Record| {
            let (misfit, work) = referee::misfit(record, &options, self.measure(), self.measure().max_refused());
            self.context.budget.spend(work + 8 * record.assertions().len());
            misfit
        };
        self.misfits = self.records.iter().map(misfit).collect();
        self.best = best;
    }

    pub fn has_fields(&self) -> bool {
        self.evidence.steps.has_fields()
    }

    /// Whether the log has fields, in its moves or in its positions.
    pub fn has_logged_fields(&self) -> bool {
        !self.games.is_empty() && (self.has_fields() || !self.evidence.steps.yard.is_empty())
    }

    /// Whether each game says itself what its rules are.
    pub fn has_own_rules(&self) -> bool {
        self.records.iter().all(|record| record.set_up.rules.is_some())
    }

    fn has_usual_board(&self) -> bool {
        let Rules { seats, track, .. } = self.best.rules;
        Preset::ALL.map(Preset::rules).iter().any(|preset| (preset.seats, preset.track) == (seats, track))
    }

    pub fn rolls(&self) -> usize {
        self.records.iter().map(Record::roll_count).sum()
    }

    pub fn count_unreadable(&self) -> usize {
        self.records.iter().map(|record| record.faults().len()).sum()
    }

    pub fn misfit(&self) -> Misfit {
        self.misfits.iter().copied().sum()
    }

    /// The rolls that count against it.
    fn cost(&self) -> usize {
        self.measure().count(self.misfit())
    }

    fn moves_by_die(&self) -> Share {
        self.evidence.steps.moves_by_die(&self.evidence.observed)
    }

    /// Whether its moves, or else the changes of its positions, show how the log numbers its fields.
    pub fn has_sure_fields(&self) -> bool {
        let changes = Share::of(self.evidence.observed.changes.iter().map(Roll::is_by_die));
        let moves = Some(self.moves_by_die()).filter(|moves| moves.all > 0).unwrap_or(changes);
        moves.reaches(70) && 3 * moves.hits > self.rolls()
    }

    /// Whether it replays so far that the rest is the program's doing, and not a misreading.
    pub fn is_read(&self) -> bool {
        let (refused, rolls) = (self.misfit().refused, self.rolls());
        let (reached, rules) = (rolls.saturating_sub(self.cost()), &self.best.rules);
        let changes = rules.changes_from(&rules.preset.rules()).len();
        match self.measure() {
            Measure::Refused if self.moves_by_die().reaches(95) => refused <= 1 || 4 * refused <= rolls,
            // Shortcuts make many legal moves longer than their dice.
            Measure::Refused if rules.shortcuts != Offsets::NONE => refused <= 1 || 8 * refused <= rolls,
            Measure::Refused => refused <= 1 || 12 * refused <= rolls,
            // Many changes that leave most games unexplained are the search's doing.
            _ if 2 * refused > self.games.len() && 10 * self.cost() > rolls && changes > 3 => false,
            _ => refused == 0 || (self.has_usual_board() && 3 * reached > rolls && reached > 60 * refused),
        }
    }

    /// Whether every roll replays, and a wrong reading could not have come so far.
    pub fn is_proven(&self) -> bool {
        let Habits { omits_moves, asks_for_pawn, games_run_on, .. } = self.reading.dialect.habits;
        let Misfit { refused, without_winner, restarts, .. } = self.misfit();
        // Without fields, a reading that leaves much to the rules needs games that end where the log does.
        let is_lenient = omits_moves || asks_for_pawn || games_run_on || !self.has_usual_board();
        let choices = self.evidence.observed.rolls.iter().filter(|roll| roll.pawn.is_some()).count();
        let are_won = without_winner < 2.min(self.records.len() + restarts) && self.rolls() > 60 * restarts;
        let has_evidence = !is_lenient || (are_won && (self.has_usual_board() || choices > MIN_CHOICES));
        refused == 0 && (self.measure() == Measure::Refused || has_evidence || self.rolls() < MIN_TELLING_ROLLS)
    }

    /// How the log counts under the best rules.
    pub fn dialect(&self) -> Dialect {
        let own = self.evidence.dialect(&self.reading.dialect, Some(&self.best));
        if self.games.is_empty() {
            Dialect { seats: own.seats, ..self.context.table.profile.dialect.clone() }
        } else {
            own
        }
    }
}

fn options_for(candidate: &Candidate) -> Options {
    let (default_rules, default_seats) = ((&candidate.rules).into(), candidate.seats.clone());
    Options { default_rules, default_seats, detail: Detail::Replay, ..Options::default() }
}
