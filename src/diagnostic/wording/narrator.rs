//! Formats messages with one game's words for its players, pawns and fields.

use fluent_bundle::FluentValue;

use crate::engine::{Board, Field, GameState, Pawn, PawnMove, PerSeat, Rules, Seat, SeatSet, Step};
use crate::language::{Argument, Language, Message, Value, say};
use crate::notation::{self, Vocabulary};
use crate::record::{FieldNames, Transcript};
use crate::seating::Seating;
use crate::span::{LineColumn, Span};
use crate::text;

/// A formatted message with its attributes.
#[derive(Default)]
pub(super) struct Words {
    pub message: String,
    /// Stands under the text at fault.
    pub remark: String,
    pub related: Option<(Span, String)>,
    pub advice: Option<String>,
    pub notes: Vec<String>,
    pub help: Option<String>,
}

/// What a program's log calls the players and the pawns that its rolls name.
#[derive(Default)]
pub(crate) struct LogNames<'a> {
    pub players: PerSeat<Option<&'a str>>,
    pub pawns: PerSeat<[Option<&'a str>; Pawn::MAX]>,
}

/// Puts the findings of one game into words.
pub(crate) struct Narrator<'a> {
    /// The game's text, and where it begins in its file.
    pub text: &'a str,
    pub start: LineColumn,
    /// For a spreadsheet, the text that the findings point into.
    pub transcript: Option<&'a Transcript>,
    pub rules: &'a Rules,
    pub seating: &'a Seating,
    pub is_log: bool,
    pub field_names: Option<&'a dyn FieldNames>,
    /// Only for a program's log.
    pub log_names: Option<&'a LogNames<'a>>,
    pub language: Language,
}

impl<'a> Narrator<'a> {
    /// For a game in the notation that is all of its file.
    pub fn new(text: &'a str, rules: &'a Rules, seating: &'a Seating, language: Language) -> Narrator<'a> {
        let start = LineColumn::FIRST;
        Narrator {
            text,
            start,
            transcript: None,
            rules,
            seating,
            is_log: false,
            field_names: None,
            log_names: None,
            language,
        }
    }

    pub(super) fn words(&self, message: &Message) -> Words {
        let values: Vec<_> = message.arguments.iter().map(|(name, value)| (*name, self.value(value))).collect();
        let arguments: Vec<_> = values.iter().map(|(name, value)| (*name, value as &dyn Argument)).collect();
        let mut words = Words { message: self.language.message(message.id, &arguments), ..Words::default() };
        let added = message.attributes.iter().map(|(name, attribute)| (*name, self.say(attribute)));
        for (name, text) in self.language.attributes(message.id, &arguments).into_iter().chain(added) {
            match name {
                "remark" => words.remark = text,
                "help" => words.help = Some(text),
                _ => words.notes.push(text),
            }
        }
        words
    }

    /// A message without its attributes.
    pub(super) fn say(&self, message: &Message) -> String {
        self.words(message).message
    }

    fn value(&self, value: &Value) -> FluentValue<'static> {
        match value {
            Value::Plain(value) => value.clone(),
            Value::Player(seat) => self.who(*seat).into(),
            Value::Players(seats) => self.language.all_of(seats.iter().map(|seat| self.who_in_full(seat))).into(),
            Value::Field(seat, field) => self.field(*seat, *field).into(),
            Value::Message(message) => self.say(message).into(),
        }
    }

    /// Where a span of a finding is in the game's text.
    pub fn in_source(&self, span: Span) -> Span {
        self.transcript.map_or(span, |transcript| transcript.in_cells(span))
    }

    pub(super) fn written(&self, span: Span) -> &str {
        span.of(self.transcript.map_or(self.text, |transcript| &transcript.text))
    }

    pub(super) fn board(&self) -> Board {
        self.rules.board()
    }

    /// The vocabulary in which a message quotes the notation.
    pub(super) fn vocabulary(&self) -> Vocabulary {
        Vocabulary::from(self.language)
    }

    pub(super) fn who(&self, seat: Seat) -> String {
        if self.is_log {
            return self.who_in_full(seat);
        }
        self.seating.name(seat).map_or_else(|| self.label(seat), |name| text::abridged(name).into_owned())
    }

    fn label(&self, seat: Seat) -> String {
        text::abridged(&self.seating.label_in(seat, self.language)).into_owned()
    }

    /// A player with the name that a tag gives: `Ania (Red)`.
    pub(super) fn who_in_full(&self, seat: Seat) -> String {
        match self.seating.name(seat) {
            _ if let Some(name) = self.logged_name(seat) => name,
            Some(name) => format!("{} ({})", text::abridged(name), self.label(seat)),
            None => self.label(seat),
        }
    }

    /// A program's author knows the players only by the log's own names.
    fn logged_name(&self, seat: Seat) -> Option<String> {
        let label = text::fold(self.seating.label(seat));
        let is_label = |written: &&str| !written.trim().is_empty() && label.starts_with(&text::fold(written));
        let written = self.log_names?.players[seat].filter(is_label);
        let name = text::abridged(self.seating.name(seat).or(written).unwrap_or(self.seating.label(seat)));
        Some(if name.parse::<i64>().is_ok() { say!(self.language, "numbered-player", name) } else { name.into_owned() })
    }

    /// `pawn 2 of Red`
    pub(super) fn pawn(&self, seat: Seat, pawn: Pawn) -> String {
        let who = self.who(seat);
        match self.log_names.map(|names| names.pawns[seat][pawn.index()]) {
            None => say!(self.language, "numbered-pawn", number = pawn.number(), who),
            Some(Some(name)) => say!(self.language, "numbered-pawn", number = text::abridged(name), who),
            Some(None) => say!(self.language, "unnamed-pawn", who),
        }
    }

    pub(super) fn any_of(&self, seats: SeatSet) -> String {
        self.language.any_of(seats.iter().map(|seat| self.who_in_full(seat)))
    }

    /// A field as the source writes it for a pawn of `seat`.
    pub(super) fn field(&self, seat: Seat, field: Field) -> String {
        match self.field_names {
            Some(names) => names.name(self.board(), seat, field),
            // The catalogues decline the yard themselves.
            None if field == Field::Yard || self.log_names.is_some() => field.to_string(),
            None => self.vocabulary().rolls(field.to_string()),
        }
    }

    /// For a record, the text of a `Position` tag.
    pub(super) fn position(&self, state: &GameState) -> String {
        if self.log_names.is_none() {
            return self.vocabulary().turns(notation::position_text(self.seating, state), self.seating);
        }
        let entry = |seat| {
            let fields = state.position().fields(self.board(), seat).map(|field| self.field(seat, field));
            format!("{} [{}]", self.who(seat), fields.collect::<Vec<_>>().join(", "))
        };
        state.players().iter().map(entry).collect::<Vec<_>>().join(", ")
    }

    pub(super) fn step(&self, seat: Seat, step: Step) -> String {
        self.field(seat, self.board().field(seat, step))
    }

    /// `12 to 16`
    pub(super) fn move_in_words(&self, made: &PawnMove) -> String {
        say!(self.language, "from-to", from = self.step(made.seat, made.from), to = self.step(made.seat, made.to))
    }
}
