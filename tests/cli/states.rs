//! JSON logs that have a whole state after each action, or a whole turn in each object, are read by `detect` alone.

use std::cell::{Cell, RefCell};

use serde_json::{Value, json};

use crate::console::{colour, profile_for, when};
use crate::harness::Sandbox;
use crate::toy::{COLOURS, ENGLISH, GERMAN, Roll, YARD};

/// The board before a roll's move.
fn board_before(roll: &Roll) -> Vec<Vec<i32>> {
    let mut board = roll.board.clone();
    if let Some(step) = roll.made {
        board[roll.player][step.pawn] = step.from;
    }
    if let Some((step, (other, pawn))) = roll.made.zip(roll.victim) {
        board[other][pawn] = (step.to + (roll.player as i32 + 4 - other as i32) * GERMAN.track / 4) % GERMAN.track;
    }
    board
}

/// A line for the roll, and one for its move. `state` is given the board, and whether the move is still to be made.
fn states(roll: &Roll, state: impl Fn(&[Vec<i32>], bool) -> Value) -> String {
    let after = roll.made.map(|_| format!("\n{}", state(&roll.board, false)));
    format!("{}{}", state(&board_before(roll), true), after.unwrap_or_default())
}

#[test]
fn players_who_roll_by_number_and_stand_by_colour() {
    let profile = profile_for(GERMAN, |roll| {
        states(roll, |board, is_open| {
            let pawns: Value =
                ["yellow", "red", "green", "blue"].iter().zip(board).map(|(name, own)| (*name, json!(own))).collect();
            json!({"seat": roll.player, "cube": is_open.then_some(roll.die), "men": pawns})
        })
    });
    assert!(profile.contains("[aliases]") && profile.contains("0 = \"yellow\""), "{profile}");
}

#[test]
fn a_die_that_shows_zero_between_rolls_beside_lists_among_other_keys() {
    let profile = profile_for(GERMAN, |roll| {
        states(roll, |board, is_open| {
            let seats: Value =
                (0..4).map(|seat| json!({"key": format!("k{seat}x"), "isBot": false, "men": board[seat]})).collect();
            json!({"seat": roll.player, "dice": if is_open { roll.die } else { 0 }, "seats": seats})
        })
    });
    assert!(profile.contains("zero_is_no_roll = true") && profile.contains("\"seats.men\""), "{profile}");
}

#[test]
fn a_die_that_throws_zero_is_a_bug() {
    let rolls = GERMAN.play(1, None);
    let line = |(index, roll): (usize, &Roll)| {
        let die = if index > 0 && roll.made.is_none() && roll.die == 1 { 0 } else { roll.die };
        let (from, to) = roll.made.map(|step| (step.from, step.to)).unzip();
        format!("{}\n", json!({"player": colour(roll), "dice": die, "from": from, "to": to}))
    };
    let log: String = rolls.iter().enumerate().map(line).collect();
    let run = Sandbox::new().file("log", log).run(&["detect", "log"]).exits(1);
    assert!(run.stdout.contains("bad-roll") && !run.stdout.contains("zero_is_no_roll"), "{run:?}");
}

#[test]
fn a_thrower_who_is_zero_is_no_idle_die() {
    let sandbox = Sandbox::new();
    let log = sandbox.run(&["simulate", "--players", "2", "--games", "1", "--seed", "1"]).stdout;
    let game = &sandbox.run_with_input(&["convert", "-"], log).json()[0];
    let line = |roll: &Value| {
        let throw = json!({"by": usize::from(roll["seat"] != "Red") * 2, "face": roll["roll"]});
        format!("{}\n", json!({"throw": throw, "from": roll["move"]["from"], "to": roll["move"]["to"]}))
    };
    let log: String = game["rolls"].as_array().unwrap().iter().map(line).collect();
    assert!(sandbox.run_with_input(&["detect", "-"], log).exits(0).stdout.contains("throw.by"));
}

