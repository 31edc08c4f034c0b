//! Fills in what a log leaves open, where the game leaves only one way: a move, a field, or rolls that moved nothing.

use super::set_up::GameSetUp;
use super::{assertions, judge};
use crate::diagnostic::Misplaced;
use crate::engine::{Board, Die, Field, GameState, Play, Rules, Seat, Step};
use crate::record::{Action, CaptureClaim, Entry, MoveClaim, Mover, Place, Record, RollClaim, SeatPawns, StateClaim};

/// More than a round can have. A player who is not due by then never will be.
pub(super) const MAX_IDLE_ROLLS: usize = 32;

/// How many rolls may decide between two readings of a field.
const LOOKAHEAD: usize = 120;

/// For how many rolls of the game a pawn may stand on its start before it first moves.
const MAX_WAIT: usize = 600;

/// The action that a log's roll, the entry `index`, stands for in `state`.
#[inline(always)]
pub(super) fn resolved(
    record: &Record,
    set_up: &GameSetUp,
    state: &GameState,
    seat: Seat,
    index: usize,
    roll: &RollClaim,
) -> Action {
    let action = if record.lists_moves_by_turn { listed_move(record, state, seat, index, roll) } else { roll.action };
    let filled = match action {
        Action::Move(claim) | Action::Stay(claim) if is_open(claim) => {
            furthest_reading(record, set_up, state, seat, index, roll, claim)
        }
        Action::Move(MoveClaim { pawn: None, from: None, to: None, capture }) => {
            roll.die().and_then(|die| omitted_move(record, set_up, state, seat, index, die, capture))
        }
        Action::Move(claim) if claim.pawn.is_none() && enters(claim) => {
            next_named_from_yard(record, set_up, state, seat, index)
                .map(|pawn| Action::Move(MoveClaim { pawn: Some(pawn), ..claim }))
        }
        _ => None,
    };
    filled.unwrap_or(action)
}

/// Of the first two legal readings of a claim with an open field, the one after which the log replays further.
#[inline(never)]
fn furthest_reading(
    record: &Record,
    set_up: &GameSetUp,
    state: &GameState,
    seat: Seat,
    index: usize,
    roll: &RollClaim,
    claim: MoveClaim,
) -> Option<Action> {
    let mut legal = legal_readings(state, seat, roll.pips, claim);
    let first = legal.next()?;
    let reach = |(_, play)| reach(record, set_up, state, index, play);
    let (action, _) = legal.next().filter(|&second| reach(second) > reach(first)).unwrap_or(first);
    Some(action)
}

/// A pass if no move is legal, and otherwise the move that the next position shows.
#[inline(never)]
fn omitted_move(
    record: &Record,
    set_up: &GameSetUp,
    state: &GameState,
    seat: Seat,
    index: usize,
    die: Die,
    capture: CaptureClaim,
) -> Option<Action> {
    let pass = state.legal_moves(seat, die).is_empty().then_some(Play { seat, die: Some(die), made: None });
    let play = pass.or_else(|| StatedPosition::after(record, set_up, seat, index)?.nearest_play(state, die))?;
    (play.made.is_some() || capture != CaptureClaim::Captures).then(|| as_action(state.board(), play, capture))
}

/// The first move that is listed for a turn's rolls so far and is not made yet. A die without a legal move passes, if
/// the turn has enough further dice for its moves.
fn listed_move(record: &Record, state: &GameState, seat: Seat, index: usize, roll: &RollClaim) -> Action {
    let (rolls, made) = state.rolls_and_moves();
    let so_far = record.entries[..=index].iter().rev().filter_map(Entry::roll).take(rolls + 1);
    let listed = so_far.map(|own| own.action).filter(|action| matches!(action, Action::Move(_)));
    let waiting = listed.clone().count().saturating_sub(made);
    let later = record.entries[index + 1..].iter().filter_map(Entry::roll);
    let later = later.take_while(|own| own.player.spelling == roll.player.spelling).take(MAX_IDLE_ROLLS);
    // The pass has to keep the turn, or the later dice are another turn's and the move would be lost.
    let keeps_turn = |die: Die| state.after(Play { seat, die: Some(die), made: None }).owed_again().is_some();
    let is_idle = || roll.die().is_some_and(|die| state.legal_moves(seat, die).is_empty() && keeps_turn(die));
    match listed.take(waiting).last() {
        Some(_) if later.filter(|own| own.action == Action::Pass).count() >= waiting && is_idle() => Action::Pass,
        Some(first) if matches!(roll.action, Action::Move(_) | Action::Pass) => first,
        _ => roll.action,
    }
}

fn enters(claim: MoveClaim) -> bool {
    claim.from == Some(Mover::On(Place::Yard))
}

/// The number of the pawn that an entering brings out, where only the later moves name their pawns.
fn next_named_from_yard(
    record: &Record,
    set_up: &GameSetUp,
    state: &GameState,
    seat: Seat,
    index: usize,
) -> Option<u8> {
    let later = record.entries[index + 1..].iter().filter_map(Entry::roll).take(MAX_WAIT);
    let moves = later.filter(|roll| set_up.seats.get(roll.player) == Some(seat)).filter_map(|roll| match roll.action {
        Action::Move(claim) if !enters(claim) => Some(claim),
        _ => None,
    });
    let is_in_yard =
        |number: &u8| state.rules().pawn(*number).is_some_and(|pawn| state.position().step(seat, pawn) == Step::YARD);
    moves.map_while(|claim| claim.pawn).find(is_in_yard)
}

