//! What a reading's values show before any game is replayed: the numbering, the seats and the pawns.

use std::collections::{BTreeMap, BTreeSet};

use crate::detect::fields::Home;
use crate::detect::numbering::Steps;
use crate::detect::observed::Observed;
use crate::detect::reading::Reading;
use crate::detect::seats::{self, Seats};
use crate::detect::tally::{count_distinct, tally};
use crate::detect::words;
use crate::engine::{Pawn, Rules};
use crate::logs::{self, Dialect, FieldNumbering, LoggedName, Numbering, PawnIds, Profile};
use crate::referee::Candidate;

pub(super) struct Evidence {
    pub observed: Observed,
    pub steps: Steps,
    pub home: Home,
    /// The ways to seat the players. There is none where each game seats its own.
    pub seatings: Vec<Seats>,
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
        let seatings = match given_seats {
            [] if reading.reseats_players || has_new_players(&observed) => Vec::new(),
            [] => Seats::all(&observed, &steps),
            names => vec![Seats::named(names, &observed)],
        };
        let (first_pawn, pawn_ids, named) = pawn_numbering(&observed);
        let pawns = [named, observed.listed_pawns as i64].into_iter().find(|&count| count > 0).map(|count| count as u8);
        let home = reading.first_home.map_or_else(|| Home::new(&steps), |first| Home::counted_from(&steps, first));
        Evidence { home, observed, steps, seatings, first_pawn, pawn_ids, pawns }
    }

    pub fn seating(&self, candidate: &Candidate) -> Option<&Seats> {
        self.seatings.iter().find(|seats| seats.labels == candidate.seats)
    }

    pub fn can_seat(&self, candidate: &Candidate) -> bool {
        self.seating(candidate).is_some() || (candidate.seats.is_empty() && self.seatings.is_empty())
    }

    /// How the log counts, on the board of a candidate or else on any. `base` has its habits.
    pub fn dialect(&self, base: &Dialect, candidate: Option<&Candidate>) -> Dialect {
        let chosen = candidate.map_or(self.seatings.first(), |candidate| self.seating(candidate));
        let mut fields = FieldNumbering { yard: self.steps.yard.clone(), ..FieldNumbering::default() };
        if self.steps.has_fields() {
            let players = chosen.map_or(&[None; 4][..], |seats| &seats.players);
            fields = self.home.fields(&self.steps, players, candidate.map_or(8, |own| own.rules.home));
        }
        fields.home_restarts = base.fields.home_restarts;
        fields.home_wraps = base.fields.home_wraps;
        fields.track_words = Vec::from_iter(self.observed.track_word.clone());
        let listed = chosen.filter(|seats| candidate.is_none() || !seats.are_numbered(&self.observed));
        let seats = listed.map(|seats| seats.names(&self.observed)).unwrap_or_default();
        let first_seat = seats::first_seat(&self.observed);
        Dialect { seats, first_seat, first_pawn: self.first_pawn, pawn_ids: self.pawn_ids, fields, ..base.clone() }
    }

    /// Whether fields are numbered round the board, which then cannot be another.
    pub fn fixes_track(&self) -> bool {
        self.steps.has_fields() && self.steps.numbering == Numbering::Board && self.steps.wraps
    }
}

/// Whether there are more players than a usual board has seats, and than any one game has.
fn has_new_players(observed: &Observed) -> bool {
    let most = observed.games().map(|game| count_distinct(game.iter().map(|roll| roll.player))).max().unwrap_or(0);
    let has_seat = |name: &LoggedName| {
        let text = name.to_string();
        words::is_colour(&text) || name.number().and(logs::seat_number(&text)).is_some()
    };
    !observed.players.iter().all(has_seat) && observed.players.len() > most.max(4)
}

/// The number of the first pawn, whether the numbers run on through the seats, and how many each player has.
fn pawn_numbering(observed: &Observed) -> (i64, PawnIds, i64) {
    let moves = observed.rolls.iter().filter(|roll| roll.has_move());
    let pawns: Vec<_> = moves.filter_map(|roll| Some(((roll.game, roll.player), roll.pawn?))).collect();
    // A number that is used once in hundreds of moves is a mistake.
    let (all, counts) = (pawns.len(), tally(pawns.iter().map(|&((_, player), number)| (player, number))));
    let is_used = |&&((_, player), number): &&_| counts[&(player, number)] > 1 || all < 200;
    let in_games: BTreeSet<_> = pawns.iter().filter(is_used).copied().collect();
    let used = || in_games.iter().copied();
    // Numbers that run on may be another player's in the next game.
    let mut owners = BTreeMap::new();
    for ((_, number), count) in tally(used().map(|((game, _), number)| (game, number))) {
        owners.entry(number).and_modify(|most| *most = count.max(*most)).or_insert(count);
    }
    let (zero_owners, highest) = (owners.get(&0).copied().unwrap_or(0), owners.keys().max().copied().unwrap_or(0));
    let are_apart = highest > 4 || (all > 100 && owners.len() > 2 && owners.range(1..).all(|(_, &count)| count == 1));
    // A 0 stands for no pawn where there would be five, or where it alone is shared.
    let has_zero = if are_apart { zero_owners == 1 } else { zero_owners > 0 && highest < 4 };
    let mut first = i64::from(!has_zero);
    let per_player = tally(used().filter(|&(_, number)| number >= first).map(|(player, _)| player));
    let count = if are_apart { per_player.into_values().max().unwrap_or(0) as i64 } else { highest - first + 1 };
    let count = if owners.is_empty() { 0 } else { count.clamp(0, Pawn::MAX as i64) };
    // The seat with pawn 0 may be empty.
    let runs = |first: i64| count_distinct(used().map(|(player, number)| (player, (number - first) / count.max(1))));
    if are_apart && zero_owners == 0 && runs(0) < runs(1) {
        first = 0;
    }
    (first, if are_apart { PawnIds::All } else { PawnIds::Own }, count)
}

/// A dialect with the keys that the user's profile has, on a board of `rules`.
pub(super) fn as_given(dialect: Dialect, given: &Profile, rules: &Rules) -> Dialect {
    let mut written = given.written.clone();
    written.retain(|key, _| !matches!(key, "patterns" | "columns" | "files" | "rules"));
    if written.is_empty() {
        return dialect;
    }
    let merged = Profile { dialect: dialect.clone(), written, ..Profile::default() };
    merged.to_toml(Some(&rules.to_string()), true).parse().map_or(dialect, |merged: Profile| merged.dialect)
}
