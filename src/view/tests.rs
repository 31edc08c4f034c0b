use super::captions::comment_lines;
use super::labels::LABEL_RADIUS;
use super::layout::{Arrangement, BoardLayout, FieldKind};
use super::overlay::Overlay;
use super::pawns::{PAWN_RADIUS, Ring, drawn_pawns, plates};
use super::point::{self, Point};
use super::scene::BoardScene;
use super::seat_style::seat_styles;
use super::text_fit::wrapped;
use super::timeline::{Direction, JumpTarget, Timeline};
use crate::engine::{Field, Position, Rules, Seat, Step};
use crate::language::Language;
use crate::seating::Seating;

/// Every size of board that the settings allow.
pub(super) fn all_boards(settings: &str) -> impl Iterator<Item = Rules> {
    let tracks = (2..=6).flat_map(|seats| (6..=96 / seats).map(move |arm| (seats, arm * seats)));
    let sizes = tracks.flat_map(|(seats, track)| (1..=8).map(move |home| (seats, track, home)));
    sizes.map(move |(seats, track, home)| {
        format!("ludo seats={seats} track={track} home={home} {settings}").parse().unwrap()
    })
}

/// The verdict is leaked, since the timeline borrows it.
pub(super) fn timeline_of(record: &str) -> Timeline<'static> {
    let verdict = Box::leak(Box::new(crate::check(record).next().unwrap()));
    Timeline::new("game.ludo", 1, verdict.replay.as_ref().unwrap(), &verdict.diagnostics, Language::English)
}

fn layout(rules: &str) -> BoardLayout {
    BoardLayout::new(&rules.parse().unwrap(), Arrangement::Star)
}

#[test]
fn nothing_overlaps_on_any_board() {
    for rules in all_boards("") {
        let layout = BoardLayout::new(&rules, Arrangement::Star);
        assert_eq!(layout.fields.len(), usize::from(rules.track + rules.seats * rules.home), "{rules}");
        let yards = rules.seats().map(|seat| (layout.yards[seat], layout.yard_radius()));
        let things: Vec<_> = layout.fields.iter().map(|field| (field.at, 0.5)).chain(yards).collect();
        for (index, &(one, radius)) in things.iter().enumerate() {
            for &(other, other_reach) in &things[..index] {
                let (x, y) = ((one.x - other.x).abs(), (one.y - other.y).abs());
                let distance = if layout.is_tiled { x.max(y) } else { (x * x + y * y).sqrt() };
                assert!(distance > radius + other_reach - 0.001, "{rules}: {one:?} and {other:?}");
            }
        }
    }
}

#[test]
fn every_lap_runs_clockwise_and_ends_next_to_its_home() {
    for rules in all_boards("lap=short").chain(all_boards("lap=full")) {
        for arrangement in [Arrangement::Star, Arrangement::Grid] {
            let (layout, lap) = (BoardLayout::new(&rules, arrangement), rules.board().lap());
            let edges = layout.outline.iter().zip(layout.outline.iter().cycle().skip(1));
            assert!(edges.map(|(from, to)| from.x * to.y - from.y * to.x).sum::<f64>() > 0.0, "{rules}");
            for seat in rules.seats() {
                let turn_in = layout.point(seat, lap) - layout.point(seat, Step(lap.0 + 1));
                assert!((turn_in.length() - 1.0).abs() < 0.001, "{rules}");
            }
        }
    }
}

#[test]
fn the_usual_boards_have_their_fields_where_the_real_ones_do() {
    let red = |layout: &BoardLayout, step| layout.point(Seat::RED, Step(step));
    let leaflet = layout("aniol-i-diabel");
    for (step, x, y) in [(1, -5, -1), (5, -1, -1), (9, -1, -5), (11, 1, -5), (40, -5, 0), (44, -1, 0)] {
        assert_eq!(red(&leaflet, step), Point::new(x.into(), y.into()), "step {step}");
    }
    let ludo = layout("ludo-stars");
    for (step, x, y) in [(1, -6, -1), (5, -2, -1), (6, -1, -2), (14, 1, -6), (51, -7, 0), (57, -1, 0)] {
        assert_eq!(red(&ludo, step), Point::new(x.into(), y.into()), "step {step}");
    }
    assert!(ludo.is_tiled && !leaflet.is_tiled);
    let stars: Vec<_> =
        ludo.fields.iter().filter(|field| field.kind == FieldKind::Star).map(|field| field.name).collect();
    assert_eq!(stars, [9, 22, 35, 48].map(Field::Track));
}

