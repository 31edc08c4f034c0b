//! A game to roll and play moves on.

use std::fmt;
use std::hash::{Hash, Hasher};
use std::str::FromStr;
use std::sync::Arc;

use super::game_error::GameError;
use super::plays::Move;
use crate::diagnostic::{Breach, Code};
use crate::engine::{Die, Field, GameState, Pawn, PlacementError, Play, Position, Rules, Seat, SeatSet, Status};
use crate::record::{Action, MoveClaim, Mover};
use crate::referee::{self, Replay};
use crate::seating::Seating;
use crate::{notation, rewrite};

/// A game in progress. It takes only legal rolls and moves, and the caller throws the dice.
///
/// Games are equal if they have the same rules and position, at the same point of a turn, however they came there.
/// A game displays as the text of a `Position` tag, followed by who is due.
///
/// ```
/// use chinczyk::{Die, Field, Game, Rules, Seat};
///
/// let mut game = Game::new(&Rules::default(), [Seat::RED, Seat::GREEN])?;
/// let six = Die::new(6).unwrap();
///
/// let moves = game.legal_moves(six);
/// assert_eq!(moves[0].to_string(), "yard-1");
///
/// game.play(six, moves.first().copied())?;
/// assert_eq!(game.pawns(Seat::RED).next(), Some(Field::Track(1)));
/// assert_eq!(game.due(), Some(Seat::RED), "a six earns another roll");
/// # Ok::<(), chinczyk::GameError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Game {
    state: GameState,
    /// How it began, or the record that it goes on from, and what was played since.
    origin: Arc<Replay>,
    plays: Vec<Play>,
}

impl Game {
    /// A game before its first roll. The first of `players` begins, and the turn goes round as the rules have it.
    ///
    /// # Errors
    ///
    /// If the players are not two or more different seats of the board.
    pub fn new(rules: &Rules, players: impl IntoIterator<Item = Seat>) -> Result<Game, GameError> {
        let seats: Vec<_> = players.into_iter().collect();
        Ok(Game::begin(rules, &seats, Position::initial(rules, seated(rules, &seats)?)))
    }

    /// A game that begins in a position. Each player comes with the fields of the first pawns, and has the others in
    /// the yard. The first player begins, and those who are home already rank in this order.
    ///
    /// ```
    /// use chinczyk::{Field, Game, Rules, Seat};
    ///
    /// let pawns = [(Seat::BLUE, vec![Field::Track(9)]), (Seat::RED, vec![Field::Track(5), Field::Home(4)])];
    /// let game = Game::from_position(&Rules::default(), pawns)?;
    /// assert_eq!(game.to_string(), "Red 5 h4 yard yard, Blue 9 yard yard yard; Blue to roll");
    /// # Ok::<(), chinczyk::GameError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the players are not two or more different seats of the board, or the pawns cannot stand so.
    pub fn from_position(
        rules: &Rules,
        players: impl IntoIterator<Item = (Seat, impl IntoIterator<Item = Field>)>,
    ) -> Result<Game, GameError> {
        let listed = players.into_iter().map(|(seat, fields)| (seat, fields.into_iter().take(Pawn::MAX + 1).collect()));
        let listed: Vec<_> = listed.collect();
        let seats: Vec<_> = listed.iter().map(|&(seat, _)| seat).collect();
        seated(rules, &seats)?;
        Ok(Game::begin(rules, &seats, placed(rules, &listed).map_err(|_| GameError::Position)?))
    }

    fn begin(rules: &Rules, seats: &[Seat], position: Position) -> Game {
        let mut seating = Seating::new(rules.board());
        seats.iter().for_each(|&seat| seating.seat_player(seat, ""));
        let mut state = GameState::from_position(rules, seating.players, position, seats);
        state.let_begin(SeatSet::only(seats[0]));
        Game::resume(Replay::begin(seating, state))
    }

    /// Where several players may begin, the first of them does.
    pub(super) fn resume(mut origin: Replay) -> Game {
        if let Some(first) = origin.end.due().iter().next() {
            origin.end.let_begin(SeatSet::only(first));
        }
        Game { state: origin.end.clone(), origin: Arc::new(origin), plays: Vec::new() }
    }

    /// Gives the first roll to `seat`.
    ///
    /// # Errors
    ///
    /// If that seat is not played or has finished, or if play has begun and another seat is due.
    pub fn set_due(&mut self, seat: Seat) -> Result<(), GameError> {
        if self.due() == Some(seat) {
            return Ok(());
        } else if !self.state.players().contains(seat) {
            return Err(GameError::NotPlayed(seat));
        }
        let mut start = self.origin.start.clone();
        start.let_begin(SeatSet::only(seat));
        let has_begun = !(self.plays.is_empty() && self.origin.rolls.is_empty() && self.origin.events.is_empty());
        if has_begun || !start.due().contains(seat) {
            return Err(GameError::Due(seat));
        }
        let origin = Arc::make_mut(&mut self.origin);
        origin.start = start.clone();
        origin.end = start.clone();
        self.state = start;
        Ok(())
    }

    pub(super) fn state(&self) -> &GameState {
        &self.state
    }

    /// The rules that the game is played by.
    pub fn rules(&self) -> &Rules {
        self.state.rules()
    }

    /// The seats that play, clockwise from the first seat of the board.
    pub fn players(&self) -> impl Iterator<Item = Seat> + use<> {
        self.state.players().iter()
    }

