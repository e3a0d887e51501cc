//! Draws puzzles as pictures, and photographs them.

use image::imageops::{self, FilterType};
use image::{ImageFormat, Rgb, RgbImage};
use imageproc::drawing::draw_filled_circle_mut;
use imageproc::geometric_transformations::{Border, Interpolation, Projection, warp_with};
use shudu::scan::Picture;

pub const CELL: f32 = 48.0;
pub const BLACK: Rgb<u8> = Rgb([25, 25, 25]);
pub const WHITE: Rgb<u8> = Rgb([250, 250, 250]);
pub const BLUE: Rgb<u8> = Rgb([40, 70, 190]);

/// 1 to 9 in squares of 64 pixels, plain and then bold, in Cabin: a face that training leaves out.
const DIGITS: &[u8] = include_bytes!("../../data/pictures/digits.png");

/// Each digit as a pen's strokes, through points whose x and y run from 0 to 9.
const STROKES: [&str; 9] = [
    "33 60 59",
    "12 30 60 72 55 19 89",
    "11 40 71 63 44 75 87 59 18",
    "40 06 96,63 69",
    "80 30 24 53 85 87 59 18",
    "70 32 16 29 69 87 65 26",
    "10 80 49,25 85",
    "71 40 21 33 76 78 49 18 26 71",
    "71 40 11 14 44 71 76 69",
];

/// A page with a grid on it. Places are in cells, from the grid's top left corner.
#[derive(Clone)]
pub struct Sheet {
    pub image: RgbImage,
    pub size: usize,
    pub origin: (f32, f32),
}

impl Sheet {
    pub fn new(size: usize, paper: Rgb<u8>) -> Self {
        let side = (size as u32 + 4) * CELL as u32;
        Self { image: RgbImage::from_pixel(side, side, paper), size, origin: (2.0, 2.0) }
    }

    /// As a newspaper prints it.
    pub fn printed(puzzle: &str) -> Self {
        let size = puzzle.len().isqrt();
        let mut sheet = Self::new(size, WHITE);
        sheet.rule(BLACK, size.isqrt()).print(puzzle, BLACK, true);
        sheet
    }

    /// Draws the grid's lines, with boxes this many cells high.
    pub fn rule(&mut self, colour: Rgb<u8>, box_height: usize) -> &mut Self {
        let end = self.size as f32;
        for line in 0..=self.size {
            let width = |step: usize| if line % step == 0 { 4.0 } else { 1.0 };
            let at = line as f32;
            self.bar((0.0, at), (end, at), width(box_height), colour);
            self.bar((at, 0.0), (at, end), width(self.size / box_height), colour);
        }
        self
    }

    /// Fills the rectangle between two places, grown by `width` pixels.
    pub fn bar(&mut self, from: (f32, f32), to: (f32, f32), width: f32, colour: Rgb<u8>) {
        let (from, to) = (self.pixel(from), self.pixel(to));
        let span = |a: f32, b: f32| (a - width / 2.0) as u32..(b + width / 2.0) as u32;
        for y in span(from.1, to.1) {
            span(from.0, to.0).for_each(|x| self.image[(x, y)] = colour);
        }
    }

    pub fn stroke(&mut self, from: (f32, f32), to: (f32, f32), radius: i32, colour: Rgb<u8>) {
        let (from, to) = (self.pixel(from), self.pixel(to));
        let steps = (to.0 - from.0).hypot(to.1 - from.1).ceil();
        for step in 0..=steps as u32 {
            let along = |a: f32, b: f32| (a + (b - a) * step as f32 / steps.max(1.0)) as i32;
            let centre = (along(from.0, to.0), along(from.1, to.1));
            draw_filled_circle_mut(&mut self.image, centre, radius, colour);
        }
    }

    pub fn print(&mut self, line: &str, colour: Rgb<u8>, bold: bool) -> &mut Self {
        for (middle, digit) in self.digits(line) {
            self.glyph(digit, middle, 0.75, colour, bold);
        }
        self
    }

    /// Sets one digit in a square of this share of a cell.
    pub fn glyph(&mut self, digit: u32, middle: (f32, f32), scale: f32, ink: Rgb<u8>, bold: bool) {
        let all = image::load_from_memory(DIGITS).unwrap().into_luma8();
        let glyph = imageops::crop_imm(&all, (digit - 1) * 64, u32::from(bold) * 64, 64, 64);
        let side = (scale * CELL) as u32;
        let (left, top) = self.pixel((middle.0 - scale / 2.0, middle.1 - scale / 2.0));
        for (x, y, cover) in
            imageops::resize(&*glyph, side, side, FilterType::Triangle).enumerate_pixels()
        {
            let pixel = &mut self.image[(left as u32 + x, top as u32 + y)];
            *pixel = imageproc::pixelops::interpolate(ink, *pixel, f32::from(cover[0]) / 255.0);
        }
    }

