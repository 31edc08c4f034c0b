//! The rolls of an OpenSpiel game, from its actions.

use super::rolls::refuse;
use crate::engine::{Die, Preset, RulesText, Seat};
use crate::logs::event::Event;
use crate::logs::part::Part;
use crate::logs::value;
use crate::record::{Action, LogFault, MoveClaim, Mover, Place, PlayerClaim, Record, RollClaim, ValueSpans};
use crate::span::{Span, Spanned};

const ALL: [Seat; 4] = [Seat::RED, Seat::BLUE, Seat::GREEN, Seat::YELLOW];
const OPPOSITE: [Seat; 2] = [Seat::RED, Seat::GREEN];

/// The seats that a game may have, likeliest first.
pub(crate) const OPENSPIEL_SEATINGS: [&[Seat]; 4] = [&OPPOSITE, &ALL, ALL.split_at(3).0, ALL.split_at(2).0];

/// The seats that `maedn(players=3,…)` gives its players.
fn seats(game: &str) -> Result<&'static [Seat], LogFault> {
    let (name, parameters) = game.split_once('(').unwrap_or((game, ""));
    let parameter = |key: &str| -> Option<&str> {
        let mut pairs = parameters.trim_end_matches(')').split(',').filter_map(|pair| pair.split_once('='));
        pairs.find(|(name, _)| name.trim() == key).map(|(_, value)| value.trim())
    };
    let sit_opposite = parameter("twoPlayersOpposite").is_none_or(|value| !value.eq_ignore_ascii_case("false"));

    match parameter("players").map_or(Some(2), value::whole_number) {
        _ if name != "maedn" => Err(LogFault::OtherGame),
        Some(2) if sit_opposite => Ok(&OPPOSITE),
        Some(players @ 2..=4) => Ok(&ALL[..players as usize]),
        _ => Err(LogFault::PlayerCount),
    }
}

/// A state that is serialised without its game does not say who plays, and gets `default_seats`.
pub(crate) fn read_openspiel(text: &str, events: &[Event], default_seats: &[Seat], record: &mut Record) {
    let game = events.first().and_then(|first| first.get(Part::Kind));
    let header = game.or(record.first_item).unwrap_or_default();
    let actions = &events[usize::from(game.is_some())..];
    let seats = match game.map_or(Ok(default_seats), |game| seats(game.of(text))) {
        Ok(seats) => seats,
        Err(fault) => return refuse(record, header, fault),
    };
    let rules = Preset::OpenSpiel.rules();
    let labels = rules.seats().map(|seat| Spanned { span: header, value: seat.default_label().to_owned() });
    record.set_up.rules = Some(Spanned { span: header, value: Ok(RulesText::from(&rules)) });
    record.set_up.seats = Some(Spanned { span: header, value: labels.collect() });
    let player = |seat: &Seat| PlayerClaim { label: seat.default_label().to_owned(), name: String::new() };
    record.set_up.players = seats.iter().map(player).collect();
    let mut turn = 0;
    for pair in actions.chunks_exact(2) {
        let [die, choice] = [pair[0], pair[1]].map(|event| event.get(Part::Pawn).unwrap_or(event.span));
        let number =
            |span: Span| value::whole_number(span.of(text)).filter(|number| (0..200).contains(number)).ok_or(span);
        let (pips, action) = match number(die).and_then(|face| Ok((face, number(choice)?))) {
            Ok((face, 0)) => (face as u8 + 1, Action::Pass),
            Ok((face, choice)) => {
                let from = Some(Mover::On(Place::Step(choice as u8 - 1)));
                (face as u8 + 1, Action::Move(MoveClaim { from, ..MoveClaim::default() }))
            }
            // Dice can no longer be told from moves.
            Err(span) => return refuse(record, span, LogFault::Action),
        };
        let player = record.spellings.mention(seats[turn % seats.len()].default_label(), die);
        let values = ValueSpans { die: Some(die), from: Some(choice), ..ValueSpans::default() };
        record.push_logged_roll(RollClaim { span: die.through(choice), player, pips: Some(pips), action }, &values);
        // The log names no player, but this is how OpenSpiel passes the turn.
        turn += usize::from(Die::new(pips) != Some(Die::SIX));
    }
    // A last die without its move is a state in which the player has yet to choose.
    if let [last] = actions.chunks_exact(2).remainder() {
        let die = last.get(Part::Pawn).unwrap_or(last.span);
        match value::whole_number(die.of(text)) {
            Some(0..6) => {}
            Some(6..200) => refuse(record, die, LogFault::Roll),
            _ => refuse(record, die, LogFault::Action),
        }
    }
}
