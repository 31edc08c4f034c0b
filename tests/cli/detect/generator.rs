//! Invents a program: its rules, its way of logging, and some legal games. A seed always gives the same one.

use chacha20::ChaCha8Rng;
use chacha20::rand_core::{Rng, SeedableRng};
use chinczyk::{Die, Field, Game, Move, Rules, Seat, Status};
use serde_json::{Value, json};

struct Chance(ChaCha8Rng);

impl Chance {
    fn below(&mut self, count: usize) -> usize {
        self.0.next_u32() as usize % count
    }

    fn one_in(&mut self, count: usize) -> bool {
        self.below(count) == 0
    }

    fn pick<T: Clone>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())].clone()
    }

    fn word(&mut self, words: &'static str) -> &'static str {
        self.pick(&words.split(' ').collect::<Vec<_>>())
    }
}

const SETTINGS: &str = "lap=full lap=short home=5 home=6 pawns=2 pawns=3 goal=fill goal=last begin=yard begin=one-out \
    tries=once tries=track-empty tries=stuck tries=all-in-yard tries=first-entry enter-on=one-or-six enter-on=any \
    enter=may enter=must clear-start=always clear-start=no capture=must six-again=if-moved six-again=if-entered \
    six-again=never third-six=normal third-six=forfeit third-six=ends-turn capture-again=yes goal-again=yes \
    safe=own-start safe=starts safe=stars safe=none stack=no stack=free stack=pair stack=block stack=barrier \
    home-jump=no overshoot=bounce end=first end=all";

const BOARDS: [&str; 8] = [
    "seats=6 track=48",
    "seats=6 track=72",
    "seats=3 track=36",
    "seats=2 track=30",
    "seats=5 track=50",
    "track=48",
    "track=56",
    "track=68",
];

