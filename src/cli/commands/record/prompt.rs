//! The prompt: what each line does.

mod marks;

use std::rc::Rc;
use std::time::{Duration, Instant};

use anyhow::ensure;

use super::command::{self, PromptCommand};
use super::existing::{ExistingRecord, FileEnding};
use super::feedback::{self, GameProgress};
use super::file::RecordFile;
use super::players::players_in_words;
use super::set_up::{NewGame, TagContext, next_game};
use crate::cli::dialogue::Dialogue;
use crate::diagnostic::Code;
use crate::engine::{Again, Play, Seat};
use crate::language::{Language, say};
use crate::notation;
use crate::scoresheet::choice::PawnQuestion;
use crate::scoresheet::refusal::Refusal;
use crate::scoresheet::sheet::Sheet;
use crate::scoresheet::typed::{self, Leniency, RollOutcome, TypedEntry, TypedLine};
use crate::text::Quoted;
use crate::view::player_in_words;

/// How often rolls from a pipe are forced to the disk.
const SYNC_INTERVAL: Duration = Duration::from_millis(500);

pub(super) struct Prompt {
    dialogue: Dialogue,
    file: RecordFile,
    sheet: Sheet,
    next: NextRoll,
    has_quit: bool,
    synced: Instant,
}

/// What was typed about the next roll, and is not in the file yet.
#[derive(Default)]
struct NextRoll {
    /// The player who was named to make the first roll, or the first after a gap.
    starter: Option<Seat>,
    /// The player who rolls next because those before were skipped.
    passed_to: Option<Seat>,
    /// The line whose roll was just refused, and the index of that roll among its steps.
    refused: Option<(Rc<TypedLine>, usize)>,
}

impl Prompt {
    /// Resumes the file's last game or sets up a new one. `None` if the user quits before that.
    pub fn open(existing: ExistingRecord, new: &NewGame, mut dialogue: Dialogue) -> anyhow::Result<Option<Prompt>> {
        let (ExistingRecord { mut file, ending }, language) = (existing, dialogue.language);
        let sheet = match ending {
            FileEnding::Text { text, line_end } => {
                new.sheet(&TagContext { prefix: &text, line_end, previous: None, language }, &mut dialogue)?
            }
            FileEnding::Game { sheet, cut_off } => {
                let mut sheet = *sheet;
                let old_len = sheet.text.len();
                sheet.close_if_complete()?;
                if !sheet.is_closed() {
                    new.check_against(&sheet.game, language)?;
                }
                let is_changed = cut_off.is_some() || sheet.text.len() != old_len;
                file.save(&if is_changed { sheet.saved_text() } else { sheet.text.clone() })?;
                if let Some(rest) = cut_off {
                    dialogue.say(say!(language, "line-cut-off", rest = Quoted(&rest)))?;
                }
                if sheet.is_closed() && new.is_given() {
                    next_game(&sheet, new, &mut file, &mut dialogue)?
                } else {
                    dialogue.say(say!(language, "file-ends-with", line = sheet.last_line()))?;
                    Some(sheet)
                }
            }
        };
        let (next, synced) = (NextRoll::default(), Instant::now());
        Ok(sheet.map(|sheet| Prompt { dialogue, file, sheet, next, has_quit: false, synced }))
    }

    pub fn run(mut self) -> anyhow::Result<()> {
        self.introduce()?;
        while !self.has_quit
            && let Some(line) = self.dialogue.ask(&self.prompt())?
        {
            if let Err(error) = self.execute(&line) {
                // Any error but a refusal ends the run.
                self.dialogue.refuse(&error.downcast()?);
            }
        }
        self.file.sync()?;
        if !self.dialogue.is_interactive {
            self.show_board()?;
        }
        let (file, rolls) = (self.file.path.display().to_string(), self.sheet.game.rolls.len());
        let saved = say!(self.language(), "saved", rolls, file);
        let last_line = match (self.file.has_game(), self.sheet.is_closed()) {
            (false, _) => say!(self.language(), "nothing-noted"),
            (true, true) => saved,
            (true, false) => say!(self.language(), "how-to-go-on", saved, file),
        };
        Ok(self.dialogue.say(last_line)?)
    }

    fn language(&self) -> Language {
        self.dialogue.language
    }

    fn player(&self, seat: Seat) -> String {
        player_in_words(&self.sheet.game.seating, seat, self.language())
    }

    fn introduce(&mut self) -> anyhow::Result<()> {
        if self.dialogue.is_interactive {
            self.show_board()?;
        }
        let (game, due) = (&self.sheet.game, self.sheet.state().due());
        let (players, rules) = (players_in_words(&game.seating, self.language()), game.rules().to_string());
        self.dialogue.say(say!(self.language(), "introduction", players, rules))?;
        if self.sheet.is_closed() {
            self.dialogue.say(feedback::closed(self.language()))?;
        } else if due.len() > 1 && !(game.rolls.is_empty() && game.events.is_empty()) {
            self.dialogue.say(say!(self.language(), "who-goes-on"))?;
        } else if due.len() > 1 {
            let word = |seat| match self.sheet.word_for(seat) {
                word if word == game.seating.label(seat) => game.seating.label_in(seat, self.language()).into_owned(),
                word => word.to_owned(),
            };
            let throws = due.iter().zip(["3+4", "6+2", "1+5", "2+2", "4+1", "1+2"]);
            let throws = throws.map(|(seat, dice)| format!("{} {dice}", word(seat))).collect::<Vec<_>>().join(", ");
            self.dialogue.say(say!(self.language(), "who-begins", throws))?;
        }
        Ok(())
    }

