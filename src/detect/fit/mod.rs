//! A reading with the rules under which most of it replays.

pub(super) mod claims;
mod evidence;
mod neighbours;
pub(super) mod options;
pub(super) mod repair;
pub(super) mod simplest;

use std::rc::Rc;

use self::evidence::Evidence;
use super::observed::Observed;
use super::reading::{GameText, Reading};
use super::table::Table;
use super::tally::Share;
use crate::engine::{Preset, Rules, RulesText};
use crate::logs::{self, Dialect, LoggedGame, Profile};
use crate::record::{Record, SourceKind};
use crate::referee::{self, Budget, Candidate, Detail, Measure, Misfit, Options, RulesSearch, Scored};

/// The search scores this many rolls at first, and adds games that do not fit, this many at a time.
const FIRST_ROLLS: usize = 2_000;
const ADDED_GAMES: usize = 3;

/// Reading an event, and a statement, take about as long as playing this many rolls.
const EVENT_WORK: usize = 12;
const STATEMENT_WORK: usize = 60;

/// Games without fields prove an unusual board only if they name more pawns than this.
const MIN_CHOICES: usize = 60;

/// How hard to search: the width of the beam, and the most work in rolls played.
pub(super) type Effort = (usize, usize);
pub(super) const QUICK: Effort = (2, 500_000);
pub(super) const FULL: Effort = (6, 6_000_000);

/// What every fit of one sample shares.
pub(super) struct Context<'t, 'a> {
    pub table: &'t Table<'a>,
    /// What the user says of the rules.
    pub given_rules: &'t RulesText,
    pub budget: &'t Budget,
}

#[derive(Clone)]
pub(super) struct Fit<'a> {
    pub reading: Reading<'a>,
    /// Empty for games that say themselves how they count.
    games: Rc<Vec<GameText<'a>>>,
    pub records: Rc<Vec<Record>>,
    evidence: Rc<Evidence>,
    pub best: Candidate,
    /// Of each game under `best`.
    misfits: Vec<Misfit>,
}

impl<'a> Fit<'a> {
    /// A reading under the rules of `like`, or under the best of the presets.
    pub fn new(context: &Context<'_, 'a>, reading: Reading<'a>, like: Option<&Candidate>) -> Fit<'a> {
        let (table, games) = (context.table, reading.games(context.table));
        let given = &table.profile;
        let mut observed = Observed::of_games(&games, &reading.dialect, table.escapes);
        // Only once the yard is known can a captured pawn's way there be told from a move.
        let mut dialect = reading.dialect.clone();
        if dialect.fields.yard.is_empty() {
            dialect.fields.yard = super::numbering::yard_names(&observed);
            observed = Observed::of_games(&games, &dialect, table.escapes);
        }
        let evidence = Evidence::new(observed, &given.dialect.seats, &reading);
        let first = evidence.adapt(&Rules::default()).pop().map_or_else(Rules::default, |first| first.rules);
        let board =
            Rules { seats: evidence.seatings.first().map_or(first.seats, |(_, labels)| labels.len() as u8), ..first };
        let dialect = evidence::as_given(evidence.dialect(&reading.dialect, None), given, &board);
        let mut logged = LoggedGame::default();
        let record = |game: &GameText<'_>| {
            let mut record = Record::default();
            record.reset(SourceKind::Log);
            record.first_item = game.events.first().map(|first| first.span);
            logs::join(game.text, &game.events, &dialect, table.escapes, &mut logged);
            dialect.claim(game.text, &logged, &board, table.escapes, &mut record);
            context.budget.spend(EVENT_WORK * game.events.len() + STATEMENT_WORK * logged.statements.len());
            record
        };
        let records = games.iter().map(record).collect();
        Fit::of_parts(context, reading, games, records, evidence, like)
    }

