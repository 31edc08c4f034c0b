//! From the arguments of `Game()`, or from a pickle, to the library's game.

use chinczyk::{Field, Game, GameError, Rules, Seat, Severity, embedded};
use pyo3::prelude::*;

use crate::errors::value_error;

/// Each listed seat's colour, and the fields of its first pawns.
pub(crate) type Position = Vec<(String, Vec<String>)>;

/// The first of `players` is due, or else the first that `position` lists.
pub(crate) fn new_game(rules: &Rules, players: Option<Vec<String>>, position: &Position) -> PyResult<Game> {
    let listed = seats(rules, position.iter().map(|(colour, _)| colour))?;
    let players = match players {
        Some(players) => seats(rules, &players)?,
        None if listed.len() >= 2 => listed.clone(),
        None => listed.iter().copied().chain(rules.seats().filter(|seat| !listed.contains(seat))).collect(),
    };
    let initial = Game::new(rules, players.iter().copied()).map_err(value_error)?;
    if position.is_empty() {
        return Ok(initial);
    }
    let mut entries = Vec::new();
    for (&seat, (_, fields)) in listed.iter().zip(position) {
        if !players.contains(&seat) {
            return Err(value_error(GameError::NotPlayed(seat)));
        }
        let fields: Result<Vec<Field>, _> = fields.iter().map(|field| field.parse()).collect();
        entries.push((seat, fields.map_err(value_error)?));
    }
    let unlisted = players.iter().filter(|seat| !listed.contains(seat));
    entries.extend(unlisted.map(|&seat| (seat, initial.pawns(seat).collect())));
    let explained =
        |error: GameError| value_error(embedded::position_error(rules, &entries).unwrap_or(error.to_string()));
    let mut game = Game::from_position(rules, entries.clone()).map_err(explained)?;
    // This finds nobody if the game is over.
    players.iter().find(|&&seat| game.set_due(seat).is_ok());
    Ok(game)
}

fn seats<'a>(rules: &Rules, colours: impl IntoIterator<Item = &'a String>) -> PyResult<Vec<Seat>> {
    colours.into_iter().map(|colour| rules.seat(colour).map_err(value_error)).collect()
}

/// The game at the end of a record, which may have no roll yet.
pub(crate) fn from_record(record: &str) -> PyResult<Game> {
    let verdict = chinczyk::check(record).next().expect("any text has a verdict");
    let mut errors = verdict.diagnostics().iter().filter(|found| found.severity() == Severity::Error);
    match errors.find(|error| error.code() != chinczyk::Code::EmptyGame) {
        Some(error) => Err(value_error(error.message())),
        None => verdict.game().ok_or_else(|| value_error(GameError::Players)),
    }
}
