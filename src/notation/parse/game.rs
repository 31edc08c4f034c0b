//! A game and its lines: the top of the grammar.

use nom::Parser;
use nom::branch::alt;
use nom::combinator::{opt, value};
use nom::multi::many0_count;

use super::item::{Item, ResultForm, Sink};
use super::parser::GameParser;
use super::section::{GameSection, LineClass, classify};
use super::tag::tag;
use super::token::{
    NO_MATCH, Parse, Parsed, past_line_end, past_trivia, to_line_end, to_wrapped_line_end, until_line_end,
};
use crate::limits::Limit;
use crate::record::SyntaxFault;
use crate::span::Span;

/// Ends the parsing once a limit is passed.
const ABORT: nom::Err<()> = nom::Err::Failure(());

/// Emits the items of the game at the front of `text` to `sink`, and returns how many bytes the game takes.
/// Comments before the next game are left to it; those at the end of the text belong to this one.
pub(crate) fn parse_game(text: &str, sink: &mut (impl Sink + ?Sized)) -> usize {
    GameParser::new(text, sink).run()
}

/// Like [`parse_game`], for a text that has no title, and whose players may have these `names` without a tag.
pub(crate) fn parse_transcript(text: &str, names: &[String], sink: &mut (impl Sink + ?Sized)) -> usize {
    let mut parser = GameParser::new(text, sink);
    parser.section.set(GameSection::Tags);
    parser.untagged_names = names;
    parser.run()
}

/// Visits every item of the game at the front of `text` once, comments and titles too, in the order of the text.
pub(crate) fn for_each_item(text: &str, mut visit: impl FnMut(Span, Item)) {
    let mut read_to = 0;
    let sink: &mut dyn FnMut(Span, Item) = &mut |span, item| {
        // The inside of a `Result` tag above the game is emitted a second time, after the last tag.
        if span.start() >= read_to {
            read_to = span.end();
            visit(span, item);
        }
    };
    parse_game(text, sink);
}

impl<'a, S: Sink + ?Sized> GameParser<'a, S> {
    /// Returns the length of the game. One that passes a limit takes the whole text.
    pub fn run(&self) -> usize {
        self.game().parse(self.text.as_bytes()).map_or(self.text.len(), |(rest, ())| self.offset(rest))
    }

    fn game(&self) -> impl Parse<'a> {
        let sections = (
            many0_count(self.line(GameSection::Title, self.title())),
            many0_count(self.line(GameSection::Tags, self.tags())),
            self.header_result(),
            many0_count(self.line(GameSection::Opening, self.opening())),
            many0_count(self.line(GameSection::Turns, alt((self.position(), self.turns())))),
            many0_count(self.line(GameSection::Result, alt((self.result(), self.tags())))),
            opt(self.trailing_comments()),
        );
        value((), sections)
    }

    /// A line of `section`, with the blank lines and comments above it and with its line end.
    fn line(&self, section: GameSection, mut content: impl Parse<'a>) -> impl Parse<'a> {
        #[inline(always)]
        move |input: &'a [u8]| {
            let (first_item, (line, class)) = self.blank_lines(input)?;
            if first_item.is_empty() || self.section.get().after(class, first_item) != Some(section) {
                return Err(NO_MATCH);
            }
            self.section.set(section);
            if first_item.len() < input.len() {
                self.emit_comments(input, first_item);
            }
            let (end, ()) = content.parse(first_item)?;
            self.check_limits(line, end)?;
            Ok((past_line_end(end), ()))
        }
    }

    /// Skips to the next item, and gives the start and the class of its line. It emits no comments, since they may
    /// belong to the next game.
    #[inline(always)]
    fn blank_lines(&self, mut line: &'a [u8]) -> Parsed<'a, (&'a [u8], LineClass)> {
        loop {
            let first_item = past_trivia(line);
            let class = classify(first_item);
            if class != LineClass::Blank || line.is_empty() {
                return Ok((first_item, (line, class)));
            }
            let end = to_line_end(first_item);
            // After a result, a comment that passes a limit does not count against the finished game.
            if self.section.get() == GameSection::Result && self.passed_limit(line, end).is_some() {
                return Err(NO_MATCH);
            }
            self.check_limits(line, end)?;
            line = past_line_end(end);
        }
    }

    fn trailing_comments(&self) -> impl Parse<'a> {
        move |input| match self.blank_lines(input)? {
            (end @ [], _) => {
                self.emit_comments(input, end);
                Ok((end, ()))
            }
            _ => Err(NO_MATCH),
        }
    }

    /// Emits the comments from `input` up to `end`, a range that holds no other item.
    fn emit_comments(&self, mut input: &'a [u8], end: &'a [u8]) {
        loop {
            input = self.skip_trivia(input);
            if input.len() <= end.len() {
                return;
            }
            input = past_line_end(self.report_rest_of_line(input, SyntaxFault::OpenComment));
        }
    }

    fn passed_limit(&self, line: &[u8], end: &[u8]) -> Option<Limit> {
        if line.len() - end.len() > Limit::LineBytes.max() {
            Some(Limit::LineBytes)
        } else {
            (self.offset(end) > Limit::GameBytes.max()).then_some(Limit::GameBytes)
        }
    }

    #[inline(always)]
    fn check_limits(&self, line: &[u8], end: &[u8]) -> Result<(), nom::Err<()>> {
        if let Some(limit) = self.passed_limit(line, end) {
            let start = self.offset(line);
            self.emit(Span::new(start, self.text.ceil_char_boundary(start + 1)), Item::Limit(limit));
            return Err(ABORT);
        }
        if self.sink.borrow().is_full() { Err(ABORT) } else { Ok(()) }
    }

    fn title(&self) -> impl Parse<'a> {
        move |input| {
            let end = to_wrapped_line_end(input);
            self.emit(self.trimmed_span(input, end), Item::Title);
            Ok((end, ()))
        }
    }

    fn tags(&self) -> impl Parse<'a> {
        move |input| {
            let (rest, _) = until_line_end((self.tag(), self.trivia())).parse(input)?;
            Ok((self.report_rest_of_line(rest, SyntaxFault::AfterTag), ()))
        }
    }

    fn tag(&self) -> impl Parse<'a> {
        move |input| {
            let (rest, parts) = tag(input)?;
            let (span, is_salvaged) = (self.trimmed_span(input, rest), parts.is_salvaged);
            if is_salvaged {
                self.report(span, SyntaxFault::MalformedTag);
            }
            if self.section.get() == GameSection::Result && parts.is_result() {
                self.result_tag(parts, ResultForm::ClosingTag);
            } else {
                let [name, value] = [parts.name, parts.value].map(|part| self.span(part.as_bytes()));
                self.emit(span, Item::Tag { name, value, is_salvaged });
                self.tags.borrow_mut().push(parts);
            }
            if self.sink.borrow().is_full() { Err(ABORT) } else { Ok((rest, ())) }
        }
    }

    /// Takes no input. It emits the places of a `Result` tag above the game, now that all names are known.
    fn header_result(&self) -> impl Parse<'a> {
        move |input| {
            if let Some(&parts) = self.tags.borrow().iter().find(|tag| tag.is_result() && !tag.is_salvaged) {
                self.result_tag(parts, ResultForm::HeaderTag);
            }
            Ok((input, ()))
        }
    }
}
