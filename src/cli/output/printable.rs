//! Keeps the control characters in users' text away from a terminal.

use std::io::{self, Write};

use crate::text;

/// Shows every control character but tabs and line ends as a sign.
pub(super) struct PrintableWriter<W> {
    out: W,
    /// The first bytes of a character that a write has cut in two.
    pending: Vec<u8>,
}

impl<W: Write> PrintableWriter<W> {
    pub fn new(out: W) -> PrintableWriter<W> {
        PrintableWriter { out, pending: Vec::new() }
    }
}

impl<W: Write> Write for PrintableWriter<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.pending.extend_from_slice(bytes);
        let len = match str::from_utf8(&self.pending) {
            Err(error) if error.error_len().is_none() => error.valid_up_to(),
            _ => self.pending.len(),
        };
        let text = String::from_utf8_lossy(&self.pending[..len]).replace("\r\n", "\n");
        for piece in text.split_inclusive(['\n', '\t']) {
            let content = piece.trim_end_matches(['\n', '\t']);
            write!(self.out, "{}{}", text::printable(content), &piece[content.len()..])?;
        }
        self.pending.drain(..len);
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.out.flush()
    }
}
