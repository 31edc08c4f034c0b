//! Tells whether an output path is a regular file, a descriptor or a device.

use std::fs::{self, File, OpenOptions};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

/// The most symbolic links that are followed, as on Linux.
const MAX_LINKS: usize = 40;

pub(crate) enum Destination {
    /// A regular file, or the place for one, with symbolic links followed. It can be replaced.
    File(PathBuf),
    /// One of this process's descriptors. It appends if it was opened to.
    Descriptor(i32),
    /// A device, a pipe, or another process's descriptor.
    Stream(PathBuf),
}

impl Destination {
    pub fn of(path: &Path) -> io::Result<Destination> {
        // A device such as `NUL` has no metadata.
        if cfg!(windows) && std::path::absolute(path)?.to_string_lossy().starts_with(r"\\.\") {
            return Ok(Destination::Stream(path.to_owned()));
        }
        let step = |link: &PathBuf| Some(link.parent()?.join(fs::read_link(link).ok()?));
        let chain: Vec<PathBuf> = std::iter::successors(Some(path.to_owned()), step).take(MAX_LINKS + 1).collect();
        let descriptor = chain.iter().find_map(|link| descriptor_at(link));
        match (fs::metadata(path), descriptor) {
            (Err(error), Some(_)) if error.kind() == ErrorKind::NotFound => {
                Err(io::Error::new(error.kind(), "that descriptor is not open"))
            }
            (_, Some(descriptor)) => Ok(descriptor),
            (Ok(found), None) if !found.is_file() => Ok(Destination::Stream(path.to_owned())),
            (Err(error), None) if error.kind() != ErrorKind::NotFound => Err(error),
            _ => Ok(Destination::File(chain.into_iter().next_back().unwrap_or_default())),
        }
    }
}

/// The folder that holds a path.
pub(crate) fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// The descriptor that a path names by itself, as `/dev/fd/1` and `/proc/self/fd/1` do.
fn descriptor_at(path: &Path) -> Option<Destination> {
    let number = path.file_name()?.to_str()?.parse().ok()?;
    let folder = folder_of(path).canonicalize().ok()?;
    let is_in_proc = folder.starts_with("/proc") && folder.ends_with("fd");
    let is_own = || fs::canonicalize("/proc/self").is_ok_and(|own| folder.starts_with(own));
    if folder == Path::new("/dev/fd") || (is_in_proc && is_own()) {
        Some(Destination::Descriptor(number))
    } else {
        is_in_proc.then(|| Destination::Stream(path.to_owned()))
    }
}

/// Opens a [`Destination::Stream`]. If it is a regular file, it is appended to.
pub(crate) fn open_stream(path: &Path) -> io::Result<File> {
    OpenOptions::new().write(true).append(path.is_file()).open(path)
}

/// Duplicates a descriptor, so that both share the file offset. If its path were opened instead, the next program to
/// write to the descriptor would overwrite our output.
#[cfg(unix)]
pub(crate) fn open_descriptor(number: i32) -> io::Result<File> {
    filedescriptor::FileDescriptor::dup(&number).and_then(|copy| copy.as_file()).map_err(io::Error::other)
}

#[cfg(not(unix))]
pub(crate) fn open_descriptor(_number: i32) -> io::Result<File> {
    Err(ErrorKind::Unsupported.into())
}
