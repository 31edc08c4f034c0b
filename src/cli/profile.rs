//! Loading the file of `--profile`, and saying when one is needed.

use std::io;
use std::path::Path;

use anyhow::{Context, anyhow};

use crate::diagnostic::{Code, Diagnostic};
use crate::engine::RulesText;
use crate::io::source::{Input, TextSource};
use crate::language::{Language, say};
use crate::limits::Limit;
use crate::logs::Profile;
use crate::referee::JudgedGame;

/// Reads a profile in whatever encoding it was saved: some shells redirect into UTF-16.
pub(super) fn load(path: &Path, later_rules: &RulesText) -> anyhow::Result<Profile> {
    let mut text = String::new();
    let mut read = || -> io::Result<()> {
        let mut source = TextSource::open(&Input::File(path.to_owned()), None)?;
        while source.read_into(&mut text)? {
            if text.len() > Limit::LineBytes.max() {
                return Err(io::Error::other("it is longer than the limit of 1 MiB"));
            }
        }
        Ok(())
    };
    read().with_context(|| format!("cannot read the profile {}", path.display()))?;
    Profile::parse(&text, later_rules).map_err(|error| anyhow!("{}:{error}", path.display()))
}

/// Suggests `detect` if an invalid game is in a log that may need a profile. A profile would not help with damaged
/// text, with a limit, or with a game that names its own rules.
pub(super) fn hint(game: JudgedGame<'_>, language: Language) -> Option<String> {
    let is_misread = |found: &Diagnostic| game.verdict.is_log && !matches!(found.code, Code::Limit | Code::Syntax);
    let first_error = game.verdict.diagnostics.iter().find(|found| found.is_error());
    first_error.filter(|found| is_misread(found) && !game.verdict.names_its_rules)?;
    let file = if game.file == Input::Stdin.name() { "-".to_owned() } else { shell_word(game.file, cfg!(windows)) };
    Some(say!(language, "profile-hint", file))
}

/// A file's name as it can be pasted into a shell. On Windows, only double quotes suit both `cmd` and PowerShell.
fn shell_word(name: &str, is_windows: bool) -> String {
    let plain_signs = if is_windows { r"./_-\:" } else { "./_-" };
    if name.chars().all(|character| character.is_alphanumeric() || plain_signs.contains(character)) {
        name.to_owned()
    } else if is_windows {
        format!("\"{name}\"")
    } else {
        format!("'{}'", name.replace('\'', "'\\''"))
    }
}

#[cfg(test)]
mod tests {
    use super::shell_word;

    #[test]
    fn a_path_is_quoted_for_the_shell_of_its_system() {
        assert_eq!(shell_word(r"C:\logs\games.csv", true), r"C:\logs\games.csv");
        assert_eq!(shell_word(r"C:\Ann's logs\a.csv", true), r#""C:\Ann's logs\a.csv""#);
        assert_eq!(shell_word(r"Ann's logs/a\b.csv", false), r"'Ann'\''s logs/a\b.csv'");
    }
}
