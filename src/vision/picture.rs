//! A picture that is ready to be read.

use super::{
    affine::Point,
    colour::{Colour, distance, median},
    placement::Placement,
    raster::{ColourRaster, Pyramid, Raster, brightness},
};

/// A larger picture is shrunk by a whole factor. This still leaves a 60×60 board legible.
const WORKING_PIXELS: usize = 5_000_000;

pub(crate) struct Picture {
    pub(crate) colours: ColourRaster,
    pub(crate) brightness: Pyramid,
}

/// The factor by which a picture of so many pixels is shrunk.
pub(super) fn shrinkage(pixels: usize) -> usize {
    (pixels.saturating_sub(1) / WORKING_PIXELS).isqrt() + 1
}

impl Picture {
    pub(crate) fn new(colours: ColourRaster) -> Self {
        let colours = match shrinkage(colours.pixels.len()) {
            1 => colours,
            divisor => colours.shrunk(divisor),
        };
        Self { brightness: Pyramid::new(&colours), colours }
    }

    pub(crate) fn size(&self) -> Point {
        Point::new(self.colours.width as f32, self.colours.height as f32)
    }

    /// A board's area in the picture, counted for less the farther it lies from the middle.
    pub(crate) fn prominence(&self, placement: &Placement) -> f32 {
        let half = self.size() * 0.5;
        placement.area() * (1.2 - (placement.middle().origin - half).length() / half.length())
    }

    /// If this board's cells are filled with a light and a dark colour, the picture with both made
    /// white, and all else as dark as it is unlike them.
    pub(crate) fn unshaded(&self, board: &Placement) -> Option<Self> {
        let fill = |cell: usize| {
            let place = board.cell(cell);
            let corners = [(-0.27, -0.27), (0.27, -0.27), (-0.27, 0.27), (0.27, 0.27)];
            median(&corners.map(|(x, y)| self.colours.sample(place.at(x, y))))
        };
        let mut fills: Vec<(Colour, usize)> = Vec::new();
        for colour in (0..board.cell_count()).map(fill) {
            match fills.iter_mut().find(|known| distance(known.0, colour) < 10.0) {
                Some(known) => known.1 += 1,
                None => fills.push((colour, 1)),
            }
        }
        fills.sort_by_key(|&(_, count)| std::cmp::Reverse(count));
        fills.truncate(3);
        // The uneven light of a photograph gives many colours, each to a few cells.
        let is_flat = fills.iter().map(|fill| fill.1).sum::<usize>() * 10 >= board.cell_count() * 9;
        let contrasts =
            |fill: &(Colour, _)| (brightness(fill.0) - brightness(fills[0].0)).abs() > 40.0;
        (is_flat && fills.iter().any(contrasts)).then(|| {
            let Raster { width, height, .. } = self.colours;
            Self::new(Raster::from_fn(width, height, |x, y| {
                let colour = self.colours.pixel(x, y).map(f32::from);
                let ink = fills.iter().map(|fill| distance(fill.0, colour)).fold(255.0, f32::min);
                [(255.0 - 2.0 * ink) as u8; 3]
            }))
        })
    }
}
