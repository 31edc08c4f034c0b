//! Seeded random games under random settings.

use std::collections::HashSet;

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use super::*;
use crate::notation::{long_style, short_style};
use crate::record::{Action, CaptureClaim, MoveClaim, Mover};
use crate::referee::{Snapshot, judge_roll};
use crate::simulate::{SeededRng, random_game};

/// Any consistent rules. The settings are drawn twice over, since many need another to be set first.
pub(crate) fn random_rules(rng: &mut SeededRng) -> Rules {
    let mut rules = Preset::ALL[rng.below(Preset::ALL.len())].rules();
    for setting in Setting::ALL.iter().chain(Setting::ALL) {
        let choices = setting.choices_on(rules.board());
        rules = rules.with(choices.get(rng.below(4 * choices.len())).copied()).unwrap_or(rules);
    }
    rules
}

/// Calls `inspect` with the state before each roll of a random game, with the player and the die.
fn play_randomly(seed: u64, mut inspect: impl FnMut(&GameState, Seat, Die)) {
    let mut rng = SeededRng::new(seed, 0);
    let rules = random_rules(&mut rng);
    let players = rules.seats().filter(|seat| seat.index() < 2 || rng.below(3) > 0).collect();
    let mut state = GameState::new(&rules, players);
    for _ in 0..500 {
        let Some(seat) = state.due().iter().next() else { return };
        let die = rng.die();
        inspect(&state, seat, die);
        let plays: Vec<_> = state.legal_plays(seat, die).collect();
        state.play(plays[rng.below(plays.len())]);
    }
}

proptest! {
    #![proptest_config(Config { cases: 96, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn the_legality_test_and_the_move_generator_agree(seed: u64) {
        play_randomly(seed, |state, seat, die| {
            let (board, legal) = (state.board(), state.legal_moves(seat, die));
            let judge = |action| judge_roll(state, seat, Some(die.pips()), action).ok().map(|play| play.made);
            let mut accepted = Vec::new();
            for (_, from) in state.position().pawns(seat) {
                let is_far = board.goes_round() || state.rules().shortcuts != Offsets::NONE;
                let steps = (1..=board.last().0).map(Step).chain([Step::BEFORE_START]);
                for to in steps.filter(|to| is_far || to.0.abs_diff(from.0) <= 7) {
                    let (from, to) = (Mover::On(board.field(seat, from).into()), board.field(seat, to).into());
                    let claim = MoveClaim { pawn: None, from: Some(from), to: Some(to), capture: CaptureClaim::Unstated };
                    accepted.extend(judge(Action::Move(claim)).flatten());
                }
            }
            accepted.sort_by_key(|made| (made.from, made.to));
            accepted.dedup();
            assert_eq!(accepted, legal.to_vec(), "{}", state.rules());
            let is_free = state.rules().r#move == Obligation::May && state.binding_duty(seat, die).is_none();
            assert_eq!(judge(Action::Pass).is_some(), legal.is_empty() || is_free, "{}", state.rules());
            assert_eq!(judge(Action::Forced).is_some(), legal.len() <= 1, "{}", state.rules());
        });
    }

    #[test]
    fn a_route_leads_step_by_step_to_the_end_of_its_move(seed: u64) {
        play_randomly(seed, |state, seat, die| {
            for made in state.legal_moves(seat, die) {
                let (rules, board) = (state.rules(), state.board());
                let steps: Vec<_> = [made.from].into_iter().chain(made.route.before_shortcut().steps()).collect();
                let count = match made.from {
                    Step::YARD if rules.enter_to == EnterTo::Start => 1,
                    from if rules.overshoot == Overshoot::Finish && !made.route.goes_round() && !made.is_backward(board) => {
                        die.pips().min(board.distance(from, board.last()))
                    }
                    _ => die.pips(),
                };
                assert_eq!((steps.len(), made.route.steps().last()), (usize::from(count) + 1, Some(made.to)), "{rules}");
                let is_next = |from: Step, to: Step| from.0.abs_diff(to.0) == 1 || board.distance(from, to) == 1;
                assert!(steps.windows(2).all(|pair| is_next(pair[0], pair[1]) && pair[1] <= board.last()), "{rules}");
            }
        });
    }

    #[test]
    fn every_play_reads_back_from_both_styles(seed: u64) {
        let rules = random_rules(&mut SeededRng::new(seed, 0));
        let game = random_game(&rules, rules.seats().count(), seed, 1);
        let players: Vec<_> = rules.seats().map(|seat| format!("[{} \"\"]", seat.default_label())).collect();
        let mut records = [(); 2].map(|()| format!("[Rules \"{rules}\"]\n{}\n", players.join("\n")));
        for Snapshot { roll, legal, before, .. } in game.snapshots().take(500) {
            let (label, board, play) = (roll.seat.default_label(), rules.board(), roll.play());
            records[0] += &format!("{label}: {}\n", long_style(board, &before, play));
            records[1] += &format!("{label}: {}\n", short_style(board, &before, play, legal.len()));
        }
        for record in records {
            let read = crate::check(&record).next().unwrap().replay.unwrap();
            assert_eq!(read.rolls, game.rolls[..game.rolls.len().min(500)], "{rules}");
        }
    }

    #[test]
    fn pawns_are_neither_lost_nor_doubled(seed: u64) {
        play_randomly(seed, |state, _, _| {
            let (rules, board, position) = (state.rules(), state.board(), state.position());
            assert_eq!(position.check_occupancy(rules), Ok(()), "{rules}");
            let rebuilt = GameState::from_position(rules, state.players(), *position, &[]);
            for seat in rules.seats() {
                let expected = if state.players().contains(seat) { rules.pawns } else { 0 };
                assert_eq!(position.pawns(seat).filter(|&(_, step)| step <= board.last()).count(), usize::from(expected));
            }
            for seat in [Seat::RED, Seat::BLUE] {
                for step in (1..=board.lap().0).map(Step) {
                    assert_eq!(state.occupants(seat, step), rebuilt.occupants(seat, step), "{rules}");
                }
            }
        });
    }

    #[test]
    fn rules_read_back_from_their_text(seed: u64) {
        let rules = random_rules(&mut SeededRng::new(seed, 0));
        assert_eq!(rules.to_string().parse(), Ok(rules.clone()));
        assert_eq!(rules.shortest_text().parse(), Ok(rules));
    }
}

