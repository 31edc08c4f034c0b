//! `chinczyk detect`

mod generator;

use chinczyk::Rules;
use serde_json::{Map, Value, json};

use crate::harness::{Run, Sandbox, chinczyk, repo_text};
use crate::toy::{COLOURS, GERMAN, Roll};

/// Runs `detect`, and saves its profile as `ours.toml`.
fn detect(sandbox: &Sandbox, args: &[&str]) -> Run {
    let run = sandbox.run(&[&["detect"], args].concat());
    sandbox.write("ours.toml", &run.stdout);
    run
}

fn simulated(rules: &str, players: &str, games: &str) -> String {
    chinczyk(&["simulate", "--rules", rules, "--players", players, "--games", games, "--seed", "4"]).exits(0).stdout
}

fn settings(rules: &Rules) -> Value {
    let record = format!("[Rules \"{rules}\"]\n[Position \"Red, Blue\"]\n");
    Sandbox::new().run_with_input(&["convert", "-"], record).json()[0]["rules"].clone()
}

/// What is wrong with the profile for an invented log, if anything.
fn misreading(seed: u64, games: usize) -> Option<String> {
    let log = generator::invent(seed, games, settings);
    let sandbox = Sandbox::new().file("log", &log.text);
    let run = detect(&sandbox, &["log"]);
    let read = sandbox.run(&["convert", "--to", "jsonl", "--profile", "ours.toml", "log"]);
    let counts = |game: &Value| {
        let rolls = game["rolls"].as_array().unwrap();
        (rolls.len(), rolls.iter().filter(|roll| !roll["move"].is_null()).count())
    };
    // The games may fit other rules than their own too, but the profile has to say where they leave a setting open.
    let (own, found) =
        (settings(&log.rules), read.json_lines().first().map_or(Value::Null, |game| game["rules"].clone()));
    let is_told =
        |key: &&str| own[key] == found[key] || run.stdout.contains(&format!("#   {} could", key.replace('_', "-")));
    let has_the_rules = ["enter_on", "six_again", "capture_again", "begin"].iter().all(is_told);
    let is_right =
        has_the_rules && run.code == 0 && read.code == 0 && read.json_lines().iter().map(counts).eq(log.games);
    (!is_right).then(|| format!("seed {seed}, {}: {:?}\n{:.600}\n{}", log.rules, log.program, log.text, run.stdout))
}

#[test]
fn a_log_of_events_is_worked_out() {
    let sandbox = Sandbox::new().file("log.jsonl", repo_text("samples/logs/events.jsonl"));
    insta::assert_snapshot!(detect(&sandbox, &["."]).exits(0).stdout);
    assert_eq!(sandbox.run(&["check", "--profile", "ours.toml", "."]).exits(0).stderr, "");
}

#[test]
fn a_bug_is_shown_and_not_explained_away() {
    let log = repo_text("samples/logs/console.log");
    let (before, after) = log.split_at(log.rfind("rolled 3 and moved").unwrap());
    let sandbox = Sandbox::new()
        .file("log", before.to_owned() + &after.replacen("rolled 3", "rolled 2", 1))
        .file("patterns.toml", repo_text("samples/logs/console.toml"));
    let run = detect(&sandbox, &["--profile", "patterns.toml", "log"]).exits(1);
    assert!(run.stdout.contains("rules = \"openspiel\"") && run.stderr.contains("error[wrong-distance]"), "{run:?}");
    let findings = sandbox.run(&["check", "--format", "json", "--profile", "ours.toml", "log"]).findings();
    assert_eq!(findings, [(before.lines().count() as u64, "wrong-distance".to_owned())]);
}

#[test]
fn a_record_gets_its_rules_and_its_seat_order() {
    let record = simulated("ludo pawns=2", "4", "1").replace("Blue", "White").replace("Green", "Blue");
    let record: String = record.split_inclusive('\n').filter(|line| !line.starts_with("[Rules")).collect();
    let run = Sandbox::new().run_with_input(&["detect", "-"], record).exits(0);
    assert!(run.stdout.contains("seats = [\"Red\", \"White\", \"Blue\", \"Yellow\"]"), "{}", run.stdout);
    assert!(run.stdout.contains("rules = \"ludo pawns=2\""), "{}", run.stdout);
}

