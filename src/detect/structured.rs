//! CSV and JSON as a table, and a reading of that table as the `[columns]` of a profile.

use std::collections::BTreeMap;
use std::rc::Rc;

use regex::Regex;

use super::reading::{Boundary, Reading};
use super::roles::{self, FoundRolls};
use super::sample::Sample;
use super::table::{Binding, Column, Row, Table};
use super::tally::{Share, commonest, predictable, tally};
use super::words;
use crate::logs::words::DENIALS;
use crate::logs::{self, ColumnName, Group, InputFormat, Part, Profile, RawTable, Statement, value};
use crate::span::Span;

const MAX_ROWS: usize = 15_000;
const MAX_KINDS: usize = 32;
const MAX_DIE_KEYS: usize = 3;
const MAX_TABLES: usize = 2;

/// If this many turns in a hundred follow from the roll before, the die and the player are found.
const SURE_TURNS: usize = 88;

/// The tables of a sample, scanned with each likely die. The one that its turns bear out best comes first.
pub(super) fn tables<'a>(sample: &'a Sample, given: &Profile) -> Vec<Table<'a>> {
    let mut ahead = given.clone();
    ahead.dialect.habits.names_next_turn = true;
    let first_rolls = |table: &Table<'a>| roles::find_rolls(table).ok().map(|mut found| found.swap_remove(0));
    let mut found: Vec<(Share, Table<'a>)> = Vec::new();
    for mut scanning in scan_profiles(sample, given) {
        let mut own = table(sample, &scanning, given);
        // A state may list its players, each with their last die.
        if own.profile.columns.turn_events.as_ref().is_some_and(|key| words::PLAYERS.has(key))
            && own.is_open(Part::Roll)
        {
            continue;
        }
        // A key such as `game` may hold the whole state, which is another in each row.
        if own.is_open(Part::Game) && own.columns().any(|own| own.usual_rank(Part::Game).is_some() && own.has_lists()) {
            scanning.columns.name(Part::Game, [ColumnName::new("")]);
            own = table(sample, &scanning, given);
        }
        let FoundRolls { reading, turns, .. } = first_rolls(&own).unwrap_or_default();
        // Which lists are turns and which are games shows only with the player.
        let players = reading.columns(Part::Player).map(|column| ColumnName::new(&*column.name));
        let is_known = players.clone().all(|name| scanning.columns.role(&name.path).is_some());
        if sample.format == InputFormat::Json && !is_known {
            scanning.columns.name(Part::Player, players);
            own = table(sample, &scanning, given);
        }
        let shifted = own.has_states().then(|| table(sample, &scanning, &ahead));
        let mut both = Vec::from_iter(reading.has(Part::Roll).then_some((turns, own)));
        if let Some(other) = shifted
            && let Some(shifted) = first_rolls(&other).filter(|own| own.turns.reaches(SURE_TURNS) || !both.is_empty())
        {
            both.insert(if is_surer(shifted.turns, turns) { 0 } else { both.len() }, (shifted.turns, other));
        }
        let turns = both.first().map_or(turns, |&(turns, _)| turns);
        let is_best =
            found.first().is_none_or(|(best, _)| turns.percent() > best.percent() + 5 && 4 * turns.all > best.all);
        let place = if is_best { 0 } else { found.len() };
        found.splice(place..place, both);
        if turns.reaches(SURE_TURNS) {
            break;
        }
    }
    let tables: Vec<Table<'a>> = found.into_iter().take(MAX_TABLES).map(|(_, table)| table).collect();
    if tables.is_empty() { vec![table(sample, given, given)] } else { tables }
}

/// Whether the turns of `shifted` are sure, and either surer than `turns` or as sure of more rolls.
fn is_surer(shifted: Share, turns: Share) -> bool {
    let is_better = shifted.reaches(turns.percent() + 8) && 2 * shifted.all > turns.all;
    let has_more_rolls = shifted.reaches(turns.percent()) && shifted.all > turns.all;
    shifted.reaches(SURE_TURNS) && (is_better || has_more_rolls)
}

/// The profiles with which to scan the sample, likeliest first. In JSON, the key of the die decides what a row is.
fn scan_profiles(sample: &Sample, given: &Profile) -> Vec<Profile> {
    if sample.format == InputFormat::Csv || given.columns.named(Part::Roll).is_some() {
        return vec![given.clone()];
    }
    let mut keys = logs::die_keys(sample.file_text(&sample.files[0]));
    keys.sort_by_key(|key| !words::DIE.occur_in(key));
    let with_roll = |key: String| {
        let mut profile = given.clone();
        profile.columns.name(Part::Roll, [ColumnName::new(key)]);
        profile
    };
    keys.into_iter().take(MAX_DIE_KEYS).map(with_roll).chain([given.clone()]).collect()
}

