//! Groups a stream of events into games. Where a game ends never depends on how much text has arrived.

use std::mem;

use super::event::Event;
use super::export_row::ExportRow;
use super::part::{Part, Statement};
use super::value;
use crate::limits::{self, Limit};
use crate::record::LogFault;
use crate::span::Span;

/// A roll and its move may be two events, and captures and positions are further ones.
const MAX_EVENTS: usize = 1 << 22;

/// Further faults in one game could never be shown.
const MAX_FAULTS: usize = 4 * limits::ERRORS_SHOWN;

/// Text without a game is handed on once it is this long, so that it does not pile up.
const MAX_IDLE_BYTES: usize = 1 << 20;

/// Two end marks that are more rows apart than this are those of two games.
const MAX_CLOSING_ROWS: usize = 16;

/// How a game's events are to be understood.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum GameShape {
    #[default]
    Events,
    /// One event, which spans a game as `convert --to json` prints it.
    JsonExport,
    /// The rows of `convert --to csv`, in any format.
    ExportRows,
    OpenSpiel,
}

/// A stretch of a log with at most one game. Spans count from its start.
#[derive(Debug, Default)]
pub(crate) struct GameEvents {
    pub len: usize,
    /// In a log that is stored by columns, games share one text of this length. Only the last of them has a `len`.
    pub shared_len: Option<usize>,
    pub shape: GameShape,
    pub events: Vec<Event>,
    pub export_rows: Vec<ExportRow>,
    /// Where the game begins, if there is one.
    pub first_item: Option<Span>,
    /// Whether a new value of `game` stands in this stretch.
    pub has_id: bool,
    pub limit: Option<(Span, Limit)>,
}

impl GameEvents {
    /// The text that its spans point into, given all that follows its start.
    pub fn text<'a>(&self, rest: &'a str) -> &'a str {
        &rest[..self.len.max(self.shared_len.unwrap_or(0))]
    }
}

/// What is known of the open stretch besides its events.
#[derive(Default)]
struct Progress {
    rolls: usize,
    faults: usize,
    /// The last value of each statement that holds for a whole game.
    lasting: Vec<(Statement, Span)>,
    /// Where a game was begun that has shown no play yet, with the mark that began it.
    begun: Option<(Span, String)>,
    /// Where the game has ended. The cut waits for what follows, which may be nothing but blanks.
    ended_at: Option<usize>,
}

#[derive(Default)]
pub(crate) struct GameSplitter {
    shape: GameShape,
    done: Vec<GameEvents>,
    open: GameEvents,
    progress: Progress,
    /// Where the open stretch begins.
    start: usize,
    game_id: String,
    /// The rows since the last end mark, unless there was play since.
    rows_after_end: Option<usize>,
    /// Whether the events lie all over one text, which therefore cannot be cut between games.
    shares_text: bool,
    is_stopped: bool,
}

impl GameSplitter {
    /// Whether a limit was passed, after which nothing more is read.
    pub fn is_stopped(&self) -> bool {
        self.is_stopped
    }

    /// How many stretches are complete and not taken.
    pub fn stretches(&self) -> usize {
        self.done.len()
    }

    /// Says how the games from here on are to be understood.
    pub fn set_shape(&mut self, shape: GameShape) {
        self.shape = shape;
    }

    /// The text at `span` begins a game. Two different marks may begin the same one, but one `mark` twice does not.
    pub fn begin(&mut self, span: Span, mark: &str) {
        if self.progress.begun.as_ref().is_some_and(|(_, first)| first == mark) {
            self.count_as_game();
        }
        self.end_game_before(span);
        if !self.open.has_id {
            self.game_id.clear();
        }
        self.progress.begun.get_or_insert((span.moved_back(self.start), mark.to_owned()));
    }

    /// The game ends at `at`. If it was begun, it is one even without a roll.
    pub fn end(&mut self, at: usize) {
        self.count_as_game();
        if self.open.first_item.is_some() && !self.shares_text {
            self.progress.ended_at = Some(at);
        }
    }

    /// The row at `span` is marked as the end of a game, and the next row begins at `next`.
    pub fn end_marked(&mut self, span: Span, next: usize) {
        if self.rows_after_end.is_some_and(|rows| rows > MAX_CLOSING_ROWS) {
            self.fault(span, LogFault::EndWithoutRolls);
        }
        self.end(next);
        self.rows_after_end = Some(0);
    }

    /// What follows is still about the game, though its end was marked.
    pub fn reopen(&mut self) {
        self.progress.ended_at = None;
    }

    /// Whatever names the next game, it is no change from the last.
    pub fn forget_game_id(&mut self) {
        self.game_id.clear();
    }