#[test]
fn all_colours_fit_on_one_field() {
    for seats in 2..=6 {
        let rules: Rules = format!("seats={seats} track=60 stack=free").parse().unwrap();
        let mut position = Position::initial(&rules, rules.board().seats());
        rules.seats().for_each(|seat| position.place(&rules, seat, &[Field::Track(5); 4]).unwrap());
        let layout = BoardLayout::new(&rules, Arrangement::Star);
        let pawns = drawn_pawns(&layout, &BoardScene::of(position));
        assert_eq!(pawns.len(), 4 * seats);
        for one in &pawns {
            let radius = one.size * PAWN_RADIUS;
            assert_eq!(one.pile, 4);
            assert!((one.at - layout.point(Seat::RED, Step(5))).length() + radius < 0.501);
            let mut others = pawns.iter().filter(|other| other.seat != one.seat);
            assert!(others.all(|other| (one.at - other.at).length() > 2.0 * radius - 0.001));
        }
    }
}

#[test]
fn seats_get_the_colours_of_their_labels_and_letters_of_their_own() {
    let look = |labels: [&str; 4]| {
        let mut seating = Seating::new(Rules::default().board());
        seating.relabel(labels);
        let styles = seat_styles(&seating);
        seating
            .seats()
            .iter()
            .map(|seat| (styles[seat].palette.ansi, styles[seat].letter))
            .unzip::<_, _, Vec<_>, String>()
    };
    use annotate_snippets::renderer::AnsiColor::*;
    assert_eq!(look(["Żółty", "Blue", "Black", "Rot"]), (vec![Yellow, BrightBlue, BrightBlack, Red], "ŻBKR".into()));
    assert_eq!(look(["North", "Red", "South", "West"]), (vec![BrightBlue, Red, Green, Yellow], "NRSW".into()));
    assert_eq!(look(["P1", "P2", "P3", "P4"]).1, "1234");
    assert_eq!(look(["東", "南", "西", "北"]).1, "ABCD");
}

#[test]
fn jumps_lead_to_turns_captures_and_errors() {
    let timeline = timeline_of("[Position \"Red 1, Blue 4\"]\nRed: 3:1x4\nBlue: 6:yard-11 2:11-14\nRed: 1:4-5\n");
    let all = |target| timeline.find_all(target).collect::<Vec<_>>();
    assert_eq!((all(JumpTarget::Capture), all(JumpTarget::Diagnostic)), (vec![1], vec![3]));
    assert_eq!(all(JumpTarget::TurnEnd), [0, 1, 4, 5]);
    assert_eq!(timeline.seek(2, Direction::Forward, JumpTarget::TurnEnd), Some(4));
    assert_eq!(timeline.seek(4, Direction::Back, JumpTarget::TurnEnd), Some(1));
    assert_eq!(timeline.seek(1, Direction::Forward, JumpTarget::Capture), None);
    let guesses: Vec<_> = timeline.moments.iter().map(|moment| moment.is_guess).collect();
    assert_eq!(guesses, [false, false, false, false, true, true]);
}

#[test]
fn wrapping_breaks_at_blanks_and_within_a_word_that_is_too_long() {
    let lines = |text, width| wrapped(text, width).collect::<Vec<_>>();
    assert_eq!(lines("one two three", 7), ["one two", "three"]);
    assert_eq!(lines("a 東南西北 b", 5), ["a", "東南", "西北", "b"]);
    assert_eq!(lines("6:- 6:yard-1", 11), ["6:-", "6:yard-1"]);
}

