//! Mends a reading that does not replay: with a habit that the whole log has, or with a line that it left unread.

use std::collections::BTreeSet;
use std::rc::Rc;

use super::{Context, FULL, Fit, QUICK};
use crate::detect::observed::Roll;
use crate::detect::reading::Reading;
use crate::detect::roles::{self, Rolls, games, moves, player_key};
use crate::detect::table::{Column, Table};
use crate::detect::tally::{Share, tally};
use crate::engine::{RulesText, Step};
use crate::logs::{Cue, Dialect, Group, Numbering, Part, Statement};
use crate::record::{Action, MoveClaim};
use crate::referee::Measure;

const MAX_REPAIRS: usize = 6;
const MAX_SUSPECTS: usize = 3;
const MAX_OPENING_THROWS: usize = 30;

/// A habit has to explain more refused rolls than a rare bug causes.
const MIN_EXPLAINED: usize = 4;

type Habit = fn(&mut Dialect) -> &mut bool;

impl<'a> Fit<'a> {
    pub(in crate::detect) fn repaired(mut self, context: &Context<'_, 'a>, rolls: &Rolls) -> Fit<'a> {
        let (free, mut is_searched) = (&RulesText::default(), false);
        for _ in 0..MAX_REPAIRS {
            let misfit = self.misfit();
            if misfit.refused == 0 && misfit.without_winner <= 1 {
                break;
            }
            let mut best: Option<Fit<'a>> = None;
            for (reading, min_explained) in self.repairs(context, rolls) {
                if context.budget.left() < 2 * QUICK.1 || best.as_ref().is_some_and(|best| best.flaws() == 0) {
                    break;
                }
                let other = Fit::new(context, reading, Some(&self.best)).searched(context, QUICK, free);
                // The rules that it has led to may be all that was lacking.
                if other.flaws() < self.flaws() && self.reading.reseats_players == other.reading.reseats_players {
                    let mut unmended = self.clone();
                    unmended.adopt(context, other.best.clone());
                    if unmended.flaws() < self.flaws() {
                        self = unmended;
                    }
                }
                if other.is_far_better_than(&self, min_explained)
                    && best.as_ref().is_none_or(|best| other.flaws() < best.flaws())
                    && other.keeps_its_habits(context)
                    && (other.misfit().restarts > 0) == other.reading.dialect.habits.games_run_on
                {
                    best = Some(other);
                }
            }
            match best.filter(|best| best.is_far_better_than(&self, 1)) {
                Some(better) => (self, is_searched) = (better, false),
                None if is_searched => return self,
                None => (self, is_searched) = (self.searched(context, FULL, free), true),
            }
        }
        if is_searched { self } else { self.searched(context, FULL, free) }
    }

    fn is_far_better_than(&self, other: &Fit<'a>, min_explained: usize) -> bool {
        let reached = |fit: &Fit<'a>| {
            fit.records.iter().map(|record| record.entries.len()).sum::<usize>().saturating_sub(fit.flaws())
        };
        match self.measure() {
            _ if 10 * self.rolls() < 9 * other.rolls() => false,
            _ if other.flaws() == 0 => {
                self.flaws() == 0 && self.misfit().without_winner < other.misfit().without_winner
            }
            Measure::Refused => {
                self.flaws() + min_explained <= other.flaws()
                    && (min_explained == 1 || 4 * self.flaws() < 3 * other.flaws())
            }
            Measure::Unreached => 2 * self.flaws() < other.flaws() || 2 * reached(self) > 3 * reached(other) + 10,
        }
    }

    /// The readings that differ from this one in one thing, each with the refused rolls that it has to explain.
    fn repairs(&self, context: &Context<'_, 'a>, rolls: &Rolls) -> Vec<(Reading<'a>, usize)> {
        let (reading, observed, table) = (&self.reading, &self.evidence.observed, context.table);
        let share = |test: fn(&Roll) -> bool| Share::of(observed.rolls.iter().map(test));
        let names_only_fields = self.has_fields() && self.evidence.steps.named.is_empty();
        let players_vary =
            tally(observed.games().map(|game| tally(game.iter().map(|roll| roll.player)).len())).len() > 1;
        let has_further_dice = !roles::unread_dice(table, reading, rolls).is_empty();
        let is_answer =
            |column: &Rc<Column<'a>>| table.is_console() && column.tokens.end == table.kinds[column.kind].tokens.len();
        let habits: [(Habit, bool, usize); 7] = [
            (|dialect| &mut dialect.habits.opening_throws, observed.games().all(may_have_opening), 1),
            (
                |dialect| &mut dialect.habits.omits_idle_rolls,
                share(Roll::has_move).reaches(97) && !has_further_dice,
                MIN_EXPLAINED,
            ),
            (|dialect| &mut dialect.habits.omits_moves, !share(Roll::has_move).reaches(100), MIN_EXPLAINED),
            (|dialect| &mut dialect.habits.games_run_on, observed.games().any(|game| game.len() > 100), MIN_EXPLAINED),
            (|dialect| &mut dialect.habits.spreads_players, players_vary, MIN_EXPLAINED),
            (|dialect| &mut dialect.fields.home_restarts, names_only_fields, MIN_EXPLAINED),
            (|dialect| &mut dialect.fields.home_wraps, names_only_fields && self.evidence.fixes_track(), MIN_EXPLAINED),
        ];
        let mut repairs = Vec::new();
        if !table.is_console() && reading.columns(Statement::Position).count() > 1 {
            repairs.push((self.in_seat_order(reading.clone()), 1));
        }
        for boundary in games::boundaries(table, reading, rolls)
            .into_iter()
            .filter(|&other| other != reading.boundary)
            .take(MAX_SUSPECTS)
        {
            repairs.push((Reading { boundary, ..reading.clone() }, 1));
        }
        for (habit, _, min_explained) in habits.into_iter().filter(|&(_, is_likely, _)| is_likely) {
            let mut other = reading.clone();
            if !std::mem::replace(habit(&mut other.dialect), true) {
                repairs.push((other, min_explained));
            }
        }
        let steps = &self.evidence.steps;
        if self.has_fields()
            && steps.numbering == Numbering::Steps
            && steps.yard.is_empty()
            && !share(Roll::has_move).reaches(70)
        {
            let mut other = Reading { hides_start: true, ..reading.clone() };
            other.dialect.habits.omits_moves = true;
            repairs.push((other, MIN_EXPLAINED));
        }
        if table.is_open(Part::Game) && reading.columns(Part::Game).any(|column| !column.has_usual_name(Part::Game)) {
            let mut other = reading.clone();
            other.bindings.retain(|own| own.group != Part::Game.into());
            repairs.push((other, 1));
        }
        if let Some(player) = reading
            .columns(Part::Player)
            .next()
            .filter(|_| table.has_states() && !reading.dialect.habits.names_next_turn)
        {
            let mut other = reading.clone();
            other.bindings.retain(|own| own.group != Part::Player.into());
            other.bind(&table.same_path(player), Part::Player);
            other.dialect.habits.names_next_turn = true;
            repairs.push((other, MIN_EXPLAINED));
        }
        if observed.games().count() > 1 && !reading.reseats_players && table.profile.dialect.seats.is_empty() {
            repairs.push((Reading { reseats_players: true, ..reading.clone() }, MIN_EXPLAINED));
        }
        // A rare line that names only a pawn may tell of its return to the yard, which shows only later.
        let is_rare =
            |&kind: &usize| 30 * table.kinds[kind].rows.len() < rolls.all.len() && !reading.has_in(kind, Part::To);
        let rare = reading.columns(Part::Pawn).map(|column| column.kind).filter(is_rare).take(MAX_SUSPECTS);
        for kind in rare.chain(self.suspects(context, rolls).into_iter().take(MAX_SUSPECTS)).collect::<BTreeSet<_>>() {
            repairs.extend(
                other_meanings(context.table, reading, rolls, kind)
                    .into_iter()
                    .map(|other| (other, table.kinds[kind].rows.len().div_ceil(2))),
            );
        }
        // This habit makes a pass of any move that is not legal, so it comes last.
        if reading.columns(Part::Pawn).any(is_answer) && !reading.has(Part::To) {
            let mut other = reading.clone();
            other.dialect.habits.asks_for_pawn = true;
            repairs.push((other, MIN_EXPLAINED));
        }
        repairs
    }

    /// A reading whose columns of a position, if they are named after players, are in the order of their seats.
    pub(super) fn in_seat_order(&self, mut reading: Reading<'a>) -> Reading<'a> {
        let seating = self.evidence.seatings.iter().find(|(_, labels)| *labels == self.best.seats);
        let names = seating.map(|(seats, _)| seats.names(&self.evidence.observed)).unwrap_or_default();
        let keys: Vec<String> = names.iter().map(|name| player_key(&name.to_string())).collect();
        reading.bindings.sort_by_cached_key(|own| {
            let is_position = matches!(own.group, Group::Statement(statement) if statement.is_position());
            let mut words =
                own.column.name.split(|sign: char| !sign.is_alphabetic()).filter(|word| is_position && word.len() > 1);
            words.find_map(|word| keys.iter().position(|key| *key == player_key(word)))
        });
        reading
    }

    /// The kinds of row that stand by the games' first refused rolls, rarest first. Those of most rolls are left out.
    pub(in crate::detect) fn suspects(&self, context: &Context<'_, 'a>, rolls: &Rolls) -> Vec<usize> {
        let table = context.table;
        let mut kinds = BTreeSet::new();
        for ((game, record), misfit) in
            self.games.iter().zip(self.records.iter()).zip(&self.misfits).filter(|(_, misfit)| misfit.refused > 0)
        {
            let entry = record.entries.get(record.entries.len().saturating_sub(misfit.unreached));
            let start = game.start + entry.map_or(0, |entry| record.span_of(entry).start());
            let Some(roll) = rolls.index_of(table.row_at(start)) else {
                continue;
            };
            let rows = rolls.all[roll.saturating_sub(1)].row
                ..rolls.all.get(roll + 1).map_or(table.rows.len(), |next| next.row);
            kinds.extend(
                table.rows[rows]
                    .iter()
                    .map(|row| row.kind)
                    .filter(|&kind| 3 * table.kinds[kind].rows.len() < rolls.all.len()),
            );
        }
        let mut kinds: Vec<usize> =
            kinds.into_iter().filter(|&kind| !table.is_console() || table.telling_word(kind).is_some()).collect();
        kinds.sort_by_key(|&kind| table.kinds[kind].rows.len());
        kinds
    }

    /// Whether the moves that it takes for omitted are a whole class: the forced ones, entering, or those in the home.
    fn keeps_its_habits(&self, context: &Context<'_, 'a>) -> bool {
        if !self.reading.dialect.habits.omits_moves
            || context.table.profile.dialect.habits.omits_moves
            || !self.reading.bindings.iter().any(|own| moves::is_of_a_move(own.group))
        {
            return true;
        }
        let lap = self.best.rules.board().lap();
        let mut classes: Vec<(bool, [bool; 4])> = Vec::new();
        for played in self.played().into_iter().flat_map(|game| game.rolls) {
            let is_omitted = matches!(played.action, Action::Move(MoveClaim { pawn: None, from: None, to: None, .. }));
            let snapshot = played.snapshot;
            let class = |made: crate::engine::PawnMove| {
                [
                    snapshot.legal.len() == 1,
                    made.from == Step::YARD,
                    made.to > lap,
                    made.to >= self.best.rules.goal_step(),
                ]
            };
            classes.extend(snapshot.roll.made.map(|made| (is_omitted, class(made))));
        }
        // Several pawns on one field are one move to the rules, and a choice to a program.
        let is_whole = |class: usize| {
            Share::of(classes.iter().filter(|(_, own)| own[class]).map(|&(is_omitted, _)| is_omitted))
                .reaches(if class == 0 { 60 } else { 95 })
        };
        let whole: Vec<usize> = (0..4).filter(|&class| is_whole(class)).collect();
        classes.iter().all(|(is_omitted, own)| !is_omitted || whole.iter().any(|&class| own[class]))
    }
}

