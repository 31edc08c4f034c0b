//! Writes a record of a few lines that has the same error as a game: its rules, a position, and one or two turns.

use crate::diagnostic::{Breach, Contradiction, Finding, Misplaced, Problem};
use crate::engine::{Field, GameState, Play, Position, Seat, Step, Tries, TurnOrder};
use crate::notation::{self, MarkWord};
use crate::record::{Action, CaptureClaim, MoveClaim, SourceKind};
use crate::referee::options::Options;
use crate::referee::script::{ReplayPoint, ReplayStop, Script};
use crate::referee::set_up::GameSetUp;
use crate::seating::Seating;
use crate::text;

const MAX_LINES: usize = 8;

/// A turn with more rolls than this is not written out.
const MAX_ROLLS: usize = 32;

/// The turn that was played last, or is under way.
pub(in crate::referee) struct LastTurn {
    start: GameState,
    plays: Vec<Play>,
}

impl LastTurn {
    pub fn new(start: &GameState) -> LastTurn {
        LastTurn { start: start.clone(), plays: Vec::new() }
    }

    /// Takes in a play that is made in `state`.
    pub fn add(&mut self, state: &GameState, play: Play) {
        if state.owed_again().is_none() || !state.due().contains(play.seat) || self.plays.len() == MAX_ROLLS {
            self.start.clone_from(state);
            self.plays.clear();
        }
        self.plays.push(play);
    }

    /// Takes in the rolls from `since` up to the entry `until`.
    pub fn replay(&mut self, script: Script<'_>, since: &ReplayPoint, until: usize) {
        script.run_watched(&mut since.clone(), until, |before, _, play| self.add(&before.state, play));
    }
}

/// The reproduction of a finding at `at`. Each text is judged, and the first that has the finding's error is taken.
pub(in crate::referee) fn of(
    script: Script<'_>,
    text: &str,
    finding: &Finding,
    at: &ReplayPoint,
    last_turn: &LastTurn,
) -> Option<String> {
    let (state, seat) = (&at.state, finding.scene.as_ref()?.seat);
    let is_about_turn = matches!(finding.problem, Problem::Roll(Breach::Turn(_)));
    let last_roller = last_turn.plays.first().filter(|_| is_about_turn).map(|play| play.seat);
    let writer = Writer::new(script, last_roller.unwrap_or(seat));
    let last_lines = match &finding.problem {
        Problem::Roll(_) => writer.roll_lines(text, at.next, seat)?,
        Problem::Contradicted(Contradiction::Position(wrong)) => vec![writer.checkpoint(state, wrong)?],
        _ => return None,
    };
    let by_itself = writer.beginning(state);
    let after_last_turn = writer.beginning(&last_turn.start) + &writer.turn(last_turn);
    let after_opening = format!("{by_itself}{}", writer.opening(state));
    let beginnings = match state.owed_again() {
        Some(_) => [after_last_turn, by_itself, after_opening],
        None => [by_itself, after_last_turn, after_opening],
    };
    let mut texts = beginnings.iter().flat_map(|head| last_lines.iter().map(move |last| format!("{head}{last}\n")));
    texts.find(|text| text.lines().count() <= MAX_LINES && has_error(text, finding, &writer.position(state.position())))
}

/// Whether a record's first error is that of `finding`, at its last entry and in this position.
fn has_error(text: &str, finding: &Finding, position: &Position) -> bool {
    let (record, mut findings) = (notation::read_record(text), Vec::new());
    let set_up = GameSetUp::set_up(&record, &Options::default(), &mut findings);
    if !record.faults().is_empty() || !findings.is_empty() || !set_up.is_playable() {
        return false;
    }
    let script = Script { record: &record, set_up: &set_up };
    let stop = script.advanced(&script.start(), script.len());
    let is_same = match (script.judge(&stop.state, stop.next), &finding.problem) {
        (Err(ReplayStop::Refused(_, breach)), Problem::Roll(own)) => breach.code() == own.code(),
        (Err(ReplayStop::Contradicted), Problem::Contradicted(_)) => true,
        _ => false,
    };
    is_same && stop.next + 1 == script.len() && stop.state.position() == position
}

/// Writes the lines of a reproduction. For a log that counts from each player's own start, it turns the board so that
/// the player at fault has the first seat, whose fields are counted so too.
struct Writer<'a> {
    script: Script<'a>,
    /// The seat that becomes the first.
    first: Seat,
    /// The turned seats, without the players' names.
    seating: Seating,
}

