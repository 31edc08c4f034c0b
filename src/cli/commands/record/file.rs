//! The file that is being written. Only its end is ever rewritten, so a crash cannot damage the text before that.

use std::fs::{self, File, Metadata, OpenOptions};
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use anyhow::{Context, bail, ensure};

use crate::language::{Language, say};
use crate::text;

/// A file's size and modification time, which show that another program has written it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Stamp {
    len: u64,
    modified: Option<SystemTime>,
}

impl From<Metadata> for Stamp {
    fn from(metadata: Metadata) -> Stamp {
        Stamp { len: metadata.len(), modified: metadata.modified().ok() }
    }
}

pub(super) struct RecordFile {
    pub path: PathBuf,
    /// `None` until a new file is first saved.
    open: Option<(File, Stamp)>,
    /// The text that the file ends with, from the beginning of the game that is being noted.
    tail: String,
    /// How many bytes of a character that was cut in two follow it.
    partial_char_len: usize,
    language: Language,
}

impl RecordFile {
    pub fn new(path: &Path, language: Language) -> RecordFile {
        RecordFile { path: path.to_owned(), open: None, tail: String::new(), partial_char_len: 0, language }
    }

    /// Opens and locks a file that had `stamp` when it was read.
    pub fn existing(
        path: &Path,
        stamp: Stamp,
        tail: String,
        partial_char_len: usize,
        language: Language,
    ) -> anyhow::Result<RecordFile> {
        let open = Some((open_locked(path, false, language)?, stamp));
        Ok(RecordFile { path: path.to_owned(), open, tail, partial_char_len, language })
    }

    /// Whether the file holds any of the current game.
    pub fn has_game(&self) -> bool {
        !self.tail.is_empty()
    }

    /// Starts a new game after the saved text, which is never rewritten from then on.
    pub fn begin_game(&mut self) {
        self.tail.clear();
    }

    /// Makes `text` the current game's text. What it has in common with the saved one is not written again.
    pub fn save(&mut self, text: &str) -> anyhow::Result<()> {
        if text == self.tail && self.partial_char_len == 0 {
            return Ok(());
        }
        let kept = text::common_start(&self.tail, text);
        let old_len = self.tail.len() - kept + self.partial_char_len;
        self.replace_end(old_len, &text.as_bytes()[kept..]).with_context(|| self.cannot_write())?;
        self.tail.replace_range(kept.., &text[kept..]);
        self.partial_char_len = 0;
        Ok(())
    }

    /// Forces what is saved to the disk.
    pub fn sync(&self) -> anyhow::Result<()> {
        let synced = self.open.iter().try_for_each(|(file, _)| file.sync_data());
        synced.with_context(|| self.cannot_write())
    }

    fn cannot_write(&self) -> String {
        say!(self.language, "cannot-write", file = self.path.display().to_string())
    }

    fn replace_end(&mut self, old_len: usize, new: &[u8]) -> anyhow::Result<()> {
        let (file, stamp) = match &mut self.open {
            Some(open) => open,
            unopened => {
                let file = open_locked(&self.path, true, self.language)?;
                let stamp = Stamp::from(file.metadata()?);
                unopened.insert((file, stamp))
            }
        };
        // An editor may have put a new file in the place of the one that is open.
        let is_same_file =
            same_file::Handle::from_path(&self.path)? == same_file::Handle::from_file(file.try_clone()?)?;
        ensure!(is_same_file && Stamp::from(fs::metadata(&self.path)?) == *stamp, say!(self.language, "file-changed"));
        let start = stamp.len.saturating_sub(old_len as u64);
        let mut found = Vec::new();
        file.seek(SeekFrom::Start(start))?;
        file.read_to_end(&mut found)?;
        if let Err(error) = write_end(file, start, new) {
            // If this fails too, the next run finds a line that is cut off, and deals with it.
            write_end(file, start, &found).ok();
            return Err(error.into());
        }
        *stamp = file.metadata()?.into();
        Ok(())
    }
}

/// Opens a file that others may go on reading, and that no other `record` can open.
#[cfg(unix)]
pub(super) fn open_locked(path: &Path, is_new: bool, language: Language) -> anyhow::Result<File> {
    let file = OpenOptions::new().read(true).write(true).create_new(is_new).open(path)?;
    match file.try_lock() {
        Err(fs::TryLockError::WouldBlock) => bail!(say!(language, "file-locked")),
        // Where a file system has no locks, the stamp still guards against a second writer.
        _ => Ok(file),
    }
}

/// A lock on Windows would keep readers out too, so the file is opened without sharing the right to write.
#[cfg(windows)]
pub(super) fn open_locked(path: &Path, is_new: bool, language: Language) -> anyhow::Result<File> {
    use std::os::windows::fs::OpenOptionsExt;
    const FILE_SHARE_READ: u32 = 1;
    const ERROR_SHARING_VIOLATION: i32 = 32;
    match OpenOptions::new().read(true).write(true).create_new(is_new).share_mode(FILE_SHARE_READ).open(path) {
        Err(error) if error.raw_os_error() == Some(ERROR_SHARING_VIOLATION) => bail!(say!(language, "file-locked")),
        opened => Ok(opened?),
    }
}

/// A file that shrinks is shortened first, so that a kill between the steps leaves at worst a line that is cut off.
fn write_end(file: &mut File, start: u64, bytes: &[u8]) -> io::Result<()> {
    let len = start + bytes.len() as u64;
    if len < file.metadata()?.len() {
        file.set_len(len)?;
    }
    file.seek(SeekFrom::Start(start))?;
    file.write_all(bytes)
}