fn is_open(claim: MoveClaim) -> bool {
    let from = if let Some(Mover::On(place)) = claim.from { Some(place) } else { None };
    from.is_some_and(Place::is_open) || claim.to.is_some_and(Place::is_open)
}

fn legal_readings(
    state: &GameState,
    seat: Seat,
    pips: Option<u8>,
    claim: MoveClaim,
) -> impl Iterator<Item = (Action, Play)> {
    let judged = move |action| Some((action, judge::judge_roll(state, seat, pips, action).ok()?));
    readings(state.rules(), seat, claim).filter_map(judged)
}

/// How many of the next rolls replay after `play`, which is one of two ways to read the entry `index`.
fn reach(record: &Record, set_up: &GameSetUp, state: &GameState, index: usize, play: Play) -> usize {
    let mut state = state.clone();
    state.play(play);
    let replays = |roll: &&RollClaim| {
        let play = set_up.seats.get(roll.player).and_then(|seat| {
            let open = match roll.action {
                Action::Move(claim) | Action::Stay(claim) if is_open(claim) => {
                    legal_readings(&state, seat, roll.pips, claim).next()
                }
                _ => None,
            };
            open.map(|(_, play)| play).or_else(|| judge::judge_roll(&state, seat, roll.pips, roll.action).ok())
        });
        play.map(|play| state.play(play)).is_some()
    };
    record.entries[index + 1..].iter().filter_map(Entry::roll).take(LOOKAHEAD).take_while(replays).count()
}

/// The claim with each field that its places may mean.
fn readings(rules: &Rules, seat: Seat, claim: MoveClaim) -> impl Iterator<Item = Action> + use<> {
    let options = |place: Option<Place>| {
        let fields = place.map(|place| place.fields(rules, seat)).into_iter().flatten();
        fields.map(|field| Some(Place::from(field))).chain(place.is_none().then_some(None))
    };
    let from = if let Some(Mover::On(place)) = claim.from { Some(place) } else { None };
    let destinations = options(claim.to);
    let pairs = options(from).flat_map(move |from| destinations.clone().map(move |to| (from, to)));
    pairs.map(move |(from, to)| Action::Move(MoveClaim { from: from.map(Mover::On).or(claim.from), to, ..claim }))
}

/// Where a player's pawns are next said to stand after a roll, and before their next one.
pub(super) struct StatedPosition<'a> {
    set_up: &'a GameSetUp,
    seat: Seat,
    seats: &'a [SeatPawns],
    are_numbered: bool,
    /// Whether nobody rolls in between.
    is_next: bool,
}

impl<'a> StatedPosition<'a> {
    pub fn after(record: &'a Record, set_up: &'a GameSetUp, seat: Seat, index: usize) -> Option<StatedPosition<'a>> {
        let is_theirs = |player| set_up.seats.get(player) == Some(seat);
        let mut is_next = true;
        let mut later = record.entries[index + 1..]
            .iter()
            .take_while(|entry| entry.roll().is_none_or(|roll| !is_theirs(roll.player)));
        let (seats, are_numbered) = later.find_map(|entry| {
            is_next &= entry.roll().is_none();
            match entry {
                Entry::Assertion(at)
                    if let StateClaim::Position { seats, are_numbered } = &record.assertion(*at).claim =>
                {
                    seats.iter().any(|listed| is_theirs(listed.player)).then_some((seats, *are_numbered))
                }
                _ => None,
            }
        })?;
        Some(StatedPosition { set_up, seat, seats, are_numbered, is_next })
    }

    /// The pawns that stand otherwise in `state`. By the time of a later position, others have moved, and may have
    /// captured.
    pub fn misplaced(&self, state: &GameState) -> impl Iterator<Item = Misplaced> {
        assertions::misplaced(self.seats, self.are_numbered, self.set_up, state)
            .filter(|pawn| self.is_next || (pawn.seat == self.seat && pawn.claimed != Field::Yard))
    }

    /// The legal play that comes nearest to it.
    fn nearest_play(&self, state: &GameState, die: Die) -> Option<Play> {
        state.legal_plays(self.seat, die).min_by_key(|&play| {
            let mut after = state.clone();
            after.play(play);
            let step = |pawn: Misplaced, field| state.board().step(pawn.seat, field).map_or(0, Step::count);
            self.misplaced(&after).fold((0, 0), |(count, far), pawn| {
                (count + 1, far + usize::from(step(pawn, pawn.actual).abs_diff(step(pawn, pawn.claimed))))
            })
        })
    }
}

fn as_action(board: Board, play: Play, capture: CaptureClaim) -> Action {
    play.made.map_or(Action::Pass, |made| {
        let to = Some(board.field(made.seat, made.to).into());
        Action::Move(MoveClaim { pawn: Some(made.pawn.number()), from: None, to, capture })
    })
}

/// A roll of the player who is due that moved nothing, if there may have been one before `seat` rolled.
pub(super) fn idle_play(record: &Record, state: &GameState, seat: Seat) -> Option<Play> {
    let comes_round = state.players().contains(seat) && !state.has_finished(seat);
    let due = state.due().single().filter(|&due| due != seat && comes_round)?;
    let lost_six = state.is_forfeited(Die::SIX).then_some(Some(Die::SIX));
    let die = (record.omits_idle_rolls && state.can_pass_unnoted(due)).then_some(None).or(lost_six)?;
    Some(Play { seat: due, die, made: None })
}
