//! Corners of the notation.

use serde_json::Value;

use crate::conformance::assert_marked;
use crate::harness::{Sandbox, codes};

/// The games of a record, without what tells where they were written.
#[track_caller]
pub fn games(record: impl AsRef<[u8]>) -> Vec<Value> {
    let mut games = Sandbox::with_game(record).run(&["convert", "--to", "jsonl", "game.ludo"]).exits(0).json_lines();
    for game in &mut games {
        game.as_object_mut().unwrap().retain(|key, _| key != "line" && key != "diagnostics");
    }
    games
}

#[test]
fn every_way_of_typing_gives_the_same_game() {
    let clean = games(
        "[Red \"Łucja Żak\"]\n[Blue \"Jürgen\"]\n[Rules \"madn\"]\n[Position \"Red 5 h1, Blue 9 30\"]
Opening: Red 3+4, Blue 2\n1. Red: 4:5x9\n2. Blue: 6:yard-11 1:11-12\n3. Red: 2:h1-h3\nResult: *",
    );
    for typed in [
        "[RED „Łucja Żak”] [blau “Jürgen”]\n[rules \"MADN\"]\n[POSITION \"r 05 H1; niebieski 9|30\"]
OTWARCIE: łucja żak 3 + 4; JÜRGEN 02\n\t01) ŁUCJA  ŻAK : 4: 5 × 9 | 2)B 6:YARD→11, 1:11 -> 12; 3. rot 2:H1—h3\nwynik:*",
        "\u{FEFF}[Red \"Łucja Z\u{307}ak\"]\r[Blue \"Ju\u{308}rgen\"]\r[Rules \"madn\"]\r[Position \"Red 5 h1 Blue 9 30\"]\r[Result \"*\"]\r\
Opening: Red: 3+4 Jürgen 2\rŁucja\u{A0}Żak:\u{A0}4x\rJ 6Y\rJ 1:p1\rŁ 2:h1",
    ] {
        assert_eq!(games(typed), clean, "{typed}");
    }
}

#[test]
fn where_games_begin_and_end() {
    let record = "Game 1: 4 players #~ stray-text\nOpening night\n\nRed: 1 2 3\n[Result \"*\"]\nResult: *
# This comment belongs to the second game.\nOpening: Red 5, Blue 4\nRed: 1 2 3 #~ unfinished-game
Opening: Red 5, Blue 6\nBlue: 1 2 3\nResult: *\nRed: 7:yard-1 #~ bad-roll\nResult: *\nThe end #~ stray-text\n";
    assert_marked(record);
    let games = Sandbox::with_game(record).run(&["convert", "--to", "jsonl", "game.ludo"]).json_lines();
    assert_eq!(games.iter().map(|game| &game["line"]).collect::<Vec<_>>(), [4, 8, 10, 13]);
    assert_eq!(games[1]["comment"], "This comment belongs to the second game.");
}

#[test]
fn a_rematch_without_tags_or_colons_is_a_game() {
    let first = "[Red \"Mama\"] [Green \"Kuba\"]\nMama 6 3\nKuba 6 2\nResult: Mama, Kuba !stopped\n\n";
    for (rematch, error) in [
        ("Kuba 6 4\nMama 6 9\nMama 2\nKuba 5", "unknown-player"),
        ("Rewanż\n1. Kuba 1\n# a comment\n2. Mama 9\nafter tea\n3. Kuba ---", "unknown-player"),
        ("Kuba - 1\nMama - 9\nKuba - 2", "unknown-player"),
        ("Kuba 1 2 3 Mama 1 2 9", "unknown-player"),
        ("Player 1: 1\nPlayer 2: 9\nPlayer 1: 2", "unknown-player"),
        ("Jan Kowalski 1\nAnna Nowak 9\nJan Kowalski 2", "syntax"),
        ("6:yard-1\n9:1-10\n1", "syntax"),
        ("Gr 1 2 9\nRed: 1 2 3", "bad-roll"),
    ] {
        for record in [format!("{first}{rematch}"), rematch.to_owned()] {
            assert!(codes(&record).iter().any(|code| code == error), "{record}: {:?}", codes(&record));
        }
    }
}

#[test]
fn a_title_may_look_a_little_like_turns() {
    for title in ["Game 1", "Game 1\nTable 2", "------\nGame 1\n------", "Cup 1 Round 2 Table 3", "A 2025\nB 12\nC 10"]
    {
        assert_eq!(codes(format!("{title}\nRed 1 2 3\nBlue 1 2 3\nResult: *")), ["stray-text"], "{title}");
    }
}

