//! What a profile reads from each line of a log, for a person who mends it.

use std::ops::RangeInclusive;

use crate::games::ReadingOptions;
use crate::logs::{Cue, Event, Group, LogScan, VisibleLine};
use crate::notation;
use crate::span::Span;
use crate::text::Quoted;

/// Further remarks on one line are left out. A line of JSON may hold a whole game.
const MAX_REMARKS: usize = 40;

pub(crate) struct InspectedLine {
    /// Without its terminal escapes.
    pub text: String,
    /// The values that were taken, the rolls that they came to, and what is wrong with those.
    pub remarks: Vec<String>,
}

/// The lines of `text` with these numbers, from 1.
pub(crate) fn inspect(text: &str, reading: &ReadingOptions, numbers: RangeInclusive<usize>) -> Vec<InspectedLine> {
    let lines = text
        .split_inclusive('\n')
        .flat_map(|line| if line.ends_with("\r\n") { vec![line] } else { line.split_inclusive('\r').collect() });
    let lines: Vec<&str> = lines.take(*numbers.end()).skip(numbers.start() - 1).collect();
    let start_of = |line: &str| line.as_ptr().addr() - text.as_ptr().addr();
    let mut inspected: Vec<InspectedLine> = lines
        .iter()
        .map(|line| InspectedLine { text: VisibleLine::new(line.trim_end()).text.into_owned(), remarks: Vec::new() })
        .collect();
    let shown =
        lines.first().map_or(0, |first| start_of(first))..lines.last().map_or(0, |last| start_of(last) + last.len());
    let mut remark = |at: usize, remark: &dyn Fn() -> String| {
        if shown.contains(&at) {
            let remarks = &mut inspected[lines.partition_point(|line| start_of(line) <= at) - 1].remarks;
            remarks.extend((remarks.len() < MAX_REMARKS).then(remark).filter(|remark| !remark.is_empty()));
        }
    };
    let mut start = 0;
    for game in
        LogScan::new(reading.format(text), &reading.profile).map(|mut scan| scan.games(text, true)).unwrap_or_default()
    {
        game.events.iter().for_each(|event| remark(start + event.span.start(), &|| values_of(event, &text[start..])));
        start += game.len;
    }
    let ((mut games, _), mut number) = (reading.games(text, true), 0);
    while let Some((bytes, verdict)) = games.next().filter(|(bytes, _)| bytes.start < shown.end) {
        number += u64::from(verdict.is_game);
        games
            .record()
            .first_item
            .into_iter()
            .for_each(|first| remark(bytes.start + first.start(), &|| format!("game {number} begins")));
        for (replay, snapshot) in
            verdict.replay.iter().flat_map(|replay| replay.snapshots().map(move |snapshot| (replay, snapshot)))
        {
            let span = games.record().span_of(&games.record().entries[snapshot.roll.entries_before]);
            let roll = notation::long_style(replay.start.board(), &snapshot.before, snapshot.roll.play());
            remark(bytes.start + span.end().saturating_sub(1), &|| {
                format!("played: {} {roll}", replay.seating.label(snapshot.roll.seat))
            });
        }
        for found in &verdict.diagnostics {
            remark(bytes.start + found.at.span.start(), &|| {
                format!("{}[{}]: {}", found.severity, found.code, found.message)
            });
        }
    }
    inspected
}

/// The groups or columns of an event, each with its value.
fn values_of(event: &Event, text: &str) -> String {
    let describe = |(group, span): (Group, Span)| match group {
        Group::Cue(Cue::PlayStart) => "play starts".to_owned(),
        Group::Cue(_) => group.name().to_owned(),
        _ => format!("{} {}", group.name(), Quoted(&VisibleLine::new(span.of(text)).text)),
    };
    event.groups().into_iter().map(describe).collect::<Vec<String>>().join(", ")
}
