//! The standings of each group that `--by` makes.

use super::players::{self, MAX_SHOWN, PlayerTables};
use crate::archive::shown_name;
use crate::language::{Language, say};
use crate::stats::groups::GroupBy;
use crate::stats::tally::{Group, Tally};

pub(super) fn blocks(tally: &Tally, language: Language) -> Vec<String> {
    let Some(by) = &tally.by else { return Vec::new() };
    let heading = match by {
        GroupBy::Tag(name) => shown_name(name, language),
        _ => say!(language, "group-by", by = by.name()),
    };
    let value = |group: &Group| match (&group.value, by) {
        (Some(value), GroupBy::Starter) => say!(language, "group-starter", value),
        (Some(value), GroupBy::Rules) => value.clone(),
        (Some(value), _) => shown_name(value, language),
        (None, _) => say!(language, "group-unknown"),
    };
    let shown = || tally.groups.iter().take(MAX_SHOWN);
    let mut blocks = Vec::new();
    if by.splits_players() {
        let sums: Vec<_> = shown().map(|group| group.tally.all_players(value(group))).collect();
        blocks.push(PlayerTables { heading: heading.clone(), players: sums.iter().collect(), language }.chances(false));
    }
    for group in shown() {
        let title = say!(language, "group-heading", heading, value = value(group), games = group.tally.totals.games);
        blocks.push(format!("{title}\n{}", players::standings(&group.tally, language)));
    }
    let count = tally.groups.len().saturating_sub(MAX_SHOWN);
    blocks.extend((count > 0).then(|| say!(language, "more-groups", count)));
    blocks
}
