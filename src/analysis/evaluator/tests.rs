use super::inputs::{Encoder, PositionInputs};
use super::net::Net;
use super::race::RaceTable;
use super::search::Lookahead;
use super::training::{self, PlayerLayout, TrainingConfig};
use super::{Evaluators, PRESETS, shipped_net};
use crate::engine::tests::random_rules;
use crate::engine::{GameState, Preset, Rules, Seat, SeatSet, Step};
use crate::simulate::{SeededRng, random_game};

fn rules(text: &str) -> Rules {
    text.parse().unwrap()
}

fn state_of(record: &str) -> GameState {
    let mut state = crate::check(record).next().unwrap().replay.unwrap().end.clone();
    state.let_begin(SeatSet::only(Seat::RED));
    state
}

#[test]
fn the_race_table_has_what_can_be_worked_out_by_hand() {
    let turns =
        |settings: &str, step| RaceTable::new(&rules(&format!("pawns=1 home=1 {settings}"))).turns_left(&[Step(step)]);
    // One face in six brings the pawn home.
    let last_field = turns("six-again=never", 40);
    assert!((last_field.mean - 6.0).abs() < 0.001 && (last_field.variance - 30.0).abs() < 0.01, "{last_field:?}");
    assert!((turns("six-again=always", 40).mean - 5.0).abs() < 0.001);
    // Three tries fail 125 times in 216, and the six that enters costs no turn.
    let entering = turns("", 0).mean - turns("", 1).mean;
    assert!((entering - 125.0 / 91.0).abs() < 0.001, "{entering}");
}

#[test]
fn chances_add_up_under_any_rules() {
    let net = shipped_net(0);
    for seed in 0..10 {
        let rules = random_rules(&mut SeededRng::new(seed, 0));
        let game = random_game(&rules, 2 + seed as usize % (rules.seats().count() - 1), seed, 1);
        let (encoder, mut state) = (Encoder::new(&rules.for_analysis()), game.start.clone());
        for roll in game.rolls.iter().take(600) {
            let chances = Lookahead { encoder: &encoder, net: &net }.search().chances(&state, 0);
            let sum: f32 = state.racing().iter().map(|seat| chances[seat]).sum();
            assert!((sum - 1.0).abs() < 1e-5 && Seat::all().all(|seat| chances[seat] >= 0.0), "{rules}: {chances:?}");
            state.play(roll.play());
        }
    }
}

#[test]
fn the_gradient_is_the_slope_of_the_cross_entropy() {
    let state = state_of("[Position \"Red 5 30, Blue 9 12, Green 33 h2\"]");
    let (mut inputs, mut gradient, net) = (PositionInputs::new(), Net::zero(), shipped_net(0));
    Encoder::new(state.rules()).encode(&state, &mut Default::default(), &mut inputs);
    net.add_gradient(&inputs, &[0.0, 1.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0], &mut gradient);
    for index in (0..gradient.weights_mut().len()).step_by(7) {
        let loss = |change: f32| {
            let mut changed = net.clone();
            changed.weights_mut()[index] += wide::f32x8::from_array([change, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]);
            -changed.predict(&inputs)[1].ln()
        };
        let (measured, given) = ((loss(0.01) - loss(-0.01)) / 0.02, gradient.weights_mut()[index].to_array()[0]);
        assert!((measured - given).abs() < 0.002 + 0.02 * given.abs(), "{index}: {measured} and {given}");
    }
}

#[test]
fn tuning_repairs_a_damaged_net_and_ends_the_same_each_time() {
    // Each needs a 1, and Red rolls first.
    let state = state_of("[Rules \"pawns=1 home=1 seats=2 track=12 six-again=never\"] [Position \"Red 12, Blue 6\"]");
    let (rules, mut damaged) = (state.rules(), shipped_net(0));
    damaged.weights_mut().iter_mut().for_each(|weights| *weights *= wide::f32x8::splat(0.3));
    let encoder = Encoder::new(rules);
    let error =
        |net: &Net| (Lookahead { encoder: &encoder, net }.search().chances(&state, 0)[Seat::RED] - 6.0 / 11.0).abs();
    let [one, other] = [(); 2].map(|()| {
        let (mut net, layout) = (damaged.clone(), PlayerLayout::Two(1));
        let config =
            TrainingConfig { work: 150_000, buffer: 1000, batch: 32, ..TrainingConfig::for_tuning(rules, layout) };
        training::train(&mut net, &[(rules, &encoder)], config, |_, _| layout, &mut SeededRng::new(0, 0), &mut |_| {});
        net
    });
    assert!(one == other);
    assert!(error(&one) < 0.01 && error(&damaged) > 0.02, "{} from {}", error(&one), error(&damaged));
}

#[test]
fn presets_need_no_tuning_however_a_game_begins_and_ends() {
    let mut evaluators = Evaluators::default();
    for rules in
        Preset::ALL.map(Preset::rules).into_iter().chain([rules("ludo end=first begin=one-out places=progress")])
    {
        evaluators.get(&rules, rules.board().seats(), &mut |_| panic!("{rules} is tuned"));
    }
    assert_eq!(evaluators.0.len(), PRESETS.len());
}

#[test]
fn a_game_that_has_hardly_begun_needs_no_tuning() {
    let verdict = crate::check("[Rules \"capture=must\"]\nRed: 6 3\nBlue: 2").next().unwrap();
    Evaluators::default().for_game(verdict.replay.as_deref().unwrap(), &mut |_| panic!("it is tuned"));
}

#[test]
fn two_players_are_as_far_apart_as_the_shorter_way_round() {
    let layout = |seats: &[Seat]| PlayerLayout::of(&Rules::default(), seats.iter().copied().collect());
    assert_eq!(layout(&[Seat::RED, Seat::YELLOW]), layout(&[Seat::BLUE, Seat::GREEN]));
    assert_eq!(layout(&[Seat::BLUE, Seat::YELLOW]), PlayerLayout::Two(2));
    assert_eq!(layout(&[Seat::RED, Seat::BLUE, Seat::YELLOW]), PlayerLayout::ThreeOrMore);
}
