//! Unpacks the compressed part of a link, up to the limit on a text.

use crate::format::model::value::Value;
use crate::format::model::{Outcome, ReadCode, TEXT_LIMIT, damaged};
use crate::message::Message;
use data_encoding::BASE32HEX_NOPAD;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};

fn too_long() -> Message {
    ReadCode::UnpacksTooLong.message()
}

pub fn is_too_long(reading: &Outcome) -> bool {
    reading.as_ref().is_err_and(|error| ReadCode::UnpacksTooLong.is(error))
}

/// Unpacks lz-string's base 64. The `lz-str` crate has no limit, and a few kilobytes can unpack
/// to gigabytes.
pub fn lz_string(text: &str) -> Result<String, Message> {
    let mut bits = Bits { text: text.as_bytes(), at: 0 };
    let mut units: Vec<u16> = Vec::new();
    // Codes from 3 up stand for stretches of the output: where each starts, and its length.
    let mut phrases: Vec<(usize, usize)> = Vec::new();
    let mut last: Option<(usize, usize)> = None;
    loop {
        let start = units.len();
        let highest = phrases.len() + 2 + usize::from(last.is_some());
        let code = bits.take(highest.ilog2() + 1).ok_or_else(damaged)?;
        if code < 2 {
            units.push(bits.take(8 << code).ok_or_else(damaged)? as u16);
            phrases.push((start, 1));
        } else if code == 2 {
            return Ok(String::from_utf16_lossy(&units));
        }
        // The last phrase and the first unit of this one, which may itself be that phrase.
        phrases.extend(last.map(|(start, length)| (start, length + 1)));
        if code > 2 {
            let &(from, length) = phrases.get(code - 3).ok_or_else(damaged)?;
            (from..from + length).for_each(|at| units.push(units[at]));
        }
        if units.len() > TEXT_LIMIT {
            return Err(too_long());
        }
        last = Some((start, units.len() - start));
    }
}

struct Bits<'a> {
    text: &'a [u8],
    at: usize,
}

impl Bits<'_> {
    /// The next number, whose lowest bit comes first.
    fn take(&mut self, count: u32) -> Option<usize> {
        let mut number = 0;
        for place in 0..count {
            let sextet = match *self.text.get(self.at / 6)? {
                letter @ b'A'..=b'Z' => letter - b'A',
                letter @ b'a'..=b'z' => letter - b'a' + 26,
                digit @ b'0'..=b'9' => digit - b'0' + 52,
                // Form decoding turns a plus into a space.
                b'+' | b' ' => 62,
                b'/' | b'-' => 63,
                _ => return None,
            };
            number |= usize::from(sextet >> (5 - self.at % 6) & 1) << place;
            self.at += 1;
        }
        Some(number)
    }
}

/// Unpacks zlib data written in base 32.
pub fn zlib_base32(text: &str) -> Result<String, Message> {
    // Writers differ in how they fill the last group. Zlib knows where its data ends.
    let mut text = text.trim_end_matches('=').to_ascii_uppercase();
    text += &"0".repeat(text.len().next_multiple_of(8) - text.len());
    let bytes = BASE32HEX_NOPAD.decode(text.as_bytes()).map_err(|_| damaged())?;
    match decompress_to_vec_zlib_with_limit(&bytes, TEXT_LIMIT) {
        Ok(bytes) => Ok(String::from_utf8_lossy(&bytes).into_owned()),
        Err(error) if error.status == TINFLStatus::HasMoreOutput => Err(too_long()),
        Err(_) => Err(damaged()),
    }
}

/// The object that unpacked JSON holds.
pub fn object(json: &str) -> Result<Value, Message> {
    Value::from_json(json).filter(Value::has_keys).ok_or_else(damaged)
}
