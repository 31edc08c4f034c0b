//! Two small Ludo engines that share no code with the product, and can have a bug planted in them.

use chacha20::ChaCha8Rng;
use chacha20::rand_core::{Rng, SeedableRng};

pub const COLOURS: [&str; 4] = ["Red", "Blue", "Green", "Yellow"];
pub const YARD: i32 = -1;

#[derive(Clone, Copy)]
pub struct Engine {
    pub track: i32,
    /// The steps count from 0, and this is the first in the home.
    pub home: i32,
    pub goal: i32,
    pub pawns: usize,
    /// All pawns end on the last field, and a third six is lost. Otherwise they fill the home.
    pub is_english: bool,
}

pub const GERMAN: Engine = Engine { track: 40, home: 40, goal: 43, pawns: 4, is_english: false };
pub const ENGLISH: Engine = Engine { track: 52, home: 51, goal: 56, pawns: 4, is_english: true };

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Bug {
    Seven,
    StepTooFar,
    EntersWithoutSix,
    Overshoots,
    PassesWithAMove,
    NoRollAfterSix,
    RollsAgain,
    NeverHasATurn,
    WrongWinner,
    WrongBoard,
    WrongVictim,
    InventsCapture,
    HidesCapture,
    VictimStays,
    WrongLegalMoves,
}

pub const BUGS: [Bug; 15] = {
    use Bug::*;
    [
        Seven,
        StepTooFar,
        EntersWithoutSix,
        Overshoots,
        PassesWithAMove,
        NoRollAfterSix,
        RollsAgain,
        NeverHasATurn,
        WrongWinner,
        WrongBoard,
        WrongVictim,
        InventsCapture,
        HidesCapture,
        VictimStays,
        WrongLegalMoves,
    ]
};

#[derive(Clone, Copy)]
pub struct Step {
    pub pawn: usize,
    pub from: i32,
    pub to: i32,
}

pub struct Roll {
    pub player: usize,
    pub die: i32,
    /// The sixes in a row that end with this roll.
    pub sixes: usize,
    pub begins_turn: bool,
    pub legal: Vec<Step>,
    pub made: Option<Step>,
    /// A player and their pawn.
    pub victim: Option<(usize, usize)>,
    pub board: Vec<Vec<i32>>,
    /// In the last roll.
    pub winner: Option<usize>,
    /// Whether the planted bug shows here.
    pub is_wrong: bool,
}

impl Engine {
    /// The number of a step's field on the track, from 0.
    pub fn field(self, player: usize, step: i32) -> Option<i32> {
        (0..self.home).contains(&step).then(|| (step + player as i32 * self.track / 4) % self.track)
    }

    fn legal(self, own: &[i32], die: i32) -> Vec<Step> {
        let step = |(pawn, &from): (usize, &i32)| {
            let to = if from == YARD { (die == 6).then_some(0)? } else { from + die };
            let is_free = !own.contains(&to) || (self.is_english && to == self.goal);
            (to <= self.goal && is_free).then_some(Step { pawn, from, to })
        };
        own.iter().enumerate().filter_map(step).collect()
    }

    /// A game of four, up to its winner. The bug strikes once, at its first chance after a while.
    pub fn play(self, seed: u64, mut bug: Option<Bug>) -> Vec<Roll> {
        let mut random = ChaCha8Rng::seed_from_u64(seed);
        let (mut board, mut rolls) = (vec![vec![YARD; self.pawns]; 4], Vec::<Roll>::new());
        let (mut player, mut sixes, mut begins_turn, mut is_out_of_turn) = (0, 0, true, false);
        let absent = (bug == Some(Bug::NeverHasATurn)).then_some(2);
        while rolls.last().is_none_or(|last| last.winner.is_none()) {
            let (planted, is_due) = (bug, rolls.len() > 30);
            let mut strikes = |kind: Bug, can: bool| bug.take_if(|bug| *bug == kind && can && is_due).is_some();
            let mut die = (random.next_u32() % 6) as i32 + 1;
            sixes = if die == 6 { sixes + 1 } else { 0 };
            let is_lost = self.is_english && sixes == 3;
            let mut legal = if is_lost { Vec::new() } else { self.legal(&board[player], die) };
            let mut made = legal.get(random.next_u32() as usize % legal.len().max(1)).copied();
            let own = board[player].clone();
            let pawn_where = |fits: &dyn Fn(i32) -> bool| own.iter().position(|&step| fits(step));
            let (waiting, late) =
                (pawn_where(&|step| step == YARD), pawn_where(&|step| step < self.goal && step + die > self.goal));
            if strikes(
                Bug::StepTooFar,
                made.is_some_and(|step| (1..30).contains(&step.to) && !own.contains(&(step.to + 1))),
            ) {
                made = made.map(|step| Step { to: step.to + 1, ..step });
            } else if strikes(Bug::EntersWithoutSix, die != 6 && waiting.is_some() && !own.contains(&0)) {
                made = waiting.map(|pawn| Step { pawn, from: YARD, to: 0 });
            } else if strikes(Bug::Overshoots, late.is_some() && !own.contains(&self.goal) && !is_lost) {
                made = late.map(|pawn| Step { pawn, from: own[pawn], to: self.goal });
            } else if strikes(Bug::PassesWithAMove, made.is_some()) {
                made = None;
            } else if strikes(Bug::WrongLegalMoves, legal.len() > 1 && die != 6) {
                legal.pop();
            }
            let landing = made.and_then(|step| self.field(player, step.to));
            let others = (0..4)
                .filter(|&other| other != player)
                .flat_map(|other| (0..self.pawns).map(move |pawn| (other, pawn)));
            let mut victim = others
                .into_iter()
                .find(|&(other, pawn)| landing.is_some() && self.field(other, board[other][pawn]) == landing);
            made.into_iter().for_each(|step| board[player][step.pawn] = step.to);
            let mut shown = board.clone();
            if let Some((other, pawn)) = victim {
                board[other][pawn] = YARD;
                shown[other][pawn] = if strikes(Bug::VictimStays, true) { shown[other][pawn] } else { YARD };
            }
            let bystander =
                (0..4).find(|&other| other != player && Some(other) != victim.map(|victim| victim.0)).unwrap();
            if strikes(Bug::WrongVictim, victim.is_some())
                || strikes(Bug::InventsCapture, victim.is_none() && made.is_some())
            {
                victim = Some((bystander, 0));
            } else if strikes(Bug::HidesCapture, victim.is_some()) {
                victim = None;
            } else if strikes(Bug::WrongBoard, (0..30).contains(&shown[bystander][0])) {
                shown[bystander][0] += 1;
            } else if strikes(Bug::Seven, made.is_none() && die != 6) {
                die = 7;
            }
            let has_won = board[player].iter().all(|&step| step >= if self.is_english { self.goal } else { self.home });
            let winner = has_won.then(|| if strikes(Bug::WrongWinner, true) { bystander } else { player });
            let confuses_turns =
                strikes(Bug::NoRollAfterSix, die == 6 && !is_lost) || strikes(Bug::RollsAgain, die != 6);
            let is_wrong = is_out_of_turn || (planted != bug && !confuses_turns);
            rolls.push(Roll { player, die, sixes, begins_turn, legal, made, victim, board: shown, winner, is_wrong });
            (begins_turn, is_out_of_turn) = ((die == 6 && !is_lost) == confuses_turns, confuses_turns);
            if begins_turn {
                (player, sixes) = ((player + 1) % 4, 0);
            }
            if Some(player) == absent {
                (player, is_out_of_turn) = (player + 1, true);
            }
        }
        rolls
    }
}
