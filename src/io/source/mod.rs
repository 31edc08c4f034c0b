//! From paths to text: finding files, decompressing them and decoding them. It knows nothing of games.

mod compression;
mod decoder;
mod inputs;
mod temp_files;

pub(crate) use decoder::{Storage, TextSource, is_already_utf8};
pub(crate) use inputs::{FilePatterns, Input, InputError, find_inputs};
