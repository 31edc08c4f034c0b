//! A diagnostic in words, placed in its file.

use std::fmt;

use super::{Code, Fix, Label, Severity};
use crate::engine::{Field, Seat};
use crate::engine::{Play, Position};
use crate::language::Language;

/// One thing that is wrong with a game. It displays as `9:18: error[must-move]: …`.
///
/// The wording may improve from one release to the next; the [`Code`] stays.
#[derive(Clone, Debug)]
pub struct Diagnostic {
    pub(crate) code: Code,
    pub(crate) severity: Severity,
    pub(crate) message: String,
    pub(crate) at: Label,
    /// Another place that is related to it.
    pub(crate) related: Option<Label>,
    /// Advice that concerns the whole game, and so perhaps the whole file. It is said before the notes.
    pub(crate) advice: Option<String>,
    /// Whether the advice is the one cause of many errors, of which only this is given.
    pub(crate) stands_for_all: bool,
    pub(crate) notes: Vec<String>,
    pub(crate) help: Option<String>,
    /// Each player's pawns before the roll.
    pub(crate) position: Option<Vec<LabelledPawns>>,
    /// The game at a roll that is an error, for the board to point at.
    pub(crate) scene: Option<Box<super::RollScene>>,
    /// The pawns that a checkpoint or a log has on other fields than the game does.
    pub(crate) misplaced: Vec<super::Misplaced>,
    /// The legal moves for the roll, in long style.
    pub(crate) legal: Option<Vec<String>>,
    pub(crate) fix: Option<Fix>,
    /// The tags in that edit whose colours are guesses, each with its player.
    pub(crate) guessed_seats: Vec<(String, crate::record::PlayerClaim)>,
    /// A second edit that would correct it, which only a note mentions.
    pub(crate) other_fix: Option<Fix>,
    /// The rolls at which the slip may lie, likeliest first.
    pub(crate) causes: Vec<Cause>,
    /// The first few of those, in words: a heading, and a line for each.
    pub(crate) causes_in_words: Vec<String>,
    /// A record of a few lines that has the same error.
    pub(crate) reproduction: Option<String>,
    /// In a program's log, what tells this error from others of its code, and what it may share with those like it.
    pub(crate) situation: Option<String>,
    pub(crate) details: Vec<String>,
    pub(crate) is_log: bool,
    pub(crate) language: Language,
    /// How many of the written rolls come before it.
    pub(crate) entries_before: usize,
}

#[derive(Clone, Debug)]
pub(crate) struct LabelledPawns {
    pub seat: Seat,
    pub label: String,
    pub fields: Vec<Field>,
}

/// A place at which one repair lets the game replay. Its label's remark tells the likeliest repair.
#[derive(Clone, Debug)]
pub(crate) struct Cause {
    pub at: Label,
    /// Likeliest first. There is at least one.
    pub edits: Vec<CauseEdit>,
}

#[derive(Clone, Debug)]
pub(crate) struct CauseEdit {
    pub text: String,
    pub message: String,
    /// The pawns once the repair is played, and its play unless it drops a roll.
    pub after: Position,
    pub play: Option<Play>,
}

impl Diagnostic {
    /// The kind of problem.
    pub fn code(&self) -> Code {
        self.code
    }

    /// Whether it makes the game invalid.
    pub fn severity(&self) -> Severity {
        self.severity
    }

    /// What is wrong, in one line.
    pub fn message(&self) -> &str {
        &self.message
    }

    /// The line on which the text at fault begins, from 1.
    pub fn line(&self) -> u64 {
        self.at.start.line
    }

    /// The column in which it begins, in Unicode characters from 1.
    pub fn column(&self) -> u64 {
        self.at.start.column
    }

    /// The line on which it ends.
    pub fn end_line(&self) -> u64 {
        self.at.end.line
    }

    /// The column just past its end.
    pub fn end_column(&self) -> u64 {
        self.at.end.column
    }

    /// Further lines on the cause and the correction, such as the position, the rolls at which the slip may lie, and a
    /// suggested edit.
    pub fn notes(&self) -> impl Iterator<Item = &str> {
        self.notes_with(&self.causes_in_words)
    }

    /// The notes, with these lines for the causes.
    pub(crate) fn notes_with<'a>(&'a self, causes: &'a [String]) -> impl Iterator<Item = &'a str> {
        let edit = self.fix.iter().map(|fix| &fix.at.remark);
        self.advice.iter().chain(&self.notes).chain(&self.help).chain(causes).chain(edit).map(String::as_str)
    }

    /// Another line that is related to it, and what is said about that.
    pub fn related(&self) -> Option<(u64, &str)> {
        self.related.as_ref().map(|at| (at.start.line, at.remark.as_str()))
    }

    /// What the player could have done with the roll, in long style without the die: `12-16`, `yardx1`.
    /// There is nothing if the diagnostic is not about a roll of the player who is due.
    pub fn legal_moves(&self) -> impl Iterator<Item = &str> {
        self.legal.iter().flatten().map(String::as_str)
    }

    /// Where each player's pawns stand before the roll, by their numbers. There is nothing if the diagnostic is not
    /// about a roll.
    pub fn position(&self) -> impl Iterator<Item = (Seat, &[Field])> {
        self.position.iter().flatten().map(|pawns| (pawns.seat, &pawns.fields[..]))
    }

    /// For an error at a roll, a record of at most eight lines whose first error is the same: the rules, the position
    /// at the start of the turn, and its rolls.
    pub fn reproduction(&self) -> Option<&str> {
        self.reproduction.as_deref()
    }

    /// An edit that would correct it, if one is known.
    pub fn fix(&self) -> Option<&Fix> {
        self.fix.as_ref()
    }

    /// The advice, if it explains all the errors of its game.
    pub(crate) fn sole_advice(&self) -> Option<&String> {
        if self.stands_for_all { self.advice.as_ref() } else { None }
    }

    pub(crate) fn is_error(&self) -> bool {
        self.severity == Severity::Error
    }
}

impl fmt::Display for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}: {}[{}]: {}", self.line(), self.column(), self.severity, self.code, self.message)
    }
}

/// A diagnostic with the file and the game that it is about.
#[derive(Clone, Copy)]
pub(crate) struct FileDiagnostic<'a> {
    pub file: &'a str,
    /// Within the file, from 1.
    pub game: u64,
    pub diagnostic: &'a Diagnostic,
}
