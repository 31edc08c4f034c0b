//! Console output with the habits of real programs, in invented words, is read by `detect` alone.

use std::cell::Cell;

use serde_json::Value;

use crate::harness::{Sandbox, repo_text};
use crate::toy::{COLOURS, ENGLISH, Engine, GERMAN, Roll, Step, YARD};

const ONE_PAWN: Engine = Engine { pawns: 1, ..ENGLISH };

/// The profile for two games, each in a file, after checking that it reads every roll, move and capture.
#[track_caller]
pub fn profile_for(engine: Engine, print: impl Fn(&Roll) -> String) -> String {
    let (sandbox, games) = (Sandbox::new(), [1, 2].map(|seed| engine.play(seed, None)));
    for (game, name) in games.iter().zip(["1.log", "2.log"]) {
        sandbox.write(name, game.iter().map(|roll| print(roll) + "\n").collect::<String>());
    }
    let profile = sandbox.run(&["detect", "."]).exits(0).stdout;
    sandbox.write("ours.toml", &profile);
    let read = sandbox.run(&["convert", "--to", "jsonl", "--profile", "ours.toml", "."]).exits(0).json_lines();
    let rolls = read.iter().flat_map(|game| game["rolls"].as_array().unwrap());
    let outline = |roll: &Value| {
        let made = &roll["move"];
        (roll["roll"].as_i64(), made["to_step"].as_i64(), !made["captured"][0].is_null())
    };
    let played =
        |roll: &Roll| (Some(roll.die.into()), roll.made.map(|step| i64::from(step.to) + 1), roll.victim.is_some());
    assert!(rolls.map(outline).eq(games.iter().flatten().map(played)), "{profile}");
    profile
}

pub fn colour(roll: &Roll) -> &'static str {
    COLOURS[roll.player]
}

pub fn moved(roll: &Roll, say: impl Fn(Step) -> String) -> String {
    roll.made.map_or("nothing to be done".to_owned(), say)
}

pub fn when(holds: bool, line: impl Into<String>) -> String {
    if holds { line.into() } else { String::new() }
}

#[test]
fn colours_stamps_and_a_drawn_board() {
    let profile = profile_for(GERMAN, |roll| {
        let stamp = format!("2031-05-04 10:{:02}:07,{}15 DEBUG", roll.board[0][0] + 1, roll.die);
        let made = moved(roll, |step| format!("pionek {} idzie z {} na {}", step.pawn, step.from, step.to));
        let row = roll.board.concat().iter().map(|step| format!("| {step:2} ")).collect::<String>();
        format!(
            "{stamp} \x1b[3{}m{}\x1b[0m 🎲 wyrzuca {}\n{stamp} {made}\n{row}|",
            roll.player + 1,
            colour(roll),
            roll.die
        )
    });
    assert!(profile.contains("strip_escapes = true"), "{profile}");
}

#[test]
fn a_heading_a_prompt_and_a_roll_that_is_said_again() {
    profile_for(ENGLISH, |roll| {
        let heading = when(roll.begins_turn, format!("-- Seat {} --\n", roll.player + 1));
        let made = moved(roll, |step| format!("Man {} walks {} squares", ["A", "B", "C", "D"][step.pawn], roll.die));
        let again = when(roll.die == 6 && roll.sixes < 3, "\nIt was a 6, so go on");
        format!("{heading}Hit return... {} comes up\n{made}{again}", roll.die)
    });
}

#[test]
fn a_player_who_is_named_only_when_their_turn_comes_round() {
    let profile = profile_for(GERMAN, |roll| {
        let made = moved(roll, |step| format!("peg {} lands on {}", step.pawn + 1, step.to));
        let next = when(roll.die != 6, format!("\nOver to {}", COLOURS[(roll.player + 1) % 4]));
        format!("The die says {}\n{made}{next}", roll.die)
    });
    assert!(profile.contains("implies_players = true"), "{profile}");
}

