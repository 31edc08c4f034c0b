//! The words for a roll out of turn.

use super::Narrator;
use crate::engine::{Again, End, GameState, OutOfTurn, Seat, Setting, ThirdSix, TurnOrder};
use crate::language::{Message, message};

impl Narrator<'_> {
    /// The message for a roll of `who` in `state`.
    pub(super) fn out_of_turn(&self, reason: OutOfTurn, state: &GameState, who: Seat) -> Message {
        let players = self.any_of(state.due());
        match reason {
            OutOfTurn::GameOver => self.game_over(state).remark(message!("rolls-after-end", who)),
            OutOfTurn::Owed(owed, reason) => self.missing_roll(owed, reason).remark(message!("rolls-instead", who)),
            OutOfTurn::TurnEnded => {
                let [six, tries] =
                    [Setting::SixAgain, Setting::Tries].map(|setting| setting.of(self.rules).value().to_string());
                message!("extra-roll", who, players, six, tries, limited = self.rules.third_six != ThirdSix::Normal)
            }
            OutOfTurn::NotDue => message!("wrong-turn", who, players).note(self.why_not_due(state, who)),
        }
    }

    fn game_over(&self, state: &GameState) -> Message {
        let message = message!("game-over").note(match (self.rules.end, state.ranking().first()) {
            (End::First, Some(&winner)) => message!("over-at-winner", who = winner),
            _ if state.players().iter().any(|seat| state.has_left(seat)) => message!("all-home-or-left"),
            _ => message!("all-home"),
        });
        if self.is_log { message } else { message.help(message!("close-last-game")) }
    }

    fn missing_roll(&self, who: Seat, reason: Again) -> Message {
        let message = message!("missing-roll", who).note(match reason {
            Again::Six => message!("six-earns"),
            Again::Capture => message!("capture-earns"),
            Again::Goal => message!("goal-earns"),
            Again::Tries(used) => message!("tries-used", who, used),
        });
        let lacks_a_try = matches!(reason, Again::Tries(_)) && !self.is_log;
        if lacks_a_try { message.help(message!("write-each-try")) } else { message }
    }

    fn why_not_due(&self, state: &GameState, who: Seat) -> Message {
        let order = self.rules.order.arrange(state.players()).filter(|&seat| !state.has_left(seat));
        let order = order.map(|seat| self.who_in_full(seat)).collect::<Vec<_>>().join(", ");
        match self.rules.order {
            _ if state.has_finished(who) => message!("is-home", who),
            _ if state.has_left(who) => message!("has-left", who),
            _ if state.turn_number() == 1 => message!("highest-begins"),
            TurnOrder::CLOCKWISE => message!("turn-clockwise", order),
            _ => message!("turn-listed", order, listed = Setting::Order.of(self.rules).value().to_string()),
        }
    }
}
