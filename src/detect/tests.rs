//! Each stage of `detect` on an invented game.

use super::numbering::Steps;
use super::observed::Observed;
use super::reading::{Boundary, Reading};
use super::roles::{self, Rolls};
use super::seats::Seats;
use super::table::Table;
use super::tokens::{self, Token};
use super::{Sample, console, structured};
use crate::games::ReadingOptions;
use crate::logs::{Group, LoggedName, Numbering, Part, Profile};
use crate::{Die, Game, Move, Rules, Seat, Status};

/// A log of two games of `madn` between Red and Green, with `line` for each roll.
fn sample(line: impl Fn(usize, Seat, u8, Option<Move>) -> String) -> Sample {
    let (rules, mut text, mut seed) = ("madn begin=yard end=first".parse::<Rules>().unwrap(), String::new(), 7_u32);
    for number in 1..=2 {
        let mut game = Game::new(&rules, rules.seats().step_by(2)).unwrap();
        while let Some(seat) = game.due().filter(|_| game.status() != Status::Complete) {
            seed = seed.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
            let die = Die::new((seed >> 16) as u8 % 6 + 1).unwrap();
            let pawn = game.legal_moves(die).last().map(Move::pawn);
            text += &(line(number, seat, die.pips(), game.play_pawn(die, pawn).unwrap()) + "\n");
        }
    }
    let mut sample = Sample::new(None);
    sample.add("log".to_owned(), &text, true, &ReadingOptions::default());
    sample
}

fn events() -> Sample {
    sample(|game, seat, die, made| {
        let fields = made.map_or(String::new(), |made| format!(r#","a":"{}","b":"{}""#, made.from(), made.to()));
        format!(r#"{{"seed":{},"g":{game},"p":{},"d":{die}{fields}}}"#, 90 + 7 * game, seat.index())
    })
}

fn found<'a>(table: &Table<'a>) -> (Reading<'a>, Rolls) {
    let roles::FoundRolls { reading: base, rolls, .. } = roles::find_rolls(table).ok().unwrap().remove(0);
    (roles::moves::readings(table, &base, &rolls).remove(0), rolls)
}

fn name_of(reading: &Reading<'_>, group: impl Into<Group>) -> String {
    reading.columns(group).next().unwrap().name.clone()
}

#[test]
fn a_line_is_words_and_slots() {
    let tokens = |line| tokens::tokenize(line).map(|(_, token)| token).collect::<Vec<_>>();
    assert_eq!(tokens("Rolled number: -5"), [Token::Word(""), Token::Word(""), Token::Value]);
    assert_eq!(tokens("at [0 0 3 8] ⚂ H2"), [Token::Word(""), Token::List, Token::Value, Token::Value]);
}

#[test]
fn roles_go_by_values_and_a_seed_is_no_game() {
    let sample = events();
    let table = structured::tables(&sample, &Profile::default()).remove(0);
    let (reading, rolls) = found(&table);
    let names = [Part::Game, Part::Player, Part::Roll, Part::From, Part::To].map(|part| name_of(&reading, part));
    assert_eq!(names, ["g", "p", "d", "a", "b"]);
    assert_eq!((rolls.all.len(), rolls.all.last().unwrap().game), (table.rows.len(), 1));
}

#[test]
fn the_moves_show_the_numbering_and_the_seats() {
    let sample = events();
    let table = structured::tables(&sample, &Profile::default()).remove(0);
    let observed = Observed::of(&table, &found(&table).0);
    let steps = Steps::infer(&observed);
    assert_eq!((steps.numbering, steps.counted, steps.last_step), (Numbering::Board, 40, 44));
    assert_eq!(steps.yard, [LoggedName::new("yard")]);
    let seats = &Seats::all(&observed, &steps)[0];
    assert_eq!(seats.players.iter().map(Option::is_some).collect::<Vec<_>>(), [true, false, true, false]);
}

#[test]
fn console_lines_become_columns_and_then_patterns() {
    let last = std::cell::Cell::new(0);
    let sample = sample(|game, seat, die, made| {
        let banner = if last.replace(game) == game { "" } else { "A new match\n" };
        let pawn = made.map_or("stuck".to_owned(), |made| format!("moves chip {}", made.pawn().number()));
        format!("{banner}Now {}\nRolled number: {die}\n{pawn}", ["Ala", "", "Ola"][seat.index()])
    });
    let table = console::table(&sample, &Profile::default());
    let (reading, _) = found(&table);
    assert_eq!([Part::Player, Part::Roll, Part::Pawn].map(|part| name_of(&reading, part)), ["Now", "number", "chip"]);
    assert_eq!(reading.boundary, Boundary::Starts(0));
    let mut profile = Profile::default();
    console::write_reading(&table, &reading, &mut profile);
    assert!(profile.patterns.events.iter().any(|pattern| pattern.as_str() == r"Rolled number: (?<roll>\d+)"));
}
