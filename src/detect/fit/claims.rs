//! What a log says besides its moves. A column that agrees with the replay nine times in ten is a claim, and so is
//! one that is plainly named and agrees at all. Its other values are then findings.

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use super::{Context, FULL, Fit, options_for};
use crate::detect::reading::Reading;
use crate::detect::roles::{Rolls, player_key, positions};
use crate::detect::table::{Cell, Column, Table};
use crate::detect::tally::Share;
use crate::detect::words;
use crate::engine::{PawnMove, RulesText};
use crate::logs::words::Words;
use crate::logs::{self, Menu, Part, Statement};
use crate::record::{Action, Assertion, CaptureClaim, Record, StateClaim};
use crate::referee::{self, Snapshot, Verdict};
use crate::span::LineColumn;

/// Explaining a game that does not fit takes time, and adds little.
const MAX_UNFIT: usize = 4;
const MAX_TRIED: usize = 6;

/// A game as the referee replays it, up to its first error.
pub(super) struct PlayedGame {
    pub rolls: Vec<PlayedRoll>,
    /// The [key](player_key) of the winner, or of the last player to roll where the game is not won.
    winner: String,
    /// Where in the table's text the roll that wins begins, or else the last roll.
    won_at: usize,
    is_won: bool,
}

pub(super) struct PlayedRoll {
    /// Where it begins in the table's text.
    start: usize,
    pub action: Action,
    pub snapshot: Snapshot,
}

/// A table with the replay of its rolls.
struct Replayed<'r, 'a> {
    table: &'r Table<'a>,
    rolls: &'r Rolls,
    /// The move of each roll that the replay reaches, by its index in `rolls`.
    moves: BTreeMap<usize, Option<PawnMove>>,
}

impl<'a> Fit<'a> {
    pub(super) fn played(&self) -> Vec<PlayedGame> {
        let (options, mut unfit) = (options_for(&self.best), 0);
        let mut games = Vec::new();
        for (index, (game, record)) in self.games.iter().zip(self.records.iter()).enumerate() {
            unfit += usize::from(self.misfits[index].refused > 0);
            let is_skipped = self.misfits[index].refused > 0 && unfit > MAX_UNFIT;
            let replay =
                (!is_skipped).then(|| Verdict::new(record, game.text, &options, || LineColumn::FIRST).replay).flatten();
            let placed = |snapshot: Snapshot| {
                let roll = record.entries.get(snapshot.roll.entries_before)?.roll()?;
                (roll.pips == snapshot.roll.die.map(|die| die.pips())).then(|| PlayedRoll {
                    start: game.start + roll.span.start(),
                    action: roll.action,
                    snapshot,
                })
            };
            let rolls: Vec<PlayedRoll> =
                replay.iter().flat_map(|replay| replay.snapshots()).filter_map(placed).collect();
            let observed = &self.evidence.observed;
            let mut own = observed.rolls.iter().filter(|roll| roll.game == index);
            let won_at = rolls.iter().find(|roll| roll.snapshot.places > 0).map(|roll| roll.start);
            let last = own.rfind(|roll| won_at.is_none_or(|start| roll.start == start));
            let winner = last.map(|roll| player_key(&observed.players[roll.player].to_string())).unwrap_or_default();
            games.push(PlayedGame {
                rolls,
                winner,
                won_at: last.map_or(game.start, |roll| roll.start),
                is_won: won_at.is_some(),
            });
        }
        games
    }

