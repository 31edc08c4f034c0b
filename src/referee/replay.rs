//! A game as it was played, for exports and views.

use std::collections::HashSet;

use arrayvec::ArrayVec;

use super::marks::TableEvent;
use super::result;
use super::set_up::tags::plain_tags;
use super::set_up::{GameSetUp, SetUpStage};
use crate::diagnostic::{Code, Finding, Problem};
use crate::engine::{Die, GameState, LegalMoves, PawnMove, Play, Position, Rules, Seat, SentBackPawns};
use crate::record::{Comment, OpeningClaim, Opinion, Record, Throw};
use crate::seating::Seating;
use crate::text;

#[derive(Clone, Debug)]
pub(crate) struct Replay {
    /// The tags that are only text: neither a seat nor a keyword.
    pub tags: Vec<(String, String)>,
    /// How much of `seating` and `start` the record gives. The rest is a stand-in.
    pub set_up: SetUpStage,
    pub seating: Seating,
    /// The rounds of the opening, before the first error.
    pub opening: Vec<Vec<(Seat, Throw)>>,
    pub start: GameState,
    /// The rolls before the first error, or those that are taken as played. Only these may go into data.
    pub rolls: Vec<PlayedRoll>,
    /// What most likely happened from the first error on. It is for showing only.
    pub guessed_rolls: Vec<PlayedRoll>,
    /// What happened between the rolls, before the first error and from it on.
    pub events: Vec<PlayedEvent>,
    guessed_events: Vec<PlayedEvent>,
    /// The places as the table settled them, if the game was stopped.
    pub stopped: Option<Vec<Seat>>,
    /// The places that the record states, which break ties in progress.
    stated_places: Vec<Seat>,
    /// Every turn has a dash in place of its colon.
    pub is_dashed: bool,
    /// The game after `rolls` and `events`.
    pub end: GameState,
    /// At most one for the game and one for each entry, in order.
    pub comments: Vec<Comment>,
    /// The end of the last comment, if that follows the result. Views show it there.
    pub result_comment: String,
    /// Whether the record states a result, be it only `*`.
    pub has_result: bool,
}

/// What came of a record's rolls.
pub(super) struct PlayOutcome {
    pub end: GameState,
    /// It may be empty unless a replay was asked for.
    pub played: Vec<PlayedRoll>,
    pub events: Vec<PlayedEvent>,
    /// Whether the referee gave up before the last roll.
    pub is_cut_short: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct PlayedRoll {
    /// The turn as the rules count them, from 1.
    pub turn: u32,
    pub seat: Seat,
    /// Nothing for a roll that was not noted.
    pub die: Option<Die>,
    pub made: Option<PawnMove>,
    pub sent_back: SentBackPawns,
    /// Whether it is a third six that takes back its turn.
    pub undoes_turn: bool,
    /// The rule that it broke, if it stood.
    pub stood: Option<Code>,
    pub opinion: Option<Opinion>,
    /// How many entries of the record come before it. For a roll that is written, that is its index.
    pub entries_before: usize,
}

impl PlayedRoll {
    pub(super) fn new(state: &GameState, play: Play, entries_before: usize) -> PlayedRoll {
        let Play { seat, die, made } = play;
        if !state.due().contains(seat) {
            let mut handed = state.clone();
            handed.hand_turn_to(seat);
            if handed.due().contains(seat) {
                return PlayedRoll::new(&handed, play, entries_before);
            }
        }
        let (turn, sent_back, undoes_turn) = (state.turn_number(), state.sent_back_by(play), state.undoes_turn(play));
        PlayedRoll { turn, seat, die, made, sent_back, undoes_turn, stood: None, opinion: None, entries_before }
    }

