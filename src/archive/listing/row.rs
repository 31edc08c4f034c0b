//! What a list says of one game. As JSON, it is a line of `list --format json`.

use serde::{Serialize, Serializer};

use crate::archive::names::PlayerNames;
use crate::archive::picker::{Original, Pick};
use crate::export::{JSON_VERSION, json_tags};
use crate::referee::{JudgedGame, Replay, SetUpStage};

#[derive(Serialize)]
pub(crate) struct ListedGame {
    version: u32,
    pub(super) number: u64,
    pub(super) file: String,
    pub(super) game: u64,
    pub(super) line: Option<u64>,
    #[serde(serialize_with = "as_object")]
    pub(super) tags: Vec<(String, String)>,
    pub(super) rules: Option<String>,
    pub(super) players: Vec<ListedPlayer>,
    pub(super) rolls: usize,
    pub(super) turns: u32,
    pub(super) status: &'static str,
    pub(super) stopped: bool,
    pub(super) valid: bool,
    pub(super) duplicate_of: Option<Original>,
}

#[derive(Serialize)]
pub(super) struct ListedPlayer {
    pub seat: String,
    pub name: Option<String>,
    pub place: Option<usize>,
}

fn as_object<S: Serializer>(tags: &[(String, String)], serializer: S) -> Result<S::Ok, S::Error> {
    json_tags(tags).serialize(serializer)
}

impl ListedGame {
    pub fn new(game: JudgedGame<'_>, replay: &Replay, pick: &Pick, names: &PlayerNames) -> ListedGame {
        let seating = &replay.seating;
        let player = |seat| ListedPlayer {
            seat: seating.label(seat).to_owned(),
            name: seating.name(seat).map(|_| names.of(seating, seat).to_owned()),
            place: replay.place(seat),
        };
        ListedGame {
            version: JSON_VERSION,
            number: pick.number,
            file: game.file.to_owned(),
            game: game.number,
            line: game.verdict.line,
            tags: replay.tags.clone(),
            rules: (replay.set_up >= SetUpStage::Rules).then(|| replay.rules().to_string()),
            players: seating.players.iter().map(player).collect(),
            rolls: replay.rolls.len(),
            turns: replay.rolls.last().map_or(0, |last| last.turn),
            status: replay.end.status().name(),
            stopped: replay.stopped.is_some(),
            valid: game.verdict.is_valid,
            duplicate_of: pick.original.clone(),
        }
    }

    /// The bytes in its tags and names.
    pub(super) fn text_len(&self) -> usize {
        let tags = self.tags.iter().map(|(name, value)| name.len() + value.len());
        let players = self.players.iter().map(|player| player.seat.len() + player.name.as_ref().map_or(0, String::len));
        tags.chain(players).sum()
    }
}
