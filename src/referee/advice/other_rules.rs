//! Looks for rules, or an order of the seats, under which a refused roll or its whole game is legal.

use crate::engine::{self, Preset, Rules, RulesText, Seat, Setting, SettingChoice};
use crate::record::Record;
use crate::referee::budget::Budget;
use crate::referee::options::Options;
use crate::referee::recovery::fit::Measure;
use crate::referee::recovery::refused::RefusedEntries;
use crate::referee::rules_search::{Candidate, RulesSearch, Scored};
use crate::referee::script::{ReplayPoint, Script};

/// Another setting is tried from this many rolls before the refused one, since it may change whose turn that is.
const LOOK_BACK: usize = 8;

/// How many settings are changed, one after another, on top of a preset.
const MAX_CHANGES: usize = 3;

const BEAM_WIDTH: usize = 6;

/// A game that is shorter than this fits other presets by accident, so settings are tried first.
pub(crate) const MIN_LONG_GAME: usize = 30;

/// Seats in the wrong order, or another board, show within this many rolls.
const EARLY_ROLLS: usize = 150;

/// Each attempt resolves every spelling again, and no real game has this many.
const MAX_SPELLINGS: usize = 200;

/// What has to differ for a whole game to replay.
pub(crate) struct RulesFit {
    pub rules: Option<Rules>,
    pub seats: Option<Vec<String>>,
}

/// The single settings under which the roll `failed` would be legal. The replay leads there from `since`.
pub(crate) fn settings_allowing(script: Script<'_>, since: &ReplayPoint, failed: usize) -> Vec<SettingChoice> {
    // Entering on other faces than the six lifts a duty for a few rolls, but seldom fits a game.
    let is_likely = |choice: &SettingChoice| !(choice.setting() == Setting::EnterOn && choice.is_list());
    choices_allowing(script, since, failed, Setting::ALL.iter().flat_map(|setting| setting.choices()).filter(is_likely))
}

/// Letting a program pass by choice would hide every move that it skips.
fn is_offered(script: Script<'_>, rules: &Rules, choice: SettingChoice) -> bool {
    choice != choice.setting().of(rules) && !(script.record.is_from_a_program && choice.setting() == Setting::Move)
}

/// The changes that may explain a game's errors from the entry `failed` on, likeliest first.
pub(crate) fn changes(script: Script<'_>, options: &Options, failed: usize) -> Vec<RulesText> {
    let own = script.set_up.start.rules();
    let settings = Setting::ALL.iter().filter(|setting| !setting.shapes_the_board());
    let choices = settings.flat_map(|setting| setting.choices_on(own.board()));
    let (lists, words): (Vec<_>, Vec<_>) =
        choices.filter(|&choice| is_offered(script, own, choice)).partition(|choice| choice.is_list());
    let single = |choice| RulesText::from_iter([choice]);
    let whole = whole_game_fit(script, options, failed).filter(|fit| fit.seats.is_none()).and_then(|fit| fit.rules);
    let singles = words.into_iter().map(single).chain(board_changes(own, 0)).chain(lists.into_iter().map(single));
    singles.chain(whole.as_ref().map(RulesText::from)).collect()
}

fn choices_allowing(
    script: Script<'_>,
    since: &ReplayPoint,
    failed: usize,
    choices: impl Iterator<Item = SettingChoice>,
) -> Vec<SettingChoice> {
    let mut before = since.clone();
    script.run(&mut before, failed.saturating_sub(LOOK_BACK));
    let rules = before.state.rules();
    let others = choices.filter(|choice| !choice.setting().shapes_the_board() && is_offered(script, rules, *choice));
    let allows = |choice: &SettingChoice| {
        let allows_from = |from: &ReplayPoint, other: &Rules| {
            let mut cursor = ReplayPoint { state: from.state.under(other), next: from.next };
            script.run(&mut cursor, failed + 1);
            cursor.next > failed && from.state.position().check_occupancy(other).is_ok()
        };
        // These settings send pawns to the yard, which may show only many rolls later.
        let may_send_back =
            matches!(choice.setting(), Setting::Capture | Setting::ThirdSix | Setting::Repel | Setting::Victims)
                && since.next < before.next;
        rules
            .with([*choice])
            .is_ok_and(|other| allows_from(&before, &other) || (may_send_back && allows_from(since, &other)))
    };
    others.filter(allows).collect()
}

