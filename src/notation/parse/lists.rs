//! The lines that list players: the opening, a position and the result.

use nom::Parser;
use nom::branch::alt;
use nom::character::complete::char;
use nom::combinator::{consumed, not, opt, peek, recognize, value, verify};
use nom::sequence::{preceded, terminated};

use super::item::{Item, ResultForm, Sink};
use super::mark::{MarkWord, mark};
use super::parser::GameParser;
use super::roll::{entry_start, field_in_polish, is_yard_or_home};
use super::tag::TagParts;
use super::token::{
    NO_MATCH, Parse, Parsed, as_text, at_line_end, blanks, boundary, colon, keyword, line_end, opening_keyword,
    ordinal, result_keyword, small_number, to_boundary, trivia, until_line_end, word,
};
use crate::engine::Field;
use crate::record::{SyntaxFault, Throw};
use crate::span::Span;
use crate::text;

/// What people write in place of `!stopped`, without accents.
const STOP_WORDS: [&str; 7] = ["przerwana", "przerwano", "niedokonczona", "brak", "stopped", "unfinished", "abandoned"];

impl<'a, S: Sink + ?Sized> GameParser<'a, S> {
    /// `Opening: Red 3+4, Green 8`
    pub fn opening(&self) -> impl Parse<'a> {
        move |input| {
            let (rest, keyword) = self.keyword(input, opening_keyword, Item::Opening)?;
            Ok((self.list(keyword, rest, self.throw(), SyntaxFault::MalformedOpening), ()))
        }
    }

    /// `Position: Red 9 h1, Green 24`
    pub fn position(&self) -> impl Parse<'a> {
        move |input| {
            let (rest, keyword) = position_keyword(input)?;
            if !self.has_turns.get() {
                return Ok((self.report_rest_of_line(input, SyntaxFault::PositionBeforeTurns), ()));
            }
            self.emit(self.span(keyword), Item::Position);
            Ok((self.list(self.span(keyword), rest, self.seat_or_field(), SyntaxFault::MalformedPosition), ()))
        }
    }

    /// `Result: Green, Red`
    pub fn result(&self) -> impl Parse<'a> {
        move |input| {
            let (rest, keyword) = self.keyword(input, result_keyword, Item::Result(ResultForm::Line))?;
            Ok((self.places(keyword, rest), ()))
        }
    }

    /// Emits the result that a tag holds.
    pub fn result_tag(&self, tag: TagParts<'a>, form: ResultForm) {
        let name = self.span(tag.name.as_bytes());
        self.emit(name, Item::Result(form));
        if !tag.is_salvaged {
            self.places(name, tag.value.as_bytes());
        }
    }

    /// The keyword that begins a line, and its colon. It gives the keyword's span.
    fn keyword(&self, input: &'a [u8], keyword: impl Parse<'a>, item: Item) -> Parsed<'a, Span> {
        let (rest, (word, colon)) = (recognize(keyword), opt(colon)).parse(input)?;
        self.emit(self.span(word), item);
        if colon.is_none() {
            self.report(self.span(word), SyntaxFault::KeywordWithoutColon);
        }
        Ok((rest, self.span(word)))
    }

    /// Parses the entries after `keyword`, and returns the input from the line's end. It reports `fault` if there is no
    /// entry, or other text.
    fn list(&self, keyword: Span, input: &'a [u8], entry: impl Parse<'a>, fault: SyntaxFault) -> &'a [u8] {
        let input = self.skip_trivia(input);
        if at_line_end(input) {
            self.report(keyword, fault);
        }
        let rest = until_line_end((entry, self.trivia())).parse(input).map_or(input, |(rest, _)| rest);
        self.report_rest_of_line(rest, fault)
    }

    /// `Red 3+4`
    fn throw(&self) -> impl Parse<'a> {
        let dice = || (preceded(opt(colon), recognize(trivia)), consumed(dice));
        move |input| {
            let (rest, (player, (comments, (written, throw)))) = (self.names().listed(dice()), dice()).parse(input)?;
            self.skip_trivia(comments);
            self.emit(self.span(written), Item::Throw { player: self.span(player), throw });
            Ok((rest, ()))
        }
    }

    fn seat_or_field(&self) -> impl Parse<'a> {
        let mut has_seat = false;
        move |input: &'a [u8]| {
            let rest = to_boundary(input);
            let span = self.between(input, rest);
            let word = span.of(self.text);
            let is_free = !self.names().is_taken(word);
            match Field::from_text(word).or(if is_free { field_in_polish(word) } else { None }) {
                Some(field) if has_seat => self.emit(span, Item::PositionField(field)),
                None if is_free && is_yard_or_home(word) => self.report(span, SyntaxFault::YardOrHome),
                _ => {
                    let seat = self.emitting(value(Item::PositionSeat, self.names().listed(alt((boundary, colon)))));
                    has_seat = true;
                    return terminated(seat, opt(colon)).parse(input);
                }
            }
            Ok((rest, ()))
        }
    }

    /// The list of a result: `*`, `Green, Red !stopped` or `1. Green 2. Red`.
    fn places(&self, keyword: Span, input: &'a [u8]) -> &'a [u8] {
        let input = self.skip_trivia(input);
        let is_last = || peek((trivia, line_end));
        let star = self.emitting(value(Item::Unfinished, (char('*'), is_last())));
        if let Ok((end, ())) = terminated(star, self.trivia()).parse(input) {
            return end;
        }
        let stopped = || {
            let word = value(Item::Fault(SyntaxFault::UnknownMark), verify(word, |word| self.is_stop_word(word)));
            terminated(alt((value(Item::Stopped, mark(MarkWord::Stopped)), word)), is_last())
        };
        // Some rules rank the players of a stopped game, so the referee judges the bare mark.
        if stopped().parse(input).is_ok_and(|(_, item)| !matches!(item, Item::Stopped)) {
            return self.report_rest_of_line(input, SyntaxFault::StoppedWithoutPlaces);
        }
        self.list(keyword, input, alt((self.emitting(stopped()), self.place())), SyntaxFault::MalformedResult)
    }

    fn is_stop_word(&self, word: &[u8]) -> bool {
        STOP_WORDS.contains(&text::unaccented(as_text(word)).as_str()) && !self.names().is_taken(as_text(word))
    }

    /// `Green` or `1. Green`
    fn place(&self) -> impl Parse<'a> {
        let mut expected = 1_u64;
        move |input| {
            let number = opt((consumed(ordinal), recognize(trivia)));
            let (rest, (number, player)) = (number, self.names().listed(boundary)).parse(input)?;
            if let Some(((written, number), comments)) = number {
                if number != expected {
                    self.report(self.span(written), SyntaxFault::PlaceNumber);
                }
                expected = number;
                self.skip_trivia(comments);
            }
            self.emit(self.span(player), Item::Place);
            expected = expected.saturating_add(1);
            Ok((rest, ()))
        }
    }
}

/// The keyword of a position, with its colon. Before a roll, the word is a player's name.
#[inline(always)]
pub(super) fn position_keyword(input: &[u8]) -> Parsed<'_, &[u8]> {
    let [b'P' | b'p', ..] = input else { return Err(NO_MATCH) };
    let word = recognize(alt((keyword("Position"), keyword("Pozycja"))));
    terminated(word, (colon, not((trivia, entry_start)))).parse(input)
}

/// Two dice or their total.
fn dice(input: &[u8]) -> Parsed<'_, Throw> {
    let second_die = preceded((blanks, char('+'), blanks), small_number);
    terminated((small_number, opt(second_die)), boundary)
        .map(|(first, second)| second.map_or(Throw::Total(first), |second| Throw::Dice(first, second)))
        .parse(input)
}
