//! Notes that people write in their own way get one error, whose edit makes a record of them.

use crate::harness::{Sandbox, codes};

const TAGS: &str = "[Czerwony \"Mama\"] [Zielony \"Kuba\"]\n";

/// The file after the one edit that is offered, which has to make it valid.
fn mended(notes: &str, answers: &str) -> String {
    let sandbox = Sandbox::with_game(notes);
    let report = sandbox.run(&["check", "--format", "json", "game.ludo"]).exits(1).json();
    assert_eq!(report["summary"]["errors"], 1, "{report}");
    sandbox.run(&["check", "--fix", "game.ludo"]).exits(1);
    assert_eq!(sandbox.read("game.ludo"), notes, "only a person takes this edit");
    sandbox.run_with_input(&["check", "--fix", "--interactive", "game.ludo"], answers).exits(0);
    sandbox.read("game.ludo")
}

#[test]
fn a_list_of_players_becomes_tags() {
    let turns = "Mama: 6 3\nKuba: 6 2\n";
    for list in [
        "Gracze: Mama (czerwone), Kuba (zielone)",
        "Grają: Mama czerwonymi i Kuba zielonymi",
        "czerwony = Mama; zielony = Kuba",
    ] {
        assert_eq!(mended(&format!("{list}\n{turns}"), "y\n"), format!("{TAGS}{turns}"));
    }
    let mended = mended(&format!("Czerwona: Mama\nZielony: Kuba\n{turns}").replace('\n', "\r\n"), "y\n");
    assert_eq!(mended, format!("[Czerwona \"Mama\"]\n[Zielony \"Kuba\"]\n{turns}").replace('\n', "\r\n"));
}

#[test]
fn names_without_tags_are_asked_for_their_colours() {
    let turns = "Ann: 6 3\nBob: 6 2\n";
    assert_eq!(mended(turns, "\n\n"), format!("[Red \"Ann\"] [Green \"Bob\"]\n{turns}"));
    assert_eq!(mended(turns, "pink\ngreen\ngreen\nyel\n"), format!("[Green \"Ann\"] [Yellow \"Bob\"]\n{turns}"));
    assert_eq!(mended(&format!("[Blue \"Bob\"]\n{turns}"), "\n"), format!("[Blue \"Bob\"]\n[Yellow \"Ann\"]\n{turns}"));
    assert!(mended("Ann: 6:yard-31 3\nBob: 6:yard-1 2\n", "\n\n").starts_with("[Yellow \"Ann\"] [Red \"Bob\"]\n"));
}

#[test]
fn words_and_bullets_become_the_notation() {
    for (notes, record) in [
        ("- Mama: 6 3\n• Kuba: 6 2\n* Mama: 4\n", "Mama: 6 3\nKuba: 6 2\nMama: 4\n"),
        ("Mama: nic\nKuba: 1 2 3 nic\nMama: nic, 6 4\n", "Mama: ---\nKuba: 1 2 3:-\nMama: - 6 4\n"),
        ("Mama: 3 razy bez szóstki\nKuba: 3 razy nic\nMama: 6 4\n", "Mama: - - -\nKuba: - - -\nMama: 6 4\n"),
        ("Mama: 1 2 3 -\nKuba: 4, 5, 2 -\nMama: 6 wyjście 4\n", "Mama: 1 2 3:-\nKuba: 4 5 2:-\nMama: 6y 4\n"),
        ("Mama: 6 wyjście, 4, stoję na 5\nKuba: 1 2 3 stoję\n", "Mama: 6y 4:1-5\nKuba: 1 2 3:-\n"),
        ("Mama: 6 wyjście 4\n", "Mama: 6y 4\n"),
        ("[Pozycja \"Mama 5, Kuba 8\"]\nMama: 3 bije\n", "[Pozycja \"Mama 5, Kuba 8\"]\nMama: 3x\n"),
        (
            "[Pozycja \"Mama 40 b2 b3 b4\"]\nMama: 1\nWygrała Mama\n",
            "[Pozycja \"Mama 40 b2 b3 b4\"]\nMama: 1\nWynik: Mama\n",
        ),
        ("Mama rzuca 6 i wychodzi, potem trójkę z 1 na 4\n", "Mama: 6y 3:1-4\n"),
        ("Mama: 6 -> 1, 4 -> 5\n", "Mama: 6 4:1-5\n"),
        ("Tura 1: Mama 6, 3; Kuba 6, 2\n", "Mama: 6 3  Kuba: 6 2\n"),
        ("Mama: 6 3 na 4\nKuba: nic\nMama: 6 (wyjście), 2 (3)\n", "Mama: 6 3:1-4\nKuba: ---\nMama: 6y 2:1-3\n"),
        ("Mama: 6 3\nKuba: nic\nMama: 6, 2 na 3\n", "Mama: 6 3\nKuba: ---\nMama: 6y 2:1-3\n"),
        ("Mama wyrzuciła dwie szóstki i 3\n", "Mama: 6 6 3\n"),
        (
            "Mama     Kuba\n6,3 na 4  6,2\n2         1\n",
            "# Mama     Kuba\nMama: 6 3:1-4  Kuba: 6 2\nMama: 2  Kuba: 1\n",
        ),
        ("Mama – 6, 6, 1 – wyjście i na pole 8\n", "Mama: 6y 6 1:7-8\n"),
        ("Mama (6) wystawia, (4) 1>5\n", "Mama: 6y 4:1-5\n"),
        ("Mama: 6 wyjście, 3 hurra\n", "Mama: 6y 3 # Mama: 6 wyjście, 3 hurra\n"),
    ] {
        assert_eq!(mended(&format!("{TAGS}{notes}"), "y\n"), format!("{TAGS}{record}"));
    }
}