#[test]
fn home_fields_that_look_like_a_die_and_a_third_six_in_words() {
    let profile = profile_for(ENGLISH, |roll| {
        let made = moved(roll, |step| match step.to - ENGLISH.home {
            5 => format!("cheval {} au centre", step.pawn + 1),
            rung @ 0.. => format!("cheval {} monte marche {}", step.pawn + 1, rung + 1),
            _ => format!("cheval {} va case {}", step.pawn + 1, step.to),
        });
        if roll.sixes == 3 {
            format!("{} a trop de chance", colour(roll))
        } else {
            format!("{} jette {}\n{made}", colour(roll), roll.die)
        }
    });
    assert!(profile.contains("[faces]"), "{profile}");
}

#[test]
fn a_menu_whose_lines_look_like_moves() {
    let profile = profile_for(GERMAN, |roll| {
        let offer = |(index, step): (usize, &Step)| {
            format!("  {}) stone {}: {} -> {}\n", index + 1, step.pawn, step.from, step.to)
        };
        let chosen = roll.legal.iter().position(|step| Some(step.pawn) == roll.made.map(|made| made.pawn));
        let answer = chosen.map_or("stuck".to_owned(), |index| format!("Your pick: {}", index + 1));
        format!(
            "{} casts {}\n{}{answer}",
            colour(roll),
            roll.die,
            roll.legal.iter().enumerate().map(offer).collect::<String>()
        )
    });
    assert!(profile.contains("(?<answer>"), "{profile}");
}

#[test]
fn forced_moves_that_are_not_printed_on_a_board_of_its_own() {
    let profile = profile_for(Engine { track: 48, home: 48, goal: 51, ..GERMAN }, |roll| {
        format!(
            "{} casts {}\n{}",
            colour(roll),
            roll.die,
            when(roll.legal.len() > 1, moved(roll, |step| format!("Which one? {}", step.pawn)))
        )
    });
    assert!(profile.contains("omits_moves = true") && profile.contains("track=48"), "{profile}");
}

#[test]
fn only_the_positions_without_brackets() {
    profile_for(ENGLISH, |roll| {
        let field = |&step: &i32| if step == YARD { "out".to_owned() } else { step.to_string() };
        let list = |(steps, colour): (&Vec<i32>, &str)| {
            format!("\n{colour}: {}", steps.iter().map(field).collect::<Vec<_>>().join(", "))
        };
        format!("{} casts {}{}", colour(roll), roll.die, roll.board.iter().zip(COLOURS).map(list).collect::<String>())
    });
}

#[test]
fn only_a_listing_with_a_line_for_each_pawn_that_begins_after_a_prompt() {
    profile_for(ENGLISH, |roll| {
        let line = |(pawn, &step): (usize, &i32)| match step {
            YARD => format!("chip {}: still waiting\n", pawn + 1),
            56 => format!("chip {}: done\n", pawn + 1),
            51.. => format!("chip {}: lane {}\n", pawn + 1, step - 50),
            _ => format!("chip {}: on square {step}\n", pawn + 1),
        };
        let listing: String = roll.board.iter().flat_map(|steps| steps.iter().enumerate().map(line)).collect();
        format!("{} casts {}\n{}{listing}", colour(roll), roll.die, when(roll.legal.len() > 1, "Which one? "))
    });
}

#[test]
fn sixes_that_enter_have_a_line_that_ends_otherwise() {
    profile_for(ENGLISH, |roll| {
        let stop = when(roll.made.is_some_and(|step| step.from == YARD), "!");
        let made = moved(roll, |step| format!("chip {} gets to {}", step.pawn + 1, step.to));
        format!("{} casts {}{stop}\n{made}", colour(roll), roll.die)
    });
}

#[test]
fn a_rare_remark_on_a_six_is_no_roll() {
    let remarks = std::cell::Cell::new(0);
    profile_for(GERMAN, |roll| {
        let is_remarked = roll.sixes == 1 && roll.made.is_none() && remarks.replace(remarks.get() + 1) < 2;
        let made = moved(roll, |step| format!("chip {} gets to {}", step.pawn + 1, step.to));
        let remark = when(is_remarked, "\nThe die gave 6 in vain, so once more");
        format!("Now {}\nThe die gave {}.\n{made}{remark}", colour(roll), roll.die)
    });
    assert!(remarks.get() > 0);
}

