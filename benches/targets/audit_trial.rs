//! Seeded games with fair or loaded dice, put through the dice audit. The tests of `stats` use it too.

use std::fmt::Write;

use chacha20::ChaCha8Rng;
use chacha20::rand_core::{Rng, SeedableRng};
use chinczyk::{Die, Game, Rules, Seat, Stats, Status};

/// How a die cheats, and on how many rolls in a hundred.
#[derive(Clone, Copy, Debug)]
pub enum Load {
    Fair,
    Six(usize),
    SixForRed(usize),
    Repeat(usize),
    OwnRepeat(usize),
    /// It shows one more than the roll before, so that sixes and repeats hardly give it away.
    CountUp(usize),
}

#[derive(Clone, Copy, Debug)]
pub struct AuditTrial {
    pub load: Load,
    pub games: u64,
    pub rules: &'static str,
    /// Every game has new players.
    pub has_strangers: bool,
}

impl AuditTrial {
    pub fn new(load: Load, games: u64) -> AuditTrial {
        AuditTrial { load, games, rules: "", has_strangers: false }
    }

    /// Short games of one pawn, in which the dice have the most say in how often each player rolls.
    pub fn sprints(games: u64) -> AuditTrial {
        AuditTrial { rules: "pawns=1 end=first", has_strangers: true, ..AuditTrial::new(Load::Fair, games) }
    }

    /// The audit's p-value for each seed.
    pub fn p_values(self, seeds: u64) -> Vec<f64> {
        let rules = self.rules.parse().unwrap();
        let audit = |seed| {
            let mut stats = Stats::default();
            for number in 0..self.games {
                let verdict = chinczyk::check(&self.record(&rules, seed, number)).next().unwrap();
                assert!(verdict.is_valid());
                stats.add(&verdict);
            }
            serde_json::from_str::<serde_json::Value>(&stats.to_json()).unwrap()["dice"]["p"].as_f64().unwrap()
        };
        (0..seeds).map(audit).collect()
    }

    fn record(self, rules: &Rules, seed: u64, number: u64) -> String {
        let mut key = [0; 32];
        key[..8].copy_from_slice(&seed.to_le_bytes());
        let mut rng = ChaCha8Rng::from_seed(key);
        rng.set_stream(number);
        let mut record = format!("[Rules \"{rules}\"]\n");
        for label in rules.seats().map(Seat::default_label) {
            let name = if self.has_strangers { format!("{label}{number}") } else { String::new() };
            writeln!(record, "[{label} \"{name}\"]").unwrap();
        }
        let mut game = Game::new(rules, rules.seats()).unwrap();
        let (mut last, mut own_last) = (None, [None; 6]);
        while let Some(seat) = game.due()
            && game.status() != Status::Complete
        {
            let (percent, forced) = match self.load {
                Load::Fair => (0, None),
                Load::Six(percent) => (percent, Some(6)),
                Load::SixForRed(percent) => (percent, (seat == Seat::RED).then_some(6)),
                Load::Repeat(percent) => (percent, last),
                Load::OwnRepeat(percent) => (percent, own_last[seat.index()]),
                Load::CountUp(percent) => (percent, last.map(|last| last % 6 + 1)),
            };
            let pips = match forced {
                Some(pips) if below(100, &mut rng) < percent => pips,
                _ => below(6, &mut rng) + 1,
            };
            last = Some(pips);
            own_last[seat.index()] = Some(pips);
            let die = Die::new(pips as u8).unwrap();
            let legal = game.legal_moves(die);
            let chosen = legal.get(if legal.len() > 1 { below(legal.len(), &mut rng) } else { 0 }).copied();
            game.play(die, chosen).unwrap();
            match chosen {
                Some(chosen) => writeln!(record, "{}: {die}:{chosen}", seat.default_label()).unwrap(),
                None => writeln!(record, "{}: {die}:-", seat.default_label()).unwrap(),
            }
        }
        record
    }
}

/// One of `0..count`. The bias is about one in a billion.
fn below(count: usize, rng: &mut ChaCha8Rng) -> usize {
    rng.next_u32() as usize % count
}

pub fn count_below(p_values: &[f64], alpha: f64) -> usize {
    p_values.iter().filter(|&&p| p < alpha).count()
}
