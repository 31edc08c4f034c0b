//! An analysis as one line of JSON.

use serde::Serialize;

use super::evaluator::Chances;
use super::game::{ChanceChange, GameAnalysis, PlayerTotals};
use super::roll::{RollAnalysis, count_marks, move_text, rounded};
use crate::engine::{Die, Seat};
use crate::export::{JSON_VERSION, JsonObject};
use crate::referee::{JudgedGame, Replay};

#[derive(Serialize)]
struct JsonAnalysis<'a> {
    version: u32,
    file: &'a str,
    game: u64,
    valid: bool,
    rules: String,
    players: Vec<JsonSums<'a>>,
    start: Option<JsonObject<'a, f64>>,
    summary: Option<JsonLeader<'a>>,
    rolls: Vec<JsonRollAnalysis<'a>>,
}

#[derive(Serialize)]
struct JsonSums<'a> {
    seat: &'a str,
    name: Option<&'a str>,
    #[serde(flatten)]
    sums: PlayerTotals,
    dice: f64,
    marks: JsonObject<'a, usize>,
}

#[derive(Serialize)]
struct JsonLeader<'a> {
    seat: &'a str,
    settled: bool,
    #[serde(flatten)]
    change: ChanceChange,
}

#[derive(Serialize)]
struct JsonRollAnalysis<'a> {
    turn: u32,
    seat: &'a str,
    roll: Option<u8>,
    played: String,
    mark: Option<&'static str>,
    place: usize,
    before: JsonObject<'a, f64>,
    after: JsonObject<'a, f64>,
    luck: f64,
    loss: f64,
    turning_point: bool,
    moves: Vec<JsonAlternative>,
}

#[derive(Serialize)]
struct JsonAlternative {
    r#move: String,
    chance: f64,
}

pub(crate) fn analysis_json(game: JudgedGame<'_>, replay: &Replay, analysis: &GameAnalysis) -> String {
    let seating = &replay.seating;
    let player = |seat: Seat| JsonSums {
        seat: seating.label(seat),
        name: seating.name(seat),
        sums: PlayerTotals::of(&analysis.rolls, seat),
        dice: analysis.chance_change(seat).dice,
        marks: JsonObject(count_marks(&analysis.rolls, seat).into()),
    };
    let leader =
        |(seat, settled)| JsonLeader { seat: seating.label(seat), settled, change: analysis.chance_change(seat) };
    let start = analysis.steps.first().filter(|start| start.chances != Chances::default());
    let document = JsonAnalysis {
        version: JSON_VERSION,
        file: game.file,
        game: game.number,
        valid: game.verdict.is_valid,
        rules: replay.rules().to_string(),
        players: seating.players.iter().map(player).collect(),
        start: start.map(|start| json_chances(replay, start.chances)),
        summary: analysis.leader(replay).map(leader),
        rolls: analysis.rolls.iter().map(|roll| json_roll(replay, roll)).collect(),
    };
    serde_json::to_string(&document).expect("its keys are all text")
}

fn json_chances(replay: &Replay, chances: Chances) -> JsonObject<'_, f64> {
    let seating = &replay.seating;
    JsonObject(seating.players.iter().map(|seat| (seating.label(seat), rounded(chances[seat].into()))).collect())
}

fn json_roll<'a>(replay: &'a Replay, analysis: &RollAnalysis) -> JsonRollAnalysis<'a> {
    let (board, roll) = (replay.start.board(), analysis.roll);
    // A pass that is forced is no move.
    let plays = if analysis.plays.iter().any(|(play, _)| play.made.is_some()) { &analysis.plays[..] } else { &[] };
    JsonRollAnalysis {
        turn: roll.turn,
        seat: replay.seating.label(roll.seat),
        roll: roll.die.map(Die::pips),
        played: move_text(board, roll.play()),
        mark: analysis.mark,
        place: analysis.place,
        before: json_chances(replay, analysis.before),
        after: json_chances(replay, analysis.after),
        luck: analysis.luck,
        loss: analysis.loss,
        turning_point: analysis.is_turning_point,
        moves: plays.iter().map(|&(play, chance)| JsonAlternative { r#move: move_text(board, play), chance }).collect(),
    }
}
