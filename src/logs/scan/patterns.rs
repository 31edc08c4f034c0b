//! Any text, read with a profile's patterns.

use std::hash::BuildHasher;

use regex::{CaptureLocations, Regex};
use rustc_hash::FxBuildHasher;

use super::lines::{self, Scanner};
use crate::logs::event::Event;
use crate::logs::part::{Cue, Group, Part};
use crate::logs::profile::patterns::Patterns;
use crate::logs::splitter::GameSplitter;
use crate::logs::visible::{VisibleLine, is_redrawn};
use crate::record::SoughtInLog;
use crate::span::Span;

/// A program prints the same few thousand lines again and again, and the patterns take long over each.
const CACHED_LINES: usize = 1 << 12;
const MAX_CACHED_BYTES: usize = 256;

/// What the patterns find in a line. Its places count from the line's start.
#[derive(Default)]
struct MatchedLine {
    line: String,
    /// The letters with which it begins a game.
    begins: Option<String>,
    events: Vec<Event>,
    ends: bool,
}

pub(crate) struct LineScanner {
    patterns: Patterns,
    events: Vec<EventPattern>,
    /// The events and statements of one line.
    found: Vec<Event>,
    /// Recent lines by their hashes, and last the latest long one.
    cache: Vec<Option<MatchedLine>>,
}

struct EventPattern {
    regex: Regex,
    groups: Vec<(usize, Group)>,
    locations: CaptureLocations,
}

impl EventPattern {
    fn new(regex: &Regex) -> EventPattern {
        let groups = regex.capture_names().enumerate().filter_map(|(index, name)| Some((index, Group::named(name?)?)));
        EventPattern { regex: regex.clone(), groups: groups.collect(), locations: regex.capture_locations() }
    }

    /// Adds the event of each match, followed by its statements.
    fn find_all(&mut self, text: &str, line: Span, visible: &VisibleLine<'_>, found: &mut Vec<Event>) {
        let mut at = 0;
        while at < visible.text.len()
            && let Some(whole) = self.regex.captures_read_at(&mut self.locations, &visible.text, at)
        {
            let first = found.len();
            found.push(Event::at(line.part(visible.source(whole.range()))));
            let mut owner = Span::default();
            for &(index, group) in &self.groups {
                let Some((start, end)) = self.locations.get(index) else {
                    continue;
                };
                let value = lines::trimmed(text, line.part(visible.source(start..end)));
                match group {
                    Group::Part(part) => found[first].set(part, value, text),
                    Group::Cue(cue) => found[first].cue = Some(cue),
                    Group::Menu(menu) => {
                        found[first].menu = found[first].menu.or(Some(menu));
                        found[first].set(Part::Kind, value, text);
                    }
                    Group::Statement(statement) => found.push(Event::stating(statement, value)),
                    Group::Owner => owner = value,
                }
            }
            found[first + 1..].iter_mut().for_each(|statement| statement.set(Part::Player, owner, text));
            at = if whole.is_empty() { visible.text.ceil_char_boundary(whole.end() + 1) } else { whole.end() };
        }
    }
}

impl LineScanner {
    pub fn new(patterns: &Patterns) -> LineScanner {
        LineScanner {
            patterns: patterns.clone(),
            events: patterns.events.iter().map(EventPattern::new).collect(),
            found: Vec::new(),
            cache: std::iter::repeat_with(|| None).take(CACHED_LINES + 1).collect(),
        }
    }

    /// The events and statements of a line, from left to right.
    pub fn events_in(&mut self, text: &str, line: Span, visible: &VisibleLine<'_>) -> &[Event] {
        self.found.clear();
        self.events.iter_mut().for_each(|pattern| pattern.find_all(text, line, visible, &mut self.found));
        self.found.sort_by_key(|event| event.span.start());
        self.found.dedup_by(|one, other| {
            one.statement.is_some() && (one.statement, one.span) == (other.statement, other.span)
        });
        // Patterns may overlap, but a value that two of them take was written only once.
        let (mut taken, mut reached) = ([None; 4], 0);
        for event in &mut self.found {
            for (part, last) in [Part::Roll, Part::Pawn, Part::From, Part::To].into_iter().zip(&mut taken) {
                if event.has(part) && std::mem::replace(last, event.get(part)) == event.get(part) {
                    event.clear(part);
                }
            }
            // A game cannot begin inside an event of the one before.
            if event.span.start() < reached {
                event.clear(Part::Game);
            }
            reached = reached.max(event.span.end());
        }
        &self.found
    }

    fn match_line(&mut self, line: &str, matched: &mut MatchedLine) {
        let (visible, span) = (self.patterns.visible(line), Span::new(0, line.len()));
        let find = |regex: &Option<Regex>| regex.as_ref()?.find(&visible.text);
        line.clone_into(&mut matched.line);
        matched.begins =
            find(&self.patterns.game_start).map(|mark| mark.as_str().replace(|sign: char| !sign.is_alphabetic(), ""));
        matched.ends = find(&self.patterns.game_end).is_some();
        matched.events.clear();
        matched.events.extend(find(&self.patterns.play_start).map(|_| Event::cued(span, Cue::PlayStart)));
        matched.events.extend(self.events_in(line, span, &visible));
    }

    fn line(&mut self, text: &str, line: Span, next: usize, splitter: &mut GameSplitter) {
        if self.patterns.skip_redrawn && is_redrawn(&text[line.end()..]) {
            return;
        }
        let written = line.of(text);
        let hash = || FxBuildHasher.hash_one(written) as usize;
        let slot = if line.len() > MAX_CACHED_BYTES { CACHED_LINES } else { hash() % CACHED_LINES };
        if self.cache[slot].as_ref().is_none_or(|matched| matched.line != written) {
            let mut matched = self.cache[slot].take().unwrap_or_default();
            self.match_line(written, &mut matched);
            self.cache[slot] = Some(matched);
        }
        let Some(MatchedLine { begins, events, ends, .. }) = &self.cache[slot] else { return };
        if let Some(mark) = begins {
            splitter.begin(line, mark);
        }
        for event in events {
            splitter.event(text, &event.map_spans(|span| line.part(span.range())));
        }
        if *ends {
            splitter.end_marked(line, next);
        }
    }
}

impl Scanner for LineScanner {
    fn scan(&mut self, text: &str, at: usize, is_last: bool, splitter: &mut GameSplitter) -> usize {
        lines::each_line(text, at, is_last, splitter, |line, next, splitter| self.line(text, line, next, splitter))
    }

    fn sought(&self) -> SoughtInLog {
        SoughtInLog::Patterns(self.patterns.with_group(Group::Part(Part::Roll)).map(Regex::to_string).collect())
    }
}