    /// Records, or games of a log that says itself how it counts.
    pub fn of_records(context: &Context<'_, 'a>, records: Vec<Record>) -> Fit<'a> {
        let evidence =
            Evidence::new(Observed::of_records(&records), &context.table.profile.dialect.seats, &Reading::default());
        Fit::of_parts(context, Reading::default(), Vec::new(), records, evidence, None)
    }

    fn of_parts(
        context: &Context<'_, 'a>,
        reading: Reading<'a>,
        games: Vec<GameText<'a>>,
        records: Vec<Record>,
        evidence: Evidence,
        like: Option<&Candidate>,
    ) -> Fit<'a> {
        let best = Candidate { rules: Rules::default(), seats: Vec::new() };
        let mut fit = Fit {
            reading,
            games: games.into(),
            records: records.into(),
            evidence: evidence.into(),
            best,
            misfits: Vec::new(),
        };
        let is_seated = |like: &&Candidate| {
            fit.evidence.seatings.iter().any(|(_, labels)| *labels == like.seats)
                || (like.seats.is_empty() && fit.evidence.seatings.is_empty())
        };
        let starts = match like.filter(is_seated) {
            Some(like) => vec![like.clone()],
            None => like.iter().flat_map(|like| fit.evidence.adapt(&like.rules)).chain(fit.presets(context)).collect(),
        };
        let search = fit.search(context, &fit.first_games());
        let best = search.run(starts, (1, QUICK.1), &[], |_, _| Vec::new());
        fit.adopt(context, best.map_or(fit.best.clone(), |best| best.candidate));
        fit
    }

    /// The user's rules and the presets, on the board that the log shows.
    fn presets(&self, context: &Context<'_, 'a>) -> Vec<Candidate> {
        let given = context.given_rules.apply_to(&Rules::default()).ok();
        given.into_iter().chain(Preset::ALL.map(Preset::rules)).flat_map(|rules| self.evidence.adapt(&rules)).collect()
    }

    fn first_games(&self) -> Vec<usize> {
        let before =
            self.records.iter().scan(0, |sum, record| Some(std::mem::replace(sum, *sum + record.roll_count())));
        (0..before.take_while(|&rolls| rolls < FIRST_ROLLS).count()).collect()
    }

    fn search<'s>(&'s self, context: &'s Context<'_, 'a>, games: &[usize]) -> RulesSearch<'s> {
        let records = games.iter().map(|&game| &self.records[game]).collect();
        // Few boards have other than four seats, though a few games may fit one.
        let changes = &|rules: &Rules| rules.changes_from(&rules.preset.rules()).len() + usize::from(rules.seats != 4);
        RulesSearch { records, options: &options_for, changes, measure: self.measure(), budget: context.budget }
    }

    fn measure(&self) -> Measure {
        if self.has_fields() || self.games.is_empty() { Measure::Refused } else { Measure::Unreached }
    }

    fn adopt(&mut self, context: &Context<'_, 'a>, best: Candidate) {
        let options = options_for(&best);
        let misfit = |record: &Record| {
            let max_refused = if self.measure() == Measure::Refused { 10 + record.roll_count() / 4 } else { 0 };
            let (misfit, work) = referee::misfit(record, &options, max_refused);
            context.budget.spend(work + 8 * record.assertions().len());
            misfit
        };
        self.misfits = self.records.iter().map(misfit).collect();
        self.best = best;
    }

    /// The same reading under the best rules that a search finds, of those that have what is `fixed`.
    pub fn searched(mut self, context: &Context<'_, 'a>, (width, work): Effort, fixed: &RulesText) -> Fit<'a> {
        let presets = self.presets(context);
        let like_best = [self.best.clone()].into_iter().chain(self.evidence.adapt(&self.best.rules));
        let mut attempts = vec![like_best.chain(presets.clone()).collect()];
        // The best so far may owe its place to settings that only make up for a wrong board.
        if width > QUICK.0 {
            attempts.extend([self.evidence.on_other_boards(&presets), presets]);
        }
        let mut best: Option<Fit<'a>> = None;
        for (starts, share) in attempts.into_iter().zip([1, 3, 3]) {
            self.search_from(context, starts, (width, work / share), fixed);
            if self.misfit().refused == 0 {
                return self;
            } else if best.as_ref().is_none_or(|best| self.flaws() < best.flaws()) {
                best = Some(self.clone());
            }
        }
        best.unwrap_or(self)
    }

    fn search_from(
        &mut self,
        context: &Context<'_, 'a>,
        starts: Vec<Candidate>,
        (width, work): Effort,
        fixed: &RulesText,
    ) {
        let (mut games, reserve) = (self.first_games(), context.budget.left().saturating_sub(work));
        let mut starts: Vec<Candidate> =
            starts.iter().filter_map(|start| self.evidence.with_fixed(start, fixed)).collect();
        loop {
            let near = |parent: &Scored, distance: usize| {
                let is_done =
                    parent.misfit.refused == 0 && (distance > 1 || (distance == 1 && parent.misfit.doubts == 0));
                let all = if is_done {
                    Vec::new()
                } else {
                    neighbours::neighbours(&parent.candidate, distance, &self.evidence)
                };
                all.into_iter().filter(|candidate| keeps_to(candidate, fixed)).collect()
            };
            let delays = &neighbours::DELAYS[..if width > QUICK.0 { 3 } else { 2 }];
            let effort = (width, context.budget.left().saturating_sub(reserve));
            let Some(found) = self.search(context, &games).run(starts, effort, delays, near) else {
                return;
            };
            self.adopt(context, found.candidate);
            let unfit = (0..self.records.len()).filter(|game| self.misfits[*game].refused > 0 && !games.contains(game));
            let added: Vec<usize> = unfit.take(ADDED_GAMES).collect();
            if added.is_empty() || 30 * found.misfit.refused > FIRST_ROLLS || context.budget.left() <= reserve {
                return;
            }
            // A game that tells against one candidate is likely to tell against the next.
            games.splice(..0, added);
            starts = vec![self.best.clone()];
        }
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

    pub fn rolls(&self) -> usize {
        self.records.iter().map(Record::roll_count).sum()
    }

    pub fn misfit(&self) -> Misfit {
        self.misfits.iter().copied().sum()
    }

    /// The rolls that count against it.
    fn flaws(&self) -> usize {
        if self.measure() == Measure::Refused { self.misfit().refused } else { self.misfit().unreached }
    }

    /// The moves with fields that are as long as their dice.
    pub fn moves_by_die(&self) -> Share {
        let moves = self.evidence.observed.rolls.iter().zip(&self.evidence.steps.fits);
        Share::of(moves.filter(|(roll, _)| roll.changes_field()).map(|(_, &fits)| fits))
    }

    /// Whether it replays so far that the rest is the program's doing, and not a misreading.
    pub fn is_read(&self) -> bool {
        let (refused, rolls) = (self.misfit().refused, self.rolls());
        match self.measure() {
            Measure::Refused => {
                refused <= 1 || 12 * refused <= rolls || (self.moves_by_die().reaches(95) && 4 * refused <= rolls)
            }
            Measure::Unreached => {
                let reached = rolls.saturating_sub(self.flaws());
                refused == 0 || (self.has_usual_board() && 3 * reached > rolls && reached > 60 * refused)
            }
        }
    }

    fn has_usual_board(&self) -> bool {
        let Rules { seats, track, .. } = self.best.rules;
        Preset::ALL.map(Preset::rules).iter().any(|preset| (preset.seats, preset.track) == (seats, track))
    }

    /// Whether every roll replays, and a wrong reading could not have come so far.
    pub fn is_proven(&self) -> bool {
        let logs::Habits { omits_moves, asks_for_pawn, games_run_on, .. } = self.reading.dialect.habits;
        let Misfit { refused, without_winner, restarts, .. } = self.misfit();
        // Without fields, a reading that leaves much to the rules needs games that end where the log does.
        let is_strict = self.measure() == Measure::Refused
            || (self.has_usual_board() && !(omits_moves || asks_for_pawn || games_run_on));
        let choices = self.evidence.observed.rolls.iter().filter(|roll| roll.pawn.is_some()).count();
        let are_won = (self.has_usual_board() || choices > MIN_CHOICES)
            && without_winner < self.records.len() + restarts
            && without_winner <= 1
            && self.rolls() > 60 * restarts;
        refused == 0 && (is_strict || are_won || self.rolls() < super::roles::MIN_TELLING_ROLLS)
    }

    /// The profile under which `check` reads the log in this way, but for its rules.
    pub fn profile(&self, context: &Context<'_, 'a>) -> Profile {
        let dialect = self.evidence.dialect(&self.reading.dialect, Some(&self.best));
        match self.games.is_empty() {
            true => Profile {
                dialect: Dialect { seats: dialect.seats, ..context.table.profile.dialect.clone() },
                ..context.table.profile.clone()
            },
            false => self.reading.profile(context.table, dialect),
        }
    }
}

fn keeps_to(candidate: &Candidate, fixed: &RulesText) -> bool {
    fixed.apply_to(&candidate.rules).is_ok_and(|own| own.changes_from(&candidate.rules).is_empty())
}

fn options_for(candidate: &Candidate) -> Options {
    let (default_rules, default_seats) = ((&candidate.rules).into(), candidate.seats.clone());
    Options { default_rules, default_seats, detail: Detail::Replay, ..Options::default() }
}
