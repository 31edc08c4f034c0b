//! Writes the rows of `convert --to csv`.

use std::io::{self, Write};

use super::cell;
use crate::diagnostic::Code;
use crate::engine::{Board, PawnMove, PerSeat, Position, Seat};
use crate::export::read_back::MarkKind;
use crate::logs::ExportColumn;
use crate::notation;
use crate::record::Opinion;
use crate::referee::{JudgedGame, Replay, ReplayStep, Snapshot, TableEvent};
use crate::seating::Seating;

pub(crate) fn csv_header() -> String {
    ExportColumn::NAMES.join(",") + "\n"
}

/// Writes a game's rows. Users' text is quoted once a game, and the rest of a row needs no quotes.
pub(crate) fn write_csv(out: &mut impl Write, game: JudgedGame<'_>, replay: &Replay) -> io::Result<()> {
    let (seating, board) = (&replay.seating, replay.start.board());
    let labels = seating.labels();
    let head = format!("{},{},", cell(game.file), game.number);
    let set_up = [
        replay.rules().to_string(),
        labels.join(" "),
        listed(replay, replay.start.position(), &replay.start.listing_order()),
    ]
    .map(|text| cell(&text))
    .join(",");
    let players = PerSeat::from_fn(|seat| {
        format!("{},{},", cell(seating.label(seat)), cell(seating.name(seat).unwrap_or_default()))
    });
    let tails = PerSeat::from_fn(|seat| {
        format!("{},{set_up},", replay.place(seat).map(|place| place.to_string()).unwrap_or_default())
    });
    let stopped = cell(&replay.stopped.iter().flatten().map(|&seat| seating.label(seat)).collect::<Vec<_>>().join(" "));
    let mut marks = marks_of(replay).into_iter().peekable();
    let mut marks_at = |rolls: usize| {
        let here: Vec<_> =
            std::iter::from_fn(|| marks.next_if(|&(before, _)| before == rolls)).map(|(_, mark)| mark).collect();
        if here.is_empty() { String::new() } else { cell(&here.join("; ")) }
    };
    let mut row = Vec::new();
    for (index, snapshot) in replay.snapshots().enumerate() {
        row.clear();
        row.extend_from_slice(head.as_bytes());
        number(&mut row, index + 1);
        number(&mut row, snapshot.roll.turn);
        row.extend_from_slice(players[snapshot.roll.seat].as_bytes());
        write_play(&mut row, board, &snapshot);
        row.extend_from_slice(tails[snapshot.roll.seat].as_bytes());
        for (index, sent) in snapshot.roll.sent_back.iter().enumerate() {
            write!(row, "{}{}", if index > 0 { " " } else { "" }, sent.pawn)?;
        }
        row.push(b',');
        match snapshot.roll.die {
            Some(die) => number(&mut row, die.pips()),
            None => row.push(b','),
        }
        write_victims(&mut row, seating, snapshot.roll.made);
        let (stood, opinion) =
            (snapshot.roll.stood.map_or("", Code::name), snapshot.roll.opinion.map_or("", Opinion::sign));
        for cell in [stood, opinion, &marks_at(index), &marks_at(index + 1), &stopped] {
            row.push(b',');
            row.extend_from_slice(cell.as_bytes());
        }
        row.push(b'\n');
        out.write_all(&row)?;
    }
    Ok(())
}

/// The columns from `roll` to `choices`.
fn write_play(out: &mut Vec<u8>, board: Board, snapshot: &Snapshot) {
    match snapshot.roll.die {
        Some(die) => number(out, die.pips()),
        None => out.extend_from_slice(b"-,"),
    }
    match snapshot.roll.made {
        Some(made) => {
            number(out, made.pawn.number());
            for field in [made.from, made.to].map(|step| board.field(made.seat, step)) {
                out.extend_from_slice(field.name().as_bytes());
                out.push(b',');
            }
            number(out, made.from.count());
            number(out, made.to.count());
            number(out, made.captured.len());
        }
        None => out.extend_from_slice(b",,,,,0,"),
    }
    number(out, snapshot.legal.len());
}

/// The columns `captured_seat` and `captured_name`, with an entry for each pawn.
fn write_victims(out: &mut Vec<u8>, seating: &Seating, made: Option<PawnMove>) {
    let Some(made) = made.filter(|made| made.captures()) else {
        return out.push(b',');
    };
    let labels: Vec<_> = made.captured.iter().map(|(seat, _)| seating.label(seat)).collect();
    let names: Vec<_> = made.captured.iter().filter_map(|(seat, _)| seating.name(seat)).collect();
    out.extend_from_slice(format!("{},{}", cell(&labels.join(" ")), cell(&names.join("; "))).as_bytes());
}

fn number(out: &mut Vec<u8>, number: impl itoa::Integer) {
    out.extend_from_slice(itoa::Buffer::new().format(number).as_bytes());
    out.push(b',');
}

/// Some seats' pawns as a `Position` tag has them, without the commas that a cell would have to be quoted for.
fn listed(replay: &Replay, position: &Position, seats: &[Seat]) -> String {
    notation::listed_position(replay.start.board(), position, seats, |seat| replay.seating.label(seat)).replace(',', "")
}

/// The marks between the rolls, each with the number of rolls before it: `left Blue`, `gap Red 9 Green`.
fn marks_of(replay: &Replay) -> Vec<(usize, String)> {
    let mark = |step| {
        let ReplayStep::Event { played, after, .. } = step else {
            return None;
        };
        let seats = match &played.event {
            TableEvent::Left(seat) => replay.seating.label(*seat).to_owned(),
            TableEvent::Checkpoint(seats) | TableEvent::Gap(seats, _) | TableEvent::Placed(seats, _) => {
                listed(replay, &after, seats)
            }
        };
        Some((played.rolls_before, format!("{} {seats}", MarkKind::of(&played.event).name())))
    };
    replay.steps().filter_map(mark).take(replay.events.len()).collect()
}
