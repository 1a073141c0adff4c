//! The baseline: Slitherlink by the SAT solver CaDiCaL, with sub-loops cut lazily.
//!
//! `slitherlink-cadical [FILE [SECONDS]]` reads one puzzle record a line (`-` or no file: standard
//! input) and prints `id`, `verdict`, `inside`, `other` and `micros` (CPU time) for each, as
//! `gridtrace slitherlink solve --batch --json` does. It gives up on a record after 10 seconds.
//!
//! There is a variable for each edge, and there are clauses for the clues and vertices. A model is
//! a set of loops; each of them is cut off by a clause, and the same solver goes on.

use std::{
    error::Error,
    fs, io,
    time::{Duration, Instant},
};

use gridtrace_benches::timed;
use serde_json::{Value, json};

struct Deadline(Instant);

impl cadical::Callbacks for Deadline {
    fn terminate(&mut self) -> bool {
        Instant::now() > self.0
    }
}

type Solver = cadical::Solver<Deadline>;

struct Board {
    rows: usize,
    cols: usize,
    /// The four edges of each clue, and its number.
    clues: Vec<([i32; 4], usize)>,
    /// A positive literal for each given line, a negative one for each given cross.
    marks: Vec<i32>,
}

impl Board {
    fn read(record: &Value) -> Option<Self> {
        let rows: Vec<String> = serde_json::from_value(record["clues"].clone()).ok()?;
        let cols = rows.first()?.len();
        let mut board = Board { rows: rows.len(), cols, clues: Vec::new(), marks: Vec::new() };
        for (row, text) in rows.iter().enumerate() {
            for (col, symbol) in text.chars().enumerate() {
                let (top, left) = (board.horizontal(row, col), board.vertical(row, col));
                let sides = [top, board.horizontal(row + 1, col), left, left + 1];
                board.clues.extend(symbol.to_digit(10).map(|lines| (sides, lines as usize)));
            }
        }
        for (key, sign) in [("lines", 1), ("crosses", -1)] {
            for place in record[key].as_array().into_iter().flatten() {
                let (tag, row, col): (char, _, _) = serde_json::from_value(place.clone()).ok()?;
                let edge = if tag == 'h' { Self::horizontal } else { Self::vertical };
                board.marks.push(sign * edge(&board, row, col));
            }
        }
        Some(board)
    }

    fn horizontal(&self, row: usize, col: usize) -> i32 {
        (1 + row * self.cols + col) as i32
    }

    fn vertical(&self, row: usize, col: usize) -> i32 {
        self.horizontal(self.rows + 1, row * (self.cols + 1) + col)
    }

    fn edge_count(&self) -> i32 {
        self.vertical(self.rows - 1, self.cols)
    }

    fn vertices(&self) -> impl Iterator<Item = (usize, usize)> {
        (0..=self.rows).flat_map(|row| (0..=self.cols).map(move |col| (row, col)))
    }

    /// The edges at a vertex, each with its other end.
    fn spokes(&self, (row, col): (usize, usize)) -> impl Iterator<Item = (i32, (usize, usize))> {
        [
            (row > 0).then(|| (self.vertical(row - 1, col), (row - 1, col))),
            (col > 0).then(|| (self.horizontal(row, col - 1), (row, col - 1))),
            (row < self.rows).then(|| (self.vertical(row, col), (row + 1, col))),
            (col < self.cols).then(|| (self.horizontal(row, col), (row, col + 1))),
        ]
        .into_iter()
        .flatten()
    }

    fn encode(&self, solver: &mut Solver) {
        for &(sides, lines) in &self.clues {
            subsets(&sides, lines + 1).for_each(|some| solver.add_clause(some.map(|edge| -edge)));
            subsets(&sides, 5 - lines).for_each(|some| solver.add_clause(some));
        }
        for vertex in self.vertices() {
            let edges: Vec<i32> = self.spokes(vertex).map(|(edge, _)| edge).collect();
            subsets(&edges, 3).for_each(|some| solver.add_clause(some.map(|edge| -edge)));
            for &alone in &edges {
                solver
                    .add_clause(edges.iter().map(|&edge| if edge == alone { -edge } else { edge }));
            }
        }
        self.marks.iter().for_each(|&mark| solver.add_clause([mark]));
        solver.add_clause(1..=self.edge_count());
    }

