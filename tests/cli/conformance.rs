//! Small games with marked diagnostics, and whole games with known legal moves.

mod oracle;

use chacha20::ChaCha8Rng;
use chacha20::rand_core::{Rng, SeedableRng};
use serde_json::{Value, json};

use crate::harness::{Sandbox, chinczyk, repo_text};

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
fn each_house_rule() {
    assert_marked(&repo_text("tests/data/cases/house.ludo"));
}

#[test]
fn each_variant() {
    assert_marked(&repo_text("tests/data/cases/variants.ludo"));
}

#[test]
fn each_mark_and_habit_of_a_real_table() {
    assert_marked(&repo_text("tests/data/cases/table.ludo"));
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
    for name in ["leaflet-long", "leaflet-short", "openspiel", "settings", "house", "variants", "mens-erger-je-niet"] {
        let sandbox = Sandbox::with_game(repo_text(&format!("tests/data/games/{name}.ludo")));
        let games = sandbox.run(&["convert", "--to", "jsonl", "--snapshots", "game.ludo"]).exits(0).json_lines();
        // The oracle comes first, because it names the roll that differs.
        (1..).zip(&games).for_each(|(number, game)| oracle::assert_agrees(game, &format!("{name}, game {number}")));
        let expected = repo_text(&format!("tests/data/games/{name}.expected.jsonl"));
        let expected: Vec<Value> = expected.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
        assert_eq!(games.iter().map(outline).collect::<Vec<_>>(), expected, "{name}");
    }
}

/// Each setting with the values that it may be given. Boards come whole, so that most combinations are consistent.
const SETTINGS: [&str; 31] = [
    "track=24|track=28|seats=2 track=14|seats=3 track=21|seats=5 track=45|seats=6 track=36",
    "lap=full|lap=short",
    "home=1|home=3|home=5|home=8",
    "pawns=1|pawns=2|pawns=3",
    "goal=fill|goal=last",
    "begin=yard|begin=one-out",
    "tries=once|tries=track-empty|tries=stuck|tries=all-in-yard|tries=first-entry",
    "enter-on=one-or-six|enter-on=any|enter-on=5|enter-on=1,5,6",
    "enter=may|enter=must",
    "clear-start=while-waiting|clear-start=always|clear-start=no",
    "capture=must|capture=first|capture=penalty|capture=penalty move=may",
    "six-again=always|six-again=if-moved|six-again=if-entered|six-again=never",
    "third-six=forfeit|third-six=ends-turn|third-six=lose-last|third-six=lose-leader|third-six=undo",
    "capture-again=yes|goal-again=yes|capture-again=yes goal-again=yes",
    "safe=own-start|safe=starts|safe=stars|safe=none|safe=all|safe=3|safe=0,2,5|safe=own-start,3",
    "stack=no|stack=free|stack=pair|stack=block|stack=barrier|stack=safe",
    "home-jump=no",
    "overshoot=bounce|overshoot=finish goal=last|overshoot=lap",
    "order=2,1|order=1,3,2|order=1,4,3,2|order=3,1,4,2|order=1,3,5,2,4|order=6,5,4,3,2,1",
    "enter-capture=no",
    "self-capture=yes stack=no",
    "jump=opponents|jump=none",
    "move=may",
    "enter-to=roll",
    "victims=one",
    "shortcuts=4 goal=last stack=free|shortcuts=0,2,5 goal=last stack=pair|shortcuts=none",
    "repel=yes",
    "home-needs=capture",
    "win=1 end=first|win=2 end=first places=progress|places=progress",
    "end=first",
    "backward=capture",
];

/// A seeded rules text, with any settings in any combination.
pub fn random_rules(seed: u64) -> String {
    let mut chance = ChaCha8Rng::seed_from_u64(seed);
    let mut one_of = |choices: &'static str, count: usize| choices.split('|').nth(chance.next_u32() as usize % count);
    let mut text = one_of("chinczyk|madn|openspiel|ludo|ludo-stars|danish", 6).unwrap().to_owned();
    for choices in SETTINGS {
        let longer = one_of(choices, 2 * choices.split('|').count()).map(|choice| format!("{text} {choice}"));
        text = longer.filter(|longer| longer.parse::<chinczyk::Rules>().is_ok()).unwrap_or(text);
    }
    text
}

#[test]
fn simulated_games_under_any_rules_are_accepted_and_agree_with_the_oracle() {
    for seed in 0..100 {
        let rules = random_rules(seed);
        let record = chinczyk(&["simulate", "--seed", &seed.to_string(), "--rules", &rules]).exits(0).stdout;
        let whole = Sandbox::with_game(&record).run(&["check", "--deny", "warnings", "game.ludo"]);
        assert_eq!(whole.code, 0, "{rules}: {whole:?}");
        let beginning: String = record.split_inclusive('\n').take(250).collect();
        let run = Sandbox::with_game(beginning).run(&["convert", "--to", "jsonl", "--snapshots", "game.ludo"]);
        oracle::assert_agrees(&run.exits(0).json(), &format!("seed {seed} of `{rules}`"));
    }
}

#[test]
fn a_game_under_any_rules_reads_back_from_each_export() {
    let simulated = |seed| chinczyk(&["simulate", "--seed", "1", "--rules", &random_rules(seed)]).exits(0).stdout;
    let beginning = |seed| simulated(seed).split_inclusive('\n').take(120).collect::<String>();
    let sandbox = Sandbox::with_game((100..130).map(beginning).collect::<String>());
    let played = |file| {
        let games = sandbox.run(&["convert", "--to", "jsonl", file]).exits(0).json_lines();
        games
            .iter()
            .map(|game| json!([game["rules"], game["rolls"], game["position"], game["ranking"]]))
            .collect::<Vec<_>>()
    };
    let original = played("game.ludo");
    assert!(original.len() == 30 && original.iter().any(|game| game.to_string().contains("sent_back")));
    for (format, file) in [("json", "out.json"), ("csv", "out.csv"), ("ludo", "out.ludo")] {
        sandbox.run(&["convert", "--to", format, "game.ludo", "-o", file]).exits(0);
        assert!(played(file) == original, "{format}");
    }
}
