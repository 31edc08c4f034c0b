//! The words that can be typed besides the notation.

use crate::text;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum PromptCommand {
    Empty,
    Stand,
    Skip,
    Left,
    Gap,
    Undo,
    Board,
    End,
    New,
    Quit,
    Help,
}

impl PromptCommand {
    pub fn named(line: &str) -> Option<PromptCommand> {
        Some(match text::unaccented(line).as_str() {
            "" | "#" => PromptCommand::Empty,
            "stand" | "let it stand" | "stood" | "!stood" | "uznaj" | "uznany" | "!uznany" => PromptCommand::Stand,
            "skip" | "pomin" => PromptCommand::Skip,
            "left" | "odpada" => PromptCommand::Left,
            "gap" | "!gap" | "luka" | "!luka" => PromptCommand::Gap,
            "undo" | "u" | "cofnij" => PromptCommand::Undo,
            "board" | "plansza" => PromptCommand::Board,
            "end" | "koniec" => PromptCommand::End,
            "new" | "nowa" => PromptCommand::New,
            "quit" | "q" | "exit" | "wyjdz" => PromptCommand::Quit,
            "help" | "?" | "pomoc" => PromptCommand::Help,
            _ => return None,
        })
    }
}

/// The player of `left Ania` or `Ania odpada`.
pub(super) fn leaver_in(line: &str) -> Option<&str> {
    let word_last = line.rsplit_once(' ').map(|(player, word)| (word, player));
    let is_left = |word| PromptCommand::named(word) == Some(PromptCommand::Left);
    let mut readings = line.split_once(' ').into_iter().chain(word_last);
    let (_, player) = readings.find(|&(word, player)| is_left(word) && player.starts_with(char::is_alphabetic))?;
    (!line.contains([':', '#', '{', '('])).then_some(player)
}
