//! What happened between the rolls, as JSON.

use serde::Serialize;

use super::object::{self, JsonPosition};
use crate::export::read_back::MarkKind;
use crate::referee::{Replay, ReplayStep, TableEvent};

#[derive(Serialize)]
pub(super) struct JsonMark<'a> {
    mark: &'static str,
    rolls_before: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    seat: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    position: Option<JsonPosition<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    comment: Option<&'a str>,
}

pub(super) fn marks_of<'a>(replay: &'a Replay) -> Vec<JsonMark<'a>> {
    let mark = |step: ReplayStep<'a>| {
        let ReplayStep::Event { played, after, .. } = step else {
            return None;
        };
        let (seat, position) = match &played.event {
            TableEvent::Left(seat) => (Some(replay.seating.label(*seat)), None),
            TableEvent::Checkpoint(seats) | TableEvent::Gap(seats, _) | TableEvent::Placed(seats, _) => {
                (None, Some(object::pawns(replay, &after, seats.iter().copied())))
            }
        };
        let (mark, comment) = (MarkKind::of(&played.event).name(), replay.comment(Some(played.entries_before)));
        Some(JsonMark { mark, rolls_before: played.rolls_before, seat, position, comment })
    };
    replay.steps().filter_map(mark).take(replay.events.len()).collect()
}
