//! Finds the players' names: words that stand in each other's place in lines that are otherwise alike, and take turns.

use std::collections::BTreeMap;

use crate::detect::tally::{Share, predictable, tally};
use crate::detect::tokens::Token;

const MAX_NAME_WORDS: usize = 3;
const MAX_NAMES: usize = 24;
const MIN_LINES: usize = 16;

/// Only this many of the commonest shapes, and of their commonest contexts, are compared.
const MAX_COMPARED: usize = 300;

/// A name as its words.
pub(super) type Name<'a> = Vec<Token<'a>>;

/// The names in the commonest place that has any. `lines` gives the index of each line's shape.
pub(super) fn find_names<'a>(shapes: &[Vec<Token<'a>>], lines: &[usize]) -> Vec<Name<'a>> {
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
            for end in start + 1..=start + words {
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
    let mut places: Vec<_> = contexts.into_values().collect();
    places.sort_by_key(|names| std::cmp::Reverse(names.keys().map(|shape| counts[shape]).sum::<usize>()));
    let order = |names: &BTreeMap<usize, _>| {
        lines.iter().copied().filter(|shape| names.contains_key(shape)).collect::<Vec<_>>()
    };
    let are_capitalized = |names: &BTreeMap<usize, &[Token<'_>]>| {
        names.values().all(|name| name[0].word().is_none_or(|word| !word.starts_with(char::is_lowercase)))
    };
    let found =
        places.into_iter().take(MAX_COMPARED / 10).find(|names| take_turns(&order(names), are_capitalized(names)));
    found.into_iter().flat_map(BTreeMap::into_values).filter(|name| *name != [Token::Name]).map(<[_]>::to_vec).collect()
}

/// Whether some values follow each other as players do: in a fixed order, and each as often and as long.
fn take_turns(order: &[usize], are_capitalized: bool) -> bool {
    let counts = tally(order);
    let changes = || order.windows(2).filter(|pair| pair[0] != pair[1]).map(|pair| (pair[0], pair[1]));
    let repeats = |value: &usize| order.windows(2).filter(|pair| pair == &[*value; 2]).count();
    let (fewest, most) =
        (counts.keys().map(|value| repeats(value)).min(), counts.keys().map(|value| repeats(value)).max());
    let is_even =
        counts.len() > 2 || Share { hits: counts.values().copied().min().unwrap_or(0), all: order.len() }.reaches(42);
    order.len() >= MIN_LINES
        && 3 * changes().count() > order.len()
        && predictable(changes()).reaches(70)
        && is_even
        && (fewest > Some(0) || (most < Some(5) && are_capitalized))
}
