//! What a table says besides its moves is found by `detect`, and judged where it stands.

use chacha20::ChaCha8Rng;
use chacha20::rand_core::{Rng, SeedableRng};
use serde_json::{Value, json};

use super::games::{self, RULES, check, check_without_profile, detect, lines, rolls, table};
use crate::harness::Sandbox;

/// A row for each roll, with everything that can be claimed.
fn rows(games: &[Value]) -> Vec<Value> {
    let row = |game: &Value, roll: &Value| {
        let mut row = games::event(roll);
        let victim = &roll["move"]["captured"][0];
        let more = json!({
            "game": game["game"], "board": roll["position"], "legal": roll["legal"], "victim": victim["seat"],
            "victim_pawn": victim["pawn"], "winner": game["winner"], "players": game["seats"],
        });
        row.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
        row
    };
    games.iter().flat_map(|game| rolls(game).iter().map(move |roll| row(game, roll))).collect()
}

/// The same with an event of its own for each, which calls everyone `player`.
fn own_events(games: &[Value]) -> Vec<Value> {
    let mut events = Vec::new();
    for game in games {
        events.push(json!({"type": "new_game", "info": {"players": game["seats"]}}));
        for roll in rolls(game) {
            events.push(json!({"type": "roll", "player": roll["seat"], "roll": roll["roll"]}));
            events.push(json!({"type": "offer", "legal": roll["legal"]}));
            let made = &roll["move"];
            events.extend((!made.is_null()).then(|| json!({"type": "move", "from": made["from"], "to": made["to"]})));
            let captured = made["captured"].as_array().into_iter().flatten();
            events.extend(captured.map(|pawn| json!({"type": "capture", "player": pawn["seat"]})));
            events.push(json!({"type": "state", "info": {"board": roll["position"]}}));
        }
        events.push(json!({"type": "win", "player": game["winner"]}));
    }
    events
}

fn another(player: &Value) -> Value {
    json!(if player == "Red" { "Blue" } else { "Red" })
}

#[track_caller]
fn assert_first_finding(profile: &str, log: &str, line: usize, code: &str) {
    assert_eq!(check(profile, log).exits(1).findings()[0], (line as u64, code.to_owned()), "{profile}");
}

#[test]
fn claims_in_columns_are_found_and_judged() {
    let rows = rows(&games::simulated(1, 3, RULES));
    let capture = rows.iter().position(|row| !row["victim"].is_null()).unwrap();
    let quiet = (40..).find(|&row| rows[row]["victim"].is_null() && !rows[row]["to"].is_null()).unwrap();
    let bugs = [
        (capture, "victim", another(&rows[capture]["victim"]), "wrong-capture"),
        (quiet, "victim", json!("Red"), "no-capture"),
        (quiet, "board", rows[0]["board"].clone(), "wrong-position"),
        (quiet, "legal", json!([]), "wrong-legal-moves"),
        (quiet, "winner", another(&rows[0]["winner"]), "wrong-result"),
    ];
    let as_csv: fn(&[Value]) -> String = |rows| table(rows, ",");
    for (first_line, write) in [(2, as_csv), (1, |rows| lines(rows.to_vec()))] {
        let profile = detect(&write(&rows)).exits(0).stdout;
        assert!(!profile.contains("Not read"), "{profile}");
        check(&profile, &write(&rows)).exits(0);
        for (row, key, value, code) in &bugs {
            let mut spoilt = rows.clone();
            spoilt[*row][key] = value.clone();
            assert_first_finding(&profile, &write(&spoilt), first_line + row, code);
        }
    }
}

#[test]
fn claims_in_events_of_their_own_are_found_and_judged() {
    let events = own_events(&games::simulated(2, 3, RULES));
    let profile = detect(&lines(events.clone())).exits(0).stdout;
    assert!(!profile.contains("Not read"), "{profile}");
    check(&profile, &lines(events.clone())).exits(0);
    let first = |kind: &str| events.iter().position(|event| event["type"] == kind).unwrap();
    for (kind, code) in [("capture", "wrong-capture"), ("win", "wrong-result")] {
        let mut spoilt = events.clone();
        spoilt[first(kind)]["player"] = another(&events[first(kind)]["player"]);
        assert_first_finding(&profile, &lines(spoilt), first(kind) + 1, code);
    }
    let mut spoilt = events.clone();
    spoilt.remove(first("capture"));
    assert_eq!(check(&profile, &lines(spoilt)).exits(1).findings()[0].1, "unmarked-capture");
}