#[test]
fn settings_that_are_given_are_kept() {
    let sandbox = Sandbox::new().file("log", repo_text("samples/logs/events.jsonl"));
    let run = detect(&sandbox, &["--rules", "capture=must", "log"]).exits(0);
    assert!(run.stdout.contains("rules = \"madn capture=must end=first\""), "{}", run.stdout);
}

#[test]
fn without_a_roll_there_is_no_profile() {
    for log in ["", "a,b,c\n10,20,30\n11,21,31\n", "{\"a\":10}", "the dog rolled over"] {
        let run = Sandbox::new().file("log", log).run(&["detect", "log"]).exits(1);
        assert!(run.stdout.is_empty() && run.stderr.contains("no roll was found"), "{run:?}");
    }
    chinczyk(&["detect", "missing.csv"]).exits(2);
}

#[test]
fn a_game_in_other_keys_is_not_read_and_a_recap_is_no_game() {
    let games = Sandbox::new().run_with_input(&["convert", "--to", "jsonl", "-"], simulated("madn", "2", "2"));
    let game = |index: usize, [list, player, die]: [&str; 3]| {
        let event = |roll: &Value| json!({player: roll["seat"], die: roll["roll"], "from": roll["move"]["from"], "to": roll["move"]["to"]});
        json!({list: games.json_lines()[index]["rolls"].as_array().unwrap().iter().map(event).collect::<Vec<_>>()})
    };
    let (keys, other_keys) = (["log", "colour", "dice_value"], ["history", "seat", "die"]);
    let run = |second: usize| {
        Sandbox::new().run_with_input(&["detect", "-"], format!("{}\n{}\n", game(0, keys), game(second, other_keys)))
    };
    assert!(run(1).exits(1).stderr.contains("could not read this log"));
    let rows: String =
        game(1, other_keys)["history"].as_array().unwrap()[..12].iter().map(|row| format!("{row}\n")).collect();
    Sandbox::new().run_with_input(&["detect", "-"], format!("{}\n{rows}", game(0, keys))).exits(1);
    let mut inside = game(0, keys);
    inside["log"].as_array_mut().unwrap().push(game(1, other_keys));
    Sandbox::new().run_with_input(&["detect", "-"], inside.to_string()).exits(1);
    assert!(run(0).exits(0).stdout.contains("1 of 1 game fits"));
}

#[test]
fn rows_without_a_word_are_not_read_in_part() {
    let rolls = GERMAN.play(1, None);
    let row = |roll: &Roll| {
        let made = roll.made.map(|step| format!("moved piece {} to {}\n", step.pawn, step.to));
        format!("{} {}\n{}", COLOURS[roll.player], roll.die, made.unwrap_or_default())
    };
    let log: String = rolls.iter().map(row).collect();
    let run = |log: &str| Sandbox::new().run_with_input(&["detect", "-"], log);
    run(&log).exits(0);
    assert!(run(&(log + "none none Red 1\nnone none Red 2\n")).exits(1).stderr.contains("could not read this log"));
}

#[test]
fn a_home_that_few_moves_reach_counts_up_from_a_round_number() {
    // In these logs the moves alone suggest other names for the home.
    for seed in [180, 285, 378] {
        assert_eq!(misreading(seed, 1), None);
    }
}

#[test]
fn a_track_that_four_seats_cannot_share_is_found() {
    assert_eq!(misreading(133, 3), None);
}

