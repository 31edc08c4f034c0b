//! Games in the cells of a spreadsheet.

use serde_json::Value;

use crate::harness::{Sandbox, chinczyk, repo, repo_text};

const RECORD: &str = "Red: 4:- 6:yard-1 3:1-4\nGreen: 6:yard-21 2:21-23\nRed: 2:4-6\nResult: *\n";
const SHEETS: [&str; 8] = [
    "Rzut 2;Gracz;Rzut 1\n6;Czerwony;4;3\n2;Zielony;6\n;Czerwony;2\nWynik;*\n",
    "Gracz;Rzut;Ruch\nCzerwony;4;\nCzerwony;6;postój-1\nCzerwony;3;1-4\nZielony;6;y\nZielony;2;'21-23\nCzerwony;2;4\nWynik;*\n",
    "Gracz;Rzut;Ruch\nMama;4;-\n;6;postój-1\n;3;1-4\nKuba;6;postój-21\n;2;21-23\nMama;2;4-6\nWynik: *\n",
    "player;rolls\nRed;4 6 3\nGreen;6y 2\nRed;2:4-6\nResult;*\n",
    "Nr;Gracz;Rzut 1;Rzut 2;Rzut 3;Uwagi\n1;Czerwony;4;6.0;3;ha\n2;Zielony;6;2;nan;\n3;Czerwony;2;;;\n4;Zielony;;;;\n;Wynik;*\n",
    "Czerwony;Zielony\n4 6 3;6 2\n2;\nWynik;*\n",
    "Runda;Czerwona (Anna Maria);Kuba - zielone\n1;4 6 3;6 2\n2;2;\nWynik;*;\n",
    "Runda;Mama;Kuba\n1;4 6 3;6 2\n2;2;\nWynik;*;\n",
];

fn games(text: &str) -> Vec<Value> {
    Sandbox::new().file("a.csv", text).run(&["convert", "--to", "jsonl", "a.csv"]).exits(0).json_lines()
}

fn rolls(game: &Value) -> Vec<[Value; 3]> {
    game["rolls"].as_array().unwrap().iter().map(|roll| ["seat", "roll", "move"].map(|key| roll[key].clone())).collect()
}

fn errors(text: &str) -> Vec<String> {
    let report = Sandbox::new().file("a.csv", text).run(&["check", "--format", "json", "a.csv"]).exits(1).json();
    let errors = report["diagnostics"].as_array().unwrap().iter().filter(|found| found["severity"] == "error");
    errors.map(|found| format!("{}:{} {}", found["line"], found["column"], found["code"].as_str().unwrap())).collect()
}

#[test]
fn every_layout_gives_the_game_however_it_is_saved() {
    let expected = rolls(&games(RECORD)[0]);
    for sheet in SHEETS {
        let quoted = sheet.lines().map(|row| format!("\"{}\"\r\n", row.replace(';', "\",\""))).collect::<String>();
        let shifted =
            sheet.lines().map(|row| format!("\t{}\t\t\n\t\t\t\n", row.replace(';', "\t"))).collect::<String>();
        for text in [
            sheet.to_owned(),
            sheet.to_uppercase().replace("NAN", ""),
            quoted,
            shifted,
            format!("\u{FEFF}Gra 1;;\n\n{sheet}"),
        ] {
            let games = games(&text);
            assert_eq!((games.len(), rolls(&games[0])), (1, expected.clone()), "{text}");
            assert_eq!(games[0]["diagnostics"], Value::Array(Vec::new()), "{text}");
        }
    }
}

#[test]
fn a_diagnostic_points_at_its_cell() {
    assert_eq!(errors("Gracz;Rzut;Ruch\nRed;6;yard-1\nRed;3;1-5\n"), ["3:7 wrong-distance"]);
    assert_eq!(errors("Gracz;Rzut;Ruch\nRed;6;yard-1\nRed;3;\n"), ["3:5 must-move"]);
    assert_eq!(errors("Gracz;Rzut;Ruch\nRed;6;yard-1\nRed;7;1-8\n"), ["3:5 bad-roll"]);
    assert_eq!(errors("Gracz;Rzut;Ruch\nRed;6;yard-1\nRed;3;01.kwi\n"), ["3:7 syntax"]);
    assert_eq!(errors("Żółty,Niebieski\n6 3,\"6, 2:11-14\"\n"), ["2:9 wrong-distance"]);
    assert_eq!(errors("Gra;Red;Green\n1;6 3;6 2\n2;6 3;6 2 4\n"), ["3:11 extra-roll"]);
}

