//! The small convolutional network that reads one cell. `training/` makes its weights.

use fearless_simd::{Level, dispatch, f32x8, prelude::*};
use std::sync::LazyLock;

/// The side of its input, in pixels.
pub const INPUT: usize = 32;
const LANES: usize = 8;

/// What the network sees in a cell.
#[derive(Clone, Copy)]
pub struct Sight {
    /// The chance of each large, upright digit, and at 0 of none. They add up to 1.
    pub digits: [f32; 10],
    /// The chance, apart from those, of a digit on its side or upside down.
    pub turned: f32,
    /// The log odds that the digit is handwritten.
    pub written: f32,
    /// The chances of a cage's dashes, and of a line or a sign from another variant.
    pub caged: f32,
    pub drawn_on: f32,
}

impl Sight {
    /// The chance of the likeliest upright digit.
    pub fn clarity(&self) -> f32 {
        self.digits[1..].iter().copied().fold(0.0, f32::max) * (1.0 - self.turned)
    }
}

struct Layer {
    side: usize,
    stride: usize,
    padding: usize,
    inputs: usize,
    biases: Vec<f32>,
    /// By row, column, input and output.
    weights: Vec<f32>,
}

/// `export` in `training/shudu_training/network.py` describes the file.
static LAYERS: LazyLock<Vec<Layer>> = LazyLock::new(|| {
    let mut rest: &[u8] = include_bytes!("weights.bin");
    let mut take = |count: usize| rest.split_off(..count).unwrap_or_default();
    let floats =
        |bytes: &[u8]| bytes.as_chunks().0.iter().map(|&b| f32::from_le_bytes(b)).collect();
    let mut layers: Vec<Layer> = Vec::new();
    while let &[side, stride, padding, outputs] = take(4) {
        let [side, stride, padding, outputs] = [side, stride, padding, outputs].map(usize::from);
        let inputs = layers.last().map_or(1, |layer| layer.biases.len());
        let (scales, biases): (Vec<f32>, _) =
            (floats(take(4 * outputs)), floats(take(4 * outputs)));
        let bytes = take(side * side * inputs * outputs).iter().zip(scales.iter().cycle());
        let weights = bytes.map(|(byte, scale)| f32::from(byte.cast_signed()) * scale).collect();
        layers.push(Layer { side, stride, padding, inputs, biases, weights });
    }
    layers
});

pub fn look(pixels: &[f32; INPUT * INPUT]) -> Sight {
    let (mut values, mut side) = (pixels.to_vec(), INPUT);
    for (index, layer) in LAYERS.iter().enumerate() {
        if index > 0 {
            values.iter_mut().for_each(|value| *value = value.max(0.0));
        }
        (values, side) = dispatch!(Level::new(), simd => layer.apply(simd, &values, side));
    }
    let highest = values[..10].iter().copied().fold(f32::MIN, f32::max);
    let odds: [f32; 10] = std::array::from_fn(|digit| (values[digit] - highest).exp());
    let total: f32 = odds.iter().sum();
    Sight {
        digits: odds.map(|odds| odds / total),
        turned: chance(values[10] - highest - total.ln()),
        written: values[11],
        caged: chance(values[12]),
        drawn_on: chance(values[13]),
    }
}

/// The probability that has these log odds.
pub fn chance(log_odds: f32) -> f32 {
    1.0 / (1.0 + (-log_odds).exp())
}

impl Layer {
    /// Convolves a square of `side` pixels with the channels last, and returns the new one.
    #[inline(always)]
    fn apply<S: Simd>(&self, simd: S, values: &[f32], side: usize) -> (Vec<f32>, usize) {
        let outputs = self.biases.len();
        let new_side = (side + 2 * self.padding - self.side) / self.stride + 1;
        let mut result = self.biases.repeat(new_side * new_side);
        // Most values are zero after the rectifier, so the others are listed first, each with the
        // start of its weights.
        let mut terms = vec![(0.0_f32, 0_usize); self.side * self.side * self.inputs + 1];
        for (pixel, sums) in result.chunks_exact_mut(outputs).enumerate() {
            let mut count = 0;
            for tap in 0..self.side * self.side {
                let source =
                    |at: usize, step: usize| (at * self.stride + step).wrapping_sub(self.padding);
                let x = source(pixel % new_side, tap % self.side);
                let y = source(pixel / new_side, tap / self.side);
                if x < side && y < side {
                    let channels = &values[(y * side + x) * self.inputs..][..self.inputs];
                    for (input, &value) in channels.iter().enumerate() {
                        terms[count] = (value, (tap * self.inputs + input) * outputs);
                        count += usize::from(value != 0.0);
                    }
                }
            }
            // Four terms at a time spare three of every four stores.
            for four in terms[..count].chunks(4) {
                let term = |i: usize| four.get(i).copied().unwrap_or_default();
                let [a, b, c, d] = [term(0), term(1), term(2), term(3)];
                for (chunk, sums) in sums.chunks_exact_mut(LANES).enumerate() {
                    let mut sum = f32x8::from_slice(simd, sums);
                    for (value, start) in [a, b, c, d] {
                        let weights = &self.weights[start + chunk * LANES..][..LANES];
                        sum += f32x8::from_slice(simd, weights) * value;
                    }
                    sum.store_slice(sums);
                }
            }
        }
        (result, new_side)
    }
}
