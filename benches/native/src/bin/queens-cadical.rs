//! The baseline for blocked boards: the SAT solver CaDiCaL, with a variable for each open square.
//!
//! `queens-cadical ROWS SECONDS` prints `true` if there is a solution, `false` if not, or `null`.

use std::{collections::BTreeMap, env, error::Error};

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let [board, limit] = &arguments[..] else { return Err("usage: ROWS SECONDS".into()) };
    let size = board.split('/').count() as i32;
    let mut lines = BTreeMap::<_, Vec<i32>>::new();
    for (row, squares) in (0..).zip(board.split('/')) {
        for (col, _) in (0..).zip(squares.bytes()).filter(|&(_, square)| square == b'.') {
            for line in [row, col, row + col, row - col].into_iter().enumerate() {
                lines.entry(line).or_default().push(1 + row * size + col);
            }
        }
    }
    let mut solver: cadical::Solver = cadical::Solver::new();
    solver.set_callbacks(Some(cadical::Timeout::new(limit.parse()?)));
    for line in (0..size).flat_map(|index| [(0, index), (1, index)]) {
        solver.add_clause(lines.get(&line).into_iter().flatten().copied());
    }
    for squares in lines.values() {
        for (index, first) in squares.iter().enumerate() {
            squares[..index].iter().for_each(|second| solver.add_clause([-first, -second]));
        }
    }
    println!("{}", serde_json::json!(solver.solve()));
    Ok(())
}
