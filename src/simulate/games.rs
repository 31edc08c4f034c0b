//! Whole games.

use arrayvec::ArrayVec;

use super::rng::SeededRng;
use crate::engine::{self, Die, GameState, Pawn, Play, Rules, Seat, SeatSet, Status};
use crate::record::Throw;
use crate::referee::Replay;
use crate::seating::Seating;

/// Some rules let a game go on for ever. It is left unfinished after this many rolls.
const MAX_ROLLS: usize = 100_000;

/// The seats of so many players, who sit as far apart as they can.
pub(crate) fn seats_of(rules: &Rules, players: usize) -> SeatSet {
    (0..players).filter_map(|index| Seat::new(index * usize::from(rules.seats) / players)).collect()
}

#[cfg(test)]
pub(crate) fn random_game(rules: &Rules, players: usize, seed: u64, number: u64) -> Replay {
    play_game(rules, seats_of(rules, players), seed, number, |_, _, _| None)
}

/// The game with this number, from 1, of those that `seed` gives. Where there is a choice, `choose` makes it, or
/// returns `None` for a random one.
pub(crate) fn play_game(
    rules: &Rules,
    players: SeatSet,
    seed: u64,
    number: u64,
    choose: impl Fn(&GameState, Seat, Die) -> Option<Play>,
) -> Replay {
    let mut rng = SeededRng::new(seed, number);
    let mut seating = Seating::new(rules.board());
    for (index, seat) in players.iter().enumerate() {
        seating.seat_player(seat, &format!("Bot{}", index + 1));
    }
    let mut start = GameState::new(rules, seating.players);
    let (opening, first) = throw_opening(seating.players, &mut rng);
    start.let_begin(first);
    let mut game = Replay::begin(seating, start);
    game.tags.push(("Event".to_owned(), format!("Simulated game {number} of seed {seed}")));
    game.opening = opening;
    game.has_result = true;
    while let Some(seat) = game.end.due().single()
        && game.end.status() != Status::Complete
        && game.rolls.len() < MAX_ROLLS
    {
        let die = rng.die();
        let plays: ArrayVec<_, { 2 * Pawn::MAX + 1 }> = game.end.legal_plays(seat, die).collect();
        game.push(match plays[..] {
            [only] => only,
            _ => choose(&game.end, seat, die).unwrap_or_else(|| plays[rng.below(plays.len())]),
        });
    }
    game
}

/// The rounds of an opening, and who wins it.
fn throw_opening(players: SeatSet, rng: &mut SeededRng) -> (Vec<Vec<(Seat, Throw)>>, SeatSet) {
    let mut rounds = Vec::new();
    let mut leaders = players;
    while leaders.len() > 1 {
        let throws = leaders.iter().map(|seat| (seat, Throw::Dice(rng.die().pips(), rng.die().pips())));
        let round: Vec<_> = throws.collect();
        leaders = engine::opening_leaders(round.iter().map(|&(seat, throw)| (seat, throw.total())));
        rounds.push(round);
    }
    (rounds, leaders)
}
