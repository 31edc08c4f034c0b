//! A record's entries, ready to be replayed from any state.

use std::ops::Range;

use super::marks::{self, TableEvent};
use super::set_up::GameSetUp;
use super::{as_written, assertions, judge, omitted, result};
use crate::diagnostic::Breach;
use crate::engine::{GameState, Play, Seat};
use crate::record::{Action, MarkClaim, Record, RollClaim, SourceKind};

#[derive(Clone, Copy)]
pub(super) struct Script<'a> {
    pub record: &'a Record,
    pub set_up: &'a GameSetUp,
}

/// A game just before the entry with the index `next`.
#[derive(Clone, Debug)]
pub(super) struct ReplayPoint {
    pub state: GameState,
    pub next: usize,
}

impl ReplayPoint {
    /// The game after `plays` are made in `state`, which goes on with the entry `next`.
    pub fn after(state: &GameState, plays: &[Play], next: usize) -> ReplayPoint {
        let mut after = ReplayPoint { state: state.clone(), next };
        for &play in plays {
            after.state.play_in_any_turn(play);
        }
        after
    }
}

/// Why the replay cannot get past an entry.
#[derive(Clone, Copy, Debug)]
pub(super) enum ReplayStop {
    Refused(Seat, Breach),
    /// The roll or its player could not be read, which is already reported.
    Unreadable,
    /// The entry asserts something that is not so.
    Contradicted,
}

impl<'a> Script<'a> {
    pub fn len(self) -> usize {
        self.record.entries.len()
    }

