//! What the readers of both exports share. Such a game names its own rules and seats, so no profile bears on it.

use crate::engine::{Board, End, Field, Pawn, Places, Rules, Seat};
use crate::logs::{Escapes, LoggedRoll, RollReader, WordCache, push_faulty, value};
use crate::record::{
    Assertion, CaptureClaim, ListedPosition, LogFault, MarkClaim, Mention, MoveClaim, Mover, Opinion, Place, ReadFault,
    Record, ResultClaim, SeatPawns, Spelling, StateClaim, TableMark,
};
use crate::referee::TableEvent;
use crate::span::Span;

/// What an export calls the things that happen between rolls.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum MarkKind {
    Left,
    Checkpoint,
    Gap,
    Placed,
}

impl MarkKind {
    pub fn of(event: &TableEvent) -> MarkKind {
        match event {
            TableEvent::Left(_) => MarkKind::Left,
            TableEvent::Checkpoint(_) => MarkKind::Checkpoint,
            TableEvent::Gap(..) => MarkKind::Gap,
            TableEvent::Placed(..) => MarkKind::Placed,
        }
    }

    pub fn name(self) -> &'static str {
        ["left", "checkpoint", "gap", "placed"][self as usize]
    }
}

/// Fills a record from an export, which names every player by the seat's label.
pub(super) struct ExportReader<'a> {
    text: &'a str,
    escapes: Escapes,
    pub record: &'a mut Record,
    values: RollReader<'a>,
    spellings: WordCache<Spelling>,
    /// The game's own, if they can be read.
    rules: Option<(Rules, Board)>,
}

