//! A game in canonical form, checked to be the same game.

use std::hash::{DefaultHasher, Hash, Hasher};

use super::layout::{RollStyle, lay_out};
use super::round_trip::{RoundTripError, judge_again};
use crate::notation::{self, Item};
use crate::referee::{JudgedGame, Options, Replay};
use crate::span::LineColumn;
use crate::text::first_line_end;

/// The canonical text of a valid game, which `options` were used to judge.
pub(crate) fn format(
    game: JudgedGame<'_>,
    replay: &Replay,
    style: RollStyle,
    options: &Options,
) -> Result<String, RoundTripError> {
    let mut text = lay_out(game.text, replay, style, game.verdict.names_its_rules)?;
    if game.number > 1 {
        text.insert(0, '\n');
    }
    if let Some(line_end @ ("\r\n" | "\r")) = first_line_end(game.text) {
        text = text.replace('\n', line_end);
    }
    if text == game.text {
        return Ok(text);
    }
    let verdict = judge_again(&text, options, LineColumn::FIRST)?;
    let round_trips = verdict.is_valid
        && verdict.replay.is_some_and(|again| is_same_game(replay, &again))
        && comments_hash(game.text) == comments_hash(&text);
    if round_trips { Ok(text) } else { Err(RoundTripError) }
}

/// A hash of the comments and titles, which a rewrite has to keep as they are. There may be millions.
fn comments_hash(text: &str) -> u64 {
    let mut hasher = DefaultHasher::new();
    notation::for_each_item(text, |span, item| {
        if matches!(item, Item::Comment | Item::Title) {
            span.of(text).hash(&mut hasher);
        }
    });
    hasher.finish()
}

fn is_same_game(old: &Replay, new: &Replay) -> bool {
    old.tags == new.tags
        && old.seating == new.seating
        && old.rules() == new.rules()
        && old.opening == new.opening
        && old.start.position() == new.start.position()
        && old.rolls == new.rolls
        && old.events == new.events
        && old.stopped == new.stopped
        && old.end.ranking() == new.end.ranking()
        && old.has_result == new.has_result
        && old.comments == new.comments
}
