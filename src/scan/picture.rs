//! A decoded picture, in colour and at several scales of grey.

use super::ScanCode;
use super::geometry::{Point, mix};
use super::ranks::{larger, smaller};
use crate::message::Message;
use image::{GrayImage, RgbImage};

const MOST_MEGAPIXELS: usize = 100;
/// Larger pictures are scaled down to at most this many pixels, which is ample for a grid.
const WORKING_PIXELS: usize = 4_200_000;
const SMALLEST_LEVEL: u32 = 64;

/// Red, green and blue, from 0 to 255.
pub type Colour = nalgebra::Vector3<f32>;

/// Places in it are in the pixels of `colour`, with 0,0 at the top left corner.
pub struct Picture {
    colour: RgbImage,
    /// Each is half as wide as the one before.
    greys: Vec<GrayImage>,
    /// How many of the original's pixels make one of these, along a side.
    pub reduction: f32,
}

/// The picture in grey, at one scale.
#[derive(Clone, Copy)]
pub struct Level<'a> {
    pub grey: &'a GrayImage,
    /// Its pixels for each of the picture's.
    pub scale: f32,
}

pub fn check_size(width: usize, height: usize) -> Result<(), Message> {
    if width.checked_mul(height).is_none_or(|pixels| pixels > MOST_MEGAPIXELS * 1_000_000) {
        Err(ScanCode::PictureTooManyPixels.message().number("most", MOST_MEGAPIXELS))
    } else if width.min(height) < reduction(width, height) * SMALLEST_LEVEL as usize {
        Err(ScanCode::PictureTooSmall.message())
    } else {
        Ok(())
    }
}

/// How many pixels along a side are made into one.
pub fn reduction(width: usize, height: usize) -> usize {
    (1..).find(|f| width * height / (f * f) <= WORKING_PIXELS).unwrap_or(1)
}

/// Rows of pixels with three bytes each, or four with opacity, laid on white and scaled down.
pub fn reduce(bytes: &[u8], width: usize, height: usize) -> Result<RgbImage, Message> {
    check_size(width, height)?;
    let factor = reduction(width, height);
    match bytes.len() {
        length if length == width * height * 3 => Ok(reduced::<3>(bytes, width, factor)),
        length if length == width * height * 4 => Ok(reduced::<4>(bytes, width, factor)),
        _ => Err(ScanCode::PictureDamaged.message()),
    }
}

/// The shares of red, green and blue in lightness, in thousandths.
const SHARES: [u32; 3] = [299, 587, 114];

pub fn lightness(colour: Colour) -> f32 {
    let share = |channel: usize| SHARES[channel] as f32 / 1000.0;
    colour.dot(&Colour::new(share(0), share(1), share(2)))
}

impl Picture {
    /// From rows of pixels with three bytes each, or four with opacity, which is laid on white.
    pub fn new(bytes: &[u8], width: usize, height: usize) -> Result<Self, Message> {
        Ok(Self::of_reduced(reduce(bytes, width, height)?, reduction(width, height)))
    }

    pub(super) fn of_reduced(colour: RgbImage, factor: usize) -> Self {
        let mut grey = GrayImage::new(colour.width(), colour.height());
        for (grey, &[red, green, blue]) in grey.iter_mut().zip(colour.as_chunks().0) {
            let part = |channel: usize, value: u8| SHARES[channel] * u32::from(value);
            let sum = part(0, red) + part(1, green) + part(2, blue);
            *grey = ((sum + 500) / 1000) as u8;
        }
        let greys = std::iter::successors(Some(grey), halved).collect();
        Self { colour, greys, reduction: factor as f32 }
    }

