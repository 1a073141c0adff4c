//! How much ink runs along each edge of a straightened board.

use crate::{
    slitherlink::geometry::grid::{Edge, Grid},
    vision::{
        colour::{Colour, median},
        raster::{ColourRaster, brightness, quantile},
    },
};

#[derive(Clone, Copy)]
pub(super) struct Stroke {
    /// Its width in cells times its contrast, from 0 to 1.
    pub(super) weight: f32,
    /// Whether it is as bold all the way, which dashes are not.
    pub(super) is_even: bool,
}

pub(super) fn strokes(straight: &ColourRaster, grid: Grid) -> Vec<Stroke> {
    let cell = straight.width / (grid.cols + 1);
    let weigh = |edge: Edge| {
        let (is_level, row, col) = grid.edge_position(edge);
        let (left, top) = (col * cell + cell / 2, row * cell + cell / 2);
        // `across` runs from the middle of one flank to the middle of the other.
        let pixel = |along: usize, across: usize| {
            let (x, y) = if is_level {
                (left + along, top + across - cell / 2)
            } else {
                (left + across - cell / 2, top + along)
            };
            straight.pixel(x, y).map(f32::from)
        };
        weigh_stroke(pixel, cell)
    };
    grid.edges().map(weigh).collect()
}

fn weigh_stroke(pixel: impl Fn(usize, usize) -> Colour, cell: usize) -> Stroke {
    let part = |percent: usize| (cell * percent + 50) / 100;
    let stations = (part(16)..cell - part(16)).step_by(part(5));
    // Each flank has its own paper, since one of them may be shaded.
    let papers = [part(26)..part(37), cell - part(37)..cell - part(26)].map(|strip| {
        let colours = stations.clone().flat_map(|along| strip.clone().map(move |at| (along, at)));
        median(&colours.map(|(along, across)| pixel(along, across)).collect::<Vec<_>>())
    });
    let paper = brightness(papers[0]).midpoint(brightness(papers[1]));
    let weight_at = |along| {
        let mut ink = [0.0; 3];
        for across in part(36)..cell - part(36) {
            for (channel, value) in pixel(along, across).into_iter().enumerate() {
                let (first, second) = (papers[0][channel], papers[1][channel]);
                ink[channel] += value - value.clamp(first.min(second), first.max(second));
            }
        }
        boldness(ink, paper) / cell as f32
    };
    let mut weights: Vec<f32> = stations.clone().map(weight_at).collect();
    // A stroke runs the whole way, which a cross or the edge of a digit does not.
    let weight = quantile(&mut weights, 0.25);
    Stroke { weight, is_even: quantile(&mut weights, 0.0) > 0.7 * quantile(&mut weights, 0.7) }
}

/// How far ink stands out from its paper. Hue counts for less than brightness, so that Loopy's
/// yellow for an open edge is lighter than its black for a line.
fn boldness(ink: Colour, paper: f32) -> f32 {
    let lighter = brightness(ink);
    // Light on light paper, or dark on dark, is more likely the gap between two tiles.
    let is_gap = if lighter > 0.0 { paper > 175.0 } else { paper < 75.0 };
    let hue = ink.into_iter().fold(0.0, |most: f32, value| most.max((value - lighter).abs()));
    (lighter.abs() * if is_gap { 0.2 } else { 1.0 }).max(0.4 * hue) / paper.max(255.0 - paper)
}
