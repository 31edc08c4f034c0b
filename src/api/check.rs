//! Judging records that are held in memory.

use crate::engine::{Rules, RulesText};
use crate::games::Games;
use crate::record::NoGameReason;
use crate::referee::{Detail, Options, Verdict};
use crate::span::LineColumn;

/// Judges each game in the text of a record, as the iterator is advanced.
///
/// Stray text after the last game gets a verdict of its own, which has no [line](Verdict::line). So does text
/// without any game, and that one is invalid: so a test that loops over the verdicts fails on an empty text.
///
/// ```
/// use chinczyk::{Seat, Status};
///
/// let record = r#"
///     [Position "Red 40 h2 h3 h4, Blue 20"]
///     Red: 1:40-h1
///     Result: Red, Blue
/// "#;
/// let verdict = chinczyk::check(record).next().unwrap();
/// assert!(verdict.is_valid());
/// assert_eq!(verdict.status(), Status::Complete);
/// assert_eq!(verdict.ranking(), [Seat::RED, Seat::BLUE]);
/// ```
pub fn check(text: &str) -> impl Iterator<Item = Verdict> {
    check_with(text, &Rules::default())
}

/// Like [`check`], with `rules` for the games that have no `Rules` tag.
///
/// ```
/// let rules = "madn".parse()?;
/// assert!(chinczyk::check_with("Red: 3:1-4", &rules).all(|verdict| verdict.is_valid()));
/// # Ok::<(), chinczyk::RulesError>(())
/// ```
pub fn check_with<'a>(text: &'a str, rules: &Rules) -> impl Iterator<Item = Verdict> + use<'a> {
    let options = Options { default_rules: RulesText::from(rules), detail: Detail::Replay, ..Options::default() };
    verdicts(Games::of_record(without_bom(text), LineColumn::FIRST, &options), NoGameReason::Record)
}

/// A text without its byte-order mark.
pub(super) fn without_bom(text: &str) -> &str {
    text.strip_prefix('\u{FEFF}').unwrap_or(text)
}

/// Numbers the games. If there is none, the last verdict says so.
pub(super) fn verdicts(mut games: Games<'_>, no_game: NoGameReason) -> impl Iterator<Item = Verdict> {
    let (mut number, mut no_game) = (0, Some(no_game));
    std::iter::from_fn(move || {
        let verdict = games.next().map(|(_, verdict)| verdict);
        number += u64::from(verdict.as_ref().is_some_and(|verdict| verdict.is_game));
        let Some(no_game) = no_game.take_if(|_| number == 0 && games.is_at_end()) else {
            return verdict.map(|verdict| Verdict { number, ..verdict });
        };
        let mut last = Verdict::on_empty_file(no_game, games.language());
        last.diagnostics.splice(..0, verdict.into_iter().flat_map(|verdict| verdict.diagnostics));
        Some(last)
    })
}