/// Whether a game begins with a round that moves nothing, and goes on with a player who threw highest.
fn may_have_opening(game: &[Roll]) -> bool {
    let is_new = |&index: &usize| game[..index].iter().all(|earlier| earlier.player != game[index].player);
    let (round, rest) = game.split_at((0..game.len()).take_while(is_new).count());
    let highest = round.iter().map(|roll| roll.die).max();
    let best: Vec<usize> = round.iter().filter(|roll| Some(roll.die) == highest).map(|roll| roll.player).collect();
    !round.iter().any(Roll::has_move) && (best.len() > 1 || rest.first().is_none_or(|next| best == [next.player]))
}

/// The readings in which a kind of row means something else.
fn other_meanings<'a>(table: &Table<'a>, reading: &Reading<'a>, rolls: &Rolls, kind: usize) -> Vec<Reading<'a>> {
    let mut without = reading.clone();
    without.bindings.retain(|own| own.column.kind != kind || !moves::is_of_a_move(own.group));
    if without.bindings.len() < reading.bindings.len() {
        let can_be_named = (table.is_console() || table.kinds[kind].word.is_some())
            && without.bindings.iter().any(|own| moves::is_of_a_move(own.group));
        return Vec::from_iter(
            (can_be_named
                && table.given.iter().all(|given| given.column.kind != kind || given.group == Part::Kind.into()))
            .then_some(without),
        );
    }
    let Some(word) = table.telling_word(kind).filter(|word| !reading.is_bound(word)) else {
        return Vec::new();
    };
    let own = || table.kinds[kind].rows.iter().filter_map(|&row| rolls.index_of(row));
    let follows_six = own().all(|index| rolls.all[index].die == 6);
    let cues = [(Cue::Enters, follows_six), (Cue::Finishes, true), (Cue::Passes, true)];
    let cues = cues.into_iter().filter(|&(_, is_possible)| is_possible);
    let mut meanings: Vec<Reading<'a>> = cues.map(|(cue, _)| reading.with(&[Rc::clone(&word)], cue)).collect();
    let free = || table.kinds[kind].columns.iter().filter(|column| !reading.is_bound(column));
    let pawns: BTreeSet<&str> = reading.columns(Part::Pawn).flat_map(|column| column.values()).collect();
    let pawn = free().find(|column| column.share(|cell| pawns.contains(cell.text)).reaches(100));
    meanings.extend(pawn.map(|pawn| reading.with(&[Rc::clone(pawn)], Part::Pawn)));
    if !reading.has_in(kind, Part::Roll) {
        // A roll that has a line of its own, such as a third six, may show no die.
        let die = free().find(|column| {
            column.share(|cell| matches!(cell.number, Some(1..=6))).reaches(100)
                && !column.cells[0].text.starts_with(char::is_alphabetic)
        });
        meanings.extend(die.map(|die| reading.with(&[Rc::clone(die)], Part::Roll)));
        let mut six = reading.with(&[Rc::clone(&word)], Part::Roll);
        six.dialect.faces.extend(word.values().into_iter().map(|word| (word.to_owned(), 6)));
        meanings.extend(follows_six.then_some(six));
        let is_early = |index: usize| {
            index.checked_sub(MAX_OPENING_THROWS).is_none_or(|far| rolls.all[far].game != rolls.all[index].game)
        };
        meanings.extend(own().all(is_early).then(|| Reading { play_start: Some(kind), ..reading.clone() }));
    }
    meanings
}