#[test]
fn what_is_not_the_notation_is_one_syntax_error() {
    for turn in [
        "Red: 1:5-6 !",
        "Red: $1 1:5-6",
        "Red: 1+1",
        "Red: 1:5-",
        "Red: 1:5x",
        "Red: 1:",
        "Red:",
        "Red: 1e",
        "Red: 1: p1",
        "Red: 1:5-6 7.",
        "1:5-6",
        "Red: 1:5-6 }",
        "Red went to the kitchen for 5 minutes",
        "Red: 1:5-6-7",
    ] {
        assert_eq!(codes(format!("[Position \"Red 5, Blue 20\"]\n{turn}")), ["syntax"], "{turn}");
    }
    for line in [
        "[Event x]",
        "[Event \"x]",
        "[Event \"x\"",
        "[Two words \"x\"]",
        "[Event \"x\"] y",
        "[\"x\"]",
        "[Event \"C:\\\"]",
        "Opening: Red",
        "Opening: Red 3+, Blue 4",
        "Opening:",
        "Opening Red 4, Blue 3",
        "{ open",
    ] {
        assert_eq!(codes(format!("[Red \"\"]\n[Blue \"\"]\n{line}\nRed: 1 2 3")), ["syntax"], "{line}");
    }
    for result in ["Result:", "Result: * Red", "Result: 2. Red", "Result Red", "Result: 1-0", "[Result \"\"]"] {
        assert_eq!(codes(format!("[Position \"Red 40 h2 h3 h4, Blue 20\"]\nRed: 1\n{result}")), ["syntax"], "{result}");
    }
}

#[test]
fn a_record_cut_off_anywhere_gets_a_message() {
    let record =
        "[Red \"Żaneta\"]\nOpening: Red 3+4, Blue 2\n1. Żaneta: 6:yard-1 3:1-4 {ha!}\n2. Blue: 1:- 2:- 3:-\nResult: *";
    let sandbox = Sandbox::new();
    (0..record.len()).for_each(|end| sandbox.write(&format!("{end:03}.ludo"), &record.as_bytes()[..end]));
    let report = sandbox.run(&["check", "--format", "json"]).exits(1).json();
    let mut files: Vec<_> = report["diagnostics"].as_array().unwrap().iter().map(|found| &found["file"]).collect();
    files.dedup();
    assert_eq!(files.len(), record.len());
}

#[test]
fn a_wrong_set_up_is_a_bad_tag() {
    for tags in [
        "[Position \"Red 1 2 3 4 5\"]",
        "[Position \"Red 41\"]",
        "[Position \"Red h1 h1\"]",
        "[Position \"5 Red\"]",
        "[Position \"\"]",
        "[Position \"Red 1, Red 2\"]",
        "[Position \"Pink 1\"]",
        "[Rules \"ludo\"][Position \"Red 52\"]",
        "[Rules \"madn\"][Position \"Red 11\"][Blue \"x\"]",
        "[Rules \"track=42\"]",
        "[Rules \"tries=once madn\"]",
        "[Seats \"Red Rot A B\"]",
        "[Seats \"Red Rules A B\"]",
        "[Event \"a\"][EVENT \"b\"]",
    ] {
        assert_eq!(codes(format!("{tags}\nRed: 9")), ["bad-tag"], "{tags}");
    }
}

#[test]
fn names_of_several_words_stand_in_lists() {
    let record = r#"[Result "Jan \"Kuba\" Kowalski, Player #2"]
[Red "Jan \"Kuba\" Kowalski"]
[Blue "Player #2"]
[Position "Red 40 h2 h3 h4, Blue 20"]
Opening: Jan "Kuba" Kowalski 3, Player #2 2+2
Player #2: 1
Jan "Kuba" Kowalski: 1
Result: 1. Jan "Kuba" Kowalski, 2. Player #2"#;
    assert_eq!(games(record)[0]["ranking"], serde_json::json!(["Red", "Blue"]));
}

#[test]
fn of_pawns_on_one_field_the_lowest_moves_unless_another_is_named() {
    let record = "[Rules \"ludo\"]\n[Position \"Red 5 5 5, Blue 30\"]\nRed: 6:p3 6b 1:5\nResult: *";
    let pawns: Vec<_> =
        games(record)[0]["rolls"].as_array().unwrap().iter().map(|roll| roll["move"]["pawn"].clone()).collect();
    assert_eq!(pawns, [3, 1, 2]);
}
