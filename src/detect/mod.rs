//! Works out the profile that a sample of games fits best. All guessing about logs is here, and ends up in the profile.
//!
//! 1. [`structured`] or [`console`] makes one [`table`] of the sample.
//! 2. [`roles`] finds in its values the die, the players, the games and the moves, which make a [`reading`].
//! 3. [`numbering`], [`fields`] and [`seats`] work out from those moves how the log counts.
//! 4. [`fit`] searches the rules, and adds the habits and the claims that the replay bears out.
//! 5. [`report`] judges the sample as `check` will, with the profile read back from its text.

mod console;
mod doubt;
mod fields;
mod fit;
mod given;
#[cfg(feature = "cli")]
mod inspect;
mod numbering;
mod observed;
mod outcome;
mod reading;
mod report;
mod roles;
mod sample;
mod seats;
mod structured;
mod table;
mod tally;
#[cfg(test)]
mod tests;
mod tokens;
mod unread;
mod words;
mod yard;

#[cfg(feature = "cli")]
pub(crate) use inspect::{InspectedLine, inspect};
pub(crate) use outcome::Outcome;
pub use report::Detection;
pub(crate) use sample::Sample;

use self::fit::{Context, FULL, Fit};
use self::given::Given;
use self::outcome::NotFound;
use self::reading::Reading;
use self::report::{Findings, Judgement};
use self::roles::{FoundRolls, Rolls};
use self::table::Table;
use crate::engine::RulesText;
use crate::logs::{Dialect, Escapes, InputFormat, Part, Profile};
use crate::record::Record;
use crate::referee::Budget;

/// The work for finding a reading, and for its simplest rules. It is counted in rolls played.
const READING_WORK: usize = 30_000_000;
const FINAL_WORK: usize = 10_000_000;

/// With more changes from a preset that still leave errors, the search has rather missed the board.
const MAX_LIKELY_CHANGES: usize = 6;

pub(crate) fn detect(sample: &Sample, profile: &Profile, rules_override: &RulesText) -> Detection {
    let (given, budget) = (&Given::new(sample, profile, rules_override), &Budget::new(READING_WORK));
    let as_console = || from_tables(given, vec![console::table(sample, &given.profile)], budget);
    let first = match sample.format {
        InputFormat::Lines => return as_console(),
        _ if let Some(records) = sample.own_records(&given.profile) => from_records(given, records, budget),
        _ => from_tables(given, structured::tables(sample, &given.profile), budget),
    };
    // Prose may stand inside the values of a table, or look like a table or a record by chance.
    match first.outcome {
        // That reading replays. Patterns would only pass over what casts doubt on it.
        Outcome::NotRead(NotFound::Meaning) => first,
        Outcome::NotRead(lacking) if sample.given_format.is_none() && profile.columns.named(Part::Roll).is_none() => {
            let second = as_console();
            match second.outcome {
                Outcome::NotRead(other) if other <= lacking || lacking >= NotFound::Moves => first,
                _ => second,
            }
        }
        _ => first,
    }
}

fn from_records(given: &Given<'_>, records: Vec<Record>, budget: &Budget) -> Detection {
    let table = &Table::new("", Escapes::Csv, given.profile.clone());
    let context =
        Context { table, base: Reading::default(), rolls: Rolls::default(), given_rules: &given.rules, budget };
    let has_faults = records.iter().any(|record| !record.faults().is_empty());
    let fit = Fit::of_records(&context, records).searched(FULL);
    if fit.rolls() == 0 || (has_faults && !fit.is_read()) {
        return not_read(given, table, &Reading::default(), NotFound::Rolls, &[]);
    }
    conclude(given, fit, None, Vec::new())
}

