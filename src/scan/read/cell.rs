//! One cell, cut from the picture: what the network sees in it, and how its ink looks.

use super::light::Light;
use super::network::{DIGITS, chance, chances};
use super::patch::{Patch, ink_sign, normalised};
use super::symbols;
use crate::grid::Digit;
use crate::scan::geometry::{Mesh, Point};
use crate::scan::picture::{Colour, Picture, lightness};
use crate::scan::{median, quantile};
use std::ops::Range;

/// The side of the network's input, in pixels.
const INPUT: usize = 32;
/// How many of the input's pixels the cell itself spans. The rest shows its neighbours.
const CELL_PIXELS: f32 = 28.0;
/// The rows and columns of the input that the grid's lines keep out of.
const INNER: Range<usize> = 6..INPUT - 6;

/// What the network sees in a cell.
#[derive(Clone, Copy)]
pub struct Sight {
    /// The chance of each large, upright digit, and at 0 of none. They add up to 1. In a large grid
    /// they are those of the [`symbols`], until its set is known.
    pub digits: [f32; symbols::COUNT],
    /// The chance, apart from those, of a digit on its side or upside down.
    pub turned: f32,
    /// The chance of a letter or a number that this grid cannot have.
    pub foreign: f32,
    /// The log odds that the digit is handwritten.
    pub written: f32,
    /// The chance of a line or a sign from another variant.
    pub drawn_on: f32,
}

impl Sight {
    /// From the outputs that `training/shudu_training/variants.py` lists.
    fn new(outputs: &[f32], is_large: bool) -> Self {
        let of_symbols = chances(&outputs[13..][..symbols::COUNT]);
        let of_digits = if is_large { &of_symbols } else { &chances(&outputs[..10]) };
        Self {
            digits: std::array::from_fn(|index| of_digits.get(index).copied().unwrap_or(0.0)),
            turned: chances(&outputs[..11])[10],
            foreign: if is_large { 0.0 } else { of_symbols[symbols::ZERO..].iter().sum() },
            written: outputs[11],
            drawn_on: chance(outputs[12]),
        }
    }

    /// The chance of the likeliest upright digit.
    pub fn clarity(&self) -> f32 {
        self.digits[1..].iter().copied().fold(0.0, f32::max) * (1.0 - self.turned)
    }
}

#[derive(Clone)]
pub struct SeenCell {
    pub sight: Sight,
    pub look: Look,
    /// Whether the picture's edge cuts into its middle.
    pub is_cut_off: bool,
}

/// What tells one kind of digit from another in the same grid. Lengths are shares of the view.
#[derive(Clone, Copy)]
pub struct Look {
    pub ground: Colour,
    pub ink: Colour,
    /// How uneven the ground is, in levels of grey. It is 0 in a screenshot.
    pub grain: f32,
    pub stroke_width: f32,
    pub height: f32,
    /// How far the ink's middle lies from the cell's.
    pub offset: Point,
}

/// A square of the picture, to be looked at as one cell.
#[derive(Clone, Copy)]
pub struct View<'a> {
    picture: &'a Picture,
    mesh: &'a Mesh,
    middle: Point,
    /// Its side, in cells.
    span: f32,
    /// The light to divide out.
    light: Option<&'a Light>,
}

impl SeenCell {
    pub fn read<'a>(mut view: View<'a>, light: Option<&'a Light>) -> Self {
        let mut sight = view.sight();
        if light.is_some_and(|light| light.is_uneven(view.middle)) {
            let even = View { light, ..view };
            let evened = even.sight();
            // Dividing spoils a light digit on a dark highlight, in a photo of a screen.
            if sight.clarity() < 0.9 || evened.clarity() > 0.5 {
                (view, sight) = (even, evened);
            }
        }
        let near = [(-0.2, 0.0), (0.2, 0.0), (0.0, -0.2), (0.0, 0.2)];
        let is_seen = |(x, y)| view.picture.contains(view.mesh.at(view.middle + Point::new(x, y)));
        let mut cell =
            Self { sight, look: Look::measure(view), is_cut_off: !near.into_iter().all(is_seen) };
        if !is_seen((0.0, 0.0)) {
            // Beyond the picture its edge is drawn out into streaks, which pass for print.
            cell.sight.digits = std::array::from_fn(|digit| f32::from(digit == 0));
        }
        if cell.has_digit() && (sight.clarity() < 0.98 || sight.written.abs() < 3.0) {
            cell.look_closer(view);
        }
        cell
    }

    /// Averages the first sight with two that are centred on the ink, and nearer if it is small.
    fn look_closer(&mut self, view: View) {
        let middle = view.middle + self.look.offset.map(|along| along.clamp(-0.1, 0.1)) * view.span;
        let span = view.span * (self.look.height / 0.55).clamp(0.65, 1.0);
        let [a, b] = [0.92, 1.06].map(|by| View { middle, span: span * by, ..view }.sight());
        let sight = &mut self.sight;
        let odds: [f32; symbols::COUNT - 1] = std::array::from_fn(|i| {
            (sight.digits[i + 1] * a.digits[i + 1] * b.digits[i + 1]).cbrt()
        });
        let scale = (1.0 - sight.digits[0]) / odds.iter().sum::<f32>().max(f32::MIN_POSITIVE);
        sight.digits[1..].copy_from_slice(&odds.map(|odds| odds * scale));
        sight.written = (2.0 * sight.written + a.written + b.written) / 4.0;
    }

    pub fn has_digit(&self) -> bool {
        self.sight.digits[0] < 0.5
    }

    /// The likeliest digit, if there is any.
    pub fn digit(&self) -> Digit {
        let chances = self.sight.digits;
        Digit::new(
            (1..chances.len()).max_by(|&a, &b| chances[a].total_cmp(&chances[b])).unwrap_or(1)
                as u8,
        )
    }
}

