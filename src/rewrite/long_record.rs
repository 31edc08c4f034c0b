//! A game as a record in long style.

use std::borrow::Cow;
use std::io::{self, Write};

use crate::engine::{PawnMove, PerSeat, Position, Rules, Seat, Status};
use crate::language::Language;
use crate::notation::{self, MarkWord, Vocabulary};
use crate::record::{Keyword, Opinion, has_settings};
use crate::referee::{Replay, ReplayStep, Snapshot, TableEvent};
use crate::seating::Seating;

pub(crate) fn record_text(game: &Replay) -> String {
    let mut text = Vec::new();
    write_record(&mut text, game).expect("memory takes whatever is written to it");
    String::from_utf8(text).expect("a record is made of text")
}

pub(crate) fn write_record(out: &mut impl Write, game: &Replay) -> io::Result<()> {
    let game = &*with_distinct_names(game);
    let words = PerSeat::from_fn(|seat| notation::spelling_of(seat, &game.seating));
    for line in comment_lines(game.comment(None)) {
        writeln!(out, "# {line}")?;
    }
    write_tags(out, game)?;
    writeln!(out)?;
    for round in &game.opening {
        let throws = round.iter().map(|&(seat, throw)| format!("{} {}", words[seat], notation::throw_text(throw)));
        writeln!(out, "Opening: {}", throws.collect::<Vec<_>>().join(", "))?;
    }
    write_turns(out, game, &words)?;
    if states_result(game) { writeln!(out, "{}", result_line(game)) } else { Ok(()) }
}

/// A log may name its players after each other's seats, so that no word of a record means one of them alone.
/// Each such name then gets its own seat's label added.
fn with_distinct_names(game: &Replay) -> Cow<'_, Replay> {
    let seating = &game.seating;
    let has_word =
        |seat| seating.seats_called(notation::spelling_of(seat, seating), seating.players).single() == Some(seat);
    if seating.players.iter().all(has_word) {
        return Cow::Borrowed(game);
    }
    let mut renamed = game.clone();
    for seat in seating.players.iter() {
        if let Some(name) = seating.name(seat).filter(|name| seating.seat_labelled(name).is_some()) {
            renamed.seating.seat_player(seat, &format!("{name} ({})", seating.label(seat)));
        }
    }
    Cow::Owned(renamed)
}

fn states_result(game: &Replay) -> bool {
    game.has_result || game.stopped.is_some() || game.end.status() == Status::Complete
}

/// The line that would close a record which is left open, or an empty string.
pub(crate) fn missing_result(game: &Replay) -> String {
    if states_result(game) { String::new() } else { result_line(&with_distinct_names(game)) + "\n" }
}

pub(super) fn result_line(game: &Replay) -> String {
    let places: Vec<_> = game.ranking().iter().map(|&seat| notation::spelling_of(seat, &game.seating)).collect();
    match game.end.status() {
        _ if game.stopped.is_some() => format!("Result: {} {}", places.join(", "), MarkWord::Stopped.english()),
        Status::Unfinished => "Result: *".to_owned(),
        _ => format!("Result: {}", places.join(", ")),
    }
}

fn write_tags(out: &mut impl Write, game: &Replay) -> io::Result<()> {
    let (seating, start) = (&game.seating, &game.start);
    let mut tags: Vec<_> = game.tags.iter().map(|(name, value)| notation::tag_text(name, value)).collect();
    // A tag with a keyword's Polish name, or with settings, stays text only beside the English tag.
    let is_needed = |keyword| {
        let needs_it = |(name, value): &(String, String)| {
            Keyword::in_polish(name) == Some(keyword) || (keyword == Keyword::Rules && has_settings(value))
        };
        game.tags.iter().any(needs_it)
    };
    tags.extend(set_up_tags(game.rules(), seating, Language::English, is_needed));
    let is_initial = *start.position() == Position::initial(game.rules(), seating.players);
    if !is_initial || game.rolls.is_empty() || is_needed(Keyword::Position) {
        let position = notation::position_text(seating, start);
        tags.push(notation::tag_text("Position", &position));
    }
    tags.iter().try_for_each(|tag| writeln!(out, "{tag}"))
}