#[test]
fn one_try_for_a_six_becomes_a_setting() {
    let mended = mended("ja czerwony kuba zielony\nja 4 x\nkuba 2 x\nja 6 3\nx = nie ma ruchu\n", "y\n");
    let tags = "[Zasady \"tries=once\"]\n[Czerwony \"ja\"] [Zielony \"kuba\"]\n";
    assert_eq!(mended, format!("{tags}ja: 4:-\nkuba: 2:-\nja: 6 3\n# x = nie ma ruchu\n"));
}

#[test]
fn headings_and_initials_name_the_players() {
    let tags = "[Red \"Ann\"] [Green \"Bob\"]\n";
    assert_eq!(
        mended("Ann:\n- 6 enters\n- 3\nBob:\n- 6, 2\n", "\n\n"),
        format!("# Ann:\n{tags}Ann: 6y\nAnn: 3\n# Bob:\nBob: 6 2\n")
    );
    let table = "Ann\tBob\n6, out, 3\tnothing\n4\t6 out 2\n";
    assert!(mended(table, "\n\n").ends_with(&format!("{tags}Ann: 6y 3  Bob: ---\nAnn: 4  Bob: 6y 2\n")));
    assert_eq!(mended("R6 R3 G6 G2 R4\nG1\n", "y\n"), "R: 6 3  G: 6 2  R: 4\nG: 1\n");
}

#[test]
fn names_that_differ_in_an_accent_are_two_players_if_each_has_a_turn() {
    for (one, other, tags) in [
        ("Z", "Ż", "[Zielony \"Z\"] [Żółty \"Ż\"]"),
        ("Michał", "Michal", "[Czerwony \"Michał\"] [Zielony \"Michal\"]"),
    ] {
        let notes = format!("{one}: 6 wyjście 3\n{other}: 6 wyjście 2\n{one}: 4\n{other}: 1\n");
        assert_eq!(mended(&notes, "\n\n"), format!("{tags}\n{}", notes.replace(" wyjście", "y")));
    }
    let listed = "Michał (czerwone), Michal (zielone)\nMichał: 6 wyjście 3\nMichal: 6 wyjście 2\n";
    assert!(mended(listed, "y\n").ends_with("[Zielony \"Michal\"]\nMichał: 6y 3\nMichal: 6y 2\n"));
    let one_player = mended("Jaś: 6 wyjście 3\nOla: 6 wyjście 2\nJas: 4\nOla: 1\n", "\n\n");
    assert!(one_player.starts_with("[Czerwony \"Jaś\"] [Zielony \"Ola\"]\n"), "{one_player}");
}

#[test]
fn a_tag_without_quotes_gets_them() {
    assert_eq!(mended("[Rules madn]\nRed: 3:1-4\n", "y\n"), "[Rules \"madn\"]\nRed: 3:1-4\n");
}

#[test]
fn a_winner_of_a_game_that_was_cut_short_needs_the_mark() {
    let mended = mended(&format!("{TAGS}Mama: 6 3\nKuba: 6 2\nWygrał Kuba\n"), "y\ny\n");
    assert!(mended.ends_with("\nWynik: Kuba !przerwana\n"), "{mended}");
}