#[test]
fn a_player_and_the_yard_may_both_be_zero() {
    profile_for(GERMAN, |roll| {
        states(roll, |board, is_open| {
            let from_one = |own: &Vec<i32>| own.iter().map(|step| step - YARD).collect::<Value>();
            let pawns: Value = board.iter().enumerate().map(|(seat, own)| (seat.to_string(), from_one(own))).collect();
            json!({"seat": roll.player, "cube": is_open.then_some(roll.die), "men": pawns})
        })
    });
}

#[test]
fn the_die_is_the_key_that_has_every_roll() {
    let profile = profile_for(ENGLISH, |roll| {
        let thrown = json!({"act": "throw", "by": COLOURS[roll.player], "value": roll.die});
        let made = roll.made.map(|step| json!({"act": "go", "by": colour(roll), "dice": roll.die, "at": step.to}));
        [thrown].into_iter().chain(made).map(|event| event.to_string()).collect::<Vec<_>>().join("\n")
    });
    assert!(profile.contains("\"value\""), "{profile}");
}

/// What `check` says of a turn of Red's, whose only pawn is two fields before the end of the home.
fn codes_for_last_turn(turn: Value) -> Vec<String> {
    let profile = "rules = 'madn pawns=1 track=24 goal=last home=6 end=first'\nseats = ['Red', 'Blue', 'Green', 'Yellow']\n[habits]\nlists_moves_by_turn = true";
    let first = json!({"player": "Red", "dice": [6, 6, 6, 6, 3], "pawn": [1, 1, 1, 1, 1]});
    let log = format!("{first}\n{}\n{turn}\n", json!({"player": "Green", "dice": [1], "pawn": []}));
    let sandbox = Sandbox::new().file("log", log).file("ours.toml", profile);
    let report = sandbox.run(&["check", "--format", "json", "--profile", "ours.toml", "log"]);
    report.findings().into_iter().map(|(_, code)| code).filter(|code| code != "unfinished-game").collect()
}

#[test]
fn a_die_without_a_legal_move_leaves_its_turns_move_to_the_next() {
    let codes = |dice: Value, pawns: Value| codes_for_last_turn(json!({"player": "Red", "dice": dice, "pawn": pawns}));
    assert_eq!(codes(json!([6, 6, 2]), json!([1])), [""; 0]);
    assert_eq!(codes(json!([6, 3]), json!([1])), ["overshoot"]);
    assert_eq!(codes(json!([6, 1]), json!([1, 1]))[0], "overshoot");
    assert_eq!(codes(json!([6, 1]), json!([])), ["must-move"]);
}

#[test]
fn a_player_who_plays_on_alone_cannot_leave_a_move_to_the_next_turn() {
    let profile = "rules = 'madn pawns=1 track=24 goal=last home=6'\n[habits]\nlists_moves_by_turn = true";
    let turns = [
        json!({"player": "Green", "dice": [6, 6, 6, 6, 5], "pawn": [1, 1, 1, 1, 1]}),
        json!({"player": "Red", "dice": [3], "pawn": [1]}),
        json!({"player": "Red", "dice": [2], "pawn": []}),
    ];
    let log = turns.map(|turn| format!("{turn}\n")).concat();
    let sandbox = Sandbox::new().file("log", log).file("ours.toml", profile);
    let report = sandbox.run(&["check", "--format", "json", "--profile", "ours.toml", "log"]).exits(1);
    assert_eq!(report.findings()[0], (2, "needs-six".to_owned()));
}

#[test]
fn a_log_of_pawns_with_a_skipped_move_gets_its_rules() {
    let rolls = GERMAN.play(1, None);
    let line = |roll: &Roll, die: i32, pawn: Option<usize>| {
        format!("{}\n", json!({"player": colour(roll), "dice": die, "pawn": pawn}))
    };
    let mut lines: Vec<String> =
        rolls.iter().map(|roll| line(roll, roll.die, roll.made.map(|step| step.pawn))).collect();
    // Early in the game, a six is thrown and not played.
    lines.insert(30, line(&rolls[30], 6, None));
    let log = lines.concat();
    let run = Sandbox::new().file("log", log).run(&["detect", "log"]).exits(1);
    assert!(run.stdout.contains("error[must-move]") && !run.stdout.contains("not complete"), "{run:?}");
}

