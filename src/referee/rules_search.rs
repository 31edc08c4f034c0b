//! The search for rules and a seat order under which some records replay.
//!
//! It is a beam search. A candidate costs its refused rolls and a price for each changed setting.

use std::collections::HashSet;

use super::budget::Budget;
use super::options::Options;
use super::recovery::fit::{Measure, Misfit, misfit};
use crate::engine::{Capture, Rules};
use crate::record::Record;

/// One refused roll outweighs two changed settings, and a game that stops with places open outweighs one.
const REFUSAL_COST: usize = 10;
const DOUBT_COST: usize = 5;
const CHANGE_COST: usize = 4;

/// Setting a game up, and judging an assertion, take about as long as playing this many rolls.
const SET_UP_WORK: usize = 60;
const ASSERTION_WORK: usize = 8;

/// A duty to capture has every move tried, which makes a roll this many times as slow.
const CAPTURE_DUTY_WORK: usize = 3;

/// How many of a candidate's neighbours join the beam at most.
const BRANCHING: usize = 2;

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Candidate {
    pub rules: Rules,
    /// The seats' labels, clockwise. Empty where each game has its own.
    pub seats: Vec<String>,
}

#[derive(Clone, Debug)]
pub(crate) struct Scored {
    pub candidate: Candidate,
    pub misfit: Misfit,
    pub cost: usize,
}

pub(crate) struct RulesSearch<'a> {
    pub records: Vec<&'a Record>,
    /// What the referee is told for a candidate.
    pub options: &'a dyn Fn(&Candidate) -> Options,
    /// How many settings count as changed in some rules.
    pub changes: &'a dyn Fn(&Rules) -> usize,
    pub measure: Measure,
    pub budget: &'a Budget,
}

impl RulesSearch<'_> {
    /// A candidate with its cost, unless that reaches `bound`.
    pub fn score(&self, candidate: &Candidate, bound: usize) -> Option<Scored> {
        let price = CHANGE_COST * (self.changes)(&candidate.rules);
        let (mut sum, mut cost) = (Misfit::default(), price);
        let options = (cost < bound).then(|| (self.options)(candidate))?;
        let weight = if candidate.rules.capture == Capture::May { 1 } else { CAPTURE_DUTY_WORK };
        for record in &self.records {
            let max_refused = self.measure.max_refused().min((bound - cost) / REFUSAL_COST);
            let (own, played) = misfit(record, &options, self.measure, max_refused);
            let assertions = played * record.assertions().len() / record.entries.len().max(1);
            self.budget.spend(SET_UP_WORK + weight * played + ASSERTION_WORK * assertions);
            sum += own;
            cost = price + REFUSAL_COST * self.measure.count(sum) + DOUBT_COST * (sum.doubts + sum.without_winner);
            if cost >= bound {
                return None;
            }
        }
        Some(Scored { candidate: candidate.clone(), misfit: sum, cost })
    }

    /// The cheapest candidate that a beam of `width` finds from `starts`, with at most `work`.
    ///
    /// `neighbours` gives the candidates at a distance from one. The beam's candidate of rank `r` is expanded to
    /// distance `d` in the order of `r + delays[d]`, so that far neighbours are tried only where near ones do not help.
    pub fn run(
        &self,
        starts: Vec<Candidate>,
        (width, work): (usize, usize),
        delays: &[usize],
        neighbours: impl Fn(&Scored, usize) -> Vec<Candidate>,
    ) -> Option<Scored> {
        let reserve = self.budget.left().saturating_sub(work);
        let mut tried = HashSet::new();
        // Each with the distance to which it is expanded next.
        let mut beam: Vec<(Scored, usize)> = Vec::new();
        let mut cheapest = |candidates: Vec<Candidate>, bound: usize, count: usize| {
            let mut best: Vec<Scored> = Vec::new();
            for candidate in candidates {
                if self.budget.left() <= reserve && (bound < usize::MAX || !best.is_empty()) {
                    break;
                }
                let own_bound = best.get(count - 1).map_or(bound, |worst| worst.cost);
                if !tried.contains(&candidate)
                    && let Some(scored) = self.score(&candidate, own_bound)
                {
                    best.insert(best.partition_point(|known| known.cost <= scored.cost), scored);
                    best.truncate(count);
                }
            }
            tried.extend(best.iter().map(|scored| scored.candidate.clone()));
            best.into_iter().map(|scored| (scored, 0)).collect::<Vec<_>>()
        };
        beam.extend(cheapest(starts, usize::MAX, width));
        while self.budget.left() > reserve {
            // Once every roll replays, only the best candidate is worth making simpler.
            let open = beam.iter().take(if beam.first()?.0.misfit.refused == 0 { 1 } else { width }).enumerate();
            let order = |(rank, (_, distance)): (usize, &(Scored, usize))| Some((rank + delays.get(*distance)?, rank));
            let Some((_, rank)) = open.filter_map(order).min() else {
                break;
            };
            let (parent, distance) = &beam[rank];
            let better = cheapest(neighbours(parent, *distance), parent.cost, BRANCHING.min(width));
            beam[rank].1 += 1;
            beam.extend(better);
            beam.sort_by_key(|(scored, _)| scored.cost);
            beam.truncate(width);
        }
        beam.into_iter().next().map(|(best, _)| best)
    }
}
