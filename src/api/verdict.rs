//! The public accessors of a verdict.

use super::game::Game;
use super::plays::Roll;
use crate::diagnostic::Diagnostic;
use crate::engine::{Seat, Status};
use crate::referee::{Replay, SetUpStage, Verdict};
use crate::rewrite;

impl Verdict {
    /// Whether the game has no error. It may have warnings.
    pub fn is_valid(&self) -> bool {
        self.is_valid
    }

    /// The errors and warnings, in the order of the text.
    pub fn diagnostics(&self) -> &[Diagnostic] {
        &self.diagnostics
    }

    /// The line on which the game begins, from 1. There is none for text that is no game.
    pub fn line(&self) -> Option<u64> {
        self.line
    }

    /// The game after its last roll, or before its first error. There is none if its tags make no sense.
    ///
    /// This is also the way to a game that begins in a position:
    ///
    /// ```
    /// use chinczyk::Die;
    ///
    /// let verdict = chinczyk::check(r#"[Position "Red 5 38, Blue 9"]"#).next().unwrap();
    /// let moves = verdict.game().unwrap().legal_moves(Die::new(4).unwrap());
    /// assert_eq!([moves[0].to_string(), moves[1].to_string()], ["5x9", "38-h2"]);
    /// ```
    pub fn game(&self) -> Option<Game> {
        self.playable().map(|replay| Game::resume(replay.without_guesses()))
    }

    /// The rolls before the first error, if any.
    ///
    /// ```
    /// let verdict = chinczyk::check("Red: 2 6 3").next().unwrap();
    /// let moves: Vec<String> = verdict.rolls().filter_map(|roll| Some(roll.moved()?.to_string())).collect();
    /// assert_eq!(moves, ["yard-1", "1-4"]);
    /// ```
    pub fn rolls(&self) -> impl Iterator<Item = Roll> {
        let played = self.playable().into_iter();
        played.flat_map(|replay| replay.rolls.iter().map(|&played| Roll { played, board: replay.start.board() }))
    }

    /// The names and values of the tags that are only text, such as `Event`, in the order of the record.
    pub fn tags(&self) -> impl Iterator<Item = (&str, &str)> {
        self.replay.iter().flat_map(|replay| &replay.tags).map(|(name, value)| (name.as_str(), value.as_str()))
    }

    /// A valid game as a record in long style.
    pub fn to_record(&self) -> Option<String> {
        if self.is_valid { self.replay.as_deref().map(rewrite::record_text) } else { None }
    }

    /// How far the game came before its first error, if any.
    pub fn status(&self) -> Status {
        self.playable().map_or(Status::Unfinished, |replay| replay.end.status())
    }

    /// The places that were settled before the first error, if any, winner first. In a game that was stopped, they
    /// are those that the table settled.
    pub fn ranking(&self) -> Vec<Seat> {
        self.playable().map(|replay| replay.ranking().to_vec()).unwrap_or_default()
    }

    /// What the record calls a seat. With a `Seats` tag, the first seat need not be Red.
    pub fn label(&self, seat: Seat) -> Option<&str> {
        self.playable().filter(|replay| replay.seating.seats().contains(seat)).map(|replay| replay.seating.label(seat))
    }

    /// The name that the record gives to a seat's player.
    pub fn name(&self, seat: Seat) -> Option<&str> {
        self.playable()?.seating.name(seat)
    }

    fn playable(&self) -> Option<&Replay> {
        self.replay.as_deref().filter(|replay| replay.set_up == SetUpStage::Whole)
    }
}
