//! Looks for rolls in a JSON value that the profile does not read.

use super::tokens::{Cursor, JsonResult};
use crate::logs::part::Part;
use crate::logs::scan::columns::{ColumnId, ColumnSet};

/// What a value that is not read has of a roll.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Unread {
    Nothing,
    /// An object with the key of the die.
    Die,
    /// A list of such objects.
    ListedDice,
    /// An object with a die or a list of dice, and the key of a player or a move.
    Roll,
}

/// Takes the array or the object that is next, which stands in `column`.
pub(super) fn search(
    columns: &mut ColumnSet,
    cursor: &mut Cursor<'_>,
    column: ColumnId,
    depth: usize,
) -> JsonResult<Unread> {
    let (is_object, mut is_first, mut next) = (cursor.open(depth)?, true, 0);
    let (mut has_die, mut has_more, mut inner) = (false, false, Unread::Nothing);
    while let Some(key) = cursor.member(is_object, std::mem::take(&mut is_first))? {
        let id = if is_object { columns.child(column, key.bytes(cursor.text), &mut next) } else { column };
        let is_null = if matches!(cursor.peek()?, b'[' | b'{') && !columns[id].is_skipped {
            inner = inner.max(search(columns, cursor, id, depth + 1)?);
            false
        } else {
            cursor.value(depth + 1)?.bytes(cursor.text) == b"null"
        };
        match columns[id].inner_part {
            _ if !is_object || is_null => {}
            Some(Part::Roll) => has_die = true,
            Some(Part::Player | Part::Pawn | Part::From | Part::To) => has_more = true,
            _ => {}
        }
    }
    Ok(match inner {
        _ if has_more && (has_die || inner == Unread::ListedDice) => Unread::Roll,
        Unread::Die if !is_object => Unread::ListedDice,
        Unread::Nothing | Unread::Die if has_die => Unread::Die,
        Unread::Die => Unread::Nothing,
        _ => inner,
    })
}
