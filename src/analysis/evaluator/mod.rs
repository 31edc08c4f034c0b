//! Each player's chance in a position: a small net, and a search over the next rolls.

mod duel;
mod features;
mod inputs;
mod net;
mod optimizer;
mod race;
mod search;
#[cfg(test)]
mod tests;
mod training;
#[cfg(test)]
#[path = "../../../benches/training/weights.rs"]
mod weights;

pub(crate) use search::{Chances, Lookahead, chances_after_best};

use self::inputs::Encoder;
use self::net::Net;
use self::training::{PlayerLayout, TrainingConfig};
use crate::engine::{Preset, Rules, SeatSet};
use crate::simulate::SeededRng;

const MAX_CACHED: usize = 32;

/// The presets that have a net of their own. `openspiel` uses that of `madn`.
const PRESETS: [Preset; 5] = [Preset::AniolIDiabel, Preset::Madn, Preset::Ludo, Preset::LudoStars, Preset::Danish];

/// The general net, and then one for each of [`PRESETS`]. `benches/training/weights.rs` trains them.
static WEIGHTS: &[u8; (1 + PRESETS.len()) * Net::BYTES] = include_bytes!("weights.bin");

fn shipped_net(index: usize) -> Net {
    Net::from_bytes(&WEIGHTS.as_chunks().0[index])
}

/// An evaluator depends on the rules and on how the players sit: not on other games, their order, or the machine.
struct Evaluator {
    rules: Rules,
    /// `None` for a preset's net, which serves any layout.
    layout: Option<PlayerLayout>,
    encoder: Encoder,
    net: Net,
}

impl Evaluator {
    fn new(rules: Rules, layout: PlayerLayout, progress: &mut dyn FnMut(f32)) -> Evaluator {
        let encoder = Encoder::new(&rules);
        if let Some(index) = PRESETS.iter().position(|preset| preset.rules().for_analysis() == rules) {
            return Evaluator { rules, layout: None, encoder, net: shipped_net(1 + index) };
        }
        let mut net = shipped_net(0);
        let config = TrainingConfig::for_tuning(&rules, layout);
        training::train(&mut net, &[(&rules, &encoder)], config, |_, _| layout, &mut SeededRng::new(0, 0), progress);
        Evaluator { rules, layout: Some(layout), encoder, net }
    }
}

/// A cache of the evaluators that were used last, so that a run tunes each only once.
#[derive(Default)]
pub(crate) struct Evaluators(Vec<Evaluator>);

impl Evaluators {
    /// Rules that are no preset take a few seconds at first, and `progress` is told the share that is done.
    pub fn get(&mut self, rules: &Rules, players: SeatSet, progress: &mut dyn FnMut(f32)) -> Lookahead<'_> {
        let layout = PlayerLayout::of(rules, players);
        let rules = rules.for_analysis();
        let cached = self.0.iter().position(|old| old.rules == rules && old.layout.is_none_or(|own| own == layout));
        let evaluator = cached.map_or_else(|| Evaluator::new(rules, layout, progress), |index| self.0.remove(index));
        self.0.insert(0, evaluator);
        self.0.truncate(MAX_CACHED);
        Lookahead { encoder: &self.0[0].encoder, net: &self.0[0].net }
    }
}
