//! An invented engine whose bug, if it has one, strikes at every chance. It shares no code with the product.

use std::fmt::Write;

use chacha20::ChaCha8Rng;
use chacha20::rand_core::{Rng, SeedableRng};

pub const PROFILE: &str = r#"
rules = "ludo safe=stars stack=free end=first"
seats = ["north", "east", "south", "west"]
first_pawn = 0

[fields]
numbering = "steps"
start = 0
yard = ["-1"]

[habits]
logs_captures = true

[patterns]
events = [
    '(?<player>\w+) threw (?<roll>\d)',
    'token (?<pawn>\d) goes (?<from>-?\d+) -> (?<to>\d+)',
    'and (?<capture>hits)',
    '(?<winner>\w+) is the champion',
]
game_start = '=== match'
"#;

const NAMES: [&str; 4] = ["north", "east", "south", "west"];
const YARD: i32 = -1;
const LAST: i32 = 56;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Bug {
    None,
    HomeEntry,
    StartOffset,
    SixCounter,
    EntersOnFive,
    EntersTooFar,
    Miscount,
    Overshoots,
    NoSecondRoll,
    UnsafeStars,
    VictimStays,
    EarlyWin,
    Backwards,
}

impl Bug {
    /// The number of a step's field on the track, from 0.
    fn field(self, player: usize, step: i32) -> Option<i32> {
        let start = 13 * player as i32 + i32::from(self == Bug::StartOffset && player == 2);
        (0..51 + i32::from(self == Bug::HomeEntry)).contains(&step).then_some((start + step) % 52)
    }

    fn destination(self, from: i32, die: i32) -> Option<i32> {
        match from + die {
            _ if from == LAST => None,
            _ if from == YARD => (die == 6 || (self == Bug::EntersOnFive && die == 5))
                .then_some(if self == Bug::EntersTooFar { 6 } else { 0 }),
            to if to > LAST => (self == Bug::Overshoots).then_some(LAST),
            to => Some(to + i32::from(self == Bug::Miscount && die == 4 && to < 45)),
        }
    }

    pub fn log(self, games: u64) -> String {
        (0..games).map(|game| format!("=== match {game} ===\n{}", self.game(game))).collect()
    }

    fn game(self, seed: u64) -> String {
        let (mut random, mut log) = (ChaCha8Rng::seed_from_u64(seed), String::new());
        let (mut board, mut sixes, mut player) = ([[YARD; 4]; 4], [0; 4], 0);
        loop {
            let die = (random.next_u32() % 6) as i32 + 1;
            writeln!(log, "{} threw {die}", NAMES[player]).unwrap();
            sixes[player] += i32::from(die == 6);
            let is_lost = die == 6 && sixes[player] % 3 == 0;
            let moves = (0..4).filter_map(|pawn| Some((pawn, self.destination(board[player][pawn], die)?)));
            let moves: Vec<_> = moves.filter(|_| !is_lost).collect();
            if let Some(&(pawn, to)) = moves.get(random.next_u32() as usize % moves.len().max(1)) {
                writeln!(log, "  token {pawn} goes {} -> {to}", board[player][pawn]).unwrap();
                board[player][pawn] = to;
                if self.capture(&mut board, player, to) {
                    writeln!(log, "  and hits").unwrap();
                }
            }
            let needed = if self == Bug::EarlyWin { 3 } else { 4 };
            if board[player].iter().filter(|&&step| step == LAST).count() == needed {
                return format!("{log}{} is the champion\n", NAMES[player]);
            }
            if die != 6 || is_lost || self == Bug::NoSecondRoll {
                if self != Bug::SixCounter {
                    sixes[player] = 0;
                }
                player = (player + if self == Bug::Backwards { 3 } else { 1 }) % 4;
            }
        }
    }

    fn capture(self, board: &mut [[i32; 4]; 4], player: usize, to: i32) -> bool {
        let is_safe = |field: &i32| field % 13 == 0 || (field % 13 == 8 && self != Bug::UnsafeStars);
        let Some(field) = self.field(player, to).filter(|field| !is_safe(field)) else {
            return false;
        };
        let mut has_hit = false;
        for (other, steps) in board.iter_mut().enumerate().filter(|&(other, _)| other != player) {
            for step in steps.iter_mut().filter(|step| self.field(other, **step) == Some(field)) {
                has_hit = true;
                if self != Bug::VictimStays {
                    *step = YARD;
                }
            }
        }
        has_hit
    }
}
