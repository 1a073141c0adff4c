//! Random choices, from the generator that `fastrand::seed` sets.

pub fn odds(share: f32) -> bool {
    fastrand::f32() < share
}

pub fn between(least: f32, most: f32) -> f32 {
    least + (most - least) * fastrand::f32()
}

/// Up to this far either side of zero.
pub fn within(most: f32) -> f32 {
    between(-most, most)
}

pub fn one_of<T>(choices: &[T]) -> &T {
    &choices[fastrand::usize(..choices.len())]
}

pub fn letter_of(letters: &str) -> char {
    (*one_of(letters.as_bytes())).into()
}
