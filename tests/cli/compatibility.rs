//! Files of format version 1 open whole, and mean the games that they meant when they were frozen.

use std::collections::BTreeSet;

use serde_json::Value;

use crate::harness::{Run, Sandbox, repo, repo_text};

const GAME_KEYS: [&str; 8] = ["rules", "seats", "players", "start", "position", "status", "winner", "ranking"];

fn run(args: &[&str]) -> Run {
    Run::from(Sandbox::new().command(args).current_dir(repo("tests/data/format-1")).output().unwrap())
}

fn read(name: &str, flags: &[&str]) -> Vec<Value> {
    run(&[&["convert", "--snapshots", name], flags].concat()).exits(0).json().as_array().unwrap().clone()
}

fn frozen_json(name: &str) -> Value {
    serde_json::from_str(&repo_text(&format!("tests/data/format-1/{name}"))).unwrap()
}

/// The path of every key, for output whose values may change between releases.
fn key_paths(value: &Value) -> BTreeSet<String> {
    let under = |(key, value): (&String, &Value)| {
        key_paths(value).iter().map(|path| format!("{key}.{path}")).chain([key.clone()]).collect::<Vec<_>>()
    };
    match value {
        Value::Object(members) => members.iter().flat_map(under).collect(),
        Value::Array(items) => items.iter().flat_map(key_paths).collect(),
        _ => BTreeSet::new(),
    }
}

/// Whether `now` has all that `frozen` has. Later releases may add keys.
fn holds(now: &Value, frozen: &Value, skipped: &[&str]) -> bool {
    match (now, frozen) {
        (Value::Object(now), Value::Object(frozen)) => frozen.iter().all(|(key, value)| {
            skipped.contains(&key.as_str()) || now.get(key).is_some_and(|now| holds(now, value, skipped))
        }),
        (Value::Array(now), Value::Array(frozen)) => {
            now.len() == frozen.len() && now.iter().zip(frozen).all(|(now, frozen)| holds(now, frozen, skipped))
        }
        _ => now == frozen,
    }
}

#[test]
fn the_record_and_its_exports_are_the_frozen_games() {
    let frozen = frozen_json("games.json");
    for (name, skipped) in [
        ("games.ludo", &[][..]),
        ("games.json", &["file", "line", "diagnostics"]),
        ("games.jsonl", &["file", "line", "diagnostics"]),
        // CSV has a row for each roll, and no place for these.
        ("games.csv", &["file", "line", "diagnostics", "tags", "opening", "comment"]),
    ] {
        let games = Value::from(read(name, &[]));
        assert!(holds(&games, &frozen, skipped), "{name}: {games}");
    }
}

#[test]
fn the_profile_reads_its_log_as_it_did() {
    let (log, record) = (read("program.log", &["--profile", "profile.toml"]), read("program.ludo", &[]));
    assert_eq!(log.len(), 1);
    for key in GAME_KEYS.into_iter().chain(["rolls"]) {
        assert_eq!(log[0][key], record[0][key], "{key}");
    }
}

#[test]
fn the_csv_export_keeps_its_columns() {
    let sandbox = Sandbox::with_game(repo_text("tests/data/format-1/games.ludo"));
    let (now, frozen) =
        (sandbox.run(&["convert", "--to", "csv", "game.ludo"]).stdout, repo_text("tests/data/format-1/games.csv"));
    assert!(now.starts_with(frozen.lines().next().unwrap()));
}

#[test]
fn the_marks_of_a_real_table_are_the_frozen_ones() {
    let frozen = frozen_json("table.json");
    for name in ["table.ludo", "table.json", "table.csv"] {
        let skipped = ["file", "line", "diagnostics", "comment"];
        let games = Value::from(read(name, &[]));
        assert!(holds(&games, &frozen, &skipped[..if name == "table.csv" { 4 } else { 3 }]), "{name}: {games}");
    }
}

#[test]
fn the_house_rules_the_variants_and_their_exports_are_the_frozen_ones() {
    for stem in ["house", "variants"] {
        let frozen = frozen_json(&format!("{stem}.json"));
        for name in ["ludo", "json", "csv"].map(|ending| format!("{stem}.{ending}")) {
            let games = Value::from(read(&name, &[]));
            assert!(holds(&games, &frozen, &["file", "line", "diagnostics", "comment"]), "{name}: {games}");
        }
    }
}

#[test]
fn the_profiles_for_phrases_claims_and_states_read_their_logs_as_they_did() {
    for (name, log) in [("phrases", "phrases.log"), ("claims", "claims.jsonl"), ("states", "states.jsonl")] {
        let frozen = frozen_json(&format!("{name}.json"));
        let games = Value::from(read(log, &["--profile", &format!("{name}.toml")]));
        assert!(holds(&games, &frozen, &["message", "notes"]), "{name}: {games}");
    }
}

