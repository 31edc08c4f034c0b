//! Writes a game's rolls as JSON. They are nearly all of an export, and serde would escape each key anew.

use std::io::{self, Write};

use serde::Serialize;

use super::object;
use crate::engine::{Pawn, PerSeat, Seat};
use crate::notation;
use crate::referee::{PlayedRoll, Replay};

/// The text is handed on in pieces of this size, so that a huge game is never held whole.
const PIECE_BYTES: usize = 16 << 10;

/// The array of rolls. With `snapshots`, each has its legal moves and the position after it.
pub(super) fn write_rolls(out: &mut impl Write, replay: &Replay, snapshots: bool) -> io::Result<()> {
    let label = |seat| serde_json::Value::from(replay.seating.label(seat)).to_string();
    let labels =
        PerSeat::from_fn(|seat| if replay.seating.seats().contains(seat) { label(seat) } else { String::new() });
    let mut writer = RollWriter { replay, labels, text: Vec::with_capacity(2 * PIECE_BYTES) };
    let mut snapshots = snapshots.then(|| replay.snapshots());
    writer.put("[");
    for (index, roll) in replay.rolls.iter().enumerate() {
        if index > 0 {
            writer.put(",");
        }
        writer.roll(roll)?;
        if let Some(snapshot) = snapshots.as_mut().and_then(Iterator::next) {
            let spelt = |legal| notation::long_move(replay.start.board(), legal).to_string();
            writer.member("legal", Some(snapshot.legal.into_iter().map(spelt).collect::<Vec<_>>()))?;
            writer.member("position", Some(object::position(replay, &snapshot.after)))?;
        }
        writer.put("}");
        if writer.text.len() >= PIECE_BYTES {
            out.write_all(&writer.text)?;
            writer.text.clear();
        }
    }
    writer.put("]");
    out.write_all(&writer.text)
}

struct RollWriter<'a> {
    replay: &'a Replay,
    /// Each player's label in quotes.
    labels: PerSeat<String>,
    text: Vec<u8>,
}

impl RollWriter<'_> {
    /// A roll without its closing brace.
    fn roll(&mut self, roll: &PlayedRoll) -> io::Result<()> {
        self.put(r#"{"turn":"#);
        self.put(itoa::Buffer::new().format(roll.turn));
        self.seat(r#","seat":"#, roll.seat);
        match roll.die {
            Some(die) => self.number(r#","roll":"#, die.pips()),
            None => self.put(r#","roll":null"#),
        }
        self.member("comment", self.replay.comment(Some(roll.entries_before)))?;
        if let Some(made) = roll.made {
            let board = self.replay.start.board();
            self.number(r#","move":{"pawn":"#, made.pawn.number());
            self.put(r#","from":""#);
            self.put(board.field(roll.seat, made.from).name());
            self.put(r#"","to":""#);
            self.put(board.field(roll.seat, made.to).name());
            self.number(r#"","from_step":"#, made.from.count());
            self.number(r#","to_step":"#, made.to.count());
            self.pawns(r#","captured":["#, made.captured.iter());
            self.put("}");
        } else {
            self.put(r#","move":null"#);
        }
        self.member("stood", roll.stood.map(|code| code.name()))?;
        self.member("opinion", roll.opinion.map(|opinion| opinion.sign()))?;
        if roll.sent_back.iter().next().is_some() {
            self.pawns(r#","sent_back":["#, roll.sent_back.iter().map(|sent| (roll.seat, sent.pawn)));
        }
        self.member("undone", roll.undoes_turn.then_some(true))
    }

    fn pawns(&mut self, before: &str, pawns: impl Iterator<Item = (Seat, Pawn)>) {
        self.put(before);
        for (index, (seat, pawn)) in pawns.enumerate() {
            self.seat(if index == 0 { r#"{"seat":"# } else { r#",{"seat":"# }, seat);
            self.number(r#","pawn":"#, pawn.number());
            self.put("}");
        }
        self.put("]");
    }

    /// A member that most rolls do not have.
    #[inline(always)]
    fn member(&mut self, key: &str, value: Option<impl Serialize>) -> io::Result<()> {
        let Some(value) = value else { return Ok(()) };
        write!(self.text, r#","{key}":"#)?;
        Ok(serde_json::to_writer(&mut self.text, &value)?)
    }

    fn seat(&mut self, before: &str, seat: Seat) {
        self.put(before);
        self.text.extend_from_slice(self.labels[seat].as_bytes());
    }

    #[inline(always)]
    fn number(&mut self, before: &str, number: u8) {
        self.put(before);
        match number {
            0..10 => self.text.push(b'0' + number),
            _ => self.put(itoa::Buffer::new().format(number)),
        }
    }

    fn put(&mut self, text: &str) {
        self.text.extend_from_slice(text.as_bytes());
    }
}
