//! JSON's syntax, walked in place. serde_json can neither stop inside a document nor say where a value stands.

use crate::limits::Limit;
use crate::logs::scan::lines;
use crate::record::JsonExpected;
use crate::span::Span;

/// Why a walk ends before its value does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stop {
    /// The text ends.
    Short,
    Malformed(usize, JsonExpected),
    TooDeep(usize),
}

pub(crate) type JsonResult<T> = Result<T, Stop>;

#[derive(Clone, Copy)]
pub(crate) struct Cursor<'a> {
    pub text: &'a str,
    pub at: usize,
    /// The text is Python's `repr`, with single quotes, tuples and `None`.
    pub is_python: bool,
}

impl<'a> Cursor<'a> {
    pub fn new(text: &'a str, at: usize) -> Cursor<'a> {
        Cursor { text, at, is_python: false }
    }

    /// Tells from the beginning of the value that is next whether it may be Python's. Rows of numbers may have `None`.
    pub fn find_syntax(&mut self) -> JsonResult<()> {
        let mut last = 0;
        for &byte in self.text.as_bytes()[self.at..].iter().take(4 * Limit::JsonDepth.max()) {
            match byte {
                b'{' | b'[' => last = byte,
                b' ' | b'\n' | b'\r' | b'\t' => {}
                _ => {
                    self.is_python = matches!(byte, b'\'' | b'(') || (last != 0 && byte.is_ascii_digit());
                    return Ok(());
                }
            }
        }
        self.is_python = false;
        if self.text.len() - self.at < 4 * Limit::JsonDepth.max() { Err(Stop::Short) } else { Ok(()) }
    }

    /// The next byte that is not blank, which is not taken. Python's quotes and tuples are given as JSON's.
    pub fn peek(&mut self) -> JsonResult<u8> {
        match self.text.as_bytes().get(self.at) {
            Some(&byte) if is_alike_in_python(byte) => Ok(byte),
            _ => {
                let (at, byte) = self.past_blanks().ok_or(Stop::Short)?;
                self.at = at;
                Ok(byte)
            }
        }
    }

    #[inline(never)]
    fn past_blanks(self) -> Option<(usize, u8)> {
        let mut at = self.at;
        loop {
            match *self.text.as_bytes().get(at)? {
                b' ' | b'\n' | b'\r' | b'\t' => at += 1,
                // Files that are joined keep their byte-order marks.
                0xEF if self.text[at..].starts_with('\u{FEFF}') => at += '\u{FEFF}'.len_utf8(),
                byte @ b'\''..=b')' if self.is_python => return Some((at, b"\"[]"[usize::from(byte - b'\'')])),
                byte => return Some((at, byte)),
            }
        }
    }

    /// Takes a comma or a colon, and the space that many programs write after it.
    fn expect(&mut self, byte: u8, expected: JsonExpected) -> JsonResult<()> {
        if self.peek()? != byte {
            return Err(Stop::Malformed(self.at, expected));
        }
        self.at += 1 + usize::from(self.text.as_bytes().get(self.at + 1) == Some(&b' '));
        Ok(())
    }

    /// Takes the bracket that is next, where `depth` others are open. It returns whether that begins an object.
    pub fn open(&mut self, depth: usize) -> JsonResult<bool> {
        if depth >= Limit::JsonDepth.max() {
            return Err(Stop::TooDeep(self.at));
        }
        self.at += 1;
        Ok(self.text.as_bytes()[self.at - 1] == b'{')
    }

    /// Whether a further item follows. It takes the comma before it, or else the `closing` bracket.
    #[inline(always)]
    fn has_item(&mut self, closing: u8, is_first: bool) -> JsonResult<bool> {
        if self.peek()? == closing {
            self.at += 1;
            return Ok(false);
        }
        if is_first {
            return Ok(true);
        }
        self.expect(b',', JsonExpected::Comma)?;
        // A tuple of one ends with a comma.
        let is_closed = self.is_python && self.peek()? == closing;
        self.at += usize::from(is_closed);
        Ok(!is_closed)
    }

    /// Takes what stands before the next member of an object or an array, or else the closing bracket.
    /// It gives the member's key, which is empty in an array.
    #[inline(always)]
    pub fn member(&mut self, is_object: bool, is_first: bool) -> JsonResult<Option<Span>> {
        if !self.has_item(if is_object { b'}' } else { b']' }, is_first)? {
            return Ok(None);
        } else if !is_object {
            return Ok(Some(Span::default()));
        }
        let key = match self.peek()? {
            b'"' => self.string()?,
            _ if self.is_python => self.scalar()?,
            _ => return Err(Stop::Malformed(self.at, JsonExpected::Key)),
        };
        self.expect(b':', JsonExpected::Colon)?;
        Ok(Some(key))
    }

    /// Takes the string that is next, and gives what stands between its quotes.
    #[inline(always)]
    pub fn string(&mut self) -> JsonResult<Span> {
        let (bytes, start) = (self.text.as_bytes(), self.at + 1);
        let (quote, mut end) = (bytes[self.at], start);
        loop {
            end += plain_len(bytes, end);
            if bytes.get(end) == Some(&quote) {
                self.at = end + 1;
                return Ok(Span::new(start, end));
            }
            end += self.sign_len(end)?;
        }
    }

    /// The length of the byte or the escape at `at`, inside the string that is next.
    #[inline(never)]
    fn sign_len(self, at: usize) -> JsonResult<usize> {
        match &self.text.as_bytes()[at..] {
            [] | [b'\\'] => Err(Stop::Short),
            [b'\n' | b'\r', ..] => Err(Stop::Malformed(self.at, JsonExpected::Quote)),
            [..=b'[' | b']'.., ..] | [_, b'\n' | b'\r', ..] => Ok(1),
            [_, b'"' | b'\\' | b'/' | b'b' | b'f' | b'n' | b'r' | b't', ..] => Ok(2),
            _ if self.is_python => Ok(2),
            [_, b'u', digits @ ..] if digits.iter().take(4).all(u8::is_ascii_hexdigit) => Ok(2),
            _ => Err(Stop::Malformed(at, JsonExpected::Escape)),
        }
    }

    /// Takes the number or the keyword that is next.
    #[inline(always)]
    pub fn scalar(&mut self) -> JsonResult<Span> {
        let start = self.at;
        let rest = &self.text.as_bytes()[start..];
        let digits = rest.iter().take_while(|byte| byte.is_ascii_digit()).count();
        let len = match (digits, &rest[digits..]) {
            (1.., [b',' | b'}' | b']', ..]) => digits,
            (0, [b'n', b'u', b'l', b'l', b',' | b'}', ..]) => 4,
            _ => {
                let (value, end) = self.any_scalar()?;
                self.at = end;
                return Ok(value);
            }
        };
        self.at += len;
        Ok(Span::new(start, self.at))
    }

    /// The scalar that is next, and its end. Python's `NaN` and `Infinity` pass too.
    #[inline(never)]
    fn any_scalar(self) -> JsonResult<(Span, usize)> {
        let (rest, start) = (&self.text.as_bytes()[self.at..], self.at);
        let is_end = |byte: &u8| !byte.is_ascii_alphanumeric() && !matches!(byte, b'-' | b'+' | b'.');
        let word = &rest[..rest.iter().position(is_end).ok_or(Stop::Short)?];
        if is_number(word) || matches!(word, b"true" | b"false" | b"null" | b"NaN" | b"Infinity" | b"-Infinity") {
            Ok((Span::new(start, start + word.len()), start + word.len()))
        } else if self.is_python {
            self.python_value()
        } else {
            Err(Stop::Malformed(start, JsonExpected::Value))
        }
    }

    /// Gives `None`, `3` or `RED` for `None`, `np.int64(3)` or `<Colour.RED: 0>`.
    #[cold]
    fn python_value(self) -> JsonResult<(Span, usize)> {
        let (start, mut depth) = (self.at, 0usize);
        for (len, byte) in self.text[start..].bytes().enumerate() {
            match byte {
                b',' | b':' | b']' | b'}' | b')' | b' ' | b'\n' | b'\r' if depth == 0 && len > 0 => {
                    return Ok((python_core(self.text, Span::new(start, start + len)), start + len));
                }
                b'(' | b'[' | b'{' | b'<' => depth += 1,
                b')' | b']' | b'}' | b'>' if depth > 0 => depth -= 1,
                _ if byte != b'\n' && (depth > 0 || byte.is_ascii_alphanumeric() || b"._-'".contains(&byte)) => {}
                _ => return Err(Stop::Malformed(start, JsonExpected::Value)),
            }
        }
        Err(Stop::Short)
    }

    /// Takes a whole value, where `depth` brackets are open, and gives it without the quotes of a string.
    #[inline(always)]
    pub fn value(&mut self, depth: usize) -> JsonResult<Span> {
        match self.peek()? {
            b'"' => self.string(),
            b'[' | b'{' => {
                let end = self.container_end(depth)?;
                Ok(Span::new(std::mem::replace(&mut self.at, end), end))
            }
            _ => self.scalar(),
        }
    }

    #[inline(never)]
    fn container_end(self, depth: usize) -> JsonResult<usize> {
        let (mut cursor, mut is_first) = (Cursor { ..self }, true);
        let is_object = cursor.open(depth)?;
        while cursor.member(is_object, std::mem::take(&mut is_first))?.is_some() {
            cursor.value(depth + 1)?;
        }
        Ok(cursor.at)
    }

    /// The first byte of the first item in the array that is next.
    pub fn first_item(mut self) -> JsonResult<u8> {
        self.at += 1;
        self.peek()
    }
}

/// How many of the next 16 bytes are visible ASCII that can neither end a string nor begin an escape.
fn plain_len(bytes: &[u8], at: usize) -> usize {
    let block = lines::block_at(bytes, at);
    ((block.simd_lt(b'(' as i8) | block.simd_eq(b'\\' as i8)).to_bitmask() | 1 << 16).trailing_zeros() as usize
}

/// Whether a byte is visible ASCII that means in Python what it means in JSON.
fn is_alike_in_python(byte: u8) -> bool {
    byte == b'"' || byte.cast_signed() > b')'.cast_signed()
}

fn is_number(word: &[u8]) -> bool {
    fn after_digits(word: &[u8]) -> Option<&[u8]> {
        let count = word.iter().take_while(|byte| byte.is_ascii_digit()).count();
        (count > 0).then(|| &word[count..])
    }
    let mut rest = after_digits(word.strip_prefix(b"-").unwrap_or(word));
    if let Some([b'.', fraction @ ..]) = rest {
        rest = after_digits(fraction);
    }
    if let Some([b'e' | b'E', b'+' | b'-', exponent @ ..] | [b'e' | b'E', exponent @ ..]) = rest {
        rest = after_digits(exponent);
    }
    rest.is_some_and(<[u8]>::is_empty)
}

/// What a Python object's `repr` stands for.
fn python_core(text: &str, whole: Span) -> Span {
    let written = whole.of(text);
    let core = match written.split_once('(') {
        _ if written.starts_with('<') => written.split_once(':').and_then(|(name, _)| name.rsplit('.').next()),
        Some((name, inner)) if name.starts_with("np.") || matches!(name, "array" | "tensor") => {
            inner.strip_suffix(')').map(|inner| inner.split(", dtype").next().unwrap_or(inner).trim_matches('\''))
        }
        _ => written.strip_prefix("np.").map(|flag| flag.trim_end_matches('_')),
    };
    core.map_or(whole, |core| Span::within(text, core))
}