#[test]
fn fields_from_each_players_own_start_are_renumbered() {
    let record = "Red: 6:yard-1 3:1-4\nGreen: 6:yard-21 2:21-23\nRed: 5:4-9\nGreen: 4:23-27\n";
    assert_eq!(mended("Red: 6:yard-1 3:1-4\nGreen: 6:yard-1 2:1-3\nRed: 5:4-9\nGreen: 4:3-7\n", "y\n"), record);
    assert_eq!(mended("Red: 6:yard-0 3:0-3\nGreen: 6:yard-0 2:0-2\nRed: 5:3-8\nGreen: 4:2-6\n", "y\n"), record);
    let report = Sandbox::with_game(record.replace("yard-21", "yard-1")).run(&["check", "game.ludo"]).exits(1).stdout;
    assert!(!report.contains("own start"), "one slip is no other count: {report}");
}

#[test]
fn the_edit_hides_no_broken_rule() {
    let sandbox = Sandbox::with_game(format!("{TAGS}Mama: 6 wyjście, 3 z 1 na 5\n"));
    sandbox.run_with_input(&["check", "--fix", "--interactive", "game.ludo"], "y\nq\n").exits(1);
    assert_eq!(codes(sandbox.read("game.ludo")), ["wrong-distance"]);
    assert_eq!(codes(format!("{TAGS}Mama: 6 nic\nKuba: 3:1-x4 :\n")).first().unwrap(), "syntax");
}

#[test]
fn the_report_names_each_habit_once() {
    let notes = "Niedziela\nGracze: Mama (czerwone), Kuba (zielone)\n- Mama: 6 wyjście 4\n- Kuba: nic\n- Mama: 2\nWygrała Mama\n";
    let report = |language| Sandbox::with_game(notes).run(&["--lang", language, "check", "game.ludo"]).exits(1).stdout;
    insta::assert_snapshot!(report("en") + &report("pl"));
}

#[test]
fn a_long_edit_is_cut_in_a_report_and_shown_whole_to_whoever_confirms_it() {
    let sandbox = Sandbox::with_game(format!("{TAGS}{}Mama: 6 wyjście 4\n", "Mama: nic\nKuba: nic\n".repeat(10)));
    let report = sandbox.run(&["check", "game.ludo"]).exits(1).stdout;
    assert!(report.contains("further lines") && !report.contains("+ Mama: 6y 4"), "{report}");
    let question = sandbox.run_with_input(&["check", "--fix", "--interactive", "game.ludo"], "y\n").exits(0).stderr;
    assert!(!question.contains("further lines") && question.contains("22 + Mama: 6y 4"), "{question}");
}

#[test]
fn a_polish_record_is_told_and_mended_in_polish() {
    let game = "[Czerwona \"Ania\"] [Zielony \"\"]\nAnia: 6:postój-2 3:1-4\nZielony: 6 2:21-24\nAnia: 1:4-5\nZielony: 1:24-25\nWynik: *\n";
    let sandbox = Sandbox::with_game(game);
    let report = sandbox.run(&["--lang", "pl", "check", "game.ludo"]).exits(1).stdout;
    assert!(
        report.contains("pozycja: Czerwona postój")
            && !["yard", "Red", "!stood"].iter().any(|word| report.contains(word)),
        "{report}"
    );
    sandbox.write("game.ludo", game.replace("21-24", "21-24 !uznany"));
    sandbox.run(&["check", "--fix", "game.ludo"]).exits(0);
    sandbox.run(&["fmt", "--style", "long", "game.ludo"]).exits(0);
    assert!(sandbox.read("game.ludo").contains("Ania: 6:postój-1 {było 6:postój-2} 3:1-4\nZielony: 6:postój-21 "));
    assert!(sandbox.run(&["--lang", "pl", "convert", "game.ludo"]).stderr.contains(": ostrzeżenie[stood]: "));
}

#[test]
fn a_valid_game_stays_valid_whatever_its_title_says() {
    let game = format!("{TAGS}Mama: 6 3\nWynik: *\n");
    let title = "Bilans: Mama 5 razy, potem Kuba 3, a w maju Mama 2 i Kuba 1\n";
    assert_eq!(codes(format!("{title}{game}{title}")), ["stray-text", "stray-text"]);
}

#[test]
fn turns_after_a_closing_word_are_kept() {
    let mended = mended(&format!("{TAGS}Mama: 6 wyjście 3\nprzerwa na obiad\nKuba: nic\nkoniec\n"), "y\n");
    assert!(mended.ends_with("# przerwa na obiad\nKuba: -\nWynik: * # koniec\n"), "{mended}");
}

#[test]
fn notes_with_hardly_a_die_are_not_taken_for_console_output() {
    let notes = "Mama: nic\nTata: nic\n".repeat(20) + "Mama: 6 wyjście\n";
    let report = Sandbox::with_game(notes).run(&["check", "game.ludo"]).exits(1).stdout;
    assert!(report.contains("not `nic`") && !report.contains("empty-game"), "{report}");
}
