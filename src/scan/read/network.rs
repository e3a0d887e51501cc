//! The small convolutional networks. `training/` makes their weights.

use crate::scan::ranks::larger;
use shudu_engine::convolution::Layer;
pub use shudu_engine::convolution::Shape;
use std::sync::LazyLock;

pub static DIGITS: LazyLock<Network> =
    LazyLock::new(|| Network::new(include_bytes!("weights/digits.bin")));
pub static LABELS: LazyLock<Network> =
    LazyLock::new(|| Network::new(include_bytes!("weights/labels.bin")));
pub static EDGES: LazyLock<Network> =
    LazyLock::new(|| Network::new(include_bytes!("weights/edges.bin")));

pub struct Network(Vec<Layer>);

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
                values.iter_mut().for_each(|value| *value = larger(*value, 0.0));
            }
            (values, shape) = layer.apply(&values, shape);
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
