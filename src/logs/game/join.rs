//! Joins a game's events into rolls, each with its move.

use std::borrow::Cow;
use std::cell::OnceCell;

use super::habits;
use super::logged::{LoggedGame, LoggedRoll, LoggedStatement, Motion};
use super::repeats::RepeatedDice;
use crate::logs::event::Event;
use crate::logs::part::{Menu, Part, Statement};
use crate::logs::profile::dialect::Dialect;
use crate::logs::value::{self, Escapes, capture_claim};
use crate::logs::words::CAPTURE_STEMS;
use crate::record::{CaptureClaim, LogFault, ValueSpans};
use crate::span::Span;

/// Replaces `game` with what `events` tell of. A game in which no roll is found is empty.
pub(crate) fn join(text: &str, events: &[Event], dialect: &Dialect, escapes: Escapes, game: &mut LoggedGame) {
    game.rolls.clear();
    game.statements.clear();
    if !events.iter().any(|event| event.has(Part::Roll) || event.fault.is_some()) {
        return;
    }
    let mut events = Cow::Borrowed(events);
    habits::rewrite_events(&mut events, text, dialect.habits);
    let (named, roll_kind, move_kind, repeats, rolls_to_yard, returns) = Default::default();
    let mut joiner = Joiner {
        text,
        dialect,
        escapes,
        events: &events,
        game,
        named,
        roll_kind,
        move_kind,
        repeats,
        rolls_to_yard,
        returns,
    };
    events.iter().for_each(|event| joiner.take(event));
    joiner.take_lone_returns_for_moves();
    habits::rewrite_rolls(game, text, dialect.habits);
    game.statements.sort_by_cached_key(|stated| (stated.rolls_before as u32, stated.statement.order()));
}

struct Joiner<'a> {
    text: &'a str,
    dialect: &'a Dialect,
    escapes: Escapes,
    events: &'a [Event],
    game: &'a mut LoggedGame,
    /// The player last named.
    named: Option<Span>,
    /// The kinds of the events that gave the last roll and its move.
    roll_kind: Option<Span>,
    move_kind: Option<Span>,
    /// Most logs never need it.
    repeats: OnceCell<RepeatedDice<'a>>,
    rolls_to_yard: OnceCell<bool>,
    /// The ways to the yard that no move came before, each with the index of its roll.
    returns: Vec<(usize, Motion)>,
}

