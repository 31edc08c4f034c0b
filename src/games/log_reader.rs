//! Cuts a log between its games, and reads each in the way that its shape needs.

use std::sync::Arc;
use std::vec;

use crate::engine::{Rules, Seat};
use crate::export;
use crate::logs::{self, Event, GameEvents, GameShape, InputFormat, LogScan, LoggedGame, Part, Profile};
use crate::record::{GameReader, NoGameReason, ReadFault, Record, SoughtInLog, SourceKind, Split, Splitter};
use crate::referee::{self, Measure, Options};

pub(super) struct LogSplitter {
    scan: LogScan,
    reading: Arc<LogReading>,
}

/// What the readers of one log share.
struct LogReading {
    profile: Arc<Profile>,
    format: InputFormat,
    /// Those of a game that names none.
    rules: Rules,
    sought: SoughtInLog,
    options: Options,
}

impl LogReading {
    /// The index of the event with which a second game begins, as the rules have it.
    fn next_game(&self, text: &str, events: &[Event]) -> Option<usize> {
        const FIRST_WINDOW: usize = 2_000;
        let (mut game, mut record) = (LoggedGame::default(), Record::default());
        // Looking at all the events for each game would take quadratic time.
        let windows = std::iter::successors(Some(FIRST_WINDOW), |&len| (len < events.len()).then_some(4 * len));
        let roll = windows.into_iter().find_map(|len| {
            record.reset(SourceKind::Log);
            logs::join(text, &events[..len.min(events.len())], &self.profile.dialect, self.format.escapes(), &mut game);
            self.profile.dialect.claim(text, &game, &self.rules, self.format.escapes(), &mut record);
            referee::end_of_game(&record, &self.options)
        })?;
        let first = events.iter().position(|event| event.has(Part::Roll) && event.span.start() >= roll.start())?;
        let announces = |event: &&Event| {
            event.has(Part::Player)
                && !event.is_play()
                && event.statement.is_none()
                && event.cue.is_none()
                && !self.profile.dialect.habits.player_follows
        };
        Some(first - events[..first].iter().rev().take_while(announces).count()).filter(|&first| first > 0)
    }
}

impl LogSplitter {
    /// There is no splitter for a format that is not a log's.
    pub fn new(format: InputFormat, profile: &Arc<Profile>, options: &Options) -> Option<LogSplitter> {
        let scan = LogScan::new(format, profile)?;
        // Rules that do not fit together are reported with each game.
        let rules = options.default_rules.clone().followed_by(&options.rules_override).apply_to(&Rules::default());
        let reading = LogReading {
            profile: Arc::clone(profile),
            format,
            rules: rules.unwrap_or_default(),
            sought: scan.sought(),
            options: options.clone(),
        };
        Some(LogSplitter { scan, reading: Arc::new(reading) })
    }
}

impl Splitter for LogSplitter {
    fn split(&mut self, text: &str, is_last: bool) -> Option<Split> {
        let splitter = self.scan.scan(text, is_last);
        if self.reading.profile.dialect.habits.games_run_on {
            splitter.cut_run_on_games(text, |text, events| self.reading.next_game(text, events));
        }
        let games = self.scan.take_games(text, is_last);
        let len = games.iter().map(|game| game.len).sum();
        let reader = LogReader {
            games: games.into_iter(),
            reading: Arc::clone(&self.reading),
            game: LoggedGame::default(),
            shares_text: false,
        };
        (len > 0 || is_last).then(|| Split { len, reader: Box::new(reader) })
    }

    fn has_lines(&self) -> bool {
        self.reading.format != InputFormat::Json
    }

    fn sought(&self) -> NoGameReason {
        NoGameReason::Log(self.reading.sought.clone())
    }
}

/// The seats under which most of OpenSpiel's actions replay.
fn likeliest_seats(text: &str, events: &[Event]) -> &'static [Seat] {
    let unreached = |seats: &&'static [Seat]| {
        let mut record = Record::default();
        record.reset(SourceKind::Log);
        logs::read_openspiel(text, events, seats, &mut record);
        referee::misfit(&record, &Options::default(), Measure::Unreached, 0).0.unreached
    };
    let says_who_plays = events.first().is_some_and(|first| first.has(Part::Kind));
    let seatings = &logs::OPENSPIEL_SEATINGS[..if says_who_plays { 0 } else { logs::OPENSPIEL_SEATINGS.len() }];
    seatings.iter().copied().min_by_key(unreached).unwrap_or_default()
}

struct LogReader {
    games: vec::IntoIter<GameEvents>,
    reading: Arc<LogReading>,
    game: LoggedGame,
    shares_text: bool,
}

impl GameReader for LogReader {
    fn read_game(&mut self, text: &str, record: &mut Record) -> usize {
        record.reset(SourceKind::Log);
        let Some(game) = self.games.next() else {
            return text.len();
        };
        let (text, reading) = (game.text(text), &*self.reading);
        let (dialect, escapes) = (&reading.profile.dialect, reading.format.escapes());
        self.shares_text = game.len == 0;
        record.first_item = game.first_item;
        match (game.limit, game.first_item, &game.shape) {
            (Some((span, limit)), ..) => record.exceed(span, limit),
            (_, None, _) => {}
            (_, Some(first), GameShape::Events) => {
                logs::join(text, &game.events, dialect, escapes, &mut self.game);
                if self.game.rolls.is_empty() {
                    record.report(first, ReadFault::NoRolls(reading.sought.clone()));
                }
                dialect.claim(text, &self.game, &reading.rules, escapes, record);
                logs::check_contract(&reading.profile, reading.format, text, (&game, &self.game), record);
            }
            (.., GameShape::JsonExport) => export::read_json(text, &game.events, record),
            (.., GameShape::ExportRows) => export::read_rows(text, escapes, &game, record),
            (.., GameShape::OpenSpiel) => {
                logs::read_openspiel(text, &game.events, likeliest_seats(text, &game.events), record)
            }
        }
        text.len()
    }

    fn shares_text(&self) -> bool {
        self.shares_text
    }
}
