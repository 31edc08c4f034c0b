//! Everything that the parser finds in one game, comments and titles too.

use crate::notation::{self, Item, Sink};
use crate::span::Span;

/// A game's items in the order of its text.
#[derive(Default)]
pub(super) struct Outline {
    pub items: Vec<(Span, Item)>,
}

impl Outline {
    pub fn of(text: &str) -> Outline {
        let mut outline: Outline = Outline::default();
        notation::parse_game(text, &mut outline);
        outline
    }

    /// The comments and titles, which a rewrite has to keep as they are.
    pub fn prose<'a>(&'a self, text: &'a str) -> impl Iterator<Item = &'a str> {
        self.items.iter().filter(|(_, item)| matches!(item, Item::Comment | Item::Title)).map(|(span, _)| span.of(text))
    }
}

impl Sink for Outline {
    fn item(&mut self, span: Span, item: Item) {
        // The inside of a `Result` tag above the game comes a second time, after the last tag.
        if self.items.last().is_none_or(|(last, _)| span.start() >= last.end()) {
            self.items.push((span, item));
        }
    }
}
