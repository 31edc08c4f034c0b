//! The state that a game's parsers share, and how they emit items.

use std::cell::{Cell, OnceCell, RefCell};

use nom::branch::alt;
use nom::combinator::value;
use nom::{Offset, Parser};

use super::item::{Item, Sink};
use super::names::Names;
use super::section::GameSection;
use super::tag::TagParts;
use super::token::{Parse, Parsed, comment, skip_trivia_with, wrapped_comment};
use crate::record::SyntaxFault;
use crate::span::Span;
use crate::text;

/// Every input that its parsers take is a slice of `text`, which gives its span.
pub(super) struct GameParser<'a, S: ?Sized> {
    pub text: &'a str,
    pub sink: RefCell<&'a mut S>,
    /// The section of the latest line.
    pub section: Cell<GameSection>,
    pub tags: RefCell<Vec<TagParts<'a>>>,
    pub untagged_names: &'a [String],
    names: OnceCell<Names<'a>>,
    /// Whether a dash after a name stands for the colon.
    pub is_dashed: OnceCell<bool>,
    /// Whether the game has had a turn or a `!gap`.
    pub has_turns: Cell<bool>,
    /// Whether the current line has named a player.
    pub has_player: Cell<bool>,
}

impl<'a, S: Sink + ?Sized> GameParser<'a, S> {
    pub fn new(text: &'a str, sink: &'a mut S) -> Self {
        GameParser {
            text,
            sink: RefCell::new(sink),
            section: Cell::new(GameSection::Title),
            tags: RefCell::default(),
            untagged_names: &[],
            names: OnceCell::new(),
            is_dashed: OnceCell::new(),
            has_turns: Cell::new(false),
            has_player: Cell::new(false),
        }
    }

    /// The names that the tags give. Only the parsers of lines below the tags may ask for them.
    pub fn names(&self) -> &Names<'a> {
        self.names.get_or_init(|| Names::new(&self.tags.borrow(), self.untagged_names))
    }

    #[inline(always)]
    pub fn emit(&self, span: Span, item: Item) {
        self.sink.borrow_mut().item(span, item);
    }

    pub fn report(&self, span: Span, fault: SyntaxFault) {
        self.emit(span, Item::Fault(fault));
    }

    /// Emits the item that `parser` gives, with the span of what it matched.
    pub fn emitting(&self, mut parser: impl Parse<'a, Item>) -> impl Parse<'a> {
        move |input| {
            let (rest, item) = parser.parse(input)?;
            self.emit(self.between(input, rest), item);
            Ok((rest, ()))
        }
    }

    /// Trivia: any separators and comments. It may be empty.
    pub fn trivia(&self) -> impl Parse<'a> {
        move |input| Ok((self.skip_trivia(input), ()))
    }

    pub fn skip_trivia(&self, input: &'a [u8]) -> &'a [u8] {
        skip_trivia_with(input, |input| self.comment(input))
    }

    fn comment(&self, input: &'a [u8]) -> Parsed<'a, ()> {
        let wrapped = value(Item::Fault(SyntaxFault::WrappedComment), wrapped_comment);
        let (rest, item) = alt((value(Item::Comment, comment), wrapped)).parse(input)?;
        self.emit(self.trimmed_span(input, rest), item);
        Ok((rest, ()))
    }

    pub fn offset(&self, input: &[u8]) -> usize {
        self.text.as_bytes().offset(input)
    }

    pub fn span(&self, matched: &[u8]) -> Span {
        self.between(matched, &matched[matched.len()..])
    }

    /// The span from the start of one input to the start of another.
    pub fn between(&self, start: &[u8], end: &[u8]) -> Span {
        Span::new(self.offset(start), self.offset(end))
    }

    /// Like [`between`](Self::between), without trailing blanks.
    pub fn trimmed_span(&self, start: &[u8], end: &[u8]) -> Span {
        let span = self.between(start, end);
        span.part(0..span.of(self.text).trim_end_matches(text::is_blank).len())
    }
}