#[test]
fn a_trail_follows_the_pawn_to_the_last_field_and_back_or_backward() {
    let set_up = "[Rules \"overshoot=bounce backward=capture\"] [Position \"Red 40 h3 12, Blue 9\"]";
    let layout = layout("aniol-i-diabel");
    for (roll, steps) in
        [("6:40-h2", &[40, 41, 42, 43, 44, 43, 42][..]), ("2:h3-h3", &[43, 44, 43]), ("3:12x9", &[12, 11, 10, 9])]
    {
        let scene = timeline_of(&format!("{set_up}\nRed: {roll}")).moments[1].scene;
        let fields = steps.iter().map(|&step| layout.point(Seat::RED, Step(step)));
        assert_eq!(Overlay::default().paths(&layout, &scene).trail, point::path(fields));
    }
}

#[test]
fn a_pawn_that_is_sent_back_is_marked_in_its_yard_and_where_it_stood() {
    let timeline = timeline_of("[Rules \"capture=penalty\"] [Position \"Red 5 20, Blue 8\"]\nRed: 3:20-23");
    let (layout, scene) = (layout("aniol-i-diabel"), timeline.moments[1].scene);
    let rings: Vec<_> = drawn_pawns(&layout, &scene).iter().map(|pawn| pawn.ring).collect();
    assert_eq!(rings[..5], [Ring::Captured, Ring::Moved, Ring::None, Ring::None, Ring::None]);
    // Field 5 lies at -50 -50.
    assert_eq!(Overlay::default().paths(&layout, &scene).cross, "M-62 -62L-38 -38M-38 -62L-62 -38");
}

#[test]
fn captions_describe_house_rules() {
    for (rules, rolls, caption) in [
        ("backward=capture", "4:12x8", "Red rolls a 4, moves backward from 12 to 8 and captures Blue."),
        ("self-capture=yes", "6:6x12", "Red rolls a 6, moves from 6 to 12 and captures an own pawn."),
        (
            "capture=penalty move=may",
            "2:-",
            "Red rolls a 2 and does not move. The pawn on 6 is sent back for missing a capture.",
        ),
        (
            "third-six=lose-last",
            "6:12-18 6:6-12 6",
            "Red rolls a 6 and does not move. The pawn on 12 is sent back for the third six in a row.",
        ),
    ] {
        let timeline =
            timeline_of(&format!("[Rules \"{rules}\"] [Position \"Red 6 12, Blue 8\"]\nRed: {rolls}\nResult: *"));
        assert_eq!(timeline.caption(timeline.last()), caption);
        assert!(
            timeline.is(timeline.last(), JumpTarget::Capture) && !timeline.moments[timeline.last()].is_guess,
            "{rules}"
        );
    }
}

#[test]
fn captions_describe_variants() {
    for (rules, rolls, caption) in [
        ("danish", "3:2x12", "Red rolls a 3, moves from 2 to 5, takes the shortcut to 12 and captures Blue."),
        (
            "danish",
            "5:4-9",
            "Red rolls a 5 and moves from 4 to 9. The pawn is sent back, since an opponent is safe on 9.",
        ),
        ("ludo home-needs=capture", "3:50-1", "Red rolls a 3 and goes round again from 50 to 1."),
        (
            "ludo third-six=undo",
            "6:2-8 6:8-14 6",
            "Red rolls a 6 and does not move. It is the third six in a row, so the whole turn is taken back.",
        ),
    ] {
        let timeline =
            timeline_of(&format!("[Rules \"{rules}\"] [Position \"Red 2 4 50, Blue 5 9\"]\nRed: {rolls}\nResult: *"));
        assert_eq!(timeline.caption(timeline.last()), caption);
    }
}

#[test]
fn an_undone_turn_marks_each_pawn_that_is_put_back_and_where_the_players_own_stood() {
    let timeline =
        timeline_of("[Rules \"ludo third-six=undo\"] [Position \"Red 2, Blue 8\"]\nRed: 6:2x8 6:yard-1 6\nResult: *");
    let (layout, scene) = (layout("ludo"), timeline.moments[timeline.last()].scene);
    let rings: Vec<_> = drawn_pawns(&layout, &scene).iter().map(|pawn| pawn.ring).collect();
    assert_eq!(rings[..5], [Ring::Moved, Ring::Captured, Ring::None, Ring::None, Ring::Moved]);
    let crosses = [8, 1].map(|step| point::cross(layout.point(Seat::RED, Step(step))));
    assert_eq!(Overlay::default().paths(&layout, &scene).cross, crosses.concat());
}

