//! Bytes to lines: encodings, line ends, and the characters that editors put in.

use crate::format::model::ReadCode;
use crate::message::Message;
use std::borrow::Cow;

/// A line's bytes without its end, or the reason why it was dropped.
pub type Line<'a> = Result<&'a [u8], Message>;

/// How files that people mistake for text begin: zip (a workbook), old Office, gzip, PDF and
/// pictures.
const BINARY_STARTS: [&[u8]; 7] =
    [b"PK\x03\x04", b"\xD0\xCF\x11\xE0", b"\x1F\x8B", b"%PDF", b"\x89PNG", b"\xFF\xD8", b"GIF8"];

#[derive(Clone, Copy, PartialEq)]
enum Encoding {
    Unknown,
    /// UTF-8, or an older encoding that shares ASCII with it.
    Bytes,
    Utf16 {
        big_endian: bool,
    },
    Binary,
}

/// Cuts chunks of any size into numbered lines.
pub struct Lines {
    limit: usize,
    encoding: Encoding,
    /// Bytes that cannot be decoded until more arrive.
    undecoded: Vec<u8>,
    /// The start of a line, cut off one byte past the limit.
    partial: Vec<u8>,
    after_return: bool,
    /// The number of the last whole line.
    pub count: usize,
}

impl Lines {
    pub fn new(limit: usize) -> Self {
        let (undecoded, partial) = (Vec::new(), Vec::new());
        let encoding = Encoding::Unknown;
        Self { limit, encoding, undecoded, partial, after_return: false, count: 0 }
    }

    pub fn push(&mut self, chunk: &[u8], take: &mut impl FnMut(usize, Line)) {
        match self.encoding {
            Encoding::Bytes => self.cut(chunk, take),
            Encoding::Binary => {}
            Encoding::Unknown | Encoding::Utf16 { .. } => {
                self.undecoded.extend_from_slice(chunk);
                if self.encoding != Encoding::Unknown || self.undecoded.len() >= 4 {
                    self.decode(take);
                }
            }
        }
    }

    pub fn is_between_lines(&self) -> bool {
        self.partial.is_empty() && self.undecoded.is_empty()
    }

    pub fn finish(&mut self, take: &mut impl FnMut(usize, Line)) {
        self.decode(take);
        if !self.partial.is_empty() {
            self.end_line(&[], take);
        }
    }

    fn decode(&mut self, take: &mut impl FnMut(usize, Line)) {
        let bytes = std::mem::take(&mut self.undecoded);
        if self.encoding == Encoding::Unknown {
            self.encoding = detect(&bytes);
            if self.encoding == Encoding::Binary {
                return take(1, Err(ReadCode::NotText.message()));
            }
        }
        let Encoding::Utf16 { big_endian } = self.encoding else {
            return self.cut(bytes.strip_prefix(b"\xEF\xBB\xBF").unwrap_or(&bytes), take);
        };
        let (pairs, odd) = bytes.as_chunks::<2>();
        self.undecoded.extend_from_slice(odd);
        let unit = if big_endian { u16::from_be_bytes } else { u16::from_le_bytes };
        // No cell is written with a surrogate pair, so the halves need not be joined.
        let character = |&pair| char::from_u32(unit(pair).into()).unwrap_or('\u{FFFD}');
        let text: String = pairs.iter().map(character).filter(|&c| c != '\u{FEFF}').collect();
        self.cut(text.as_bytes(), take);
    }

    fn cut(&mut self, mut rest: &[u8], take: &mut impl FnMut(usize, Line)) {
        while let Some(&first) = rest.first() {
            if std::mem::take(&mut self.after_return) && first == b'\n' {
                rest = &rest[1..];
                continue;
            }
            let Some(end) = find_line_end(rest) else { return self.hold(rest) };
            self.after_return = rest[end] == b'\r';
            self.end_line(&rest[..end], take);
            rest = &rest[end + 1..];
        }
    }

    fn hold(&mut self, bytes: &[u8]) {
        let room = self.limit + 1 - self.partial.len();
        self.partial.extend_from_slice(&bytes[..bytes.len().min(room)]);
    }

