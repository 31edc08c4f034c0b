//! A roll as it is written. It is only syntax until the referee resolves it against a position.

use super::Mention;
use crate::engine::{Board, Die, Field, Rules, Seat, Step};
use crate::span::Span;

#[derive(Clone, Copy, Debug)]
pub(crate) struct RollClaim {
    pub span: Span,
    pub player: Mention,
    /// The number written for the die, with 255 for any larger. There is none for a roll that was not noted.
    pub pips: Option<u8>,
    pub action: Action,
}

impl RollClaim {
    /// The die, if its number is written and is one that a die shows.
    #[inline]
    pub fn die(&self) -> Option<Die> {
        self.pips.and_then(Die::new)
    }
}

/// What is said to have been done with a roll.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Action {
    /// The only legal move, or none if there is none.
    Forced,
    Pass,
    Move(MoveClaim),
    /// A log's move that ends where it began: a bounce if that is legal, otherwise a pass.
    Stay(MoveClaim),
    /// Text that the reader has reported. It may stand for some rolls or for none.
    Unreadable,
    /// A roll that nobody remembers.
    Unknown,
}

/// Whatever is said about a move. All that is given has to be true of it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct MoveClaim {
    /// The pawn's number, from 1.
    pub pawn: Option<u8>,
    pub from: Option<Mover>,
    pub to: Option<Place>,
    pub capture: CaptureClaim,
}

/// Which pawn moved, by where it stood.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mover {
    On(Place),
    /// The pawn on the track that has this many of the player's pawns ahead of it: `a` is 0.
    Rank(u8),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum CaptureClaim {
    #[default]
    Unstated,
    Captures,
    CapturesNothing,
}

/// A place as a source names it. In each number, 255 stands for any larger.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Place {
    Yard,
    Track(u8),
    Home(u8),
    /// Counted from the player's own start, which is 1, and on into the home.
    Step(u8),
    /// This many fields before field 1, so 1 is the end of the track.
    BeforeFirst(u8),
    /// This track field, or the home field with the same number.
    TrackOrHome(u8),
    /// This step, or the home field with the same number.
    StepOrHome(u8),
    /// This track field, or what has its number if the player's steps are counted round the board: a home field, or
    /// the yard if it is the start.
    TrackOrOwn(u8),
    /// Wherever a pawn has come as far as it has to.
    Goal,
}

impl Place {
    /// The field that is most likely meant, whether or not the board has it.
    #[inline(always)]
    pub fn field(self, board: Board, seat: Seat) -> Field {
        if let Place::Track(number) = self { Field::Track(number) } else { self.any_field(board, seat) }
    }

    /// Kept apart so that a track field needs no jump table.
    #[inline(never)]
    fn any_field(self, board: Board, seat: Seat) -> Field {
        match self {
            Place::Yard => Field::Yard,
            Place::Track(number) | Place::TrackOrHome(number) | Place::TrackOrOwn(number) => Field::Track(number),
            Place::Home(number) => Field::Home(number),
            Place::Step(step) | Place::StepOrHome(step) => board.field(seat, Step(step.min(Step::MAX.0))),
            Place::Goal => Field::Home(board.home()),
            Place::BeforeFirst(count) => Field::Track((board.track() + 1).saturating_sub(count)),
        }
    }

    /// Every field that may be meant, likeliest first.
    pub fn fields(self, rules: &Rules, seat: Seat) -> impl Iterator<Item = Field> + Clone + use<> {
        let board = rules.board();
        let from_start = match (self, board.field(seat, Step::START)) {
            (Place::TrackOrOwn(number), Field::Track(start)) if number <= board.track() => {
                Some((number + board.track() - start) % board.track())
            }
            _ => None,
        };
        let wrapped = from_start.map(|fields| (fields + board.track() - board.lap().0) % board.track() + 1);
        let others = match self {
            _ if let Some(number) = wrapped.filter(|&number| number <= board.home()) => number..number + 1,
            Place::TrackOrHome(number) | Place::StepOrHome(number) if number <= board.home() => number..number + 1,
            Place::Goal => rules.goal_step().0 - board.lap().0..board.home(),
            _ => 0..0,
        };
        let yard = (from_start == Some(0)).then_some(Field::Yard);
        [self.field(board, seat)].into_iter().chain(others.rev().map(Field::Home)).chain(yard)
    }

    /// Whether it takes the position to tell which field is meant.
    pub fn is_open(self) -> bool {
        matches!(self, Place::TrackOrHome(_) | Place::StepOrHome(_) | Place::TrackOrOwn(_) | Place::Goal)
    }
}

impl From<Field> for Place {
    fn from(field: Field) -> Place {
        match field {
            Field::Yard => Place::Yard,
            Field::Track(number) => Place::Track(number),
            Field::Home(number) => Place::Home(number),
        }
    }
}

/// Where a log has the values of one roll, so that a diagnostic can point at the one at fault.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct ValueSpans {
    pub die: Option<Span>,
    pub pawn: Option<Span>,
    pub from: Option<Span>,
    pub to: Option<Span>,
    pub capture: Option<Span>,
}
