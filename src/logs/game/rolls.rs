//! Reads the values of a logged roll, given how the log counts.

use std::sync::LazyLock;

use super::logged::LoggedRoll;
use super::players::Players;
use crate::engine::{PerSeat, Seat};
use crate::logs::part::Cue;
use crate::logs::profile::dialect::{Dialect, PawnIds};
use crate::logs::value::{self, Escapes};
use crate::logs::word_cache::WordCache;
use crate::record::{
    Action, CaptureClaim, LogFault, Mention, MoveClaim, Mover, Place, ReadFault, Record, RollClaim, ValueSpans,
};
use crate::span::Span;

/// Adds a roll that stands for text which is reported as unreadable.
pub(crate) fn push_unreadable(record: &mut Record, span: Span, player: Mention, pips: Option<u8>) {
    record.push_logged_roll(RollClaim { span, player, pips, action: Action::Unreadable }, &ValueSpans::default());
}

/// Reports text that cannot be read, and adds a roll in its place.
pub(crate) fn refuse(record: &mut Record, span: Span, fault: LogFault) {
    record.report(span, ReadFault::Log(fault));
    push_unreadable(record, span, Mention::default(), None);
}

/// Reports a value that cannot be read, and adds a roll in the place of the one at `span` that has it.
#[cold]
pub(crate) fn push_faulty(
    record: &mut Record,
    span: Span,
    player: Mention,
    pips: Option<u8>,
    (value, fault): ValueFault,
) {
    // The contract's check reports a missing column, with the nearest that there is.
    if !matches!(fault, LogFault::MissingColumn(_)) {
        record.report(value, ReadFault::Log(fault));
    }
    push_unreadable(record, span, player, pips);
}

pub(crate) struct RollReader<'a> {
    dialect: &'a Dialect,
    text: &'a str,
    escapes: Escapes,
    pawns: i64,
    /// Where pawns are numbered through all the seats, how many runs of numbers come before each seat's.
    runs: PerSeat<i64>,
    /// The most fields that a number was below the first seat's start.
    pub wrapped: u8,
    places: WordCache<Option<Place>>,
}

pub(crate) type ValueFault = (Span, LogFault);

impl<'a> RollReader<'a> {
    /// A reader for pawns and fields as a record has them.
    pub fn for_export(text: &'a str, escapes: Escapes) -> RollReader<'a> {
        static DIALECT: LazyLock<Dialect> = LazyLock::new(Dialect::default);
        let (runs, places) = Default::default();
        RollReader { dialect: &DIALECT, text, escapes, pawns: 0, runs, wrapped: 0, places }
    }

    pub(super) fn new(
        dialect: &'a Dialect,
        text: &'a str,
        escapes: Escapes,
        pawns: u8,
        rolls: &[LoggedRoll],
        players: &Players<'_>,
    ) -> RollReader<'a> {
        let mut reader = RollReader { dialect, pawns: pawns.into(), ..RollReader::for_export(text, escapes) };
        if dialect.pawn_ids == PawnIds::All {
            reader.find_runs(rolls, players);
        }
        reader
    }

    /// Gives each seat the run that most of its moves use, since programs differ on whether empty seats have one.
    fn find_runs(&mut self, rolls: &[LoggedRoll], players: &Players<'_>) {
        let mut uses: PerSeat<[u32; Seat::MAX]> = PerSeat::default();
        for roll in rolls {
            let index = roll.values.pawn.and_then(|span| self.dialect.pawn_index(span.of(self.text)));
            if let Some((seat, index)) = players.seat(roll.player).zip(index)
                && let Some(count) = uses[seat].get_mut((index / self.pawns) as usize)
            {
                *count += 1;
            }
        }
        let most_used = |seat: Seat| (0..Seat::MAX).max_by_key(|&run| (uses[seat][run], run == seat.index()));
        self.runs = PerSeat::from_fn(|seat| most_used(seat).unwrap_or_default() as i64);
    }

    #[inline(always)]
    pub fn push(&mut self, roll: &LoggedRoll, player: Mention, seat: Option<Seat>, record: &mut Record) {
        let pips = match self.pips(roll) {
            Ok(pips) => pips,
            Err(fault) => return push_faulty(record, roll.span, player, None, fault),
        };
        match self.action(roll, pips, seat) {
            Ok(action) => record.push_logged_roll(RollClaim { span: roll.span, player, pips, action }, &roll.values),
            Err(fault) => push_faulty(record, roll.span, player, pips, fault),
        }
    }

