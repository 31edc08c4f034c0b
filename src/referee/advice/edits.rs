//! Writes a change of the rolls as an edit of the record's text, in the record's own style.

use crate::engine::{Die, GameState, Play, Seat};
use crate::notation;
use crate::record::{Action, ReadFault, RollClaim};
use crate::referee::recovery::slip;
use crate::referee::script::Script;
use crate::span::Span;
use crate::text;

/// Whether the rolls around the entry `index` are written short.
pub(super) fn is_short(script: Script<'_>, index: usize) -> bool {
    match script.roll(index) {
        Some(roll) if slip::names_destination(roll) => false,
        _ => slip::is_short_style_near(script, index) || slip::is_short_style_near(script, index + 10),
    }
}

pub(in crate::referee) fn roll_text(state: &GameState, play: Play, is_short: bool) -> String {
    let (board, position) = (state.board(), state.position());
    match play.die {
        Some(die) if is_short => notation::short_style(board, position, play, state.legal_moves(play.seat, die).len()),
        _ => notation::long_style(board, position, play).to_string(),
    }
}

/// For a pass with 1 to 5, every such pass that has the same effect. For any other play, only itself.
pub(super) fn with_each_die(state: &GameState, play: Play) -> Vec<Play> {
    if play.made.is_some() || play.die == Some(Die::SIX) {
        return vec![play];
    }
    let dice = Die::faces().filter(|&die| die != Die::SIX && state.may_pass(play.seat, die));
    let passes = dice.map(|die| Play { die: Some(die), ..play });
    passes.filter(|&other| state.sent_back_by(other) == state.sent_back_by(play)).collect()
}

/// The roll with the index `index`, and the opinion that touches it.
pub(super) fn with_its_marks(script: Script<'_>, index: usize, roll: &RollClaim) -> Span {
    let opinion = script.record.marks_on(index).and_then(|marks| marks.opinion);
    Span::new(roll.span.start(), roll.span.end() + opinion.map_or(0, |opinion| opinion.sign().len()))
}

/// The edit that puts `roll` of `seat` before the entry `index`.
pub(super) fn with_roll_before(
    script: Script<'_>,
    text: &str,
    index: usize,
    seat: Seat,
    roll: &str,
) -> Option<(Span, String)> {
    let own = |at: usize| if script.seat(at) == Some(seat) { script.roll(at) } else { None };
    let last = index.checked_sub(1).filter(|&last| script.record.marks_on(last).is_none()).and_then(own);
    // A dash that touches its neighbour would run into the new roll.
    let stands_apart = |other: &&RollClaim| !text[other.span.end()..].starts_with(|next: char| next.is_ascii_digit());
    match (own(index).filter(|next| !text[..next.span.start()].ends_with(text::is_dash)), last.filter(stands_apart)) {
        (Some(next), _) => Some((next.span, format!("{roll} {}", next.span.of(text)))),
        (None, Some(last)) => Some((last.span, format!("{} {roll}", last.span.of(text)))),
        (None, None) => with_turn_before(script, text, index, seat, roll),
    }
}

/// The edit that puts a turn of `seat` with this `content` before the entry `index`, on a line of its own if it can.
pub(super) fn with_turn_before(
    script: Script<'_>,
    text: &str,
    index: usize,
    seat: Seat,
    content: &str,
) -> Option<(Span, String)> {
    let colon = if script.record.is_dashed { " -" } else { ":" };
    let turn = format!("{}{colon} {content}", word_for(script, seat));
    let line_end = text::first_line_end(text).unwrap_or("\n");
    let Some(next) = script.roll(index) else {
        // It follows the line of the last entry.
        let last = script.record.span_of(script.record.entries.get(index.checked_sub(1)?)?).end();
        let at = text::next_line_start(text, last);
        return (text::line_end(text, last) < at).then(|| (Span::new(at, at), turn + line_end));
    };
    if !is_first_of_its_turn(script, index, next) {
        return None;
    }
    let start = turn_start(text, next);
    let line = text[..start].trim_end_matches([' ', '\t']).len();
    if !text[..line].is_empty() && !text[..line].ends_with(['\n', '\r']) {
        return Some((Span::new(start, start), turn + " "));
    }
    // Where the numbers skip one, this is the turn that has it.
    let skipped = script.record.faults().iter().find_map(|placed| match placed.fault {
        ReadFault::TurnNumber { previous } if placed.span.start() == start => Some(format!("{}. ", previous + 1)),
        _ => None,
    });
    Some((Span::new(line, line), format!("{}{}{turn}{line_end}", &text[line..start], skipped.unwrap_or_default())))
}

/// The text to delete if the roll `index` was never made. It includes a turn that would be left empty.
pub(super) fn span_to_drop(script: Script<'_>, text: &str, index: usize) -> Option<Span> {
    let roll = script.roll(index)?;
    let span = with_its_marks(script, index, roll);
    let is_last = script.roll(index + 1).is_none_or(|next| next.player != roll.player);
    let has_comment = || text[roll.player.span.end()..roll.span.start()].contains(['{', '(']);
    match is_last && is_first_of_its_turn(script, index, roll) {
        _ if script.has_stood(index) => None,
        true => (!has_comment()).then(|| Span::new(turn_start(text, roll), span.end())),
        false => Some(span),
    }
}

fn is_first_of_its_turn(script: Script<'_>, index: usize, roll: &RollClaim) -> bool {
    index.checked_sub(1).and_then(|last| script.roll(last)).is_none_or(|last| last.player != roll.player)
}

/// Where the turn of a roll begins, with its number.
fn turn_start(text: &str, roll: &RollClaim) -> usize {
    let before = text[..roll.player.span.start()].trim_end_matches([' ', '\t']);
    let number = before.strip_suffix(['.', ')']).filter(|digits| digits.ends_with(|last: char| last.is_ascii_digit()));
    let start = number.map(|digits| digits.trim_end_matches(|last: char| last.is_ascii_digit()));
    start
        .filter(|start| start.is_empty() || start.ends_with(char::is_whitespace))
        .map_or(roll.player.span.start(), str::len)
}

/// How the record names a player in its turns.
fn word_for<'a>(script: Script<'a>, seat: Seat) -> &'a str {
    let is_theirs =
        |roll: &&RollClaim| script.set_up.seats.get(roll.player) == Some(seat) && roll.action != Action::Unreadable;
    let written = script.record.rolls().find(is_theirs).map(|roll| script.record.spellings.text(roll.player.spelling));
    written
        .filter(|word| notation::is_usable_label(word))
        .unwrap_or_else(|| notation::spelling_of(seat, &script.set_up.seating))
}

/// The whole lines of `old` that differ in `new`, and their new text with the line ends of `old`.
pub(super) fn difference(old: &str, new: &str) -> (Span, String) {
    let start = text::line_start(old, text::common_start(old, new));
    let (old_rest, new_rest) = (&old[start..], &new[start..]);
    let same = old_rest.bytes().rev().zip(new_rest.bytes().rev()).take_while(|(one, other)| one == other).count();
    let tail = &old_rest[old_rest.ceil_char_boundary(old_rest.len() - same)..];
    let kept = tail.len() - text::line_end(tail, 0);
    let line_end = text::first_line_end(old).unwrap_or("\n");
    let lines = new_rest[..new_rest.len() - kept].replace("\r\n", "\n").replace(['\n', '\r'], line_end);
    (Span::new(start, old.len() - kept), lines)
}
