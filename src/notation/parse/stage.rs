//! Where one game ends and the next begins. The parser and the splitter both go by this.

use super::first_turn::is_first_turn;
use super::line::LineClass;
#[cfg(feature = "logs")]
use super::{line, token};

/// How far a game's text has come, and so what its latest line was.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stage {
    /// Nothing yet, or only a title.
    Fresh,
    Tags,
    Opening,
    Turns,
    Closed,
}

impl Stage {
    /// The stage after a line that is not blank, or nothing if that line belongs to the next game.
    #[inline(always)]
    pub fn after(self, class: LineClass, first_item: &[u8]) -> Option<Stage> {
        use Stage::{Closed, Fresh, Opening, Tags, Turns};
        if (self, class) == (Turns, LineClass::Other) {
            return Some(Turns);
        }
        match (self, class) {
            (_, LineClass::Result) | (Turns | Closed, LineClass::ResultTag) => Some(Closed),
            (Closed, _) | (Opening | Turns, LineClass::Tag | LineClass::ResultTag) | (Turns, LineClass::Opening) => {
                None
            }
            (_, LineClass::Tag | LineClass::ResultTag) => Some(Tags),
            (_, LineClass::Opening) | (Tags | Opening, LineClass::BareOpening) => Some(Opening),
            (Fresh, _) => Some(if is_first_turn(first_item) { Turns } else { Fresh }),
            (_, LineClass::BareResult) => Some(Closed),
            _ => Some(Turns),
        }
    }

    /// The stage after a line of this class whatever came before it, if that is certain.
    #[cfg(feature = "logs")]
    pub fn fixed_by(class: LineClass) -> Option<Stage> {
        match class {
            LineClass::Tag => Some(Stage::Tags),
            LineClass::Opening => Some(Stage::Opening),
            LineClass::Result => Some(Stage::Closed),
            _ => None,
        }
    }
}

/// Whether text where a game could begin is nothing but a title and comments.
#[cfg(feature = "logs")]
pub(crate) fn holds_no_game(text: &str) -> bool {
    text.split(['\n', '\r']).map(|line| token::past_gap(line.as_bytes())).all(|first_item| {
        let class = line::classify(first_item);
        class == LineClass::Blank || Stage::Fresh.after(class, first_item) == Some(Stage::Fresh)
    })
}
