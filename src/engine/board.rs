//! The board's geometry: how a pawn's steps lie on the fields.

use std::cmp::Ordering;

use super::setting_values::{Goal, Lap, Overshoot};
use super::{Field, Offsets, Rules, Seat, SeatSet};

/// How far a pawn has come: 0 is the yard, 1 its start, and the home follows the lap.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Step(pub u8);

impl Step {
    pub const YARD: Step = Step(0);
    pub const START: Step = Step(1);
    /// The field that a short lap leaves out, which only a pawn that goes round visits. It counts as 0, and sorts
    /// between the yard and the start.
    pub const BEFORE_START: Step = Step(0x80);
    /// Further than any board goes.
    pub const MAX: Step = Step(0x7F);

    /// The steps that the pawn has made on this lap.
    pub fn count(self) -> u8 {
        self.0 & Step::MAX.0
    }
}

impl Ord for Step {
    fn cmp(&self, other: &Step) -> Ordering {
        self.0.rotate_left(1).cmp(&other.0.rotate_left(1))
    }
}

impl PartialOrd for Step {
    fn partial_cmp(&self, other: &Step) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

/// The measures of a board. It is aligned to a word for speed: a copy is then one load.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(align(8))]
pub(crate) struct Board {
    seats: u8,
    track: u8,
    arm: u8,
    lap: Step,
    last: Step,
    goal: Step,
    goes_round: bool,
    has_detours: bool,
}

impl Board {
    /// The most track fields that a board has.
    pub const MAX_TRACK: u8 = 96;
    /// The fewest track fields from one start to the next.
    pub const MIN_ARM: u8 = 6;
    /// How many fields after each start a star lies.
    pub const STAR_DISTANCE: u8 = 8;

    pub(super) fn new(rules: &Rules) -> Board {
        let lap = rules.track - u8::from(rules.lap == Lap::Short);
        Board {
            seats: rules.seats,
            track: rules.track,
            arm: rules.track / rules.seats,
            lap: Step(lap),
            last: Step(lap + rules.home),
            goal: Step(lap + if rules.goal == Goal::Fill { 1 } else { rules.home }),
            goes_round: rules.going_round().is_some(),
            has_detours: rules.overshoot != Overshoot::Illegal
                || rules.going_round().is_some()
                || rules.shortcuts != Offsets::NONE,
        }
    }

    /// Every seat, played or not.
    pub fn seats(self) -> SeatSet {
        SeatSet::first(self.seats)
    }

    /// The number of track fields.
    pub fn track(self) -> u8 {
        self.track
    }

    /// The number of track fields from one start to the next.
    pub fn arm(self) -> u8 {
        self.arm
    }

    /// The number of home fields.
    pub fn home(self) -> u8 {
        self.last.0 - self.lap.0
    }

    /// A pawn's last step on the track.
    pub fn lap(self) -> Step {
        self.lap
    }

    /// The step of the last home field.
    pub fn last(self) -> Step {
        self.last
    }

    /// The first step on which a pawn has come as far as it has to.
    pub fn goal(self) -> Step {
        self.goal
    }

    pub fn is_on_track(self, step: Step) -> bool {
        (step != Step::YARD) & !self.is_home(step)
    }

    pub fn is_home(self, step: Step) -> bool {
        step.0.cast_signed() > self.lap.0.cast_signed()
    }

    /// Whether the rules ever let a pawn pass the turn into its home.
    pub fn goes_round(self) -> bool {
        self.goes_round
    }

    /// Whether a forward move may end elsewhere than the die counts to.
    pub(super) fn has_detours(self) -> bool {
        self.has_detours
    }

    /// How many fields lie ahead from `from` to `to`. A track field that is behind is reached by going round.
    pub fn distance(self, from: Step, to: Step) -> u8 {
        to.count() + if to < from { self.track } else { 0 } - from.count()
    }

    /// The number of the track field on which a seat starts.
    pub fn start(self, seat: Seat) -> u8 {
        seat.index() as u8 * self.arm + 1
    }

    /// The number of the track field at `step`, with 0 for the last field. It means nothing for a step off the track.
    pub(super) fn track_index(self, seat: Seat, step: Step) -> usize {
        let unwrapped = seat.index() * usize::from(self.arm) + usize::from(step.count());
        unwrapped.min(unwrapped.wrapping_sub(self.track.into()))
    }

    pub fn field(self, seat: Seat, step: Step) -> Field {
        if step == Step::YARD {
            Field::Yard
        } else if self.is_home(step) {
            Field::Home(step.0 - self.lap.0)
        } else {
            let index = self.track_index(seat, step) as u8;
            Field::Track(if index == 0 { self.track } else { index })
        }
    }

    /// Whether the board has this field at all.
    pub fn has(self, field: Field) -> bool {
        match field {
            Field::Yard => true,
            Field::Track(number) => (1..=self.track).contains(&number),
            Field::Home(number) => (1..=self.home()).contains(&number),
        }
    }

    /// The step at which a seat's pawns stand on `field`, if they ever do.
    pub fn step(self, seat: Seat, field: Field) -> Option<Step> {
        match field {
            Field::Track(number) => {
                let before_start = self.start(seat) - 1;
                let wrap = if number <= before_start { self.track } else { 0 };
                let step = Step(number.wrapping_add(wrap).wrapping_sub(before_start));
                if step.0 <= self.lap.0 {
                    self.has(field).then_some(step)
                } else {
                    (self.goes_round && self.has(field)).then_some(Step::BEFORE_START)
                }
            }
            Field::Yard => Some(Step::YARD),
            Field::Home(number) => self.has(field).then(|| Step(self.lap.0 + number)),
        }
    }
}
