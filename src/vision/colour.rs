//! Colours as red, green and blue from 0 to 255.

use super::raster::quantile;

pub(crate) type Colour = [f32; 3];

pub(crate) fn distance(a: Colour, b: Colour) -> f32 {
    (0..3).map(|channel| (a[channel] - b[channel]).powi(2)).sum::<f32>().sqrt()
}

pub(crate) fn mix(from: Colour, to: Colour, share: f32) -> Colour {
    [0, 1, 2].map(|channel| from[channel] + (to[channel] - from[channel]) * share)
}

/// Channel by channel, of at least one colour.
pub(crate) fn median(colours: &[Colour]) -> Colour {
    let channel = |index: usize| colours.iter().map(|colour| colour[index]).collect::<Vec<_>>();
    [0, 1, 2].map(|index| quantile(&mut channel(index), 0.5))
}
