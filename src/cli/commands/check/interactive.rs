//! `check --fix --interactive`: asks what happened wherever the referee cannot tell.

use crate::cli::console::Console;
use crate::cli::dialogue::Dialogue;
use crate::cli::levels::Levels;
use crate::diagnostic::{Diagnostic, FileDiagnostic, Fix};
use crate::engine::SeatSet;
use crate::language::say;
use crate::notation::{self, Vocabulary};
use crate::record::PlayerClaim;
use crate::referee::{Detail, JudgedGame, Options, Replay};
use crate::rewrite::{self, Correction, EditChoice, Fixed};
use crate::seating::Seating;
use crate::text;
use crate::view;

/// With the board, the error and the prompt, these fit a window of 24 lines.
const CHOICES_LISTED: usize = 4;

pub(super) struct InteractiveFix<'a> {
    dialogue: Dialogue,
    options: Options,
    levels: &'a Levels,
    has_quit: bool,
}

enum Decision {
    Take(Box<Fix>),
    Skip,
    Undo,
    Quit,
}

impl<'a> InteractiveFix<'a> {
    pub fn new(options: &Options, levels: &'a Levels, console: &Console) -> InteractiveFix<'a> {
        let options = Options { detail: Detail::Replay, language: console.language, ..options.clone() };
        InteractiveFix { dialogue: Dialogue::on_stderr(console), options, levels, has_quit: false }
    }

    /// Adds the edits that the person picks to those that `game` has so far. After each, the game is judged again.
    pub fn fix(&mut self, game: JudgedGame<'_>, mut current: Fixed) -> anyhow::Result<Fixed> {
        let start = rewrite::start_of(game);
        let mut skipped = 0;
        let mut undo_stack = Vec::new();
        while !self.has_quit
            && let Ok(verdict) = rewrite::judge_again(&current.text, &self.options, start)
            && let Some(error) = verdict.diagnostics.iter().filter(|found| found.is_error()).nth(skipped)
        {
            let choices = rewrite::edit_choices(error);
            if choices.is_empty() {
                skipped += 1;
                continue;
            }
            match self.ask(
                FileDiagnostic { file: game.file, game: game.number, diagnostic: error },
                &choices,
                verdict.replay.as_deref(),
            )? {
                Decision::Take(edit) => match self.edited(game, &current, error, &edit) {
                    Some(fixed) => undo_stack.push((std::mem::replace(&mut current, fixed), skipped)),
                    None => self.dialogue.say(say!(self.dialogue.language, "edit-splits-game"))?,
                },
                Decision::Skip => {
                    undo_stack.push((current.clone(), skipped));
                    skipped += 1;
                }
                Decision::Undo => match undo_stack.pop() {
                    Some((earlier, skipped_earlier)) => {
                        current = earlier;
                        skipped = skipped_earlier;
                    }
                    None => self.dialogue.say(say!(self.dialogue.language, "nothing-to-undo"))?,
                },
                Decision::Quit => self.has_quit = true,
            }
        }
        Ok(current)
    }

    /// The game with one more edit, and with the slips fixed that this has made certain.
    fn edited(&self, game: JudgedGame<'_>, old: &Fixed, error: &Diagnostic, edit: &Fix) -> Option<Fixed> {
        let text = rewrite::with_edit(&old.text, edit);
        let verdict = rewrite::judge_again(&text, &self.options, rewrite::start_of(game)).ok()?;
        let was = edit.at.span.of(&old.text).to_owned();
        let mut corrections = old.corrections.clone();
        corrections.push(Correction { code: error.code, line: edit.at.start.line, was, now: edit.text.clone() });
        let game = JudgedGame { text: &text, verdict: &verdict, ..game };
        Some(match rewrite::fix(game, &self.options, |code| self.levels.severity(code).is_some()) {
            Ok(Some(more)) => Fixed { text: more.text, corrections: [corrections, more.corrections].concat() },
            _ => Fixed { text, corrections },
        })
    }

    fn ask(
        &mut self,
        entry: FileDiagnostic<'_>,
        choices: &[EditChoice],
        game: Option<&Replay>,
    ) -> anyhow::Result<Decision> {
        let error = entry.diagnostic;
        // An edit of several lines does not fit into the list of choices.
        let fix = error.fix.clone().filter(|fix| fix.text.trim_end().contains(['\n', '\r']) || error.scene.is_none());
        let bare = Diagnostic { causes_in_words: Vec::new(), fix, ..error.clone() };
        let entry = FileDiagnostic { diagnostic: &bare, ..entry };
        self.dialogue.show(&format!("{}\n", view::render_with_whole_edit(entry, self.dialogue.has_colour)))?;
        if let (Some(game), Some(edit), [_, ..]) = (game, &error.fix, &error.guessed_seats[..]) {
            return self.ask_colours(edit, &error.guessed_seats, &game.seating);
        }
        let mut current = 0;
        self.show_choice(error, choices, current, game)?;
        loop {
            let prompt = say!(self.dialogue.language, "choice-prompt", number = current + 1);
            let Some(answer) = self.dialogue.ask(&prompt)? else {
                return Ok(Decision::Quit);
            };
            let numbered = answer.parse::<usize>().ok().and_then(|number| choices.get(number.checked_sub(1)?));
            match (&*text::unaccented(&answer), numbered) {
                (_, Some(choice)) => return Ok(Decision::Take(Box::new(choice.edit.clone()))),
                ("y" | "yes" | "t" | "tak", _) => return Ok(Decision::Take(Box::new(choices[current].edit.clone()))),
                ("s" | "skip" | "pomin", _) => return Ok(Decision::Skip),
                ("u" | "undo" | "cofnij", _) => return Ok(Decision::Undo),
                ("q" | "quit" | "wyjdz", _) => return Ok(Decision::Quit),
                ("" | "n" | "no" | "nie", _) => {
                    current = (current + 1) % choices.len();
                    self.show_choice(error, choices, current, game)?;
                }
                _ if let Some(own) = answer.strip_prefix('=') => {
                    let edit = &choices[current].edit;
                    let line_end = &edit.text[edit.text.trim_end().len()..];
                    let text = format!("{}{line_end}", own.trim());
                    return Ok(Decision::Take(Box::new(Fix { text, ..edit.clone() })));
                }
                _ => self.dialogue.show(&format!("{}\n", say!(self.dialogue.language, "choice-help")))?,
            }
        }
    }

    /// Asks for each colour that an edit has guessed, and takes the edit with the answers.
    fn ask_colours(
        &mut self,
        edit: &Fix,
        guessed: &[(String, PlayerClaim)],
        seating: &Seating,
    ) -> anyhow::Result<Decision> {
        let (language, mut free) = (self.dialogue.language, seating.seats());
        let (shown, written) = (seating.in_language(language), Vocabulary::of(&edit.text, language));
        let mut text = edit.text.clone();
        for (tag, player) in guessed {
            let guess = seating.seat_labelled(&player.label).filter(|&seat| free.contains(seat)).or(free.iter().next());
            let Some(guess) = guess else { return Ok(Decision::Skip) };
            let seat = loop {
                let prompt =
                    say!(language, "ask-colour", name = text::abridged(&player.name), guess = shown.label(guess));
                let Some(answer) = self.dialogue.ask(&prompt)? else { return Ok(Decision::Quit) };
                match (&*text::unaccented(&answer), shown.seats_called(&answer, free).intersection(free).single()) {
                    (_, Some(seat)) => break seat,
                    ("" | "y" | "yes" | "t" | "tak", _) => break guess,
                    ("s" | "skip" | "pomin", _) => return Ok(Decision::Skip),
                    ("q" | "quit" | "wyjdz", _) => return Ok(Decision::Quit),
                    _ => {
                        let colours = language.any_of(free.iter().map(|seat| shown.label(seat)));
                        self.dialogue.say(say!(language, "ask-colour-help", colours))?;
                    }
                }
            };
            free = free.without(SeatSet::only(seat));
            text = text.replacen(tag, &notation::tag_text(&written.colour(seating.label(seat)), &player.name), 1);
        }
        Ok(Decision::Take(Box::new(Fix { text, ..edit.clone() })))
    }

    /// Shows the board as a choice has it, and the page of the list that it is on.
    fn show_choice(
        &mut self,
        error: &Diagnostic,
        choices: &[EditChoice],
        current: usize,
        game: Option<&Replay>,
    ) -> std::io::Result<()> {
        let at_error = error.scene.as_ref().map(|scene| (*scene.state.position(), None));
        if let Some((game, (position, play))) = game.zip(choices[current].outcome.or(at_error)) {
            let seating = game.seating.in_language(self.dialogue.language);
            let board = view::board_text(&seating, game.rules(), &position, play, self.dialogue.has_colour);
            self.dialogue.show(&format!("\n{board}"))?;
            // The board has pushed the error out of a small window.
            self.dialogue.say(say!(
                self.dialogue.language,
                "error-again",
                line = error.line(),
                error = error.message
            ))?;
        }
        let first = current - current % CHOICES_LISTED;
        for (index, choice) in choices.iter().enumerate().skip(first).take(CHOICES_LISTED) {
            let words = choice.edit.at.as_cause(self.dialogue.language);
            self.dialogue.say(format_args!("{} {:2}) {words}", if index == current { '>' } else { ' ' }, index + 1))?;
        }
        match choices.len().saturating_sub(first + CHOICES_LISTED) {
            0 => Ok(()),
            count => self.dialogue.say(format_args!("      {}", say!(self.dialogue.language, "more-choices", count))),
        }
    }
}
