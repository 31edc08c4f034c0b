//! One mistake, one error. `RECOVERY_GAMES` sets how many games each kind of mistake gets, and
//! `--nocapture` shows the rates. Each floor is just under both the published rate and that of the default sample.

mod causes;
mod mistakes;

use self::mistakes::{Mistake, MistakenGame, SLIPS, STOOD, Style};
use crate::api::{check, fix};
use crate::diagnostic::{Diagnostic, Fix};
use crate::engine::{Play, Preset, Rules, Setting};
use crate::games::Games;
use crate::referee::{Detail, Options};
use crate::simulate::SeededRng;
use crate::span::LineColumn;

fn games_per_kind() -> u64 {
    std::env::var("RECOVERY_GAMES").map_or(20, |count| count.parse().unwrap())
}

/// A third of the games go by the default rules, a third by every preset in turn, and a third by random settings.
fn rules_for(seed: u64) -> Rules {
    let preset = Preset::ALL[(seed / 3) as usize % Preset::ALL.len()].rules();
    let mut rng = SeededRng::new(seed, 2);
    let vary = |rules: Rules, setting: &Setting| {
        let choices = setting.choices_on(rules.board());
        let choice = choices.get(rng.below(3 * choices.len()));
        rules.with(choice.copied()).unwrap_or(rules)
    };
    match seed % 3 {
        0 => Rules::default(),
        1 => preset,
        _ => Setting::ALL.iter().filter(|setting| !setting.shapes_the_board()).fold(preset, vary),
    }
}

fn with_one(mistake: Mistake, style: Style) -> impl Iterator<Item = MistakenGame> {
    let first = 1_000_003 * mistake as u64;
    // Most typos are no more than syntax errors, so it takes more of them. The share that is fixed is near 40%, and
    // a smaller sample would miss that by several points.
    let count = if mistake == Mistake::Typo { 12 * games_per_kind().max(120) } else { games_per_kind() };
    (first..first + count).filter_map(move |seed| {
        mistakes::game(&rules_for(seed), seed, style, &[(mistake, 4 + SeededRng::new(seed, 1).below(420))])
    })
}

/// The plays of a record that is one valid game.
fn plays(record: &str) -> Option<Vec<Play>> {
    let mut games =
        Games::of_record(record, LineColumn::FIRST, &Options { detail: Detail::Replay, ..Options::default() });
    let (_, verdict) = games.next().filter(|(_, verdict)| verdict.is_valid && games.is_at_end())?;
    Some(verdict.replay?.rolls.iter().map(|roll| roll.play()).collect())
}

fn diagnostics(record: &str) -> Vec<Diagnostic> {
    check(record).flat_map(|verdict| verdict.diagnostics).collect()
}

fn errors(record: &str) -> Vec<Diagnostic> {
    diagnostics(record).into_iter().filter(Diagnostic::is_error).collect()
}

/// The record with the edits that are certain.
fn fixed(record: &str) -> String {
    let fixes = diagnostics(record).into_iter().rev().filter_map(|found| found.fix).filter(|fix| fix.is_certain);
    fixes.fold(record.to_owned(), |mut text, fix| {
        text.replace_range(fix.at.span.range(), &fix.text);
        text
    })
}

fn rate(what: &str, hits: usize, all: usize) -> f64 {
    println!("{what}: {hits} of {all} ({:.2}%)", 100.0 * hits as f64 / all as f64);
    hits as f64 / all as f64
}

#[test]
fn one_mistake_gives_one_error_at_its_place() {
    let (mut single, mut all) = (0, 0);
    for mistake in SLIPS.into_iter().chain(STOOD) {
        let (mut single_of_kind, mut of_kind) = (0, 0);
        for game in with_one(mistake, Style::Long) {
            let errors = errors(&game.written);
            let Some(first) = errors.first() else { continue };
            // A lost or doubled roll, or a wrong player, can be legal where it stands and show only later.
            let can_hide = !matches!(mistake, Mistake::Source | Mistake::Destination | Mistake::FalseCapture)
                && !STOOD.contains(&mistake);
            assert!(first.line() == game.lines[0] || (can_hide && first.line() > game.lines[0]), "{}", game.written);
            single_of_kind += usize::from(errors.len() == 1);
            of_kind += 1;
        }
        rate(&format!("{mistake:?}"), single_of_kind, of_kind);
        single += single_of_kind;
        all += of_kind;
    }
    assert!(rate("one mistake, one error", single, all) >= 0.999);
}

