//! Where a JSON log has its rows. That is settled once, from the profile and the head of the file.

use std::collections::BTreeMap;

use super::tree::{Kind, Tree};
use crate::logs::export_row;
use crate::logs::part::Part;
use crate::logs::scan::columns::{ColumnId, ColumnSet};

/// A game as `convert --to json` prints it has these keys, and its rolls have those.
const EXPORT_KEYS: [&str; 6] = ["version", "rules", "seats", "players", "start", "rolls"];
const EXPORT_ROLL_KEYS: [&str; 4] = ["turn", "seat", "roll", "move"];

/// It takes this many lists in which no player has two turns to show that they are rounds.
const MIN_ROUNDS: usize = 8;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Rows {
    #[default]
    Events,
    /// The rows of the CSV export.
    ExportedRolls,
    ExportedGames,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Shape {
    pub rows: Rows,
    /// How many brackets stand around a row. Each list of rows is a game, or several.
    pub depth: usize,
    /// The key of that list.
    pub events_key: Option<String>,
    /// The keys of the arrays inside a row whose items are rows too. That row is then a turn or a round.
    pub inner_keys: Vec<String>,
    /// The keys around the first roll that have a digit, as ids do, each with its depth.
    pub ids: Vec<(usize, String)>,
}

/// What an object or a row without keys has.
#[derive(Clone, Copy, Default)]
pub(super) struct Parts<'a> {
    pub has_roll: bool,
    pub has_move: bool,
    pub player: Option<&'a str>,
}

/// Finds the parts of rows in a tree.
pub(super) struct PartFinder<'a> {
    pub tree: &'a Tree,
    pub text: &'a str,
    pub columns: &'a mut ColumnSet,
    /// The names for the cells of rows without keys.
    pub header: &'a mut Vec<String>,
}

impl<'a> PartFinder<'a> {
    /// Takes an array as the names of the rows to come, if it has that of the roll.
    pub fn take_header(&mut self, index: usize) -> bool {
        let names = self.tree.strings(index, self.text).unwrap_or_default();
        let is_header = names.iter().any(|name| self.columns.names.role(name).is_some_and(|is| is.part == Part::Roll));
        if is_header {
            *self.header = names.into_iter().map(str::to_owned).collect();
        }
        is_header
    }

    /// The parts that the node would have as a row.
    pub fn parts(&mut self, index: usize) -> Parts<'a> {
        let mut parts = Parts::default();
        let is_tuple = self.tree.nodes[index].kind == Kind::Array;
        let is_flat = self.tree.members(index).next().is_some_and(|first| !self.tree.nodes[first].is_container());
        let fits_header = self.header.is_empty() || self.header.len() == self.tree.members(index).count();
        if !is_tuple || (is_flat && fits_header) {
            self.add_parts(index, ColumnId::ROW, &mut parts);
        }
        parts
    }

    fn add_parts(&mut self, index: usize, column: ColumnId, parts: &mut Parts<'a>) {
        let (tree, mut next) = (self.tree, 0);
        for (place, member) in tree.members(index).enumerate() {
            let node = tree.nodes[member];
            let id = match (tree.nodes[index].kind, node.kind) {
                (Kind::Object, _) => self.columns.child(column, node.key.bytes(self.text), &mut next),
                (_, Kind::Object) if column != ColumnId::ROW => column,
                _ => {
                    let name = if column == ColumnId::ROW { self.header.get(place) } else { None };
                    self.columns.child(column, name.cloned().unwrap_or(place.to_string()).as_bytes(), &mut next)
                }
            };
            let (found, written) = (&self.columns[id], node.value.of(self.text));
            // Under a key such as `roll`, a list of objects is no die.
            let is_list_of_rows =
                node.kind == Kind::Array && tree.members(member).any(|at| tree.nodes[at].is_container());
            match found.part {
                Some(Part::Roll) if !is_list_of_rows => parts.has_roll |= written != "null",
                Some(Part::Player) => parts.player = parts.player.or(Some(written)),
                Some(Part::Pawn | Part::From | Part::To) => parts.has_move |= written != "null",
                _ => {}
            }
            if node.is_container() && (found.is_named_into || (found.is_wrapper && node.kind == Kind::Object)) {
                self.add_parts(member, id, parts);
            }
        }
    }

    /// Whether a node has a row with a roll, `levels` brackets further in. It may have to name its player.
    pub fn has_roll_at(&mut self, index: usize, levels: usize, needs_player: bool, inner_keys: &[String]) -> bool {
        let (tree, text) = (self.tree, self.text);
        if !tree.nodes[index].is_container() || self.columns.names.skips(tree.nodes[index].key.of(text)) {
            return false;
        }
        match levels.checked_sub(1) {
            Some(levels) => {
                tree.members(index).any(|member| self.has_roll_at(member, levels, needs_player, inner_keys))
            }
            None => {
                let row = self.parts(index);
                let is_turn_list = |list: &usize| inner_keys.iter().any(|key| key == tree.nodes[*list].key.of(text));
                (row.has_roll && (row.player.is_some() || !needs_player))
                    || tree.members(index).filter(is_turn_list).any(|list| self.has_roll_at(list, 1, false, inner_keys))
            }
        }
    }
}

