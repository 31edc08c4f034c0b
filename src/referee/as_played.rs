//! Replays an invalid game as its source says that it was played. It stops where the source does not say.

use super::marks::TableEvent;
use super::omitted::StatedPosition;
use super::replay::{PlayOutcome, PlayedEvent, PlayedRoll};
use super::script::{ReplayPoint, ReplayStop, Script};
use super::{as_written, assertions, judge};
use crate::diagnostic::{Breach, Code};
use crate::engine::{Field, GameState, Pawn, PawnMove, Play, Position, Seat};
use crate::record::{Action, Entry, MoveClaim, Mover, Place, ReadFault, RollClaim, StateClaim};

/// How many entries after a capture may show that its victim stayed where it was.
const LOOKAHEAD: usize = 1_000;

pub(super) fn play(script: Script<'_>) -> PlayOutcome {
    let unread = script.record.faults().iter().filter(|placed| matches!(placed.fault, ReadFault::Syntax(_)));
    let end = unread.map(|placed| placed.entries_before).min().unwrap_or(script.len());
    let mut game = Playthrough { script, at: script.start(), played: Vec::new(), events: Vec::new() };
    while game.at.next < end && game.play_entry().is_some() {
        game.at.next += 1;
    }
    let is_cut_short = game.at.next < script.len();
    PlayOutcome { end: game.at.state, played: game.played, events: game.events, is_cut_short }
}

struct Playthrough<'a> {
    script: Script<'a>,
    at: ReplayPoint,
    played: Vec<PlayedRoll>,
    events: Vec<PlayedEvent>,
}

impl Playthrough<'_> {
    /// Returns `None` if the source does not say what happened at the next entry.
    fn play_entry(&mut self) -> Option<()> {
        let (script, index) = (self.script, self.at.next);
        if let Some(roll) = script.roll(index) {
            return self.play_roll(roll);
        }
        match script.judge(&self.at.state, index) {
            Ok(_) => {
                if let Some(event) = script.event(&self.at.state, index) {
                    self.add_event(event);
                }
            }
            Err(ReplayStop::Contradicted) if !script.is_gap(index) => {
                if let Some(stated) = assertions::adopted(script.record, script.set_up, &self.at.state, index) {
                    self.place_pawns(*stated.position());
                }
            }
            Err(_) => return None,
        }
        Some(())
    }

    fn add_event(&mut self, event: TableEvent) {
        event.apply(&mut self.at.state);
        self.events.push(PlayedEvent { event, rolls_before: self.played.len(), entries_before: self.at.next });
    }

    fn place_pawns(&mut self, stated: Position) {
        let (players, position) = (self.at.state.players(), self.at.state.position());
        let changed = players.iter().filter(|&seat| !position.pawns(seat).eq(stated.pawns(seat)));
        self.add_event(TableEvent::Placed(changed.collect(), stated));
    }

    fn play_roll(&mut self, roll: &RollClaim) -> Option<()> {
        let (script, index) = (self.script, self.at.next);
        if script.record.omits_rolls() {
            script.play_idle_rolls(&mut self.at, roll, &mut |before, _, idle| {
                self.played.push(PlayedRoll::new(&before.state, idle, index));
            });
        }
        let StatedRoll { position, play, broken } = StatedRoll::at(script, &self.at)?;
        if let Some(position) = position {
            self.place_pawns(position);
        }
        let opinion = script.record.marks_on(index).and_then(|marks| marks.opinion);
        self.played.push(PlayedRoll { stood: broken, opinion, ..PlayedRoll::new(&self.at.state, play, index) });
        self.at.state.play_in_any_turn(play);
        Some(())
    }
}

/// A roll as its source has it, legal or not.
pub(super) struct StatedRoll {
    /// The position that it is played in, if that is not the game's.
    pub position: Option<Position>,
    pub play: Play,
    /// The first rule that it breaks.
    broken: Option<Code>,
}

