//! Reads back a game as `convert --to json` prints it.

use serde::{Deserialize, Deserializer};
use serde_json::value::RawValue;

use super::JSON_VERSION;
use super::bounded::{BoundedList, Pairs};
use crate::engine::{Field, RulesError, RulesText, Seat, Setting, Status};
use crate::export::read_back::ExportReader;
use crate::limits::Limit;
use crate::logs::{self, Escapes, Event, LoggedRoll, value};
use crate::record::{
    Assertion, CaptureClaim, Comment, Keyword, LogFault, OpeningClaim, PlacementClaim, PlayerClaim, ReadFault, Record,
    SeatPlacement, SetUpClaim, StateClaim, Tag, Throw, ThrowClaim, ValueSpans, Victim,
};
use crate::span::{Span, Spanned};

/// Values are kept as they are written, because that gives their places.
type Raw<'a> = &'a RawValue;

/// A database gives every game the seats of all, with `null` for those that nobody plays.
type ExportedPosition<'a> = Pairs<Option<BoundedList<Raw<'a>>>>;

fn even_null<'de: 'a, 'a, D: Deserializer<'de>>(deserializer: D) -> Result<Option<Raw<'a>>, D::Error> {
    Raw::deserialize(deserializer).map(Some)
}

#[derive(Deserialize)]
struct ExportedGame<'a> {
    #[serde(borrow)]
    version: Raw<'a>,
    tags: Option<Pairs<Raw<'a>>>,
    comment: Option<String>,
    rules: Pairs<Raw<'a>>,
    seats: BoundedList<Raw<'a>>,
    players: BoundedList<ExportedPlayer<'a>>,
    opening: Option<BoundedList<BoundedList<Thrown<'a>>>>,
    start: ExportedPosition<'a>,
    rolls: BoundedList<ExportedRoll<'a>, { Limit::Rolls.max() }>,
    marks: Option<BoundedList<ExportedMark<'a>, { Limit::Rolls.max() }>>,
    stopped: Option<bool>,
    position: Option<ExportedPosition<'a>>,
    status: Option<Raw<'a>>,
    #[serde(default, deserialize_with = "even_null")]
    winner: Option<Raw<'a>>,
    ranking: Option<BoundedList<Raw<'a>>>,
    valid: Option<Raw<'a>>,
}

#[derive(Deserialize)]
struct ExportedPlayer<'a> {
    #[serde(borrow)]
    seat: Raw<'a>,
    name: Option<String>,
}

#[derive(Deserialize)]
struct Thrown<'a> {
    #[serde(borrow)]
    seat: Raw<'a>,
    dice: Option<(u8, u8)>,
    total: u8,
}

#[derive(Deserialize)]
struct ExportedRoll<'a> {
    #[serde(borrow)]
    seat: Raw<'a>,
    roll: Raw<'a>,
    comment: Option<String>,
    #[serde(rename = "move")]
    made: Option<Made<'a>>,
    stood: Option<Raw<'a>>,
    opinion: Option<Raw<'a>>,
    legal: Option<BoundedList<Raw<'a>>>,
    position: Option<ExportedPosition<'a>>,
}

#[derive(Deserialize)]
struct ExportedMark<'a> {
    #[serde(borrow)]
    mark: Raw<'a>,
    rolls_before: usize,
    seat: Option<String>,
    position: Option<ExportedPosition<'a>>,
    comment: Option<String>,
}

#[derive(Default, Deserialize)]
struct Made<'a> {
    #[serde(borrow)]
    pawn: Option<Raw<'a>>,
    from: Option<Raw<'a>>,
    to: Option<Raw<'a>>,
    from_step: Option<Raw<'a>>,
    to_step: Option<Raw<'a>>,
    captured: Option<Raw<'a>>,
}

#[derive(Deserialize)]
struct ExportedPawn<'a> {
    #[serde(borrow)]
    seat: Option<Raw<'a>>,
    pawn: Option<u8>,
}

fn played<'p, 'a>(position: &'p ExportedPosition<'a>) -> impl Iterator<Item = (&'p String, &'p BoundedList<Raw<'a>>)> {
    position.0.iter().filter_map(|(label, fields)| Some((label, fields.as_ref()?)))
}

/// The text that a game was read from, which places its values.
#[derive(Clone, Copy)]
struct Source<'a>(&'a str);