impl Joiner<'_> {
    fn take(&mut self, event: &Event) {
        if let Some(fault) = event.fault {
            return self.refuse(event.span, None, (event.span, fault));
        } else if let Some(statement) = event.statement {
            return self.state(statement, event);
        }
        let (motion, player, capture) = (self.motion(event), event.get(Part::Player), event.get(Part::Capture));
        if let Some(yard) = self.return_to_yard(event, motion) {
            let last = self.game.rolls.len() - 1;
            if !self.game.rolls[last].motion().is_given() && !self.differ(player, self.game.rolls[last].player) {
                self.returns.push((last, motion));
            }
            return self.note_capture(yard, CaptureClaim::Captures);
        }
        if event.has(Part::Roll) && !self.repeats_last_roll(event, motion) {
            self.begin_roll(event, motion);
        } else if motion.is_given() {
            self.add_move(event, motion);
        } else {
            self.named = player.or(self.named);
        }
        if let Some(capture) = capture {
            self.note_capture(capture, capture_claim(capture.of(self.text)));
        }
        if event.cue.is_some()
            && let Some(last) = self.game.rolls.last_mut()
        {
            last.cue = event.cue;
            last.extend_over(event.span);
        }
    }

    fn begin_roll(&mut self, event: &Event, Motion { pawn, from, to }: Motion) {
        let inherited = if self.dialect.habits.player_follows { None } else { self.named };
        let player = event.get(Part::Player).or(inherited);
        self.named = player;
        self.roll_kind = event.get(Part::Kind);
        self.move_kind = event.get(Part::Kind);
        let values = ValueSpans { die: event.get(Part::Roll), pawn, from, to, capture: None };
        self.game.rolls.push(LoggedRoll { span: event.span, player, values, ..LoggedRoll::default() });
    }

    fn state(&mut self, statement: Statement, event: &Event) {
        let is_before = matches!(statement, Statement::PositionBefore | Statement::LegalMoves);
        let rolls_before = self.game.rolls.len().saturating_sub(is_before.into());
        let (owner, row) = (event.get(Part::Player), event.get(Part::Kind));
        self.game.statements.push(LoggedStatement { statement, value: event.span, owner, row, rolls_before });
    }

    /// A board that is shown between a roll and its move is the one before the roll.
    fn put_positions_before_the_move(&mut self) {
        let rolls = self.game.rolls.len();
        for stated in self.game.statements.iter_mut().rev().take_while(|stated| stated.rolls_before + 1 >= rolls) {
            if stated.statement == Statement::Position && stated.rolls_before == rolls {
                stated.statement = Statement::PositionBefore;
                stated.rolls_before -= 1;
            }
        }
    }

    #[inline(always)]
    fn motion(&self, event: &Event) -> Motion {
        let pawn = event.get(Part::Pawn).filter(|pawn| !self.dialect.is_no_pawn(pawn.of(self.text)));
        Motion { pawn, from: self.field(event, Part::From), to: self.field(event, Part::To) }
    }

    /// A word for nothing is a field only if the yard is called so.
    #[inline(always)]
    fn field(&self, event: &Event, part: Part) -> Option<Span> {
        let field = event.get(part)?;
        let has_named_yard = !self.dialect.fields.yard.is_empty();
        (!value::is_nothing(field.bytes(self.text)) || (has_named_yard && self.is_yard(field))).then_some(field)
    }

    fn is_yard(&self, field: Span) -> bool {
        self.dialect.fields.is_yard(field.of(self.text), self.escapes)
    }

    /// The yard, if the event tells of a captured pawn's way there.
    fn return_to_yard(&self, event: &Event, motion: Motion) -> Option<Span> {
        let (last, to) = (self.game.rolls.last()?, motion.to?);
        let is_about_last_roll = match (motion.from, event.get(Part::Roll)) {
            (Some(_), die) => die.is_none() || self.is_same(die, last.values.die),
            (None, Some(_)) => false,
            (None, None) => self.differ(event.get(Part::Player), last.player) || last.motion().is_given(),
        };
        let is_a_roll = || event.has(Part::Roll) && self.has_rolls_to_yard();
        (is_about_last_roll && self.leads_to_yard(motion) && !is_a_roll()).then_some(to)
    }

    /// Where a roll has no other move, a way to the yard is that of its own pawn, which was repelled.
    fn take_lone_returns_for_moves(&mut self) {
        for &(index, Motion { pawn, from, to }) in self.returns.iter().filter(|_| !self.dialect.habits.omits_moves) {
            let roll = &mut self.game.rolls[index];
            if !roll.motion().is_given() && roll.cue.is_none() {
                roll.values = ValueSpans { pawn, from, to, capture: None, ..roll.values };
                roll.capture = CaptureClaim::Unstated;
            }
        }
    }

    fn leads_to_yard(&self, motion: Motion) -> bool {
        motion.to.is_some_and(|to| self.is_yard(to)) && !motion.from.is_some_and(|from| self.is_yard(from))
    }

    /// Whether some move to the yard has a die of its own, as that of a pawn which is repelled. A victim's never has.
    fn has_rolls_to_yard(&self) -> bool {
        *self.rolls_to_yard.get_or_init(|| {
            let rolls = self.events.iter().filter(|event| event.has(Part::Roll));
            rolls.clone().zip(rolls.skip(1)).any(|(last, event)| {
                !self.is_same(event.get(Part::Roll), last.get(Part::Roll)) && self.leads_to_yard(self.motion(event))
            })
        })
    }

    /// Whether an event's die only repeats that of the last roll.
    fn repeats_last_roll(&self, event: &Event, motion: Motion) -> bool {
        let (Some(last), kind) = (self.game.rolls.last(), event.get(Part::Kind)) else { return false };
        let is_first_move =
            !last.motion().is_given() && last.cue.is_none() && (motion.is_given() || event.cue.is_some());
        if !(is_first_move || self.differ(kind, self.roll_kind))
            || !self.is_same(event.get(Part::Roll), last.values.die)
            || self.differ(event.get(Part::Player), last.player)
        {
            return false;
        }
        let is_move = |event: &Event| self.motion(event).is_given();
        let repeats = self.repeats.get_or_init(|| RepeatedDice::new(self.text, self.events, is_move));
        (self.dialect.habits.moves_repeat_rolls || repeats.has_separate_rolls)
            && (motion.is_given() || !kind.is_some_and(|kind| repeats.is_roll_kind(kind)))
    }

    fn add_move(&mut self, event: &Event, motion: Motion) {
        let (player, kind) = (event.get(Part::Player), event.get(Part::Kind));
        let Some(mut last) = self.game.rolls.last().copied().filter(|last| last.values.die.is_some()) else {
            // After text that could not be read, the roll was probably in it.
            if self.game.rolls.is_empty() {
                self.refuse(event.span, player.or(self.named), (event.span, LogFault::MoveWithoutRoll));
            }
            return;
        };
        let mut known = last.motion();
        if let Some(other) = player
            && self.differ(player, last.player)
        {
            if motion.has_both_fields() || !self.is_capture(kind) {
                self.refuse(event.span, player, (other, LogFault::MoveOfAnother));
            }
            return;
        }
        if !known.is_given() {
            self.put_positions_before_the_move();
        }
        let is_asked_again = self.dialect.habits.asks_for_pawn && known.from.or(known.to).is_none();
        // The pawn may be named when it is chosen, and again with its move.
        let adds_fields = known.count() == 1 && motion.count() > 1 && self.is_same(known.pawn, motion.pawn);
        if event.menu == Some(Menu::Answer) || adds_fields {
            known = Motion::default();
        } else if motion.overlaps(known) && !is_asked_again {
            // An event of another kind, such as a choice or a capture, may name a pawn too.
            if !self.differ(kind, self.move_kind) || (motion.has_both_fields() && known.has_both_fields()) {
                return self.refuse(event.span, player.or(self.named), (event.span, LogFault::SecondMove));
            } else if motion.count() <= known.count() && !self.is_capture(self.move_kind) {
                return;
            }
            known = Motion::default();
        } else if known.is_given() && self.differ(kind, self.move_kind) && self.is_capture(kind) {
            return;
        }
        last.values.pawn = motion.pawn.or(known.pawn);
        last.values.from = motion.from.or(known.from);
        last.values.to = motion.to.or(known.to);
        last.extend_over(event.span);
        last.player = last.player.or(player);
        self.named = player.or(self.named);
        self.move_kind = kind;
        self.game.rolls.pop();
        self.game.rolls.push(last);
    }

    fn note_capture(&mut self, value: Span, claim: CaptureClaim) {
        if let Some(last) = self.game.rolls.last_mut().filter(|last| last.capture != CaptureClaim::Captures) {
            last.values.capture = Some(value);
            last.capture = claim;
        }
    }

    fn refuse(&mut self, span: Span, player: Option<Span>, fault: (Span, LogFault)) {
        self.game.rolls.push(LoggedRoll { span, player, fault: Some(fault), ..LoggedRoll::default() });
    }

    fn is_capture(&self, kind: Option<Span>) -> bool {
        kind.is_some_and(|kind| CAPTURE_STEMS.occur_in(kind.of(self.text)))
    }

    #[inline(always)]
    fn is_same(&self, one: Option<Span>, other: Option<Span>) -> bool {
        one.zip(other).is_some_and(|(one, other)| value::is_same_at(self.text, one, other))
    }

    fn differ(&self, one: Option<Span>, other: Option<Span>) -> bool {
        one.is_some() && other.is_some() && !self.is_same(one, other)
    }
}
