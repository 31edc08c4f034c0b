//! What the prompt prints after a line.

use crate::engine::{GameState, Offence, SentBack, Status};
use crate::language::{Language, say};
use crate::notation;
use crate::referee::{Replay, ReplayStep, Snapshot};
use crate::scoresheet::sheet::Sheet;
use crate::view;
use crate::view::player_in_words;

pub(super) fn closed(language: Language) -> String {
    say!(language, "game-closed")
}

/// The state of a game before a line was entered.
pub(super) struct GameProgress {
    pub state: GameState,
    steps: usize,
    opening_rounds: usize,
}

impl GameProgress {
    pub fn at_end_of(game: &Replay) -> GameProgress {
        GameProgress {
            state: game.end.clone(),
            steps: game.rolls.len() + game.events.len(),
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
            lines.push(say!(language, "prompt-winner", who = player(state.ranking()[0])));
        } else if game.opening.len() > self.opening_rounds && state.due().len() > 1 {
            lines.push(say!(language, "prompt-tied", players = language.all_of(state.due().iter().map(player))));
        }
        lines
    }

    fn plays_since(&self, game: &Replay, language: Language) -> Vec<String> {
        let in_words = |step| match step {
            ReplayStep::Roll(snapshot) => roll_in_words(&snapshot, game, language),
            ReplayStep::Event { played, .. } => view::event_in_words(&played.event, &game.seating, language),
        };
        game.steps().skip(self.steps).map(|step| format!("  {}", in_words(step))).collect()
    }
}

fn roll_in_words(Snapshot { roll, before, .. }: &Snapshot, game: &Replay, language: Language) -> String {
    let (board, seating) = (game.start.board(), &game.seating);
    let written =
        notation::Vocabulary::from(language).rolls(notation::long_style(board, before, roll.play()).to_string());
    let mut line = format!("{} {written}", seating.label_in(roll.seat, language));
    if let Some(step) = roll.made.and_then(|made| made.route.shortcut()) {
        line = say!(language, "prompt-shortcut", line, from = board.field(roll.seat, step));
    } else if roll.made.is_some_and(|made| made.route.goes_round()) {
        line = say!(language, "prompt-round", line);
    }
    if let Some(made) = roll.made.filter(|made| made.captures()) {
        let victim = |(seat, _)| match seat == made.seat {
            true => say!(language, "own-victim"),
            false => say!(language, "victim", who = player_in_words(seating, seat, language)),
        };
        line = say!(language, "prompt-captures", line, victims = language.all_of(made.captured.iter().map(victim)));
    }
    for SentBack { from, offence, .. } in roll.sent_back.iter() {
        let from = board.field(roll.seat, from);
        line = match offence {
            Offence::MissedCapture => say!(language, "prompt-missed-capture", line, from),
            Offence::ThirdSix => say!(language, "prompt-third-six", line, from),
            Offence::Repelled => say!(language, "prompt-repelled", line, from),
        };
    }
    if roll.undoes_turn {
        line = say!(language, "prompt-undone", line);
    }
    if roll.stood.is_some() { say!(language, "prompt-stands", line) } else { line }
}
