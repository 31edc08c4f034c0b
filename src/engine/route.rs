//! The steps that a pawn touches in one move.

use super::{Board, Die, Step};

/// The steps after the pawn's own, from `start` to `end`, both included.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Route {
    pub start: Step,
    pub end: Step,
    /// The last step of a first leg, and the first step of a second. Each leg is consecutive steps, forward or
    /// backward. A bounce turns round between them; a jump to another part of the track fits here too.
    joint: (Step, Step),
}

/// The joint of a route with one leg. An `Option` would make every move a third larger.
const NO_JOINT: (Step, Step) = (Step::YARD, Step::YARD);

/// The consecutive steps from `start` to `end`, both included, in either direction.
fn leg(Step(start): Step, Step(end): Step) -> impl Iterator<Item = Step> + Clone {
    (0..start.abs_diff(end) + 1).map(move |count| Step(if start < end { start + count } else { start - count }))
}

impl Route {
    /// Forward or backward, without turning.
    pub(super) fn straight(from: Step, end: Step) -> Route {
        Route { start: Step(end.0.clamp(from.0.saturating_sub(1), from.0 + 1)), end, joint: NO_JOINT }
    }

    /// Forward by the die. What is left at the last home field is counted backward.
    pub(super) fn counted(board: Board, from: Step, die: Die) -> Route {
        let (end, last) = (Step(from.0 + die.pips()), board.last());
        if end <= last {
            return Route { start: Step(from.0 + 1), end, joint: NO_JOINT };
        }
        Route { end: Step(2 * last.0 - end.0), joint: (last, Step(last.0 - 1)), ..Route::straight(from, last) }
    }

    pub fn steps(self) -> impl Iterator<Item = Step> + Clone {
        let joint = (self.joint != NO_JOINT).then_some(self.joint);
        let first = leg(self.start, joint.map_or(self.end, |(end, _)| end));
        first.chain(joint.into_iter().flat_map(move |(_, start)| leg(start, self.end)))
    }

    /// All steps but the one that the pawn lands on.
    pub fn passed(self) -> impl Iterator<Item = Step> {
        self.steps().take(self.steps().count() - 1)
    }
}
