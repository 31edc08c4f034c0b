//! What a reading's values show before any game is replayed: the numbering, the seats, the pawns and the board.

use crate::detect::fields::Home;
use crate::detect::numbering::Steps;
use crate::detect::observed::Observed;
use crate::detect::reading::Reading;
use crate::detect::seats::{self, Seats};
use crate::detect::tally::tally;
use crate::engine::{Goal, Lap, Pawn, Rules, RulesText, Safe, TurnOrder};
use crate::language;
use crate::logs::{self, Dialect, FieldNumbering, LoggedName, Numbering, PawnIds, Profile};
use crate::referee::Candidate;

pub(super) struct Evidence {
    pub observed: Observed,
    pub steps: Steps,
    home: Home,
    /// The ways to seat the players, each with its labels. There is none where each game seats its own.
    pub seatings: Vec<(Seats, Vec<String>)>,
    first_pawn: i64,
    pawn_ids: PawnIds,
    /// How many pawns a player is seen to have.
    pub pawns: Option<u8>,
}

impl Evidence {
    pub fn new(observed: Observed, given_seats: &[LoggedName], reading: &Reading<'_>) -> Evidence {
        let mut steps = Steps::infer(&observed);
        if reading.hides_start {
            steps.lower_start();
        }
        let all = if reading.reseats_players { Vec::new() } else { Seats::all(&observed, &steps) };
        // A player keeps one label in every seating, since the records have it.
        let first = all.first().map(|first| (first, logs::seat_labels(&first.names(&observed))));
        let labelled = |seats: &Seats| {
            let label = |player: usize| {
                first
                    .as_ref()
                    .and_then(|(first, labels)| labels.get(first.players.iter().position(|own| *own == Some(player))?))
            };
            let taken: Vec<&String> = seats.players.iter().filter_map(|&player| label(player?)).collect();
            let colours = crate::engine::Seat::all().map(|seat| seat.default_label().to_owned());
            let mut spare = colours.filter(|colour| {
                !taken.iter().any(|own| language::colour_named(own) == language::colour_named(colour))
            });
            seats
                .players
                .iter()
                .filter_map(|&player| player.and_then(label).cloned().or_else(|| spare.next()))
                .collect()
        };
        let mut seatings: Vec<(Seats, Vec<String>)> =
            all.iter().map(|seats| (seats.clone(), labelled(seats))).collect();
        if !given_seats.is_empty() {
            let player =
                |name: &LoggedName| observed.players.iter().position(|own| own.is(&name.to_string(), name.number()));
            seatings = vec![(
                Seats { players: given_seats.iter().map(player).collect(), order: TurnOrder::CLOCKWISE },
                logs::seat_labels(given_seats),
            )];
        }
        let (first_pawn, pawn_ids, pawns) = pawn_numbering(&observed);
        let pawns = pawns.or(u8::try_from(observed.listed_pawns).ok().filter(|&count| count > 0));
        Evidence { home: Home::new(&steps), observed, steps, seatings, first_pawn, pawn_ids, pawns }
    }

    /// How the log counts, on the board of a candidate or else on any. `base` has its habits.
    pub fn dialect(&self, base: &Dialect, candidate: Option<&Candidate>) -> Dialect {
        let chosen =
            self.seatings.iter().find(|(_, labels)| candidate.is_none_or(|candidate| candidate.seats == *labels));
        let unseated = Seats { players: vec![None; 4], order: TurnOrder::CLOCKWISE };
        let fields = match self.steps.has_fields() {
            true => self.home.fields(
                &self.steps,
                chosen.map_or(&unseated, |(seats, _)| seats),
                candidate.map_or(8, |own| own.rules.home),
            ),
            false => FieldNumbering { yard: self.steps.yard.clone(), ..FieldNumbering::default() },
        };
        let (seats, first_seat) = match chosen {
            Some((seats, _)) if candidate.is_some() => seats.for_profile(&self.observed),
            Some((seats, _)) => (seats.names(&self.observed), seats::first_seat(&self.observed)),
            None => (Vec::new(), seats::first_seat(&self.observed)),
        };
        let FieldNumbering { home_restarts, home_wraps, .. } = base.fields;
        let fields = FieldNumbering {
            home_restarts,
            home_wraps,
            track_words: Vec::from_iter(self.observed.track_word.clone()),
            ..fields
        };
        Dialect { seats, first_seat, first_pawn: self.first_pawn, pawn_ids: self.pawn_ids, fields, ..base.clone() }
    }