#[test]
fn lists_standings_and_rolls_keep_their_keys_and_columns() {
    let sandbox = Sandbox::new().file("house.ludo", repo_text("tests/data/format-1/house.ludo"));
    let frozen = |name: &str| repo_text(&format!("tests/data/format-1/{name}"));
    let now =
        |command: &str, option: &str, format: &str| sandbox.run(&[command, option, format, "house.ludo"]).exits(0);
    let list = serde_json::from_str(&frozen("house.list.json")).unwrap();
    assert!(holds(&now("list", "--format", "json").json_lines().into(), &list, &[]));
    let stats = serde_json::from_str(&frozen("house.stats.json")).unwrap();
    assert!(holds(&now("stats", "--format", "json").json(), &stats, &["p", "tests", "rating", "uncertainty", "rank"]));
    for (command, option, name) in [
        ("convert", "--to", "house.csv"),
        ("list", "--format", "house.list.csv"),
        ("stats", "--format", "house.stats.csv"),
    ] {
        let header = |text: &str| text.lines().next().unwrap().split(',').map(str::to_owned).collect::<Vec<_>>();
        let columns = header(&now(command, option, "csv").stdout);
        assert!(header(&frozen(name)).iter().all(|column| columns.contains(column)), "{name}");
    }
}

#[test]
fn each_layout_of_a_spreadsheet_is_the_frozen_game() {
    let frozen = frozen_json("sheets.json");
    let games = Value::from(read("sheets.csv", &[]));
    assert!(holds(&games, &frozen, &["diagnostics"]), "{games}");
}

#[test]
fn a_tournament_keeps_its_points_and_groups() {
    let sandbox = Sandbox::with_game(repo_text("tests/data/format-1/tournament.ludo"));
    let frozen = |ending: &str| repo_text(&format!("tests/data/format-1/tournament.stats.{ending}"));
    let now = |format| sandbox.run(&["stats", "--points", "3,1", "--by", "Round", "--format", format, "."]).exits(0);
    let stats = serde_json::from_str(&frozen("json")).unwrap();
    assert!(holds(&now("json").json(), &stats, &["p", "tests", "rating", "uncertainty"]));
    assert!(now("csv").stdout.starts_with(frozen("csv").lines().next().unwrap()));
}

#[test]
fn the_report_and_the_games_as_played_keep_their_keys() {
    let sandbox = Sandbox::new().file("buggy.csv", repo_text("tests/data/format-1/buggy.csv"));
    let words = ["message", "notes", "situation", "details", "reproduction"];
    for (args, name) in [
        (&["check", "--coverage", "--format", "json"][..], "buggy.report.json"),
        (&["convert", "--as-played"], "buggy.as-played.json"),
    ] {
        let frozen = frozen_json(name);
        let now = sandbox.run(&[args, &["buggy.csv"]].concat()).exits(1).json();
        assert!(holds(&now, &frozen, &words), "{name}: {now}");
        assert!(words.iter().all(|key| now.to_string().contains(key) == frozen.to_string().contains(key)));
    }
}

#[test]
fn lists_of_dice_and_openspiel_histories_are_read_as_they_were() {
    for (log, name) in [("turns.jsonl", "turns.json"), ("history.txt", "history.json")] {
        let games = Value::from(read(log, &[]));
        assert!(holds(&games, &frozen_json(name), &["diagnostics"]), "{log}: {games}");
    }
}

#[test]
fn moves_by_turn_and_idle_dice_are_read_as_they_were() {
    let games = read("habits.jsonl", &["--profile", "habits.toml"]);
    let ends: Vec<_> = games[0]["rolls"].as_array().unwrap().iter().map(|roll| roll["move"]["to"].as_str()).collect();
    assert_eq!(ends, [Some("1"), Some("3"), None, Some("21"), Some("24")]);
}

#[test]
fn faults_keep_their_codes_and_the_keys_of_their_repairs() {
    let inputs = ["faults.jsonl", "faults.windows-1250.ludo", "faults.ludo"];
    let now = run(&[&["check", "--format", "json", "--profile", "faults.toml"][..], &inputs].concat()).exits(1).json();
    let frozen = frozen_json("faults.report.json");
    assert!(
        holds(&now, &frozen, &["message", "notes", "fix", "causes", "related", "reproduction", "by_cause"]),
        "{now}"
    );
    assert!(key_paths(&now).is_superset(&key_paths(&frozen)), "{now}");
}

#[test]
fn a_record_in_an_older_encoding_opens_when_that_is_named() {
    assert_eq!(read("faults.windows-1250.ludo", &["--encoding", "windows-1250"])[0]["players"][0]["name"], "Michał");
}

#[test]
fn placed_pawns_and_partial_games_are_exported_as_they_were() {
    let now = run(&["convert", "--as-played", "faults.ludo"]).exits(1).json();
    let frozen = frozen_json("faults.as-played.json");
    assert!(holds(&now, &frozen, &["diagnostics"]), "{now}");
    assert_eq!(read("faults.as-played.csv", &[])[0]["position"], frozen[0]["position"]);
}

#[test]
fn a_start_of_play_and_lost_sixes_are_read_as_they_were() {
    let games = read("sixes.jsonl", &["--profile", "sixes.toml"]);
    let dice: Vec<_> = games[0]["rolls"].as_array().unwrap().iter().map(|roll| &roll["roll"]).collect();
    assert_eq!(dice, [6, 6, 6, 3]);
}

#[test]
fn an_analysis_keeps_its_keys() {
    let now = run(&["analyze", "--format", "json", "--game", "1", "games.ludo"]).exits(0).json();
    assert!(key_paths(&now).is_superset(&key_paths(&frozen_json("games.analysis.json"))), "{now}");
}
