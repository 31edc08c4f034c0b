//! The rolls of a reading with their values as the log writes them, before anything is known of its numbering.

use std::cell::RefCell;
use std::collections::{BTreeMap, HashMap};

use rustc_hash::FxHashMap;

use super::reading::{GameText, Reading};
use super::table::Table;
use super::tally::{Share, commonest, count_distinct, tally};
use super::words::{self, player_key};
use crate::engine::{Board, Pawn};
use crate::logs::{self, Cue, Dialect, Escapes, LoggedGame, LoggedName, LoggedStatement, Statement, value};
use crate::notation;
use crate::record::{Action, MoveClaim, Mover, Place, Record};
use crate::referee::{GameSetUp, Options};
use crate::span::Span;
use crate::text;

#[derive(Clone, Debug, Default)]
pub(super) struct Roll {
    /// Where it begins in the table's text.
    pub start: usize,
    pub game: usize,
    /// An index into the players' names.
    pub player: usize,
    pub die: i64,
    pub pawn: Option<i64>,
    pub from: Option<LoggedName>,
    pub to: Option<LoggedName>,
    pub cue: Option<Cue>,
}

impl Roll {
    /// Whether it has a field, and not the same one twice.
    pub fn changes_field(&self) -> bool {
        self.from != self.to
    }

    /// The numbers of its fields.
    pub fn numbers(&self) -> [Option<i64>; 2] {
        [&self.from, &self.to].map(|field| field.as_ref()?.number())
    }

    pub fn is_by_die(&self) -> bool {
        matches!(self.numbers(), [Some(from), Some(to)] if from + self.die == to)
    }

    pub fn has_move(&self) -> bool {
        self.changes_field()
            || (self.pawn.is_some() && self.to.is_none())
            || self.cue.is_some_and(|cue| cue != Cue::Passes)
    }
}

#[derive(Clone, Default)]
pub(super) struct Observed {
    /// In the order of their first rolls.
    pub players: Vec<LoggedName>,
    keys: Vec<String>,
    pub rolls: Vec<Roll>,
    /// The rolls again, with the fields of the one pawn that a position shows elsewhere after each.
    pub changes: Vec<Roll>,
    /// For each change in a list under a name that no roll has, the roll's player and that name.
    second_names: Vec<(usize, LoggedName)>,
    /// The fields on which pawns wait in the first positions.
    pub waiting: Vec<LoggedName>,
    /// How many different fields the first position has.
    pub first_fields: usize,
    /// The most fields that a position lists for one player.
    pub listed_pawns: usize,
    /// What stands before the numbers of the track, which the fields here are without.
    pub track_word: Option<String>,
}

impl Observed {
    pub fn of(table: &Table<'_>, reading: &Reading<'_>) -> Observed {
        Observed::of_games(&reading.games(table), &reading.dialect, table.escapes)
    }

