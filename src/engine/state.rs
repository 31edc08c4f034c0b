//! A game in progress.

use std::cmp::Reverse;
use std::fmt;

use arrayvec::ArrayVec;

use super::setting_values::{End, HomeNeeds, Places, Tries};
use super::turn::{Turn, TurnOutlook};
use super::undo::TurnStart;
use super::{Board, Pawn, PawnMove, PawnSet, Position, Rules, Seat, SeatSet, Step};

/// How far a game has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Status {
    /// Nobody has won yet.
    Unfinished,
    /// There is a winner, and later places are open.
    Won,
    /// The ranking is settled.
    Complete,
}

impl Status {
    pub(crate) fn name(self) -> &'static str {
        match self {
            Status::Unfinished => "unfinished",
            Status::Won => "won",
            Status::Complete => "complete",
        }
    }
}

impl fmt::Display for Status {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

/// Everything that decides what may happen next. Cloning it allocates nothing.
#[derive(Clone, Debug)]
pub(crate) struct GameState {
    pub(super) rules: Rules,
    pub(super) board: Board,
    pub(super) position: Position,
    /// The pawns on each track field, by its [index](Board::track_index).
    occupants: [PawnSet; Board::MAX_TRACK as usize],
    pub(super) players: SeatSet,
    /// The players who have neither finished nor left.
    pub(super) racing: SeatSet,
    pub(super) finishers: ArrayVec<Seat, { Seat::MAX }>,
    /// Those who have left, the first to leave first.
    pub(super) leavers: ArrayVec<Seat, { Seat::MAX }>,
    /// The players who have ever had a pawn out of the yard.
    pub(super) entered: SeatSet,
    /// The players who have captured an opponent.
    pub(super) capturers: SeatSet,
    pub(super) turn: Turn,
    /// Only under `third-six=undo`.
    pub(super) turn_start: Option<TurnStart>,
}

/// What two games under the same rules have in common if they take the same rolls from here on.
#[derive(PartialEq, Eq, Hash)]
pub(crate) struct Outlook {
    position: Position,
    turn: TurnOutlook,
    racing: SeatSet,
    entered: SeatSet,
    capturers: SeatSet,
    /// The finishers and the leavers, an octal digit for each.
    orders: (u32, u32),
    turn_start: Option<Position>,
}

impl GameState {
    /// A game before its first roll, which any player may make.
    pub fn new(rules: &Rules, players: SeatSet) -> GameState {
        GameState::from_position(rules, players, Position::initial(rules, players), &[])
    }

    /// A game that begins in `position`. Players who are already home rank as in `order`.
    pub fn from_position(rules: &Rules, players: SeatSet, position: Position, order: &[Seat]) -> GameState {
        let mut state = GameState {
            rules: rules.clone(),
            board: rules.board(),
            position,
            occupants: [PawnSet::EMPTY; _],
            players,
            racing: players,
            finishers: ArrayVec::new(),
            leavers: ArrayVec::new(),
            entered: SeatSet::EMPTY,
            capturers: SeatSet::EMPTY,
            turn: Turn::default(),
            turn_start: None,
        };
        state.set_position(position);
        for &seat in order {
            state.note_if_finished(seat);
        }
        state.let_begin(players);
        state.save_turn_start();
        state
    }

