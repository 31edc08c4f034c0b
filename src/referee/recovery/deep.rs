//! The repairs of which there are thousands: rolls that the record has lost, and a change to an earlier roll.

use super::best::BestRepairs;
use super::repair::{RepairKind, all_plays};
use super::single::SingleRepairSearch;
use crate::engine::Play;
use crate::record::Action;
use crate::referee::budget::Budget;
use crate::referee::script::ReplayPoint;

/// Tries each change of one roll, from `from` up to the entry `failed`.
pub(super) fn try_earlier(repairs: &mut BestRepairs<'_>, from: ReplayPoint, failed: usize, budget: &Budget) {
    let script = repairs.script;
    let search = SingleRepairSearch::new(script, from, failed, &[]);
    for single in search.repairs(repairs.until, budget, |index, _| index < search.failed()) {
        let plays = Vec::from_iter(script.judge(&single.arrival.state, failed).ok().flatten());
        let kind = RepairKind::Earlier { index: single.index, instead: single.change.replacement() };
        repairs.add(kind, &plays, &ReplayPoint::after(&single.arrival.state, &plays, failed + 1), single.trial);
        if repairs.is_decided() {
            return;
        }
    }
}

/// Tries every legal sequence of exactly `count` rolls: in place of an entry that cannot be read, else before it.
pub(super) fn try_lost(repairs: &mut BestRepairs<'_>, at: &ReplayPoint, count: usize, budget: &Budget) {
    let is_unreadable = repairs.script.roll(at.next).is_some_and(|roll| roll.action == Action::Unreadable)
        || repairs.script.seat(at.next).is_none();
    let from = ReplayPoint::after(&at.state, &[], at.next + usize::from(is_unreadable));
    extend(repairs, &from, &mut Vec::with_capacity(count), count, budget);
}

fn extend(repairs: &mut BestRepairs<'_>, from: &ReplayPoint, plays: &mut Vec<Play>, left: usize, budget: &Budget) {
    if repairs.script.seat(from.next).is_some_and(|seat| from.state.turns_until(seat) > left) {
        return;
    }
    if left == 0 {
        return repairs.try_repair(RepairKind::Lost, plays, from, budget);
    }
    for play in from.state.due().iter().flat_map(|seat| all_plays(&from.state, seat)) {
        if repairs.is_decided() || budget.is_spent() {
            return;
        }
        budget.spend(1);
        plays.push(play);
        extend(repairs, &ReplayPoint::after(&from.state, &[play], from.next), plays, left - 1, budget);
        plays.pop();
    }
}
