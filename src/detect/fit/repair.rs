//! Mends a reading that does not replay: with a habit that the whole log has, or with a line that it left unread.

use std::collections::BTreeSet;
use std::rc::Rc;

use super::evidence::Evidence;
use super::played::Played;
use super::{Context, FULL, Fit, QUICK};
use crate::detect::fields::Home;
use crate::detect::observed::Roll;
use crate::detect::reading::{FIELD_GROUPS, FirstNumber, Reading, is_of_a_move};
use crate::detect::roles::{self, games};
use crate::detect::table::{Cell, Column};
use crate::detect::tally::{Share, count_distinct};
use crate::detect::words::player_key;
use crate::engine::Step;
use crate::logs::{self, Cue, Group, Numbering, Part, Statement};
use crate::record::{Action, MoveClaim};
use crate::referee::{Measure, Misfit};

const MAX_REPAIRS: usize = 6;
const MAX_SUSPECTS: usize = 3;
const MAX_OPENING_THROWS: usize = 30;

/// A habit has to explain more refused rolls than a rare bug causes.
const MIN_EXPLAINED: usize = 4;

/// Another reading, with the refused rolls that it has to explain.
type Repair<'a> = (Reading<'a>, usize);

impl<'a> Fit<'a> {
    /// The fit after the repairs that help, unless the log turns out not to have their habits.
    pub(super) fn repaired(self) -> Fit<'a> {
        let repaired = self.clone().with_repairs();
        if repaired.misfit().refused > 0 || repaired.has_its_habits() { repaired } else { self.searched(FULL) }
    }

    fn with_repairs(mut self) -> Fit<'a> {
        let mut is_searched = false;
        for _ in 0..MAX_REPAIRS {
            if self.misfit().refused == 0 && self.misfit().without_winner <= 1 && self.falsely_won().is_none() {
                break;
            }
            let better = self.best_repair(is_searched);
            if better.is_none() && is_searched {
                return self;
            }
            is_searched = better.is_none();
            self = better.unwrap_or_else(|| self.searched(FULL));
        }
        if is_searched { self } else { self.searched(FULL) }
    }

    /// The fit that takes a few refused rolls for the program's slips, if it is not read otherwise.
    pub(super) fn or_with_slips(self) -> Fit<'a> {
        if self.has_fields() || self.is_read() {
            return self;
        }
        let tolerant = self.reread(Reading { has_slips: true, ..self.reading.clone() }).searched(FULL);
        if tolerant.is_read() { tolerant } else { self }
    }

    /// The best of the repairs that help. This fit takes on any rules that turn out to suit it better too.
    fn best_repair(&mut self, is_searched: bool) -> Option<Fit<'a>> {
        let mut best: Option<Fit<'a>> = None;
        // Players without fixed seats sit at a board for four, so the other boards have to be searched first.
        let is_due =
            |(reading, _): &Repair<'a>| is_searched || !reading.reseats_players || self.reading.reseats_players;
        for (reading, min_explained) in self.repairs().into_iter().filter(is_due).collect::<Vec<_>>() {
            if self.context.budget.left() < 2 * QUICK.1 || best.as_ref().is_some_and(|best| best.cost() == 0) {
                break;
            }
            let other = self.reread(reading).searched(QUICK);
            if other.cost() < self.cost() {
                let unmended = self.clone().started(Some(&other.best));
                if unmended.cost() < self.cost() {
                    *self = unmended;
                }
            }
            let is_best = best.as_ref().is_none_or(|best| other.cost() < best.cost());
            if is_best && other.is_far_better_than(self, min_explained) && other.has_its_habits() {
                best = Some(other);
            }
        }
        best.filter(|best| best.is_far_better_than(self, 1))
    }

    fn is_far_better_than(&self, other: &Fit<'a>, min_explained: usize) -> bool {
        let entries = |fit: &Fit<'a>| fit.records.iter().map(|record| record.entries.len()).sum::<usize>();
        let reached = |fit: &Fit<'a>| entries(fit).saturating_sub(fit.cost());
        let (own, theirs) = (self.cost(), other.cost());
        match self.measure() {
            _ if 10 * self.rolls() < 9 * other.rolls() => false,
            _ if theirs == 0 => own == 0 && self.misfit().without_winner < other.misfit().without_winner,
            Measure::Refused => own + min_explained <= theirs && (min_explained == 1 || 4 * own < 3 * theirs),
            _ => 2 * own < theirs || 2 * reached(self) > 3 * reached(other) + 10,
        }
    }

    /// The readings that differ from this one in one thing.
    fn repairs(&self) -> Vec<Repair<'a>> {
        let (Context { table, rolls, .. }, reading) = (self.context, &self.reading);
        let mut repairs = Vec::new();
        if !table.is_console() && reading.columns(Statement::Position).count() > 1 {
            repairs.push((self.in_seat_order(reading.clone()), 1));
        }
        let boundaries =
            games::boundaries(table, reading, rolls).into_iter().filter(|&other| other != reading.boundary);
        repairs.extend(boundaries.take(MAX_SUSPECTS).map(|boundary| (Reading { boundary, ..reading.clone() }, 1)));
        if table.is_open(Part::Game) && reading.columns(Part::Game).any(|column| !column.has_usual_name(Part::Game)) {
            repairs.push((reading.without(|own| own.group == Part::Game.into()), 1));
        }
        let Evidence { steps, home, .. } = &*self.evidence;
        let digits =
            steps.others.iter().filter_map(|(_, name)| logs::pawn_number(&name.to_string())).map(|number| number % 10);
        let mut homes = vec![home.clone()];
        for first in (0..=digits.min().unwrap_or(-1).min(1)).map(FirstNumber::Round).chain([FirstNumber::Lowest]) {
            let other = Home::counted_from(steps, first);
            if !steps.others.is_empty() && !homes.contains(&other) {
                repairs.push((Reading { first_home: Some(first), ..reading.clone() }, 1));
                homes.push(other);
            }
        }
        repairs.extend(self.habits());
        if let Some(kind) = self.line_before_play() {
            let other = reading.without(|own| own.column.kind == kind);
            repairs.push((Reading { play_start: Some(kind), ..other }, self.games.len().div_ceil(2)));
        }
        // A rare line that names only a pawn may tell of its return to the yard, which shows only later.
        let size = |kind: usize| table.kinds[kind].rows.len();
        let is_rare = |&kind: &usize| 30 * size(kind) < rolls.all.len() && !reading.has_in(kind, Part::To);
        let rare = reading.columns(Part::Pawn).map(|column| column.kind).filter(is_rare).take(MAX_SUSPECTS);
        for kind in rare.chain(self.suspects().into_iter().take(MAX_SUSPECTS)).collect::<BTreeSet<_>>() {
            repairs.extend(self.other_meanings(kind).into_iter().map(|other| (other, size(kind).div_ceil(2))));
        }
        // This habit makes a pass of any move that is not legal, so it comes last.
        let is_answer = |column: &Rc<Column<'a>>| column.tokens.end == table.kinds[column.kind].tokens.len();
        if table.is_console() && reading.columns(Part::Pawn).any(is_answer) && !reading.has(Part::To) {
            let mut other = reading.clone();
            other.dialect.habits.asks_for_pawn = true;
            repairs.push((other, MIN_EXPLAINED));
        }
        repairs
    }

    /// The readings with one more habit, of those that the log's values allow.
    fn habits(&self) -> Vec<Repair<'a>> {
        let (Context { table, rolls, .. }, reading) = (self.context, &self.reading);
        let (observed, steps) = (&self.evidence.observed, &self.evidence.steps);
        let mut repairs = Vec::new();
        let mut add = |is_possible: bool, min_explained: usize, change: &dyn Fn(&mut Reading<'a>)| {
            let mut other = reading.clone();
            change(&mut other);
            let is_new = other.dialect != reading.dialect || other.reseats_players != reading.reseats_players;
            repairs.extend((is_possible && is_new).then_some((other, min_explained)));
        };
        add(reading.dialect.habits.names_next_turn, 1, &|own| own.dialect.habits.implies_players = true);
        let has_states = table.has_states() && reading.dialect.habits.omits_moves;
        add(has_states, 1, &|own| own.dialect.habits.moves_repeat_rolls = true);
        let players = observed.games().map(|game| count_distinct(game.iter().map(|roll| roll.player)));
        add(count_distinct(players) > 1, 1, &|own| own.dialect.habits.spreads_players = true);
        add(may_omit_lost_sixes(&observed.rolls), 2, &|own| own.dialect.habits.omits_lost_sixes = true);
        // This habit leaves rolls unjudged, so the others that explain a single refusal come first.
        add(observed.games().all(may_have_opening), 1, &|own| own.dialect.habits.opening_throws = true);
        let mut add = |is_possible: bool, change: &dyn Fn(&mut Reading<'a>)| add(is_possible, MIN_EXPLAINED, change);
        let moves = Share::of(observed.rolls.iter().map(Roll::has_move));
        let is_die = |column: &&Rc<Column<'a>>| reading.columns(Part::Roll).any(|die| die.is_like(column));
        let has_all_dice = roles::unread_dice(table, reading, rolls).is_empty()
            && table
                .columns()
                .filter(is_die)
                .all(|column| reading.is_bound(column) || rolls.is_repeated_in(column) || column.cells.is_empty());
        add(moves.reaches(97) && has_all_dice, &|own| own.dialect.habits.omits_idle_rolls = true);
        add(!moves.reaches(100), &|own| own.dialect.habits.omits_moves = true);
        // The line of a capture may stand in place of its move's.
        add(table.is_console() && self.has_fields() && !reading.dialect.habits.omits_moves, &|own| {
            *own = self.with_captures(&Played::new(), true);
            own.dialect.habits.omits_moves = own.has(Part::Capture);
        });
        add(observed.games().any(|game| game.len() > 100), &|own| own.dialect.habits.games_run_on = true);
        let has_only_numbers = self.has_fields() && steps.named.is_empty();
        add(has_only_numbers, &|own| own.dialect.fields.home_restarts = true);
        add(has_only_numbers && self.evidence.fixes_track(), &|own| own.dialect.fields.home_wraps = true);
        let may_hide_start = self.has_fields() && steps.numbering == Numbering::Steps && steps.yard.is_empty();
        add(may_hide_start && !moves.reaches(70), &|own| {
            own.hides_start = true;
            own.dialect.habits.omits_moves = true;
        });
        add(table.has_states(), &|own| *own = own.naming_next_turn(table));
        let is_unusual = self.best.rules.seats != 4 || !table.profile.dialect.seats.is_empty();
        add(self.games.len() > 1 && !is_unusual, &|own| own.reseats_players = true);
        repairs
    }

    /// The last kind of line that each game has once, after some throws and before any move.
    fn line_before_play(&self) -> Option<usize> {
        let Context { table, rolls, .. } = self.context;
        let moved = rolls.covered(&self.reading, &[&FIELD_GROUPS[..], &[Part::Pawn.into()]].concat());
        let early_game = |&row: &usize| {
            let last = rolls.index_of(row)?;
            let game = rolls.all[last].game;
            let first = rolls.all.partition_point(|roll| roll.game < game);
            let is_early = (1..MAX_OPENING_THROWS).contains(&(last - first));
            (is_early && moved.range(first..=last).next().is_none()).then_some(game)
        };
        let is_mark = |&kind: &usize| {
            let own = &table.kinds[kind];
            own.words().next().is_some()
                && own.rows.len() == self.games.len()
                && count_distinct(own.rows.iter().filter_map(early_game)) == self.games.len()
        };
        let kinds = (0..table.kinds.len()).filter(|_| table.is_console() && self.reading.play_start.is_none());
        kinds.filter(is_mark).max_by_key(|&kind| table.kinds[kind].rows[0])
    }

    /// The readings in which a kind of row means something else.
    fn other_meanings(&self, kind: usize) -> Vec<Reading<'a>> {
        let (Context { table, rolls, .. }, reading) = (self.context, &self.reading);
        if reading.moves().any(|column| column.kind == kind) {
            let without = reading.without(|own| own.column.kind == kind && is_of_a_move(own.group));
            let is_given =
                table.given.iter().any(|given| given.column.kind == kind && given.group != Part::Kind.into());
            let can_go = table.kinds[kind].words().next().is_some() && !is_given && without.moves().next().is_some();
            return Vec::from_iter(can_go.then_some(without));
        }
        let Some(word) = table.longest_word(kind).filter(|word| !reading.is_bound(word)).map(|word| [word]) else {
            return Vec::new();
        };
        let own = || table.kinds[kind].rows.iter().filter_map(|&row| rolls.index_of(row));
        let follows_six = own().all(|index| rolls.all[index].die == 6);
        let cues = follows_six.then_some(Cue::Enters).into_iter().chain([Cue::Finishes, Cue::Passes]);
        let mut meanings: Vec<Reading<'a>> = cues.map(|cue| reading.with(&word, cue)).collect();
        let with_slot = |part: Part, fits: &dyn Fn(&Cell<'a>) -> bool| {
            let mut slots = table.kinds[kind].columns.iter().filter(|column| !reading.is_bound(column));
            Some(reading.with(&[Rc::clone(slots.find(|column| column.share(fits).reaches(100))?)], part))
        };
        let pawns: BTreeSet<&str> =
            reading.columns(Part::Pawn).flat_map(|column| column.values.iter().copied()).collect();
        meanings.extend(with_slot(Part::Pawn, &|cell| pawns.contains(cell.text)));
        if !reading.has_in(kind, Part::Roll) {
            meanings.extend(with_slot(Part::Roll, &Cell::is_face));
            // A roll that has a line of its own, such as a third six, may show no die.
            let mut six = reading.with(&word, Part::Roll);
            six.dialect.faces.extend(word[0].values.iter().map(|&word| (word.to_owned(), 6)));
            meanings.extend(follows_six.then_some(six));
        }
        meanings
    }

    /// A reading whose columns of a position, if they are named after players, are in the order of their seats.
    pub(super) fn in_seat_order(&self, mut reading: Reading<'a>) -> Reading<'a> {
        let names = self.evidence.seating(&self.best).map(|seats| seats.names(&self.evidence.observed));
        let keys: Vec<String> = names.iter().flatten().map(|name| player_key(&name.to_string())).collect();
        reading.bindings.sort_by_cached_key(|own| {
            let is_position = matches!(own.group, Group::Statement(statement) if statement.is_position());
            let words = own.column.name.split(|sign: char| !sign.is_alphabetic());
            let mut names = words.filter(|word| is_position && word.len() > 1).map(player_key);
            names.find_map(|name| keys.iter().position(|key| *key == name))
        });
        reading
    }

    /// The kinds of row that stand by the games' first refused rolls, or by the end of one that nobody wins, rarest
    /// first. Those of most rolls are left out.
    pub(in crate::detect) fn suspects(&self) -> Vec<usize> {
        let Context { table, rolls, .. } = self.context;
        let first_refused = |game: usize| {
            let record = &self.records[game];
            let Misfit { unreached, without_winner, .. } = self.misfits[game];
            let entry = record.entries.get(record.entries.len().checked_sub(unreached.max(without_winner))?)?;
            self.roll_at(game, record.span_of(entry).start())
        };
        let near = (0..self.games.len()).filter_map(first_refused).flat_map(|roll| [roll.saturating_sub(1), roll]);
        let kinds = near.flat_map(|roll| rolls.rows_of(roll)).map(|row| table.rows[row].kind);
        let mut sizes: BTreeSet<(usize, usize)> = kinds.map(|kind| (table.kinds[kind].rows.len(), kind)).collect();
        let can_be_named = |kind: usize| !table.is_console() || table.kinds[kind].words().next().is_some();
        sizes.retain(|&(size, kind)| 3 * size < rolls.all.len() && can_be_named(kind));
        sizes.into_iter().map(|(_, kind)| kind).collect()
    }

    /// Whether the log really has the habits of the reading. Moves that are omitted have to be a whole class: the
    /// forced ones, entering, captures, or those in the home.
    fn has_its_habits(&self) -> bool {
        let habits = self.reading.dialect.habits;
        let is_guessed = habits.omits_moves && !self.context.table.profile.dialect.habits.omits_moves;
        if habits.games_run_on && self.misfit().restarts == 0 {
            return false;
        } else if !is_guessed || self.reading.moves().next().is_none() {
            return true;
        }
        // Moves that are filled in can make up for a wrong reading, so any positions have to bear them out.
        if self.has_fields() && !self.reading.has_positions() {
            let placed = self.with_positions();
            if placed.len() > 0 && placed.flatten().next().is_none() {
                return false;
            }
        }
        let (lap, goal) = (self.best.rules.board().lap(), self.best.rules.goal_step());
        let mut moves: Vec<(bool, [bool; 5])> = Vec::new();
        for (action, snapshot) in self.played().into_values() {
            let is_omitted = matches!(action, Action::Move(MoveClaim { pawn: None, from: None, to: None, .. }));
            if let Some(made) = snapshot.roll.made {
                let is_forced = snapshot.legal.len() == 1;
                moves.push((
                    is_omitted,
                    [is_forced, made.from == Step::YARD, made.captures(), made.to > lap, made.to >= goal],
                ));
            }
        }
        // Several pawns on one field are one move to the rules, and a choice to a program.
        let omitted = |class: usize| Share::of(moves.iter().filter(|own| own.1[class]).map(|own| own.0));
        let whole: Vec<usize> =
            (0..5).filter(|&class| omitted(class).reaches(if class == 0 { 60 } else { 95 })).collect();
        let in_whole = Share::of(moves.iter().filter(|own| own.0).map(|own| whole.iter().any(|&class| own.1[class])));
        // After a refused roll, the replay may fill in moves that were never made.
        in_whole.hits == in_whole.all
            || (self.misfit().refused > 0 && in_whole.reaches(70) && self.reading.has(Part::Capture))
    }
}

