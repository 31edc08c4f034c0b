//! Works out the profile that a sample of games fits best. All guessing about logs is here, and ends up in the profile.
//!
//! 1. [`structured`] or [`console`] makes one [`table`] of the sample.
//! 2. [`roles`] finds in its values the die, the players, the games and the moves, which make a [`reading`].
//! 3. [`numbering`], [`fields`] and [`seats`] work out from those moves how the log counts.
//! 4. [`fit`] searches the rules, and adds the habits and the claims that the replay bears out.
//! 5. [`report`] judges the sample as `check` will, with the profile read back from its text.

mod console;
mod fields;
mod fit;
#[cfg(feature = "cli")]
mod inspect;
mod numbering;
mod observed;
mod reading;
mod report;
mod roles;
mod sample;
mod seats;
mod structured;
mod table;
mod tally;
mod unread;
mod words;

#[cfg(feature = "cli")]
pub(crate) use inspect::{InspectedLine, inspect};
pub use report::Detection;
pub(crate) use report::Outcome;
pub(crate) use sample::Sample;

use self::fit::{Context, FULL, Fit, QUICK};
use self::reading::Reading;
use self::report::{Findings, Judgement, NotFound};
use self::roles::Rolls;
use self::table::Table;
use self::tally::Share;
use crate::engine::{Rules, RulesText, SettingChoice};
use crate::games::ReadingOptions;
use crate::logs::{ColumnName, Escapes, GameShape, InputFormat, LogScan, Part, Profile};
use crate::record::Record;
use crate::referee::Budget;

/// The work for all the searches of one sample, in rolls played, and for its last steps.
const SEARCH_WORK: usize = 36_000_000;
const FINAL_WORK: usize = 12_000_000;

/// If this many turns in a hundred follow from the roll before, the die and the player are found.
const SURE_TURNS: usize = 88;

const MAX_RECORD_ROLLS: usize = 30_000;

/// What the user knows already.
struct Given<'g> {
    profile: Profile,
    /// What `--rules` says.
    rules_override: &'g RulesText,
    /// That, after the profile's rules. These settings are not questioned.
    rules: RulesText,
}

pub(crate) fn detect(sample: &Sample, profile: &Profile, rules_override: &RulesText) -> Detection {
    let mut given =
        Given { profile: profile.clone(), rules_override, rules: profile.rules.clone().followed_by(rules_override) };
    if given.profile.files.is_empty() {
        given.profile.files = sample.file_patterns();
    }
    let budget = Budget::new(SEARCH_WORK);
    let first = match sample.format {
        InputFormat::Lines => return from_table(sample, &given, console::table(sample, &given.profile), &budget),
        _ if let Some(records) = own_records(sample, &given.profile) => from_records(sample, &given, records, &budget),
        _ => from_table(sample, &given, structured_table(sample, &given.profile), &budget),
    };
    // Prose may stand inside the values of a table, or look like a table or a record by chance.
    match first.outcome {
        Outcome::NotRead(lacking) if sample.given_format.is_none() && profile.columns.named(Part::Roll).is_none() => {
            let second = from_table(sample, &given, console::table(sample, &given.profile), &budget);
            let is_no_better =
                matches!(second.outcome, Outcome::NotRead(other) if other <= lacking || lacking >= NotFound::Moves);
            if is_no_better { first } else { second }
        }
        _ => first,
    }
}

/// The games of a sample that says itself how it counts: records, our exports and OpenSpiel's logs.
fn own_records(sample: &Sample, profile: &Profile) -> Option<Vec<Record>> {
    let first = sample.files.first()?;
    let games = LogScan::new(sample.format, profile).map(|mut scan| scan.games(sample.file_text(first), true));
    if games.is_some_and(|games| games.iter().all(|game| game.shape == GameShape::Events)) {
        return None;
    }
    let (reading, mut records, mut rolls) =
        (ReadingOptions { from: Some(sample.format), ..ReadingOptions::default() }, Vec::new(), 0);
    for file in &sample.files {
        let mut games = sample.games(file, &reading);
        while let Some(record) = games.next_record().filter(|_| rolls < MAX_RECORD_ROLLS) {
            rolls += record.roll_count() + 100;
            records.extend(record.first_item.map(|_| record.clone()));
        }
    }
    Some(records)
}

