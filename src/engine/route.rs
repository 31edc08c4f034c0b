//! The steps that a pawn touches in one move.

use super::{Board, Die, Step};

/// The steps after `from`, up to and including `end`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Route {
    pub(super) from: Step,
    pub end: Step,
    /// The last step of a first leg, and the first step of a second. Each leg is consecutive steps, forward or
    /// backward. Between them the pawn bounces, goes round or takes a shortcut.
    joint: (Step, Step),
}

/// The joint of a route with one leg. An `Option` would make every move a third larger.
const NO_JOINT: (Step, Step) = (Step::YARD, Step::YARD);

/// The consecutive steps from `start` to `end`, both included, in either direction.
fn leg(start: Step, end: Step) -> impl Iterator<Item = Step> + Clone {
    let (first, last) = (start.count(), end.count());
    (0..first.abs_diff(last) + 1).map(move |offset| match if first < last { first + offset } else { first - offset } {
        0 => start.min(end),
        count => Step(count),
    })
}

impl Route {
    /// Forward or backward, without turning.
    pub(super) fn straight(from: Step, end: Step) -> Route {
        Route { from, end, joint: NO_JOINT }
    }

    /// Forward by the die. What is left at the last home field is counted backward.
    pub(super) fn counted(board: Board, from: Step, die: Die) -> Route {
        let (end, last) = (from.count() + die.pips(), board.last());
        if end <= last.0 {
            return Route::straight(from, Step(end));
        }
        Route { from, end: Step(2 * last.0 - end), joint: (last, Step(last.0 - 1)) }
    }

    /// Forward by a die that reaches past the turn into the home, without leaving the track.
    pub(super) fn round(board: Board, from: Step, die: Die) -> Route {
        let step = |count: u8| if count == board.track() { Step::BEFORE_START } else { Step(count - board.track()) };
        Route { from, end: step(from.0 + die.pips()), joint: (board.lap(), step(board.lap().0 + 1)) }
    }

    /// This straight route, and then a jump to `end`.
    pub(super) fn with_shortcut(self, end: Step) -> Route {
        Route { end, joint: (self.end, end), ..self }
    }

    /// The step from which the pawn jumps to the end, if it takes a shortcut.
    pub fn shortcut(self) -> Option<Step> {
        (self.joint.0 < self.joint.1).then_some(self.joint.0)
    }

    /// The part that is counted with the die.
    pub fn before_shortcut(self) -> Route {
        self.shortcut().map_or(self, |end| Route::straight(self.from, end))
    }

    pub fn goes_round(self) -> bool {
        self.joint != NO_JOINT && self.joint.1 <= Step::START
    }

    pub(super) fn is_backward(self) -> bool {
        self.joint == NO_JOINT && self.end < self.from
    }

    pub fn steps(self) -> impl Iterator<Item = Step> + Clone {
        let joint = (self.joint != NO_JOINT).then_some(self.joint);
        let first = leg(self.from, joint.map_or(self.end, |(end, _)| end)).skip(1);
        first.chain(joint.into_iter().flat_map(move |(_, start)| leg(start, self.end)))
    }

    /// All steps but the one that the pawn lands on.
    pub fn passed(self) -> impl Iterator<Item = Step> {
        self.steps().take(self.steps().count().saturating_sub(1))
    }
}
