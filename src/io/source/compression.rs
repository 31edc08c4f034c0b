//! Reads gzip and zstd as if they were plain. They are known by their first bytes, not by a file's name.

use std::io::{self, BufRead, BufReader, Cursor, ErrorKind, Read};

use flate2::bufread::GzDecoder;

/// Enough for a byte-order mark, and for the magic numbers of gzip, zstd and zip.
const MAGIC_BYTES: u64 = 6;

pub(super) type ByteStream = Box<dyn Read + Send>;

/// A stream's first bytes, and the whole stream again.
pub(super) fn peek_magic(mut stream: ByteStream) -> io::Result<(Vec<u8>, ByteStream)> {
    let mut magic = Vec::new();
    stream.by_ref().take(MAGIC_BYTES).read_to_end(&mut magic)?;
    Ok((magic.clone(), Box::new(Cursor::new(magic).chain(stream))))
}

/// The decompressed stream, and whether it was compressed.
pub(super) fn decompress(stream: ByteStream) -> io::Result<(ByteStream, bool)> {
    let (magic, stream) = peek_magic(stream)?;
    let format = match magic[..] {
        [0x1F, 0x8B, ..] => "gzip",
        // The second is a skippable frame, which `pzstd` begins with.
        [0x28, 0xB5, 0x2F, 0xFD, ..] | [0x50..=0x5F, 0x2A, 0x4D, 0x18, ..] => "zstd",
        _ => return Ok((stream, false)),
    };
    let member = Member::open(format, BufReader::with_capacity(64 << 10, stream))?;
    Ok((Box::new(Decompressor { format, member }), true))
}

/// One of the compressed streams that follow each other in a file.
enum Member {
    Gzip(Box<GzDecoder<BufReader<ByteStream>>>),
    Zstd(zstd::Decoder<'static, BufReader<ByteStream>>),
}

impl Member {
    /// The member at the front of `rest`, if there is one. Tapes, `dd` and `tar` pad a file with zeros, which
    /// `MultiGzDecoder` and a multi-frame `zstd::Decoder` refuse.
    fn open(format: &str, mut rest: BufReader<ByteStream>) -> io::Result<Option<Member>> {
        while let [0, ..] = rest.fill_buf()? {
            rest.consume(1);
        }
        Ok(match (format, rest.fill_buf()?) {
            (_, []) => None,
            ("gzip", [0x1F, ..]) => Some(Member::Gzip(Box::new(GzDecoder::new(rest)))),
            ("zstd", [0x28 | 0x50..=0x5F] | [0x28, 0xB5, ..] | [0x50..=0x5F, 0x2A, ..]) => {
                Some(Member::Zstd(zstd::Decoder::with_buffer(rest)?.single_frame()))
            }
            _ => return Err(io::Error::other(format!("the {format} data is followed by bytes that are not {format}"))),
        })
    }
}

struct Decompressor {
    format: &'static str,
    member: Option<Member>,
}

impl Read for Decompressor {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        while let Some(member) = &mut self.member {
            let read = match member {
                Member::Gzip(decoder) => decoder.read(buffer),
                Member::Zstd(decoder) => decoder.read(buffer),
            };
            let len = read.map_err(|error| explain(self.format, error))?;
            if len > 0 || buffer.is_empty() {
                return Ok(len);
            }
            self.member = match self.member.take() {
                Some(Member::Gzip(decoder)) => Member::open(self.format, decoder.into_inner())?,
                Some(Member::Zstd(decoder)) => Member::open(self.format, decoder.finish())?,
                None => None,
            };
        }
        Ok(0)
    }
}

/// Says what a decompressor's error means for the file. The zstd crate tells its errors apart only by their text.
fn explain(format: &str, error: io::Error) -> io::Error {
    let cause = match error.to_string().as_str() {
        _ if error.raw_os_error().is_some() => return error,
        _ if error.kind() == ErrorKind::UnexpectedEof => "is cut off (unexpected end of file)",
        "Frame requires too much memory for decoding" => {
            "needs a window larger than the limit of 128 MiB; pipe it in through `zstd -dc --long=31`"
        }
        "Dictionary mismatch" => "needs a dictionary; pipe it in through `zstd -dc -D DICTIONARY`",
        other => &format!("cannot be decompressed ({other})"),
    };
    io::Error::other(format!("the {format} data {cause}"))
}
