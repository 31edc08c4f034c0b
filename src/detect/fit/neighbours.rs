//! The candidates that the search tries after one.

use super::boards::consistent;
use super::evidence::Evidence;
use crate::detect::tally::tally;
use crate::engine::{Board, Field, Goal, Lap, Overshoot, Rules, RulesText, Safe, Setting, SettingChoice};
use crate::referee::Candidate;

/// When each distance is tried: one setting, then another board or ending, and at last two settings at once.
pub(super) const DELAYS: [usize; 3] = [0, 1, 6];

/// The settings that can change without moving a seat, and that a log can put to the test.
pub(super) fn free_settings() -> impl Iterator<Item = Setting> + Clone {
    Setting::ALL
        .iter()
        .copied()
        .filter(|setting| !matches!(setting, Setting::Seats | Setting::Track | Setting::LeftPawns))
}

fn with_rules(candidate: &Candidate, rules: Option<Rules>) -> Option<Candidate> {
    Some(Candidate { rules: rules?, seats: candidate.seats.clone() })
}

pub(super) fn with_choice(candidate: &Candidate, choice: SettingChoice) -> Option<Candidate> {
    with_rules(candidate, candidate.rules.with([choice]).ok())
}

/// The candidates with another value of one setting. Where players are seated, the order of turns follows from that.
pub(super) fn varied(candidate: &Candidate, setting: Setting) -> impl Iterator<Item = Candidate> {
    let is_open = setting != Setting::Order || candidate.seats.is_empty();
    let others = setting.choices().filter(move |&choice| is_open && choice != setting.of(&candidate.rules));
    others.filter_map(|choice| with_choice(candidate, choice))
}

pub(super) fn neighbours(candidate: &Candidate, distance: usize, evidence: &Evidence) -> Vec<Candidate> {
    // Passing by choice would hide every skipped move, so only the user can allow it. In a single game, winning with
    // fewer pawns would hide a wrong result.
    let has_one_game = evidence.observed.games().nth(1).is_none();
    let settings = || free_settings().filter(|&own| own != Setting::Move && !(own == Setting::Win && has_one_game));
    let seatings = || evidence.seatings.iter().filter_map(|seating| evidence.seated(&candidate.rules, Some(seating)));
    match distance {
        0 => {
            let singles = settings().flat_map(|setting| varied(candidate, setting));
            let reseated = seatings().filter(|other| other.rules.seats == candidate.rules.seats).take(12);
            singles.chain(with_other_lap(candidate)).chain(reseated).collect()
        }
        1 => {
            let boards = seatings()
                .filter(|other| other.rules.seats != candidate.rules.seats)
                .take(8)
                .chain([candidate.clone()]);
            let boards: Vec<Candidate> = boards.flat_map(|seated| other_tracks(&seated, evidence)).collect();
            [
                other_endings(candidate),
                boards,
                seatings().collect(),
                other_lists(candidate),
                with_partners(candidate, evidence, has_one_game),
            ]
            .concat()
        }
        _ => {
            let mut pairs = Vec::new();
            for (index, first) in settings().enumerate() {
                for once in varied(candidate, first) {
                    pairs.extend(settings().skip(index + 1).flat_map(|second| varied(&once, second)));
                }
            }
            pairs
        }
    }
}

/// The candidate whose way is as long, but has one field more or less of it on the track.
fn with_other_lap(candidate: &Candidate) -> Option<Candidate> {
    let (lap, home) = match candidate.rules.lap {
        Lap::Full => (Lap::Short, candidate.rules.home + 1),
        Lap::Short => (Lap::Full, candidate.rules.home - 1),
    };
    with_rules(candidate, consistent(Rules { lap, home, ..candidate.rules.clone() }))
}

/// The variants that need a further setting.
fn with_partners(candidate: &Candidate, evidence: &Evidence, has_one_game: bool) -> Vec<Candidate> {
    let wins = (1..if has_one_game { 1 } else { 4 }).map(|pawns| format!("end=first win={pawns}"));
    let (jumps, arm) = (&evidence.steps.jumps, i64::from(candidate.rules.board().arm()));
    let mut offsets = tally(jumps.iter().map(|step| (step - 1) % arm));
    offsets.retain(|_, count| 5 * *count > jumps.len());
    let seen: Vec<String> = offsets.keys().map(i64::to_string).collect();
    let shortcuts = format!("goal=last shortcuts={}", if seen.is_empty() { "4,11".to_owned() } else { seen.join(",") });
    let variants = ["repel=yes", &shortcuts].into_iter();
    let stacked = variants.flat_map(|variant| ["free", "pair"].map(|stack| format!("stack={stack} {variant}")));
    let applied = |text: String| text.parse::<RulesText>().ok()?.apply_to(&candidate.rules).ok();
    wins.chain(stacked).filter_map(|text| with_rules(candidate, applied(text))).collect()
}

/// Any other way home. These settings seldom help one at a time.
fn other_endings(candidate: &Candidate) -> Vec<Candidate> {
    let mut endings = Vec::new();
    for (lap, goal) in [Lap::Full, Lap::Short].into_iter().flat_map(|lap| [(lap, Goal::Fill), (lap, Goal::Last)]) {
        for (home, overshoot) in (1..=8).flat_map(|home| {
            [Overshoot::Illegal, Overshoot::Bounce, Overshoot::Finish, Overshoot::Lap].map(|own| (home, own))
        }) {
            endings.extend(with_rules(
                candidate,
                Rules { lap, goal, home, overshoot, ..candidate.rules.clone() }.with([]).ok(),
            ));
        }
    }
    endings
}

/// Every other track, with the same home, or with the one that keeps the way as long.
fn other_tracks(candidate: &Candidate, evidence: &Evidence) -> Vec<Candidate> {
    let rules = &candidate.rules;
    let mut tracks: Vec<u8> = (Board::MIN_ARM..=Board::MAX_TRACK / rules.seats).map(|arm| arm * rules.seats).collect();
    tracks.retain(|&track| !evidence.fixes_track() || track == rules.track);
    tracks.sort_by_key(|track| track.abs_diff(rules.track));
    let boards = tracks.into_iter().flat_map(|track| {
        let same_way = (rules.home + rules.track).checked_sub(track).filter(|_| evidence.steps.has_fields());
        [Some(rules.home), same_way].into_iter().flatten().map(move |home| Rules { track, home, ..rules.clone() })
    });
    boards.filter_map(|rules| with_rules(candidate, consistent(rules))).collect()
}

/// Other lists of fields or faces: the short ones, and these safe fields with one more or less.
fn other_lists(candidate: &Candidate) -> Vec<Candidate> {
    let (board, rules) = (candidate.rules.board(), &candidate.rules);
    let is_safe = |offset: u8| rules.seats().all(|seat| rules.protects(seat, Field::Track(offset + 1)));
    let toggled = (0..board.arm())
        .filter_map(|other| Safe::listing((0..board.arm()).filter(|&offset| is_safe(offset) != (offset == other))));
    let lists = [Setting::Safe, Setting::EnterOn, Setting::Shortcuts].map(|setting| setting.choices_on(board)).concat();
    let choices = toggled.map(SettingChoice::Safe).chain(lists);
    choices.filter_map(|choice| with_choice(candidate, choice)).collect()
}
