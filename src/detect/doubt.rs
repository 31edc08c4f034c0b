//! The signs that a fit is a misreading, although its games replay.

use super::fit::{Context, Fit, MAX_UNREADABLE};
use super::outcome::NotFound;
use super::roles;
use super::table::{Cell, Column};
use super::tally::Share;
use super::tokens::Token;
use crate::logs::{Part, Statement};

/// So few refused rolls show no pattern.
const MAX_SLIPS: usize = 2;

/// The line for a roll that cannot move is looked for among so many of the commonest kinds.
const MAX_PASS_KINDS: usize = 12;

/// Why a fit may be a misreading, with the kinds of row that show it.
pub(super) fn find<'a>(fit: &Fit<'a>) -> Option<(NotFound, Vec<usize>)> {
    let Context { table, rolls, .. } = fit.context;
    // Such a column may be another player's rolls, or those of a game in other words.
    let has_rolls = |column: &Column<'a>| {
        let mut runs = column.cells.chunk_by(|one, other| rolls.index_of(one.row) == rolls.index_of(other.row));
        (table.is_console() && fit.reading.columns(Part::Roll).any(|own| own.is_like(column)))
            || runs.any(|run| run.len() >= roles::MIN_TELLING_ROLLS && run[0].row != run[1].row)
    };
    if let Some(column) = roles::unread_dice(table, &fit.reading, rolls).into_iter().find(|own| has_rolls(own)) {
        return Some((NotFound::Meaning, vec![column.kind]));
    } else if let Some(column) = table.columns().find(|own| holds_another_game(fit, own) || holds_bare_rolls(fit, own))
    {
        return Some((NotFound::Meaning, vec![column.kind]));
    } else if !fit.reading.has(Statement::Winner)
        && let Some(row) = fit.falsely_won()
    {
        return Some((NotFound::Ending, vec![table.rows[row].kind]));
    }
    let refused = fit.misfit().refused;
    let is_short_without_moves = fit.rolls() < roles::MIN_TELLING_ROLLS && fit.reading.moves().next().is_none();
    // Once the profile names the die, `check` would pass over a roll that has another of its usual keys.
    let has_strays = table.stray_keys.iter().any(|key| !table.profile.columns.skips(key));
    if refused == 0 && has_strays {
        return Some((NotFound::Meaning, Vec::new()));
    } else if fit.count_unreadable() > MAX_UNREADABLE {
        return Some((NotFound::Meaning, fit.suspects()));
    } else if (refused > 0 && is_short_without_moves) || (refused > MAX_SLIPS && has_unlogged_moves(fit)) {
        return Some((NotFound::Moves, Vec::new()));
    }
    // A line that comes about as often as a roll is refused, and with those rolls, is rather the cause than the program.
    let tells_play = |kind: usize| {
        let mut own = fit.reading.bindings.iter().filter(|own| own.column.kind == kind && !own.column.cells.is_empty());
        own.any(|own| ![Part::Kind.into(), Part::Player.into()].contains(&own.group))
    };
    let is_cause =
        |&kind: &usize| !tells_play(kind) && (refused / 2..=2 * refused).contains(&table.kinds[kind].rows.len());
    let causes: Vec<usize> = fit.suspects().into_iter().filter(is_cause).collect();
    (refused > MAX_SLIPS && !causes.is_empty() && fit.has_fields()).then_some((NotFound::Meaning, causes))
}

/// Whether rows between games have nothing that is read, and dice which are no recap. Their keys may be those of
/// another version of the program.
fn holds_another_game(fit: &Fit<'_>, column: &Column<'_>) -> bool {
    let Context { table, rolls, .. } = fit.context;
    let is_skipped = column.name.split('.').any(|key| table.profile.columns.skips(key));
    if table.is_console() || is_skipped || !column.has_usual_name(Part::Roll) || !column.share(Cell::is_face).agrees() {
        return false;
    }
    let read = fit.reading.bindings.iter().filter(|own| ![Part::Game.into(), Part::Kind.into()].contains(&own.group));
    let is_unread = |row: usize| read.clone().all(|own| own.column.at(row).is_empty());
    let ends_game = |index: usize| rolls.all.get(index + 1).is_none_or(|next| next.game != rolls.all[index].game);
    let is_recap = |listed: &[Cell<'_>]| {
        let dice = || listed.iter().map(|cell| cell.number);
        rolls.all.windows(listed.len()).any(|read| {
            let read = || read.iter().map(|roll| Some(roll.die));
            read().eq(dice()) || read().eq(dice().rev())
        })
    };
    let unread: Vec<Cell<'_>> = column.cells.iter().copied().filter(|cell| is_unread(cell.row)).collect();
    let mut runs = unread.chunk_by(|one, other| rolls.before(one.row) == rolls.before(other.row));
    runs.any(|run| rolls.index_of(run[0].row).is_none_or(ends_game) && !is_recap(run))
}

/// Whether lines that are not read have a player and a die as the rolls do, where no word marks a roll.
fn holds_bare_rolls(fit: &Fit<'_>, column: &Column<'_>) -> bool {
    let Context { table, rolls, .. } = fit.context;
    let follows_a_name =
        |own: &Column<'_>| table.kinds[own.kind].tokens[..own.tokens.start].last() == Some(&Token::Name);
    follows_a_name(column)
        && !fit.reading.has_in(column.kind, Part::Roll)
        && !fit.reading.is_bound(column)
        && fit.reading.columns(Part::Roll).any(|die| follows_a_name(die) && die.is_like(column))
        && column.share(Cell::is_face).agrees()
        && !rolls.repeating_die(column).reaches(70)
}

/// Whether the log has a line for a roll that cannot move, and leaves it out where it seems to skip a move.
fn has_unlogged_moves(fit: &Fit<'_>) -> bool {
    let Context { table, rolls, .. } = fit.context;
    if !table.is_console() {
        return false;
    }
    let (skipped, forced): (Vec<_>, Vec<_>) = fit.passes().into_iter().partition(|&(_, has_move)| has_move);
    let with_kind = |passes: &[(usize, bool)], kind: usize| {
        Share::of(passes.iter().map(|&(index, _)| rolls.rows_of(index).any(|row| table.rows[row].kind == kind)))
    };
    let tells_of_a_pass = |kind: usize| {
        let (forced, skipped) = (with_kind(&forced, kind), with_kind(&skipped, kind));
        forced.reaches(60) && skipped.all - skipped.hits > MAX_SLIPS && !skipped.reaches(50)
    };
    table.kinds_by_size().into_iter().take(MAX_PASS_KINDS).any(tells_of_a_pass)
}
