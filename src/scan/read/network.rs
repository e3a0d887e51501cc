//! The small convolutional networks. `training/` makes their weights.

use fearless_simd::{Level, dispatch, f32x8, prelude::*};
use std::sync::LazyLock;

pub static DIGITS: LazyLock<Network> =
    LazyLock::new(|| Network::new(include_bytes!("weights/digits.bin")));
pub static LABELS: LazyLock<Network> =
    LazyLock::new(|| Network::new(include_bytes!("weights/labels.bin")));
pub static EDGES: LazyLock<Network> =
    LazyLock::new(|| Network::new(include_bytes!("weights/edges.bin")));

const LANES: usize = 8;

/// Rows and columns.
pub type Shape = [usize; 2];

pub struct Network(Vec<Layer>);

struct Layer {
    kernel: Shape,
    stride: Shape,
    padding: Shape,
    inputs: usize,
    biases: Vec<f32>,
    /// By row, column, input and output.
    weights: Vec<f32>,
}

impl Network {
    /// `export` in `training/shudu_training/network.py` describes the file.
    fn new(mut file: &[u8]) -> Self {
        let mut take = |count: usize| file.split_off(..count).unwrap_or_default();
        let floats =
            |bytes: &[u8]| bytes.as_chunks().0.iter().map(|&b| f32::from_le_bytes(b)).collect();
        let mut layers: Vec<Layer> = Vec::new();
        while let [shapes @ .., outputs] = take(7) {
            let [kernel, stride, padding] =
                [0, 2, 4].map(|at| [shapes[at], shapes[at + 1]].map(usize::from));
            let outputs = usize::from(*outputs);
            let inputs = layers.last().map_or(1, |layer| layer.biases.len());
            let (scales, biases): (Vec<f32>, _) =
                (floats(take(4 * outputs)), floats(take(4 * outputs)));
            let bytes = take(kernel[0] * kernel[1] * inputs * outputs).iter();
            let scaled = |(byte, scale): (&u8, &f32)| f32::from(byte.cast_signed()) * scale;
            let weights = bytes.zip(scales.iter().cycle()).map(scaled).collect();
            layers.push(Layer { kernel, stride, padding, inputs, biases, weights });
        }
        Self(layers)
    }

    /// The outputs for each place that is left of the picture.
    pub fn look(&self, mut values: Vec<f32>, mut shape: Shape) -> Vec<f32> {
        for (index, layer) in self.0.iter().enumerate() {
            if index > 0 {
                values.iter_mut().for_each(|value| *value = value.max(0.0));
            }
            (values, shape) = dispatch!(Level::new(), simd => layer.apply(simd, &values, shape));
        }
        values
    }
}

/// The probability that has these log odds.
pub fn chance(log_odds: f32) -> f32 {
    1.0 / (1.0 + (-log_odds).exp())
}

/// The probabilities of outputs that exclude each other.
pub fn chances(outputs: &[f32]) -> Vec<f32> {
    let highest = outputs.iter().copied().fold(f32::MIN, f32::max);
    let mut odds: Vec<f32> = outputs.iter().map(|output| (output - highest).exp()).collect();
    normalise(&mut odds);
    odds
}

/// Makes them add up to 1.
pub fn normalise(odds: &mut [f32]) {
    let total = odds.iter().sum::<f32>().max(f32::MIN_POSITIVE);
    odds.iter_mut().for_each(|odds| *odds /= total);
}

impl Layer {
    /// Convolves a picture with the channels last, and returns the new one.
    #[inline(always)]
    fn apply<S: Simd>(&self, simd: S, values: &[f32], shape: Shape) -> (Vec<f32>, Shape) {
        let outputs = self.biases.len();
        let [rows, columns] =
            [0, 1].map(|i| (shape[i] + 2 * self.padding[i] - self.kernel[i]) / self.stride[i] + 1);
        let mut result = self.biases.repeat(rows * columns);
        // Most values are zero after the rectifier, so the others are listed first, each with the
        // start of its weights.
        let mut terms = vec![(0.0_f32, 0_usize); self.weights.len() / outputs + 1];
        for (pixel, sums) in result.chunks_exact_mut(outputs).enumerate() {
            let mut count = 0;
            let [top, left] = [(0, pixel / columns), (1, pixel % columns)]
                .map(|(axis, at)| (at * self.stride[axis]).wrapping_sub(self.padding[axis]));
            for down in 0..self.kernel[0] {
                for right in 0..self.kernel[1] {
                    let (y, x) = (top.wrapping_add(down), left.wrapping_add(right));
                    if y < shape[0] && x < shape[1] {
                        let channels = &values[(y * shape[1] + x) * self.inputs..][..self.inputs];
                        let first = (down * self.kernel[1] + right) * self.inputs;
                        for (input, &value) in channels.iter().enumerate() {
                            terms[count] = (value, (first + input) * outputs);
                            count += usize::from(value != 0.0);
                        }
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
        (result, [rows, columns])
    }
}