/// Whether a game begins with a round that moves nothing, and goes on with a player who threw highest.
fn may_have_opening(game: &[Roll]) -> bool {
    let is_new = |&index: &usize| game[..index].iter().all(|earlier| earlier.player != game[index].player);
    let (round, rest) = game.split_at((0..game.len()).take_while(is_new).count());
    let highest = round.iter().map(|roll| roll.die).max();
    let best: Vec<usize> = round.iter().filter(|roll| Some(roll.die) == highest).map(|roll| roll.player).collect();
    let has_everyone = round.len() == count_distinct(game.iter().map(|roll| roll.player));
    has_everyone
        && !round.iter().any(Roll::has_move)
        && (best.len() > 1 || rest.first().is_none_or(|next| best == [next.player]))
}

/// Whether nobody throws three sixes in a row, though two mostly keep the turn.
fn may_omit_lost_sixes(rolls: &[Roll]) -> bool {
    let is_six_of = |roll: &Roll, first: &Roll| (roll.game, roll.player, roll.die) == (first.game, first.player, 6);
    let after_two = || rolls.windows(3).filter(|three| three[..2].iter().all(|roll| is_six_of(roll, &three[0])));
    // If the next player always has a six then, it is the third one under a wrong name.
    after_two().any(|three| three[2].player != three[0].player && three[2].die != 6)
        && !after_two().any(|three| is_six_of(&three[2], &three[0]))
        && Share::of(after_two().map(|three| three[2].player == three[0].player)).reaches(50)
}
