//! Rows and columns as bits, and how many stars fit in them.
//!
//! Two neighbouring lines are a band. Stars in a band cannot be in the same or in neighbouring
//! places along it, so the union of its lines packs just as one line does.

const EVEN: u32 = 0x5555_5555;

/// The places of the bits that are set, lowest first.
#[inline(always)]
pub(super) fn bits(mask: impl Into<u64>) -> impl Iterator<Item = usize> + Clone {
    let mut mask: u64 = mask.into();
    std::iter::from_fn(move || {
        let bit = (mask != 0).then(|| mask.trailing_zeros() as usize);
        mask &= mask.wrapping_sub(1);
        bit
    })
}

/// The lowest `count` bits, of at least one.
#[inline(always)]
pub(super) fn first_bits(count: usize) -> u32 {
    u32::MAX >> (32 - count)
}

/// The places next to these.
#[inline(always)]
pub(super) fn flanks(mask: u32) -> u32 {
    mask << 1 | mask >> 1
}

/// As many of the places as can hold stars at once: every other one, from the start of each run.
#[inline(always)]
pub(super) fn packed(places: u32) -> u32 {
    let starts = places & !(places << 1);
    // A carry runs through each run that starts at an even place.
    let even_runs = places & !places.wrapping_add(starts & EVEN);
    places & (even_runs ^ !EVEN)
}

/// The places that hold a star in every fullest packing: every other one in the runs of odd length.
#[inline(always)]
pub(super) fn forced(places: u32) -> u32 {
    packed(places) & packed(places.reverse_bits()).reverse_bits()
}