#[test]
fn the_lists_of_a_board_are_all_different_and_all_fit() {
    for (text, orders, safe_values) in
        [("seats=2", 1, 5 + 3 * 19 - 1), ("madn", 6, 5 + 3 * 9 - 1), ("seats=6 track=36", 120, 5 + 3 * 5)]
    {
        let rules: Rules = text.parse().unwrap();
        for (setting, count) in [(Setting::Order, orders), (Setting::Safe, safe_values)] {
            let choices: HashSet<_> = setting.choices_on(rules.board()).into_iter().collect();
            assert_eq!(choices.len(), count, "{text}");
            assert!(
                choices
                    .iter()
                    .all(|&choice| rules.with([choice]).is_ok() || choice == SettingChoice::Safe(Safe::Stars)),
                "{text}"
            );
        }
    }
}

#[test]
fn a_list_has_one_spelling_and_a_wrong_combination_gets_its_reason() {
    let read = |text: &str| text.parse::<Rules>().map_or_else(|error| error.to_string(), |rules| rules.shortest_text());
    for (text, outcome) in [
        ("safe=7,0,7", "safe=0,7"),
        ("safe=0", "safe=starts"),
        ("safe=8, 0", "safe=stars"),
        ("safe=8, Own-Start", "safe=own-start,8"),
        ("safe=own-start,0", "safe=starts"),
        ("safe=own-start, enter-on=6,1", "enter-on=one-or-six"),
        ("enter-on=6,5,1", "enter-on=1,5,6"),
        (
            "danish shortcuts=13",
            "`shortcuts=13` needs more than 13 fields from one start to the next, and this board has 13",
        ),
        ("danish stack=block", "`repel=yes` needs `stack=free` or `stack=pair`"),
        ("danish overshoot=lap", "`overshoot=lap` cannot be joined with `shortcuts=4,11`"),
        ("pawns=2 win=3 end=first", "`win=3` cannot be joined with `pawns=2`"),
        ("order=2,1,4,3,pawns=2", "pawns=2 order=2,1,4,3"),
        ("safe=10", "`safe=10` needs more than 10 fields from one start to the next, and this board has 10"),
        ("order=1,3,2", "`order=1,3,2` has to list every seat from 1 to 4 once, played or not"),
        ("order=0,1", "`order` cannot be `0,1`; its values are clockwise, or every seat once, like 1,4,2,3"),
        (
            "self-capture=yes stack=free",
            "`self-capture=yes` needs `stack=no`: under `stack=free` own pawns share a field",
        ),
    ] {
        assert_eq!(read(text), outcome);
    }
}
