//! Writes a game as one line of JSON.

use std::io::{self, Write};

use serde::Serialize;

use super::JSON_VERSION;
use super::diagnostic::JsonDiagnostic;
use super::marks::{self, JsonMark};
use super::object::{self, JsonObject, JsonPosition};
use super::rolls::write_rolls;
use crate::diagnostic::FileDiagnostic;
use crate::engine::{Rules, Seat, Setting, SettingValue};
use crate::record::Throw;
use crate::referee::{AsPlayed, JudgedGame, Replay, SetUpStage};

/// A game without a line end. With `snapshots`, each roll has its legal moves and the position after it.
pub(crate) fn write_json(
    out: &mut impl Write,
    game: JudgedGame<'_>,
    replay: &Replay,
    snapshots: bool,
) -> io::Result<()> {
    let JudgedGame { file, number, verdict, .. } = game;
    let seating = &replay.seating;
    let label = |seat| seating.label(seat);
    let seated = |seat| JsonSeated { seat: label(seat), name: seating.name(seat) };
    let ranking = replay.ranking();
    let throws = |round: &Vec<(Seat, Throw)>| {
        let dice = |throw| if let Throw::Dice(first, second) = throw { Some([first, second]) } else { None };
        let thrown =
            |&(seat, throw): &(Seat, Throw)| JsonThrow { seat: label(seat), dice: dice(throw), total: throw.total() };
        round.iter().map(thrown).collect()
    };
    let diagnostics = verdict.diagnostics.iter().map(|diagnostic| FileDiagnostic { file, game: number, diagnostic });
    let head = JsonHead {
        version: JSON_VERSION,
        file,
        game: number,
        line: verdict.line,
        tags: json_tags(&replay.tags),
        comment: replay.comment(None),
        rules: (replay.set_up >= SetUpStage::Rules).then(|| json_rules(replay.rules())),
        seats: if replay.set_up >= SetUpStage::Seats { seating.labels() } else { Vec::new() },
        players: seating.players.iter().map(seated).collect(),
        opening: replay.opening.iter().map(throws).collect(),
        start: object::position(replay, replay.start.position()),
    };
    let tail = JsonTail {
        marks: marks::marks_of(replay),
        position: object::position(replay, replay.end.position()),
        status: replay.end.status().name(),
        stopped: replay.stopped.is_some(),
        winner: ranking.first().copied().map(label),
        ranking: ranking.into_iter().map(label).collect(),
        valid: verdict.is_valid,
        as_played: verdict.as_played.map(|extent| if extent == AsPlayed::Whole { "whole" } else { "partial" }),
        diagnostics: diagnostics.map(JsonDiagnostic::from).collect(),
    };
    let (head, tail) = (serde_json::to_string(&head)?, serde_json::to_string(&tail)?);
    write!(out, r#"{},"rolls":"#, &head[..head.len() - 1])?;
    write_rolls(out, replay, snapshots)?;
    write!(out, ",{}", &tail[1..])
}

/// The members before the rolls.
#[derive(Serialize)]
struct JsonHead<'a> {
    version: u32,
    file: &'a str,
    game: u64,
    line: Option<u64>,
    tags: JsonObject<'a, &'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    comment: Option<&'a str>,
    rules: Option<JsonObject<'a, serde_json::Value>>,
    seats: Vec<&'a str>,
    players: Vec<JsonSeated<'a>>,
    opening: Vec<Vec<JsonThrow<'a>>>,
    start: JsonPosition<'a>,
}

/// The members after the rolls.
#[derive(Serialize)]
struct JsonTail<'a> {
    #[serde(skip_serializing_if = "Vec::is_empty")]
    marks: Vec<JsonMark<'a>>,
    position: JsonPosition<'a>,
    status: &'static str,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    stopped: bool,
    winner: Option<&'a str>,
    ranking: Vec<&'a str>,
    valid: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    as_played: Option<&'static str>,
    diagnostics: Vec<JsonDiagnostic<'a>>,
}

#[derive(Serialize)]
struct JsonSeated<'a> {
    seat: &'a str,
    name: Option<&'a str>,
}

#[derive(Serialize)]
struct JsonThrow<'a> {
    seat: &'a str,
    dice: Option<[u8; 2]>,
    total: u8,
}

pub(crate) fn json_tags(tags: &[(String, String)]) -> JsonObject<'_, &str> {
    JsonObject(tags.iter().map(|(name, value)| (name.as_str(), value.as_str())).collect())
}

fn json_rules(rules: &Rules) -> JsonObject<'static, serde_json::Value> {
    let value = |setting: &Setting| match setting.of(rules).value() {
        SettingValue::Number(number) => serde_json::Value::from(number),
        word => word.to_string().into(),
    };
    let settings = Setting::ALL.iter().map(|setting| (setting.key(), value(setting)));
    JsonObject([("preset", rules.preset.name().into())].into_iter().chain(settings).collect())
}
