use unicode_width::UnicodeWidthStr;

use super::board::{Scale, TextBoard};
use super::{Screen, Window, board_text};
use crate::engine::{Field, Position, Rules, Seat};
use crate::seating::Seating;
use crate::view::scene::BoardScene;
use crate::view::tests::{all_boards, timeline_of};

fn everyone_seated(rules: &Rules) -> Seating {
    let mut seating = Seating::new(rules.board());
    rules.seats().for_each(|seat| seating.seat_player(seat, ""));
    seating
}

#[test]
fn every_field_of_every_board_can_be_read() {
    for rules in all_boards("") {
        let seating = everyone_seated(&rules);
        let board = TextBoard::new(&seating, &rules);
        let scene = BoardScene::of(Position::initial(&rules, seating.players));
        for scale in [Scale::COMPACT, Scale::WIDE] {
            let canvas = board.draw(&scene, scale, true);
            let (lines, origin) = (canvas.lines(), canvas.origin());
            for field in &board.layout.fields {
                let cell = scale.cell(field.at).shifted(-origin.column - 1, -origin.row);
                let columns = lines[cell.row as usize].0[cell.column as usize..][..3].iter();
                let shown: String = columns.map(|&(character, _)| character).collect();
                assert_eq!(shown.trim_matches([' ', '─']), field.name.to_string(), "{rules}");
            }
            let pawns = lines.iter().flat_map(|line| &line.0).filter(|cell| cell.0 == '(').count();
            assert_eq!(pawns, 4 * usize::from(rules.seats), "{rules}");
        }
    }
}

#[test]
fn pawns_that_share_a_field_are_told_apart_without_colour() {
    let rules: Rules = "stack=free".parse().unwrap();
    let seating = everyone_seated(&rules);
    let mut position = Position::initial(&rules, seating.players);
    for (seat, fields) in [(Seat::RED, &[2, 2, 3, 4][..]), (Seat::BLUE, &[3, 4]), (Seat::GREEN, &[4, 5])] {
        position.place(&rules, seat, &fields.iter().map(|&number| Field::Track(number)).collect::<Vec<_>>()).unwrap();
    }
    let text = board_text(&seating, &rules, &position, None, false);
    assert!(text.contains(" ►─R×2R+BR++(G)") && text.ends_with('\n') && !text.contains('\x1B'), "{text}");
}

#[test]
fn a_screen_fills_its_window_exactly_however_small() {
    let record = "[Rules \"ludo track=96\"]\n[Red \"東南西北東南西北東南西北\"]\nRed: 6:yard-1 {so far, so good} 3:1-9\nBlue: 2\n";
    let timeline = timeline_of(record);
    let screen = Screen::new(&timeline, false, false);
    for (columns, rows) in [(1, 1), (9, 3), (40, 12), (80, 24), (200, 70)] {
        for at in 0..=timeline.last() {
            let text = screen.fill(at, Window { columns, rows }, "keys");
            assert_eq!(text.lines().count(), rows, "{text}");
            assert!(text.lines().all(|line| line.width() <= columns), "{text}");
            assert_eq!(text.contains("a larger window"), (40..200).contains(&columns), "{text}");
        }
    }
}
