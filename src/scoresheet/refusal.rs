//! Why a typed line is refused. The prompt goes on after it.

use std::fmt;

use crate::diagnostic::{Code, Diagnostic};

/// Why a scoresheet does not take a line. It displays as one sentence.
#[derive(Clone, Debug)]
pub struct Refusal {
    /// Set if the line breaks a rule.
    pub(crate) code: Option<Code>,
    pub(crate) message: String,
    pub(crate) notes: Vec<String>,
}

impl Refusal {
    /// The rule that the line breaks, if it breaks one.
    pub fn code(&self) -> Option<Code> {
        self.code
    }

    /// Further lines, such as the legal moves.
    pub fn notes(&self) -> &[String] {
        &self.notes
    }

    pub(crate) fn new(message: String) -> Refusal {
        Refusal { code: None, message, notes: Vec::new() }
    }

    pub(crate) fn note(mut self, note: String) -> Refusal {
        self.notes.push(note);
        self
    }
}

impl From<&Diagnostic> for Refusal {
    fn from(diagnostic: &Diagnostic) -> Refusal {
        let notes: Vec<String> = diagnostic.notes_with(&[]).map(str::to_owned).collect();
        Refusal { code: Some(diagnostic.code), message: diagnostic.message.clone(), notes }
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)
    }
}

impl std::error::Error for Refusal {}