#[test]
fn players_with_the_ids_of_users() {
    let profile = profile_for(GERMAN, |roll| {
        let (from, to) = roll.made.map(|step| (step.from, step.to)).unzip();
        let user = [7731, 204, 9150, 618][roll.player];
        json!({"user": user, "dice": roll.die, "from": from, "to": to}).to_string()
    });
    assert!(profile.contains("7731"), "{profile}");
}

#[test]
fn seats_may_count_from_any_number() {
    let sandbox = Sandbox::new().file("ours.toml", "first_seat = 101\n");
    let log = "{\"player\": 103, \"roll\": 6, \"to\": 21}\n{\"player\": 103, \"roll\": 1, \"to\": 22}\n\
               {\"player\": 101, \"roll\": 2}\n";
    let game = &sandbox.run_with_input(&["convert", "--profile", "ours.toml", "-"], log).exits(0).json()[0];
    assert_eq!(game["rolls"][0]["seat"], "Green");
}

#[test]
fn the_yard_and_the_goal_as_objects_with_one_word() {
    let field = |step: i32| match step {
        YARD => json!({"location": "yard"}),
        step if step == ENGLISH.goal => json!({"location": "finished"}),
        step => json!({"location": "track", "index": step}),
    };
    let profile = profile_for(ENGLISH, |roll| {
        let (from, to) = roll.made.map(|step| (field(step.from), field(step.to))).unzip();
        json!({"player": colour(roll), "dice": roll.die, "from": from, "to": to}).to_string()
    });
    assert!(profile.contains("\"finished\""), "{profile}");
}

#[test]
fn a_profile_may_name_an_object_with_one_word_by_its_key() {
    let sandbox = Sandbox::new().file("ours.toml", "[fields]\nyard = [\"location\"]\n");
    let log = r#"{"player": "Red", "roll": 6, "from": {"location": "base"}, "to": 1}"#;
    let game = &sandbox.run_with_input(&["convert", "--profile", "ours.toml", "-"], log).exits(0).json()[0];
    assert_eq!(game["rolls"][0]["move"]["from"], "yard");
}

#[test]
fn a_tag_under_any_key_after_its_number() {
    let log = r#"{"player": "Red", "roll": 6, "to": {"index": 1, "location": "track"}}"#;
    let game = &Sandbox::new().run_with_input(&["convert", "-"], log).exits(0).json()[0];
    assert_eq!(game["rolls"][0]["move"]["to_step"], 1);
}

#[test]
fn a_winner_and_victims_by_the_names_in_a_list_of_players() {
    let profile = profile_for(GERMAN, |roll| {
        let players: Value =
            (0..4).map(|seat| json!({"name": format!("Player {}", seat + 1), "tint": COLOURS[3 - seat]})).collect();
        let (from, to) = roll.made.map(|step| (step.from, step.to)).unzip();
        let winner = roll.winner.map(|seat| format!("Player {}", seat + 1));
        let victim = roll.victim.map(|(seat, _)| COLOURS[3 - seat]);
        json!({"turn": roll.player, "dice": roll.die, "from": from, "to": to, "winner": winner, "victim": victim, "players": players})
            .to_string()
    });
    assert!(profile.contains("victims, players and results") && profile.contains("\"Player 1\" = \"0\""), "{profile}");
}

#[test]
fn a_die_in_the_first_state_that_nobody_threw() {
    let is_first = Cell::new(true);
    let profile = profile_for(GERMAN, |roll| {
        let start = json!({"action": "start", "dice": 1, "turn": 0, "pawns": board_before(roll)});
        let next = (roll.player + usize::from(roll.die != 6)) % 4;
        let state = json!({"action": "throw", "dice": roll.die, "turn": next, "pawns": roll.board});
        format!("{}{state}", when(is_first.replace(roll.winner.is_some()), format!("{start}\n")))
    });
    assert!(profile.contains("play_start"), "{profile}");
}