impl Source<'_> {
    /// Where a value stands, without its quotes.
    fn span(self, raw: Raw<'_>) -> Span {
        let quote = usize::from(raw.get().starts_with('"'));
        Span::within(self.0, raw.get()).part(quote..raw.get().len() - quote)
    }

    fn text(self, raw: Raw<'_>) -> Spanned<String> {
        let span = self.span(raw);
        Spanned { span, value: Escapes::Json.undo(span.of(self.0)).into_owned() }
    }

    fn rules(self, game: &ExportedGame<'_>) -> Option<Spanned<Result<RulesText, Spanned<RulesError>>>> {
        let stated = || game.rules.0.iter().filter(|(_, raw)| raw.get() != "null");
        let keys: Vec<_> = Setting::ALL.iter().map(|&setting| (setting, setting.key())).collect();
        let is_known = |key: &str| key == "preset" || keys.iter().any(|(_, known)| *known == key);
        // The game may be illegal under a setting of a later release.
        if let Some((key, raw)) = stated().find(|(key, _)| !is_known(key)) {
            let span = self.span(raw);
            return Some(Spanned { span, value: Err(Spanned { span, value: unknown_setting(key) }) });
        }
        let given = |key: &str| stated().find(|(known, _)| known == key).map(|(_, raw)| self.text(raw));
        let mut settings = keys.iter().filter_map(|(setting, key)| Some((Some(*setting), given(key)?)));
        let first = given("preset").map(|preset| (None, preset)).or_else(|| settings.next())?;
        let span = first.1.span;
        let value = [first].into_iter().chain(settings).try_fold(RulesText::default(), |rules, (setting, word)| {
            let more = setting.map_or_else(|| word.value.parse(), |setting| RulesText::setting(setting, &word.value));
            more.map(|more| rules.followed_by(&more)).map_err(|value| Spanned { span: word.span, value })
        });
        Some(Spanned { span, value })
    }

    /// No board has field 0, so a word that is no field is refused with its position.
    fn fields(self, fields: &[Raw<'_>]) -> Vec<Field> {
        fields.iter().map(|raw| Field::from_text(&self.text(raw).value).unwrap_or(Field::Track(0))).collect()
    }

    /// The index of a seat in the ranking. One that has no place comes last.
    fn place(self, game: &ExportedGame<'_>, label: &str) -> usize {
        let mut ranking = game.ranking.iter().flat_map(|ranking| ranking.iter()).take(Seat::MAX);
        ranking.position(|raw| self.text(raw).value == label).unwrap_or(usize::MAX)
    }

    fn mark(self, game: &ExportedGame<'_>, mark: &ExportedMark<'_>, reader: &mut ExportReader<'_>) {
        let listed = mark.position.iter().flat_map(played).map(|(label, fields)| (label.clone(), self.fields(fields)));
        let mut seats: Vec<_> = mark.seat.iter().map(|label| (label.clone(), Vec::new())).chain(listed).collect();
        // Those who came home during a gap rank in the order of its list, which a database may have lost.
        let places: Vec<_> =
            (0..seats.len()).filter(|&at| seats[at].1.iter().all(|field| matches!(field, Field::Home(_)))).collect();
        let mut home: Vec<_> = places.iter().map(|&at| seats[at].clone()).collect();
        home.sort_by_cached_key(|(label, _)| self.place(game, label));
        places.into_iter().zip(home).for_each(|(at, seat)| seats[at] = seat);
        reader.mark(&self.text(mark.mark).value, self.span(mark.mark), seats);
    }

    fn start(self, game: &ExportedGame<'_>) -> Option<PlacementClaim> {
        let placement = |(label, fields): (&String, &BoundedList<Raw<'_>>)| {
            let span = fields.first().map(|raw| self.span(raw)).unwrap_or_default();
            SeatPlacement { span, seat: Spanned { span, value: label.clone() }, fields: self.fields(fields) }
        };
        let mut seats: Vec<SeatPlacement> = played(&game.start).map(placement).collect();
        // Players who are home from the start rank in the order in which a position lists them.
        seats.sort_by_cached_key(|own| self.place(game, &own.seat.value));
        let span = seats.first()?.span;
        Some(PlacementClaim { span, list_span: span, seats, stray_field: None })
    }

    fn set_up(self, game: &ExportedGame<'_>) -> SetUpClaim {
        let labels: Vec<Spanned<String>> = game.seats.iter().map(|raw| self.text(raw)).collect();
        let player = |player: &ExportedPlayer<'_>| PlayerClaim {
            label: self.text(player.seat).value,
            name: player.name.clone().unwrap_or_default(),
        };
        SetUpClaim {
            rules: self.rules(game),
            seats: labels.first().map(|first| first.span).map(|span| Spanned { span, value: labels }),
            players: game.players.iter().map(player).collect(),
            position: self.start(game),
            ..SetUpClaim::default()
        }
    }

    fn position(self, position: &ExportedPosition<'_>, reader: &mut ExportReader<'_>) {
        let seats = played(position).map(|(label, fields)| (label.as_str(), fields.iter().map(|raw| self.span(raw))));
        reader.position(seats);
    }

    fn victims(self, captured: Raw<'_>, reader: &mut ExportReader<'_>) {
        let span = self.span(captured);
        let Ok(pawns) = serde_json::from_str::<BoundedList<ExportedPawn<'_>>>(captured.get()) else {
            return reader.record.report(span, ReadFault::Log(LogFault::Pawn));
        };
        let victim = |pawn: &ExportedPawn<'_>| Victim {
            player: pawn.seat.map(|seat| reader.mention(self.span(seat))),
            pawn: pawn.pawn,
        };
        let victims = pawns.iter().map(victim).collect();
        reader.record.push_assertion(Assertion { span, claim: StateClaim::Victims { victims, is_whole: true } });
    }

    /// The ranking, the winner and the status, each of which has to be true.
    fn outcome(self, game: &ExportedGame<'_>, reader: &mut ExportReader<'_>) {
        let ranking: Vec<Span> =
            game.ranking.iter().flat_map(|ranking| ranking.iter()).map(|raw| self.span(raw)).collect();
        let winner = game.winner.filter(|winner| winner.get() != "null").map(|winner| self.span(winner));
        let (span, is_stopped) =
            (ranking.first().copied().or(reader.record.first_item).unwrap_or_default(), game.stopped == Some(true));
        if is_stopped {
            let labels: Vec<_> = ranking.iter().map(|label| Escapes::Json.undo(label.of(self.0))).collect();
            reader.stopped(span, labels.iter().map(|label| &**label));
            reader.record.status = game.status.map(|status| self.text(status));
        } else if game.ranking.is_some() {
            reader.result(span, ranking.iter().copied(), false);
        }
        let first = ranking.first().map(|first| first.of(self.0));
        match (winner, game.winner) {
            (Some(winner), _) if is_stopped && first != Some(winner.of(self.0)) => reader.disagrees(winner, "ranking"),
            (Some(winner), _) if first != Some(winner.of(self.0)) => reader.result(winner, [winner], false),
            (None, Some(null)) if first.is_some() => reader.disagrees(self.span(null), "ranking"),
            _ => {}
        }
        let Some(status) =
            game.status.map(|status| self.span(status)).filter(|_| game.ranking.is_some() && !is_stopped)
        else {
            return;
        };
        match (status.of(self.0), ranking.len()) {
            (word, 0) if word == Status::Unfinished.name() => {}
            (word, 1..) if word == Status::Complete.name() => reader.complete(status, ranking.len()),
            (word, 1..) if word == Status::Won.name() => reader.result(status, [], false),
            _ => reader.disagrees(status, "ranking"),
        }
    }

    fn logged(self, roll: &ExportedRoll<'_>) -> LoggedRoll {
        let none = Made::default();
        let made = roll.made.as_ref().unwrap_or(&none);
        let [die, pawn, from, to, capture] =
            [Some(roll.roll), made.pawn, made.from, made.to, made.captured].map(|raw| raw.map(|raw| self.span(raw)));
        let player = self.span(roll.seat);
        let values = [die, pawn, from, to].map(|value| value.unwrap_or(player));
        let first = values.iter().fold(player.start(), |first, value| first.min(value.start()));
        LoggedRoll {
            span: Span::new(first, values.iter().fold(player.end(), |last, value| last.max(value.end()))),
            player: Some(player),
            values: ValueSpans { die, pawn, from, to, capture },
            capture: capture.map(|span| logs::capture_claim(span.of(self.0))).unwrap_or_default(),
            cue: None,
            fault: None,
        }
    }
}