/// A roll in the head.
struct Found<'a> {
    /// The nodes around it, outermost first, and then its own.
    nodes: Vec<usize>,
    /// Its own player, or that of the nearest object around it.
    player: Option<&'a str>,
    names_player: bool,
}

impl Shape {
    /// The shape that the head shows, if it has a roll. The values of `finder`'s tree are the members of its root.
    pub fn infer(mut finder: PartFinder<'_>) -> Option<Shape> {
        let (tree, text) = (finder.tree, finder.text);
        if let Some(depth) = tree.members(0).next().and_then(|first| export_depth(tree, text, first)) {
            return Some(Shape { rows: Rows::ExportedGames, depth, ..Shape::default() });
        }
        let mut rolls = Vec::new();
        tree.members(0).for_each(|value| find_rolls(&mut finder, &mut vec![value], None, &mut rolls));
        let mut depths = BTreeMap::<usize, usize>::new();
        rolls.iter().for_each(|roll| *depths.entry(roll.nodes.len() - 1).or_default() += 1);
        let (&depth, _) = depths.iter().rev().max_by_key(|&(_, count)| count)?;
        rolls.retain(|roll| roll.nodes.len() == depth + 1);

        let key = |node: usize| tree.nodes[node].key.of(text);
        let mut shape = Shape { depth, ..Shape::default() };
        // A list that is only a turn or a round belongs to the row around it.
        while let Some(list) = shape.depth.checked_sub(1)
            && let name = key(rolls[0].nodes[list])
            // A game's list of turns may have the same key as a turn's list.
            && let is_named = finder.columns.names.is_turn_list(name) && shape.inner_keys.iter().all(|own| own != name)
            && (is_named || is_part_of_a_game(&rolls, list))
        {
            shape.inner_keys.extend(rolls.iter().map(|roll| key(roll.nodes[list]).to_owned()));
            shape.depth = if name.is_empty() { list } else { list - 1 };
        }
        shape.inner_keys.sort();
        shape.inner_keys.dedup();
        let list_keys = || rolls.iter().filter_map(|roll| Some(key(roll.nodes[shape.depth.checked_sub(1)?])));
        let first = list_keys().next().filter(|first| !first.is_empty() && list_keys().all(|other| other == *first));
        shape.events_key = first.map(str::to_owned);
        let around = rolls[0].nodes[..=shape.depth].iter().map(|&node| key(node).to_owned());
        shape.ids = around.enumerate().filter(|(_, key)| key.contains(is_digit)).collect();
        let keys: Vec<&str> = tree.members(rolls[0].nodes[depth]).map(key).collect();
        if export_row::is_export(&keys) || export_row::is_export(finder.header) {
            shape.rows = Rows::ExportedRolls;
        }
        Some(shape)
    }

