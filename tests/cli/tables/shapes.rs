//! Whatever shape a log has, every roll in it is judged or reported.

use chacha20::ChaCha8Rng;
use chacha20::rand_core::{Rng, SeedableRng};
use serde_json::{Map, Value, json};

use super::games::{self, RULES, bare, check, check_without_profile, counts, detect, lines, table};
use crate::harness::Sandbox;

/// The events of each game.
type Events = [Vec<Value>];
type Shape = (&'static str, fn(&Events) -> String);

fn numbered(games: &Events) -> Vec<Value> {
    let with_game = |number: usize, event: &Value| {
        let mut event = event.clone();
        event["game"] = number.into();
        event
    };
    games.iter().enumerate().flat_map(|(number, game)| game.iter().map(move |event| with_game(number, event))).collect()
}

fn keyed(prefix: &str, values: impl IntoIterator<Item = Value>) -> Value {
    values
        .into_iter()
        .enumerate()
        .map(|(index, value)| (format!("{prefix}{index:05}"), value))
        .collect::<Map<_, _>>()
        .into()
}

fn cells(event: &Value) -> Value {
    event.as_object().unwrap().values().cloned().collect()
}

fn keys(event: &Value) -> Value {
    event.as_object().unwrap().keys().cloned().collect()
}

fn column(events: &[Value], key: &str) -> Vec<Value> {
    events.iter().map(|event| event[key].clone()).collect()
}

fn by_columns(events: &[Value], store: fn(Vec<Value>) -> Value) -> Value {
    events[0]
        .as_object()
        .unwrap()
        .keys()
        .map(|key| (key.clone(), store(column(events, key))))
        .collect::<Map<_, _>>()
        .into()
}

fn python(event: &Value) -> String {
    event.to_string().replace('"', "'").replace("null", "None").replace(':', ": ").replace(',', ", ")
}

/// Shapes that need no profile.
const USUAL: [Shape; 24] = [
    ("one frame of arrays", |games| by_columns(&numbered(games), Value::from).to_string()),
    ("one frame of objects", |games| by_columns(&numbered(games), |column| keyed("", column)).to_string()),
    ("lines", |games| lines(numbered(games))),
    ("lists", |games| json!({"games": games}).to_string()),
    ("by id", |games| keyed("game", games.iter().map(|game| json!(game))).to_string()),
    ("by id, nested", |games| {
        json!({"all": keyed("-N", games.iter().map(|game| json!({"moves": keyed("-M", game.clone())})))}).to_string()
    }),
    ("splits", |games| json!({"train": [{"moves": games[0]}], "valid": [{"moves": games[1]}]}).to_string()),
    ("splits of events", |games| json!({"invalid": games[0], "validation": games[1]}).to_string()),
    ("state before events", |games| {
        lines(games.iter().map(|game| json!({"current_player": "Red", "dice": 2, "history": game})))
    }),
    ("under rolls", |games| json!({"rolls": numbered(games), "version": 3}).to_string()),
    ("player after moves", |games| {
        let turn = |event: &Value| json!({"moves": [{"roll": event["roll"], "from": event["from"], "to": event["to"]}], "player": event["player"]});
        lines(games.iter().map(|game| json!({"log": game.iter().map(turn).collect::<Value>()})))
    }),
    ("index", |games| keyed("", numbered(games)).to_string()),
    ("split", |games| {
        let rows = numbered(games);
        json!({"columns": keys(&rows[0]), "data": rows.iter().map(cells).collect::<Value>(), "index": [0, 1]})
            .to_string()
    }),
    ("header row", |games| lines([keys(&numbered(games)[0])].into_iter().chain(numbered(games).iter().map(cells)))),
    ("arrays of columns", |games| lines(games.iter().map(|game| by_columns(game, Value::from)))),
    ("objects of columns", |games| lines(games.iter().map(|game| by_columns(game, |column| keyed("", column))))),
    ("banner", |games| format!("engine 1.2\nready\n{}", lines(numbered(games)))),
    ("prefix", |games| numbered(games).iter().map(|event| format!("[12:00:01] {{main}} INFO {event} ok\n")).collect()),
    ("repr", |games| numbered(games).iter().map(|event| format!("INFO:root:{}\n", python(event))).collect()),
    ("csv", |games| table(&numbered(games), ",")),
    ("broken header", |games| table(&numbered(games), ";").replacen("\n", ";\"note\n(free)\"\n", 1)),
    ("markdown", |games| {
        let rows: String = table(&numbered(games), " | ").lines().map(|line| format!("| {line} |\n")).collect();
        rows.replacen('\n', "\n|---|:--|--:|---|---|\n", 1)
    }),
    ("row names", |games| {
        let named = |(index, line): (usize, &str)| {
            if index == 0 { format!("{line}\n") } else { format!("\"{index}\"\t{line}\n") }
        };
        table(&numbered(games), "\t").lines().enumerate().map(named).collect()
    }),
    ("joined files", |games| games.iter().map(|game| table(game, ",")).collect()),
];

fn tagged(field: &Value) -> Value {
    match bare(field) {
        field if field == "yard" => json!({"zone": "pocket"}),
        field if field.starts_with('h') => json!({"zone": "lane", "n": field[1..].parse::<u8>().unwrap()}),
        field => json!({"zone": "loop", "n": field.parse::<u8>().unwrap()}),
    }
}

/// Shapes whose profile `detect` writes.
const UNUSUAL: [Shape; 7] = [
    ("a turn's dice as a list", |games| {
        let rows = numbered(games);
        let turns = rows.chunk_by(|one, other| (&one["game"], &one["player"]) == (&other["game"], &other["player"]));
        lines(turns.map(|turn| {
            let moves: Value = turn.iter().map(|event| json!({"from": event["from"], "to": event["to"]})).collect();
            json!({"game": turn[0]["game"], "player": turn[0]["player"], "dice": column(turn, "roll"), "moves": moves})
        }))
    }),
    ("rows without keys", |games| {
        games.iter().map(|game| game.iter().map(cells).collect::<Value>()).collect::<Value>().to_string()
    }),
    ("no header", |games| table(&numbered(games), ",").split_once('\n').unwrap().1.to_owned()),
    ("move as a pair", |games| {
        let pair = |event: &Value| (!event["to"].is_null()).then(|| json!([event["from"], event["to"]]));
        lines(
            numbered(games)
                .iter()
                .map(|event| json!({"g": event["game"], "p": event["player"], "d": event["roll"], "m": pair(event)})),
        )
    }),
    ("move in an array", |games| {
        let moves = |event: &Value| {
            Vec::from_iter((!event["to"].is_null()).then(|| json!({"a": event["from"], "b": event["to"]})))
        };
        lines(numbered(games).iter().map(
            |event| json!({"game": event["game"], "did": moves(event), "side": event["player"], "x": event["roll"]}),
        ))
    }),
    ("tags", |games| {
        let frame = |event: &Value| {
            let moved = (!event["to"].is_null()).then(
                || json!({"Went": {"by": event["player"], "a": tagged(&event["from"]), "b": tagged(&event["to"])}}),
            );
            let cast = json!({"Cast": {"by": event["player"], "up": event["roll"]}});
            json!({"what": Value::from_iter([cast].into_iter().chain(moved))})
        };
        lines(games.iter().map(|game| json!({"film": game.iter().map(frame).collect::<Value>()})))
    }),
    ("one key for two things", |games| {
        let events = |event: Value| {
            let moved = (!event["to"].is_null()).then(|| json!({"type": "go", "value": event["to"]}));
            [json!({"type": "cast", "game": event["game"], "player": event["player"], "value": event["roll"]})]
                .into_iter()
                .chain(moved)
        };
        lines(numbered(games).into_iter().flat_map(events))
    }),
];

/// Under `profile`, or with none, a shape has all its rolls read, and a bad roll anywhere in it fails the check.
fn assert_every_roll_is_judged((name, write): Shape, events: &Events, profile: Option<&str>, random: &mut ChaCha8Rng) {
    let run = |log: &str| profile.map_or_else(|| check_without_profile(log), |profile| check(profile, log));
    let clean = run(&write(events));
    let all = (events.len(), events.iter().map(Vec::len).sum());
    assert_eq!((clean.code, counts(&clean)), (0, all), "{name}: {profile:?} {:.600}", clean.stdout);
    let mut anywhere = |game: usize| (game, random.next_u32() as usize % events[game].len());
    for (game, roll) in [anywhere(0), anywhere(1), (0, 0), (1, 0), (1, events[1].len() - 1)] {
        let mut spoilt = events.to_vec();
        spoilt[game][roll]["roll"] = 7.into();
        assert_eq!(run(&write(&spoilt)).code, 1, "{name}: roll {roll} of game {game}");
    }
}

fn events(seed: u64) -> Vec<Vec<Value>> {
    games::simulated(seed, 2, RULES).iter().map(|game| games::rolls(game).iter().map(games::event).collect()).collect()
}

#[test]
fn every_roll_is_judged_in_every_usual_shape() {
    let mut random = ChaCha8Rng::seed_from_u64(1);
    for events in [events(1), events(2)] {
        USUAL.into_iter().for_each(|shape| assert_every_roll_is_judged(shape, &events, None, &mut random));
    }
}

#[test]
fn every_roll_is_judged_under_the_profile_that_detect_writes() {
    let (mut random, events) = (ChaCha8Rng::seed_from_u64(2), events(3));
    for shape in USUAL.into_iter().chain(UNUSUAL) {
        let detected = detect(&shape.1(&events));
        assert_eq!(detected.code, 0, "{}: {detected:?}", shape.0);
        assert_every_roll_is_judged(shape, &events, Some(&detected.stdout), &mut random);
    }
}

/// Changes one thing about a move on the track, far from any that could be read otherwise.
fn plant_a_fault(game: &mut Vec<Value>, random: &mut ChaCha8Rng) -> usize {
    let field = |event: &Value, key: &str| bare(&event[key]).parse::<u8>().ok();
    let is_plain = |&index: &usize| field(&game[index], "from").and(field(&game[index], "to")).is_some_and(|to| to > 2);
    let moves: Vec<usize> = (0..game.len()).filter(is_plain).collect();
    let (index, fault) = (moves[random.next_u32() as usize % moves.len()], random.next_u32() as usize % 5);
    let event = game[index].clone();
    match fault {
        0 => game[index]["to"] = json!((field(&event, "to").unwrap() - 1).to_string()),
        1 => game[index]["roll"] = json!(event["roll"].as_u64().unwrap() % 6 + 1),
        2 => game[index] = json!({"player": event["player"], "roll": event["roll"], "from": null, "to": null}),
        3 => game[index]["player"] = json!(if event["player"] == "Red" { "Green" } else { "Red" }),
        _ => drop(game.remove(index)),
    }
    fault
}

/// `CHINCZYK_FAULT_ROUNDS=20` makes the large run.
#[test]
fn one_fault_fails_both_detect_and_the_gate() {
    for round in 0..std::env::var("CHINCZYK_FAULT_ROUNDS").map_or(1, |rounds| rounds.parse().unwrap()) {
        let (mut random, clean) = (ChaCha8Rng::seed_from_u64(round), events(10 + round));
        for (name, write) in USUAL.into_iter().chain(UNUSUAL) {
            let (profile, mut faulty) = (detect(&write(&clean)).exits(0).stdout, clean.clone());
            let fault = plant_a_fault(&mut faulty[random.next_u32() as usize % 2], &mut random);
            let (detected, gate) = (detect(&write(&faulty)), check(&profile, &write(&faulty)));
            assert_eq!(
                (detected.code, gate.code),
                (1, 1),
                "round {round}, {name}, fault {fault}:\n{}",
                detected.stdout
            );
        }
    }
}

#[test]
fn one_renamed_key_fails_the_gate() {
    let clean = events(4);
    for (name, write) in USUAL.into_iter().chain(UNUSUAL) {
        let log = write(&clean);
        let profile = detect(&log).exits(0).stdout;
        let (named, mut renamed) = (profile.parse::<toml::Table>().unwrap(), 0);
        for (part, key) in named["columns"].as_table().unwrap() {
            let key = key.as_str().unwrap_or_default().rsplit('.').next().unwrap();
            let is_owed = !["events", "turn_events", "kind"].contains(&part.as_str());
            if is_owed && key.starts_with(char::is_alphabetic) {
                let changed = regex::Regex::new(&format!(r"\b{key}\b")).unwrap().replace_all(&log, "other");
                assert_eq!(check(&profile, &changed).code, 1, "{name}: {key}\n{profile}");
                renamed += 1;
            }
        }
        assert!(renamed > 0 || ["rows without keys", "no header"].contains(&name), "{name}: {profile}");
    }
}

#[test]
fn hidden_rolls_are_read_or_reported() {
    let first = r#"{"player":"Red","roll":1,"from":1,"to":2"#;
    for (log, line, code) in [
        ("player,roll,to,note\nRed,1,2,\"oh\nBlue,9,,\nGreen,1,22,\"\n", 2, "syntax"),
        ("note,player,roll,to\n\"oh,Red,1,2\nno\",Blue,1,12\n", 2, "syntax"),
        ("Red,1,2\nplayer,roll,to\nRed,1,2\n", 1, "syntax"),
        ("0,Red,1,2\nplayer,roll,to\n1,Red,1,2\n", 1, "syntax"),
        (&format!("{first},\"x\":1.2.3}}"), 1, "syntax"),
        (&format!("{first},\"x\":\"\\q\"}}"), 1, "syntax"),
        (&format!("{first},\"x\":True}}"), 1, "syntax"),
        (&format!("{first},\"then\":[\n{{\"player\":\"Blue\",\"roll\":9}}]}}"), 1, "syntax"),
        (&format!("{first}}}\n{{\"bonus\":{{\"player\":\"Blue\",\"roll\":9,\"to\":20}}}}"), 2, "syntax"),
        (&format!("log: {first}}}\nlog: \"player\":\"Blue\",\"roll\":1}}\n"), 2, "syntax"),
        ("{\"player\":[\"Red\"],\n\"roll\":[1,1,1,1]}", 1, "syntax"),
        ("[Game]\nmaedn()\n[State]\n0\n2\nsix\n", 6, "syntax"),
    ] {
        assert_eq!(check_without_profile(log).exits(1).findings()[0], (line, code.to_owned()), "{log}");
    }
}

#[test]
fn a_named_key_for_events_hides_no_other_game() {
    let game = |roll: u8| json!([{"player": "Red", "roll": roll, "from": 1, "to": 2}]);
    let (log, profile) = (json!({"a": game(1), "b": game(9)}).to_string(), "rules = 'madn'\n[columns]\nevents = 'a'");
    assert!(check(profile, &log).findings().iter().any(|(_, code)| code == "bad-roll"));
    assert_eq!(counts(&check(&format!("{profile}\nskip = ['b']"), &log)), (1, 1));
}

#[test]
fn no_capture_is_written_in_many_ways() {
    for word in ["FAŁSZ", "FALSCH", "faux", "ЛОЖЬ", "-1", "\\N", "0.0e+00"] {
        check_without_profile(&format!("player;roll;to;captured\nRed;1;2;{word}\n")).exits(0);
    }
    check_without_profile("player;roll;to;captured\nRed;1;2;PRAWDA\n").exits(1);
}

#[test]
fn numpy_s_tables_are_read() {
    let log = "# player roll to\n1.000e+00 6.000e+00 7.000e+00\n1.000e+00 5.000e+00 1.200e+01\n";
    for log in [log.to_owned(), log.replace(' ', ",").replacen(',', " ", 1)] {
        assert_eq!(counts(&check_without_profile(&log).exits(0)), (1, 2));
    }
}

#[test]
fn a_bare_state_of_openspiel_shows_its_players() {
    for players in ["2", "3", "4"] {
        let sandbox = Sandbox::new();
        let record = sandbox.run(&["simulate", "--seed", "5", "--rules", "openspiel", "--players", players]).stdout;
        let game = sandbox.run_with_input(&["convert", "--to", "jsonl", "-"], record).exits(0).json();
        let action = |roll: &Value| {
            let choice = roll["move"]["from_step"].as_u64().map_or(0, |step| step + 1);
            format!("{}\n{choice}\n", roll["roll"].as_u64().unwrap() - 1)
        };
        sandbox.write("state", games::rolls(&game).iter().map(action).collect::<String>());
        let read = sandbox.run(&["convert", "--to", "jsonl", "--from", "openspiel", "state"]).exits(0).json();
        assert_eq!(read["players"].as_array().unwrap().len().to_string(), players);
    }
}
