//! One way to read a table: what its columns hold, where its games begin, and the program's habits.

use std::collections::BTreeSet;
use std::ops::Range;
use std::rc::Rc;

use super::table::{Binding, Column, Table, is_inside};
use crate::logs::{Cue, Dialect, Event, Group, Part, Statement};

pub(super) const FIELD_GROUPS: [Group; 4] =
    [Group::Part(Part::From), Group::Part(Part::To), Group::Cue(Cue::Enters), Group::Cue(Cue::Finishes)];

pub(super) fn is_of_a_move(group: Group) -> bool {
    FIELD_GROUPS.contains(&group) || group == Part::Pawn.into()
}

/// What parts games, besides what the format, the files and a column of ids do.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Boundary {
    #[default]
    Known,
    /// A row of this kind.
    Starts(usize),
    Ends(usize),
}

/// The number of the first home field.
#[derive(Clone, Copy)]
pub(super) enum FirstNumber {
    /// A multiple of ten, and then this digit: `H0`, `101`, or `121` for a player with numbers of their own.
    Round(i64),
    /// The lowest that its player reaches.
    Lowest,
}

#[derive(Clone, Default)]
pub(super) struct Reading<'a> {
    pub bindings: Vec<Binding<'a>>,
    pub boundary: Boundary,
    /// The kind of line before which a game's rolls only settle who begins.
    pub play_start: Option<usize>,
    /// The kinds whose roll may be that of an earlier row.
    pub repeating: BTreeSet<usize>,
    /// All but the numbering and the seats, which follow from the rest.
    pub dialect: Dialect,
    /// Whether players who have only names take new seats in each game.
    pub reseats_players: bool,
    /// Whether a game without fields is played on after a skipped move or a roll out of turn.
    pub has_slips: bool,
    /// Whether the start is never logged, since every move from it is forced and omitted.
    pub hides_start: bool,
    /// Where it is not taken from the moves.
    pub first_home: Option<FirstNumber>,
}

/// A game's events, with places that count from `start` in the table's text.
pub(super) struct GameText<'a> {
    pub start: usize,
    pub text: &'a str,
    pub events: Vec<Event>,
}

