//! Gives the players of a log their seats.

use std::borrow::Cow;
use std::cell::OnceCell;

use arrayvec::ArrayVec;

use super::logged::LoggedRoll;
use crate::engine::{Board, PerSeat, Seat, SeatSet};
use crate::language;
use crate::logs::profile::dialect::{Dialect, player_number, seat_labels, seat_number};
use crate::logs::profile::fields::Numbering;
use crate::logs::value::{self, Escapes, LoggedName};
use crate::logs::word_cache::WordCache;
use crate::record::{Mention, Place, PlayerClaim, Record, Spelling};
use crate::seating::{self, Seating};
use crate::span::Span;
use crate::text;

/// More ways than this to write one game's players are left to the referee.
const MAX_SPELLINGS: usize = 24;

struct Player<'a> {
    written: &'a str,
    name: Cow<'a, str>,
    seat: Option<Seat>,
}

/// Those who roll in one game.
pub(super) struct Players<'a> {
    text: &'a str,
    known: ArrayVec<Player<'a>, MAX_SPELLINGS>,
    /// Which of them makes each roll that has a die.
    rollers: Vec<Option<u8>>,
    seating: Seating,
    dialect: &'a Dialect,
    escapes: Escapes,
    called: WordCache<Option<Seat>>,
    /// What the record knows each seat as, from its first mention on.
    spellings: PerSeat<OnceCell<Spelling>>,
    /// The seats and the players, in the order in which a position without names lists them.
    listings: OnceCell<[Vec<Seat>; 2]>,
}

