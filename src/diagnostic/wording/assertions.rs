//! The words for something that is said about the state, and is not so.

use super::Narrator;
use crate::diagnostic::{Contradiction, Misplaced, RollScene};
use crate::language::{Message, message};

/// How many misplaced pawns are named.
const MAX_NAMED: usize = 4;

impl Narrator<'_> {
    pub(super) fn contradiction(&self, contradiction: &Contradiction, scene: Option<&RollScene>) -> Message {
        match *contradiction {
            Contradiction::Position(ref wrong) => {
                let misplaced = |&Misplaced { seat, actual, claimed, .. }: &Misplaced| {
                    message!("misplaced", who = seat, field = (seat, actual), claimed = (seat, claimed))
                };
                wrong.iter().take(MAX_NAMED).map(misplaced).reduce(Message::note).expect("some pawn is misplaced")
            }
            Contradiction::Impossible(error) => self.bad_placement(error),
            Contradiction::ListedTwice(who) => message!("listed-twice", who),
            Contradiction::Victim { actual, .. } if actual.is_empty() => message!("captures-nothing"),
            Contradiction::Victim { claimed, actual } => {
                let victims = self.language.all_of(actual.iter().map(|(seat, pawn)| self.pawn(seat, pawn)));
                message!("true-victims", victims).remark(match claimed {
                    Some(who) if actual.of(who).is_empty() => message!("names-player", who),
                    _ => message!("names-other-pawns"),
                })
            }
            Contradiction::LegalMoves { seat: who, die, illegal, ref missing } => match illegal.zip(scene) {
                Some((breach, scene)) => message!("illegal-move-listed", who, die).note(self.breach(breach, scene)),
                None => {
                    let moves = self.language.all_of(missing.iter().map(|made| self.move_in_words(made)));
                    message!("legal-move-unlisted", who, die, moves)
                }
            },
        }
    }
}
