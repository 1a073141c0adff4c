//! The settings of every property test. The integration tests include this file too.

use proptest::test_runner::{Config, RngSeed};

/// Tries the same `cases` on every run, so a failure comes again with no file to remember it.
pub(crate) fn config(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}