fn random_rules(chance: &mut Chance) -> Rules {
    loop {
        let mut text = chance.word("aniol-i-diabel madn openspiel ludo ludo-stars").to_owned();
        if chance.one_in(4) {
            text = format!("{text} {}", chance.pick(&BOARDS));
        }
        for _ in 0..chance.below(5) {
            text = format!("{text} {}", chance.word(SETTINGS));
        }
        if let Ok(rules) = text.parse() {
            return rules;
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Shape {
    CsvRows,
    CsvEvents,
    JsonRows,
    JsonEvents,
    NestedGames,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Home {
    /// `h1`, or with steps the numbers after the lap.
    Usual,
    Words(&'static str, i64),
    From(i64),
    /// Each seat has ten numbers of its own.
    OwnFrom(i64),
    EndsInGoal,
}

/// How the invented program writes its log.
#[derive(Debug)]
pub struct Program {
    shape: Shape,
    has_pawn: bool,
    has_from: bool,
    has_to: bool,
    has_capture: bool,
    counts_steps: bool,
    start: i64,
    yard: Value,
    home: Home,
    players: Vec<Value>,
    first_pawn: i64,
    numbers_all_pawns: bool,
    /// For the game, the player, the roll, the pawn, the two fields and the capture.
    keys: [&'static str; 7],
    repeats_the_roll: bool,
    logs_victims: bool,
    track: i64,
    lap: i64,
    last_home: u8,
    pawns: i64,
}

pub struct Log {
    pub rules: Rules,
    pub program: Program,
    pub text: String,
    /// The rolls and the moves of each game.
    pub games: Vec<(usize, usize)>,
}

type Row = Vec<(&'static str, Value)>;

/// `settings` gives the value of a setting under some rules, which the library keeps to itself.
pub fn invent(seed: u64, games: usize, settings: impl Fn(&Rules) -> Value) -> Log {
    let chance = &mut Chance(ChaCha8Rng::seed_from_u64(seed));
    let rules = random_rules(chance);
    let program = Program::new(&rules, &settings(&rules), chance);
    let (mut seats, varies) = (random_seats(&rules, chance), chance.one_in(4));
    let mut counts = Vec::new();
    let mut all_rows = Vec::new();
    for number in 0..games {
        let rolls = play(&rules, &seats, chance);
        counts.push((rolls.len(), rolls.iter().filter(|(_, _, made)| made.is_some()).count()));
        all_rows.push(rolls.iter().enumerate().flat_map(|(index, roll)| program.rows(number, index, roll)).collect());
        seats = if varies { random_seats(&rules, chance) } else { seats };
    }
    Log { text: program.text(&all_rows, chance), rules, program, games: counts }
}

fn random_seats(rules: &Rules, chance: &mut Chance) -> Vec<Seat> {
    let mut seats: Vec<Seat> = rules.seats().collect();
    while seats.len() > 2 && chance.one_in(2) {
        seats.remove(chance.below(seats.len()));
    }
    seats
}

fn play(rules: &Rules, seats: &[Seat], chance: &mut Chance) -> Vec<(Seat, Die, Option<Move>)> {
    let mut game = Game::new(rules, seats.iter().copied()).unwrap();
    let mut rolls = Vec::new();
    while let Some(seat) = game.due().filter(|_| game.status() != Status::Complete && rolls.len() < 2000) {
        let die = Die::new(chance.below(6) as u8 + 1).unwrap();
        let legal = game.legal_moves(die);
        let pawn = (!legal.is_empty()).then(|| chance.pick(&legal).pawn());
        rolls.push((seat, die, game.play_pawn(die, pawn).unwrap()));
    }
    rolls
}

impl Program {
    fn new(rules: &Rules, settings: &Value, chance: &mut Chance) -> Program {
        let number = |key: &str| settings[key].as_i64().unwrap();
        let (has_pawn, has_from, has_to) = chance.pick(&[
            (true, true, true),
            (true, true, true),
            (false, true, true),
            (true, false, false),
            (true, false, true),
            (false, false, true),
            (false, true, false),
        ]);
        // A bounce lets two pawns reach one field with one roll, so a destination alone would not tell the move.
        let has_from = has_from || (!has_pawn && settings["overshoot"] == "bounce");
        let (counts_steps, start) = (chance.one_in(2), chance.below(2) as i64);
        let keys = [
            "game game_id Match run session",
            "player Color seat who_moved spelare turn_of",
            "roll dice_value Die face value throw",
            "pawn token_id Piece counter man idx",
            "from old_position Pos_Before was origin a",
            "to newPosition Pos_After now landed b",
            "capture captured sent_back bump",
        ];
        Program {
            shape: chance.pick(&[
                Shape::CsvRows,
                Shape::CsvEvents,
                Shape::JsonRows,
                Shape::JsonEvents,
                Shape::NestedGames,
            ]),
            has_pawn,
            has_from,
            has_to,
            has_capture: chance.one_in(3),
            counts_steps,
            start,
            yard: chance.pick(&[json!(-1), json!(start - 1), json!("base"), json!("yard"), json!("HOME")]),
            home: chance.pick(&[
                Home::Usual,
                Home::Usual,
                Home::Usual,
                Home::Words("H", 0),
                Home::Words("lane_", 1),
                Home::From(100),
                Home::From(number("track") + start),
                Home::OwnFrom(101),
                Home::EndsInGoal,
            ]),
            players: player_names(chance),
            first_pawn: chance.below(2) as i64,
            numbers_all_pawns: chance.one_in(4),
            keys: keys.map(|words| chance.word(words)),
            repeats_the_roll: chance.one_in(2),
            logs_victims: has_from && has_to && chance.one_in(3),
            track: number("track"),
            lap: number("track") - i64::from(settings["lap"] == "short"),
            last_home: number("home") as u8,
            pawns: number("pawns"),
        }
        .with_seats(rules.seats().count())
    }

    fn with_seats(mut self, seats: usize) -> Program {
        self.players.truncate(seats);
        if self.counts_steps && matches!(self.home, Home::From(first) if first < 100) {
            self.home = Home::Usual;
        }
        self
    }

    fn field(&self, seat: Seat, field: Field) -> Value {
        let seat = seat.index() as i64;
        let behind = if self.counts_steps { seat * self.track / self.players.len() as i64 } else { 0 };
        let index = match field {
            Field::Track(number) => return json!((i64::from(number) - 1 - behind).rem_euclid(self.track) + self.start),
            Field::Home(number) if number == self.last_home && self.home == Home::EndsInGoal => return json!("goal"),
            Field::Home(number) => i64::from(number) - 1,
            _ => return self.yard.clone(),
        };
        match self.home {
            Home::Words(word, first) => json!(format!("{word}{}", first + index)),
            Home::From(first) => json!(first + index),
            Home::OwnFrom(first) => json!(first + 10 * seat + index),
            _ if self.counts_steps => json!(self.lap + self.start + index),
            _ => json!(field.to_string()),
        }
    }

    fn pawn(&self, seat: Seat, number: u8) -> Value {
        let before = if self.numbers_all_pawns { seat.index() as i64 * self.pawns } else { 0 };
        json!(before + i64::from(number) - 1 + self.first_pawn)
    }

    fn rows(&self, game: usize, index: usize, &(seat, die, ref made): &(Seat, Die, Option<Move>)) -> Vec<Row> {
        let [game_key, player, roll, pawn, from, to, capture] = self.keys;
        let row = |kind: &str, seat: Seat| -> Row {
            let game = (self.shape != Shape::NestedGames).then(|| (game_key, json!(game)));
            let cells = [("n", json!(index)), ("ev", json!(kind)), (player, self.players[seat.index()].clone())];
            game.into_iter().chain(cells).collect()
        };
        let mut rows = vec![row("throw", seat)];
        rows[0].push((roll, json!(die.pips())));
        let Some(made) = made else { return rows };
        let has_events = !matches!(self.shape, Shape::CsvRows | Shape::JsonRows);
        if has_events {
            rows.push(row("step", seat));
            rows[1].extend(self.repeats_the_roll.then(|| (roll, json!(die.pips()))));
        }
        let moved = rows.last_mut().unwrap();
        moved.extend(self.has_pawn.then(|| (pawn, self.pawn(seat, made.pawn().number()))));
        moved.extend(self.has_from.then(|| (from, self.field(seat, made.from()))));
        moved.extend(self.has_to.then(|| (to, self.field(seat, made.to()))));
        moved.extend(self.has_capture.then(|| (capture, json!(made.captured().next().is_some()))));
        for (victim, _) in made.captured().filter(|_| self.logs_victims && has_events) {
            rows.push(row("step", victim));
            rows.last_mut().unwrap().extend([(from, self.field(victim, made.to())), (to, self.yard.clone())]);
        }
        rows
    }

    fn text(&self, games: &[Vec<Row>], chance: &mut Chance) -> String {
        let object = |row: &Row| {
            format!("{{{}}}", row.iter().map(|(key, value)| format!("\"{key}\":{value}")).collect::<Vec<_>>().join(","))
        };
        let list = |rows: &Vec<Row>| rows.iter().map(object).collect::<Vec<_>>().join(",");
        let objects: Vec<String> = match self.shape {
            Shape::CsvRows | Shape::CsvEvents => return self.csv(games, chance.pick(&[",", ";", "\t"])),
            Shape::NestedGames => {
                let key = chance.word("events moves plays timeline");
                games.iter().map(|rows| format!("{{\"seed\":7,\"{key}\":[{}],\"done\":true}}", list(rows))).collect()
            }
            _ => games.iter().flatten().map(object).collect(),
        };
        if chance.one_in(3) { format!("[{}]", objects.join(",")) } else { objects.join("\n") + "\n" }
    }

    fn csv(&self, games: &[Vec<Row>], separator: &str) -> String {
        let keys: Vec<&str> = ["n", "ev"].into_iter().chain(self.keys).collect();
        let keys: Vec<&str> =
            keys.into_iter().filter(|key| games.iter().flatten().flatten().any(|cell| cell.0 == *key)).collect();
        let line = |row: &Row| {
            let cell =
                |key: &&str| row.iter().find(|cell| cell.0 == *key).map(|cell| cell.1.to_string().replace('"', ""));
            keys.iter().map(|key| cell(key).unwrap_or_default()).collect::<Vec<_>>().join(separator) + "\n"
        };
        keys.join(separator) + "\n" + &games.iter().flatten().map(line).collect::<String>()
    }
}

fn player_names(chance: &mut Chance) -> Vec<Value> {
    let words = |words: &str| words.split(',').map(|word| json!(word)).collect();
    match chance.below(8) {
        0 => words("Red,Blue,Green,Yellow,Purple,Black"),
        1 => words("red,green,yellow,blue,orange,pink"),
        2 => words("YELLOW,BLACK,RED,GREEN,WHITE,BLUE"),
        3 => words("Zosia,Jan Kowalski,Ala,bot_7,Émile,X"),
        4 => (1..=6).map(|number| json!(format!("Player {number}"))).collect(),
        5 => words("R,G,Y,B,O,P"),
        6 => (0..6).map(|number| json!(number)).collect(),
        _ => (1..=6).map(|number| json!(number)).collect(),
    }
}
