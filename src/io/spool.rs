//! A buffer for output that must follow something computed later.

use std::io::{self, BufWriter, Seek, Write};

use tempfile::SpooledTempFile;

/// How much is kept in memory. More goes to a temporary file, which has no name and so is never left behind.
const MAX_IN_MEMORY: usize = 1 << 20;

pub(crate) struct Spool(BufWriter<SpooledTempFile>);

impl Default for Spool {
    fn default() -> Spool {
        Spool(BufWriter::new(SpooledTempFile::new(MAX_IN_MEMORY)))
    }
}

impl Spool {
    /// Moves all that was written to `out`.
    pub fn drain_into(&mut self, out: &mut dyn Write) -> io::Result<()> {
        let mut file = std::mem::take(self).0;
        file.rewind().map_err(with_context)?;
        io::copy(file.get_mut(), out).map(drop)
    }
}

impl Write for Spool {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.write(bytes).map_err(with_context)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.flush().map_err(with_context)
    }
}

fn with_context(error: io::Error) -> io::Error {
    io::Error::new(
        error.kind(),
        format!("cannot write a temporary file in {}: {error}", std::env::temp_dir().display()),
    )
}
