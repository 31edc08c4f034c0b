//! Writes a reading of console text as patterns. Each is as short as it can be without matching another kind of line.

use std::collections::BTreeSet;
use std::ops::Range;

use regex::Regex;

use crate::detect::reading::{Boundary, Reading};
use crate::detect::table::{Binding, Column, Table};
use crate::detect::tokens::{Token, drawn_face, uuid_len};
use crate::logs::{Group, Menu, Part, Profile, Statement, VisibleLine};
use crate::span::Span;

/// A pattern has at least this many words, where its line has them.
const MIN_WORDS: usize = 2;

/// Adds to `profile` what makes `check` read the log as `reading` does.
pub(in crate::detect) fn write_reading(table: &Table<'_>, reading: &Reading<'_>, profile: &mut Profile) {
    let writer =
        Writer { table, clusters: (0..table.kinds.len()).map(|kind| clusters(table, reading, kind)).collect() };
    let mut events: Vec<(u8, String)> = Vec::new();
    for kind in table.kinds_by_size() {
        for cluster in &writer.clusters[kind] {
            let pattern =
                (cluster.iter().map(|binding| topic(binding.group)).min().unwrap_or(0), writer.pattern(kind, cluster));
            if !events.contains(&pattern) {
                events.push(pattern);
            }
        }
    }
    events.sort_by_key(|&(topic, _)| topic);
    let patterns = &mut profile.patterns;
    patterns.events.extend(events.iter().filter_map(|(_, pattern)| Regex::new(pattern).ok()));
    let marking = |kind: usize| Regex::new(&writer.pattern(kind, &[])).ok();
    match reading.boundary {
        Boundary::Starts(kind) => patterns.game_start = marking(kind),
        Boundary::Ends(kind) => patterns.game_end = marking(kind),
        Boundary::Known => {}
    }
    patterns.play_start = patterns.play_start.take().or(reading.play_start.and_then(marking));
}

/// Groups of one topic share a pattern. A reworded move then fails the check, whatever else its line has.
fn topic(group: Group) -> u8 {
    match group {
        Group::Part(Part::Game | Part::Player | Part::Roll) => 0,
        Group::Part(Part::Capture) | Group::Statement(Statement::Victim | Statement::VictimPawn) => 2,
        Group::Part(_) | Group::Cue(_) | Group::Menu(_) => 1,
        Group::Statement(_) | Group::Owner => 3,
    }
}

/// The bindings of a kind, by pattern. Topics share one where they would otherwise be read in the wrong order.
fn clusters<'a>(table: &Table<'a>, reading: &Reading<'a>, kind: usize) -> Vec<Vec<Binding<'a>>> {
    let own =
        reading.bindings.iter().filter(|binding| binding.column.kind == kind && !table.kinds[kind].tokens.is_empty());
    let mut own: Vec<Binding<'a>> = own.cloned().collect();
    own.sort_by_key(|binding| binding.column.tokens.start);
    let begins_roll =
        own.iter().any(|binding| binding.group == Part::Roll.into()) && !reading.repeating.contains(&kind);
    let topic_of = |binding: &Binding<'_>| topic(binding.group).max((!begins_roll).into());
    if !own.is_sorted_by_key(topic_of) || own.iter().any(|binding| binding.group == Menu::Offer.into()) {
        return vec![own];
    }
    // A pattern can have each group only once.
    let mut clusters: Vec<Vec<Binding<'a>>> = Vec::new();
    for binding in own {
        let goes_with = |known: &Binding<'_>| topic_of(known) == topic_of(&binding) && known.group != binding.group;
        match clusters.last_mut().filter(|last| last.iter().all(goes_with)) {
            Some(last) => last.push(binding),
            None => clusters.push(vec![binding]),
        }
    }
    clusters
}

/// The part of a line that a pattern matches: some tokens, and whether the line has to begin and to end there.
#[derive(Clone)]
struct Window {
    tokens: Range<usize>,
    anchors: [bool; 2],
}

struct Writer<'t, 'a> {
    table: &'t Table<'a>,
    /// For each kind.
    clusters: Vec<Vec<Vec<Binding<'a>>>>,
}