/// The nearest rules and seat order under which every roll is legal, given that the roll `failed` is not.
pub(crate) fn whole_game_fit(script: Script<'_>, options: &Options, failed: usize) -> Option<RulesFit> {
    // A few rolls from a set-up position fit all kinds of rules.
    if script.len() < MIN_LONG_GAME && script.record.set_up.position.is_some() {
        return None;
    }
    if script.record.spellings.iter().nth(MAX_SPELLINGS).is_some() {
        return None;
    }
    let own = script.set_up.start.rules();
    let mut bases: Vec<Rules> = Preset::ALL.into_iter().map(Preset::rules).collect();
    let house_rules = own.house_rules();
    if !house_rules.is_empty() {
        bases.extend(Preset::ALL.into_iter().filter_map(|preset| preset.rules().with(house_rules.clone()).ok()));
    }
    bases.retain(|base| base != own);
    let is_short = script.len() < MIN_LONG_GAME;
    let as_seated = |rules: Rules| Candidate { rules, seats: Vec::new() };
    let presets = bases.iter().cloned().map(as_seated);
    let changed = single_changes(script, failed).into_iter().filter_map(|change| change.apply_to(own).ok());
    let changed: Vec<_> = changed.map(as_seated).collect();
    let orders = if failed < EARLY_ROLLS { seat_orders(script) } else { Vec::new() };
    let reseated =
        |rules| orders.iter().map(move |seats| Candidate { rules: Rules::clone(rules), seats: seats.clone() });
    let fits = |start, max_changes, to_pass| nearest_fit(script.record, options, start, to_pass, max_changes);
    let exactly = |start| fits(start, 0, failed);
    let found = if is_short {
        changed.into_iter().chain(reseated(own)).chain(presets).find_map(exactly)
    } else {
        let all_reseated = [own].into_iter().chain(&bases).flat_map(reseated);
        // An early error says little about how far the right preset gets without the right settings.
        let to_pass = if failed < EARLY_ROLLS { 0 } else { failed };
        (presets.clone().chain(changed.clone()).chain(all_reseated).find_map(exactly))
            .or_else(|| presets.clone().find_map(|start| fits(start, MAX_CHANGES - 1, to_pass)))
            .or_else(|| changed.into_iter().find_map(|start| fits(start, MAX_CHANGES - 1, failed)))
    }?;
    let seats = Some(found.seats).filter(|seats| !seats.is_empty());
    Some(RulesFit { rules: Some(found.rules).filter(|rules| seats.is_none() || rules != own), seats })
}

/// The smallest changes of the rules that may allow the roll `failed`.
fn single_changes(script: Script<'_>, failed: usize) -> Vec<RulesText> {
    let (own, single) = (script.set_up.start.rules(), |choice| RulesText::from_iter([choice]));
    if script.len() < MIN_LONG_GAME {
        return settings_allowing(script, &script.start(), failed).into_iter().map(single).collect();
    }
    // A rare list of safe fields explains single rolls by accident, but not a long game.
    let all = Setting::ALL.iter().flat_map(|setting| setting.choices_on(own.board()));
    let allowing = choices_allowing(script, &script.start(), failed, all);
    allowing.into_iter().map(single).chain(board_changes(own, failed)).collect()
}

