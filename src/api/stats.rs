//! Players' figures and the dice audit, for games that are held in memory.

use std::collections::HashSet;
use std::fmt;

use crate::archive::{Fingerprint, PlayerNames};
use crate::language::Language;
use crate::referee::Verdict;
use crate::stats::audit::{Audit, DEFAULT_ALPHA};
use crate::stats::{self, CountedGame, Tally};

/// The figures of any number of games. It displays as `chinczyk stats` prints them.
///
/// ```
/// let mut stats = chinczyk::Stats::default();
/// chinczyk::check("Red: 6 3").for_each(|verdict| stats.add(&verdict));
/// assert!(stats.to_json().contains(r#""counts":[0,0,1,0,0,1]"#));
/// ```
#[derive(Clone, Debug, Default)]
pub struct Stats {
    tally: Tally,
    seen: HashSet<Fingerprint>,
}

impl Stats {
    /// Counts a game. Of an invalid one, nothing counts but that it is left out. A copy of an earlier game stays out
    /// of the dice audit.
    pub fn add(&mut self, verdict: &Verdict) {
        match verdict.replay.as_deref() {
            Some(game) if verdict.is_valid => {
                let is_copy = Fingerprint::of(verdict).is_some_and(|fingerprint| !self.seen.insert(fingerprint));
                self.tally.add(CountedGame::new(game, &PlayerNames::default(), is_copy, None));
            }
            _ => self.tally.invalid_games += u64::from(verdict.is_game),
        }
    }

    /// The figures as `chinczyk stats --format json` prints them.
    pub fn to_json(&self) -> String {
        stats::json::text(&self.tally, &Audit::new(&self.tally, DEFAULT_ALPHA))
    }
}

impl fmt::Display for Stats {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&stats::human::text(&self.tally, &Audit::new(&self.tally, DEFAULT_ALPHA), Language::English))
    }
}
