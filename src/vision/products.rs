//! The one hot loop of looking at a picture.

use fearless_simd::{Level, dispatch, f32x8, prelude::*};

/// Sets `out[i]` to the dot product of `vector`, whose length is a multiple of 8, with the
/// numbers of `rows` from `i * stride` on.
pub(super) fn products(rows: &[f32], stride: usize, vector: &[f32], out: &mut [f32]) {
    debug_assert!(vector.len().is_multiple_of(8));
    dispatch!(Level::new(), simd => four_at_a_time(simd, rows, stride, vector, out));
}

/// Four sums at once keep the processor from waiting on each addition.
#[inline(always)]
fn four_at_a_time<S: Simd>(simd: S, rows: &[f32], stride: usize, vector: &[f32], out: &mut [f32]) {
    let chunks = vector.as_chunks::<8>().0;
    for (group, out) in out.chunks_mut(4).enumerate() {
        let row = |index: usize| {
            let start = (group * 4 + index.min(out.len() - 1)) * stride;
            &rows[start..].as_chunks::<8>().0[..chunks.len()]
        };
        let (a, b, c, d) = (row(0), row(1), row(2), row(3));
        let mut sums = [f32x8::splat(simd, 0.0); 4];
        for (at, chunk) in chunks.iter().enumerate() {
            let factor = f32x8::simd_from(simd, *chunk);
            sums[0] += factor * f32x8::simd_from(simd, a[at]);
            sums[1] += factor * f32x8::simd_from(simd, b[at]);
            sums[2] += factor * f32x8::simd_from(simd, c[at]);
            sums[3] += factor * f32x8::simd_from(simd, d[at]);
        }
        for (total, sum) in out.iter_mut().zip(&sums) {
            *total =
                (sum[0] + sum[4]) + (sum[1] + sum[5]) + ((sum[2] + sum[6]) + (sum[3] + sum[7]));
        }
    }
}
