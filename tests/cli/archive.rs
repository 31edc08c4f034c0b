//! `list`, picking games, and taking them out of an archive.

use serde_json::{Value, json};

use crate::harness::{Sandbox, chinczyk};

const RED_WINS: &str = "[Position \"Red 40 h2 h3 h4, Green 9\"]\nRed: 1\n";
const GREEN_WINS: &str = "[Position \"Red 12, Green 20 h2 h3 h4\"]\nRed: 3\nGreen: 1\n";

fn game(round: u8, red: &str, green: &str, play: &str) -> String {
    format!("[Round \"{round}\"] [Red \"{red}\"] [Green \"{green}\"] {play}")
}

/// Five games in two files. The fourth is a copy of the second, and the fifth is invalid.
fn club() -> Sandbox {
    let first = game(1, "Ania", "Jaś", RED_WINS) + &game(2, "Ola", "Jas", GREEN_WINS);
    let unfinished = game(2, "ANIA", "Ola", "\nRed: 6 2\nResult: *\n");
    let second = unfinished + &game(3, "Ola", "Ania", GREEN_WINS) + &game(3, "Ola", "Jaś", "\nRed: 6:yard-2\n");
    Sandbox::new().file("a.ludo", first).file("b.ludo", second)
}

#[track_caller]
fn picked(options: &str, code: i32) -> Vec<u64> {
    let args: Vec<&str> = ["list", "--format", "json"].into_iter().chain(options.split_whitespace()).collect();
    club().run(&args).exits(code).json_lines().iter().map(|game| game["number"].as_u64().unwrap()).collect()
}

#[test]
fn lists_every_game() {
    insta::assert_snapshot!(club().run(&["list"]).exits(1).stdout + &club().run(&["list", "--format", "csv"]).stdout);
    let games = club().run(&["list", "--format", "json"]).json_lines();
    assert_eq!(games[3]["duplicate_of"], json!({"number": 2, "file": "a.ludo", "game": 2}));
    assert_eq!(games[3]["players"][1], json!({"seat": "Green", "name": "Ania", "place": 1}));
    let schema = jsonschema::validator_for(&chinczyk(&["schema", "list"]).json()).unwrap();
    games.iter().for_each(|game| schema.validate(game).unwrap());
}

#[test]
fn a_game_has_to_meet_every_option() {
    assert_eq!(picked("--game 1,3-4", 0), [1, 3, 4]);
    assert_eq!(picked("--game 4-", 1), [4, 5]);
    assert_eq!(picked("--player ania", 0), [1, 3, 4]);
    assert_eq!(picked("--player Ania --player Ola", 0), [3, 4]);
    assert_eq!(picked("--winner Ania", 0), [1, 4]);
    assert_eq!(picked("--winner Ania --unique", 0), [1]);
    assert_eq!(picked("--tag round=2", 0), [2, 3]);
    assert_eq!(picked("--tag Green=Ania --tag Rules=chinczyk --tag Round", 0), [4]);
    assert_eq!(picked("--game 1-4 --winner zielony", 0), [2, 4]);
}

#[test]
fn names_are_joined_only_when_asked() {
    assert_eq!(picked("--game 1-4 --player Jaś", 0), [1]);
    assert_eq!(picked("--game 1-4 --player Jaś --join-accents", 0), [1, 2]);
    assert_eq!(picked("--game 1-4 --player Jas --join Jas=Jan --join Jaś=Jan", 0), [1, 2]);
    assert_eq!(picked("--game 1-4 --player Jas --join Jas=Jaś --join Jaś=Jas", 0), [1, 2]);
}

#[test]
fn a_game_whose_error_hides_its_winner_is_reported() {
    let run = club().run(&["list", "--winner", "Jaś", "--join-accents", "--format", "json"]).exits(1);
    assert_eq!(run.json_lines().len(), 1);
    assert!(run.stderr.contains("b.ludo: game 3 is invalid, and is left out"), "{}", run.stderr);
}

#[test]
fn picking_nothing_fails_and_keeps_the_old_file() {
    let sandbox = club().file("out.json", "old");
    let run = sandbox.run(&["convert", "--player", "Nobody", "-o", "out.json"]).exits(1);
    assert!(run.stderr.contains("no game meets") && sandbox.read("out.json") == "old", "{}", run.stderr);
    assert!(
        sandbox.run(&["stats", "--game", "9"]).exits(1).stderr.contains("there is no game 9: the input has 5 games")
    );
    assert!(sandbox.run(&["list", "--game", "1,9"]).exits(0).stderr.starts_with("warning: there is no game 9"));
    for wrong in ["0", "3-2", "x", ""] {
        sandbox.run(&["list", "--game", wrong]).exits(2);
    }
}

#[test]
fn every_command_picks_alike_on_any_number_of_threads() {
    let games = chinczyk(&["simulate", "--seed", "1", "--games", "40"]).stdout;
    let sandbox = Sandbox::new().file("a.ludo", &games).file("b.ludo", &games);
    let run =
        |args: &[&str], jobs| sandbox.run(&[args, &["--game", "39-42", "--unique", "--jobs", jobs]].concat()).exits(0);
    for args in [&["list", "--format", "json"][..], &["convert", "--to", "jsonl"]] {
        let numbers: Vec<Value> = run(args, "1").json_lines().iter().map(|game| game["game"].clone()).collect();
        assert_eq!((numbers, run(args, "3")), (vec![json!(39), json!(40)], run(args, "1")));
    }
    assert_eq!(run(&["stats", "--format", "json"], "2").json()["games"], 2);
    assert_eq!(club().run(&["analyze", "--format", "json", "--game", "2"]).exits(0).json()["game"], 2);
}

