//! What the parser emits.

use crate::engine::Field;
use crate::limits::Limit;
use crate::record::{Action, Opinion, SyntaxFault, Throw};
use crate::span::Span;

/// One thing in a record. Its span comes with it.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Item {
    /// One line of a title.
    Title,
    /// A comment, with its `#`, its braces or its brackets.
    Comment,
    /// A tag above a game. `value` is the text between the quotes, with its escapes.
    Tag {
        name: Span,
        value: Span,
        is_salvaged: bool,
    },
    /// The keyword of an opening line. Its throws follow.
    Opening,
    Throw {
        player: Span,
        throw: Throw,
    },
    TurnNumber(u64),
    /// The name, without a colon, of the player whose rolls follow.
    Player,
    /// The rolls that follow have no player, which is a fault.
    NoPlayer,
    Roll {
        pips: Option<u8>,
        action: Action,
    },
    /// The `!` or `?` that touches the roll before it.
    Opinion(Opinion),
    /// `!stood`, on the roll before it.
    Stood,
    /// `!left`, of the player who was named last.
    Left,
    /// `!gap`. A position follows, or a fault.
    Gap,
    /// The keyword of a `Position:` line. Its seats follow, each with its fields.
    Position,
    PositionSeat,
    PositionField(Field),
    /// The keyword of a result. Its places, or `Unfinished`, follow. That of a tag above the game comes
    /// after the last tag, when the names are known.
    Result(ResultForm),
    /// A player in a result.
    Place,
    /// The `*` of a result.
    Unfinished,
    /// The `!stopped` after the places of a result.
    Stopped,
    /// The dash that stands for a colon in a game whose turns are all written so.
    DashForColon,
    Fault(SyntaxFault),
    /// Nothing follows this.
    Limit(Limit),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ResultForm {
    Line,
    /// A tag among the others, which also came as an [`Item::Tag`].
    HeaderTag,
    /// A tag below the last turn.
    ClosingTag,
}

/// Receives the items of one game, in the order of the text.
pub(crate) trait Sink {
    fn item(&mut self, span: Span, item: Item);

    /// Whether the parser should stop at the end of this line.
    fn is_full(&self) -> bool {
        false
    }
}

impl<F: FnMut(Span, Item) + ?Sized> Sink for F {
    fn item(&mut self, span: Span, item: Item) {
        self(span, item);
    }
}
