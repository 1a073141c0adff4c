//! The baseline: Star Battle by the SAT solver CaDiCaL.
//!
//! `stars-cadical [FILE [SECONDS]]` answers each record as `gridtrace stars solve --batch --json` does.
//! There is a variable for each cell and a clause for each touching pair. A unit has pairwise clauses
//! with one star, and a sequential counter with more. It solves, forbids that solution, and solves again.

use std::{collections::BTreeMap, error::Error, time::Duration};

use gridtrace_benches::{answer_each, timed};
use serde_json::{Value, json};

/// Exactly `count` of the cells are stars. `last` is the latest variable in use.
fn exactly(solver: &mut cadical::Solver, cells: &[i32], count: usize, last: &mut i32) {
    if count == 1 {
        solver.add_clause(cells.iter().copied());
        for (index, first) in cells.iter().enumerate() {
            cells[..index].iter().for_each(|second| solver.add_clause([-first, -second]));
        }
        return;
    }
    // Entry j says that at least j of the cells so far are stars. Variable 1 is true.
    let mut at_least = [vec![1], vec![-1; count]].concat();
    for &cell in cells {
        solver.add_clause([-cell, -at_least[count]]);
        for stars in (1..=count).rev() {
            *last += 1;
            let (now, before, fewer) = (*last, at_least[stars], at_least[stars - 1]);
            solver.add_clause([now, -before]);
            solver.add_clause([now, -fewer, -cell]);
            solver.add_clause([-now, before, cell]);
            solver.add_clause([-now, fewer]);
            at_least[stars] = now;
        }
    }
    solver.add_clause([at_least[count]]);
}

fn solve(rows: &[Vec<char>], stars: usize, limit: Duration) -> Value {
    let side = rows.len();
    let variable = |(row, column): (usize, usize)| (2 + row * side + column) as i32;
    let cells = || (0..side).flat_map(|row| (0..side).map(move |column| (row, column)));
    let (mut solver, mut units) = (cadical::Solver::new(), BTreeMap::<_, Vec<i32>>::new());
    solver.set_callbacks(Some(cadical::Timeout::new(limit.as_secs_f32())));
    solver.add_clause([1]);
    for cell @ (row, column) in cells() {
        let later = [
            (row, column + 1),
            (row + 1, column.wrapping_sub(1)),
            (row + 1, column),
            (row + 1, column + 1),
        ];
        for other in later.into_iter().filter(|other| other.0.max(other.1) < side) {
            solver.add_clause([-variable(cell), -variable(other)]);
        }
        let region = (rows[row][column] != '.').then_some((2, rows[row][column] as usize));
        if region.is_none() {
            solver.add_clause([-variable(cell)]);
        }
        for unit in [(0, row), (1, column)].into_iter().chain(region) {
            units.entry(unit).or_default().push(variable(cell));
        }
    }
    let mut last = variable((side - 1, side - 1));
    units.values().for_each(|unit| exactly(&mut solver, unit, stars, &mut last));

    let mut found: Vec<Vec<_>> = Vec::new();
    let verdict = loop {
        match solver.solve() {
            None => break "unknown",
            Some(false) => break ["none", "unique"][found.len()],
            Some(true) => {
                found.push(cells().filter(|&it| solver.value(variable(it)) == Some(true)).collect())
            }
        }
        if found.len() == 2 {
            break "multiple";
        }
        solver.add_clause(found[0].iter().map(|&star| -variable(star)));
    };
    json!({ "verdict": verdict, "solution": found.first(), "other": found.get(1) })
}

fn main() -> Result<(), Box<dyn Error>> {
    answer_each(|record, limit| {
        let row = |row: &Value| Some(row.as_str()?.chars().collect());
        let rows: Vec<_> = record["regions"].as_array()?.iter().map(row).collect::<Option<_>>()?;
        let stars = record["stars"].as_u64()? as usize;
        Some(timed(|| solve(&rows, stars, limit)))
    })
}