    /// A game that has no id so far may get one from the row that ends it.
    pub fn accept_late_game_id(&mut self) {
        if !self.open.has_id {
            self.forget_game_id();
        }
    }

    /// Hands on the events of `read`, which lie all over the text up to `end`.
    pub fn with_shared_text(&mut self, end: usize, read: impl FnOnce(&mut GameSplitter)) {
        self.open.shared_len = Some(end - self.start);
        self.shares_text = true;
        read(self);
        self.shares_text = false;
    }

    pub fn event(&mut self, text: &str, event: &Event) {
        if let Some(id) = event.get(Part::Game)
            && !value::is_same_text(id.bytes(text), self.game_id.as_bytes())
        {
            self.change_game(id.of(text), event.span);
        }
        if let Some(statement) = event.statement {
            self.statement(text, event, statement);
        } else if event.is_play() {
            self.play(event);
        } else if event.has(Part::Player) || event.has(Part::Capture) || event.cue.is_some() || event.menu.is_some() {
            self.leave_ended_game(event.span);
            // Before the first roll, only the player who was named last matters.
            if self.open.first_item.is_none() {
                self.open.events.pop_if(|last| last.statement.is_none());
            }
            self.push(event);
        }
    }

    /// Adds the cells of an export's row to the game of its event, which was the last.
    pub fn export_row(&mut self, row: ExportRow) {
        self.open.export_rows.push(row.moved_back(self.start));
    }

    /// Takes an event that makes a game of the open stretch.
    #[inline(always)]
    pub fn play(&mut self, event: &Event) {
        self.leave_ended_game(event.span);
        if self.open.first_item.is_none() {
            self.count_as_game();
            self.open.first_item.get_or_insert(event.span.moved_back(self.start));
            self.open.shape = self.shape;
        }
        self.rows_after_end = None;
        self.progress.rolls += usize::from(event.has(Part::Roll));
        self.push(event);
    }

    pub fn fault(&mut self, span: Span, fault: LogFault) {
        self.leave_ended_game(span);
        self.progress.faults += 1;
        if self.progress.faults <= MAX_FAULTS {
            self.play(&Event::faulty(span, fault));
        }
    }

    #[cold]
    pub fn exceed(&mut self, span: Span, limit: Limit) {
        self.leave_ended_game(span);
        self.open.events = Vec::new();
        self.open.limit.get_or_insert((span.moved_back(self.start), limit));
        self.is_stopped = true;
    }

    /// The scanner has come to `at`, the end of a row.
    pub fn advance(&mut self, at: usize) {
        if let Some(rows) = &mut self.rows_after_end {
            *rows += 1;
        }
        if at - self.start > MAX_IDLE_BYTES && !self.is_stopped {
            self.limit_long_stretch(at);
        }
    }

    #[cold]
    fn limit_long_stretch(&mut self, at: usize) {
        match (self.progress.ended_at, self.open.first_item) {
            (Some(end), _) if at - end > MAX_IDLE_BYTES => self.cut(end),
            (None, None) => {
                self.count_as_game();
                self.cut(at);
            }
            (end, _) => self.check_size(end.unwrap_or(at)),
        }
    }

    /// Stops if the open game is too long, given that it reaches to `at`.
    pub fn check_size(&mut self, at: usize) {
        if at - self.start > Limit::GameBytes.max() {
            let first = self.start + self.open.first_item.unwrap_or_default().start();
            self.exceed(Span::new(first, first), Limit::GameBytes);
        }
    }

    /// Takes the stretches that are complete; all of them if `end` gives the end of the text.
    /// From then on, places count from the end of the last of them.
    pub fn take(&mut self, end: Option<usize>) -> Vec<GameEvents> {
        if let Some(end) = end {
            self.count_as_game();
            self.cut(end);
        }
        self.progress.ended_at = self.progress.ended_at.map(|at| at - self.start);
        self.start = 0;
        // Games that share their text with the open one wait for it.
        let waiting = self.done.split_off(self.done.iter().rposition(|game| game.len > 0).map_or(0, |last| last + 1));
        mem::replace(&mut self.done, waiting)
    }

    /// Parts games that nothing in the text parts. Given some events and their text, `next_game` says with which of
    /// them a second game begins.
    pub fn cut_run_on_games(&mut self, text: &str, next_game: impl Fn(&str, &[Event]) -> Option<usize>) {
        let mut start = 0;
        for mut run in mem::take(&mut self.done) {
            let len = run.len;
            run.len -= cut_front_games(&mut run, &text[start..], &next_game, &mut self.done);
            self.done.push(run);
            start += len;
        }
        let taken = cut_front_games(&mut self.open, &text[self.start..], &next_game, &mut self.done);
        if taken > 0 {
            self.start += taken;
            let rolls = self.open.events.iter().filter(|event| event.has(Part::Roll)).count();
            self.progress = Progress { rolls, ended_at: self.progress.ended_at, ..Progress::default() };
        }
    }

