//! Each player's chance in a position: a small net, and a search over the next rolls.

mod duel;
mod features;
mod inputs;
mod net;
mod optimizer;
mod pawns;
mod race;
mod search;
#[cfg(test)]
mod tests;
mod training;
#[cfg(test)]
#[path = "../../../benches/training/weights.rs"]
mod weights;

pub(crate) use search::{Chances, Lookahead, Search, chances_after_best};

use self::inputs::Encoder;
use self::net::Net;
use self::training::{PlayerLayout, TrainingConfig};
use crate::engine::{Position, Preset, Rules, SeatSet};
use crate::referee::Replay;
use crate::simulate::SeededRng;

const MAX_CACHED: usize = 32;

/// A game with fewer rolls has hardly begun, and the general net knows its chances without tuning.
const MIN_TUNED_ROLLS: usize = 10;

/// The presets that have a net of their own. `openspiel` uses that of `madn`.
const PRESETS: [Preset; 5] = [Preset::AniolIDiabel, Preset::Madn, Preset::Ludo, Preset::LudoStars, Preset::Danish];

/// The general net, and then one for each of [`PRESETS`]. `benches/training/weights.rs` trains them.
static WEIGHTS: &[u8; (1 + PRESETS.len()) * Net::BYTES] = include_bytes!("weights.bin");

fn preset_index(rules: &Rules) -> Option<usize> {
    PRESETS.iter().position(|preset| preset.rules().for_analysis() == *rules)
}

fn shipped_net(index: usize) -> Net {
    Net::from_bytes(&WEIGHTS.as_chunks().0[index])
}

/// An evaluator depends on the rules and on how the players sit: not on other games, their order, or the machine.
struct Evaluator {
    rules: Rules,
    /// `None` for a net as it ships, which serves any layout.
    layout: Option<PlayerLayout>,
    encoder: Encoder,
    net: Net,
}

impl Evaluator {
    fn new(rules: Rules, layout: Option<PlayerLayout>, progress: &mut dyn FnMut(f32)) -> Evaluator {
        let (encoder, mut net) = (Encoder::new(&rules), shipped_net(preset_index(&rules).map_or(0, |index| 1 + index)));
        if let Some(layout) = layout {
            let (config, rng) = (TrainingConfig::for_tuning(&rules, layout), &mut SeededRng::new(0, 0));
            training::train(&mut net, &[(&rules, &encoder)], config, |_, _| layout, rng, progress);
        }
        Evaluator { rules, layout, encoder, net }
    }
}

/// A cache of the evaluators that were used last, so that a run tunes each only once.
#[derive(Default)]
pub(crate) struct Evaluators(Vec<Evaluator>);

impl Evaluators {
    /// Rules that are no preset take a few seconds at first, and `progress` is told the share that is done.
    pub fn get(&mut self, rules: &Rules, players: SeatSet, progress: &mut dyn FnMut(f32)) -> Lookahead<'_> {
        self.tuned_for(rules, Some(PlayerLayout::of(rules, players)), progress)
    }

    /// Like [`get`](Self::get), without the wait if the game has hardly begun.
    pub fn for_game(&mut self, game: &Replay, progress: &mut dyn FnMut(f32)) -> Lookahead<'_> {
        let (rules, players) = (game.rules(), game.seating.players);
        let is_from_the_start = *game.start.position() == Position::initial(rules, players) && game.events.is_empty();
        let needs_tuning = !is_from_the_start || game.rolls.len() >= MIN_TUNED_ROLLS;
        self.tuned_for(rules, needs_tuning.then(|| PlayerLayout::of(rules, players)), progress)
    }

    fn tuned_for(
        &mut self,
        rules: &Rules,
        layout: Option<PlayerLayout>,
        progress: &mut dyn FnMut(f32),
    ) -> Lookahead<'_> {
        let rules = rules.for_analysis();
        let layout = layout.filter(|_| preset_index(&rules).is_none());
        let cached = self.0.iter().position(|old| old.rules == rules && old.layout == layout);
        let evaluator = cached.map_or_else(|| Evaluator::new(rules, layout, progress), |index| self.0.remove(index));
        self.0.insert(0, evaluator);
        self.0.truncate(MAX_CACHED);
        Lookahead { encoder: &self.0[0].encoder, net: &self.0[0].net }
    }
}
