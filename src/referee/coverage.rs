//! Which rules some games put to the test. Each game is followed under every other value of each setting.

use super::replay::{Replay, ReplayStep, Snapshot};
use crate::engine::{GameState, Obligation, PawnMove, Position, Rules, Setting, SettingChoice, SettingValue};

/// An entry for each value that some game has had in force.
#[derive(Clone, Debug, Default)]
pub(crate) struct Coverage(Vec<Covered>);

#[derive(Clone, Debug)]
pub(crate) struct Covered {
    pub choice: SettingChoice,
    /// The rolls at which another value would have changed the legal moves, their effect or who rolls next.
    pub rolls: u64,
    /// The other values under which every roll would have had the same moves to choose from, and the same outcome.
    pub same_under: Vec<SettingChoice>,
}

/// What other rules change at a roll.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Difference {
    None,
    /// Only what a move would have done that was not made.
    Unplayed,
    Shown,
}

impl Coverage {
    /// Counts the rolls before a game's first error.
    pub fn add_game(&mut self, game: &Replay) {
        let rivals_of = |&setting: &Setting| {
            other_values(setting, game.rules()).map(|(choice, rules)| Rival::new(choice, rules, &game.start)).collect()
        };
        let mut settings: Vec<(u64, Vec<Rival>)> = Setting::ALL.iter().map(|setting| (0, rivals_of(setting))).collect();
        let mut state = game.start.clone();
        for step in game.steps() {
            match step {
                ReplayStep::Roll(snapshot) => {
                    let may_decline = take_turn(&mut state, &snapshot);
                    state.play(snapshot.roll.play());
                    for (rolls, rivals) in &mut settings {
                        let most = rivals.iter_mut().map(|rival| rival.follow(&snapshot, may_decline, &state)).max();
                        *rolls += u64::from(most > Some(Difference::None));
                    }
                }
                ReplayStep::Event { played, .. } => {
                    played.event.apply(&mut state);
                    for rival in settings.iter_mut().flat_map(|(_, rivals)| rivals) {
                        rival.catch_up(&state);
                    }
                }
            }
        }
        for (setting, (rolls, rivals)) in Setting::ALL.iter().zip(settings) {
            let same_under = rivals.iter().filter(|rival| !rival.has_shown).map(|rival| rival.choice).collect();
            self.add(&Covered { choice: setting.of(game.rules()), rolls, same_under });
        }
    }

    pub fn merge(&mut self, other: &Coverage) {
        for covered in &other.0 {
            self.add(covered);
        }
    }

    fn add(&mut self, covered: &Covered) {
        match self.0.iter_mut().find(|known| known.choice == covered.choice) {
            Some(known) => {
                known.rolls += covered.rolls;
                known.same_under.retain(|other| covered.same_under.contains(other));
            }
            None => self.0.push(covered.clone()),
        }
    }

    /// The values that a setting has had.
    pub fn of(&self, setting: Setting) -> impl Iterator<Item = &Covered> {
        self.0.iter().filter(move |covered| covered.choice.setting() == setting)
    }
}

/// The other values of a setting that fit the rest of the rules. Of numbers, the next below and above stand for all.
fn other_values(setting: Setting, rules: &Rules) -> impl Iterator<Item = (SettingChoice, Rules)> {
    let own = setting.of(rules);
    let fitting = setting.choices().filter_map(|choice| Some((choice, rules.with([choice]).ok()?)));
    let mut values: Vec<_> = fitting.collect();
    if let Some(index) = values.iter().position(|(choice, _)| *choice == own)
        && matches!(own.value(), SettingValue::Number(_))
    {
        values.truncate(index + 2);
        values.drain(..index.saturating_sub(1));
    }
    values.into_iter().filter(move |(choice, _)| *choice != own)
}

/// A game under one other value, which is put back on the real one's course wherever it leaves that.
struct Rival {
    choice: SettingChoice,
    /// There is none if the board has no room for the players.
    state: Option<GameState>,
    has_shown: bool,
}

impl Rival {
    fn new(choice: SettingChoice, rules: Rules, start: &GameState) -> Rival {
        let players = start.players();
        let state = players.without(rules.board().seats()).is_empty().then(|| {
            let is_initial = *start.position() == Position::initial(start.rules(), players);
            let position = if is_initial { Position::initial(&rules, players) } else { carried(start, &rules) };
            start.under(&rules).with_position(position)
        });
        Rival { choice, state, has_shown: false }
    }

    /// Plays a roll, after which the real game is `after`.
    fn follow(&mut self, snapshot: &Snapshot, may_decline: bool, after: &GameState) -> Difference {
        let difference = self.play(snapshot, may_decline, after);
        if difference == Difference::Shown {
            self.has_shown = true;
            self.catch_up(after);
        }
        difference
    }

    fn play(&mut self, snapshot: &Snapshot, may_decline: bool, after: &GameState) -> Difference {
        let Some(state) = &mut self.state else {
            return Difference::Shown;
        };
        let Snapshot { roll, legal, .. } = snapshot;
        let is_as_free = take_turn(state, snapshot) == may_decline;
        let moves = roll.die.map(|die| state.legal_moves(roll.seat, die)).unwrap_or_default();
        let way = |made: &PawnMove| (made.from, made.to);
        if !is_as_free || !moves.iter().map(way).eq(legal.iter().map(way)) {
            return Difference::Shown;
        }
        let mut play = roll.play();
        if let Some(made) = &mut play.made {
            if made.pawn.number() > state.rules().pawns {
                return Difference::Shown;
            } else if roll.stood.is_none() {
                made.captured =
                    moves.iter().find(|own| way(own) == way(made)).map_or(made.captured, |own| own.captured);
            }
        }
        state.play(play);
        let is_in_place = match self.choice.setting().shapes_the_board() {
            true => *state.position() == carried(after, state.rules()),
            false => state.position() == after.position(),
        };
        if !is_in_place || state.due() != after.due() {
            Difference::Shown
        } else if moves.iter().zip(legal).any(|(own, real)| own.captured != real.captured) {
            Difference::Unplayed
        } else {
            Difference::None
        }
    }

    fn catch_up(&mut self, real: &GameState) {
        if let Some(state) = &mut self.state {
            *state = real.under(state.rules());
            if self.choice.setting().shapes_the_board() {
                *state = state.with_position(carried(real, state.rules()));
            }
        }
    }
}

/// Gives the turn to the player of a roll, and returns whether that player may pass although a move is legal.
fn take_turn(state: &mut GameState, Snapshot { roll, legal, .. }: &Snapshot) -> bool {
    state.make_due(roll.seat);
    state.rules().r#move == Obligation::May
        && !legal.is_empty()
        && roll.die.is_some_and(|die| state.may_pass(roll.seat, die))
}

/// The pawns of a game on another board, each as many steps from its start as there is room for.
fn carried(game: &GameState, rules: &Rules) -> Position {
    let (mut position, last) = (Position::initial(rules, game.players()), rules.board().last());
    for seat in game.players().iter() {
        for (pawn, step) in game.position().pawns(seat).take(rules.pawns.into()) {
            position.put(seat, pawn, step.min(last));
        }
    }
    position
}