    /// The entry with this index, if it is a roll.
    pub fn roll(self, index: usize) -> Option<&'a RollClaim> {
        self.record.entries.get(index)?.roll()
    }

    /// Whether the entry with this index is a gap.
    pub fn is_gap(self, index: usize) -> bool {
        self.record.mark_at(index).is_some_and(|mark| matches!(mark.claim, MarkClaim::Gap(_)))
    }

    /// What the mark with this index says has happened, if it is one that makes sense in `state`.
    pub fn event(self, state: &GameState, index: usize) -> Option<TableEvent> {
        marks::event(self.record.mark_at(index)?, self.set_up, state)?.ok()
    }

    /// The rolls among some entries.
    pub fn rolls(self, entries: Range<usize>) -> impl Iterator<Item = &'a RollClaim> {
        entries.filter_map(move |index| self.roll(index))
    }

    /// Who is said to have made a roll.
    pub fn seat(self, index: usize) -> Option<Seat> {
        self.set_up.seats.get(self.roll(index)?.player)
    }

    /// Whether two entries say the same of the same player, or neither is a roll.
    pub fn are_alike(self, one: usize, other: usize) -> bool {
        let said = |index| self.roll(index).map(|roll| (self.seat(index), roll.pips, roll.action));
        said(one) == said(other)
    }

    pub fn start(self) -> ReplayPoint {
        ReplayPoint { state: self.set_up.start.clone(), next: 0 }
    }

    /// The play of the entry with this index, which may be one that stood. An assertion or a mark that holds has none.
    #[inline(never)]
    pub fn judge(self, state: &GameState, index: usize) -> Result<Option<Play>, ReplayStop> {
        let Some(roll) = self.roll(index) else {
            return self.judge_other_entry(state, index).map(|()| None);
        };
        match self.judge_roll(state, index, roll) {
            Err(ReplayStop::Refused(seat, breach)) if self.has_stood(index) => {
                as_written::judge_stood(state, seat, roll.pips, self.action(state, seat, index, roll), breach)
                    .map_err(|breach| ReplayStop::Refused(seat, breach))
            }
            judged => judged,
        }
        .map(Some)
    }

    /// The play of a roll, if it is legal.
    #[inline(always)]
    fn judge_roll(self, state: &GameState, index: usize, roll: &RollClaim) -> Result<Play, ReplayStop> {
        match self.set_up.seats.get(roll.player) {
            Some(seat) if !matches!(roll.action, Action::Unreadable) => {
                judge::judge_roll(state, seat, roll.pips, self.action(state, seat, index, roll))
                    .map_err(|breach| ReplayStop::Refused(seat, breach))
            }
            _ => Err(ReplayStop::Unreadable),
        }
    }

    /// What a roll says, with all filled in that a log leaves to the rules.
    #[inline(always)]
    pub fn action(self, state: &GameState, seat: Seat, index: usize, roll: &RollClaim) -> Action {
        match self.record.origin {
            SourceKind::Notation => roll.action,
            SourceKind::Log => omitted::resolved(self.record, self.set_up, state, seat, index, roll),
        }
    }

    fn judge_other_entry(self, state: &GameState, index: usize) -> Result<(), ReplayStop> {
        let changes_the_game =
            self.record.mark_at(index).is_some_and(|mark| !matches!(mark.claim, MarkClaim::Checkpoint(_)));
        match assertions::contradiction(self.record, self.set_up, state, index) {
            Some(_) => Err(ReplayStop::Contradicted),
            None if changes_the_game && self.event(state, index).is_none() => Err(ReplayStop::Unreadable),
            None => Ok(()),
        }
    }

    /// Whether the roll with this index is marked as one that stood.
    pub fn has_stood(self, index: usize) -> bool {
        self.record.marks_on(index).is_some_and(|marks| marks.stood.is_some())
    }

    /// The first rule that the roll with this index breaks, whether or not it stood.
    pub fn breach(self, state: &GameState, index: usize) -> Option<Breach> {
        match self.judge_roll(state, index, self.roll(index)?) {
            Err(ReplayStop::Refused(_, breach)) => Some(breach),
            _ => None,
        }
    }

    /// Plays on until the entry `until` or one that stops the replay. `watch` sees each play before it is made.
    pub fn run_watched(
        self,
        cursor: &mut ReplayPoint,
        until: usize,
        mut watch: impl FnMut(&ReplayPoint, &RollClaim, Play),
    ) {
        for entry in self.record.entries.get(cursor.next..until.min(self.len())).unwrap_or_default() {
            if let Some(roll) = entry.roll() {
                if self.record.omits_rolls() {
                    self.play_idle_rolls(cursor, roll, &mut watch);
                }
                if let Ok(play) = self.judge_roll(&cursor.state, cursor.next, roll) {
                    watch(cursor, roll, play);
                    cursor.state.play(play);
                } else if self.has_stood(cursor.next)
                    && let Ok(Some(play)) = self.judge(&cursor.state, cursor.next)
                {
                    watch(cursor, roll, play);
                    cursor.state.play_in_any_turn(play);
                } else {
                    return;
                }
            } else if self.judge_other_entry(&cursor.state, cursor.next).is_err() {
                return;
            } else if let Some(event) = self.event(&cursor.state, cursor.next) {
                event.apply(&mut cursor.state);
            }
            cursor.next += 1;
        }
    }

    /// Plays the rolls that moved nothing, which a log has left out before `roll`.
    #[inline(never)]
    pub fn play_idle_rolls(
        self,
        cursor: &mut ReplayPoint,
        roll: &RollClaim,
        watch: &mut impl FnMut(&ReplayPoint, &RollClaim, Play),
    ) {
        for _ in 0..omitted::MAX_IDLE_ROLLS {
            let Some(idle) =
                self.seat(cursor.next).and_then(|seat| omitted::idle_play(self.record, &cursor.state, seat))
            else {
                return;
            };
            watch(cursor, roll, idle);
            cursor.state.play(idle);
        }
    }

    /// Like [`run_watched`](Self::run_watched). It returns how many captures were not marked as such.
    pub fn run(self, cursor: &mut ReplayPoint, until: usize) -> usize {
        let mut unmarked = 0;
        self.run_watched(cursor, until, |_, roll, play| {
            if judge::is_unmarked_capture(roll.action, play) {
                std::hint::cold_path();
                unmarked += 1;
            }
        });
        unmarked
    }

    /// Where [`run`](Self::run) gets to from `start`.
    pub fn advanced(self, start: &ReplayPoint, until: usize) -> ReplayPoint {
        let mut end = start.clone();
        self.run(&mut end, until);
        end
    }

    /// Whether every result that the record states is true of a game that ends so.
    pub fn agrees_with_results(self, end: &GameState) -> bool {
        result::all_are_true(self.record, self.set_up, end)
    }

    /// How many rolls, from `index` on and at most `max`, are written under one spelling of a player.
    pub fn run_length(self, index: usize, max: usize) -> usize {
        let spelling = |index| self.roll(index).map(|roll| roll.player.spelling);
        (index..index + max).take_while(|&at| spelling(at).is_some() && spelling(at) == spelling(index)).count()
    }
}