#[test]
fn two_slips_far_apart_give_two_errors() {
    let (mut exact, mut all) = (0, 0);
    for seed in 0..5 * games_per_kind() {
        let mut rng = SeededRng::new(seed, 1);
        let first = (SLIPS[rng.below(SLIPS.len())], 4 + rng.below(120));
        let second = (SLIPS[rng.below(SLIPS.len())], first.1 + 60 + rng.below(200));
        let with = |plan: &[(Mistake, usize)]| mistakes::game(&rules_for(seed), seed, Style::Long, plan);
        let shows = |slip| with(&[slip]).is_some_and(|game| !errors(&game.written).is_empty());
        if shows(first)
            && shows(second)
            && let Some(game) = with(&[first, second])
        {
            exact += usize::from(errors(&game.written).len() == 2);
            all += 1;
        }
    }
    assert!(rate("two slips, two errors", exact, all) >= 0.99);
}

#[test]
fn certain_edits_restore_miswritten_moves() {
    let (mut restored, mut all) = (0, 0);
    for mistake in [Mistake::Source, Mistake::Destination, Mistake::FalseCapture, Mistake::UnmarkedCapture] {
        let outcomes: Vec<bool> =
            with_one(mistake, Style::Long).map(|game| fixed(&game.written) == game.truth).collect();
        let hits = outcomes.iter().filter(|&&is_restored| is_restored).count();
        rate(&format!("{mistake:?}"), hits, outcomes.len());
        restored += hits;
        all += outcomes.len();
    }
    assert!(rate("restored", restored, all) >= 0.99);
}

#[test]
fn in_short_style_one_mistake_mostly_gives_one_error() {
    let games = SLIPS.into_iter().chain(STOOD).flat_map(|mistake| with_one(mistake, Style::Short));
    let counts: Vec<usize> = games.map(|game| errors(&game.written).len()).filter(|&count| count > 0).collect();
    assert!(rate("short style, one error", counts.iter().filter(|&&count| count == 1).count(), counts.len()) >= 0.999);
}

/// Whether an edit of a roll writes a word that the true record has there. A typo may have moved it by a line.
fn is_true_edit(edit: &Fix, truth: &str) -> bool {
    let near = truth.lines().skip(edit.at.start.line as usize - 2).take(3);
    edit.text.starts_with(char::is_alphabetic) || near.flat_map(str::split_whitespace).any(|word| word == edit.text)
}

/// Asserts that every edit gives back the true game. It returns how many of the invalid games were fixed.
fn never_another_game(what: &str, games: impl Iterator<Item = MistakenGame>) -> f64 {
    let (mut all, mut invalid, mut restored, mut others) = (0, 0, 0, Vec::new());
    for game in games {
        let found = diagnostics(&game.written);
        let is_invalid = found.iter().any(Diagnostic::is_error);
        let edits: Vec<Fix> = found.into_iter().filter_map(|found| found.fix).filter(|edit| edit.is_certain).collect();
        let fixed = if edits.is_empty() { None } else { plays(&fix(&game.written)) };
        let is_true = match &fixed {
            // A mistake can be legal, and lead to a capture. Marking that leaves the game as it is written.
            Some(_) => fixed == plays(if is_invalid { &game.truth } else { &game.written }),
            None => edits.iter().all(|edit| is_true_edit(edit, &game.truth)),
        };
        if !is_true {
            others.push(format!("line {:?}:\n{}", game.lines, game.written));
        }
        all += 1;
        invalid += usize::from(is_invalid);
        restored += usize::from(is_invalid && fixed.is_some());
    }
    assert!(others.is_empty(), "{what}: {} became another game\n{}", others.len(), others.join("\n"));
    rate(&format!("{what}: {all} games, none became another; of the invalid ones, fixed"), restored, invalid)
}

#[test]
fn certain_edits_never_make_another_game() {
    for (style, least) in [(Style::Long, 0.4), (Style::Short, 0.22)] {
        let games = SLIPS.into_iter().chain(STOOD).flat_map(|mistake| with_one(mistake, style));
        assert!(never_another_game(&format!("{style:?} style"), games) >= least);
    }
}

#[test]
fn no_typo_in_long_style_is_fixed_into_another_game() {
    assert!(never_another_game("Long style, typos", with_one(Mistake::Typo, Style::Long)) >= 0.38);
}

#[test]
fn no_typo_in_short_style_is_fixed_into_another_game() {
    assert!(never_another_game("Short style, typos", with_one(Mistake::Typo, Style::Short)) >= 0.41);
}
