//! A program's habits of logging. Each is a pass that rewrites a game as if it had been logged in the usual way.

use std::borrow::Cow;

use super::logged::{LoggedGame, LoggedRoll, LoggedStatement};
use crate::logs::event::Event;
use crate::logs::part::{Cue, Menu, Part, Statement};
use crate::logs::profile::habits::Habits;
use crate::logs::value;
use crate::span::Span;

const MOVE_PARTS: [Part; 3] = [Part::Pawn, Part::From, Part::To];

/// The passes that come before events are joined into rolls.
pub(super) fn rewrite_events(events: &mut Cow<'_, [Event]>, text: &str, habits: Habits) {
    if habits.zero_is_no_roll {
        let is_zero = |event: &&mut Event| pips(event, text) == Some(0);
        events.to_mut().iter_mut().filter(is_zero).for_each(|event| event.clear(Part::Roll));
    }
    if habits.omits_moves && habits.moves_repeat_rolls {
        clear_dice_beside_changed_positions(events.to_mut(), text, habits.names_next_turn);
    }
    if let Some(start) = events.iter().rposition(|event| event.cue == Some(Cue::PlayStart)) {
        clear_play(&mut events.to_mut()[..=start]);
    }
    if habits.set_up_moves {
        let first_roll = events.iter().position(|event| event.has(Part::Roll)).unwrap_or(0);
        clear_play(&mut events.to_mut()[..first_roll]);
        let is_victim = |event: &mut Event| event.statement.is_some_and(Statement::is_about_a_victim);
        events.to_mut().extract_if(..first_roll, is_victim).for_each(drop);
    }
    if events.iter().any(|event| event.menu.is_some()) {
        answer_menus(events.to_mut(), text);
    }
    if habits.names_next_turn {
        hand_turns_on(events.to_mut(), text);
    }
    if habits.player_follows {
        name_rolls_by_next_player(events.to_mut());
    }
    if habits.captures_come_first {
        put_captures_after_their_rolls(events.to_mut());
    }
}

/// The passes that come after.
pub(super) fn rewrite_rolls(game: &mut LoggedGame, text: &str, habits: Habits) {
    drop_positions_of_the_lobby(&mut game.statements);
    if habits.opening_throws {
        let count = count_opening_throws(text, &game.rolls);
        game.rolls.drain(..count);
        game.statements.iter_mut().for_each(|stated| stated.rolls_before = stated.rolls_before.saturating_sub(count));
    }
    if habits.omits_moves {
        put_earlier_positions_before_their_rolls(game, text, false);
        put_earlier_positions_before_their_rolls(game, text, true);
    }
    if habits.implies_players {
        name_first_turn(text, game.rolls.iter_mut().collect());
        name_first_turn(text, game.rolls.iter_mut().rev().collect());
    }
}

fn pips(event: &Event, text: &str) -> Option<i64> {
    value::whole_number(event.get(Part::Roll)?.of(text))
}

/// A row with a new position and the die of the row before is that roll's move, if that row changed nothing else.
fn clear_dice_beside_changed_positions(events: &mut [Event], text: &str, names_next_turn: bool) {
    let (mut last, mut last_player, mut open_die) = (Vec::new(), None, None);
    for row in events.chunk_by_mut(|_, next| next.statement.is_some()) {
        let stated = row.iter().filter(|event| event.statement == Some(Statement::Position));
        let position: Vec<&str> = stated.map(|event| event.span.of(text)).collect();
        let (die, has_changed) = (pips(&row[0], text), !last.is_empty() && position != last);
        let player = row[0].get(Part::Player).map(|name| name.of(text));
        let is_anothers = last_player.is_some() && player != last_player;
        if position.is_empty() {
            continue;
        } else if has_changed && die == open_die && (names_next_turn || player.is_none() || !is_anothers) {
            row[0].clear(Part::Roll);
        }
        let ends_turn = names_next_turn && is_anothers;
        open_die = if has_changed || ends_turn { None } else { die };
        last = position;
        last_player = player;
    }
}

/// Of the rows with a position before the first roll, only the last counts, since players may still be joining.
fn drop_positions_of_the_lobby(statements: &mut Vec<LoggedStatement>) {
    let is_early =
        |own: &LoggedStatement| own.statement == Statement::Position && own.rolls_before == 0 && own.owner.is_none();
    let early = statements.iter().take_while(|own| own.rolls_before == 0).filter(|own| is_early(own));
    if let Some(last) = early.last().map(|own| own.row) {
        statements.retain(|own| !is_early(own) || own.row == last);
    }
}

/// Leaves of some events only the players that they name and what they state.
fn clear_play(events: &mut [Event]) {
    for event in events {
        MOVE_PARTS.into_iter().chain([Part::Roll, Part::Capture]).for_each(|part| event.clear(part));
        event.cue = None;
        event.menu = None;
    }
}

/// Drops the offers, and gives each answer the move that it chooses. One that fits no offer is asked for again.
fn answer_menus(events: &mut Vec<Event>, text: &str) {
    let mut offers: Vec<Event> = Vec::new();
    let label = |event: &Event| event.get(Part::Kind).map_or("", |label| label.of(text));
    events.retain_mut(|event| match event.menu {
        None => {
            if event.has(Part::Roll) {
                offers.clear();
            }
            true
        }
        Some(Menu::Offer) => {
            offers.push(*event);
            false
        }
        Some(Menu::Answer) => {
            let chosen = offers.iter().rfind(|offer| value::is_same(label(offer), label(event)));
            *event = Event::at(event.span);
            event.menu = Some(Menu::Answer);
            event.cue = chosen.and_then(|offer| offer.cue);
            for part in MOVE_PARTS {
                event.set_verbatim(part, chosen.and_then(|offer| offer.get(part)).unwrap_or_default());
            }
            chosen.is_some()
        }
    });
}

