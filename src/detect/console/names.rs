//! Finds the players' names: words that stand in each other's place in lines that are otherwise alike, and take turns.

use std::collections::BTreeMap;
use std::ops::Range;

use crate::detect::tally::{Share, as_last_time, predictable, tally};
use crate::detect::tokens::Token;

const MAX_NAME_WORDS: usize = 3;
const MAX_NAMES: usize = 24;
const MIN_LINES: usize = 16;

/// Only this many of the commonest shapes, and of their commonest contexts, are compared.
const MAX_COMPARED: usize = 300;

/// A name as its words.
pub(super) type Name<'a> = Vec<Token<'a>>;

/// The names in the commonest place that has any. `lines` gives the index of each line's shape, and `text_at` the text
/// of some tokens of a line.
pub(super) fn find_names<'a>(
    shapes: &[Vec<Token<'a>>],
    lines: &[usize],
    text_at: impl Fn(usize, Range<usize>) -> &'a str,
) -> Vec<Name<'a>> {
    let counts = tally(lines.iter().copied());
    let mut common: Vec<usize> = counts.keys().copied().filter(|shape| counts[shape] >= 3).collect();
    common.sort_by_key(|shape| std::cmp::Reverse(counts[shape]));
    // For the tokens before and after a place, each shape that has them, with its words there.
    let mut contexts = BTreeMap::<[&[Token<'_>]; 2], BTreeMap<usize, &[Token<'a>]>>::new();
    for &shape in common.iter().take(MAX_COMPARED) {
        let tokens = &shapes[shape];
        for start in 0..tokens.len() {
            let words = tokens[start..]
                .iter()
                .take(MAX_NAME_WORDS)
                .take_while(|token| matches!(token, Token::Word(_) | Token::Name))
                .count();
            // One may end in a number, as `CPU 2` does.
            let is_numbered =
                words > 0 && is_capitalized(tokens[start]) && tokens.get(start + words) == Some(&Token::Value);
            for end in start + 1..=start + words + usize::from(is_numbered) {
                contexts.entry([&tokens[..start], &tokens[end..]]).or_default().insert(shape, &tokens[start..end]);
            }
        }
    }
    contexts.retain(|around, names| {
        let highest = names.keys().map(|shape| counts[shape]).max().unwrap_or(0);
        names.retain(|shape, _| 8 * counts[shape] > highest);
        let has_shared_end =
            |end: fn(&[Token<'a>]) -> Option<Token<'a>>| tally(names.values().map(|name| end(name))).len() == 1;
        (2..=MAX_NAMES).contains(&names.len())
            && around.concat().iter().any(|token| token.word().is_some() || *token == Token::List)
            && !has_shared_end(|name| name.first().copied())
            && !has_shared_end(|name| name.last().copied())
    });
    let mut places: Vec<_> = contexts.into_iter().map(|([before, _], names)| (before.len(), names)).collect();
    places.sort_by_key(|(_, names)| std::cmp::Reverse(names.keys().map(|shape| counts[shape]).sum::<usize>()));
    let has_players = |(start, names): &(usize, BTreeMap<usize, &[Token<'_>]>)| {
        let name_in = |(line, shape): (usize, &usize)| Some(text_at(line, *start..start + names.get(shape)?.len()));
        let order: Vec<&str> = lines.iter().enumerate().filter_map(name_in).collect();
        // Several small words are a phrase.
        names.values().all(|name| name.len() == 1 || is_capitalized(name[0]))
            && take_turns(&order, names.values().all(|name| is_capitalized(name[0])))
    };
    let found = places.into_iter().take(MAX_COMPARED / 10).find(has_players).unwrap_or_default().1;
    found.into_values().filter(|name| *name != [Token::Name]).map(<[_]>::to_vec).collect()
}

fn is_capitalized(token: Token<'_>) -> bool {
    token.word().is_none_or(|word| !word.starts_with(char::is_lowercase))
}

/// Whether some values follow each other as players do: in a fixed order, and each as often and as long.
fn take_turns(order: &[&str], are_capitalized: bool) -> bool {
    let counts = tally(order);
    let changes = || order.windows(2).filter(|pair| pair[0] != pair[1]).map(|pair| (pair[0], pair[1]));
    let repeats = |value: &&str| order.windows(2).filter(|pair| pair == &[*value; 2]).count();
    let (fewest, most) =
        (counts.keys().map(|value| repeats(value)).min(), counts.keys().map(|value| repeats(value)).max());
    let is_even =
        counts.len() > 2 || Share { hits: counts.values().copied().min().unwrap_or(0), all: order.len() }.reaches(42);
    order.len() >= MIN_LINES
        && counts.len() <= MAX_NAMES
        && 3 * changes().count() > order.len()
        && (predictable(changes()).reaches(70) || as_last_time(changes()).reaches(85))
        && is_even
        && (fewest > Some(0) || (most < Some(5) && are_capitalized))
}