impl<'a> Writer<'a> {
    fn new(script: Script<'a>, at_fault: Seat) -> Writer<'a> {
        let (start, board) = (&script.set_up.start, script.set_up.start.board());
        let counts_steps = script.record.field_names.as_ref().is_some_and(|names| {
            let start_of = |seat| names.name(board, seat, board.field(seat, Step::START));
            start_of(Seat::RED) == start_of(Seat::BLUE)
        });
        let first = if counts_steps && start.rules().order == TurnOrder::CLOCKWISE { at_fault } else { Seat::RED };
        let mut labels = script.set_up.seating.labels();
        labels.rotate_left(first.index());
        let mut seating = Seating::new(board);
        seating.relabel(labels);
        Writer { script, first, seating }
    }

    fn seat(&self, seat: Seat) -> Seat {
        let count = self.seating.seats().len();
        Seat::new((seat.index() + count - self.first.index()) % count).unwrap_or(seat)
    }

    fn label(&self, seat: Seat) -> &str {
        self.script.set_up.seating.label(seat)
    }

    fn position(&self, position: &Position) -> Position {
        let start = &self.script.set_up.start;
        let mut turned = Position::initial(start.rules(), start.players().iter().map(|seat| self.seat(seat)).collect());
        for seat in start.players().iter() {
            for (pawn, step) in position.pawns(seat) {
                turned.put(self.seat(seat), pawn, step);
            }
        }
        turned
    }

    fn listed(&self, state: &GameState, position: &Position) -> String {
        let seats: Vec<Seat> = state.listing_order().into_iter().map(|seat| self.seat(seat)).collect();
        notation::listed_position(state.board(), &self.position(position), &seats, |seat| self.seating.label(seat))
    }

    /// The lines that lead to `state`, at the start of a turn.
    fn beginning(&self, state: &GameState) -> String {
        let mut lines = vec![notation::tag_text("Rules", &state.rules().to_string())];
        // A seat tag for each name would take too many lines.
        let named =
            |seat| Some(format!("{} = {}", self.label(seat), text::abridged(self.script.set_up.seating.name(seat)?)));
        let names: Vec<String> = state.players().iter().filter_map(named).collect();
        if self.script.record.is_from_a_program && !names.is_empty() {
            lines[0] += &format!(" # {}", text::printable(&names.join(", ")));
        }
        if !self.seating.has_default_labels() {
            lines.push(notation::tag_text("Seats", &self.seating.labels().join(" ")));
        }
        let (now, earlier) = (state.position(), earlier_position(state));
        lines.push(notation::tag_text("Position", &self.listed(state, &earlier)));
        if earlier != *now {
            lines.extend([MarkWord::Gap.english().to_owned(), format!("Position: {}", self.listed(state, now))]);
        }
        let leavers = state.players().iter().filter(|&seat| state.has_left(seat));
        let leaving = leavers.map(|seat| format!("{}: {}", self.label(seat), MarkWord::Left.english()));
        lines.extend(leaving.reduce(|line, next| format!("{line}  {next}")));
        lines.join("\n") + "\n"
    }

    /// An opening that is won by the players who are due.
    fn opening(&self, state: &GameState) -> String {
        let throw = |seat| format!("{} {}", self.label(seat), if state.due().contains(seat) { 12 } else { 2 });
        format!("Opening: {}\n", state.players().iter().map(throw).collect::<Vec<_>>().join(", "))
    }

    fn turn(&self, turn: &LastTurn) -> String {
        let Some(first) = turn.plays.first() else {
            return String::new();
        };
        let (mut state, mut line) = (turn.start.clone(), format!("{}:", self.label(first.seat)));
        state.hand_turn_to(first.seat);
        for &play in &turn.plays {
            let mut turned = Play { seat: self.seat(play.seat), ..play };
            if let Some(made) = &mut turned.made {
                made.seat = turned.seat;
            }
            line += &format!(" {}", notation::long_style(state.board(), &self.position(state.position()), turned));
            let way = |play: Play| play.made.map(|made| (made.from, made.to, made.captures()));
            if play.die.is_some_and(|die| state.legal_plays(play.seat, die).all(|legal| way(legal) != way(play))) {
                line += &format!(" {}", MarkWord::Stood.english());
            }
            state.play_in_any_turn(play);
        }
        line + "\n"
    }

    /// The ways to write the roll `index` as a turn. A record names a pawn by its field or by its number, not by both.
    fn roll_lines(&self, text: &str, index: usize, seat: Seat) -> Option<Vec<String>> {
        let (roll, start) = (self.script.roll(index)?, &self.script.set_up.start);
        let turn = |roll: &str| format!("{}: {roll}", self.label(seat));
        if self.script.record.origin == SourceKind::Notation {
            return Some(vec![turn(roll.span.of(text))]);
        }
        let actions = match roll.action {
            Action::Move(mut claim) => {
                if claim.to.is_some() && claim.capture == CaptureClaim::Unstated {
                    claim.capture = CaptureClaim::CapturesNothing;
                } else if claim.to.is_none() && claim.capture == CaptureClaim::CapturesNothing {
                    claim.capture = CaptureClaim::Unstated;
                }
                let by_field = (claim.from.is_some() || claim.pawn.is_none()).then_some(None);
                let numbers = claim.pawn.into_iter().chain(start.rules().pawns().map(|pawn| pawn.number()));
                let pawns = by_field.into_iter().chain(numbers.map(Some));
                pawns.map(|pawn| Action::Move(MoveClaim { pawn, ..claim })).collect()
            }
            Action::Stay(_) => vec![Action::Pass],
            action => vec![action],
        };
        let spelt = |action| turn(&notation::as_claimed(":", roll.pips, action, start.board(), self.seat(seat)));
        Some(actions.into_iter().map(spelt).collect())
    }

    /// A checkpoint that has these pawns where they are claimed to be.
    fn checkpoint(&self, state: &GameState, wrong: &[Misplaced]) -> Option<String> {
        let mut claimed = *state.position();
        for pawn in wrong {
            claimed.put(pawn.seat, pawn.pawn, state.board().step(pawn.seat, pawn.claimed)?);
        }
        Some(format!("Position: {}", self.listed(state, &claimed)))
    }
}

/// A position does not show that a player has captured or entered before. Where the rules ask for that, this one does,
/// with a pawn of that player in the home or on the start.
fn earlier_position(state: &GameState) -> Position {
    let (rules, board, mut position) = (state.rules(), state.board(), *state.position());
    let afresh = GameState::from_position(rules, state.players(), position, &[]);
    for seat in state.players().iter() {
        let has_used_tries = rules.tries == Tries::FirstEntry && state.has_entered(seat) && !afresh.has_entered(seat);
        if afresh.needs_capture(seat) && !state.needs_capture(seat) {
            position.place(rules, seat, &[Field::Home(1)]).ok();
        } else if has_used_tries {
            position.place(rules, seat, &[board.field(seat, Step::START)]).ok();
        }
    }
    position
}