    pub fn play(self) -> Play {
        Play { seat: self.seat, die: self.die, made: self.made }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct PlayedEvent {
    pub event: TableEvent,
    /// How many rolls were played before it, and how many entries of the record stand before it.
    pub rolls_before: usize,
    pub entries_before: usize,
}

/// One thing that happens in a game.
pub(crate) enum ReplayStep<'a> {
    Roll(Snapshot),
    Event {
        played: &'a PlayedEvent,
        after: Position,
        /// How many places are settled after it.
        places: usize,
    },
}

impl ReplayStep<'_> {
    /// How many entries of the record come before it.
    pub fn entries_before(&self) -> usize {
        match self {
            ReplayStep::Roll(snapshot) => snapshot.roll.entries_before,
            ReplayStep::Event { played, .. } => played.entries_before,
        }
    }
}

/// A roll with the moves that were legal for it, and the positions before and after it.
pub(crate) struct Snapshot {
    pub roll: PlayedRoll,
    pub legal: LegalMoves,
    pub before: Position,
    pub after: Position,
    /// How many places are settled after it.
    pub places: usize,
}

impl Replay {
    /// `played` holds every roll. Those from the first error on are guesses.
    pub(super) fn new(
        record: &Record,
        set_up: &GameSetUp,
        PlayOutcome { mut played, mut events, end, .. }: PlayOutcome,
        first_error: Option<&Finding>,
    ) -> Replay {
        let is_sure = |entries_before| first_error.is_none_or(|error| entries_before < error.entries_before);
        let guessed_rolls = played.split_off(played.partition_point(|roll| is_sure(roll.entries_before)));
        let guessed_events = events.split_off(events.partition_point(|event| is_sure(event.entries_before)));
        let end = if first_error.is_none() { end } else { play_through(&set_up.start, &played, &events, |_, _| ()) };
        let is_accepted = |round: &&OpeningClaim| {
            let is_affected_by = |error: &Finding| {
                let is_empty_game = matches!(error.problem, Problem::EmptyGame);
                error.entries_before == 0 && error.span.start() < round.span.end() && !is_empty_game
            };
            !round.is_garbled && !first_error.is_some_and(is_affected_by)
        };
        let rounds = record.set_up.openings.iter().take_while(is_accepted).map(|round| {
            round.throws.iter().filter_map(|claim| Some((set_up.seats.get(claim.player)?, claim.throw))).collect()
        });
        let tags =
            plain_tags(record, &set_up.seating).map(|tag| (text::composed(&tag.name), text::composed(&tag.value)));
        let mut names = HashSet::new();
        Replay {
            tags: tags.filter(|(name, _)| first_error.is_none() || names.insert(name.clone())).collect(),
            set_up: set_up.stage,
            seating: set_up.seating.clone(),
            opening: rounds.collect(),
            start: set_up.start.clone(),
            rolls: played,
            guessed_rolls,
            events,
            guessed_events,
            stopped: if first_error.is_none() { result::of_stopped_game(record, set_up, &end) } else { None },
            stated_places: if first_error.is_none() { result::stated_places(record, set_up) } else { Vec::new() },
            is_dashed: record.is_dashed,
            end,
            comments: record.comments.clone(),
            result_comment: record.result_comment.join("\n"),
            has_result: !record.results.is_empty(),
        }
    }

    /// Takes what an invalid game's source says was played, in place of the rolls before its first error.
    pub(super) fn take_as_played(&mut self, record: &Record, set_up: &GameSetUp, outcome: PlayOutcome) {
        let PlayOutcome { end, played, events, is_cut_short } = outcome;
        if !is_cut_short && result::all_are_true(record, set_up, &end) {
            self.stopped = result::of_stopped_game(record, set_up, &end);
            self.stated_places = result::stated_places(record, set_up);
        }
        self.guessed_rolls.clear();
        self.guessed_events.clear();
        self.rolls = played;
        self.events = events;
        self.end = end;
    }

    /// A game without a record, before its first roll.
    pub fn begin(seating: Seating, start: GameState) -> Replay {
        Replay {
            tags: Vec::new(),
            set_up: SetUpStage::Whole,
            seating,
            opening: Vec::new(),
            end: start.clone(),
            start,
            rolls: Vec::new(),
            guessed_rolls: Vec::new(),
            events: Vec::new(),
            guessed_events: Vec::new(),
            stopped: None,
            stated_places: Vec::new(),
            is_dashed: false,
            comments: Vec::new(),
            result_comment: String::new(),
            has_result: false,
        }
    }

    /// How many entries of the record the rolls and events take up.
    fn entries(&self) -> usize {
        let after_last_roll = self.rolls.last().map_or(0, |last| last.entries_before + 1);
        after_last_roll.max(self.rolls.len() + self.events.len())
    }

    /// The game up to its first error, as if the record ended there.
    pub fn without_guesses(&self) -> Replay {
        let mut sure = Replay { guessed_rolls: Vec::new(), guessed_events: Vec::new(), ..self.clone() };
        sure.comments.retain(|comment| comment.roll.is_none_or(|entry| entry < self.entries()));
        sure
    }

