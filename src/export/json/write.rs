//! Writes a game as one line of JSON.

use std::io::{self, Write};
use std::sync::LazyLock;

use serde::{Serialize, Serializer};

use super::JSON_VERSION;
use super::diagnostic::JsonDiagnostic;
use super::marks::{self, JsonMark};
use crate::diagnostic::{Code, FileDiagnostic};
use crate::engine::{Die, Field, Pawn, Position, Rules, Seat, Setting, SettingValue};
use crate::notation;
use crate::record::{Opinion, Throw};
use crate::referee::{JudgedGame, PlayedRoll, Replay, SetUpStage};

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
    let ranking = replay.ranking();
    let throws = |round: &Vec<(Seat, Throw)>| {
        let dice = |throw| if let Throw::Dice(first, second) = throw { Some([first, second]) } else { None };
        round
            .iter()
            .map(|&(seat, throw)| JsonThrow { seat: label(seat), dice: dice(throw), total: throw.total() })
            .collect()
    };
    let diagnostics = verdict.diagnostics.iter().map(|diagnostic| FileDiagnostic { file, game: number, diagnostic });
    let json = JsonGame {
        version: JSON_VERSION,
        file,
        game: number,
        line: verdict.line,
        tags: JsonTags(&replay.tags),
        comment: replay.comment(None),
        rules: (replay.set_up >= SetUpStage::Rules).then(|| JsonRules(replay.rules())),
        seats: if replay.set_up >= SetUpStage::Seats { seating.labels() } else { Vec::new() },
        players: seating
            .players
            .iter()
            .map(|seat| JsonSeated { seat: label(seat), name: seating.name(seat) })
            .collect(),
        opening: replay.opening.iter().map(throws).collect(),
        start: JsonBoard(replay, *replay.start.position()),
        rolls: JsonRolls { replay, snapshots },
        marks: marks::marks_of(replay),
        position: JsonBoard(replay, *replay.end.position()),
        status: replay.end.status().name(),
        stopped: replay.stopped.is_some(),
        winner: ranking.first().copied().map(label),
        ranking: ranking.into_iter().map(label).collect(),
        valid: verdict.is_valid,
        diagnostics: diagnostics.map(JsonDiagnostic::from).collect(),
    };
    Ok(serde_json::to_writer(out, &json)?)
}

#[derive(Serialize)]
struct JsonGame<'a> {
    version: u32,
    file: &'a str,
    game: u64,
    line: Option<u64>,
    tags: JsonTags<'a>,
    #[serde(skip_serializing_if = "Option::is_none")]
    comment: Option<&'a str>,
    rules: Option<JsonRules<'a>>,
    seats: Vec<&'a str>,
    players: Vec<JsonSeated<'a>>,
    opening: Vec<Vec<JsonThrow<'a>>>,
    start: JsonBoard<'a>,
    rolls: JsonRolls<'a>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    marks: Vec<JsonMark<'a>>,
    position: JsonBoard<'a>,
    status: &'static str,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    stopped: bool,
    winner: Option<&'a str>,
    ranking: Vec<&'a str>,
    valid: bool,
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

#[derive(Serialize)]
struct JsonRoll<'a> {
    turn: u32,
    seat: &'a str,
    roll: Option<u8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    comment: Option<&'a str>,
    #[serde(rename = "move")]
    made: Option<JsonMove<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    stood: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    opinion: Option<&'static str>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    sent_back: Vec<JsonPawn<'a>>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    undone: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    legal: Option<Vec<String>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    position: Option<JsonBoard<'a>>,
}

#[derive(Serialize)]
struct JsonMove<'a> {
    pawn: u8,
    from: &'static str,
    to: &'static str,
    from_step: u8,
    to_step: u8,
    captured: Vec<JsonPawn<'a>>,
}

#[derive(Serialize)]
struct JsonPawn<'a> {
    seat: &'a str,
    pawn: u8,
}

impl<'a> JsonRoll<'a> {
    fn new(replay: &'a Replay, roll: &PlayedRoll) -> JsonRoll<'a> {
        let field = |step| field_name(replay.start.board().field(roll.seat, step));
        let pawn = |(seat, pawn): (Seat, Pawn)| JsonPawn { seat: replay.seating.label(seat), pawn: pawn.number() };
        JsonRoll {
            turn: roll.turn,
            seat: replay.seating.label(roll.seat),
            roll: roll.die.map(Die::pips),
            comment: replay.comment(Some(roll.entries_before)),
            made: roll.made.map(|made| JsonMove {
                pawn: made.pawn.number(),
                from: field(made.from),
                to: field(made.to),
                from_step: made.from.count(),
                to_step: made.to.count(),
                captured: made.captured.iter().map(pawn).collect(),
            }),
            sent_back: roll.sent_back.iter().map(|sent| pawn((roll.seat, sent.pawn))).collect(),
            undone: roll.undoes_turn,
            stood: roll.stood.map(Code::name),
            opinion: roll.opinion.map(Opinion::sign),
            legal: None,
            position: None,
        }
    }
}

/// Rolls are nearly all of the output, so they are written as they are replayed.
struct JsonRolls<'a> {
    replay: &'a Replay,
    snapshots: bool,
}

impl Serialize for JsonRolls<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let replay = self.replay;
        if !self.snapshots {
            return serializer.collect_seq(replay.rolls.iter().map(|roll| JsonRoll::new(replay, roll)));
        }
        let spelt = |legal| notation::long_move(replay.start.board(), legal).to_string();
        serializer.collect_seq(replay.snapshots().map(|snapshot| JsonRoll {
            legal: Some(snapshot.legal.into_iter().map(spelt).collect()),
            position: Some(JsonBoard(replay, snapshot.after)),
            ..JsonRoll::new(replay, &snapshot.roll)
        }))
    }
}

pub(crate) struct JsonTags<'a>(pub &'a [(String, String)]);

impl Serialize for JsonTags<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().map(|(name, value)| (name, value)))
    }
}

struct JsonRules<'a>(&'a Rules);

impl Serialize for JsonRules<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let value = |setting: &Setting| match setting.of(self.0).value() {
            SettingValue::Number(number) => serde_json::Value::from(number),
            word => word.to_string().into(),
        };
        let settings = Setting::ALL.iter().map(|setting| (setting.key(), value(setting)));
        serializer.collect_map([("preset", self.0.preset.name().into())].into_iter().chain(settings))
    }
}

/// Each player's pawns. A game whose set-up makes no sense has none.
struct JsonBoard<'a>(&'a Replay, Position);

impl Serialize for JsonBoard<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let JsonBoard(replay, position) = self;
        let players = replay.start.players().iter().filter(|_| replay.set_up == SetUpStage::Whole);
        let fields = |seat| position.fields(replay.start.board(), seat).map(field_name).collect::<Vec<_>>();
        serializer.collect_map(players.map(|seat| (replay.seating.label(seat), fields(seat))))
    }
}

/// Formatting each field anew would take as long as all the rest.
fn field_name(field: Field) -> &'static str {
    static NAMES: LazyLock<Vec<[String; 2]>> = LazyLock::new(|| {
        (0..=u8::MAX).map(|number| [Field::Track(number), Field::Home(number)].map(|field| field.to_string())).collect()
    });
    match field {
        Field::Yard => "yard",
        Field::Track(number) => &NAMES[usize::from(number)][0],
        Field::Home(number) => &NAMES[usize::from(number)][1],
    }
}