    /// The player of a roll that names none. It fails if the game is over.
    fn due(&self) -> Result<Seat, Refusal> {
        let due = self.sheet.state().due();
        let seat = self.next.passed_to.or(self.next.starter.filter(|&seat| due.contains(seat))).or(due.iter().next());
        match seat {
            Some(seat) if !self.sheet.is_closed() => Ok(seat),
            _ => Err(Refusal::new(say!(self.language(), "game-over")).note(feedback::closed(self.language()))),
        }
    }

    fn prompt(&self) -> String {
        let Ok(seat) = self.due() else {
            return say!(self.language(), "prompt-game-over");
        };
        let (number, who) = (self.sheet.turn_number_of(seat), self.player(seat));
        let who = match self.sheet.state().owed_again() {
            _ if self.next.passed_to.is_some() => who,
            None => who,
            Some(Again::Tries(used)) => say!(self.language(), "prompt-try", who, number = used + 1),
            Some(_) => say!(self.language(), "prompt-again", who),
        };
        format!("{number}. {who}")
    }

    fn execute(&mut self, line: &str) -> anyhow::Result<()> {
        match PromptCommand::named(line) {
            Some(PromptCommand::Empty) => {}
            Some(PromptCommand::Quit) => self.has_quit = true,
            Some(PromptCommand::Help) => self.dialogue.show(&(say!(self.language(), "record-help") + "\n"))?,
            Some(PromptCommand::Board) => self.show_board()?,
            Some(PromptCommand::Stand) => self.let_stand()?,
            Some(PromptCommand::Skip) => self.skip()?,
            Some(PromptCommand::Left) => self.leave()?,
            Some(PromptCommand::Gap) => self.gap()?,
            Some(PromptCommand::Undo) => self.undo()?,
            Some(PromptCommand::End) => self.end()?,
            Some(PromptCommand::New) => self.new_game()?,
            None if let Some(comment) = typed::comment_in(line) => self.accept(self.sheet.with_comment(&comment)?)?,
            None if let Some(player) = command::leaver_in(line) => self.note(&format!("{player}: !left"))?,
            None => self.note(line)?,
        }
        Ok(())
    }

    /// Goes on with a changed sheet, and saves it.
    fn accept(&mut self, sheet: Sheet) -> anyhow::Result<()> {
        let entries = |sheet: &Sheet| (sheet.game.rolls.len(), sheet.game.events.len());
        if entries(&sheet) != entries(&self.sheet) {
            self.next.passed_to = None;
            self.next.refused = None;
        }
        self.sheet = sheet;
        let closing = self.sheet.close_if_complete();
        self.file.save(&self.sheet.saved_text())?;
        // A script can send rolls far faster than a disk confirms them.
        if self.dialogue.is_interactive || self.synced.elapsed() > SYNC_INTERVAL {
            self.file.sync()?;
            self.synced = Instant::now();
        }
        Ok(closing?)
    }

    fn undo(&mut self) -> anyhow::Result<()> {
        // A skipped turn is not written until the next roll, so there is nothing to remove.
        if self.next.passed_to.take().is_some() {
            return Ok(());
        }
        let (sheet, removed) = self.sheet.undone()?;
        self.accept(sheet)?;
        if self.dialogue.is_interactive {
            self.show_board()?;
        }
        Ok(self.dialogue.say(say!(self.language(), "taken-back", removed))?)
    }

    fn end(&mut self) -> anyhow::Result<()> {
        self.due()?;
        ensure!(!self.sheet.game.rolls.is_empty(), Refusal::new(say!(self.language(), "no-roll-yet")));
        self.accept(self.sheet.with_result()?)?;
        self.dialogue.say(self.sheet.last_line())?;
        Ok(self.dialogue.say(feedback::closed(self.language()))?)
    }

    fn new_game(&mut self) -> anyhow::Result<()> {
        ensure!(self.sheet.is_closed(), Refusal::new(say!(self.language(), "not-over")));
        match next_game(&self.sheet, &NewGame::default(), &mut self.file, &mut self.dialogue)? {
            Some(sheet) => {
                self.sheet = sheet;
                self.next = NextRoll::default();
                self.introduce()?;
            }
            None => self.has_quit = true,
        }
        Ok(())
    }