impl<'a> View<'a> {
    pub fn new(picture: &'a Picture, mesh: &'a Mesh, middle: Point, span: f32) -> Self {
        Self { picture, mesh, middle, span, light: None }
    }

    pub fn sight(self) -> Sight {
        let step = self.span / CELL_PIXELS;
        let corner = self.middle.add_scalar(-step * INPUT as f32 / 2.0);
        let patch =
            Patch { corner, steps: [Point::x() * step, Point::y() * step], shape: [INPUT; 2] };
        let gain = |node: Point| self.gain((node - self.middle) / self.span);
        let greys = patch.greys(self.picture, self.mesh, &gain);
        let inner: Vec<f32> = INNER.flat_map(|row| &greys[row * INPUT..][INNER]).copied().collect();
        Sight::new(&DIGITS.look(normalised(&greys, &inner), patch.shape), self.mesh.size > 9)
    }

    /// Where in the picture lies the point at this share of the view from its middle.
    fn place(&self, offset: Point) -> Point {
        self.mesh.at(self.middle + offset * self.span)
    }

    /// What brings that point to the light of the middle.
    fn gain(&self, offset: Point) -> f32 {
        self.light
            .map_or(1.0, |light| light.at(self.middle) / light.at(self.middle + offset * self.span))
    }
}

impl Look {
    /// How many samples are taken along a side, and how much of the cell they span.
    const SAMPLES: usize = 44;
    const SPAN: f32 = 0.78;

    pub fn measure(view: View) -> Self {
        const N: usize = Look::SAMPLES;
        let step = Self::SPAN / N as f32;
        let from_middle = |i: usize| {
            Point::new((i % N) as f32, (i / N) as f32).add_scalar(0.5 - N as f32 / 2.0) * step
        };
        let level = view.picture.level(view.mesh.pitch() * view.span, 1.0 / step);
        let grey = |offset| level.at(view.place(offset)) * view.gain(offset);
        let colour = |offset| view.picture.colour(view.place(offset)) * view.gain(offset);
        let greys: Vec<f32> = (0..N * N).map(from_middle).map(grey).collect();
        // An app's round highlight leaves the corners out.
        let disc: Vec<usize> = (0..N * N).filter(|&i| from_middle(i).norm() < 0.37).collect();
        let in_disc: Vec<f32> = disc.iter().map(|&i| greys[i]).collect();
        let ground = median(in_disc.iter().copied());
        let sign = ink_sign(&in_disc, ground);
        let depth = |i: usize| (greys[i] - ground) * sign;
        let deepest = quantile(disc.iter().map(|&i| depth(i)), 0.985).max(1.0);
        let grain = quantile(disc.iter().map(|&i| depth(i).abs()), 0.4);
        let mean_colour = |is_wanted: &dyn Fn(f32) -> bool| {
            let wanted = disc.iter().filter(|&&i| is_wanted(depth(i)));
            let (sum, count) = wanted.fold((Colour::zeros(), 0.0), |(sum, count), &i| {
                (sum + colour(from_middle(i)), count + 1.0)
            });
            if count > 0.0 { sum / count } else { colour(Point::zeros()) }
        };

        let ink = |i: usize| ((depth(i) / deepest - 0.2) / 0.6).clamp(0.0, 1.0);
        let amount: f32 = disc.iter().map(|&i| ink(i)).sum();
        let slope = |i: usize| Point::new(ink(i + 1) - ink(i), ink(i + N) - ink(i)).norm();
        let outline: f32 = disc.iter().map(|&i| slope(i)).sum();
        let inked = || disc.iter().filter(|&&i| ink(i) > 0.5).map(|&i| from_middle(i));
        let [low, high] = [0.02, 0.98]
            .map(|share| Point::from_fn(|axis, _| quantile(inked().map(|p| p[axis]), share)));
        Self {
            ground: mean_colour(&|depth| depth.abs() <= grain),
            ink: mean_colour(&|depth| depth >= 0.85 * deepest),
            grain,
            stroke_width: (2.0 * amount / outline.max(1.0)).max(0.5) * step,
            height: high.y - low.y + step,
            offset: (low + high) / 2.0,
        }
    }

    /// How far the ink stands out, as a share of the lighter of it and the ground. A shadow leaves
    /// this as it is.
    pub fn contrast(&self) -> f32 {
        let (ink, ground) = (lightness(self.ink), lightness(self.ground));
        (ink - ground).abs() / ink.max(ground).max(1.0)
    }

    /// How much redder and bluer than green the ink is, whatever the colour of the light.
    pub fn tint(&self) -> [f32; 2] {
        let lighter = lightness(self.ink).max(lightness(self.ground)) + 20.0;
        let light = self.ground.add_scalar(lighter - lightness(self.ground));
        let ink = self.ink.component_div(&light.map(|channel| channel.max(20.0)));
        [ink.x - ink.y, ink.z - ink.y]
    }
}