#[test]
fn a_rolling_die_and_a_bracket_for_each_pawn() {
    let profile = profile_for(GERMAN, |roll| {
        let frames: String = (1..4).map(|frame| format!("\rSpinning {}", (roll.die * frame + frame) % 6 + 1)).collect();
        let row = |(player, steps): (usize, &Vec<i32>)| {
            let cell = |&step: &i32| match GERMAN.field(player, step) {
                Some(field) => format!("[ T{field}] "),
                None if step == YARD => "[out] ".to_owned(),
                None => format!("[ L{}] ", step - 39),
            };
            format!("\n{}: {}", COLOURS[player], steps.iter().map(cell).collect::<String>())
        };
        let rows: String = roll.board.iter().enumerate().map(row).collect();
        format!("Now {}\n{frames}\rSpinning {}{rows}", colour(roll), roll.die)
    });
    assert!(profile.contains("skip_redrawn = true") && profile.contains("track_word = \"T\""), "{profile}");
}

#[test]
fn a_status_line_that_shows_the_last_move_again() {
    let status = std::cell::RefCell::new(String::new());
    let profile = profile_for(ENGLISH, |roll| {
        if let Some(step) = roll.made {
            status.replace(format!("Latest: {} moved chip {}", colour(roll), step.pawn + 1));
        }
        let shown = if roll.winner.is_some() { status.take() } else { status.borrow().clone() };
        format!("{} casts {}\n{}{shown}", colour(roll), roll.die, when(roll.made.is_none(), "Too bad\n"))
    });
    assert!(profile.contains("(?<passes>"), "{profile}");
}

#[test]
fn numbers_that_wrap_into_the_home() {
    let profile = profile_for(GERMAN, |roll| {
        let field = |step: i32| (step.max(0) + 10 * roll.player as i32) % 40;
        format!(
            "{} casts {}\n{}",
            colour(roll),
            roll.die,
            moved(roll, |step| format!("going from {} to {}", field(step.from), field(step.to)))
        )
    });
    assert!(profile.contains("home_wraps = true"), "{profile}");
}

#[test]
fn phrases_for_entering_and_for_arriving() {
    let profile = profile_for(ENGLISH, |roll| {
        let made = moved(roll, |step| match step.to {
            0 => "a fresh one joins in".to_owned(),
            56 => "safe and sound".to_owned(),
            to => format!("going from {} to {to}", step.from),
        });
        format!("{} casts {}\n{made}", colour(roll), roll.die)
    });
    assert!(profile.contains("(?<enters>") && profile.contains("(?<finishes>"), "{profile}");
}

#[test]
fn an_entering_that_names_no_pawn_among_moves_that_name_only_theirs() {
    profile_for(ENGLISH, |roll| {
        let made = moved(roll, |step| match step.to {
            0 => "a fresh one joins in".to_owned(),
            _ => format!("chip #{} walks on", 4 - step.pawn),
        });
        format!("{} casts {}\n{made}", colour(roll), roll.die)
    });
}

#[test]
fn ids_in_hex_before_each_line() {
    profile_for(GERMAN, |roll| {
        let id = |salt: u32| {
            format!("{:08x}", (roll.board.concat().iter().sum::<i32>() as u32 ^ salt).wrapping_mul(0x9e37_79b9))
        };
        let made = moved(roll, |step| format!("going from {} to {}", step.from, step.to));
        format!("[{}-4f2a] {} casts {}\n[{}-4f2a] {made}", id(1), colour(roll), roll.die, id(2))
    });
}

#[test]
fn names_of_several_words() {
    profile_for(GERMAN, |roll| {
        let name = ["Old Owl", "Fox", "Big Brown Bear", "Hare"][roll.player];
        let made = moved(roll, |step| format!("going from {} to {}", step.from, step.to));
        format!("It is {name} now\n{name} casts {}\n{made}", roll.die)
    });
}

#[test]
fn a_roll_that_only_its_move_tells() {
    profile_for(ENGLISH, |roll| {
        let cast = when(roll.legal.len() < 2, format!("{} casts {}\n", colour(roll), roll.die));
        cast + &moved(roll, |step| {
            format!("{} uses {} for chip {} and gets to {}", colour(roll), roll.die, step.pawn + 1, step.to)
        })
    });
}

