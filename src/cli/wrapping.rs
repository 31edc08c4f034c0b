//! Breaks long lines between words, where a terminal would break them anywhere.

use std::io::{self, IsTerminal};

use textwrap::{Options, WordSeparator, WordSplitter};

/// Wraps text to the terminal's width, with a hanging indent. Quoted source lines are not wrapped, so that the carets
/// under them stay aligned.
pub(super) fn wrapped(text: &str) -> String {
    const MIN_COLUMNS: usize = 40;
    let columns = crossterm::terminal::size().map_or(0, |(columns, _)| usize::from(columns));
    if columns < MIN_COLUMNS {
        text.to_owned()
    } else {
        text.split('\n').map(|line| wrap(line, columns)).collect::<Vec<_>>().join("\n")
    }
}

/// The text, wrapped if standard error is a terminal.
pub(super) fn for_stderr(text: &str) -> String {
    if !text.is_empty() && io::stderr().is_terminal() { wrapped(text) } else { text.to_owned() }
}

fn wrap(line: &str, columns: usize) -> String {
    let plain = anstream::adapter::strip_str(line).to_string();
    let words = plain.trim_start_matches([' ', '=', '|', '^', '>']);
    let after_number = words.trim_start_matches(|first: char| first.is_ascii_digit());
    if after_number.len() < words.len() && after_number.starts_with(" | ") {
        return line.to_owned();
    }
    let indent = " ".repeat((plain.len() - words.len() + 2).min(columns / 4));
    let options = Options::new(columns).word_separator(WordSeparator::AsciiSpace).subsequent_indent(&indent);
    textwrap::fill(line, options.word_splitter(WordSplitter::NoHyphenation).break_words(false))
}

#[cfg(test)]
mod tests {
    use super::wrap;

    #[test]
    fn notes_break_between_words_and_source_lines_stay_whole() {
        assert_eq!(wrap("  = note: write `6:yard-1` here", 24), "  = note: write\n      `6:yard-1` here");
        assert_eq!(wrap("12 | Red: 6:yard-1 6:1-7 3:7-10", 24), "12 | Red: 6:yard-1 6:1-7 3:7-10");
    }
}