impl StatedRoll {
    /// There is none if the source does not say what was done.
    pub fn at(script: Script<'_>, at: &ReplayPoint) -> Option<StatedRoll> {
        let (index, mut state) = (at.next, at.state.clone());
        let roll = script.roll(index).filter(|roll| roll.action != Action::Unreadable)?;
        let seat = script.seat(index)?;
        let mut broken = state.check_turn(seat).err().map(|reason| Breach::Turn(reason).code());
        let position = position_before(&state, seat, roll.action);
        if let Some(position) = position {
            state = state.with_position(position);
            broken = broken.or(Some(Code::NoPawn));
        }
        state.make_due(seat);
        let action = stated_action(script, &state, seat, index, roll);
        let mut play = match judge::judge_roll(&state, seat, roll.pips, action) {
            Ok(play) => play,
            Err(breach) => {
                broken = broken.or(Some(breach.code()));
                as_written::play_as_stated(&state, seat, roll.pips, action, breach)?
            }
        };
        if let Some(made) = &mut play.made {
            let captured =
                made.captured.iter().filter(|&victim| !stays(script, &state, index, *made, victim)).collect();
            if std::mem::replace(&mut made.captured, captured) != captured {
                broken = broken.or(Some(Code::WrongCapture));
            }
        }
        Some(StatedRoll { position, play, broken })
    }
}

/// The position with a numbered pawn on the field that its move begins on, if it stands elsewhere.
fn position_before(state: &GameState, seat: Seat, action: Action) -> Option<Position> {
    let Action::Move(MoveClaim { pawn: Some(number), from: Some(Mover::On(from)), .. }) = action else {
        return None;
    };
    let (board, pawn, mut position) = (state.board(), state.rules().pawn(number)?, *state.position());
    if from.fields(state.rules(), seat).any(|field| field == board.field(seat, position.step(seat, pawn))) {
        return None;
    }
    position.put(seat, pawn, board.step(seat, from.field(board, seat))?);
    Some(position)
}

/// What was done with a roll. Where it has no destination, the next position counts for more than the rules.
fn stated_action(script: Script<'_>, state: &GameState, seat: Seat, index: usize, roll: &RollClaim) -> Action {
    let by_the_rules = script.action(state, seat, index, roll);
    let (Action::Move(claim @ MoveClaim { to: None, .. }) | Action::Stay(claim @ MoveClaim { to: None, .. })) =
        roll.action
    else {
        return by_the_rules;
    };
    let Some(stated) = StatedPosition::after(script.record, script.set_up, seat, index) else {
        return by_the_rules;
    };
    let misplaced = |state: &GameState| stated.misplaced(state).filter(|pawn| pawn.seat == seat).collect::<Vec<_>>();
    let leads_there = |play: Play| misplaced(&state.after(play)).is_empty();
    if judge::judge_roll(state, seat, roll.pips, by_the_rules).is_ok_and(leads_there) {
        return by_the_rules;
    }
    let mut moved = misplaced(state);
    moved.retain(|pawn| pawn.claimed != Field::Yard);
    let names_a_move = matches!(roll.action, Action::Move(_)) && (claim.pawn.is_some() || claim.from.is_some());
    match moved[..] {
        [] if !names_a_move => Action::Pass,
        [only] => {
            let (pawn, to) = (Some(only.pawn.number()), Some(only.claimed.into()));
            Action::Move(MoveClaim { pawn, from: None, to, capture: claim.capture })
        }
        _ if names_a_move => by_the_rules,
        _ => Action::Unknown,
    }
}

/// Whether the source next has a victim of the move `made`, the entry `index`, on the field where it was captured.
fn stays(script: Script<'_>, state: &GameState, index: usize, made: PawnMove, (seat, pawn): (Seat, Pawn)) -> bool {
    let (board, step) = (state.board(), state.position().step(seat, pawn));
    let is_there = |place: Place| place.field(board, seat) == board.field(seat, step);
    let is_theirs = |player| script.set_up.seats.get(player) == Some(seat);
    let shows = |entry: &Entry| match entry {
        Entry::Roll(roll) if !is_theirs(roll.player) || matches!(roll.action, Action::Pass | Action::Stay(_)) => None,
        Entry::Roll(RollClaim { action: Action::Move(claim), .. }) => {
            let leaves = matches!(claim.from, Some(Mover::On(from)) if is_there(from));
            match claim.pawn {
                Some(number) => (number == pawn.number()).then_some(leaves),
                // Once another pawn may have come there, the field no longer tells them apart.
                None => (leaves || claim.to.is_none_or(is_there)).then_some(leaves),
            }
        }
        Entry::Assertion(at) => match &script.record.assertion(*at).claim {
            StateClaim::Position { seats, .. } => {
                Some(seats.iter().find(|listed| is_theirs(listed.player))?.places.iter().copied().any(is_there))
            }
            _ => None,
        },
        _ => Some(false),
    };
    let mut after = *state.position();
    after.apply(made);
    !after.has_pawn_on(seat, step)
        && script.record.entries[index + 1..].iter().take(LOOKAHEAD).find_map(shows) == Some(true)
}
