//! A setter's own colours, which were chosen for white paper.

use super::Paint;
use serde::{Deserialize, Serialize};

/// As 0xRRGGBBAA.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Colour(u32);

/// Each name, and the hue in degrees at which the next one starts.
const HUES: [(&str, u32); 8] = [
    ("red", 13),
    ("orange", 44),
    ("yellow", 70),
    ("green", 155),
    ("teal", 183),
    ("blue", 248),
    ("purple", 312),
    ("pink", 346),
];

impl Colour {
    pub const BLACK: Self = Self::of(0);
    pub const WHITE: Self = Self::of(0xffffff);

    pub const fn of(rgb: u32) -> Self {
        Self(rgb << 8 | 255)
    }

    /// As [`Self::parse`], but what is named in any other way is still seen, in grey.
    pub fn read(text: &str) -> Option<Self> {
        let is_clear = ["", "none", "transparent"].contains(&text) || text.starts_with('#');
        let other = match text {
            "white" => Self::WHITE,
            "black" => Self::BLACK,
            _ => Self(0x80),
        };
        Self::parse(text).or((!is_clear).then_some(other))
    }

    /// From 1, 3, 4, 6 or 8 hexadecimal digits, with or without `#`. A clear colour is none.
    pub fn parse(text: &str) -> Option<Self> {
        let digits = text.trim().trim_start_matches('#');
        let repeats = match digits.len() {
            1 => 6,
            3 | 4 => 2,
            6 | 8 => 1,
            _ => return None,
        };
        let mut number = 0;
        for digit in digits.chars().flat_map(|digit| std::iter::repeat_n(digit, repeats)) {
            number = number << 4 | digit.to_digit(16)?;
        }
        let colour = if digits.len() * repeats == 6 { Self::of(number) } else { Self(number) };
        (colour.0 & 255 > 0).then_some(colour)
    }

    pub fn opacity(self) -> f64 {
        f64::from(self.0 & 255) / 255.0
    }

    /// How much of its red, its green and its blue it takes from white paper.
    fn depths(self) -> [u32; 3] {
        [24, 16, 8].map(|shift| 255 - (self.0 >> shift & 255))
    }

    /// The least and the most of those.
    fn range(self) -> (u32, u32) {
        let [red, green, blue] = self.depths();
        (red.min(green).min(blue), red.max(green).max(blue))
    }

    /// In degrees from red, unless it is a grey.
    pub fn hue(self) -> Option<u32> {
        let ([red, green, blue], (least, most)) = (self.depths(), self.range());
        let (start, towards, away) = match least {
            _ if most - least < 16 => return None,
            _ if least == red => (360, green, blue),
            _ if least == green => (120, blue, red),
            _ => (240, red, green),
        };
        Some((start + 60 * away / (most - least) - 60 * towards / (most - least)) % 360)
    }

    /// What people would call it.
    pub fn name(self) -> &'static str {
        match (self.hue(), self.range().1 * (self.0 & 255) / 255) {
            (Some(hue), _) => HUES.iter().find(|name| hue < name.1).unwrap_or(&HUES[0]).0,
            (None, ..=8) => "white",
            (None, 185..) => "black",
            (None, _) => "grey",
        }
    }

    /// The paint that looks the same on white paper, and so has a likeness on any other.
    pub fn paint(self) -> Paint {
        let most = self.range().1;
        let share = ((100 * most + 127) / 255) as u8;
        let [red, green, blue] = self.depths().map(|depth| 255 - depth * 255 / most.max(1));
        match self.hue() {
            Some(_) => Paint::of(red << 16 | green << 8 | blue, share),
            None => Paint::ink(share),
        }
    }

    /// No darker than a digit can be read on.
    pub fn pale(self) -> Self {
        let paint = self.paint();
        let most = (55.0 / self.opacity()).min(100.0) as u8;
        match paint.share > most {
            true => Self(Paint { share: most, ..paint }.on_white().0 & !255 | self.0 & 255),
            false => self,
        }
    }
}

impl Paint {
    pub fn on_white(self) -> Colour {
        let level = |shift: u32| {
            let depth = 255 - (self.colour.unwrap_or(0) >> shift & 255);
            (255 - (depth * u32::from(self.share.min(100)) + 49) / 100) << shift
        };
        Colour::of(level(16) | level(8) | level(0))
    }
}

impl From<Colour> for String {
    fn from(Colour(rgba): Colour) -> Self {
        if rgba & 255 == 255 { format!("#{:06x}", rgba >> 8) } else { format!("#{rgba:08x}") }
    }
}

impl TryFrom<String> for Colour {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        Self::parse(&text).ok_or("no colour")
    }
}