    /// Takes a line of the notation, or the name of the player who begins.
    fn note(&mut self, line: &str) -> anyhow::Result<()> {
        let due = self.due()?;
        self.next.refused = None;
        if self.sheet.state().due().len() > 1
            && let Some(seat) = self.player_named(line)
        {
            self.next.starter = Some(seat);
            self.next.passed_to = None;
            return Ok(());
        }
        let typed = TypedLine::read(&self.sheet, due, line).map_err(|refusal| match refusal.code {
            Some(Code::Syntax) => refusal.note(say!(self.language(), "help-lists")),
            _ => refusal,
        })?;
        self.take_steps(&Rc::new(typed), 0, Leniency::Strict)
    }

    /// The player who is due and whom a whole line names.
    fn player_named(&self, line: &str) -> Option<Seat> {
        let typed =
            TypedLine::read(&self.sheet, self.due().ok()?, &format!("{}: 1", line.trim_end_matches(':'))).ok()?;
        match typed.steps[..] {
            [TypedEntry::Roll(roll)] if !notation::begins_with_a_roll(line) => {
                Some(roll.seat).filter(|&seat| self.sheet.state().due().contains(seat))
            }
            _ => None,
        }
    }

    /// Notes a line from its step `first` on, and prints the outcome. `leniency` is for that step alone.
    fn take_steps(&mut self, typed: &Rc<TypedLine>, first: usize, leniency: Leniency) -> anyhow::Result<()> {
        let before = GameProgress::at_end_of(&self.sheet.game);
        let leniency = |index| if index == first { leniency } else { Leniency::Strict };
        let outcome = (first..typed.steps.len()).try_for_each(|index| self.take_step(typed, index, leniency(index)));
        self.report_since(&before)?;
        outcome
    }

    fn take_step(&mut self, typed: &Rc<TypedLine>, index: usize, leniency: Leniency) -> anyhow::Result<()> {
        let sheet = match typed.steps[index] {
            TypedEntry::Comment(ref comment) => self.sheet.with_comment(comment)?,
            TypedEntry::Line(ref line) => self.sheet.with_line(line)?,
            TypedEntry::Left(seat) => self.without(seat)?,
            TypedEntry::Roll(roll) => {
                self.due()?;
                let language = self.language();
                let with_place = |refusal: Refusal| match typed.steps.len() {
                    1 => refusal,
                    _ => refusal.note(say!(language, "line-not-noted", roll = Quoted(typed.written(roll.claim.span)))),
                };
                let leniency =
                    if self.next.passed_to == Some(roll.seat) { leniency.max(Leniency::AnyTurn) } else { leniency };
                let (play, has_stood) = match typed.judge(&self.sheet, roll, leniency) {
                    Ok(RollOutcome::Play(play, has_stood)) => (play, has_stood),
                    Ok(RollOutcome::Choice(choice)) => {
                        let unchosen = || with_place(Refusal::new(say!(language, "no-pawn-chosen", die = choice.die)));
                        (self.choose(&choice)?.ok_or_else(unchosen)?, choice.is_out_of_turn)
                    }
                    Err(refusal) => return Err(self.with_remedies(with_place(refusal), typed, index, roll).into()),
                };
                self.sheet.with_roll(play, roll.opinion, has_stood)?
            }
        };
        self.accept(sheet)
    }

    /// Asks which pawn moved.
    fn choose(&mut self, choice: &PawnQuestion) -> anyhow::Result<Option<Play>> {
        let (question, help) =
            (choice.question(self.sheet.state(), self.language()), say!(self.language(), "pawn-help"));
        self.ask(&question, &help, |sheet, answer| choice.read_answer(sheet, answer))
    }

    /// Asks until `read` takes an answer. `None` if the user cancels the question or quits.
    fn ask<T>(
        &mut self,
        question: &str,
        help: &str,
        read: impl Fn(&Sheet, &str) -> Result<T, Refusal>,
    ) -> anyhow::Result<Option<T>> {
        while let Some(answer) = self.dialogue.ask(question)? {
            match PromptCommand::named(&answer) {
                Some(PromptCommand::Empty | PromptCommand::Undo) => return Ok(None),
                Some(PromptCommand::Quit) => break,
                Some(PromptCommand::Board) => self.show_board()?,
                Some(PromptCommand::Help) => self.dialogue.say(help)?,
                _ => match read(&self.sheet, &answer) {
                    Ok(value) => return Ok(Some(value)),
                    Err(refusal) => self.dialogue.refuse(&refusal),
                },
            }
        }
        self.has_quit = true;
        Ok(None)
    }

    /// Shows what a line has added to the game.
    fn report_since(&mut self, before: &GameProgress) -> anyhow::Result<()> {
        if self.dialogue.is_interactive && self.sheet.state().position() != before.state.position() {
            self.show_board()?;
        }
        Ok(before.lines_since(&self.sheet).iter().try_for_each(|line| self.dialogue.say(line))?)
    }

    fn show_board(&mut self) -> std::io::Result<()> {
        let board = self.sheet.board(self.dialogue.has_colour);
        self.dialogue.show(&format!("\n{board}\n"))
    }
}
