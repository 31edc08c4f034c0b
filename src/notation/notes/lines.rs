//! Rewords notes line by line.

use super::habit::Habit;
use super::players::NotedPlayers;
use super::reading::{Reading, read_lines};
use super::table::Table;
use super::turns::{self, NotedTurns};
use super::words::{self, Token, Word};
use crate::engine::{RulesText, SeatSet};
use crate::language::{self, Language};
use crate::notation::seat_list;
use crate::notation::vocabulary::Vocabulary;
use crate::notation::write::tag_text;
use crate::record::Keyword;
use crate::span::Span;
use crate::text;

/// A line that names no player, and has more unread words than this, is a remark even if it has a digit.
const MAX_UNREAD_WORDS: usize = 2;

/// The notation for some notes.
#[derive(Default)]
pub(crate) struct Reworded {
    /// Each line that changes, with its new text.
    pub lines: Vec<(Span, String)>,
    /// Each habit, where it first shows.
    pub habits: Vec<(Habit, Span)>,
    /// Whether turns were read from what the grammar takes for a title.
    pub has_turns_in_title: bool,
    pub vocabulary: Vocabulary,
}

/// The notation for the game in `text`. A game with no word of either language gets that of `fallback`.
pub(crate) fn reword(text: &str, fallback: Language) -> Reworded {
    let read = read_lines(text);
    let is_polish =
        |word: &str| language::inflected_colour(word).is_some() || (!word.is_ascii() && words::is_known(word));
    let has_polish = text.split(|letter: char| !letter.is_alphabetic()).any(is_polish);
    let mut notes = Notes { text, players: NotedPlayers::find(text, &read), ..Notes::default() };
    notes.out.vocabulary = Vocabulary::of(text, if has_polish { Language::Polish } else { fallback });
    for (line, reading) in read.lines {
        notes.line(line, reading);
    }
    notes.out
}

#[derive(Default)]
struct Notes<'a> {
    text: &'a str,
    players: NotedPlayers<'a>,
    out: Reworded,
    /// The player who was named last.
    player: Option<&'a str>,
    table: Table<'a>,
    /// The colours that have got their tags.
    seated: SeatSet,
    has_turns: bool,
    /// The index among the new lines of the result.
    result: Option<usize>,
}

impl<'a> Notes<'a> {
    fn line(&mut self, line: &'a str, reading: Reading) {
        let is_bullet = |first: char| text::is_dash(first) || "*•·>▪◦●".contains(first) || text::is_blank(first);
        let content = line.trim_start_matches(is_bullet);
        let words = self.players.words(content.split(" #").next().unwrap_or_default());
        let new = match reading {
            Reading::Other => None,
            _ if words::explained_in(line).is_some() => Some(format!("# {line}")),
            Reading::Turns if !means_something_else(&words) => {
                self.begin_turn(words.iter().rev().find_map(|word| word.player));
                None
            }
            _ if !self.has_turns
                && reading > Reading::Turns
                && let Some(tags) = self.tags(content) =>
            {
                Some(tags)
            }
            _ if self.has_turns
                && let Some(result) = self.result(content, &words) =>
            {
                Some(result)
            }
            _ => self.turns(content, &words, reading),
        };
        let Some(new) = new else { return };
        if content.len() < line.len() && !new.starts_with('#') {
            self.note(Habit::Bullet, &line[..line.ceil_char_boundary(1)]);
        }
        self.out.lines.push((Span::within(self.text, line), new));
    }

    fn note(&mut self, habit: Habit, word: &str) {
        if self.out.habits.iter().all(|&(known, _)| known != habit) {
            self.out.habits.push((habit, Span::within(self.text, word)));
        }
    }

    fn begin_turn(&mut self, player: Option<&'a str>) {
        self.player = player;
        self.has_turns = true;
        self.withdraw_result();
    }

    /// Makes a comment of a line that seemed to end the game.
    fn withdraw_result(&mut self) {
        if let Some((span, new)) = self.result.take().and_then(|index| self.out.lines.get_mut(index)) {
            *new = format!("# {}", span.of(self.text));
        }
    }

