//! What the native benchmarks share.

use cpu_time::ThreadTime;

/// Runs `work`, and gives its result with the seconds of CPU time that this thread spent on it.
pub fn timed<T>(work: impl FnOnce() -> T) -> (T, f64) {
    let start = ThreadTime::now();
    let result = std::hint::black_box(work());
    (result, start.elapsed().as_secs_f64())
}
