//! The new text of one file, which is read back before it replaces the old.

use std::fs::File;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::{self, Write};
use std::path::Path;

use encoding_rs::Encoding;

use super::atomic_file::AtomicFile;
use super::pipeline::Pipeline;
use super::source::Storage;
use super::spool::Spool;
use crate::games::ReadingOptions;
use crate::referee::Detail;

/// Each hash covers a text and the places where one game ends and the next begins.
#[derive(Default)]
pub(crate) struct NewText {
    text: Spool,
    old_hash: DefaultHasher,
    new_hash: DefaultHasher,
}

impl NewText {
    /// Adds a game. `new` is its text if that differs from `old`.
    pub fn push(&mut self, old: &str, new: Option<&str>) -> io::Result<()> {
        let new = new.unwrap_or(old);
        if !old.is_empty() {
            old.hash(&mut self.old_hash);
            new.hash(&mut self.new_hash);
        }
        self.text.write_all(new.as_bytes())
    }

    /// Writes the text as UTF-8 to the empty file `out`, and reads it back from `path`.
    /// Each game's new text was judged alone, so it is enough that the file splits into the same texts again.
    pub fn save(&mut self, mut out: &File, path: &Path, storage: Storage, options: &ReadingOptions) -> io::Result<()> {
        if storage.has_utf8_bom {
            out.write_all("\u{FEFF}".as_bytes())?;
        }
        self.text.drain_into(&mut out)?;
        if hash_file(path, None, options)? != self.new_hash.finish() {
            return Err(io::Error::other("the new text does not read back the same"));
        }
        Ok(())
    }

    /// Replaces the file at `target`, and returns any warnings. `None` if this run has already written the text there.
    pub fn replace(
        mut self,
        target: &Path,
        storage: Storage,
        options: &ReadingOptions,
    ) -> io::Result<Option<Vec<String>>> {
        let new = AtomicFile::create(target.to_owned())?;
        self.save(&new.file, &new.temp_path, storage, options)?;
        match hash_file(target, Some(storage.encoding), options)? {
            current if current == self.old_hash.finish() => new.commit().map(Some),
            current if current == self.new_hash.finish() => Ok(None),
            _ => Err(io::Error::other("it was changed while it was being read")),
        }
    }
}

fn hash_file(path: &Path, encoding: Option<&'static Encoding>, options: &ReadingOptions) -> io::Result<u64> {
    let mut pipeline = Pipeline { encoding, ..Pipeline::new(options.clone()) };
    pipeline.reading.referee.detail = Detail::Diagnostics;
    let mut hasher = DefaultHasher::new();
    let add = |_, text: String| -> io::Result<()> {
        if !text.is_empty() {
            text.hash(&mut hasher);
        }
        Ok(())
    };
    pipeline.each_game(path, |game, _| game.text.to_owned(), add)?;
    Ok(hasher.finish())
}
