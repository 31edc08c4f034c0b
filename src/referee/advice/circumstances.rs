//! What surrounds an error in a program's log. A program does not miswrite a roll, so this takes the place of repairs.

use crate::diagnostic::{Breach, Contradiction, Finding, Hint, Misplaced, MissingPawn, Problem, RollScene};
use crate::engine::{Again, Die, Field, GameState, IllegalMove, OutOfTurn, Overshoot, PawnMove, Seat, Step, ThirdSix};
use crate::language::{Message, message};
use crate::record::{Action, Entry, Mover, Place, StateClaim};
use crate::referee::replay::PlayedRoll;
use crate::referee::script::Script;

/// A program may take two pawns for being on one field if they are at most this far apart.
const MAX_NEAR_DISTANCE: i8 = 3;

/// Within how many entries a pawn's next move is looked for.
const LOOKAHEAD: usize = 1_000;

/// Adds its circumstances to a finding. `played` is the game up to it.
pub(in crate::referee) fn add(finding: &mut Finding, script: Script<'_>, played: &[PlayedRoll]) {
    let Some(scene) = finding.scene.clone() else { return };
    let problem = finding.problem.clone();
    let mut search = Search { script, played, scene: &scene, index: finding.entries_before, finding };
    match problem {
        Problem::Roll(breach) | Problem::Contradicted(Contradiction::LegalMoves { illegal: Some(breach), .. }) => {
            search.at_roll(breach);
        }
        Problem::Contradicted(Contradiction::Position(wrong)) => {
            let Misplaced { seat, actual, claimed, .. } = wrong[0];
            search.at_pawn(seat, Some(actual), claimed);
        }
        Problem::Contradicted(Contradiction::LegalMoves { missing, .. }) => search.at_moves_left_out(&missing),
        _ => {}
    }
}

struct Search<'a> {
    script: Script<'a>,
    played: &'a [PlayedRoll],
    scene: &'a RollScene,
    /// The index of the entry at fault.
    index: usize,
    finding: &'a mut Finding,
}

impl<'a> Search<'a> {
    fn detail(&mut self, details: impl IntoIterator<Item = Message>) {
        self.finding.details.extend(details);
    }

    fn detail_player_and_die(&mut self) {
        self.detail([message!("with-player", who = self.scene.seat)]);
        self.detail(self.scene.die.map(|die| message!("at-die", die)));
    }

    fn at_roll(&mut self, breach: Breach) {
        let RollScene { ref state, seat, die, .. } = *self.scene;
        match breach {
            Breach::Turn(reason) => return self.at_turn(reason),
            Breach::NoPawn(MissingPawn::On(claimed)) => return self.at_pawn(seat, None, claimed),
            Breach::NoPawn(MissingPawn::Numbered { claimed, actual, .. }) => {
                return self.at_pawn(seat, Some(state.board().field(seat, actual)), claimed);
            }
            Breach::MustMove => return self.at_pass(),
            Breach::Move(IllegalMove::WrongDistance { from, to, claimed }) => {
                let claimed = state.board().step(seat, claimed);
                let turns_home = state.board().is_on_track(from) && claimed.is_some_and(|at| state.board().is_home(at));
                let by_the_rules = die.and_then(|die| kind_of_route(state, seat, from, die));
                self.finding.situation = by_the_rules.or(turns_home.then(|| message!("on-turning-home")));
                self.detail(claimed.map(|claimed| {
                    message!(
                        "fields-off",
                        count = claimed.count().abs_diff(to.count()),
                        is_far = claimed.count() > to.count()
                    )
                }));
            }
            Breach::NoCapture { to: Some(to) } => self.at_claimed_capture(to),
            _ => {}
        }
        self.detail_player_and_die();
    }

    fn at_turn(&mut self, reason: OutOfTurn) {
        let Some(last) = self.played.last() else {
            return;
        };
        self.finding.situation = match reason {
            OutOfTurn::GameOver | OutOfTurn::NotDue if self.scene.state.has_finished(self.scene.seat) => {
                Some(message!("after-finish"))
            }
            OutOfTurn::GameOver => None,
            OutOfTurn::Owed(_, Again::Tries(_)) => Some(message!("after-pass")),
            OutOfTurn::Owed(_, Again::Capture) => Some(message!("after-capture")),
            OutOfTurn::Owed(_, Again::Goal) => Some(message!("after-goal")),
            OutOfTurn::Owed(_, Again::Six) => Some(message!("after-six")),
            OutOfTurn::TurnEnded | OutOfTurn::NotDue => match last.made {
                _ if self.scene.state.has_finished(last.seat) => Some(message!("after-finish")),
                _ if reason == OutOfTurn::NotDue => None,
                _ if last.die == Some(Die::SIX) => Some(message!("after-six")),
                None => Some(message!("after-pass")),
                Some(made) if made.captures() => Some(message!("after-capture")),
                Some(made) => (made.to >= self.scene.state.board().goal()).then_some(message!("after-goal")),
            },
        };
        if let OutOfTurn::Owed(_, Again::Six) = reason {
            self.played = &self.played[..self.played.len() - 1];
            self.count_sixes(last.seat, last.turn);
        }
        let first_round =
            self.played.chunk_by(|one, other| one.seat == other.seat).nth(self.scene.state.players().len());
        self.detail(first_round.is_none().then_some(message!("in-first-round")));
        let at_fault = if reason == OutOfTurn::NotDue { self.scene.state.due().single() } else { Some(last.seat) };
        self.detail(at_fault.map(|who| message!("with-player", who)));
    }