impl Writer<'_, '_> {
    /// The pattern for some bindings of a kind. Without any, it matches that kind alone.
    fn pattern(&self, kind: usize, cluster: &[Binding<'_>]) -> String {
        let tokens = &self.table.kinds[kind].tokens;
        let first_word = tokens.iter().position(|token| token.word().is_some()).unwrap_or(0);
        let start = cluster.iter().map(|binding| binding.column.tokens.start).min().unwrap_or(first_word);
        let end = cluster.iter().map(|binding| binding.column.tokens.end).max().unwrap_or(start + 1);
        let mut window = Window { tokens: start..end, anchors: [false; 2] };
        loop {
            let words = tokens[window.tokens.clone()].iter().filter(|token| token.word().is_some()).count();
            let cost = |window: &Window| self.conflicts(kind, cluster, window);
            if words >= MIN_WORDS && cost(&window) == 0 {
                break;
            }
            // A word says more than a slot, and one before a value more than one after it.
            let is_word = |index: usize| tokens.get(index).is_some_and(|token| token.word().is_some());
            let left = (!window.anchors[0])
                .then(|| window.widened(0, tokens.len()))
                .map(|wider| (!is_word(window.tokens.start.wrapping_sub(1)), wider));
            let right = (!window.anchors[1])
                .then(|| window.widened(1, tokens.len()))
                .map(|wider| (!is_word(window.tokens.end), wider));
            match left.into_iter().chain(right).min_by_key(|(is_slot, wider)| (cost(wider), *is_slot)) {
                Some((_, wider)) if words == 0 || cost(&window) > 0 || wider.anchors == window.anchors => {
                    window = wider
                }
                _ => break,
            }
        }
        let lists_names = self.has_long_names() || self.conflicts(kind, cluster, &window) > 0;
        self.text(kind, cluster, &window, lists_names)
    }

    /// At how many places in the kinds of line a window would match, and read what is not there.
    fn conflicts(&self, kind: usize, cluster: &[Binding<'_>], window: &Window) -> usize {
        let own = &self.table.kinds[kind].tokens[window.tokens.clone()];
        let placed = |cluster: &[Binding<'_>], offset: usize| -> Vec<(Group, usize, usize)> {
            let place = |binding: &Binding<'_>| {
                (binding.group, binding.column.tokens.start.wrapping_sub(offset), binding.column.tokens.len())
            };
            cluster.iter().map(place).collect()
        };
        let wanted = placed(cluster, window.tokens.start);
        let matches =
            |(own, other): (&Token<'_>, &Token<'_>)| own == other || (*own == Token::Name && *other != Token::List);
        let mut count = 0;
        for (index, other) in self.table.kinds.iter().enumerate() {
            for (offset, tokens) in other.tokens.windows(own.len()).enumerate() {
                let is_anchored = (!window.anchors[0] || offset == 0)
                    && (!window.anchors[1] || offset + own.len() == other.tokens.len());
                if is_anchored && own.iter().zip(tokens).all(matches) && (index, offset) != (kind, window.tokens.start)
                {
                    count += usize::from(!self.clusters[index].iter().any(|theirs| placed(theirs, offset) == wanted));
                }
            }
        }
        count
    }

    fn text(&self, kind: usize, cluster: &[Binding<'_>], window: &Window, lists_names: bool) -> String {
        let (tokens, last) = (&self.table.kinds[kind].tokens, window.tokens.end - 1);
        // A piece of a JSON document begins and ends with a value.
        let line = self.table.rows[self.table.kinds[kind].rows[0]].span;
        let is_piece = !self.table.text[line.end()..].starts_with(['\n', '\r']);
        let mut pattern = String::from(match tokens.len() {
            _ if !window.anchors[0] => "",
            _ if is_piece => r#""[^\w"]*?"#,
            1 => r"^[^\w|]*?",
            _ => r"^\W*?",
        });
        for index in window.tokens.clone() {
            if index > window.tokens.start {
                pattern += &self.gap(kind, index);
            } else if !window.anchors[0] && tokens[index].word().is_some_and(|word| word.len() < 4) {
                pattern += r"\b";
            }
            let opened = cluster.iter().filter(|binding| binding.column.tokens.start == index);
            opened.for_each(|binding| pattern += &format!("(?<{}>", binding.group.name()));
            pattern += &self.token(kind, index, lists_names);
            pattern += &")".repeat(cluster.iter().filter(|binding| binding.column.tokens.end == index + 1).count());
        }
        pattern
            + if window.anchors[1] && is_piece {
                r#"[^\w"]*["}]"#
            } else if window.anchors[1] {
                r"\W*$"
            } else if tokens[last].word().is_some() {
                r"\b"
            } else {
                ""
            }
    }

    /// The different texts that a kind's lines have at some place.
    fn texts(&self, kind: usize, place: impl Fn(&[Span]) -> Span) -> BTreeSet<String> {
        let rows =
            self.table.kinds[kind].rows.iter().map(|&row| place(&self.table.rows[row].tokens).of(self.table.text));
        rows.collect::<BTreeSet<&str>>().into_iter().map(|text| VisibleLine::new(text).text.into_owned()).collect()
    }

    /// What stands between a token and the one before it.
    fn gap(&self, kind: usize, index: usize) -> String {
        let texts = self.texts(kind, |spans| Span::new(spans[index - 1].end(), spans[index].start()));
        let is_literal = |gap: &&String| gap.is_ascii() && gap.len() <= 4 && !gap.contains("  ") && !gap.contains('\t');
        texts
            .first()
            .filter(|gap| texts.len() == 1 && is_literal(gap))
            .map_or(r"\W*?".to_owned(), |gap| regex::escape(gap).replace(r"\-", "-"))
    }

    fn token(&self, kind: usize, index: usize, lists_names: bool) -> String {
        let texts = self.texts(kind, |spans| spans[index]);
        let all = |test: fn(&str) -> bool| texts.iter().all(|text| test(text));
        match self.table.kinds[kind].tokens[index] {
            Token::Word(_) => texts.first().map(|word| regex::escape(word)).unwrap_or_default(),
            Token::Name if !lists_names => r"\w+".to_owned(),
            Token::Name => format!(
                "(?:{})",
                self.names().iter().rev().map(|name| regex::escape(name)).collect::<Vec<_>>().join("|")
            ),
            Token::List if all(|list| list.starts_with('[') && list.matches(']').count() == 1) => {
                r"\[[^\]]*\]".to_owned()
            }
            Token::List if all(|list| list.starts_with('(')) => r"\([^)]*\)".to_owned(),
            Token::List if all(|list| list.starts_with(['[', '{'])) => r"[\[{].*[\]}]".to_owned(),
            Token::List => r"[-\w][^|]*".to_owned(),
            Token::Value if all(|text| drawn_face(text).is_some()) => "[⚀-⚅]".to_owned(),
            Token::Value if all(|text| uuid_len(text).is_some()) => r"[-\w]+".to_owned(),
            Token::Value if all(|text| text.bytes().all(|byte| byte.is_ascii_digit())) => r"\d+".to_owned(),
            Token::Value if all(|text| text.parse::<i64>().is_ok()) => r"-?\d+".to_owned(),
            Token::Value if all(|text| text.len() == 1 && text.parse::<u8>().is_err()) => r"\b[A-Za-z]\b".to_owned(),
            Token::Value => r"(?:-?\w*\d\w*|\b[A-Z]\b)".to_owned(),
        }
    }

    fn names(&self) -> BTreeSet<&str> {
        let is_name = |column: &Column<'_>| self.table.kinds[column.kind].tokens[column.tokens.start] == Token::Name;
        self.table.columns().filter(|column| is_name(column)).flat_map(|column| column.values.iter().copied()).collect()
    }

    fn has_long_names(&self) -> bool {
        self.names()
            .iter()
            .any(|name| name.contains(|character: char| !character.is_alphanumeric() && character != '_'))
    }
}

impl Window {
    /// The window with one more token on a side, or anchored there if the line has no more.
    fn widened(&self, side: usize, len: usize) -> Window {
        let mut wider = self.clone();
        match side {
            0 if self.tokens.start > 0 => wider.tokens.start -= 1,
            1 if self.tokens.end < len => wider.tokens.end += 1,
            _ => wider.anchors[side] = true,
        }
        wider
    }
}