/// The table of a CSV or JSON log, scanned with the die and the player that its turns bear out best.
fn structured_table<'a>(sample: &'a Sample, given: &Profile) -> Table<'a> {
    let mut best: Option<(Share, Table<'a>)> = None;
    for mut scanning in structured::scan_profiles(sample, given) {
        let mut table = structured::table(sample, &scanning, given);
        let Ok((reading, _, turns)) = roles::find_rolls(&table) else {
            continue;
        };
        // Which lists are turns and which are games shows only with the player.
        let players = reading.columns(Part::Player).map(|column| ColumnName::new(&*column.name));
        if sample.format == InputFormat::Json && players.clone().any(|name| scanning.columns.role(&name.path).is_none())
        {
            scanning.columns.name(Part::Player, players);
            table = structured::table(sample, &scanning, given);
        }
        let mut percent = turns.percent();
        if percent < SURE_TURNS && table.has_states() {
            let mut ahead = given.clone();
            ahead.dialect.habits.names_next_turn = true;
            let other = structured::table(sample, &scanning, &ahead);
            if let Ok((.., own)) = roles::find_rolls(&other)
                && own.reaches(SURE_TURNS.max(percent + 8))
                && 2 * own.all > turns.all
            {
                percent = own.percent();
                table = other;
            }
        }
        if best.as_ref().is_none_or(|&(known, _)| percent > known.percent() + 5 && 4 * turns.all > known.all) {
            best = Some((turns, table));
        }
        if percent >= SURE_TURNS {
            break;
        }
    }
    best.map_or_else(|| structured::table(sample, given, given), |(_, table)| table)
}

fn from_records(sample: &Sample, given: &Given<'_>, records: Vec<Record>, budget: &Budget) -> Detection {
    let table = Table::new("", Escapes::Csv, given.profile.clone());
    if records.iter().all(|record| record.roll_count() == 0) {
        return not_read(given, &table, &Reading::default(), NotFound::Rolls, Vec::new());
    }
    let context = Context { table: &table, given_rules: &given.rules, budget };
    let fit = Fit::of_records(&context, records).searched(&context, FULL, &RulesText::default());
    let syntax_errors: usize = fit.records.iter().map(|record| record.faults().len()).sum();
    if !fit.is_read() && syntax_errors > 0 {
        return not_read(given, &table, &Reading::default(), NotFound::Rolls, Vec::new());
    }
    conclude(sample, given, &context, fit, None, Vec::new())
}

fn from_table(sample: &Sample, given: &Given<'_>, mut table: Table<'_>, budget: &Budget) -> Detection {
    unread::skip_repeated_rolls(&mut table);
    let (mut base, rolls, _) = match roles::find_rolls(&table) {
        Ok(found) => found,
        Err((lacking, reading)) => {
            return not_read(given, &table, &reading, lacking, unread::list(&table, &reading, &[]));
        }
    };
    fit::options::bind_rules_text(&table, &mut base);
    let context = Context { table: &table, given_rules: &given.rules, budget };
    let Some(fit) = best_fit(&context, &base, &rolls) else {
        return not_read(given, &table, &base, NotFound::Moves, unread::list(&table, &base, &[]));
    };
    let context = Context { budget: &Budget::new(FINAL_WORK + budget.left() / 4), ..context };
    if !fit.is_read() {
        let unread = unread::list(&table, &fit.reading, &fit.suspects(&context, &rolls));
        return not_read(given, &table, &fit.reading, NotFound::Reading, unread);
    }
    if fit.misfit().refused == 0 && !fit.is_proven() {
        return not_read(given, &table, &fit.reading, NotFound::Ending, unread::list(&table, &fit.reading, &[]));
    }
    let fit = fit.with_claims(&context, &rolls);
    let (doubt, shown) = unread::doubt(&context, &fit, &rolls).unzip();
    let unread = unread::list(&table, &fit.reading, &shown.unwrap_or_default());
    conclude(sample, given, &context, fit, doubt, unread)
}