/// A row's values: each with the index of its path, and whether it is text.
type Values = Vec<(usize, Span, bool)>;

/// What the rows of a kind share: a word, or some bits for the paths that they fill.
type KindKey<'a> = (Option<&'a str>, u64);

/// The sample as `check` would scan it under `scanning`.
fn table<'a>(sample: &'a Sample, scanning: &Profile, given: &Profile) -> Table<'a> {
    let mut table = Table::new(&sample.text, sample.format.escapes(), given.clone());
    let (mut paths, mut rows): (Vec<String>, Vec<(Row, Values)>) = Default::default();
    for file in &sample.files {
        let raw = RawTable::scan(sample.format, sample.file_text(file), file.is_whole, scanning);
        let mut indices = Vec::new();
        for path in raw.paths {
            indices.push(paths.iter().position(|known| *known == path).unwrap_or(paths.len()));
            paths.extend((indices.last() == Some(&paths.len())).then_some(path));
        }
        let first_game = rows.last().map_or(0, |(row, _)| row.game + 1);
        let placed = |span: Span| Span::new(file.start, file.start).part(span.range());
        for row in raw.rows {
            let values = row.cells.iter().map(|cell| (indices[cell.column.index()], placed(cell.value), cell.is_word));
            rows.push((
                Row { span: placed(row.span), kind: 0, game: first_game + row.game, tokens: Vec::new() },
                values.collect(),
            ));
        }
        let columns = &mut table.profile.columns;
        columns.events = columns.events.take().or(raw.events_key);
        columns.turn_events = columns.turn_events.take().or(raw.turn_key);
        table.stray_keys.extend(raw.stray_keys);
        if rows.len() >= MAX_ROWS {
            break;
        }
    }
    let is_in_a_turn = |pair: &[(Row, Values)]| pair[0].0.span.range().contains(&pair[1].0.span.start());
    table.profile.dialect.habits.lists_moves_by_turn |= rows.windows(2).any(is_in_a_turn);
    for path in (0..paths.len()).filter(|&path| words::DIE.occur_in(&paths[path])) {
        table.zeroed_dice.extend(drop_idle_zeros(&mut rows, path, &sample.text).then(|| paths[path].clone()));
    }
    let kind_path = kind_path(&rows, &paths, &sample.text, given);
    if let Some(word) = kind_path.and_then(|kind| drop_unthrown_dice(&mut rows, &paths, kind, &sample.text)) {
        let patterns = &mut table.profile.patterns;
        patterns.play_start = patterns.play_start.take().or(one_of(&[word]));
    }
    let (mut kinds, mut cells) = (BTreeMap::new(), BTreeMap::<(usize, usize), Vec<(usize, Span)>>::new());
    let mut keys = kind_keys(&rows, kind_path, &sample.text);
    mark_rolling_rows(&rows, &paths, &sample.text, &mut keys);
    if given.dialect.habits.names_next_turn && !keys.is_empty() {
        keys.rotate_right(1);
    }
    for ((row, values), key) in rows.into_iter().zip(keys) {
        let count = kinds.len();
        let kind = *kinds.entry(key).or_insert(count);
        for (path, span, _) in values {
            cells.entry((kind, path)).or_default().push((table.rows.len(), span));
        }
        table.push_row(Row { kind, ..row });
        table.kinds[kind].word = if given.dialect.habits.names_next_turn { None } else { key.0 };
    }
    for ((kind, path), values) in cells.into_iter().filter(|((_, path), _)| paths[*path] != "*") {
        let column =
            Column { kind, name: paths[path].clone(), ..Column::default() }.with_values(values.into_iter(), &table);
        if Some(path) == kind_path {
            table.given.push(Binding::new(&column, Part::Kind));
        } else if !column.name.is_empty() {
            table.kinds[kind].columns.push(column);
        }
    }
    bind_given(&mut table);
    table
}

/// Drops the zeros of a path if no die would throw them so: in about a third of its rows, or only as its games begin.
fn drop_idle_zeros(rows: &mut [(Row, Values)], path: usize, text: &str) -> bool {
    let own = rows.iter().filter_map(|(row, values)| Some((row.game, word_at(values, path, text)? == "0")));
    let (zeros, mut last) = (Share::of(own.clone().map(|(_, is_zero)| is_zero)), None);
    let comes_first =
        own.map(|own| (last.replace(own), own)).all(|(last, (game, is_zero))| !is_zero || last != Some((game, false)));
    // A path such as `throw.by` has players, of whom none is the sixth from 0.
    let has_six = rows.iter().any(|(_, values)| word_at(values, path, text) == Some("6"));
    let are_idle = has_six && zeros.hits > 0 && (zeros.reaches(28) || comes_first);
    for (_, values) in rows.iter_mut().filter(|_| are_idle) {
        values.retain(|&(own, span, _)| own != path || span.of(text) != "0");
    }
    are_idle
}

