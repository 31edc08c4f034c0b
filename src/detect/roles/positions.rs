//! The columns that say where pawns stand: lists of fields, a column for each pawn, or a line for each.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::rc::Rc;

use super::Rolls;
use crate::detect::observed::{Observed, Roll};
use crate::detect::reading::Reading;
use crate::detect::table::{Binding, Column, Table, is_inside};
use crate::detect::tally::{Share, count_distinct, tally};
use crate::detect::tokens::Token;
use crate::detect::words::{self, player_key};
use crate::engine::{Pawn, Seat};
use crate::logs::{Group, Part, Statement};

/// Each try reads its positions, so none begins after this many bytes.
const MAX_TRIED_BYTES: usize = 10 << 20;
const MAX_TRIED: usize = 12;
const MAX_PAWN_KEYS: usize = 6;

/// The readings with positions in which pawns move by the die, best first.
pub(in crate::detect) fn readings<'a>(table: &Table<'a>, base: &Reading<'a>, rolls: &Rolls) -> Vec<Reading<'a>> {
    let mut families =
        if table.is_console() { line_families(table, base, rolls) } else { path_families(table, base, rolls) };
    let size = |family: &[Binding<'a>]| family.iter().map(|own| own.column.cells.len()).sum::<usize>();
    let variety = |family: &[Binding<'a>]| family.iter().map(|own| own.column.values.len()).max().unwrap_or(0);
    families.retain(|family| 8 * size(family) > rolls.all.len());
    families.sort_by_cached_key(|family| {
        let is_named = words::POSITION.occur_in(&family[0].column.name);
        Reverse((is_named, if table.is_console() { 0 } else { variety(family) }, size(family)))
    });
    let (lean, others): (Vec<_>, Vec<_>) =
        families.into_iter().partition(|family| family.iter().all(|own| has_few_keys(table, &own.column)));
    let first_other = lean.len();
    let (mut scored, mut tried_bytes) = (Vec::new(), 0);
    for (index, family) in lean.into_iter().chain(others).take(MAX_TRIED).enumerate() {
        if !scored.is_empty() && index >= first_other {
            break;
        }
        let bytes: usize = family.iter().flat_map(|own| &own.column.cells).map(|cell| cell.text.len() + 20).sum();
        let is_on_roll = family
            .iter()
            .any(|own| base.has_in(own.column.kind, Part::Roll) || base.has_in(own.column.kind, Part::Pawn));
        for statement in [Statement::Position].into_iter().chain(is_on_roll.then_some(Statement::PositionBefore)) {
            if !table.is_open(statement) || tried_bytes > MAX_TRIED_BYTES {
                continue;
            }
            tried_bytes += bytes;
            let mut reading = base.clone();
            let group = |own: Group| if own == Group::Owner { own } else { statement.into() };
            reading.bindings.extend(family.iter().map(|own| Binding::new(&own.column, group(own.group))));
            let Observed { changes, first_fields, .. } = Observed::of(table, &reading);
            let by_die = Share::of(changes.iter().map(Roll::is_by_die));
            if by_die.reaches(40) && 8 * by_die.hits > rolls.all.len() {
                let path = family[0].column.name.clone();
                let is_whole =
                    family.iter().all(|own| own.column.name == path) && family.iter().any(|own| own.column.has_lists());
                scored.push(Scored { path, moves: by_die.hits, first_fields, is_whole, reading });
            }
        }
    }
    let mut best: Vec<&Scored<'a>> =
        scored.iter().filter(|own| table.is_console() || !scored.iter().any(|other| other.replaces(own))).collect();
    best.sort_by_key(|own| Reverse(own.moves));
    best.into_iter().map(|own| own.reading.clone()).collect()
}

struct Scored<'a> {
    reading: Reading<'a>,
    path: String,
    /// How many moves its positions show that are as long as their dice.
    moves: usize,
    first_fields: usize,
    /// Whether one path has the lists of all players.
    is_whole: bool,
}

impl Scored<'_> {
    /// Whether it is the better of two paths to the same fields. The outer one may add the tag of a number or the name
    /// of a list, but no other values.
    fn replaces(&self, other: &Scored<'_>) -> bool {
        let adds_to =
            |outer: &Scored<'_>, inner: &Scored<'_>| !inner.is_whole && outer.first_fields <= inner.first_fields;
        4 * self.moves > 3 * other.moves
            && match is_inside(&other.path, &self.path) {
                true => adds_to(self, other),
                false => is_inside(&self.path, &other.path) && !adds_to(other, self),
            }
    }
}

/// Whether a column has no more keys in it than a pawn needs, apart from those for players and pawns.
fn has_few_keys(table: &Table<'_>, column: &Column<'_>) -> bool {
    let inner = table.kinds[column.kind].columns.iter().filter(|other| is_inside(&other.name, &column.name));
    let keys = inner.map(|other| other.key());
    count_distinct(keys.filter(|key| !words::is_colour(key) && !key.contains(|sign: char| sign.is_ascii_digit())))
        <= MAX_PAWN_KEYS
}

fn as_position<'a>(column: &Rc<Column<'a>>) -> Binding<'a> {
    Binding::new(column, Statement::Position)
}

