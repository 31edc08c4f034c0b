//! Which files an output may replace without `--force`.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use crate::export::JSON_VERSION;
use crate::notation;

/// How much of a file is looked at.
const HEAD_BYTES: usize = 4096;

/// Whether a file is one of our exports, or certainly holds no game. Any other could be some program's log.
pub(crate) fn is_replaceable(path: &Path) -> io::Result<bool> {
    let mut head = Vec::new();
    File::open(path)?.take(HEAD_BYTES as u64).read_to_end(&mut head)?;
    // Every roll is written with a digit, but for the notation's `-`.
    let has_no_game =
        |text: &str| !text.contains(|c: char| c.is_ascii_digit()) && notation::is_only_title_and_comments(text);
    Ok(is_export(&head) || (head.len() < HEAD_BYTES && str::from_utf8(&head).is_ok_and(has_no_game)))
}

fn is_export(head: &[u8]) -> bool {
    let json = format!("{{\"version\":{JSON_VERSION},\"file\":");
    let beginnings = [&json, "file,game,index,turn,seat,name,roll,pawn,from_field,", "<!DOCTYPE html>", "<svg "];
    let head = head.strip_prefix(b"[\n").unwrap_or(head);
    head == b"\n]\n" || beginnings.iter().any(|beginning| head.starts_with(beginning.as_bytes()))
}