#[test]
fn a_plainly_named_claim_that_is_often_wrong_is_kept() {
    let mut rows = rows(&games::simulated(3, 3, RULES));
    rows.iter_mut().for_each(|row| row["winner"] = another(&row["winner"]));
    let detected = detect(&table(&rows, ",")).exits(1);
    assert!(
        detected.stdout.contains("winner = \"winner\"") && detected.stdout.contains("wrong-result"),
        "{detected:?}"
    );
}

#[test]
fn only_without_a_profile_is_a_winner_found_by_its_name() {
    let game = &games::simulated(4, 1, RULES)[0];
    for (key, value) in [("winner", another(&game["winner"])), ("ranking", json!([another(&game["winner"])]))] {
        let log = json!({"moves": rolls(game).iter().map(games::event).collect::<Value>(), key: value}).to_string();
        assert_eq!(check_without_profile(&log).exits(1).findings(), [(1, "wrong-result".to_owned())]);
        check(&format!("rules = '{RULES}'"), &log).exits(0);
    }
}

#[test]
fn moves_are_read_off_a_wide_board() {
    let row = |game: &Value, roll: &Value| {
        let mut row = json!({"game": game["game"], "player": roll["seat"], "roll": roll["roll"]});
        for (seat, fields) in roll["position"].as_object().unwrap() {
            (0..4).for_each(|pawn| row[format!("{seat}_{pawn}")] = fields[pawn].clone());
        }
        row
    };
    let games = games::simulated(5, 2, RULES);
    let rows: Vec<Value> = games.iter().flat_map(|game| rolls(game).iter().map(move |roll| row(game, roll))).collect();
    let profile = detect(&table(&rows, ",")).exits(0).stdout;
    assert_eq!(games::counts(&check(&profile, &table(&rows, ",")).exits(0)), (2, rows.len()));
}

/// Each action prints the whole state, which says the die and the position again, and whose turn is next.
#[test]
fn the_state_after_each_action_is_read() {
    let games = games::simulated(9, 2, RULES);
    let mut states = Vec::new();
    for game in &games {
        let state = |phase: &str, turn: &Value, die: &Value, board: &Value| json!({"game": game["game"], "phase": phase, "turn": turn, "die": die, "board": board});
        let mut board = &game["start"];
        states.push(state("throwing", &rolls(game)[0]["seat"], &Value::Null, board));
        for (index, roll) in rolls(game).iter().enumerate() {
            states.extend((!roll["move"].is_null()).then(|| state("choosing", &roll["seat"], &roll["roll"], board)));
            board = &roll["position"];
            states.push(state("throwing", &rolls(game).get(index + 1).unwrap_or(roll)["seat"], &roll["roll"], board));
        }
    }
    let profile = detect(&lines(states.clone())).exits(0).stdout;
    let all = games.iter().map(|game| rolls(game).len()).sum();
    assert_eq!(games::counts(&check(&profile, &lines(states.clone())).exits(0)), (2, all));
    states[200]["board"] = states[0]["board"].clone();
    check(&profile, &lines(states)).exits(1);
}

#[test]
fn a_game_s_own_rules_and_options_are_found() {
    let games = |rules: &'static str, seed| games::simulated(seed, 2, rules).into_iter().map(move |game| (rules, game));
    let games: Vec<(&str, Value)> =
        games("ludo end=first", 6).chain(games("ludo end=first capture-again=yes", 7)).collect();
    let as_text: fn(&str) -> Value = |rules| json!({"rules": rules});
    for (set_up, named) in [
        (as_text, "rules = \"set_up.rules\""),
        (|rules| json!({"bonus": rules.contains("yes")}), "[options.\"set_up.bonus\"]"),
    ] {
        let game = |(rules, game): &(&str, Value)| json!({"moves": rolls(game).iter().map(games::event).collect::<Value>(), "set_up": set_up(rules)});
        let log = lines(games.iter().map(game));
        let profile = Sandbox::new().file("log", &log).run(&["detect", "log"]).exits(0).stdout;
        assert!(profile.contains(named), "{profile}");
        check(&profile, &log).exits(0);
    }
}