    /// Who rolls next, unless the game is over.
    pub fn due(&self) -> Option<Seat> {
        self.state.due().single()
    }

    /// Where a seat's pawns stand, by their numbers. A seat that is not played has none.
    pub fn pawns(&self, seat: Seat) -> impl Iterator<Item = Field> + use<> {
        self.state.position().fields(self.state.board(), seat)
    }

    /// What the player who is due can do with a roll, rearmost pawn first. Own pawns on one field, or in the
    /// yard, count as one move, made by the lowest-numbered of them. A pawn's backward move stands before its
    /// forward one.
    pub fn legal_moves(&self, die: Die) -> Vec<Move> {
        let moves = self.due().into_iter().flat_map(|seat| self.state.legal_moves(seat, die));
        moves.map(|made| Move { made, board: self.state.board() }).collect()
    }

    /// Plays a roll of the player who is due, with one of its [legal moves](Game::legal_moves), or with none if it
    /// has none or the rules allow a pass. A pawn that the roll costs is sent back.
    ///
    /// # Errors
    ///
    /// If that is not legal. The game is then as it was.
    pub fn play(&mut self, die: Die, chosen: Option<Move>) -> Result<(), GameError> {
        if chosen.is_some_and(|chosen| self.due().is_some_and(|due| due != chosen.seat())) {
            return Err(GameError::Illegal(Code::WrongTurn));
        }
        let claim = |chosen: Move| MoveClaim {
            pawn: Some(chosen.pawn().number()),
            from: Some(Mover::On(chosen.from().into())),
            to: Some(chosen.to().into()),
            ..MoveClaim::default()
        };
        self.judge_and_play(die, chosen.map(claim)).map(drop)
    }

    /// Like [`play`](Game::play), for a move that is known by its pawn. It returns the move that was made: the
    /// forward one if that is legal, and else the backward one.
    ///
    /// # Errors
    ///
    /// If that is not legal. The game is then as it was.
    pub fn play_pawn(&mut self, die: Die, pawn: Option<Pawn>) -> Result<Option<Move>, GameError> {
        self.judge_and_play(die, pawn.map(|pawn| MoveClaim { pawn: Some(pawn.number()), ..MoveClaim::default() }))
    }

    fn judge_and_play(&mut self, die: Die, claim: Option<MoveClaim>) -> Result<Option<Move>, GameError> {
        let seat = self.due().ok_or(GameError::Illegal(Code::GameOver))?;
        let play = referee::judge_roll(&self.state, seat, Some(die.pips()), claim.map_or(Action::Pass, Action::Move))
            .map_err(|breach: Breach| GameError::Illegal(breach.code()))?;
        self.state.play(play);
        self.plays.push(play);
        Ok(play.made.map(|made| Move { made, board: self.state.board() }))
    }

    /// How far the game has come. Once it is [complete](Status::Complete), the last player may still play on.
    pub fn status(&self) -> Status {
        self.state.status()
    }

    /// The places that are settled, winner first.
    pub fn ranking(&self) -> Vec<Seat> {
        self.state.ranking().to_vec()
    }

    /// The whole game as a record in long style. One that comes from a [`Verdict`](crate::Verdict) keeps its tags,
    /// its names and its earlier rolls.
    pub fn to_record(&self) -> String {
        let mut game = Replay::clone(&self.origin);
        game.stopped = if self.plays.is_empty() { game.stopped } else { None };
        game.has_result = true;
        self.plays.iter().for_each(|&play| game.push(play));
        rewrite::record_text(&game)
    }
}

/// The position in which each listed seat's first pawns stand on these fields.
pub(crate) fn placed(rules: &Rules, listed: &[(Seat, Vec<Field>)]) -> Result<Position, PlacementError> {
    let mut position = Position::initial(rules, listed.iter().map(|&(seat, _)| seat).collect());
    for (seat, fields) in listed {
        position.place(rules, *seat, fields)?;
    }
    position.check_occupancy(rules)?;
    Ok(position)
}

fn seated(rules: &Rules, seats: &[Seat]) -> Result<SeatSet, GameError> {
    let players: SeatSet = seats.iter().copied().collect();
    let is_table = players.len() >= 2 && players.intersection(rules.board().seats()).len() == seats.len();
    if is_table { Ok(players) } else { Err(GameError::Players) }
}

impl Rules {
    /// The seat that has a colour, such as `Red` or `zielony`, in a record without a `Seats` tag.
    ///
    /// # Errors
    ///
    /// If the board has no such seat.
    pub fn seat(&self, colour: &str) -> Result<Seat, GameError> {
        let unknown = || GameError::UnknownSeat(colour.to_owned(), self.seats().collect());
        Seating::new(self.board()).seat_labelled(colour).ok_or_else(unknown)
    }
}

impl FromStr for Field {
    type Err = GameError;

    fn from_str(text: &str) -> Result<Field, GameError> {
        Field::from_text(text).ok_or_else(|| GameError::UnknownField(text.to_owned()))
    }
}

impl PartialEq for Game {
    fn eq(&self, other: &Game) -> bool {
        self.rules() == other.rules() && self.state.is_same_as(&other.state)
    }
}

impl Eq for Game {}

impl Hash for Game {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        (self.rules(), self.state.position(), self.state.due()).hash(hasher);
    }
}

impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let seating = &self.origin.seating;
        f.write_str(&notation::position_text(seating, &self.state))?;
        self.due().map_or(Ok(()), |seat| write!(f, "; {} to roll", seating.label(seat)))
    }
}
