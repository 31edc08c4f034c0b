//! A slip in short style is among the causes of its error.

use super::mistakes::{self, Mistake, MistakenGame, Style};
use super::{errors, games_per_kind, rate, rules_for};
use crate::diagnostic::Diagnostic;
use crate::simulate::SeededRng;

const HIDDEN: [Mistake; 3] = [Mistake::OtherFace, Mistake::OtherLetter, Mistake::LostRoll];

/// The place of the true line among those that an error offers, from 0.
fn rank(error: &Diagnostic, line: u64) -> Option<usize> {
    match &error.causes[..] {
        [] => (error.line() == line).then_some(0),
        causes => causes.iter().position(|cause| cause.at.start.line == line),
    }
}

/// Games with one slip anywhere that shows as an error, each with its first.
fn with_a_slip(mistake: Mistake) -> impl Iterator<Item = (MistakenGame, Diagnostic)> {
    let games = (1_000_003 * mistake as u64..).filter_map(move |seed| {
        let game =
            mistakes::game(&rules_for(seed), seed, Style::Short, &[(mistake, SeededRng::new(seed, 1).below(700))])?;
        let first = errors(&game.written).into_iter().next()?;
        Some((game, first))
    });
    games.take(2 * games_per_kind() as usize)
}

#[test]
fn the_true_roll_is_among_the_causes_and_each_cause_fixes_the_game() {
    let mut ranks = Vec::new();
    for mistake in HIDDEN {
        let before = ranks.len();
        for (game, error) in with_a_slip(mistake) {
            ranks.push(rank(&error, game.lines[0]));
            for cause in error.causes.iter().take(3) {
                let mut text = game.written.clone();
                text.replace_range(cause.at.span.range(), &cause.edits[0].text);
                assert!(
                    errors(&text).is_empty(),
                    "line {}: {}\n{}",
                    cause.at.start.line,
                    cause.at.remark,
                    game.written
                );
            }
        }
        for most in [1, 5, 20] {
            let hits = ranks[before..].iter().flatten().filter(|&&rank| rank < most).count();
            rate(&format!("{mistake:?}, among the first {most}"), hits, ranks.len() - before);
        }
    }
    let share = |most| {
        rate(
            &format!("among the first {most}"),
            ranks.iter().flatten().filter(|&&rank| rank < most).count(),
            ranks.len(),
        )
    };
    let [first, five, all] = [1, 5, 20].map(share);
    assert!(first >= 0.87 && five >= 0.95 && all >= 0.99);
}

#[test]
fn three_slips_far_apart_give_at_most_three_errors() {
    let games = (0..).filter_map(|seed| {
        let mut rng = SeededRng::new(seed, 1);
        let plan = [0, 150, 300].map(|from| (HIDDEN[rng.below(HIDDEN.len())], from + 10 + rng.below(50)));
        let game = mistakes::game(&rules_for(seed), seed, Style::Short, &plan)?;
        Some((errors(&game.written), game)).filter(|(errors, _)| !errors.is_empty())
    });
    let games: Vec<_> = games.take(3 * games_per_kind() as usize).collect();
    let named = games.iter().filter(|(errors, game)| game.lines.iter().any(|&line| rank(&errors[0], line).is_some()));
    rate("three slips, one among the causes of the first error", named.count(), games.len());
    let few = games.iter().filter(|(errors, _)| errors.len() <= 3).count();
    assert!(rate("three slips, at most three errors", few, games.len()) >= 0.98);
}