    fn end_line(&mut self, tail: &[u8], take: &mut impl FnMut(usize, Line)) {
        self.count += 1;
        let mut line = tail;
        if !self.partial.is_empty() {
            self.hold(tail);
            line = &self.partial;
        }
        let fits = line.len() <= self.limit;
        take(self.count, if fits { Ok(line) } else { Err(ReadCode::LineTooLong.message()) });
        self.partial.clear();
    }
}

fn detect(start: &[u8]) -> Encoding {
    match start {
        [0xFF, 0xFE, ..] | [1..=255, 0, 1..=255, 0, ..] => Encoding::Utf16 { big_endian: false },
        [0xFE, 0xFF, ..] | [0, 1..=255, 0, 1..=255, ..] => Encoding::Utf16 { big_endian: true },
        _ if BINARY_STARTS.iter().any(|magic| start.starts_with(magic)) => Encoding::Binary,
        _ => Encoding::Bytes,
    }
}

fn find_line_end(bytes: &[u8]) -> Option<usize> {
    let is_end = |byte: &u8| (*byte == b'\n') | (*byte == b'\r');
    // Whole blocks are tested without branches, which compiles to vector instructions.
    let is_clear = |block: &&[u8; 16]| !block.iter().fold(false, |any, byte| any | is_end(byte));
    let clear = 16 * bytes.as_chunks().0.iter().take_while(is_clear).count();
    Some(clear + bytes[clear..].iter().position(is_end)?)
}

/// The line as text, with look-alikes of cells, bars and spaces turned into ASCII.
pub fn normalise(bytes: &[u8]) -> Cow<'_, str> {
    let text = match std::str::from_utf8(bytes) {
        Ok(text) if bytes.iter().all(|&byte| matches!(byte, b' '..=b'~' | b'\t')) => {
            return Cow::Borrowed(text);
        }
        Ok(text) => Cow::Borrowed(text),
        Err(_) => Cow::Owned(decode_legacy(bytes)),
    };
    // Beside straight quotes, curly ones are only the text of a string.
    let straighten = !text.contains('"');
    let mut plain = String::with_capacity(text.len());
    for character in text.chars() {
        match character {
            '\u{200B}'..='\u{200F}' | '\u{202A}'..='\u{202E}' | '\u{2060}'..='\u{2069}' => {}
            '\u{FEFF}' | '\u{AD}' | '\u{FE0F}' | '\u{20E3}' | '\u{1A}' => {}
            '…' => plain.push_str("..."),
            '“' | '”' | '＂' => plain.push(if straighten { '"' } else { '\'' }),
            _ => plain.push(to_ascii(character)),
        }
    }
    Cow::Owned(plain)
}

fn to_ascii(character: char) -> char {
    match character {
        '\u{FF01}'..='\u{FF5E}' => char::from((character as u32 - 0xFEE0) as u8),
        '\u{A0}' | '\u{2000}'..='\u{200A}' | '\u{202F}' | '\u{3000}' | '\u{B}' | '\u{C}' => ' ',
        '。' | '｡' | '·' | '・' | '•' | '∙' | '⋅' | '□' | '☐' | '⬜' => '.',
        '〇' => '0',
        '×' => 'x',
        '、' => ',',
        '【' => '[',
        '】' => ']',
        '‘' | '’' => '\'',
        // A long dash may stand for several. It counts as one, so the count shows the loss.
        '\u{2010}'..='\u{2015}' | '−' => '-',
        '│' | '┃' | '║' | '┆' | '┇' | '┊' | '┋' | '╎' | '╏' | '¦' | '‖' => '|',
        '\u{2500}'..='\u{257F}' => '=',
        _ => character,
    }
}

/// Reads what matters of Windows-1252 and of GBK, in which older Windows programs save.
fn decode_legacy(mut bytes: &[u8]) -> String {
    let mut text = String::new();
    loop {
        let (character, rest) = match bytes {
            [] => return text,
            [0xA3, wide @ 0xA1..=0xFE, rest @ ..] => (char::from(wide - 0x80), rest),
            [0xA1, 0xA1, rest @ ..] => (' ', rest),
            [0xA1, 0xA3 | 0xA4, rest @ ..] => ('.', rest),
            [0x85, rest @ ..] => ('…', rest),
            [0x96 | 0x97, rest @ ..] => ('-', rest),
            [byte, rest @ ..] => (char::from(*byte), rest),
        };
        text.push(character);
        bytes = rest;
    }
}