fn unknown_setting(key: &str) -> RulesError {
    let word: String = key.chars().map(|character| if character.is_alphanumeric() { character } else { '_' }).collect();
    [format!("{word}=…"), "…=…".to_owned()]
        .iter()
        .find_map(|text| text.parse::<RulesText>().err())
        .expect("no setting is called `…`")
}

pub(crate) fn read_json(text: &str, events: &[Event], record: &mut Record) {
    let source = Source(text);
    let object = events.iter().rfind(|event| event.fault.is_none()).map(|event| event.span).unwrap_or_default();
    match serde_json::from_str::<ExportedGame<'_>>(object.of(text)) {
        Ok(game) if value::whole_number(game.version.get()) != Some(JSON_VERSION.into()) => {
            logs::refuse(record, source.span(game.version), LogFault::LaterExport);
        }
        Ok(game) => fill(source, game, record),
        Err(error) => {
            let lines = object.of(text).split_inclusive('\n').take(error.line().saturating_sub(1));
            let at = object.start() + lines.map(str::len).sum::<usize>() + error.column().saturating_sub(1);
            let at = text.floor_char_boundary(at.min(object.end().saturating_sub(1)));
            // The place that serde_json adds counts from the game's start, not the file's.
            let cause = error.to_string().replace(&format!(" at line {} column {}", error.line(), error.column()), "");
            record.report(Span::new(at, text.ceil_char_boundary(at + 1)), ReadFault::MalformedExport(cause));
        }
    }
    for (span, fault) in events.iter().filter_map(|event| Some((event.span, event.fault?))) {
        logs::refuse(record, span, fault);
    }
}