/// `CHINCZYK_PROGRAMS=400` makes the large run.
#[test]
fn invented_programs_fit() {
    let programs = std::env::var("CHINCZYK_PROGRAMS").map_or(60, |count| count.parse().unwrap());
    let faults: Vec<String> = (0..programs).filter_map(|seed| misreading(seed, [1, 3, 8][seed as usize % 3])).collect();
    assert!(faults.len() as u64 <= programs / 400, "{} do not fit:\n{}", faults.len(), faults.join("\n"));
}

#[test]
fn passing_by_choice_is_offered_but_never_adopted() {
    let games = simulated("madn move=may", "4", "2").replace("[Rules \"madn move=may\"]\n", "");
    let profile = Sandbox::with_game(games).run(&["detect", "game.ludo"]).exits(1).stdout;
    let mentions: Vec<&str> = profile.lines().filter(|line| line.contains("move=may")).collect();
    assert!(mentions.len() == 1 && mentions[0].starts_with('#'), "{profile}");
}

#[test]
fn a_log_of_danish_games_is_read() {
    let games = Sandbox::with_game(simulated("danish", "4", "3")).run(&["convert", "--to", "jsonl", "game.ludo"]);
    let mut log = String::from("game,player,roll,pawn,from,to\n");
    for game in games.json_lines() {
        for roll in game["rolls"].as_array().unwrap() {
            let made = ["pawn", "from_step", "to_step"].map(|key| roll["move"][key].to_string()).join(",");
            log += &format!("{},{},{},{made}\n", game["game"], roll["seat"], roll["roll"]);
        }
    }
    let profile = Sandbox::new().file("log", log).run(&["detect", "log"]).exits(0).stdout;
    assert!(profile.contains("rules = \"danish\""), "{profile}");
}

#[test]
fn each_house_rule_is_found() {
    for setting in [
        "backward=capture",
        "capture=penalty",
        "self-capture=yes",
        "jump=none",
        "third-six=lose-last",
        "third-six=lose-leader",
        "safe=all",
        "safe=0,5",
        "enter-capture=no",
        "track=28",
        "enter-on=5",
        "enter-to=roll",
        "overshoot=lap",
        "home-needs=capture",
        "end=first win=2",
        "third-six=undo",
        "stack=free safe=starts repel=yes",
    ] {
        let games = simulated(&format!("madn {setting}"), "4", "6");
        let games: String = games.split_inclusive('\n').filter(|line| !line.starts_with("[Rules")).collect();
        let profile = Sandbox::with_game(games).run(&["detect", "game.ludo"]).exits(0).stdout;
        let rules = profile.lines().find_map(|line| line.strip_prefix("rules = ")).unwrap();
        assert_eq!(
            settings(&rules.trim_matches('"').parse().unwrap()).as_object().map(without_preset),
            settings(&format!("madn {setting}").parse().unwrap()).as_object().map(without_preset),
            "{profile}"
        );
    }
}

fn without_preset(settings: &Map<String, Value>) -> Vec<(String, Value)> {
    settings.clone().into_iter().filter(|(key, _)| key != "preset").collect()
}

#[test]
fn a_profile_has_no_control_that_a_terminal_would_act_on() {
    let log = repo_text("samples/logs/games.csv").replace("red", "r\u{9b}e\u{202e}d");
    let sandbox = Sandbox::new().file("log", log);
    let profile = detect(&sandbox, &["log"]).exits(0).stdout;
    assert!(profile.contains(r"r\u009Be\u202Ed") && !profile.contains(['\u{9b}', '\u{202e}']), "{profile}");
    sandbox.run(&["check", "--profile", "ours.toml", "log"]).exits(0);
}

#[test]
fn a_duty_that_was_always_met_is_named() {
    let games = chinczyk(&["simulate", "--seed", "2", "--games", "4", "--rules", "capture=must"]).stdout;
    let sandbox = Sandbox::with_game(games.replace("[Rules \"aniol-i-diabel capture=must\"]\n", ""));
    let profile = sandbox.run(&["detect", "game.ludo"]).exits(0).stdout;
    assert!(profile.contains("keeps to `capture=must`") && !profile.contains("capture could"), "{profile}");
}
