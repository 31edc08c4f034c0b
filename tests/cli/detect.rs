//! `chinczyk detect`

mod generator;

use chinczyk::Rules;
use serde_json::Value;

use crate::harness::{Run, Sandbox, chinczyk, repo, repo_text};

/// Runs `detect`, and saves its profile as `ours.toml`.
fn detect(sandbox: &Sandbox, args: &[&str]) -> Run {
    let run = sandbox.run(&[&["detect"], args].concat());
    sandbox.write("ours.toml", &run.stdout);
    run
}

fn simulated(rules: &str, players: &str, games: &str) -> String {
    chinczyk(&["simulate", "--rules", rules, "--players", players, "--games", games, "--seed", "5"]).exits(0).stdout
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
    let is_right = run.code == 0 && read.code == 0 && read.json_lines().iter().map(counts).eq(log.games);
    (!is_right).then(|| format!("seed {seed}: {:?}\n{:.600}\n{}", log.program, log.text, run.stdout))
}

#[test]
fn invented_programs_fit() {
    let faults: Vec<String> = (0..6).filter_map(|seed| misreading(seed, 2)).collect();
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
#[ignore = "takes minutes; run it with --release"]
fn hundreds_of_invented_programs_fit() {
    let faults: Vec<String> = (0..400).filter_map(|seed| misreading(seed, [1, 3, 8, 20][seed as usize % 4])).collect();
    assert!(faults.is_empty(), "{}\n{} do not fit", faults.join("\n"), faults.len());
}
