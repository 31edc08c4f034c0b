//! The figures and the audit as one JSON document.

use std::cmp::Reverse;

use serde::Serialize;

use super::audit::{Audit, Conclusion, Test};
use super::counted::Totals;
use super::dice::Faces;
use super::player::PlayerFigures;
use super::rating::{PairScore, PlayerRow};
use super::tally::Tally;
use crate::export::JSON_VERSION;
use crate::text;

#[derive(Serialize)]
struct JsonStats<'a> {
    version: u32,
    #[serde(flatten)]
    totals: Totals,
    invalid: u64,
    players: Vec<JsonPlayer<'a>>,
    all_pairs: bool,
    similar_names: Vec<Vec<&'a str>>,
    dice: JsonDice<'a>,
}

#[derive(Serialize)]
pub(super) struct JsonPlayer<'a> {
    rank: usize,
    #[serde(flatten)]
    figures: &'a PlayerFigures,
    wins: u64,
    win_rate: Option<f64>,
    chance_rate: Option<f64>,
    rating: f64,
    uncertainty: f64,
    head_to_head: Vec<JsonOpponent<'a>>,
}

#[derive(Serialize)]
struct JsonOpponent<'a> {
    name: &'a str,
    #[serde(flatten)]
    score: PairScore,
}

#[derive(Serialize)]
struct JsonDice<'a> {
    games: u64,
    counts: Faces,
    p: f64,
    alpha: f64,
    fair: bool,
    verdict: Conclusion,
    tests: &'a [Test<'a>],
}

/// One line.
pub(crate) fn text(tally: &Tally, audit: &Audit<'_>) -> String {
    let dice = JsonDice {
        games: tally.dice.games,
        counts: tally.dice.faces,
        p: audit.p(),
        alpha: audit.alpha,
        fair: audit.conclusion() != Conclusion::Unfair,
        verdict: audit.conclusion(),
        tests: &audit.tests,
    };
    let mut players: Vec<_> =
        tally.standings().into_iter().map(|(rank, row)| JsonPlayer::new(tally, rank, row)).collect();
    // The format lists the players by wins, and not by rank.
    players
        .sort_by_cached_key(|player| (Reverse((player.wins, player.figures.games)), text::fold(&player.figures.name)));
    let stats = JsonStats {
        version: JSON_VERSION,
        totals: tally.totals,
        invalid: tally.invalid_games,
        players,
        all_pairs: !tally.head_to_head.lacks_pairs,
        similar_names: tally.similar_names(),
        dice,
    };
    serde_json::to_string(&stats).expect("its keys are all text") + "\n"
}

impl JsonPlayer<'_> {
    pub fn new(tally: &Tally, rank: usize, row: PlayerRow) -> JsonPlayer<'_> {
        let player = &tally.players[row];
        let opponent = |(other, score): (PlayerRow, _)| JsonOpponent { name: &tally.players[other].name, score };
        JsonPlayer {
            rank,
            figures: player,
            wins: player.wins(),
            win_rate: player.win_rate(),
            chance_rate: player.chance_rate(),
            rating: player.rating.rating,
            uncertainty: player.rating.uncertainty,
            head_to_head: tally.head_to_head.of(row).map(opponent).collect(),
        }
    }
}