    /// Writes with a pen, each digit a little differently.
    pub fn write(&mut self, line: &str, colour: Rgb<u8>) -> &mut Self {
        self.jot(line, colour, 0.66, 0.0)
    }

    /// Writes digits of about this height, raised by this share of a cell.
    pub fn jot(&mut self, line: &str, colour: Rgb<u8>, height: f32, rise: f32) -> &mut Self {
        for (index, ((x, y), digit)) in self.digits(line).into_iter().enumerate() {
            let wobble = |pace: f32| (index as f32 * pace).sin();
            let (height, lean) = (height + 0.07 * wobble(1.7), 0.15 + 0.1 * wobble(2.9));
            let y = y - rise;
            let place = |point: &str| {
                let [right, down] =
                    [0, 1].map(|i| f32::from(point.as_bytes()[i] - b'0') / 9.0 - 0.5);
                (x + 0.06 * wobble(1.1) + (0.7 * right - lean * down) * height, y + down * height)
            };
            for stroke in STROKES[digit as usize - 1].split(',') {
                let points: Vec<_> = stroke.split(' ').map(place).collect();
                points.windows(2).for_each(|pair| self.stroke(pair[0], pair[1], 1, colour));
            }
        }
        self
    }

    fn digits(&self, line: &str) -> Vec<((f32, f32), u32)> {
        let middle =
            |cell: usize| ((cell % self.size) as f32 + 0.5, (cell / self.size) as f32 + 0.5);
        let digit = |(cell, symbol): (usize, char)| Some((middle(cell), symbol.to_digit(10)?));
        line.chars().enumerate().filter_map(digit).collect()
    }

    pub fn pixel(&self, (x, y): (f32, f32)) -> (f32, f32) {
        ((self.origin.0 + x) * CELL, (self.origin.1 + y) * CELL)
    }
}

/// How a page lies before the camera.
#[derive(Clone, Copy, Debug, Default)]
pub struct Shot {
    /// Clockwise, in degrees.
    pub turn: f32,
    /// How much narrower the far edge is than the near one, as a share.
    pub tilt: f32,
    /// How far the page's middle bows, in cells.
    pub curl: f32,
    /// How much of the light a shadow takes from part of the page.
    pub shadow: f32,
    pub blur: f32,
}

impl Shot {
    pub fn of(self, page: &RgbImage) -> RgbImage {
        let side = page.width() as f32;
        let square = [(0.0, 0.0), (side, 0.0), (side, side), (0.0, side)];
        let inset = side * self.tilt / 2.0;
        let tilted = [(inset, 0.0), (side - inset, 0.0), square[2], square[3]];
        let camera = Projection::translate(side / 2.0, side / 2.0)
            * Projection::rotate(self.turn.to_radians())
            * Projection::translate(-side / 2.0, -side / 2.0)
            * Projection::from_control_points(square, tilted).unwrap();
        let back = camera.invert();
        let source = |x, y| {
            let (x, y) = back * (x, y);
            (x, y + self.curl * CELL * (x / side * std::f32::consts::PI).sin())
        };
        let table = Border::Constant(Rgb([120, 90, 60]));
        let photo = warp_with(page, source, Interpolation::Bilinear, table);
        let mut photo = imageproc::filter::gaussian_blur_f32(&photo, self.blur.max(0.5));
        for (x, y, pixel) in photo.enumerate_pixels_mut() {
            let shaded = ((x as f32 + 0.4 * y as f32 - 0.7 * side) / 10.0).clamp(0.0, 1.0);
            let grain = (((x * 7919) ^ (y * 6151)).wrapping_mul(0x9e37_79b9) >> 29) as f32;
            pixel.0 = pixel.0.map(|value| {
                (f32::from(value) * 0.85 * (1.0 - self.shadow * shaded) + grain) as u8
            });
        }
        photo
    }
}

pub fn picture(image: &RgbImage) -> Picture {
    Picture::new(image, image.width() as usize, image.height() as usize).unwrap()
}

pub fn encoded(image: &RgbImage, format: ImageFormat) -> Vec<u8> {
    let mut bytes = std::io::Cursor::new(Vec::new());
    image.write_to(&mut bytes, format).unwrap();
    bytes.into_inner()
}
