//! Counting values. Ties go to the lowest, so that the same log always gives the same profile.

use std::cmp::Reverse;
use std::collections::BTreeMap;

pub(super) fn tally<T: Ord>(values: impl IntoIterator<Item = T>) -> BTreeMap<T, usize> {
    let mut counts = BTreeMap::new();
    for value in values {
        *counts.entry(value).or_default() += 1;
    }
    counts
}

pub(super) fn count_distinct<T: Ord>(values: impl IntoIterator<Item = T>) -> usize {
    tally(values).len()
}

/// The commonest value, and how often it occurs.
pub(super) fn commonest<T: Ord>(values: impl IntoIterator<Item = T>) -> Option<(T, usize)> {
    tally(values).into_iter().min_by_key(|&(_, count)| Reverse(count))
}

/// How many of some cases hold.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Share {
    pub hits: usize,
    pub all: usize,
}

impl Share {
    pub fn of(cases: impl IntoIterator<Item = bool>) -> Share {
        let count = |share: Share, hit: bool| Share { hits: share.hits + usize::from(hit), all: share.all + 1 };
        cases.into_iter().fold(Share::default(), count)
    }

    /// Whether there are cases, and at least `percent` of them hold.
    pub fn reaches(self, percent: usize) -> bool {
        self.all > 0 && 100 * self.hits >= percent * self.all
    }

    pub fn percent(self) -> usize {
        100 * self.hits / self.all.max(1)
    }

    /// Whether the cases agree nine times in ten, or all but one of several.
    pub fn agrees(self) -> bool {
        self.reaches(90) || (self.all >= 4 && self.hits + 1 >= self.all)
    }
}

/// The pairs in which a value is followed by its commonest successor.
pub(super) fn predictable<K: Ord, T: Ord>(pairs: impl Iterator<Item = (K, T)>) -> Share {
    let (mut likeliest, mut all) = (BTreeMap::new(), 0);
    for ((last, _), count) in tally(pairs) {
        let highest = likeliest.entry(last).or_insert(0);
        *highest = count.max(*highest);
        all += count;
    }
    Share { hits: likeliest.values().sum(), all }
}

/// The pairs in which a value has the same successor as the last time. The order may be another in each game.
pub(super) fn as_last_time<K: Ord, T: PartialEq + Copy>(pairs: impl Iterator<Item = (K, T)>) -> Share {
    let mut successors = BTreeMap::new();
    Share::of(pairs.map(|(value, next)| successors.insert(value, next).is_none_or(|last| last == next)))
}
