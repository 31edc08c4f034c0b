//! What the prompt tells after a line.

use super::set_up::player_in_words;
use crate::engine::{GameState, Offence, SentBack, Status};
use crate::language::{Language, say};
use crate::notation;
use crate::referee::{PlayedRoll, Replay, TableEvent};
use crate::scoresheet::sheet::Sheet;
use crate::seating::Seating;

pub(super) fn closed(language: Language) -> String {
    say!(language, "game-closed")
}

/// How far a game had come.
pub(super) struct GameProgress {
    pub state: GameState,
    rolls: usize,
    events: usize,
    opening_rounds: usize,
}

impl GameProgress {
    pub fn at_end_of(game: &Replay) -> GameProgress {
        GameProgress {
            state: game.end.clone(),
            rolls: game.rolls.len(),
            events: game.events.len(),
            opening_rounds: game.opening.len(),
        }
    }

    /// What has happened since, a line each.
    pub fn lines_since(&self, sheet: &Sheet) -> Vec<String> {
        let (game, state, language) = (&sheet.game, sheet.state(), sheet.language);
        let player = |seat| player_in_words(&game.seating, seat, language);
        let mut lines = self.plays_since(game, language);
        if sheet.is_closed() {
            lines.extend([sheet.last_line().to_owned(), closed(language)]);
        } else if state.status() == Status::Won && self.state.status() == Status::Unfinished {
            lines.push(say!(language, "winner-news", who = player(state.ranking()[0])));
        } else if game.opening.len() > self.opening_rounds && state.due().len() > 1 {
            lines.push(say!(language, "tied-news", players = language.all_of(state.due().iter().map(player))));
        }
        lines
    }

    fn plays_since(&self, game: &Replay, language: Language) -> Vec<String> {
        // A roll that brings in another player changes the game from its start.
        let (mut then, first_roll, first_event) = match self.state.players() == game.end.players() && self.rolls > 0 {
            true => (self.state.clone(), self.rolls, self.events),
            false => (game.start.clone(), 0, 0),
        };
        let (mut lines, mut events) = (Vec::new(), game.events.iter().enumerate().skip(first_event).peekable());
        for index in first_roll..=game.rolls.len() {
            while let Some((number, played)) = events.next_if(|(_, next)| next.rolls_before <= index) {
                played.event.apply(&mut then);
                if number >= self.events {
                    lines.push(format!("  {}", event_in_words(&played.event, &game.seating, language)));
                }
            }
            if let Some(roll) = game.rolls.get(index) {
                if index >= self.rolls {
                    lines.push(format!("  {}", roll_in_words(&then, roll, &game.seating, language)));
                }
                then.play_in_any_turn(roll.play());
            }
        }
        lines
    }
}

fn event_in_words(event: &TableEvent, seating: &Seating, language: Language) -> String {
    match *event {
        TableEvent::Left(seat) => say!(language, "leaves", who = player_in_words(seating, seat, language)),
        TableEvent::Checkpoint(_) => say!(language, "checkpoint-holds"),
        TableEvent::Gap(..) => say!(language, "after-gap"),
    }
}

fn roll_in_words(before: &GameState, roll: &PlayedRoll, seating: &Seating, language: Language) -> String {
    let written = notation::long_style(before.board(), before.position(), roll.play());
    let mut line = format!("{} {written}", seating.label_in(roll.seat, language));
    if let Some(made) = roll.made.filter(|made| made.captures()) {
        let victim = |(seat, _)| match seat == made.seat {
            true => say!(language, "own-victim"),
            false => say!(language, "victim", who = player_in_words(seating, seat, language)),
        };
        line = say!(language, "captures-news", line, victims = language.all_of(made.captured.iter().map(victim)));
    }
    if let Some(SentBack { from, offence, .. }) = roll.sent_back {
        let from = before.board().field(roll.seat, from);
        line = match offence {
            Offence::MissedCapture => say!(language, "missed-capture-news", line, from),
            Offence::ThirdSix => say!(language, "third-six-news", line, from),
        };
    }
    if roll.stood.is_some() { say!(language, "stands-news", line) } else { line }
}