    /// The fit with every claim that the log makes.
    pub(in crate::detect) fn with_claims(mut self, context: &Context<'_, 'a>, rolls: &Rolls) -> Fit<'a> {
        let table = context.table;
        let replayed = |fit: &Fit<'a>| {
            let played = fit.played().into_iter().flat_map(|game| game.rolls);
            Replayed {
                table,
                rolls,
                moves: played
                    .filter_map(|roll| Some((rolls.index_of(table.row_at(roll.start))?, roll.snapshot.roll.made)))
                    .collect(),
            }
        };
        // Captures may be all that shows the board or the safe fields, so those that are called so get a search.
        let worded = replayed(&self).with_captures(&self.reading, true);
        let claimed = Fit::new(context, worded, Some(&self.best));
        if claimed.flaws() > self.flaws() || claimed.misfit().doubts > self.misfit().doubts {
            let searched = claimed.searched(context, FULL, &RulesText::default());
            let is_better = searched.flaws() <= self.flaws();
            self = if is_better { Fit::new(context, self.reading.clone(), Some(&searched.best)) } else { self };
        }
        let replayed = replayed(&self);
        self = Fit::new(context, replayed.with_captures(&self.reading, false), Some(&self.best));
        for (statement, hint) in [
            (Statement::Victim, words::CAPTURE),
            (Statement::VictimPawn, words::CAPTURE),
            (Statement::LegalMoves, words::LEGAL),
        ] {
            let columns = replayed.claim_columns(&self.reading, statement);
            self = self.with_first_that_holds(
                context,
                columns.into_iter().map(|columns| (has_word(table, &columns[0], hint), columns)),
                statement,
            );
        }
        if self.has_fields() && !self.reading.has(Statement::Position) && !self.reading.has(Statement::PositionBefore) {
            let readings = positions::readings(table, &self.reading, rolls).into_iter().take(2);
            self = readings
                .into_iter()
                .find_map(|reading| self.if_claims_hold(context, self.in_seat_order(reading), false))
                .unwrap_or(self);
        }
        let mut reading = self.reading.clone();
        reading.bind(&winner_columns(table, &reading, rolls, &self.played()), Statement::Winner);
        self = Fit::new(context, reading, Some(&self.best));
        if self.misfit().refused > 0 {
            self = self.searched(context, FULL, &RulesText::default());
        }
        self.with_list_of_players(context, rolls, Statement::Players, words::PLAYERS).with_list_of_players(
            context,
            rolls,
            Statement::Ranking,
            words::RANKING,
        )
    }

    fn with_first_that_holds(
        self,
        context: &Context<'_, 'a>,
        candidates: impl Iterator<Item = (bool, Vec<Rc<Column<'a>>>)>,
        statement: Statement,
    ) -> Fit<'a> {
        let mut candidates: Vec<_> = candidates.filter(|_| context.table.is_open(statement)).collect();
        candidates.sort_by_key(|&(is_named, _)| !is_named);
        let found = candidates.into_iter().take(MAX_TRIED).find_map(|(is_named, columns)| {
            self.if_claims_hold(context, self.reading.with(&columns, statement), is_named)
        });
        found.unwrap_or(self)
    }

    /// The fit of a reading with further assertions, if the replay bears them out.
    fn if_claims_hold(&self, context: &Context<'_, 'a>, reading: Reading<'a>, is_named: bool) -> Option<Fit<'a>> {
        let other = (context.budget.left() > 0).then(|| Fit::new(context, reading, Some(&self.best)))?;
        let (mut share, options) = (Share::default(), options_for(&other.best));
        let errors = |record: &Record| record.faults().len();
        for (index, (old, new)) in self
            .records
            .iter()
            .zip(other.records.iter())
            .enumerate()
            .filter(|&(index, _)| self.has_fields() || self.misfits[index].refused == 0)
        {
            let mut added = new.assertions().len().saturating_sub(old.assertions().len());
            // A captured pawn's number joins the assertion of its owner.
            if added == 0 {
                let has_pawn = |own: &&Assertion| matches!(&own.claim, StateClaim::Victims { victims, .. } if victims.iter().any(|victim| victim.pawn.is_some()));
                added = new
                    .assertions()
                    .iter()
                    .filter(has_pawn)
                    .count()
                    .saturating_sub(old.assertions().iter().filter(has_pawn).count());
            }
            let refused = referee::misfit(new, &options, self.misfits[index].refused + added / 2 + 1).0.refused;
            // A record keeps only its first faults.
            let faults = errors(new).saturating_sub(errors(old));
            share.all += added + faults;
            share.hits += if faults > crate::limits::ERRORS_SHOWN / 2 {
                0
            } else {
                added.saturating_sub(refused.saturating_sub(self.misfits[index].refused))
            };
        }
        ((share.agrees() && (share.all >= 3 || is_named)) || (is_named && share.reaches(60))).then_some(other)
    }

    /// The fit with a list that each game has of its players: who plays, or in which order they finish.
    fn with_list_of_players(
        self,
        context: &Context<'_, 'a>,
        rolls: &Rolls,
        statement: Statement,
        hint: Words,
    ) -> Fit<'a> {
        let table = context.table;
        let names = |cell: &Cell<'_>| {
            cell.text
                .split(|character: char| !character.is_alphanumeric())
                .map(player_key)
                .filter(|key| rolls.players.contains(key))
                .collect::<BTreeSet<_>>()
                .len()
        };
        let is_list = |column: &&Rc<Column<'a>>| {
            !self.reading.is_bound(column)
                && column.values().len() <= self.games.len()
                && has_word(table, column, hint)
                && column.share(|cell| names(cell) > 1).reaches(100)
        };
        let is_valid = |fit: &Fit<'a>, game: usize| {
            Verdict::new(&fit.records[game], fit.games[game].text, &options_for(&fit.best), || LineColumn::FIRST)
                .is_valid
        };
        let holds = |fit: &Fit<'a>| {
            let is_stated = |record: &Record| record.set_up.lists_players || statement == Statement::Ranking;
            let fitting = (0..fit.records.len()).filter(|&game| self.misfits[game].refused == 0).take(MAX_UNFIT);
            fit.records.iter().all(is_stated)
                && Share::of(fitting.map(|game| is_valid(fit, game) || !is_valid(&self, game))).reaches(60)
        };
        let lists = table.columns().filter(is_list).filter(|_| table.is_open(statement)).take(2);
        let found = lists
            .map(|column| Fit::new(context, self.reading.with(&table.same_path(column), statement), Some(&self.best)))
            .find(holds);
        found.unwrap_or(self)
    }

    /// A game that the log calls won, and that nobody has won, with the row that says so.
    pub(in crate::detect) fn falsely_won(&self, context: &Context<'_, 'a>, rolls: &Rolls) -> Option<usize> {
        let table = context.table;
        let calls_won = |&row: &usize| {
            let kind = &table.kinds[table.rows[row].kind];
            let has_winner =
                |column: &Rc<Column<'a>>| words::WIN.occur_in(&column.name) && column.at(row).iter().any(is_affirmed);
            let is_worded = kind.tokens.iter().filter_map(|token| token.word()).chain(kind.word).any(is_a_win);
            (is_worded && kind.rows.len() <= 2 * self.games.len())
                || (!table.is_console() && kind.columns.iter().any(has_winner))
        };
        let unwon = self
            .evidence
            .observed
            .games()
            .zip(&self.misfits)
            .filter(|(_, misfit)| misfit.without_winner > 0 && misfit.refused == 0);
        unwon.filter_map(|(game, _)| Some(table.row_at(game.last()?.start))).find_map(|last| {
            (last..table.rows.len()).take_while(|&row| rolls.index_of(row) == rolls.index_of(last)).find(calls_won)
        })
    }
}