    /// The tags for a line that gives the rules or the players.
    fn tags(&mut self, line: &'a str) -> Option<String> {
        if let Some((name, value)) = line.split_once(':')
            && Keyword::in_any_language(name.trim()) == Some(Keyword::Rules)
            && value.parse::<RulesText>().is_ok_and(|rules| rules != RulesText::default())
        {
            self.note(Habit::Rules, line);
            return Some(tag_text(name.trim(), value.trim()));
        }
        let mut listed = NotedPlayers::listed_in(line, self.text);
        listed
            .retain(|(colour, _)| language::colour_in_any_case(colour).is_some_and(|seat| !self.seated.contains(seat)));
        if listed.is_empty() || (listed.len() == 1 && turns::has_a_roll(&words::split(line))) {
            return None;
        }
        self.note(Habit::Players, line);
        if listed.len() > 1 && Table::is_row(line) {
            self.table = Table::new(self.text, listed.iter().map(|&(_, name)| (name, name)));
        }
        self.seated =
            self.seated.union(listed.iter().filter_map(|(colour, _)| language::colour_in_any_case(colour)).collect());
        let tags = listed.iter().map(|(colour, name)| seat_list::seat_tag(colour, name)).collect::<Vec<_>>().join(" ");
        Some(if listed.len() < seat_list::entries(line).count() { format!("{tags} # {line}") } else { tags })
    }

    /// The result for a line that names the winner or ends the game.
    fn result(&mut self, line: &'a str, words: &[Word<'a>]) -> Option<String> {
        let is_end = |word: &Word<'_>| {
            word.player.is_none()
                && (matches!(word.token, Token::Wins | Token::Ends)
                    || Keyword::named(word.text) == Some(Keyword::Result))
        };
        if NotedTurns::read(&words[..words.iter().position(is_end)?], None).texts().next().is_some() {
            return None;
        }
        let is_denied = words.iter().any(|word| word.token == Token::Not);
        let wins = words.iter().position(|word| word.token == Token::Wins && !is_denied);
        let distance = |(index, word): (usize, &Word<'a>)| Some((index.abs_diff(wins?), word.player?));
        let winner = words.iter().enumerate().filter_map(distance).min().map(|(_, player)| player);
        match winner {
            Some(_) => self.note(Habit::Winner, line),
            None if self.result.is_some() => return Some(format!("# {line}")),
            None => {}
        }
        self.withdraw_result();
        self.result = Some(self.out.lines.len());
        let result = format!("{}: {}", self.out.vocabulary.keyword(Keyword::Result), winner.unwrap_or("*"));
        let says_more =
            winner.is_none() || words.iter().filter(|word| word.text.starts_with(char::is_alphanumeric)).count() > 2;
        Some(if says_more { format!("{result} # {line}") } else { result })
    }

    /// The turns of a line, or a comment if it has none.
    fn turns(&mut self, line: &'a str, words: &[Word<'a>], reading: Reading) -> Option<String> {
        let (number, words) = self.without_counter(words, reading);
        let read = self.read_turns(line, words);
        let texts: Vec<_> = read.iter().flat_map(NotedTurns::texts).collect();
        let Some(&(last, _)) = texts.last() else {
            return self.heading_or_remark(line, words, reading);
        };
        let habits = || read.iter().flat_map(|turns| &turns.habits);
        // A slip in a roll that is meant as notation has its own message.
        let is_long_style = words.iter().skip(2).any(|word| word.token == Token::Colon);
        if reading == Reading::Faulty && is_long_style && habits().next().is_none() && self.out.habits.is_empty() {
            return None;
        }
        // In a line that the grammar reads, words can only be in a comment.
        for &(habit, word) in habits().filter(|&&(habit, _)| reading > Reading::Turns || habit == Habit::Arrow) {
            self.note(habit, word);
        }
        self.out.has_turns_in_title |= reading == Reading::Title;
        if reading == Reading::Title && self.out.habits.is_empty() {
            self.note(Habit::Turns, line);
        }
        self.begin_turn(Some(last));
        let mut new = number;
        for (index, (player, rolls)) in texts.into_iter().enumerate() {
            if index > 0 {
                // Only the first player of a line can have a name of several words.
                new += if player.contains(' ') { "\n" } else { "  " };
            }
            new += &format!("{player}: {}", self.out.vocabulary.rolls(rolls));
        }
        match read.iter().any(|turns| turns.unread > 0) {
            true => Some(format!("{new} # {line}")),
            false => Some(new + line.find(" #").map_or("", |start| &line[start..])),
        }
    }

    /// A row of a table has several, and a line about who begins has none.
    fn read_turns(&mut self, line: &'a str, words: &[Word<'a>]) -> Vec<NotedTurns<'a>> {
        let named = words.iter().filter(|word| word.player.is_some()).count();
        if named == 0
            && let Some(cells) = self.table.cells(line)
        {
            self.note(Habit::Columns, line);
            return cells
                .into_iter()
                .map(|(player, cell)| NotedTurns::read(&self.players.words(cell), Some(player)))
                .collect();
        }
        let turns = NotedTurns::read(words, self.player.filter(|_| named == 0 || self.has_turns));
        let is_wordy = turns.unread > MAX_UNREAD_WORDS;
        let is_opening =
            !self.has_turns && words.iter().any(|word| word.token == Token::Begins) && (named != 1 || is_wordy);
        if is_opening || (named == 0 && is_wordy) { Vec::new() } else { vec![turns] }
    }

    /// The turn number of a line, and the words after it. `Tura 3` may count either turns or rounds, and is dropped.
    fn without_counter<'w>(&mut self, words: &'w [Word<'a>], reading: Reading) -> (String, &'w [Word<'a>]) {
        let is_player = |index: usize| words.get(index).is_some_and(|word| word.player.is_some());
        match *words {
            [
                Word { token: Token::Counter, text, player: None },
                Word { token: Token::Number(_), .. },
                ref rest @ ..,
            ] => {
                if reading != Reading::Title || rest.len() > 1 {
                    self.note(Habit::Counter, text);
                }
                (String::new(), rest)
            }
            [Word { token: Token::Number(number), .. }, Word { text: "." | ")", .. }, ref rest @ ..] => {
                (format!("{number}. "), rest)
            }
            [Word { token: Token::Number(_), .. }, ref rest @ ..] if is_player(1) || is_player(2) => {
                (String::new(), rest)
            }
            _ => (String::new(), words),
        }
    }

    /// A line without turns becomes a comment. If it has only players, it heads a turn or a table.
    fn heading_or_remark(&mut self, line: &'a str, words: &[Word<'a>], reading: Reading) -> Option<String> {
        let named: Vec<_> = words.iter().filter_map(|word| Some((word.player?, word.text))).collect();
        let is_prose = |word: &Word<'_>| {
            word.player.is_none() && matches!(word.token, Token::Unknown | Token::Filler | Token::Begins)
        };
        match named[..] {
            [(player, _)] if !words.iter().any(is_prose) => self.player = Some(player),
            [_, _, ..] if !self.has_turns && Table::is_row(line) => {
                self.table = Table::new(self.text, named.into_iter())
            }
            [_, ..] if reading == Reading::Turns => return None,
            _ => {}
        }
        Some(format!("# {line}").trim_end().to_owned())
    }
}

