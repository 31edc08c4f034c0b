//! Among the rules that fit equally well: those nearest to a preset, and what the games leave open.

use super::neighbours::{free_settings, varied, with_choice};
use super::{Context, Fit, keeps_to};
use crate::engine::{Preset, Rules, RulesText, Setting, SettingChoice};
use crate::referee::{Candidate, RulesSearch};

/// A setting that the games do not decide, with the values that fit as well as the chosen one.
#[derive(Clone, Debug)]
pub(in crate::detect) struct Untested {
    pub setting: Setting,
    pub others: Vec<SettingChoice>,
}

impl<'a> Fit<'a> {
    /// A search over all the games, in which changed settings cost nothing.
    fn unpriced<'s>(&'s self, context: &'s Context<'_, 'a>) -> RulesSearch<'s> {
        RulesSearch { changes: &|_| 0, ..self.search(context, &Vec::from_iter(0..self.records.len())) }
    }

    /// The same fit, told by as few changes from a preset as it can be.
    pub(in crate::detect) fn simplest(mut self, context: &Context<'_, 'a>, fixed: &RulesText) -> Fit<'a> {
        let search = self.unpriced(context);
        let Some(found) = search.score(&self.best, usize::MAX).filter(|_| self.is_read()) else {
            return self;
        };
        let is_as_good = |other: &Candidate| {
            keeps_to(other, fixed) && context.budget.left() > 0 && search.score(other, found.cost + 1).is_some()
        };
        let changes = |candidate: &Candidate| candidate.rules.preset.rules().changes_from(&candidate.rules);
        let simplified = |preset: Preset| {
            let mut candidate = Candidate { rules: Rules { preset, ..self.best.rules.clone() }, ..self.best.clone() };
            // The settings of the way home may go back only together, and one change may be what holds another.
            let is_of_the_way = |choice: &SettingChoice| {
                matches!(choice.setting(), Setting::Track | Setting::Lap | Setting::Home | Setting::Goal)
            };
            let usual_way = candidate.rules.with(changes(&candidate).into_iter().filter(is_of_the_way)).ok();
            candidate = usual_way
                .map(|rules| Candidate { rules, ..candidate.clone() })
                .filter(|other| *other != candidate && is_as_good(other))
                .unwrap_or(candidate);
            for choice in changes(&candidate).repeat(2).into_iter().filter(|choice| choice.setting() != Setting::Seats)
            {
                candidate = with_choice(&candidate, choice)
                    .filter(|other| *other != candidate && is_as_good(other))
                    .unwrap_or(candidate);
            }
            candidate
        };
        let presets = fixed.preset().map_or(Preset::ALL.to_vec(), |preset| vec![preset]);
        let best = presets.into_iter().map(simplified).min_by_key(|candidate| changes(candidate).len());
        self.adopt(context, best.unwrap_or(found.candidate));
        self
    }

    pub(in crate::detect) fn untested(&self, context: &Context<'_, 'a>) -> Vec<Untested> {
        let search = self.unpriced(context);
        let Some(found) = search.score(&self.best, usize::MAX) else {
            return Vec::new();
        };
        let mut untested = Vec::new();
        for setting in [Setting::Track].into_iter().chain(free_settings()) {
            let is_near =
                |other: &Candidate| other.rules.track.abs_diff(self.best.rules.track) <= self.best.rules.seats;
            let fitting = varied(&self.best, setting)
                .filter(is_near)
                .filter(|other| search.score(other, found.cost + 1).is_some());
            let others: Vec<SettingChoice> = fitting.map(|other| setting.of(&other.rules)).collect();
            untested.extend((!others.is_empty()).then_some(Untested { setting, others }));
        }
        untested
    }

    /// Whether letting players pass by choice would explain some of the refused rolls.
    pub(in crate::detect) fn has_passes(&self, context: &Context<'_, 'a>) -> bool {
        let search = self.search(context, &self.first_games());
        let refused = |candidate: &Candidate| {
            search.score(candidate, usize::MAX).map(|scored| (scored.misfit.refused, scored.misfit.unreached))
        };
        varied(&self.best, Setting::Move).any(|lenient| refused(&lenient) < refused(&self.best))
    }
}
