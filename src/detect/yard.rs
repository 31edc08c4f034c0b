//! Where a log's pawns wait, and where they enter.

use std::collections::{BTreeMap, BTreeSet};

use super::observed::{Observed, Roll, by_player};
use super::tally::{Share, commonest, predictable};
use crate::engine::Board;
use crate::logs::{Cue, LoggedName};

const MAX_NAMES: usize = 24;

/// The names of the yard: fields that pawns leave without having come there, and always for the same one.
pub(super) fn names(observed: &Observed) -> Vec<LoggedName> {
    let rolls = if observed.rolls.iter().any(Roll::changes_field) { &observed.rolls } else { &observed.changes };
    let (mut left, mut waited, mut firsts) = (BTreeSet::new(), Vec::new(), Vec::new());
    for moves in by_player(rolls) {
        let mut arrived = BTreeSet::new();
        for (index, roll) in moves.iter().enumerate() {
            let is_unexplained = match roll.to {
                Some(_) => !roll.is_by_die() && !arrived.contains(&roll.from),
                None => index == 0 || roll.die == 6,
            };
            left.extend(roll.from.as_ref().filter(|_| is_unexplained));
            arrived.insert(&roll.to);
        }
        // Where moves have no source, a player who cannot enter may be said to stay in the yard.
        if let [first @ Roll { from: None, die: ..6, .. }, second @ Roll { die: ..6, .. }, ..] = moves[..]
            && first.to == second.to
            && first.numbers()[1].is_none_or(|number| !(1..=Board::MAX_TRACK.into()).contains(&number))
        {
            waited.extend(&first.to);
        }
        firsts.push(moves[0]);
    }
    let leads_out = |field: &&LoggedName| {
        let moves = || rolls.iter().filter(|roll| roll.changes_field() && roll.from.as_ref() == Some(field));
        let enters = Share::of(moves().map(|roll| roll.die == 6 || roll.die == 1));
        let is_outside = field.number().is_none_or(|number| number <= 0);
        if moves().all(|roll| roll.to.is_none()) {
            let comes_first =
                field.number() != Some(0) && firsts.iter().any(|first| first.from.as_ref() == Some(field));
            return (is_outside && comes_first)
                || !field.to_string().contains(|sign: char| sign.is_ascii_digit())
                || (enters.agrees() && (is_outside || enters.all > 3.max(rolls.len() / 50)));
        }
        let first_of = |roll: &Roll| firsts.iter().find(|first| first.player == roll.player);
        let is_early = |roll: &Roll| first_of(roll).is_some_and(|first| first.to == roll.to || first.from == roll.to);
        predictable(moves().map(|roll| (roll.player, &roll.to))).reaches(70)
            && !Share::of(moves().map(Roll::is_by_die)).reaches(70)
            && (Share::of(moves().take(8).map(is_early)).reaches(50) || (enters.all > 3 && enters.agrees()))
    };
    let waited = commonest(waited).filter(|&(_, count)| count > 1).map(|(field, _)| field);
    let mut left: Vec<&LoggedName> = left.into_iter().take(8 * MAX_NAMES).filter(leads_out).take(MAX_NAMES).collect();
    // Without destinations, a track field may happen to be left with sixes alone.
    let is_outside = |field: &&LoggedName| field.number().is_none_or(|number| number <= 0);
    if rolls.iter().all(|roll| roll.to.is_none()) && left.iter().any(is_outside) {
        left.retain(is_outside);
    }
    left.into_iter().chain(waited).chain(&observed.waiting).collect::<BTreeSet<_>>().into_iter().cloned().collect()
}

/// Each player's start: the number that their moves most often come to, or from, without an earlier one to explain it.
pub(super) fn starts(observed: &Observed, yard: &[LoggedName]) -> Vec<Option<i64>> {
    let mut votes = vec![BTreeMap::<i64, usize>::new(); observed.players.len()];
    for moves in by_player(&observed.rolls).chain(by_player(&observed.changes)) {
        let mut arrived = BTreeSet::new();
        for roll in moves {
            let [from, to] =
                [&roll.from, &roll.to].map(|field| field.as_ref().filter(|field| !yard.contains(field))?.number());
            let enters = roll.cue == Some(Cue::Enters) || roll.from.as_ref().is_some_and(|from| yard.contains(from));
            let weight = if arrived.is_empty() { 6 } else { 2 };
            let mut vote = |start: i64, weight: usize| *votes[roll.player].entry(start).or_default() += weight;
            match (from, to) {
                (_, Some(to)) if enters => vote(to, 12),
                (Some(from), _) if !arrived.contains(&from) && (to.is_none() || roll.is_by_die()) => vote(from, weight),
                // It is an entering, or the first move of a pawn whose entering is not logged.
                (None, Some(to)) if roll.from.is_none() && !arrived.contains(&(to - roll.die)) => {
                    vote(to, weight + usize::from(roll.die == 6));
                    vote(to - roll.die, if to < roll.die { 0 } else { weight });
                }
                _ => {}
            }
            arrived.extend(to.or(from.map(|from| from + roll.die)));
        }
    }
    let best = |own: &BTreeMap<i64, usize>| own.clone().into_iter().rev().max_by_key(|&(_, votes)| votes);
    // A first six makes two numbers about as likely, and then the one that all players may have decides.
    let suits_all = |start: &i64| {
        let suits =
            |own: &BTreeMap<i64, usize>| best(own).is_none_or(|(_, most)| 3 * own.get(start).unwrap_or(&0) > 2 * most);
        votes.iter().all(suits)
    };
    let shared = commonest(votes.iter().filter_map(best).map(|(start, _)| start).filter(suits_all));
    votes.iter().map(|own| best(own).map(|best| shared.unwrap_or(best).0)).collect()
}