    /// What is special about all of these moves.
    fn kind_of(&self, moves: &[PawnMove]) -> Option<Message> {
        let RollScene { ref state, seat, die, .. } = *self.scene;
        let kind = |made: &PawnMove| {
            if !state.opponents_on(seat, made.to).is_empty() {
                Some(message!("onto-opponent"))
            } else if made.to != state.board().last() && state.position().has_pawn_on(seat, made.to) {
                Some(message!("onto-own"))
            } else {
                kind_of_route(state, seat, made.from, die?)
            }
        };
        kind(moves.first()?).filter(|first| moves.iter().all(|made| kind(made).as_ref() == Some(first)))
    }

    /// At a pass or a list of moves that leaves these out.
    fn at_moves_left_out(&mut self, moves: &[PawnMove]) {
        self.detail(self.kind_of(moves));
        self.detail_player_and_die();
    }

    /// The log may have sent back the very pawns that could move. Otherwise it leaves their moves out.
    fn at_pass(&mut self) {
        let RollScene { ref state, seat, die, ref legal, .. } = *self.scene;
        let later = || (self.index + 1..self.script.len()).take(LOOKAHEAD).filter(|&at| self.script.roll(at).is_some());
        let enters_next = |made: &PawnMove| {
            let next_from = |at| match self.script.roll(at)?.action {
                Action::Move(claim) if claim.pawn == Some(made.pawn.number()) => Some(claim.from),
                _ => None,
            };
            let from = later().filter(|&at| self.script.seat(at) == Some(seat)).find_map(next_from);
            made.from != Step::YARD && from == Some(Some(Mover::On(Place::Yard)))
        };
        let is_sent_back = self.kind_of(legal).is_none() && legal.iter().all(enters_next);
        if die == Some(Die::SIX) && later().next().is_some_and(|at| self.script.seat(at) != Some(seat)) {
            self.count_sixes(seat, state.turn_number());
        } else if let Some(made) = legal.first().filter(|_| is_sent_back) {
            return self.at_pawn(seat, Some(state.board().field(seat, made.from)), Field::Yard);
        }
        self.at_moves_left_out(legal);
    }

    /// A six that is not played, or that ends a turn, may have been taken for a third.
    fn count_sixes(&mut self, seat: Seat, turn: u32) {
        let is_six = |roll: &&PlayedRoll| roll.die == Some(Die::SIX);
        let in_a_row = self.played.iter().rev().take_while(|roll| is_six(roll) && roll.turn == turn).count();
        let has_earlier = self.played.iter().filter(is_six).count() >= 2;
        if self.scene.state.rules().third_six != ThirdSix::Normal && in_a_row < 2 && has_earlier {
            let in_game = self.played.iter().filter(is_six).filter(|roll| roll.seat == seat).count();
            self.finding.note(message!("no-third-six", who = seat, in_a_row = in_a_row + 1, in_game = in_game + 1));
        }
    }

    /// At a capture that is claimed on the step `at`, where none is made.
    fn at_claimed_capture(&mut self, at: Step) {
        let RollScene { ref state, seat, .. } = *self.scene;
        let (board, here) = (state.board(), state.board().field(seat, at));
        let opponents = state.players().iter().filter(|&other| other != seat);
        let pawns = opponents.flat_map(|other| state.position().fields(board, other).map(move |field| (other, field)));
        let near = pawns.filter_map(|(other, field)| Some((near_distance(state, here, field)?, other, field)));
        match near.min_by_key(|&(fields, ..)| fields.abs()) {
            Some((0, ..)) => self.finding.situation = Some(message!("onto-protected")),
            Some((fields, victim, field)) => {
                self.finding.note(message!(
                    "nearest-opponent",
                    who = victim,
                    field = (victim, field),
                    fields = fields.unsigned_abs()
                ));
                self.near_miss(seat, victim, fields);
            }
            None => {}
        }
    }

