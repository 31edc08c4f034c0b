//! Files that systems and editors leave beside a record, under names that fit the same patterns.

use std::fs::{self, File};
use std::io::{ErrorKind, Read};
use std::path::Path;

use crate::io::atomic_file::{TEMP_PREFIX, TEMP_SUFFIX};

/// How much of a file is looked at. Lock files are shorter than this.
const HEAD_BYTES: usize = 512;

/// Whether a file in a folder is certainly no game. A name is only a hint, since a record can have any name.
pub(super) fn is_temp_file(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let is_kind: fn(&[u8]) -> bool = if name.starts_with("._") || path.iter().any(|part| part == ".AppleDouble") {
        // AppleDouble: where macOS keeps a file's attributes on a foreign disk and in an archive.
        |head| head.starts_with(b"\0\x05\x16\x07")
    } else if name.starts_with(".#") {
        is_emacs_lock
    } else if name.starts_with("~$") {
        // Microsoft Office's lock: the length of the user's name, and that name, in a file of fixed size.
        |head| matches!(head.len(), 162 | 165) && head[0] < 54 && head.contains(&0)
    } else if name.starts_with(".~lock.") && name.ends_with('#') {
        // LibreOffice's lock: one row.
        |head| head.ends_with(b";") && !head.contains(&b'\n')
    } else if name == ".DS_Store" {
        |head| head.starts_with(b"\0\0\0\x01Bud1")
    } else if name.starts_with('.') && name.ends_with(".swp") {
        |head| head.starts_with(b"b0VIM ")
    } else {
        return name.starts_with(TEMP_PREFIX) && name.ends_with(TEMP_SUFFIX);
    };
    let mut head = Vec::new();
    match File::open(path).and_then(|file| file.take(HEAD_BYTES as u64).read_to_end(&mut head)) {
        Ok(_) => head.is_empty() || is_kind(&head),
        // Where it can, Emacs makes its lock a dangling symbolic link.
        Err(error) if error.kind() == ErrorKind::NotFound => {
            fs::read_link(path).is_ok_and(|target| is_kind(target.as_os_str().as_encoded_bytes()))
        }
        Err(_) => false,
    }
}

/// `user@host.process`, and perhaps `:boot-time`.
fn is_emacs_lock(head: &[u8]) -> bool {
    let text = String::from_utf8_lossy(head);
    text.trim_end().rsplit_once('.').is_some_and(|(owner, process)| {
        let is_number = |digits: &str| digits.parse::<u64>().is_ok();
        owner.contains('@') && !owner.contains(['\n', '\r', ':']) && process.split(':').all(is_number)
    })
}