    pub fn of_games(games: &[GameText<'_>], dialect: &Dialect, escapes: Escapes) -> Observed {
        let (mut observed, mut logged) = (Observed::default(), LoggedGame::default());
        let dialect = Dialect { first_pawn: 0, ..dialect.clone() };
        for (game, GameText { start, text, events }) in games.iter().enumerate() {
            logs::join(text, events, &dialect, escapes, &mut logged);
            let field = cached(text, |written| LoggedName::new(&escapes.undo(written)));
            let mut known = HashMap::new();
            let roll = |logged: &logs::LoggedRoll| {
                let name = logged.player?.of(text);
                let player =
                    *known.entry(name).or_insert_with(|| observed.player(&dialect.unaliased(escapes.undo(name))));
                let pawn = |pawn: Span| {
                    logs::pawn_number(pawn.of(text)).or_else(|| Some(dialect.pawn_index(pawn.of(text))? + 1))
                };
                let (values, die) = (logged.values, dialect.pips(logged.values.die?.of(text))?);
                let (from, to, pawn) = (values.from.map(&field), values.to.map(&field), values.pawn.and_then(pawn));
                Some(Roll { start: start + logged.span.start(), game, player, die, pawn, from, to, cue: logged.cue })
            };
            let rolls: Vec<Option<Roll>> = logged.rolls.iter().map(roll).collect();
            observed.add_changes(text, &logged.statements, &rolls, &dialect, &field);
            observed.rolls.extend(rolls.into_iter().flatten());
        }
        observed.strip_track_word();
        observed
    }

    /// The rolls of records that leave their seats to the profile.
    pub fn of_records(records: &[Record]) -> Observed {
        let mut observed = Observed::default();
        let options = Options { default_rules: "seats=6 track=96".parse().unwrap_or_default(), ..Options::default() };
        for (game, record) in records.iter().enumerate().filter(|(_, record)| record.set_up.seats.is_none()) {
            let set_up = GameSetUp::set_up(record, &options, &mut Vec::new());
            let label = |(mention, spelling)| {
                // A name may be given to a seat that only the profile will have.
                let by_tag = || {
                    record.set_up.tags.iter().find(|tag| text::same_name(&tag.value, spelling)).map(|tag| &*tag.name)
                };
                set_up.seats.get(mention).map(|seat| set_up.seating.label(seat)).or_else(by_tag).unwrap_or(spelling)
            };
            let labels: Vec<&str> = record.spellings.iter().map(label).collect();
            for roll in record.rolls().filter(|roll| notation::is_usable_label(labels[roll.player.spelling.index()])) {
                let name = |place: Place| match place {
                    Place::Track(number) => LoggedName::Number(number.into()),
                    Place::Home(number) => LoggedName::Word(format!("h{number}")),
                    _ => LoggedName::new("yard"),
                };
                let (from, to) = match roll.action {
                    Action::Move(MoveClaim { from: Some(Mover::On(from)), to: Some(to), .. }) => {
                        (Some(name(from)), Some(name(to)))
                    }
                    _ => (None, None),
                };
                let player = observed.player(labels[roll.player.spelling.index()]);
                observed.rolls.push(Roll {
                    game,
                    player,
                    die: roll.pips.unwrap_or(1).into(),
                    from,
                    to,
                    ..Roll::default()
                });
            }
        }
        observed
    }

    /// The rolls of each game.
    pub fn games(&self) -> impl Iterator<Item = &[Roll]> + Clone {
        self.rolls.chunk_by(|one, other| one.game == other.game)
    }

    /// The name that positions give each player, where the rolls have another.
    pub fn aliases(&self) -> Vec<(LoggedName, LoggedName)> {
        let alias = |(player, name): (usize, &LoggedName)| {
            let names = self.second_names.iter().filter(|(own, _)| *own == player).map(|(_, second)| second);
            let (second, hits) = commonest(names.clone())?;
            Share { hits, all: names.count() }.reaches(80).then(|| (name.clone(), second.clone()))
        };
        self.players.iter().enumerate().filter_map(alias).collect()
    }

    fn player(&mut self, name: &str) -> usize {
        let key = player_key(name);
        self.keys.iter().position(|known| *known == key).unwrap_or_else(|| {
            self.keys.push(key);
            self.players.push(LoggedName::new(name));
            self.keys.len() - 1
        })
    }

    /// Compares each list of fields with the last one of its player.
    fn add_changes(
        &mut self,
        text: &str,
        stated: &[LoggedStatement],
        rolls: &[Option<Roll>],
        dialect: &Dialect,
        field: &dyn Fn(Span) -> LoggedName,
    ) {
        let positions: Vec<LoggedStatement> =
            stated.iter().copied().filter(|one| one.statement.is_position()).collect();
        let keys = self.keys.clone();
        let player_named =
            cached(text, |name| keys.iter().position(|key| *key == player_key(&dialect.unaliased(name.into()))));
        let is_colour = cached(text, words::is_colour);
        let is_player = |word: Span| word.len() < 32 && (is_colour(word) || player_named(word).is_some());
        let mut last: HashMap<(Option<usize>, usize), Vec<LoggedName>> = HashMap::new();
        let mut reader = logs::PositionLists::default();
        let listings = || positions.chunk_by(|one, other| one.is_listed_with(other));
        if self.waiting.is_empty() {
            let first =
                listings().take(12).flat_map(|stated| reader.read(text, stated, Pawn::MAX, &is_player).to_vec());
            let fields: Vec<LoggedName> = first.flat_map(|list| list.fields).map(field).collect();
            self.waiting.extend(commonest(&fields).map(|(name, _)| name.clone()));
            // Each pawn may wait on a number of its own, far from those of the track.
            let own = tally(fields.into_iter().filter(|field| field.number() > Some(Board::MAX_TRACK.into())));
            self.waiting.extend(own.into_keys());
        }
        for stated in listings() {
            let (before, lists) = (stated[0].rolls_before, reader.read(text, stated, Pawn::MAX, &is_player).to_vec());
            let mover = rolls.get(before.wrapping_sub(usize::from(stated[0].statement == Statement::Position)));
            if self.first_fields == 0 {
                self.first_fields = count_distinct(lists.iter().flat_map(|list| &list.fields).map(|&span| field(span)));
            }
            let is_alone = lists.len() == 1;
            for (index, list) in lists.into_iter().enumerate() {
                let by_row = || mover.filter(|_| is_alone)?.as_ref().map(|roll| roll.player);
                let owner = list.owner.and_then(&player_named).or_else(by_row);
                let fields: Vec<LoggedName> = list.fields.into_iter().map(field).collect();
                self.listed_pawns = self.listed_pawns.max(fields.len());
                let earlier = last.insert((owner, if owner.is_some() { 0 } else { index }), fields.clone());
                let roll = rolls[..before]
                    .iter()
                    .rev()
                    .take(64)
                    .flatten()
                    .find(|roll| owner.is_none_or(|owner| owner == roll.player));
                if let Some((roll, (from, to))) =
                    roll.zip(earlier.and_then(|earlier| one_move(earlier, fields, &self.waiting)))
                {
                    self.second_names
                        .extend(list.owner.filter(|_| owner.is_none()).map(|name| (roll.player, field(name))));
                    self.changes.push(Roll { from: Some(from), to: Some(to), pawn: None, cue: None, ..roll.clone() });
                }
            }
        }
    }

    /// Makes numbers of the fields that have the word which most of them have: `T12`.
    fn strip_track_word(&mut self) {
        let numbered = |field: &LoggedName| match field {
            LoggedName::Word(name) => logs::numbered_word(name).map(|(word, number)| (word.to_owned(), number)),
            LoggedName::Number(_) => None,
        };
        let all = || self.rolls.iter().chain(&self.changes).flat_map(|roll| [&roll.from, &roll.to]).flatten();
        let word =
            commonest(all().filter_map(numbered).map(|(word, _)| word)).filter(|(_, count)| 2 * count > all().count());
        self.track_word = word.map(|(word, _)| word);
        for field in
            self.rolls.iter_mut().chain(&mut self.changes).flat_map(|roll| [&mut roll.from, &mut roll.to]).flatten()
        {
            if let Some((_, number)) = numbered(field).filter(|(word, _)| Some(word) == self.track_word.as_ref()) {
                *field = LoggedName::Number(number);
            }
        }
    }
}

/// `look_up` for places in a text, called once for each different word. A log repeats a few hundred many times.
fn cached<'t, T: Clone>(text: &'t str, look_up: impl Fn(&'t str) -> T) -> impl Fn(Span) -> T {
    let known = RefCell::new(FxHashMap::<&str, T>::default());
    move |span| known.borrow_mut().entry(span.of(text)).or_insert_with_key(|word| look_up(word)).clone()
}

/// Each player's moves in each game.
pub(super) fn by_player(rolls: &[Roll]) -> impl Iterator<Item = Vec<&Roll>> {
    let mut moves = BTreeMap::<_, Vec<&Roll>>::new();
    for roll in rolls.iter().filter(|roll| roll.changes_field()) {
        moves.entry((roll.game, roll.player)).or_default().push(roll);
    }
    moves.into_values()
}

/// The one pawn that has come from one field to another, where it does not wait. The lists may be sorted.
fn one_move(
    mut before: Vec<LoggedName>,
    mut after: Vec<LoggedName>,
    waiting: &[LoggedName],
) -> Option<(LoggedName, LoggedName)> {
    let changed: Vec<_> = before
        .iter()
        .cloned()
        .zip(after.iter().cloned())
        .filter(|(old, new)| old != new && !waiting.contains(new))
        .collect();
    after.retain(|field| before.iter().position(|old| old == field).map(|index| before.swap_remove(index)).is_none());
    match (&before[..], &after[..], &changed[..]) {
        ([from], [to], _) if !waiting.contains(to) && !value::is_nothing(&to.to_string()) => {
            Some((from.clone(), to.clone()))
        }
        (_, [_, _, ..], [only]) => Some(only.clone()),
        _ => None,
    }
}
