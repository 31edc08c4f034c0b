//! Diagnostics, boards and explanations for people, in English or Polish. Nothing here touches a file, a thread or a
//! terminal, so it builds for `wasm32-unknown-unknown`.
//!
//! ```
//! use chinczyk::Profile;
//! use chinczyk::render::{self, Language, View};
//!
//! let verdict = render::check_in("Red: 6:yard-1 3:1-5", &Profile::default(), Language::Polish).next().unwrap();
//! let shown = render::diagnostic(&verdict.diagnostics()[0], "gra.ludo", false);
//! assert!(shown.starts_with("błąd[wrong-distance]") && shown.contains("gra.ludo:1:15"));
//!
//! let view = View::new(&verdict, "gra.ludo", Language::Polish).unwrap();
//! assert!(view.to_svg(view.turns()).unwrap().contains("<svg") && view.to_svg(2).is_none());
//! assert!(view.to_html().contains("Czerwony") && view.to_text(false).contains("Czerwony"));
//! ```

use std::fmt;

pub use super::logs::check_in;
pub use super::scoresheet::Scoresheet;
use crate::diagnostic::{Code, Diagnostic, FileDiagnostic};
pub use crate::language::Language;
use crate::referee::Verdict;
use crate::reference::Explanation;
pub use crate::reference::Schema;
pub use crate::scoresheet::refusal::Refusal;
use crate::view::{self, Screen, Timeline};

/// A diagnostic with its line and its notes, as `chinczyk check` prints it. Colours are ANSI escapes.
pub fn diagnostic(diagnostic: &Diagnostic, file: &str, has_colour: bool) -> String {
    view::render_diagnostic(FileDiagnostic { file, game: 0, diagnostic }, has_colour)
}

/// The rule behind a code with a bad example and a good one, as `chinczyk explain` prints it.
pub fn explain(code: Code, language: Language) -> String {
    Explanation::of(code, language).with_heading()
}

/// A judged game on the board, as `chinczyk replay` shows it.
pub struct View<'a>(Timeline<'a>);

impl<'a> View<'a> {
    /// `file` is the name to show. Text that is no game has no view.
    pub fn new(verdict: &'a Verdict, file: &'a str, language: Language) -> Option<View<'a>> {
        Some(View(Timeline::new(file, verdict.number, verdict.replay.as_deref()?, &verdict.diagnostics, language)))
    }

    /// The number of the last turn.
    pub fn turns(&self) -> u32 {
        self.0.turns()
    }

    /// The board at each diagnostic and at the end, in 80 columns. Colours are ANSI escapes.
    pub fn to_text(&self, has_colour: bool) -> String {
        let mut bytes = Vec::new();
        Screen::new(&self.0, has_colour, false).write_game(&mut bytes).expect("writing to memory does not fail");
        String::from_utf8(bytes).expect("a screen is UTF-8")
    }

    /// The position after a turn, or the start for 0. There is none beyond the last turn.
    pub fn to_svg(&self, turn: u32) -> Option<String> {
        view::picture_svg(&self.0, self.0.end_of_turn(turn)?, false).ok()
    }

    /// The whole game as one page that needs no network.
    pub fn to_html(&self) -> String {
        view::page_html(&self.0)
    }
}

impl fmt::Debug for View<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("View").finish_non_exhaustive()
    }
}