#[test]
fn the_last_die_of_each_listed_player_is_no_roll() {
    let last = Cell::new([1; 4]);
    profile_for(GERMAN, |roll| {
        let mut dice = last.get();
        dice[roll.player] = roll.die;
        last.set(dice);
        let players: Value = (0..4)
            .map(|seat| json!({"color": COLOURS[seat], "lastRoll": dice[seat], "men": roll.board[seat]}))
            .collect();
        json!({"players": players, "current": roll.player, "diceValue": roll.die}).to_string()
    });
}

#[test]
fn an_object_without_a_player_or_a_pawn_names_no_victim() {
    let profile = profile_for(GERMAN, |roll| {
        let kind = if roll.victim.is_some() { "hit" } else { ["stay", "walk"][usize::from(roll.made.is_some())] };
        let (from, to) = roll.made.map(|step| (step.from, step.to)).unzip();
        json!({"type": kind, "player": colour(roll), "die": {"value": roll.die}, "from": from, "to": to}).to_string()
    });
    assert!(profile.contains("moves and captures") && !profile.contains("victim_pawn"), "{profile}");
}

#[test]
fn third_sixes_that_are_not_logged() {
    let line = |roll: &Roll| {
        let (from, to) = roll.made.map(|step| (step.from, step.to)).unzip();
        format!("{}\n", json!({"player": colour(roll), "dice": roll.die, "from": from, "to": to}))
    };
    let (sandbox, games) = (Sandbox::new(), [1, 2, 3].map(|seed| ENGLISH.play(seed, None)));
    for (game, name) in games.iter().zip(["1.jsonl", "2.jsonl", "3.jsonl"]) {
        sandbox.write(name, game.iter().filter(|roll| roll.sixes < 3).map(line).collect::<String>());
    }
    let profile = sandbox.run(&["detect", "."]).exits(0).stdout;
    assert!(profile.contains("omits_lost_sixes = true"), "{profile}");
    sandbox.write("ours.toml", &profile);
    let read = sandbox.run(&["convert", "--to", "jsonl", "--profile", "ours.toml", "."]).exits(0).json_lines();
    assert!(read.iter().map(|game| game["rolls"].as_array().unwrap().len()).eq(games.iter().map(Vec::len)));

    // A third six under the next player's name is logged, and wrongly.
    let misnamed = |roll: &Roll| match roll.sixes {
        3 => format!("{}\n", json!({"player": COLOURS[(roll.player + 1) % 4], "dice": 6})),
        _ => line(roll),
    };
    let log: String = games.iter().flatten().map(misnamed).collect();
    assert!(!sandbox.run_with_input(&["detect", "-"], log).exits(1).stdout.contains("omits_lost_sixes"));

    // Any other roll that is left out stays an error.
    let rolls = games[0].iter().enumerate().filter(|&(index, roll)| index != 1 && roll.sixes < 3);
    sandbox.write("1.jsonl", rolls.map(|(_, roll)| line(roll)).collect::<String>());
    sandbox.run(&["check", "--profile", "ours.toml", "."]).exits(1);
}

#[test]
fn one_list_of_all_pawns_that_say_whose_they_are() {
    let profile = profile_for(GERMAN, |roll| {
        states(roll, |board, is_open| {
            let pawn = |(seat, index): (usize, usize)| {
                let state = if board[seat][index] == YARD { "base" } else { "active" };
                json!({"color": COLOURS[seat], "index": index, "state": state, "position": board[seat][index]})
            };
            let pawns = [2, 0, 3, 1].into_iter().flat_map(|seat| (0..4).map(move |index| (seat, index))).map(pawn);
            json!({"turn": colour(roll), "cube": is_open.then_some(roll.die), "men": pawns.collect::<Value>()})
        })
    });
    assert!(profile.contains("position = \"men\""), "{profile}");
}

#[test]
fn a_pawn_in_the_yard_may_have_the_word_of_the_track() {
    profile_for(GERMAN, |roll| {
        states(roll, |board, is_open| {
            let pawns = |own: &Vec<i32>| own.iter().map(|step| json!({"rel": step})).collect::<Value>();
            let men: Value = COLOURS.iter().zip(board).map(|(name, own)| (*name, pawns(own))).collect();
            json!({"turn": colour(roll), "cube": is_open.then_some(roll.die), "men": men})
        })
    });
}

