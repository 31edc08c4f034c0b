//! Reads what a log says besides its moves into the claims of a record.

use super::logged::{LoggedRoll, LoggedStatement};
use super::players::Players;
use super::positions::{LastPosition, PositionLists, is_name};
use super::rolls::{RollReader, ValueFault};
use crate::engine::Seat;
use crate::limits;
use crate::logs::list::{self, Item};
use crate::logs::part::{Part, Statement};
use crate::logs::profile::columns::Columns;
use crate::logs::profile::dialect::Dialect;
use crate::logs::value::{self, Escapes};
use crate::logs::words::{PLAYER_KEYS, normalized};
use crate::notation;
use crate::record::{
    Assertion, CaptureClaim, LogFault, Mention, MoveClaim, Place, ReadFault, Record, ResultClaim, SeatPawns, Spelling,
    StateClaim, ValueSpans, Victim,
};
use crate::span::{Span, Spanned};

/// Claims the rules that a game gives for itself, as a text or as options.
pub(super) fn read_rules(
    text: &str,
    stated: &[LoggedStatement],
    dialect: &Dialect,
    escapes: Escapes,
    record: &mut Record,
) {
    let mut last: Option<(Statement, &str)> = None;
    let is_about_rules =
        |stated: &&LoggedStatement| matches!(stated.statement, Statement::Rules | Statement::Option(_));
    for &LoggedStatement { statement, value: span, .. } in stated.iter().filter(is_about_rules) {
        let written = span.of(text);
        if value::is_nothing(written) || last.replace((statement, written)) == Some((statement, written)) {
            continue;
        }
        let written = escapes.undo(written);
        let changes = match statement {
            Statement::Option(index) => {
                let mut values = dialect.options.get(usize::from(index)).into_iter().flat_map(|option| &option.values);
                let known = values.find(|(name, _)| name.is(&written, value::whole_number(&written)));
                known
                    .and_then(|(_, rules)| rules.parse().ok())
                    .ok_or_else(|| record.report(span, ReadFault::Log(LogFault::OptionValue)))
            }
            _ => notation::rules_claim(&written, span)
                .map_err(|error| record.set_up.rules = Some(Spanned { span, value: Err(error) })),
        };
        if let Ok(changes) = changes {
            record.set_up.rule_changes = std::mem::take(&mut record.set_up.rule_changes).followed_by(&changes);
            record.set_up.lists_rules = true;
        }
    }
}

/// The names in a game's list of players.
pub(super) fn listed_players(text: &str, stated: &[LoggedStatement]) -> Vec<Span> {
    let mut players: Vec<Span> = Vec::new();
    for list in stated.iter().filter(|stated| stated.statement == Statement::Players) {
        for name in names(text, list.value) {
            if players.len() <= 2 * Seat::MAX && players.iter().all(|known| known.of(text) != name.of(text)) {
                players.push(name);
            }
        }
    }
    players
}

/// The players that a list names: as words, as keys, or in objects. `Player 2` is one name, and `1.` is none.
fn names(text: &str, list: Span) -> Vec<Span> {
    let mut names: Vec<Span> = Vec::new();
    let items = list::items(text, list);
    let has_commas = items.iter().skip(1).any(|item| !item.follows_closely);
    let mut is_joinable = false;
    for item in items {
        let word = item.span.of(text);
        let is_place = word.ends_with('.') && value::whole_number(word.trim_end_matches('.')).is_some();
        let goes_on = is_joinable && item.follows_closely && (has_commas || value::whole_number(word).is_some());
        is_joinable = item.items.is_none() && !is_place && value::whole_number(word).is_none();
        match (&item.items, item.key, names.last_mut()) {
            (_, Some(key), _) if value::whole_number(key.of(text)).is_none() => names.push(key),
            (Some(inner), ..) => {
                let keyed = |wanted: &str| {
                    inner.iter().find(|part| part.key.is_some_and(|key| normalized(key.of(text)) == wanted))
                };
                names.extend(PLAYER_KEYS.iter().find_map(keyed).or(inner.first()).map(|part| part.span));
            }
            (None, _, Some(last)) if goes_on => *last = last.through(item.span),
            _ if is_place || value::is_nothing(word) => {}
            _ => names.push(item.span),
        }
    }
    names
}