    pub fn levels(&self) -> impl DoubleEndedIterator<Item = Level<'_>> {
        let level = |(index, grey)| Level { grey, scale: 1.0 / (1 << index) as f32 };
        self.greys.iter().enumerate().map(level)
    }

    /// The smallest level in which `length` still spans this many pixels.
    pub fn level(&self, length: f32, pixels: f32) -> Level<'_> {
        let found = self.levels().rfind(|level| length * level.scale >= pixels);
        found.unwrap_or(Level { grey: &self.greys[0], scale: 1.0 })
    }

    pub fn contains(&self, place: Point) -> bool {
        (0.0..=self.colour.width() as f32).contains(&place.x)
            && (0.0..=self.colour.height() as f32).contains(&place.y)
    }

    pub fn area(&self) -> f32 {
        (self.colour.width() * self.colour.height()) as f32
    }

    /// The colour of the nearest pixel.
    pub fn colour(&self, place: Point) -> Colour {
        let [red, green, blue] = self.pixel(place);
        Colour::new(red.into(), green.into(), blue.into())
    }

    #[inline]
    pub fn pixel(&self, place: Point) -> [u8; 3] {
        let (width, height) = (self.colour.width() as i32, self.colour.height() as i32);
        let (x, y) = ((place.x as i32).min(width - 1), (place.y as i32).min(height - 1));
        self.colour.as_chunks().0[(y.max(0) * width + x.max(0)) as usize]
    }
}

impl Level<'_> {
    /// The grey between pixels. The picture's edges go on for ever.
    #[inline]
    pub fn at(&self, place: Point) -> f32 {
        let (width, height) = self.grey.dimensions();
        let x = smaller(larger(place.x * self.scale - 0.5, 0.0), width as f32 - 1.01);
        let y = smaller(larger(place.y * self.scale - 0.5, 0.0), height as f32 - 1.01);
        let width = width as usize;
        // Processors convert signed numbers to and from floats in one step.
        let (column, row) = (x as i32, y as i32);
        let pixels = &self.grey.as_raw()[row as usize * width + column as usize..][..width + 2];
        let along = |i: usize| mix(pixels[i].into(), pixels[i + 1].into(), x - column as f32);
        mix(along(0), along(width), y - row as f32)
    }
}

fn reduced<const CHANNELS: usize>(bytes: &[u8], width: usize, factor: usize) -> RgbImage {
    let pixels = bytes.as_chunks::<CHANNELS>().0;
    let height = pixels.len() / width;
    let mut image = RgbImage::new((width / factor) as u32, (height / factor) as u32);
    let (mut inks, full) = (vec![[0_u32; 3]; width / factor], (255 * factor * factor) as u32);
    let lines = image.as_chunks_mut::<3>().0.chunks_exact_mut(width / factor);
    for (line, band) in lines.zip(pixels.chunks_exact(width * factor)) {
        for row in band.chunks_exact(width) {
            for (ink, run) in inks.iter_mut().zip(row.chunks_exact(factor)) {
                for pixel in run {
                    let opacity = u32::from(pixel.get(3).copied().unwrap_or(255));
                    ink[0] += u32::from(255 - pixel[0]) * opacity;
                    ink[1] += u32::from(255 - pixel[1]) * opacity;
                    ink[2] += u32::from(255 - pixel[2]) * opacity;
                }
            }
        }
        for (value, ink) in line.as_flattened_mut().iter_mut().zip(inks.as_flattened_mut()) {
            *value = 255 - (std::mem::take(ink) / full) as u8;
        }
    }
    image
}

fn halved(grey: &GrayImage) -> Option<GrayImage> {
    let (width, height) = (grey.width() / 2, grey.height() / 2);
    let mut half = (width.min(height) >= SMALLEST_LEVEL).then(|| GrayImage::new(width, height))?;
    let bands = grey.chunks_exact(2 * grey.width() as usize);
    for (line, band) in half.chunks_exact_mut(width as usize).zip(bands) {
        let (upper, lower) = band.split_at(grey.width() as usize);
        let squares = upper.as_chunks().0.iter().zip(lower.as_chunks().0);
        for (mean, (&[a, b], &[c, d])) in line.iter_mut().zip(squares) {
            *mean = ((u16::from(a) + u16::from(b) + u16::from(c) + u16::from(d) + 2) / 4) as u8;
        }
    }
    Some(half)
}
