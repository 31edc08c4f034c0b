//! Small games with marked diagnostics, and whole games with known legal moves.

use serde_json::{Value, json};

use crate::harness::{Sandbox, repo_text};

/// Each line that ends in `#~ code` gets that diagnostic, and no other line gets any.
#[track_caller]
pub fn assert_marked(text: &str) {
    let marks = (1..).zip(text.lines()).filter_map(|(line, text)| Some((line, text.rsplit_once("#~ ")?.1)));
    let is_code = |mark: &str| mark.chars().all(|c| c.is_ascii_lowercase() || c == '-');
    let expected: Vec<(u64, String)> =
        marks.filter(|(_, mark)| is_code(mark)).map(|(line, code)| (line, code.to_owned())).collect();
    let found = Sandbox::with_game(text).run(&["check", "--format", "json", "game.ludo"]).findings();
    let only_in = |one: &[(u64, String)], other: &[(u64, String)]| -> Vec<(u64, String)> {
        one.iter().filter(|finding| !other.contains(finding)).cloned().collect()
    };
    assert_eq!((only_in(&expected, &found), only_in(&found, &expected)), (vec![], vec![]), "(missed, unexpected)");
    assert_eq!(found.len(), expected.len());
}

#[test]
fn each_rule_of_the_leaflet() {
    assert_marked(&repo_text("tests/data/cases/leaflet.ludo"));
}

#[test]
fn each_setting() {
    assert_marked(&repo_text("tests/data/cases/settings.ludo"));
}

#[test]
fn each_form_of_the_notation() {
    assert_marked(&repo_text("tests/data/cases/notation.ludo"));
}

/// What is compared of a game: its end, and a checksum of the turn, seat, die and legal moves at every roll.
fn outline(game: &Value) -> Value {
    let line = |roll: &Value| {
        let legal: Vec<&str> = roll["legal"].as_array().unwrap().iter().map(|legal| legal.as_str().unwrap()).collect();
        format!("{} {} {} {}", roll["turn"], roll["seat"].as_str().unwrap(), roll["roll"], legal.join(" "))
    };
    let rolls: Vec<String> = game["rolls"].as_array().unwrap().iter().map(line).collect();
    let mut checksum = flate2::Crc::new();
    checksum.update(rolls.join("\n").as_bytes());
    json!({"valid": game["valid"], "rolls": rolls.len(), "status": game["status"], "ranking": game["ranking"],
           "position": game["position"], "legal_crc": checksum.sum()})
}

#[test]
fn whole_games_have_the_known_legal_moves_at_every_roll() {
    for name in ["leaflet-long", "leaflet-short", "openspiel", "settings"] {
        let sandbox = Sandbox::with_game(repo_text(&format!("tests/data/games/{name}.ludo")));
        let games = sandbox.run(&["convert", "--to", "jsonl", "--snapshots", "game.ludo"]).exits(0).json_lines();
        let expected = repo_text(&format!("tests/data/games/{name}.expected.jsonl"));
        let expected: Vec<Value> = expected.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
        assert_eq!(games.iter().map(outline).collect::<Vec<_>>(), expected, "{name}");
    }
}