fn from_tables(given: &Given<'_>, mut tables: Vec<Table<'_>>, budget: &Budget) -> Detection {
    tables.iter_mut().for_each(unread::skip_repeated_rolls);
    let mut contexts = Vec::new();
    for table in &tables {
        match roles::find_rolls(table) {
            Ok(found) => contexts.extend(found.into_iter().map(|FoundRolls { reading, rolls, .. }| Context {
                table,
                base: reading,
                rolls,
                given_rules: &given.rules,
                budget,
            })),
            Err((lacking, reading)) if contexts.is_empty() => return not_read(given, table, &reading, lacking, &[]),
            Err(_) => {}
        }
    }
    let Some(fit) = Fit::best(&contexts) else {
        return not_read(given, contexts[0].table, &contexts[0].base, NotFound::Moves, &[]);
    };
    let table = fit.context.table;
    if !fit.is_read() {
        // With its numbering and its board, such a log can still be converted as it was played.
        if fit.has_sure_fields() {
            let unread = unread::list(table, &fit.reading, &fit.suspects());
            return conclude(given, fit, Some(NotFound::Reading), unread);
        }
        return not_read(given, table, &fit.reading, NotFound::Reading, &fit.suspects());
    } else if fit.misfit().refused == 0 && !fit.is_proven() {
        return not_read(given, table, &fit.reading, NotFound::Ending, &[]);
    }
    let fit = fit.with_claims();
    let (doubt, shown) = doubt::find(&fit).unzip();
    let unread = unread::list(table, &fit.reading, &shown.unwrap_or_default());
    conclude(given, fit, doubt, unread)
}

/// Puts the user's rules in place of those that were found, and judges the sample under them.
fn conclude(given: &Given<'_>, fit: Fit<'_>, doubt: Option<NotFound>, unread: Vec<String>) -> Detection {
    fit.context.budget.set_left(FINAL_WORK);
    let fit = fit.under_given_rules().simplest();
    let (is_legal, has_given_rules) = (fit.misfit().refused == 0, given.rules.preset().is_some());
    let untested = if is_legal && !fit.has_own_rules() { fit.untested() } else { Vec::new() };
    let profile = written(fit.context.table, &fit.reading, fit.dialect());
    let toml = profile.to_toml(Some(&given.rules_text(Some(&fit.best.rules))), fit.has_logged_fields());
    let judgement = Judgement::new(given, &toml, &untested);
    let rules = &fit.best.rules;
    let is_contrived = !has_given_rules && rules.changes_from(&rules.preset.rules()).len() > MAX_LIKELY_CHANGES;
    let outcome = match doubt {
        Some(doubt) => Outcome::NotRead(doubt),
        None if judgement.rolls == 0 => Outcome::NotRead(NotFound::Rolls),
        None if judgement.unfit == 0 => Outcome::Fits,
        None if judgement.is_misread() || is_contrived => Outcome::NotRead(NotFound::Reading),
        None => Outcome::Differs { has_given_rules },
    };
    let has_passes = !is_legal && fit.has_passes();
    let rules = (!has_given_rules && !fit.has_own_rules()).then_some(fit.best.rules);
    Detection::new(outcome, &toml, Findings { judgement, rules, untested, has_passes, unread })
}

/// The columns or the patterns that were found. The rules and the numbering of a poor reading would only mislead.
fn not_read(given: &Given<'_>, table: &Table<'_>, reading: &Reading<'_>, what: NotFound, shown: &[usize]) -> Detection {
    let Profile { written: keys, patterns, .. } = given.profile.clone();
    let profile = match what {
        NotFound::Rolls => Profile { written: keys, patterns, ..Profile::default() },
        _ => written(table, reading, given.profile.dialect.clone()),
    };
    let rules = Some(given.rules_text(None)).filter(|rules| !rules.is_empty());
    let findings = Findings { unread: unread::list(table, reading, shown), ..Findings::default() };
    Detection::new(Outcome::NotRead(what), &profile.to_toml(rules.as_deref(), false), findings)
}

/// The profile under which `check` reads the log as `reading` does, if it counts as `dialect` says.
fn written(table: &Table<'_>, reading: &Reading<'_>, dialect: Dialect) -> Profile {
    let mut profile = Profile { dialect, ..table.profile.clone() };
    if table.is_console() {
        console::write_reading(table, reading, &mut profile);
    } else {
        structured::write_reading(table, reading, &mut profile);
    }
    profile
}
