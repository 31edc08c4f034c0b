//! The games of a fit as the referee replays them.

use std::collections::BTreeMap;

use super::{Fit, options_for};
use crate::record::Action;
use crate::referee::{Options, Snapshot, Verdict};
use crate::span::LineColumn;

/// Explaining a game that does not fit takes time, and adds little.
pub(super) const MAX_UNFIT: usize = 4;

/// The rolls that the replay reaches, by their indices among the table's: what the log says, and what happened.
pub(super) type Played = BTreeMap<usize, (Action, Snapshot)>;

impl Fit<'_> {
    pub(super) fn verdict(&self, game: usize) -> Verdict {
        let options = Options { as_played: true, ..options_for(&self.best) };
        Verdict::new(&self.records[game], self.games[game].text, &options, || LineColumn::FIRST)
    }

    /// The index of the roll that stands at a byte of a game's text.
    pub(super) fn roll_at(&self, game: usize, offset: usize) -> Option<usize> {
        self.context.rolls.index_of(self.context.table.row_at(self.games[game].start + offset))
    }

    pub(super) fn played(&self) -> Played {
        let (unfit, fitting): (Vec<_>, Vec<_>) =
            (0..self.games.len()).partition(|&game| self.misfits[game].refused > 0);
        let mut played = Played::new();
        for game in fitting.into_iter().chain(unfit.into_iter().take(MAX_UNFIT)) {
            for snapshot in self.verdict(game).replay.iter().flat_map(|replay| replay.snapshots()) {
                if let Some(roll) =
                    self.records[game].entries.get(snapshot.roll.entries_before).and_then(|own| own.roll())
                    && roll.pips == snapshot.roll.die.map(|die| die.pips())
                    && let Some(index) = self.roll_at(game, roll.span.start())
                {
                    played.insert(index, (roll.action, snapshot));
                }
            }
        }
        played
    }

    /// Each roll that the log gives no move for, by its index, with whether it had a legal one.
    pub(in crate::detect) fn passes(&self) -> Vec<(usize, bool)> {
        let passes = self.played().into_iter().filter(|(_, (action, _))| matches!(action, Action::Pass));
        passes.map(|(index, (_, snapshot))| (index, !snapshot.legal.is_empty())).collect()
    }
}