/// Whether the grammar would misread a line of turns: `Runda 1`, `Mama - 6 → 1`, `Mama 4 -`, `Mama: 6 (wyjście)`,
/// `Mama: 1 2 3 -`.
fn means_something_else(words: &[Word<'_>]) -> bool {
    let is_misread = |word: &Word<'_>| match word.player {
        Some(name) => !text::unaccented(name).starts_with(&text::unaccented(word.text)),
        None => matches!(
            word.token,
            Token::Counter | Token::Arrow | Token::Enters | Token::Captures | Token::Ends | Token::To
        ),
    };
    let is_misread_pair = |pair: &[Word<'_>]| match (pair[0].token, pair[1].token) {
        (Token::Open, Token::Number(_)) => true,
        (_, second) => pair[0].player.is_some() && second == Token::Dash,
    };
    let is_one_die_and_dash = words.len() <= 4
        && matches!(words, [_, .., Word { token: Token::Number(_), .. }, Word { token: Token::Dash, .. }]);
    let tokens: Vec<_> = words.iter().map(|word| word.token).filter(|&token| token != Token::Stop).collect();
    let is_dash_after_three_dice =
        |four: &[Token]| matches!(four, [Token::Number(_), Token::Number(_), Token::Number(1..=5), Token::Dash]);
    is_one_die_and_dash
        || tokens.windows(4).any(is_dash_after_three_dice)
        || words.iter().any(is_misread)
        || words.windows(2).any(is_misread_pair)
}
