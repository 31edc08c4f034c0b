//! Other programs' logs, and profiles.

use crate::harness::{Run, Sandbox, repo_text};

fn run(command: &[&str], profile: &str, log: &str) -> Run {
    let sandbox = Sandbox::new().file("log", log).file("ours.toml", profile);
    sandbox.run(&[command, &["--profile", "ours.toml", "log"]].concat())
}

/// The turns of each game of a valid log, as a record has them.
#[track_caller]
fn turns(profile: &str, log: &str) -> String {
    let record = run(&["convert", "--to", "ludo"], profile, log).exits(0).stdout;
    record.lines().filter(|line| line.starts_with(|first: char| first.is_ascii_digit())).collect::<Vec<_>>().join(" ")
}

/// Each error as `line:column code`.
#[track_caller]
fn errors(profile: &str, log: &str) -> Vec<String> {
    let report = run(&["check", "--format", "json"], profile, log).exits(1).json();
    let errors = report["diagnostics"].as_array().unwrap().iter().filter(|found| found["severity"] == "error");
    errors.map(|found| format!("{}:{} {}", found["line"], found["column"], found["code"].as_str().unwrap())).collect()
}

const TURNS: &str = "1. Red: 6:yard-1 3:1-4 2. Green: 2:- 2:-";

#[test]
fn csv_is_read_as_people_save_it() {
    for log in [
        "player,roll,from,to\nRed,6,yard,1\nRed,3,1,4\nGreen,2,,\nGreen,2,,\n",
        "Święta, 2026;;;\r\n;;;\r\n GRACZ ; Rzut ;Z pola;Na pole\r\nczerwony; 6 ;YARD;1\r\n\r\n;3;1;4\r\nZielony;2\r\n;2",
        "Seat\tDice_Value\ttoPosition\n1\t6.0\t1.0\n1\t3.0\t4.0\n3\t2.0\tnan\n3\t2.0\tNone\n",
        "note,colour,die,piece\n\"a, \"\"b\"\"\nc\",\"R\",\"6\",1\n,R,3,1\n# a remark\n,G,2,0\n,G,2,-1\n",
        "player,roll,from,to\rAla,6,yard,1\rAla,3,1,4\rOla,2,yard,yard\rOla,2,0,0\r",
    ] {
        assert_eq!(turns("", log), TURNS, "{log}");
    }
}