/// The first way to read the moves under which the games replay. One that says less is tried only if that fails, so
/// that no bug is hidden by leaving a column unread.
fn best_fit<'a>(context: &Context<'_, 'a>, base: &Reading<'a>, rolls: &Rolls) -> Option<Fit<'a>> {
    let mut readings = roles::moves::readings(context.table, base, rolls);
    // A short log may have no move, and a profile may say that none is logged.
    if readings.is_empty() && (rolls.all.len() < roles::MIN_TELLING_ROLLS || base.dialect.habits.omits_moves) {
        readings.push(base.clone());
    }
    let (mut first, count) = (None::<Fit<'a>>, readings.len());
    for (index, reading) in readings.into_iter().enumerate() {
        let work = context.budget.left() / if index + 1 == count { 1 } else { 2 };
        let own = Context { budget: &Budget::new(work), ..*context };
        let fit = Fit::new(&own, reading, None);
        if !fit.has_fields() && first.as_ref().is_some_and(|first| first.moves_by_die().reaches(70)) {
            continue;
        }
        let fit = fit.searched(&own, QUICK, &RulesText::default()).repaired(&own, rolls).with_option(&own);
        context.budget.spend(work - own.budget.left());
        if fit.is_read() && (first.is_none() || fit.is_proven()) {
            return Some(fit);
        }
        first.get_or_insert(fit);
    }
    first
}

/// Puts the user's rules in place of those that were found, and judges the sample under them.
fn conclude<'a>(
    sample: &Sample,
    given: &Given<'_>,
    context: &Context<'_, 'a>,
    free: Fit<'a>,
    doubt: Option<NotFound>,
    unread: Vec<String>,
) -> Detection {
    let context = &Context { budget: &Budget::new(FINAL_WORK), ..*context };
    let fit = if given.rules == RulesText::default() {
        free
    } else {
        free.searched(context, (FULL.0, FINAL_WORK / 2), &given.rules)
    };
    let fit = fit.simplest(context, &given.rules);
    let has_open_rules = given.rules.preset().is_none() && !fit.has_own_rules();
    let untested = if fit.misfit().refused == 0 && !fit.has_own_rules() { fit.untested(context) } else { Vec::new() };
    let toml = fit.profile(context).to_toml(Some(&given.rules_text(Some(&fit.best.rules))), fit.has_logged_fields());
    let judgement = Judgement::new(sample, &toml, given.rules_override, &untested);
    let outcome = match doubt {
        _ if judgement.rolls == 0 => Outcome::NotRead(NotFound::Rolls),
        Some(doubt) => Outcome::NotRead(doubt),
        None if judgement.unfit == 0 => Outcome::Fits,
        None if 2 * judgement.misread > judgement.games.max(2) => Outcome::NotRead(NotFound::Reading),
        None => Outcome::Differs { has_given_rules: given.rules.preset().is_some() },
    };
    let has_passes = fit.misfit().refused > 0 && fit.has_passes(context);
    let rules = has_open_rules.then(|| fit.best.rules.clone());
    Detection::new(outcome, &toml, Findings { judgement, rules, untested, has_passes, unread })
}

/// The columns or the patterns that were found. The rules and the numbering of a poor reading would only mislead.
fn not_read<'a>(
    given: &Given<'_>,
    table: &Table<'a>,
    reading: &Reading<'a>,
    lacking: NotFound,
    unread: Vec<String>,
) -> Detection {
    let rules = Some(given.rules_text(None)).filter(|rules| !rules.is_empty());
    let profile = match lacking {
        NotFound::Rolls => Profile {
            written: given.profile.written.clone(),
            patterns: given.profile.patterns.clone(),
            ..Profile::default()
        },
        _ => reading.profile(table, table.profile.dialect.clone()),
    };
    Detection::new(
        Outcome::NotRead(lacking),
        &profile.to_toml(rules.as_deref(), false),
        Findings { unread, ..Findings::default() },
    )
}

impl Given<'_> {
    /// The user's words, with the preset and the further settings of the rules that were `found`.
    fn rules_text(&self, found: Option<&Rules>) -> String {
        let written = self
            .profile
            .written
            .get("rules")
            .and_then(|rules| rules.as_str())
            .filter(|_| self.rules_override.preset().is_none());
        let own = [written.unwrap_or_default().to_owned(), self.rules_override.to_string()];
        let (preset, further) = match found.filter(|_| self.rules.preset().is_none()) {
            Some(found) => {
                let with_own = self.rules.apply_to(&found.preset.rules()).unwrap_or_else(|_| found.preset.rules());
                (found.preset.name(), found.changes_from(&with_own))
            }
            None => ("", Vec::new()),
        };
        let words = [preset.to_owned()].into_iter().chain(own).chain(further.iter().map(SettingChoice::to_string));
        words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
    }
}
