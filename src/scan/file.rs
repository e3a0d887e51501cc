//! Picture files, for the command. In a browser, the browser decodes them.

use super::ScanCode;
use super::picture::{Picture, check_size};
use crate::message::Message;
use image::{DynamicImage, ImageDecoder, ImageReader};
use std::io::Cursor;

pub const MOST_BYTES: usize = 50_000_000;

/// Whether a file that starts with these bytes is a picture, even of a kind that cannot be decoded.
pub fn is_picture(start: &[u8]) -> bool {
    // Some formats' signatures, such as "BM", could begin a text.
    let is_binary = start.iter().take(64).any(|&byte| byte < b'\t' || byte == 0xff);
    is_binary && imagesize::image_type(start).is_ok()
}

/// The picture, turned as its EXIF tag says. One past the limits is refused by its header.
pub fn decode(bytes: &[u8]) -> Result<Picture, Message> {
    if !is_picture(bytes) {
        return Err(ScanCode::NotAPicture.message());
    }
    if bytes.len() > MOST_BYTES {
        return Err(ScanCode::PictureTooManyBytes.message().number("most", MOST_BYTES / 1_000_000));
    }
    let format = match image::guess_format(bytes) {
        Ok(format) if format.reading_enabled() => format,
        other => {
            let name = other.map_or("heic", |format| format.extensions_str()[0]);
            return Err(ScanCode::PictureKind.message().text("kind", &name.to_uppercase()));
        }
    };
    let damaged = |_| ScanCode::PictureDamaged.message();
    let mut reader = ImageReader::with_format(Cursor::new(bytes), format);
    reader.no_limits();
    let mut decoder = reader.into_decoder().map_err(damaged)?;
    let (width, height) = decoder.dimensions();
    check_size(width as usize, height as usize)?;
    let orientation = decoder.orientation().map_err(damaged)?;
    let mut image = DynamicImage::from_decoder(decoder).map_err(damaged)?;
    image.apply_orientation(orientation);
    let (width, height) = (image.width() as usize, image.height() as usize);
    match image.color().has_alpha() {
        true => Picture::new(&image.into_rgba8(), width, height),
        false => Picture::new(&image.into_rgb8(), width, height),
    }
}
