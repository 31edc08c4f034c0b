//! Console text as a table. Lines with the same words and slots are one kind of row, and each slot is a column.

mod names;
mod patterns;

use std::collections::{BTreeMap, HashMap};
use std::ops::Range;
use std::rc::Rc;

pub(super) use self::patterns::write_reading;

use super::sample::Sample;
use super::table::{Binding, Column, Row, Table};
use super::tokens::{self, Token};
use super::words;
use crate::logs::{self, Cue, Escapes, Event, Group, LineScanner, Part, Profile};
use crate::span::Span;

const MAX_ROWS: usize = 120_000;
const MAX_KINDS: usize = 3_000;

/// A longer line, or one of more tokens without a word, is taken for a drawing.
const MAX_TOKENS: usize = 48;
const MAX_TOKENS_WITHOUT_WORD: usize = 8;

const MAX_LINE_BYTES: usize = 4_000;

/// A line before its kind is known. One that the user's patterns read has an event in place of tokens.
struct Line<'a> {
    row: Row,
    tokens: Vec<Token<'a>>,
    event: Option<Event>,
}

pub(super) fn table<'a>(sample: &'a Sample, given: &Profile) -> Table<'a> {
    let (text, mut profile) = (&*sample.text, given.clone());
    if given.patterns.events.is_empty() {
        profile.patterns.strip_escapes |= text.contains('\x1b');
        profile.patterns.skip_redrawn |=
            text.contains('\n') && text.match_indices('\r').any(|(at, _)| logs::is_redrawn(&text[at..]));
    }
    let mut lines = read_lines(sample, &profile);
    // A line may have a name and a colour, and the second shows only once the first is known.
    for _ in 0..2 {
        let (shapes, kinds) = shapes_of(&lines);
        let text_at = |line: usize, tokens: Range<usize>| {
            let spans = &lines[line].row.tokens;
            spans[tokens.start].through(spans[tokens.end - 1]).of(text)
        };
        let names = names::find_names(&shapes, &kinds, text_at);
        lines.iter_mut().for_each(|line| line.mark_names(&names, text));
    }
    let (shapes, kinds) = shapes_of(&lines);
    let mut table = Table::new(text, Escapes::None, profile);
    let (mut given_kinds, mut given) = (BTreeMap::new(), BTreeMap::<(usize, Group), Vec<(usize, Span)>>::new());
    for (line, kind) in lines.into_iter().zip(kinds).filter(|(line, kind)| *kind < MAX_KINDS || line.event.is_some()) {
        let values = line.event.as_ref().map(Event::groups).unwrap_or_default();
        let next = shapes.len().min(MAX_KINDS) + given_kinds.len();
        let groups: Vec<Group> = values.iter().map(|&(group, _)| group).collect();
        let kind = if line.event.is_some() { *given_kinds.entry(groups).or_insert(next) } else { kind };
        for (group, span) in values {
            given.entry((kind, group)).or_default().push((table.rows.len(), span));
        }
        table.push_row(Row { kind, ..line.row });
    }
    for (kind, tokens) in shapes.into_iter().enumerate().take(MAX_KINDS.min(table.kinds.len())) {
        let slots: Vec<usize> = (0..tokens.len()).filter(|&index| tokens[index].word().is_none()).collect();
        table.kinds[kind].tokens = tokens;
        table.kinds[kind].columns = slots.into_iter().map(|slot| table.phrase(kind, slot..slot + 1)).collect();
    }
    for ((kind, group), values) in given {
        let column = Column { kind, ..Column::default() }.with_values(values.into_iter(), &table);
        table.given.push(Binding::new(&column, group));
    }
    table
}

fn read_lines<'a>(sample: &'a Sample, profile: &Profile) -> Vec<Line<'a>> {
    let (text, patterns) = (&*sample.text, &profile.patterns);
    let tells_moves =
        [Part::Pawn, Part::From, Part::To].iter().any(|&part| patterns.with_group(part.into()).next().is_some());
    let (mut lines, mut scanner, mut game) = (Vec::new(), LineScanner::new(patterns), 0);
    for file in &sample.files {
        game += 1;
        for written in sample.file_text(file).split(['\n', '\r']).flat_map(pieces) {
            let start = written.as_ptr().addr() - text.as_ptr().addr();
            let span = Span::new(start, start + written.len());
            if lines.len() >= MAX_ROWS {
                return lines;
            } else if patterns.skip_redrawn && logs::is_redrawn(&text[span.end()..]) {
                continue;
            }
            let visible = patterns.visible(written);
            let matches = |pattern: &Option<regex::Regex>| {
                pattern.as_ref().is_some_and(|pattern| pattern.is_match(&visible.text))
            };
            game += usize::from(matches(&patterns.game_start));
            let row = |tokens: Vec<Span>| Row { span, kind: 0, game, tokens };
            let play_start = matches(&patterns.play_start).then(|| Event::cued(span, Cue::PlayStart));
            let events = scanner.events_in(text, span, &visible);
            lines.extend(play_start.iter().chain(events).map(|&event| Line {
                row: row(Vec::new()),
                tokens: Vec::new(),
                event: Some(event),
            }));
            if events.is_empty() || !tells_moves {
                let placed =
                    tokens::tokenize(&visible.text).map(|(bytes, token)| (span.part(visible.source(bytes)), token));
                let (spans, tokens): (Vec<Span>, Vec<Token<'_>>) =
                    placed.take(MAX_TOKENS + 1).map(|(span, token)| (span, classify(token, span.of(text)))).unzip();
                let has_word = tokens.iter().any(|token| token.word().is_some_and(|word| word.len() > 1));
                let counts = match has_word {
                    true => 1..=MAX_TOKENS,
                    false if visible.text.contains('|') => 3..=MAX_TOKENS_WITHOUT_WORD,
                    false => 1..=MAX_TOKENS_WITHOUT_WORD,
                };
                if counts.contains(&tokens.len()) {
                    lines.push(Line { row: row(spans), tokens, event: None });
                }
            }
            game += usize::from(matches(&patterns.game_end));
        }
    }
    lines
}

