//! Vectors of 16- or 32-bit masks, over `fearless_simd`, and the one operation that it lacks:
//! packing the chosen lanes of a vector together in memory.

use fearless_simd::prelude::*;

/// The widest vector of any back end, in bytes.
pub(super) const WIDEST: usize = 64;
/// A byte shuffle works within blocks of this many bytes.
const BLOCK: usize = 16;

/// A loop written out. The page's build is optimised for size and would leave it a loop, which
/// keeps the vectors in memory and halves the speed.
macro_rules! unrolled {
    (for $item:pat in [$($value:expr),*] $body:block) => {$({
        let $item = $value;
        $body
    })*};
}
pub(super) use unrolled;

/// The integer in each lane.
pub(super) trait Lane {
    type Vector<S: Simd>: SimdInt<S, ByteVector = S::u8s>;
    const BYTES: usize;

    fn splat<S: Simd>(simd: S, mask: u32) -> Self::Vector<S>;

    /// For each choice of a block's lanes, the shuffle that brings them to the front.
    fn shuffles() -> &'static [[u8; BLOCK]; 256];
}

macro_rules! lane {
    ($integer:ty, $vector:ident) => {
        impl Lane for $integer {
            type Vector<S: Simd> = S::$vector;
            const BYTES: usize = size_of::<Self>();

            #[inline(always)]
            fn splat<S: Simd>(simd: S, mask: u32) -> S::$vector {
                S::$vector::splat(simd, mask as Self)
            }

            #[inline(always)]
            fn shuffles() -> &'static [[u8; BLOCK]; 256] {
                &const { shuffles(Self::BYTES) }
            }
        }
    };
}

lane!(u16, u16s);
lane!(u32, u32s);

const fn shuffles(lane_bytes: usize) -> [[u8; BLOCK]; 256] {
    let mut table = [[0; BLOCK]; 256];
    let mut chosen = 0;
    while chosen < 1 << (BLOCK / lane_bytes) {
        let (mut from, mut to) = (0, 0);
        while from < BLOCK {
            if chosen >> (from / lane_bytes) & 1 == 1 {
                table[chosen][to] = from as u8;
                to += 1;
            }
            from += 1;
        }
        chosen += 1;
    }
    table
}

#[inline(always)]
pub(super) fn load<S: Simd, L: Lane>(simd: S, bytes: &[u8], at: usize) -> L::Vector<S> {
    Bytes::from_bytes(S::u8s::from_slice(simd, &bytes[at..][..S::u8s::N]))
}

/// Writes the `chosen` lanes of each vector to its own array from byte `end` on, and gives the new
/// end. Up to one vector's worth of bytes from the old end is overwritten.
#[inline(always)]
pub(super) fn pack<S: Simd, L: Lane, const LENGTH: usize>(
    simd: S,
    vectors: [L::Vector<S>; 4],
    chosen: u64,
    arrays: &mut [[u8; LENGTH]; 4],
    mut end: usize,
) -> usize {
    #[cfg(target_arch = "x86_64")]
    if let Some(avx512) = simd.level().as_avx512() {
        for (vector, array) in vectors.into_iter().zip(arrays) {
            let bytes = fearless_simd::u8x64::from_slice(avx512, vector.to_bytes().as_slice());
            compress(avx512, bytes, chosen, L::BYTES).store_slice(&mut array[end..][..WIDEST]);
        }
        return end + chosen.count_ones() as usize * L::BYTES;
    }
    let lanes = BLOCK / L::BYTES;
    let choice = |block: usize| (chosen >> (block * lanes)) as usize & ((1 << lanes) - 1);
    let mut shuffle = S::u8s::splat(simd, 0);
    for (block, indices) in shuffle.as_mut_slice().chunks_exact_mut(BLOCK).enumerate() {
        indices.copy_from_slice(&L::shuffles()[choice(block)]);
    }
    let [a, b, c, d] = vectors;
    let packed = [
        a.to_bytes().swizzle_dyn_within_blocks(shuffle),
        b.to_bytes().swizzle_dyn_within_blocks(shuffle),
        c.to_bytes().swizzle_dyn_within_blocks(shuffle),
        d.to_bytes().swizzle_dyn_within_blocks(shuffle),
    ];
    for block in 0..S::u8s::N / BLOCK {
        assert!(end <= LENGTH - BLOCK);
        unrolled!(for array in [0, 1, 2, 3] {
            let bytes = &packed[array].as_slice()[block * BLOCK..][..BLOCK];
            arrays[array][end..end + BLOCK].copy_from_slice(bytes);
        });
        end += choice(block).count_ones() as usize * L::BYTES;
    }
    end
}

#[cfg(target_arch = "x86_64")]
fearless_simd::kernel!(
    /// AVX-512 packs a whole vector in one instruction.
    #[inline(always)]
    fn compress(
        avx512: Avx512,
        bytes: fearless_simd::u8x64<fearless_simd::Avx512>,
        chosen: u64,
        lane_bytes: usize,
    ) -> fearless_simd::u8x64<fearless_simd::Avx512> {
        use std::arch::x86_64::{_mm512_maskz_compress_epi16, _mm512_maskz_compress_epi32};
        match lane_bytes {
            2 => _mm512_maskz_compress_epi16(chosen as u32, bytes.into()).simd_into(avx512),
            _ => _mm512_maskz_compress_epi32(chosen as u16, bytes.into()).simd_into(avx512),
        }
    }
);
