//! What a program leaves out of its log, or logs in an unusual place.

use serde::{Deserialize, Serialize};

/// The table `[habits]`. Each is off unless a profile says so.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, Serialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Habits {
    /// A roll without a move is the only legal move, or the one that leads to the position that is logged next.
    pub omits_moves: bool,
    /// Rolls that moved nothing are not logged at all.
    pub omits_idle_rolls: bool,
    /// A third six that is not played is not logged either.
    pub omits_lost_sixes: bool,
    /// Every capture is logged, so a move without one claims that there was none.
    pub logs_captures: bool,
    /// A capture's own event comes before that of its roll.
    pub captures_come_first: bool,
    /// A roll's player is the one who is named next, not last.
    pub player_follows: bool,
    /// Each event is the state after an action, so its player and its kind are those of the next action.
    pub names_next_turn: bool,
    /// A game's first or last turn may name no player. Its player is taken from the order of the other turns.
    pub implies_players: bool,
    /// Fewer players than seats sit evenly round the board, in the order of their names' seats: two sit opposite.
    pub spreads_players: bool,
    /// A move with the die of its player's last roll, which has no move yet, is that roll's. Any other is a new roll.
    pub moves_repeat_rolls: bool,
    /// A turn's moves are listed apart from its dice, so a die without a legal move leaves its move to the next.
    pub lists_moves_by_turn: bool,
    /// A die of 0 says that no roll is under way.
    pub zero_is_no_roll: bool,
    /// The pawn is an answer to a question. The last answer counts, and one that cannot move is a pass.
    pub asks_for_pawn: bool,
    /// A game's first throws look like rolls, but only settle who begins.
    pub opening_throws: bool,
    /// What looks like a move or a capture before a game's first roll is no part of the play.
    pub set_up_moves: bool,
    /// Nothing parts two games but the end of the first.
    pub games_run_on: bool,
}