    /// Puts the pawns in `position`. A player with a pawn in the home has captured.
    pub(super) fn set_position(&mut self, position: Position) {
        self.position = position;
        self.occupants.fill(PawnSet::EMPTY);
        for seat in self.players.iter() {
            for (pawn, step) in position.pawns(seat).filter(|&(_, step)| step != Step::YARD) {
                self.occupy(seat, pawn, step);
                self.entered.insert(seat);
                if self.board.is_home(step) {
                    self.capturers.insert(seat);
                }
            }
        }
    }

    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    pub fn board(&self) -> Board {
        self.board
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    pub fn players(&self) -> SeatSet {
        self.players
    }

    pub fn has_finished(&self, seat: Seat) -> bool {
        self.finishers.contains(&seat)
    }

    /// Whether a player has ever had a pawn out of the yard.
    pub fn has_entered(&self, seat: Seat) -> bool {
        self.entered.contains(seat)
    }

    pub fn has_left(&self, seat: Seat) -> bool {
        self.leavers.contains(&seat)
    }

    /// The players who have neither finished nor left.
    pub fn racing(&self) -> SeatSet {
        self.racing
    }

    /// Whether at most one player is still racing, which settles every place.
    fn is_decided(&self) -> bool {
        self.racing.len() <= 1 && self.racing != self.players
    }

    /// Whether no roll may follow.
    pub fn is_over(&self) -> bool {
        self.racing.is_empty() || (self.rules.end == End::First && (!self.finishers.is_empty() || self.is_decided()))
    }

    /// The places that are settled, winner first.
    pub fn ranking(&self) -> ArrayVec<Seat, { Seat::MAX }> {
        self.ranking_given(&[], false)
    }

    /// Whether those still racing are ranked by how far they have come, if the game ends here.
    pub fn ranks_by_progress(&self, is_stopped: bool) -> bool {
        self.rules.places == Places::Progress && (is_stopped || self.is_over())
    }

    /// The places that the rules settle at the end of a record. Its `stated` result breaks ties in progress.
    pub fn ranking_given(&self, stated: &[Seat], is_stopped: bool) -> ArrayVec<Seat, { Seat::MAX }> {
        let (mut ranking, by_progress) = (self.finishers.clone(), self.ranks_by_progress(is_stopped));
        if self.is_decided() || by_progress {
            ranking.extend(self.racing.iter());
            let stated_place = |seat| stated.iter().position(|&named| named == seat).unwrap_or(usize::MAX);
            ranking[self.finishers.len()..]
                .sort_unstable_by_key(|&seat| (Reverse(self.progress(seat)), stated_place(seat), seat));
            ranking.extend(self.leavers.iter().rev().copied());
        }
        if self.rules.end == End::First && !by_progress {
            ranking.truncate(1);
        }
        ranking
    }

    /// The sum of a player's steps.
    pub fn progress(&self, seat: Seat) -> u16 {
        self.position.pawns(seat).map(|(_, step)| u16::from(step.count())).sum()
    }

    /// The players as a `Position` tag has to list them: those who have finished first, in their order.
    pub fn listing_order(&self) -> ArrayVec<Seat, { Seat::MAX }> {
        let others = self.players.iter().filter(|&seat| !self.has_finished(seat));
        self.finishers.iter().copied().chain(others).collect()
    }

    pub fn status(&self) -> Status {
        if self.is_decided() {
            Status::Complete
        } else if self.finishers.is_empty() {
            Status::Unfinished
        } else if self.rules.end == End::First {
            Status::Complete
        } else {
            Status::Won
        }
    }

    /// The same game under rules that have the same board.
    pub fn under(&self, rules: &Rules) -> GameState {
        let mut state = GameState { rules: rules.clone(), board: rules.board(), turn_start: None, ..self.clone() };
        state.save_turn_start();
        state.turn_start = state.turn_start.map(|now| self.turn_start.unwrap_or(now));
        state
    }

    /// The same game at the same point of its turn, with the pawns standing elsewhere.
    pub fn with_position(&self, position: Position) -> GameState {
        self.rearranged(position, &[])
    }

    /// Players who are home in `position`, and were not before, rank as in `order`.
    pub(super) fn rearranged(&self, position: Position, order: &[Seat]) -> GameState {
        let mut state = GameState::from_position(&self.rules, self.players, position, &self.finishers);
        state.racing = state.racing.without(self.leavers.iter().copied().collect());
        state.leavers = self.leavers.clone();
        for seat in order.iter().copied().chain(self.players.iter()) {
            state.note_if_finished(seat);
        }
        state.entered = state.entered.union(self.entered);
        state.capturers = state.capturers.union(self.capturers);
        state.turn = self.turn;
        state.save_turn_start();
        if self.turn.last_moved.is_some() {
            state.turn_start = self.turn_start;
        }
        state.let_begin(self.due());
        state
    }

    /// Whether the two games would take the same rolls from here on.
    pub fn plays_like(&self, other: &GameState) -> bool {
        self.position == other.position && self.outlook() == other.outlook()
    }

    pub fn outlook(&self) -> Outlook {
        let digits = |seats: &[Seat]| seats.iter().fold(1, |digits, seat| digits << 3 | seat.index() as u32);
        let capturers = if self.rules.home_needs == HomeNeeds::Capture { self.capturers } else { SeatSet::EMPTY };
        Outlook {
            position: self.position,
            turn: self.turn.outlook(&self.rules),
            racing: self.racing,
            entered: self.entered,
            capturers,
            orders: (digits(&self.finishers), digits(&self.leavers)),
            turn_start: self.turn_start.map(|start| start.position),
        }
    }

    /// Like [`plays_like`](Self::plays_like), but who was ever out of the yard counts only where a rule asks for it.
    pub fn is_same_as(&self, other: &GameState) -> bool {
        let entered = if self.rules.tries == Tries::FirstEntry { self.entered } else { other.entered };
        GameState { entered, ..self.clone() }.plays_like(other)
    }

    /// The pawns on the track field at a seat's `step`, which must be on the track.
    #[inline(always)]
    pub(super) fn occupants(&self, seat: Seat, step: Step) -> PawnSet {
        self.occupants[self.board.track_index(seat, step)]
    }

    fn occupy(&mut self, seat: Seat, pawn: Pawn, step: Step) {
        if self.board.is_on_track(step) {
            let present = &mut self.occupants[self.board.track_index(seat, step)];
            *present = present.union(PawnSet::only(seat, pawn));
        }
    }

    /// A pawn that is off the track is on no field, so taking it off any does no harm.
    fn vacate(&mut self, seat: Seat, pawn: Pawn, step: Step) {
        if let Some(present) = self.occupants.get_mut(self.board.track_index(seat, step)) {
            *present = present.without(PawnSet::only(seat, pawn));
        }
    }

    /// Moves pawns without touching the turn.
    #[inline(always)]
    pub(super) fn move_pawn(&mut self, made: PawnMove) {
        self.vacate(made.seat, made.pawn, made.from);
        self.occupy(made.seat, made.pawn, made.to);
        self.position.put(made.seat, made.pawn, made.to);
        if made.captures() {
            self.capture(made.seat, made.captured);
        }
        self.entered.insert(made.seat);
        if self.board.is_home(made.to) {
            self.note_if_finished(made.seat);
        }
    }

    #[inline(never)]
    fn capture(&mut self, mover: Seat, victims: PawnSet) {
        for (seat, pawn) in victims.iter() {
            self.send_to_yard(seat, pawn);
        }
        if !victims.not_of(mover).is_empty() {
            self.capturers.insert(mover);
        }
    }

    pub(super) fn send_to_yard(&mut self, seat: Seat, pawn: Pawn) {
        self.vacate(seat, pawn, self.position.step(seat, pawn));
        self.position.put(seat, pawn, Step::YARD);
    }

    fn note_if_finished(&mut self, seat: Seat) {
        if self.is_finished_in(&self.position, seat) && self.racing.contains(seat) {
            self.racing.remove(seat);
            self.finishers.push(seat);
        }
    }

    /// Whether a player has as many pawns in the goal as it takes.
    pub(super) fn is_finished_in(&self, position: &Position, seat: Seat) -> bool {
        position.count_between(seat, self.board.goal(), self.board.last()) >= self.rules.pawns_to_win()
    }

    /// Whether a pawn on `step` has come as far as it has to.
    pub(super) fn is_in_goal(&self, step: Step) -> bool {
        step >= self.board.goal()
    }
}