/// `CHINCZYK_SPARE_TRIES=1000` makes the large run.
#[test]
fn spare_columns_are_never_named() {
    const WORDS: [&str; 8] = ["Red", "Blue", "Green", "Yellow", "ok", "slow", "cache", "retry"];
    let tries = std::env::var("CHINCZYK_SPARE_TRIES").map_or(12, |tries| tries.parse().unwrap());
    for seed in 0..tries {
        let mut random = ChaCha8Rng::seed_from_u64(seed);
        let mut below = |end: u32| random.next_u32() % end;
        let games = games::simulated(seed, 1 + below(4) as usize, RULES);
        // Each spare column has its kind of value, a range, and how many rows a value lasts on average.
        let spares: Vec<(u32, u32, u32)> =
            (0..6).map(|_| (below(5), 2 + below(40), [1, 1, 30, 400][below(4) as usize])).collect();
        let (has_game, is_csv) = (below(2) == 0, below(2) == 0);
        let (mut rows, mut values) = (Vec::new(), vec![json!(0); spares.len()]);
        for (game, (index, roll)) in
            games.iter().flat_map(|game| rolls(game).iter().enumerate().map(move |roll| (game, roll)))
        {
            let mut row = games::event(roll);
            for (column, &(kind, range, lasts)) in spares.iter().enumerate() {
                if index == 0 || below(lasts) == 0 {
                    values[column] = match kind {
                        0 => json!(below(range)),
                        1 => json!(1 + below(range.min(6))),
                        2 => json!(below(range) == 0),
                        3 => json!(WORDS[below(range.min(8)) as usize]),
                        _ => json!((below(range) == 0).then(|| WORDS[below(8) as usize])),
                    };
                }
                row[format!("spare{column}")] = values[column].clone();
            }
            if has_game {
                row["game"] = game["game"].clone();
            }
            rows.push(row);
        }
        let mut rest = &rows[..];
        let each: Vec<&[Value]> = games.iter().map(|game| rest.split_off(..rolls(game).len()).unwrap()).collect();
        let log = match (is_csv, has_game) {
            (true, true) => table(&rows, ","),
            (true, false) => each.iter().map(|rows| table(rows, ",")).collect(),
            (false, true) => lines(rows.clone()),
            (false, false) => lines(each.iter().map(|rows| json!({"moves": rows}))),
        };
        let profile = detect(&log).exits(0).stdout;
        let names_one = |line: &str| !line.starts_with('#') && (line.contains("spare") || line == "[patterns]");
        assert!(!profile.lines().any(names_one) && profile.contains("spare"), "seed {seed}: {profile}");
    }
}

#[test]
fn all_that_an_export_states_is_checked() {
    let game = games::simulated(8, 1, RULES).remove(0);
    let capture = rolls(&game).iter().position(|roll| !roll["move"]["captured"][0].is_null()).unwrap();
    let at = |rest: &str| format!("/rolls/{capture}/{rest}");
    let victim = at("move/captured/0/seat");
    for (pointer, value, code) in [
        ("/winner".to_owned(), another(&game["winner"]), "wrong-result"),
        ("/winner".to_owned(), Value::Null, "syntax"),
        ("/status".to_owned(), json!("unfinished"), "syntax"),
        ("/position".to_owned(), game["start"].clone(), "wrong-position"),
        (at("position"), game["start"].clone(), "wrong-position"),
        (at("legal"), json!([]), "wrong-legal-moves"),
        (victim.clone(), another(game.pointer(&victim).unwrap()), "wrong-capture"),
        (at("move/to_step"), json!(99), "syntax"),
        ("/rules".to_owned(), json!({"preset": "madn", "gravity": "low"}), "bad-tag"),
    ] {
        let mut spoilt = game.clone();
        *spoilt.pointer_mut(&pointer).unwrap() = value;
        assert_eq!(check("", &spoilt.to_string()).exits(1).findings()[0].1, code, "{pointer}");
    }
    let export = Sandbox::new().run_with_input(&["convert", "--to", "csv", "-"], game.to_string()).exits(0).stdout;
    for (column, value, code) in [
        ("captures", "2", "wrong-capture"),
        ("to_step", "99", "syntax"),
        ("rank", "4", "syntax"),
        ("rules", "ludo", "syntax"),
    ] {
        let mut rows: Vec<Vec<&str>> = export.lines().map(|line| line.split(',').collect()).collect();
        let index = rows[0].iter().position(|name| *name == column).unwrap();
        rows[capture + 1][index] = value;
        let spoilt: String = rows.iter().map(|row| row.join(",") + "\n").collect();
        assert_first_finding("", &spoilt, capture + 2, code);
    }
}

