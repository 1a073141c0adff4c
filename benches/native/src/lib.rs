//! What the native benchmarks share.

use std::{error::Error, fs, io, time::Duration};

use cpu_time::ThreadTime;
use serde_json::Value;

/// Runs `work`, and gives its result with the seconds of CPU time that this thread spent on it.
pub fn timed<T>(work: impl FnOnce() -> T) -> (T, f64) {
    let start = ThreadTime::now();
    let result = std::hint::black_box(work());
    (result, start.elapsed().as_secs_f64())
}

/// The `main` of a baseline, whose arguments are `[FILE [SECONDS]]`. It reads one puzzle record a line
/// (`-` or no file: standard input), and prints each answer with its `id` and its CPU time in `micros`.
/// `answer` is given the time allowed, by default 10 seconds, and refuses what is no puzzle.
pub fn answer_each(
    answer: impl Fn(&Value, Duration) -> Option<(Value, f64)>,
) -> Result<(), Box<dyn Error>> {
    let mut arguments = std::env::args().skip(1);
    let records = match arguments.next().filter(|file| file != "-") {
        Some(file) => fs::read_to_string(file)?,
        None => io::read_to_string(io::stdin())?,
    };
    let limit =
        Duration::try_from_secs_f64(arguments.next().map_or(Ok(10.0), |text| text.parse())?)?;
    for line in records.lines().filter(|line| !line.trim().is_empty()) {
        let record: Value = serde_json::from_str(line)?;
        let (mut result, seconds) =
            answer(&record, limit).ok_or_else(|| format!("not a puzzle record: {line}"))?;
        (result["id"], result["micros"]) = (record["id"].clone(), ((seconds * 1e6) as u64).into());
        println!("{result}");
    }
    Ok(())
}