/// Each path that may have fields, and each set of paths that differ only in a player and a pawn.
fn path_families<'a>(table: &Table<'a>, base: &Reading<'a>, rolls: &Rolls) -> Vec<Vec<Binding<'a>>> {
    let (mut by_path, mut by_stem) = (BTreeMap::<&str, Vec<_>>::new(), BTreeMap::<_, Vec<_>>::new());
    for column in table.columns().filter(|column| !base.is_bound(column) && column.cells.len() + column.empty.len() > 0)
    {
        let is_index = column.name.rsplit_once('.').is_some_and(|(_, key)| key.parse::<u8>().is_ok());
        let keys = column.name.split('.').filter(|key| !rolls.players.contains(&player_key(key)));
        let letters = keys.flat_map(|key| key.split(|sign: char| !sign.is_alphabetic()));
        let stem: Vec<&str> = letters.filter(|word| word.len() > 1 && !words::is_colour(word)).collect();
        if !is_index && !column.cells.iter().take(20).any(|cell| cell.text.len() > 4000) {
            by_path.entry(&column.name).or_default().push(as_position(column));
            by_stem.entry((stem, column.name.matches('.').count())).or_default().push(as_position(column));
        }
    }
    let paths = |family: &[Binding<'a>]| tally(family.iter().map(|binding| &binding.column.name)).len();
    let wide = by_stem.into_values().filter(|family| (2..=Pawn::MAX * Seat::MAX).contains(&paths(family)));
    let has_fields = |family: &Vec<Binding<'a>>| family.iter().any(|binding| binding.column.values.len() > 12);
    by_path.into_values().chain(wide).filter(has_fields).collect()
}

/// Each slot that may have fields, with the lines that are worded otherwise for a pawn in the yard or the home.
fn line_families<'a>(table: &Table<'a>, base: &Reading<'a>, rolls: &Rolls) -> Vec<Vec<Binding<'a>>> {
    let owner_before = |column: &Column<'a>| {
        let kind = &table.kinds[column.kind];
        let is_owner = |own: &&Rc<Column<'a>>| {
            // In `Token 2: 14`, the number is a pawn's even if the players are numbered too.
            let may_be_player = kind.tokens[own.tokens.start] == Token::Name
                || (!own.has_usual_name(Part::Pawn) && own.values.len() > 1);
            may_be_player && {
                let names: Vec<_> =
                    own.values.iter().filter(|name| rolls.players.contains(&player_key(name))).collect();
                own.share(|cell| names.contains(&&cell.text)).agrees()
            }
        };
        let mut before = kind.columns.iter().filter(|own| own.tokens.end <= column.tokens.start);
        before.find(is_owner).map(|own| Binding::new(own, Group::Owner))
    };
    let with_owner = |column: Rc<Column<'a>>| [as_position(&column)].into_iter().chain(owner_before(&column));
    let mut families = Vec::new();
    for (index, kind) in table.kinds.iter().enumerate().filter(|(_, kind)| 16 * kind.rows.len() > rolls.all.len()) {
        let lists: Vec<usize> = (0..kind.tokens.len()).filter(|&at| kind.tokens[at] == Token::List).collect();
        let values = kind.tokens.iter().rev().take_while(|&&token| token == Token::Value).count();
        if let [first, .., last] = lists[..] {
            let start = first - usize::from(first > 0 && kind.tokens[first - 1] == Token::Name);
            families.push(vec![as_position(&table.phrase(index, start..last + 1))]);
        } else if values >= Pawn::MAX {
            families.push(with_owner(table.phrase(index, kind.tokens.len() - Pawn::MAX..kind.tokens.len())).collect());
        }
        for seed in kind.columns.iter().filter(|column| !base.is_bound(column) && column.values.len() > 12) {
            let others = (0..table.kinds.len()).filter(|&other| other != index && !base.has_in(other, Part::Pawn));
            let columns = [Rc::clone(seed)]
                .into_iter()
                .chain(others.filter_map(|other| worded_otherwise(table, rolls, seed, other)));
            families.push(columns.filter(|column| !base.is_bound(column)).flat_map(with_owner).collect());
        }
    }
    families
}

/// What a line of another kind has in the place of `seed`, if it begins in the same way up to the slot before.
fn worded_otherwise<'a>(table: &Table<'a>, rolls: &Rolls, seed: &Column<'a>, kind: usize) -> Option<Rc<Column<'a>>> {
    let (own, tokens) = (&table.kinds[seed.kind], &table.kinds[kind].tokens);
    let label = own
        .columns
        .iter()
        .rfind(|column| column.tokens.end <= seed.tokens.start && column.values.len() <= Seat::MAX)?;
    let head = &own.tokens[label.tokens.start.saturating_sub(1)..label.tokens.end];
    let rest = tokens.windows(head.len()).rposition(|window| window == head)? + head.len();
    // It stands in place of such a line, so its roll has fewer of those than others have.
    let counts = tally(rolls.cells(seed).map(|(index, ..)| index));
    let most = counts.values().max();
    let is_listed = |&row: &usize| rolls.index_of(row).is_some_and(|index| counts.get(&index) < most);
    let has_same_start =
        rest == label.tokens.end || tokens[rest..] == own.tokens[label.tokens.end..] || tokens.len() - rest <= 3;
    if rest == tokens.len() || !has_same_start || !Share::of(table.kinds[kind].rows.iter().map(is_listed)).reaches(50) {
        return None;
    }
    let slots = || table.kinds[kind].columns.iter().filter(|column| column.tokens.start >= rest);
    match (slots().find(|column| column.is_like(seed)), slots().next()) {
        (Some(same), _) => Some(Rc::clone(same)),
        _ if own.tokens[seed.tokens.start] == Token::List => None,
        (None, Some(first)) => Some(table.phrase(kind, (first.tokens.start - 1).max(rest)..first.tokens.end)),
        (None, None) => Some(table.phrase(kind, tokens.len() - 1..tokens.len())),
    }
}