impl<'a> Players<'a> {
    /// `listed` are the players that the game names before its rolls.
    pub fn new(
        text: &'a str,
        rolls: &[LoggedRoll],
        listed: &[Span],
        dialect: &'a Dialect,
        board: Board,
        escapes: Escapes,
    ) -> Players<'a> {
        let mut seating = Seating::new(board);
        seating.relabel(seat_labels(&dialect.seats).iter().map(String::as_str));
        let (known, rollers, called, spellings, listings) = Default::default();
        let mut players = Players { text, known, rollers, seating, dialect, escapes, called, spellings, listings };
        players.rollers = rolls.iter().map(|roll| players.add(roll.values.die.and(roll.player)?)).collect();
        for &name in listed {
            players.add(name);
        }
        let is_a_name = |player: &Player<'_>| {
            player.seat.is_none()
                && seat_number(&player.name).is_none()
                && language::colour_named(&player.name).is_none()
        };
        if dialect.seats.is_empty()
            && players.known.len() <= players.seating.seats().len()
            && players.known.iter().all(is_a_name)
        {
            players.seat_by_play(rolls, dialect, board, escapes);
        } else if dialect.habits.spreads_players {
            players.spread();
        }
        players
    }

    /// The index of a player, who is new unless a known one is written so.
    #[inline(always)]
    fn add(&mut self, span: Span) -> Option<u8> {
        self.find(span).or_else(|| self.add_new(span)).map(|index| index as u8)
    }

    #[cold]
    fn add_new(&mut self, span: Span) -> Option<usize> {
        let name = self.dialect.unaliased(self.escapes.undo(span.of(self.text)));
        let seat = self.seat_named(&name, self.dialect);
        self.known.try_push(Player { written: span.of(self.text), name, seat }).ok().map(|()| self.known.len() - 1)
    }

    #[inline(always)]
    fn find(&self, span: Span) -> Option<usize> {
        let written = span.bytes(self.text);
        self.known.iter().position(|player| value::is_same_text(player.written.as_bytes(), written))
    }

    /// What only a log can call a player comes first: a name in the profile's list, or a number.
    fn seat_named(&self, name: &str, dialect: &Dialect) -> Option<Seat> {
        let listed = dialect.seats.iter().position(|seat| seat.is(name, value::whole_number(name)));
        let by_number = || {
            let lists_numbers = dialect.seats.iter().any(|seat| player_number(&seat.to_string()).is_some());
            if lists_numbers { None } else { usize::try_from(player_number(name)? - dialect.first_seat).ok() }
        };
        match listed.or_else(by_number) {
            Some(index) => Seat::new(index).filter(|&seat| self.seating.seats().contains(seat)),
            None => self.seating.seats_called(name, self.seating.seats()).single(),
        }
    }

    /// Seats players who have only names: where their pawns start, or else evenly, in the order of their turns.
    fn seat_by_play(&mut self, rolls: &[LoggedRoll], dialect: &Dialect, board: Board, escapes: Escapes) {
        let first_field = |player: &Player<'_>| {
            let own = rolls.iter().filter(|roll| roll.player.is_some_and(|span| span.of(self.text) == player.written));
            let mut fields = own.flat_map(|roll| [roll.values.from, roll.values.to]).flatten();
            fields.find_map(|span| match dialect.fields.place(span.of(self.text), escapes, None)? {
                Place::Track(number) => Some(number),
                _ => None,
            })
        };
        let is_on_board = dialect.fields.numbering == Numbering::Board;
        let fields: Vec<_> =
            self.known.iter().map(|player| if is_on_board { first_field(player) } else { None }).collect();
        self.known
            .iter_mut()
            .zip(seating::likely_seats(board, &fields))
            .for_each(|(player, seat)| player.seat = Some(seat));
    }

    /// Seats the players evenly, if they have the first seats.
    fn spread(&mut self) {
        let (taken, seats) = (self.seats(), self.seating.seats().len());
        if taken.iter().all(|seat| seat.index() < taken.len()) {
            for player in &mut self.known {
                player.seat = player.seat.and_then(|seat| Seat::new(seat.index() * seats / taken.len()));
            }
        }
    }

    /// Claims each seat that is played, with the log's name for it unless that is its label.
    pub fn declare(&self, record: &mut Record) {
        for seat in self.seating.seats().iter() {
            if let Some(player) = self.known.iter().find(|player| player.seat == Some(seat)) {
                let label = self.seating.label(seat).to_owned();
                let is_label = text::fold(&label).starts_with(&text::fold(&player.name));
                let name = if is_label { String::new() } else { LoggedName::new(&player.name).to_string() };
                record.set_up.players.push(PlayerClaim { label, name });
            }
        }
    }

    pub fn seat(&self, span: Option<Span>) -> Option<Seat> {
        self.known[self.find(span?)?].seat
    }

    /// The seat of the game's roll with this index.
    pub fn seat_of_roll(&self, index: usize, roll: &LoggedRoll) -> Option<Seat> {
        self.rollers[index].map_or_else(|| self.seat(roll.player), |known| self.known[usize::from(known)].seat)
    }

    /// The seat of a player who is named in a statement, and so perhaps in another way than at any roll.
    #[inline]
    pub fn seat_called(&self, span: Span) -> Option<Seat> {
        self.called.get(self.text, span, 0, || self.look_up(span))
    }

    #[cold]
    fn look_up(&self, span: Span) -> Option<Seat> {
        let name = self.dialect.unaliased(self.escapes.undo(span.of(self.text)));
        let number = player_number(&name);
        let is_them = |player: &&Player<'_>| {
            text::same_name(&player.name, &name) || (number.is_some() && player_number(&player.name) == number)
        };
        let by_name =
            || self.known.iter().find(is_them).map_or_else(|| self.seat_named(&name, self.dialect), |own| own.seat);
        self.seat(Some(span)).or_else(by_name)
    }

    /// The seats that are played, clockwise.
    pub fn seats(&self) -> SeatSet {
        self.known.iter().filter_map(|player| player.seat).collect()
    }

    /// Whom the entries of a list are about, if it has `len` of them: the seats or the players, by number or clockwise.
    pub fn listing(&self, len: usize) -> Option<&[Seat]> {
        let in_order = |seats: SeatSet| {
            let mut numbered: Vec<(i64, Seat)> =
                self.known.iter().filter_map(|player| player_number(&player.name).zip(player.seat)).collect();
            numbered.sort_unstable();
            numbered.dedup();
            let by_number = numbered.iter().map(|&(_, seat)| seat);
            if numbered.len() == seats.len() { by_number.collect() } else { seats.iter().collect() }
        };
        let listings = self.listings.get_or_init(|| [self.seating.seats(), self.seats()].map(in_order));
        listings.iter().find(|seats| seats.len() == len).map(Vec::as_slice)
    }

    /// The player at `span`, who has `seat`, as the referee will know them.
    #[inline(always)]
    pub fn mention(&self, span: Span, seat: Option<Seat>, record: &mut Record) -> Mention {
        let Some(seat) = seat else { return record.spellings.mention(span.of(self.text), span) };
        let spelling =
            self.spellings[seat].get_or_init(move || record.spellings.mention(self.seating.label(seat), span).spelling);
        Mention { span, spelling: *spelling }
    }
}
