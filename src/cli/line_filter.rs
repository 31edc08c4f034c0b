//! A writer that passes its text through a function, in whole lines.

use std::io::{self, Write};

pub(super) struct LineFilter {
    out: Box<dyn Write>,
    filter: fn(&str) -> String,
    /// The beginning of a line whose end has not been written yet.
    pending: Vec<u8>,
}

impl LineFilter {
    pub fn new(out: Box<dyn Write>, filter: fn(&str) -> String) -> LineFilter {
        LineFilter { out, filter, pending: Vec::new() }
    }

    fn write_pending(&mut self) -> io::Result<()> {
        let filtered = (self.filter)(&String::from_utf8_lossy(&self.pending));
        self.pending.clear();
        self.out.write_all(filtered.as_bytes())
    }
}

impl Write for LineFilter {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let (lines, rest) = bytes.split_at(memchr::memrchr(b'\n', bytes).map_or(0, |end| end + 1));
        if !lines.is_empty() {
            self.pending.extend_from_slice(lines);
            self.write_pending()?;
        }
        self.pending.extend_from_slice(rest);
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.write_pending()?;
        self.out.flush()
    }
}
