//! The rules of play: board, settings, position, legal moves and turn order.
//!
//! Nothing here does I/O or allocates for a roll, and no other module applies a rule.

mod board;
mod destination;
mod die;
mod duty;
mod field;
mod illegal_move;
mod moves;
mod obstacles;
mod offsets;
mod pawn;
mod penalty;
mod play;
mod position;
mod preset;
#[cfg(feature = "analysis")]
mod prospects;
mod route;
mod rules;
mod rules_text;
mod safe;
mod seat;
mod setting;
mod setting_values;
mod state;
mod table;
#[cfg(test)]
pub(crate) mod tests;
mod turn;
mod turn_order;
mod undo;

pub use die::Die;
pub use field::Field;
pub use pawn::Pawn;
pub use rules_text::RulesError;
pub use seat::Seat;
pub use setting::Rules;
pub use state::Status;

pub(crate) use board::{Board, Step};
use die::Faces;
pub(crate) use illegal_move::{Duty, IllegalMove};
pub(crate) use moves::LegalMoves;
pub(crate) use obstacles::Protection;
pub(crate) use offsets::Offsets;
pub(crate) use pawn::PawnSet;
pub(crate) use penalty::{Offence, SentBack, SentBackPawns};
pub(crate) use play::{PawnMove, Play};
pub(crate) use position::{PlacementError, Position};
pub(crate) use preset::Preset;
pub(crate) use route::Route;
pub(crate) use rules_text::{RulesFault, RulesText};
pub(crate) use safe::Safe;
pub(crate) use seat::{PerSeat, SeatSet, seat_plans};
pub(crate) use setting::*;
pub(crate) use setting_values::*;
pub(crate) use state::{GameState, Outlook};
pub(crate) use table::Landing;
pub(crate) use turn::{Again, OutOfTurn, opening_leaders};
pub(crate) use turn_order::TurnOrder;
