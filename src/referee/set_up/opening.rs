//! The opening, which decides who begins.

use super::players::SeatsBySpelling;
use crate::diagnostic::{Breach, Code, Finding, Problem};
use crate::engine::{self, Die, SeatSet};
use crate::language::message;
use crate::record::{OpeningClaim, Record, Throw, ThrowClaim};

const HIGHEST_TOTAL: u8 = 12;

/// The players who may begin. After a fault, anyone may.
pub(crate) fn judge(
    record: &Record,
    seats: &SeatsBySpelling,
    players: SeatSet,
    findings: &mut Vec<Finding>,
) -> SeatSet {
    let mut leaders = players;
    for round in &record.set_up.openings {
        if round.is_garbled || round.throws.iter().any(|claim| seats.get(claim.player).is_none()) {
            return players;
        }
        match judge_round(round, seats, leaders) {
            Ok(highest) => leaders = highest,
            Err(finding) => {
                findings.push(*finding);
                return players;
            }
        }
    }
    leaders
}

/// Those who throw highest in a round that is for the players in `tied`.
fn judge_round(round: &OpeningClaim, seats: &SeatsBySpelling, tied: SeatSet) -> Result<SeatSet, Box<Finding>> {
    let refuse = |span, message| Err(Box::new(Finding::with_message(span, Code::BadOpening, message, 0)));
    let throws = || round.throws.iter().filter_map(|claim| Some((seats.get(claim.player)?, claim)));
    if let Some(winner) = tied.single() {
        return refuse(round.span, message!("opening-settled", who = winner));
    }
    let mut listed = SeatSet::EMPTY;
    for (seat, &ThrowClaim { player, span, throw }) in throws() {
        match throw {
            Throw::Dice(first, second) if Die::new(first).and(Die::new(second)).is_none() => {
                return Err(Box::new(Finding::new(span, Problem::Roll(Breach::BadRoll), 0)));
            }
            Throw::Total(total) if !(1..=HIGHEST_TOTAL).contains(&total) => {
                return refuse(span, message!("opening-total"));
            }
            _ if listed.contains(seat) => return refuse(player.span, message!("opening-twice", who = seat)),
            _ if !tied.contains(seat) => {
                return refuse(player.span, message!("opening-not-tied", who = seat, players = tied));
            }
            _ => listed.insert(seat),
        }
    }
    if listed != tied {
        let players = tied.without(listed);
        return refuse(round.span, message!("opening-missing", players, count = players.len()));
    }
    Ok(engine::opening_leaders(throws().map(|(seat, claim)| (seat, claim.throw.total()))))
}
