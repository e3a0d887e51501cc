//! A layer of the picture reader's networks, in which reading a picture spends most of its time.

use fearless_simd::{Level, dispatch, f32x8, prelude::*};

const LANES: usize = 8;

/// Rows and columns.
pub type Shape = [usize; 2];

pub struct Layer {
    pub kernel: Shape,
    pub stride: Shape,
    pub padding: Shape,
    pub inputs: usize,
    /// One for each output. Their number is a multiple of eight.
    pub biases: Vec<f32>,
    /// By row, column, input and output.
    pub weights: Vec<f32>,
}

/// An input's value, and the index of the first eight of its weights.
type Term = (f32, usize);

impl Layer {
    /// Convolves a picture with the channels last, and returns the new one.
    pub fn apply(&self, values: &[f32], shape: Shape) -> (Vec<f32>, Shape) {
        dispatch!(Level::new(), simd => self.convolve(simd, values, shape))
    }

    #[inline(always)]
    fn convolve<S: Simd>(&self, simd: S, values: &[f32], shape: Shape) -> (Vec<f32>, Shape) {
        let [rows, columns] =
            [0, 1].map(|i| (shape[i] + 2 * self.padding[i] - self.kernel[i]) / self.stride[i] + 1);
        let mut result = self.biases.repeat(rows * columns);
        let mut room = vec![Term::default(); self.weights.len() / self.biases.len() + 1];
        for (pixel, sums) in result.chunks_exact_mut(self.biases.len()).enumerate() {
            let terms = self.terms(values, shape, [pixel / columns, pixel % columns], &mut room);
            // Four vectors of sums stay in registers, even the sixteen narrow ones of wasm on x86.
            for (block, sums) in sums.as_chunks_mut().0.chunks_mut(4).enumerate() {
                let weights = &self.weights.as_chunks().0[4 * block..];
                match sums.len() {
                    1 => add::<S, 1>(simd, terms, weights, sums),
                    2 => add::<S, 2>(simd, terms, weights, sums),
                    3 => add::<S, 3>(simd, terms, weights, sums),
                    _ => add::<S, 4>(simd, terms, weights, sums),
                }
            }
        }
        (result, [rows, columns])
    }

    /// What goes into one pixel of the result. Most values are zero after the rectifier, and are
    /// left out.
    #[inline(always)]
    fn terms<'a>(
        &self,
        values: &[f32],
        shape: Shape,
        at: Shape,
        room: &'a mut [Term],
    ) -> &'a [Term] {
        let [down, right] = [0, 1].map(|axis| {
            let start = at[axis] * self.stride[axis];
            let end = self.kernel[axis].min(shape[axis] + self.padding[axis] - start);
            (start, self.padding[axis].saturating_sub(start)..end)
        });
        let (step, mut count) = (self.biases.len() / LANES, 0);
        for row in down.1 {
            let y = down.0 + row - self.padding[0];
            let x = right.0 + right.1.start - self.padding[1];
            let line = &values[(y * shape[1] + x) * self.inputs..][..right.1.len() * self.inputs];
            let first = (row * self.kernel[1] + right.1.start) * self.inputs;
            for (input, &value) in line.iter().enumerate() {
                room[count] = (value, (first + input) * step);
                count += usize::from(value != 0.0);
            }
        }
        &room[..count]
    }
}

#[inline(always)]
fn add<S: Simd, const VECTORS: usize>(
    simd: S,
    terms: &[Term],
    weights: &[[f32; LANES]],
    sums: &mut [[f32; LANES]],
) {
    let mut totals = [f32x8::splat(simd, 0.0); VECTORS];
    for (total, sum) in totals.iter_mut().zip(&*sums) {
        *total = f32x8::from_slice(simd, sum);
    }
    for &(value, start) in terms {
        for (total, weights) in totals.iter_mut().zip(&weights[start..][..VECTORS]) {
            *total += f32x8::from_slice(simd, weights) * value;
        }
    }
    for (total, sum) in totals.iter().zip(sums) {
        total.store_slice(sum);
    }
}
