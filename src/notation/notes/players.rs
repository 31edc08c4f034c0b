//! Finds out who plays in some notes, and which words name them.

use super::reading::{ReadLines, Reading};
use super::table::Table;
use super::turns;
use super::words::{self, Token, Word};
use crate::engine::Seat;
use crate::notation::seat_list;
use crate::span::Span;
use crate::{language, text};

#[derive(Default)]
pub(super) struct NotedPlayers<'a> {
    /// Each name, with its colour if that is known.
    known: Vec<(&'a str, Option<&'a str>)>,
    /// The signs that the notes explain, as in `x = no move`.
    legend: Vec<(&'a str, Token)>,
    /// Whether `Jas` may name `Jaś`. Not while names are still being found, since both may play.
    ignores_accents: bool,
}

impl<'a> NotedPlayers<'a> {
    /// Finds the players in the tags, in lines that list players, and at the start of turns.
    pub fn find(text: &'a str, read: &ReadLines<'a>) -> NotedPlayers<'a> {
        const MAX_SIGNS: usize = 10;
        let lines = |least| read.lines.iter().filter(move |(_, reading)| *reading >= least).map(|&(line, _)| line);
        let legend = lines(Reading::Title).filter_map(words::explained_in).take(MAX_SIGNS).collect();
        let mut players = NotedPlayers { known: Vec::new(), legend, ignores_accents: false };
        let listed = lines(Reading::Title).flat_map(|line| NotedPlayers::listed_in(line, text));
        for (colour, name) in read.seat_tags.iter().copied().chain(listed) {
            players.add(name, Some(colour));
        }
        players.ignores_accents = players.known.len() >= 2;
        players.add_unlisted(lines(Reading::Turns));
        players.ignores_accents = true;
        players
    }

    fn add(&mut self, name: &'a str, colour: Option<&'a str>) {
        if !name.is_empty() && self.known.len() < 2 * Seat::MAX && self.called(name, false).is_none() {
            self.known.push((name, colour));
        }
    }

    /// The colours and names that a line pairs, if it has no roll. A name has to come up again in the `notes`, unless
    /// the line is clearly a list of players.
    pub fn listed_in(line: &'a str, notes: &str) -> Vec<(&'a str, &'a str)> {
        let is_used = |name: &str| notes.matches(name).nth(1).is_some();
        let is_clear = seat_list::listed_players(line).is_some();
        let is_a_name = |name: &str| {
            let is_play = |word: &Word<'_>| !matches!(word.token, Token::Unknown | Token::Dash | Token::Filler);
            let words = words::split(name);
            name.chars().count() == 1
                || !words.iter().take(if name.starts_with(char::is_uppercase) { 1 } else { words.len() }).any(is_play)
        };
        let pairs: Vec<_> = seat_list::entries(line)
            .filter_map(seat_list::colour_and_name)
            .filter(|(_, name)| is_a_name(name))
            .collect();
        let count = pairs.len();
        pairs.into_iter().filter(|(_, name)| is_clear || count > 1 || is_used(name)).collect()
    }

    /// Adds as names the headings, and each word that begins several turns, or one that has only dice.
    fn add_unlisted(&mut self, lines: impl Iterator<Item = &'a str>) {
        const MAX_SEEN: usize = 100;
        let (mut seen, is_listed) = (Vec::new(), self.known.len() >= 2);
        for line in lines {
            let words = self.words(line);
            for name in headings(&words, line).into_iter().filter(|_| !is_listed) {
                self.add(name, None);
            }
            for index in (0..words.len()).filter(|&index| may_begin_a_turn(&words, index)) {
                let (name, rest) = (words[index].text, &words[index + 1..]);
                let has_colon = rest.first().is_some_and(|next| next.token == Token::Colon);
                let is_plain = rest.iter().all(|word| !matches!(word.token, Token::Unknown | Token::Number(7..)));
                if (has_colon || !is_listed) && (seen.contains(&name) || (is_plain && (has_colon || !seen.is_empty())))
                {
                    self.add(name, None);
                }
                seen.extend((seen.len() < MAX_SEEN).then_some(name));
            }
        }
    }

    /// The name that a word is, or is the initial of. An initial may be that of the player's colour, and only the
    /// line's first may be in lower case.
    fn called(&self, word: &str, is_first: bool) -> Option<&'a str> {
        let without_accents = || self.ignores_accents.then(|| self.called_by(text::unaccented, word, is_first))?;
        self.called_by(text::fold, word, is_first).or_else(without_accents)
    }

    fn called_by(&self, normalise: fn(&str) -> String, word: &str, is_first: bool) -> Option<&'a str> {
        let bare = normalise(word);
        let is_short = word.chars().count() <= 2 && (is_first || word.starts_with(char::is_uppercase));
        let only = |fits: &dyn Fn(&str, Option<&str>) -> bool| {
            let mut fitting = self.known.iter().filter(|&&(name, colour)| fits(name, colour));
            fitting.next().filter(|_| fitting.next().is_none()).map(|&(name, _)| name)
        };
        let begins = |whole: &str| is_short && normalise(whole).starts_with(&bare);
        let is_part = |name: &str| text::words(name).any(|(_, part)| normalise(part) == bare);
        only(&|name, _| normalise(name) == bare)
            .or_else(|| only(&|name, _| is_part(name)))
            .or_else(|| only(&|name, _| begins(name)))
            .or_else(|| only(&|_, colour| colour.is_some_and(begins)))
    }

    /// The words of a line, with the players among them marked.
    pub fn words(&self, line: &'a str) -> Vec<Word<'a>> {
        let mut words: Vec<Word<'a>> = Vec::new();
        let mut name_end = 0;
        for Word { token, text, .. } in words::split(line) {
            let start = Span::within(line, text).start();
            if start < name_end {
                continue;
            }
            let is_here = |name: &&str| {
                line[start..].strip_prefix(*name).is_some_and(|rest| !rest.starts_with(char::is_alphabetic))
            };
            let whole = self.known.iter().map(|&(name, _)| name).filter(is_here).max_by_key(|name| name.len());
            name_end = start + whole.map_or(0, str::len);
            let colour = (token == Token::Colour && language::colour_in_any_form(text).is_some()).then_some(text);
            let player = whole
                .or_else(|| {
                    text.starts_with(char::is_alphabetic).then(|| self.called(text, words.is_empty())).flatten()
                })
                .or(colour);
            let token = self.legend.iter().find(|(sign, _)| *sign == text).map_or(token, |&(_, meaning)| meaning);
            words.push(Word { token, text, player });
        }
        words
    }
}

