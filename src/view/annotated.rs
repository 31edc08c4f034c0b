//! A game as a record with the marks and the better moves of its analysis.

use std::collections::BTreeMap;

use super::commentary::Commentary;
use crate::language::say;
use crate::record::{Comment, Opinion};
use crate::rewrite;

/// A mark such as `?!` replaces the record's own mark on that move. What an earlier analysis wrote is dropped.
/// An invalid game ends before its first error, and says so.
pub(crate) fn annotated_record(commentary: Commentary<'_>, is_valid: bool) -> String {
    let mut game = commentary.replay.clone();
    let mut comments: BTreeMap<_, _> = game.comments.drain(..).map(|Comment { roll, text }| (roll, text)).collect();
    for (roll, analysis) in game.rolls.iter_mut().zip(&commentary.analysis.rolls) {
        let old = comments.remove(&Some(roll.entries_before)).unwrap_or_default();
        let (earlier, kept): (Vec<_>, Vec<_>) = old.lines().partition(|line| Commentary::is_comment(line));
        let new = commentary.comment(analysis);
        comments.insert(Some(roll.entries_before), [&kept[..], new.as_deref().as_slice()].concat().join("\n"));
        let own_opinion = if earlier.is_empty() { roll.opinion } else { None };
        roll.opinion = analysis.mark.and_then(Opinion::signed).or(own_opinion);
    }
    if !is_valid {
        *comments.entry(None).or_default() += &format!("\n{}", say!(commentary.language, "analysis-invalid"));
        game.has_result = true;
    }
    game.comments = comments.into_iter().map(|(roll, text)| Comment { roll, text }).collect();
    rewrite::record_text(&game)
}
