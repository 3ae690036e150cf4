//! The small convolutional net that looks at one cell. `scripts/train_scanner` makes its weights.

use std::sync::LazyLock;

use sudoku_lab_core::{Digit, Size};

use crate::patch::{Patch, SIDE};
use crate::pause::pause;

/// For each layer: a scale and a bias for each channel as `f32`, then its weights as `i8`, by
/// row, column, input and output.
static WEIGHTS: &[u8] = include_bytes!("weights.bin");

/// Each layer's channels, the side of its kernel, its stride and its padding.
const SHAPES: [[usize; 4]; 6] = [
    [16, 5, 2, 2],
    [32, 3, 2, 1],
    [48, 3, 1, 1],
    [64, 3, 2, 1],
    [128, 4, 1, 0],
    [SYMBOLS + 6, 1, 1, 0],
];

/// Nothing, the numbers 1 to 16, the letters A to G, and 0.
const SYMBOLS: usize = 25;

static LAYERS: LazyLock<Vec<Layer>> = LazyLock::new(|| {
    let (mut bytes, mut inputs) = (WEIGHTS, 1);
    let layers = SHAPES
        .map(|shape| Layer::take(&mut bytes, std::mem::replace(&mut inputs, shape[0]), shape));
    layers.into()
});

struct Layer {
    inputs: usize,
    shape: [usize; 4],
    biases: Vec<f32>,
    weights: Vec<f32>,
}

impl Layer {
    fn take(bytes: &mut &[u8], inputs: usize, shape: [usize; 4]) -> Self {
        let [outputs, kernel, ..] = shape;
        let (numbers, rest) = bytes.split_at(8 * outputs);
        let (weights, rest) = rest.split_at(kernel * kernel * inputs * outputs);
        *bytes = rest;
        let numbers = numbers
            .as_chunks()
            .0
            .iter()
            .map(|&it| f32::from_le_bytes(it));
        let mut scales: Vec<f32> = numbers.collect();
        let biases = scales.split_off(outputs);
        let scaled = weights.iter().zip(scales.iter().cycle());
        Self {
            inputs,
            shape,
            biases,
            weights: scaled
                .map(|(&it, scale)| f32::from(it as i8) * scale)
                .collect(),
        }
    }

    /// Takes and gives a square of pixels in rows, with each pixel's channels together.
    fn apply(&self, input: &[f32]) -> Vec<f32> {
        let [outputs, kernel, stride, padding] = self.shape;
        let side = (input.len() / self.inputs).isqrt();
        let result_side = (side + 2 * padding - kernel) / stride + 1;
        let mut result = self.biases.repeat(result_side * result_side);
        let mut terms = vec![(0.0, 0); kernel * kernel * self.inputs];
        for (at, sums) in result.chunks_exact_mut(outputs).enumerate() {
            let mut count = 0;
            for tap in 0..kernel * kernel {
                let y = (at / result_side * stride + tap / kernel).wrapping_sub(padding);
                let x = (at % result_side * stride + tap % kernel).wrapping_sub(padding);
                if x < side && y < side {
                    let values = &input[(y * side + x) * self.inputs..][..self.inputs];
                    for (channel, &value) in values.iter().enumerate() {
                        terms[count] = (value, (tap * self.inputs + channel) * outputs);
                        // Over half are zero, and are overwritten.
                        count += usize::from(value != 0.0);
                    }
                }
            }
            let (blocks, rest) = sums.as_chunks_mut::<16>();
            for (at, block) in blocks.iter_mut().enumerate() {
                *block = self.add(*block, at * 16, &terms[..count]);
            }
            for (at, sum) in rest.iter_mut().enumerate() {
                [*sum] = self.add([*sum], blocks.len() * 16 + at, &terms[..count]);
            }
        }
        result
    }

    /// Adds to a few channels at once, which stay in registers.
    fn add<const N: usize>(
        &self,
        mut sums: [f32; N],
        first: usize,
        terms: &[(f32, usize)],
    ) -> [f32; N] {
        for &(value, start) in terms {
            for (sum, weight) in sums.iter_mut().zip(&self.weights[start + first..][..N]) {
                *sum += value * weight;
            }
        }
        sums
    }
}

/// What the net makes of a cell.
#[derive(Clone, Debug)]
pub struct Look {
    /// The chance that it is empty or has only notes, and then of each digit of the board.
    chances: Vec<f32>,
    /// The log odds that the digit is handwritten.
    pub hand: f32,
    /// The log odds that a cage, a line or a dot of a variant is in it.
    pub mark: f32,
    /// How well each number of quarter turns to the left would set it upright, as logarithms.
    pub turns: [f32; 4],
}

impl Look {
    pub async fn at(patch: &Patch, size: Size) -> Self {
        debug_assert_eq!(patch.pixels.len(), SIDE * SIDE);
        let mut values = LAYERS[0].apply(&patch.pixels);
        for layer in &LAYERS[1..] {
            values.iter_mut().for_each(|it| *it = it.max(0.0));
            values = layer.apply(&values);
        }
        pause().await;
        let (symbols, rest) = values.split_at(SYMBOLS);
        let highest = symbols.iter().copied().fold(f32::MIN, f32::max);
        let mut chances = vec![1e-9; size.get() + 1];
        for (symbol, score) in symbols.iter().enumerate() {
            let value = match symbol {
                0..=16 => symbol,
                17..=23 => symbol - 7,
                // Large boards that count from 0 have no use for their last symbol.
                _ => size.get().max(10),
            };
            if let Some(chance) = chances.get_mut(value) {
                *chance += (score - highest).exp();
            }
        }
        let total: f32 = chances.iter().sum();
        chances.iter_mut().for_each(|it| *it /= total);
        let norm = rest[2..].iter().map(|it| it.exp()).sum::<f32>().ln();
        Self {
            chances,
            hand: rest[0],
            mark: rest[1],
            turns: std::array::from_fn(|turn| (rest[2 + turn] - norm).max(-6.0)),
        }
    }

    pub fn call_empty(&mut self) {
        self.chances.fill(1e-9);
        self.chances[0] = 1.0;
    }

    pub fn chance_of(&self, digit: Option<Digit>) -> f32 {
        self.chances[digit.map_or(0, |it| it.get().into())]
    }

    /// The likeliest digit, unless the cell is likelier to be empty.
    pub fn digit(&self) -> Option<Digit> {
        let values = (0..).zip(&self.chances);
        Digit::new(values.max_by(|a, b| a.1.total_cmp(b.1))?.0)
    }
}