    /// A pawn of `other` is taken to share a field with one of `seat`, and is this many fields ahead of it.
    fn near_miss(&mut self, seat: Seat, other: Seat, fields: i8) {
        if fields == 0 {
            return self.detail([message!("onto-protected")]);
        }
        let (board, count) = (self.scene.state.board(), fields.unsigned_abs());
        self.finding.note(message!("starts-apart", arm = board.arm(), track = board.track()));
        let shifted = |who: Seat, is_far: bool| message!("start-shifted", who, count, is_far);
        self.detail([message!("fields-apart", count), shifted(seat, fields > 0), shifted(other, fields < 0)]);
    }

    /// At a pawn that the log has on `claimed`. Its `actual` field is known if the log says which pawn it means.
    fn at_pawn(&mut self, seat: Seat, actual: Option<Field>, claimed: Field) {
        let (state, script) = (&self.scene.state, self.script);
        self.detail([message!("with-player", who = seat)]);
        let recent = self.rolls_since_position(seat).iter().rev().filter_map(|roll| Some((roll, roll.made?)));
        let field = |made: PawnMove| state.board().field(made.seat, made.to);
        let span = |roll: &PlayedRoll| {
            let values = script.record.value_spans.get(roll.entries_before)?;
            values.to.or(values.die)
        };
        if claimed == Field::Yard {
            self.finding.situation = Some(message!("pawn-sent-back"));
            let pawns = state.position().fields(state.board(), seat).filter(|&at| actual.is_none_or(|own| own == at));
            let landings = pawns.flat_map(|at| {
                let since_it_came = recent.clone().take_while(move |&(_, made)| (made.seat, field(made)) != (seat, at));
                let others = since_it_came.filter(|(_, made)| made.seat != seat);
                others.filter_map(move |(roll, made)| {
                    Some((near_distance(state, at, field(made))?, span(roll)?, made.seat))
                })
            });
            if let Some((fields, span, by)) = landings.min_by_key(|&(fields, ..)| fields.abs()) {
                self.finding.hints.push(Hint::Related(
                    span,
                    match fields {
                        0 => message!("lands-on-protected", who = by),
                        _ => message!("lands-near", who = by, fields = fields.unsigned_abs()),
                    },
                ));
                self.near_miss(seat, by, fields);
            }
        } else if actual.is_none_or(|actual| actual == Field::Yard)
            && let Some((roll, made)) = recent
                .clone()
                .find(|&(_, made)| field(made) == claimed && (made.seat == seat || !made.captured.of(seat).is_empty()))
            && made.seat != seat
            && let Some(span) = span(roll)
        {
            self.finding.hints.push(Hint::Related(span, message!("captured-here", who = made.seat)));
            self.finding.situation = Some(message!("pawn-not-sent-back"));
            self.detail((state.players().len() > 2).then_some(message!("with-player", who = made.seat)));
        }
    }

    /// The rolls since the log last said where a player's pawns stand.
    fn rolls_since_position(&self, seat: Seat) -> &'a [PlayedRoll] {
        let Script { record, set_up } = self.script;
        let lists_them = |entry: &Entry| match entry {
            Entry::Assertion(at) if let StateClaim::Position { seats, .. } = &record.assertion(*at).claim => {
                seats.iter().any(|listed| set_up.seats.get(listed.player) == Some(seat))
            }
            _ => false,
        };
        let stated = record.entries[..self.index].iter().rposition(lists_them).unwrap_or(0);
        &self.played[self.played.partition_point(|roll| roll.entries_before < stated)..]
    }
}

/// What is special about the route of a pawn on `from`.
fn kind_of_route(state: &GameState, seat: Seat, from: Step, die: Die) -> Option<Message> {
    let (board, route) = (state.board(), state.forward_route(seat, from, die).ok()?);
    if from == Step::YARD {
        Some(message!("on-entering"))
    } else if route.shortcut().is_some() {
        Some(message!("on-shortcut"))
    } else if board.is_home(route.end) && from.count() + die.pips() > board.last().count() {
        Some(if state.rules().overshoot == Overshoot::Bounce {
            message!("on-bounce")
        } else {
            message!("past-last-field")
        })
    } else if board.is_on_track(from) && from.count() + die.pips() > board.lap().count() {
        Some(message!("on-turning-home"))
    } else {
        (route.end == board.last()).then_some(message!("onto-last-field"))
    }
}

/// How many track fields `other` lies ahead of `one`, or if negative behind it, if they are few.
fn near_distance(state: &GameState, one: Field, other: Field) -> Option<i8> {
    let (Field::Track(one), Field::Track(other)) = (one, other) else {
        return None;
    };
    let track = i16::from(state.board().track());
    (-MAX_NEAR_DISTANCE..=MAX_NEAR_DISTANCE)
        .find(|&fields| (i16::from(one) + i16::from(fields) - i16::from(other)) % track == 0)
}
