//! Small convolutional networks that judge a patch of a picture.

use super::{
    affine::Affine,
    products::products,
    raster::{Pyramid, quantile},
};

/// Differences of brightness well under this are noise, and are not stretched into ink.
const FAINT: f32 = 14.0;

/// What a network looks at, and its layers. The trainer shares it.
pub(crate) struct Design {
    /// The patch's side, in samples.
    pub(crate) side: usize,
    /// The patch's side, in units of the sheet.
    pub(crate) span: f32,
    /// Whether faint ink counts nearly as much as bold ink.
    pub(crate) lifts_faint_ink: bool,
    /// The window's side and the number of units of each layer. A window moves by 2 samples.
    pub(crate) layers: [(usize, usize); 4],
    /// The first outputs are the odds of this many classes; any others are measurements.
    pub(crate) classes: usize,
}

impl Design {
    /// The patch round the origin, with paper at 0 and the boldest ink near 1, light or dark.
    pub(crate) fn patch(&self, picture: &Pyramid, place: Affine) -> Vec<f32> {
        let step = self.span / self.side as f32;
        let sample = picture.sampler(step * place.scale());
        let offset = |index: usize| (index as f32 + 0.5) * step - self.span / 2.0;
        let mut patch = Vec::with_capacity(self.side * self.side);
        for y in 0..self.side {
            patch.extend((0..self.side).map(|x| sample(place.at(offset(x), offset(y)))));
        }
        let paper = quantile(&mut patch.clone(), 0.5);
        let (mut boldest, mut skew) = (0.0_f32, 0.0);
        for value in &mut patch {
            *value -= paper;
            boldest = boldest.max(value.abs());
            skew += *value * *value * *value;
        }
        let gain = (boldest + FAINT).recip().copysign(skew);
        for value in &mut patch {
            *value *= gain;
            if self.lifts_faint_ink {
                *value *= 1.2 / (value.abs() + 0.2);
            }
        }
        patch
    }

    pub(crate) fn shapes(&self) -> impl Iterator<Item = LayerShape> {
        self.layers.into_iter().scan((self.side, 1), |input, (window, units)| {
            let shape = LayerShape { side: input.0, channels: input.1, window, units };
            *input = (shape.output_side(), units);
            Some(shape)
        })
    }
}

#[derive(Clone, Copy)]
pub(crate) struct LayerShape {
    side: usize,
    channels: usize,
    window: usize,
    pub(crate) units: usize,
}

impl LayerShape {
    pub(crate) fn output_side(self) -> usize {
        (self.side - self.window) / 2 + 1
    }

    pub(crate) fn inputs_per_unit(self) -> usize {
        self.window * self.window * self.channels
    }

    /// Where each row of each window lies in the input, window by window.
    pub(crate) fn window_rows(self) -> Vec<std::ops::Range<usize>> {
        let count = self.output_side();
        let row = |index: usize| {
            let (window, row) = (index / self.window, index % self.window);
            let start = (window / count * 2 + row) * self.side + window % count * 2;
            start * self.channels..(start + self.window) * self.channels
        };
        (0..count * count * self.window).map(row).collect()
    }
}

struct Layer {
    window_rows: Vec<std::ops::Range<usize>>,
    weights: Vec<f32>,
    biases: Vec<f32>,
}

pub(crate) struct Network {
    design: &'static Design,
    layers: Vec<Layer>,
}

impl Network {
    /// For each unit, `stored` has a bias and a scale (little-endian `f32`) and weights (`i8`).
    pub(crate) fn new(design: &'static Design, mut stored: &[u8]) -> Self {
        let layer = |shape: LayerShape| {
            let (mut weights, mut biases) = (Vec::new(), Vec::new());
            for _ in 0..shape.units {
                let unit = stored.split_off(..8 + shape.inputs_per_unit());
                let (floats, bytes) = unit.expect("the weights fit the design").split_at(8);
                let float = |index: usize| f32::from_le_bytes(floats.as_chunks().0[index]);
                biases.push(float(0));
                weights.extend(bytes.iter().map(|&byte| f32::from(byte as i8) * float(1)));
            }
            Layer { window_rows: shape.window_rows(), weights, biases }
        };
        Self { design, layers: design.shapes().map(layer).collect() }
    }

    /// The probability of each class at that place, then the measurements.
    pub(crate) fn judge(&self, picture: &Pyramid, place: Affine) -> Vec<f32> {
        let mut values = self.design.patch(picture, place);
        for (depth, Layer { window_rows, weights, biases }) in self.layers.iter().enumerate() {
            let inputs = weights.len() / biases.len();
            let mut windows = Vec::with_capacity(window_rows.len() * window_rows[0].len());
            window_rows.iter().for_each(|row| windows.extend_from_slice(&values[row.clone()]));
            values = vec![0.0; windows.len() / inputs * biases.len()];
            let least = if depth + 1 < self.layers.len() { 0.0 } else { f32::MIN };
            for (window, out) in windows.chunks(inputs).zip(values.chunks_mut(biases.len())) {
                products(weights, inputs, window, out);
                out.iter_mut().zip(biases).for_each(|(sum, bias)| *sum = (*sum + bias).max(least));
            }
        }
        softmax(&mut values[..self.design.classes]);
        values
    }
}

/// Turns the logarithms of odds into probabilities.
pub(crate) fn softmax(odds: &mut [f32]) {
    let most = odds.iter().copied().fold(f32::MIN, f32::max);
    odds.iter_mut().for_each(|value| *value = (*value - most).exp());
    let total: f32 = odds.iter().sum();
    odds.iter_mut().for_each(|value| *value /= total);
}
