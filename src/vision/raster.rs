//! Pixels in colour, and their brightness at every scale.

use resize::{
    Pixel::{Gray8, RGB8},
    Type::Triangle,
};
use rgb::FromSlice;

use super::affine::Point;

/// A picture of at least one pixel, with `N` bytes for each.
pub(crate) struct Raster<const N: usize> {
    pub(crate) width: usize,
    pub(crate) height: usize,
    pub(crate) pixels: Vec<[u8; N]>,
}

pub(crate) type ColourRaster = Raster<3>;
pub(crate) type GreyRaster = Raster<1>;

const RESIZABLE: &str = "the sizes are those of the buffers, and not zero";

impl<const N: usize> Raster<N> {
    pub(crate) fn from_fn(
        width: usize,
        height: usize,
        mut pixel: impl FnMut(usize, usize) -> [u8; N],
    ) -> Self {
        let mut pixels = Vec::with_capacity(width * height);
        for y in 0..height {
            pixels.extend((0..width).map(|x| pixel(x, y)));
        }
        Self { width, height, pixels }
    }

    #[inline]
    pub(crate) fn pixel(&self, x: usize, y: usize) -> [u8; N] {
        self.pixels[y * self.width + x]
    }

    /// Blends the four nearest pixels. The border goes on for ever.
    #[inline]
    pub(crate) fn sample(&self, point: Point) -> [f32; N] {
        let between = |at: f32, size: usize| {
            let at = (at - 0.5).max(0.0);
            let first = (at as usize).min(size - 1);
            (first, (first + 1).min(size - 1), (at - first as f32).min(1.0))
        };
        let (left, right, x) = between(point.x, self.width);
        let (top, bottom, y) = between(point.y, self.height);
        let (a, b) = (self.pixel(left, top), self.pixel(right, top));
        let (c, d) = (self.pixel(left, bottom), self.pixel(right, bottom));
        let mix = |from: f32, to: f32, share: f32| from + (to - from) * share;
        let mut blend = [0.0; N];
        for (i, value) in blend.iter_mut().enumerate() {
            *value = mix(mix(a[i].into(), b[i].into(), x), mix(c[i].into(), d[i].into(), x), y);
        }
        blend
    }

    fn blank(&self, divisor: usize) -> Self {
        let (width, height) = (self.width.div_ceil(divisor), self.height.div_ceil(divisor));
        Self { width, height, pixels: vec![[0; N]; width * height] }
    }
}

impl ColourRaster {
    /// Lays pixels of grey or colour, perhaps with alpha, on white; or on black if their ink is light.
    pub(crate) fn opaque(width: usize, height: usize, bytes: &[u8]) -> Self {
        let channels = bytes.len() / (width * height);
        let pixels = bytes.chunks_exact(channels);
        let colour = |pixel: &[u8]| {
            if channels < 3 { [pixel[0]; 3] } else { [pixel[0], pixel[1], pixel[2]] }
        };
        if channels % 2 == 1 {
            return Self { width, height, pixels: pixels.map(colour).collect() };
        }
        let alpha = |pixel: &[u8]| i32::from(pixel[channels - 1]);
        let lightness =
            |pixel: &[u8]| i64::from(alpha(pixel) * (i32::from(colour(pixel)[1]) - 170));
        let backing = if pixels.clone().map(lightness).sum::<i64>() > 0 { 0 } else { 255 };
        let laid =
            |value: u8, alpha: i32| (backing + (i32::from(value) - backing) * alpha / 255) as u8;
        let pixels = pixels.map(|pixel| colour(pixel).map(|value| laid(value, alpha(pixel))));
        Self { width, height, pixels: pixels.collect() }
    }

    pub(crate) fn shrunk(&self, divisor: usize) -> Self {
        let mut small = self.blank(divisor);
        let (from, to) = (self.pixels.as_flattened(), small.pixels.as_flattened_mut());
        resize::new(self.width, self.height, small.width, small.height, RGB8, Triangle)
            .and_then(|mut resizer| resizer.resize(from.as_rgb(), to.as_rgb_mut()))
            .expect(RESIZABLE);
        small
    }
}

impl GreyRaster {
    fn halved(&self) -> Self {
        let mut half = self.blank(2);
        let (from, to) = (self.pixels.as_flattened(), half.pixels.as_flattened_mut());
        resize::new(self.width, self.height, half.width, half.height, Gray8, Triangle)
            .and_then(|mut resizer| resizer.resize(from.as_gray(), to.as_gray_mut()))
            .expect(RESIZABLE);
        half
    }
}

#[inline]
pub(crate) fn brightness([red, green, blue]: [f32; 3]) -> f32 {
    0.3 * red + 0.55 * green + 0.15 * blue
}

/// A picture's brightness, halved again and again down to one pixel.
pub(crate) struct Pyramid {
    pub(crate) levels: Vec<GreyRaster>,
}

impl Pyramid {
    pub(crate) fn new(picture: &ColourRaster) -> Self {
        let grey = |&[r, g, b]: &[u8; 3]| [brightness([r.into(), g.into(), b.into()]) as u8];
        let pixels = picture.pixels.iter().map(grey).collect();
        let full = Raster { width: picture.width, height: picture.height, pixels };
        let halve = |last: &GreyRaster| (last.pixels.len() > 1).then(|| last.halved());
        Self { levels: std::iter::successors(Some(full), halve).collect() }
    }

    /// The brightness at points of the whole picture, blurred for samples `step` pixels apart.
    pub(crate) fn sampler(&self, step: f32) -> impl Fn(Point) -> f32 {
        let index = (step * 1.1).log2() as usize;
        let (full, level) = (&self.levels[0], &self.levels[index.min(self.levels.len() - 1)]);
        let x = level.width as f32 / full.width as f32;
        let y = level.height as f32 / full.height as f32;
        move |point| level.sample(Point::new(point.x * x, point.y * y))[0]
    }

    /// From the darkest of these points to the lightest.
    pub(crate) fn range(&self, step: f32, points: impl Iterator<Item = Point>) -> f32 {
        range(points.map(self.sampler(step)))
    }
}

/// From the least of some values to the greatest.
pub(crate) fn range(values: impl Iterator<Item = f32>) -> f32 {
    let (least, most) =
        values.fold((f32::MAX, f32::MIN), |(a, b), value| (a.min(value), b.max(value)));
    most - least
}

/// The value that this share of the values lies below. It reorders them.
pub(crate) fn quantile(values: &mut [f32], share: f32) -> f32 {
    let rank = ((values.len() - 1) as f32 * share).round() as usize;
    *values.select_nth_unstable_by(rank, f32::total_cmp).1
}