/// The dice that are read from states which keep their die, and name the player who is next.
fn dice_in_states(states: &[(&str, u8, [i32; 2])]) -> Vec<u64> {
    let profile = "rules = 'ludo pawns=1'\nseats = ['Red', 'Blue', 'Green', 'Yellow']\n\
        [fields]\nnumbering = 'steps'\nstart = 0\n[columns]\nposition = 'men'\n[habits]\nomits_moves = true\n\
        moves_repeat_rolls = true\nnames_next_turn = true\nzero_is_no_roll = true";
    let line = |(next, die, [red, green]): &(&str, u8, [i32; 2])| {
        format!("{}\n", json!({"player": next, "dice": die, "men": {"Red": [red], "Green": [green]}}))
    };
    let sandbox = Sandbox::new().file("log", states.iter().map(line).collect::<String>()).file("ours.toml", profile);
    let game = &sandbox.run(&["convert", "--to", "jsonl", "--profile", "ours.toml", "log"]).exits(0).json_lines()[0];
    game["rolls"].as_array().unwrap().iter().map(|roll| roll["roll"].as_u64().unwrap()).collect()
}

#[test]
fn a_move_with_the_die_of_a_pass_before_it_is_a_new_roll() {
    let states = [("Red", 0, [-1, -1]), ("Red", 6, [0, -1]), ("Green", 1, [1, -1]), ("Red", 2, [1, -1])];
    assert_eq!(dice_in_states(&[&states[..], &[("Green", 2, [3, -1])]].concat()), [6, 1, 2, 2]);
}

#[test]
fn a_first_state_may_have_the_die_of_the_move_after_it() {
    let states = [("Red", 6, [-1, -1]), ("Red", 6, [0, -1]), ("Green", 1, [1, -1]), ("Red", 2, [1, -1])];
    assert_eq!(dice_in_states(&states), [6, 1, 2]);
}

