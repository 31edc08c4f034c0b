//! Keeping score: one tap is one action on a game's text.

use serde::Deserialize;
use serde_json::{Value, json};

use super::set_up::house_rules;
use crate::engine::{Again, Die, Play, Seat, Status};
use crate::language::{Language, say};
use crate::scoresheet::refusal::Refusal;
use crate::scoresheet::sheet::Sheet;
use crate::scoresheet::typed::{Leniency, RollOutcome, TypedEntry, TypedLine};
use crate::view::{self, Timeline};

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Scoring {
    text: String,
    action: Action,
    has_numbers: bool,
}

#[derive(Deserialize)]
#[serde(try_from = "usize")]
struct Player(Seat);

impl TryFrom<usize> for Player {
    type Error = &'static str;

    fn try_from(index: usize) -> Result<Player, Self::Error> {
        Seat::new(index).map(Player).ok_or("no such seat")
    }
}

#[derive(Deserialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
enum Action {
    Show,
    /// Shows the game with the fields that a player's pawns can move from and to.
    Fields {
        seat: Player,
    },
    Opening {
        totals: Vec<(Player, u8)>,
    },
    /// Without a `choice` among several plays, the answer lists them. A player who is not due begins a turn.
    Roll {
        seat: Player,
        die: u8,
        choice: Option<usize>,
    },
    /// A move from one field to another, or none, which may be illegal. That is noted only if it `stands`.
    Move {
        seat: Player,
        die: u8,
        fields: Option<(String, String)>,
        stands: bool,
    },
    Leave {
        seat: Player,
    },
    Comment {
        text: String,
    },
    Stop {
        places: Vec<Player>,
    },
    End,
    Undo,
}

impl Scoring {
    pub fn answer(self, language: Language) -> Result<Value, Refusal> {
        let sheet = Sheet::read(self.text, "\n", language)?.rewritable();
        let show = |sheet: &Sheet| game_json(sheet, &[], self.has_numbers);
        let mut sheet = match self.action {
            Action::Show => return Ok(show(&sheet)),
            Action::Fields { seat } => {
                let mut game = show(&sheet);
                game["fields"] = timeline(&sheet).fields_json(seat.0);
                return Ok(game);
            }
            Action::Opening { totals } => {
                sheet.with_opening(&totals.iter().map(|(seat, total)| (seat.0, *total)).collect::<Vec<_>>())?
            }
            Action::Roll { seat: Player(seat), die, choice } => {
                let plays = plays(&sheet, seat, die);
                match choice.or((plays.len() == 1).then_some(0)).and_then(|index| plays.get(index)) {
                    Some(&play) => sheet.with_roll(play, None, !sheet.state().due().contains(seat))?,
                    None => return Ok(game_json(&sheet, &plays, self.has_numbers)),
                }
            }
            Action::Move { seat: Player(seat), die, fields, stands } => {
                let judge = |leniency| with_move(&sheet, seat, die, fields.as_ref(), leniency);
                match judge(if stands { Leniency::Stands } else { Leniency::Strict }) {
                    Ok(new) => new,
                    Err(refusal) => {
                        let mut game = show(&sheet);
                        game["breach"] =
                            json!({"message": refusal.message, "canStand": judge(Leniency::Stands).is_ok()});
                        return Ok(game);
                    }
                }
            }
            Action::Leave { seat } => sheet.without(seat.0)?,
            Action::Comment { text } => sheet.with_comment(text.replace(['\n', '\r'], " ").trim())?,
            Action::Stop { places } => sheet.stopped(&places.iter().map(|seat| seat.0).collect::<Vec<_>>())?,
            Action::End => sheet.with_result()?,
            Action::Undo => sheet.undone()?.0,
        };
        sheet.close_if_complete()?;
        Ok(show(&sheet))
    }
}

fn plays(sheet: &Sheet, seat: Seat, die: u8) -> Vec<Play> {
    let mut state = sheet.state().clone();
    state.make_due(seat);
    Die::new(die).into_iter().flat_map(|die| state.legal_plays(seat, die)).collect()
}

/// Reads the move as if it had been typed: first with `-`, and if that is refused with `x` for a capture.
fn with_move(
    sheet: &Sheet,
    seat: Seat,
    die: u8,
    fields: Option<&(String, String)>,
    leniency: Leniency,
) -> Result<Sheet, Refusal> {
    let with_sign = |sign| {
        let moved = fields.map_or("-".to_owned(), |(from, to)| format!("{from}{sign}{to}"));
        let line = TypedLine::read(sheet, seat, &format!("{die}:{moved}"))?;
        match line.steps[..] {
            [TypedEntry::Roll(roll)]
                if let RollOutcome::Play(play, has_stood) = line.judge(sheet, roll, leniency)? =>
            {
                sheet.with_roll(play, None, has_stood)
            }
            _ => Err(Refusal::new(say!(sheet.language, "no-more-rolls"))),
        }
    };
    with_sign('-').or_else(|refusal| with_sign('x').map_err(|_| refusal))
}

fn timeline(sheet: &Sheet) -> Timeline<'_> {
    Timeline::new("", 1, &sheet.game, &[], sheet.language)
}

fn game_json(sheet: &Sheet, choices: &[Play], has_numbers: bool) -> Value {
    let (state, seating) = (sheet.state(), sheet.game.seating.in_language(sheet.language));
    let is_over = sheet.is_closed() || state.status() == Status::Complete;
    let player = |seat| {
        let mut player = view::seat_json(&seating, seat);
        player["isDue"] = (!is_over && state.due().contains(seat)).into();
        player["isRacing"] = state.racing().contains(seat).into();
        player["place"] = sheet.game.place(seat).into();
        player
    };
    json!({
        "text": sheet.text,
        "end": timeline(sheet).end_json(choices, has_numbers),
        "players": seating.players.iter().map(player).collect::<Vec<_>>(),
        "preset": sheet.game.rules().preset.name(),
        "houseRules": house_rules(sheet.game.rules(), sheet.language),
        "rolls": sheet.game.rolls.len(),
        "canUndo": sheet.has_entries(),
        "isOver": is_over,
        "ranksByProgress": state.ranks_by_progress(true),
        "rollsAgain": state.owed_again().is_some(),
        "try": if let Some(Again::Tries(used)) = state.owed_again() { Some(used + 1) } else { None },
    })
}
