//! A line of turns.

use nom::Parser;
use nom::branch::alt;
use nom::combinator::{cond, not, opt, peek, value, verify};
use nom::multi::{count, many0_count};
use nom::sequence::{preceded, terminated};

use super::item::{Item, Sink};
use super::lists::position_keyword;
use super::mark::{MarkWord, mark, mark_word, opinion, unknown_roll};
use super::parser::GameParser;
use super::roll::{entry_start, roll};
use super::token::{
    Parse, Parsed, as_text, at_line_end, blanks, colon, dash, ordinal, past_line_end, past_trivia, trivia,
    until_line_end, word,
};
use crate::record::{Action, SyntaxFault};
use crate::span::Span;
use crate::text;

/// What precedes a turn's rolls.
pub(super) struct Head<'a> {
    /// The number, as written and as read.
    number: Option<(&'a [u8], u64)>,
    player: &'a [u8],
    /// Also true of a dash that can only stand for a colon.
    pub has_colon: bool,
}

impl<'a, S: Sink + ?Sized> GameParser<'a, S> {
    pub fn turns(&self) -> impl Parse<'a> {
        move |input| {
            self.has_player.set(false);
            let turn = alt((|input| self.turn(input), |input| self.text_before_turn(input)));
            value((), until_line_end(turn)).parse(input)
        }
    }

    fn turn(&self, input: &'a [u8]) -> Parsed<'a, ()> {
        let (rest, ()) = self.head(input).or_else(|_| self.missing_head(input))?;
        let (end, entries) = until_line_end(|input| self.entry(input)).parse(self.skip_trivia(rest))?;
        if entries == 0 && (at_line_end(end) || self.begins_turn_with_colon(end)) {
            self.report_unreadable_roll(self.between(input, rest), SyntaxFault::TurnWithoutRoll, None);
        }
        Ok((end, ()))
    }

    /// A roll or a mark, and the trivia after it. It fails only where the next turn begins.
    fn entry(&self, input: &'a [u8]) -> Parsed<'a, ()> {
        let Ok((rest, (pips, action))) = roll(input) else {
            return self.other_entry(input);
        };
        self.emit(self.between(input, rest), Item::Roll { pips, action });
        if at_line_end(rest) {
            return Ok((rest, ()));
        }
        match self.skip_trivia(rest) {
            next @ [b'!' | b'?', ..] => self.marks_on_roll(next, next.len() == rest.len()),
            next => Ok((next, ())),
        }
    }

    /// A `?`, a mark by itself, or a syntax error.
    #[cold]
    fn other_entry(&self, input: &'a [u8]) -> Parsed<'a, ()> {
        let unknown = self.emitting(value(Item::Roll { pips: None, action: Action::Unknown }, unknown_roll));
        let unreadable = preceded(not(|input| self.read_head(input, false)), self.syntax_error());
        let roll = preceded((alt((unknown, unreadable)), self.trivia()), |input| self.marks_on_roll(input, false));
        alt((terminated(self.mark(), self.trivia()), roll)).parse(input)
    }

    /// An opinion, which has to touch its roll, and `!stood`. Both are optional.
    #[cold]
    fn marks_on_roll(&self, input: &'a [u8], touches_roll: bool) -> Parsed<'a, ()> {
        let opinion = (self.emitting(opinion.map(Item::Opinion)), self.trivia());
        let stood = (self.emitting(value(Item::Stood, mark(MarkWord::Stood))), self.trivia());
        value((), (cond(touches_roll, opt(opinion)), opt(stood))).parse(input)
    }

    /// A mark or a syntax error, at the front of a line, and any rolls after it.
    #[cold]
    fn text_before_turn(&self, input: &'a [u8]) -> Parsed<'a, ()> {
        let roll = self.emitting(roll.map(|(pips, action)| Item::Roll { pips, action }));
        let rolls = many0_count((roll, self.trivia()));
        value((), (alt((self.mark(), self.syntax_error())), self.trivia(), rolls)).parse(input)
    }

    fn head(&self, input: &'a [u8]) -> Parsed<'a, ()> {
        let (rest, head) = self.read_head(input, !self.has_player.get())?;
        if let Some((written, number)) = head.number {
            self.emit(self.span(written), Item::TurnNumber(number));
            // Comments between the number and the player are emitted only now.
            if self.offset(head.player) > self.span(written).end() + 1 {
                self.skip_trivia(&input[written.len()..]);
            }
        }
        self.emit(self.span(head.player), Item::Player);
        self.has_player.set(true);
        self.has_turns.set(true);
        Ok((if head.has_colon { rest } else { self.skip_dash_for_colon(rest) }, ()))
    }

    /// `7. Red:`, or `Red` before a roll. It emits nothing. The first name of a line may have several words.
    #[inline(always)]
    pub fn read_head(&self, input: &'a [u8], is_first: bool) -> Parsed<'a, Head<'a>> {
        let (input, number) = match ordinal(input) {
            Ok((rest, number)) => (past_trivia(rest), Some((&input[..input.len() - rest.len()], number))),
            Err(_) => (input, None),
        };
        let (rest, (player, has_colon)) = if let Ok((rest, player)) = word(input)
            && let Ok((rest, ())) = colon(rest)
        {
            (rest, (player, true))
        } else {
            self.other_player(input, is_first)?
        };
        Ok((rest, Head { number, player, has_colon }))
    }

    /// `Jan Kowalski:`, `Jan Kowalski -`, `Ania-` or `Ania`, and whether it has a colon or a dash for one.
    fn other_player(&self, input: &'a [u8], is_first: bool) -> Parsed<'a, (&'a [u8], bool)> {
        let names = self.names();
        let several_words =
            verify(names.listed(dash_for_colon), |name| word(name).is_ok_and(|(more, _)| !more.is_empty()));
        let mut long_name = alt((|input| names.before_colon(input), terminated(several_words, dash_for_colon)));
        if is_first && let Ok((rest, player)) = long_name.parse(input) {
            return Ok((rest, (player, true)));
        }
        let (rest, player) = terminated(word, peek((trivia, entry_start))).parse(input)?;
        match as_text(player).strip_suffix(text::is_dash) {
            Some(name) if !names.is_taken(as_text(player)) => Ok((rest, (name.as_bytes(), true))),
            _ => Ok((rest, (player, false))),
        }
    }

    /// The dash of `Ania - 6 3` could be a roll that was not noted. It is a colon only if every turn has one.
    fn skip_dash_for_colon(&self, input: &'a [u8]) -> &'a [u8] {
        let is_dashed = || *self.is_dashed.get_or_init(|| is_dashed(self.text));
        match dash_for_colon(input) {
            Ok((rest, ())) if three_dashes(input).is_err() && is_dashed() => {
                self.emit(self.between(input, rest), Item::DashForColon);
                rest
            }
            _ => input,
        }
    }

    /// Any mark but a `!stood` that follows its roll.
    fn mark(&self) -> impl Parse<'a> {
        move |input| {
            let (rest, mark) = mark_word(input)?;
            let span = self.between(input, rest);
            match mark {
                MarkWord::Left if self.has_player.get() => self.emit(span, Item::Left),
                MarkWord::Left => self.report_unreadable_roll(span, SyntaxFault::LeftWithoutPlayer, None),
                MarkWord::Gap => self.emit_gap_mark(span, rest),
                MarkWord::Stood => self.report(span, SyntaxFault::StoodWithoutRoll),
                MarkWord::Stopped => self.report(span, SyntaxFault::StoppedOutsideResult),
            }
            Ok((rest, ()))
        }
    }

    /// A `!gap` has to be alone on its line, above a position.
    fn emit_gap_mark(&self, span: Span, rest: &'a [u8]) {
        let mut next = past_trivia(rest);
        let is_alone = !self.has_player.get() && at_line_end(next);
        while at_line_end(next) && !next.is_empty() {
            next = past_trivia(past_line_end(next));
        }
        if !is_alone {
            self.report(span, SyntaxFault::GapInLine);
        } else if position_keyword(next).is_err() {
            self.report(span, SyntaxFault::GapWithoutPosition);
        }
        self.emit(span, Item::Gap);
        self.has_turns.set(true);
    }
}

/// A single dash, with an entry of the turn after it.
fn dash_for_colon(input: &[u8]) -> Parsed<'_, ()> {
    value((), (blanks, dash, not(dash), peek((trivia, entry_start)))).parse(input)
}

/// A turn of three tries that were not noted, which needs no further dash.
fn three_dashes(input: &[u8]) -> Parsed<'_, ()> {
    value((), (count((blanks, dash), 3), trivia, not(entry_start))).parse(input)
}

/// Whether every player in the game's turns is followed by a dash, or only by a mark.
fn is_dashed(text: &str) -> bool {
    let mut dash_or_mark = alt((preceded(trivia, dash), value((), (opt(colon), trivia, mark_word))));
    let mut is_dashed = true;
    let sink: &mut dyn FnMut(Span, Item) = &mut |span, item| {
        is_dashed &= !matches!(item, Item::Player) || dash_or_mark.parse(&text.as_bytes()[span.end()..]).is_ok();
    };
    let mut parser = GameParser::new(text, sink);
    parser.is_dashed = false.into();
    parser.run();
    is_dashed
}