#[test]
fn one_pawn_that_is_shown_after_every_roll() {
    let profile = profile_for(ONE_PAWN, |roll| {
        let capture = roll.victim.map_or(String::new(), |(other, _)| format!("\nPlayer {} is knocked off", other + 1));
        format!(
            "Player {0} casts {1}\nPlayer {0} stands on {2}{capture}",
            roll.player + 1,
            roll.die,
            roll.board[roll.player][0] + 1
        )
    });
    assert!(profile.contains("pawns=1"), "{profile}");
}

#[test]
fn what_cannot_be_read_is_shown_and_gets_no_rules() {
    let without_moves: fn(&Roll) -> String =
        |roll| format!("{} casts {}\nthe board is drawn here\n", colour(roll), roll.die);
    let without_players: fn(&Roll) -> String = |roll| format!("It is a {}\nthe board is drawn here\n", roll.die);
    for (print, cause) in [(without_moves, "not the moves"), (without_players, "whose they are")] {
        let log: String = GERMAN.play(3, None).iter().map(print).collect();
        let run = Sandbox::new().file("log", log).run(&["detect", "log"]).exits(1);
        assert!(run.stderr.contains(cause) && run.stderr.contains("the board is drawn here"), "{run:?}");
        assert!(!run.stdout.contains("rules =") && !run.stderr.contains("bugs"), "{run:?}");
    }
}

#[test]
fn prose_is_no_record_and_check_points_to_detect() {
    let run = Sandbox::new()
        .file("log", repo_text("samples/logs/console.log"))
        .run(&["check", "--format", "short", "log"])
        .exits(1);
    assert!(run.stdout.contains("empty-game") && run.stdout.matches("error[").count() == 1, "{run:?}");
    assert!((run.stdout + &run.stderr).contains("chinczyk detect"));
}

#[test]
fn inspect_shows_what_each_line_gives() {
    let profile = "[faces]\nsix = 6\n[patterns]\nevents = ['(?<player>\\w+) gets (?<roll>\\w+)', 'to (?<to>\\d+)', '(?<enters>out)']";
    let log = "Hello\nRed gets six\n\x1b[1mand is out\x1b[0m\nRed gets 2\nand goes to 4\n";
    let sandbox = Sandbox::new().file("ours.toml", profile).file("log", log);
    insta::assert_snapshot!(sandbox.run(&["inspect", "--profile", "ours.toml", "log"]).exits(0).stdout);
    sandbox.run(&["inspect", "--profile", "ours.toml", "--lines", "9", "log"]).exits(2);
}

/// Habits that a profile can state, each with a log and the turns that it stands for.
#[test]
fn habits_can_be_written_by_hand() {
    const EVENTS: &str = r"events = ['(?<player>\w+) (?<roll>\d)', 'pawn (?<pawn>\w)']";
    for (habit, log, turns) in [
        ("[habits]\nomits_moves = true", "Red 6\nRed 2\nBlue 1", "Red: 6:yard-1 2:1-3 Blue: 1:-"),
        (
            "[habits]\nomits_idle_rolls = true",
            "Red 6, pawn a\nRed 2, pawn a\nBlue 6, pawn a\nBlue 1, pawn a\nBlue 1, pawn a",
            "",
        ),
        (
            "[habits]\nset_up_moves = true",
            "pawn b\nRed 6, pawn a\nRed 2, pawn a\nBlue 1",
            "Red: 6:yard-1 2:1-3 Blue: 1:-",
        ),
        (
            "[habits]\nasks_for_pawn = true",
            "Red 6, pawn y\nRed 2, pawn x, pawn y\nBlue 1, pawn a",
            "Red: 6:yard-1 2:1-3 Blue: 1:-",
        ),
        ("[habits]\nopening_throws = true", "Blue 1\nRed 6\nRed 2\nBlue 3", "Red: 2:- Blue: 3:-"),
        ("[habits]\nspreads_players = true", "P1 1\nP2 6, pawn a", "Red: 1:- Green: 6:yard-21"),
        ("[aliases]\nAnia = 'Red'", "Red 6, pawn a\nAnia 2, pawn a\nBlue 1", "Red: 6:yard-1 2:1-3 Blue: 1:-"),
    ] {
        let profile = format!("rules = 'aniol-i-diabel tries=once'\n{habit}\n[patterns]\n{EVENTS}");
        let sandbox = Sandbox::new().file("ours.toml", profile).file("log", format!("{log}\n"));
        let run = sandbox.run(&["convert", "--to", "ludo", "--profile", "ours.toml", "log"]);
        let read: Vec<&str> = run.stdout.lines().filter_map(|line| Some(line.split_once(". ")?.1)).collect();
        // Red could have moved with any roll, so no roll of theirs can have been left out.
        assert_eq!((run.code, read.join(" ").as_str()), (i32::from(turns.is_empty()), turns), "{habit}: {run:?}");
    }
}