/// Drops the die of each game's first row, if those rows alone are of a kind that starts the game. It returns that kind's word.
fn drop_unthrown_dice<'a>(rows: &mut [(Row, Values)], paths: &[String], kind: usize, text: &'a str) -> Option<&'a str> {
    let word = word_at(&rows.first()?.1, kind, text).filter(|word| words::START.occur_in(word))?;
    let is_start = |values: &Values| word_at(values, kind, text) == Some(word);
    let is_die = |&(path, span, _): &(usize, Span, bool)| {
        words::DIE.occur_in(&paths[path]) && matches!(value::whole_number(span.of(text)), Some(1..=6))
    };
    let begins_alone = |game: &[(Row, Values)]| game.iter().rposition(|(_, values)| is_start(values)) == Some(0);
    if !rows[0].1.iter().any(is_die) || !rows.chunk_by(|one, other| one.0.game == other.0.game).all(begins_alone) {
        return None;
    }
    for (_, values) in rows.iter_mut().filter(|(_, values)| is_start(values)) {
        values.retain(|value| !is_die(value));
    }
    Some(word)
}

/// The paths that have a value in a row.
fn filled_paths(values: &Values, text: &str) -> Vec<usize> {
    let mut paths: Vec<usize> =
        values.iter().filter(|value| !value::is_nothing(value.1.of(text))).map(|value| value.0).collect();
    paths.sort_unstable();
    paths.dedup();
    paths
}

/// The path whose text tells best which other values a row has.
fn kind_path(rows: &[(Row, Values)], paths: &[String], text: &str, given: &Profile) -> Option<usize> {
    let filled: Vec<Vec<usize>> = rows.iter().map(|(_, values)| filled_paths(values, text)).collect();
    let by_chance = commonest(&filled).map_or(0, |(_, count)| count);
    let is_word = |&(_, span, is_text): &(usize, Span, bool)| is_text && span.of(text).contains(char::is_alphabetic);
    let counts =
        tally(rows.iter().flat_map(|(_, values)| values.iter().filter(|value| is_word(value)).map(|value| value.0)));
    let score = |path: usize| {
        let words = || rows.iter().map(|(_, values)| word_at(values, path, text));
        let distinct = tally(words().flatten());
        let is_usual = given.columns.role(&paths[path]).is_some_and(|role| role.part == Part::Kind);
        let is_named = is_usual || (words::PHASE.occur_in(&paths[path]) && !paths[path].contains('.'));
        let gain = predictable(words().zip(&filled)).hits.saturating_sub(by_chance);
        let is_kind = (2..=MAX_KINDS).contains(&distinct.len())
            && !distinct.keys().all(|word| words::is_colour(word))
            && !distinct.keys().any(|word| DENIALS.has(word));
        (is_kind && (is_named || 10 * gain > rows.len()))
            .then_some((gain + (usize::from(is_usual) + usize::from(is_named)) * rows.len() / 4, path))
    };
    counts
        .into_iter()
        .filter(|&(_, count)| 3 * count > rows.len())
        .filter_map(|(path, _)| score(path))
        .max()
        .map(|(_, path)| path)
}

fn word_at<'a>(values: &Values, path: usize, text: &'a str) -> Option<&'a str> {
    values.iter().rfind(|value| value.0 == path && value.1.len() > 0).map(|value| value.1.of(text))
}

/// What tells each row's kind: its word, or else which of the frequent paths it fills.
fn kind_keys<'a>(rows: &[(Row, Values)], kind_path: Option<usize>, text: &'a str) -> Vec<KindKey<'a>> {
    let filled: Vec<Vec<usize>> = rows.iter().map(|(_, values)| filled_paths(values, text)).collect();
    let counts = tally(filled.iter().flatten().copied());
    let varying: Vec<usize> = counts
        .into_iter()
        .filter(|&(_, count)| (rows.len() / 4..rows.len() - rows.len() / 50).contains(&count))
        .map(|(path, _)| path)
        .take(3)
        .collect();
    let key = |((_, values), filled): (&(Row, Values), &Vec<usize>)| match kind_path {
        Some(path) => (word_at(values, path, text), 0),
        None => (None, varying.iter().fold(0, |bits, path| bits << 1 | u64::from(filled.contains(path)))),
    };
    rows.iter().zip(&filled).map(key).collect()
}