impl<'a> Reading<'a> {
    pub fn columns(&self, group: impl Into<Group>) -> impl Iterator<Item = &Rc<Column<'a>>> + Clone {
        let group = group.into();
        self.bindings.iter().filter(move |binding| binding.group == group).map(|binding| &binding.column)
    }

    pub fn has(&self, group: impl Into<Group>) -> bool {
        self.columns(group).next().is_some()
    }

    /// The columns that tell moves.
    pub fn moves(&self) -> impl Iterator<Item = &Rc<Column<'a>>> + Clone {
        self.bindings.iter().filter(|binding| is_of_a_move(binding.group)).map(|binding| &binding.column)
    }

    pub fn has_positions(&self) -> bool {
        self.has(Statement::Position) || self.has(Statement::PositionBefore)
    }

    pub fn has_in(&self, kind: usize, group: impl Into<Group>) -> bool {
        self.columns(group).any(|column| column.kind == kind)
    }

    /// Whether anything is read from a kind, besides the word that it is known by.
    pub fn reads(&self, kind: usize) -> bool {
        let is_marked = matches!(self.boundary, Boundary::Starts(own) | Boundary::Ends(own) if own == kind);
        is_marked
            || self.bindings.iter().any(|binding| binding.column.kind == kind && binding.group != Part::Kind.into())
    }

    /// Whether a column, or any of its tokens, holds something already.
    pub fn is_bound(&self, column: &Column<'_>) -> bool {
        let overlaps = |own: &Column<'_>| match own.tokens.is_empty() {
            true => own.name == column.name || is_inside(&column.name, &own.name),
            false => own.tokens.start < column.tokens.end && column.tokens.start < own.tokens.end,
        };
        self.bindings.iter().any(|binding| binding.column.kind == column.kind && overlaps(&binding.column))
    }

    pub fn bind<'c>(&mut self, columns: impl IntoIterator<Item = &'c Rc<Column<'a>>>, group: impl Into<Group>)
    where
        'a: 'c,
    {
        let group = group.into();
        self.bindings.extend(columns.into_iter().map(|column| Binding::new(column, group)));
    }

    /// The same reading, in which some columns hold `group` too.
    pub fn with(&self, columns: &[Rc<Column<'a>>], group: impl Into<Group>) -> Reading<'a> {
        let mut more = self.clone();
        more.bind(columns, group);
        more
    }

    pub fn without(&self, is_dropped: impl Fn(&Binding<'a>) -> bool) -> Reading<'a> {
        let mut less = self.clone();
        less.bindings.retain(|own| !is_dropped(own));
        less
    }

    /// The same reading, in which every row names the player of the next action.
    pub fn naming_next_turn(&self, table: &Table<'a>) -> Reading<'a> {
        let players = self.columns(Part::Player).next().map(|first| table.same_path(first)).unwrap_or_default();
        let mut reading = self.without(|own| own.group == Part::Player.into()).with(&players, Part::Player);
        reading.dialect.habits.names_next_turn = true;
        reading
    }

    /// The rows of each game.
    pub fn game_rows(&self, table: &Table<'a>) -> Vec<Range<usize>> {
        let mut ids: Vec<(usize, &str)> =
            self.columns(Part::Game).flat_map(|column| &column.cells).map(|cell| (cell.row, cell.text)).collect();
        ids.sort_unstable();
        let changes = ids.windows(2).filter(|pair| pair[0].1 != pair[1].1).map(|pair| pair[1].0);
        let is_first = |&row: &usize| {
            let (last, own) = (&table.rows[row - 1], &table.rows[row]);
            last.game != own.game
                || self.boundary == Boundary::Starts(own.kind)
                || self.boundary == Boundary::Ends(last.kind)
        };
        let starts: BTreeSet<usize> = (1..table.rows.len()).filter(is_first).chain(changes).collect();
        let (mut games, mut first) = (Vec::new(), 0);
        for start in starts.into_iter().chain([table.rows.len()]) {
            // The rows between a start and the first roll are that game's, though its id may come only with the roll.
            let is_opening = || {
                self.boundary == Boundary::Starts(table.rows[first].kind)
                    && !table.rows[first..start].iter().any(|row| self.has_in(row.kind, Part::Roll))
            };
            if start == table.rows.len() || !is_opening() {
                games.push(std::mem::replace(&mut first, start)..start);
            }
        }
        games
    }

    /// The games that have a roll, with the events that `check` will find.
    pub fn games(&self, table: &Table<'a>) -> Vec<GameText<'a>> {
        let mut by_kind = vec![Vec::new(); table.kinds.len()];
        for binding in &self.bindings {
            by_kind[binding.column.kind].push(binding);
        }
        let game = |rows: Range<usize>| {
            let mut events = Vec::new();
            for row in rows {
                let kind = table.rows[row].kind;
                if self.play_start == Some(kind) {
                    events.push(Event::cued(table.rows[row].span, Cue::PlayStart));
                }
                add_events(table, row, &by_kind[kind], &mut events);
            }
            let extent =
                events.iter().flat_map(|event| [event.span, event.span_of_values()]).filter(|span| span.len() > 0);
            let (start, end) =
                extent.fold((usize::MAX, 0), |(start, end), span| (start.min(span.start()), end.max(span.end())));
            events.iter_mut().for_each(|event| *event = event.moved_back(start));
            events.iter().any(|event| event.has(Part::Roll)).then(|| GameText {
                start,
                text: &table.text[start..end],
                events,
            })
        };
        self.game_rows(table).into_iter().filter_map(game).collect()
    }
}

/// Adds a row's event, and then its statements.
fn add_events(table: &Table<'_>, row: usize, bindings: &[&Binding<'_>], events: &mut Vec<Event>) {
    if bindings.is_empty() {
        return;
    }
    let (text, first, mut owner) = (table.text, events.len(), None);
    events.push(Event::at(table.rows[row].span));
    for Binding { column, group } in bindings {
        let (cells, event) = (column.at(row), &mut events[first]);
        match (*group, cells.first()) {
            (Group::Statement(statement), _) if statement.is_position() => {
                let empty = &column.empty[column.empty.partition_point(|cell| cell.row < row)..];
                let mut spans: Vec<_> =
                    cells.iter().chain(empty.iter().take_while(|cell| cell.row == row)).map(|cell| cell.span).collect();
                spans.sort_unstable();
                events.extend(spans.into_iter().map(|span| Event::stating(statement, span)));
            }
            (Group::Statement(statement), _) => {
                events.extend(cells.iter().map(|cell| Event::stating(statement, cell.span)))
            }
            (_, None) => {}
            // The scanner makes a roll of each die in a list.
            (Group::Part(Part::Roll), Some(cell)) if cell.text == "[]" => {}
            (Group::Part(part), Some(cell)) => event.set(part, cell.span, text),
            (Group::Cue(cue), _) => event.cue = Some(cue),
            (Group::Menu(menu), Some(cell)) => {
                event.menu = Some(menu);
                event.set(Part::Kind, cell.span, text);
            }
            (Group::Owner, Some(cell)) => owner = Some(cell.span),
        }
    }
    let (player, stated) = (events[first].get(Part::Player), &mut events[first + 1..]);
    let is_alone = stated.iter().filter(|event| event.statement.is_some_and(|own| own.is_position())).count() == 1;
    for event in stated {
        if !table.is_console() {
            event.set_verbatim(Part::Kind, table.rows[row].span);
        }
        let is_about_player = !table.is_console() && is_alone && event.is_about_one_player(text);
        event.set_verbatim(Part::Player, if is_about_player { player } else { owner }.unwrap_or_default());
    }
}
