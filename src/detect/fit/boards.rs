//! Rules on the boards that a log's fields and players allow.

use super::evidence::Evidence;
use crate::detect::seats::Seats;
use crate::engine::{Board, Goal, Lap, Rules, RulesText, Safe};
use crate::logs::Numbering;
use crate::referee::Candidate;

impl Evidence {
    /// Some rules on the board that the fields show, with their own home and with the one that the moves reach.
    pub fn adapt(&self, rules: &Rules) -> Vec<Candidate> {
        let usual = self.seatings.iter().find(|seats| seats.labels.len() == usize::from(rules.seats));
        let with_pawns = Rules { pawns: self.pawns.unwrap_or(rules.pawns), ..rules.clone() };
        let Some(Candidate { mut rules, seats }) = self.seated(&with_pawns, usual.or(self.seatings.first())) else {
            return Vec::new();
        };
        let (steps, count, own_home) = (&self.steps, i64::from(rules.seats), i64::from(rules.home));
        let is_far_off =
            self.observed.rolls.len() > 60 && !(-4..=8).contains(&(steps.last_step - i64::from(rules.track)));
        let track = match (steps.numbering, self.home.lap) {
            _ if !steps.has_fields() => rules.track.into(),
            (Numbering::Board, _) if steps.wraps || steps.starts.iter().flatten().count() > 2 => steps.counted,
            (Numbering::Steps, Some(lap)) => (lap + 1) / count * count,
            (Numbering::Steps, None) if is_far_off => (steps.last_step - own_home + 2) / count * count,
            _ => rules.track.into(),
        };
        rules.track = track.try_into().unwrap_or(0);
        rules.lap = self.home.lap.map_or(rules.lap, |lap| if lap < track { Lap::Short } else { Lap::Full });
        let seen_home = steps.last_step - track + i64::from(rules.lap == Lap::Short);
        let homes = [own_home, if steps.has_fields() { seen_home } else { rules.pawns.into() }];
        let boards =
            homes.into_iter().filter_map(|home| consistent(Rules { home: home.try_into().ok()?, ..rules.clone() }));
        boards.map(|rules| Candidate { rules, seats: seats.clone() }).collect()
    }

    /// The rules with a seating. The way stays as long where fields show it, and else the arms do.
    pub fn seated(&self, rules: &Rules, seats: Option<&Seats>) -> Option<Candidate> {
        let Some(Seats { labels, order, .. }) = seats else {
            return Some(Candidate { rules: consistent(rules.clone())?, seats: Vec::new() });
        };
        let count = labels.len() as u8;
        let (track, home) = match self.steps.has_fields() {
            true if self.fixes_track() => (self.steps.counted.try_into().ok()?, rules.home),
            true => {
                // Where no field shows the end of the lap, other seats may leave room for the preset's own home.
                let is_open = count != rules.seats && self.home.lap.is_none();
                let way = rules.track + rules.home;
                let track = if is_open { way.saturating_sub(rules.preset.rules().home) } else { rules.track };
                let track = track - track % count;
                (track, way - track)
            }
            false => ((rules.track / rules.seats).checked_mul(count)?, rules.home),
        };
        let rules = consistent(Rules { seats: count, track, home, order: *order, ..rules.clone() })?;
        Some(Candidate { rules, seats: labels.clone() })
    }

    /// Some candidates with each other seating, and on other tracks where no field shows which it is.
    pub fn on_other_boards(&self, candidates: &[Candidate]) -> Vec<Candidate> {
        let arms = if self.steps.has_fields() { 0..0 } else { 6..16 };
        let mut others = Vec::new();
        for Candidate { rules, seats } in candidates {
            let seatings = self.seatings.iter().filter(|other| other.labels != *seats);
            others.extend(seatings.filter_map(|other| self.seated(rules, Some(other))));
            for (arm, lap) in arms.clone().flat_map(|arm| [(arm, Lap::Short), (arm, Lap::Full)]) {
                let rules = consistent(Rules { track: rules.seats * arm, lap, ..rules.clone() });
                others.extend(rules.map(|rules| Candidate { rules, seats: seats.clone() }));
            }
        }
        others
    }

    /// A candidate with the settings that are `fixed`, and with as many seats as those have.
    pub fn with_fixed(&self, Candidate { rules, seats }: &Candidate, fixed: &RulesText) -> Option<Candidate> {
        let rules = fixed.apply_to(rules).or_else(|_| fixed.apply_to(&rules.preset.rules())).ok()?;
        let mut seatings = [seats].into_iter().chain(self.seatings.iter().map(|other| &other.labels));
        let seats = seatings.find(|labels| labels.is_empty() || labels.len() == usize::from(rules.seats));
        Some(Candidate { seats: seats.cloned().unwrap_or_default(), rules })
    }
}

/// The rules, with the settings changed that their board has no room for.
pub(super) fn consistent(mut rules: Rules) -> Option<Rules> {
    if rules.home < rules.pawns {
        rules.goal = Goal::Last;
    }
    if rules.track > Board::MAX_TRACK || !(1..=8).contains(&rules.home) {
        return None;
    }
    rules.with([]).or_else(|_| Rules { safe: Safe::Starts, ..rules }.with([])).ok()
}