    #[inline(always)]
    fn pips(&self, roll: &LoggedRoll) -> Result<Option<u8>, ValueFault> {
        if let Some(fault) = roll.fault {
            return Err(fault);
        }
        let span = roll.values.die.ok_or((roll.span, LogFault::Roll))?;
        if let [digit @ b'0'..=b'9'] = span.bytes(self.text) {
            return Ok(Some(digit - b'0'));
        }
        let written = span.of(self.text);
        match self.dialect.pips(written) {
            Some(number) => Ok(Some(value::clamped(number))),
            None if written == "-" || written == "null" => Ok(None),
            None => Err((span, LogFault::Roll)),
        }
    }

    #[inline(always)]
    fn action(&mut self, roll: &LoggedRoll, pips: Option<u8>, seat: Option<Seat>) -> Result<Action, ValueFault> {
        let ValueSpans { die, pawn, from, to, capture } = roll.values;
        let habits = self.dialect.habits;
        let claim = self.move_claim(roll, seat);
        let may_stay = !matches!(claim, Ok(MoveClaim { from, to, .. }) if from != to.map(Mover::On));
        let stays = may_stay && from.zip(to).is_some_and(|(from, to)| value::is_same_at(self.text, from, to));
        let is_bare = pawn.is_none() && from.is_none() && to.is_none() && roll.cue.is_none();
        let claim = match claim {
            // A program that moves nothing may name any pawn, and the same number twice, but not a word of no meaning.
            Err((span, fault))
                if stays && (fault != LogFault::Field || value::whole_number(span.of(self.text)).is_some()) =>
            {
                None
            }
            _ if roll.cue == Some(Cue::Passes) => None,
            claim => Some(claim?),
        };
        let stays_in_yard = |claim: &MoveClaim| {
            claim.to == Some(Place::Yard) && matches!(claim.from, None | Some(Mover::On(Place::Yard)))
        };
        let is_omitted = is_bare && habits.omits_moves && pips.is_some();
        match claim {
            Some(claim) if is_omitted => Ok(Action::Move(claim)),
            // A roll that was not noted moves nothing.
            Some(claim) if !(is_bare || stays || stays_in_yard(&claim)) => match pips {
                None => Err((die.unwrap_or(roll.span), LogFault::Roll)),
                Some(_) if habits.asks_for_pawn && claim.from.is_none() && claim.to.is_none() => {
                    Ok(Action::Stay(claim))
                }
                Some(_) => Ok(Action::Move(claim)),
            },
            _ if roll.capture == CaptureClaim::Captures => {
                Err((capture.unwrap_or(roll.span), LogFault::CaptureWithoutMove))
            }
            Some(claim) if claim.to.is_some_and(|to| to.is_open() || matches!(to, Place::Home(_) | Place::Step(_))) => {
                Ok(Action::Stay(claim))
            }
            _ => Ok(Action::Pass),
        }
    }

    #[inline(always)]
    pub fn move_claim(&mut self, roll: &LoggedRoll, seat: Option<Seat>) -> Result<MoveClaim, ValueFault> {
        let from = roll.values.from.map(|span| self.place(span, seat)).transpose()?;
        let to = roll.values.to.map(|span| self.place(span, seat)).transpose()?;
        let is_unlogged = roll.capture == CaptureClaim::Unstated && self.dialect.habits.logs_captures;
        Ok(MoveClaim {
            pawn: roll.values.pawn.map(|span| self.pawn(span, seat)).transpose()?,
            from: from.or((roll.cue == Some(Cue::Enters)).then_some(Place::Yard)).map(Mover::On),
            to: to.or((roll.cue == Some(Cue::Finishes)).then_some(Place::Goal)),
            capture: if is_unlogged { CaptureClaim::CapturesNothing } else { roll.capture },
        })
    }

    pub fn pawn(&self, span: Span, seat: Option<Seat>) -> Result<u8, ValueFault> {
        let index = self.dialect.pawn_index(span.of(self.text)).ok_or((span, LogFault::Pawn))?;
        match (self.dialect.pawn_ids, seat) {
            (PawnIds::Own, _) => Ok(value::clamped(index + 1)),
            (PawnIds::All, Some(seat)) if index / self.pawns != self.runs[seat] => Err((span, LogFault::ForeignPawn)),
            (PawnIds::All, _) => Ok(value::clamped(index % self.pawns + 1)),
        }
    }

    #[inline(always)]
    pub fn place(&mut self, span: Span, seat: Option<Seat>) -> Result<Place, ValueFault> {
        let fields = &self.dialect.fields;
        let look_up = || {
            let place = fields.place(span.of(self.text), self.escapes, seat);
            if let Some(Place::BeforeFirst(count)) = place {
                self.wrapped = self.wrapped.max(count);
            }
            place
        };
        self.places.get(self.text, span, fields.home_index(seat) as u8, look_up).ok_or((span, LogFault::Field))
    }
}
