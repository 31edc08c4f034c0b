//! Where a command's output goes: to standard output, straight to a device, or to a file that is replaced atomically.

use std::io::{self, BufWriter, IsTerminal, Write};
use std::path::Path;

use anyhow::Context;

use super::console::Console;
use super::line_filter::LineFilter;
use super::wrapping;
use crate::io::atomic_file::AtomicFile;
use crate::io::destination::{self, Destination};
use crate::language::say;
use crate::text;

pub(super) struct Output {
    writer: BufWriter<Box<dyn Write>>,
    /// Its name in messages.
    name: String,
    is_terminal: bool,
    /// Set if `writer` writes to its temporary file.
    file: Option<AtomicFile>,
}

impl Output {
    fn new(stream: impl Write + IsTerminal + 'static, name: impl ToString) -> Output {
        let is_terminal = stream.is_terminal();
        Output {
            writer: BufWriter::with_capacity(64 << 10, Box::new(stream)),
            name: name.to_string(),
            is_terminal,
            file: None,
        }
    }

    pub fn stdout() -> Output {
        Output::new(io::stdout(), "the output")
    }

    pub fn stderr() -> Output {
        Output::new(io::stderr(), "the output")
    }

    /// The file, device or descriptor at `path`. No path or `-` means standard output.
    pub fn to(path: Option<&Path>) -> anyhow::Result<Output> {
        match path.filter(|path| path.as_os_str() != "-") {
            Some(path) => Output::open(path).with_context(|| cannot_write(path)),
            None => Ok(Output::stdout()),
        }
    }

    fn open(path: &Path) -> io::Result<Output> {
        Ok(match Destination::of(path)? {
            Destination::File(target) => {
                let new = AtomicFile::create(target)?;
                let output = Output::new(new.file.try_clone()?, path.display());
                Output { file: Some(new), ..output }
            }
            Destination::Descriptor(number) => Output::new(destination::open_descriptor(number)?, path.display()),
            Destination::Stream(stream) => Output::new(destination::open_stream(&stream)?, path.display()),
        })
    }

    /// For data that holds users' text as it is. On a terminal, its control characters are shown as signs.
    pub fn for_data(self) -> Output {
        self.filtered_on_a_terminal(|text| {
            text.replace("\r\n", "\n").split('\n').map(text::printable_with_tabs).collect::<Vec<_>>().join("\n")
        })
    }

    /// For sentences. On a terminal, long lines are broken between words.
    pub fn for_people(self) -> Output {
        self.filtered_on_a_terminal(wrapping::wrapped)
    }

    fn filtered_on_a_terminal(mut self, filter: fn(&str) -> String) -> Output {
        if self.is_terminal {
            self.writer = BufWriter::new(Box::new(LineFilter::new(self.writer.into_parts().0, filter)));
        }
        self
    }

    /// Takes the progress bar off the screen, if this output goes there too.
    pub fn clear_progress(&self, console: &mut Console) {
        if self.is_terminal {
            console.progress.clear();
        }
    }

    pub fn is_terminal(&self) -> bool {
        self.is_terminal
    }

    /// Writes `text`, and commits the output.
    pub fn print(mut self, text: impl AsRef<[u8]>) -> anyhow::Result<()> {
        self.write_all(text.as_ref())?;
        self.commit()
    }

    /// Flushes the output. One that may be a file needs [`commit_file`](Self::commit_file) instead.
    pub fn commit(mut self) -> anyhow::Result<()> {
        Ok(self.flush()?)
    }

    /// Ends an output that may be a file. An old file is kept if an input was not read, or if there is another
    /// `reason_to_keep` it. A file that is dropped without this call stays as it was.
    pub fn commit_file(mut self, reason_to_keep: Option<String>, console: &mut Console) -> anyhow::Result<()> {
        self.flush()?;
        let Some(file) = self.file else {
            return Ok(());
        };
        let is_incomplete = console.has_error() || console.has_unread_input;
        let reason = if is_incomplete { Some(say!(console.language, "input-unread")) } else { reason_to_keep };
        match reason {
            Some(reason) if file.replaces_a_file => {
                console.say(say!(console.language, "output-kept", reason, file = self.name));
            }
            _ => {
                for warning in file.commit().with_context(|| format!("cannot write {}", self.name))? {
                    console.warn(format_args!("{} {warning}", self.name));
                }
            }
        }
        Ok(())
    }

    fn with_name(&self, error: io::Error) -> io::Error {
        io::Error::new(error.kind(), format!("cannot write {}: {error}", self.name))
    }
}

impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.writer.write(bytes).map_err(|error| self.with_name(error))
    }

    fn flush(&mut self) -> io::Result<()> {
        self.writer.flush().map_err(|error| self.with_name(error))
    }
}

pub(super) fn cannot_write(path: &Path) -> String {
    format!("cannot write {}", path.display())
}
