//! Questions and answers: on a terminal, with line editing and history, or through pipes.

use std::fmt;
use std::io::{self, BufRead, ErrorKind, IsTerminal, Read, Write};

use anyhow::{Context, ensure};
use rustyline::error::ReadlineError;
use rustyline::{Behavior, Config, DefaultEditor};

use super::console::Console;
use super::scoresheet::refusal::Refusal;
use crate::io::interrupt;
use crate::language::{Language, say};
use crate::limits::Limit;
use crate::text;

pub(super) struct Dialogue {
    pub language: Language,
    pub has_colour: bool,
    /// Whether a person types the answers.
    pub is_interactive: bool,
    out: Box<dyn Write>,
    editor: Option<DefaultEditor>,
}

enum Answer {
    Line(String),
    NotUtf8,
    End,
}

impl Dialogue {
    pub fn on_stdout(console: &Console) -> Dialogue {
        let editing = io::stdout().is_terminal().then_some(Behavior::Stdio);
        Dialogue::new(console.language, Box::new(io::stdout()), console.stdout_has_colour(), editing)
    }

    /// For a command whose standard output is its product.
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

    /// Prints one line. Whatever a user's text brings into it stays text.
    pub fn say(&mut self, line: impl fmt::Display) -> io::Result<()> {
        self.show(&format!("{}\n", text::printable(&line.to_string())))
    }

    /// Prints text that is already safe for a terminal.
    pub fn show(&mut self, rendered: &str) -> io::Result<()> {
        self.out.write_all(rendered.as_bytes())?;
        self.out.flush()
    }

    /// Says on standard error why something is not taken.
    pub fn refuse(&mut self, refusal: &Refusal) {
        let code = refusal.code.map(|code| format!("[{code}]")).unwrap_or_default();
        let first = format!("{}{code}: {refusal}", say!(self.language, "refused"));
        for line in [first].into_iter().chain(refusal.notes.iter().map(|note| format!("  {note}"))) {
            // A failure to write to standard error cannot be reported.
            writeln!(io::stderr(), "{}", text::printable(&line)).ok();
        }
    }

    /// The next line without the blanks around it, or nothing at the end of the input.
    pub fn ask(&mut self, prompt: &str) -> anyhow::Result<Option<String>> {
        let prompt = format!("{}> ", text::printable(prompt));
        loop {
            let answer = match &mut self.editor {
                Some(editor) => edited_line(editor, &prompt),
                None => self.plain_line(&prompt),
            };
            match answer? {
                Answer::Line(line) => return Ok(Some(trimmed(&line))),
                Answer::NotUtf8 => self.refuse(&Refusal::new(say!(self.language, "not-utf-8"))),
                Answer::End => return Ok(None),
            }
        }
    }

    fn plain_line(&mut self, prompt: &str) -> anyhow::Result<Answer> {
        self.show(prompt)?;
        let (mut bytes, max_len, language) = (Vec::new(), Limit::LineBytes.most(), self.language);
        let cannot_read = || say!(language, "cannot-read-input");
        io::stdin().lock().take(max_len as u64 + 1).read_until(b'\n', &mut bytes).with_context(cannot_read)?;
        ensure!(bytes.len() <= max_len, "{}: {}", cannot_read(), Limit::LineBytes.complaint(language));
        if !self.is_interactive {
            // So that the output reads as it would at a terminal.
            self.say(trimmed(&String::from_utf8_lossy(&bytes)))?;
        } else if !bytes.ends_with(b"\n") {
            self.say("")?;
        }
        Ok(if bytes.is_empty() { Answer::End } else { String::from_utf8(bytes).map_or(Answer::NotUtf8, Answer::Line) })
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

fn edited_line(editor: &mut DefaultEditor, prompt: &str) -> anyhow::Result<Answer> {
    match editor.readline(prompt) {
        Ok(line) => Ok(Answer::Line(line)),
        // The editor takes Ctrl-C as a key. It has to end the run as it does anywhere else.
        Err(ReadlineError::Interrupted) => interrupt::die_by(interrupt::SIGINT),
        Err(ReadlineError::Eof) => Ok(Answer::End),
        Err(ReadlineError::Io(error)) if error.kind() == ErrorKind::InvalidData => Ok(Answer::NotUtf8),
        Err(error) => Err(error.into()),
    }
}

fn trimmed(line: &str) -> String {
    line.trim_matches(text::is_blank).replace(['\r', '\n'], " ")
}