    /// Adds a roll that is known to be legal.
    pub fn push(&mut self, play: Play) {
        self.rolls.push(PlayedRoll::new(&self.end, play, self.entries()));
        self.end.play(play);
    }

    pub fn rules(&self) -> &Rules {
        self.start.rules()
    }

    /// The places that the rules have settled, or the table if it stopped the game.
    pub fn ranking(&self) -> ArrayVec<Seat, { Seat::MAX }> {
        self.stopped.as_ref().map_or_else(
            || self.end.ranking_given(&self.stated_places, false),
            |places| places.iter().copied().collect(),
        )
    }

    /// The place of a player, from 1, if it is settled.
    pub fn place(&self, seat: Seat) -> Option<usize> {
        self.ranking().iter().position(|&ranked| ranked == seat).map(|index| index + 1)
    }

    /// The comments on the entry with this index, or without one on the game, a line each.
    pub fn comment(&self, roll: Option<usize>) -> Option<&str> {
        let index = self.comments.binary_search_by_key(&roll, |comment| comment.roll).ok()?;
        Some(&self.comments[index].text)
    }

    /// At how many rolls `stricter` rules, which have the same board, would have left the player less choice.
    pub fn times_narrowed_by(&self, stricter: &Rules) -> usize {
        let (mut own, mut other) = (self.start.clone(), self.start.under(stricter));
        let is_narrowed = |roll: &&PlayedRoll| {
            let choices = |state: &GameState| roll.die.map(|die| state.legal_plays(roll.seat, die).count());
            let is_narrowed = choices(&other) < choices(&own);
            own.play_in_any_turn(roll.play());
            other.play_in_any_turn(roll.play());
            is_narrowed
        };
        self.rolls.iter().filter(is_narrowed).count()
    }

    /// Shows `watch` each roll before the first error, with the game before it.
    pub fn watch_rolls(&self, watch: impl FnMut(&GameState, &PlayedRoll)) {
        play_through(&self.start, &self.rolls, &self.events, watch);
    }

    /// The rolls before the first error.
    pub fn snapshots(&self) -> impl Iterator<Item = Snapshot> {
        self.steps().filter_map(|step| if let ReplayStep::Roll(snapshot) = step { Some(snapshot) } else { None })
    }

    /// The rolls and what happened between them, before the first error.
    pub fn steps(&self) -> impl Iterator<Item = ReplayStep<'_>> {
        self.steps_with_guesses().take(self.rolls.len() + self.events.len())
    }

    /// All that happens, the guesses too.
    pub fn steps_with_guesses(&self) -> impl Iterator<Item = ReplayStep<'_>> {
        let (mut state, mut played) = (self.start.clone(), 0);
        let mut rolls = self.rolls.iter().chain(&self.guessed_rolls);
        let mut events = self.events.iter().chain(&self.guessed_events).peekable();
        std::iter::from_fn(move || {
            if let Some(next) = events.next_if(|event| event.rolls_before <= played) {
                next.event.apply(&mut state);
                let (after, places) = (*state.position(), state.ranking().len());
                return Some(ReplayStep::Event { played: next, after, places });
            }
            let roll = *rolls.next()?;
            played += 1;
            state.make_due(roll.seat);
            let legal = roll.die.map(|die| state.legal_moves(roll.seat, die)).unwrap_or_default();
            let before = *state.position();
            state.play(roll.play());
            let (after, places) = (*state.position(), state.ranking().len());
            Some(ReplayStep::Roll(Snapshot { roll, legal, before, after, places }))
        })
    }
}

/// The game after some rolls and events. `watch` sees each roll before it is played.
fn play_through(
    start: &GameState,
    rolls: &[PlayedRoll],
    events: &[PlayedEvent],
    mut watch: impl FnMut(&GameState, &PlayedRoll),
) -> GameState {
    let (mut state, mut coming) = (start.clone(), events.iter().peekable());
    for (index, roll) in rolls.iter().enumerate() {
        while let Some(played) = coming.next_if(|event| event.rolls_before <= index) {
            played.event.apply(&mut state);
        }
        watch(&state, roll);
        state.play_in_any_turn(roll.play());
    }
    for played in coming {
        played.event.apply(&mut state);
    }
    state
}
