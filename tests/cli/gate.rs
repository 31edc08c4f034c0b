//! The manual's CI gate on two engines: clean games pass it, and each planted bug fails it where it strikes.

use std::ops::RangeInclusive;

use crate::harness::{Run, Sandbox};
use crate::toy::{BUGS, Bug, COLOURS, ENGLISH, Engine, GERMAN, Roll, YARD};

struct Logger {
    engine: Engine,
    header: &'static str,
    /// The lines of a roll, given its game's number and whether it is that game's first.
    lines: fn(u64, bool, &Roll) -> String,
}

const CSV: Logger = Logger {
    engine: GERMAN,
    header: "game,players,player,die,legal,pawn,from,to,victim,board,winner\n",
    lines: |game, _, roll| {
        let field = |player: usize, step: i32| match GERMAN.field(player, step) {
            Some(field) => field.to_string(),
            None if step == YARD => "B".to_owned(),
            None => format!("H{}", step - GERMAN.home),
        };
        let legal: Vec<String> = roll.legal.iter().map(|step| step.pawn.to_string()).collect();
        let made = roll.made.map_or(",,".to_owned(), |step| {
            format!("{},{},{}", step.pawn, field(roll.player, step.from), field(roll.player, step.to))
        });
        let pawns = |(player, steps): (usize, &Vec<i32>)| {
            format!(
                "{}: {}",
                COLOURS[player],
                steps.iter().map(|&step| field(player, step)).collect::<Vec<_>>().join(" ")
            )
        };
        let board = roll.board.iter().enumerate().map(pawns).collect::<Vec<_>>().join("; ");
        let name = |player: Option<usize>| player.map_or("", |player| COLOURS[player]);
        let (victim, winner) = (name(roll.victim.map(|victim| victim.0)), name(roll.winner));
        let (players, player) = (COLOURS.join(" "), COLOURS[roll.player]);
        format!("{game},{players},{player},{},{},{made},{victim},{board},{winner}\n", roll.die, legal.join(" "))
    },
};

const TEXT: Logger = Logger {
    engine: ENGLISH,
    header: "",
    lines: |game, is_first, roll| {
        let player = COLOURS[roll.player];
        let mut lines =
            Vec::from_iter(is_first.then(|| format!("=== Match {game} ===\nPlayers: {}", COLOURS.join(", "))));
        lines.push(format!("{player} throws {}", roll.die));
        lines.push(format!("  may move: {:?}", roll.legal.iter().map(|step| step.pawn + 1).collect::<Vec<_>>()));
        lines.extend(
            roll.made.map(|step| format!("  counter {} goes from {} to {}", step.pawn + 1, step.from, step.to)),
        );
        lines
            .extend(roll.victim.map(|(other, pawn)| format!("  and captures {} counter {}", COLOURS[other], pawn + 1)));
        lines.extend(roll.board.iter().zip(COLOURS).map(|(steps, colour)| format!("    {colour} is at {steps:?}")));
        lines.extend(roll.winner.map(|winner| format!("{} wins the match", COLOURS[winner])));
        lines.join("\n") + "\n"
    },
};

impl Logger {
    /// The log of some games, and the lines of its first wrong roll.
    fn log(&self, games: impl Iterator<Item = Vec<Roll>>) -> (String, Option<RangeInclusive<u64>>) {
        let (mut log, mut wrong) = (self.header.to_owned(), None);
        for (game, rolls) in (1..).zip(games) {
            for (index, roll) in rolls.iter().enumerate() {
                let first = (roll.is_wrong && wrong.is_none()).then(|| log.lines().count() as u64 + 1);
                log += &(self.lines)(game, index == 0, roll);
                wrong = wrong.or(first.map(|first| first..=log.lines().count() as u64));
            }
        }
        (log, wrong)
    }

    /// `CHINCZYK_CLEAN_GAMES=1000` makes the large run.
    fn assert_gate_holds(&self) {
        let clean = |seeds: std::ops::Range<u64>| self.log(seeds.map(|seed| self.engine.play(seed, None))).0;
        let sandbox = Sandbox::new().file("log", clean(0..12));
        let profile = sandbox.run(&["detect", "log"]).exits(0).stdout;
        sandbox.write("ours.toml", &profile);
        let gate = |log: &str| -> Run {
            sandbox.write("log", log);
            sandbox.run(&["check", "--format", "json", "--deny", "warnings", "--profile", "ours.toml", "log"])
        };
        let games = std::env::var("CHINCZYK_CLEAN_GAMES").map_or(30, |games| games.parse().unwrap());
        assert_eq!(gate(&clean(100..100 + games)).exits(0).json()["summary"]["valid"], games, "{profile}");
        for (seed, bug) in (5000..).zip(BUGS) {
            let (log, wrong) = self.log([self.engine.play(seed, Some(bug))].into_iter());
            let (run, wrong) = (gate(&log), wrong.unwrap());
            let first = run.findings().first().cloned();
            assert!(
                run.code == 1 && first.as_ref().is_some_and(|(line, _)| wrong.contains(line)),
                "{bug:?} in {wrong:?}: {first:?}\n{profile}"
            );
        }
    }
}

#[test]
fn the_gate_holds_on_an_engine_that_logs_csv() {
    CSV.assert_gate_holds();
}

#[test]
fn the_gate_holds_on_an_engine_that_logs_text() {
    TEXT.assert_gate_holds();
}

#[test]
fn one_reworded_phrase_in_one_game_fails_the_gate() {
    let log = TEXT.log((0..3).map(|seed| ENGLISH.play(seed, None))).0;
    let sandbox = Sandbox::new().file("log", &log);
    sandbox.write("ours.toml", sandbox.run(&["detect", "log"]).exits(0).stdout);
    let (before, last) = log.split_at(log.find("=== Match 3").unwrap());
    for phrase in ["Match", "Players", "throws", "may move", "goes from", "captures", "is at", "wins"] {
        assert!(last.contains(phrase));
        sandbox.write("log", before.to_owned() + &last.replace(phrase, "changed"));
        let gate = sandbox.run(&["check", "--deny", "warnings", "--profile", "ours.toml", "log"]);
        assert_eq!(gate.code, 1, "{phrase}: {}", sandbox.read("ours.toml"));
    }
}

#[test]
fn detect_reads_no_bug_away() {
    for (seed, bug) in (6000..).zip([Bug::Overshoots, Bug::NeverHasATurn, Bug::WrongBoard, Bug::WrongLegalMoves]) {
        let games = (0..3).map(|game| ENGLISH.play(seed + 100 * game, Some(bug).filter(|_| game == 2)));
        let run =
            Sandbox::new().file("log", TEXT.log(games).0).run(&["detect", "--rules", "ludo stack=no end=first", "log"]);
        assert_eq!(run.code, 1, "{bug:?}: {run:?}");
    }
}