#[test]
fn words_in_a_cell_are_named_and_seat_nobody() {
    let sandbox = Sandbox::new().file("a.csv", "Gracz;Rzuty\nMama;6 wyjście 4\nKuba;nic\nMama;2\n");
    let report = sandbox.run(&["check", "a.csv"]).exits(1).stdout;
    assert!(
        report.contains("`6y`, and not `wyjście`") && report.contains("a.csv:2:8") && report.contains("; 1 error"),
        "{report}"
    );
}

#[test]
fn no_roll_and_no_setting_is_skipped() {
    assert_eq!(errors("Regeln;capture=must\nRed;Green\n6 3;6 2\n"), ["1:1 bad-tag"]);
    assert_eq!(errors("6 3;6 2\nRed;Green\n6 3;6 2\n"), ["1:1 syntax"]);
    assert_eq!(errors("Red;Green\n6 3;6 2;4\n"), ["2:9 syntax"]);
    assert_eq!(errors("Runda;Red;Green\n6 3;6 3;6 2\n"), ["2:1 syntax"]);
    assert_eq!(errors("Gracz;Rzut;Ruch\nRed;6;yard-1\nRed;;1-4\n"), ["3:6 syntax"]);
    assert_eq!(errors("Gracz;Rzuty;Uwagi\nRed;6 3;\"a\nGreen;6 2;\nRed;4;b\"\n")[0], "2:1 syntax");
    assert_eq!(errors("Gracz;Rzut 1;Rzut 2\nRed;6 # oops;9\n"), ["2:14 bad-roll"]);
    assert_eq!(errors("Gracz;Rzuty\nRed;6 3\n[Red \"A\"];6 2\n")[0], "3:1 syntax");
}

#[test]
fn a_file_holds_several_games_and_the_title_gives_their_tags() {
    let text = "Zasady;madn\nMama;zielone\nKuba;czerwone\n\"[Runda \"\"2\"\"]\"\nGra;Gracz;Rzuty\n1;Mama;3\n1;Kuba;2\n2;Kuba;4\n\
        2;Wynik;Kuba !przerwana\n\nPo obiedzie\nRed,Blue\n6 1,6 2\nResult,*\n6 5,\n";
    let games = games(text);
    let brief = |game: &Value| (game["line"].as_u64().unwrap(), game["rules"]["preset"] == "madn", rolls(game).len());
    assert_eq!(
        games.iter().map(brief).collect::<Vec<_>>(),
        [(1, true, 2), (8, true, 1), (12, false, 4), (15, false, 2)]
    );
    assert_eq!(
        [&games[1]["tags"]["Runda"], &games[1]["winner"], &games[1]["players"][1]["name"]],
        ["2", "Red", "Mama"]
    );
}

#[test]
fn a_long_file_gives_the_same_games_on_any_number_of_threads() {
    let rows =
        (0..20_000).map(|game| format!("{game};4 6 3;6 2\r\n{game};{};\r\n", if game == 19_000 { 7 } else { 2 }));
    let sandbox = Sandbox::new().file("a.csv", format!("Gra;Red;Green\r\n{}", rows.collect::<String>()));
    let check =
        |jobs| sandbox.run(&["check", "--allow", "unfinished-game", "--format", "json", "-j", jobs, "a.csv"]).exits(1);
    let run = check("3");
    assert_eq!(
        (run.findings(), &run.json()["summary"]["games"]),
        (vec![(38_003, "bad-roll".to_owned())], &20_000.into())
    );
}

#[test]
fn logs_and_records_are_no_spreadsheets() {
    // A roll without a move is a pass in a log, and a bare number may be its pawn.
    assert_eq!(errors("player,roll\nRed,6\n"), ["2:5 must-move"]);
    assert_eq!(errors("player,roll,move\nRed,6,0\n"), ["2:5 must-move"]);
    assert_eq!(rolls(&games("Czerwony, Zielony\n1. Czerwony: 6, 3\n2. Zielony: 6, 2\nWynik: *\n")[0]).len(), 4);
}

#[test]
fn a_log_may_name_its_fields_in_polish() {
    assert_eq!(rolls(&games("Gracz;Rzut;Z pola;Na pole\nMama;6;Postój;1\nMama;3;1;4\n")[0]).len(), 2);
    assert_eq!(errors("Gracz;Rzut;Z pola;Na pole\nRed;6;postoj;b1\n"), ["2:14 wrong-distance"]);
}