#[test]
fn a_csv_export_knows_all_its_players() {
    let record = "[Seats \"NA None Nan Zed\"]\n[Position \"NA None Zed\"]\nNA: 6:yard-1 3:1-4\nResult: *";
    let sandbox = Sandbox::with_game(record);
    let export = sandbox.run(&["convert", "--to", "csv", "game.ludo"]).exits(0).stdout.replacen(",NA,", ",na,", 1);
    let game = sandbox.run_with_input(&["convert", "--to", "jsonl", "-"], export).exits(0).json();
    assert_eq!(game["players"].as_array().unwrap().len(), 3);
}

#[test]
fn a_die_that_two_later_events_repeat_is_one_roll() {
    let games = games::simulated(3, 2, RULES);
    let mut events = Vec::new();
    for game in &games {
        for roll in rolls(game) {
            let event = |action: &str, pawn: &Value| json!({"game": game["game"], "player": roll["seat"], "pawn": pawn, "die": roll["roll"], "action": action});
            events.push(event("roll", &Value::Null));
            if !roll["move"].is_null() {
                events.extend([event("choose", &Value::Null), event("move", &roll["move"]["pawn"])]);
            }
        }
    }
    let log = games::table(&events, ",");
    let profile = detect(&log).exits(0).stdout;
    let all = games.iter().map(|game| rolls(game).len()).sum();
    assert_eq!(games::counts(&check(&profile, &log).exits(0)), (2, all));
}

#[test]
fn positions_are_found_in_a_log_that_is_longer_than_the_sample() {
    let (mut csv, mut console) = (Vec::new(), String::new());
    for game in games::simulated(2, 60, RULES) {
        console += "New game\n";
        for roll in rolls(&game) {
            let (mut row, mut pawns) = (games::event(roll), String::new());
            row["game"] = game["game"].clone();
            for (seat, fields) in roll["position"].as_object().unwrap() {
                (0..4).for_each(|pawn| row[format!("{seat}{pawn}")] = fields[pawn].clone());
                pawns += &format!(" {seat} {}", fields.to_string().replace('"', "").replace(',', ", "));
            }
            let [player, die, from, to] = ["player", "roll", "from", "to"].map(|key| games::bare(&row[key]));
            let made = if to.is_empty() { String::new() } else { format!("moved from {from} to {to}\n") };
            console += &format!("{player} rolled a {die}\n{made}Pawns:{pawns}\n");
            csv.push(row);
        }
    }
    for log in [table(&csv, ","), console] {
        let profile = detect(&log).exits(0).stdout;
        assert!(profile.contains("moves and positions."), "{profile}");
    }
}

#[test]
fn a_negative_field_may_stand_in_doubled_quotes() {
    let profile = "[fields]\nyard = [-1]\n[columns]\nposition = 'pawns'\n";
    let log = |last: &str| {
        format!("player,roll,from,to,pawns\nRed,6,-1,1,\"[\"\"1\"\",\"\"-1\"\",\"\"-1\"\",\"\"{last}\"\"]\"\n")
    };
    let codes = |last| check(profile, &log(last)).findings().into_iter().map(|(_, code)| code).collect::<Vec<_>>();
    assert_eq!([codes("-1"), codes("7")], [["unfinished-game"], ["wrong-position"]]);
}
