//! Formatting and fixing records that are held in memory.

use super::check::without_bom;
use crate::games::Games;
use crate::referee::{Detail, JudgedGame, Options};
use crate::rewrite::{self, RollStyle};
use crate::span::LineColumn;

/// A record in canonical form. Comments, titles and line ends stay, and so does every game that has an error.
///
/// ```
/// use chinczyk::RollStyle;
///
/// assert_eq!(chinczyk::format("red: 6  3", RollStyle::Long), "Red: 6:yard-1 3:1-4\n");
/// ```
pub fn format(text: &str, style: RollStyle) -> String {
    rewritten(text, |game, options| {
        let replay = game.verdict.replay.as_deref()?;
        if game.verdict.is_valid { rewrite::format(game, replay, style, options).ok() } else { None }
    })
}

/// A record with the slips of the pen fixed that have only one repair. The old text stays beside each as a comment.
///
/// ```
/// assert_eq!(chinczyk::fix("Red: 6:yard-1 3:1-5"), "Red: 6:yard-1 3:1-5");
/// assert_eq!(chinczyk::fix("Red: 6:yard-1 3:2-4"), "Red: 6:yard-1 3:1-4 {was 3:2-4}");
/// ```
pub fn fix(text: &str) -> String {
    rewritten(text, |game, options| Some(rewrite::fix(game, options, |_| true).ok()??.text))
}

/// Each game's new text is judged alone. So `text` is returned unchanged if the game boundaries would move.
fn rewritten(text: &str, new_text: impl Fn(JudgedGame<'_>, &Options) -> Option<String>) -> String {
    let (body, options) = (without_bom(text), Options { detail: Detail::Replay, ..Options::default() });
    let (mut new, mut ends, mut number, mut read) = (String::new(), Vec::new(), 0, 0);
    for (range, verdict) in Games::of_record(body, LineColumn::FIRST, &options) {
        number += u64::from(verdict.is_game);
        read = range.end;
        let game = JudgedGame { file: "", number, text: &body[range], verdict: &verdict };
        new += new_text(game, &options).as_deref().unwrap_or(game.text);
        ends.push(new.len());
    }
    new += &body[read..];
    let splits_alike = || Games::of_record(&new, LineColumn::FIRST, &options).map(|(range, _)| range.end).eq(ends);
    if new != body && splits_alike() { text[..text.len() - body.len()].to_owned() + &new } else { text.to_owned() }
}
