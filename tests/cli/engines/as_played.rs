//! `--as-played`: an invalid game as data, as far as its source says what happened.

use serde_json::{Value, json};

use super::buggy::Bug;
use super::run_on;
use crate::harness::Sandbox;

fn as_played(source: &str) -> Value {
    Sandbox::with_game(source).run(&["convert", "--as-played", "game.ludo"]).exits(1).json()[0].clone()
}

fn stood(game: &Value) -> Vec<&str> {
    game["rolls"].as_array().unwrap().iter().map(|roll| roll["stood"].as_str().unwrap_or("")).collect()
}

#[test]
fn every_roll_and_move_of_a_buggy_engine_is_exported() {
    for bug in [Bug::HomeEntry, Bug::StartOffset, Bug::SixCounter, Bug::Overshoots, Bug::VictimStays, Bug::Backwards] {
        let log = bug.log(2);
        let games = run_on(&log, &["convert", "--as-played", "--to", "jsonl"]).json_lines();
        let rolls = games.iter().flat_map(|game| game["rolls"].as_array().unwrap());
        let ends: Vec<String> = rolls
            .clone()
            .filter_map(|roll| roll["move"]["to_step"].as_u64())
            .map(|step| (step - 1).to_string())
            .collect();
        let logged: Vec<&str> = log.lines().filter_map(|line| Some(line.split_once("-> ")?.1)).collect();
        assert_eq!(rolls.count(), log.matches("threw").count(), "{bug:?}");
        assert_eq!(ends, logged, "{bug:?}");
        assert!(games.iter().all(|game| game["winner"].is_string()), "{bug:?}");
    }
}

#[test]
fn the_game_stays_invalid_in_every_command() {
    let log = Bug::Miscount.log(2);
    let rolls = log.matches("threw").count();
    let run = |args: &[&str]| run_on(&log, &[args, &["--as-played"]].concat()).exits(1);
    assert_eq!(run(&["convert", "--to", "csv"]).stdout.lines().count(), 1 + rolls);
    assert_eq!(run(&["stats", "--format", "json"]).json()["games"], 2);
    let listed = run(&["list", "--format", "json"]).json_lines();
    assert!(listed.iter().all(|game| game["valid"] == false && game["status"] == "complete"));
    let shown = run(&["replay"]).stdout;
    assert!(shown.contains("1st") && !shown.contains("A guess"));
    let record = run(&["convert", "--to", "ludo"]).stdout;
    Sandbox::with_game(record).run(&["check", "--allow", "stood", "game.ludo"]).exits(0);
    run_on(&log, &["analyze", "--as-played"]).exits(2);
}

#[test]
fn illegal_rolls_stand_and_the_game_goes_on_from_a_stated_position() {
    let game = as_played("Red: 6:yard-1 3:1-5\nRed: 2:5-7\nPosition: Red 9\nGreen: 1:-\nRed: 1:9-10\n");
    assert_eq!(stood(&game), ["", "wrong-distance", "extra-roll", "", "missing-roll"]);
    assert_eq!(
        game["marks"],
        json!([{"mark": "placed", "rolls_before": 3, "position": {"Red": ["9", "yard", "yard", "yard"]}}])
    );
    assert_eq!((&game["valid"], &game["as_played"]), (&json!(false), &json!("whole")));
    assert_eq!(game["diagnostics"][0]["code"], "wrong-distance");
}

#[test]
fn the_game_stops_where_its_source_does_not_say_what_happened() {
    for roll in ["2", "?", "7", "2:20-22", "2:1-99", "2:#"] {
        let source = format!("[Position \"Red 4 9, Green 25\"]\nRed: 1:4-6\nGreen: 1\nRed: {roll}\nGreen: 1\n");
        let run = Sandbox::with_game(source).run(&["convert", "--as-played", "game.ludo"]).exits(1);
        let game = &run.json()[0];
        assert_eq!((stood(game), &game["as_played"]), (vec!["wrong-distance", ""], &json!("partial")), "{roll}");
        assert!(run.stderr.contains("game 1 stops after 2 rolls"), "{}", run.stderr);
    }
}

#[test]
fn a_victim_that_moves_on_was_not_captured() {
    let game = as_played("[Position \"Red 22, Green 25\"]\nRed: 3:22-25\nGreen: 2:25-27\n");
    assert_eq!(stood(&game), ["wrong-capture", ""]);
    assert_eq!(game["rolls"][0]["move"]["captured"], json!([]));
}

#[test]
fn a_log_of_positions_gives_the_moves_that_they_show() {
    let profile = "rules = \"pawns=1 tries=once\"\n[habits]\nomits_moves = true\n[columns]\nposition = \"at\"\n";
    let log = "player,roll,at\nRed,6,1\nRed,3,5\nGreen,2,21\nRed,2,5\n";
    let sandbox = Sandbox::new().file("ours.toml", profile).file("log.csv", log);
    let run = sandbox.run(&["convert", "--as-played", "--profile", "ours.toml", "log.csv"]).exits(1);
    assert_eq!(stood(&run.json()[0]), ["", "wrong-distance", "needs-six", "must-move"]);
}

#[test]
fn a_table_with_a_move_from_another_field_reads_back() {
    let sandbox = Sandbox::new().file("buggy.csv", crate::harness::repo_text("tests/data/format-1/buggy.csv"));
    let table = sandbox.run(&["convert", "--as-played", "--to", "csv", "buggy.csv"]).exits(1).stdout;
    assert!(table.contains(",no-pawn,"), "{table}");
    assert_eq!(sandbox.run_with_input(&["convert", "-"], table).exits(0).json()[0]["rolls"][4]["stood"], "no-pawn");
}

#[test]
fn a_gap_that_places_a_pawn_leaves_no_needless_mark() {
    // The third roll begins on the wrong field and is out of turn. The fourth begins there and miscounts.
    let log = "player,roll,pawn,from,to\nRed,6,1,yard,1\nRed,3,1,1,4\nRed,2,1,6,8\nGreen,2,1,26,29\nRed,1,1,12,13\n";
    let sandbox = Sandbox::new().file("log.csv", log);
    let converted = |format| sandbox.run(&["convert", "--as-played", "--to", format, "log.csv"]).exits(1).stdout;
    let record = converted("ludo");
    assert!(record.contains(" 2:26-29 !stood") && record.matches("!stood").count() == 1, "{record}");
    sandbox.run_with_input(&["check", "--deny", "needless-mark", "-"], record).exits(0);
    let game = &sandbox.run_with_input(&["convert", "-"], converted("csv")).exits(0).json()[0];
    assert_eq!(stood(game), ["", "", "extra-roll", "no-pawn", "no-pawn"]);
}
