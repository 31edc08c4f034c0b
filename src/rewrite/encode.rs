//! Saves text the way that its file was saved.

use std::io::{self, Write};

use encoding_rs::{Encoder, EncoderResult, Encoding, UTF_8, UTF_16BE, UTF_16LE};

use crate::source::Saved;

pub(super) struct EncodedWriter<W> {
    out: W,
    encoding: &'static Encoding,
    encoder: Encoder,
    bytes: Vec<u8>,
}

impl<W: Write> EncodedWriter<W> {
    pub fn new(out: W, saved: Saved) -> io::Result<EncodedWriter<W>> {
        let Saved { encoding, has_bom, .. } = saved;
        let mut writer: Self = EncodedWriter { out, encoding, encoder: encoding.new_encoder(), bytes: Vec::new() };
        if has_bom {
            writer.write("\u{FEFF}")?;
        }
        Ok(writer)
    }

    pub fn write(&mut self, text: &str) -> io::Result<()> {
        self.encode(text, false)
    }

    pub fn finish(mut self) -> io::Result<()> {
        self.encode("", true)?;
        self.out.flush()
    }

    fn encode(&mut self, text: &str, is_last: bool) -> io::Result<()> {
        self.bytes.clear();
        // encoding_rs reads UTF-16, but would write UTF-8 in its place.
        match self.encoding {
            encoding if encoding == UTF_8 => return self.out.write_all(text.as_bytes()),
            encoding if encoding == UTF_16LE => self.bytes.extend(text.encode_utf16().flat_map(u16::to_le_bytes)),
            encoding if encoding == UTF_16BE => self.bytes.extend(text.encode_utf16().flat_map(u16::to_be_bytes)),
            encoding => {
                self.bytes
                    .reserve(self.encoder.max_buffer_length_from_utf8_without_replacement(text.len()).unwrap_or(0));
                let (result, _) =
                    self.encoder.encode_from_utf8_to_vec_without_replacement(text, &mut self.bytes, is_last);
                if result != EncoderResult::InputEmpty {
                    return Err(io::Error::other(format!("the new text cannot be saved as {}", encoding.name())));
                }
            }
        }
        self.out.write_all(&self.bytes)
    }
}