fn is_a_win(word: &str) -> bool {
    let word = logs::words::normalized(word);
    words::WIN.iter().any(|stem| word.starts_with(stem) || word.ends_with(stem))
}

/// Whether a value is more than a no. A player's number may be 0.
fn is_affirmed(cell: &Cell<'_>) -> bool {
    cell.text == "0" || logs::capture_claim(cell.text) == CaptureClaim::Captures
}

/// Whether a column's path, its kind's word or its line has one of some words.
fn has_word(table: &Table<'_>, column: &Column<'_>, words: Words) -> bool {
    let kind = &table.kinds[column.kind];
    let in_line = kind
        .tokens
        .iter()
        .filter_map(|token| token.word())
        .any(|word| words.iter().any(|stem| word.to_lowercase().starts_with(stem)));
    in_line
        || kind.word.is_some_and(|word| words.occur_in(word))
        || (!table.is_console() && words.occur_in(&column.name))
}

impl<'a> Replayed<'_, 'a> {
    /// For each of some rows that the replay reaches, whether its roll captured.
    fn at_captures(&self, rows: impl Iterator<Item = usize>, offset: usize) -> Share {
        let rolls =
            rows.filter_map(|row| self.rolls.index_of(row)).map(|index| index + offset).collect::<BTreeSet<_>>();
        Share::of(
            rolls.iter().filter_map(|index| self.moves.get(index)).map(|made| made.is_some_and(PawnMove::captures)),
        )
    }

    /// The reading with the lines, events or flags that tell of captures. One that is called so may be
    /// wrong more often.
    fn with_captures(&self, base: &Reading<'a>, trusts_names: bool) -> Reading<'a> {
        let (table, mut reading) = (self.table, base.clone());
        let is_yes = |cell: &&Cell<'a>| logs::capture_claim(cell.text) == CaptureClaim::Captures;
        let is_flag = |column: &&Rc<Column<'a>>| {
            !table.is_console()
                && !base.is_bound(column)
                && !words::LEGAL.occur_in(&column.name)
                && (column.cells.iter().any(|cell| !is_yes(&cell))
                    || !column.empty.is_empty()
                    || column.has_usual_name(Part::Capture))
        };
        let marks = (0..table.kinds.len()).filter(|&kind| !base.has_in(kind, Menu::Offer)).filter_map(|kind| {
            let tokens = &table.kinds[kind].tokens;
            let worded = tokens.iter().position(|token| {
                token.word().is_some_and(|word| words::CAPTURE.iter().any(|stem| word.to_lowercase().starts_with(stem)))
            });
            let by_word = || {
                table.given_for(Part::Kind).into_iter().find(|column| column.kind == kind && !column.name.is_empty())
            };
            worded
                .map(|at| table.phrase(kind, at..at + 1))
                .or_else(|| table.telling_word(kind))
                .filter(|word| !base.is_bound(word))
                .or_else(by_word)
        });
        let mut candidates: Vec<Vec<Rc<Column<'a>>>> = table
            .columns()
            .filter(is_flag)
            .map(|column| table.same_path(column))
            .chain(marks.map(|mark| vec![mark]))
            .collect();
        candidates.sort_by_key(|columns| !columns[0].has_usual_name(Part::Capture));
        let mut told = self.rolls.covered(base, &[Part::Capture.into()]);
        for columns in candidates.into_iter().filter(|_| table.is_open(Part::Capture)) {
            let rows = || columns.iter().flat_map(|column| column.cells.iter().filter(is_yes)).map(|cell| cell.row);
            let (count, is_named) = (rows().count(), has_word(table, &columns[0], words::CAPTURE));
            let holds = |share: Share| {
                (share.agrees() && share.all >= 3 && 2 * share.all > count)
                    || (is_named
                        && (trusts_names || share.reaches(60) || (share.all > 0 && share.all - share.hits <= 2))
                        && 4 * count < self.rolls.all.len())
            };
            // A 0 that stands for a player or a pawn would deny the capture.
            let has_zeros = columns.iter().any(|column| {
                self.at_captures(column.cells.iter().filter(|cell| cell.text == "0").map(|cell| cell.row), 0)
                    .reaches(50)
            });
            let comes_first = !holds(self.at_captures(rows(), 0)) && self.at_captures(rows(), 1).agrees() && count >= 3;
            let is_new = rows().filter_map(|row| self.rolls.index_of(row)).any(|index| !told.contains(&index));
            let is_never = count == 0
                && columns[0].has_usual_name(Part::Capture)
                && !reading.has(Part::Capture)
                && columns.iter().any(|column| !column.cells.is_empty());
            if is_never || (is_new && !has_zeros && (comes_first || holds(self.at_captures(rows(), 0)))) {
                told.extend(
                    rows().filter_map(|row| self.rolls.index_of(row)).map(|index| index + usize::from(comes_first)),
                );
                reading.dialect.habits.captures_come_first |= comes_first;
                reading.bind(&columns, Part::Capture);
            }
        }
        let captures = self.moves.iter().filter(|(_, made)| made.is_some_and(PawnMove::captures));
        let is_told = Share::of(captures.map(|(index, _)| told.contains(index)));
        reading.dialect.habits.logs_captures |= reading.has(Part::Capture) && (is_told.reaches(70) || is_told.all == 0);
        reading
    }

    /// The sets of columns that may make a statement about rolls.
    fn claim_columns(&self, reading: &Reading<'a>, statement: Statement) -> Vec<Vec<Rc<Column<'a>>>> {
        let table = self.table;
        let offset = usize::from(reading.dialect.habits.captures_come_first);
        let may_state = |column: &Rc<Column<'a>>| {
            let said = || column.cells.iter().filter(|cell| is_affirmed(cell));
            let is_flag = column.share(|cell| ["true", "false"].contains(&&*cell.text.to_lowercase())).reaches(100);
            // A victim may be all that tells of a capture, or stand where other events have their player.
            let is_shared =
                reading.columns(Part::Capture).chain(reading.columns(Part::Player)).any(|own| Rc::ptr_eq(own, column));
            let is_free = !reading.is_bound(column) || (is_shared && !table.is_console());
            let is_player = |word: &str| self.rolls.players.contains(&player_key(word));
            let names_player = |cell: &Cell<'_>| {
                is_player(cell.text) || cell.text.split(|sign: char| !sign.is_alphanumeric()).any(is_player)
            };
            is_free
                && !is_flag
                && match statement {
                    Statement::LegalMoves => {
                        (words::LEGAL.occur_in(&column.name)
                            || (column.has_lists() && column.share(|cell| cell.text.len() < 60).reaches(5)))
                            && self.rolls.has_one_each(column)
                            && 8 * said().count() > self.rolls.all.len()
                    }
                    _ => {
                        (statement == Statement::VictimPawn || Share::of(said().map(names_player)).agrees())
                            && !self.rolls.naming_roller(column).reaches(if statement == Statement::Victim {
                                50
                            } else {
                                101
                            })
                            && self.at_captures(said().map(|cell| cell.row), offset).reaches(60)
                    }
                }
        };
        let mut found: Vec<Vec<Rc<Column<'a>>>> = Vec::new();
        let mut columns: Vec<&Rc<Column<'a>>> = table.columns().filter(|column| may_state(column)).collect();
        columns.sort_by_key(|column| std::cmp::Reverse(column.cells.len()));
        for &seed in &columns {
            if !found.iter().flatten().any(|known| Rc::ptr_eq(known, seed)) {
                let is_alike = |other: &&&Rc<Column<'a>>| {
                    other.is_like(seed) && (other.kind != seed.kind || Rc::ptr_eq(other, seed))
                };
                let is_worded = table.kinds[seed.kind].word.is_some() || table.is_console();
                found.push(if is_worded {
                    columns.iter().filter(is_alike).map(|&other| Rc::clone(other)).collect()
                } else {
                    table.same_path(seed)
                });
            }
        }
        found
    }
}

