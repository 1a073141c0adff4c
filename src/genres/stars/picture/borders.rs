//! How bold the line is between each two neighbouring cells.

use crate::vision::raster::{ColourRaster, brightness};

/// In cells. A thinner line, or none, counts as this much.
const THINNEST: f32 = 0.004;
/// Paper varies by this share, through compression and the ripple of hatching.
const NOISE: f32 = 0.07;

#[derive(Clone, Copy)]
pub(super) struct Border {
    pub(super) cells: [usize; 2],
    /// Its width in cells times its contrast.
    pub(super) weight: f32,
}

/// Every inner border of a straightened board, thinnest first.
pub(super) fn borders(straight: &ColourRaster, side: usize) -> Vec<Border> {
    let size = straight.width / (side + 1);
    let (reach, length) = (size / 5, size / 5..size - size / 5);
    let mut profiles: Vec<([usize; 2], Vec<f32>)> = Vec::new();
    for (line, cell) in (1..side).flat_map(|line| (0..side).map(move |cell| (line, cell))) {
        for is_level in [false, true] {
            let level = |across: usize| {
                let at = |along: usize| {
                    let along = size / 2 + cell * size + along;
                    let (x, y) = if is_level { (along, across) } else { (across, along) };
                    brightness(straight.pixel(x, y).map(f32::from))
                };
                length.clone().map(at).sum::<f32>() / length.len() as f32
            };
            let cells = [line - 1, line]
                .map(|at| if is_level { at * side + cell } else { cell * side + at });
            let middle = size / 2 + line * size;
            profiles.push((cells, (middle - reach..middle + reach).map(level).collect()));
        }
    }
    let lightness = |profile: &[f32]| {
        profile.iter().sum::<f32>() / profile.len() as f32
            - profile[0].midpoint(profile[2 * reach - 1])
    };
    let is_ink_light = profiles.iter().map(|(_, profile)| lightness(profile)).sum::<f32>() > 0.0;
    let weigh = |(cells, profile): ([usize; 2], Vec<f32>)| {
        let level = |&level: &f32| if is_ink_light { 255.0 - level } else { level };
        let (before, after) = profile.split_at(reach);
        let ink = ink_of(before.iter().rev().map(level)) + ink_of(after.iter().map(level));
        Border { cells, weight: (ink / size as f32).max(THINNEST) }
    };
    let mut borders: Vec<Border> = profiles.into_iter().map(weigh).collect();
    borders.sort_by(|a, b| a.weight.total_cmp(&b.weight));
    borders
}

/// The pixels of dark ink from the middle of a line out to the paper, whatever the paper's colour.
fn ink_of(outwards: impl Iterator<Item = f32> + Clone) -> f32 {
    let paper = outwards.clone().skip(2).fold(1.0, f32::max);
    let before_paper = outwards.take_while(|&level| level != paper);
    before_paper.map(|level| (1.0 - level / paper - NOISE).max(0.0)).sum()
}