/// Makes a kind of the rows in which a flag such as `rolling` is true. The flag's key is its word.
fn mark_rolling_rows<'a>(rows: &[(Row, Values)], paths: &[String], text: &'a str, keys: &mut [KindKey<'a>]) {
    let is_set = |values: &Values, path: usize| word_at(values, path, text).is_some_and(value::is_true);
    let is_flag = |&path: &usize| {
        words::DIE.occur_in(&paths[path])
            && !paths[path].contains('.')
            && (20..=60).contains(&Share::of(rows.iter().map(|(_, values)| is_set(values, path))).percent())
    };
    if let Some(path) = (0..paths.len()).find(is_flag) {
        let word = text.matches(&*paths[path]).next();
        for (key, _) in keys.iter_mut().zip(rows).filter(|(_, (_, values))| is_set(values, path)) {
            *key = (word, 0);
        }
    }
}

/// Binds the columns that the user's profile names.
fn bind_given(table: &mut Table<'_>) {
    let profile = &table.profile;
    let parts = Part::NAMED
        .into_iter()
        .flat_map(|part| profile.columns.names(part).iter().map(move |name| (part.into(), name.clone())));
    let stated = profile
        .stated_columns()
        .filter(|_| profile.columns.is_from_profile)
        .map(|(statement, name)| (statement.into(), name));
    let mut given = Vec::new();
    for (group, name) in parts.chain(stated).collect::<Vec<(Group, ColumnName)>>() {
        for column in table.columns().filter(|column| name.is(&column.name)) {
            let column = match &name.when {
                Some(word) => Column { empty: Vec::new(), ..Column::clone(column) }
                    .with_only(|cell| table.rows[cell.row].span.of(table.text).contains(word.as_str())),
                None => Rc::new(Column::clone(column)),
            };
            given.push(Binding::new(&column, group));
        }
    }
    table.given.extend(given);
}

/// Adds to `profile` what makes `check` read the log as `reading` does.
pub(super) fn write_reading(table: &Table<'_>, reading: &Reading<'_>, profile: &mut Profile) {
    for part in Part::all().filter(|&part| table.is_open(part)) {
        let mut names = names_of(table, reading, part.into());
        // A column with a usual name would be read unless the profile says that there is none.
        let is_usual = |column: &Rc<Column<'_>>| column.usual_rank(part).is_some();
        if names.is_empty() && part != Part::Kind && table.columns().any(is_usual) {
            names.push(ColumnName::new(""));
        }
        // Kinds matter only where they tell rolls from other events, and their usual names need no telling.
        let has_only_rolls =
            (0..table.kinds.len()).all(|kind| reading.has_in(kind, Part::Roll) && !reading.repeating.contains(&kind));
        if part != Part::Kind || !(has_only_rolls || reading.columns(part).all(is_usual)) {
            profile.columns.name(part, names);
        }
    }
    for (statement, _) in Statement::NAMED.into_iter().filter(|&(statement, _)| table.is_open(statement)) {
        profile.columns.name_statement(statement, names_of(table, reading, statement.into()));
    }
    let exactly = |kinds: Vec<usize>| one_of(&Vec::from_iter(kinds.iter().filter_map(|&kind| table.kinds[kind].word)));
    let patterns = &mut profile.patterns;
    match reading.boundary {
        Boundary::Starts(kind) => patterns.game_start = exactly(vec![kind]),
        Boundary::Ends(kind) => patterns.game_end = exactly(vec![kind]),
        Boundary::Known => {}
    }
    let marked = reading
        .columns(Part::Capture)
        .filter(|column| table.given_for(Part::Kind).iter().any(|own| Rc::ptr_eq(own, column)));
    patterns.capture = patterns.capture.take().or(exactly(marked.map(|column| column.kind).collect()));
}

/// The pattern for a value that is one of some words, if there are any.
fn one_of(words: &[&str]) -> Option<Regex> {
    let words: Vec<String> = words.iter().map(|word| regex::escape(word)).collect();
    if words.is_empty() { None } else { Regex::new(&format!("^(?:{})$", words.join("|"))).ok() }
}

/// The names for a group. A path that has it only in some kinds of event is named with their words.
fn names_of(table: &Table<'_>, reading: &Reading<'_>, group: Group) -> Vec<ColumnName> {
    let is_kind = |column: &Rc<Column<'_>>| table.given_for(Part::Kind).iter().any(|own| Rc::ptr_eq(own, column));
    let bound: Vec<_> =
        reading.columns(group).filter(|column| group == Part::Kind.into() || !is_kind(column)).collect();
    let mut names = Vec::new();
    for column in bound.iter().filter(|column| !column.name.is_empty()) {
        let is_bound = |other: &Rc<Column<'_>>| {
            other.cells.is_empty() || bound.iter().any(|own| own.kind == other.kind && own.name == other.name)
        };
        let is_whole = Share::of(table.same_path(column).iter().map(|other| !is_bound(other))).hits == 0;
        let when = if is_whole { None } else { table.kinds[column.kind].word.map(str::to_owned) };
        let name = ColumnName { path: column.name.clone(), when };
        if !names.contains(&name) {
            names.push(name);
        }
    }
    names
}
