//! Gradient descent with Adam (Kingma and Ba, 2015), on small batches.

use std::ops::Range;

use ndarray::{Array1, Array2, Axis, Dimension, Zip};

use crate::{
    chance::{odds, one_of, within},
    examples::{Course, Example},
    vision::network::{LayerShape, softmax},
};

const BATCH: usize = 48;
const TOP_RATE: f32 = 0.003;
/// How much a measurement's squared error counts beside a wrong class.
const MEASURING: f32 = 2.0;

/// Numbers to learn, with the running means of their slopes and of those squared.
struct Learned<D: Dimension> {
    values: ndarray::Array<f32, D>,
    means: ndarray::Array<(f32, f32), D>,
}

impl<D: Dimension> Learned<D> {
    fn new(values: ndarray::Array<f32, D>) -> Self {
        Self { means: values.map(|_| (0.0, 0.0)), values }
    }

    fn descend(&mut self, slopes: &ndarray::Array<f32, D>, rate: f32) {
        Zip::from(&mut self.values).and(&mut self.means).and(slopes).for_each(
            |value, means, slope| {
                // The tiny terms keep the means of a dead unit from becoming slow subnormal numbers.
                means.0 = 0.9 * means.0 + 0.1 * slope + 1e-20;
                means.1 = 0.995 * means.1 + 0.005 * slope * slope + 1e-12;
                *value -= rate * (means.0 / means.1.sqrt() + 0.03 * *value);
            },
        );
    }
}

struct Layer {
    window_rows: Vec<Range<usize>>,
    /// A row for each unit.
    weights: Learned<ndarray::Ix2>,
    biases: Learned<ndarray::Ix1>,
    /// The last batch's input, and its windows, one in each row.
    input: Vec<f32>,
    windows: Array2<f32>,
}

impl Layer {
    fn new(shape: LayerShape) -> Self {
        let (inputs, windows) = (shape.inputs_per_unit(), BATCH * shape.output_side().pow(2));
        let weight = || within((4.0 / inputs as f32).sqrt());
        Self {
            window_rows: shape.window_rows(),
            weights: Learned::new(Array2::from_shape_simple_fn((shape.units, inputs), weight)),
            biases: Learned::new(Array1::zeros(shape.units)),
            input: Vec::new(),
            windows: Array2::zeros((windows, inputs)),
        }
    }

    fn forward(&mut self, input: Vec<f32>, least: f32) -> Vec<f32> {
        let windows = self.windows.as_slice_mut().expect(ROW_MAJOR);
        let mut rows = windows.chunks_mut(self.window_rows[0].len());
        for example in input.chunks(input.len() / BATCH) {
            for (range, row) in self.window_rows.iter().zip(&mut rows) {
                row.copy_from_slice(&example[range.clone()]);
            }
        }
        self.input = input;
        let mut output = self.windows.dot(&self.weights.values.t()).into_raw_vec_and_offset().0;
        let biases = self.biases.values.as_slice().expect(ROW_MAJOR);
        for sums in output.chunks_mut(biases.len()) {
            sums.iter_mut().zip(biases).for_each(|(sum, bias)| *sum = (*sum + bias).max(least));
        }
        output
    }

    /// The slopes at the layer below, from those at this one's output.
    fn slopes_below(&self, slopes: &Array2<f32>) -> Vec<f32> {
        let windows = slopes.dot(&self.weights.values);
        let mut rows = windows.as_slice().expect(ROW_MAJOR).chunks(self.window_rows[0].len());
        let mut below = vec![0.0; self.input.len()];
        for example in below.chunks_mut(self.input.len() / BATCH) {
            for (range, row) in self.window_rows.iter().zip(&mut rows) {
                example[range.clone()].iter_mut().zip(row).for_each(|(sum, slope)| *sum += slope);
            }
        }
        for (slope, &value) in below.iter_mut().zip(&self.input) {
            *slope = if value > 0.0 { *slope } else { 0.0 };
        }
        below
    }

    /// As `Network::new` reads it.
    fn store(&self, file: &mut Vec<u8>) {
        for (weights, bias) in self.weights.values.rows().into_iter().zip(&self.biases.values) {
            let scale = weights.fold(1e-9, |most: f32, weight| most.max(weight.abs())) / 127.0;
            file.extend(bias.to_le_bytes().into_iter().chain(scale.to_le_bytes()));
            file.extend(weights.iter().map(|weight| (weight / scale).round() as i8 as u8));
        }
    }
}

const ROW_MAJOR: &str = "arrays are stored row by row";

/// Adds an example's patch to a batch, perhaps mirrored, and gives its answers.
fn show(example: &Example, course: &Course, batch: &mut Vec<f32>) -> (usize, Option<[f32; 2]>) {
    let (start, side) = (batch.len(), course.design.side);
    batch.extend(example.patch.iter().map(|&value| f32::from(value) / 127.0));
    let mut signs = [1.0; 2];
    if course.may_flip && odds(0.5) {
        batch[start..].reverse();
        signs = [-1.0; 2];
    }
    if course.may_flip && odds(0.5) {
        batch[start..].chunks_mut(side).for_each(<[f32]>::reverse);
        signs[0] *= -1.0;
    }
    (example.class, example.offset.map(|[x, y]| [x * signs[0], y * signs[1]]))
}

/// Gives the file of weights.
pub fn train(course: &Course) -> Vec<u8> {
    let mut layers: Vec<Layer> = course.design.shapes().map(Layer::new).collect();
    let (steps, classes, last) = (course.length / BATCH, course.design.classes, layers.len() - 1);
    let mut mistakes = 0;
    for step in 0..steps {
        let mut values = Vec::new();
        let answers = [0; BATCH].map(|_| show(one_of(&course.examples), course, &mut values));
        for (depth, layer) in layers.iter_mut().enumerate() {
            values = layer.forward(values, if depth < last { 0.0 } else { f32::MIN });
        }
        let outputs = values.len() / BATCH;
        for (output, (class, offset)) in values.chunks_mut(outputs).zip(answers) {
            let (odds, measurements) = output.split_at_mut(classes);
            softmax(odds);
            mistakes += usize::from(odds[class] < 0.5 && step >= steps - steps / 20);
            odds[class] -= 1.0;
            odds.iter_mut().filter(|slope| slope.abs() < 1e-7).for_each(|slope| *slope = 0.0);
            for (axis, value) in measurements.iter_mut().enumerate() {
                *value = offset.map_or(0.0, |offset| MEASURING * (*value - offset[axis]));
            }
        }
        let done = step as f32 / steps as f32;
        let rate = TOP_RATE * (done * 30.0).min(1.0 - done);
        for (depth, layer) in layers.iter_mut().enumerate().rev() {
            let shape = (layer.windows.nrows(), layer.biases.values.len());
            let slopes = Array2::from_shape_vec(shape, values).expect("a slope for each output");
            values = if depth > 0 { layer.slopes_below(&slopes) } else { Vec::new() };
            layer.weights.descend(&slopes.t().dot(&layer.windows), rate);
            layer.biases.descend(&slopes.sum_axis(Axis(0)), rate);
        }
    }
    let share = 100.0 * mistakes as f32 / (steps / 20 * BATCH) as f32;
    println!("{}: {share:.2}% wrong at the end of {} examples", course.name, course.examples.len());
    let mut file = Vec::new();
    layers.iter().for_each(|layer| layer.store(&mut file));
    file
}
