//! The counts of any number of games. They take one row a player, and otherwise a bounded size.

use std::cmp::{Ordering, Reverse};
use std::collections::BTreeMap;

use super::counted::{CountedGame, Totals};
use super::dice::DiceTally;
use super::player::PlayerFigures;
use super::rating::{self, HeadToHead, PlayerRow};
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
}

impl Tally {
    pub fn add(&mut self, game: CountedGame) {
        self.totals.games += game.totals.games;
        self.totals.copies += game.totals.copies;
        self.totals.stopped += game.totals.stopped;
        self.totals.with_gaps += game.totals.with_gaps;
        self.totals.rolls += game.totals.rolls;
        self.totals.mean_rolls += game.totals.mean_rolls;
        self.totals.mean_turns += game.totals.mean_turns;
        self.dice.merge(&game.dice);
        let mut seated = Vec::new();
        for (key, place, figures) in game.players {
            let row = *self.rows.entry(key).or_insert(self.players.len());
            match self.players.get_mut(row) {
                Some(known) => known.merge(&figures),
                None => self.players.push(figures),
            }
            seated.push((row, place));
        }
        // A name that two seats have comes neither ahead of anybody nor behind.
        let is_single = |row: PlayerRow| seated.iter().filter(|(other, _)| *other == row).count() == 1;
        let finish: Vec<_> = seated.iter().copied().filter(|&(row, _)| is_single(row)).collect();
        if finish.iter().any(|&(_, place)| place != finish[0].1) {
            rating::rate(&finish, &mut self.players);
            self.head_to_head.add(&finish);
        }
    }

    /// By name.
    pub(super) fn players(&self) -> impl Iterator<Item = &PlayerFigures> + Clone {
        self.rows.values().map(|&row| &self.players[row])
    }

    /// Each player with a rank, best first. Those who are level share a rank, and are listed by games and by name.
    pub(super) fn standings(&self) -> Vec<(usize, PlayerRow)> {
        let key = |row: PlayerRow| self.players[row].rank_key();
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

    /// The groups of names that differ only in accents.
    pub fn similar_names(&self) -> Vec<Vec<&str>> {
        let mut groups: BTreeMap<String, Vec<&str>> = BTreeMap::new();
        for player in self.players() {
            groups.entry(text::unaccented(&player.name)).or_default().push(&player.name);
        }
        groups.into_values().filter(|group| group.len() > 1).collect()
    }
}
