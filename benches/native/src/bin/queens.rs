//! Times the N-Queens counter and iterator, and the plain recursions that they are measured against.
//!
//! `queens WHAT N` prints one JSON object: the answer, and the CPU seconds that it took.

use std::hint::black_box;

use gridtrace::{
    Kind,
    queens::{Board, Strategy},
};
use gridtrace_benches::timed;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [what, size] = arguments.as_slice() else { return Err("usage: queens WHAT N".into()) };
    let size = size.parse()?;
    let board = Board::new(size)?;
    let (answer, seconds) = match what.as_str() {
        "three-masks" => timed(|| Ok(three_masks(size))),
        "count" => timed(|| board.count().map(|count| count as u64)),
        "recursion" => timed(|| Ok(recursion(size, &mut Vec::new()))),
        "iterator" => timed(|| iterator(&board)),
        _ => return Err("WHAT is three-masks, count, recursion or iterator".into()),
    };
    println!("{}", serde_json::json!({ "answer": answer?.to_string(), "seconds": seconds }));
    Ok(())
}

/// The usual counter: recursion over three bit masks, with the first row halved by its mirror image.
fn three_masks(size: usize) -> u64 {
    fn below(free: u32, rising: u32, falling: u32) -> u64 {
        if free == 0 {
            return 1;
        }
        let (mut untried, mut count) = (free & !(rising | falling), 0);
        while untried != 0 {
            let queen = untried & untried.wrapping_neg();
            untried ^= queen;
            count += below(free ^ queen, (rising | queen) >> 1, (falling | queen) << 1);
        }
        count
    }
    let from = |col: usize| {
        let (queen, weight) = (1 << col, if 2 * col + 1 == size { 1 } else { 2 });
        weight * below(((1 << size) - 1) ^ queen, queen >> 1, queen << 1)
    };
    (0..size.div_ceil(2)).map(from).sum()
}

/// The textbook search as a textbook prints it.
fn recursion(size: usize, queens: &mut Vec<usize>) -> u64 {
    let row = queens.len();
    if row == size {
        return 1;
    }
    let mut count = 0;
    for col in 0..size {
        if queens.iter().enumerate().all(|(r, &c)| c != col && c.abs_diff(col) != row - r) {
            queens.push(col);
            count += recursion(size, queens);
            queens.pop();
        }
    }
    count
}

/// Every step is built in full, as if somebody were going to look at it.
fn iterator(board: &Board) -> Result<u64, gridtrace::Error> {
    let steps = board.steps(Strategy::Textbook)?;
    Ok(steps.filter(|step| black_box(step).kind() == Kind::Solution).count() as u64)
}