    /// Whether fields are numbered round the board, which then cannot be another.
    pub fn fixes_track(&self) -> bool {
        self.steps.has_fields() && self.steps.numbering == Numbering::Board && self.steps.wraps
    }

    /// Some candidates with each other seating, and on other tracks where no field shows which it is.
    pub fn on_other_boards(&self, candidates: &[Candidate]) -> Vec<Candidate> {
        let mut others = Vec::new();
        for Candidate { rules, seats } in candidates {
            others.extend(
                self.seatings
                    .iter()
                    .filter(|(_, labels)| labels != seats)
                    .filter_map(|seating| self.seated(rules, Some(seating))),
            );
            for (arm, lap) in
                (6..=15).filter(|_| !self.steps.has_fields()).flat_map(|arm| [(arm, Lap::Short), (arm, Lap::Full)])
            {
                let rules = consistent(Rules { track: rules.seats * arm, lap, ..rules.clone() });
                others.extend(rules.map(|rules| Candidate { rules, seats: seats.clone() }));
            }
        }
        others
    }

    /// A candidate with the settings that are `fixed`, and with as many seats as those have.
    pub fn with_fixed(&self, candidate: &Candidate, fixed: &RulesText) -> Option<Candidate> {
        let rules =
            fixed.apply_to(&candidate.rules).or_else(|_| fixed.apply_to(&candidate.rules.preset.rules())).ok()?;
        let mut seatings = [&candidate.seats].into_iter().chain(self.seatings.iter().map(|(_, labels)| labels));
        let seats = seatings.find(|labels| labels.is_empty() || labels.len() == usize::from(rules.seats)).cloned();
        Some(Candidate { rules, seats: seats.unwrap_or_default() })
    }

    /// Some rules on the board that the fields show.
    pub fn adapt(&self, rules: &Rules) -> Vec<Candidate> {
        let seats =
            self.seatings.iter().find(|(_, labels)| labels.len() == usize::from(rules.seats)).or(self.seatings.first());
        let Some(mut candidate) =
            self.seated(&Rules { pawns: self.pawns.unwrap_or(rules.pawns), ..rules.clone() }, seats)
        else {
            return Vec::new();
        };
        let (steps, rules) = (&self.steps, &mut candidate.rules);
        let (seats, preset_home) = (i64::from(rules.seats), i64::from(rules.home));
        let is_beyond_home = |lap: i64| !(-4..=8).contains(&(steps.last_step - lap));
        let track = match (steps.numbering, self.home.lap) {
            _ if !steps.has_fields() => rules.track.into(),
            (Numbering::Board, _) if steps.wraps || steps.starts.iter().flatten().count() > 2 => steps.counted,
            (Numbering::Steps, Some(lap)) => (lap + 1) / seats * seats,
            (Numbering::Steps, None) if self.observed.rolls.len() > 60 && is_beyond_home(rules.track.into()) => {
                (steps.last_step - preset_home + 2) / seats * seats
            }
            _ => rules.track.into(),
        };
        rules.track = track.try_into().unwrap_or(0);
        rules.lap = self.home.lap.map_or(rules.lap, |lap| if lap < track { Lap::Short } else { Lap::Full });
        let seen_home = steps.last_step - track + i64::from(rules.lap == Lap::Short);
        let homes =
            [preset_home, if steps.has_fields() || rules.goal == Goal::Last { seen_home } else { rules.pawns.into() }]
                .into_iter()
                .filter(|home| (1..=8).contains(home));
        homes
            .filter_map(|home| {
                Some(Candidate {
                    rules: consistent(Rules { home: home as u8, ..candidate.rules.clone() })?,
                    ..candidate.clone()
                })
            })
            .collect()
    }