#[test]
fn a_spreadsheet_is_converted_and_never_rewritten() {
    let sandbox = Sandbox::new().file("a.csv", "Red;Green\n6:yard-1 3:1-5;6 2\n2:4-6;\n").file("b.csv", SHEETS[6]);
    sandbox.run(&["check", "--fix", "a.csv"]).exits(2);
    sandbox.run(&["fmt", "b.csv"]).exits(2);
    assert_eq!(sandbox.read("b.csv"), SHEETS[6]);
    let record = sandbox.run(&["convert", "--to", "ludo", "b.csv"]).exits(0).stdout;
    assert!(record.starts_with("[Red \"Anna Maria\"]\n[Green \"Kuba\"]\n"), "{record}");
    let profile = sandbox.run(&["detect", "b.csv"]).exits(0).stdout;
    sandbox.file("b.toml", profile).run(&["check", "--profile", "b.toml", "b.csv"]).exits(0);
}

#[test]
fn the_template_is_valid_in_the_command_and_in_the_library() {
    chinczyk(&["check", "--deny", "warnings", repo("samples/arkusz.csv").to_str().unwrap()]).exits(0);
    let verdicts: Vec<_> = chinczyk::check_log(&repo_text("samples/arkusz.csv"), &Default::default()).collect();
    assert!(matches!(&verdicts[..], [only] if only.is_valid()));
}

#[test]
fn no_cell_that_tells_of_the_game_goes_unread() {
    let turns = "Gracz;Rzuty\nCzerwony;6 3\nZielony;2\n";
    for (sheet, error) in [
        ("Gracz;Rzut;Ruchy\nCzerwony;6;postój-9\nZielony;2;-\n".to_owned(), "2:12 wrong-distance"),
        ("Gracz;Rzut;Przesunięcie\nCzerwony;6;postój-9\nZielony;2;\n".to_owned(), "2:12 syntax"),
        ("Gracz;Rzuty;Zwycięzca\nCzerwony;2;Zielony\nZielony;2;\n".to_owned(), "2:12 syntax"),
        ("Gracz;Rzut;Ruch\nCzerwony;6;y\nCzerwony;3 # hm;1-9\nZielony;2;-\n".to_owned(), "3:17 wrong-distance"),
        ("Gracz;Rzut;Ruch\nCzerwony;6;y\nCzerwony;3 {hm};1-9\nZielony;2;-\n".to_owned(), "3:17 wrong-distance"),
        (format!("{turns}#REF!;9:1-30\n"), "4:1 syntax"),
        (format!("{turns}# Czerwony;9:1-30\n"), "4:1 syntax"),
        ("Czerwony;Zielony\n6 2;6 2\n#REF!;\n".to_owned(), "3:1 syntax"),
        ("Gra;Gracz;Rzut;Ruch\n#1;Czerwony;6;y\n#1;Czerwony;3;1-9\n".to_owned(), "3:15 wrong-distance"),
        (format!("{turns}Wynik;*\nCzerwony: 9:4-30\n{turns}"), "5:1 syntax"),
    ] {
        assert_eq!(errors(&sheet)[0], error, "{sheet}");
    }
}

#[test]
fn names_and_remarks_are_kept_as_they_are_written() {
    let names = |sheet: &str| {
        games(sheet)[0]["players"].as_array().unwrap().iter().map(|own| own["name"].clone()).collect::<Vec<_>>()
    };
    assert_eq!(names("Czerwony (Anna Pionek);Zielony (Jan K.)\n6 2;6 3\n"), ["Anna Pionek", "Jan K."]);
    assert_eq!(names("Gracz;Rzuty\nOla Zielony;6 2\nNa;6 3\n"), ["Ola Zielony", "Na"]);
    let game = &games("Gracz;Rzuty;Uwagi;Pogoda\nCzerwony;6 2;oj;deszcz\n# przerwa\nZielony;6 3\nWynik;*\n")[0];
    assert_eq!(game["rolls"][1]["comment"], "oj\ndeszcz\nprzerwa");
}

#[test]
fn a_preset_beside_an_unknown_word_gets_a_warning() {
    let warnings = |title: &str| {
        let sandbox = Sandbox::new().file("a.csv", format!("{title}\nCzerwony;Zielony\n6 3;6 2\nWynik;*\n"));
        let report = sandbox.run(&["check", "--format", "json", "a.csv"]).exits(0).json();
        report["diagnostics"].as_array().unwrap().iter().map(|found| found["code"].clone()).collect::<Vec<_>>()
    };
    assert_eq!(warnings("Reguły;ludo"), ["suspect-tag"]);
    for title in ["Zasady;ludo", "Gra;Ludo", "Turniej;Chińczyk", "Turniej;Ludo\nZasady;ludo", "# Reguły;ludo"] {
        assert!(warnings(title).is_empty(), "{title}");
    }
}
