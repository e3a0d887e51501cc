//! A file's bytes as text. Only what reads files comes here, so a build that takes only text
//! carries no tables of encodings.

use crate::format::model::ReadCode;
use crate::message::Message;
use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8};

/// How files that people mistake for text begin: zip (a workbook), old Office, gzip, PDF and
/// pictures.
const BINARY_STARTS: [&[u8]; 7] =
    [b"PK\x03\x04", b"\xD0\xCF\x11\xE0", b"\x1F\x8B", b"%PDF", b"\x89PNG", b"\xFF\xD8", b"GIF8"];
/// How much the detector is shown, from the first byte that is not ASCII.
const SAMPLE: usize = 16 << 10;

/// Decodes chunks of any size alike.
#[derive(Default)]
pub struct Decoder {
    has_begun: bool,
    is_binary: bool,
    /// Bytes that wait for the encoding to be known.
    held: Vec<u8>,
    decoder: Option<encoding_rs::Decoder>,
    /// The name of the encoding, where it could only be guessed.
    pub guess: Option<&'static str>,
}

/// Whether more bytes are to come.
#[derive(Clone, Copy, PartialEq)]
pub enum Flow {
    GoesOn,
    Pauses,
    Ends,
}

impl Decoder {
    /// Gives `take` the text that is complete. A file that is not text gives one error.
    pub fn push(
        &mut self,
        chunk: &[u8],
        flow: Flow,
        take: &mut dyn FnMut(&str),
    ) -> Result<(), Message> {
        if self.is_binary {
            return Ok(());
        } else if self.decoder.is_some() {
            self.decode(chunk, flow, take);
            return Ok(());
        }
        let joined;
        let mut bytes = chunk;
        if !self.held.is_empty() {
            joined = [&std::mem::take(&mut self.held), chunk].concat();
            bytes = &joined;
        }
        if !self.has_begun && (bytes.len() >= 4 || flow == Flow::Ends || bytes.contains(&b'\n')) {
            self.has_begun = true;
            self.is_binary = BINARY_STARTS.iter().any(|magic| bytes.starts_with(magic));
            if self.is_binary {
                return Err(ReadCode::NotText.message());
            }
        }
        // ASCII is the same in every encoding that has no byte order mark.
        let (ascii, rest) =
            bytes.split_at(if self.has_begun { Encoding::ascii_valid_up_to(bytes) } else { 0 });
        take(str::from_utf8(ascii).unwrap_or_default());
        if !self.has_begun || rest.is_empty() || rest.len() < SAMPLE && flow == Flow::GoesOn {
            self.held = rest.to_vec();
            return Ok(());
        }
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        detector.feed(&rest[..rest.len().min(SAMPLE)], false);
        // A byte order mark overrules the guess.
        let guess = detector.guess(None, Utf8Detection::Allow);
        self.guess = (guess != UTF_8 && Encoding::for_bom(rest).is_none()).then(|| guess.name());
        self.decoder = Some(guess.new_decoder());
        self.decode(rest, flow, take);
        Ok(())
    }

    fn decode(&mut self, bytes: &[u8], flow: Flow, take: &mut dyn FnMut(&str)) {
        let Some(decoder) = &mut self.decoder else { return };
        let mut text =
            String::with_capacity(decoder.max_utf8_buffer_length(bytes.len()).unwrap_or_default());
        let _ = decoder.decode_to_string(bytes, &mut text, flow == Flow::Ends);
        self.decoder.take_if(|_| flow == Flow::Ends);
        take(&text);
    }
}