fn fill(source: Source<'_>, mut game: ExportedGame<'_>, record: &mut Record) {
    record.set_up = source.set_up(&game);
    for (name, raw) in game.tags.iter().flat_map(|tags| &tags.0).filter(|(_, raw)| raw.get() != "null") {
        let Spanned { span, value } = source.text(raw);
        let (keyword, name) = (Keyword::named(name), name.clone());
        record.push_tag(Tag { keyword, name, value, span, name_span: span, value_span: span, is_salvaged: false });
    }
    let mut reader = ExportReader::new(source.0, Escapes::Json, record);
    for round in game.opening.iter().flat_map(|rounds| rounds.iter()) {
        let throw = |thrown: &Thrown<'_>| -> ThrowClaim {
            let player = reader.mention(source.span(thrown.seat));
            let throw = thrown.dice.map_or(Throw::Total(thrown.total), |(first, second)| Throw::Dice(first, second));
            ThrowClaim { player, span: player.span, throw }
        };
        let throws: Vec<ThrowClaim> = round.iter().map(throw).collect();
        let span = throws.first().map(|first| first.span).unwrap_or_default();
        reader.record.set_up.openings.push(OpeningClaim { span, throws, is_garbled: false });
    }
    let mut comments = vec![(None, game.comment.take())];
    let mut marks = game.marks.iter().flat_map(|marks| marks.iter()).peekable();
    for (index, roll) in game.rolls.iter().map(Some).chain([None]).enumerate() {
        while let Some(mark) = marks.next_if(|mark| mark.rolls_before == index) {
            comments.push((Some(reader.record.entries.len()), mark.comment.clone()));
            source.mark(&game, mark, &mut reader);
        }
        let Some(roll) = roll else {
            break;
        };
        let logged = source.logged(roll);
        if let Some(legal) = &roll.legal {
            let spans: Vec<Span> = legal.iter().map(|raw| source.span(raw)).collect();
            reader.legal_moves(logged.span, &spans);
        }
        if roll.comment.is_some() {
            comments.push((Some(reader.record.entries.len()), roll.comment.clone()));
        }
        reader.roll(&logged);
        reader.roll_marks(roll.stood.map(|raw| source.span(raw)), roll.opinion.map(|raw| source.span(raw)));
        if let Some(made) = &roll.made {
            reader.steps(&logged, [made.from_step, made.to_step].map(|raw| raw.map(|raw| source.span(raw))));
            if let Some(captured) = made.captured.filter(|_| logged.capture == CaptureClaim::Captures) {
                source.victims(captured, &mut reader);
            }
        }
        roll.position.iter().for_each(|position| source.position(position, &mut reader));
    }
    if let Some(misplaced) = marks.next() {
        reader.disagrees(source.span(misplaced.mark), "rolls");
    }
    if let Some(valid) = game.valid.filter(|valid| valid.get() == "false") {
        reader.record.report(source.span(valid), ReadFault::Log(LogFault::InvalidExport));
    } else {
        game.position.iter().for_each(|position| source.position(position, &mut reader));
        source.outcome(&game, &mut reader);
    }
    if record.wants_comments {
        record.comments.extend(comments.into_iter().filter_map(|(roll, text)| Some(Comment { roll, text: text? })));
    }
}
