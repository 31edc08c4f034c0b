//! Chooses among the ways to read a log's rolls and moves.

use super::{Context, FULL, Fit, QUICK, options};
use crate::detect::roles::{self, MIN_TELLING_ROLLS};

/// What counts against a fit may be a program's bugs up to this many rolls in a thousand, and up to this many in all.
/// No other way to read the rolls is tried then, since it might hide them.
const MAX_BUGS_PER_MILLE: usize = 20;
const MAX_BUGS: usize = 8;

impl<'a> Fit<'a> {
    /// The first way to read the moves under which the games replay. One that says less is tried only if that fails,
    /// so that no bug is hidden by leaving a column unread.
    pub fn best(contexts: &'a [Context<'a>]) -> Option<Fit<'a>> {
        let (budget, mut fits) = (contexts[0].budget, with_best_rolls(contexts));
        // Fields come first, unless they are far from fitting.
        fits.sort_by_key(|fit| match fit.has_fields() {
            true => (if 3 * fit.cost() > fit.rolls() && !fit.moves_by_die().reaches(70) { 2 } else { 0 }, 0),
            false => (1, fit.cost()),
        });
        let mut first: Option<Fit<'a>> = None;
        for (later, fit) in (0..fits.len()).rev().zip(fits) {
            let reserve = if later > 0 { budget.left() / 2 } else { 0 };
            budget.spend(reserve);
            let fit = fit.repaired().with_option();
            budget.set_left(budget.left() + reserve);
            if fit.is_read() && (first.is_none() || fit.has_fields() || fit.is_proven()) {
                return Some(fit);
            } else if first.as_ref().is_none_or(|first| fit.has_sure_fields() && !first.has_sure_fields()) {
                first = Some(fit);
            }
        }
        budget.set_left(budget.left().max(FULL.1));
        first.map(Fit::or_with_slips)
    }
}

/// The fits of the first context, or of a later one that replays twice as well.
fn with_best_rolls<'a>(contexts: &'a [Context<'a>]) -> Vec<Fit<'a>> {
    let (budget, reserve) = (contexts[0].budget, contexts[0].budget.left() / 2);
    let per_mille = |fits: &[Fit<'a>]| fits.iter().map(|fit| 1000 * fit.cost() / fit.rolls().max(1)).min();
    let mut best = quick_fits(&contexts[0]);
    for context in &contexts[1..] {
        let known = per_mille(&best).unwrap_or(1000);
        let is_close = known <= MAX_BUGS_PER_MILLE || best.iter().any(|fit| fit.cost() <= MAX_BUGS);
        if is_close || budget.left() < reserve + context.table.text.len() {
            break;
        }
        // Looking for the moves takes about as long for each byte as playing a roll.
        budget.spend(context.table.text.len());
        let other = quick_fits(context);
        if per_mille(&other).is_some_and(|own| 2 * own < known) {
            best = other;
        }
    }
    best
}

/// The ways to read the moves after a short search each, up to the first that is enough.
fn quick_fits<'a>(context: &'a Context<'a>) -> Vec<Fit<'a>> {
    let Context { table, base, rolls, .. } = context;
    let base = options::with_rules_text(table, base);
    let mut readings = roles::moves::readings(table, &base, rolls);
    // A short log may have no move, and a profile may say that none is logged.
    if readings.is_empty() && (rolls.all.len() < MIN_TELLING_ROLLS || base.dialect.habits.omits_moves) {
        readings.push(base);
    }
    let mut fits: Vec<Fit<'a>> = Vec::new();
    for reading in readings {
        let fit = Fit::new(context, reading, None);
        if fit.has_fields() || !fits.first().is_some_and(|first| first.moves_by_die().reaches(70)) {
            fits.push(fit.searched(QUICK));
        }
        if fits.last().is_some_and(|last| last.is_read() && (last.has_fields() || last.is_proven())) {
            break;
        }
    }
    fits
}
