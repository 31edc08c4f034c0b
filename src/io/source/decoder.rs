//! Turns a file's bytes into UTF-8, a block at a time.

use std::io::{self, ErrorKind, Read};

use encoding_rs::{Encoding, UTF_8};
use encoding_rs_io::DecodeReaderBytesBuilder;

use super::Input;
use super::compression::{self, ByteStream};
use crate::text;

const BLOCK_BYTES: usize = 64 << 10;

/// How a file is stored.
#[derive(Clone, Copy)]
pub(crate) struct Storage {
    pub is_compressed: bool,
    pub encoding: &'static Encoding,
    pub has_utf8_bom: bool,
}

pub(crate) struct TextSource {
    reader: ByteStream,
    pub storage: Storage,
    is_binary: bool,
    /// The first bytes of a character or a CRLF that the last block cut in two.
    pending: Vec<u8>,
}

impl TextSource {
    /// A byte-order mark overrides `encoding`. Without either, the file has to be UTF-8.
    pub fn open(input: &Input, encoding: Option<&'static Encoding>) -> io::Result<TextSource> {
        let (stream, is_compressed) = compression::decompress(input.open()?)?;
        let (magic, stream) = compression::peek_magic(stream)?;
        let bom = Encoding::for_bom(&magic).map(|(encoding, _)| encoding);
        let encoding = bom.or(encoding).unwrap_or(UTF_8);
        let reader = DecodeReaderBytesBuilder::new()
            .encoding((encoding != UTF_8).then_some(encoding))
            .utf8_passthru(true)
            .strip_bom(true)
            .build(stream);
        Ok(TextSource {
            reader: Box::new(reader),
            storage: Storage { is_compressed, encoding, has_utf8_bom: bom == Some(UTF_8) },
            is_binary: encoding.is_ascii_compatible() && magic.contains(&0),
            pending: Vec::new(),
        })
    }

    pub fn is_binary(&self) -> bool {
        self.is_binary
    }

    /// Appends the next block of text, which never ends inside a CRLF. Returns whether more may follow.
    ///
    /// At bytes that are not in the file's encoding, it appends U+FFFD and fails with [`ErrorKind::InvalidData`].
    pub fn read_into(&mut self, text: &mut String) -> io::Result<bool> {
        let has_more =
            self.reader.by_ref().take(BLOCK_BYTES as u64).read_to_end(&mut self.pending).map(|len| len == BLOCK_BYTES);
        let (mut valid, mut is_malformed) = match str::from_utf8(&self.pending) {
            Ok(valid) => (valid, false),
            Err(error) => (
                str::from_utf8(&self.pending[..error.valid_up_to()]).unwrap_or_default(),
                error.error_len().is_some() || matches!(has_more, Ok(false)),
            ),
        };
        // The transcoder writes U+FFFD for the bytes that it cannot decode.
        if self.storage.encoding != UTF_8
            && let Some((before, _)) = valid.split_once(char::REPLACEMENT_CHARACTER)
        {
            valid = before;
            is_malformed = true;
        }
        if is_malformed {
            text.extend([valid, "\u{FFFD}"]);
            let (line, encoding) = (text::count_line_ends(text) + 1, self.storage.encoding.name());
            let advice = "save it as UTF-8, or name its encoding, like `--encoding windows-1250`";
            return Err(io::Error::new(ErrorKind::InvalidData, format!("line {line} is not {encoding}; {advice}")));
        }
        if matches!(has_more, Ok(true)) {
            valid = valid.strip_suffix('\r').unwrap_or(valid);
        }
        text.push_str(valid);
        self.pending.drain(..valid.len());
        has_more
    }
}

/// Whether a file is UTF-8 with letters beyond ASCII, which converting it from `encoding` would garble.
pub(crate) fn is_already_utf8(encoding: &'static Encoding, input: &Input) -> io::Result<bool> {
    if encoding == UTF_8 || !encoding.is_ascii_compatible() {
        return Ok(false);
    }
    let mut source = TextSource::open(input, None)?;
    let mut is_ascii = true;
    loop {
        let mut block = String::new();
        match source.read_into(&mut block) {
            Ok(true) => is_ascii &= block.is_ascii(),
            Ok(false) => return Ok(!(is_ascii && block.is_ascii())),
            Err(error) if error.kind() == ErrorKind::InvalidData => return Ok(false),
            Err(error) => return Err(error),
        }
    }
}