    /// Whether a key is another id where the first roll has one: as long, or the same but for its digits.
    pub fn is_id(&self, key: &str, depth: usize) -> bool {
        let is_like = |id: &str| id.len() == key.len() || id.replace(is_digit, "") == key.replace(is_digit, "");
        self.ids.iter().any(|(own, id)| *own == depth && key.contains(is_digit) && is_like(id))
    }
}

fn is_digit(character: char) -> bool {
    character.is_ascii_digit()
}

/// Adds the rolls in the last of `nodes`.
fn find_rolls<'a>(
    finder: &mut PartFinder<'a>,
    nodes: &mut Vec<usize>,
    player: Option<&'a str>,
    rolls: &mut Vec<Found<'a>>,
) {
    let (tree, index) = (finder.tree, nodes[nodes.len() - 1]);
    let node = tree.nodes[index];
    if !node.is_container() || finder.columns.names.skips(node.key.of(finder.text)) || finder.take_header(index) {
        return;
    }
    let (own, known) = (finder.parts(index), rolls.len());
    if !(own.has_roll && own.has_move) {
        for member in tree.members(index) {
            nodes.push(member);
            find_rolls(finder, nodes, own.player.or(player), rolls);
            nodes.pop();
        }
    }
    // A game may show its last die beside its events. The dice that a roll holds name no player, or not in a list.
    let is_listed = |roll: &Found<'_>| tree.nodes[roll.nodes[roll.nodes.len() - 2]].kind == Kind::Array;
    if own.has_roll && !rolls[known..].iter().any(|roll| roll.names_player && is_listed(roll)) {
        rolls.truncate(known);
        rolls.push(Found { nodes: nodes.clone(), player: own.player.or(player), names_player: own.player.is_some() });
    }
}

/// Whether the lists that stand in `depth` brackets are turns or rounds rather than games.
fn is_part_of_a_game(rolls: &[Found<'_>], depth: usize) -> bool {
    let lists = rolls.chunk_by(|one, other| one.nodes[depth] == other.nodes[depth]);
    let turns = |list: &[Found<'_>]| {
        let mut players: Vec<&str> = list.iter().filter_map(|roll| roll.player).collect();
        players.dedup();
        players.iter().enumerate().map(|(turn, player)| players[..turn].contains(player)).collect::<Vec<bool>>()
    };
    let is_inherited = rolls.iter().all(|roll| !roll.names_player && roll.player.is_some());
    let are_turns = lists.clone().all(|list| turns(list).len() <= 1) && (turns(rolls).len() > 1 || is_inherited);
    let are_rounds = lists.clone().count() >= MIN_ROUNDS && lists.clone().all(|list| !turns(list).contains(&true));
    are_turns || (are_rounds && turns(rolls).contains(&true))
}

/// How many brackets stand around the first exported game in a value.
fn export_depth(tree: &Tree, text: &str, index: usize) -> Option<usize> {
    let member = |object: usize, key: &str| tree.members(object).find(|&member| tree.nodes[member].key.of(text) == key);
    // Sorted keys put some of a game's after its rolls, which may go on beyond the head.
    let rolls = member(index, "rolls").filter(|&rolls| !tree.nodes[rolls].is_finished());
    let first_roll = rolls.and_then(|rolls| tree.members(rolls).next()).filter(|_| member(index, "players").is_some());
    if EXPORT_KEYS.iter().all(|key| member(index, key).is_some())
        || first_roll.is_some_and(|roll| EXPORT_ROLL_KEYS.iter().all(|key| member(roll, key).is_some()))
    {
        return Some(0);
    }
    let mut inner = tree.members(index).filter(|&member| tree.nodes[member].is_container()).take(8);
    inner.find_map(|member| export_depth(tree, text, member)).map(|depth| depth + 1)
}