/// Gives each event the player and the kind of the one before. A six that comes first has kept the turn.
fn hand_turns_on(events: &mut [Event], text: &str) {
    let mut last = events.first().filter(|first| pips(first, text) == Some(6)).copied().unwrap_or_default();
    for event in events.iter_mut().filter(|event| event.statement.is_none()) {
        let earlier = std::mem::replace(&mut last, *event);
        for part in [Part::Player, Part::Kind] {
            event.set_verbatim(part, earlier.get(part).unwrap_or_default());
        }
    }
}

fn name_rolls_by_next_player(events: &mut [Event]) {
    let mut next: Option<Span> = None;
    for event in events.iter_mut().rev().filter(|event| event.statement.is_none()) {
        match (event.has(Part::Roll), event.get(Part::Player)) {
            (true, None) => event.set_verbatim(Part::Player, next.unwrap_or_default()),
            (true, Some(_)) => next = None,
            (false, player) => next = player.or(next),
        }
    }
}

fn put_captures_after_their_rolls(events: &mut Vec<Event>) {
    let mut waiting = Vec::new();
    for mut event in std::mem::take(events) {
        if event.statement.is_some_and(Statement::is_about_a_victim) {
            waiting.push(event);
            continue;
        }
        if let Some(value) = event.get(Part::Capture)
            && !event.is_play()
        {
            let mut capture = Event::at(event.span);
            capture.set_verbatim(Part::Capture, value);
            waiting.push(capture);
            event.clear(Part::Capture);
        }
        events.push(event);
        if event.has(Part::Roll) {
            events.append(&mut waiting);
        }
    }
    events.append(&mut waiting);
}

/// Where several rows after a roll have a position, those that differ from the last are from before its move. In such
/// a log, the game may end with only that one. One player's lists are compared apart from those of all players.
fn put_earlier_positions_before_their_rolls(game: &mut LoggedGame, text: &str, has_owner: bool) {
    let is_in_a_row = |own: &&mut LoggedStatement| {
        own.statement == Statement::Position && own.row.is_some() && own.owner.is_some() == has_owner
    };
    let mut positions: Vec<&mut LoggedStatement> = game.statements.iter_mut().filter(is_in_a_row).collect();
    let (mut last, mut has_earlier) = (Vec::new(), false);
    for of_roll in positions.chunk_by_mut(|one, other| one.rolls_before == other.rolls_before) {
        let values = |row: &[&mut LoggedStatement]| row.iter().map(|one| one.value.of(text)).collect::<Vec<_>>();
        let ends_game = of_roll[0].rolls_before == game.rolls.len();
        let has_one_row = of_roll.iter().all(|own| own.row == of_roll[0].row);
        let mut rows = of_roll.chunk_by_mut(|one, other| one.row == other.row).rev().peekable();
        let after = rows.peek().map(|last| values(last)).unwrap_or_default();
        let lacks_after = ends_game && has_one_row && has_earlier && after == last;
        for stated in
            rows.filter(|row| lacks_after || values(row) != after).flatten().filter(|own| own.rolls_before > 0)
        {
            stated.statement = Statement::PositionBefore;
            stated.rolls_before -= 1;
            has_earlier = true;
        }
        last = after;
    }
}

/// Gives the rolls before the first that has a player to the one who comes before that player a round later.
fn name_first_turn(text: &str, mut rolls: Vec<&mut LoggedRoll>) {
    let mut named = rolls.iter().filter_map(|roll| roll.player);
    let second = named.next().map(|name| name.of(text));
    let is_second = |name: &Span| Some(name.of(text)) == second;
    let first = named.skip_while(is_second).take_while(|name| !is_second(name)).last();
    rolls.iter_mut().take_while(|roll| roll.player.is_none()).for_each(|roll| roll.player = first);
}

/// How many of a game's first rolls are its opening: one for each player, and again while the highest is tied.
fn count_opening_throws(text: &str, rolls: &[LoggedRoll]) -> usize {
    let player = |roll: &LoggedRoll| roll.player.map(|name| name.of(text));
    let pips = |roll: &LoggedRoll| value::whole_number(roll.values.die?.of(text));
    let is_bare = |roll: &LoggedRoll| !roll.motion().is_given() && roll.cue.is_none();
    let is_new = |index: usize| rolls[..index].iter().all(|earlier| player(earlier) != player(&rolls[index]));
    let players = (0..rolls.len()).take_while(|&index| is_new(index) && is_bare(&rolls[index])).count();
    let mut round = 0..players;
    loop {
        let highest = rolls[round.clone()].iter().map(pips).max().flatten();
        let tied: Vec<Option<&str>> =
            rolls[round.clone()].iter().filter(|roll| pips(roll) == highest).map(player).collect();
        let everyone: Vec<Option<&str>> = rolls[..players].iter().map(player).collect();
        let throw_again = |who: &[Option<&str>]| {
            let next = rolls.get(round.end..round.end + who.len());
            tied.len() > 1
                && next.is_some_and(|next| {
                    next.iter().all(is_bare) && next.iter().zip(who).all(|(roll, due)| player(roll) == *due)
                })
        };
        match [&everyone, &tied].into_iter().find(|who| throw_again(who)) {
            Some(who) => round = round.end..round.end + who.len(),
            None => return round.end,
        }
    }
}
