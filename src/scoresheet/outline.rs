//! Where the entries of a game's text begin, for appending and for undoing.

use crate::notation::{self, Item};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum SheetEntryKind {
    Opening,
    Roll,
    /// A player who leaves, a checkpoint, or a gap with its position.
    Mark,
    /// A comment in braces or brackets, after which the line may go on.
    Remark,
    /// A comment to the end of its line.
    Comment,
    Result,
}

/// Something that one `undo` takes back. It reaches to the next entry.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct SheetEntry {
    pub kind: SheetEntryKind,
    /// For a turn's first roll, where its number or its player begins.
    pub start: usize,
}

#[derive(Debug, Default, PartialEq, Eq)]
pub(crate) struct SheetOutline {
    /// The entries below the tags.
    pub entries: Vec<SheetEntry>,
    /// The latest number that a turn has.
    pub last_number: Option<u64>,
    /// Where the latest turn's player is named.
    pub last_player: Option<usize>,
    /// The first of the entries that is a result.
    pub result: Option<SheetEntry>,
}

impl SheetOutline {
    pub fn of(text: &str) -> SheetOutline {
        let mut outline = SheetOutline::default();
        // The beginning of a turn that has no roll yet, and the end of the last tag.
        let (mut head, mut header_end, mut is_in_gap) = (None, 0, false);
        for (span, item) in notation::items(text) {
            let (kind, start) = match item {
                Item::Roll { .. } => (SheetEntryKind::Roll, head.take().unwrap_or(span.start())),
                Item::Comment if head.is_some() || is_in_gap => continue,
                Item::Left => (SheetEntryKind::Mark, head.take().unwrap_or(span.start())),
                Item::Position if std::mem::take(&mut is_in_gap) => continue,
                Item::Gap | Item::Position => {
                    is_in_gap = matches!(item, Item::Gap);
                    (SheetEntryKind::Mark, span.start())
                }
                Item::Comment if span.of(text).starts_with(['{', '(']) => (SheetEntryKind::Remark, span.start()),
                Item::Comment => (SheetEntryKind::Comment, span.start()),
                Item::Opening => (SheetEntryKind::Opening, span.start()),
                Item::Result(_) if span.start() >= header_end => {
                    // Of a result in a tag, the span is the name.
                    let before = text[..span.start()].trim_end_matches([' ', '\t']);
                    (SheetEntryKind::Result, before.strip_suffix('[').map_or(span.start(), str::len))
                }
                Item::TurnNumber(number) => {
                    outline.last_number = Some(number);
                    head = Some(span.start());
                    continue;
                }
                Item::Player => {
                    outline.last_player = Some(span.start());
                    head = head.or(Some(span.start()));
                    continue;
                }
                Item::Tag { .. } | Item::Title => {
                    header_end = span.end();
                    outline.entries.clear();
                    continue;
                }
                _ => continue,
            };
            outline.entries.push(SheetEntry { kind, start });
        }
        outline.result = outline.entries.iter().copied().find(|entry| entry.kind == SheetEntryKind::Result);
        outline
    }
}
