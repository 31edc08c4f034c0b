//! What one valid game adds to the figures.

use super::dice::{DiceTally, Faces};
use super::groups::GroupBy;
use super::mean::Mean;
use super::player::{PARTS_OF_A_WIN, PlayerFigures};
use crate::archive::PlayerNames;
use crate::engine::{Die, PerSeat, Rules, Seat};
use crate::referee::{Replay, TableEvent};

/// The counts of some valid games.
#[derive(Clone, Copy, Debug, Default, serde::Serialize)]
pub(crate) struct Totals {
    pub games: u64,
    /// The games that repeat an earlier one. They count in all but the audit.
    pub copies: u64,
    pub stopped: u64,
    pub with_gaps: u64,
    pub rolls: u64,
    /// Of the games in which someone came home. Those that were broken off, or have a gap, would make games look short.
    pub mean_rolls: Mean,
    pub mean_turns: Mean,
    /// The same without the play for the later places.
    pub mean_turns_to_win: Mean,
}

pub(crate) struct CountedGame {
    pub(super) totals: Totals,
    pub(super) dice: DiceTally,
    pub(super) rules: Rules,
    pub(super) players: Vec<CountedPlayer>,
}

#[derive(Clone)]
pub(super) struct CountedPlayer {
    seat: Seat,
    pub key: String,
    /// `usize::MAX` if the place is not settled.
    pub place: usize,
    pub figures: PlayerFigures,
    pub group: Option<String>,
}

impl CountedGame {
    pub fn new(game: &Replay, names: &PlayerNames, is_copy: bool, by: Option<&GroupBy>) -> CountedGame {
        let has_a_gap = game.events.iter().any(|played| matches!(played.event, TableEvent::Gap(..)));
        let is_won_by_play = game.end.players().iter().any(|seat| game.end.has_finished(seat));
        let [mean_rolls, mean_turns] = match game.rolls.last() {
            Some(last) if is_won_by_play && !has_a_gap => {
                [game.rolls.len() as f64, last.turn.into()].map(|length| Mean::new(length, 1))
            }
            _ => Default::default(),
        };
        let winner = game.ranking().first().copied().filter(|&seat| game.end.has_finished(seat) && !has_a_gap);
        let winning_roll = winner.and_then(|winner| game.rolls.iter().rfind(|roll| roll.seat == winner));
        let mean_turns_to_win = winning_roll.map(|roll| Mean::new(roll.turn.into(), 1)).unwrap_or_default();
        let mut by_seat = count_rolls(game);
        let audited = if is_copy { None } else { DiceTally::of_game(game) };
        let (dice, faces) = audited.unwrap_or_default();
        let (seats, settled) = (game.start.players(), game.ranking().len());
        let open_place = (settled + 1 + seats.len()) as f64 / 2.0;
        let player = |seat| {
            let (name, place) = (names.of(&game.seating, seat), game.place(seat));
            let mut figures = PlayerFigures {
                name: name.to_owned(),
                games: 1,
                places: std::array::from_fn(|index| u64::from(place == Some(index + 1))),
                left: u64::from(game.end.has_left(seat)),
                mean_rolls,
                mean_turns,
                audited_faces: faces[seat],
                fully_noted_faces: if dice.partly_noted.games == 0 { faces[seat] } else { Faces::default() },
                audited_games: dice.games,
                ..std::mem::take(&mut by_seat[seat])
            };
            if settled > 0 {
                figures.mean_place = Mean::new(place.map_or(open_place, |place| place as f64), 1);
                figures.chance_wins = PARTS_OF_A_WIN / seats.len() as u64;
                let shared = place.map_or(settled..seats.len(), |place| place - 1..place);
                figures.place_shares[shared.clone()].fill(PARTS_OF_A_WIN / shared.len() as u64);
            }
            let group = by.and_then(|by| by.value(game, seat));
            CountedPlayer { seat, key: names.key(name), place: place.unwrap_or(usize::MAX), figures, group }
        };
        let players = seats.iter().map(player).collect();
        let [copies, stopped, with_gaps] = [is_copy, game.stopped.is_some(), has_a_gap].map(u64::from);
        let totals = Totals {
            games: 1,
            copies,
            stopped,
            with_gaps,
            rolls: game.rolls.len() as u64,
            mean_rolls,
            mean_turns,
            mean_turns_to_win,
        };
        CountedGame { totals, dice, rules: game.rules().clone(), players }
    }

    /// Adds a player's sums from an analysis of the game.
    pub fn set_luck_and_loss(&mut self, seat: Seat, luck: f64, loss: f64, decisions: u64) {
        if let Some(player) = self.players.iter_mut().find(|player| player.seat == seat) {
            player.figures.luck_per_game = Mean::new(luck, 1);
            player.figures.loss_per_decision = Mean::new(loss, decisions);
        }
    }
}

fn count_rolls(game: &Replay) -> PerSeat<PlayerFigures> {
    let mut by_seat = PerSeat::<PlayerFigures>::default();
    for roll in &game.rolls {
        by_seat[roll.seat].rolls += 1;
        by_seat[roll.seat].sixes += u64::from(roll.die == Some(Die::SIX));
        by_seat[roll.seat].stood += u64::from(roll.stood.is_some());
    }
    let turns = game.rolls.chunk_by(|one, other| one.turn == other.turn);
    for roll in turns.filter(|turn| turn.last().is_some_and(|last| !last.undoes_turn)).flatten() {
        by_seat[roll.seat].sent_back += roll.sent_back.iter().count() as u64;
        for (victim, _) in roll.made.filter(|made| made.captures()).iter().flat_map(|made| made.captured.iter()) {
            by_seat[roll.seat].captures_made += u64::from(victim != roll.seat);
            by_seat[victim].captures_suffered += 1;
        }
    }
    by_seat
}
