//! OpenSpiel's `maedn`, as a playthrough or a serialised state.

use super::lines::{self, Scanner};
use crate::logs::event::Event;
use crate::logs::part::Part;
use crate::logs::splitter::{GameShape, GameSplitter};
use crate::record::SoughtInLog;
use crate::span::Span;

/// Whether a text begins as one of OpenSpiel's does.
pub(crate) fn is_openspiel(head: &str) -> bool {
    let has_line = |wanted: &str| head.lines().take(12).any(|line| line.starts_with(wanted));
    (has_line("game: ") && has_line("GameType."))
        || has_line("game: maedn")
        || (has_line("[Game]") && has_line("[State]"))
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Section {
    Playthrough,
    Meta,
    Game,
    /// One action a line. It is all there is to a state that was serialised without its game.
    #[default]
    State,
}

/// Hands on each action as the `Pawn` of an event, and the game with its parameters as a `Kind`.
#[derive(Default)]
pub(crate) struct OpenSpielScanner {
    section: Section,
}

impl Scanner for OpenSpielScanner {
    fn scan(&mut self, text: &str, at: usize, is_last: bool, splitter: &mut GameSplitter) -> usize {
        lines::each_line(text, at, is_last, splitter, |line, _, splitter| {
            if let Some((part, value)) = self.line(line, text, splitter) {
                let mut event = Event::at(line);
                event.set(part, value, text);
                splitter.set_shape(GameShape::OpenSpiel);
                splitter.play(&event);
            }
        })
    }

    fn sought(&self) -> SoughtInLog {
        SoughtInLog::OpenSpielActions
    }
}

impl OpenSpielScanner {
    fn line(&mut self, line: Span, text: &str, splitter: &mut GameSplitter) -> Option<(Part, Span)> {
        let line = lines::trimmed(text, line);
        let written = line.of(text);
        let after = |label: &str| written.starts_with(label).then(|| line.part(label.len()..written.len()));
        if let Some(game) = after("game: ") {
            self.section = Section::Playthrough;
            splitter.begin(line, "");
            return Some((Part::Kind, game));
        }
        match (written, self.section) {
            ("[Meta]", _) => self.section = Section::Meta,
            ("[Game]", _) => self.section = Section::Game,
            ("[State]", _) => self.section = Section::State,
            _ if written.is_empty() || written.starts_with('#') => {}
            (_, Section::Meta) => {}
            (_, Section::Game) => {
                splitter.begin(line, "");
                return Some((Part::Kind, line));
            }
            (_, Section::State) => return Some((Part::Pawn, line)),
            (_, Section::Playthrough) => return after("action: ").map(|action| (Part::Pawn, action)),
        }
        None
    }
}
