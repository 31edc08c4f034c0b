//! Remembers the members of recent rows. Rows repeat their keys and most of their lists, and comparing text is much
//! quicker than parsing it.

use wide::i8x16;

use super::tokens::{Cursor, JsonResult};
use crate::logs::scan::columns::ColumnId;
use crate::logs::scan::lines;
use crate::span::Span;

const SLOTS: usize = 256;
const MAX_BYTES: usize = 256;

/// All that the meaning of a member's text depends on. It is 0 in an empty slot.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Context(u64);

impl Context {
    /// That of the first member in a value of `parent`. `kind` is below 1024, and tells ways of parsing it apart.
    pub fn first(parent: ColumnId, kind: usize, cursor: &Cursor<'_>) -> Context {
        let value = (parent.index() as u64) << 12 | (kind as u64) << 2 | u64::from(cursor.is_python) << 1 | 1;
        Context((value << 32) | (parent.index() as u64 * 29))
    }

    /// That of the member `count` places later.
    pub fn after(self, count: usize) -> Context {
        Context(self.0 + count as u64)
    }
}

/// Text that was parsed, from the end of one member into the next.
#[derive(Clone, Default)]
struct Slot {
    context: Context,
    text: Vec<u8>,
    /// The block that `text` began, and a bit for each of its bytes that `text` has.
    head: i8x16,
    head_mask: u32,
    /// The key, counted from the start of `text`, and its column.
    member: (Span, ColumnId),
}

impl Slot {
    fn is_at(&self, bytes: &[u8], start: usize) -> bool {
        !lines::block_at(bytes, start).simd_eq(self.head).to_bitmask() & self.head_mask == 0
            && (self.text.len() <= 16 || bytes[start..].starts_with(&self.text))
    }
}

pub(super) struct MemberCache(Box<[Slot; SLOTS]>);

impl Default for MemberCache {
    fn default() -> MemberCache {
        MemberCache(Box::new(std::array::from_fn(|_| Slot::default())))
    }
}

impl MemberCache {
    /// Takes what `parse` would take, which may depend only on the text and on `context`. Text that ends with a number
    /// could go on, and is not kept.
    pub fn parse(
        &mut self,
        cursor: &mut Cursor<'_>,
        context: Context,
        parse: impl FnOnce(&mut Cursor<'_>) -> JsonResult<Option<(Span, ColumnId)>>,
    ) -> JsonResult<Option<(Span, ColumnId)>> {
        let (bytes, start) = (cursor.text.as_bytes(), cursor.at);
        let slot = &mut self.0[context.0 as usize % SLOTS];
        if slot.context == context && slot.is_at(bytes, start) {
            cursor.at += slot.text.len();
            return Ok(Some((Span::new(start, start).part(slot.member.0.range()), slot.member.1)));
        }
        let member = parse(cursor)?;
        if let Some((key, column)) = member
            && let text @ [.., b':' | b' ' | b']' | b'}' | b'"'] = &bytes[start..cursor.at]
            && text.len() <= MAX_BYTES
        {
            text.clone_into(&mut slot.text);
            slot.head = lines::block_at(bytes, start);
            slot.head_mask = (1 << text.len().min(16)) - 1;
            slot.context = context;
            slot.member = (key.moved_back(start), column);
        }
        Ok(member)
    }
}
