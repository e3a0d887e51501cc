//! Picture files, for the command. In a browser, the browser decodes them.

use super::header::{PDF, check_file, jpeg_markers};
use super::picture::{Picture, check_size, reduce, reduction};
use super::{Deadline, ScanCode, in_time};
use crate::message::Message;
use image::{ColorType, DynamicImage, ImageDecoder, ImageFormat, ImageReader, Limits};
use std::io::{self, BufReader, Cursor, Read, Seek, SeekFrom};

pub const MOST_BYTES: usize = 50_000_000;
/// For decoding one picture.
const MOST_MEMORY: u64 = 400_000_000;

/// Whether a file that starts with these bytes is a picture, even of a kind that cannot be decoded.
pub fn is_picture(start: &[u8]) -> bool {
    // Some formats' signatures, such as "BM", could begin a text.
    let is_binary = start.iter().take(64).any(|&byte| byte < b'\t' || byte == 0xff);
    is_binary && imagesize::image_type(start).is_ok() || start.starts_with(PDF)
}

/// The picture, turned as its EXIF tag says. One past the limits is refused by its header.
pub fn decode(bytes: &[u8], deadline: Deadline) -> Result<Picture, Message> {
    if !is_picture(bytes) {
        return Err(ScanCode::NotAPicture.message());
    }
    if bytes.len() > MOST_BYTES {
        return Err(ScanCode::PictureTooManyBytes.message().number("most", MOST_BYTES / 1_000_000));
    }
    check_file(bytes)?;
    let format = match image::guess_format(bytes) {
        Ok(format) if format.reading_enabled() => format,
        other => {
            let name = other.map_or("heic", |format| format.extensions_str()[0]);
            return Err(ScanCode::PictureKind.message().text("kind", &name.to_uppercase()));
        }
    };
    let failed = |_| in_time(deadline).err().unwrap_or(ScanCode::PictureDamaged.message());
    let source = BufReader::new(Timed { bytes: Cursor::new(bytes), deadline });
    let mut reader = ImageReader::with_format(source, format);
    let mut limits = Limits::no_limits();
    limits.max_alloc = Some(MOST_MEMORY);
    reader.limits(limits);
    let mut decoder = reader.into_decoder().map_err(failed)?;
    let (width, height) = decoder.dimensions();
    let (width, height) = (width as usize, height as usize);
    check_size(width, height)?;
    if decoder.total_bytes() * copies(format, bytes) > MOST_MEMORY {
        let most = (MOST_MEMORY / 1_000_000) as usize;
        return Err(ScanCode::PictureTooMuchMemory.message().number("most", most));
    }
    let orientation = decoder.orientation().map_err(failed)?;
    let image = DynamicImage::from_decoder(decoder).map_err(failed)?;
    in_time(deadline)?;

    // It is made small first, so that neither turning nor converting copies all of it.
    let factor = reduction(width, height);
    let small = if matches!(image.color(), ColorType::Rgb8 | ColorType::Rgba8) {
        reduce(image.as_bytes(), width, height)
    } else {
        let (width, height) = (width / factor, height / factor);
        reduce(&image.thumbnail_exact(width as u32, height as u32).into_rgba8(), width, height)
    };
    drop(image);
    let mut small = DynamicImage::from(small?);
    small.apply_orientation(orientation);
    Ok(Picture::of_reduced(small.into_rgb8(), factor))
}

/// How many times the size of its pixels a decoder needs. Some hold the whole picture in another
/// form first.
fn copies(format: ImageFormat, bytes: &[u8]) -> u64 {
    const PROGRESSIVE: u8 = 0xc2;
    match format {
        ImageFormat::Jpeg if jpeg_markers(bytes).any(|marker| marker == PROGRESSIVE) => 3,
        ImageFormat::WebP => 3,
        _ => 1,
    }
}

/// Bytes that give out at the deadline, which stops their decoder.
struct Timed<'a> {
    bytes: Cursor<&'a [u8]>,
    deadline: Deadline<'a>,
}

impl Read for Timed<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if (self.deadline)() {
            Err(io::ErrorKind::TimedOut.into())
        } else {
            self.bytes.read(buffer)
        }
    }
}

impl Seek for Timed<'_> {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        self.bytes.seek(to)
    }
}