#[test]
fn the_moves_of_some_players_stand_inside_another_object() {
    let profile = profile_for(GERMAN, |roll| {
        let thrown = json!({"type": "throw", "color": colour(roll), "dice": roll.die});
        let made = roll.made.map(|step| match json!({"man": step.pawn, "was": step.from, "now": step.to}) {
            own if roll.player == 0 => json!({"type": "walk", "color": colour(roll), "mine": own}),
            bots => json!({"type": "bot", "color": colour(roll), "result": bots}),
        });
        let flags: Value = (0..4).map(|seat| (COLOURS[seat], json!({"hasWon": roll.winner == Some(seat)}))).collect();
        let state = json!({"type": "state", "seats": flags});
        [thrown].into_iter().chain(made).chain([state]).map(|event| event.to_string()).collect::<Vec<_>>().join("\n")
    });
    assert!(profile.contains(r#"pawn = ["result.man", "mine.man"]"#), "{profile}");
    assert!(!profile.contains("winner ="), "{profile}");
}

#[test]
fn a_move_with_the_die_of_another_players_pass_is_a_new_roll() {
    let profile = "rules = 'ludo pawns=1'\n[fields]\nnumbering = 'steps'\nstart = 0\n[columns]\nposition = 'men'\n\
        [habits]\nomits_moves = true\nmoves_repeat_rolls = true";
    let line = |(player, die, red): (&str, u8, i32)| {
        format!("{}\n", json!({"player": player, "dice": die, "men": {"Red": [red], "Green": [-1]}}))
    };
    let log = [("Red", 6, 0), ("Red", 1, 1), ("Green", 3, 1), ("Red", 3, 4)].map(line).concat();
    let sandbox = Sandbox::new().file("log", log).file("ours.toml", profile);
    assert!(sandbox.run(&["check", "--profile", "ours.toml", "log"]).exits(0).stdout.contains("(4 rolls)"));
}

#[test]
fn a_queue_of_dice_that_is_empty_between_rolls() {
    let sandbox = Sandbox::new();
    for seed in 1..=3 {
        let rolls = GERMAN.play(seed, None);
        let state = |player: usize, dice: &[i32], board: &[Vec<i32>]| {
            let phase = if dice.is_empty() { "rolling" } else { "moving" };
            format!("{}\n", json!({"turn": COLOURS[player], "diceQueue": dice, "phase": phase, "men": board}))
        };
        let mut log = state(rolls[0].player, &[], &board_before(&rolls[0]));
        for (index, roll) in rolls.iter().enumerate() {
            log += &state(roll.player, &[roll.die], &board_before(roll));
            log += &state(rolls.get(index + 1).unwrap_or(roll).player, &[], &roll.board);
        }
        sandbox.write(&format!("{seed}.jsonl"), log);
    }
    assert!(sandbox.run(&["detect", "."]).exits(0).stdout.contains("3 of 3 games fit"));
}

#[test]
fn the_player_is_the_name_and_not_the_object_around_it() {
    let profile = profile_for(GERMAN, |roll| {
        let turn = when(roll.begins_turn, format!("{}\n", json!(["turn", {"room": "a", "who": colour(roll)}])));
        let made = roll.made.map(|step| format!("\n{}", json!(["go", {"room": "a", "man": step.pawn}])));
        format!("{turn}{}{}", json!(["thrown", {"room": "a", "result": roll.die}]), made.unwrap_or_default())
    });
    assert!(profile.contains("player = \"1.who\""), "{profile}");
}

#[test]
fn pawn_numbers_that_run_on_begin_with_another_player_in_each_game() {
    let game = Cell::new(0);
    let profile = profile_for(GERMAN, |roll| {
        let pawn = roll.made.map(|step| format!("p_{}", (roll.player + game.get()) % 4 * 4 + step.pawn));
        game.set(game.get() + usize::from(roll.winner.is_some()));
        json!({"player": colour(roll), "dice": roll.die, "pawn": pawn}).to_string()
    });
    assert!(profile.contains("first_pawn = 0") && profile.contains("pawn_ids = \"all\""), "{profile}");
}

#[test]
fn a_history_in_each_state_has_neither_the_die_nor_the_captures() {
    let history = RefCell::new(Vec::new());
    let profile = profile_for(GERMAN, |roll| {
        let mut history = history.borrow_mut();
        history.extend(roll.made.map(|_| json!({"cube": roll.die, "captured": roll.victim.is_some()})));
        let past = history[history.len().saturating_sub(12)..].to_vec();
        let state = json!({"seat": roll.player, "cube": roll.die, "men": roll.board, "past": past});
        if roll.winner.is_some() {
            history.clear();
        }
        state.to_string()
    });
    assert!(profile.contains("roll = \"cube\"") && !profile.contains("\"past."), "{profile}");
}

#[test]
fn a_pawns_object_may_have_a_word_for_its_field() {
    let profile = profile_for(GERMAN, |roll| {
        let pawn = |(id, &step): (usize, &i32)| json!({"id": id, "position": if step == YARD { json!("stable") } else { json!(step) }, "finished": false});
        let pawns = |own: &Vec<i32>| own.iter().enumerate().map(pawn).collect::<Value>();
        let men: Value = COLOURS.iter().zip(&roll.board).map(|(name, own)| (*name, pawns(own))).collect();
        json!({"turn": colour(roll), "cube": roll.die, "men": men}).to_string()
    });
    assert!(profile.contains("yard = [\"stable\"]"), "{profile}");
}

#[test]
fn a_number_that_stays_is_the_player_and_not_an_id_that_is_new_in_each_game() {
    let game = Cell::new(0);
    let profile = profile_for(GERMAN, |roll| {
        let id = |player: usize| format!("u{}x{player}", game.get());
        let victim = roll.victim.map(|(player, _)| json!({"playerId": id(player), "colourId": player + 1}));
        let (from, to) = roll.made.map(|step| (step.from, step.to)).unzip();
        let event = json!({"playerId": id(roll.player), "colourId": roll.player + 1, "dice": roll.die,
            "from": from, "to": to, "sentHome": victim});
        game.set(game.get() + usize::from(roll.winner.is_some()));
        event.to_string()
    });
    assert!(profile.contains("player = \"colourId\""), "{profile}");
}
