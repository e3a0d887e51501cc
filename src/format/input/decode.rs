//! A file's bytes as text.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

/// Decodes a file chunk by chunk, in the encoding that `chardetng` finds in the first.
#[derive(Default)]
pub struct Decoder(Option<encoding_rs::Decoder>);

impl Decoder {
    pub fn decode(&mut self, chunk: &[u8], is_last: bool) -> String {
        let mut text = String::new();
        if self.0.is_some() || !chunk.is_empty() {
            let decoder = self.0.get_or_insert_with(|| {
                let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
                detector.feed(chunk, false);
                detector.guess(None, Utf8Detection::Allow).new_decoder()
            });
            text.reserve(decoder.max_utf8_buffer_length(chunk.len()).unwrap_or_default());
            let _ = decoder.decode_to_string(chunk, &mut text, is_last);
        }
        text
    }
}
