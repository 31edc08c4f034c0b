//! Noting a game down in memory.

use crate::diagnostic::Code;
use crate::language::{Language, say};
use crate::scoresheet::refusal::Refusal;
use crate::scoresheet::sheet::Sheet;
use crate::scoresheet::typed::{self, Leniency, RollOutcome, TypedEntry, TypedLine};
use crate::text::first_line_end;

/// A record that grows a line at a time, as in `chinczyk record`, and is valid after each.
///
/// ```
/// use chinczyk::Code;
/// use chinczyk::render::{Language, Scoresheet};
///
/// let mut sheet = Scoresheet::new("[Red \"Ania\"]\n[Blue \"Bartek\"]\n", Language::English)?;
/// sheet.enter("Ania: 6")?;
/// assert_eq!(sheet.enter("3:1-5").unwrap_err().code(), Some(Code::WrongDistance));
/// sheet.enter("3")?;
/// assert!(sheet.to_record().ends_with(" 6:yard-1 3:1-4\n"));
/// assert_eq!(sheet.undo()?, "3:1-4");
/// assert!(sheet.board(false).contains("Bartek"));
/// # Ok::<(), chinczyk::render::Refusal>(())
/// ```
#[derive(Debug)]
pub struct Scoresheet(Sheet);

impl Scoresheet {
    /// Goes on with the text of one valid game, which may have only its tags so far.
    pub fn new(text: &str, language: Language) -> Result<Scoresheet, Refusal> {
        Sheet::read(text.to_owned(), first_line_end(text).unwrap_or("\n"), language).map(Scoresheet)
    }

    /// Adds a line of the notation. Rolls that name no player are those of the one who is due. What the line has
    /// before a refused roll is kept, and a roll with several moves is refused with the choice between them.
    pub fn enter(&mut self, line: &str) -> Result<(), Refusal> {
        let language = self.0.language;
        if let Some(comment) = typed::comment_in(line) {
            self.0 = self.0.with_comment(&comment)?;
            return Ok(());
        }
        let due = if self.0.is_closed() { None } else { self.0.state().due().iter().next() };
        let line = TypedLine::read(&self.0, due.ok_or_else(|| Refusal::new(say!(language, "game-over")))?, line)?;
        for step in &line.steps {
            let sheet = &self.0;
            self.0 = match *step {
                TypedEntry::Comment(ref comment) => sheet.with_comment(comment)?,
                TypedEntry::Line(ref line) => sheet.with_line(line)?,
                TypedEntry::Left(seat) => sheet.without(seat)?,
                TypedEntry::Roll(roll) => match line.judge(sheet, roll, Leniency::Strict)? {
                    RollOutcome::Play(play, has_stood) => sheet.with_roll(play, roll.opinion, has_stood)?,
                    RollOutcome::Choice(choice) => {
                        let question = choice.question(sheet.state(), language).trim_end().to_owned();
                        return Err(Refusal { code: Some(Code::AmbiguousMove), ..Refusal::new(question) });
                    }
                },
            };
            self.0.close_if_complete()?;
        }
        Ok(())
    }

    /// Takes back the last entry, and gives its text.
    pub fn undo(&mut self) -> Result<String, Refusal> {
        let (sheet, removed) = self.0.undone()?;
        self.0 = sheet;
        Ok(removed)
    }

    /// The board as text, with the last move marked. Colours are ANSI escapes.
    pub fn board(&self, has_colour: bool) -> String {
        self.0.board(has_colour)
    }

    /// The record so far.
    pub fn to_record(&self) -> String {
        self.0.saved_text()
    }
}
