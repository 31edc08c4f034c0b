//! Reports text that is not the notation, and finds where parsing can go on.

use super::item::{Item, Sink};
use super::mark::mark_word;
use super::parser::GameParser;
use super::roll::{is_yard_or_home, roll, roll_start};
use super::token::{Parse, Parsed, boundary, ordinal, past_separators, small_number, to_boundary, to_line_end};
use crate::record::{Action, SyntaxFault};
use crate::span::Span;

/// What people write below the last turn.
const END_WORDS: [&str; 7] = ["koniec", "koniec gry", "przerwana", "gra przerwana", "end", "the end", "game over"];

impl<'a, S: Sink + ?Sized> GameParser<'a, S> {
    /// Takes no input. It stands in for the head of a turn where a line begins with a roll.
    #[cold]
    pub fn missing_head(&self, input: &'a [u8]) -> Parsed<'a, ()> {
        let (rest, _) = roll(input)?;
        self.has_player.set(true);
        self.emit(self.between(input, input), Item::NoPlayer);
        self.report(self.between(input, rest), SyntaxFault::RollWithoutPlayer);
        Ok((input, ()))
    }

    /// Any text among the turns, as one error.
    pub fn syntax_error(&self) -> impl Parse<'a> {
        move |input| Ok((self.report_syntax_error(input), ()))
    }

    #[cold]
    fn report_syntax_error(&self, input: &'a [u8]) -> &'a [u8] {
        if !self.has_player.get() {
            self.emit(self.between(input, input), Item::NoPlayer);
        }
        let end = if let [b'{' | b'(', ..] = input { to_line_end(input) } else { self.resync(input) };
        let span = self.trimmed_span(input, end);
        let pips = roll_start(input).and(small_number(input)).ok().map(|(_, pips)| pips);
        self.report_unreadable_roll(span, fault_in(span.of(self.text), self.has_player.get()), pips);
        end
    }

    /// Skips words up to the next roll, mark, turn, comment or line end.
    fn resync(&self, input: &'a [u8]) -> &'a [u8] {
        let mut end = to_boundary(input);
        loop {
            let next = past_separators(end);
            let is_entry = self.has_player.get() && (roll(next).is_ok() || mark_word(next).is_ok());
            if boundary(next).is_ok() || is_entry || self.begins_turn_with_colon(next) {
                return end;
            }
            end = to_boundary(next);
        }
    }

    pub fn begins_turn_with_colon(&self, input: &'a [u8]) -> bool {
        self.read_head(input, false).is_ok_and(|(_, head)| head.has_colon)
    }

    /// Reports a fault, and emits a roll in its place, so that the referee knows that rolls may be missing there.
    pub fn report_unreadable_roll(&self, span: Span, fault: SyntaxFault, pips: Option<u8>) {
        self.report(span, fault);
        self.emit(span, Item::Roll { pips, action: Action::Unreadable });
    }

    /// Reports what is left of a line, if anything, up to a `#` comment. Returns the input from the line's end.
    pub fn report_rest_of_line(&self, input: &'a [u8], fault: SyntaxFault) -> &'a [u8] {
        let line = &input[..input.len() - to_line_end(input).len()];
        let (len, fault) = match line {
            [] => return input,
            [b'{', ..] => (line.len(), SyntaxFault::OpenComment),
            _ => (memchr::memchr(b'#', line).unwrap_or(line.len()), fault),
        };
        self.report(self.trimmed_span(input, &input[len..]), fault);
        self.skip_trivia(&input[len..])
    }
}

fn fault_in(written: &str, has_player: bool) -> SyntaxFault {
    let is_roll = has_player && roll_start(written.as_bytes()).is_ok();
    let is_completed_by_a_field = || roll(format!("{written}1").as_bytes()).is_ok_and(|(rest, _)| rest.is_empty());
    let mut words = written.split(|letter: char| !letter.is_alphabetic() || matches!(letter, 'x' | 'X'));
    if written.starts_with('{') {
        SyntaxFault::OpenComment
    } else if written.starts_with('(') {
        SyntaxFault::OpenBracket
    } else if written.starts_with('!') {
        SyntaxFault::UnknownMark
    } else if written.starts_with('$') {
        SyntaxFault::Reserved
    } else if (is_roll && written.contains('+')) || (has_player && written.starts_with('+')) {
        SyntaxFault::SumOfRolls
    } else if END_WORDS.iter().any(|word| word.eq_ignore_ascii_case(written.trim_end_matches(['.', '!']))) {
        SyntaxFault::EndWord
    } else if has_player && (is_roll || is_yard_or_home(written)) && words.any(is_yard_or_home) {
        SyntaxFault::YardOrHome
    } else if ordinal(written.as_bytes()).is_ok_and(|(rest, _)| rest.is_empty()) {
        SyntaxFault::NumberWithoutTurn
    } else if is_roll && is_completed_by_a_field() {
        SyntaxFault::UnfinishedRoll
    } else if is_roll {
        SyntaxFault::MalformedRoll
    } else if has_player && written.starts_with(char::is_alphabetic) {
        SyntaxFault::WordsAfterPlayer
    } else {
        SyntaxFault::Unexpected
    }
}
