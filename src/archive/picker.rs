//! Goes through the games in order: numbers them, finds the copies, and picks those that are wanted.

use std::collections::HashMap;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use super::fingerprint::Fingerprint;
use super::names::PlayerNames;
use super::selection::{CopySearch, Selection};
use crate::diagnostic::Code;
use crate::referee::{Replay, Verdict};

/// What the picker needs of a game. It is worked out on any thread.
#[derive(Clone, Copy)]
pub(crate) struct FilterInput {
    is_game: bool,
    /// Whether it has the wanted players, winner and tags. `None` if an error leaves that unknown.
    matches: Option<bool>,
    /// The game is past a limit, so the rest of its file is not read.
    is_past_limit: bool,
    fingerprint: Option<Fingerprint>,
    result: ResultHashes,
}

impl FilterInput {
    pub fn new(verdict: &Verdict, selection: &Selection) -> FilterInput {
        let game = verdict.replay.as_deref();
        FilterInput {
            is_game: verdict.is_game,
            matches: game.map_or(Some(true), |game| selection.matches(game, verdict.is_whole())),
            is_past_limit: verdict.diagnostics.iter().any(|found| found.code == Code::Limit),
            fingerprint: if selection.copies == CopySearch::None { None } else { Fingerprint::of(verdict) },
            result: match game {
                Some(game) if selection.is_unique => ResultHashes::new(game, &selection.names),
                _ => ResultHashes::default(),
            },
        }
    }
}

/// A game's ranking by seat, its ranking by name, and the set of its players' names.
#[derive(Clone, Copy, Default)]
struct ResultHashes {
    seats: u32,
    names: u32,
    players: u32,
}

impl ResultHashes {
    fn new(game: &Replay, names: &PlayerNames) -> ResultHashes {
        let hasher = BuildHasherDefault::<DefaultHasher>::new();
        let name = |seat| names.key(names.of(&game.seating, seat));
        let mut players: Vec<_> = game.seating.players.iter().map(name).collect();
        players.sort_unstable();
        ResultHashes {
            seats: hasher.hash_one(game.ranking()) as u32,
            names: hasher.hash_one(game.ranking().into_iter().map(name).collect::<Vec<_>>()) as u32,
            players: hasher.hash_one(players) as u32,
        }
    }

    /// A copy may use other names, so the rankings by name are compared only if both games have the same players.
    fn contradicts(self, other: ResultHashes) -> bool {
        self.seats != other.seats || (self.players == other.players && self.names != other.names)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PickOutcome {
    /// Text that is no game is picked too, so that its diagnostics are shown.
    Picked,
    Skipped,
    /// Because of an error, it is not known whether this game, or those after it, are wanted.
    Unknown,
    /// Under `--unique`, a copy whose result differs from that of its original.
    Conflicting,
}

/// What the picker says of a game.
#[derive(Clone, Debug)]
pub(crate) struct Pick {
    pub outcome: PickOutcome,
    /// Counted through all the files, from 1.
    pub number: u64,
    /// Whether a copy of it was picked before.
    pub is_repeat: bool,
    pub original: Option<Original>,
}

/// The game that a later one is a copy of.
#[derive(Clone, Debug, serde::Serialize)]
pub(crate) struct Original {
    pub number: u64,
    pub file: String,
    /// Within the file, from 1.
    pub game: u64,
}

#[derive(Clone, Copy)]
struct KnownGame {
    number: u64,
    is_picked: bool,
    result: ResultHashes,
}

#[derive(Default)]
pub(crate) struct Picker {
    games: u64,
    known: HashMap<Fingerprint, KnownGame>,
    /// Each file that has an original, with the number of games before it.
    files: Vec<(u64, String)>,
}

impl Picker {
    /// Takes the next game, which is game `in_file` of `file`.
    pub fn take(&mut self, game: FilterInput, file: &str, in_file: u64, selection: &Selection) -> Pick {
        let is_too_late = self.games >= selection.last_number();
        self.games += u64::from(game.is_game);
        let number = self.games;
        let first = KnownGame { number, is_picked: false, result: game.result };
        let known = game.fingerprint.map(|fingerprint| self.known.entry(fingerprint).or_insert(first));
        let earlier = known.as_deref().copied().filter(|known| known.number < number);
        let is_wanted = if selection.has_number(number) { game.matches } else { Some(false) };
        let outcome = match (is_wanted, earlier) {
            _ if is_too_late => PickOutcome::Skipped,
            (_, Some(earlier)) if selection.is_unique => {
                let matters = earlier.is_picked || is_wanted == Some(true);
                if matters && earlier.result.contradicts(game.result) {
                    PickOutcome::Conflicting
                } else {
                    PickOutcome::Skipped
                }
            }
            _ if is_wanted == Some(true) || !game.is_game => PickOutcome::Picked,
            _ if is_wanted.is_none() || game.is_past_limit => PickOutcome::Unknown,
            _ => PickOutcome::Skipped,
        };
        if let Some(known) = known {
            known.is_picked |= outcome == PickOutcome::Picked;
            let is_new_file = self.files.last().is_none_or(|&(before, _)| before != number - in_file);
            if selection.copies == CopySearch::Originals && earlier.is_none() && is_new_file {
                self.files.push((number - in_file, file.to_owned()));
            }
        }
        let original = earlier.and_then(|earlier| self.original(earlier.number));
        Pick { outcome, number, is_repeat: earlier.is_some_and(|earlier| earlier.is_picked), original }
    }

    fn original(&self, number: u64) -> Option<Original> {
        let (before, file) = self.files[..self.files.partition_point(|&(before, _)| before < number)].last()?;
        Some(Original { number, file: file.clone(), game: number - before })
    }
}
