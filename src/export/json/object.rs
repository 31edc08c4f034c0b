//! JSON objects whose keys keep their order, such as positions.

use serde::{Serialize, Serializer};

use crate::engine::{Field, Position, Seat};
use crate::referee::{Replay, SetUpStage};

pub(crate) struct JsonObject<'a, T>(pub Vec<(&'a str, T)>);

pub(super) type JsonPosition<'a> = JsonObject<'a, Vec<&'static str>>;

impl<T: Serialize> Serialize for JsonObject<'_, T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().map(|(key, value)| (key, value)))
    }
}

/// Each player's pawns. A game whose set-up makes no sense has none.
pub(super) fn position<'a>(replay: &'a Replay, position: &Position) -> JsonPosition<'a> {
    pawns(replay, position, replay.start.players().iter().filter(|_| replay.set_up == SetUpStage::Whole))
}

pub(super) fn pawns<'a>(
    replay: &'a Replay,
    position: &Position,
    seats: impl Iterator<Item = Seat>,
) -> JsonPosition<'a> {
    let fields = |seat| position.fields(replay.start.board(), seat).map(Field::name).collect();
    JsonObject(seats.map(|seat| (replay.seating.label(seat), fields(seat))).collect())
}