    /// A game that was begun is one, whether or not it has a roll.
    fn count_as_game(&mut self) {
        let begun = self.progress.begun.take().map(|(span, _)| span);
        self.open.first_item = self.open.first_item.or(begun);
    }

    #[cold]
    fn change_game(&mut self, id: &str, row: Span) {
        if self.open.has_id {
            self.count_as_game();
        }
        if self.game_id.is_empty() {
            self.leave_ended_game(row);
        } else {
            self.end_game_before(row);
        }
        id.clone_into(&mut self.game_id);
        self.open.has_id = true;
        if self.open.first_item.is_none() {
            self.progress.begun.get_or_insert((row.moved_back(self.start), "id".to_owned()));
        }
    }

    fn end_game_before(&mut self, next: Span) {
        if self.open.first_item.is_some() && self.shares_text {
            self.finish_stretch(0);
        } else if self.open.first_item.is_some() {
            self.cut(self.progress.ended_at.unwrap_or(next.start()));
        }
    }

    /// An outcome may be told after a game's end, and is still that game's.
    #[inline(never)]
    fn statement(&mut self, text: &str, event: &Event, statement: Statement) {
        if matches!(statement, Statement::Winner | Statement::Ranking) {
            self.progress.ended_at = self.progress.ended_at.map(|end| end.max(event.span.end()));
        } else {
            self.leave_ended_game(event.span);
        }
        if !self.is_repeated(text, event.span, statement) {
            self.push(event);
        }
    }

    /// What holds for a whole game may stand on each of its rows, and is needed once.
    fn is_repeated(&mut self, text: &str, value: Span, statement: Statement) -> bool {
        // A flag is about its own row's player.
        if !statement.is_about_the_game() || value::is_true(value.of(text)) {
            return false;
        }
        let (written, moved) = (value.bytes(text), value.moved_back(self.start));
        let Some((_, last)) = self.progress.lasting.iter_mut().find(|(known, _)| *known == statement) else {
            self.progress.lasting.push((statement, moved));
            return false;
        };
        mem::replace(last, moved).bytes(&text[self.start..]) == written
    }

    fn leave_ended_game(&mut self, next: Span) {
        if let Some(end) = self.progress.ended_at.filter(|&end| end <= next.start()) {
            self.cut(end);
        }
    }

    #[inline(always)]
    fn push(&mut self, event: &Event) {
        if self.progress.rolls > Limit::Rolls.max() || self.open.events.len() == MAX_EVENTS {
            self.exceed(event.span, Limit::Rolls);
        } else if !self.is_stopped {
            self.open.events.push(event.moved_back(self.start));
        }
    }

    #[cold]
    fn cut(&mut self, at: usize) {
        // Two games that a pattern finds on one line cannot be parted.
        if at > self.start {
            self.finish_stretch(at - self.start);
            self.start = at;
        }
    }

    fn finish_stretch(&mut self, len: usize) {
        const MAX_RESERVED: usize = 1 << 10;
        let events = Vec::with_capacity(self.open.events.len().min(MAX_RESERVED));
        let shared_len = if self.shares_text { self.open.shared_len } else { None };
        let stretch = mem::replace(&mut self.open, GameEvents { events, shared_len, ..GameEvents::default() });
        self.done.push(GameEvents { len, ..stretch });
        self.progress = Progress::default();
    }
}

/// Moves all but the last game of `run` to `done`, and returns the length of their text.
fn cut_front_games(
    run: &mut GameEvents,
    text: &str,
    next_game: impl Fn(&str, &[Event]) -> Option<usize>,
    done: &mut Vec<GameEvents>,
) -> usize {
    let (mut taken, mut first) = (0, 0);
    while run.shared_len.is_none()
        && let Some(count) = next_game(text, &run.events[first..])
    {
        let next = run.events[first + count].span;
        let events = run.events[first..first + count].iter().map(|event| event.moved_back(taken)).collect();
        let first_item = run.first_item.replace(next).map(|item| item.moved_back(taken));
        done.push(GameEvents { len: next.start() - taken, events, first_item, ..GameEvents::default() });
        taken = next.start();
        first += count;
    }
    run.events = run.events[first..].iter().map(|event| event.moved_back(taken)).collect();
    run.first_item = run.first_item.map(|item| item.moved_back(taken));
    taken
}