#[test]
fn a_game_is_a_copy_of_its_own_export() {
    let sandbox = Sandbox::with_game(chinczyk(&["simulate", "--seed", "2", "--games", "2"]).stdout);
    sandbox.run(&["convert", "--to", "csv", "game.ludo", "-o", "rolls.csv"]).exits(0);
    let games = sandbox.run(&["list", "--format", "json", "game.ludo", "rolls.csv"]).json_lines();
    assert_eq!(
        json!(games.iter().map(|game| &game["duplicate_of"]["game"]).collect::<Vec<_>>()),
        json!([null, null, 1, 2])
    );
}

#[test]
fn no_tag_is_lost_from_the_csv_and_none_is_a_formula() {
    let early = "[name \"=1+1\"]\nRed: 6\nResult: *\n".repeat(2000);
    let rows =
        Sandbox::with_game(early + "[Late \"a,b\"]\nRed: 6 1\n").run(&["list", "--format", "csv"]).exits(0).stdout;
    let rows: Vec<&str> = rows.lines().collect();
    assert!(rows[0].ends_with(",rules,tag name,other_tags") && rows[1].ends_with(",'=1+1,"), "{:?}", &rows[..2]);
    assert!(rows.last().unwrap().ends_with(r#",,"{""Late"":""a,b""}""#), "{:?}", rows.last());
}

#[test]
fn own_text_is_kept_and_games_stay_apart() {
    let sandbox =
        Sandbox::new().file("a.ludo", "\n# ours\r\nr: 6  3 (ha)\r\n\r\n").file("b.ludo", "Red: 6 2{x}G: 1 # late");
    let kept =
        |more: &[&str]| sandbox.run(&[&["convert", "--to", "ludo", "--keep-text"], more].concat()).exits(0).stdout;
    assert_eq!(kept(&["--game", "2"]), "Red: 6 2{x}G: 1 # late\n");
    assert_eq!(kept(&["--no-comments"]), "r: 6  3\r\nResult: *\r\n\r\nRed: 6 2 G: 1\n");
    assert!(kept(&["a.ludo", "--rules", "capture=must"]).contains("[Rules \"aniol-i-diabel capture=must\"]"));
    assert!(!sandbox.run(&["convert", "--no-comments", "--to", "jsonl"]).stdout.contains("comment"));
}

#[test]
fn splitting_loses_no_game_and_replaces_no_file() {
    let sandbox = club();
    let split = ["convert", "--to", "ludo", "--keep-text", "--split", "single"];
    sandbox.run(&split).exits(1);
    let files: String = (1..=5).map(|number| sandbox.read(&format!("single/000000{number}.ludo"))).collect();
    assert_eq!(files, sandbox.read("a.ludo") + &sandbox.read("b.ludo"));
    assert!(!sandbox.path("single/0000006.ludo").exists());
    assert!(sandbox.run(&split).exits(2).stderr.contains("single is not empty"));
    sandbox.run(&["convert", "--split", "other"]).exits(2);
}

#[test]
fn unique_names_both_copies_and_fails_if_their_results_differ() {
    let sheet = |red, green, result| game(1, red, green, &format!("\nRed: 6 2\nResult: {result}\n"));
    let first = sheet("Anna", "Bob", "Anna, Bob !stopped");
    for second in [
        sheet("Anna", "Bob", "Bob, Anna !stopped"),
        sheet("Bob", "Anna", "Bob, Anna !stopped"),
        sheet("Anna", "Bob", "*"),
    ] {
        let sandbox = Sandbox::new().file("a.ludo", &first).file("b.ludo", RED_WINS.to_owned() + &second);
        for command in ["stats", "list", "convert", "analyze"] {
            let said = sandbox.run(&[command, "--unique", "a.ludo", "b.ludo"]).exits(1).stderr;
            assert!(said.contains("a.ludo, game 1, and b.ludo, game 2, have the same rolls but different"), "{said}");
        }
        sandbox.run(&["list", "--unique", "--game", "2"]).exits(0);
    }
    let disputed = Sandbox::with_game(first.clone() + &sheet("Anna", "Bob", "Bob, Anna !stopped"));
    assert!(disputed.run(&["list", "--unique", "--winner", "Bob"]).exits(1).stderr.contains("different results"));
    let renamed = Sandbox::with_game(first + &sheet("Ania", "Bob", "Ania, Bob !stopped"));
    assert_eq!(renamed.run(&["list", "--unique", "--format", "json"]).exits(0).json_lines().len(), 1);
}

#[test]
fn a_game_without_rolls_is_no_copy() {
    let result = |red, green| game(1, red, green, "[Position \"Red, Green\"]\nResult: Red, Green !stopped\n");
    let sandbox = Sandbox::with_game(result("Anna", "Bob") + &result("Mia", "Zoe"));
    let stats = sandbox.run(&["stats", "--unique", "--format", "json"]).exits(0).json();
    assert_eq!(json!([stats["games"], stats["copies"]]), json!([2, 0]));
}