/// Whether a word that is no known player stands where one would: before a roll, and first or with a capital letter.
fn may_begin_a_turn(words: &[Word<'_>], index: usize) -> bool {
    let (word, rest) = (words[index], &words[index + 1..]);
    let is_word = |word: &Word<'_>| word.text.starts_with(char::is_alphabetic);
    let is_first = !words[..index].iter().any(|before| is_word(before) && before.token != Token::Counter);
    let next = rest.first().map(|next| next.token);
    let is_capital = word.text.starts_with(char::is_uppercase);
    let may_be_name = match word.token {
        _ if word.player.is_some() || !is_word(&word) => false,
        // Elsewhere a letter may name a pawn.
        _ if word.text.chars().count() == 1 && is_capital => {
            is_first || matches!(next, Some(Token::Colon | Token::Number(_)))
        }
        Token::Unknown => is_first || is_capital,
        Token::Colour => is_first,
        Token::Rolls | Token::NoMove | Token::Enters | Token::Captures | Token::Ends | Token::Wins | Token::Begins => {
            false
        }
        _ => index == 0 && next == Some(Token::Colon),
    };
    may_be_name && turns::has_a_roll(rest)
}

/// The names in a line that heads a turn, as `Mama:` does, or the columns of a table.
fn headings<'a>(words: &[Word<'a>], line: &str) -> Vec<&'a str> {
    let is_name = |word: &&Word<'_>| word.token == Token::Unknown && word.text.starts_with(char::is_uppercase);
    let names: Vec<_> = words.iter().filter(is_name).map(|word| word.text).collect();
    let has_only_names =
        words.iter().all(|word| is_name(&word) || matches!(word.token, Token::Counter | Token::Stop | Token::Colon));
    let is_heading = if names.len() == 1 { line.ends_with(':') } else { Table::is_row(line) };
    if has_only_names && is_heading { names } else { Vec::new() }
}
