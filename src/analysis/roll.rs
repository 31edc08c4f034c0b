//! One roll: its luck, and what the move cost.

use super::evaluator::{Chances, Lookahead, Search, chances_after_best};
use crate::engine::{Board, GameState, Play, Seat, SeatSet};
use crate::notation;
use crate::referee::PlayedRoll;

/// The marks on a move, each with the loss at which it begins. The levels are GNU Backgammon's.
pub(crate) const MARKS: [(&str, f64); 3] = [("?!", 0.02), ("?", 0.04), ("??", 0.08)];

fn mark_for(loss: f64) -> Option<&'static str> {
    MARKS.into_iter().rfind(|&(_, min_loss)| loss >= min_loss).map(|(mark, _)| mark)
}

#[derive(Clone, Debug)]
pub(crate) struct RollAnalysis {
    pub roll: PlayedRoll,
    /// The place that the chances are for, from 1.
    pub place: usize,
    /// Before the die is thrown, after its best play, and after the play that was made.
    pub before: Chances,
    pub after_best: Chances,
    pub after: Chances,
    pub luck: f64,
    pub loss: f64,
    pub mark: Option<&'static str>,
    /// Each legal play with the roller's chance after it, best first. A roll that was not noted has none.
    pub plays: Vec<(Play, f64)>,
    /// Whether the player chose among legal plays, with a place at stake.
    pub is_decision: bool,
    pub is_turning_point: bool,
}

impl RollAnalysis {
    /// `state` is the game before the roll.
    pub(super) fn new(search: &mut Search<'_>, state: &GameState, roll: PlayedRoll) -> RollAnalysis {
        let mut state = state.clone();
        // The roll shows whose turn it is, where the rules leave that open or the table did otherwise.
        if state.due() != SeatSet::only(roll.seat) {
            state.hand_turn_to(roll.seat);
        }
        let depth = search_depth(&state);
        let faces = search.rate_faces(&state, roll.seat, depth);
        let before = chances_after_best(&faces);
        let plays = roll.die.map_or(&[][..], |die| &faces[usize::from(die.pips()) - 1]);
        // Pawns on one field count as one.
        let effect = |play: Play| play.made.map(|made| (made.from, made.to, made.captured));
        let chosen = plays.iter().find(|rated| effect(rated.play) == effect(roll.play()));
        let after = chosen.map_or_else(|| search.after(&state, roll.play(), depth), |rated| rated.chances);
        let after_best = plays.first().map_or(after, |best| best.chances);
        let own = |chances: Chances| rounded(chances[roll.seat].into());
        // A move that broke a rule and stood is not weighed against the legal ones.
        let loss = if chosen.is_some() { rounded(own(after_best) - own(after)) } else { 0.0 };
        RollAnalysis {
            roll,
            place: next_open_place(&state),
            before,
            after_best,
            after,
            luck: rounded(own(after_best) - own(before)),
            loss,
            mark: mark_for(loss),
            plays: plays.iter().map(|rated| (rated.play, own(rated.chances))).collect(),
            is_decision: chosen.is_some() && plays.len() > 1 && state.racing().len() > 1,
            is_turning_point: false,
        }
    }

    /// The player whose chance the roll and its move changed most, and by how much. The roller wins a near tie.
    pub fn swing(&self) -> (Seat, f32) {
        let change = |seat: Seat| (seat, (self.after[seat] - self.before[seat]).abs());
        let larger = |most: (Seat, f32), next: (Seat, f32)| if next.1 > most.1 + 0.001 { next } else { most };
        Seat::all().map(change).fold(change(self.roll.seat), larger)
    }
}

/// How many of a player's moves have each mark.
pub(crate) fn count_marks(rolls: &[RollAnalysis], seat: Seat) -> [(&'static str, usize); 3] {
    MARKS.map(|(mark, _)| (mark, rolls.iter().filter(|own| own.roll.seat == seat && own.mark == Some(mark)).count()))
}

/// The chances before the next roll.
pub(crate) fn chances_in(lookahead: Lookahead<'_>, state: &GameState) -> Chances {
    lookahead.search().chances(state, search_depth(state) + 1)
}

/// The rolls that are searched after a play. With two players a position costs half, and a game is half as long.
fn search_depth(state: &GameState) -> u8 {
    if state.racing().len() > 2 { 1 } else { 2 }
}

pub(super) fn next_open_place(state: &GameState) -> usize {
    1 + state.players().iter().filter(|&seat| state.has_finished(seat)).count()
}

/// A play in long style without its die: `12x16`, or `-` for a pass.
pub(crate) fn move_text(board: Board, play: Play) -> String {
    play.made.map_or("-".to_owned(), |made| notation::long_move(board, made).to_string())
}

/// To the millionth, as figures are printed, so that a mark and a sum agree with what is seen.
pub(super) fn rounded(figure: f64) -> f64 {
    // Adding zero turns -0.0 into 0.0.
    (figure * 1e6).round() / 1e6 + 0.0
}

#[test]
fn marks_begin_at_two_four_and_eight_points() {
    let marks = [0.019999, 0.02, 0.039999, 0.04, 0.079999, 0.08].map(|loss| mark_for(loss).unwrap_or(""));
    assert_eq!(marks, ["", "?!", "?!", "?", "?", "??"]);
}