/// The tags that give a game its rules, seats and players, less those that state a default and are not needed.
pub(crate) fn set_up_tags(
    rules: &Rules,
    seating: &Seating,
    language: Language,
    is_needed: impl Fn(Keyword) -> bool,
) -> Vec<String> {
    let labels = seating.labels();
    let rules = (*rules != Rules::default() || is_needed(Keyword::Rules))
        .then(|| notation::tag_text(Vocabulary::from(language).keyword(Keyword::Rules), &rules.to_string()));
    let seats = (!seating.has_default_labels() || is_needed(Keyword::Seats))
        .then(|| notation::tag_text("Seats", &labels.join(" ")));
    let player =
        |seat: Seat| notation::tag_text(&seating.label_in(seat, language), seating.name(seat).unwrap_or_default());
    rules.into_iter().chain(seats).chain(seating.players.iter().map(player)).collect()
}

fn write_turns(out: &mut impl Write, game: &Replay, words: &PerSeat<&str>) -> io::Result<()> {
    // The turn whose line is open. That of a mark is turn 0.
    let (board, mut open) = (game.start.board(), None);
    let mut follows_placing = false;
    for step in game.steps() {
        let entry = step.entries_before();
        let turn = if let ReplayStep::Roll(snapshot) = &step { Some(snapshot.roll.turn) } else { None };
        let is_placing =
            matches!(step, ReplayStep::Event { played, .. } if matches!(played.event, TableEvent::Placed(..)));
        let goes_on = turn.is_some() && open == turn;
        if !goes_on && open.is_some() {
            writeln!(out)?;
        }
        open = turn.or(Some(0));
        match step {
            ReplayStep::Roll(Snapshot { roll, before, legal, .. }) => {
                if !goes_on {
                    write!(out, "{}. {}:", roll.turn, words[roll.seat])?;
                }
                let opinion = roll.opinion.map_or("", Opinion::sign);
                write!(out, " {}{opinion}", notation::long_style(board, &before, roll.play()))?;
                // The gap that puts the pawns in their places may be all that the roll needs to be legal.
                let effect = |own: &PawnMove| (own.from, own.to, own.captured);
                let is_legal =
                    roll.made.map_or(legal.is_empty(), |made| legal.iter().any(|own| effect(own) == effect(&made)));
                if roll.stood.is_some() && !(follows_placing && is_legal) {
                    write!(out, " {}", MarkWord::Stood.english())?;
                }
            }
            ReplayStep::Event { played, after, .. } => match &played.event {
                TableEvent::Left(seat) => write!(out, "{}: {}", words[*seat], MarkWord::Left.english())?,
                TableEvent::Checkpoint(seats) | TableEvent::Gap(seats, _) | TableEvent::Placed(seats, _) => {
                    if !matches!(played.event, TableEvent::Checkpoint(_)) {
                        writeln!(out, "{}", MarkWord::Gap.english())?;
                    }
                    write!(out, "Position: {}", notation::listed_position(board, &after, seats, |seat| words[seat]))?;
                }
            },
        }
        follows_placing = is_placing;
        for line in comment_lines(game.comment(Some(entry))) {
            if open.is_some() && !line.contains('}') {
                write!(out, " {{{line}}}")?;
            } else {
                writeln!(out, "{}# {line}", if open.take().is_some() { " " } else { "" })?;
            }
        }
    }
    open.map_or(Ok(()), |_| writeln!(out))
}

fn comment_lines(comment: Option<&str>) -> impl Iterator<Item = &str> {
    comment.into_iter().flat_map(|comment| comment.split(['\n', '\r'])).filter(|line| !line.is_empty())
}