/// Reads one game's statements, roll by roll.
pub(super) struct StatementReader<'a> {
    pub text: &'a str,
    pub dialect: &'a Dialect,
    pub players: &'a Players<'a>,
    pub pawns: usize,
    pub values: RollReader<'a>,
    pub positions: PositionLists,
    pub last_position: LastPosition,
    pub record: &'a mut Record,
}

impl StatementReader<'_> {
    /// The roll, with the capture that naming a victim claims.
    #[inline(never)]
    pub fn with_victims(&self, roll: &LoggedRoll, stated: &[LoggedStatement]) -> LoggedRoll {
        let mut roll = *roll;
        for victim in stated.iter().filter(|stated| stated.statement.is_about_a_victim()) {
            if roll.capture != CaptureClaim::Captures && !self.is_nobody(victim) {
                roll.capture = CaptureClaim::Captures;
                roll.values.capture = Some(victim.value);
            }
        }
        roll
    }

    /// Whether a value that would name a player or a pawn says that there is none.
    fn is_nobody(&self, stated: &LoggedStatement) -> bool {
        let written = stated.value.of(self.text);
        match value::whole_number(written) {
            Some(number) if stated.statement == Statement::VictimPawn => number < self.dialect.first_pawn,
            Some(number) => number < self.dialect.first_seat && self.players.seat_called(stated.value).is_none(),
            None => {
                value::is_nothing(written)
                    || (self.players.seat(Some(stated.value)).is_none()
                        && value::capture_claim(written) == CaptureClaim::CapturesNothing)
            }
        }
    }

    /// Claims what is stated between the rolls `last` and `next`.
    pub fn read(&mut self, stated: &[LoggedStatement], last: Option<&LoggedRoll>, next: Option<&LoggedRoll>) {
        // A value with several lists is a whole position, and the next one says it again.
        let (text, players) = (self.text, self.players);
        let is_whole = |one: &LoggedStatement| one.value.of(text).get(1..).is_some_and(|rest| rest.contains('['));
        let are_one = |one: &LoggedStatement, next: &LoggedStatement| match one.statement.is_position() {
            true => one.is_listed_with(next) && !is_whole(one),
            false => one.statement.order() == next.statement.order(),
        };
        let seat = |roll: Option<&LoggedRoll>| players.seat(roll?.player);
        for stated in stated.chunk_by(are_one) {
            let claimed = match stated[0].statement {
                Statement::Victim | Statement::VictimPawn => self.victims(stated),
                Statement::Position => self.position(stated, seat(last.or(next))),
                Statement::PositionBefore => self.position(stated, seat(next)),
                Statement::LegalMoves => self.legal_moves(stated, seat(next)),
                Statement::Winner | Statement::Ranking => {
                    stated.iter().for_each(|result| self.result(result, last));
                    Ok(())
                }
                Statement::Players | Statement::Rules | Statement::Option(_) => Ok(()),
            };
            if let Err((span, fault)) = claimed {
                self.record.report(span, ReadFault::Log(fault));
            }
        }
    }

    fn mention(&mut self, name: Span) -> Mention {
        self.players.mention(name, self.players.seat_called(name), self.record)
    }

    fn result(&mut self, stated: &LoggedStatement, last: Option<&LoggedRoll>) {
        let span = stated.value;
        let named = match stated.statement {
            _ if self.is_nobody(stated) => Vec::new(),
            // A flag on a row is about that row's player.
            _ if value::is_true(span.of(self.text)) => last.and_then(|roll| roll.player).into_iter().collect(),
            _ if self.players.seat_called(span).is_some() => vec![span],
            _ => names(self.text, span),
        };
        let mut places: Vec<Mention> = named.into_iter().take(2 * Seat::MAX).map(|name| self.mention(name)).collect();
        let spellings = |places: &[Mention]| places.iter().map(|place| place.spelling).collect::<Vec<Spelling>>();
        let results = &mut self.record.results;
        // A ranking may be told one place at a time.
        if let (Statement::Ranking, [only], Some(earlier)) = (stated.statement, &places[..], results.last())
            && !spellings(&earlier.places).contains(&only.spelling)
        {
            places.splice(..0, earlier.places.iter().copied());
        } else if stated.statement == Statement::Ranking && places.len() == 1 && !results.is_empty() {
            return;
        }
        let is_new = !results.iter().any(|known| spellings(&known.places) == spellings(&places));
        if is_new && !places.is_empty() && results.len() <= limits::ERRORS_SHOWN {
            results.push(ResultClaim { span, places, ..ResultClaim::default() });
        }
    }

    fn victims(&mut self, stated: &[LoggedStatement]) -> Result<(), ValueFault> {
        let named: Vec<&LoggedStatement> = stated.iter().filter(|one| !self.is_nobody(one)).collect();
        let (mut owners, mut pawns) = (Vec::new(), Vec::new());
        for one in &named {
            let whole = Item { key: None, span: one.value, items: None, follows_closely: false };
            let is_whole = self.players.seat_called(one.value).is_some()
                || !one.value.of(self.text).contains(['[', '{', '(', ',', ';']);
            let items = if is_whole { vec![whole] } else { list::items(self.text, one.value) };
            let is_object = items.iter().any(|item| item.key.is_some());
            let lists: Vec<&[Item]> = if is_object {
                vec![&items]
            } else {
                items.iter().map(|item| item.items.as_deref().unwrap_or(std::slice::from_ref(item))).collect()
            };
            for parts in lists {
                let (owner, pawn) = match parts {
                    [only @ Item { key: None, .. }] if one.statement == Statement::VictimPawn => {
                        (None, Some(only.span))
                    }
                    [Item { key: None, span, .. }, rest @ ..] => (Some(*span), rest.first().map(|pawn| pawn.span)),
                    _ => (self.keyed(parts, Part::Player), self.keyed(parts, Part::Pawn)),
                };
                owners.extend(owner);
                pawns.extend(pawn);
            }
        }
        let mut victims = Vec::new();
        for index in 0..owners.len().max(pawns.len()) {
            let pawn = pawns.get(index).map(|&pawn| self.values.pawn(pawn, None)).transpose()?;
            victims.push(Victim { player: owners.get(index).map(|&owner| self.mention(owner)), pawn });
        }
        if let Some(first) = named.first() {
            self.record.push_assertion(Assertion {
                span: first.value,
                claim: StateClaim::Victims { victims, is_whole: false },
            });
        }
        Ok(())
    }

    /// The value among an object's whose key is a usual name for a part. A player is best named as at the rolls.
    fn keyed(&self, members: &[Item], part: Part) -> Option<Span> {
        let rank = |member: &Item| {
            Columns::default().role(member.key?.of(self.text)).filter(|role| role.part == part).map(|role| role.rank)
        };
        let is_other_name = |member: &Item| part == Part::Player && self.players.seat(Some(member.span)).is_none();
        members.iter().filter_map(|own| Some((is_other_name(own), rank(own)?, own.span))).min().map(|(.., span)| span)
    }

    /// `mover` is the player whom a single list is about.
    fn position(&mut self, stated: &[LoggedStatement], mover: Option<Seat>) -> Result<(), ValueFault> {
        let (first, last) = (stated[0], stated[stated.len() - 1]);
        let span = Span::new(first.value.start().min(last.value.start()), first.value.end().max(last.value.end()));
        if stated.len() == 1 && value::is_nothing(span.bytes(self.text)) {
            return Ok(());
        }
        let StatementReader { text, dialect, players, values, positions, last_position, record, .. } = self;
        // A number is a player only as the key of a list, so it may be the yard's too.
        let is_yard = |word: &str| value::whole_number(word).is_none() && dialect.fields.is_yard(word, Escapes::None);
        let is_player = |word: Span| players.seat_called(word).is_some() && !is_yard(word.of(text));
        let mut place = |field: Span, seat| match values.place(field, seat) {
            Err(_) if value::is_nothing(field.bytes(text)) => Ok(Place::Yard),
            place => place,
        };
        let is_one_value = stated.len() == 1 && first.owner.is_none();
        let changed = |word, seat| if is_name(text, word, &is_player) { None } else { place(word, seat).ok() };
        let seats = if is_one_value && last_position.follow(text, span, changed).is_some() {
            last_position.seats.clone()
        } else {
            let lists = positions.read(text, stated, self.pawns, &is_player);
            let unnamed = lists.iter().filter(|list| list.owner.is_none()).count();
            // A position may be listed twice between two rolls.
            let twice = || players.listing(unnamed / 2).filter(|_| unnamed % 2 == 0);
            let order = if unnamed <= 1 { Some(mover.as_slice()) } else { players.listing(unnamed).or_else(twice) };
            let mut order = order.ok_or((span, LogFault::Position))?.iter().copied().cycle();
            let is_kept = is_one_value && lists.len() > 1 && unnamed != 1;
            let (mut seats, mut read, played) = (Vec::with_capacity(lists.len()), Vec::new(), players.seats());
            for list in lists {
                let seat = list.owner.map_or_else(|| order.next(), |owner| players.seat_called(owner));
                // A program may list the pawns of a seat that nobody plays.
                if seat.is_none_or(|seat| played.contains(seat)) {
                    let places = list.fields.iter().map(|&field| place(field, seat)).collect::<Result<_, _>>()?;
                    seats.push(SeatPawns { player: players.mention(list.owner.unwrap_or(span), seat, record), places });
                    read.extend(is_kept.then_some((list, seat)));
                }
            }
            if is_kept {
                *last_position = LastPosition::new(span, seats.clone(), &read);
            }
            seats
        };
        record.push_assertion(Assertion { span, claim: StateClaim::Position { seats, are_numbered: false } });
        Ok(())
    }

    fn legal_moves(&mut self, stated: &[LoggedStatement], seat: Option<Seat>) -> Result<(), ValueFault> {
        let mut moves = Vec::new();
        for item in stated.iter().flat_map(|one| list::items(self.text, one.value)) {
            let written = item.span.of(self.text);
            let (pawn, from, to) = match item.items.as_deref() {
                None if value::is_nothing(written) || self.dialect.is_no_pawn(written) => continue,
                // A move as a record has it: `12-16`, `yardx1`.
                None if let Some(sign) = written.bytes().skip(1).position(|byte| matches!(byte, b'-' | b'x')) => {
                    (None, Some(item.span.part(0..sign + 1)), Some(item.span.part(sign + 2..written.len())))
                }
                None => (Some(item.span), None, None),
                Some([from @ Item { key: None, .. }, to]) => (None, Some(from.span), Some(to.span)),
                Some([pawn @ Item { key: None, .. }, from, to]) => (Some(pawn.span), Some(from.span), Some(to.span)),
                Some(members) => [Part::Pawn, Part::From, Part::To].map(|part| self.keyed(members, part)).into(),
            };
            let values = ValueSpans { pawn, from, to, ..ValueSpans::default() };
            let claim = self.values.move_claim(&LoggedRoll { values, ..LoggedRoll::default() }, seat)?;
            if values.pawn.or(values.from).or(values.to).is_none() {
                return Err((item.span, LogFault::LegalMove));
            }
            moves.push(MoveClaim { capture: CaptureClaim::Unstated, ..claim });
        }
        self.record.push_assertion(Assertion { span: stated[0].value, claim: StateClaim::LegalMoves(moves) });
        Ok(())
    }
}