/// The changes of the board that may explain a refused roll. Most would have shown at once.
fn board_changes(rules: &Rules, failed: usize) -> Vec<RulesText> {
    let late = &[Setting::Lap, Setting::Goal, Setting::Home, Setting::Pawns];
    let early: &[Setting] = if failed < EARLY_ROLLS { &[Setting::Begin, Setting::Track, Setting::Seats] } else { &[] };
    let choices = early.iter().chain(late).flat_map(|setting| setting.choices());
    let others = choices.filter(|choice| *choice != choice.setting().of(rules));
    // The pawns' path may have the right length, and only turn into the home at another field.
    let with_same_length = |choice: SettingChoice| {
        let lap = rules.with([choice]).ok()?.board().lap();
        let home = Setting::Home.choice(&rules.board().last().0.checked_sub(lap.0)?.to_string())?;
        (lap != rules.board().lap()).then(|| RulesText::from_iter([choice, home]))
    };
    others.clone().map(|choice| RulesText::from_iter([choice])).chain(others.filter_map(with_same_length)).collect()
}

/// `start`, with at most `max_changes` settings changed, if the whole game then replays. Each change has to get past
/// the roll `failed`.
fn nearest_fit(
    record: &Record,
    options: &Options,
    start: Candidate,
    failed: usize,
    max_changes: usize,
) -> Option<Candidate> {
    let options_for = |Candidate { rules, seats }: &Candidate| {
        let seats_override = (!seats.is_empty()).then(|| seats.clone());
        Options { rules_override: RulesText::from(rules), seats_override, ..options.clone() }
    };
    let set_up = |candidate: &Candidate| RefusedEntries::new(record, &options_for(candidate));
    let changes = |rules: &Rules| rules.changes_from(&start.rules).len();
    let neighbours = |Scored { candidate, misfit, .. }: &Scored, _| {
        let stop = record.entries.len().saturating_sub(misfit.unreached);
        let is_open = misfit.refused > 0 && stop >= failed && changes(&candidate.rules) < max_changes;
        let Some(set_up) = &is_open.then(|| set_up(candidate)).flatten() else {
            return Vec::new();
        };
        let script = set_up.script();
        let changed = settings_allowing(script, &script.start(), stop)
            .into_iter()
            .filter_map(|choice| candidate.rules.with([choice]).ok());
        changed.map(|rules| Candidate { rules, seats: candidate.seats.clone() }).collect()
    };
    let (records, budget) = (vec![record], &Budget::new(usize::MAX));
    let search = RulesSearch { records, options: &options_for, changes: &changes, measure: Measure::Unreached, budget };
    let best = search.run(vec![start.clone()], (BEAM_WIDTH, usize::MAX), &[0], neighbours)?;
    (best.misfit.refused == 0 && set_up(&best.candidate).is_some()).then_some(best.candidate)
}

/// The other orders of the labels in which the players sit as they take their turns.
fn seat_orders(script: Script<'_>) -> Vec<Vec<String>> {
    let seating = &script.set_up.seating;
    let mut rollers = Vec::new();
    for seat in (0..script.len().min(EARLY_ROLLS)).filter_map(|index| script.seat(index)) {
        if !rollers.contains(&seat) {
            rollers.push(seat);
        }
    }
    let seats: Vec<Seat> = seating.seats().iter().collect();
    let with_the_others = |plan: Vec<Option<Seat>>| -> Vec<Seat> {
        let mut others = seats.iter().copied().filter(|seat| !rollers.contains(seat));
        plan.into_iter().filter_map(|player| player.or_else(|| others.next())).collect()
    };
    let mut orders: Vec<Vec<Seat>> = engine::seat_plans(&rollers, seats.len()).map(with_the_others).collect();
    orders.retain(|order| *order != seats);
    orders.sort_by_key(|order| order.iter().zip(&seats).filter(|(new, old)| new != old).count());
    orders.into_iter().map(|order| order.into_iter().map(|seat| seating.label(seat).to_owned()).collect()).collect()
}