/// The columns that name each game's winner: once it has one, or in a column that is called so.
fn winner_columns<'a>(
    table: &Table<'a>,
    reading: &Reading<'a>,
    rolls: &Rolls,
    games: &[PlayedGame],
) -> Vec<Rc<Column<'a>>> {
    let game_rows = reading.game_rows(table);
    let game_of = |row: usize| {
        let rows = &game_rows[game_rows.partition_point(|rows| rows.end <= row)];
        games.iter().position(|game| rows.contains(&table.row_at(game.won_at)))
    };
    let (mut found, mut told) = (Vec::new(), BTreeSet::new());
    let is_named = |column: &Column<'a>| match table.is_console() {
        true => table.kinds[column.kind].tokens.iter().filter_map(|token| token.word()).any(is_a_win),
        false => {
            column.name.split(['.', '_', ' ']).chain(table.kinds[column.kind].word).any(is_a_win)
                || column.name.to_lowercase().contains("winner")
        }
    };
    let mut columns: Vec<&Rc<Column<'a>>> =
        table.columns().filter(|column| is_named(column) || column.cells.len() <= games.len()).collect();
    columns.sort_by_key(|column| !is_named(column));
    for column in columns.into_iter().filter(|column| {
        table.is_open(Statement::Winner)
            && (!reading.is_bound(column)
                || (!table.is_console() && is_named(column) && column.has_usual_name(Part::Player)))
    }) {
        let family = if words::WIN.occur_in(&column.name) { table.same_path(column) } else { vec![Rc::clone(column)] };
        let mut cells: Vec<&Cell<'a>> =
            family.iter().flat_map(|own| &own.cells).filter(|cell| is_affirmed(cell)).collect();
        cells.dedup_by(|one, other| one.text == other.text && one.row < other.row + 4 && one.text != "true");
        let key = |cell: &Cell<'_>| match rolls.index_of(cell.row).and_then(|index| rolls.all[index].player) {
            Some(player) if cell.text.eq_ignore_ascii_case("true") => rolls.players[player].clone(),
            _ => player_key(cell.text),
        };
        let stated: Vec<(usize, String, usize)> = cells
            .iter()
            .take(4000)
            .filter_map(|cell| Some((game_of(cell.row)?, key(cell), cell.span.start())))
            .collect();
        let is_late = stated.iter().all(|&(game, _, start)| start >= games[game].won_at);
        let is_right = Share::of(stated.iter().map(|(game, key, _)| games[*game].winner == *key));
        let names_players = !stated.is_empty() && stated.iter().all(|(_, key, _)| rolls.players.contains(key));
        let is_claim = match is_named(column) {
            true => {
                (is_late || !table.is_console())
                    && (is_right.reaches(50)
                        || !column.cells.iter().any(|cell| cell.number.is_some())
                        || column.name.to_lowercase().contains("winner"))
            }
            false => {
                is_late
                    && is_right.reaches(100)
                    && stated.len() == games.len()
                    && stated.len() > 1
                    && games.iter().all(|game| game.is_won)
                    && table.is_console()
            }
        };
        if names_players && is_claim && stated.iter().any(|(game, ..)| !told.contains(game)) {
            told.extend(stated.iter().map(|&(game, ..)| game));
            found.extend(family);
        }
    }
    if 2 * told.len() >= games.iter().filter(|game| game.is_won).count() { found } else { Vec::new() }
}
