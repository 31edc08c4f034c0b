//! Questions and answers: on a terminal, with line editing and history, or through pipes.

use std::fmt;
use std::io::{self, BufRead, ErrorKind, IsTerminal, Read, Write};

use anyhow::Context;
use rustyline::error::ReadlineError;
use rustyline::{Behavior, Config, DefaultEditor};

use super::console::Console;
use super::wrapping;
use crate::io::interrupt;
use crate::language::{Language, say};
use crate::limits::Limit;
use crate::scoresheet::refusal::Refusal;
use crate::text;

pub(super) struct Dialogue {
    pub language: Language,
    pub has_colour: bool,
    /// Whether a person types the answers.
    pub is_interactive: bool,
    out: Box<dyn Write>,
    editor: Option<DefaultEditor>,
}

impl Dialogue {
    pub fn on_stdout(console: &Console) -> Dialogue {
        let editing = io::stdout().is_terminal().then_some(Behavior::Stdio);
        Dialogue::new(console.language, Box::new(io::stdout()), console.stdout_has_colour(), editing)
    }

    /// For a command that needs standard output for something else.
    pub fn on_stderr(console: &Console) -> Dialogue {
        let behavior = if io::stdout().is_terminal() { Behavior::Stdio } else { Behavior::PreferTerm };
        let editing = io::stderr().is_terminal().then_some(behavior);
        Dialogue::new(console.language, Box::new(io::stderr()), console.stderr_has_colour(), editing)
    }

    fn new(language: Language, out: Box<dyn Write>, has_colour: bool, editing: Option<Behavior>) -> Dialogue {
        let is_interactive = io::stdin().is_terminal();
        let config =
            |behavior| Config::builder().behavior(behavior).auto_add_history(true).bracketed_paste(false).build();
        let editor = match editing {
            Some(behavior) if is_interactive => {
                restore_terminal_on_signal();
                DefaultEditor::with_config(config(behavior)).ok()
            }
            _ => None,
        };
        Dialogue { language, has_colour, is_interactive, out, editor }
    }

    /// Prints one line, with any control characters in it shown as signs.
    pub fn say(&mut self, line: impl fmt::Display) -> io::Result<()> {
        self.show(&format!("{}\n", text::printable(&line.to_string())))
    }

    /// Prints text that is already safe for a terminal.
    pub fn show(&mut self, rendered: &str) -> io::Result<()> {
        let wrapped = self.editor.is_some().then(|| wrapping::wrapped(rendered));
        self.out.write_all(wrapped.as_deref().unwrap_or(rendered).as_bytes())?;
        self.out.flush()
    }

    /// Says on standard error why an answer is refused.
    pub fn refuse(&mut self, refusal: &Refusal) {
        let code = refusal.code.map(|code| format!("[{code}]")).unwrap_or_default();
        let first = format!("{}{code}: {refusal}", say!(self.language, "refused"));
        for line in [first].into_iter().chain(refusal.notes.iter().map(|note| format!("  {note}"))) {
            // A failure to write to standard error cannot be reported.
            writeln!(io::stderr(), "{}", wrapping::for_stderr(&text::printable(&line))).ok();
        }
    }

    /// The next line without the blanks around it, or `None` at the end of the input.
    pub fn ask(&mut self, prompt: &str) -> anyhow::Result<Option<String>> {
        let prompt = format!("{}> ", text::printable(prompt));
        loop {
            let answer = match &mut self.editor {
                Some(editor) => edited_line(editor, &prompt),
                None => {
                    self.show(&prompt)?;
                    self.plain_line()
                }
            };
            match answer {
                Err(error) if error.kind() == ErrorKind::InvalidData => {
                    self.refuse(&Refusal::new(say!(self.language, "not-utf-8")));
                }
                answer => return answer.with_context(|| say!(self.language, "cannot-read-input")),
            }
        }
    }

    fn plain_line(&mut self) -> io::Result<Option<String>> {
        let mut bytes = Vec::new();
        io::stdin().lock().take(Limit::LineBytes.max() as u64 + 1).read_until(b'\n', &mut bytes)?;
        if bytes.len() > Limit::LineBytes.max() {
            return Err(io::Error::other(Limit::LineBytes.complaint(self.language)));
        }
        if !self.is_interactive {
            // So that the output reads as it would at a terminal.
            self.say(trimmed(&String::from_utf8_lossy(&bytes)))?;
        } else if !bytes.ends_with(b"\n") {
            self.say("")?;
        }
        let line = str::from_utf8(&bytes).map_err(|_| ErrorKind::InvalidData)?;
        Ok((!line.is_empty()).then(|| trimmed(line)))
    }
}

/// The editor keeps the terminal in raw mode while it waits for a line.
fn restore_terminal_on_signal() {
    #[cfg(unix)]
    if let Ok(mode) = rustix::termios::tcgetattr(io::stdin()) {
        interrupt::on_signal(move || {
            rustix::termios::tcsetattr(io::stdin(), rustix::termios::OptionalActions::Now, &mode).ok();
        });
    }
}

fn edited_line(editor: &mut DefaultEditor, prompt: &str) -> io::Result<Option<String>> {
    match editor.readline(prompt) {
        Ok(line) => Ok(Some(trimmed(&line))),
        // The editor reads Ctrl-C as a key, but it has to end the run as the signal would.
        Err(ReadlineError::Interrupted) => interrupt::exit_by_signal(interrupt::SIGINT),
        Err(ReadlineError::Eof) => Ok(None),
        Err(ReadlineError::Io(error)) => Err(error),
        Err(error) => Err(io::Error::other(error)),
    }
}

fn trimmed(line: &str) -> String {
    line.trim_matches(text::is_blank).replace(['\r', '\n'], " ")
}