impl<'a> ExportReader<'a> {
    /// `record` has to have its set-up.
    pub fn new(text: &'a str, escapes: Escapes, record: &'a mut Record) -> ExportReader<'a> {
        let own =
            record.set_up.rules.as_ref().and_then(|own| own.value.as_ref().ok()?.apply_to(&Rules::default()).ok());
        let rules = own.map(|rules| (rules.clone(), rules.board()));
        let values = RollReader::for_export(text, escapes);
        ExportReader { text, escapes, record, values, spellings: WordCache::default(), rules }
    }

    pub fn mention(&mut self, label: Span) -> Mention {
        let intern = || self.record.spellings.mention(&*self.escapes.undo(label.of(self.text)), label).spelling;
        Mention { span: label, spelling: self.spellings.get(self.text, label, 0, intern) }
    }

    pub fn roll(&mut self, logged: &LoggedRoll) {
        let player = logged.player.map(|label| self.mention(label)).unwrap_or_default();
        match logged.lacks_player() {
            None => self.values.push(logged, player, None, self.record),
            Some(fault) => push_faulty(self.record, logged.span, player, None, fault),
        }
    }

    /// Puts on the last roll the rule that it stood against, and an opinion.
    pub fn roll_marks(&mut self, stood: Option<Span>, opinion: Option<Span>) {
        if stood.is_some() {
            let marks = self.record.mark_last_roll();
            (marks.stood, marks.names_rule) = (stood, true);
        }
        match opinion.map(|span| (span, Opinion::signed(span.of(self.text)))) {
            Some((span, None)) => self.record.report(span, ReadFault::Log(LogFault::ExportMark)),
            Some((_, opinion)) => self.record.mark_last_roll().opinion = opinion,
            None => {}
        }
    }

    /// Claims a mark between two rolls: its kind, and the labels of its seats, each with the fields of the pawns.
    pub fn mark(&mut self, kind: &str, span: Span, seats: Vec<(String, Vec<Field>)>) {
        let mention = |(label, fields): (String, Vec<Field>)| (self.record.spellings.mention(&label, span), fields);
        let seats: Vec<_> = seats.into_iter().map(mention).collect();
        let kind = [MarkKind::Left, MarkKind::Checkpoint, MarkKind::Gap, MarkKind::Placed]
            .into_iter()
            .find(|known| known.name() == kind);
        let claim = match (kind, &seats[..]) {
            (Some(MarkKind::Left), [(player, fields)]) if fields.is_empty() => MarkClaim::Left(*player),
            (Some(MarkKind::Checkpoint), [_, ..]) => MarkClaim::Checkpoint(Some(ListedPosition { span, seats })),
            (Some(MarkKind::Gap | MarkKind::Placed), [_, ..]) => MarkClaim::Gap(Some(ListedPosition { span, seats })),
            _ => return self.record.report(span, ReadFault::Log(LogFault::ExportMark)),
        };
        self.record.push_mark(TableMark { span, claim });
    }

    /// Claims that the game was stopped, and that the table settled the places so.
    pub fn stopped<'l>(&mut self, span: Span, labels: impl Iterator<Item = &'l str>) {
        let places: Vec<_> =
            labels.take(Seat::MAX + 1).map(|label| self.record.spellings.mention(label, span)).collect();
        if places.is_empty() {
            self.disagrees(span, "ranking");
        }
        self.record.results.push(ResultClaim { span, places, is_stopped: true, lists_only_rollers: false });
    }

    /// Reports a value that contradicts the export's own `other`.
    pub fn disagrees(&mut self, value: Span, other: &'static str) {
        self.record.report(value, ReadFault::Log(LogFault::ExportDisagrees(other)));
    }

    /// Sees to it that a move's steps are its fields, which the referee judges.
    pub fn steps(&mut self, roll: &LoggedRoll, steps: [Option<Span>; 2]) {
        let label = roll.player.unwrap_or_default().bytes(self.text);
        let labels = self.record.set_up.seats.as_ref().map_or(&[][..], |seats| &seats.value);
        let seat =
            labels.iter().position(|known| value::is_same_text(known.value.as_bytes(), label)).and_then(Seat::new);
        let board = self.rules.as_ref().map(|(_, board)| *board);
        let Some((board, seat)) = board.zip(seat).filter(|(board, seat)| board.seats().contains(*seat)) else {
            return;
        };
        for (field, step) in [roll.values.from, roll.values.to].into_iter().zip(steps) {
            if let Some((field, step)) = field.zip(step)
                && let Ok(place) = self.values.place(field, None)
                && let Some(due) = board.step(seat, place.field(board, seat))
                && value::whole_number(step.of(self.text)).is_some_and(|number| number != i64::from(due.count()))
            {
                self.record.report(step, ReadFault::Log(LogFault::ExportStep));
            }
        }
    }

    fn place(&mut self, field: Span) -> Option<Place> {
        let place = Field::from_text(field.of(self.text)).map(Place::from);
        if place.is_none() {
            self.record.report(field, ReadFault::Log(LogFault::Field));
        }
        place
    }

    /// Claims where each seat's pawns stand, in the order of their numbers.
    pub fn position<'l>(&mut self, lists: impl Iterator<Item = (&'l str, impl Iterator<Item = Span>)>) {
        let (mut seats, mut whole) = (Vec::new(), None::<Span>);
        for (label, fields) in lists.take(Seat::MAX + 1) {
            let fields: Vec<Span> = fields.collect();
            let Some(span) = fields.first().zip(fields.last()).map(|(first, last)| first.through(*last)) else {
                continue;
            };
            if fields.len() > Pawn::MAX {
                return self.record.report(span, ReadFault::Log(LogFault::Position));
            }
            let Some(places) = fields.into_iter().map(|field| self.place(field)).collect() else {
                return;
            };
            seats.push(SeatPawns { player: self.record.spellings.mention(label, span), places });
            whole = Some(whole.unwrap_or(span).through(span));
        }
        if let Some(span) = whole {
            self.record.push_assertion(Assertion { span, claim: StateClaim::Position { seats, are_numbered: true } });
        }
    }

    /// Claims the moves of the roll at `roll`, which is next. Each is written as in a record.
    pub fn legal_moves(&mut self, roll: Span, moves: &[Span]) {
        let mut claims = Vec::new();
        for &span in moves {
            let written = span.of(self.text);
            let Some(sign) = written.find(['-', 'x']) else {
                return self.record.report(span, ReadFault::Log(LogFault::LegalMove));
            };
            let (from, to) = (self.place(span.part(0..sign)), self.place(span.part(sign + 1..written.len())));
            let capture =
                if written[sign..].starts_with('x') { CaptureClaim::Captures } else { CaptureClaim::CapturesNothing };
            claims.push(MoveClaim { pawn: None, from: from.map(Mover::On), to, capture });
        }
        let span = moves.first().zip(moves.last()).map_or(roll, |(first, last)| first.through(*last));
        self.record.push_assertion(Assertion { span, claim: StateClaim::LegalMoves(claims) });
    }

    /// Claims a ranking. An empty one says that the game was exported unfinished.
    pub fn result(&mut self, span: Span, ranking: impl IntoIterator<Item = Span>, lists_only_rollers: bool) {
        let places = ranking.into_iter().map(|label| self.mention(label)).collect();
        self.record.results.push(ResultClaim { span, places, is_stopped: false, lists_only_rollers });
    }

    /// Sees to it that a game which is called complete at `status` has all its `places`.
    pub fn complete(&mut self, status: Span, places: usize) {
        if self.rules.as_ref().is_some_and(|(rules, _)| rules.end == End::All || rules.places == Places::Progress)
            && places < self.record.set_up.players.len()
        {
            self.disagrees(status, "ranking");
        }
    }
}
