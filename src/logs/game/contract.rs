//! What a profile names, each game has to state. Otherwise a renamed key would pass with less checked.

use regex::Regex;

use super::logged::LoggedGame;
use crate::logs::event::Event;
use crate::logs::format::InputFormat;
use crate::logs::part::{Group, Part, Statement};
use crate::logs::profile::Profile;
use crate::logs::profile::columns::ColumnName;
use crate::logs::splitter::GameEvents;
use crate::logs::words::normalized;
use crate::record::{CaptureClaim, LogFault, MissingClaim, ReadFault, Record};

/// How much of a game's text is searched for the nearest key or line, at each end.
const SEARCHED_BYTES: usize = 16 << 10;

/// Reports what `profile` names and the game never states. `record` has the claims of `logged`.
pub(crate) fn check_contract(
    profile: &Profile,
    format: InputFormat,
    text: &str,
    (game, logged): (&GameEvents, &LoggedGame),
    record: &mut Record,
) {
    let contract = Contract { profile, format };
    for event in &game.events {
        if let Some(LogFault::MissingColumn(key)) = event.fault {
            let mut groups = contract.groups().filter(|group| group.name() == key);
            let claim = groups.find_map(|group| contract.missing(group, event.span.of(text)));
            if let Some(claim) = claim {
                record.report(event.span, claim);
            }
            return;
        }
    }
    let rolls = || logged.rolls.iter().filter(|roll| roll.values.die.is_some());
    let first_roll = rolls().next();
    let first_move = || rolls().find(|roll| roll.motion().is_change(text) && roll.cue.is_none());
    let is_stated = |group: Group| match group {
        Group::Part(part) => game.events.iter().any(|event| states(event, part)) || (part == Part::Game && game.has_id),
        _ => game.events.iter().any(|event| event.statement.map(Group::Statement) == Some(group)),
    };
    for group in contract.groups().filter(|&group| contract.names(group) && !is_stated(group)) {
        let owed_at = match group {
            Group::Part(Part::Roll | Part::Capture) => None,
            Group::Part(Part::Pawn | Part::From | Part::To) | Group::Statement(Statement::LegalMoves) => first_move(),
            // Where moves are left out, the positions stand for them.
            Group::Statement(statement) if statement.is_position() && !profile.dialect.habits.omits_moves => {
                first_move()
            }
            Group::Statement(statement) if statement.is_about_a_victim() => {
                rolls().find(|roll| roll.capture == CaptureClaim::Captures)
            }
            Group::Statement(Statement::Winner | Statement::Ranking) => {
                record.missing_result = record.missing_result.take().or_else(|| contract.missing(group, text));
                None
            }
            _ => first_roll,
        };
        if let Some((roll, claim)) = owed_at.and_then(|roll| Some((roll, contract.missing(group, text)?))) {
            record.report(roll.span, claim);
        }
    }
}

/// The player of a statement is only whom it is about.
fn states(event: &Event, part: Part) -> bool {
    event.has(part) && event.statement.is_none()
}

struct Contract<'a> {
    profile: &'a Profile,
    format: InputFormat,
}

impl Contract<'_> {
    fn groups(&self) -> impl Iterator<Item = Group> {
        let options = (0..self.profile.dialect.options.len() as u8).map(Statement::Option);
        let statements = Statement::NAMED.into_iter().map(|(statement, _)| statement).chain(options);
        Part::NAMED.into_iter().map(Group::Part).chain(statements.map(Group::Statement))
    }

    fn names(&self, group: Group) -> bool {
        self.name(group).is_some()
    }

    /// The first pattern or column that the profile has for a group.
    fn name(&self, group: Group) -> Option<&str> {
        let Profile { columns, patterns, dialect, .. } = self.profile;
        let name = match group {
            _ if self.format == InputFormat::Lines => patterns.with_group(group).next().map(Regex::as_str),
            Group::Part(part) => columns.named(part),
            Group::Statement(Statement::Option(index)) => Some(&*dialect.options[usize::from(index)].column),
            _ => {
                let stated = columns.statements().iter().find(|(known, _)| Group::Statement(*known) == group);
                stated.and_then(|(_, names)| names.first()).map(|name| &*name.path)
            }
        };
        name.filter(|name| !name.is_empty())
    }

    /// The claim of a group, with the key or the unread line of `text` that is most like its name.
    fn missing(&self, group: Group, text: &str) -> Option<ReadFault> {
        let (name, is_pattern) = (self.name(group)?, self.format == InputFormat::Lines);
        let head = text.floor_char_boundary(SEARCHED_BYTES);
        let tail = text.ceil_char_boundary(text.len().saturating_sub(SEARCHED_BYTES)).max(head);
        let candidates = [&text[..head], &text[tail..]].into_iter().flat_map(|part| self.unread_names(part));
        let wanted = if is_pattern { literal_letters(name) } else { normalized(name.rsplit('.').next()?) };
        let likeness = |candidate: &&str| {
            let candidate = normalized(candidate);
            (strsim::sorensen_dice(&wanted, &candidate), strsim::jaro(&wanted, &candidate))
        };
        let nearest = candidates
            .max_by(|one, other| likeness(one).partial_cmp(&likeness(other)).unwrap_or(std::cmp::Ordering::Equal));
        let nearest = nearest.map(|nearest| self.profile.patterns.visible(nearest).text.into_owned());
        let claim = MissingClaim { key: group.name(), name: name.to_owned(), is_pattern, nearest };
        Some(ReadFault::MissingClaim(Box::new(claim)))
    }

    /// The lines, keys or column names in a text that the profile does not read.
    fn unread_names<'t>(&self, text: &'t str) -> Vec<&'t str> {
        let mut names: Vec<&str> = match self.format {
            InputFormat::Lines => text.lines().map(str::trim).collect(),
            InputFormat::Csv => text.lines().take(1).flat_map(|header| header.split([',', ';', '\t', '|'])).collect(),
            _ => {
                let keys = text.split(':').filter_map(|before| before.trim_end().strip_suffix(['"', '\'']));
                keys.filter_map(|before| before.rsplit(['"', '\'']).next()).collect()
            }
        };
        names.sort_unstable();
        names.dedup();
        let Profile { columns, patterns, .. } = self.profile;
        let is_in = |key: &str, name: &ColumnName| name.path.split('.').any(|own| ColumnName::new(own).is(key));
        names.retain(|name| {
            let is_read = match self.format {
                InputFormat::Lines => patterns.has_event(name),
                _ => columns.role(name).is_some() || columns.all_names().any(|known| is_in(name, known)),
            };
            name.contains(char::is_alphabetic) && name.len() <= 200 && !is_read
        });
        names
    }
}

/// The letters that a pattern has outside its named groups and escapes.
fn literal_letters(pattern: &str) -> String {
    let mut pieces = pattern.split("(?<");
    let outside = pieces.next().into_iter().chain(pieces.filter_map(|piece| Some(piece.split_once(')')?.1)));
    let unescaped = outside.flat_map(|piece| piece.split('\\').enumerate());
    unescaped.map(|(index, piece)| normalized(piece.get(index.min(1)..).unwrap_or_default())).collect()
}
