//! Remembers the members of recent rows. Rows repeat their keys and most of their lists, and comparing text is much
//! quicker than parsing it.

use super::tokens::{Cursor, JsonResult};
use crate::logs::scan::columns::ColumnId;
use crate::span::Span;

const SLOTS: usize = 256;
const MAX_BYTES: usize = 256;

/// Text that was parsed, from the end of one member into the next.
#[derive(Clone, Default)]
struct Slot {
    /// All else that its meaning depends on. It is 0 in an empty slot.
    context: usize,
    text: Vec<u8>,
    /// The key, counted from the start of `text`, and its column.
    member: (Span, ColumnId),
}

pub(super) struct MemberCache(Box<[Slot; SLOTS]>);

impl Default for MemberCache {
    fn default() -> MemberCache {
        MemberCache(Box::new(std::array::from_fn(|_| Slot::default())))
    }
}

impl MemberCache {
    /// Takes what `parse` would take of the member with this index in a value of `parent`. That may depend only
    /// on the text and on `kind`, which is below 1024. Text that ends with a number could go on, and is not kept.
    pub fn parse(
        &mut self,
        cursor: &mut Cursor<'_>,
        (parent, index, kind): (ColumnId, usize, usize),
        parse: impl FnOnce(&mut Cursor<'_>) -> JsonResult<Option<(Span, ColumnId)>>,
    ) -> JsonResult<Option<(Span, ColumnId)>> {
        let (bytes, start) = (cursor.text.as_bytes(), cursor.at);
        let slot = &mut self.0[(parent.index() * 29 + index) % SLOTS];
        let context =
            parent.index() << 13 | kind << 3 | usize::from(index == 0) << 2 | usize::from(cursor.is_python) << 1 | 1;
        if slot.context == context && bytes[start..].starts_with(&slot.text) {
            cursor.at += slot.text.len();
            return Ok(Some((Span::new(start, start).part(slot.member.0.range()), slot.member.1)));
        }
        let member = parse(cursor)?;
        if let Some((key, column)) = member
            && let text @ [.., b':' | b' ' | b']' | b'}' | b'"'] = &bytes[start..cursor.at]
            && text.len() <= MAX_BYTES
        {
            text.clone_into(&mut slot.text);
            slot.context = context;
            slot.member = (key.moved_back(start), column);
        }
        Ok(member)
    }
}