#[test]
fn an_error_points_at_its_pawn_its_written_field_and_the_legal_ones() {
    for (roll, from, to) in [
        ("3:12-17", Some("12"), Some("17")),
        ("3:p2-h9", Some("12"), None),
        ("3:7", Some("7"), None),
        ("3y", Some("yard"), None),
        ("3:-", None, None),
    ] {
        let timeline = timeline_of(&format!("[Position \"Red 4 12, Green 24\"]\nRed: {roll}"));
        let (overlay, layout) = (timeline.moments[1].overlay(), layout("aniol-i-diabel"));
        let written = [&overlay.wrong_pawns, &overlay.written_fields]
            .map(|all| all.first().map(|marked| marked.field.to_string()));
        assert_eq!(written.each_ref().map(Option::as_deref), [from, to], "{roll}");
        assert!(overlay.targets(&layout).iter().map(|marked| marked.field).eq([7, 15].map(Field::Track)), "{roll}");
        assert!(timeline.moments[0].overlay().is_empty());
    }
}

#[test]
fn a_name_shrinks_before_it_is_cut() {
    let fitted = |name: &str| super::text_fit::fitted(name.to_owned(), 108);
    assert_eq!([fitted("Ania"), fitted("Małgorzatka")], [("Ania".to_owned(), 18), ("Małgorzatka".to_owned(), 16)]);
    assert_eq!(fitted(&"W".repeat(40)), ("WWWWWWWW…".to_owned(), 12));
}

#[test]
fn listed_safe_fields_are_stars() {
    let layout = layout("safe=0,3,7");
    let stars = layout.fields.iter().filter(|field| field.kind == FieldKind::Star).map(|field| field.name);
    assert!(stars.eq([4, 8, 14, 18, 24, 28, 34, 38].map(Field::Track)));
}

#[test]
fn a_comment_on_the_result_is_not_shown_with_the_last_roll() {
    let timeline = timeline_of("Red: 6 3 {lucky}\nResult: * {dinner}\n");
    let comments: Vec<Vec<_>> = timeline.moments.iter().map(|moment| comment_lines(moment.comment).collect()).collect();
    assert_eq!(comments, [&[][..], &[], &["lucky"], &["dinner"]]);
    assert_eq!(timeline.caption(3), "The game ends here.");
}

#[test]
fn counts_and_plates_cover_no_pawn_and_no_other_label() {
    for (rules, position) in [
        ("ludo-stars", "Red 2 2 3 9, Green 9 9 4 4"),
        ("ludo-stars", "Red h6 h6 h6 h5, Blue h6 h6 14 14, Green 14 h6, Yellow h6 h6 h6 14"),
        ("stack=free", "Red 4 4 5 h3, Blue 5 5 6 h4, Green 3 3 h4"),
        ("seats=6 track=48 stack=free", "Red 4 4 5 h4, Blue 5 5 6 h4, Black 3 3 h4"),
    ] {
        let timeline = timeline_of(&format!("[Rules \"{rules}\"] [Position \"{position}\"]"));
        let layout = layout(rules);
        let pawns = drawn_pawns(&layout, &timeline.moments[0].scene);
        let mut labels: Vec<_> = pawns.iter().filter(|pawn| pawn.pile > 1).map(|pawn| pawn.count_at).collect();
        labels.dedup();
        labels.extend(plates(&layout, &pawns, &[]).into_values());
        for (index, &label) in labels.iter().enumerate() {
            let is_clear = |at: Point, radius: f64| (at - label).length() >= LABEL_RADIUS + radius;
            assert!(pawns.iter().all(|pawn| is_clear(pawn.at, pawn.size * PAWN_RADIUS)), "{position}: {label}");
            assert!(labels[..index].iter().all(|&other| is_clear(other, LABEL_RADIUS)), "{position}: {label}");
        }
    }
}
