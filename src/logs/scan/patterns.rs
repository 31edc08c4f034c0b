//! Any text, read with a profile's patterns.

use regex::{CaptureLocations, Regex};

use super::lines::{self, Scanner};
use crate::logs::event::Event;
use crate::logs::part::{Cue, Group, Part};
use crate::logs::profile::patterns::Patterns;
use crate::logs::splitter::GameSplitter;
use crate::logs::visible::{VisibleLine, is_redrawn};
use crate::record::SoughtInLog;
use crate::span::Span;

pub(crate) struct LineScanner {
    patterns: Patterns,
    events: Vec<EventPattern>,
    /// The events and statements of one line.
    found: Vec<Event>,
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

    fn line(&mut self, text: &str, line: Span, next: usize, splitter: &mut GameSplitter) {
        if self.patterns.skip_redrawn && is_redrawn(&text[line.end()..]) {
            return;
        }
        let visible = self.patterns.visible(line.of(text));
        let find = |regex: &Option<Regex>| regex.as_ref()?.find(&visible.text);
        let ends = find(&self.patterns.game_end).is_some();
        if let Some(mark) = find(&self.patterns.game_start) {
            splitter.begin(line, &mark.as_str().replace(|sign: char| !sign.is_alphabetic(), ""));
        }
        if find(&self.patterns.play_start).is_some() {
            splitter.event(text, &Event::cued(line, Cue::PlayStart));
        }
        self.events_in(text, line, &visible).iter().for_each(|event| splitter.event(text, event));
        if ends {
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
