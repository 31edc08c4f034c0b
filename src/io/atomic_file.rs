//! Replaces a file all at once, or not at all.

use std::fs::{self, File, OpenOptions};
use std::io::{self, ErrorKind};
use std::path::PathBuf;

#[cfg(unix)]
use super::attributes::copy_metadata;
use super::destination::folder_of;
use super::interrupt;

pub(super) const TEMP_PREFIX: &str = ".chinczyk-";
pub(super) const TEMP_SUFFIX: &str = ".tmp";

/// The new contents of a file. They go to a temporary file beside it, which is removed unless it is committed.
pub(crate) struct AtomicFile {
    pub file: File,
    pub temp_path: PathBuf,
    target: PathBuf,
    pub replaces_a_file: bool,
    /// The metadata that could not be copied. Each text is printed after the file's name.
    warnings: Vec<String>,
}

impl AtomicFile {
    /// `target` is a regular file, which keeps its mode and its attributes, or the place for one.
    pub fn create(target: PathBuf) -> io::Result<AtomicFile> {
        let existing = match fs::metadata(&target) {
            Err(error) if error.kind() == ErrorKind::NotFound => None,
            found => Some(found?),
        };
        let mut options = OpenOptions::new();
        options.write(true);
        if let Some(existing) = &existing {
            if existing.permissions().readonly() {
                return Err(io::Error::new(ErrorKind::PermissionDenied, "the file is read-only"));
            }
            // Check the right to write the file itself, since a rename needs only the right to write in its folder.
            options.open(&target)?;
            // Nobody else may open the temporary file until it has the old file's permissions.
            #[cfg(unix)]
            std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
        }
        options.create_new(true);
        interrupt::ensure_handlers();
        let mut temp_files = interrupt::temp_files();
        let (file, temp_path) = tempfile::Builder::new()
            .prefix(TEMP_PREFIX)
            .suffix(TEMP_SUFFIX)
            .make_in(folder_of(&target), |path| options.open(path))?
            .keep()?;
        temp_files.push(temp_path.clone());
        drop(temp_files);
        let mut new = AtomicFile { file, temp_path, target, replaces_a_file: existing.is_some(), warnings: Vec::new() };
        if let Some(existing) = existing {
            new.warnings = copy_metadata(&new.target, &existing, &new.file)?;
        }
        Ok(new)
    }

    /// Puts the new contents in the place of the old, and returns the warnings about that.
    pub fn commit(mut self) -> io::Result<Vec<String>> {
        if self.replaces_a_file {
            self.file.sync_all()?;
        }
        fs::rename(&self.temp_path, &self.target)?;
        Ok(std::mem::take(&mut self.warnings))
    }
}

impl Drop for AtomicFile {
    fn drop(&mut self) {
        // After a commit there is nothing to remove.
        fs::remove_file(&self.temp_path).ok();
        interrupt::temp_files().retain(|path| *path != self.temp_path);
    }
}

#[cfg(not(unix))]
fn copy_metadata(_path: &std::path::Path, old: &fs::Metadata, new: &File) -> io::Result<Vec<String>> {
    new.set_permissions(old.permissions()).map(|()| Vec::new())
}
