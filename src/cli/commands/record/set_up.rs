//! The rules and the players of a new game, from options or from questions.

use anyhow::{bail, ensure};

use super::command::PromptCommand;
use super::file::RecordFile;
use super::players::{players_in_words, seat_players};
use crate::cli::dialogue::Dialogue;
use crate::engine::{Preset, Rules};
use crate::language::{Language, say};
use crate::notation::tag_text;
use crate::referee::Replay;
use crate::scoresheet::refusal::Refusal;
use crate::scoresheet::sheet::{self, Sheet};
use crate::seating::Seating;
use crate::text::{self};

#[derive(clap::Args, Clone, Default)]
#[command(next_help_heading = "A new game")]
pub(super) struct NewGame {
    /// Who plays: colours with names, "Red Ania, Green Bartek"; only colours or names; or a number [default: asked]
    #[arg(long, value_name = "LIST")]
    players: Option<String>,

    /// The rules to play by: a preset, settings, or both [default: the leaflet's; asked if the players are]
    #[arg(long, value_name = "TEXT")]
    rules: Option<Rules>,

    /// The board's colours, clockwise [default: "Red Blue Green Yellow"]
    #[arg(long, value_name = "LIST")]
    seats: Option<String>,
}

/// What is needed to write a new game's tags.
pub(super) struct TagContext<'a> {
    /// The text before the tags.
    pub prefix: &'a str,
    pub line_end: &'static str,
    /// The game before, whose rules and players are offered again.
    pub previous: Option<&'a Replay>,
    pub language: Language,
}

impl NewGame {
    pub fn is_given(&self) -> bool {
        self.players.is_some() || self.rules.is_some() || self.seats.is_some()
    }

    /// Fails if the options contradict the game that is resumed.
    pub fn check_against(&self, game: &Replay, language: Language) -> anyhow::Result<()> {
        let seating = self.empty_seats(game.rules(), Some(game), language)?;
        let has_same_players = match &self.players {
            Some(players) => {
                seat_players(seating.clone(), players, language).is_ok_and(|seated| seated == game.seating)
            }
            None => seating.labels() == game.seating.labels(),
        };
        ensure!(
            has_same_players && self.rules.as_ref().is_none_or(|rules| rules == game.rules()),
            say!(language, "other-game-open")
        );
        Ok(())
    }

    /// The sheet of a new game. `None` if the user quits during the set-up.
    pub fn sheet(&self, context: &TagContext<'_>, dialogue: &mut Dialogue) -> anyhow::Result<Option<Sheet>> {
        let language = context.language;
        let usual = context.previous.map(|game| game.rules().clone()).unwrap_or_default();
        if let Some(players) = &self.players {
            let rules = self.rules.clone().unwrap_or_default();
            let seating = seat_players(self.empty_seats(&rules, None, language)?, players, language)?;
            return Ok(Some(context.sheet(&rules, &seating)?));
        }
        let read_rules = |answer: &str| match answer {
            "" => Ok(usual.clone()),
            _ => answer.parse::<Rules>().map_err(|error| Refusal::new(error.in_words(language))),
        };
        let rules = match &self.rules {
            Some(rules) => Some(rules.clone()),
            None => {
                let help = say!(language, "rules-help", presets = Preset::ALL.map(Preset::name).join(", "));
                ask_until_valid(dialogue, &say!(language, "ask-rules", usual = usual.to_string()), &help, read_rules)?
            }
        };
        let Some(rules) = rules else {
            return Ok(None);
        };
        let previous = context.previous.filter(|game| game.seating.seats() == rules.board().seats());
        let empty = self.empty_seats(&rules, previous, language)?;
        let labels: Vec<_> = empty.seats().iter().map(|seat| empty.label_in(seat, language)).collect();
        let everyone = labels.join(", ");
        let reusable = previous.map(|game| &game.seating).filter(|last| last.labels() == empty.labels());
        let example = format!("{} Ania, {} Bartek", labels[0], labels[labels.len() / 2]);
        dialogue.say(say!(language, "prompt-seats", everyone, example))?;
        let usual = reusable.map_or(everyone.clone(), |seating| players_in_words(seating, language));
        let prompt = say!(language, "ask-players", usual);
        let help = say!(language, "players-help", example);
        ask_until_valid(dialogue, &prompt, &help, |answer| match (answer, reusable) {
            ("", Some(seating)) => context.sheet(&rules, seating),
            ("", None) => context.sheet(&rules, &seat_players(empty.clone(), &everyone, language)?),
            _ => context.sheet(&rules, &seat_players(empty.clone(), answer, language)?),
        })
    }

    /// The board's seats, labelled as the option says or else as in another game.
    fn empty_seats(&self, rules: &Rules, template: Option<&Replay>, language: Language) -> Result<Seating, Refusal> {
        let mut seating = Seating::new(rules.board());
        if let Some(seats) = &self.seats {
            // Parse the labels as a tag, only to have the referee validate them.
            let tags = format!("{}\n{}", tag_text("Rules", &rules.to_string()), tag_text("Seats", seats));
            Sheet::read(tags, "\n", language)?;
            seating.relabel(text::words(seats).map(|(_, label)| label));
        } else if let Some(game) = template {
            seating.relabel(game.seating.labels());
        }
        Ok(seating)
    }
}

impl TagContext<'_> {
    fn sheet(&self, rules: &Rules, seating: &Seating) -> Result<Sheet, Refusal> {
        Sheet::begin(self.prefix, rules, seating, self.line_end, self.language)
    }
}

fn ask_until_valid<T>(
    dialogue: &mut Dialogue,
    prompt: &str,
    help: &str,
    read: impl Fn(&str) -> Result<T, Refusal>,
) -> anyhow::Result<Option<T>> {
    while let Some(answer) =
        dialogue.ask(prompt)?.filter(|answer| PromptCommand::named(answer) != Some(PromptCommand::Quit))
    {
        match read(&answer) {
            _ if PromptCommand::named(&answer) == Some(PromptCommand::Help) => dialogue.say(help)?,
            Ok(value) => return Ok(Some(value)),
            // Every later line of a script would be taken as an answer to this question.
            Err(refusal) if !dialogue.is_interactive => bail!("{refusal}"),
            Err(refusal) => dialogue.refuse(&refusal),
        }
    }
    Ok(None)
}

/// Sets up the game that follows a closed one.
pub(super) fn next_game(
    last: &Sheet,
    new: &NewGame,
    file: &mut RecordFile,
    dialogue: &mut Dialogue,
) -> anyhow::Result<Option<Sheet>> {
    // End the previous game's last line, if need be, and add a blank line.
    let prefix = &format!("{}{}", last.missing_line_end(), last.line_end);
    let context = TagContext { prefix, line_end: last.line_end, previous: Some(&last.game), language: last.language };
    let sheet = new.sheet(&context, dialogue)?;
    if let Some(sheet) = &sheet {
        let is_separate = sheet::read_record(&format!("{}{}", last.text, sheet.text), last.language).is_err();
        ensure!(is_separate, say!(last.language, "only-tags"));
        file.begin_game();
    }
    Ok(sheet)
}