#[test]
fn json_is_read_in_every_shape() {
    let events = [
        r#"{"player":"Red","roll":6,"move":{"pawn":1}}"#,
        r#"{"roll":[3],"pawn":"R1","legal":[{"roll":1}]}"#,
        r#"{"player":"Gr\u0065en","roll":2,"pawn":null}"#,
        r#"{"roll":2.0,"from":NaN}"#,
    ];
    let list = events.join(",");
    for log in [
        events.join("\n"),
        format!("[{list}]"),
        format!(r#"{{"players":[{{"color":"Red"}}],"timeline":[{list}],"winner":null}}"#),
        format!(
            r#"{{"data":{{"games":[{{"id":1,"turns":[{{"a":[{}]}},{{"a":[{}]}}]}}]}}}}"#,
            events[0],
            events[1..].join(",")
        ),
    ] {
        assert_eq!(turns("", &log), TURNS, "{log}");
    }
}

#[test]
fn separate_events_may_repeat_their_roll() {
    let log = "type,player,die,pawn\nroll,Red,6,\nmove,Red,6,1\nroll,Red,3,\nselect,Red,,1\nturn,Green,,\n\
               roll,,2,\npass,,2,\nroll,,2,\npass,,2,\n";
    assert_eq!(turns("", log), TURNS);
}

#[test]
fn a_move_to_the_yard_is_a_capture() {
    let log = |to: u8| format!("player,roll,from,to\nRed,6,1,7\nRed,{},7,{to}\nBlue,,11,yard\nBlue,1,,\n", to - 7);
    assert_eq!(turns("rules = 'madn'", &log(11)), "1. Red: 6:1-7 4:7x11 2. Blue: 1:-");
    assert_eq!(errors("rules = 'madn'", &log(10))[0], "4:10 no-capture");
}

#[test]
fn a_way_to_the_yard_without_another_move_is_that_of_a_repelled_pawn() {
    let profile = "rules = 'madn stack=free safe=starts repel=yes enter=may clear-start=no'";
    let log = "player,roll,from,to\nRed,6,1,7\nRed,4,,\nRed,,7,yard\nBlue,1,11,12\n";
    assert_eq!(turns(profile, log), "1. Red: 6:1-7 4:7-11 2. Blue: 1:11-12");
    assert!(!errors("rules = 'madn'", log).is_empty());
}

#[test]
fn a_move_to_the_same_field_may_be_a_bounce() {
    let rules = "rules = 'madn pawns=1 goal=last seats=2 track=16 overshoot=bounce six-again=never'";
    let log = "player,roll,from,to\nRed,6,1,7\nBlue,1,9,10\nRed,6,7,13\nBlue,1,10,11\nRed,6,13,h3\n";
    let played = turns(rules, &format!("{log}Blue,1,11,12\nRed,2,h3,h3\n"));
    assert!(played.ends_with("Red: 2:h3-h3"), "{played}");
}

#[test]
fn profiles_give_other_numberings() {
    let steps = "first_seat = 0\nfirst_pawn = 0\npawn_ids = 'all'\n[fields]\nnumbering = 'steps'\nstart = 0\n\
                 [columns]\nroll = 'face'\ncapture = ''";
    let log = "seat,face,pawn,from,to,hit\n2,6,9,-1,0,9\n2,3,9,0,3,9\n0,1,,,,\n";
    assert_eq!(turns(steps, log), "1. Green: 6:p2-21 3:21-24 2. Red: 1:-");
    assert_eq!(errors(steps, &log.replace("2,3,9,", "2,3,1,")), ["3:5 no-pawn"]);
    let wrapped = "rules = 'madn'\nseats = ['x 1', 'b', 'c', 'd']\n[fields]\nstart = 13";
    assert_eq!(turns(wrapped, "player,roll,from,to\nd,2,3,5\nx 1,1,13,14\n"), "1. d: 2:31-33 2. Red: 1:1-2");
}

#[test]
fn games_are_parted_by_number_by_marks_and_by_headers() {
    let count = |log: &str| run(&["convert", "--to", "jsonl"], "", log).exits(0).json_lines().len();
    assert_eq!(count("game,player,roll\na,Red,1\n,Red,1\nb,Red,1\n"), 2);
    assert_eq!(count("player,roll\nRed,1\nplayer,roll\nRed,1\n"), 2);
    let roll = r#"{"player":"Red","roll":1}"#;
    assert_eq!(count(&[r#"{"e":"header"}"#, r#"{"e":"NewGame"}"#, roll, r#"{"e":"game_over"}"#, roll].join("\n")), 2);
    assert_eq!(count(&format!("[{roll}]\n[{roll}]\n")), 2);
}

#[test]
fn patterns_read_prose() {
    let profile = r"[patterns]
        events = ['(?<player>\w+) threw (?<roll>\d)', 'to (?<to>\w+)', 'threw (?<roll>\d)']
        game_end = 'bye'";
    let log =
        "[12:00] Red threw 6, to 1; Red threw 3\n  ... to 4\nnoise\nGreen threw 2 Green threw 2 bye\nBlue threw 1";
    assert_eq!(turns(profile, log), format!("{TURNS} 1. Blue: 1:-"));
}

#[test]
fn openspiel_needs_no_profile() {
    let playthrough = "game: maedn(players=3)\n\nGameType.x = 1\n# State 0\naction: 5\naction: 1\naction: 2\naction: 2\n\
                       action: 0\naction: 0\naction: 4\n";
    assert_eq!(turns("", playthrough), "1. Red: 6:yard-1 3:1-4 2. Blue: 1:-");
    assert_eq!(turns("", "[Game]\nmaedn()\n[State]\n0\n0\n5\n1\n"), "1. Red: 1:- 2. Green: 6:yard-21");
    assert_eq!(errors("", "[Game]\nchess()\n[State]\n0\n"), ["2:1 syntax"]);
    let report =
        run(&["check", "--format", "json"], "", &repo_text("samples/logs/openspiel-state.txt")).exits(0).json();
    assert_eq!((report["summary"]["rolls"].as_u64(), report["summary"]["warnings"].as_u64()), (Some(330), Some(0)));
}

#[test]
fn no_misread_is_silent() {
    let first = "{\"player\":\"Red\",\"roll\":6,\"to\":1}\n";
    for (log, error) in [
        ("player,roll,step\nRed,6,1\n".to_owned(), "2:5 must-move"),
        ("player,roll,to\nRed,six,1\n".to_owned(), "2:5 bad-roll"),
        ("player,roll,to\nRed,6,one\n".to_owned(), "2:7 bad-field"),
        ("player,roll,to\nRed,6,1,x\n".to_owned(), "2:9 syntax"),
        ("player,roll,to\nRed,6,1\nRed,3".to_owned(), "3:1 syntax"),
        ("player,roll,to\nRed,6,\"1\nRed,3,4\n".to_owned(), "2:7 syntax"),
        ("player,roll,to\nRed,6,1\nRed,,2\n".to_owned(), "3:1 syntax"),
        ("player,roll,to\nRed,1,\nBlue,,11\n".to_owned(), "3:1 syntax"),
        ("player,roll,capture\nRed,1,yes\n".to_owned(), "2:7 no-capture"),
        ("player,roll\nRed,1\nRde,1\n".to_owned(), "3:1 unknown-player"),
        ("{\"roll\":1}\n{\"roll\":1}".to_owned(), "1:1 syntax"),
        ("{\"face\":1}".to_owned(), "1:1 empty-game"),
        (format!("{first}{{\"roll\":3,\"t"), "2:12 syntax"),
        (format!("{first}{{\"roll\":3,\n{{\"roll\":1,\"to\":5}}\n"), "2:10 syntax"),
        (format!("[{first}"), "1:33 syntax"),
        (format!("{first}Traceback\n"), "2:1 syntax"),
    ] {
        assert_eq!(errors("", &log)[0], error, "{log}");
    }
    assert_eq!(errors("[columns]\ncapture = 'took'", "player,roll\nRed,1\n"), ["1:1 missing-claim"]);
}

#[test]
fn a_diagnostic_gives_the_log_s_own_numbers() {
    let profile = "[fields]\nnumbering = 'steps'\nstart = 0";
    let report = run(&["check"], profile, "player,roll,from,to\nBlue,6,-1,0\nBlue,3,0,4\n").exits(1).stdout;
    assert!(report.contains("takes the pawn on 0 to 3, not to 4") && report.contains("log:3:10"), "{report}");
}

#[test]
fn limits_hold() {
    let long = "x".repeat((1 << 20) + 1);
    assert_eq!(errors("", &format!("player,roll\nRed,1\n{long}\nRed,9\n")), ["3:1 limit"]);
    assert_eq!(errors("", &"[".repeat(100_000)), ["1:129 limit"]);
    assert_eq!(errors("", &"{\"a\":".repeat(100_000)), ["1:641 limit"]);
}

#[test]
fn any_number_of_threads_gives_the_same_games() {
    let games = repo_text("samples/logs/nested.json").replace('\n', "");
    let log = format!("[{}]", [&games[1..games.len() - 1]; 60].join(","));
    let convert = |jobs| run(&["convert", "--to", "csv", "--jobs", jobs], "rules = 'ludo pawns=2'", &log).exits(0);
    let one = convert("1");
    assert_eq!(one.stdout.lines().count(), 1 + 60 * 142);
    assert!(one == convert("3"));
}

#[test]
fn a_profile_gives_defaults_to_records_and_chooses_files() {
    let sandbox = Sandbox::new()
        .file("ours.toml", "files = ['*.txt']\nrules = 'madn'\nseats = ['A', 'B', 'C', 'D']")
        .file("games/one.txt", "B: 2:11-13\nResult: *\n[Rules \"ludo\"]\nB: 6:yard-14\nResult: *")
        .file("games/bad.ludo", "Red: 7");
    sandbox.run(&["check", "--profile", "ours.toml", "games"]).exits(0);
    sandbox.run(&["check", "--profile", "ours.toml", "--rules", "begin=yard", "games"]).exits(1);
}

#[test]
fn a_faulty_profile_is_pointed_into() {
    for (profile, complaint) in [
        ("\nrule = 'madn'", "2:1: unknown key `rule`"),
        ("rules = 'madn tries=often'", "1:15: `tries` cannot be `often`"),
        ("seats = ['a', 'b']", "1:9: this names 2 seats, but the board has 4"),
        ("seats = ['red', 'b', 'c', 'Rot']", "1:9: two seats are called `Rot`"),
        ("[fields]\nnumbering = 'step'", "2:13: unknown value `step`"),
        ("[fields]\nyard = 0\nhome = [0, 1]", "3:8: two fields are called `0`"),
        ("[patterns]\nevents = ['(?<roll>']", "2:11: this is not a regular expression"),
        ("[patterns]\nevents = ['(?<die>.)']", "2:11: there is no group `die`"),
        ("files = [", "1:10: "),
    ] {
        let stderr = run(&["check"], profile, "").exits(2).stderr;
        assert!(stderr.contains(&format!("ours.toml:{complaint}")), "{stderr}");
    }
}

#[test]
fn a_failing_log_without_a_profile_suggests_detect_once() {
    let log = repo_text("samples/logs/games.csv");
    let sandbox = Sandbox::new().file("a.csv", &log[..400]).file("b.csv", &log[..400]).file("game.ludo", "Red: 7");
    assert_eq!(sandbox.run(&["check", "a.csv", "b.csv"]).exits(1).stderr.matches("chinczyk detect a.csv").count(), 1);
    assert_eq!(sandbox.run(&["check", "game.ludo"]).exits(1).stderr, "");
    assert_eq!(run(&["check"], "", &log[..400]).exits(1).stderr, "");
}

#[test]
fn from_overrides_the_guess() {
    let sandbox =
        Sandbox::new().file("state", "5\n1\n").file("game.ludo", "Ania, Bartek, Celina\nRed: 6, 1\nResult: *");
    sandbox.run(&["check", "--from", "openspiel", "state"]).exits(0);
    sandbox.run(&["check", "--from", "lines", "state"]).exits(2);
    sandbox.run(&["check", "game.ludo"]).exits(0);
    assert!(sandbox.run(&["check", "--from", "csv", "game.ludo"]).exits(1).stdout.contains("a column named `roll`"));
}

/// A blank at the end of each row or object keeps it off the short cut.
#[test]
fn plain_rows_and_objects_are_read_like_any_others() {
    let games = crate::harness::chinczyk(&["simulate", "--seed", "3", "--games", "3"]).stdout;
    let games = Sandbox::with_game(games).run(&["convert", "--to", "jsonl"]).json_lines();
    let rolls =
        games.iter().flat_map(|game| game["rolls"].as_array().unwrap().iter().map(|roll| (&game["game"], roll)));
    let (mut rows, mut objects) = ("game,player,roll,from,to,note,colour\n".to_owned(), String::new());
    for (index, (game, roll)) in rolls.enumerate() {
        let (seat, pips) = (roll["seat"].as_str().unwrap(), &roll["roll"]);
        let [from, to] = ["from", "to"].map(|key| roll["move"][key].as_str().unwrap_or(["", "nan", "-"][index % 3]));
        let note = if index % 700 == 699 { "gameover" } else { ["x", "", "Yellowish"][index % 3] };
        rows += &format!("{game},P9,{pips},{from},{to},{note},{seat}\n");
        let second = if index % 5 == 0 { ",\"seat\":\"P9\"" } else { "" };
        objects += &format!(
            "{{\"game\":{game},\"player\":\"{seat}\"{second},\"roll\": {pips},\"from\":\"{from}\",\"to\":\"{to}\",\"note\":\"{note}\"}}\n"
        );
    }
    for (plain, spaced) in [(rows.clone(), rows.replace('\n', " \n")), (objects.clone(), objects.replace('}', " }"))] {
        let read = |log: &str| {
            let mut games = Sandbox::new().file("log", log).run(&["convert", "--to", "jsonl", "log"]).json_lines();
            games.iter_mut().for_each(|game| _ = game["diagnostics"].take());
            games
        };
        assert!(read(&plain) == read(&spaced) && read(&plain).len() > 3 && read(&plain)[0]["valid"] == true);
    }
}

#[test]
fn a_commented_header_above_a_broken_row_is_still_a_table() {
    let log = "# player,roll,from,to,note\nRed,3,,,\nRed,5,,,a\nb,1\n";
    Sandbox::new().file("log.csv", log).run(&["check", "log.csv"]).exits(1);
}

#[test]
fn a_stray_quote_in_the_first_named_row_hides_no_rows() {
    let log = "player,roll,from,to,note\n0,Red,3,,,\"\n1,Red,9,,,\n2,Red,4,,,\"\n3,Red,2,,,\n";
    let run = Sandbox::new().file("log.csv", log).run(&["check", "--format", "json", "log.csv"]).exits(1);
    assert_eq!(run.findings()[0], (2, "syntax".to_owned()));
}

#[test]
fn a_stray_quote_or_line_break_within_one_row_hides_no_roll() {
    for row in [r#"""","Red","9","""#, r#""a,Red,9,b""#, "Red,5,"] {
        let log = format!("note,player,roll,more\n,Red,3,\n{row}\n,Red,4,\n");
        let run = Sandbox::new().file("log.csv", log).run(&["check", "--format", "json", "log.csv"]).exits(1);
        assert_eq!(run.findings()[0], (3, "syntax".to_owned()));
    }
}

#[test]
fn a_stray_quote_before_a_repeated_header_hides_no_rows() {
    let header = "\"player\",\"roll\",\"note\"";
    let log = format!("{header}\nRed,3,\nRed,4,\"\n{header}\nRed,9,\n");
    let run = Sandbox::new().file("log.csv", log).run(&["check", "--format", "json", "log.csv"]).exits(1);
    assert!(run.findings().starts_with(&[(3, "syntax".to_owned())]) && run.stdout.contains("bad-roll"), "{run:?}");
}

#[test]
fn a_row_above_the_header_is_reported_wherever_its_cells_stand() {
    for row in ["0,,1,Red,2,", "1,Red,2", "#,1,Red,2"] {
        let log = format!("{row}\nnote,game,player,roll\n,1,Red,4\n");
        let run = Sandbox::new().file("log.csv", log).run(&["check", "--format", "json", "log.csv"]).exits(1);
        assert_eq!(run.findings()[0], (1, "syntax".to_owned()), "{row}");
    }
}

#[test]
fn a_run_of_equal_rolls_is_no_list_of_offers() {
    let log = format!("{{\"valid_games\": [{}]}}", [r#"{"player": "Red", "roll": 2}"#; 5].join(","));
    let run = Sandbox::new().file("log.json", log).run(&["check", "--format", "json", "log.json"]).exits(1);
    assert_eq!(run.json()["summary"]["rolls"], 5);
}

#[test]
fn a_first_tag_with_a_bracket_too_many_is_no_json() {
    let run =
        Sandbox::with_game("[[Position \"Red 4, Blue\"]\nRed: 1\nResult: *\n").run(&["check", "--format", "json"]);
    assert_eq!(run.findings(), [(1, "suspect-tag".to_owned())]);
}

#[test]
fn no_game_of_another_shape_or_with_a_renamed_die_is_passed_over() {
    let roll = |die: &str| format!(r#"{{"player":"Red","{die}":3}}"#);
    let (known, renamed) = (roll("roll"), roll("cube"));
    let turn = r#"{"moves":[{"roll":2}],"player":"Red"}"#;
    for (log, code) in [
        (format!(r#"{{"g9":[{known}],"g10":[{renamed}]}}"#), "empty-game"),
        (format!(r#"{{"a1f":{{"log":[{known}]}},"77c":{{"list":[{renamed}]}}}}"#), "empty-game"),
        (format!("{known}\n{known}\n{turn}\n"), "syntax"),
        (format!("{known}\n{known}\n{{\"turns\":[{turn}]}}\n"), "syntax"),
    ] {
        let report = Sandbox::new().file("log", &log).run(&["check", "--format", "json", "log"]).exits(1);
        assert!(report.findings().iter().any(|(_, found)| found == code), "{log}: {report:?}");
    }
    let beside = format!(r#"{{"game1":[{known}],"player1":{{"name":"Ann"}}}}"#);
    Sandbox::new().file("log", beside).run(&["check", "log"]).exits(0);
}

#[test]
fn a_game_and_a_turn_may_list_their_parts_under_one_key() {
    let turn = |player: &str| format!(r#"{{"player":"{player}","moves":[{{"roll":1}},{{"roll":2}},{{"roll":3}}]}}"#);
    let game = format!(r#"{{"moves":[{}]}}"#, ["Red", "Green", "Red"].map(turn).join(","));
    let sandbox = Sandbox::new().file("log", format!("[{game},{game}]"));
    sandbox.write("ours.toml", "[columns]\nturn_events = 'moves'");
    let games = sandbox.run(&["convert", "--to", "jsonl", "--profile", "ours.toml", "log"]).exits(0).json_lines();
    assert!(games.iter().map(|game| game["rolls"].as_array().unwrap().len()).eq([9, 9]));
}