    /// The loops of the current model, each as its edges.
    fn loops(&self, solver: &Solver) -> Vec<Vec<i32>> {
        let is_line = |edge| edge > 0 && solver.value(edge) == Some(true);
        let mut unwalked: Vec<bool> = (0..=self.edge_count()).map(is_line).collect();
        let walk = |mut vertex| {
            let mut edges = Vec::new();
            while let Some((edge, next)) =
                self.spokes(vertex).find(|step| unwalked[step.0 as usize])
            {
                unwalked[edge as usize] = false;
                edges.push(edge);
                vertex = next;
            }
            (!edges.is_empty()).then_some(edges)
        };
        self.vertices().filter_map(walk).collect()
    }

    /// The rows of `inside`, if this loop alone solves the puzzle.
    fn solution(&self, edges: &[i32]) -> Option<Vec<String>> {
        let mut drawn = vec![false; self.edge_count() as usize + 1];
        edges.iter().for_each(|&edge| drawn[edge as usize] = true);
        let is_line = |edge: &i32| drawn[*edge as usize];
        let met = |(sides, lines): &([i32; 4], usize)| {
            sides.iter().filter(|e| is_line(e)).count() == *lines
        };
        let row = |row| {
            let cross = |within: &mut bool, col| {
                *within ^= is_line(&self.vertical(row, col));
                Some(if *within { '1' } else { '0' })
            };
            (0..self.cols).scan(false, cross).collect()
        };
        let holds_given_lines = self.marks.iter().filter(|&&mark| mark > 0).all(is_line);
        (holds_given_lines && self.clues.iter().all(met)).then(|| (0..self.rows).map(row).collect())
    }

    fn solve(&self, limit: Duration) -> (&'static str, Vec<Vec<String>>) {
        let (mut solver, mut found) = (Solver::new(), Vec::new());
        let deadline = Instant::now() + limit;
        solver.set_callbacks(Some(Deadline(deadline)));
        self.encode(&mut solver);
        while found.len() < 2 {
            match solver.solve() {
                Some(false) => return (["none", "unique"][found.len()], found),
                Some(true) if Instant::now() < deadline => {}
                _ => return ("unknown", found),
            }
            for edges in self.loops(&solver) {
                found.extend(self.solution(&edges));
                solver.add_clause(edges.iter().map(|edge| -edge));
            }
        }
        ("multiple", found)
    }
}

/// Every way to choose `size` of the edges.
fn subsets(edges: &[i32], size: usize) -> impl Iterator<Item = impl Iterator<Item = i32>> {
    let masks = (0..1u32 << edges.len()).filter(move |mask| mask.count_ones() as usize == size);
    masks.map(|mask| (0..edges.len()).filter(move |bit| mask >> bit & 1 == 1).map(|bit| edges[bit]))
}

fn main() -> Result<(), Box<dyn Error>> {
    let mut arguments = std::env::args().skip(1);
    let records = match arguments.next().filter(|file| file != "-") {
        Some(file) => fs::read_to_string(file)?,
        None => io::read_to_string(io::stdin())?,
    };
    let limit =
        Duration::try_from_secs_f64(arguments.next().map_or(Ok(10.0), |text| text.parse())?)?;
    for line in records.lines().filter(|line| !line.trim().is_empty()) {
        let record: Value = serde_json::from_str(line)?;
        let board = Board::read(&record).ok_or_else(|| format!("not a puzzle record: {line}"))?;
        let ((verdict, found), seconds) = timed(|| board.solve(limit));
        let result = json!({
            "id": record["id"],
            "verdict": verdict,
            "inside": found.first(),
            "other": found.get(1),
            "micros": (seconds * 1e6) as u64,
        });
        println!("{result}");
    }
    Ok(())
}