#[test]
fn kinds_of_event_that_are_rolls_themselves_are_no_reminders() {
    let rolled = |player, die| format!(r#"{{"type": "rolled", "player": "{player}", "roll": {die}}}"#);
    let moved = |die, from, to| {
        format!(
            "{}\n{}",
            rolled("Red", die),
            rolled("Red", die).replace("rolled\"", &format!(r#"moved", "from": "{from}", "to": "{to}""#))
        )
    };
    let other = |kind, player, die| rolled(player, die).replace("rolled", kind);
    let log = [
        other("stuck", "Blue", 2),
        moved(6, "yard", "1"),
        moved(6, "1", "7"),
        other("penalty", "Red", 6),
        other("stuck", "Blue", 3),
    ];
    let sandbox = Sandbox::new().file("log.jsonl", log.join("\n"));
    let rules = "aniol-i-diabel tries=once third-six=forfeit";
    let games = sandbox.run(&["convert", "--to", "jsonl", "--rules", rules, "log.jsonl"]).exits(0).json_lines();
    let dice: Vec<&Value> = games[0]["rolls"].as_array().unwrap().iter().map(|roll| &roll["roll"]).collect();
    assert_eq!(dice, [2, 6, 6, 6, 3]);
}

#[test]
fn a_position_that_is_said_twice() {
    let profile = profile_for(ENGLISH, |roll| {
        let list = |(steps, colour): (&Vec<i32>, &str)| format!("\n{colour} has {steps:?}");
        let board: String = roll.board.iter().zip(COLOURS).map(list).collect();
        format!("Now {}\nRolled number: {}{board}\nTo repeat:{board}", colour(roll), roll.die)
    });
    assert!(profile.contains("(?<position>"), "{profile}");
}

#[test]
fn a_line_that_ends_a_turn_names_the_roll_before_it() {
    let profile = profile_for(GERMAN, |roll| {
        let made =
            roll.made.map_or(format!("{} is stuck", colour(roll)), |step| format!("{} to {}", step.from, step.to));
        let end = when(roll.die != 6 || roll.winner.is_some(), format!("\n{} is done", colour(roll)));
        format!("The cube shows {}\n{made}{end}", roll.die)
    });
    assert!(profile.contains("player_follows = true"), "{profile}");
}

#[test]
fn lines_that_go_on_in_other_words_for_each_player() {
    profile_for(ENGLISH, |roll| {
        let style = ["careful", "careful", "greedy", "human"][roll.player];
        let made = moved(roll, |step| format!("Stone {} from {} to {}", step.pawn + 1, step.from, step.to));
        format!("Got {} for side {} ({style}) now\n{made}", roll.die, colour(roll))
    });
}

#[test]
fn a_pawn_that_is_chosen_from_a_list_and_named_again_with_its_move() {
    profile_for(ENGLISH, |roll| {
        let legal: Vec<String> = roll.legal.iter().map(|step| (step.pawn + 1).to_string()).collect();
        let made = moved(roll, |Step { pawn, to, .. }| {
            format!("Which stone ({}): {1}\nStone {1} rests on {to}", legal.join(", "), pawn + 1)
        });
        let listing: String = (1..)
            .zip(&roll.board[roll.player])
            .map(|(pawn, at)| format!("Stone {pawn}: {} ", if *at == YARD { "waits" } else { "runs" }))
            .collect();
        format!("{} gets a {}\n{made}\n{listing}", colour(roll), roll.die)
    });
}

#[test]
fn a_track_whose_numbers_begin_after_those_of_the_yard() {
    profile_for(GERMAN, |roll| {
        let number = |pawn: usize, step: i32| match GERMAN.field(roll.player, step) {
            Some(field) => 16 + field,
            None if step == YARD => (4 * roll.player + pawn) as i32,
            None => 16 + step + 4 * roll.player as i32,
        };
        let made =
            moved(roll, |Step { pawn, from, to }| format!("from {} to {}", number(pawn, from), number(pawn, to)));
        format!("{} gets a {}\n{made}", colour(roll), roll.die)
    });
}

#[test]
fn prose_in_a_json_document_of_one_line() {
    let event = |roll: &Roll, text: String| {
        let id = format!("{0}{0}{0}{0}fade-cafe-4bad-9bee-0123456789ab", roll.player);
        serde_json::json!({"by": id, "text": text})
    };
    let rolls = GERMAN.play(1, None);
    let events = rolls.iter().flat_map(|roll| {
        let made = roll.made.map(|step| event(roll, format!("went on to square {}.", step.to + 1)));
        [event(roll, format!("threw a {}.", roll.die))].into_iter().chain(made)
    });
    let sandbox = Sandbox::new().file("log", Value::from_iter(events).to_string());
    sandbox.write("ours.toml", sandbox.run(&["detect", "log"]).exits(0).stdout);
    let game = &sandbox.run(&["convert", "--profile", "ours.toml", "log"]).exits(0).json()[0];
    assert_eq!(game["rolls"].as_array().unwrap().len(), rolls.len());
}

#[test]
fn names_with_a_number_or_a_colour() {
    let names = [["Ola", "CPU 2", "CPU 3", "CPU 4"], ["Ola (RED)", "Old Bot (BLUE)", "Jan (GREEN)", "Iza (YELLOW)"]];
    for (names, second) in names.into_iter().zip(["\"CPU 2\"", "\"BLUE\""]) {
        let profile = profile_for(GERMAN, |roll| {
            let made = moved(roll, |step| format!("peg {} goes from {} to {}", step.pawn + 1, step.from, step.to));
            format!("{} throws {}\n{made}", names[roll.player], roll.die)
        });
        assert!(profile.contains(second), "{profile}");
    }
}

#[test]
fn a_capture_whose_line_stands_in_place_of_its_move() {
    let profile = profile_for(Engine { pawns: 2, ..ENGLISH }, |roll| {
        let made = match roll.victim {
            Some((victim, _)) => format!("kicks {} out", COLOURS[victim]),
            None => moved(roll, |step| format!("walks from {} to {}", step.from, step.to)),
        };
        format!("{} throws {}\n{made}", colour(roll), roll.die)
    });
    assert!(profile.contains("omits_moves = true") && profile.contains("<capture>"), "{profile}");
}

#[test]
fn a_list_of_fields_before_a_bar() {
    let profile = profile_for(GERMAN, |roll| {
        let fields: Vec<String> = roll.board[roll.player].iter().map(i32::to_string).collect();
        format!("{} throws {}\npegs: {} | still playing", colour(roll), roll.die, fields.join(", "))
    });
    assert!(profile.contains("<position>"), "{profile}");
}

#[test]
fn opening_throws_that_end_in_a_line_with_the_highest() {
    let is_first = Cell::new(true);
    let profile = profile_for(GERMAN, |roll| {
        let opening = "Red throws 6\nBlue throws 6\nGreen throws 1\nYellow throws 2\nRed throws 5\nBlue throws 3\n\
                       Red throws 5 and begins\n";
        let made = moved(roll, |step| format!("peg {} goes from {} to {}", step.pawn + 1, step.from, step.to));
        let opening = when(is_first.replace(roll.winner.is_some()), opening);
        format!("{opening}{} throws {}\n{made}", colour(roll), roll.die)
    });
    assert!(profile.contains("play_start"), "{profile}");
}

#[test]
fn a_menu_with_small_letters() {
    let profile = profile_for(GERMAN, |roll| {
        let labels = || ["a", "b", "c", "d"].into_iter().zip(&roll.legal);
        let offers: String =
            labels().map(|(label, step)| format!("{label}) go {} -> {}\n", step.from, step.to)).collect();
        let chosen = labels().find(|(_, step)| Some(step.pawn) == roll.made.map(|made| made.pawn));
        let answer = chosen.map_or("stuck".to_owned(), |(label, _)| format!("Your pick: {label}"));
        format!("{} casts {}\n{offers}{answer}", colour(roll), roll.die)
    });
    assert!(profile.contains("<option>"), "{profile}");
}

#[test]
fn a_line_that_names_two_victims() {
    let sandbox = Sandbox::new();
    let rules = "ludo stack=free third-six=normal end=first";
    let games = sandbox.run(&["simulate", "--rules", rules, "--games", "4", "--seed", "3"]).stdout;
    let games = sandbox.run_with_input(&["convert", "-"], games).json();
    let line = |roll: &Value| {
        let made = &roll["move"];
        let hits = made["captured"].as_array().into_iter().flatten().map(|victim| format!(" Hit {}!", victim["seat"]));
        let made = when(!made.is_null(), format!(", from {} to {}.", made["from_step"], made["to_step"]));
        format!("{} throws {}{made}{}\n", roll["seat"], roll["roll"], hits.collect::<String>()).replace('"', "")
    };
    let game =
        |game: &Value| format!("New game\n{}", game["rolls"].as_array().unwrap().iter().map(line).collect::<String>());
    let log: String = games.as_array().unwrap().iter().map(game).collect();
    assert!(log.contains("! Hit"));
    let profile = sandbox.run_with_input(&["detect", "-"], log).exits(0).stdout;
    assert!(profile.contains("<victim>"), "{profile}");
}

#[test]
fn names_whose_order_changes_from_game_to_game() {
    let game = Cell::new(0);
    profile_for(GERMAN, |roll| {
        let names = [["Ola", "Jan", "Iza", "Adam"], ["Iza", "Jan", "Ola", "Adam"]][game.get()];
        game.set(game.get() + usize::from(roll.winner.is_some()));
        let made = moved(roll, |step| format!("peg {} goes from {} to {}", step.pawn + 1, step.from, step.to));
        format!("{} throws {}\n{made}", names[roll.player], roll.die)
    });
}

#[test]
fn a_program_that_does_not_log_some_moves_is_not_blamed_for_skipping_them() {
    let detect = |instead: &str| {
        let line = |(index, roll): (usize, &Roll)| {
            let made = match roll.made {
                Some(step) if step.from != YARD && index % 40 == 0 => instead.to_owned(),
                _ => moved(roll, |step| format!("pawn {} goes from {} to {}", step.pawn, step.from, step.to)),
            };
            format!("{} rolls {}\n{made}\n", colour(roll), roll.die)
        };
        let log: String = ENGLISH.play(1, None).iter().enumerate().map(line).collect();
        Sandbox::new().file("log", log).run(&["detect", "--rules", "end=first", "log"]).exits(1).stderr
    };
    assert!(detect("").contains("could not read this log: rolls were found, but not the moves"));
    assert!(detect("nothing to be done").contains("error[must-move]"));
}

#[test]
fn a_summary_of_the_captures_may_stand_before_the_game() {
    let sandbox = Sandbox::new();
    for seed in 1..=2 {
        let rolls = GERMAN.play(seed, None);
        let capture =
            |roll: &Roll| roll.victim.map(|(victim, _)| format!("{} captured {}\n", colour(roll), COLOURS[victim]));
        let line = |roll: &Roll| {
            let made = moved(roll, |step| format!("{} moved piece {}", colour(roll), step.pawn));
            format!("{} rolled {}\n{made}\n{}", colour(roll), roll.die, capture(roll).unwrap_or_default())
        };
        let log: String = rolls.iter().filter_map(capture).chain(rolls.iter().map(line)).collect();
        sandbox.write(&format!("{seed}.log"), log);
    }
    let profile = sandbox.run(&["detect", "."]).exits(0).stdout;
    assert!(profile.contains("set_up_moves = true") && profile.contains("(?<victim>"), "{profile}");
}
