//! Tells a program's console output from a record, however badly that is written.

use crate::text;

/// Fewer lines than this are too few to go by.
const MIN_LINES: usize = 20;

/// Whether a text has no tag, and hardly a line that looks like a turn.
pub(super) fn is_prose(head: &str) -> bool {
    let lines = || {
        let all = head.split(['\n', '\r']).map(|line| line.trim_matches(text::is_blank));
        all.filter(|line| !line.is_empty() && !line.starts_with(['#', '{']))
    };
    let is_tag = |line: &str| {
        let name =
            line.strip_prefix('[').and_then(|rest| rest.split_once(" \"")).filter(|(_, rest)| rest.contains("\"]"));
        name.is_some_and(|(name, _)| name.starts_with(char::is_alphabetic) && !name.contains([' ', '"', ']']))
    };
    let count = lines().count();
    count >= MIN_LINES && !lines().any(is_tag) && 3 * lines().filter(|line| is_like_a_turn(line)).count() < count
}

/// A player of one word, or of more before a colon, and then something that begins like a roll.
fn is_like_a_turn(line: &str) -> bool {
    let line = line.trim_start_matches(|character: char| character.is_ascii_digit() || ".) \t".contains(character));
    let after_colon = line.split_once(':').filter(|(player, _)| text::words(player).count() <= 3);
    let rolls = after_colon.or_else(|| line.split_once(text::is_blank)).map_or("", |(_, rolls)| rolls);
    let is_roll = |word: &str| {
        word.starts_with(|first: char| matches!(first, '1'..='6' | '-' | '?') || text::DASHES.contains(&first))
    };
    let mut words = text::words(rolls).map(|(_, word)| word);
    // Notes of a game's first rounds may have hardly a die.
    let is_no_move = |word: &str| after_colon.is_some() && matches!(word, "nic" | "nothing");
    line.starts_with(char::is_alphabetic)
        && words.next().is_some_and(|first| is_roll(first) || is_no_move(first))
        && words.next().is_none_or(|next| is_roll(next) || next.starts_with(['#', '{', '(']) || next.ends_with(':'))
}
