//! Tells whether a path or a standard stream is a regular file, and which.

use std::io::{self, IsTerminal};
use std::path::Path;

use same_file::Handle;

/// A file on a disk. Two are equal if they are the same file, by any links.
#[derive(PartialEq, Eq)]
pub(crate) struct RegularFile(Handle);

impl RegularFile {
    pub fn at(path: &Path) -> Option<RegularFile> {
        // Opening a named pipe would wait for its writer.
        if path.is_file() { RegularFile::new(Handle::from_path(path)) } else { None }
    }

    pub fn stdin() -> Option<RegularFile> {
        RegularFile::new(Handle::stdin())
    }

    pub fn stdout() -> Option<RegularFile> {
        RegularFile::new(Handle::stdout())
    }

    fn new(handle: io::Result<Handle>) -> Option<RegularFile> {
        handle.ok().filter(|handle| is_regular(handle).unwrap_or(false)).map(RegularFile)
    }
}

/// Whether standard input is a pipe or a file. In CI it is often neither that nor a terminal, but the null device.
pub(crate) fn is_stdin_redirected() -> bool {
    !io::stdin().is_terminal() && matches!(Handle::stdin().and_then(|stdin| is_device(&stdin)), Ok(false))
}

#[cfg(unix)]
fn is_regular(handle: &Handle) -> io::Result<bool> {
    Ok(handle.as_file().metadata()?.is_file())
}

#[cfg(unix)]
fn is_device(handle: &Handle) -> io::Result<bool> {
    Ok(std::os::unix::fs::FileTypeExt::is_char_device(&handle.as_file().metadata()?.file_type()))
}

/// The metadata of a pipe would say that it is a file.
#[cfg(windows)]
fn is_regular(handle: &Handle) -> io::Result<bool> {
    Ok(winapi_util::file::typ(handle.as_file())?.is_disk())
}

#[cfg(windows)]
fn is_device(handle: &Handle) -> io::Result<bool> {
    Ok(winapi_util::file::typ(handle.as_file())?.is_char())
}
