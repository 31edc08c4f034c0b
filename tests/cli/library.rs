//! The public library, as an engine author uses it.

use chinczyk::{Code, Die, Field, Game, GameError, Pawn, Rules, Seat, Status, check};

fn die(pips: u8) -> Die {
    Die::new(pips).unwrap()
}

#[test]
fn a_game_that_is_played_is_a_valid_record() {
    let rules: Rules = "ludo-stars".parse().unwrap();
    let mut game = Game::new(&rules, [Seat::GREEN, Seat::RED]).unwrap();
    let mut record = String::from("[Red \"A\"]\n[Green \"B\"]\n");
    for pips in [6, 1, 5, 2, 6, 3, 4].into_iter().cycle().take(5000) {
        let Some(seat) = game.due() else { break };
        let chosen = game.legal_moves(die(pips)).pop();
        game.play(die(pips), chosen).unwrap();
        record += &format!("{}: {pips}:{}\n", seat.default_label(), chosen.map_or("-".into(), |made| made.to_string()));
    }
    let verdict = chinczyk::check_with(&record, &rules).next().unwrap();
    assert!(verdict.diagnostics().is_empty(), "{:?}", verdict.diagnostics());
    assert_eq!((verdict.status(), verdict.ranking()), (Status::Complete, game.ranking()));
    assert!(verdict.game().unwrap().pawns(Seat::RED).all(|field| field == Field::Home(6)));
}

#[test]
fn an_illegal_play_is_refused_and_changes_nothing() {
    let mut game = check("[Position \"Red 1 9, Blue 20\"]").next().unwrap().game().unwrap();
    let with_three = game.legal_moves(die(3)).pop();
    assert_eq!(game.play(die(2), with_three), Err(GameError::Illegal(Code::WrongDistance)));
    assert_eq!(game.play(die(2), None), Err(GameError::Illegal(Code::MustMove)));
    assert_eq!(game.play_pawn(die(2), Pawn::new(2)), Err(GameError::Illegal(Code::MustClearStart)));
    assert_eq!(game.play(die(3), with_three), Ok(()));
    assert_eq!(game.play(die(3), with_three), Err(GameError::Illegal(Code::WrongTurn)));
}

#[test]
fn a_game_needs_two_different_seats_of_its_board() {
    for players in [&[Seat::RED][..], &[Seat::RED, Seat::RED], &[Seat::RED, Seat::BLUE, Seat::new(4).unwrap()]] {
        assert_eq!(Game::new(&Rules::default(), players.iter().copied()).unwrap_err(), GameError::Players);
    }
}

#[test]
fn a_verdict_names_seats_and_places_as_the_record_does() {
    let text = "\n[Seats \"Green Red Blue Yellow\"]\n[Green \"Ola\"]\nOla: 6:yard-2\nResult: *\nThe end";
    let verdicts: Vec<_> = check(text).collect();
    assert_eq!(verdicts.iter().map(|verdict| verdict.line()).collect::<Vec<_>>(), [Some(2), None]);
    assert_eq!((verdicts[0].label(Seat::RED), verdicts[0].name(Seat::RED)), (Some("Green"), Some("Ola")));
    let error = &verdicts[0].diagnostics()[0];
    assert_eq!([error.line(), error.column(), error.end_line(), error.end_column()], [4, 6, 4, 14]);
    assert_eq!(error.legal_moves().collect::<Vec<_>>(), ["yard-1"]);
}

#[test]
fn text_without_a_game_is_invalid() {
    for text in ["", "# nothing", "A title"] {
        assert_eq!(check(text).map(|verdict| verdict.is_valid()).collect::<Vec<_>>(), [false]);
    }
}