/// Whether a line is a whole JSON document, whose values may be prose.
fn is_document(line: &str) -> bool {
    line.len() > MAX_LINE_BYTES && line.starts_with(['[', '{']) && line.trim_end().ends_with([']', '}'])
}

/// A line, or each of its objects or else of its strings if it is a document.
fn pieces(line: &str) -> impl Iterator<Item = &str> {
    let separators = ["},{", "}, {", "\",\"", "\", \""].into_iter().filter(|_| is_document(line));
    line.split(separators.into_iter().find(|own| line.matches(own).count() > MAX_TOKENS).unwrap_or("\n"))
}

fn classify<'a>(token: Token<'_>, text: &'a str) -> Token<'a> {
    match token {
        Token::Word(_) if (3..12).contains(&text.len()) && words::is_colour(text) => Token::Name,
        Token::Word(_) => Token::Word(text),
        Token::List => Token::List,
        Token::Value | Token::Name => Token::Value,
    }
}

/// The shapes that lines have, and the index of each line's.
fn shapes_of<'a>(lines: &[Line<'a>]) -> (Vec<Vec<Token<'a>>>, Vec<usize>) {
    let (mut shapes, mut indices) = (Vec::new(), HashMap::new());
    let mut kinds = Vec::new();
    for Line { tokens, .. } in lines {
        let kind = *indices.entry(tokens).or_insert(shapes.len());
        if kind == shapes.len() {
            shapes.push(tokens.clone());
        }
        kinds.push(kind);
    }
    (shapes, kinds)
}

impl<'a> Line<'a> {
    /// Makes one token of each of the names.
    fn mark_names(&mut self, names: &[names::Name<'a>], text: &str) {
        let is_same = |one: &Token<'_>, other: &Token<'_>| {
            one == other || one.word().zip(other.word()).is_some_and(|(one, other)| one.eq_ignore_ascii_case(other))
        };
        let mut at = 0;
        while at < self.tokens.len() && !names.is_empty() {
            let rest = &self.tokens[at..];
            let fits = |name: &&names::Name<'a>| {
                name.len() <= rest.len() && name.iter().zip(rest).all(|(one, other)| is_same(one, other))
            };
            if let Some(len) = names.iter().filter(fits).map(Vec::len).max() {
                let whole = self.row.tokens[at].through(self.row.tokens[at + len - 1]);
                let closes = whole.of(text).contains('(') && text[whole.end()..].starts_with(')');
                let whole = Span::new(whole.start(), whole.end() + usize::from(closes));
                self.tokens.splice(at..at + len, [Token::Name]);
                self.row.tokens.splice(at..at + len, [whole]);
            }
            at += 1;
        }
    }
}

impl<'a> Table<'a> {
    /// The column of some tokens in a kind of line.
    pub(super) fn phrase(&self, kind: usize, tokens: Range<usize>) -> Rc<Column<'a>> {
        let all = &self.kinds[kind].tokens;
        let mut before = context(all[..tokens.start].iter().rev());
        before.reverse();
        let span =
            |&row: &usize| (row, self.rows[row].tokens[tokens.start].through(self.rows[row].tokens[tokens.end - 1]));
        let (name, after) = (before.join(" "), context(all[tokens.end..].iter()).join(" "));
        Column { kind, name, after, tokens: tokens.clone(), ..Column::default() }
            .with_values(self.kinds[kind].rows.iter().map(span), self)
    }

    /// The column of a line's longest word, which can stand for what the line says.
    pub(super) fn longest_word(&self, kind: usize) -> Option<Rc<Column<'a>>> {
        let tokens = &self.kinds[kind].tokens;
        let longest = (0..tokens.len()).filter_map(|index| Some((tokens[index].word()?.len(), index))).max()?;
        Some(self.phrase(kind, longest.1..longest.1 + 1))
    }
}

/// The words up to the first that is long enough to mean something: `rolled a`, and not just `a`.
fn context<'t, 'a: 't>(tokens: impl Iterator<Item = &'t Token<'a>>) -> Vec<&'a str> {
    let mut words: Vec<&str> = tokens.map_while(|token| token.word()).take(3).collect();
    words.truncate(words.iter().position(|word| word.len() > 2).map_or(words.len(), |long| long + 1));
    words
}
