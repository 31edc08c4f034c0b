//! The rules that fit a reading best, the simplest that fit as well, and what the games leave open.

use super::neighbours::{DELAYS, free_settings, neighbours, varied, with_choice};
use super::{Effort, FULL, Fit, QUICK, options_for};
use crate::engine::{Preset, Rules, RulesText, Setting, SettingChoice};
use crate::referee::{Candidate, RulesSearch, Scored};

/// The search scores this many rolls at first, and adds games that do not fit, this many at a time.
const FIRST_ROLLS: usize = 2_000;
const ADDED_GAMES: usize = 3;

/// A setting that the games do not decide, with the values that fit as well as the chosen one.
#[derive(Clone, Debug)]
pub(in crate::detect) struct Untested {
    pub setting: Setting,
    pub others: Vec<SettingChoice>,
}

impl<'a> Fit<'a> {
    /// The fit under the rules of `like`, or under the best of the presets if its players cannot sit like that.
    pub(super) fn started(mut self, like: Option<&Candidate>) -> Fit<'a> {
        let starts = match like {
            Some(like) if self.evidence.can_seat(like) => vec![like.clone()],
            _ => like.iter().flat_map(|like| self.evidence.adapt(&like.rules)).chain(self.presets()).collect(),
        };
        let best = self.search(&self.first_games()).run(starts, (1, QUICK.1), &[], |_, _| Vec::new());
        self.adopt(best.map(|best| best.candidate).unwrap_or_default());
        self
    }

    /// The presets with the user's rules and without, on the board that the log shows.
    fn presets(&self) -> Vec<Candidate> {
        let presets = Preset::ALL.map(Preset::rules);
        let given = presets.iter().filter_map(|preset| self.context.given_rules.apply_to(preset).ok());
        let others = presets.iter().filter(|_| *self.context.given_rules != RulesText::default()).cloned();
        given.chain(others).flat_map(|rules| self.evidence.adapt(&rules)).collect()
    }

    fn first_games(&self) -> Vec<usize> {
        let before = self.records.iter().scan(0, |sum, game| Some(std::mem::replace(sum, *sum + game.roll_count())));
        (0..before.take_while(|&rolls| rolls < FIRST_ROLLS).count()).collect()
    }

    pub(super) fn search(&self, games: &[usize]) -> RulesSearch<'_> {
        let records = games.iter().map(|&game| &self.records[game]).collect();
        // Few boards have other than four seats, though a few games may fit one.
        let changes = &|rules: &Rules| rules.changes_from(&rules.preset.rules()).len() + usize::from(rules.seats != 4);
        RulesSearch { records, options: &options_for, changes, measure: self.measure(), budget: self.context.budget }
    }

    /// The same reading under the best rules that a search finds, whatever the user says of them.
    pub(in crate::detect) fn searched(self, effort: Effort) -> Fit<'a> {
        self.searched_within(effort, &RulesText::default())
    }

    pub(in crate::detect) fn under_given_rules(self) -> Fit<'a> {
        let given = self.context.given_rules;
        if *given == RulesText::default() { self } else { self.searched_within((FULL.0, FULL.1 / 2), given) }
    }

    fn searched_within(mut self, (width, work): Effort, fixed: &RulesText) -> Fit<'a> {
        let presets = self.presets();
        let mut attempts =
            vec![[vec![self.best.clone()], self.evidence.adapt(&self.best.rules), presets.clone()].concat()];
        // The best so far may owe its place to settings that only make up for a wrong board or way to enter.
        if width > QUICK.0 {
            let entering = presets.iter().flat_map(|preset| varied(preset, Setting::EnterOn)).collect();
            attempts.extend([self.evidence.on_other_boards(&presets), [presets, entering].concat()]);
        }
        let mut best: Option<Fit<'a>> = None;
        for (starts, share) in attempts.into_iter().zip([1, 3, 3]) {
            let starts = starts.iter().filter_map(|start| self.evidence.with_fixed(start, fixed)).collect();
            self.search_from(starts, (width, work / share), fixed);
            if self.misfit().refused == 0 {
                return self;
            } else if best.as_ref().is_none_or(|best| self.cost() < best.cost()) {
                best = Some(self.clone());
            }
        }
        best.unwrap_or(self)
    }

    fn search_from(&mut self, mut starts: Vec<Candidate>, (width, work): Effort, fixed: &RulesText) {
        let (budget, evidence) = (self.context.budget, self.evidence.clone());
        let near = |parent: &Scored, distance: usize| {
            let is_done = parent.misfit.refused == 0 && distance > usize::from(parent.misfit.doubts > 0);
            let all = if is_done { Vec::new() } else { neighbours(&parent.candidate, distance, &evidence) };
            let has_all_pawns = |candidate: &Candidate| Some(candidate.rules.pawns) >= evidence.pawns;
            all.into_iter().filter(|candidate| keeps_to(candidate, fixed) && has_all_pawns(candidate)).collect()
        };
        let delays = &DELAYS[..if width > QUICK.0 { 3 } else { 2 }];
        let (mut games, reserve) = (self.first_games(), budget.left().saturating_sub(work));
        while let Some(found) =
            self.search(&games).run(starts, (width, budget.left().saturating_sub(reserve)), delays, near)
        {
            self.adopt(found.candidate);
            let unfit = (0..self.records.len()).filter(|game| self.misfits[*game].refused > 0 && !games.contains(game));
            let added: Vec<usize> = unfit.take(ADDED_GAMES).collect();
            if added.is_empty() || 30 * found.misfit.refused > FIRST_ROLLS || budget.left() <= reserve {
                return;
            }
            // A game that tells against one candidate is likely to tell against the next.
            games.splice(..0, added);
            starts = vec![self.best.clone()];
        }
    }

    /// A test for the candidates that all the games fit as well as they do the best.
    fn as_good(&self) -> impl Fn(&Candidate) -> bool {
        let search = RulesSearch { changes: &|_| 0, ..self.search(&Vec::from_iter(0..self.records.len())) };
        let bound = search.score(&self.best, usize::MAX).map_or(0, |best| best.cost + 1);
        move |other| search.score(other, bound).is_some()
    }

    /// The same fit, told by as few changes from a preset as it can be.
    pub(in crate::detect) fn simplest(mut self) -> Fit<'a> {
        let presets = self.context.given_rules.preset().map_or(Preset::ALL.to_vec(), |preset| vec![preset]);
        let simplified = presets.into_iter().map(|preset| self.nearest_to(preset));
        if let Some(best) = simplified.min_by_key(|candidate| changes(candidate).len()) {
            self.adopt(best);
        }
        self
    }

    fn nearest_to(&self, preset: Preset) -> Candidate {
        let is_as_good = self.as_good();
        let is_kept = |other: &Candidate| {
            keeps_to(other, self.context.given_rules) && self.context.budget.left() > 0 && is_as_good(other)
        };
        let mut best = Candidate { rules: Rules { preset, ..self.best.rules.clone() }, ..self.best.clone() };
        // The settings of the way home may go back only together, and one change may be what holds another.
        let of_the_way = [Setting::Track, Setting::Lap, Setting::Home, Setting::Goal];
        let usual_way = best.rules.with(of_the_way.map(|setting| setting.of(&preset.rules())));
        best = usual_way.ok().map(|rules| Candidate { rules, ..best.clone() }).filter(is_kept).unwrap_or(best);
        for choice in changes(&best).repeat(2).into_iter().filter(|choice| choice.setting() != Setting::Seats) {
            best = with_choice(&best, choice).filter(|other| *other != best && is_kept(other)).unwrap_or(best);
        }
        best
    }

    pub(in crate::detect) fn untested(&self) -> Vec<Untested> {
        let is_as_good = self.as_good();
        let is_near = |other: &Candidate| other.rules.track.abs_diff(self.best.rules.track) <= self.best.rules.seats;
        let untested = |setting: Setting| {
            let fitting = varied(&self.best, setting).filter(|other| is_near(other) && is_as_good(other));
            let others: Vec<SettingChoice> = fitting.map(|other| setting.of(&other.rules)).collect();
            (!others.is_empty()).then_some(Untested { setting, others })
        };
        // These only say how a game ends, which every game that is played out shows.
        let settings = free_settings().filter(|setting| !matches!(setting, Setting::Win | Setting::Places));
        [Setting::Track].into_iter().chain(settings).filter_map(untested).collect()
    }

    /// Whether letting players pass by choice would explain some of the refused rolls.
    pub(in crate::detect) fn has_passes(&self) -> bool {
        let search = self.search(&self.first_games());
        let misfit = |candidate: &Candidate| search.score(candidate, usize::MAX).map(|scored| scored.misfit);
        let refused = |candidate: &Candidate| misfit(candidate).map(|misfit| (misfit.refused, misfit.unreached));
        varied(&self.best, Setting::Move).any(|lenient| refused(&lenient) < refused(&self.best))
    }
}

/// The settings that would take a candidate back to its preset.
fn changes(candidate: &Candidate) -> Vec<SettingChoice> {
    candidate.rules.preset.rules().changes_from(&candidate.rules)
}

fn keeps_to(candidate: &Candidate, fixed: &RulesText) -> bool {
    fixed.apply_to(&candidate.rules).is_ok_and(|own| own.changes_from(&candidate.rules).is_empty())
}