    /// The rules with a seating. The way stays as long where fields show it, and else the arms do.
    pub fn seated(&self, rules: &Rules, seating: Option<&(Seats, Vec<String>)>) -> Option<Candidate> {
        let Some((seats, labels)) = seating else {
            return Some(Candidate { rules: consistent(rules.clone())?, seats: Vec::new() });
        };
        let count = labels.len() as u8;
        let track = match self.steps.has_fields() {
            true if self.fixes_track() => self.steps.counted.try_into().ok()?,
            true => rules.track / count * count,
            false => (rules.track / rules.seats).checked_mul(count)?,
        };
        let is_way_known = self.steps.has_fields() && !self.fixes_track();
        let home = if is_way_known { rules.home + rules.track - track } else { rules.home };
        Some(Candidate {
            rules: consistent(Rules { seats: count, track, home, order: seats.order, ..rules.clone() })?,
            seats: labels.clone(),
        })
    }
}

/// The rules, with the settings changed that their board has no room for.
pub(super) fn consistent(mut rules: Rules) -> Option<Rules> {
    if rules.home < rules.pawns {
        rules.goal = Goal::Last;
    }
    if rules.track > crate::engine::Board::MAX_TRACK || !(1..=8).contains(&rules.home) {
        return None;
    }
    rules.with([]).or_else(|_| Rules { safe: Safe::Starts, ..rules }.with([])).ok()
}

/// The number of the first pawn, whether the numbers run on through the seats, and how many each player has.
fn pawn_numbering(observed: &Observed) -> (i64, PawnIds, Option<u8>) {
    let moves = observed.rolls.iter().filter(|roll| roll.has_move());
    let counts = tally(moves.filter_map(|roll| Some((roll.player, roll.pawn?))));
    // A number that is used once in hundreds of moves is a mistake.
    let all: usize = counts.values().sum();
    let used: Vec<(usize, i64)> =
        counts.into_iter().filter(|&(_, count)| count > 1 || all < 200).map(|(pawn, _)| pawn).collect();
    let numbers = tally(used.iter().map(|&(_, number)| number).filter(|&number| number > 0));
    let highest = numbers.keys().next_back().copied().unwrap_or(0);
    let are_apart = highest > 4
        || (all > 100
            && observed.players.len() > 1
            && numbers.len() > 1
            && numbers.values().all(|&owners| owners == 1));
    // A 0 stands for no pawn where every roll has a number, or there would be five.
    let zero_owners = used.iter().filter(|&&(_, number)| number == 0).count();
    let is_none = (highest == 4 && !are_apart)
        || (are_apart && zero_owners > 1)
        || (all > 100
            && all == observed.rolls.len()
            && observed.rolls.iter().all(|roll| roll.to.is_none())
            && observed.rolls.iter().take(8).any(|roll| roll.pawn == Some(0) && roll.die != 6)
            && highest > 3);
    let mut first = i64::from(zero_owners == 0 || is_none);
    let per_player = tally(used.iter().filter(|&&(_, number)| number >= first).map(|&(player, _)| player))
        .into_values()
        .max()
        .unwrap_or(0) as i64;
    let count = if are_apart { per_player } else { highest - first + 1 }.clamp(0, Pawn::MAX as i64);
    let runs = |first: i64| {
        tally(used.iter().map(|&(player, number)| (player, (number - first).div_euclid(count.max(1))))).len()
    };
    if are_apart && zero_owners == 0 && runs(0) < runs(1) {
        first = 0;
    }
    (first, if are_apart { PawnIds::All } else { PawnIds::Own }, (count > 0 && !used.is_empty()).then_some(count as u8))
}

/// A dialect with the keys that the user's profile has, on a board of `rules`.
pub(super) fn as_given(dialect: Dialect, given: &Profile, rules: &Rules) -> Dialect {
    let mut written = given.written.clone();
    written.retain(|key, _| !matches!(key, "patterns" | "columns" | "files" | "rules"));
    if written.is_empty() {
        return dialect;
    }
    let merged =
        Profile { dialect: dialect.clone(), written, ..Profile::default() }.to_toml(Some(&rules.to_string()), true);
    merged.parse().map_or(dialect, |merged: Profile| merged.dialect)
}
