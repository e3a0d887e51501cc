//! What can be told about a picture file without decoding it.

use super::ScanCode;
use super::picture::check_size;
use crate::message::Message;

pub const PDF: &[u8] = b"%PDF-";

/// Refuses a file that has too many or too few pixels, is cut short, or is a PDF.
pub fn check_file(bytes: &[u8]) -> Result<(), Message> {
    if bytes.starts_with(PDF) {
        return Err(ScanCode::PicturePdf.message());
    }
    imagesize::blob_size(bytes).map_or(Ok(()), |size| check_size(size.width, size.height))?;
    // Decoders and browsers alike paint the missing part of a JPEG grey, and say nothing.
    let is_cut_short = bytes.starts_with(b"\xff\xd8") && !jpeg_markers(bytes).any(|m| m == 0xd9);
    if is_cut_short { Err(ScanCode::PictureDamaged.message()) } else { Ok(()) }
}

/// The markers of a JPEG, without those of a thumbnail inside it.
pub fn jpeg_markers(mut rest: &[u8]) -> impl Iterator<Item = u8> {
    std::iter::from_fn(move || {
        let start = rest.windows(2).position(|pair| matches!(pair, [0xff, 0xc0..=0xfe]))?;
        let marker = rest[start + 1];
        let length = match rest[start + 2..] {
            [high, low, ..] if !(0xd0..=0xd9).contains(&marker) => u16::from_be_bytes([high, low]),
            _ => 0,
        };
        rest = rest.get(start + 2 + usize::from(length)..).unwrap_or_default();
        Some(marker)
    })
}
