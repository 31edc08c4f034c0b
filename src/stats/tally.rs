//! The counts of any number of games. They take one row a player, also in each group, and otherwise a bounded size.

use std::cmp::{Ordering, Reverse};
use std::collections::BTreeMap;

use super::counted::{CountedGame, CountedPlayer, Totals};
use super::dice::DiceTally;
use super::groups::GroupBy;
use super::player::PlayerFigures;
use super::rating::{self, HeadToHead, PlayerRow};
use crate::engine::Rules;
use crate::text;

#[derive(Clone, Debug, Default)]
pub(crate) struct Tally {
    pub totals: Totals,
    pub invalid_games: u64,
    pub(super) dice: DiceTally,
    pub(super) head_to_head: HeadToHead,
    pub(super) players: Vec<PlayerFigures>,
    /// By the keys of the players' names.
    rows: BTreeMap<String, PlayerRow>,
    first_rules: Option<Rules>,
    pub(super) has_mixed_rules: bool,
    /// What each place is worth, from the first on. Empty unless the players are ranked by points.
    pub(super) points: Vec<f64>,
    pub(super) by: Option<GroupBy>,
    /// In the order of their first games, and the index of each by its folded value.
    pub(super) groups: Vec<Group>,
    group_indices: BTreeMap<Option<String>, usize>,
}

/// The figures for one value of what they are split by, or for the games that have none.
#[derive(Clone, Debug)]
pub(super) struct Group {
    pub value: Option<String>,
    pub tally: Tally,
}

impl Tally {
    pub fn new(points: Vec<f64>, by: Option<GroupBy>) -> Tally {
        Tally { points, by, ..Tally::default() }
    }

    pub fn add(&mut self, game: CountedGame) {
        if self.by.is_some() {
            self.add_to_groups(&game);
        }
        let first_rules = self.first_rules.get_or_insert_with(|| game.rules.clone());
        self.has_mixed_rules =
            self.has_mixed_rules || (*first_rules != game.rules && !first_rules.changes_from(&game.rules).is_empty());
        self.totals.games += game.totals.games;
        self.totals.copies += game.totals.copies;
        self.totals.stopped += game.totals.stopped;
        self.totals.with_gaps += game.totals.with_gaps;
        self.totals.rolls += game.totals.rolls;
        self.totals.mean_rolls += game.totals.mean_rolls;
        self.totals.mean_turns += game.totals.mean_turns;
        self.totals.mean_turns_to_win += game.totals.mean_turns_to_win;
        self.dice.merge(&game.dice);
        let mut seated = Vec::new();
        for CountedPlayer { key, place, figures, .. } in game.players {
            let row = *self.rows.entry(key).or_insert(self.players.len());
            match self.players.get_mut(row) {
                Some(known) => known.merge(&figures),
                None => self.players.push(figures),
            }
            seated.push((row, place));
        }
        // A name that two seats share is left out of the ratings and the head-to-head scores.
        let is_single = |row: PlayerRow| seated.iter().filter(|(other, _)| *other == row).count() == 1;
        let placings: Vec<_> = seated.iter().copied().filter(|&(row, _)| is_single(row)).collect();
        if placings.iter().any(|&(_, place)| place != placings[0].1) {
            rating::rate(&placings, &mut self.players);
            self.head_to_head.add(&placings);
        }
    }

    fn add_to_groups(&mut self, game: &CountedGame) {
        let mut players = game.players.clone();
        while let Some(value) = players.first().map(|first| first.group.clone()) {
            let index = *self.group_indices.entry(value.as_deref().map(text::fold)).or_insert(self.groups.len());
            let players = players.extract_if(.., |player| player.group == value).collect();
            if index == self.groups.len() {
                self.groups.push(Group { value, tally: Tally::new(self.points.clone(), None) });
            }
            let (dice, rules) = (DiceTally::default(), game.rules.clone());
            self.groups[index].tally.add(CountedGame { totals: game.totals, dice, rules, players });
        }
    }

    /// Whether `--by` found nothing to split by.
    pub fn lacks_groups(&self) -> bool {
        matches!(self.groups[..], [Group { value: None, .. }])
    }

    /// The figures of all its players together.
    pub(super) fn all_players(&self, name: String) -> PlayerFigures {
        let mut sum = PlayerFigures::default();
        self.players().for_each(|player| sum.merge(player));
        PlayerFigures { name, ..sum }
    }

    /// By name.
    pub(super) fn players(&self) -> impl Iterator<Item = &PlayerFigures> + Clone {
        self.rows.values().map(|&row| &self.players[row])
    }

    /// Each player with a rank, best first. Those who are level share a rank, and are listed by games and by name.
    pub(super) fn standings(&self) -> Vec<(usize, PlayerRow)> {
        let key = |row: PlayerRow| self.players[row].rank_key(&self.points);
        let mut rows: Vec<_> = self.rows.values().copied().collect();
        rows.sort_by_key(|&row| Reverse(self.players[row].games));
        rows.sort_by(|&one, &other| key(other).partial_cmp(&key(one)).unwrap_or(Ordering::Equal));
        let rank = |row| 1 + rows.partition_point(|&better| key(better) > key(row));
        rows.iter().map(|&row| (rank(row), row)).collect()
    }

    /// The last place that anybody took.
    pub(super) fn last_place(&self) -> usize {
        let last = |player: &PlayerFigures| player.places.iter().rposition(|&count| count > 0);
        self.players().filter_map(last).max().map_or(0, |index| index + 1)
    }

    /// The groups of names that differ only in accents, or in `ue` for `ü` and the like.
    pub fn similar_names(&self) -> Vec<Vec<&str>> {
        let spelt_out =
            |name: &str| text::unaccented(&text::fold(name).replace('ä', "ae").replace('ö', "oe").replace('ü', "ue"));
        let bare: BTreeMap<_, _> = self
            .players()
            .filter(|player| !player.name.is_ascii())
            .map(|player| (spelt_out(&player.name), text::unaccented(&player.name)))
            .collect();
        let mut groups: BTreeMap<String, Vec<&str>> = BTreeMap::new();
        for player in self.players() {
            let own = text::unaccented(&player.name);
            groups.entry(bare.get(&own).cloned().unwrap_or(own)).or_default().push(&player.name);
        }
        groups.into_values().filter(|group| group.len() > 1).collect()
    }
}
